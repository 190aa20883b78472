//! The wordless scenes: the warren's golden carrot is stolen, goes from hand to hand, and comes home.

use fairground_rules::{
    Level,
    games::platformer::declaration::{SCENERY, Scenery as WorldName},
    geometry::FIELD,
};
use fairground_ui::draw::Canvas;
use glam::Vec2;

use super::scenery::Scenery;
use crate::{
    api::{Actor, Shot},
    assets::{
        journey::art as marks, platformer::art, platformer_carnival::art as carnival,
        platformer_cavern::art as cavern, platformer_orchard::art as orchard,
    },
};

/// The height of the ground, and of a carrot that stands on it.
const FLOOR: f32 = 590.0;
const STANDING: f32 = FLOOR - 52.0;
/// Everything is shown this much larger than in play.
const ZOOM: f32 = 1.8;
const NEVER: f32 = f32::INFINITY;

macro_rules! shot {
    ($world:ident, $seconds:literal, [$($actor:expr),*]) => {
        Shot { set: |canvas| draw_set(WorldName::$world, canvas), actors: &[$($actor),*], words: "", seconds: $seconds }
    };
}

const fn carrot(x: f32, y: f32) -> Actor {
    Actor::at(&[art::GOLDEN_CARROT], x, y).scaled(ZOOM)
}

const fn standing(x: f32, from: f32, until: f32) -> Actor {
    Actor::at(&art::RABBIT_IDLE, x, FLOOR).scaled(ZOOM).during(from..until)
}

const fn running(from_x: f32, to_x: f32, from: f32, until: f32) -> Actor {
    Actor::at(&art::RABBIT_RUN, from_x, FLOOR)
        .scaled(ZOOM)
        .moving_to(to_x, FLOOR, from..until)
        .during(from..until)
}

const fn cheering(x: f32, from: f32, until: f32) -> Actor {
    let hops = (2.0 * (until - from)) as u8;
    Actor::at(&[art::RABBIT_CHEER], x, FLOOR)
        .scaled(ZOOM)
        .moving_to(x, FLOOR, from..until)
        .hopping(hops, 46.0)
        .during(from..until)
}

/// A speech bubble with an exclamation mark, over a rabbit.
const fn alarm(x: f32, from: f32, until: f32) -> Actor {
    Actor::at(&[marks::ALARM], x + 30.0, FLOOR - 140.0).during(from..until)
}

const fn crow(x: f32, y: f32) -> Actor {
    Actor::at(&orchard::BOSS_FLYING, x, y).scaled(1.5)
}

const fn balloon(x: f32, y: f32) -> Actor {
    Actor::at(&[carnival::BALLOON], x, y)
}

const BURROW: Actor = Actor::at(&[art::BURROW], 230.0, FLOOR).scaled(ZOOM);

pub(super) const THE_THEFT: &[Shot] = &[shot!(
    Meadow,
    7.0,
    [
        BURROW,
        carrot(640.0, STANDING).moving_to(1_400.0, 160.0, 3.0..4.8),
        cheering(500.0, 0.0, 3.0),
        crow(-120.0, 90.0).moving_to(640.0, STANDING - 90.0, 1.6..3.0).during(0.0..3.0),
        crow(640.0, STANDING - 90.0).moving_to(1_400.0, 70.0, 3.0..4.8).during(3.0..NEVER),
        standing(500.0, 3.0, 5.0),
        alarm(500.0, 3.3, 5.0),
        running(500.0, 1_380.0, 5.0, 6.8)
    ]
)];

pub(super) const THE_CROW: &[Shot] = &[shot!(
    Orchard,
    6.0,
    [
        Actor::at(&[orchard::ROOKERY], 980.0, FLOOR).scaled(1.2),
        carrot(-100.0, 330.0).moving_to(980.0, 290.0, 0.0..2.6).hopping(3, 50.0),
        crow(-100.0, 240.0).moving_to(980.0, 200.0, 0.0..2.6).hopping(3, 50.0).during(0.0..2.6),
        Actor::at(&orchard::BOSS_RESTING, 980.0, 200.0).scaled(-1.5).during(2.6..NEVER),
        running(-80.0, 480.0, 1.8, 3.4),
        standing(480.0, 3.4, NEVER),
        alarm(480.0, 3.8, NEVER)
    ]
)];

pub(super) const THE_RAFT: &[Shot] = &[shot!(
    River,
    6.5,
    [
        Actor::at(&[marks::STREAM], 1_010.0, FLOOR),
        Actor::at(&[orchard::BOSS_HIT], 100.0, 120.0)
            .scaled(1.5)
            .moving_to(1_400.0, 60.0, 0.0..2.4)
            .hopping(5, 40.0),
        carrot(300.0, 180.0).moving_to(860.0, STANDING, 0.3..2.2).hopping(2, 150.0).during(0.3..2.2),
        carrot(860.0, STANDING).moving_to(1_420.0, STANDING, 2.6..5.4).hopping(5, 6.0).during(2.2..NEVER),
        Actor::at(&[art::RAFT], 860.0, FLOOR - 8.0)
            .scaled(1.4)
            .moving_to(1_420.0, FLOOR - 8.0, 2.6..5.4)
            .hopping(5, 6.0),
        running(-80.0, 660.0, 1.4, 3.4),
        standing(660.0, 3.4, NEVER),
        alarm(660.0, 3.8, NEVER)
    ]
)];

