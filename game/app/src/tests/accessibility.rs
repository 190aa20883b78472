//! Remapping, pads that come and go, game speed, reduced motion and the hints in play.

use std::path::Path;

use fairground_platform::desktop::Disk;
use fairground_rules::{Buttons, Input, Replay, TICK_SECONDS, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;
use fairground_ui::{
    common::art,
    draw::{Canvas, Color},
    effects::{Burst, Effects},
    input::{
        Action::{Back, Confirm, Down, Left, Next, Primary, Right},
        Bindings, Device, HostEvent, KeyCode,
        fake_gamepad::tilt,
    },
    widgets::prompt,
};
use fairground_views::stalls;
use gilrs::{Axis, EventType};
use glam::Vec2;
use tempfile::tempdir;

use super::{AppTester, keyboard_and_pad::DEVICES, start_screen};
use crate::{editor, progress::LevelEntry, screens};

const MEADOW: &str =
    r#"(format: 1, game: "platformer", name: "Meadow", grid: ["......S........G", "================"])"#;

fn in_meadow(home: &Path) -> AppTester {
    let mut tester = AppTester::launch(home, start_screen(MEADOW));
    tester.press(&[Confirm]);
    tester
}

/// From play, by way of the pause card and the settings.
fn open_controls(tester: &mut AppTester, device: Device) {
    tester.tap(device, &[Back, Down, Down, Confirm, Down, Down, Down, Down, Down, Left, Confirm]);
}

fn inputs(replay: &Replay) -> Vec<Input> {
    let mut session = replay.start();
    std::iter::from_fn(|| replay.next_input(&session).inspect(|&input| session.tick(input))).collect()
}

fn spelt(tester: &AppTester, sentence: &str) -> String {
    prompt::fill_placeholders(&tester.app.context.ui.canvas, sentence)
}

fn picture(canvas: &Canvas) -> Vec<(Vec2, Vec2, Color)> {
    canvas
        .list
        .vertices()
        .into_iter()
        .map(|vertex| (vertex.position, vertex.texture_position, vertex.tint))
        .collect()
}

#[test]
fn a_remapped_key_steers_in_the_next_launch_and_menus_keep_their_own_keys() {
    let home = tempdir().unwrap();
    let mut tester = in_meadow(home.path());
    open_controls(&mut tester, Device::Keyboard);
    tester.tap(Device::Keyboard, &[Confirm]);
    tester.tap_key(KeyCode::Enter, None);
    tester.quit();

    let mut tester = AppTester::launch(home.path(), start_screen(MEADOW));
    assert_eq!(spelt(&tester, "Hold {left}"), "Hold Enter");
    tester.tap(Device::Keyboard, &[Right, Confirm, Left, Confirm]);
    let presses = inputs(&tester.quit()).into_iter().filter(|input| input.pressed == Buttons::LEFT);
    assert_eq!(presses.count(), 1);
}

#[test]
fn a_pad_alone_remaps_a_button_backs_out_of_a_key_and_restores_the_defaults() {
    let home = tempdir().unwrap();
    let mut tester = in_meadow(home.path());
    open_controls(&mut tester, Device::Pad);
    tester.tap(Device::Pad, &[Confirm, Primary]);
    assert_eq!(tester.app.context.progress.profile.settings.controls, Bindings::default());
    tester.tap(Device::Pad, &[Right, Right, Confirm, Primary]);
    assert_eq!(spelt(&tester, "{left}, {primary}[ or click]"), "A, Left");
    tester.tap(Device::Pad, &[Down, Down, Down, Down, Down, Down, Down, Left, Confirm]);
    assert_eq!(tester.app.context.progress.profile.settings.controls, Bindings::default());
}

#[test]
fn prompts_follow_the_device_and_learn_the_layout() {
    let home = tempdir().unwrap();
    let mut tester = in_meadow(home.path());
    assert_eq!(spelt(&tester, "{rewind} {back}[!]"), "Z Escape!");
    tester.tap(Device::Pad, &[Right]);
    assert_eq!(spelt(&tester, "{rewind} {back}[!]"), "LB Start");
    tester.tap_key(KeyCode::KeyZ, Some('w'));
    assert_eq!(spelt(&in_meadow(home.path()), "{rewind}"), "W");
}

#[test]
fn unplugging_a_pad_or_losing_the_focus_pauses_and_lets_go() {
    let interruptions: [fn(&mut AppTester); 2] = [
        |tester| tester.app.handle(HostEvent::Pad((0, EventType::Disconnected))),
        |tester| {
            [false, true].into_iter().for_each(|has_focus| tester.app.handle(HostEvent::Focus(has_focus)))
        },
    ];
    for (interrupt, device) in
        interruptions.into_iter().flat_map(|interrupt| DEVICES.map(|device| (interrupt, device)))
    {
        let home = tempdir().unwrap();
        let mut tester = in_meadow(home.path());
        tester.touch(device, Right, true);
        tester.wait(0.1);
        interrupt(&mut tester);
        tester.wait(0.1);
        assert!(!tester.app.is_in_motion());
        tester.tap(device, &[Back]);
        assert!(tester.app.is_in_motion());
        assert_eq!(inputs(&tester.quit()).last(), Some(&Input::IDLE));
    }
}

#[test]
fn test_play_stands_still_from_a_loss_of_focus_to_the_next_press() {
    let home = tempdir().unwrap();
    let work =
        editor::LevelToEdit::named(&Disk::default(), Path::new(BuiltIn::of_game("luxor").next().unwrap().id))
            .unwrap();
    let mut tester = AppTester::launch(home.path(), editor::open(work));
    tester.press(&[Next]);
    let moves = |tester: &mut AppTester| {
        tester.wait(1.0);
        let before = picture(&tester.app.context.ui.canvas);
        tester.wait(0.2);
        picture(&tester.app.context.ui.canvas) != before
    };
    assert!(moves(&mut tester) && tester.app.is_in_motion());
    tester.app.handle(HostEvent::Focus(false));
    assert!(!moves(&mut tester));
    tester.press(&[Confirm]);
    assert!(moves(&mut tester));
}

#[test]
fn losing_the_focus_pauses_a_replay_and_a_pad_plays_it_again() {
    let (home, level) = (tempdir().unwrap(), BuiltIn::all().next().unwrap().load());
    let replay = registry::play_bot(&level, 1, Skill::EXPERT, 300).replay();
    let mut tester = AppTester::launch(home.path(), screens::watch(replay, false));
    [false, true].into_iter().for_each(|has_focus| tester.app.handle(HostEvent::Focus(has_focus)));
    tester.wait(0.1);
    assert!(!tester.app.is_in_motion());
    tester.tap(Device::Pad, &[Confirm]);
    assert!(tester.app.is_in_motion());
}

#[test]
fn a_held_stick_repeats_in_menus_after_a_while() {
    let home = tempdir().unwrap();
    let mut tester = in_meadow(home.path());
    tester.tap(Device::Pad, &[Back, Down, Down, Confirm]);
    tester.app.handle(HostEvent::Pad((0, tilt(Axis::LeftStickX, -1.0))));
    tester.wait(0.3);
    assert_eq!(tester.app.context.progress.profile.settings.music, 70);
    tester.wait(1.2);
    assert_eq!(tester.app.context.progress.profile.settings.music, 0);
}

#[test]
fn half_speed_runs_half_the_ticks_and_still_moves_in_every_frame() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), start_screen(MEADOW));
    tester
        .app
        .context
        .progress
        .change_settings(move |settings| (settings.speed, settings.reduced_motion) = (0, true));
    tester.press(&[Confirm]);
    tester.hold(Device::Keyboard, &[Primary], 1.0);
    tester.touch(Device::Keyboard, Right, true);
    tester.wait(0.9);
    for _ in 0..4 {
        let before = picture(&tester.app.context.ui.canvas);
        tester.frame(TICK_SECONDS);
        assert!(picture(&tester.app.context.ui.canvas) != before);
    }
    assert!((60..=61).contains(&tester.quit().outcome().ticks));
}

