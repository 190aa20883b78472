//! The rewind key.

use std::path::Path;

use fairground_platform::{desktop, desktop::Disk};
use fairground_rules::{Replay, Status, TICK_SECONDS, TICKS_PER_SECOND, registry, solver::bot::Skill};
use fairground_storage::{BuiltIn, files};
use fairground_ui::{
    audio::Audio,
    draw::{Canvas, Color},
    input::{
        Action::{Back, Confirm, Next, Primary, Rewind},
        Event,
    },
};
use fairground_views::{api::Stall, stalls};
use glam::Vec2;
use tempfile::tempdir;

use super::{Visitor, about_to_win, short_level, start_screen};
use crate::{
    App, Launch,
    progress::{Entry, Record},
    run::Run,
    screens,
};

const HOLD: Event = Event::KeyDown { action: Some(Rewind), letter: Some('z'), is_repeat: false };

impl Visitor {
    pub fn rewind(&mut self, seconds: f32) {
        self.app.context.ui.devices.push(HOLD);
        self.wait(seconds);
        self.app.context.ui.devices.push(Event::KeyUp(Rewind));
    }
}

/// Past the start card of a stall's first level, and past any menu of its own.
fn playing(home: &Path, stall: &Stall) -> Visitor {
    let level = BuiltIn::of_game(stall.game.id).next().unwrap();
    let mut visitor = Visitor::arrive(home, screens::play(Entry::built_in(level)));
    visitor.press(&[Confirm, Confirm]);
    visitor
}

fn is_marked(replay: &Replay) -> bool {
    replay.start().is_rewound()
}

#[test]
fn the_key_turns_every_action_game_back_and_marks_the_run_and_leaves_the_others_alone() {
    for stall in stalls::ALL.iter().filter(|stall| !stall.needs_sign_in) {
        let [plain, rewound] = [0.0, 0.3].map(|seconds| {
            let home = tempdir().unwrap();
            let mut visitor = playing(home.path(), stall);
            visitor.wait(0.7);
            visitor.rewind(seconds);
            visitor.quit()
        });
        assert!(!is_marked(&plain) && !plain.to_string().contains("rewound"));
        let outcome = (rewound.ticks() < plain.ticks(), is_marked(&rewound), rewound.verify(&rewound.run()));
        assert_eq!(outcome, (stall.is_action, stall.is_action, Ok(())), "{}", stall.game.id);
    }
}

#[test]
fn it_speeds_up_as_it_is_held() {
    let ticks_left = |seconds: f32| {
        let home = tempdir().unwrap();
        let mut visitor = playing(home.path(), stalls::find("platformer").unwrap());
        visitor.wait(8.0);
        visitor.rewind(seconds);
        visitor.quit().ticks()
    };
    let [none, one, two] = [0.0, 1.0, 2.0].map(ticks_left);
    assert!(none - one >= TICKS_PER_SECOND && one - two > (none - one) * 3 / 2, "{none} {one} {two}");
}

#[test]
fn it_stops_where_play_began_and_does_not_reopen_a_menu() {
    let home = tempdir().unwrap();
    let mut visitor = playing(home.path(), stalls::find("snake").unwrap());
    visitor.wait(1.0);
    visitor.rewind(3.0);
    let run = Run::new(visitor.quit().run());
    assert!(run.is_steered() && run.session.ticks() < 10);
}

#[test]
fn a_shot_fired_while_rewinding_is_not_saved_up() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), short_level(""));
    visitor.press(&[Confirm]);
    visitor.wait(1.0);
    visitor.send(&[HOLD]);
    visitor.press(&[Primary, Primary, Rewind]);
    visitor.wait(1.0);
    assert!(!visitor.quit().to_string().contains(",16,"));
}

#[test]
fn the_mark_outlasts_pausing_quitting_and_a_hot_reload_and_a_continued_run_goes_back_further() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), short_level(""));
    visitor.press(&[Confirm]);
    visitor.wait(2.0);
    visitor.rewind(0.2);
    visitor.press(&[Back, Back]);
    let launch =
        Launch { platform: desktop::platform(Disk { home: home.path().to_owned() }), ..Launch::default() };
    let (reloaded, _) = App::reloaded(launch, Audio::default(), &visitor.app.suspend());
    assert!(reloaded.suspend().contains("is_rewound:true"));
    let left = visitor.quit();

    let continued = |seconds_rewound: f32| {
        let mut visitor = Visitor::arrive(home.path(), screens::menu());
        visitor.press(&[Confirm, Back]);
        visitor.rewind(seconds_rewound);
        visitor.quit()
    };
    assert!(is_marked(&left) && is_marked(&continued(0.0)));
    assert!(continued(0.5).ticks() < left.ticks());
}

