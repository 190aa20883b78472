//! What the rules forget of the tick before, and the picture needs in order to show the whole of the latest one.

use std::ops::Range;

use fairground_rules::{
    TICK_SECONDS,
    ecs::components::Position,
    games::luxor::{ChainItem, Color, Event, Luxor, Shot},
};
use fairground_ui::{draw::Canvas, ease};
use fnv::FnvHashMap;
use glam::{Affine2, Vec2};

use super::marbles;
use crate::api::Scene;

/// Two places that are further apart than this are not of one marble in two ticks.
const LONGEST_LAST_STEP: f32 = 48.0;
/// In so many ticks a marble that has been matched shrinks away.
const SHRINKING_TICKS: u32 = 14;

/// A marble as a tick left it.
#[derive(Clone, Copy)]
struct MarblePosition {
    color: Option<Color>,
    distance: f64,
    /// The way from its place on the track, while it is sliding in.
    entry: Vec2,
}

/// Each marble in sight, by its lane and its id.
type MarblePositions = FnvHashMap<(usize, u32), MarblePosition>;

/// A marble that the rules have removed.
struct Matched {
    color: Color,
    last: MarblePosition,
    heading: Vec2,
    /// The ends of its last step.
    step: [Vec2; 2],
    ticks_ago: u32,
}

#[derive(Default)]
pub(super) struct PreviousTick {
    /// Where the shots were after the latest tick, and before it if one of them went into a chain.
    shots: Vec<Vec2>,
    arrivals: Vec<Vec2>,
    /// Where the marbles were after the latest tick, and before it.
    now: MarblePositions,
    before: MarblePositions,
    matched: Vec<Matched>,
}

impl PreviousTick {
    /// Called after each tick, with the stretches of each lane that are in sight.
    pub fn watch(&mut self, game: &Luxor, in_sight: &[Vec<Range<f64>>]) {
        let mut flying = game.state.entities.query::<(&Shot, &Position)>();
        let shots: Vec<Vec2> = flying.iter().map(|(_, position)| position.now).collect();
        self.arrivals = std::mem::replace(&mut self.shots, shots);
        if !game.events.iter().any(|event| matches!(event, Event::Inserted { .. })) {
            self.arrivals.clear();
        }
        std::mem::swap(&mut self.now, &mut self.before);
        self.now.clear();
        for (lane, (chain, stretches)) in game.state.chains.iter().zip(in_sight).enumerate() {
            let spheres = stretches.iter().flat_map(|stretch| chain.within(stretch.clone()));
            self.now.extend(spheres.map(|ChainItem { slot, id, color, distance, .. }| {
                ((lane, id), MarblePosition { color, distance, entry: chain.blended(slot, 1.0).1 })
            }));
        }
        self.matched.iter_mut().for_each(|marble| marble.ticks_ago += 1);
        self.matched.retain(|marble| marble.ticks_ago <= SHRINKING_TICKS);
        let gone = self.before.iter().filter(|(marble, _)| !self.now.contains_key(marble));
        self.matched.extend(gone.filter_map(|(&(lane, _), &last)| Matched::of(game, lane, last)));
    }

    /// Marbles that have been matched finish their last step, and shrink away.
    pub fn draw_matched(&self, scene: &Scene, canvas: &mut Canvas) {
        for &Matched { color, last, heading, step: [from, to], ticks_ago } in &self.matched {
            let ticks = scene.age(ticks_ago) / TICK_SECONDS;
            let size = Vec2::splat(1.0 - ease::out((ticks - 1.0) / SHRINKING_TICKS as f32));
            canvas.with(
                Affine2::from_scale_angle_translation(size, 0.0, from.lerp(to, ticks.min(1.0))),
                |canvas| marbles::draw_rolling(canvas, color, heading, last.distance, last.entry),
            );
        }
    }

    /// The distance at which a marble began the tick. The rules know only how far its group moved, and a group
    /// that has just joined another came by a step of its own.
    pub fn start_of(&self, lane: usize, sphere: ChainItem) -> Option<f64> {
        self.before.get(&(lane, sphere.id)).map(|seen| seen.distance)
    }

    /// The rules put a new marble straight where its shot strikes. This leads back from there to where the
    /// shot began the tick, so that the last of its flight is not skipped.
    pub fn flight_to(&self, struck: Vec2) -> Vec2 {
        let mut ways_back = self.arrivals.iter().map(|&shot| shot - struck);
        ways_back.find(|way| way.length() < LONGEST_LAST_STEP).unwrap_or_default()
    }
}

impl Matched {
    /// Nothing for a pusher, or for a marble that has only rolled out of sight.
    fn of(game: &Luxor, lane: usize, last: MarblePosition) -> Option<Self> {
        let (curve, color) = (&game.tracks.lanes[lane].curve, last.color?);
        let from = curve.position(last.distance) + last.entry;
        let places = game.events.iter().filter_map(|&event| match event {
            Event::Vanished { at, color: vanished } if vanished == color => Some(at + last.entry),
            _ => None,
        });
        let to = places.min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))?;
        let matched =
            Self { color, last, heading: curve.heading(last.distance), step: [from, to], ticks_ago: 0 };
        (from.distance(to) < LONGEST_LAST_STEP).then_some(matched)
    }
}
