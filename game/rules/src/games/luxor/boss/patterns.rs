//! What each boss does, step by step and over and over.

use super::Stance::{self, Guarded, Hidden, Open, WindUp};
use crate::games::luxor::declaration::BossKind;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub seconds: f32,
    pub stance: Stance,
    pub goal: Goal,
    /// What it does as the step ends.
    pub attack: Option<Attack>,
    pub spell: Option<Spell>,
    /// Whether it drops missiles all along.
    pub rains: bool,
    /// Whether the step is left out until the player has made enough matches.
    pub needs_matches: bool,
}

/// Where a boss goes during a step.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Stay,
    /// So many pixels to the right of its home.
    Offset(f32),
    /// To above where the shooter is when the step begins.
    Shooter,
}

#[derive(Clone, Copy)]
pub(super) enum Attack {
    /// One missile, at where the shooter stood when the wind-up ended.
    Aimed,
    /// One at the shooter, and one to each side.
    Fan,
    /// A row across the field, with a gap below the boss.
    Row,
}

#[derive(Clone, Copy)]
pub(super) enum Spell {
    /// Turns a few spheres to stone.
    Petrify,
    /// Puts the front of the line in ice.
    Freeze,
    /// Speeds the line up for a while.
    Hasten,
    /// Picks the one colour that hurts it.
    ShowColor,
}

const fn step(seconds: f32, stance: Stance) -> Step {
    Step { seconds, stance, goal: Goal::Stay, attack: None, spell: None, rains: false, needs_matches: false }
}

const fn go(seconds: f32, stance: Stance, offset: f32) -> Step {
    Step { goal: Goal::Offset(offset), ..step(seconds, stance) }
}

const fn throw(seconds: f32, attack: Attack) -> Step {
    Step { attack: Some(attack), ..step(seconds, WindUp) }
}

const fn casting(spell: Spell, step: Step) -> Step {
    Step { spell: Some(spell), ..step }
}

const SCORPION: &[Step] = &[
    go(2.5, Guarded, 300.0),
    throw(1.0, Attack::Aimed),
    step(3.5, Open),
    Step { goal: Goal::Shooter, ..step(2.5, Guarded) },
    throw(1.0, Attack::Aimed),
    throw(0.7, Attack::Aimed),
    step(3.5, Open),
];

const CROCODILE: &[Step] = &[
    go(3.0, Hidden, -380.0),
    throw(0.9, Attack::Fan),
    step(3.0, Open),
    go(3.0, Hidden, 380.0),
    throw(0.9, Attack::Fan),
    step(3.0, Open),
    go(2.0, Hidden, 0.0),
    throw(0.9, Attack::Fan),
    step(3.0, Open),
];

const GOLEM: &[Step] = &[
    go(1.4, Guarded, -260.0),
    throw(0.9, Attack::Row),
    go(1.4, Guarded, 0.0),
    throw(0.9, Attack::Row),
    go(1.4, Guarded, 260.0),
    casting(Spell::Petrify, throw(0.9, Attack::Row)),
    step(6.0, Open),
];

const OWL: &[Step] = &[
    Step { rains: true, ..go(4.0, Guarded, 460.0) },
    casting(Spell::Freeze, step(0.9, WindUp)),
    step(3.5, Open),
    Step { rains: true, ..go(4.0, Guarded, -460.0) },
    casting(Spell::Freeze, step(0.9, WindUp)),
    step(3.5, Open),
];

const JACKAL: &[Step] = &[
    casting(Spell::ShowColor, go(1.5, Guarded, 240.0)),
    throw(0.8, Attack::Aimed),
    throw(0.5, Attack::Aimed),
    throw(0.5, Attack::Aimed),
    step(6.0, Open),
    casting(Spell::ShowColor, go(1.5, Guarded, -240.0)),
    throw(0.8, Attack::Fan),
    step(6.0, Open),
];

const SERPENT_OPEN: Step = Step { needs_matches: true, ..step(4.0, Open) };
const SERPENT: &[Step] = &[
    go(2.2, Guarded, 400.0),
    throw(0.7, Attack::Fan),
    SERPENT_OPEN,
    Step { rains: true, ..go(2.6, Guarded, -400.0) },
    casting(Spell::Hasten, step(0.7, WindUp)),
    SERPENT_OPEN,
    go(1.5, Guarded, 0.0),
    throw(0.9, Attack::Row),
    SERPENT_OPEN,
];

/// Its first step never needs matches.
pub(super) fn of(kind: BossKind) -> &'static [Step] {
    match kind {
        BossKind::Scorpion => SCORPION,
        BossKind::Crocodile => CROCODILE,
        BossKind::Golem => GOLEM,
        BossKind::Owl => OWL,
        BossKind::Jackal => JACKAL,
        BossKind::Serpent => SERPENT,
    }
}
