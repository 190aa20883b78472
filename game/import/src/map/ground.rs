//! Finds the ground where names do not: in a layer that is called nothing much, or among tiles of which only some collide.

use std::collections::BTreeSet;

use fairground_rules::{
    edit::Area,
    games::platformer::{Cell, Tile},
};
use glam::IVec2;

use super::{
    decide::{Decision, Omission},
    layer_size,
    meaning::Meaning,
    names::Name,
    occupants::Occupants,
    survey::{LayerInfo, Shape, Survey, Thing},
    vocabulary,
};
use crate::{NoteKind, Report, budget::Budget};

const GROUND: Decision = Ok(Meaning::Tile(Tile::Ground));
/// Cells across the narrowest level.
const LEAST_WIDTH: usize = 24;
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// Where a quarter or more of a layer is marked as colliding, its other tiles are scenery, but for those that fill the
/// inside of the ground. Some maps mark only their slopes, and then most things stand on the others.
pub(super) fn follow_marks(survey: &Survey, decisions: &mut [Decision], report: &mut Report) {
    let occupants = Occupants::of(survey, decisions);
    for layer in
        survey.layers.iter().filter(|layer| !is_chosen(survey, layer) && !survey.is_for_collisions(layer))
    {
        let things = &survey.things[layer.things.clone()];
        let is_marked =
            |thing: &Thing| has(survey, thing, |name| name.guess == Some(Meaning::Collides(true)));
        let marked: usize =
            things.iter().filter(|thing| is_marked(thing)).map(|thing| thing.tiles().len()).sum();
        if marked == 0 || 4 * marked < things.iter().map(Thing::count).sum() {
            continue;
        }
        if layer.names.iter().all(|&name| survey.names.all[name].guess.is_none()) {
            let note = "its name says nothing, and its tiles collide, so it is taken for ground";
            report.add(NoteKind::Warning, format!("{}: {note}", layer.title));
        }
        let upon = |holds: &dyn Fn(&&Thing) -> bool| {
            occupants.count_upon(&Vec::from_iter(things.iter().filter(holds).flat_map(Thing::cells)))
        };
        let are_all_ground =
            upon(&|thing| is_marked(thing) || thing.names.is_empty()) > 2 * upon(&|thing| is_marked(thing));
        let filled: BTreeSet<[i32; 2]> = things.iter().flat_map(Thing::cells).map(Into::into).collect();
        let is_open = |cell: Cell| is_in_map(survey, cell) && !filled.contains(&cell.to_array());
        let sky = sky_tile(survey, layer);
        for index in layer.things.clone() {
            let thing = &survey.things[index];
            let is_plain =
                matches!(decisions[index], GROUND | Ok(Meaning::Platform) | Err(Omission::Unknown));
            if is_plain && !has(survey, thing, |name| name.meaning().is_some()) {
                let exposed =
                    thing.cells().filter(|&cell| SIDES.iter().any(|&side| is_open(cell + side))).count();
                let is_inside = sky.is_none() && (are_all_ground || 2 * exposed < thing.count());
                decisions[index] = if is_inside { GROUND } else { Err(Omission::Unmarked) };
            }
        }
    }
}

/// A layer or a shape that is named as ground, but has the play inside it, is a back wall or the level's bounds.
pub(super) fn clear_back_walls(survey: &Survey, decisions: &mut [Decision]) {
    let (occupants, mut budget) = (Occupants::of(survey, decisions), layer_size::budget());
    let mut floors = decisions.iter().filter(|it| it.is_ok_and(Meaning::is_floor)).count();
    for layer in survey.layers.iter().filter(|layer| !is_chosen(survey, layer)) {
        let is_guessed = |&index: &usize| {
            matches!(decisions[index], GROUND | Ok(Meaning::Platform))
                && !has(survey, &survey.things[index], |name| name.chosen.is_some())
        };
        let guessed: Vec<usize> = layer.things.clone().filter(is_guessed).collect();
        for part in guessed.chunk_by(|&index, _| !survey.things[index].is_object()) {
            if part.len() < floors && occupants.are_inside(&cells_of(survey, part, &mut budget)) {
                part.iter().for_each(|&index| decisions[index] = Err(Omission::Behind));
                floors -= part.len();
            }
        }
    }
}

/// What may be taken for the ground, the likeliest first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    UnknownTiles,
    Foreground,
    NamelessShapes,
    Background,
}

