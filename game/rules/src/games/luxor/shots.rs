//! Shots in flight, and what each kind does when it strikes.

use glam::Vec2;
use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::{
    Ammo, Chain, Color, Event, Hit, HitTest, Luxor, Marble, RADIUS, Slot, boss,
    declaration::Round,
    flight::{self, AIRSPACE, IndexedHitTest, Obstacle},
    gates, scoring, shooter, special_marbles,
};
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
const FIREBALL_RADIUS: f32 = 42.0;
const SPLASH_RADIUS: f32 = 90.0;
/// The headings of the three fireballs.
const FAN: [Vec2; 3] = [Vec2::new(-0.28, -0.96), Vec2::NEG_Y, Vec2::new(0.28, -0.96)];
const FAST_SHOT_FACTOR: f32 = 2.0;

/// Something fired and still flying.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    /// What it is.
    pub ammo: Ammo,
    came_through_gap: bool,
    /// How often a mirror has turned it.
    turns: u8,
    fired_from: Vec2,
}

/// The afterglow of lightning, from its position to the top of the field. It touches nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beam;

pub(super) fn fire(game: &mut Luxor, ammo: Ammo) {
    let from = game.muzzle();
    game.events.push(Event::Fired(ammo));
    if ammo == Ammo::Lightning {
        let beam = flight::straight_up(from, BEAM_RADIUS);
        game.state.entities.spawn((Beam, Position::at(from), Lifetime(BEAM_TICKS)));
        detonate(game, ammo, from.with_y(FIELD.center().y), touched(game, beam));
        return boss::hit_by_beam(game, beam);
    }
    let speed = game.speed_of(ammo);
    for &heading in if ammo == Ammo::Fireball { &FAN[..] } else { &[Vec2::NEG_Y] } {
        let shot = Shot { ammo, came_through_gap: false, turns: 0, fired_from: from };
        game.state.entities.spawn((shot, Position::at(from), Velocity(heading * speed)));
    }
}

impl Luxor {
    /// Pixels a second at which a shot would fly now.
    pub(super) fn speed_of(&self, ammo: Ammo) -> f32 {
        let is_fast = self.state.timers.fast_shot > 0 || ammo == Ammo::Dagger;
        self.tuning.shot_speed * if is_fast { FAST_SHOT_FACTOR } else { 1.0 }
    }
}

/// Sweeps each shot along its latest step, and removes those that strike or leave the field.
pub(super) fn fly(game: &mut Luxor, search: &mut impl HitTest) {
    let has_gaps = game.state.chains.iter().any(Chain::is_broken);
    let mut meeting: Vec<(Id, Entity, Shot, Capsule)> = Vec::new();
    for (entity, &id, shot, position) in
        &mut game.state.entities.query::<(Entity, &Id, &mut Shot, &Position)>()
    {
        // Clipped, so that a very fast shot cannot strike what lies far above the field.
        let motion =
            Capsule { to: position.now.with_y(position.now.y.max(AIRSPACE.min.y)), ..position.swept(RADIUS) };
        let met = flight::first_obstacle(game, motion, shot.turns, search);
        let flown = met.map_or(motion, |(time, _)| Capsule { to: motion.at(time), ..motion });
        shot.came_through_gap =
            shot.came_through_gap || has_gaps && game.tracks.crosses_gap(&game.state.chains, flown);
        if met.is_some() || has_left(motion) {
            meeting.push((id, entity, *shot, motion));
        }
    }
    // One strike changes the chain for the next, so the oldest shot goes first and each looks again.
    meeting.sort_unstable_by_key(|shot| shot.0);
    for (_, entity, shot, motion) in meeting {
        match flight::first_obstacle(game, motion, shot.turns, &mut IndexedHitTest) {
            Some((time, Obstacle::Mirror(mirror))) => {
                let parts =
                    game.state.entities.query_one_mut::<(&mut Shot, &mut Position, &mut Velocity)>(entity);
                if let Ok((shot, position, Velocity(velocity))) = parts {
                    (position.now, *velocity) = mirror.reflect(motion.at(time), *velocity);
                    shot.turns += 1;
                }
                game.events.push(Event::Reflected { at: motion.at(time) });
                continue;
            }
            None if !has_left(motion) => continue,
            // Nothing moves in a puzzle. Its shots land exactly where the guide and the search say, whatever the
            // rounding of their steps.
            _ if game.tuning.round == Round::Puzzle => {
                let landing = flight::trace(game, shot.fired_from, |_| {});
                land(game, shot, landing.obstacle, landing.at);
            }
            Some((time, obstacle)) => land(game, shot, Some(obstacle), motion.at(time)),
            None => land(game, shot, None, motion.to),
        }
        game.state.entities.remove(entity);
    }
}

