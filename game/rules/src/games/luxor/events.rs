//! What the rules tell the picture and the sound.

use glam::Vec2;

use super::{Ammo, Bonus, Color, PowerUp};

/// Something to show or sound once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
#[rustfmt::skip]
pub enum Event {
    Fired(Ammo),
    Loaded,
    Swapped,
    Inserted { at: Vec2 },
    /// Two groups met.
    Joined { at: Vec2 },
    /// Spheres were taken as one. `multiplier` is 1, and one more for each step of a cascade. There are no points if
    /// none of them scores.
    Scored { at: Vec2, points: u32, multiplier: u8 },
    Bonus { at: Vec2, points: u32, bonus: Bonus },
    Vanished { at: Vec2, color: Color },
    /// A special shot went off.
    Detonated { at: Vec2, ammo: Ammo },
    PusherGone { at: Vec2 },
    TrainArrived,
    PowerUpDropped { at: Vec2 },
    PowerUpCaught { at: Vec2, power_up: PowerUp },
    Cracked { at: Vec2 },
    Crumbled { at: Vec2 },
    Thawed { at: Vec2 },
    /// Every chameleon took its next colour.
    ColorsChanged,
    Reflected { at: Vec2 },
    GateSwung { at: Vec2 },
    GemDropped { at: Vec2 },
    GemCaught { at: Vec2, points: u32 },
    /// The strike power-up took the spheres nearest a tomb.
    Struck { at: Vec2 },
    /// A splash or a sort gave a sphere another colour.
    Painted { at: Vec2, color: Color },
    /// The shield was spent at a tomb.
    Shielded { at: Vec2 },
    /// A sphere of a bonus round reached the end.
    Escaped { at: Vec2 },
    BossWoundUp { at: Vec2 },
    BossThrew { at: Vec2 },
    /// A missile came down beside the shooter.
    MissileLanded { at: Vec2 },
    /// A missile hit the shooter.
    Stunned { at: Vec2 },
    BossHurt { at: Vec2 },
    BossBlocked { at: Vec2 },
    BossBeaten { at: Vec2 },
    /// The boss turned a sphere to stone or ice.
    Hardened { at: Vec2 },
}
