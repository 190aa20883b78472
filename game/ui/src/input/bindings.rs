//! Which keys and pad buttons do what in play.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};

use super::{Action, Device, Direction, KeyCode, KeyLabel, PadButton, PhysicalInput};

/// The actions that can be remapped, each with its name on screen.
pub const REMAPPABLE: [(Action, &str); 7] = [
    (Action::Left, "Left"),
    (Action::Right, "Right"),
    (Action::Up, "Up"),
    (Action::Down, "Down"),
    (Action::Primary, "Action"),
    (Action::Secondary, "Swap"),
    (Action::Rewind, "Rewind"),
];
/// Each action has two keys, and then two pad buttons.
pub const COLUMNS: usize = 4;

/// A place in the table of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BindingSlot {
    /// In [`REMAPPABLE`].
    pub row: usize,
    /// Below [`COLUMNS`].
    pub column: usize,
}

impl BindingSlot {
    /// Row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..REMAPPABLE.len() * COLUMNS).map(|index| Self { row: index / COLUMNS, column: index % COLUMNS })
    }

    /// What its column is for.
    pub fn device(self) -> Device {
        if columns(Device::Keyboard).contains(&self.column) { Device::Keyboard } else { Device::Pad }
    }

    /// Its action's name on screen.
    pub fn title(self) -> &'static str {
        REMAPPABLE[self.row].1
    }
}

fn columns(device: Device) -> Range<usize> {
    match device {
        Device::Keyboard => 0..COLUMNS / 2,
        Device::Pad => COLUMNS / 2..COLUMNS,
        Device::Touch => 0..0,
    }
}

/// Why an input was not bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindError {
    /// The input has a fixed meaning.
    Reserved,
    /// The action of this slot would be left with nothing on the device.
    LastOf(BindingSlot),
}

/// The keys and pad buttons of each action. No input is in two slots.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Names", into = "Names")]
pub struct Bindings([[Option<KeyLabel>; COLUMNS]; REMAPPABLE.len()]);

impl Default for Bindings {
    fn default() -> Self {
        use KeyCode as K;
        use PadButton as P;
        let direction_row = |arrow: K, letter: K, direction: Direction| {
            [
                KeyLabel::key(arrow),
                KeyLabel::key(letter),
                KeyLabel::pad(P::DPad(direction)),
                KeyLabel::pad(P::LeftStick(direction)),
            ]
            .map(Some)
        };
        let action = |key: K, [first, second]: [P; 2]| {
            [Some(KeyLabel::key(key)), None, Some(KeyLabel::pad(first)), Some(KeyLabel::pad(second))]
        };
        Self([
            direction_row(K::ArrowLeft, K::KeyA, Direction::Left),
            direction_row(K::ArrowRight, K::KeyD, Direction::Right),
            direction_row(K::ArrowUp, K::KeyW, Direction::Up),
            direction_row(K::ArrowDown, K::KeyS, Direction::Down),
            action(K::Space, [P::A, P::RT]),
            action(K::KeyX, [P::B, P::X]),
            action(K::KeyZ, [P::LB, P::LT]),
        ])
    }
}

impl Bindings {
    /// What is bound there.
    pub fn get(&self, slot: BindingSlot) -> Option<KeyLabel> {
        self.0[slot.row][slot.column]
    }

    /// Where an input is bound.
    pub fn slot_of(&self, input: PhysicalInput) -> Option<BindingSlot> {
        BindingSlot::all().find(|&slot| self.get(slot).is_some_and(|label| label.input == input))
    }

    /// What an input does in play.
    pub fn action_of(&self, input: PhysicalInput) -> Option<Action> {
        self.slot_of(input).map(|slot| REMAPPABLE[slot.row].0)
    }

    /// What a prompt shows for an action.
    pub fn first(&self, action: Action, device: Device) -> Option<KeyLabel> {
        let row = REMAPPABLE.iter().position(|&(known, _)| known == action)?;
        self.0[row][columns(device)].iter().find_map(|&label| label)
    }

    /// Puts an input in a slot. If it was in another, the two swap places, and that slot is given.
    pub fn bind(&mut self, slot: BindingSlot, label: KeyLabel) -> Result<Option<BindingSlot>, BindError> {
        // R restarts by its letter, wherever the layout has it.
        if label.input.is_reserved() || matches!(label.letter, Some('r' | 'R')) {
            return Err(BindError::Reserved);
        }
        let mut changed = *self;
        let other = changed.swap_in(slot, label);
        match other.filter(|other| changed.first(REMAPPABLE[other.row].0, slot.device()).is_none()) {
            Some(emptied) => Err(BindError::LastOf(emptied)),
            None => {
                *self = changed;
                Ok(other)
            }
        }
    }

    /// Whether a key that is bound turns out to have another name than prompts give it.
    pub fn has_other_label(&self, label: KeyLabel) -> bool {
        let known = self.slot_of(label.input).and_then(|slot| self.get(slot));
        label.letter.is_some() && known.is_some_and(|known| known.name() != label.name())
    }

    /// Takes the new label of a key that is bound.
    pub fn rename(&mut self, label: KeyLabel) {
        if let Some(slot) = self.slot_of(label.input) {
            self.swap_in(slot, label);
        }
    }

    fn swap_in(&mut self, slot: BindingSlot, label: KeyLabel) -> Option<BindingSlot> {
        let other = self.slot_of(label.input).filter(|&other| other != slot);
        let displaced = self.0[slot.row][slot.column].replace(label);
        other.inspect(|other| self.0[other.row][other.column] = displaced)
    }
}

/// As stored: `"Rewind": ["KeyZ=w", "", "LB", "LT"]`. They are text, so that one that is not known spoils nothing.
type Names = BTreeMap<String, Vec<String>>;

impl From<Bindings> for Names {
    fn from(bindings: Bindings) -> Self {
        let name = |label: KeyLabel| match (label.input, label.letter) {
            (PhysicalInput::Key(code), Some(letter)) => format!("{code:?}={letter}"),
            (PhysicalInput::Key(code), None) => format!("{code:?}"),
            (PhysicalInput::Pad(button), _) => format!("{button:?}"),
        };
        let rows = REMAPPABLE.iter().zip(bindings.0);
        rows.map(|((action, _), row)| {
            (format!("{action:?}"), row.map(|label| label.map(name).unwrap_or_default()).into())
        })
        .collect()
    }
}

impl From<Names> for Bindings {
    fn from(names: Names) -> Self {
        let mut bindings = Self::default();
        for slot in BindingSlot::all() {
            let row = names.get(&format!("{:?}", REMAPPABLE[slot.row].0));
            let Some(name) = row.and_then(|row| row.get(slot.column)) else { continue };
            if name.is_empty() {
                bindings.0[slot.row][slot.column] = None;
            } else if let Some(label) = parse(name, slot.device()).filter(|label| !label.input.is_reserved())
            {
                bindings.swap_in(slot, label);
            }
        }
        bindings
    }
}

fn parse(name: &str, device: Device) -> Option<KeyLabel> {
    let (name, letter) = name.split_once('=').unwrap_or((name, ""));
    let input = match device {
        Device::Keyboard => PhysicalInput::Key(ron::from_str(name).ok()?),
        Device::Pad => PhysicalInput::Pad(ron::from_str(name).ok()?),
        Device::Touch => return None,
    };
    Some(KeyLabel { input, letter: letter.parse().ok() })
}

/// The bindings, and the device whose bindings prompts show.
#[derive(Clone, Copy, Default)]
pub struct ActiveBindings {
    /// The player's own.
    pub bindings: Bindings,
    /// The one that was used last.
    pub device: Device,
}
