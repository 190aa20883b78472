//! What each of the six worlds has of its own.

use fairground_rules::games::platformer::{
    declaration::Scenery,
    looks::{Ground, Horizon, Light, Weather},
};
use fairground_ui::{
    audio::Sound,
    draw::{Color, Sprite},
};
use glam::Vec2;

use crate::assets::{
    platformer, platformer_carnival as carnival, platformer_cavern as cavern, platformer_meadow as meadow,
    platformer_orchard as orchard, platformer_peaks as peaks, platformer_river as river,
};

/// One world.
pub(crate) struct World {
    pub tune: &'static Sound,
    pub plants: &'static [Sprite],
    pub trees: &'static [Sprite],
    pub hangers: &'static [Sprite],
    pub boss: &'static BossArt,
    pub chaser: &'static ChaserArt,
    pub(super) horizon: Horizon,
    pub(super) ground: Ground,
    pub(super) light: Light,
    pub(super) weather: Weather,
}

/// A boss, with its origin in its middle.
pub(crate) struct BossArt {
    pub resting: [Sprite; 2],
    pub flying: [Sprite; 2],
    pub hit: Sprite,
    pub shot: Sprite,
}

/// A chaser, with its origin on its front.
pub(crate) struct ChaserArt {
    /// The way that it is drawn going.
    pub heading: Vec2,
    /// It repeats along the front.
    pub edge: Sprite,
    /// What leads it.
    pub figure: [Sprite; 3],
    /// Of all that lies behind the edge.
    pub color: Color,
    /// Of the swirls in that.
    pub shade: Color,
    /// For the ending card.
    pub caught: &'static str,
}

static CROW: BossArt = BossArt {
    resting: orchard::art::BOSS_RESTING,
    flying: orchard::art::BOSS_FLYING,
    hit: orchard::art::BOSS_HIT,
    shot: orchard::art::BOSS_SHOT,
};
static MOLE: BossArt = BossArt {
    resting: cavern::art::BOSS_RESTING,
    flying: cavern::art::BOSS_FLYING,
    hit: cavern::art::BOSS_HIT,
    shot: cavern::art::BOSS_SHOT,
};
static RINGMASTER: BossArt = BossArt {
    resting: carnival::art::BOSS_RESTING,
    flying: carnival::art::BOSS_FLYING,
    hit: carnival::art::BOSS_HIT,
    shot: carnival::art::BOSS_SHOT,
};

static HARVESTER: ChaserArt = ChaserArt {
    heading: Vec2::X,
    edge: meadow::art::CHASER_EDGE,
    figure: meadow::art::CHASER,
    color: Color::hex(0xe8c070),
    shade: Color::hex(0xc89848),
    caught: "The harvester caught up with you.",
};
static FLOOD: ChaserArt = ChaserArt {
    heading: Vec2::NEG_Y,
    edge: river::art::CHASER_EDGE,
    figure: river::art::CHASER,
    color: Color::hex(0x2f78d8),
    shade: Color::hex(0x68b0f0),
    caught: "The flood swept you away.",
};
static AVALANCHE: ChaserArt = ChaserArt {
    heading: Vec2::X,
    edge: peaks::art::CHASER_EDGE,
    figure: peaks::art::CHASER,
    color: Color::hex(0xe8f0ff),
    shade: Color::hex(0xb0c4ec),
    caught: "The avalanche buried you.",
};

static MEADOW: World = World {
    tune: &platformer::sound::TUNE,
    plants: &meadow::art::PLANT,
    trees: &meadow::art::TREE,
    hangers: &meadow::art::HANGER,
    boss: &CROW,
    chaser: &HARVESTER,
    horizon: Horizon::Downs,
    ground: Ground::Turf,
    light: Light::Morning,
    weather: Weather::Pollen,
};
static ORCHARD: World = World {
    tune: &orchard::sound::TUNE,
    plants: &orchard::art::PLANT,
    trees: &orchard::art::TREE,
    hangers: &orchard::art::HANGER,
    boss: &CROW,
    chaser: &HARVESTER,
    horizon: Horizon::Orchard,
    ground: Ground::Leaves,
    light: Light::Afternoon,
    weather: Weather::Leaves,
};
static RIVER: World = World {
    tune: &river::sound::TUNE,
    plants: &river::art::PLANT,
    trees: &river::art::TREE,
    hangers: &river::art::HANGER,
    boss: &CROW,
    chaser: &FLOOD,
    horizon: Horizon::Lake,
    ground: Ground::Bank,
    light: Light::Noon,
    weather: Weather::None,
};
static CAVERN: World = World {
    tune: &cavern::sound::TUNE,
    plants: &cavern::art::PLANT,
    trees: &cavern::art::TREE,
    hangers: &cavern::art::HANGER,
    boss: &MOLE,
    chaser: &FLOOD,
    horizon: Horizon::Cavern,
    ground: Ground::Rock,
    light: Light::Violet,
    weather: Weather::Fireflies,
};
static PEAKS: World = World {
    tune: &peaks::sound::TUNE,
    plants: &peaks::art::PLANT,
    trees: &peaks::art::TREE,
    hangers: &peaks::art::HANGER,
    boss: &MOLE,
    chaser: &AVALANCHE,
    horizon: Horizon::Peaks,
    ground: Ground::Snow,
    light: Light::Dawn,
    weather: Weather::Snow,
};
static CARNIVAL: World = World {
    tune: &carnival::sound::TUNE,
    plants: &carnival::art::PLANT,
    trees: &carnival::art::TREE,
    hangers: &carnival::art::HANGER,
    boss: &RINGMASTER,
    chaser: &HARVESTER,
    horizon: Horizon::Fair,
    ground: Ground::Boards,
    light: Light::Dusk,
    weather: Weather::Confetti,
};

impl World {
    pub(super) fn of(scenery: Scenery) -> &'static Self {
        match scenery {
            Scenery::Meadow => &MEADOW,
            Scenery::Orchard => &ORCHARD,
            Scenery::River => &RIVER,
            Scenery::Cavern => &CAVERN,
            Scenery::Peaks => &PEAKS,
            Scenery::Carnival => &CARNIVAL,
        }
    }
}
