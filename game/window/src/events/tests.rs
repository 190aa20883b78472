//! Keys as the system reports them on various layouts.

use fairground_ui::input::{Action, BindingSlot, Bindings, InputQueue};
use winit::keyboard::NamedKey;

use super::*;
use KeyCode as K;

fn press(code: KeyCode, key: Key) -> KeyPress {
    let (physical, location, text) = (code.into(), KeyLocation::Standard, letter_of(&key));
    KeyPress { physical, logical: key.clone(), unmodified: key, location, text, is_repeat: false }
}

fn letter(code: KeyCode, letter: char) -> KeyPress {
    press(code, Key::Character(letter.to_string().into()))
}

fn holding(modifiers: ModifiersState) -> EventTranslator {
    EventTranslator { modifiers, shortcut_modifier: ShortcutModifier::Ctrl, ..EventTranslator::default() }
}

fn with_ctrl(press: &KeyPress) -> Option<HostEvent> {
    holding(ModifiersState::CONTROL).press(press)
}

fn shortcut(letter: char) -> Option<HostEvent> {
    Some(HostEvent::Input(Event::Shortcut(letter)))
}

/// The event that a screen takes for the last of some presses, and the queue that it was taken from.
fn taken(presses: &[KeyPress], bindings: &Bindings) -> (Event, InputQueue) {
    let (mut translator, mut input) = (EventTranslator::default(), InputQueue::default());
    for press in presses {
        let Some(HostEvent::Physical(event)) = translator.press(press) else { panic!("no physical event") };
        input.push_physical(event, bindings);
    }
    (std::iter::from_fn(|| input.next_event()).last().unwrap(), input)
}

/// What the last of some presses types, and what it counts as in a shortcut.
fn letters(presses: &[KeyPress]) -> [char; 2] {
    let (event, input) = taken(presses, &Bindings::default());
    [event, input.as_shortcut(event)].map(|event| match event {
        Event::KeyDown { letter: Some(letter), .. } => letter,
        other => panic!("{other:?}"),
    })
}

fn physical(command: Option<HostEvent>) -> PhysicalInput {
    match command {
        Some(HostEvent::Physical(
            PhysicalEvent::Down { label: KeyLabel { input, .. }, .. } | PhysicalEvent::Up(input),
        )) => input,
        other => panic!("{other:?}"),
    }
}

#[test]
fn quitting_goes_by_letter_and_moving_by_position_on_an_azerty_keyboard() {
    assert_eq!(
        physical(EventTranslator::default().press(&letter(K::KeyA, 'q'))),
        PhysicalInput::Key(K::KeyA)
    );
    assert_eq!(with_ctrl(&letter(K::KeyA, 'q')), Some(HostEvent::Quit));
    assert_eq!(with_ctrl(&letter(K::KeyQ, 'a')), shortcut('a'));
}

#[test]
fn undo_is_ctrl_z_wherever_the_keyboard_has_its_z() {
    let (azerty, qwertz, russian) = ((K::KeyW, 'z'), (K::KeyY, 'Z'), (K::KeyZ, 'я'));
    for (code, typed) in [azerty, qwertz, russian] {
        assert_eq!(with_ctrl(&letter(code, typed)), shortcut('z'));
    }
}

#[test]
fn a_layout_with_no_latin_letters_has_its_shortcuts_by_position_and_types_its_own_letters() {
    assert_eq!(letters(&[letter(K::KeyE, 'у')]), ['у', 'e']);
    assert_eq!(letters(&[letter(K::KeyB, 'β')]), ['β', 'b']);
    assert_eq!(letters(&[letter(K::Comma, 'б')]), ['б', ',']);
    assert_eq!(letters(&[letter(K::KeyE, 'ק'), letter(K::KeyW, '\'')]), ['\'', 'w']);
    for (russian_or_greek, typed) in [(K::KeyQ, 'й'), (K::KeyQ, ';')] {
        assert_eq!(with_ctrl(&letter(russian_or_greek, typed)), Some(HostEvent::Quit));
    }
}

#[test]
fn a_latin_layout_has_its_shortcuts_by_letter_even_right_after_another() {
    assert_eq!(letters(&[letter(K::KeyM, ',')]), [',', ',']);
    assert_eq!(letters(&[letter(K::KeyE, 'у'), letter(K::KeyW, 'z')]), ['z', 'z']);
    // Bépo has é where the US layout has W, which would leave the editor.
    assert_eq!(with_ctrl(&letter(K::KeyW, 'é')), shortcut('é'));
}

