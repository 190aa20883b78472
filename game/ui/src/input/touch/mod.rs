//! Turns fingers into the pointer's events on menus, and into the actions of the controls in play.
//!
//! A finger gets its role when it lands, from what the latest frame offered.

mod layout;
mod swipe;

use fairground_rules::geometry::{FIELD, Rect};
use glam::Vec2;

pub use layout::{TouchButton, TouchLayout, TouchScheme, touch_pause_area};

use super::{Action, Device, Event, InputQueue, MouseButton, Touch, TouchPhase};
use swipe::Swipe;

/// Field pixels that a finger may stray and still be tapping.
pub const TAP_SLOP: f32 = 12.0;
/// A second finger that lands this soon after the first was meant to come with it.
const TOGETHER_SECONDS: f64 = 0.35;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It rests, or has been relieved by another.
    Idle,
    /// With the time and the place at which it landed.
    Pointer(f64, Vec2),
    Pinch,
    /// Pause, which acts as it lifts.
    Pause,
    Hold(Action),
    /// With the middle of the pad, which follows a thumb that leaves it.
    Pad(Vec2),
    Aim,
    Swipe(Swipe),
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    position: Vec2,
    role: Role,
}

/// The fingers that are down.
#[derive(Default)]
pub struct TouchInput {
    /// The controls of a run. Whatever plays one sets them in every frame.
    pub controls: Option<TouchLayout>,
    /// Where two fingers pan and zoom. It is also set in every frame.
    pub pinch_area: Option<Rect>,
    fingers: Vec<Finger>,
    /// The scheme under which the fingers got their roles.
    scheme: Option<TouchScheme>,
    held: Vec<Action>,
}

impl TouchInput {
    /// Forgets what the last frame offered.
    pub fn begin_frame(&mut self) {
        (self.controls, self.pinch_area) = (None, None);
    }

    /// Lets go of any controls that this frame no longer offers.
    pub fn end_frame(&mut self, input: &mut InputQueue) {
        let scheme = self.controls.map(|controls| controls.scheme);
        if std::mem::replace(&mut self.scheme, scheme) == scheme || input.last_used != Device::Touch {
            return;
        }
        self.fingers.iter_mut().for_each(|finger| finger.role = Role::Idle);
        self.update_held(input);
        input.push_meanings(Some(Event::PointerLeft), None);
    }

    /// Forgets every finger, since a window with no focus may never hear of their lifting.
    pub fn lose_focus(&mut self, input: &mut InputQueue) {
        for finger in std::mem::take(&mut self.fingers) {
            self.finish(finger, false, input);
        }
        self.update_held(input);
    }

    /// Queues what a finger has done, at `time` in seconds.
    pub fn handle(&mut self, touch: Touch, time: f64, input: &mut InputQueue) {
        let Touch { finger: id, phase, position } = touch;
        let known = self.fingers.iter().position(|finger| finger.id == id);
        match (phase, known) {
            (TouchPhase::Cancelled, Some(index)) => self.lift(index, false, input),
            _ if !position.is_finite() => {}
            (TouchPhase::Started, _) => {
                // The end of its last touch was lost.
                known.into_iter().for_each(|index| self.lift(index, false, input));
                (input.last_used, input.is_away) = (Device::Touch, false);
                let role = self.land(position, time, input);
                self.fingers.push(Finger { id, position, role });
            }
            (TouchPhase::Moved, Some(index)) => self.slide(index, position, input),
            (TouchPhase::Ended, Some(index)) => {
                if self.fingers[index].position != position {
                    self.slide(index, position, input);
                }
                self.lift(index, true, input);
            }
            (_, None) => {}
        }
        self.update_held(input);
    }

    /// Whether a finger is on the button of this action.
    pub fn is_pressing(&self, action: Action) -> bool {
        self.held.contains(&action)
            || action == Action::Back && self.fingers.iter().any(|it| self.is_pausing(it))
    }

    /// The middle of the directional pad, while a thumb is on it.
    pub fn pad_middle(&self) -> Option<Vec2> {
        self.fingers
            .iter()
            .find_map(|finger| if let Role::Pad(middle) = finger.role { Some(middle) } else { None })
    }

