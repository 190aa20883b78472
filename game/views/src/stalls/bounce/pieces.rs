//! Walls, bumpers, trapezes, fans, hoops, balloons and the stars that drop from them.

use std::f32::consts::PI;

use fairground_rules::{
    ecs::components::{OnRoute, Position},
    games::bounce::{
        Arena, Bounce, FAN_WIDTH, Fixture, FixtureKind, Star, TENT,
        declaration::{BalloonColor, PowerUp},
    },
    geometry::{FIELD, Rect, curve::Curve},
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite, cycle},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::AnimationTimers;
use crate::{api::Scene, assets::bounce::art};

/// The sizes at which these sprites are drawn on their sheet.
const BUMPER_SPRITE_RADIUS: f32 = 47.0;
const HOOP_SPRITE_OPENING: f32 = 150.0;
/// Half the height of a hoop's oval, as a share of half its opening.
const HOOP_ROUNDNESS: f32 = 0.23;
const MARKED_SCALE: f32 = 1.45;
const FLAMES_A_SIDE: u8 = 5;
/// A fan shows one gust for so many pixels of its reach, moving at so many pixels a second.
const GUST_SPACING: f32 = 40.0;
const GUST_SPEED: f64 = 330.0;
/// No fixture's picture reaches further than this from its middle, a fan's draught apart.
const LARGEST_PICTURE: f32 = 270.0;

/// A fixture at the moment that is being shown.
pub(super) struct Placed<'a> {
    pub index: usize,
    fixture: &'a Fixture,
    pub at: Vec2,
    is_taken: bool,
}

impl<'a> Placed<'a> {
    /// Where it begins. `index` is its piece's.
    pub fn at_rest(index: usize, fixture: &'a Fixture) -> Self {
        Self { index, fixture, at: fixture.at, is_taken: false }
    }

    pub fn travels(&self) -> bool {
        self.fixture.route.is_some()
    }
}

/// The fixtures that may be in sight.
pub(super) fn placed<'a>(game: &'a Bounce, scene: &Scene) -> Vec<Placed<'a>> {
    let mut travellers = vec![Vec2::ZERO; game.arena.routes.len()];
    for (&OnRoute(route), position) in &mut game.state.entities.query::<(&OnRoute, &Position)>() {
        travellers[route as usize] = position.blended(scene.blend);
    }
    let all = game.arena.fixtures.iter().enumerate().map(|(index, fixture)| Placed {
        index,
        fixture,
        at: fixture.route.map_or(fixture.at, |route| travellers[route as usize]),
        is_taken: game.state.taken[index],
    });
    all.filter(|placed| {
        matches!(placed.fixture.kind, FixtureKind::Fan { .. })
            || FIELD.grown(LARGEST_PICTURE).contains(placed.at)
    })
    .collect()
}

/// The walls, and the routes of whatever is solid, so that the player can see it coming.
pub(super) fn draw_still(arena: &Arena, canvas: &mut Canvas) {
    let solid = arena.fixtures.iter().filter(|fixture| !matches!(fixture.kind, FixtureKind::Balloon { .. }));
    for route in solid.filter_map(|fixture| fixture.route) {
        for (_, at) in arena.routes[route as usize].curve.samples().step_by(2) {
            common::art::DOT.at(at).scaled(0.4).tinted(theme::CREAM).faded(0.35).draw(canvas);
        }
    }
    for fixture in &arena.fixtures {
        let FixtureKind::Wall { stretches } = &fixture.kind else { continue };
        stretches.iter().for_each(|stretch| draw_rail(art::WALL, stretch, canvas));
    }
}

/// All that is behind the ninja.
pub(super) fn draw(fixtures: &[Placed], time: f64, timers: &AnimationTimers, canvas: &mut Canvas) {
    for placed in fixtures {
        match placed.fixture.kind {
            FixtureKind::Trapeze { length } => draw_trapeze(placed, length, canvas),
            FixtureKind::Fan { reach, .. } => draw_fan(placed, reach, time, canvas),
            FixtureKind::Hoop { opening } => draw_hoop_half(placed, opening, -1.0, time, canvas),
            _ => {}
        }
    }
    // No plain balloon may cover a marked one.
    let in_layer = |is_marked: bool| fixtures.iter().filter(move |it| it.fixture.is_marked() == is_marked);
    for placed in in_layer(false).chain(in_layer(true)) {
        // Neighbours sway out of step.
        let time = time + placed.index as f64 * 0.37;
        match placed.fixture.kind {
            FixtureKind::Bumper { radius, .. } => {
                draw_bumper(placed.at, radius, timers.jolt_of(placed.index), time, canvas)
            }
            FixtureKind::Balloon { color, is_marked, star } if !placed.is_taken => {
                // They drift and do not lean, since an arena has dozens, and upright sprites are the fastest.
                let at = placed.at + 2.5 * Vec2::new(ease::wave(time, 0.27), ease::wave(time, 0.4));
                balloon_sprite(color).at(at).scaled(if is_marked { MARKED_SCALE } else { 1.0 }).draw(canvas);
                if is_marked {
                    art::TARGET.at(at - Vec2::Y * 2.0).draw(canvas);
                }
                if let Some(power_up) = star {
                    star_sprite(power_up).within(Rect::around(at, 40.0, 40.0)).scaled(0.82).draw(canvas);
                }
            }
            _ => {}
        }
    }
}

