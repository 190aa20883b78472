//! What each thing in a map becomes, by its names.

use fairground_rules::games::platformer::{Species, Tile};

use super::{
    meaning::{Meaning, describe},
    names::{Name, NameId},
    survey::{LayerInfo, Shape, Survey, Thing},
};
use crate::{NoteKind, Report, legend::EntryKind};

const START: Meaning = Meaning::Tile(Tile::Start);
/// Tiles that a picture of the player may be made of.
const MOST_START_CELLS: usize = 8;

/// What a thing becomes, or why it is left out.
pub(super) type Decision = Result<Meaning, Omission>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Omission {
    Unknown,
    Hidden,
    Scenery,
    NotSolid,
    /// Others in its layer are marked as solid, and it is not.
    Unmarked,
    Sky,
    /// The play is inside it.
    Behind,
    Chosen,
    /// Its shape cannot be used.
    Shape(&'static str),
}

impl Omission {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Unknown => "no name or class says what it is",
            Self::Hidden => "it is hidden",
            Self::Scenery => "it is scenery, and the game draws its own",
            Self::NotSolid => "its tile is marked as not colliding",
            Self::Unmarked => "other tiles of the layer are marked as colliding, and its tile is not",
            Self::Sky => "the layer is full, and its tile is taken for the sky",
            Self::Behind => "the play is inside it, so it is taken for scenery",
            Self::Chosen => "you chose to leave it out",
            Self::Shape(reason) => reason,
        }
    }
}

/// One for each of the survey's things.
pub(super) fn decide(survey: &Survey, report: &mut Report) -> Vec<Decision> {
    let mut decisions: Vec<Decision> = Vec::with_capacity(survey.things.len());
    for layer in &survey.layers {
        let layer_meaning = LayerMeaning::of(survey, layer);
        decisions.extend(
            survey.things[layer.things.clone()].iter().map(|thing| layer_meaning.decide(survey, thing)),
        );
    }
    keep_players_spawn(survey, &mut decisions);
    settle_obstacles(survey, &mut decisions, report);
    decisions
}

struct LayerMeaning {
    meaning: Option<Meaning>,
    is_chosen: bool,
    is_for_collisions: bool,
    hides_tiles: bool,
    /// Games read a layer of objects whether or not the editor shows it, or any object in it.
    shows_objects: bool,
}

impl LayerMeaning {
    fn of(survey: &Survey, layer: &LayerInfo) -> Self {
        let names = || layer.names.iter().map(|&name| &survey.names.all[name]);
        let name =
            names().find(|name| name.chosen.is_some()).or_else(|| names().find(|name| name.guess.is_some()));
        let things = &survey.things[layer.things.clone()];
        let is_chosen = name.is_some_and(|name| name.chosen.is_some());
        let cells = || things.iter().map(|thing| thing.tiles().len()).sum::<usize>();
        let meaning = match name.and_then(Name::meaning) {
            chosen if is_chosen => chosen,
            None if layer.has_parallax => Some(Meaning::Nothing),
            // It is the layer in which the player moves.
            Some(START) if cells() > MOST_START_CELLS => None,
            guess => guess,
        };
        Self {
            meaning,
            is_chosen,
            is_for_collisions: survey.is_for_collisions(layer),
            hides_tiles: !layer.is_visible && !survey.is_for_collisions(layer),
            shows_objects: things
                .iter()
                .any(|thing| matches!(thing.shape, Shape::Object(object, _) if object.visible)),
        }
    }

    /// What the user says of a thing comes first, then what its own names say, and then its layer.
    fn decide(&self, survey: &Survey, thing: &Thing) -> Decision {
        let name = |id: &NameId| &survey.names.all[*id];
        let chosen = thing.tile_name.iter().chain(&thing.names).find_map(|id| name(id).chosen);
        let is_hidden = match &thing.shape {
            Shape::Object(_, Err(reason)) => return Err(Omission::Shape(reason)),
            Shape::Object(object, _) => !object.visible && self.shows_objects,
            Shape::Tiles(_) => self.hides_tiles,
        };
        let is_scenery = self.meaning == Some(Meaning::Nothing);
        let meaning = match chosen {
            Some(Meaning::Nothing) => return Err(Omission::Chosen),
            Some(chosen) => return Ok(chosen),
            None if is_scenery && self.is_chosen => return Err(Omission::Chosen),
            None if is_hidden && !self.is_chosen => return Err(Omission::Hidden),
            None if is_scenery && !thing.is_object() => return Err(Omission::Scenery),
            None if self.is_for_collisions && thing.names.iter().map(name).any(is_enemy_flag) => {
                return Err(Omission::Unknown);
            }
            None => self.guess(
                thing.names.iter().filter_map(|id| name(id).guess).collect(),
                thing
                    .tile_name
                    .and_then(|id| name(&id).guess)
                    .filter(|&it| it != START || thing.count() == 1),
            ),
        };
        match meaning.ok_or(Omission::Unknown)? {
            Meaning::Nothing => Err(Omission::Scenery),
            Meaning::Collides(false) => Err(Omission::NotSolid),
            meaning => Ok(meaning),
        }
    }

