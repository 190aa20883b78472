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
    survey::{LayerInfo, Shape, Survey, Thing},
    vocabulary,
};
use crate::{NoteKind, Report};

const GROUND: Decision = Ok(Meaning::Tile(Tile::Ground));
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// Where a quarter or more of a layer is marked as colliding, its other tiles are scenery, but for those that fill the
/// inside of the ground.
pub(super) fn follow_marks(survey: &Survey, decisions: &mut [Decision]) {
    let has = |thing: &Thing, meaning: fn(&Name) -> bool| {
        thing.names.iter().chain(&thing.tile_name).any(|&name| meaning(&survey.names.all[name]))
    };
    for layer in
        survey.layers.iter().filter(|layer| !is_chosen(survey, layer) && !survey.is_for_collisions(layer))
    {
        let things = &survey.things[layer.things.clone()];
        let is_marked = |thing: &Thing| has(thing, |name| name.guess == Some(Meaning::Collides(true)));
        let marked: usize =
            things.iter().filter(|thing| is_marked(thing)).map(|thing| thing.tiles().len()).sum();
        if marked == 0 || 4 * marked < things.iter().map(Thing::count).sum() {
            continue;
        }
        let filled: BTreeSet<[i32; 2]> = things.iter().flat_map(Thing::cells).map(Into::into).collect();
        let is_open = |cell: Cell| is_in_map(survey, cell) && !filled.contains(&cell.to_array());
        let sky = sky_tile(survey, layer);
        for index in layer.things.clone() {
            let thing = &survey.things[index];
            let is_plain =
                matches!(decisions[index], GROUND | Ok(Meaning::Platform) | Err(Omission::Unknown));
            if is_plain && !has(thing, |name| name.meaning().is_some()) {
                let exposed =
                    thing.cells().filter(|&cell| SIDES.iter().any(|&side| is_open(cell + side))).count();
                let is_inside = sky.is_none() && 2 * exposed < thing.count();
                decisions[index] = if is_inside { GROUND } else { Err(Omission::Unmarked) };
            }
        }
    }
}

/// Takes the likeliest things for the ground, unless names have given some to half of the map's width.
pub(super) fn supply(survey: &Survey, decisions: &mut [Decision], report: &mut Report) {
    let mut budget = layer_size::budget();
    let mut cells_of = |thing: &Thing| match thing.geometry() {
        Some(geometry) => geometry.covered_cells(&mut budget).unwrap_or_default(),
        None => thing.cells().collect(),
    };
    let floors = || survey.things.iter().zip(&*decisions).filter(|it| it.1.is_ok_and(Meaning::is_floor));
    let grounds = floors().filter(|it| matches!(*it.1, GROUND | Ok(Meaning::Collides(true))));
    let columns: BTreeSet<i32> = grounds.flat_map(|it| cells_of(it.0)).map(|cell| cell.x).collect();
    if !columns.is_empty()
        && (survey.loaded.map.infinite() || 2 * columns.len() >= survey.loaded.map.width as usize)
    {
        return;
    }
    let platforms: BTreeSet<[i32; 2]> = floors().flat_map(|it| cells_of(it.0)).map(Into::into).collect();
    let is_unknown_tile = |_: &LayerInfo, thing: &Thing, decision: Decision| {
        !thing.is_object() && decision == Err(Omission::Unknown)
    };
    let is_bare_shape = |_: &LayerInfo, thing: &Thing, decision: Decision| {
        let is_shape = matches!(&thing.shape, Shape::Object(object, Ok(shape)) if object.get_tile().is_none() && shape.has_size());
        is_shape && thing.names.is_empty() && decision == Err(Omission::Unknown)
    };
    let is_foreground = |layer: &LayerInfo, thing: &Thing, decision: Decision| {
        let is_named =
            || layer.name.is_some_and(|name| vocabulary::is_foreground(&survey.names.all[name].text));
        !thing.is_object() && decision == Err(Omission::Scenery) && is_named()
    };
    let tiers: [&dyn Fn(&LayerInfo, &Thing, Decision) -> bool; 3] =
        [&is_unknown_tile, &is_foreground, &is_bare_shape];
    for is_candidate in tiers {
        let candidates = survey.layers.iter().map(|layer| {
            let things = layer
                .things
                .clone()
                .filter(|&index| is_candidate(layer, &survey.things[index], decisions[index]));
            (layer, things.collect::<Vec<usize>>())
        });
        let mut candidates: Vec<(&LayerInfo, Vec<usize>)> =
            candidates.filter(|it| !it.1.is_empty()).collect();
        if candidates.iter().any(|it| !is_full(survey, it.0)) || !platforms.is_empty() {
            candidates.retain(|it| !is_full(survey, it.0));
        }
        // Tiles that lie mostly under known floors, or are fewer than those, are only their picture.
        candidates.retain(|(_, things)| {
            let cells: Vec<Cell> = things.iter().flat_map(|&index| cells_of(&survey.things[index])).collect();
            let bare = cells.iter().filter(|cell| !platforms.contains(&cell.to_array())).count();
            2 * bare > cells.len() && bare > platforms.len()
        });
        let cause =
            if columns.is_empty() { "no layer is named as ground" } else { "little is named as ground" };
        for (layer, things) in &candidates {
            let sky = sky_tile(survey, layer);
            for &index in things {
                decisions[index] = if Some(index) == sky { Err(Omission::Sky) } else { GROUND };
            }
            report.add(NoteKind::Warning, format!("{}: {cause}, so this is taken for it", layer.title));
        }
        if !candidates.is_empty() {
            return;
        }
    }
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
