//! What a platformer level may hold.
#![expect(missing_docs, reason = "each setting carries its own help")]

mod mechanics;
mod pieces;
mod tiles;

pub use mechanics::*;
pub use pieces::*;

use super::{
    Tile, check, enemy_editing,
    looks::{GROUND, HORIZON, LANDMARK, LIGHT, PLATFORM_LOOK, WEATHER},
};
use crate::{
    Level,
    level::{
        Declaration, Outline, PieceKind, Setting,
        decorations::{AUTO_SCENERY, SCENERY_ORIGIN},
        named_enum, piece_kinds, setting_groups, setting_list,
    },
    limits,
};

/// No level has more of anything than it has cells.
const MOST: u32 = limits::GRID_CELLS as u32;
/// A day.
pub(super) const MOST_START_TICKS: u32 = 24 * 3_600 * crate::TICKS_PER_SECOND;
/// A new level is a little wider than the field.
const STARTER_COLUMNS: usize = 32;

pub const HEARTS: Setting<u32> = Setting::whole("hearts", 1, 9, 3, "The hearts that the rabbit starts with.");
pub const MOST_HEARTS: Setting<u32> =
    Setting::whole("most_hearts", 1, 9, 5, "Spare hearts are picked up until the rabbit has this many.");
pub const RUN_SPEED: Setting<f32> =
    Setting::number("run_speed", 2.0, 20.0, 8.5, "Tiles a second at a full run.");
pub const RUN_UP_SECONDS: Setting<f32> =
    Setting::number("run_up_seconds", 0.02, 2.0, 0.25, "The time from standing to a full run.");
pub const BRAKE_SECONDS: Setting<f32> =
    Setting::number("brake_seconds", 0.02, 2.0, 0.09, "The time from a full run to standing.");
pub const AIR_CONTROL: Setting<f32> =
    Setting::number("air_control", 0.0, 1.0, 0.65, "The share of its grip that the rabbit keeps in the air.");
pub const GRAVITY: Setting<f32> =
    Setting::number("gravity", 20.0, 150.0, 64.0, "Tiles a second, each second.");
pub const FALL_SPEED: Setting<f32> =
    Setting::number("fall_speed", 5.0, 50.0, 20.0, "Tiles a second in the fastest fall.");
pub const JUMP_HEIGHT: Setting<f32> = Setting::number(
    "jump_height",
    0.5,
    10.0,
    3.2,
    "Tiles that a full jump climbs, before it floats a little further.",
);
pub const RELEASE_GRAVITY: Setting<f32> = Setting::number(
    "release_gravity",
    1.0,
    10.0,
    3.0,
    "Multiplies gravity while a jump rises with its key let go.",
);
pub const APEX_GRAVITY: Setting<f32> = Setting::number(
    "apex_gravity",
    0.2,
    1.0,
    0.5,
    "Multiplies gravity at the top of a jump while its key is held.",
);
pub const APEX_SPEED: Setting<f32> = Setting::number(
    "apex_speed",
    0.0,
    10.0,
    3.0,
    "A jump is at its top while slower than this many tiles a second.",
);
pub const COYOTE_SECONDS: Setting<f32> = Setting::number(
    "coyote_seconds",
    0.0,
    0.5,
    0.1,
    "How long after running off an edge a jump still works.",
);
pub const BUFFER_TICKS: Setting<u32> =
    Setting::whole("buffer_ticks", 0, 30, 5, "How many ticks too early a jump may be pressed.");
pub const CORNER_PIXELS: Setting<u32> =
    Setting::whole("corner_pixels", 0, 20, 12, "How far the rabbit is moved round a corner that it clips.");
pub const CLIMB_SPEED: Setting<f32> =
    Setting::number("climb_speed", 1.0, 15.0, 5.0, "Tiles a second on a ladder.");
pub const SPRING_HEIGHT: Setting<f32> =
    Setting::number("spring_height", 1.0, 15.0, 6.5, "Tiles that a spring throws the rabbit.");
pub const CAP_HEIGHT: Setting<f32> =
    Setting::number("cap_height", 1.0, 15.0, 4.8, "Tiles that a toadstool's cap throws the rabbit.");
pub const SAFE_FALL: Setting<u32> = Setting::whole(
    "safe_fall",
    1,
    4_096,
    8,
    "The most tiles below its last footing that the rabbit lands unhurt.",
);
pub const HURT_MARGIN: Setting<u32> = Setting::whole(
    "hurt_margin",
    0,
    12,
    4,
    "Pixels by which what can be hurt is smaller than the body, all round.",
);
pub const SAFETY_SECONDS: Setting<f32> =
    Setting::number("safety_seconds", 0.1, 10.0, 1.5, "How long nothing hurts after a hit.");
pub const RECOIL_SPEED: Setting<f32> =
    Setting::number("recoil_speed", 0.0, 25.0, 12.0, "Tiles a second at which a hit throws the rabbit up.");
