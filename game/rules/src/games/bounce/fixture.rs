//! A level's pieces with their settings looked up, and the shapes that each is made of.

use glam::Vec2;

use super::declaration::{
    BALLOON, BUMPER, BUMPER_RADIUS, COLOR, CURVED, FAN, HOOP, KICK, LENGTH, OPENING, REACH, STAR, STRENGTH,
    TRAPEZE, WALL,
};
use crate::{
    geometry::{curve::Curve, direction, spatial::Capsule},
    level::Piece,
};

/// Half the thickness of a wall or a trapeze.
const BAR_RADIUS: f32 = 9.0;
/// The size of a balloon.
const BALLOON_RADIUS: f32 = 22.0;
/// The width of a fan, and of its draught.
pub const FAN_WIDTH: f32 = 100.0;
const FAN_HOUSING_RADIUS: f32 = 16.0;
const HOOP_RIM_RADIUS: f32 = 6.0;
/// Half the thickness of the line across a hoop that his middle must reach.
const HOOP_GATE_RADIUS: f32 = 2.0;

/// One piece of the level.
pub struct Fixture {
    /// What it is.
    pub kind: Kind,
    /// Where it is at the start.
    pub at: Vec2,
    /// The unit vector along it.
    pub heading: Vec2,
    /// Which of the arena's routes it travels.
    pub route: Option<u32>,
}

/// What a fixture is, with its settings.
#[expect(missing_docs, reason = "the declaration has the help for each")]
pub enum Kind {
    Start,
    /// One curve, or one for each straight stretch.
    Wall {
        stretches: Vec<Curve>,
    },
    Bumper {
        radius: f32,
        kick: f32,
    },
    Trapeze {
        length: f32,
    },
    Fan {
        reach: f32,
        strength: f32,
    },
    Hoop {
        opening: f32,
    },
    Balloon {
        color: usize,
        has_star: bool,
    },
}

impl Kind {
    fn of(piece: &Piece) -> Self {
        let (name, settings) = (piece.kind.as_str(), &piece.settings);
        match name {
            _ if name == WALL.name => {
                let outline = piece.outline();
                let points_a_stretch = if settings.flag(&CURVED) { outline.len() } else { 2 };
                Self::Wall { stretches: outline.windows(points_a_stretch).map(Curve::through).collect() }
            }
            _ if name == BUMPER.name => {
                Self::Bumper { radius: settings.number(&BUMPER_RADIUS), kick: settings.number(&KICK) }
            }
            _ if name == TRAPEZE.name => Self::Trapeze { length: settings.number(&LENGTH) },
            _ if name == FAN.name => {
                Self::Fan { reach: settings.number(&REACH), strength: settings.number(&STRENGTH) }
            }
            _ if name == HOOP.name => Self::Hoop { opening: settings.number(&OPENING) },
            _ if name == BALLOON.name => {
                Self::Balloon { color: settings.choice(&COLOR), has_star: settings.flag(&STAR) }
            }
            _ => Self::Start,
        }
    }
}

impl Fixture {
    /// From a piece whose settings are allowed.
    pub fn of(piece: &Piece) -> Self {
        Self {
            kind: Kind::of(piece),
            at: piece.at,
            heading: direction(piece.angle.to_radians()),
            route: None,
        }
    }

    /// The unit vector that points up from it at an angle of 0. A fan blows this way.
    pub fn up(&self) -> Vec2 {
        -self.heading.perp()
    }

    /// What he bounces off, as it stands at the start.
    pub fn solids(&self) -> Vec<Capsule> {
        match self.kind {
            Kind::Start | Kind::Balloon { .. } => Vec::new(),
            Kind::Wall { ref stretches } => stretches.iter().flat_map(rail).collect(),
            Kind::Bumper { radius, .. } => vec![Capsule::circle(self.at, radius)],
            Kind::Trapeze { length } => vec![self.across(length, BAR_RADIUS)],
            Kind::Fan { .. } => vec![self.across(FAN_WIDTH - 2.0 * FAN_HOUSING_RADIUS, FAN_HOUSING_RADIUS)],
            Kind::Hoop { opening } => {
                let Capsule { from, to, radius } = self.across(opening, HOOP_RIM_RADIUS);
                vec![Capsule::circle(from, radius), Capsule::circle(to, radius)]
            }
        }
    }

    /// Where the middle of a ninja of this size scores, as it stands at the start.
    pub(super) fn target(&self, ninja_radius: f32) -> Option<Capsule> {
        match self.kind {
            Kind::Balloon { .. } => Some(Capsule::circle(self.at, BALLOON_RADIUS + ninja_radius)),
            Kind::Hoop { opening } => Some(self.across(opening, HOOP_GATE_RADIUS)),
            _ => None,
        }
    }

    /// Where it blows, and the acceleration that it gives.
    pub(super) fn draught(&self) -> Option<(Capsule, Vec2)> {
        let Kind::Fan { reach, strength } = self.kind else { return None };
        let radius = FAN_WIDTH.min(reach) / 2.0;
        let (from, to) = (self.at + self.up() * radius, self.at + self.up() * (reach - radius));
        Some((Capsule { from, to, radius }, self.up() * strength))
    }

    fn across(&self, length: f32, radius: f32) -> Capsule {
        let half = self.heading * length / 2.0;
        Capsule { from: self.at - half, to: self.at + half, radius }
    }
}

fn rail(curve: &Curve) -> impl Iterator<Item = Capsule> {
    curve.chords().map(|[(_, from), (_, to)]| Capsule { from, to, radius: BAR_RADIUS })
}