pub(super) const THE_MOLE: &[Shot] = &[shot!(
    Cavern,
    7.0,
    [
        Actor::at(&[cavern::CRYSTALS], 1_060.0, FLOOR),
        carrot(720.0, STANDING).moving_to(1_400.0, STANDING - 40.0, 3.4..5.0).hopping(4, 40.0),
        Actor::at(&cavern::BOSS_FLYING, 820.0, 820.0)
            .scaled(-1.6)
            .moving_to(800.0, FLOOR - 64.0, 2.4..3.0)
            .hopping(1, 120.0)
            .during(2.4..3.4),
        Actor::at(&cavern::BOSS_FLYING, 640.0, FLOOR - 64.0)
            .scaled(1.6)
            .moving_to(1_380.0, FLOOR - 64.0, 3.4..5.0)
            .hopping(4, 40.0)
            .during(3.4..NEVER),
        running(-80.0, 460.0, 0.0, 1.5),
        cheering(460.0, 1.5, 3.0),
        standing(460.0, 3.0, 5.0),
        alarm(460.0, 3.1, 5.0),
        running(460.0, 1_380.0, 5.0, 6.8)
    ]
)];

pub(super) const THE_BALLOON: &[Shot] = &[shot!(
    Peaks,
    7.0,
    [
        Actor::at(&[cavern::BOSS_HIT], 240.0, FLOOR - 50.0).scaled(1.5),
        balloon(700.0, -40.0).moving_to(760.0, 470.0, 0.0..2.6).during(0.0..3.0),
        balloon(760.0, 470.0).moving_to(1_450.0, 240.0, 3.0..6.0).during(3.0..NEVER),
        carrot(760.0, STANDING).moving_to(1_450.0, STANDING - 230.0, 3.0..6.0),
        cheering(560.0, 0.0, 3.0),
        standing(560.0, 3.0, 5.0),
        alarm(560.0, 3.3, 5.0),
        running(560.0, 1_380.0, 5.0, 6.8)
    ]
)];

pub(super) const THE_RINGMASTER: &[Shot] = &[shot!(
    Carnival,
    6.0,
    [
        Actor::at(&[carnival::BIG_TOP], 960.0, FLOOR).scaled(1.3),
        carrot(760.0, 400.0).moving_to(760.0, 400.0, 0.0..6.0).hopping(7, 150.0),
        Actor::at(&carnival::BOSS_RESTING, 780.0, FLOOR - 76.0).scaled(-1.8),
        running(-80.0, 420.0, 1.5, 3.0),
        standing(420.0, 3.0, NEVER),
        alarm(420.0, 3.4, NEVER)
    ]
)];

pub(super) const HOME: &[Shot] = &[
    shot!(
        Carnival,
        6.0,
        [
            Actor::at(&[carnival::BIG_TOP], 1_040.0, FLOOR).scaled(1.3),
            Actor::at(&[carnival::BOSS_HIT], 860.0, FLOOR - 76.0).scaled(-1.8),
            carrot(860.0, 420.0).moving_to(590.0, STANDING, 0.2..1.4).hopping(1, 220.0).during(0.0..3.0),
            cheering(500.0, 0.0, 3.0),
            carrot(350.0, STANDING - 40.0).moving_to(-110.0, 60.0, 3.2..6.0).during(3.0..NEVER),
            Actor::at(&[art::RABBIT_CHEER], 300.0, FLOOR - 20.0)
                .scaled(1.3)
                .moving_to(-160.0, 132.0, 3.2..6.0)
                .during(3.0..NEVER),
            balloon(300.0, FLOOR - 10.0).moving_to(-160.0, 142.0, 3.2..6.0)
        ]
    ),
    shot!(
        Meadow,
        7.0,
        [
            BURROW,
            carrot(1_450.0, 100.0).moving_to(700.0, STANDING, 0.0..3.0).during(0.0..3.0),
            Actor::at(&[art::RABBIT_CHEER], 1_400.0, 160.0)
                .scaled(1.3)
                .moving_to(900.0, FLOOR - 20.0, 0.0..3.0)
                .during(0.0..3.0),
            balloon(1_400.0, 170.0).moving_to(900.0, FLOOR - 10.0, 0.0..3.0),
            carrot(700.0, STANDING).during(3.0..NEVER),
            cheering(600.0, 3.0, 7.0),
            Actor::at(&[art::RABBIT_CHEER], 400.0, FLOOR).moving_to(400.0, FLOOR, 0.0..7.0).hopping(16, 34.0),
            Actor::at(&[art::RABBIT_CHEER], 470.0, FLOOR)
                .scaled(0.8)
                .moving_to(470.0, FLOOR, 0.0..7.0)
                .hopping(19, 40.0),
            Actor::at(&[art::HEART], 530.0, 440.0)
                .scaled(1.6)
                .moving_to(530.0, 250.0, 3.5..7.0)
                .during(3.5..NEVER)
        ]
    ),
];

/// A world's usual backdrop, and level ground.
fn draw_set(world: WorldName, canvas: &mut Canvas) {
    let mut level = Level::default();
    level.settings.set(&SCENERY, world);
    let scenery = Scenery::of(&level);
    scenery.draw_inactive(&level, canvas);
    for strip in [Some(scenery.ground.fill), scenery.ground.top].into_iter().flatten() {
        // Each is drawn with a margin, by which neighbours overlap.
        let pitch = strip.bounds.max.x + strip.bounds.min.x;
        let offsets = (0..(FIELD.max.x / pitch).ceil() as u32).map(|index| Vec2::X * pitch * index as f32);
        strip.at(Vec2::Y * FLOOR).tinted(scenery.ground_tint()).draw_copies(canvas, offsets);
    }
}