fn has_left(motion: Capsule) -> bool {
    motion.to.y <= AIRSPACE.min.y || !AIRSPACE.contains(motion.to)
}

fn land(game: &mut Luxor, shot: Shot, obstacle: Option<Obstacle>, at: Vec2) {
    let is_useful = match obstacle {
        Some(Obstacle::Chain(hit)) => strike(game, shot, hit, at),
        Some(Obstacle::Boss) => boss::hit(game, shot.ammo, at),
        Some(Obstacle::Gate(gate)) => return gates::swing(game, gate),
        Some(Obstacle::Mirror(_)) | None => {
            // The outer fireballs go where they will, and their misses are not the player's.
            if shot.ammo != Ammo::Fireball {
                game.state.score.streak = 0;
            }
            false
        }
    };
    if matches!(shot.ammo, Ammo::Sphere(_)) || game.tuning.round == Round::Bonus {
        game.state.counts.shots += 1;
        game.state.counts.useful_shots += u32::from(is_useful);
    }
}

/// The opening that a shot goes into when it touches a chain at a point.
pub(super) fn opening_at(game: &Luxor, Hit { lane, slot, .. }: Hit, at: Vec2) -> Slot {
    let (chain, curve) = (&game.state.chains[lane], &game.tracks.lanes[lane].curve);
    let distance = chain.get(slot).distance;
    chain.opening_beside(slot, (at - curve.position(distance)).dot(curve.heading(distance)) > 0.0)
}

/// Whether the shot was of any use.
fn strike(game: &mut Luxor, shot: Shot, hit @ Hit { lane, slot, .. }: Hit, at: Vec2) -> bool {
    let (chain, opening) = (&game.state.chains[lane], opening_at(game, hit, at));
    let (struck, best_color) = (chain.get(slot), chain.best_color_for(opening));
    let in_reach = |radius: f32| touched(game, Capsule::circle(at, radius));
    let color = match shot.ammo {
        Ammo::Bomb | Ammo::Lightning => return detonate(game, shot.ammo, at, in_reach(BLAST_RADIUS)),
        Ammo::Fireball => return detonate(game, shot.ammo, at, in_reach(FIREBALL_RADIUS)),
        Ammo::Dagger => {
            let target = if struck.is_sphere() { slot } else { opening };
            let spheres = chain.has_slot(target).then_some((lane, target));
            return detonate(game, shot.ammo, at, spheres.into_iter().collect());
        }
        Ammo::ColorClear => {
            let color = struck.color.or(best_color);
            let mut spheres = touched(game, Capsule::circle(FIELD.center(), FIELD.size().length() / 2.0));
            spheres.retain(|&(lane, slot)| game.state.chains[lane].get(slot).color == color);
            return detonate(game, shot.ammo, at, spheres);
        }
        Ammo::Splash => {
            let spheres = in_reach(SPLASH_RADIUS);
            let color = struck.color.or(best_color).unwrap_or_else(|| shooter::random_color(&mut game.state));
            game.events.push(Event::Detonated { at, ammo: shot.ammo });
            paint(game, spheres, color);
            color
        }
        Ammo::Sphere(_) | Ammo::Wild if struck.marble().stops_shots() => {
            special_marbles::wear(game, lane, slot, 1);
            return true;
        }
        Ammo::Sphere(color) => color,
        Ammo::Wild => best_color.unwrap_or_else(|| shooter::random_color(&mut game.state)),
    };
    let chain = &mut game.state.chains[lane];
    let entry = at - game.tracks.lanes[lane].curve.position(chain.distance_of_opening(opening));
    // With a par, the player's own spheres score nothing, so that feeding the line never pays.
    chain.insert(opening, color, entry, shot.came_through_gap, game.tuning.par_ticks.is_none());
    special_marbles::settle_chameleons(chain, opening);
    game.events.push(Event::Inserted { at });
    chain.run_through(opening).len() > 1
}

fn touched(game: &Luxor, shape: Capsule) -> Vec<(usize, Slot)> {
    game.tracks.all_hits(&game.state.chains, shape).into_iter().map(|hit| (hit.lane, hit.slot)).collect()
}

/// Whether there was anything to take.
fn detonate(game: &mut Luxor, ammo: Ammo, at: Vec2, spheres: Vec<(usize, Slot)>) -> bool {
    game.events.push(Event::Detonated { at, ammo });
    scoring::take(game, spheres.iter().copied(), at, 1);
    !spheres.is_empty()
}

fn paint(game: &mut Luxor, spheres: Vec<(usize, Slot)>, color: Color) {
    for (lane, slot) in spheres {
        if game.state.chains[lane].get(slot).color.is_some() {
            game.state.chains[lane].replace(slot, Marble::plain(color));
            game.events.push(Event::Painted { at: game.place_of(lane, slot), color });
        }
    }
}