impl Source {
    const ALL: [Self; 4] = [Self::UnknownTiles, Self::Foreground, Self::NamelessShapes, Self::Background];

    fn of(survey: &Survey, layer: &LayerInfo, thing: &Thing, decision: Decision) -> Option<Self> {
        let is_foreground =
            || layer.name.is_some_and(|name| vocabulary::is_foreground(&survey.names.all[name].text));
        match (&thing.shape, decision) {
            (Shape::Tiles(_), Err(Omission::Unknown)) => Some(Self::UnknownTiles),
            (Shape::Tiles(_), Err(Omission::Scenery)) if !layer.has_parallax => {
                Some(if is_foreground() { Self::Foreground } else { Self::Background })
            }
            (Shape::Object(object, Ok(shape)), Err(Omission::Unknown))
                if object.get_tile().is_none() && shape.has_size() && thing.names.is_empty() =>
            {
                Some(Self::NamelessShapes)
            }
            _ => None,
        }
    }
}

/// The things of one layer that may be taken for the ground.
struct Candidate<'a> {
    layer: &'a LayerInfo,
    things: Vec<usize>,
    /// Without those of its sky.
    cells: Vec<Cell>,
}

/// Takes the likeliest things for the ground, unless names have given some to half of the map's width, or to most of
/// what is drawn.
pub(super) fn supply(survey: &Survey, decisions: &mut [Decision], report: &mut Report) {
    let mut budget = layer_size::budget();
    let mut cells_where = |holds: fn(&Decision) -> bool| {
        cells_of(
            survey,
            &Vec::from_iter((0..decisions.len()).filter(|&it| holds(&decisions[it]))),
            &mut budget,
        )
    };
    let grounds = cells_where(|it| matches!(*it, GROUND | Ok(Meaning::Collides(true))));
    let columns: BTreeSet<i32> = grounds.iter().map(|cell| cell.x).collect();
    // A map is often made far wider than what is drawn in it.
    let drawn = cells_where(|it| *it != Err(Omission::Scenery));
    let width = BTreeSet::from_iter(drawn.iter().map(|cell| cell.x)).len();
    let is_enough = 2 * columns.len() >= survey.loaded.map.width as usize
        || 4 * columns.len() >= 3 * width.max(LEAST_WIDTH);
    if !columns.is_empty() && (survey.loaded.map.infinite() || is_enough) {
        return;
    }
    let floors = cells_where(|it| it.is_ok_and(Meaning::is_floor));
    let (occupants, known) = (Occupants::of(survey, decisions), floors.iter().map(Cell::to_array).collect());
    let upon_floors = occupants.count_upon(&floors);
    let found = Source::ALL.into_iter().filter_map(|source| {
        let candidates = candidates(survey, decisions, source, (&occupants, &known), &mut budget);
        let cells: Vec<Cell> = candidates.iter().flat_map(|it| &it.cells).chain(&floors).copied().collect();
        let upon = occupants.count_upon(&cells);
        let is_needed = source != Source::Background || floors.is_empty() || upon > 2 * upon_floors;
        (is_needed && !candidates.is_empty()).then_some((upon, candidates, source, cells.len()))
    });
    // A likelier source gives way only to one on which far more things stand, or with none, to a far larger foreground.
    let best = found.reduce(|best, next| {
        let is_far_larger = best.0 == 0 && next.2 == Source::Foreground && next.3 > 3 * best.3;
        if next.0 > 2 * best.0 || is_far_larger { next } else { best }
    });
    let cause = if columns.is_empty() { "no layer is named as ground" } else { "little is named as ground" };
    let candidates = best.map_or(Vec::new(), |best| best.1);
    for Candidate { layer, things, .. } in without_scenery(candidates) {
        let sky = sky_tile(survey, layer);
        for index in things {
            decisions[index] = if Some(index) == sky { Err(Omission::Sky) } else { GROUND };
        }
        report.add(NoteKind::Warning, format!("{}: {cause}, so this is taken for it", layer.title));
    }
}

