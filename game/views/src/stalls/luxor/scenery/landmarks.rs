//! The picture of each landmark.

use fairground_rules::{
    Level,
    games::luxor::looks::{LANDMARK, Landmark},
};

use crate::{
    assets::{luxor_dunes::art as dunes, luxor_oasis::art as oasis, luxor_temple::art as temple},
    overlay::Overlay,
};

pub(super) fn of(level: &Level) -> Option<&'static Overlay> {
    Some(match level.settings.get(&LANDMARK) {
        Landmark::None => return None,
        Landmark::FirstSteps => &dunes::FIRST_STEPS,
        Landmark::Sidewinder => &dunes::SIDEWINDER,
        Landmark::Caravan => &dunes::CARAVAN,
        Landmark::UnderTheSands => &dunes::UNDER_THE_SANDS,
        Landmark::GreatPyramid => &dunes::GREAT_PYRAMID,
        Landmark::TheKnot => &dunes::THE_KNOT,
        Landmark::Obelisks => &dunes::OBELISKS,
        Landmark::Mirage => &dunes::MIRAGE,
        Landmark::Hourglass => &dunes::HOURGLASS,
        Landmark::TheSphinx => &dunes::THE_SPHINX,
        Landmark::TwinRivers => &oasis::TWIN_RIVERS,
        Landmark::TheCoil => &oasis::THE_COIL,
        Landmark::Lotus => &oasis::LOTUS,
        Landmark::Upstream => &oasis::UPSTREAM,
        Landmark::TheFlood => &oasis::THE_FLOOD,
        Landmark::Whirlpools => &oasis::WHIRLPOOLS,
        Landmark::Felucca => &oasis::FELUCCA,
        Landmark::Crocodile => &oasis::CROCODILE,
        Landmark::GooseAndGosling => &oasis::GOOSE_AND_GOSLING,
        Landmark::TheDelta => &oasis::THE_DELTA,
        Landmark::WingedSun => &temple::WINGED_SUN,
        Landmark::BroadCollar => &temple::BROAD_COLLAR,
        Landmark::ScalesOfMaat => &temple::SCALES_OF_MAAT,
        Landmark::TheAnkh => &temple::THE_ANKH,
        Landmark::ChariotWheels => &temple::CHARIOT_WHEELS,
        Landmark::Labyrinth => &temple::LABYRINTH,
        Landmark::TwoCobras => &temple::TWO_COBRAS,
        Landmark::CanopicJars => &temple::CANOPIC_JARS,
        Landmark::PharaohsTomb => &temple::PHARAOHS_TOMB,
        Landmark::EyeOfHorus => &temple::EYE_OF_HORUS,
    })
}
