//! The live ghost.

use fairground_platform::Shared;
use fairground_rules::{Session, Status, registry, session::InputLog, solver::bot::Skill};
use fairground_storage::BuiltIn;
use fairground_ui::input::{Action, Event, MouseButton};
use glam::{IVec2, Vec2};

use super::{Harness, key, meadow};
use crate::{
    editor::{
        commands::{self, Command},
        draw::previewed_session,
        ghost::{GhostCommand, GhostRun},
    },
    jobs::Trail,
};

impl Harness {
    /// Begins a test with a key, runs to the right for so many frames, and comes back.
    pub(super) fn run_right(&mut self, begin: Action, frames: usize) {
        self.press(&[begin]);
        self.wait_until(|harness| harness.editor.playtest.is_some());
        self.send(&[key(Action::Right)]);
        (0..frames).for_each(|_| self.frame());
        self.send(&[Event::KeyUp(Action::Right)]);
        self.press(&[Action::Next][..usize::from(self.editor.playtest.is_some())]);
    }

    /// The ghost's session and trail, once it has caught up.
    pub(super) fn ghost(&mut self) -> (&Session, Shared<Trail>) {
        self.wait_until(|harness| harness.editor.ghost.is_current());
        let frame = self.editor.ghost.frame().unwrap();
        (&frame.session, frame.trail.clone())
    }

    fn scrub_to(&mut self, tick: u32) {
        let is_scrubber = |command: &Command| matches!(command, Command::DragScrubber(_));
        let command =
            self.editor.panels.center_of(is_scrubber).and_then(|it| self.editor.panels.command_at(it));
        let Some(Command::DragScrubber(scrubber)) = command else { panic!("there is no timeline") };
        let offset = scrubber.place(tick) - scrubber.hit_area().center();
        self.drag_widget(is_scrubber, offset);
    }
}

#[test]
fn the_trail_bends_in_mid_stroke_and_an_undo_bends_it_back() {
    let mut harness = meadow();
    harness.run_right(Action::Next, 120);
    let won = harness.ghost().1;
    assert_eq!(won.status, Status::Won);

    harness.hold(MouseButton::Secondary, &[(250.0, 120.0), (400.0, 120.0)]);
    let lost = harness.ghost().1;
    assert!(
        harness.editor.workspace.gesture.is_some() && lost.status == Status::Lost && lost.ticks < won.ticks
    );

    harness.send(&[Event::PointerUp(MouseButton::Secondary)]);
    harness.shortcuts("z");
    assert_eq!(harness.ghost().1, won);
}

#[test]
fn what_is_rewound_in_a_test_is_no_part_of_its_ghost() {
    let mut harness = meadow();
    harness.press(&[Action::Next]);
    harness.wait_until(|harness| harness.editor.playtest.is_some());
    for (action, frames) in [(Action::Right, 60), (Action::Rewind, 30)] {
        harness.send(&[key(action)]);
        (0..frames).for_each(|_| harness.frame());
        harness.send(&[Event::KeyUp(action)]);
    }
    harness.press(&[Action::Next]);
    assert!((15..45).contains(&harness.ghost().1.ticks));
}

#[test]
fn with_reduced_motion_nothing_on_the_viewport_moves_by_itself() {
    let mut harness = meadow();
    harness.wait_until(|harness| {
        harness.editor.analysis.overview().is_some()
            && harness.editor.analysis.proof_status().result().is_some()
    });
    for reduced_motion in [false, true] {
        harness.app.context.ui.canvas.reduced_motion = reduced_motion;
        let [now, later] = [1.0, 1.3].map(|time| {
            harness.app.context.ui.time = time;
            harness.frame();
            let vertices = &harness.app.context.ui.canvas.list.vertices();
            vertices.iter().map(|it| (it.position, it.texture_position, it.tint)).collect::<Vec<_>>()
        });
        assert_eq!(now == later, reduced_motion);
    }
}

#[test]
fn a_key_that_is_held_over_from_a_test_does_not_move_the_view() {
    let mut harness = meadow();
    harness.run_right(Action::Next, 20);
    let camera = harness.editor.workspace.camera;
    harness.send(&[Event::KeyDown { action: Some(Action::Right), letter: None, is_repeat: true }]);
    assert_eq!(harness.editor.workspace.camera, camera);
    harness.press(&[Action::Right]);
    assert_ne!(harness.editor.workspace.camera, camera);
}

