//! A level's pieces with their settings looked up, and the shapes that each is made of.

use glam::Vec2;

use super::declaration::{
    ArenaPiece, BUMPER_RADIUS, BalloonColor, COLOR, CURVED, KICK, LENGTH, MARKED, OPENING, POWER_UP, PowerUp,
    REACH, STAR, STRENGTH,
};
use crate::{
    geometry::{curve::Curve, direction, spatial::Capsule},
    level::{Named, Piece},
};

/// Half the thickness of a wall or a trapeze.
const BAR_RADIUS: f32 = 9.0;
/// The size of a balloon, and of a marked one.
const BALLOON_RADIUS: f32 = 22.0;
const MARKED_RADIUS: f32 = 32.0;
/// The width of a fan, and of its wind.
pub const FAN_WIDTH: f32 = 100.0;
const FAN_HOUSING_RADIUS: f32 = 16.0;
const HOOP_RIM_RADIUS: f32 = 6.0;
/// Half the thickness of the line across a hoop that his middle must reach.
const HOOP_LINE_RADIUS: f32 = 2.0;

/// One piece of the level.
pub struct Fixture {
    /// What it is.
    pub kind: FixtureKind,
    /// Where it is at the start.
    pub at: Vec2,
    /// The unit vector along it.
    pub heading: Vec2,
    /// Which of the arena's routes it travels.
    pub route: Option<u32>,
}

/// What a fixture is, with its settings.
#[expect(missing_docs, reason = "the declaration has the help for each")]
pub enum FixtureKind {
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
        color: BalloonColor,
        is_marked: bool,
        /// The star that it drops, if any.
        star: Option<PowerUp>,
    },
}

impl FixtureKind {
    fn of(kind: ArenaPiece, piece: &Piece) -> Self {
        let settings = &piece.settings;
        match kind {
            ArenaPiece::Wall => {
                let outline = piece.outline();
                let points_a_stretch = if settings.get(&CURVED) { outline.len() } else { 2 };
                Self::Wall { stretches: outline.windows(points_a_stretch).map(Curve::through).collect() }
            }
            ArenaPiece::Bumper => {
                Self::Bumper { radius: settings.get(&BUMPER_RADIUS), kick: settings.get(&KICK) }
            }
            ArenaPiece::Trapeze => Self::Trapeze { length: settings.get(&LENGTH) },
            ArenaPiece::Fan => Self::Fan { reach: settings.get(&REACH), strength: settings.get(&STRENGTH) },
            ArenaPiece::Hoop => Self::Hoop { opening: settings.get(&OPENING) },
            ArenaPiece::Balloon => {
                let power_up = settings.get(&POWER_UP);
                let star = (settings.get(&STAR) || power_up != PowerUp::None).then_some(power_up);
                Self::Balloon { color: settings.get(&COLOR), is_marked: settings.get(&MARKED), star }
            }
            ArenaPiece::Start => Self::Start,
        }
    }
}

impl Fixture {
    /// From a piece whose settings are allowed, unless the game has no such kind.
    pub fn of(piece: &Piece) -> Option<Self> {
        Some(Self {
            kind: FixtureKind::of(ArenaPiece::named(&piece.kind)?, piece),
            at: piece.at,
            heading: direction(piece.angle.to_radians()),
            route: None,
        })
    }

    /// Whether it is a marked balloon.
    pub fn is_marked(&self) -> bool {
        matches!(self.kind, FixtureKind::Balloon { is_marked: true, .. })
    }

    /// The unit vector that points up from it at an angle of 0. A fan blows this way.
    pub fn up(&self) -> Vec2 {
        -self.heading.perp()
    }

    /// What he bounces off, as it stands at the start.
    pub fn solids(&self) -> Vec<Capsule> {
        match self.kind {
            FixtureKind::Start | FixtureKind::Balloon { .. } => Vec::new(),
            FixtureKind::Wall { ref stretches } => stretches.iter().flat_map(rail).collect(),
            FixtureKind::Bumper { radius, .. } => vec![Capsule::circle(self.at, radius)],
            FixtureKind::Trapeze { length } => vec![self.across(length, BAR_RADIUS)],
            FixtureKind::Fan { .. } => {
                vec![self.across(FAN_WIDTH - 2.0 * FAN_HOUSING_RADIUS, FAN_HOUSING_RADIUS)]
            }
            FixtureKind::Hoop { opening } => {
                let Capsule { from, to, radius } = self.across(opening, HOOP_RIM_RADIUS);
                vec![Capsule::circle(from, radius), Capsule::circle(to, radius)]
            }
        }
    }

    /// Where the middle of a ninja of this size scores, as it stands at the start.
    pub(super) fn target(&self, ninja_radius: f32) -> Option<Capsule> {
        match self.kind {
            FixtureKind::Balloon { is_marked, .. } => {
                let radius = if is_marked { MARKED_RADIUS } else { BALLOON_RADIUS };
                Some(Capsule::circle(self.at, radius + ninja_radius))
            }
            FixtureKind::Hoop { opening } => Some(self.across(opening, HOOP_LINE_RADIUS)),
            _ => None,
        }
    }

    /// Where it blows, and the acceleration that it gives.
    pub(super) fn wind_zone(&self) -> Option<(Capsule, Vec2)> {
        let FixtureKind::Fan { reach, strength } = self.kind else { return None };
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