    /// Where each finger that swipes is, and the way that it went last.
    pub fn swipes(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.fingers.iter().filter_map(|finger| match finger.role {
            Role::Swipe(swipe) => Some((finger.position, swipe.direction?.arrow()?)),
            _ => None,
        })
    }

    fn land(&mut self, position: Vec2, time: f64, input: &mut InputQueue) -> Role {
        let Some(controls) = self.controls else { return self.land_as_pointer(position, time, input) };
        match (controls.button_at(position).map(|button| button.action), controls.scheme) {
            (Some(Action::Back), _) => Role::Pause,
            (Some(action), _) => Role::Hold(action),
            (None, TouchScheme::Widgets) => self.land_as_pointer(position, time, input),
            (None, TouchScheme::Pad { .. }) if position.x > FIELD.center().x => Role::Hold(Action::Primary),
            (None, _) => self.steer(position, input),
        }
    }

    /// The role of a finger that steers, in the place of any that did.
    fn steer(&mut self, position: Vec2, input: &mut InputQueue) -> Role {
        let role = match self.controls {
            None | Some(TouchLayout { scheme: TouchScheme::Widgets, .. }) => return Role::Idle,
            Some(TouchLayout { scheme: TouchScheme::Swipe, .. }) => Role::Swipe(Swipe::starting_at(position)),
            Some(controls @ TouchLayout { scheme: TouchScheme::Pad { .. }, .. }) => {
                if position.x > FIELD.center().x {
                    return Role::Idle;
                }
                Role::Pad(pad_following(controls.pad_home(), position, controls))
            }
            Some(_) => {
                aim(position, input);
                Role::Aim
            }
        };
        let relieved =
            self.fingers.iter_mut().filter(|finger| matches!(finger.role, Role::Pad(_) | Role::Aim));
        relieved.for_each(|finger| finger.role = Role::Idle);
        role
    }

    fn land_as_pointer(&mut self, position: Vec2, time: f64, input: &mut InputQueue) -> Role {
        let can_pinch = |position: Vec2| self.pinch_area.is_some_and(|area| area.contains(position));
        let is_busy = |finger: &&mut Finger| matches!(finger.role, Role::Pointer(..) | Role::Pinch);
        let mut busy: Vec<&mut Finger> = self.fingers.iter_mut().filter(is_busy).collect();
        match &mut busy[..] {
            // A hand that holds the device presses nothing, and hinders nothing.
            _ if !FIELD.contains(position) => return Role::Idle,
            [] => {}
            [first] if can_pinch(first.position) && can_pinch(position) => {
                if let Role::Pointer(since, from) = std::mem::replace(&mut first.role, Role::Pinch) {
                    let is_stroke =
                        time - since > TOGETHER_SECONDS && from.distance(first.position) > TAP_SLOP;
                    release_pointer(is_stroke, input);
                }
                return Role::Pinch;
            }
            [first] if !can_pinch(first.position) => {
                first.role = Role::Idle;
                release_pointer(false, input);
            }
            _ => return Role::Idle,
        }
        input.push_meanings(Some(Event::PointerMoved(position)), None);
        input.push_meanings(Some(Event::PointerDown(MouseButton::Primary)), None);
        Role::Pointer(time, position)
    }

