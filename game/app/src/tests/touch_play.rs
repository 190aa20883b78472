//! Every game is played with fingers alone.

use fairground_rules::{
    Buttons, Input, Replay, Session, Status,
    games::{bounce::Bounce, platformer::Platformer, word_scramble::WordScramble},
    geometry::FIELD,
};
use fairground_ui::input::{
    Action, Event, HostEvent,
    TouchPhase::{Cancelled, Ended, Moved, Started},
};
use fairground_views::stalls::word_scramble::keyboard;
use glam::Vec2;
use tempfile::{TempDir, tempdir};

use super::{AppTester, start_screen};

/// What a fingertip covers on a phone.
const PHONE: f32 = 81.0;
const RIGHT_BAR: (f32, f32) = (1350.0, 600.0);
const LEFT_BAR: (f32, f32) = (-70.0, 600.0);
const LUXOR: &str = r#"game: "luxor", tracks: [(points: [(-60, 500), (700, 500)])],
    settings: {"spheres": 4, "colors": 2, "clumping": 0.9, "speed": 5, "roll_in": 0}"#;
const MEADOW: &str = r#"game: "platformer",
    grid: ["....................", "....................", "....................", "....................",
           "....................", "........S..........G", "===================="]"#;

/// Someone with a phone who has tapped Start Game.
fn begin(level: &str) -> (AppTester, TempDir) {
    let home = tempdir().unwrap();
    let mut tester =
        AppTester::launch(home.path(), start_screen(&format!("(format: 1, name: \"A\", {level})")));
    tester.app.ui().smallest_target = PHONE;
    tester.tap_widget(0);
    (tester, home)
}

fn button(tester: &AppTester, action: Action) -> Vec2 {
    let controls = tester.app.context.ui.touch.controls.unwrap();
    let mut buttons = controls.buttons().chain(controls.pad_buttons(controls.pad_home()));
    let area = buttons.find(|button| button.action == action).unwrap().area;
    assert!(area.size().min_element() >= PHONE && area.within(FIELD) == area, "{action:?}");
    area.center()
}

fn hold(tester: &mut AppTester, place: impl Into<Vec2> + Copy, seconds: f32) {
    tester.finger(1, Started, place);
    tester.wait(seconds);
    tester.finger(1, Ended, place);
}

/// Looks at a run after each of its ticks.
fn each_tick<T>(replay: &Replay, look: impl Fn(Input, &Session) -> T) -> Vec<T> {
    let mut session = replay.start();
    std::iter::from_fn(|| {
        let input = replay.next_input(&session)?;
        session.tick(input);
        Some(look(input, &session))
    })
    .collect()
}

/// Each new set of buttons that a run held.
fn held(tester: AppTester) -> Vec<Buttons> {
    let mut held = each_tick(&tester.quit(), |input, _| input.held);
    held.dedup();
    held
}

fn status_in_the_end(mut tester: AppTester) -> Status {
    tester.wait(10.0);
    tester.quit().outcome().status
}

#[test]
fn luxor_is_won_by_dragging_to_aim_and_lifting_to_fire() {
    let (mut tester, _home) = begin(LUXOR);
    tester.finger(1, Started, (600.0, 400.0));
    tester.finger(1, Moved, LEFT_BAR);
    tester.wait(3.0);
    tester.finger(2, Started, button(&tester, Action::Secondary));
    tester.finger(2, Ended, button(&tester, Action::Secondary));
    tester.wait(0.4);
    tester.finger(1, Ended, LEFT_BAR);
    tester.wait(1.0);
    tester.tap_at(LEFT_BAR);
    assert_eq!(status_in_the_end(tester), Status::Won);
}

#[test]
fn a_tap_within_one_frame_fires_from_its_place_and_a_cancelled_touch_does_not_fire() {
    let (mut tester, _home) = begin(LUXOR);
    for (x, end) in [(300.0, Cancelled), (900.0, Ended)] {
        [Started, end].into_iter().for_each(|phase| tester.finger(1, phase, (x, 300.0)));
        tester.wait(0.5);
    }
    let mut inputs = each_tick(&tester.quit(), |input, _| (input.pressed, input.pointer));
    inputs.retain(|input| input.0 != Buttons::NONE);
    assert_eq!(inputs, [(Buttons::PRIMARY, Some((900, 0)))]);
}

#[test]
fn the_platformer_is_won_with_both_thumbs_down_at_once() {
    let (mut tester, _home) = begin(
        r#"game: "platformer", grid: ["......######", "...........G", "S...########", "====########"]"#,
    );
    tester.finger(2, Started, button(&tester, Action::Right));
    tester.wait(1.0);
    assert_eq!(tester.app.screen_name().unwrap(), "platformer/play");
    hold(&mut tester, RIGHT_BAR, 3.0);
    assert_eq!(tester.quit().outcome().status, Status::Won);
}