#[test]
fn with_reduced_motion_nothing_moves_on_the_menu_or_on_any_game_that_waits_to_start() {
    let factories = || {
        let levels = stalls::ALL.iter().flat_map(|stall| BuiltIn::of_game(stall.game.id).take(1));
        levels
            .map(|level| (level.id, screens::play(LevelEntry::built_in(level))))
            .chain([("menu", screens::menu())])
    };
    for reduced_motion in [false, true] {
        for (name, factory) in factories() {
            let home = tempdir().unwrap();
            let mut tester = AppTester::launch(home.path(), factory);
            tester
                .app
                .context
                .progress
                .change_settings(move |settings| settings.reduced_motion = reduced_motion);
            if stalls::find(name.split('/').next().unwrap()).is_some_and(|stall| stall.needs_sign_in) {
                tester.press(&[Confirm]);
            }
            tester.wait(3.0);
            let before = picture(&tester.app.context.ui.canvas);
            tester.wait(0.3);
            assert_eq!(picture(&tester.app.context.ui.canvas) == before, reduced_motion, "{name}");
        }
    }
}

#[test]
fn reduced_motion_has_no_shake_and_no_particles_but_keeps_the_words() {
    let mut effects = Effects::default();
    effects.shake(9.0);
    effects.burst(Burst::of(art::CONFETTI, 5), Vec2::splat(300.0), Color::WHITE);
    effects.label("+1".to_owned(), Vec2::splat(300.0), 20.0, Color::WHITE);
    effects.advance(0.1);
    let shown = |reduced_motion: bool| {
        let mut canvas = Canvas::default();
        canvas.reduced_motion = reduced_motion;
        effects.draw(&mut canvas);
        (effects.shake_offset(&canvas) != Vec2::ZERO, canvas.list.quads.len())
    };
    assert_eq!([shown(false), shown(true)], [(true, 7), (false, 2)]);
}

fn quads_of_hints(tester: &mut AppTester) -> usize {
    tester.wait(1.0);
    let context = &mut tester.app.context;
    context.ui.canvas.clear();
    context.control_hints.show(
        stalls::find("platformer").unwrap(),
        true,
        fairground_views::api::InputMode::Controls,
        &mut context.progress,
        &mut context.ui,
    );
    context.ui.canvas.list.vertices().len()
}

#[test]
fn a_hint_fades_once_its_control_is_used_and_the_others_stay() {
    let home = tempdir().unwrap();
    let mut tester = in_meadow(home.path());
    let all = quads_of_hints(&mut tester);
    assert_eq!(quads_of_hints(&mut tester), all);
    tester.tap(Device::Keyboard, &[Left]);
    assert!((1..all).contains(&quads_of_hints(&mut tester)));
    tester.tap(Device::Keyboard, &[Primary, Down]);
    tester.tap_key(KeyCode::KeyZ, Some('z'));
    assert_eq!(quads_of_hints(&mut tester), 0);
}

#[test]
fn what_is_learnt_is_saved_once_play_stops_and_is_not_taught_at_the_next_launch() {
    let home = tempdir().unwrap();
    let mut tester = in_meadow(home.path());
    let all = quads_of_hints(&mut tester);
    tester.tap(Device::Keyboard, &[Left]);
    let rest = quads_of_hints(&mut tester);
    assert!(!home.path().join("profile.ron").exists());
    tester.quit();
    assert!(rest < all && quads_of_hints(&mut in_meadow(home.path())) == rest);
}
