//! Bindings, and made-up events from keys and pads.

use gilrs::{Axis, Button, EventType};

use super::{
    fake_gamepad::{button, tilt},
    *,
};

const LEFT: BindingSlot = BindingSlot { row: 0, column: 0 };
const PRIMARY: BindingSlot = BindingSlot { row: 4, column: 0 };
const SPARE: BindingSlot = BindingSlot { row: 6, column: 1 };

fn down(label: KeyLabel, typed: Option<char>) -> PhysicalEvent {
    PhysicalEvent::Down { label, typed, shortcut: typed, is_repeat: false }
}

fn pressed(action: Option<Action>, letter: Option<char>) -> Event {
    Event::KeyDown { action, letter, is_repeat: false }
}

fn taken(
    events: &[PhysicalEvent],
    bindings: &Bindings,
    next: fn(&mut InputQueue) -> Option<Event>,
) -> Vec<Event> {
    let mut input = InputQueue::default();
    events.iter().for_each(|&event| input.push_physical(event, bindings));
    std::iter::from_fn(|| next(&mut input)).collect()
}

/// Such as `+A -A`.
fn described(pads: &mut PadState, events: &[PadEvent]) -> String {
    let name = |event: PhysicalEvent| match event {
        PhysicalEvent::Down { label, .. } => format!("+{}", label.name()),
        PhysicalEvent::Up(input) => format!("-{}", KeyLabel { input, letter: None }.name()),
    };
    events.iter().flat_map(|&event| pads.read(event)).map(name).collect::<Vec<String>>().join(" ")
}

#[test]
fn a_stick_presses_once_past_its_dead_zone_and_does_not_chatter_at_the_edge() {
    let tilts = [0.2, 0.44, 0.46, 0.4, 0.46, 0.31, 0.29, 0.4].map(|x| (0, tilt(Axis::LeftStickX, x)));
    assert_eq!(described(&mut PadState::default(), &tilts), "+L stick Right -L stick Right");
}

#[test]
fn a_stick_that_is_flicked_across_lets_go_first_and_one_that_is_askew_does_not_jump() {
    let tilts = [
        (Axis::LeftStickX, 0.85),
        (Axis::LeftStickY, 0.5),
        (Axis::LeftStickX, -1.0),
        (Axis::LeftStickY, 1.0),
    ];
    assert_eq!(
        described(&mut PadState::default(), &tilts.map(|(axis, reach)| (0, tilt(axis, reach)))),
        "+L stick Right -L stick Right +L stick Left +L stick Up"
    );
}

#[test]
fn unplugging_a_pad_lets_go_of_what_no_other_pad_holds() {
    let held = [(0, Button::South), (0, Button::East), (1, Button::South)];
    let mut pads = PadState::default();
    assert_eq!(described(&mut pads, &held.map(|(pad, held)| (pad, button(held, true)))), "+A +B");
    assert_eq!(described(&mut pads, &[(0, EventType::Disconnected)]), "-B");
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let (mut pads, press) = (PadState::default(), [(0, button(Button::DPadUp, true))]);
    described(&mut pads, &press);
    pads.set_focus(false);
    assert_eq!((described(&mut pads, &press).as_str(), pads.repeat(1.0)), ("", None));
    pads.set_focus(true);
    assert_eq!(described(&mut pads, &press), "+Up");
}

#[test]
fn an_action_held_by_a_key_and_a_pad_lasts_until_both_are_up() {
    let [key, pad] = [KeyLabel::key(KeyCode::KeyA), KeyLabel::pad(PadButton::DPad(Direction::Left))];
    let events =
        [down(key, None), down(pad, None), PhysicalEvent::Up(key.input), PhysicalEvent::Up(pad.input)];
    let left = pressed(Some(Action::Left), None);
    assert_eq!(taken(&events[..3], &Bindings::default(), InputQueue::next_in_play), [left, left]);
    assert_eq!(taken(&events, &Bindings::default(), InputQueue::next_in_play)[2], Event::KeyUp(Action::Left));
}

#[test]
fn a_binding_changes_play_and_leaves_menus_and_typing_alone() {
    let (mut bindings, letter, arrow) =
        (Bindings::default(), KeyLabel::key(KeyCode::KeyJ), KeyLabel::key(KeyCode::ArrowLeft));
    bindings.bind(LEFT, letter).unwrap();
    let events = [down(letter, Some('j')), down(arrow, None)];
    assert_eq!(taken(&events, &bindings, InputQueue::next_in_play), [pressed(Some(Action::Left), Some('j'))]);
    assert_eq!(
        taken(&events, &bindings, InputQueue::next_event),
        [pressed(None, Some('j')), pressed(Some(Action::Left), None)]
    );
}

#[test]
fn a_key_that_is_taken_trades_places_unless_an_action_would_be_left_with_none() {
    let (mut bindings, space) = (Bindings::default(), KeyLabel::key(KeyCode::Space));
    assert_eq!(bindings.bind(SPARE, space), Err(BindError::LastOf(PRIMARY)));
    assert_eq!(bindings.bind(SPARE, KeyLabel::key(KeyCode::Tab)), Err(BindError::Reserved));
    assert_eq!(
        bindings.bind(SPARE, KeyLabel { letter: Some('r'), ..KeyLabel::key(KeyCode::KeyO) }),
        Err(BindError::Reserved)
    );
    assert_eq!(bindings, Bindings::default());
    assert_eq!(bindings.bind(LEFT, space), Ok(Some(PRIMARY)));
    assert_eq!(
        [LEFT, PRIMARY].map(|slot| bindings.get(slot)),
        [Some(space), Some(KeyLabel::key(KeyCode::ArrowLeft))]
    );
}

#[test]
fn any_bindings_are_stored_whole() {
    let (mut bindings, mut rng) = (Bindings::default(), fairground_rules::rng::Rng::new(1));
    let slots: Vec<BindingSlot> = BindingSlot::all().collect();
    bindings.bind(SPARE, KeyLabel { letter: Some('='), ..KeyLabel::key(KeyCode::Equal) }).unwrap();
    for _ in 0..200 {
        let [from, to] = [(); 2].map(|()| slots[rng.below(slots.len())]);
        if let Some(label) = bindings.get(from).filter(|_| from.device() == to.device()) {
            bindings.bind(to, label).ok();
        }
        assert_eq!(ron::from_str::<Bindings>(&ron::to_string(&bindings).unwrap()).unwrap(), bindings);
    }
}

#[test]
fn a_stored_name_that_is_unknown_or_reserved_costs_nothing_else() {
    let stored =
        r#"{"Dance": ["KeyP"], "Left": ["KeyJ", "Pedal", "Start", "KeyK", "More"], "Up": ["Escape"]}"#;
    let mut expected = Bindings::default();
    expected.bind(LEFT, KeyLabel::key(KeyCode::KeyJ)).unwrap();
    assert_eq!(ron::from_str::<Bindings>(stored).unwrap(), expected);
}