#[test]
fn the_key_in_the_place_of_r_restarts_on_a_cyrillic_layout_unless_it_is_bound() {
    let restarts = |bindings: &Bindings| {
        let (event, input) = taken(&[letter(K::KeyR, 'к')], bindings);
        input.is_restart(event)
    };
    let mut bindings = Bindings::default();
    assert!(restarts(&bindings));
    bindings
        .bind(BindingSlot { row: 4, column: 1 }, KeyLabel { letter: Some('к'), ..KeyLabel::key(K::KeyR) })
        .unwrap();
    assert!(!restarts(&bindings));
}

#[test]
fn a_held_shortcut_is_not_pressed_again() {
    for (code, typed) in [(K::KeyV, 'v'), (K::KeyQ, 'q')] {
        let repeat = KeyPress { is_repeat: true, ..letter(code, typed) };
        assert_eq!(with_ctrl(&repeat), Some(HostEvent::Input(Event::ShortcutRepeat(typed))));
    }
}

#[test]
fn cmd_is_the_shortcut_key_on_a_mac_and_prompts_say_so() {
    let mut mac =
        EventTranslator { shortcut_modifier: ShortcutModifier::Cmd, ..holding(ModifiersState::SUPER) };
    assert_eq!(mac.press(&letter(K::KeyS, 's')), shortcut('s'));
    assert_ne!(holding(ModifiersState::SUPER).press(&letter(K::KeyS, 's')), shortcut('s'));
    let labels =
        [ShortcutModifier::Cmd, ShortcutModifier::Ctrl].map(|modifier| modifier.label("Ctrl+S saves"));
    assert_eq!(labels, ["Cmd+S saves", "Ctrl+S saves"]);
}

#[test]
fn a_named_key_that_is_remapped_counts_as_what_it_has_become() {
    let remapped = [
        (K::CapsLock, NamedKey::Escape, K::Escape),
        (K::Escape, NamedKey::CapsLock, K::CapsLock),
        (K::CapsLock, NamedKey::Backspace, K::Backspace),
        (K::CapsLock, NamedKey::Control, K::ControlLeft),
        (K::AltRight, NamedKey::Enter, K::Enter),
    ];
    for (place, name, code) in remapped {
        let mut translator = EventTranslator::default();
        let (down, up) =
            (translator.press(&press(place, Key::Named(name))), translator.release(place.into()));
        assert_eq!([down, up].map(physical), [PhysicalInput::Key(code); 2]);
    }
    let (event, _) = taken(&[press(K::CapsLock, Key::Named(NamedKey::Escape))], &Bindings::default());
    assert_eq!(event, Event::KeyDown { action: Some(Action::Back), letter: None, is_repeat: false });
}

#[test]
fn an_arrow_on_a_layer_comes_up_as_an_arrow_and_the_number_pad_keeps_its_keys() {
    let (mut translator, left) = (EventTranslator::default(), Key::Named(NamedKey::ArrowLeft));
    let down = translator.press(&KeyPress { logical: left.clone(), text: None, ..letter(K::KeyH, 'h') });
    assert_eq!(
        [down, translator.release(K::KeyH.into())].map(physical),
        [PhysicalInput::Key(K::ArrowLeft); 2]
    );
    let number = KeyPress { location: KeyLocation::Numpad, ..press(K::Numpad4, left) };
    assert_eq!(physical(translator.press(&number)), PhysicalInput::Key(K::Numpad4));
}

#[test]
fn a_finger_in_the_letterbox_lies_beyond_the_field() {
    let (phase, location) = (event::TouchPhase::Started, winit::dpi::PhysicalPosition::new(20.0, 180.0));
    let touch = event::Touch { device_id: event::DeviceId::dummy(), phase, location, force: None, id: 7 };
    let viewport = Viewport::fitting(glam::UVec2::new(800, 360));
    assert_eq!(
        EventTranslator::default().translate(&WindowEvent::Touch(touch), viewport),
        Some(HostEvent::Touch(Touch { finger: 7, phase, position: Vec2::new(-120.0, 360.0) }))
    );
}

#[test]
fn an_input_method_shows_what_it_composes_and_types_all_that_it_commits() {
    let events = [Ime::Preedit("にほ".to_owned(), None), Ime::Commit("日本".to_owned()), Ime::Disabled];
    assert_eq!(
        events
            .map(|event| EventTranslator::default().translate(&WindowEvent::Ime(event), Viewport::default())),
        [
            HostEvent::Preedit("にほ".to_owned()),
            HostEvent::Text("日本".to_owned()),
            HostEvent::Preedit(String::new())
        ]
        .map(Some)
    );
}
