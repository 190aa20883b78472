//! The way from the dunes to the underworld: its maps, its ranks, and the story that the cat tells.

use fairground_rules::{
    Level,
    games::luxor::{
        LevelKind,
        declaration::{BACKDROP, Backdrop},
    },
    level::Track,
};
use fairground_ui::draw::{Canvas, Color, Sprite, cycle};
use glam::Vec2;

use super::{scenery, worlds::World};
use crate::{
    api::{Actor, Journey, JourneyWorld, MapLayout, Shot, StopKind, Walker},
    assets::{
        journey::art as icons, luxor::art, luxor_bosses::art as bosses, luxor_dunes, luxor_oasis,
        luxor_peaks, luxor_quarry, luxor_temple, luxor_underworld,
    },
};

/// In the order of the journey.
const BACKDROPS: [Backdrop; 6] = [
    Backdrop::Dunes,
    Backdrop::Oasis,
    Backdrop::Quarry,
    Backdrop::Peaks,
    Backdrop::Temple,
    Backdrop::Underworld,
];
/// Pixels between the points of the track that stands in for a map's road.
const ROAD_STEP: usize = 40;
const WALKER_SCALE: f32 = 0.4;

/// A shot in the world with this number.
macro_rules! shot {
    ($world:literal, $words:literal, [$($actor:expr),*]) => {
        Shot { set: |canvas| draw_set($world, canvas), actors: &[$($actor),*], words: $words, seconds: 0.0 }
    };
}

pub(super) static JOURNEY: Journey = Journey {
    worlds: &[
        JourneyWorld {
            icon: icons::PYRAMID,
            tune: &luxor_dunes::sound::TUNE,
            opening: &[
                shot!(
                    0,
                    "Every dawn, a scarab rolls the sun up the sky. Every dawn, I sleep in it. It is a good arrangement.",
                    [Actor::at(&[icons::SUN], 800.0, 330.0).moving_to(800.0, 200.0, 0.0..3.0)]
                ),
                shot!(
                    0,
                    "Last night the serpent Apep bit it into a million marbles. This sun is yesterday's, and it will not keep.",
                    [foe(&bosses::SERPENT_GUARDED), marble(0), marble(1), marble(2), marble(3)]
                ),
                shot!(
                    0,
                    "Match them, and they turn back into light. Begin with the Scorpion King's share. I shall supervise.",
                    [foe(&bosses::SCORPION_GUARDED)]
                ),
            ],
        },
        JourneyWorld {
            icon: icons::PALM,
            tune: &luxor_oasis::sound::TUNE,
            opening: &[
                shot!(
                    1,
                    "One sixth of a sun! Enough to warm a paw. The rest rolled downhill, into the river.",
                    [sun(1)]
                ),
                shot!(
                    1,
                    "Sobek keeps them now, and the water has made some unsure of their colour. You go first. I do not do wet.",
                    [foe(&bosses::CROCODILE_GUARDED)]
                ),
            ],
        },
        JourneyWorld {
            icon: icons::BLOCKS,
            tune: &luxor_quarry::sound::TUNE,
            opening: &[
                shot!(
                    2,
                    "The masons found marbles in their quarry, and did what masons do. They cased them in stone.",
                    [sun(2)]
                ),
                shot!(
                    2,
                    "Then they built a foreman, and forgot to give it a way to stop. Hit things twice.",
                    [foe(&bosses::GOLEM_GUARDED)]
                ),
            ],
        },
        JourneyWorld {
            icon: icons::ICE_PEAK,
            tune: &luxor_peaks::sound::TUNE,
            opening: &[
                shot!(3, "Half a sun, and still it snows. In Egypt! My whiskers have icicles.", [sun(3)]),
                shot!(
                    3,
                    "The Frost Owl likes long nights, and has frozen her marbles to be sure of one. I have never cared for birds that large.",
                    [foe(&bosses::OWL_GUARDED)]
                ),
            ],
        },
        JourneyWorld {
            icon: icons::TEMPLE,
            tune: &luxor_temple::sound::TUNE,
            opening: &[
                shot!(
                    4,
                    "The door to the underworld is in this temple, behind a great many mirrors. I look well in all of them.",
                    [sun(4)]
                ),
                shot!(
                    4,
                    "Anubis lets nobody pass who cannot follow a rule. He is a dog, you see. Give him the colour that he asks for.",
                    [foe(&bosses::JACKAL_GUARDED)]
                ),
            ],
        },
        JourneyWorld {
            icon: icons::ECLIPSE,
            tune: &luxor_underworld::sound::TUNE,
            opening: &[
                shot!(
                    5,
                    "Twelve hours of night, and a gate at each. The last of the sun is at the bottom.",
                    [sun(5)]
                ),
                shot!(
                    5,
                    "So is Apep. My grandmother fought him every night of her nine lives. Tonight, little scarab, it is you.",
                    [foe(&bosses::SERPENT_GUARDED)]
                ),
            ],
        },
    ],
    ranks: &[
        "Sand Sweeper",
        "Water Carrier",
        "Reed Cutter",
        "Stone Hauler",
        "Scarab Keeper",
        "Scribe",
        "Star Watcher",
        "Architect",
        "High Priest",
        "Vizier",
        "Pharaoh",
        "Friend of the Cat",
    ],
    secret: None,
    stop_kind,
    draw_map,
    draw_walker,
    ending: &[
        shot!(
            5,
            "Down he goes, with nothing to show for it but a toothache.",
            [Actor::at(&[bosses::SERPENT_HURT], 800.0, 260.0)
                .scaled(1.7)
                .moving_to(1_500.0, 520.0, 0.8..3.0)
                .hopping(3, 90.0)]
        ),
        shot!(
            0,
            "Now put your back into it. Up, up, a little to the left. There! A whole new morning.",
            [
                Actor::at(&[icons::SUN], 560.0, 330.0).scaled(1.3).moving_to(860.0, 170.0, 0.0..4.0),
                Actor::at(&art::SHOOTER, 460.0, 440.0).moving_to(760.0, 280.0, 0.0..4.0)
            ]
        ),
        shot!(
            0,
            "They will carve this on a wall, and give me all the credit. You are in my sunbeam.",
            [Actor::at(&[icons::SUN], 860.0, 170.0).scaled(1.3)]
        ),
    ],
    cast: &[
        ("The Scorpion King", bosses::SCORPION_GUARDED[0]),
        ("Sobek", bosses::CROCODILE_GUARDED[0]),
        ("The Golem", bosses::GOLEM_GUARDED[0]),
        ("The Frost Owl", bosses::OWL_GUARDED[0]),
        ("Anubis", bosses::JACKAL_GUARDED[0]),
        ("Apep", bosses::SERPENT_GUARDED[0]),
        ("The cat, as herself", art::HOST_IDLE[0]),
    ],
};

