//! Remapping, pads that come and go, game speed, reduced motion and the lessons in play.

use std::path::Path;

use fairground_rules::{Buttons, Input, Replay, TICK_SECONDS, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;
use fairground_ui::{
    common::art,
    draw::{Canvas, Color},
    effects::{Burst, Effects},
    input::{
        Action::{Back, Confirm, Down, Left, Next, Primary, Right},
        Bindings, Device, KeyCode,
    },
    widgets::prompt,
};
use fairground_views::stalls;
use gilrs::{Axis, EventType};
use glam::Vec2;
use tempfile::tempdir;

use super::{
    Visitor,
    hands::{DEVICES, tilt},
    start_screen,
};
use crate::{editor, progress::Entry, screens};

const MEADOW: &str =
    r#"(format: 1, game: "platformer", name: "Meadow", grid: ["......S........G", "================"])"#;

fn in_meadow(home: &Path) -> Visitor {
    let mut visitor = Visitor::arrive(home, start_screen(MEADOW));
    visitor.press(&[Confirm]);
    visitor
}

/// From play, by way of the pause card and the settings.
fn open_controls(visitor: &mut Visitor, device: Device) {
    visitor.tap(device, &[Back, Down, Down, Confirm, Down, Down, Down, Down, Down, Left, Confirm]);
}

fn inputs(replay: &Replay) -> Vec<Input> {
    let mut session = replay.start();
    std::iter::from_fn(|| replay.next_input(&session).inspect(|&input| session.tick(input))).collect()
}

fn spelt(visitor: &Visitor, sentence: &str) -> String {
    prompt::spell(&visitor.app.context.ui.canvas, sentence)
}

fn picture(canvas: &Canvas) -> Vec<(Vec2, Vec2, Color)> {
    canvas
        .list
        .vertices
        .iter()
        .map(|vertex| (vertex.position, vertex.texture_position, vertex.tint))
        .collect()
}

#[test]
fn a_remapped_key_steers_in_the_next_launch_and_menus_keep_their_own_keys() {
    let home = tempdir().unwrap();
    let mut visitor = in_meadow(home.path());
    open_controls(&mut visitor, Device::Keyboard);
    visitor.tap(Device::Keyboard, &[Confirm]);
    visitor.tap_key(KeyCode::Enter, None);
    visitor.quit();

    let mut visitor = Visitor::arrive(home.path(), start_screen(MEADOW));
    assert_eq!(spelt(&visitor, "Hold {left}"), "Hold Enter");
    visitor.tap(Device::Keyboard, &[Right, Confirm, Left, Confirm]);
    let presses = inputs(&visitor.quit()).into_iter().filter(|input| input.pressed == Buttons::LEFT);
    assert_eq!(presses.count(), 1);
}

#[test]
fn a_pad_alone_remaps_a_button_backs_out_of_a_key_and_restores_the_defaults() {
    let home = tempdir().unwrap();
    let mut visitor = in_meadow(home.path());
    open_controls(&mut visitor, Device::Pad);
    visitor.tap(Device::Pad, &[Confirm, Primary]);
    assert_eq!(visitor.app.context.profile.settings.controls, Bindings::default());
    visitor.tap(Device::Pad, &[Right, Right, Confirm, Primary]);
    assert_eq!(spelt(&visitor, "{left}, {primary}[ or click]"), "A, Left");
    visitor.tap(Device::Pad, &[Down, Down, Down, Down, Down, Down, Down, Left, Confirm]);
    assert_eq!(visitor.app.context.profile.settings.controls, Bindings::default());
}

#[test]
fn prompts_follow_the_device_and_learn_the_layout() {
    let home = tempdir().unwrap();
    let mut visitor = in_meadow(home.path());
    assert_eq!(spelt(&visitor, "{rewind} {back}[!]"), "Z Escape!");
    visitor.tap(Device::Pad, &[Right]);
    assert_eq!(spelt(&visitor, "{rewind} {back}[!]"), "LB Start");
    visitor.tap_key(KeyCode::KeyZ, Some('w'));
    assert_eq!(spelt(&in_meadow(home.path()), "{rewind}"), "W");
}

#[test]
fn unplugging_a_pad_or_losing_the_focus_pauses_and_lets_go() {
    let mishaps: [fn(&mut Visitor); 2] = [
        |visitor| visitor.app.context.hear_pad((0, EventType::Disconnected)),
        |visitor| [false, true].into_iter().for_each(|has_focus| visitor.app.context.hear_focus(has_focus)),
    ];
    for (mishap, device) in mishaps.into_iter().flat_map(|mishap| DEVICES.map(|device| (mishap, device))) {
        let home = tempdir().unwrap();
        let mut visitor = in_meadow(home.path());
        visitor.touch(device, Right, true);
        visitor.wait(0.1);
        mishap(&mut visitor);
        visitor.wait(0.1);
        assert!(!visitor.app.is_in_motion());
        visitor.tap(device, &[Back]);
        assert!(visitor.app.is_in_motion());
        assert_eq!(inputs(&visitor.quit()).last(), Some(&Input::IDLE));
    }
}

#[test]
fn test_play_stands_still_from_a_loss_of_focus_to_the_next_press() {
    let home = tempdir().unwrap();
    let work = editor::LevelToEdit::named(Path::new(BuiltIn::of_game("luxor").next().unwrap().id)).unwrap();
    let mut visitor = Visitor::arrive(home.path(), editor::open(work));
    visitor.press(&[Next]);
    let moves = |visitor: &mut Visitor| {
        visitor.wait(1.0);
        let before = picture(&visitor.app.context.ui.canvas);
        visitor.wait(0.2);
        picture(&visitor.app.context.ui.canvas) != before
    };
    assert!(moves(&mut visitor) && visitor.app.is_in_motion());
    visitor.app.context.hear_focus(false);
    assert!(!moves(&mut visitor));
    visitor.press(&[Confirm]);
    assert!(moves(&mut visitor));
}

#[test]
fn losing_the_focus_pauses_a_replay_and_a_pad_plays_it_again() {
    let (home, level) = (tempdir().unwrap(), BuiltIn::all().next().unwrap().load());
    let replay = registry::play_bot(&level, 1, Skill::EXPERT, 300).replay();
    let mut visitor = Visitor::arrive(home.path(), screens::watch(replay, false));
    [false, true].into_iter().for_each(|has_focus| visitor.app.context.hear_focus(has_focus));
    visitor.wait(0.1);
    assert!(!visitor.app.is_in_motion());
    visitor.tap(Device::Pad, &[Confirm]);
    assert!(visitor.app.is_in_motion());
}

#[test]
fn a_held_stick_repeats_in_menus_after_a_while() {
    let home = tempdir().unwrap();
    let mut visitor = in_meadow(home.path());
    visitor.tap(Device::Pad, &[Back, Down, Down, Confirm]);
    visitor.app.context.hear_pad((0, tilt(Axis::LeftStickX, -1.0)));
    visitor.wait(0.3);
    assert_eq!(visitor.app.context.profile.settings.music, 70);
    visitor.wait(1.2);
    assert_eq!(visitor.app.context.profile.settings.music, 0);
}

#[test]
fn half_speed_runs_half_the_ticks_and_still_moves_in_every_frame() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), start_screen(MEADOW));
    visitor.app.context.change_settings(|settings| (settings.speed, settings.reduced_motion) = (0, true));
    visitor.press(&[Confirm]);
    visitor.hold(Device::Keyboard, &[Primary], 1.0);
    visitor.touch(Device::Keyboard, Right, true);
    visitor.wait(0.9);
    for _ in 0..4 {
        let before = picture(&visitor.app.context.ui.canvas);
        visitor.app.frame(TICK_SECONDS);
        assert!(picture(&visitor.app.context.ui.canvas) != before);
    }
    assert!((60..=61).contains(&visitor.quit().outcome().ticks));
}