#[test]
fn a_thumb_slides_round_the_pad_without_lifting() {
    let (mut tester, _home) = begin(MEADOW);
    tester.finger(1, Started, button(&tester, Action::Left));
    for action in [Action::Left, Action::Right, Action::Down, Action::Up] {
        tester.finger(1, Moved, button(&tester, action));
        tester.wait(0.1);
    }
    assert_eq!(held(tester), [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT, Buttons::DOWN, Buttons::UP]);
}

#[test]
fn a_thumb_in_the_letterbox_runs_both_ways() {
    let (mut tester, _home) = begin(MEADOW);
    for (phase, x) in [(Started, -120.0), (Moved, 30.0)] {
        tester.finger(1, phase, (x, 600.0));
        tester.wait(0.1);
    }
    assert_eq!(held(tester), [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT]);
}

/// Pixels that the rabbit rises while a button is held for so long.
fn rise(level: &str, action: Action, seconds: f32) -> f32 {
    let (mut tester, _home) = begin(level);
    let place = button(&tester, action);
    hold(&mut tester, place, seconds);
    tester.wait(1.0);
    let heights =
        each_tick(&tester.quit(), |_, run| run.game::<Platformer>().unwrap().state.rabbit.feet.now.y);
    heights[0] - heights.iter().copied().fold(f32::MAX, f32::min)
}

#[test]
fn a_longer_touch_jumps_higher() {
    let [short, long] = [0.05, 0.6].map(|seconds| rise(MEADOW, Action::Primary, seconds));
    assert!(short > 0.0 && long > 1.5 * short, "{short} {long}");
}

