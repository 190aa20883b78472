//! Where an enemy is at each tick.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec2};

use super::{Placement, RADIUS};
use crate::{
    TICK_SECONDS,
    games::platformer::{Cell, Map, Species, TILE, Tile, Tuning, declaration::Facing, floor_of},
    geometry::{Rect, arc, direction, spatial::Capsule},
};

/// Pixels from the floor up to the middle of an enemy that stands on it.
const MIDDLE: f32 = 18.0;
const HOP_TICKS: u32 = 44;
const CROUCH_TICKS: u32 = 36;
const BOB_TICKS: u32 = 96;
const BOB_PIXELS: f32 = 14.0;
/// A fish lurks for this long between leaps, and a goat paws the ground for as long before a dash.
const WIND_UP_TICKS: f64 = 50.0;
/// The most rows that a bat dips.
const SWOOP_ROWS: i32 = 3;
/// A multiple of four, so that no part of a curve turns back along either axis.
const CURVE_PARTS: u32 = 24;

/// One enemy's patrol.
#[derive(Clone, Copy, Debug)]
pub struct Patrol {
    /// What kind of enemy it is.
    pub species: Species,
    /// The bottom left corner of all that the enemy's middle covers.
    left: Vec2,
    /// Pixels to the right end.
    length: f32,
    /// Pixels into the round trip from the right end, at which it begins.
    head_start: f32,
    pixels_a_tick: f32,
    /// Pixels from its lowest to its highest.
    rise: f32,
    first_facing: Facing,
    delay: u32,
}

impl Patrol {
    /// Nothing, if the enemy has nowhere to be.
    pub(crate) fn of(placement: Placement, map: &Map, tuning: &Tuning) -> Option<Self> {
        let (Placement { species, range, facing, delay, .. }, home) = (placement, placement.home(map)?);
        let reach = |way: IVec2| {
            (1..=range).take_while(|&step| can_enter(species, home + way * step, map)).count() as i32
        };
        let (left, right) = match species {
            Species::Dangler | Species::Leaper | Species::Orbiter => (0, 0),
            _ => (reach(IVec2::NEG_X), reach(IVec2::X)),
        };
        let room = |way: IVec2, most_rows: i32| {
            let is_clear =
                |&rows: &i32| (-left..=right).all(|x| !map.tile(home + IVec2::X * x + way * rows).is_solid());
            (1..=most_rows).take_while(is_clear).count() as f32 * TILE
        };
        let radius = if species == Species::Orbiter { range as f32 * TILE / 2.0 } else { 0.0 };
        let (above, below) = match species {
            Species::Hopper => (room(IVec2::NEG_Y, tuning.hop_tiles), 0.0),
            Species::Flyer => (BOB_PIXELS, 0.0),
            Species::Leaper => (room(IVec2::NEG_Y, range), 0.0),
            Species::Dangler => (0.0, room(IVec2::Y, range)),
            Species::Swooper => (0.0, room(IVec2::Y, SWOOP_ROWS)),
            Species::Orbiter => (radius, radius),
            Species::Walker | Species::Toadstool | Species::Swimmer | Species::Charger => (0.0, 0.0),
        };
        Some(Self {
            species,
            left: floor_of(home - IVec2::X * left) + Vec2::new(-radius, below - MIDDLE),
            length: (left + right) as f32 * TILE + 2.0 * radius,
            head_start: (right + if facing == Facing::Right { 2 * left } else { 0 }) as f32 * TILE,
            pixels_a_tick: placement.speed * TICK_SECONDS,
            rise: above + below,
            first_facing: facing,
            delay,
        })
    }

    /// The ticks for which it has been on the move after this many of the run.
    pub fn clock(&self, tick: u32) -> u32 {
        tick.saturating_sub(self.delay)
    }

    /// Where the enemy's middle is after this many ticks.
    pub fn position(&self, tick: u32) -> Vec2 {
        let clock = self.clock(tick);
        let along = || (self.lap(clock) - self.length).abs();
        let (x, height) = match self.species {
            Species::Walker | Species::Toadstool | Species::Swimmer | Species::Charger => (along(), 0.0),
            Species::Hopper => (along(), arc(hop_share(clock))),
            Species::Flyer => {
                (along(), 0.5 + 0.5 * libm::sinf((clock % BOB_TICKS) as f32 * TAU / BOB_TICKS as f32))
            }
            Species::Dangler => (0.0, 0.5 + 0.5 * libm::cosf(TAU * self.share_of(2.0 * self.rise, clock))),
            Species::Leaper => (0.0, arc(self.burst(2.0 * self.rise, 0.0, clock).share)),
            Species::Swooper => self.on_curve(0.5 - 0.5 * libm::cosf(PI * along() / self.length.max(1.0))),
            Species::Orbiter => self.on_curve(self.share_of(PI * self.length, clock)),
        };
        self.point((x, height))
    }

    /// A share of the way along a bat's dip or a bird's circle: pixels from the left, and a share of its rise.
    fn on_curve(&self, share: f32) -> (f32, f32) {
        if self.species == Species::Swooper {
            return (share * self.length, 1.0 - arc(share));
        }
        let toward = direction(TAU * share);
        ((0.5 + 0.5 * toward.y * self.first_facing.sign()) * self.length, 0.5 + 0.5 * toward.x)
    }

    fn point(&self, (x, height): (f32, f32)) -> Vec2 {
        self.left + Vec2::new(x, -height * self.rise)
    }

