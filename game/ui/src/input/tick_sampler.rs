//! Turns events, which come at any time, into one [`Input`] for each tick.

use std::collections::VecDeque;

use fairground_rules::{Buttons, Input};
use glam::Vec2;

use super::{Action, Event, InputQueue};

const SIDEWAYS: Buttons = Buttons(Buttons::LEFT.0 | Buttons::RIGHT.0);
const DIRECTIONS: Buttons = Buttons(SIDEWAYS.0 | Buttons::UP.0 | Buttons::DOWN.0);

/// What a game takes from the mouse. The rest stays out of its replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerUse {
    /// Nothing.
    None,
    /// Its buttons and its x.
    Sideways,
    /// Its buttons and its place.
    Free,
}

/// The presses that no tick has had yet.
pub struct InputSampler {
    pointer_use: PointerUse,
    presses: VecDeque<Buttons>,
    choices: VecDeque<u32>,
    /// Whether the mouse was used more recently than the keys that steer.
    is_pointing: bool,
}

impl InputSampler {
    /// With nothing pressed.
    pub fn new(pointer_use: PointerUse) -> Self {
        Self { pointer_use, presses: VecDeque::new(), choices: VecDeque::new(), is_pointing: false }
    }

    /// Takes an event, in the meaning that it has in play.
    pub fn handle(&mut self, event: Event) {
        let uses_pointer = self.pointer_use != PointerUse::None;
        match event {
            Event::KeyDown { action, is_repeat: false, .. } => {
                let button = action.map_or(Buttons::NONE, Action::button);
                self.is_pointing &=
                    !button.any(if self.pointer_use == PointerUse::Sideways { SIDEWAYS } else { DIRECTIONS });
                self.presses.extend((button != Buttons::NONE).then_some(button));
            }
            Event::PointerDown(button) if uses_pointer && button.button() != Buttons::NONE => {
                self.is_pointing = true;
                self.presses.push_back(button.button());
            }
            Event::PointerMoved(_) => self.is_pointing = uses_pointer,
            _ => {}
        }
    }

    /// Queues something that the player picked, such as a letter.
    pub fn choose(&mut self, choice: u32) {
        self.choices.push_back(choice);
    }

    /// The next tick's input. A tap shorter than a tick counts as held for one. A second tap of the same
    /// button, or a second direction, waits for the tick after, since a set of buttons has no order.
    pub fn take_input(&mut self, input: &InputQueue) -> Input {
        let mut pressed = Buttons::NONE;
        while let Some(next) = self
            .presses
            .pop_front_if(|next| !(pressed.any(*next) || pressed.any(DIRECTIONS) && next.any(DIRECTIONS)))
        {
            pressed = pressed | next;
        }
        let mouse_buttons =
            if self.pointer_use == PointerUse::None { Buttons::NONE } else { input.held_mouse_buttons };
        let sampled = Input {
            held: input.held_in_play | mouse_buttons | pressed,
            pressed,
            pointer: None,
            choice: self.choices.pop_front(),
        };
        match input.pointer.filter(|_| self.is_pointing) {
            Some(pointer) if self.pointer_use == PointerUse::Sideways => {
                sampled.pointing_at(Vec2::new(pointer.x, 0.0))
            }
            Some(pointer) => sampled.pointing_at(pointer),
            None => sampled,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tap(action: Action) -> [Event; 2] {
        [Event::KeyDown { action: Some(action), letter: None, is_repeat: false }, Event::KeyUp(action)]
    }

    fn inputs_after(events: &[Event]) -> [Input; 3] {
        let (mut input, mut sampler) = (InputQueue::default(), InputSampler::new(PointerUse::Sideways));
        events.iter().for_each(|&event| input.push(event));
        while let Some(event) = input.next_in_play() {
            sampler.handle(event);
        }
        [(); 3].map(|()| sampler.take_input(&input))
    }

    #[test]
    fn a_tap_shorter_than_a_tick_still_counts() {
        assert_eq!(
            inputs_after(&tap(Action::Primary)),
            [Input::press(Buttons::PRIMARY), Input::IDLE, Input::IDLE]
        );
    }

    #[test]
    fn two_turns_within_a_tick_arrive_in_order() {
        let inputs = inputs_after(&[tap(Action::Up), tap(Action::Left)].concat());
        assert_eq!(inputs, [Input::press(Buttons::UP), Input::press(Buttons::LEFT), Input::IDLE]);
    }

    #[test]
    fn the_mouse_steers_until_a_key_does() {
        let moved = [Event::PointerMoved(Vec2::new(300.0, 200.0)); 2];
        assert_eq!(inputs_after(&[moved, tap(Action::Up)].concat())[0].pointer, Some((300, 0)));
        assert_eq!(inputs_after(&[moved, tap(Action::Left)].concat())[0].pointer, None);
    }

    #[test]
    fn losing_the_focus_lets_go_of_held_keys() {
        assert_eq!(inputs_after(&[tap(Action::Left)[0], Event::FocusLost])[1], Input::IDLE);
    }
}
