//! The art for each choice of horizon, ground and landmark. Only the atlases that a level draws from are loaded.

use fairground_rules::games::platformer::looks::{Ground, Horizon, Landmark};
use fairground_ui::draw::Sprite;

use crate::assets::{
    self, platformer::art, platformer_carnival::art as carnival, platformer_cavern::art as cavern,
    platformer_meadow::art as meadow, platformer_orchard::art as orchard, platformer_peaks::art as peaks,
    platformer_river::art as river,
};

/// A picture that fills the field, and two strips that slide across it.
#[derive(Clone, Copy)]
pub(super) struct Layers {
    pub horizon: Sprite,
    pub far: Sprite,
    pub near: Sprite,
    /// Whether it has a sun and stars.
    pub is_outdoors: bool,
    /// Clouds pass in front of the horizon, which must not look nearer than they do.
    pub has_clouds: bool,
}

/// The art of one kind of solid cell. `assets/platformer/art/ground.svg` says how each part is laid out.
#[derive(Clone, Copy)]
pub(crate) struct Material {
    pub fill: Sprite,
    pub rim: Sprite,
    pub top: Option<Sprite>,
    /// Whether things lie buried in it.
    pub has_finds: bool,
}

impl Material {
    const fn dug(fill: Sprite, rim: Sprite, top: Sprite) -> Self {
        Self { fill, rim, top: Some(top), has_finds: true }
    }

    const fn built(fill: Sprite, rim: Sprite, top: Sprite) -> Self {
        Self { has_finds: false, ..Self::dug(fill, rim, top) }
    }
}

pub(super) fn layers(horizon: Horizon) -> Layers {
    macro_rules! from {
        ($folder:ident) => {
            [assets::$folder::art::HORIZON, assets::$folder::art::FAR, assets::$folder::art::NEAR]
        };
    }
    let is_outdoors = !matches!(horizon, Horizon::Cellar | Horizon::Cavern | Horizon::Mine | Horizon::Tent);
    let has_clouds = is_outdoors && !matches!(horizon, Horizon::Forest | Horizon::Gorge);
    let [horizon, far, near] = match horizon {
        Horizon::Usual | Horizon::Downs => from!(platformer_backdrop_downs),
        Horizon::Wheat => from!(platformer_backdrop_wheat),
        Horizon::Clouds => from!(platformer_backdrop_clouds),
        Horizon::Orchard => from!(platformer_backdrop_orchard),
        Horizon::Forest => from!(platformer_backdrop_forest),
        Horizon::Cellar => from!(platformer_backdrop_cellar),
        Horizon::Lake => from!(platformer_backdrop_lake),
        Horizon::Gorge => from!(platformer_backdrop_gorge),
        Horizon::Cavern => from!(platformer_backdrop_cavern),
        Horizon::Mine => from!(platformer_backdrop_mine),
        Horizon::Peaks => from!(platformer_backdrop_peaks),
        Horizon::Glacier => from!(platformer_backdrop_glacier),
        Horizon::Fair => from!(platformer_backdrop_fair),
        Horizon::Tent => from!(platformer_backdrop_tent),
    };
    Layers { horizon, far, near, is_outdoors, has_clouds }
}

