//! The window, whichever game is in it.

use fairground_rules::{Status, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;

use crate::{
    Ran, User,
    desk::{Desk, wait_for},
    tour::Tour,
};

#[test]
fn a_game_left_from_the_menu_is_there_to_continue() {
    let mut desk = Desk::new();
    desk.open(&[]);
    desk.press("Return Return");
    let unfinished = desk.user.home().join("unfinished");
    wait_for("a paused run", || {
        desk.press("Escape");
        unfinished.exists().then_some(())
    });
    desk.quit();

    desk.open(&["play", "luxor", "--record", "run.replay"]);
    desk.press("Return");
    let resume_button = || desk.color_at(630, 230);
    wait_for("the pause card", || (resume_button()[0] > 200).then_some(()));
    desk.quit();
    let outcome = desk.recording().unwrap().outcome();
    assert!(outcome.status == Status::Playing && outcome.ticks > 0);
}

#[test]
fn a_key_chosen_on_the_controls_card_steers_in_the_next_launch() {
    let mut desk = Desk::new();
    desk.user.write("level.ron", r#"(format: 1, game: "platformer", name: "Left", grid: ["G..S", "===="])"#);
    desk.play("level.ron");
    // Pause, Settings, Controls, and then the first key for Left.
    desk.press("Escape Down Down Return Tab Tab Tab Tab Tab Return Return j");
    let profile = desk.user.home().join("profile.ron");
    wait_for("the binding to be saved", || {
        std::fs::read_to_string(&profile).ok().filter(|text| text.contains("KeyJ=j"))
    });
    desk.quit();

    desk.play("level.ron");
    desk.xdotool("keydown j");
    wait_for("a win", || desk.recording().filter(|run| run.outcome().status == Status::Won));
    desk.xdotool("keyup j");
    desk.quit();
}

#[test]
fn a_wide_window_shows_the_same_picture_between_curtains_on_either_of_the_drivers_paths() {
    let picture = |driver_paths: &str, width: u32| {
        let mut desk = Desk::new();
        std::fs::create_dir_all(desk.user.home()).unwrap();
        std::fs::write(desk.user.home().join("profile.ron"), "(format: 1, settings: (reduced_motion: true))")
            .unwrap();
        desk.adopt(desk.command(&[]).env("LP_PERF", driver_paths).spawn().unwrap());
        desk.xdotool(&format!("windowsize --sync %window {width} 720"));
        wait_for("the new size", || (desk.color_at(width - 5, 360) != [0; 3]).then_some(()));
        // The title is gold, and at the top.
        let field = format!("1280x720+{}+0", (width - 1280) / 2);
        wait_for("the menu", || {
            Some(desk.picture(Some(&field))).filter(|pixels| {
                pixels[..3 * 1280 * 100].chunks(3).any(|pixel| pixel[0] > 250 && pixel[2] < 80)
                    && *pixels == desk.picture(Some(&field))
            })
        })
    };
    let (plain, fast) = (picture("no_rast_linear", 1280), picture("", 1500));
    let unlike = plain.iter().zip(&fast).filter(|(plain, fast)| plain.abs_diff(**fast) > 12).count();
    assert!(unlike < plain.len() / 1_000, "{unlike} values differ");
}

#[test]
fn art_is_as_sharp_just_after_a_window_grows_as_it_is_later() {
    let mut tour = Tour::new();
    tour.open(&["play", "endless-run"]);
    tour.xdotool("windowmove %window 0 0 windowsize --sync %window 1600 900");
    let [soon, later] = [8, 60].map(|frames| {
        (0..frames).for_each(|_| tour.pass(0));
        tour.picture(None)
    });
    assert!(soon.len() == 3 * 1600 * 900 && soon == later);
}

#[test]
fn a_timedemo_draws_one_frame_for_each_tick() {
    let desk = Desk::new();
    let session = registry::play_bot(&BuiltIn::all().next().unwrap().load(), 1, Skill::EXPERT, 90);
    desk.user.write("run.replay", session.replay().to_string());
    let ran = Ran::from(desk.command(&["replay", "run.replay", "--watch", "--timedemo"]).output().unwrap());
    assert!(ran.status == Some(0) && ran.err.is_empty(), "{ran:?}");
    assert!(ran.out.starts_with("frames=90 median_ms=") && ran.out.contains(" p99_ms="), "{ran:?}");
}

#[test]
fn with_no_display_one_sentence_says_so() {
    let ran = User::new().run(&[]);
    assert!(
        ran.status == Some(1) && ran.err.lines().count() == 1 && ran.err.contains("needs a display"),
        "{ran:?}"
    );
}

#[test]
fn with_an_old_opengl_one_sentence_says_so() {
    let desk = Desk::new();
    let old_driver = [
        ("MESA_GL_VERSION_OVERRIDE", "2.1"),
        ("MESA_GLES_VERSION_OVERRIDE", "2.0"),
        ("__GLX_VENDOR_LIBRARY_NAME", "mesa"),
    ];
    let ran = Ran::from(desk.command(&[]).envs(old_driver).output().unwrap());
    assert!(
        ran.status == Some(1) && ran.err.lines().count() == 1 && ran.err.contains("OpenGL 3.3"),
        "{ran:?}"
    );
}

#[test]
fn holding_z_rewinds_and_the_viewer_seeks_in_what_was_recorded() {
    let mut desk = Desk::new();
    desk.play("platformer");
    wait_for("the blue arrows of the mark", || {
        desk.xdotool("sleep 0.3 keydown z sleep 0.2 keyup z");
        (desk.color_at(30, 61)[2] > 190).then_some(())
    });
    desk.quit();
    assert!(desk.recording().unwrap().run().is_rewound());

    let session = registry::play_bot(&BuiltIn::all().next().unwrap().load(), 1, Skill::EXPERT, 900);
    desk.user.write("long.replay", session.replay().to_string());
    desk.open(&["replay", "long.replay", "--watch"]);
    desk.press("space");
    for (x, is_filled) in [(900, true), (300, false)] {
        desk.click(x, 689);
        wait_for("the bar to follow", || ((desk.color_at(800, 689)[0] > 200) == is_filled).then_some(()));
    }
    desk.click(1_214, 689);
    desk.wait_for_exit();
}

#[test]
fn a_replay_plays_as_its_window_opens_and_pauses_when_the_focus_goes() {
    let mut tour = Tour::new();
    let session =
        registry::play_bot(&BuiltIn::find("luxor/first-steps").unwrap().load(), 1, Skill::EXPERT, 900);
    tour.user.write("run.replay", session.replay().to_string());
    tour.open(&["replay", "run.replay", "--watch"]);
    assert_eq!(tour.screen, "luxor/viewer");
    tour.xdotool("windowunmap --sync %window windowmap --sync %window");
    tour.await_screen("luxor/paused-viewer");
}

#[test]
fn a_stepped_game_quits_with_its_input_and_refuses_a_line_that_is_no_number() {
    let desk = Desk::new();
    for (input, status, complaint) in [("0\n5\n", 0, ""), ("0\n5\nmany\n7\n", 1, "\"many\" is not a number")]
    {
        desk.user.write("ticks.txt", input);
        let ticks = std::fs::File::open(desk.user.folder().join("ticks.txt")).unwrap();
        let ran = Ran::from(desk.command(&[]).env("FAIRGROUND_STEPPED", "1").stdin(ticks).output().unwrap());
        assert!(ran.status == Some(status) && ran.err.contains(complaint), "{ran:?}");
        assert_eq!(ran.out, "stepped\n".repeat(3));
    }
}
