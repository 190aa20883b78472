//! Which keys and pad buttons do what in play.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};

use super::{Action, Cap, Device, KeyCode, PadButton, Switch, Way};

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
pub struct Slot {
    /// In [`REMAPPABLE`].
    pub row: usize,
    pub column: usize,
}

impl Slot {
    /// Row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..REMAPPABLE.len() * COLUMNS).map(|index| Self { row: index / COLUMNS, column: index % COLUMNS })
    }

    pub fn device(self) -> Device {
        if columns(Device::Keyboard).contains(&self.column) { Device::Keyboard } else { Device::Pad }
    }

    pub fn title(self) -> &'static str {
        REMAPPABLE[self.row].1
    }
}

fn columns(device: Device) -> Range<usize> {
    match device {
        Device::Keyboard => 0..COLUMNS / 2,
        Device::Pad => COLUMNS / 2..COLUMNS,
    }
}

/// Why a switch was not bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Reserved,
    /// The action of this slot would be left with nothing on the device.
    LastOf(Slot),
}

/// No switch is in two slots.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Names", into = "Names")]
pub struct Bindings([[Option<Cap>; COLUMNS]; REMAPPABLE.len()]);

impl Default for Bindings {
    fn default() -> Self {
        use KeyCode as K;
        use PadButton as P;
        let steering = |arrow: K, letter: K, way: Way| {
            [Cap::key(arrow), Cap::key(letter), Cap::pad(P::DPad(way)), Cap::pad(P::LeftStick(way))].map(Some)
        };
        let deed = |key: K, [first, second]: [P; 2]| {
            [Some(Cap::key(key)), None, Some(Cap::pad(first)), Some(Cap::pad(second))]
        };
        Self([
            steering(K::ArrowLeft, K::KeyA, Way::Left),
            steering(K::ArrowRight, K::KeyD, Way::Right),
            steering(K::ArrowUp, K::KeyW, Way::Up),
            steering(K::ArrowDown, K::KeyS, Way::Down),
            deed(K::Space, [P::A, P::RT]),
            deed(K::KeyX, [P::B, P::X]),
            deed(K::KeyZ, [P::LB, P::LT]),
        ])
    }
}

impl Bindings {
    pub fn get(&self, slot: Slot) -> Option<Cap> {
        self.0[slot.row][slot.column]
    }

    pub fn slot_of(&self, switch: Switch) -> Option<Slot> {
        Slot::all().find(|&slot| self.get(slot).is_some_and(|cap| cap.switch == switch))
    }

    pub fn action_of(&self, switch: Switch) -> Option<Action> {
        self.slot_of(switch).map(|slot| REMAPPABLE[slot.row].0)
    }

    /// What a prompt shows for an action.
    pub fn first(&self, action: Action, device: Device) -> Option<Cap> {
        let row = REMAPPABLE.iter().position(|&(known, _)| known == action)?;
        self.0[row][columns(device)].iter().find_map(|&cap| cap)
    }

    /// Puts a switch in a slot. If it was in another, the two trade places, and that slot is given.
    pub fn bind(&mut self, slot: Slot, cap: Cap) -> Result<Option<Slot>, Refusal> {
        // R restarts by its letter, wherever the layout has it.
        if cap.switch.is_reserved() || matches!(cap.letter, Some('r' | 'R')) {
            return Err(Refusal::Reserved);
        }
        let mut changed = *self;
        let rival = changed.trade(slot, cap);
        match rival.filter(|rival| changed.first(REMAPPABLE[rival.row].0, slot.device()).is_none()) {
            Some(bereft) => Err(Refusal::LastOf(bereft)),
            None => {
                *self = changed;
                Ok(rival)
            }
        }
    }

    /// Whether a key that is bound turns out to have another name than prompts give it.
    pub fn misnames(&self, cap: Cap) -> bool {
        let known = self.slot_of(cap.switch).and_then(|slot| self.get(slot));
        cap.letter.is_some() && known.is_some_and(|known| known.name() != cap.name())
    }

    pub fn rename(&mut self, cap: Cap) {
        if let Some(slot) = self.slot_of(cap.switch) {
            self.trade(slot, cap);
        }
    }

    fn trade(&mut self, slot: Slot, cap: Cap) -> Option<Slot> {
        let rival = self.slot_of(cap.switch).filter(|&rival| rival != slot);
        let displaced = self.0[slot.row][slot.column].replace(cap);
        rival.inspect(|rival| self.0[rival.row][rival.column] = displaced)
    }
}

/// As stored: `"Rewind": ["KeyZ=w", "", "LB", "LT"]`. They are text, so that one that is not known spoils nothing.
type Names = BTreeMap<String, Vec<String>>;

impl From<Bindings> for Names {
    fn from(bindings: Bindings) -> Self {
        let name = |cap: Cap| match (cap.switch, cap.letter) {
            (Switch::Key(code), Some(letter)) => format!("{code:?}={letter}"),
            (Switch::Key(code), None) => format!("{code:?}"),
            (Switch::Pad(button), _) => format!("{button:?}"),
        };
        let rows = REMAPPABLE.iter().zip(bindings.0);
        rows.map(|((action, _), row)| {
            (format!("{action:?}"), row.map(|cap| cap.map(name).unwrap_or_default()).into())
        })
        .collect()
    }
}

impl From<Names> for Bindings {
    fn from(names: Names) -> Self {
        let mut bindings = Self::default();
        for slot in Slot::all() {
            let row = names.get(&format!("{:?}", REMAPPABLE[slot.row].0));
            let Some(name) = row.and_then(|row| row.get(slot.column)) else { continue };
            if name.is_empty() {
                bindings.0[slot.row][slot.column] = None;
            } else if let Some(cap) = parse(name, slot.device()).filter(|cap| !cap.switch.is_reserved()) {
                bindings.trade(slot, cap);
            }
        }
        bindings
    }
}

fn parse(name: &str, device: Device) -> Option<Cap> {
    let (name, letter) = name.split_once('=').unwrap_or((name, ""));
    let switch = match device {
        Device::Keyboard => Switch::Key(ron::from_str(name).ok()?),
        Device::Pad => Switch::Pad(ron::from_str(name).ok()?),
    };
    Some(Cap { switch, letter: letter.parse().ok() })
}

/// What prompts go by.
#[derive(Clone, Copy, Default)]
pub struct Legend {
    pub bindings: Bindings,
    pub device: Device,
}
