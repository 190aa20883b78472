//! The window, whichever game is in it.

use fairground_rules::{Status, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;

use crate::{
    RunResult, User,
    game_window::{GameWindow, wait_for},
    stepped_game::SteppedGame,
};

#[test]
fn a_game_left_from_the_menu_is_there_to_continue() {
    let mut window = GameWindow::new();
    window.open(&[]);
    window.press("Return Return");
    let unfinished = window.user.home().join("unfinished");
    wait_for("a paused run", || {
        window.press("Escape");
        unfinished.exists().then_some(())
    });
    window.quit();

    window.open(&["play", "luxor", "--record", "run.replay"]);
    window.press("Return");
    let resume_button = || window.color_at(630, 230);
    wait_for("the pause card", || (resume_button()[0] > 200).then_some(()));
    window.quit();
    let outcome = window.recording().unwrap().outcome();
    assert!(outcome.status == Status::Playing && outcome.ticks > 0);
}

#[test]
fn a_key_chosen_on_the_controls_card_steers_in_the_next_launch() {
    let mut window = GameWindow::new();
    window
        .user
        .write("level.ron", r#"(format: 1, game: "platformer", name: "Left", grid: ["G..S", "===="])"#);
    window.play("level.ron");
    // Pause, Settings, Controls, and then the first key for Left.
    window.press("Escape Down Down Return Tab Tab Tab Tab Tab Return Return j");
    let profile = window.user.home().join("profile.ron");
    wait_for("the binding to be saved", || {
        std::fs::read_to_string(&profile).ok().filter(|text| text.contains("KeyJ=j"))
    });
    window.quit();

    // Or Enter would continue the run that was left, on its pause card.
    std::fs::remove_dir_all(window.user.home().join("unfinished")).ok();
    window.play("level.ron");
    window.xdotool("keydown j");
    wait_for("a win", || window.recording().filter(|run| run.outcome().status == Status::Won));
    window.xdotool("keyup j");
    window.quit();
}

#[test]
fn a_wide_window_shows_the_same_picture_between_curtains_on_either_of_the_drivers_paths() {
    let picture = |driver_paths: &str, width: u32| {
        let mut window = GameWindow::new();
        std::fs::create_dir_all(window.user.home()).unwrap();
        std::fs::write(
            window.user.home().join("profile.ron"),
            "(format: 1, settings: (reduced_motion: true))",
        )
        .unwrap();
        window.attach(window.command(&[]).env("LP_PERF", driver_paths).spawn().unwrap());
        window.xdotool(&format!("windowsize --sync %window {width} 720"));
        wait_for("the new size", || (window.color_at(width - 5, 360) != [0; 3]).then_some(()));
        // The title is gold, and at the top.
        let field = format!("1280x720+{}+0", (width - 1280) / 2);
        wait_for("the menu", || {
            Some(window.picture(Some(&field))).filter(|pixels| {
                pixels[..3 * 1280 * 100].chunks(3).any(|pixel| pixel[0] > 250 && pixel[2] < 80)
                    && *pixels == window.picture(Some(&field))
            })
        })
    };
    let (plain, fast) = (picture("no_rast_linear", 1280), picture("", 1500));
    let unlike = plain.iter().zip(&fast).filter(|(plain, fast)| plain.abs_diff(**fast) > 12).count();
    assert!(unlike < plain.len() / 1_000, "{unlike} values differ");
}

#[test]
fn art_is_as_sharp_just_after_a_window_grows_as_it_is_later() {
    let mut stepped = SteppedGame::new();
    stepped.open(&["play", "endless-run"]);
    stepped.xdotool("windowmove %window 0 0 windowsize --sync %window 1600 900");
    let [soon, later] = [8, 60].map(|frames| {
        (0..frames).for_each(|_| stepped.advance(0));
        stepped.picture(None)
    });
    assert!(soon.len() == 3 * 1600 * 900 && soon == later);
}

#[test]
fn redrawing_only_what_changes_leaves_nothing_of_the_frames_before() {
    for level in ["luxor/first-steps", "snake/classic"] {
        let session = registry::play_bot(&BuiltIn::find(level).unwrap().load(), 1, Skill::EXPERT, 600);
        let [by_ticks, at_once] = [1, 240].map(|ticks| {
            let mut stepped = SteppedGame::new();
            stepped.user.write("run.replay", session.replay().to_string());
            stepped.open(&["replay", "run.replay", "--watch", "--timedemo"]);
            (0..240 / ticks).for_each(|_| stepped.advance(ticks));
            (0..30).for_each(|_| stepped.advance(1));
            stepped.picture(None)
        });
        let unlike = by_ticks.iter().zip(&at_once).filter(|(one, other)| one.abs_diff(**other) > 24).count();
        assert!(!at_once.is_empty() && unlike < 100, "{level}: {unlike} values differ");
    }
}

#[test]
fn a_timedemo_draws_one_frame_for_each_tick() {
    let window = GameWindow::new();
    let session = registry::play_bot(&BuiltIn::all().next().unwrap().load(), 1, Skill::EXPERT, 90);
    window.user.write("run.replay", session.replay().to_string());
    let result =
        RunResult::from(window.command(&["replay", "run.replay", "--watch", "--timedemo"]).output().unwrap());
    assert!(result.status == Some(0) && result.err.is_empty(), "{result:?}");
    assert!(result.out.starts_with("frames=90 median_ms=") && result.out.contains(" p99_ms="), "{result:?}");
}

#[test]
fn with_no_display_one_sentence_says_so() {
    let result = User::new().run(&[]);
    assert!(
        result.status == Some(1) && result.err.lines().count() == 1 && result.err.contains("needs a display"),
        "{result:?}"
    );
}

#[test]
fn with_an_old_opengl_one_sentence_says_so() {
    let window = GameWindow::new();
    let old_driver = [
        ("MESA_GL_VERSION_OVERRIDE", "2.1"),
        ("MESA_GLES_VERSION_OVERRIDE", "2.0"),
        ("__GLX_VENDOR_LIBRARY_NAME", "mesa"),
    ];
    let result = RunResult::from(window.command(&[]).envs(old_driver).output().unwrap());
    assert!(
        result.status == Some(1) && result.err.lines().count() == 1 && result.err.contains("OpenGL 3.3"),
        "{result:?}"
    );
}

#[test]
fn holding_z_rewinds_and_the_viewer_seeks_in_what_was_recorded() {
    let mut window = GameWindow::new();
    window.play("platformer");
    wait_for("the blue arrows of the mark", || {
        window.xdotool("sleep 0.3 keydown z sleep 0.2 keyup z");
        (window.color_at(30, 61)[2] > 190).then_some(())
    });
    window.quit();
    assert!(window.recording().unwrap().run().is_rewound());

    let session = registry::play_bot(&BuiltIn::all().next().unwrap().load(), 1, Skill::EXPERT, 900);
    window.user.write("long.replay", session.replay().to_string());
    window.open(&["replay", "long.replay", "--watch"]);
    window.press("space");
    for (x, is_filled) in [(900, true), (300, false)] {
        window.click(x, 689);
        wait_for("the bar to follow", || ((window.color_at(800, 689)[0] > 200) == is_filled).then_some(()));
    }
    window.click(1_214, 689);
    window.wait_for_exit();
}

#[test]
fn a_replay_plays_as_its_window_opens_and_pauses_when_the_focus_goes() {
    let mut stepped = SteppedGame::new();
    let session =
        registry::play_bot(&BuiltIn::find("luxor/first-steps").unwrap().load(), 1, Skill::EXPERT, 900);
    stepped.user.write("run.replay", session.replay().to_string());
    stepped.open(&["replay", "run.replay", "--watch"]);
    assert_eq!(stepped.screen, "luxor/viewer");
    stepped.xdotool("windowunmap --sync %window windowmap --sync %window");
    stepped.await_screen("luxor/paused-viewer");
}

#[test]
fn a_stepped_game_quits_with_its_input_and_refuses_a_line_that_is_no_number() {
    let window = GameWindow::new();
    for (input, status, message) in [("0\n5\n", 0, ""), ("0\n5\nmany\n7\n", 1, "\"many\" is not a number")] {
        window.user.write("ticks.txt", input);
        let ticks = std::fs::File::open(window.user.folder().join("ticks.txt")).unwrap();
        let result = RunResult::from(
            window.command(&[]).env("FAIRGROUND_STEPPED", "1").stdin(ticks).output().unwrap(),
        );
        assert!(result.status == Some(status) && result.err.contains(message), "{result:?}");
        assert_eq!(result.out, "stepped\n".repeat(3));
    }
}
