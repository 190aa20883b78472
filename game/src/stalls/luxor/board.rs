//! The backdrop, the tracks and the chains on them, from the ground up.

use std::{
    hash::{BuildHasher, RandomState},
    ops::Range,
};

use fairground_rules::{
    Game, Playable, Status,
    ecs::components::Position,
    games::luxor::{Chain, Event, Lane, Luxor, Placed, Shot, Storey},
    geometry::FIELD,
};
use glam::{Affine2, Vec2};

use super::{
    marbles,
    world::{SpanArt, World},
};
use crate::{
    common,
    data::luxor::art,
    draw::{Canvas, Color, cycle},
    stalls::Scene,
    ui::{ease, theme},
};

const TORCHES: [Vec2; 2] = [Vec2::new(36.0, 640.0), Vec2::new(1244.0, 640.0)];
/// Pixels a second, each second, at which a chain pours into the tomb after a loss.
const DRAIN: f32 = 1_500.0;
/// A marble shrinks into the tomb, and out of a burrow, over this many pixels.
const SINKING: f64 = 22.0;
/// A marble this far into a tunnel is wholly under its roof.
const HIDDEN_DEPTH: f64 = 20.0;
/// A marble this near a bridge overlaps its deck, and is drawn above it.
const RAMP: f64 = 20.0;
/// A shot that was further than this from a new marble is another one.
const LONGEST_LAST_STEP: f32 = 48.0;

pub(super) struct Board {
    world: World,
    /// For each lane, the stretches of it that are on the field.
    in_sight: Vec<Vec<Range<f64>>>,
    /// Tells this board's still layer from any other's.
    key: u64,
    /// Where the shots were after the latest tick, and before it if one of them went into a chain.
    shots: Vec<Vec2>,
    arrivals: Vec<Vec2>,
}

impl Board {
    pub fn new(game: &Luxor, level: &Playable) -> Self {
        Self {
            world: World::of(level),
            in_sight: game.course.ranges_in(FIELD.grown(60.0)),
            key: RandomState::new().hash_one(()),
            shots: Vec::new(),
            arrivals: Vec::new(),
        }
    }

    /// Called after each tick.
    pub fn watch_shots(&mut self, game: &Luxor) {
        let mut flying = game.state.entities.query::<(&Shot, &Position)>();
        let shots: Vec<Vec2> = flying.iter().map(|(_, position)| position.now).collect();
        self.arrivals = std::mem::replace(&mut self.shots, shots);
        if !game.events.iter().any(|event| matches!(event, Event::Inserted { .. })) {
            self.arrivals.clear();
        }
    }

    pub fn forget_shots(&mut self) {
        self.shots.clear();
        self.arrivals.clear();
    }

    /// The rules put a new marble straight where its shot strikes. This leads back from there to where the
    /// shot began the tick, so that the last of its flight is not skipped.
    fn flight_left(&self, lane: &Lane, chain: &Chain, sphere: Placed) -> Vec2 {
        let (distance, entry) = chain.blended(sphere.slot, 0.0);
        let struck = lane.curve.position(distance) + entry;
        let mut ways_back = self.arrivals.iter().map(|&shot| shot - struck);
        ways_back.find(|way| way.length() < LONGEST_LAST_STEP).unwrap_or_default()
    }

    pub fn draw(&self, game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
        canvas.still(self.key, |canvas| self.draw_ground(game, canvas));
        for (index, torch) in TORCHES.into_iter().enumerate() {
            cycle(&art::FLAME, scene.time * 9.0 + index as f64 * 2.0).at(torch).draw(canvas);
        }
        for (index, lane) in
            game.course.lanes.iter().enumerate().filter(|&(index, _)| game.is_in_danger(index))
        {
            draw_alarm(lane, game.state.chains[index].front().unwrap_or_default(), scene.time, canvas);
        }
        self.draw_chains(game, scene, false, canvas);
        for (lane, in_sight) in game.course.lanes.iter().zip(&self.in_sight) {
            draw_spans(lane, &lane.tunnels, in_sight, self.world.tunnel, canvas);
            draw_spans(lane, &lane.bridges, in_sight, self.world.bridge, canvas);
        }
        self.draw_chains(game, scene, true, canvas);
    }