#[test]
fn a_rewound_win_clears_the_level_with_help_and_sets_no_score_or_ghost() {
    let home = tempdir().unwrap();
    let mut visitor = about_to_win(home.path());
    visitor.rewind(0.1);
    visitor.wait(1.0);
    visitor.click(560.0, 300.0);
    visitor.wait(0.6);
    assert_eq!(visitor.only_record(), Record { score: 0, medals: 1, is_helped: true });
    let replay = visitor.quit();
    assert!(replay.outcome().status == Status::Won && is_marked(&replay));
    assert!(!home.path().join("best-runs").exists());

    let mut visitor = about_to_win(home.path());
    visitor.click(560.0, 300.0);
    visitor.wait(0.6);
    assert!(matches!(visitor.only_record(), Record { score: 1.., medals: 3, is_helped: false }));
}

#[test]
fn a_loss_is_taken_back_by_a_tap_of_the_key_or_by_the_button_on_its_card() {
    let losing_levels = [
        r#"game: "luxor", tracks: [(points: [(440, 500), (840, 500)])], settings: {"speed": 90}"#,
        r#"game: "platformer", grid: ["S.G", "F.#"], settings: {"crumble_seconds": 3}"#,
        r#"game: "bounce", settings: {"gravity": 100}, pieces: [(kind: "start", at: (150, 100))]"#,
        r#"game: "endless-run", settings: {"rock_speed": 200}"#,
        r#"game: "falling-sky""#,
    ];
    for level in losing_levels {
        for (seconds_after, presses) in [(0.0, &[Rewind][..]), (5.0, &[Rewind]), (5.0, &[Next, Confirm])] {
            let home = tempdir().unwrap();
            let mut visitor =
                Visitor::arrive(home.path(), start_screen(&format!("(format: 1, name: \"A\", {level})")));
            visitor.press(&[Confirm]);
            while !home.path().join("run.replay").exists() {
                visitor.app.frame(0.1);
            }
            let lost =
                files::read_replay(&Disk::default(), &home.path().join("run.replay")).unwrap().outcome();
            assert_eq!(lost.status, Status::Lost, "{level}");
            visitor.wait(seconds_after);
            visitor.press(presses);
            visitor.wait(1.2);
            let run = visitor.quit();
            assert!(run.outcome().status == Status::Playing && is_marked(&run), "{level} {presses:?}");
            assert!((1..lost.ticks - TICKS_PER_SECOND).contains(&run.ticks()), "{level} {presses:?}");
            assert_eq!(run.verify(&run.run()), Ok(()));
        }
    }
}

#[test]
fn a_dead_snake_stays_dead_and_the_game_still_closes() {
    let home = tempdir().unwrap();
    let level = r#"(format: 1, game: "snake", name: "Wall", settings: {"apples": 9}, grid: [".......", "...S#..", "......."])"#;
    let mut visitor = Visitor::arrive(home.path(), start_screen(level));
    visitor.press(&[Confirm]);
    while !home.path().join("run.replay").exists() {
        visitor.wait(TICK_SECONDS);
    }
    visitor.rewind(1.9);
    assert!(!visitor.app.has_quit());
    visitor.rewind(0.2);
    assert!(visitor.app.has_quit() && !is_marked(&visitor.quit()));
}

#[test]
fn after_a_leap_the_picture_of_any_game_is_that_of_a_run_that_never_went_further() {
    let picture = |run: &Run| {
        let mut canvas = Canvas::default();
        run.draw(&mut canvas);
        let corners = canvas.list.vertices.iter().map(|vertex| (vertex.position.round(), vertex.tint));
        corners.collect::<Vec<(Vec2, Color)>>()
    };
    for stall in stalls::ALL {
        let level = BuiltIn::of_game(stall.game.id).next().unwrap().load();
        let replay = registry::play_bot(&level, 1, Skill::EXPERT, 15 * TICKS_PER_SECOND).replay();
        let (mut played, mut fresh) = (Run::new(replay.start()), Run::new(replay.start()));
        for _ in 0..replay.ticks() - 1 {
            played.advance(TICK_SECONDS, &mut Audio::default(), |session| replay.next_input(session));
            // Only its clock runs, so that whatever sways with time is in step.
            fresh.advance(TICK_SECONDS, &mut Audio::default(), |_| None);
        }
        let tick = replay.ticks() / 3;
        played.fall_back(tick);
        for run in [&mut played, &mut fresh] {
            run.skip(&replay, |run| run.session.ticks() < tick);
        }
        assert!(picture(&played) == picture(&fresh), "{}", stall.game.id);
    }
}
