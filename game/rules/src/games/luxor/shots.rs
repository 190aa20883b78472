//! Shots in flight, and what each kind does when it strikes.

use glam::Vec2;
use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::{Ammo, Chain, Event, Hit, Luxor, RADIUS, Slot, TrackSet, scoring, shooter};
use crate::{
    ecs::{
        Id,
        components::{Lifetime, Position, Velocity},
    },
    geometry::{FIELD, spatial::Capsule},
};

/// Ticks for which lightning stays in the picture.
pub const BEAM_TICKS: u32 = 18;
const BEAM_RADIUS: f32 = 26.0;
const BLAST_RADIUS: f32 = 100.0;
const FAST_SHOT_FACTOR: f32 = 2.0;
/// The height at which a shot is out of sight, and gone.
const CEILING: f32 = -RADIUS;

/// Something fired and still flying.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// What it is.
    pub ammo: Ammo,
    came_through_gap: bool,
}

/// The afterglow of lightning, from its position to the top of the field. It touches nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beam;

/// A way to find what the shots of one tick meet. The chains do not change between its calls.
pub trait HitTest {
    /// The first sphere or pusher that a moving circle touches.
    fn first_hit(&mut self, tracks: &TrackSet, chains: &[Chain], motion: Capsule) -> Option<Hit>;
}

pub(super) struct IndexedHitTest;

impl HitTest for IndexedHitTest {
    fn first_hit(&mut self, tracks: &TrackSet, chains: &[Chain], motion: Capsule) -> Option<Hit> {
        tracks.first_hit(chains, motion)
    }
}

/// The whole flight of a circle from a point.
pub(super) fn straight_up(from: Vec2, radius: f32) -> Capsule {
    Capsule { from, to: from.with_y(CEILING), radius }
}

pub(super) fn fire(game: &mut Luxor, ammo: Ammo) {
    let from = game.state.shooter.position.now;
    game.events.push(Event::Fired(ammo));
    if ammo == Ammo::Lightning {
        game.state.entities.spawn((Beam, Position::at(from), Lifetime(BEAM_TICKS)));
        detonate(game, ammo, from.with_y(FIELD.center().y), touched(game, straight_up(from, BEAM_RADIUS)));
        return;
    }
    let speed = game.tuning.shot_speed * if game.state.timers.fast_shot > 0 { FAST_SHOT_FACTOR } else { 1.0 };
    game.state.entities.spawn((
        Shot { ammo, came_through_gap: false },
        Position::at(from),
        Velocity(Vec2::NEG_Y * speed),
    ));
}

/// Sweeps each shot along its latest step, and removes those that strike or leave the field.
pub(super) fn fly(game: &mut Luxor, search: &mut impl HitTest) {
    let Luxor { tracks, state, .. } = game;
    let has_gaps = state.chains.iter().any(Chain::is_broken);
    let mut ending: Vec<(Id, Entity, Shot, Capsule)> = Vec::new();
    for (entity, &id, shot, position) in state.entities.query_mut::<(Entity, &Id, &mut Shot, &Position)>() {
        // Clipped, so that a very fast shot cannot strike what lies far above the field.
        let motion =
            Capsule { to: position.now.with_y(position.now.y.max(CEILING)), ..position.swept(RADIUS) };
        let hit = search.first_hit(tracks, &state.chains, motion);
        let flown = hit.map_or(motion, |hit| Capsule { to: motion.at(hit.time), ..motion });
        shot.came_through_gap = shot.came_through_gap || has_gaps && tracks.crosses_gap(&state.chains, flown);
        if hit.is_some() || position.now.y <= CEILING {
            ending.push((id, entity, *shot, motion));
        }
    }
    // One strike changes the chain for the next, so the oldest shot goes first and each looks again.
    ending.sort_unstable_by_key(|shot| shot.0);
    for (_, entity, shot, motion) in ending {
        match game.tracks.first_hit(&game.state.chains, motion) {
            Some(hit) => strike(game, shot, hit, motion.at(hit.time)),
            None if motion.to.y <= CEILING => game.state.score.streak = 0,
            None => continue,
        }
        game.state.entities.remove(entity);
    }
}

fn strike(game: &mut Luxor, shot: Shot, Hit { lane, slot, .. }: Hit, at: Vec2) {
    let (chain, curve) = (&game.state.chains[lane], &game.tracks.lanes[lane].curve);
    let distance = chain.get(slot).distance;
    let opening =
        chain.opening_beside(slot, (at - curve.position(distance)).dot(curve.heading(distance)) > 0.0);
    let entry = at - curve.position(chain.distance_of_opening(opening));
    let (struck_color, best_color) = (chain.get(slot).color, chain.best_color_for(opening));
    let color = match shot.ammo {
        Ammo::Sphere(color) => color,
        Ammo::Wild => best_color.unwrap_or_else(|| shooter::random_color(&mut game.state)),
        Ammo::Bomb | Ammo::Lightning => {
            return detonate(game, shot.ammo, at, touched(game, Capsule::circle(at, BLAST_RADIUS)));
        }
        Ammo::ColorClear => {
            let color = struck_color.or(best_color);
            let mut spheres = touched(game, Capsule::circle(FIELD.center(), FIELD.size().length() / 2.0));
            spheres.retain(|&(lane, slot)| game.state.chains[lane].get(slot).color == color);
            return detonate(game, shot.ammo, at, spheres);
        }
    };
    game.state.chains[lane].insert(opening, color, entry, shot.came_through_gap);
    game.events.push(Event::Inserted { at });
}

fn touched(game: &Luxor, shape: Capsule) -> Vec<(usize, Slot)> {
    game.tracks.all_hits(&game.state.chains, shape).into_iter().map(|hit| (hit.lane, hit.slot)).collect()
}

fn detonate(game: &mut Luxor, ammo: Ammo, at: Vec2, spheres: Vec<(usize, Slot)>) {
    game.events.push(Event::Detonated { at, ammo });
    scoring::take(game, spheres.into_iter(), at, 1);
}