    fn slide(&mut self, index: usize, to: Vec2, input: &mut InputQueue) {
        let Finger { id, position: from, mut role } = self.fingers[index];
        match (&mut role, self.controls) {
            (Role::Pointer(..), _) => input.push_meanings(Some(Event::PointerMoved(to)), None),
            (Role::Pinch, _) => {
                if let Some(other) = self.fingers.iter().find(|it| it.role == Role::Pinch && it.id != id) {
                    let span = |own: Vec2| own.distance(other.position).max(TAP_SLOP);
                    let [from_middle, to_middle] = [from, to].map(|own| own.midpoint(other.position));
                    let pinch =
                        Event::Pinch { from: from_middle, to: to_middle, scale: span(to) / span(from) };
                    input.push_meanings(Some(pinch), None);
                }
            }
            (Role::Aim, _) => aim(to, input),
            (Role::Pad(middle), Some(controls)) => *middle = pad_following(*middle, to, controls),
            (Role::Swipe(swipe), Some(controls)) => {
                swipe.turn(to, controls.target).into_iter().for_each(|turn| press_once(turn, input))
            }
            // A thumb that was waiting for play to begin, or for the other to lift, takes over as it moves.
            (Role::Idle, _) if !self.fingers.iter().any(|it| matches!(it.role, Role::Pad(_) | Role::Aim)) => {
                let fires = matches!(self.scheme, Some(TouchScheme::AimAndLift { .. }));
                role = if fires { Role::Idle } else { self.steer(to, input) };
            }
            _ => {}
        }
        self.fingers[index] = Finger { id, position: to, role };
    }

    fn lift(&mut self, index: usize, is_meant: bool, input: &mut InputQueue) {
        let finger = self.fingers.remove(index);
        self.finish(finger, is_meant, input);
    }

    /// A touch that the system has cancelled is not meant, and presses nothing.
    fn finish(&self, finger: Finger, is_meant: bool, input: &mut InputQueue) {
        match finger.role {
            Role::Pointer(..) => release_pointer(is_meant, input),
            Role::Pause if is_meant && self.is_pausing(&finger) => {
                [key_down(Action::Back), Event::KeyUp(Action::Back)]
                    .into_iter()
                    .for_each(|event| input.push_meanings(Some(event), Some(event)));
            }
            Role::Aim if is_meant && matches!(self.scheme, Some(TouchScheme::AimAndLift { .. })) => {
                press_once(Action::Primary, input)
            }
            _ => {}
        }
    }

    fn is_pausing(&self, finger: &Finger) -> bool {
        let under = self.controls.and_then(|controls| controls.button_at(finger.position));
        finger.role == Role::Pause && under.is_some_and(|button| button.action == Action::Back)
    }

    /// Queues the changes in what the fingers hold between them.
    fn update_held(&mut self, input: &mut InputQueue) {
        let mut held: Vec<Action> = Vec::new();
        for finger in &self.fingers {
            let actions = match (finger.role, self.controls) {
                (Role::Hold(action), _) => [Some(action), None],
                (Role::Pad(middle), Some(controls)) => controls.directions(finger.position - middle),
                _ => [None, None],
            };
            held.extend(actions.into_iter().flatten());
        }
        let released = self.held.iter().filter(|it| !held.contains(it)).map(|&action| Event::KeyUp(action));
        let pressed = held.iter().filter(|it| !self.held.contains(it)).map(|&action| key_down(action));
        released.chain(pressed).for_each(|event| input.push_meanings(None, Some(event)));
        self.held = held;
    }
}

/// The pad's middle, moved just so far that the thumb is on the pad. Turning round is then always a short slide.
fn pad_following(middle: Vec2, thumb: Vec2, controls: TouchLayout) -> Vec2 {
    middle.clamp(thumb - controls.pad_reach(), thumb + controls.pad_reach())
}

fn aim(position: Vec2, input: &mut InputQueue) {
    input.push_meanings(None, Some(Event::PointerMoved(position.clamp(FIELD.min, FIELD.max))));
}

/// A pointer that leaves before its button comes up presses nothing.
fn release_pointer(presses: bool, input: &mut InputQueue) {
    let (up, left) = (Event::PointerUp(MouseButton::Primary), Event::PointerLeft);
    let events = if presses { [up, left] } else { [left, up] };
    events.into_iter().for_each(|event| input.push_meanings(Some(event), None));
}

fn press_once(action: Action, input: &mut InputQueue) {
    [key_down(action), Event::KeyUp(action)]
        .into_iter()
        .for_each(|event| input.push_meanings(None, Some(event)));
}

fn key_down(action: Action) -> Event {
    Event::KeyDown { action: Some(action), letter: None, is_repeat: false }
}
