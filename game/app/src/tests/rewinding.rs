//! The rewind key.

use std::path::Path;

use fairground_platform::desktop::Disk;
use fairground_rules::{Replay, Status, TICK_SECONDS, TICKS_PER_SECOND, registry, solver::bot::Skill};
use fairground_storage::{BuiltIn, files};
use fairground_ui::{
    audio::Audio,
    draw::{Canvas, Color},
    input::Action::{Back, Confirm, Next, Primary, Rewind},
};
use fairground_views::{api::Stall, stalls};
use glam::Vec2;
use tempfile::tempdir;

use super::{AppTester, about_to_win, platform_in, short_level, start_screen, tester::HOLD, win};
use crate::{
    App, Launch,
    progress::{LevelEntry, Record},
    run::LiveRun,
    screens,
};

/// Past the start card of a stall's first level, and past any menu of its own.
fn playing(home: &Path, stall: &Stall) -> AppTester {
    let level = BuiltIn::of_game(stall.game.id).next().unwrap();
    let mut tester = AppTester::launch(home, screens::play(LevelEntry::built_in(level)));
    tester.press(&[Confirm, Confirm]);
    tester
}

fn is_marked(replay: &Replay) -> bool {
    replay.start().is_rewound()
}

#[test]
fn the_key_turns_every_action_game_back_and_marks_the_run_and_leaves_the_others_alone() {
    for stall in stalls::ALL.iter().filter(|stall| !stall.needs_sign_in) {
        let [plain, rewound] = [0.0, 0.3].map(|seconds| {
            let home = tempdir().unwrap();
            let mut tester = playing(home.path(), stall);
            tester.wait(0.7);
            tester.rewind(seconds);
            tester.quit()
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
        let mut tester = playing(home.path(), stalls::find("platformer").unwrap());
        tester.wait(8.0);
        tester.rewind(seconds);
        tester.quit().ticks()
    };
    let [none, one, two] = [0.0, 1.0, 2.0].map(ticks_left);
    assert!(none - one >= TICKS_PER_SECOND && one - two > (none - one) * 3 / 2, "{none} {one} {two}");
}

#[test]
fn it_stops_where_play_began_and_does_not_reopen_a_menu() {
    let home = tempdir().unwrap();
    let mut tester = playing(home.path(), stalls::find("snake").unwrap());
    tester.wait(1.0);
    tester.rewind(3.0);
    let run = LiveRun::new(tester.quit().run());
    assert!(run.is_steered() && run.session.ticks() < 10);
}

#[test]
fn a_shot_fired_while_rewinding_is_not_saved_up() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.press(&[Confirm]);
    tester.wait(1.0);
    tester.send(&[HOLD]);
    tester.press(&[Primary, Primary, Rewind]);
    tester.wait(1.0);
    assert!(!tester.quit().to_string().contains(",16,"));
}

#[test]
fn the_mark_outlasts_pausing_quitting_and_a_hot_reload_and_a_continued_run_goes_back_further() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(""));
    tester.press(&[Confirm]);
    tester.wait(2.0);
    tester.rewind(0.2);
    tester.press(&[Back, Back]);
    let launch = Launch::new(platform_in(home.path()));
    let (reloaded, _) = App::reloaded(launch, Audio::default(), &tester.app.suspend());
    assert!(reloaded.suspend().contains("is_rewound:true"));
    let left = tester.quit();

    let continued = |seconds_rewound: f32| {
        let mut tester = AppTester::launch(home.path(), screens::menu());
        tester.press(&[Confirm, Back]);
        tester.rewind(seconds_rewound);
        tester.quit()
    };
    assert!(is_marked(&left) && is_marked(&continued(0.0)));
    assert!(continued(0.5).ticks() < left.ticks());
}

#[test]
fn a_rewound_win_clears_the_level_with_help_and_sets_no_score_or_ghost() {
    let home = tempdir().unwrap();
    let mut tester = about_to_win(home.path());
    tester.rewind(0.1);
    tester.wait(1.0);
    win(&mut tester);
    assert_eq!(tester.only_record(), Record { score: 0, medals: 1, is_helped: true });
    let replay = tester.quit();
    assert!(replay.outcome().status == Status::Won && is_marked(&replay));
    assert!(!home.path().join("best-runs").exists());

    let mut tester = about_to_win(home.path());
    win(&mut tester);
    assert!(matches!(tester.only_record(), Record { score: 1.., medals: 3, is_helped: false }));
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
            let mut tester =
                AppTester::launch(home.path(), start_screen(&format!("(format: 1, name: \"A\", {level})")));
            tester.press(&[Confirm]);
            while !home.path().join("run.replay").exists() {
                tester.frame(0.1);
            }
            let lost =
                files::read_replay(&Disk::default(), &home.path().join("run.replay")).unwrap().outcome();
            assert_eq!(lost.status, Status::Lost, "{level}");
            tester.wait(seconds_after);
            tester.press(presses);
            tester.wait(1.2);
            let run = tester.quit();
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
    let mut tester = AppTester::launch(home.path(), start_screen(level));
    tester.press(&[Confirm]);
    while !home.path().join("run.replay").exists() {
        tester.wait(TICK_SECONDS);
    }
    tester.rewind(1.9);
    assert!(!tester.app.has_quit());
    tester.rewind(0.2);
    assert!(tester.app.has_quit() && !is_marked(&tester.quit()));
}

#[test]
fn after_a_leap_the_picture_of_any_game_is_that_of_a_run_that_never_went_further() {
    let picture = |run: &LiveRun| {
        let mut canvas = Canvas::default();
        run.draw(&mut canvas);
        let corners = canvas.list.vertices().into_iter().map(|vertex| (vertex.position.round(), vertex.tint));
        corners.collect::<Vec<(Vec2, Color)>>()
    };
    for stall in stalls::ALL {
        let level = BuiltIn::of_game(stall.game.id).next().unwrap().load();
        let replay = registry::play_bot(&level, 1, Skill::EXPERT, 15 * TICKS_PER_SECOND).replay();
        let (mut played, mut fresh) = (LiveRun::new(replay.start()), LiveRun::new(replay.start()));
        for _ in 0..replay.ticks() - 1 {
            played.advance(TICK_SECONDS, &mut Audio::default(), |session| replay.next_input(session));
            // Only its clock runs, so that whatever sways with time is in step.
            fresh.advance(TICK_SECONDS, &mut Audio::default(), |_| None);
        }
        let tick = replay.ticks() / 3;
        played.seek_to_snapshot(tick);
        for run in [&mut played, &mut fresh] {
            run.fast_forward(&replay, |run| run.session.ticks() < tick);
        }
        assert!(picture(&played) == picture(&fresh), "{}", stall.game.id);
    }
}