pub const CRUMBLE_SECONDS: Setting<f32> =
    Setting::number("crumble_seconds", 0.2, 5.0, 0.6, "How long a falling platform shakes before it drops.");
pub const MEND_SECONDS: Setting<f32> =
    Setting::number("mend_seconds", 0.5, 600.0, 3.0, "How long a fallen platform stays away.");
pub const PATROL_TILES: Setting<u32> =
    Setting::whole("patrol_tiles", 0, 16, 4, "How far an enemy strays to each side of its cell.");
pub const WALKER_SPEED: Setting<f32> =
    Setting::number("walker_speed", 0.0, 10.0, 1.8, "Tiles a second for a hedgehog.");
pub const HOPPER_SPEED: Setting<f32> =
    Setting::number("hopper_speed", 0.0, 10.0, 2.7, "Tiles a second for a toad in mid-leap.");
pub const FLYER_SPEED: Setting<f32> =
    Setting::number("flyer_speed", 0.0, 10.0, 2.4, "Tiles a second for a wasp.");
pub const TOADSTOOL_SPEED: Setting<f32> =
    Setting::number("toadstool_speed", 0.0, 10.0, 1.0, "Tiles a second for a toadstool.");
pub const HOP_TILES: Setting<u32> =
    Setting::whole("hop_tiles", 0, 6, 2, "How high a toad leaps, where there is room.");
pub const CARROT_POINTS: Setting<u32> =
    Setting::whole("carrot_points", 0, 1_000, 100, "The score for each carrot.");
pub const HEART_POINTS: Setting<u32> = Setting::whole(
    "heart_points",
    0,
    10_000,
    250,
    "The score for each heart left at the goal, unless the run began at a checkpoint.",
);
pub const START_CHECKPOINT: Setting<u32> = Setting::whole(
    "start_checkpoint",
    0,
    MOST,
    0,
    "The checkpoint to start at, counted from the left. With 0, the run begins at `S`.",
);
pub const START_CARROTS: Setting<u32> =
    Setting::whole("start_carrots", 0, MOST, 0, "The carrots in hand at the start.");
pub const START_KEYS: Setting<u32> =
    Setting::whole("start_keys", 0, MOST, 0, "The keys in hand at the start.");
pub const START_GOLDEN_CARROTS: Setting<u32> =
    Setting::whole("start_golden_carrots", 0, MOST, 0, "The golden carrots in hand at the start.");
pub const START_BOSS_HITS: Setting<u32> =
    Setting::whole("start_boss_hits", 0, MOST, 0, "The boss rounds that are already won.");
pub const START_SWAPPED: Setting<bool> =
    Setting::flag("start_swapped", false, "Whether the blocks are swapped at the start.");
pub const START_TICKS: Setting<u32> =
    Setting::whole("start_ticks", 0, MOST_START_TICKS, 0, "The ticks on the clock at the start.").cosmetic();
pub const PAR_SECONDS: Setting<u32> =
    Setting::whole("par_seconds", 0, 3_600, 0, "The time to beat. With 0, there is none.").cosmetic();
pub const IS_BONUS: Setting<bool> = Setting::flag(
    "bonus",
    false,
    "Whether a built-in level opens only once its world's golden carrots are found.",
)
.cosmetic();
named_enum! {
    pub enum Scenery {
        Meadow = "meadow",
        Orchard = "orchard",
        River = "river",
        Cavern = "cavern",
        Peaks = "peaks",
        Carnival = "carnival",
    }
}
pub const SCENERY: Setting<Scenery> =
    Setting::choice("scenery", "The look of the ground and of what lies behind it.").cosmetic();

pub const PLATFORM_SPEED: Setting<f32> = Setting::number("speed", 0.0, 12.0, 2.5, "Tiles a second.");
pub const PLATFORM_WIDTH: Setting<u32> = Setting::whole("width", 1, 12, 3, "Tiles across.");
pub const PLATFORM: PieceKind = PieceKind {
    outline: Outline::Optional,
    group: Some(tiles::RIDES),
    settings: setting_list![PLATFORM_SPEED, PLATFORM_WIDTH, PLATFORM_LOOK],
    ..PieceKind::new(
        "platform",
        "A one-way platform. The middle of its top goes to and fro through its points, or round if the last is (0, 0). A tile is 48 px.",
    )
};

