//! The backdrop, the tracks and the chains on them, from the ground up.

use std::ops::Range;

use fairground_rules::{
    Game, Playable, Status,
    games::luxor::{
        ChainItem, Elevation, Kind, Lane, Luxor,
        declaration::{Round, SHOW_TRACK},
    },
    geometry::FIELD,
    level::decorations::Layer,
};
use fairground_ui::{
    draw::{Canvas, Color},
    widgets::theme,
};
use glam::{Affine2, Vec2};

use super::{
    fixtures, marbles,
    previous_tick::PreviousTick,
    scenery,
    worlds::{SpanArt, World},
};
use crate::{
    api::{Scene, unique_layer_key},
    decorations,
};

/// From a track to its shadow on the ground.
const SHADOW_OFFSET: Vec2 = Vec2::new(5.0, 8.0);
/// Pixels a second, each second, at which a chain pours into the tomb after a loss.
const DRAIN: f32 = 1_500.0;
/// A marble shrinks into the tomb, and out of a burrow, over this many pixels.
const SINKING: f64 = 22.0;
/// A marble this far into a tunnel is wholly under its roof.
const HIDDEN_DEPTH: f64 = 20.0;
/// A marble this near a bridge overlaps its deck, and is drawn above it.
const RAMP: f64 = 20.0;

pub(super) struct Board {
    pub world: &'static World,
    /// For each lane, the stretches of it that are on the field.
    in_sight: Vec<Vec<Range<f64>>>,
    /// Tells this board's static layer from any other's.
    key: u64,
    previous_tick: PreviousTick,
}

impl Board {
    pub fn new(game: &Luxor, level: &Playable) -> Self {
        Self {
            world: World::of(level),
            in_sight: game.tracks.ranges_in(FIELD.grown(60.0)),
            key: unique_layer_key(),
            previous_tick: PreviousTick::default(),
        }
    }

    /// Called after each tick.
    pub fn watch(&mut self, game: &Luxor) {
        self.previous_tick.watch(game, &self.in_sight);
    }

    pub fn forget(&mut self) {
        self.previous_tick = PreviousTick::default();
    }

    /// How far along its lane a marble is shown, and the way from there to one that is still sliding in.
    fn shown(&self, game: &Luxor, lane: usize, sphere: ChainItem, blend: f32) -> (f64, Vec2) {
        let chain = &game.state.chains[lane];
        let [(start, first_entry), (distance, entry)] =
            [0.0, blend].map(|blend| chain.blended(sphere.slot, blend));
        let skipped = self.previous_tick.start_of(lane, sphere).map_or(0.0, |seen| seen - start);
        let flight = if sphere.is_settled {
            Vec2::ZERO
        } else {
            self.previous_tick.flight_to(game.tracks.lanes[lane].curve.position(start) + first_entry)
        };
        (distance + skipped * f64::from(1.0 - blend), entry + flight * (1.0 - blend))
    }

    pub fn draw(&self, game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
        canvas.static_layer(self.key, |canvas| self.draw_ground(game, scene.level, canvas));
        scenery::draw_moving(scene.level, scene.time, canvas);
        for (index, lane) in
            game.tracks.lanes.iter().enumerate().filter(|&(index, _)| game.is_in_danger(index))
        {
            fixtures::draw_alarm(
                lane,
                game.state.chains[index].front().unwrap_or_default(),
                scene.time,
                canvas,
            );
        }
        self.draw_chains(game, scene, false, canvas);
        for (lane, in_sight) in game.tracks.lanes.iter().zip(&self.in_sight) {
            draw_spans(lane, &lane.tunnels, in_sight, self.world.tunnel, canvas);
            draw_spans(lane, &lane.bridges, in_sight, self.world.bridge, canvas);
        }
        self.draw_chains(game, scene, true, canvas);
        game.state.gates.iter().for_each(|gate| fixtures::draw_gate(game, gate, scene, canvas));
        for lane in game.tracks.lanes.iter().filter(|_| game.state.has_shield) {
            fixtures::draw_shield(lane, scene.time, canvas);
        }
        self.previous_tick.draw_matched(scene, canvas);
    }

    fn draw_ground(&self, game: &Luxor, level: &Playable, canvas: &mut Canvas) {
        scenery::draw(level, canvas);
        decorations::draw(level, Layer::Behind, FIELD, canvas);
        let draw_beds = |tint: Color, canvas: &mut Canvas| {
            for (lane, in_sight) in game.tracks.lanes.iter().zip(&self.in_sight) {
                for stretch in in_sight {
                    canvas.ribbon(self.world.bed, &lane.curve, stretch.clone(), tint);
                }
            }
        };
        if level.settings.get(&SHOW_TRACK) {
            canvas.shifted(SHADOW_OFFSET, |canvas| draw_beds(theme::INK.faded(0.22), canvas));
            draw_beds(Color::WHITE, canvas);
        }
        for lane in &game.tracks.lanes {
            self.world.burrow.at(lane.curve.position(0.0)).draw(canvas);
            fixtures::draw_track_end(
                game.round(),
                self.world,
                lane.curve.position(lane.curve.length()),
                canvas,
            );
        }
        game.mirrors.iter().for_each(|&mirror| fixtures::draw_mirror(mirror, canvas));
    }

    /// Draws what is on the bridges, or what is not.
    pub fn draw_chains(&self, game: &Luxor, scene: &Scene, is_raised: bool, canvas: &mut Canvas) {
        let drained = f64::from(drained(game, scene));
        for (index, (lane, chain)) in game.tracks.lanes.iter().zip(&game.state.chains).enumerate() {
            let spheres = self.in_sight[index]
                .iter()
                .flat_map(|stretch| chain.within(stretch.start - drained..stretch.end - drained));
            for sphere in spheres {
                let (distance, entry) = self.shown(game, index, sphere, scene.blend);
                let distance = distance + drained;
                let is_at =
                    |elevation: Elevation, offset: f64| lane.elevation(distance + offset) == elevation;
                let is_hidden = is_at(Elevation::Tunnel, -HIDDEN_DEPTH)
                    && is_at(Elevation::Tunnel, HIDDEN_DEPTH)
                    && is_at(Elevation::Tunnel, 0.0);
                if is_hidden
                    || is_raised
                        != [-RAMP, 0.0, RAMP].into_iter().any(|offset| is_at(Elevation::Bridge, offset))
                {
                    continue;
                }
                let (at, heading) = (lane.curve.position(distance) + entry, lane.curve.heading(distance));
                let size = (distance.min(lane.curve.length() + SINKING / 2.0 - distance) / SINKING)
                    .clamp(0.0, 1.0) as f32;
                canvas.with(Affine2::from_scale_angle_translation(Vec2::splat(size), 0.0, at), |canvas| {
                    marbles::draw_in_chain((sphere.kind, sphere.color), heading, distance, entry, canvas);
                    if let (Kind::Chameleon, Some(color)) = (sphere.kind, sphere.color) {
                        marbles::draw_frill(game.color_after(color), game.color_change_progress(), canvas);
                    }
                });
            }
        }
    }
}

/// How far the chains have poured on since the run was lost.
pub(super) fn drained(game: &Luxor, scene: &Scene) -> f32 {
    let seconds = scene
        .since_end
        .filter(|_| game.status() == Status::Lost && game.round() == Round::Track)
        .unwrap_or(0.0);
    DRAIN * seconds * seconds / 2.0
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