    /// -1 if it faces left then, and 1 if right.
    pub fn facing(&self, tick: u32) -> f32 {
        let clock = self.clock(tick);
        match self.species {
            Species::Dangler | Species::Leaper => self.first_facing.sign(),
            Species::Orbiter => self.first_facing.sign() * (self.anchor().y - self.position(tick).y).signum(),
            Species::Charger if self.dash(clock).count.is_multiple_of(2) => -1.0,
            Species::Charger => 1.0,
            _ if self.lap(clock) <= self.length => -1.0,
            _ => 1.0,
        }
    }

    /// How near a toad, a fish or a goat is to setting off, from 0 to 1. Nothing while it moves, and for the others.
    pub fn wind_up(&self, tick: u32) -> Option<f32> {
        let clock = self.clock(tick);
        match self.species {
            Species::Hopper => Self::crouch(clock),
            Species::Leaper => self.burst(2.0 * self.rise, 0.0, clock).wind_up,
            Species::Charger => self.dash(clock).wind_up,
            _ => None,
        }
    }

    /// How near a toad is to leaping at a time on its [`clock`](Self::clock), or nothing while it is in the air.
    pub fn crouch(clock: u32) -> Option<f32> {
        let phase = clock % (CROUCH_TICKS + HOP_TICKS);
        (phase <= CROUCH_TICKS).then_some(phase as f32 / CROUCH_TICKS as f32)
    }

    /// What a bird circles, or the top of the cell that a spider hangs from.
    pub fn anchor(&self) -> Vec2 {
        let up = if self.species == Species::Orbiter { self.rise / 2.0 } else { self.rise + TILE - MIDDLE };
        self.left + Vec2::new(self.length / 2.0, -up)
    }

    /// Around everywhere that it hurts.
    pub(crate) fn extent(&self) -> Capsule {
        Capsule::spanning(Rect::new(self.left.x, self.left.y - self.rise, self.length, self.rise), RADIUS)
    }

    /// The same in rectangles, which follow a curve more closely than one would.
    pub(crate) fn areas(&self) -> Vec<Rect> {
        if !matches!(self.species, Species::Swooper | Species::Orbiter) {
            return vec![self.extent().bounds()];
        }
        let area = |part: u32| {
            let [from, to] =
                [part, part + 1].map(|end| self.point(self.on_curve(end as f32 / CURVE_PARTS as f32)));
            // A little more, for rounding.
            Rect { min: from.min(to), max: from.max(to) }.grown(RADIUS + 0.25)
        };
        (0..CURVE_PARTS).map(area).collect()
    }

    /// Pixels into the round trip from the right end.
    fn lap(&self, clock: u32) -> f32 {
        let moving_ticks = match self.species {
            Species::Charger => {
                let Burst { count, share, .. } = self.dash(clock);
                return ((count % 2) as f32 + share) * self.length;
            }
            Species::Hopper => {
                let hops = f64::from(clock / (CROUCH_TICKS + HOP_TICKS)) + f64::from(hop_share(clock));
                hops * f64::from(HOP_TICKS)
            }
            _ => f64::from(clock),
        };
        let travelled = f64::from(self.head_start) + moving_ticks * f64::from(self.pixels_a_tick);
        let round_trip = f64::from(2.0 * self.length);
        let laps = (travelled / round_trip.max(1.0)) as u32;
        (travelled - f64::from(laps) * round_trip).min(round_trip) as f32
    }

    /// How much is done of a trip of so many pixels that it makes over and over.
    fn share_of(&self, pixels: f32, clock: u32) -> f32 {
        (f64::from(clock) * f64::from(self.pixels_a_tick) / f64::from(pixels.max(1.0))).fract() as f32
    }

    fn dash(&self, clock: u32) -> Burst {
        self.burst(self.length, self.head_start, clock)
    }

    /// Where it is among moves of so many pixels that each follow a wind-up, having begun `head_start` pixels in.
    fn burst(&self, pixels: f32, head_start: f32, clock: u32) -> Burst {
        let pixels = f64::from(pixels.max(1.0));
        let move_ticks = pixels / f64::from(self.pixels_a_tick).max(1e-6);
        let (period, skipped) = (WIND_UP_TICKS + move_ticks, f64::from(head_start) / pixels);
        let time = f64::from(clock) + skipped.floor() * period + WIND_UP_TICKS + skipped.fract() * move_ticks;
        let phase = time % period;
        Burst {
            count: (time / period) as u32,
            wind_up: (phase < WIND_UP_TICKS).then_some((phase / WIND_UP_TICKS) as f32),
            share: ((phase - WIND_UP_TICKS).max(0.0) / move_ticks) as f32,
        }
    }
}

/// A moment in a series of wind-ups and moves.
struct Burst {
    /// The moves that are over.
    count: u32,
    wind_up: Option<f32>,
    /// How much of the present move is done.
    share: f32,
}

/// How much of the present leap is done.
fn hop_share(clock: u32) -> f32 {
    (clock % (CROUCH_TICKS + HOP_TICKS)).saturating_sub(CROUCH_TICKS) as f32 / HOP_TICKS as f32
}

/// Those on foot turn at edges, and keep off whatever would not bear them.
fn can_enter(species: Species, cell: Cell, map: &Map) -> bool {
    let (tile, below) = (map.tile(cell), cell + IVec2::Y);
    let is_safe = !matches!(tile, Tile::Spikes | Tile::Spring | Tile::Checkpoint | Tile::Start);
    let is_borne =
        map.is_floor(below) && !matches!(map.tile(below), Tile::Crumbling | Tile::RedBlock | Tile::BlueBlock);
    let is_at_home = match species {
        Species::Swimmer => map.fill(cell) == Tile::Water,
        _ => !species.is_on_foot() || is_safe && is_borne,
    };
    !tile.is_solid() && is_at_home
}