const fn foe(frames: &'static [Sprite]) -> Actor {
    Actor::at(frames, 800.0, 290.0).scaled(1.7)
}

/// As much of the sun as so many worlds have given back.
const fn sun(worlds: u8) -> Actor {
    Actor::at(&[icons::SUN], 800.0, 270.0).scaled(0.35 + 0.15 * worlds as f32)
}

/// One of four that fly from the serpent's jaws.
const fn marble(index: usize) -> Actor {
    static MARBLES: [Sprite; 7] = art::SPHERE;
    let to_x = 380.0 + 270.0 * index as f32;
    Actor::at(std::slice::from_ref(&MARBLES[index]), 800.0, 330.0)
        .scaled(1.4)
        .moving_to(to_x, 440.0, 0.3..1.6)
        .hopping(2, 130.0)
}

fn stop_kind(level: &Level) -> StopKind {
    match LevelKind::of(level) {
        LevelKind::Track => StopKind::Ordinary,
        LevelKind::Puzzle => StopKind::Puzzle,
        LevelKind::Bonus => StopKind::Treat,
        LevelKind::Boss => StopKind::Finale,
    }
}

/// A level of a world, whose scenery keeps clear of these points.
fn level_in(world: usize, points: Vec<Vec2>) -> Level {
    let mut level = Level { tracks: vec![Track { points, ..Track::default() }], ..Level::default() };
    level.settings.set(&BACKDROP, BACKDROPS[world]);
    level
}

fn draw_set(world: usize, canvas: &mut Canvas) {
    let clearing = [
        (600.0, 200.0),
        (1_000.0, 200.0),
        (1_000.0, 300.0),
        (600.0, 300.0),
        (600.0, 400.0),
        (1_000.0, 400.0),
    ];
    scenery::draw(&level_in(world, clearing.map(Vec2::from).into()), canvas);
}

fn draw_map(&MapLayout { world, road, .. }: &MapLayout, canvas: &mut Canvas) {
    let distances = (0..road.length() as usize).step_by(ROAD_STEP);
    let level = level_in(world, distances.map(|distance| road.position(distance as f64)).collect());
    scenery::draw(&level, canvas);
    canvas.ribbon(World::of(&level).bed, road, 0.0..road.length(), Color::WHITE);
}

fn draw_walker(Walker { feet, facing, is_moving, time }: Walker, canvas: &mut Canvas) {
    let frame = if is_moving { cycle(&art::HOST_CHEER, time * 8.0) } else { art::HOST_IDLE[0] };
    frame.at(feet).stretched(Vec2::new(facing, 1.0) * WALKER_SCALE).draw(canvas);
}
