//! Where the ninja's middle can possibly go. It errs only toward too much, so what it leaves out is certain.

use glam::Vec2;

use super::{
    Bounce, Fixture, FixtureKind, LANE_TOP, RADIUS, TENT, arena::colliders, colliders::Collider,
    flight::LANDING_Y,
};
use crate::geometry::{
    Rect,
    spatial::{Capsule, Index},
};

/// Pixels along a square of the map. Every point of one is nearer than this to its middle, rounding included.
const SQUARE: f32 = 12.0;
const COLUMNS: usize = (TENT.max.x / SQUARE) as usize + 1;
const ROWS: usize = (TENT.max.y / SQUARE) as usize + 1;

/// The fixture of a balloon that no flight can pop, if there is one.
pub(super) fn unreachable_balloon(game: &Bounce) -> Option<usize> {
    let arena = &game.arena;
    let squares = flood(game, unobstructed_areas(game).as_ref().map_or(&[TENT], |areas| areas.as_slice()));
    let reach: Index<()> = squares.into_iter().map(|middle| (Capsule::circle(middle, SQUARE), ())).collect();
    let target = |fixture: &Fixture| {
        fixture.target(RADIUS).filter(|_| matches!(fixture.kind, FixtureKind::Balloon { .. }))
    };
    let is_within_reach = |collider: &Collider| {
        let range = collider.range(&arena.routes);
        // A balloon that travels may be anywhere in the box around its route.
        let mut is_near = false;
        reach.visit_near(range, |square, ()| {
            is_near |= collider.route.is_some() || square.sweep(collider.shape).is_some()
        });
        is_near
    };
    colliders(&arena.fixtures, target).find(|collider| !is_within_reach(collider))?.fixture
}

/// His first fall, and all below the top of an upright bounce. The tent gives back no more speed than it takes,
/// so he stays in these unless a piece is there to throw, lift or turn him.
fn unobstructed_areas(game: &Bounce) -> Option<[Rect; 2]> {
    let Bounce { arena, tuning, .. } = game;
    let top = LANDING_Y - tuning.launch_speed * tuning.launch_speed / (2.0 * tuning.gravity);
    // An escape puts him at the top of the lane.
    let areas = [
        Rect { min: TENT.min.with_y(top.min(LANE_TOP)), max: TENT.max },
        Rect { min: arena.start, max: arena.start.with_y(TENT.max.y) },
    ];
    let solids = colliders(&arena.fixtures, Fixture::solids).map(|collider| collider.range(&arena.routes));
    let wind_zones = arena.fixtures.iter().filter_map(Fixture::wind_zone).map(|(shape, _)| shape.bounds());
    let is_met = |piece: Rect| areas.iter().any(|area| area.grown(RADIUS + SQUARE).overlaps(piece));
    (!solids.chain(wind_zones).any(is_met)).then_some(areas)
}

/// The middles of the squares that are joined to the start or the lane. He never passes into a solid, and only
/// an escape to the lane breaks his path, so a square is shut only if he would overlap a fixed solid all over it.
fn flood(Bounce { arena, .. }: &Bounce, areas: &[Rect]) -> Vec<Vec2> {
    let fixed = colliders(&arena.fixtures, Fixture::solids).filter(|collider| collider.route.is_none());
    let solids: Index<()> = fixed
        .filter(|collider| collider.shape.bounds().overlaps(TENT))
        .map(|collider| (collider.shape, ()))
        .collect();
    let is_open = |middle: Vec2| {
        TENT.grown(SQUARE - RADIUS).contains(middle)
            && areas.iter().any(|area| area.grown(SQUARE).contains(middle))
            && !solids.touches(Capsule::circle(middle, RADIUS - SQUARE), |()| true)
    };
    let seeds = [arena.start, TENT.center().with_y(LANDING_Y)];
    let mut frontier: Vec<(usize, usize)> =
        seeds.map(|at| ((at.x / SQUARE) as usize, (at.y / SQUARE) as usize)).into();
    let (mut is_seen, mut open) = (vec![[false; COLUMNS]; ROWS], Vec::new());
    while let Some((column, row)) = frontier.pop() {
        let middle = (Vec2::new(column as f32, row as f32) + 0.5) * SQUARE;
        if !std::mem::replace(&mut is_seen[row][column], true) && is_open(middle) {
            open.push(middle);
            frontier.extend([(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]);
        }
    }
    open
}
