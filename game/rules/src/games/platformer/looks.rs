//! The settings that change only how a level looks. `usual` leaves the choice to the level's scenery.
#![expect(missing_docs, reason = "each setting carries its own help")]

use crate::level::{Setting, named_enum};

named_enum! {
    pub enum Horizon {
        Usual = "usual",
        Downs = "downs",
        Wheat = "wheat",
        Clouds = "clouds",
        Orchard = "orchard",
        Forest = "forest",
        Cellar = "cellar",
        Lake = "lake",
        Gorge = "gorge",
        Cavern = "cavern",
        Mine = "mine",
        Peaks = "peaks",
        Glacier = "glacier",
        Fair = "fair",
        Tent = "tent",
    }
}
pub const HORIZON: Setting<Horizon> = Setting::choice("horizon", "What lies behind the level.").cosmetic();

named_enum! {
    pub enum Ground {
        Usual = "usual",
        Turf = "turf",
        Chalk = "chalk",
        Stubble = "stubble",
        Leaves = "leaves",
        Bark = "bark",
        Brick = "brick",
        Bank = "bank",
        Crag = "crag",
        Rock = "rock",
        Ore = "ore",
        Masonry = "masonry",
        Snow = "snow",
        Slate = "slate",
        BlackIce = "black_ice",
        Cobbles = "cobbles",
        Boards = "boards",
        Harlequin = "harlequin",
    }
}
pub const GROUND: Setting<Ground> =
    Setting::choice("ground", "What the ground looks like. None is slippery.").cosmetic();

named_enum! {
    pub enum Light {
        Usual = "usual",
        Dawn = "dawn",
        Morning = "morning",
        Noon = "noon",
        Afternoon = "afternoon",
        Sunset = "sunset",
        Dusk = "dusk",
        Night = "night",
        Storm = "storm",
        Mist = "mist",
        Aurora = "aurora",
        Ember = "ember",
        Violet = "violet",
    }
}
pub const LIGHT: Setting<Light> =
    Setting::choice("light", "The colour of the sky, and of all beneath it.").cosmetic();

named_enum! {
    pub enum Weather {
        Usual = "usual",
        None = "none",
        Pollen = "pollen",
        Seeds = "seeds",
        Petals = "petals",
        Leaves = "leaves",
        Rain = "rain",
        Snow = "snow",
        Blizzard = "blizzard",
        Fireflies = "fireflies",
        Sparks = "sparks",
        Confetti = "confetti",
    }
}
pub const WEATHER: Setting<Weather> = Setting::choice("weather", "What drifts in the air.").cosmetic();

named_enum! {
    pub enum Landmark {
        None = "none",
        Clover = "clover",
        Barn = "barn",
        Stump = "stump",
        Windmill = "windmill",
        Blossom = "blossom",
        Dandelions = "dandelions",
        Scarecrow = "scarecrow",
        Kites = "kites",
        AppleTree = "apple_tree",
        Treehouse = "treehouse",
        CiderPress = "cider_press",
        Pumpkins = "pumpkins",
        Beehives = "beehives",
        Molehills = "molehills",
        Rookery = "rookery",
        Watermill = "watermill",
        Bridge = "bridge",
        Waterfall = "waterfall",
        Lighthouse = "lighthouse",
        Wreck = "wreck",
        Willow = "willow",
        Dam = "dam",
        Toadstools = "toadstools",
        Crystals = "crystals",
        Glowworms = "glowworms",
        Well = "well",
        Headframe = "headframe",
        Stalactites = "stalactites",
        Fossil = "fossil",
        Clockwork = "clockwork",
        Chalet = "chalet",
        Nest = "nest",
        Observatory = "observatory",
        Summit = "summit",
        IceSpires = "ice_spires",
        Station = "station",
        Wheel = "wheel",
        Carousel = "carousel",
        BigTop = "big_top",
        HelterSkelter = "helter_skelter",
        Balloon = "balloon",
        Cannon = "cannon",
        Coaster = "coaster",
    }
}
pub const LANDMARK: Setting<Landmark> =
    Setting::choice("landmark", "Something large that stands behind the level.").cosmetic();

named_enum! {
    pub enum PlatformLook {
        Deck = "deck",
        Sail = "sail",
        Gondola = "gondola",
        CableCar = "cable_car",
        Cart = "cart",
        Raft = "raft",
    }
}
pub const PLATFORM_LOOK: Setting<PlatformLook> = Setting::choice(
    "look",
    "How it looks. A sail or a gondola turns about the middle of its route, a cable car hangs, and a cart runs on rails.",
)
.cosmetic();
