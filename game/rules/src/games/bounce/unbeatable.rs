//! Where the ninja's middle can possibly go. It errs only toward too much, so what it leaves out is certain.

use glam::{UVec2, Vec2};

use super::{
    Bounce, Fixture, LANE_TOP, RADIUS, TENT, arena::colliders, colliders::Collider, flight::LANDING_Y,
};
use crate::geometry::{
    Rect,
    spatial::{Capsule, Index},
};

/// Pixels along a square of the map that is tried first, and of the one for balloons in tight places.
const COARSE: f32 = 12.0;
const FINE: f32 = 2.0;
/// Every point of a square is nearer to its middle than this share of its side, rounding included.
const SLACK: f32 = 0.75;

/// The fixture of a balloon that a win needs and that no flight can pop, if there is one.
pub(super) fn unreachable_balloon(game: &Bounce) -> Option<usize> {
    let arena = &game.arena;
    let fixed = colliders(&arena.fixtures, Fixture::solids).filter(|collider| collider.route.is_none());
    let solids: Index<()> = fixed
        .filter(|collider| collider.shape.bounds().overlaps(TENT))
        .map(|collider| (collider.shape, ()))
        .collect();
    let areas: Vec<Rect> = unobstructed_areas(game).map_or(vec![TENT], Vec::from);
    let fits = |at: Vec2, slack: f32| {
        TENT.grown(slack - RADIUS).contains(at)
            && areas.iter().any(|area| area.grown(slack).contains(at))
            && !solids.touches(Capsule::circle(at, RADIUS - slack), |()| true)
    };
    let target = |fixture: &Fixture| fixture.target(RADIUS).filter(|_| arena.must_pop(fixture));
    let balloons: Vec<Collider> = colliders(&arena.fixtures, target).collect();
    let is_tight = |balloon: &&Collider| !fits(balloon.range(&arena.routes).center(), 0.0);
    let tight: Vec<Collider> = balloons.iter().filter(is_tight).copied().collect();
    let mut maps =
        [(COARSE, balloons), (FINE, tight)].into_iter().filter(|(_, balloons)| !balloons.is_empty());
    maps.find_map(|(side, balloons)| {
        let reach = Reach::flood(side, arena.start, |middle| fits(middle, SLACK * side));
        // A balloon that travels may be anywhere in the box around its route.
        balloons.iter().find(|it| !reach.meets(it.range(&arena.routes), it.shape.radius))?.fixture
    })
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
    let is_met = |piece: Rect| areas.iter().any(|area| area.grown(RADIUS + COARSE).overlaps(piece));
    (!solids.chain(wind_zones).any(is_met)).then_some(areas)
}

/// The squares that are joined to the start or the lane.
struct Reach {
    side: f32,
    /// By row and column. Those that the flood never came to have nothing.
    is_open: Vec<Vec<Option<bool>>>,
}

impl Reach {
    /// He never passes into a solid, and only an escape to the lane breaks his path, so a square is shut only if he
    /// would overlap a fixed solid all over it.
    fn flood(side: f32, start: Vec2, is_open: impl Fn(Vec2) -> bool) -> Self {
        let size: UVec2 = (TENT.max / side).as_uvec2() + 1;
        let mut reach = Self { side, is_open: vec![vec![None; size.x as usize]; size.y as usize] };
        let mut frontier: Vec<UVec2> =
            [start, TENT.center().with_y(LANDING_Y)].map(|at| (at / side).as_uvec2()).into();
        while let Some(square) = frontier.pop() {
            let middle = reach.middle(square);
            let seen = &mut reach.is_open[square.y as usize][square.x as usize];
            if seen.is_none() && *seen.insert(is_open(middle)) {
                frontier.extend(UVec2::AXES.into_iter().flat_map(|axis| [square - axis, square + axis]));
            }
        }
        reach
    }

    /// Whether he may touch a box with rounded corners.
    fn meets(&self, bounds: Rect, radius: f32) -> bool {
        let [min, max] = [bounds.min, bounds.max].map(|at| (at.min(TENT.max) / self.side).as_uvec2());
        let core = bounds.grown(-radius);
        (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| UVec2::new(x, y))).any(|square| {
            let middle = self.middle(square);
            self.is_open[square.y as usize][square.x as usize] == Some(true)
                && middle.distance(middle.max(core.min).min(core.max)) <= radius + SLACK * self.side
        })
    }

    fn middle(&self, square: UVec2) -> Vec2 {
        (square.as_vec2() + 0.5) * self.side
    }
}