#[test]
fn sliding_up_from_a_run_climbs_a_ladder() {
    let grid = [["..H.G"].as_slice(), &["..H.."; 7], &[".SH#.", "#####"]].concat();
    let (mut tester, _home) = begin(&format!(r#"game: "platformer", grid: {grid:?}"#));
    for (phase, action, seconds) in [(Started, Action::Right, 0.6), (Moved, Action::Up, 3.0)] {
        tester.finger(1, phase, button(&tester, action));
        tester.wait(seconds);
    }
    let heights = each_tick(&tester.quit(), |_, run| run.game::<Platformer>().unwrap().state.rabbit.cell().y);
    assert!(heights[0] == 8 && heights[heights.len() - 1] <= 1, "{heights:?}");
}

#[test]
fn the_trampoline_follows_a_finger_to_a_win() {
    let (mut tester, _home) = begin(
        r#"game: "bounce", settings: {"gravity": 100, "launch_speed": 600, "steering": 0, "wobble": 0},
           pieces: [(kind: "start", at: (150, 250)), (kind: "balloon", at: (150, 120))]"#,
    );
    tester.finger(1, Started, RIGHT_BAR);
    tester.finger(1, Moved, (150.0, 700.0));
    tester.wait(10.0);
    let run = tester.quit().run();
    assert_eq!(
        (run.status(), run.game::<Bounce>().unwrap().state.trampoline.position.now.x),
        (Status::Won, 150.0)
    );
}

#[test]
fn one_stroke_turns_the_snake_twice_and_the_mouse_that_follows_the_finger_does_not_lead_it() {
    let grid = ["............", "............", "..S.........", "............", "............"];
    let (mut tester, _home) =
        begin(&format!(r#"game: "snake", grid: {grid:?}, settings: {{"ready_seconds": 0}}"#));
    tester.tap_widget(0);
    tester.finger(1, Started, RIGHT_BAR);
    for place in [(1350.0, 540.0), (1290.0, 540.0)] {
        tester.app.handle(HostEvent::Input(Event::PointerMoved(place.into())));
        tester.finger(1, Moved, place);
    }
    tester.wait(0.45);
    let replay = tester.quit();
    let mut turns = each_tick(&replay, |input, _| (input.pressed, input.pointer));
    turns.retain(|&input| input != (Buttons::NONE, None));
    assert_eq!(turns, [(Buttons::UP, None), (Buttons::LEFT, None)]);
}

#[test]
fn snake_is_won_by_a_swipe() {
    let (mut tester, _home) = begin(
        r#"game: "snake", grid: ["..S#", "....", "...."], settings: {"apples": 2, "apples_at_once": 9}"#,
    );
    tester.finger(1, Started, (600.0, 300.0));
    tester.finger(1, Ended, (610.0, 380.0));
    assert_eq!(status_in_the_end(tester), Status::Won);
}

#[test]
fn endless_run_is_won_by_running_and_jumping_together() {
    let (mut tester, _home) = begin(
        r#"game: "endless-run", settings: {"rocks": 0, "from_seconds": 3600, "survive_seconds": 6},
           pieces: [(kind: "single", at: (400, 0), settings: {"spread": 0, "interval_seconds": 0.2})]"#,
    );
    tester.finger(2, Started, button(&tester, Action::Primary));
    hold(&mut tester, LEFT_BAR, 0.6);
    tester.finger(2, Cancelled, RIGHT_BAR);
    tester.wait(10.0);
    let replay = tester.quit();
    assert!(each_tick(&replay, |input, _| input.held).contains(&(Buttons::LEFT | Buttons::PRIMARY)));
    assert_eq!(replay.outcome().status, Status::Won);
}

#[test]
fn falling_sky_is_won_by_tapping_throw() {
    let (mut tester, _home) = begin(
        r#"game: "falling-sky",
           settings: {"spread": 0, "fall_speed": 90, "push": 300, "until_seconds": 1, "survive_seconds": 9}"#,
    );
    for seconds in [3.0, 1.5, 1.5] {
        tester.wait(seconds);
        tester.tap_at(button(&tester, Action::Primary));
    }
    assert_eq!(status_in_the_end(tester), Status::Won);
}

#[test]
fn word_scramble_is_won_on_letters_as_large_as_a_fingertip() {
    const WORD: &str = r#"game: "word-scramble", words: ["zap"]"#;
    let run = begin(WORD).0.quit().run();
    for target in [PHONE, 100.0] {
        let (mut tester, _home) = begin(WORD);
        tester.app.ui().smallest_target = target;
        tester.wait(1.0);
        for key in (0..26).map(|index| tester.app.context.ui.focus.area(index).unwrap()) {
            assert!(key.size().min_element() > target - 0.01 && key.max.y < FIELD.max.y + 0.01, "{key:?}");
        }
        for letter in "zap".chars() {
            tester.tap_at(keyboard::middle(run.game::<WordScramble>().unwrap(), letter, Some(target)));
        }
        assert_eq!(status_in_the_end(tester), Status::Won);
    }
}

#[test]
fn rewind_lasts_as_long_as_its_button_is_held() {
    let (mut tester, _home) = begin(MEADOW);
    tester.wait(2.0);
    let rewind = button(&tester, Action::Rewind);
    hold(&mut tester, rewind, 1.0);
    tester.wait(0.1);
    assert!(!tester.app.context.ui.input.is_rewind_held);
    let run = tester.quit().run();
    assert!(run.is_rewound() && (10..70).contains(&run.ticks()), "{}", run.ticks());
}

#[test]
fn pause_acts_on_lifting_and_a_thumb_that_stays_down_neither_blocks_the_card_nor_sticks() {
    let (mut tester, _home) = begin(MEADOW);
    let (left, pause) = (button(&tester, Action::Left), button(&tester, Action::Back));
    tester.finger(1, Started, left);
    tester.finger(2, Started, pause);
    tester.finger(2, Ended, (600.0, 300.0));
    tester.wait(0.1);
    assert_eq!(tester.app.screen_name().unwrap(), "platformer/play");
    tester.tap_at_once(pause);
    assert_eq!(tester.app.screen_name().unwrap(), "platformer/pause");
    tester.wait(0.1);
    tester.tap_widget(0);
    tester.finger(1, Moved, button(&tester, Action::Right));
    tester.wait(0.1);
    assert_eq!(held(tester), [Buttons::NONE, Buttons::LEFT, Buttons::NONE, Buttons::RIGHT]);
}

#[test]
fn losing_the_focus_with_fingers_down_pauses_and_lets_go_and_fires_nothing() {
    for (level, was_held) in
        [(MEADOW, vec![Buttons::LEFT | Buttons::PRIMARY, Buttons::NONE]), (LUXOR, vec![])]
    {
        let (mut tester, _home) = begin(level);
        tester.finger(1, Started, LEFT_BAR);
        tester.finger(2, Started, RIGHT_BAR);
        tester.wait(0.1);
        [false, true].into_iter().for_each(|has_focus| tester.app.handle(HostEvent::Focus(has_focus)));
        tester.wait(0.1);
        assert!(tester.app.screen_name().unwrap().ends_with("/pause"));
        tester.tap_widget(0);
        tester.finger(2, Ended, RIGHT_BAR);
        tester.wait(0.2);
        assert_eq!(held(tester)[1..], was_held);
    }
}