pub(super) fn material(ground: Ground) -> Material {
    match ground {
        Ground::Usual | Ground::Turf => Material::dug(meadow::TURF_FILL, meadow::TURF_RIM, meadow::TURF_TOP),
        Ground::Chalk => Material::dug(meadow::CHALK_FILL, meadow::CHALK_RIM, meadow::CHALK_TOP),
        Ground::Stubble => Material::dug(meadow::STUBBLE_FILL, meadow::STUBBLE_RIM, meadow::STUBBLE_TOP),
        Ground::Leaves => Material::dug(orchard::LEAVES_FILL, orchard::LEAVES_RIM, orchard::LEAVES_TOP),
        Ground::Bark => Material::built(orchard::BARK_FILL, orchard::BARK_RIM, orchard::BARK_TOP),
        Ground::Brick => Material::built(orchard::BRICK_FILL, orchard::BRICK_RIM, orchard::BRICK_TOP),
        Ground::Bank => Material::dug(river::BANK_FILL, river::BANK_RIM, river::BANK_TOP),
        Ground::Crag => Material::dug(river::CRAG_FILL, river::CRAG_RIM, river::CRAG_TOP),
        Ground::Rock => Material::dug(cavern::ROCK_FILL, cavern::ROCK_RIM, cavern::ROCK_TOP),
        Ground::Ore => Material::dug(cavern::ORE_FILL, cavern::ORE_RIM, cavern::ORE_TOP),
        Ground::Masonry => Material::built(cavern::MASONRY_FILL, cavern::MASONRY_RIM, cavern::MASONRY_TOP),
        Ground::Snow | Ground::BlackIce => Material::dug(peaks::SNOW_FILL, peaks::SNOW_RIM, peaks::SNOW_TOP),
        Ground::Slate => Material::dug(peaks::SLATE_FILL, peaks::SLATE_RIM, peaks::SLATE_TOP),
        Ground::Cobbles => {
            Material::built(carnival::COBBLES_FILL, carnival::COBBLES_RIM, carnival::COBBLES_TOP)
        }
        Ground::Boards => Material::built(carnival::BOARDS_FILL, carnival::BOARDS_RIM, carnival::BOARDS_TOP),
        Ground::Harlequin => {
            Material::built(carnival::HARLEQUIN_FILL, carnival::HARLEQUIN_RIM, carnival::HARLEQUIN_TOP)
        }
    }
}

/// Only what is slippery looks like ice, so black ice is snow with ice of another colour.
pub(super) fn ice(ground: Ground) -> Material {
    if ground == Ground::BlackIce {
        Material::built(peaks::BLACK_ICE_FILL, peaks::BLACK_ICE_RIM, peaks::BLACK_ICE_TOP)
    } else {
        Material::built(art::ICE_FILL, art::ICE_RIM, art::ICE_TOP)
    }
}

pub(super) fn landmark(landmark: Landmark) -> Option<Sprite> {
    Some(match landmark {
        Landmark::None => return None,
        Landmark::Clover => meadow::CLOVER,
        Landmark::Barn => meadow::BARN,
        Landmark::Stump => meadow::STUMP,
        Landmark::Windmill => meadow::WINDMILL,
        Landmark::Blossom => meadow::BLOSSOM,
        Landmark::Dandelions => meadow::DANDELIONS,
        Landmark::Scarecrow => meadow::SCARECROW,
        Landmark::Kites => meadow::KITES,
        Landmark::AppleTree => orchard::APPLE_TREE,
        Landmark::Treehouse => orchard::TREEHOUSE,
        Landmark::CiderPress => orchard::CIDER_PRESS,
        Landmark::Pumpkins => orchard::PUMPKINS,
        Landmark::Beehives => orchard::BEEHIVES,
        Landmark::Molehills => orchard::MOLEHILLS,
        Landmark::Rookery => orchard::ROOKERY,
        Landmark::Watermill => river::WATERMILL,
        Landmark::Bridge => river::BRIDGE,
        Landmark::Waterfall => river::WATERFALL,
        Landmark::Lighthouse => river::LIGHTHOUSE,
        Landmark::Wreck => river::WRECK,
        Landmark::Willow => river::WILLOW,
        Landmark::Dam => river::DAM,
        Landmark::Toadstools => cavern::TOADSTOOLS,
        Landmark::Crystals => cavern::CRYSTALS,
        Landmark::Glowworms => cavern::GLOWWORMS,
        Landmark::Well => cavern::WELL,
        Landmark::Headframe => cavern::HEADFRAME,
        Landmark::Stalactites => cavern::STALACTITES,
        Landmark::Fossil => cavern::FOSSIL,
        Landmark::Clockwork => cavern::CLOCKWORK,
        Landmark::Chalet => peaks::CHALET,
        Landmark::Nest => peaks::NEST,
        Landmark::Observatory => peaks::OBSERVATORY,
        Landmark::Summit => peaks::SUMMIT,
        Landmark::IceSpires => peaks::ICE_SPIRES,
        Landmark::Station => peaks::STATION,
        Landmark::Wheel => carnival::WHEEL,
        Landmark::Carousel => carnival::CAROUSEL,
        Landmark::BigTop => carnival::BIG_TOP,
        Landmark::HelterSkelter => carnival::HELTER_SKELTER,
        Landmark::Balloon => carnival::BALLOON,
        Landmark::Cannon => carnival::CANNON,
        Landmark::Coaster => carnival::COASTER,
    })
}