/// `floors` are the cells that are known to be stood on.
fn candidates<'a>(
    survey: &'a Survey,
    decisions: &[Decision],
    source: Source,
    (occupants, floors): (&Occupants, &BTreeSet<[i32; 2]>),
    budget: &mut Budget,
) -> Vec<Candidate<'a>> {
    let candidates = survey.layers.iter().filter_map(|layer| {
        let is_from_source = |&index: &usize| {
            Source::of(survey, layer, &survey.things[index], decisions[index]) == Some(source)
        };
        let things: Vec<usize> = layer.things.clone().filter(is_from_source).collect();
        let sky = sky_tile(survey, layer);
        let cells =
            cells_of(survey, &Vec::from_iter(things.iter().copied().filter(|&it| Some(it) != sky)), budget);
        // Tiles that lie mostly under known floors, or are fewer than those, are only their picture.
        let bare = cells.iter().filter(|cell| !floors.contains(&cell.to_array())).count();
        (2 * bare > cells.len() && bare > floors.len()).then_some(Candidate { layer, things, cells })
    });
    let is_backdrop = |it: &Candidate| is_full(survey, it.layer) || occupants.are_inside(&it.cells);
    let (backdrops, others): (Vec<Candidate>, Vec<Candidate>) = candidates.partition(is_backdrop);
    if others.is_empty() && floors.is_empty() && source != Source::Background { backdrops } else { others }
}

/// Without the layers that for the most part stand on the largest, as grass and trees do.
fn without_scenery(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let largest = candidates.iter().map(|it| &it.cells).max_by_key(|cells| cells.len());
    let base: BTreeSet<[i32; 2]> = largest.into_iter().flatten().map(Cell::to_array).collect();
    candidates.retain(|Candidate { cells, .. }| {
        let own: BTreeSet<[i32; 2]> = cells.iter().map(Cell::to_array).collect();
        let beneath = || own.iter().map(|&[x, y]| [x, y + 1]).filter(|cell| !own.contains(cell));
        2 * own.len() > base.len()
            || 2 * beneath().filter(|cell| base.contains(cell)).count() <= beneath().count()
    });
    candidates
}

/// Those that some things would fill as ground. A shape that is past the budget has none.
fn cells_of(survey: &Survey, things: &[usize], budget: &mut Budget) -> Vec<Cell> {
    let cells = |thing: &Thing| match thing.geometry() {
        Some(geometry) => geometry.covered_cells(budget).unwrap_or_default(),
        None => thing.cells().collect(),
    };
    things.iter().map(|&index| &survey.things[index]).flat_map(cells).collect()
}

fn has(survey: &Survey, thing: &Thing, holds: fn(&Name) -> bool) -> bool {
    thing.names.iter().chain(&thing.tile_name).any(|&name| holds(&survey.names.all[name]))
}

/// A layer of ground that fills the map leaves no room to play, so its sky is a tile too.
pub(super) fn clear_sky(survey: &Survey, decisions: &mut [Decision]) {
    for sky in survey.layers.iter().filter_map(|layer| sky_tile(survey, layer)) {
        let is_chosen =
            survey.things[sky].tile_name.is_some_and(|name| survey.names.all[name].chosen.is_some());
        if matches!(decisions[sky], GROUND | Ok(Meaning::Platform)) && !is_chosen {
            decisions[sky] = Err(Omission::Sky);
        }
    }
}

fn is_chosen(survey: &Survey, layer: &LayerInfo) -> bool {
    layer.names.iter().any(|&name| survey.names.all[name].chosen.is_some())
}

fn is_in_map(survey: &Survey, cell: Cell) -> bool {
    let map = &survey.loaded.map;
    map.infinite()
        || Area { min: IVec2::ZERO, max: IVec2::new(map.width as i32, map.height as i32) }
            .index_of(cell)
            .is_some()
}

/// Whether hardly a cell of the map is without one of its tiles.
fn is_full(survey: &Survey, layer: &LayerInfo) -> bool {
    let map = &survey.loaded.map;
    let cells: usize = survey.things[layer.things.clone()].iter().map(|thing| thing.tiles().len()).sum();
    !map.infinite() && 20 * cells >= 19 * map.width as usize * map.height as usize
}

/// In a full layer of several tiles, the commonest in the upper half.
fn sky_tile(survey: &Survey, layer: &LayerInfo) -> Option<usize> {
    let middle = survey.loaded.map.height.div_ceil(2) as i32;
    let high_cells = |&index: &usize| survey.things[index].cells().filter(|cell| cell.y < middle).count();
    (layer.things.len() > 1 && is_full(survey, layer)).then(|| layer.things.clone().max_by_key(high_cells))?
}
