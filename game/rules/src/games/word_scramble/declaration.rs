//! What a Word Scramble level may hold, and the numbers that a run takes from it.
#![expect(missing_docs, reason = "each setting carries its own help")]

use super::check;
use crate::{
    Level,
    level::{Declaration, List, Setting, named_enum, setting_groups},
    time::ticks,
};

const MOST_POINTS: u32 = 1_000_000;

pub const WORD_POINTS: Setting<u32> = Setting::whole(
    "word_points",
    0,
    MOST_POINTS,
    1_000,
    "Points for a whole word of any length, earned in equal shares as its dashes are filled.",
);
pub const PART_POINTS: Setting<u32> = Setting::whole(
    "part_points",
    0,
    MOST_POINTS,
    500,
    "Points at a win for each part that the clown still has.",
);
pub const SPEED_POINTS: Setting<u32> =
    Setting::whole("speed_points", 0, MOST_POINTS, 450, "Points at a win for speed, before they run down.");
pub const SPEED_SECONDS: Setting<f32> = Setting::number(
    "speed_seconds",
    1.0,
    3_600.0,
    90.0,
    "The time in which the points for speed run down to 0.",
);
named_enum! {
    pub enum Scenery {
        Savanna = "savanna",
        Sweets = "sweets",
        Reef = "reef",
        Stadium = "stadium",
        Landmarks = "landmarks",
        Space = "space",
    }
}
pub const SCENERY: Setting<Scenery> =
    Setting::choice("scenery", "The picture at the back of the stage.").cosmetic();

named_enum! {
    pub enum Letters {
        Separate = "separate",
        Joined = "joined",
        Turkish = "turkish",
        Spanish = "spanish",
        Nordic = "nordic",
    }
}
pub const LETTERS: Setting<Letters> = Setting::choice(
    "letters",
    "Whether accented letters are separate ones, or are found with their plain letter. A language keeps its own apart.",
);

pub static DECLARATION: Declaration = Declaration {
    settings: setting_groups![[SCENERY, LETTERS], "Scoring" => [WORD_POINTS, PART_POINTS, SPEED_POINTS, SPEED_SECONDS]],
    list: Some(List::Words),
    check: check::check,
    ..Declaration::new("word-scramble")
};

/// The settings, looked up once.
pub(super) struct Tuning {
    pub word_points: u32,
    pub part_points: u32,
    pub speed_points: u32,
    pub speed_ticks: u32,
}

impl Tuning {
    pub fn of(level: &Level) -> Self {
        let settings = &level.settings;
        Self {
            word_points: settings.get(&WORD_POINTS),
            part_points: settings.get(&PART_POINTS),
            speed_points: settings.get(&SPEED_POINTS),
            speed_ticks: ticks(settings.get(&SPEED_SECONDS)),
        }
    }
}
