//! The timeline and the review of a level that is being edited.

use fairground_app::jobs::{NoteKind, ProofStatus};
use fairground_editor::{
    editing::{EditCommand, Pointer, Tool, WaveGrip},
    forms::Form,
    open_level::{OpenLevel, RunCommand, RunSource},
    panels::{Action, Content, Panel},
};
use fairground_rules::{
    Status,
    edit::{Edit, Splice},
    games::luxor::waves,
    solver::review::Medal,
};
use glam::Vec2;

use crate::harness::{Machine, cell, drag, level};

const MEADOW: &str = r#"game: "platformer", grid: ["........", "S.c.c..G", "========"]"#;

fn press(machine: &Machine, level: &mut OpenLevel, panel: Panel, is_wanted: impl Fn(&Action) -> bool) {
    match machine.find(panel, Content::Level(level), is_wanted) {
        Some((_, Action::Run(command))) => level.execute(command),
        Some((_, Action::Edit(command))) => level.editor.execute(command),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_bots_run_is_scrubbed_and_played_again_after_an_edit_with_the_playhead_where_it_was() {
    let machine = Machine::new();
    let mut level = machine.open(level(MEADOW));
    press(&machine, &mut level, Panel::Timeline, |it| {
        *it == Action::Run(RunCommand::Watch(RunSource::Bot(2)))
    });
    machine.settle_level(&mut level);
    level.execute(RunCommand::Seek(level.playback.ticks() - 1));
    machine.settle_level(&mut level);
    let moment = |level: &OpenLevel| {
        level.playback.frame().map(|it| (it.session.ticks(), it.session.score())).unwrap()
    };
    let (tick, score) = moment(&level);
    assert!(tick > 0 && score > 0);

    level.editor.apply([
        Edit::Rows(Splice::replace(1, "S.........G".to_owned())),
        Edit::Rows(Splice::replace(0, ".".repeat(11))),
        Edit::Rows(Splice::replace(2, "=".repeat(11))),
    ]);
    assert!({
        level.update();
        matches!(level.proof_status(), ProofStatus::Pending)
    });
    machine.settle_level(&mut level);
    assert_eq!(moment(&level), (tick, 0));
}

#[test]
fn one_press_sets_fair_medals_and_then_there_is_nothing_to_press() {
    let machine = Machine::new();
    let mut level = machine.open(level(MEADOW));
    let is_button = |action: &Action| *action == Action::Run(RunCommand::SetFairMedals);
    machine.settle_level(&mut level);
    press(&machine, &mut level, Panel::Review, is_button);
    machine.settle_level(&mut level);
    let scores =
        [Medal::Silver, Medal::Gold].map(|medal| medal.score_in(level.editor.draft.level()).unwrap());
    assert!(scores[0] < scores[1] && level.proof_status().title() == "Beatable", "{scores:?}");
    assert_eq!(machine.find(Panel::Review, Content::Level(&level), is_button), None);
}

#[test]
fn a_trap_is_noted_and_its_note_plays_a_run_into_it() {
    let machine = Machine::new();
    let rows = [&["............", "S..........G"][..], &["####..######"; 4], &["############"]].concat();
    let mut level = machine.open(level(&format!(r#"game: "platformer", grid: {rows:?}"#)));
    machine.settle_level(&mut level);
    assert_eq!(level.proof_status().warning().map(|note| note.kind), Some(NoteKind::Trap));
    press(&machine, &mut level, Panel::Review, |it| *it == Action::Run(RunCommand::ShowNote(0)));
    assert!(level.playback.is_playing() && level.playback.source == RunSource::Trap);
    machine.settle_level(&mut level);
    let trail = &level.playback.frame().unwrap().trail;
    assert!(trail.status == Status::Playing && trail.end().unwrap().y > 2.0 * 48.0, "{:?}", trail.end());
}

#[test]
fn a_stamp_that_is_kept_in_one_tab_is_placed_in_another_and_then_removed() {
    let machine = Machine::new();
    let [mut source, mut target] = [(); 2].map(|()| machine.open(level(MEADOW)));
    machine.settle_level(&mut source);
    drag(&mut source.editor, &[cell(2, 1), cell(4, 1)]);
    press(&machine, &mut source, Panel::Palette, |it| *it == Action::Run(RunCommand::KeepStamp));
    machine.settle_level(&mut source);

    target.reload_stamps();
    machine.settle_level(&mut target);
    target.editor.execute(EditCommand::Choose(Tool::Stamp(0)));
    drag(&mut target.editor, &[cell(1, 0), cell(5, 0)]);
    assert_eq!(target.editor.draft.level().grid[0], "....c.c.");
    press(&machine, &mut target, Panel::Palette, |it| *it == Action::Run(RunCommand::RemoveStamp));
    machine.settle_level(&mut target);
    source.reload_stamps();
    machine.settle_level(&mut source);
    assert!(source.editor.stamps.is_empty() && source.editor.tool == Tool::Move);

    target.editor.execute(EditCommand::Undo);
    machine.settle_level(&mut target);
    assert_eq!((target.editor.stamps.len(), &*target.editor.draft.level().grid[0]), (1, "....c.c."));
}

#[test]
fn an_enemy_tile_is_given_settings_of_its_own() {
    let machine = Machine::new();
    let mut level = machine.open(level(&MEADOW.replace("c.c", "e..")));
    drag(&mut level.editor, &[cell(2, 0), cell(2, 1)]);
    press(&machine, &mut level, Panel::Palette, |it| *it == Action::Edit(EditCommand::TilesToPieces));
    assert_eq!(level.editor.draft.level().grid[1], "S......G");
    assert!(Form::of_level(&level.editor).fields.iter().any(|field| field.label == "Range"));
}

#[test]
fn a_wave_is_dragged_in_time_stretched_and_moved_to_another_track() {
    let machine = Machine::new();
    let tracks = "[(points: [(0, 100), (1200, 100)]), (points: [(0, 400), (1200, 400)])]";
    let mut level = machine.open(level(&format!(r#"game: "luxor", tracks: {tracks}"#)));
    press(&machine, &mut level, Panel::Timeline, |it| *it == Action::Edit(EditCommand::AddWave(0)));
    let before = waves::of(level.editor.draft.level()).remove(0);
    let mut drag = |wanted: WaveGrip, seconds: f32, lanes_down: f32| {
        let is_grip = |action: &Action| matches!(action, Action::GrabWave(_, grip, _) if *grip == wanted);
        let Some((at, Action::GrabWave(piece, grip, lanes))) =
            machine.find(Panel::Timeline, Content::Level(&level), is_grip)
        else {
            panic!()
        };
        level.editor.grab_wave(piece, grip, lanes, Pointer { at, ..Pointer::default() });
        let offset = Vec2::new(seconds * lanes.axis.pixels_a_second, lanes_down * lanes.height);
        level.editor.drag(Pointer { at: at + offset, ..Pointer::default() });
        level.editor.finish();
    };
    drag(WaveGrip::Body, 4.2, 1.0);
    drag(WaveGrip::End, 6.0, -1.0);
    let after = waves::of(level.editor.draft.level()).remove(0);
    assert_eq!((after.track, after.start_seconds), (1, before.start_seconds + 4.0));
    assert!(
        (after.seconds() - before.seconds() - 6.0).abs() < 1.0,
        "{} {}",
        before.seconds(),
        after.seconds()
    );
}

#[test]
fn each_bot_has_a_curve_for_each_track_which_reaches_the_tomb_where_it_loses() {
    let machine = Machine::new();
    let tracks = "[(points: [(0, 100), (500, 100)]), (points: [(0, 400), (1200, 400)])]";
    let mut level =
        machine.open(level(&format!(r#"game: "luxor", settings: {{"speed": 200}}, tracks: {tracks}"#)));
    machine.settle_level(&mut level);
    assert_eq!(level.analysis.bot_runs().len(), 3);
    for run in level.analysis.bot_runs() {
        let [short, long] = [0, 1].map(|track| *run.danger[track].last().unwrap());
        assert!(run.status == Status::Lost && short > 0.95 && long < 0.9, "{short} {long}");
    }
}