#[test]
fn with_reduced_motion_nothing_moves_on_the_menu_or_on_any_game_that_waits_to_start() {
    let openings = || {
        let levels = stalls::ALL.iter().flat_map(|stall| BuiltIn::of_game(stall.game.id).take(1));
        levels
            .map(|level| (level.id, screens::play(Entry::built_in(level))))
            .chain([("menu", screens::menu())])
    };
    for is_calm in [false, true] {
        for (name, opening) in openings() {
            let home = tempdir().unwrap();
            let mut visitor = Visitor::arrive(home.path(), opening);
            visitor.app.context.change_settings(|settings| settings.reduced_motion = is_calm);
            if stalls::find(name.split('/').next().unwrap()).is_some_and(|stall| stall.needs_sign_in) {
                visitor.press(&[Confirm]);
            }
            visitor.wait(3.0);
            let before = picture(&visitor.app.context.ui.canvas);
            visitor.wait(0.3);
            assert_eq!(picture(&visitor.app.context.ui.canvas) == before, is_calm, "{name}");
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
    let shown = |is_calm: bool| {
        let mut canvas = Canvas::default();
        canvas.is_calm = is_calm;
        effects.draw(&mut canvas);
        (effects.shake_offset(&canvas) != Vec2::ZERO, canvas.list.vertices.len() / 4)
    };
    assert_eq!([shown(false), shown(true)], [(true, 7), (false, 2)]);
}

fn quads_of_lessons(visitor: &mut Visitor) -> usize {
    visitor.wait(1.0);
    let context = &mut visitor.app.context;
    context.ui.canvas.clear();
    context.teach(stalls::find("platformer").unwrap(), fairground_views::api::InputMode::Controls);
    context.ui.canvas.list.vertices.len()
}

#[test]
fn a_lesson_fades_once_its_control_is_used_and_the_others_stay() {
    let home = tempdir().unwrap();
    let mut visitor = in_meadow(home.path());
    let all = quads_of_lessons(&mut visitor);
    assert_eq!(quads_of_lessons(&mut visitor), all);
    visitor.tap(Device::Keyboard, &[Left]);
    assert!((1..all).contains(&quads_of_lessons(&mut visitor)));
    visitor.tap(Device::Keyboard, &[Primary, Down]);
    visitor.tap_key(KeyCode::KeyZ, Some('z'));
    assert_eq!(quads_of_lessons(&mut visitor), 0);
}

#[test]
fn what_is_learnt_is_saved_once_play_stops_and_is_not_taught_at_the_next_launch() {
    let home = tempdir().unwrap();
    let mut visitor = in_meadow(home.path());
    let all = quads_of_lessons(&mut visitor);
    visitor.tap(Device::Keyboard, &[Left]);
    let rest = quads_of_lessons(&mut visitor);
    assert!(!home.path().join("profile.ron").exists());
    visitor.quit();
    assert!(rest < all && quads_of_lessons(&mut in_meadow(home.path())) == rest);
}
