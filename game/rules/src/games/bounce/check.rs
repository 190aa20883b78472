//! The problems that only a Circus Bounce level can have.

use std::collections::BTreeSet;

use glam::Vec2;

use super::{
    Arena, BED_Y, Fixture, FixtureKind, LANE_TOP, RADIUS, TENT,
    arena::colliders,
    colliders::{Collider, PathSegment},
};
use crate::{
    Level,
    geometry::{
        Rect,
        spatial::{Capsule, Index},
    },
    level::{Place, Problems},
    session::rating,
};

/// Where the ninja's middle can be while he is still in play.
const AIR: Rect = Rect::new(
    TENT.min.x + RADIUS,
    TENT.min.y + RADIUS,
    TENT.max.x - TENT.min.x - 2.0 * RADIUS,
    BED_Y - TENT.min.y - 2.0 * RADIUS,
);
const LANE: Rect = Rect { min: Vec2::new(TENT.min.x, LANE_TOP), max: TENT.max };

pub(super) fn check(level: &Level, problems: &mut Problems) {
    let arena = Arena::new(&level.pieces);
    if arena.balloons == 0 && rating::target(level).is_none() {
        problems.warn(
            Place::TopLevel("pieces"),
            "nothing clears this level",
            "add a balloon, or set `target_score`",
        );
    }
    check_start(&arena, problems);
    check_buried(&arena, problems);

    let in_lane = colliders(&arena.fixtures, Fixture::solids)
        .filter(|collider| collider.range(&arena.routes).overlaps(LANE));
    for piece in owners(in_lane) {
        problems.error(
            Place::Piece(piece),
            "it reaches into the trampoline's lane",
            format!("keep all of it, and of its route, above y = {LANE_TOP}"),
        );
    }
    let targets = colliders(&arena.fixtures, |fixture| fixture.target(RADIUS));
    for piece in owners(targets.filter(|collider| !collider.range(&arena.routes).overlaps(AIR))) {
        problems.warn(Place::Piece(piece), "the ninja can never reach it", move_into_the_air());
    }
}

fn check_start(arena: &Arena, problems: &mut Problems) {
    let is_start = |&piece: &usize| matches!(arena.fixtures[piece].kind, FixtureKind::Start);
    let mut starts = (0..arena.fixtures.len()).filter(is_start);
    if let Some(piece) = starts.next().filter(|_| !AIR.contains(arena.start)) {
        problems.error(Place::Piece(piece), "the ninja would begin outside the tent", move_into_the_air());
    }
    for piece in starts {
        problems.error(Place::Piece(piece), "there is a start already", "keep one");
    }
    let hits = arena.solids_on(PathSegment {
        path: Capsule::circle(arena.start, RADIUS),
        tick: 0,
        shares: [0.0; 2],
    });
    if let Some(piece) = hits.iter().find_map(|hit| hit.fixture) {
        problems.error(
            Place::Piece(piece),
            format!("the ninja would begin inside it, at ({}, {})", arena.start.x, arena.start.y),
            "move it, or put a start somewhere clear",
        );
    }
}

/// Finds what stands still with its middle in a wall.
fn check_buried(arena: &Arena, problems: &mut Problems) {
    let is_wall = |fixture: &Fixture| matches!(fixture.kind, FixtureKind::Wall { .. });
    let rails = arena.fixtures.iter().filter(|fixture| is_wall(fixture)).flat_map(Fixture::solids);
    let walls: Index<()> = rails.filter(|rail| rail.bounds().overlaps(TENT)).map(|rail| (rail, ())).collect();
    for (piece, fixture) in arena.fixtures.iter().enumerate() {
        if !is_wall(fixture)
            && fixture.route.is_none()
            && walls.touches(Capsule::circle(fixture.at, 0.0), |()| true)
        {
            problems.warn(Place::Piece(piece), "it is inside a wall", "move one of them");
        }
    }
}

fn owners(colliders: impl Iterator<Item = Collider>) -> BTreeSet<usize> {
    colliders.filter_map(|collider| collider.fixture).collect()
}

fn move_into_the_air() -> String {
    format!("put it between ({}, {}) and ({}, {})", AIR.min.x, AIR.min.y, AIR.max.x, AIR.max.y)
}