/// The near half of each hoop, so that he is seen to pass through it.
pub(super) fn draw_hoop_fronts(fixtures: &[Placed], time: f64, canvas: &mut Canvas) {
    for placed in fixtures {
        if let FixtureKind::Hoop { opening } = placed.fixture.kind {
            draw_hoop_half(placed, opening, 1.0, time, canvas);
        }
    }
}

pub(super) fn draw_stars(game: &Bounce, scene: &Scene, canvas: &mut Canvas) {
    for (&Star(power_up), position) in &mut game.state.entities.query::<(&Star, &Position)>() {
        let at = position.blended(scene.blend);
        common::art::GLOW.at(at).scaled(1.2).tinted(theme::GOLD).draw(canvas);
        star_sprite(power_up).at(at).scaled(1.15).rotated(0.4 * ease::wave(scene.time, 1.1)).draw(canvas);
    }
}

fn draw_rail(strip: Sprite, curve: &Curve, canvas: &mut Canvas) {
    canvas.ribbon(strip, curve, 0.0..curve.length(), Color::WHITE);
    for end in [0.0, curve.length()] {
        art::KNOB.at(curve.position(end)).draw(canvas);
    }
}

fn draw_trapeze(&Placed { fixture, at, .. }: &Placed, length: f32, canvas: &mut Canvas) {
    let ends = [-0.5, 0.5].map(|side| at + fixture.heading * length * side);
    // The ropes hang from a point that follows at half the pace, so the bar seems to swing.
    let lean = (fixture.at.x - at.x) / 2.0;
    for end in ends {
        let rope = Curve::through(&[end, Vec2::new(end.x + lean.clamp(-80.0, 80.0), TENT.min.y)]);
        canvas.ribbon(art::ROPE, &rope, 0.0..rope.length(), Color::WHITE);
    }
    draw_rail(art::BAR, &Curve::through(&ends), canvas);
}

fn draw_fan(&Placed { fixture, at, .. }: &Placed, reach: f32, time: f64, canvas: &mut Canvas) {
    let gusts = (reach / GUST_SPACING) as u8;
    for gust in 0..gusts {
        let along =
            (time * GUST_SPEED / f64::from(reach) + f64::from(gust) / f64::from(gusts)).fract() as f32;
        let across = (f32::from(gust) * 0.618).fract() - 0.5;
        let place = at + fixture.up() * reach * along + fixture.heading * across * 0.8 * FAN_WIDTH;
        let gust =
            art::GUST.at(place).facing(fixture.heading).stretched(Vec2::new(1.1 * across.signum(), 1.1));
        gust.tinted(theme::SKY.mixed(Color::WHITE, 0.6)).faded(0.9 * (along * PI).sin()).draw(canvas);
    }
    cycle(&art::FAN, time * 24.0).at(at).facing(fixture.heading).draw(canvas);
}

/// `side` is -1 for the far half and 1 for the near one. A hoop burns until it has been jumped.
fn draw_hoop_half(placed: &Placed, opening: f32, side: f32, time: f64, canvas: &mut Canvas) {
    let &Placed { fixture, at, is_taken, .. } = placed;
    for flame in (0..FLAMES_A_SIDE).filter(|_| !is_taken) {
        let round = Vec2::from_angle((f32::from(flame) + 0.5) / f32::from(FLAMES_A_SIDE) * PI);
        let offset = fixture.heading.rotate(round * Vec2::new(1.0, side * HOOP_ROUNDNESS)) * opening / 2.0;
        let frame = cycle(&art::FLAME, time * 9.0 + f64::from(flame) * 1.4);
        frame.at(at + offset - Vec2::Y * 3.0).scaled(0.95 + 0.1 * side).draw(canvas);
    }
    let half = if side < 0.0 { art::HOOP_BACK } else { art::HOOP_FRONT };
    half.at(at).facing(fixture.heading).scaled(opening / HOOP_SPRITE_OPENING).draw(canvas);
}

fn draw_bumper(at: Vec2, radius: f32, jolt: f32, time: f64, canvas: &mut Canvas) {
    let size = radius / BUMPER_SPRITE_RADIUS * (1.0 + 0.22 * jolt * jolt);
    let turn = 0.12 * ease::wave(time, 0.2);
    art::BUMPER.at(at).scaled(size).rotated(turn).draw(canvas);
    art::BUMPER_LIT.at(at).scaled(size).rotated(turn).faded(jolt).draw(canvas);
}

fn balloon_sprite(color: BalloonColor) -> Sprite {
    match color {
        BalloonColor::Red => art::BALLOON[0],
        BalloonColor::Gold => art::BALLOON[1],
        BalloonColor::Green => art::BALLOON[2],
        BalloonColor::Sky => art::BALLOON[3],
        BalloonColor::Pink => art::BALLOON[4],
    }
}

fn star_sprite(power_up: PowerUp) -> Sprite {
    match power_up {
        PowerUp::None => art::STAR,
        PowerUp::Wide => art::STAR_WIDE,
        PowerUp::Net => art::STAR_NET,
        PowerUp::Acrobat => art::STAR_ACROBAT,
    }
}