    fn draw_ground(&self, game: &Luxor, canvas: &mut Canvas) {
        self.world.backdrop.at(Vec2::ZERO).draw(canvas);
        for (lane, in_sight) in game.course.lanes.iter().zip(&self.in_sight) {
            for stretch in in_sight {
                canvas.ribbon(self.world.bed, &lane.curve, stretch.clone(), Color::WHITE);
            }
            self.world.burrow.at(lane.curve.position(0.0)).draw(canvas);
            art::TOMB[0].at(lane.curve.position(lane.curve.length())).draw(canvas);
        }
    }

    /// Draws what is on the bridges, or what is not.
    pub fn draw_chains(&self, game: &Luxor, scene: &Scene, is_raised: bool, canvas: &mut Canvas) {
        let drained = f64::from(drained(game, scene));
        for ((lane, chain), in_sight) in game.course.lanes.iter().zip(&game.state.chains).zip(&self.in_sight)
        {
            let spheres = in_sight
                .iter()
                .flat_map(|stretch| chain.within(stretch.start - drained..stretch.end - drained));
            for sphere in spheres {
                let (distance, entry) = chain.blended(sphere.slot, scene.blend);
                let distance = distance + drained;
                let is_at = |storey: Storey, offset: f64| lane.storey(distance + offset) == storey;
                let is_hidden = is_at(Storey::Tunnel, -HIDDEN_DEPTH)
                    && is_at(Storey::Tunnel, HIDDEN_DEPTH)
                    && is_at(Storey::Tunnel, 0.0);
                if is_hidden
                    || is_raised != [-RAMP, 0.0, RAMP].into_iter().any(|offset| is_at(Storey::Bridge, offset))
                {
                    continue;
                }
                let flight =
                    if sphere.is_settled { Vec2::ZERO } else { self.flight_left(lane, chain, sphere) };
                let entry = entry + flight * (1.0 - scene.blend);
                let (at, heading) = (lane.curve.position(distance) + entry, lane.curve.heading(distance));
                let size = (distance.min(lane.curve.length() + SINKING / 2.0 - distance) / SINKING)
                    .clamp(0.0, 1.0) as f32;
                match sphere.color {
                    Some(color) => {
                        let placement = Affine2::from_scale_angle_translation(Vec2::splat(size), 0.0, at);
                        canvas.with(placement, |canvas| {
                            marbles::draw_rolling(canvas, color, heading, distance)
                        });
                    }
                    None => {
                        cycle(&art::PUSHER, distance / 6.0).at(at).facing(heading).scaled(size).draw(canvas)
                    }
                }
            }
        }
    }
}

/// How far the chains have poured on since the run was lost.
pub(super) fn drained(game: &Luxor, scene: &Scene) -> f32 {
    let seconds = scene.since_end.filter(|_| game.status() == Status::Lost).unwrap_or(0.0);
    DRAIN * seconds * seconds / 2.0
}

/// The tomb wakes, and sparks run down the track that is left.
fn draw_alarm(lane: &Lane, front: f64, time: f64, canvas: &mut Canvas) {
    let end = lane.curve.length();
    for step in 0..((end - front) / 30.0).min(20.0) as u32 {
        let brightness = 0.6 + 0.4 * ease::wave(time + f64::from(step) * 0.12, 1.3);
        let distance = end - 50.0 - f64::from(step) * 30.0;
        let arrow =
            common::art::ICON_ARROW.at(lane.curve.position(distance)).facing(lane.curve.heading(distance));
        arrow.scaled(0.7).tinted(theme::RED).faded(brightness).draw(canvas);
    }
    art::TOMB[1].at(lane.curve.position(end)).scaled(1.05 + 0.05 * ease::wave(time, 1.3)).draw(canvas);
}

/// What is in sight of a lane's tunnels, or of its bridges.
fn draw_spans(lane: &Lane, spans: &[Range<f64>], in_sight: &[Range<f64>], art: SpanArt, canvas: &mut Canvas) {
    for stretch in in_sight {
        let first = spans.partition_point(|span| span.end < stretch.start);
        for span in spans[first..].iter().take_while(|span| span.start < stretch.end) {
            let seen = span.start.max(stretch.start)..span.end.min(stretch.end);
            art.draw(&lane.curve, seen, [span.start, span.end], canvas);
        }
    }
}
