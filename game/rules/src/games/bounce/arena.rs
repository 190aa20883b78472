//! The tent and all that is placed in it. None of it changes during a run.

use glam::Vec2;

use super::{
    Fixture, FixtureKind, RADIUS,
    colliders::{Collider, Colliders, Hit, PathSegment},
    declaration::SPEED,
};
use crate::{
    geometry::{
        Rect,
        spatial::{Capsule, Index},
    },
    level::{Piece, route::Route},
};

/// The space between the left, right and top walls. The side walls go on past the foot of the field.
pub const TENT: Rect = Rect::new(24.0, 52.0, 1232.0, 900.0);
/// The height of the trampoline's bed.
pub const BED_Y: f32 = 648.0;
/// Below this nothing is solid and no fan blows, so the way down to the trampoline is always clear.
pub const LANE_TOP: f32 = 540.0;
/// Where the ninja begins in a level with no start.
pub const USUAL_START: Vec2 = Vec2::new(640.0, 110.0);

/// A level's pieces, ready to be flown through.
pub struct Arena {
    /// One for each piece, in the level's order.
    pub fixtures: Vec<Fixture>,
    /// One for each fixture that travels.
    pub routes: Vec<Route>,
    /// Where the ninja begins.
    pub start: Vec2,
    /// How many balloons must be popped.
    pub balloons: u32,
    /// Whether any is marked, so that the others need not be.
    pub has_marks: bool,
    solids: Colliders,
    targets: Colliders,
    wind_zones: Index<Vec2>,
}

impl Arena {
    pub(super) fn new(pieces: &[Piece]) -> Self {
        let fixture = |piece| Fixture::of(piece).expect("validation refuses a piece of an unknown kind");
        let mut fixtures: Vec<Fixture> = pieces.iter().map(fixture).collect();
        let mut routes: Vec<Route> = Vec::new();
        for (fixture, piece) in fixtures.iter_mut().zip(pieces) {
            if !piece.points.is_empty() && !matches!(fixture.kind, FixtureKind::Wall { .. }) {
                fixture.route = Some(routes.len() as u32);
                routes.push(Route::of(piece, piece.settings.get(&SPEED)));
            }
        }
        let start = fixtures.iter().find(|fixture| matches!(fixture.kind, FixtureKind::Start));
        let mut arena = Self {
            start: start.map_or(USUAL_START, |fixture| fixture.at),
            balloons: 0,
            has_marks: fixtures.iter().any(Fixture::is_marked),
            solids: Colliders::new(tent_walls().chain(colliders(&fixtures, Fixture::solids)), &routes),
            targets: Colliders::new(colliders(&fixtures, |fixture| fixture.target(RADIUS)), &routes),
            wind_zones: fixtures.iter().filter_map(Fixture::wind_zone).collect(),
            fixtures,
            routes,
        };
        arena.balloons = arena.fixtures.iter().filter(|fixture| arena.must_pop(fixture)).count() as u32;
        arena
    }

    /// Whether a fixture is a balloon that a win needs.
    pub fn must_pop(&self, fixture: &Fixture) -> bool {
        matches!(fixture.kind, FixtureKind::Balloon { is_marked, .. } if is_marked == self.has_marks)
    }

    /// Where a fixture is after this many ticks.
    pub fn place_of(&self, fixture: usize, tick: u32) -> Vec2 {
        let Fixture { at, route, .. } = self.fixtures[fixture];
        route.map_or(at, |route| self.routes[route as usize].position(tick))
    }

    /// The solids that a segment touches, the earliest first.
    pub(super) fn solids_on(&self, segment: PathSegment) -> Vec<Hit> {
        self.solids.sweep(segment, &self.routes, |_| true)
    }

    /// The balloons and hoops that the ninja takes on a segment, the earliest first, of those not yet `taken`.
    pub(super) fn targets_on(
        &self,
        segment: PathSegment,
        taken: &[bool],
    ) -> impl Iterator<Item = usize> + use<> {
        let middle = PathSegment { path: Capsule { radius: 0.0, ..segment.path }, ..segment };
        let is_left = |collider: &Collider| collider.fixture.is_some_and(|fixture| !taken[fixture]);
        self.targets.sweep(middle, &self.routes, is_left).into_iter().filter_map(|hit| hit.fixture)
    }

    /// The acceleration that the fans give at a place.
    pub(super) fn wind_at(&self, place: Vec2) -> Vec2 {
        if place.y > LANE_TOP {
            return Vec2::ZERO;
        }
        self.wind_zones.sweep(Capsule::circle(place, 0.0)).into_iter().map(|(_, &wind)| wind).sum()
    }
}

/// The given shapes of every fixture.
pub(super) fn colliders<Shapes: IntoIterator<Item = Capsule>>(
    fixtures: &[Fixture],
    shapes: impl Fn(&Fixture) -> Shapes,
) -> impl Iterator<Item = Collider> {
    fixtures.iter().enumerate().flat_map(move |(index, fixture)| {
        let origin = if fixture.route.is_some() { fixture.at } else { Vec2::ZERO };
        shapes(fixture).into_iter().map(move |shape| Collider {
            shape: Capsule { from: shape.from - origin, to: shape.to - origin, ..shape },
            route: fixture.route,
            fixture: Some(index),
        })
    })
}

fn tent_walls() -> impl Iterator<Item = Collider> {
    let [top_left, top_right, bottom_right, bottom_left] = TENT.corners();
    [(bottom_left, top_left), (top_left, top_right), (top_right, bottom_right)]
        .into_iter()
        .map(|(from, to)| Collider { shape: Capsule { from, to, radius: 0.0 }, route: None, fixture: None })
}
