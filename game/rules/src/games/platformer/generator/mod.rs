//! New levels. Each is built round one motif, which it teaches, develops and ends on, with two others for contrast.

mod course;
mod motifs;

use super::{
    DECLARATION,
    declaration::{HEARTS, PAR_SECONDS, SCENERY, Scenery},
    looks::{HORIZON, Horizon, LANDMARK, LIGHT, Landmark, Light},
};
use crate::{
    Level, TICKS_PER_SECOND,
    generator::{Calibration, Generator, title},
    rng::Rng,
};
use course::Course;
use motifs::{Motif, Stretch};

pub(crate) static GENERATOR: Generator = Generator {
    compose,
    calibration: Calibration([0.0, 0.26, 0.55, 0.72, 0.88, 1.0]),
    win_seconds: 18..=120,
    finish,
};

/// Only the hardest levels have more.
const USUAL_STRETCHES: usize = 11;

/// In an easier stretch, a missed jump costs only time.
const LEAST_DEADLY: f32 = 0.16;

struct Idea {
    motif: Motif,
    nouns: &'static [&'static str],
    words: &'static str,
    /// Those that it belongs in. With none, it suits any.
    worlds: &'static [Scenery],
}

const IDEAS: &[Idea] = &[
    Idea {
        motif: motifs::pillars,
        nouns: &["Stacks", "Pillars", "Stones"],
        words: "Leap from pillar to pillar.",
        worlds: &[],
    },
    Idea {
        motif: motifs::crumbling,
        nouns: &["Bridges", "Ruins", "Rafters"],
        words: "The planks give way, so keep moving.",
        worlds: &[],
    },
    Idea {
        motif: motifs::springs,
        nouns: &["Springs", "Bounds", "Heights"],
        words: "Springs lead up the cliffs.",
        worlds: &[],
    },
    Idea {
        motif: motifs::thorns,
        nouns: &["Thicket", "Thorns", "Briars"],
        words: "Land between the spikes.",
        worlds: &[],
    },
    Idea {
        motif: motifs::patrols,
        nouns: &["Patrol", "Terraces", "Watch"],
        words: "Every terrace has its guard.",
        worlds: &[],
    },
    Idea {
        motif: motifs::ferries,
        nouns: &["Ferries", "Crossing", "Rafts"],
        words: "Wait for each ferry, and ride it over.",
        worlds: &[],
    },
    Idea {
        motif: motifs::pool,
        nouns: &["Pools", "Shallows", "Weirs"],
        words: "Pike live in the pools.",
        worlds: &[Scenery::River, Scenery::Cavern],
    },
    Idea {
        motif: motifs::ice,
        nouns: &["Floes", "Slide", "Rink"],
        words: "Ice makes a run faster, and hard to stop.",
        worlds: &[Scenery::Peaks],
    },
    Idea {
        motif: motifs::conveyors,
        nouns: &["Belts", "Treadmill", "Works"],
        words: "The floor moves, and adds to each jump.",
        worlds: &[Scenery::Carnival, Scenery::Cavern],
    },
    Idea {
        motif: motifs::glides,
        nouns: &["Drift", "Flight", "Gorges"],
        words: "Pick a dandelion, and hold Jump to glide.",
        worlds: &[Scenery::Meadow, Scenery::Orchard],
    },
];

const CONTRASTS: &[Motif] =
    &[motifs::pillars, motifs::planks, motifs::thorns, motifs::patrols, motifs::springs];

struct World {
    scenery: Scenery,
    enemies: [char; 2],
    /// Each with the word that it gives to a name.
    places: &'static [(&'static str, Landmark, Horizon)],
    lights: &'static [Light],
}

const DAYLIGHT: &[Light] = &[Light::Dawn, Light::Morning, Light::Noon, Light::Afternoon, Light::Sunset];