#[test]
fn the_ghost_waits_while_the_level_has_an_error_and_runs_again_once_it_is_mended() {
    let mut harness = meadow();
    harness.run_right(Action::Next, 120);
    let before = harness.ghost().1;
    harness.hold(MouseButton::Secondary, &[(24.0, 72.0)]);
    harness.send(&[Event::PointerUp(MouseButton::Secondary)]);
    assert_eq!(harness.ghost().1, before);
    assert!(harness.editor.ghost.error().is_some_and(|cause| cause.contains("start")));
    harness.press(&[Action::Confirm]);
    assert!(harness.editor.playtest.is_none() && harness.status().contains("cannot be played"));

    harness.shortcuts("z");
    assert!(harness.ghost().1 == before && harness.editor.ghost.error().is_none());
}

#[test]
fn play_resumes_from_the_moment_shown_and_the_new_ghost_has_both_parts() {
    let mut harness = meadow();
    harness.run_right(Action::Next, 60);
    harness.scrub_to(40);
    harness.type_text(",,.<");
    assert_eq!(harness.ghost().0.ticks(), 33);
    let moment = harness.ghost().0.snapshot();

    harness.press(&[Action::Confirm, Action::Back]);
    assert!(harness.editor.ghost.ticks() > 60, "a test that was never played leaves the ghost whole");
    harness.run_right(Action::Confirm, 200);
    assert_eq!(harness.ghost().1.status, Status::Won);
    harness.scrub_to(33);
    assert_eq!(harness.ghost().0.snapshot(), moment);
}

#[test]
fn taking_over_at_the_end_of_a_run_that_is_over_goes_back_far_enough_to_play() {
    let mut harness = meadow();
    harness.run_right(Action::Next, 120);
    assert_eq!(harness.ghost().1.status, Status::Won);
    harness.press(&[Action::Confirm]);
    (0..10).for_each(|_| harness.frame());
    harness.press(&[Action::Back]);
    assert_eq!(harness.ghost().1.status, Status::Playing);
}

#[test]
fn a_run_from_the_pointer_keeps_to_its_cell_when_the_grid_grows_and_when_that_is_undone() {
    let mut harness = meadow();
    harness.send(&[Event::PointerMoved(harness.editor.workspace.camera.to_field(Vec2::new(170.0, 70.0)))]);
    harness.run_right(Action::Previous, 20);
    let column = |harness: &mut Harness| (harness.ghost().1.during(0..1)[0].at.x / 48.0) as u8;
    assert_eq!(column(&mut harness), 3);
    let two_cells = Vec2::NEG_X * 96.0 * harness.editor.workspace.camera.zoom;
    harness.drag_widget(|command| *command == Command::DragGridSide(IVec2::NEG_X), two_cells);
    assert_eq!(column(&mut harness), 5);
    harness.shortcuts("z");
    assert_eq!(column(&mut harness), 3);
}

#[test]
fn every_game_shows_its_ghost_at_any_moment_just_as_it_was_played() {
    for game in registry::all() {
        let built_in = BuiltIn::of_game(game.id).next().unwrap();
        let (mut harness, level) = (Harness::of(built_in.id), built_in.load());
        let played = |ticks: u32| registry::play_bot(&level, 7, Skill::EXPERT, ticks);
        harness
            .editor
            .ghost
            .set_player_run(GhostRun { inputs: Shared::new(InputLog::from(&played(300))), from: None });
        for tick in [300, 100, 0, 250] {
            harness.editor.ghost.seek(tick);
            assert_eq!(harness.ghost().0.snapshot(), played(tick).snapshot(), "{} at {tick}", game.id);
        }
        let hero = harness.editor.workspace.model.stall.editor_view.hero;
        assert_eq!(
            hero(harness.ghost().0).is_some(),
            harness.editor.workspace.model.has_viewport,
            "{}",
            game.id
        );
        harness.click(commands::ghost(GhostCommand::PlayOrPause));
        let preview = previewed_session(&harness.editor.workspace, &harness.editor.ghost);
        assert_eq!(preview.is_some(), !harness.editor.workspace.model.has_viewport, "{}", game.id);
        harness.wait_until(|harness| !harness.editor.ghost.is_playing());
        assert_eq!(harness.ghost().0.snapshot(), played(300).snapshot(), "{}", game.id);
    }
}

#[test]
fn the_test_of_a_large_level_begins_once_it_is_ready_and_keys_pressed_meanwhile_keep_their_order() {
    let mut rows = vec![".".repeat(400); 100];
    rows[0].replace_range(..1, "S");
    let mut harness = Harness::of_file(&format!(r#"game: "snake", grid: {rows:?}"#));
    harness.press(&[Action::Next]);
    harness.wait_until(|harness| harness.editor.playtest.is_some());
    harness.press(&[Action::Next]);
    harness.send(&[key(Action::Next), key(Action::Next), Event::Shortcut('s')]);
    harness.wait_until(|harness| harness.file().exists() && harness.status().contains("Saved"));
    assert!(harness.editor.playtest.is_none());
}