named_enum! {
    pub enum Hint {
        Run = "run",
        Jump = "jump",
        Enemy = "enemy",
        Plank = "plank",
        Crumble = "crumble",
        Spring = "spring",
        Ladder = "ladder",
        Key = "key",
        Cap = "cap",
        Fall = "fall",
        Ride = "ride",
        Toad = "toad",
        Wasp = "wasp",
        Leap = "leap",
        Roof = "roof",
        Ferry = "ferry",
        Change = "change",
        Ice = "ice",
        Float = "float",
        Hurry = "hurry",
        Golden = "golden",
        Secret = "secret",
        Glint = "glint",
        Dandelion = "dandelion",
        Wind = "wind",
        Updraft = "updraft",
        Rope = "rope",
        Soil = "soil",
        Water = "water",
        Current = "current",
        Bubble = "bubble",
        Switch = "switch",
        Beat = "beat",
        Moss = "moss",
        ZipLine = "zip_line",
        Belt = "belt",
        Cannon = "cannon",
        Chase = "chase",
        Boss = "boss",
        Spider = "spider",
        Fish = "fish",
        Pike = "pike",
        Bat = "bat",
        Goat = "goat",
        Bird = "bird",
    }
}
pub const HINT: Setting<Hint> = Setting::choice("hint", "What it explains, unless it has `text` of its own.");
pub const SIGN: PieceKind = PieceKind {
    settings: setting_list![HINT],
    is_cosmetic: true,
    has_text: true,
    stands: true,
    group: Some(tiles::COURSE),
    ..PieceKind::new("sign", "A signpost, placed by its foot, that shows its words as the rabbit passes.")
};

piece_kinds! {
    pub enum MapPiece {
        Platform = PLATFORM,
        Sign = SIGN,
Enemy = ENEMY,
Rope = ROPE,
ZipLine = ZIP_LINE,
Cannon = CANNON,
Chaser = CHASER,
Boss = BOSS,
    }
}

/// The speed of each species' tiles, in the order of the species.
pub(super) const SPECIES_SPEEDS: [Setting<f32>; 10] = [
    WALKER_SPEED,
    HOPPER_SPEED,
    FLYER_SPEED,
    TOADSTOOL_SPEED,
    DANGLER_SPEED,
    LEAPER_SPEED,
    SWIMMER_SPEED,
    SWOOPER_SPEED,
    CHARGER_SPEED,
    ORBITER_SPEED,
];

pub static DECLARATION: Declaration = Declaration {
    settings: setting_groups![
        [SCENERY, HEARTS, PAR_SECONDS],
        "Running" => [RUN_SPEED, RUN_UP_SECONDS, BRAKE_SECONDS, CLIMB_SPEED],
        "Jumping" => [
            JUMP_HEIGHT,
            GRAVITY,
            FALL_SPEED,
            AIR_CONTROL,
            RELEASE_GRAVITY,
            APEX_GRAVITY,
            APEX_SPEED,
        ],
        "Enemies" => [PATROL_TILES, WALKER_SPEED, HOPPER_SPEED, FLYER_SPEED, TOADSTOOL_SPEED, HOP_TILES],
        "More enemies" => [DANGLER_SPEED, LEAPER_SPEED, SWIMMER_SPEED, SWOOPER_SPEED, CHARGER_SPEED, ORBITER_SPEED],
        "Springs and platforms" => [SPRING_HEIGHT, CAP_HEIGHT, CRUMBLE_SECONDS, MEND_SECONDS],
        "Wind and water" => [
            WIND_SPEED,
            GUST_SECONDS,
            UPDRAFT_SPEED,
            GLIDE_SPEED,
            SWIM_SPEED,
            BUBBLE_SPEED,
            BUBBLE_SECONDS,
        ],
        "Soil, moss and ice" => [DIG_SPEED, BURST_HEIGHT, SLIDE_SPEED, ICE_GRIP, ICE_SPEED],
        "Machines" => [SWAP_SECONDS, BELT_SPEED, SHOT_SPEED],
        "Getting hurt" => [MOST_HEARTS, SAFE_FALL, SAFETY_SECONDS, RECOIL_SPEED],
        "Forgiveness" => [COYOTE_SECONDS, BUFFER_TICKS, CORNER_PIXELS, HURT_MARGIN],
        "Scoring" => [CARROT_POINTS, HEART_POINTS, IS_BONUS.hidden()],
        "Looks" => [HORIZON, GROUND, LIGHT, WEATHER, LANDMARK, AUTO_SCENERY, SCENERY_ORIGIN[0], SCENERY_ORIGIN[1]],
        "Checkpoint" => [
            START_CHECKPOINT.hidden(),
            START_CARROTS.hidden(),
            START_KEYS.hidden(),
            START_GOLDEN_CARROTS.hidden(),
            START_BOSS_HITS.hidden(),
            START_SWAPPED.hidden(),
            START_TICKS.hidden(),
        ],
    ],
    tiles: tiles::TILES,
    cell_size: super::TILE,
    pieces: MapPiece::KINDS,
    check: check::check,
    starter,
    piece_for_tile: enemy_editing::piece_for_tile,
    range_of: enemy_editing::range_of,
    ..Declaration::new("platformer")
};

/// A level floor, from the start to the goal.
fn starter(level: &mut Level) {
    let row = |tile: Tile| tile.symbol().to_string().repeat(STARTER_COLUMNS);
    level.grid = [vec![row(Tile::Air); 13], vec![row(Tile::Ground); 2]].concat();
    for (column, tile) in [(2, Tile::Start), (STARTER_COLUMNS - 3, Tile::Goal)] {
        level.grid[12].replace_range(column..=column, &tile.symbol().to_string());
    }
}