#[rustfmt::skip]
const WORLDS: &[World] = &[
    World { scenery: Scenery::Meadow, enemies: ['e', 'w'], lights: DAYLIGHT, places: &[
        ("Windmill", Landmark::Windmill, Horizon::Downs), ("Barnyard", Landmark::Barn, Horizon::Wheat),
        ("Scarecrow", Landmark::Scarecrow, Horizon::Wheat), ("Kite", Landmark::Kites, Horizon::Downs)] },
    World { scenery: Scenery::Orchard, enemies: ['h', 'w'], lights: DAYLIGHT, places: &[
        ("Apple", Landmark::AppleTree, Horizon::Orchard), ("Blossom", Landmark::Blossom, Horizon::Orchard),
        ("Treehouse", Landmark::Treehouse, Horizon::Forest), ("Pumpkin", Landmark::Pumpkins, Horizon::Orchard)] },
    World { scenery: Scenery::River, enemies: ['h', 'w'], lights: &[Light::Morning, Light::Mist, Light::Sunset, Light::Dusk], places: &[
        ("Millpond", Landmark::Watermill, Horizon::Lake), ("Willow", Landmark::Willow, Horizon::Lake),
        ("Waterfall", Landmark::Waterfall, Horizon::Gorge), ("Lighthouse", Landmark::Lighthouse, Horizon::Lake)] },
    World { scenery: Scenery::Cavern, enemies: ['e', 'b'], lights: &[Light::Usual, Light::Ember, Light::Violet, Light::Aurora], places: &[
        ("Crystal", Landmark::Crystals, Horizon::Cavern), ("Glowworm", Landmark::Glowworms, Horizon::Cavern),
        ("Miner's", Landmark::Headframe, Horizon::Mine), ("Fossil", Landmark::Fossil, Horizon::Mine)] },
    World { scenery: Scenery::Peaks, enemies: ['e', 'w'], lights: &[Light::Dawn, Light::Noon, Light::Night, Light::Aurora], places: &[
        ("Summit", Landmark::Summit, Horizon::Peaks), ("Chalet", Landmark::Chalet, Horizon::Peaks),
        ("Glacier", Landmark::IceSpires, Horizon::Glacier), ("Stargazer's", Landmark::Observatory, Horizon::Peaks)] },
    World { scenery: Scenery::Carnival, enemies: ['h', 'w'], lights: &[Light::Afternoon, Light::Sunset, Light::Dusk, Light::Night], places: &[
        ("Carousel", Landmark::Carousel, Horizon::Fair), ("Big Wheel", Landmark::Wheel, Horizon::Fair),
        ("Circus", Landmark::BigTop, Horizon::Tent), ("Balloon", Landmark::Balloon, Horizon::Clouds)] },
];

fn compose(rng: &mut Rng, intensity: f32) -> Option<Level> {
    let idea = rng.item_of(IDEAS);
    let suits = |world: &&World| idea.worlds.is_empty() || idea.worlds.contains(&world.scenery);
    let world = rng.one_of(&Vec::from_iter(WORLDS.iter().filter(suits)));
    let (first_contrast, first_rest) = (rng.below(CONTRASTS.len()), rng.below(motifs::RESTS.len()));
    let contrasts = [0, 2].map(|step| CONTRASTS[(first_contrast + step) % CONTRASTS.len()]);
    let ((adjective, landmark, horizon), light) = (rng.one_of(world.places), rng.one_of(world.lights));
    let name = title(&[adjective], idea.nouns, rng);
    let rest = |nth: usize| motifs::RESTS[(first_rest + 2 * nth) % motifs::RESTS.len()];
    let checkpoint: Motif = |stretch| stretch.course.build(&["  !  "]);
    // Each with its share of the level's intensity.
    let stretches: [(Motif, f32); 16] = [
        (idea.motif, 0.4),
        (rest(0), 0.0),
        (idea.motif, 0.7),
        (checkpoint, 0.0),
        (contrasts[0], 0.8),
        (rest(1), 0.0),
        (idea.motif, 1.0),
        (checkpoint, 0.0),
        (contrasts[1], 1.0),
        (rest(2), 0.0),
        (idea.motif, 1.2),
        (checkpoint, 0.0),
        (contrasts[0], 1.2),
        (idea.motif, 1.2),
        (contrasts[1], 1.2),
        (idea.motif, 1.2),
    ];
    let length =
        USUAL_STRETCHES + [0.6, 0.6, 0.7, 0.8, 0.9].iter().filter(|&&least| intensity > least).count();
    let mut course = Course::new();
    course.rise(rng.whole(1..=3));
    course.build(rng.one_of(motifs::OPENINGS));
    for (motif, share) in stretches.into_iter().take(length) {
        let hardness = (intensity * share).min(1.0);
        course.has_shallow_pits = hardness < LEAST_DEADLY;
        motif(&mut Stretch { course: &mut course, rng: rng.fork(), hardness, enemies: world.enemies });
    }
    course.build(rng.one_of(motifs::ENDINGS));

    let mut level = Level {
        game: DECLARATION.id.to_owned(),
        name,
        description: idea.words.to_owned(),
        grid: course.rows(),
        pieces: course.pieces,
        ..Level::default()
    };
    level.settings.set(&SCENERY, world.scenery);
    level.settings.set(&LANDMARK, landmark);
    level.settings.set(&HORIZON, horizon);
    level.settings.set(&LIGHT, light);
    level.settings.set(&HEARTS, 3 - u32::from(intensity > 0.75) - u32::from(intensity > 0.85));
    Some(level)
}

fn finish(level: &mut Level, ticks: u32) {
    level.settings.set(&PAR_SECONDS, (ticks / TICKS_PER_SECOND).next_multiple_of(5));
}
