//! The settings that choose a level's scene. No rule reads them.
#![expect(missing_docs, reason = "each setting carries its own help")]

use crate::level::{Setting, named_enum};

pub const LANDMARK: Setting<Landmark> =
    Setting::choice("landmark", "A picture under the tracks. Each fits the built-in level of its name.")
        .cosmetic();
pub const AUTO_SCENERY: Setting<bool> =
    Setting::flag("auto_scenery", true, "Whether the world's props stand wherever there is room.").cosmetic();

named_enum! {
    pub enum Landmark {
        None = "none",
        FirstSteps = "first-steps",
        Sidewinder = "sidewinder",
        Caravan = "caravan",
        UnderTheSands = "under-the-sands",
        GreatPyramid = "great-pyramid",
        TheKnot = "the-knot",
        Obelisks = "obelisks",
        Mirage = "mirage",
        Hourglass = "hourglass",
        TheSphinx = "the-sphinx",
        TwinRivers = "twin-rivers",
        TheCoil = "the-coil",
        Lotus = "lotus",
        Upstream = "upstream",
        TheFlood = "the-flood",
        Whirlpools = "whirlpools",
        Felucca = "felucca",
        Crocodile = "crocodile",
        GooseAndGosling = "goose-and-gosling",
        TheDelta = "the-delta",
        WingedSun = "winged-sun",
        BroadCollar = "broad-collar",
        ScalesOfMaat = "scales-of-maat",
        TheAnkh = "the-ankh",
        ChariotWheels = "chariot-wheels",
        Labyrinth = "labyrinth",
        TwoCobras = "two-cobras",
        CanopicJars = "canopic-jars",
        PharaohsTomb = "pharaohs-tomb",
        EyeOfHorus = "eye-of-horus",
    }
}