    /// `own` has the meanings of a thing's names, and `by_file` that of its tile's file.
    fn guess(&self, own: Vec<Meaning>, by_file: Option<Meaning>) -> Option<Meaning> {
        let (walker, ground) = (Meaning::Tile(Tile::Walker), Meaning::Tile(Tile::Ground));
        let is_vague = |meaning: &Meaning| {
            [Meaning::Spawn, Meaning::Platform, ground].contains(meaning)
                || matches!(meaning, Meaning::Collides(_))
        };
        let is_layer_ground = self.meaning.is_none_or(Meaning::is_floor);
        match own.iter().copied().find(|meaning| !is_vague(meaning)) {
            Some(first) if first == walker => {
                own.into_iter().filter(is_species).find(|&it| it != walker).or(Some(walker))
            }
            Some(first) => Some(first),
            None if by_file.is_some_and(|it| self.is_narrowed_to(it)) => by_file,
            // That a coin collides, or that an enemy spawns, says nothing of what it is.
            None if !is_layer_ground && self.meaning != Some(Meaning::Spawn) => self.meaning,
            None if by_file.is_some() && !self.is_chosen => by_file,
            None if own.contains(&Meaning::Collides(false)) && is_layer_ground => {
                Some(Meaning::Collides(false))
            }
            // A layer of one-way platforms has solid tiles too.
            None if self
                .meaning
                .is_some_and(|meaning| meaning.is_floor() && (self.is_chosen || !is_vague(&meaning))) =>
            {
                self.meaning
            }
            None => own.first().copied().filter(|_| is_layer_ground).or(self.meaning),
        }
    }

    /// Whether a meaning is one of those that a layer of this name holds together, as a key is among pickups.
    fn is_narrowed_to(&self, meaning: Meaning) -> bool {
        let (Some(Meaning::Tile(layer)), Meaning::Tile(tile), false) =
            (self.meaning, meaning, self.is_chosen)
        else {
            return false;
        };
        match layer {
            Tile::Carrot => matches!(tile, Tile::Key | Tile::Heart | Tile::Goal | Tile::Spring),
            Tile::Start | Tile::Goal => matches!(tile, Tile::Start | Tile::Goal),
            Tile::Walker => is_species(&meaning),
            _ => false,
        }
    }
}

fn is_species(meaning: &Meaning) -> bool {
    matches!(meaning, Meaning::Tile(tile) if Species::of(*tile).is_some())
}

/// Among collision shapes, such a property marks those that only enemies meet.
fn is_enemy_flag(name: &Name) -> bool {
    name.kind == EntryKind::Property && name.guess == Some(Meaning::Tile(Tile::Walker))
}

/// To some games they are walls. To those that have other walls, and nothing else that hurts, they are what hurts.
fn settle_obstacles(survey: &Survey, decisions: &mut [Decision], report: &mut Report) {
    let has_floor = decisions.iter().any(|it| it.is_ok_and(Meaning::is_floor));
    let has_hazards = decisions.contains(&Ok(Meaning::Tile(Tile::Spikes)));
    let tile = if has_floor && !has_hazards { Tile::Spikes } else { Tile::Ground };
    for layer in &survey.layers {
        let obstacles = decisions[layer.things.clone()].iter_mut().filter(|it| **it == Ok(Meaning::Obstacle));
        if obstacles.map(|decision| *decision = Ok(Meaning::Tile(tile))).count() > 0 {
            let note = "obstacles may be solid or may hurt, and these are taken for";
            report.add(NoteKind::Warning, format!("{}: {note} {}", layer.title, describe(tile)));
        }
    }
}

/// Spawn points are everyone's. If nothing is named as the player, the one in the smallest layer is the start.
fn keep_players_spawn(survey: &Survey, decisions: &mut [Decision]) {
    let has_start = decisions.contains(&Ok(START));
    let spawns = |layer: &LayerInfo, decisions: &[Decision]| {
        let things = layer.things.clone().filter(|&index| decisions[index] == Ok(Meaning::Spawn));
        let (objects, tiles): (Vec<usize>, Vec<usize>) =
            things.partition(|&index| survey.things[index].is_object());
        // Several different tiles are as many different creatures.
        if tiles.len() > 1 { 0 } else { objects.len() + tiles.len() }
    };
    let counts = survey.layers.iter().map(|layer| (spawns(layer, decisions), layer.things.clone()));
    let players = counts.filter(|it| it.0 > 0 && !has_start).min_by_key(|it| it.0).unwrap_or_default();
    for (index, decision) in decisions.iter_mut().enumerate().filter(|it| *it.1 == Ok(Meaning::Spawn)) {
        let has_class =
            matches!(&survey.things[index].shape, Shape::Object(object, _) if !object.user_type.is_empty());
        let is_spawn = |&name: &NameId| survey.names.all[name].guess == Some(Meaning::Spawn);
        let is_other = players.0 > 1 && has_class && !survey.things[index].names.iter().any(is_spawn);
        *decision = if players.1.contains(&index) && !is_other { Ok(START) } else { Err(Omission::Unknown) };
    }
}
