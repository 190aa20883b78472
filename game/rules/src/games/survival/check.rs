//! The problems that a level of either game can have.

use super::{
    settings::{FROM_SECONDS, SURVIVE_SECONDS, UNTIL_SECONDS},
    spawners,
    spawners::Source,
};
use crate::{
    Level,
    geometry::FIELD,
    level::{Place, Problems, Setting},
    session::rating,
};

pub(crate) fn check(level: &Level, problems: &mut Problems) {
    let goal = level.settings.get(&SURVIVE_SECONDS);
    if goal == 0.0 && rating::target(level).is_none() {
        problems.warn(
            Place::TopLevel("settings"),
            "nothing clears the level",
            "set `survive_seconds` or `target_score`",
        );
    }
    for source in spawners::of(level) {
        let from = source.settings.get(&FROM_SECONDS);
        let ends = [source.settings.get(&UNTIL_SECONDS), goal];
        if let Some(end) = ends.into_iter().find(|&end| end > 0.0 && end <= from) {
            let cause = format!("nothing comes, since it starts at {from} s and is over at {end} s");
            problems.warn(place_of(&source, &FROM_SECONDS), cause, "start it earlier");
        }
        if let Some(piece) = source.piece.filter(|_| !(0.0..=FIELD.max.x).contains(&source.x)) {
            problems.warn(Place::Piece(piece), "it lies beside the field", "give it an x from 0 to 1280");
        }
    }
}

/// Where a setting of a source is written.
pub(crate) fn place_of<T>(source: &Source, setting: &Setting<T>) -> Place {
    let name = setting.name.to_owned();
    match source.piece {
        Some(piece) => Place::PieceSetting { piece, name },
        None => Place::Setting(name),
    }
}
