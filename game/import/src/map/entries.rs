//! A map's legend: each name, with how many things have it and what they became.

use std::cmp::Reverse;

use fairground_rules::games::platformer::{Cell, Tile};

use super::{
    decide::{Decision, Omission},
    meaning::Meaning,
    names::NameId,
    survey::Survey,
};
use crate::legend::{Entry, EntryKind, LegendBuilder, NOTHING};

/// Of single tiles, and likewise of all other names. The commonest are listed, and any can be chosen for.
const MOST_ENTRIES: usize = 200;
/// Cells that one entry points out.
const MOST_CELLS: usize = 400;

#[derive(Clone, Default)]
struct Tally {
    count: usize,
    meanings: Vec<&'static str>,
    is_unknown: bool,
    suggestion: Option<&'static str>,
    cells: Vec<Cell>,
}

/// `origin` is the map's cell that is the level's first.
pub(super) fn add(survey: &Survey, decisions: &[Decision], origin: Cell, legend: &mut LegendBuilder) {
    let names = &survey.names.all;
    let mut tallies: Vec<Tally> = vec![Tally::default(); names.len()];
    for (layer, index) in survey.things_by_layer() {
        let (thing, decision) = (&survey.things[index], decisions[index]);
        let mut own: Vec<NameId> =
            thing.names.iter().chain(&thing.tile_name).chain(&layer.names).copied().collect();
        let guess = own.iter().find_map(|&name| names[name].guess.filter(|guess| guess.name() != NOTHING));
        own.sort_unstable();
        own.dedup();
        let meaning = decision.map_or(NOTHING, Meaning::name);
        for name in own {
            let tally = &mut tallies[name];
            tally.count += thing.count();
            tally.meanings.extend((!tally.meanings.contains(&meaning)).then_some(meaning));
            tally.cells.extend(thing.cells().take(MOST_CELLS - tally.cells.len()).map(|cell| cell - origin));
        }
        let name = match decision {
            Ok(_) | Err(Omission::Chosen | Omission::Shape(_)) => None,
            Err(Omission::Sky) => thing.tile_name,
            Err(Omission::NotSolid) => {
                thing.names.iter().copied().find(|&name| names[name].guess == Some(Meaning::Collides(false)))
            }
            Err(_) if thing.is_object() => thing.names.first().copied().or(layer.name),
            Err(_) => layer.name,
        };
        if let Some(name) = name {
            let usual = Meaning::Tile(if thing.is_object() { Tile::Carrot } else { Tile::Ground });
            tallies[name].suggestion = Some(
                guess
                    .filter(|_| matches!(decision, Err(Omission::Hidden | Omission::Behind)))
                    .unwrap_or(usual)
                    .name(),
            );
            tallies[name].is_unknown |= decision == Err(Omission::Unknown);
        }
    }
    let mut listed: Vec<NameId> = (0..names.len()).filter(|&name| tallies[name].count > 0).collect();
    listed.sort_by_key(|&name| (names[name].chosen.is_none(), Reverse(tallies[name].count)));
    let (mut tiles, mut others): (Vec<NameId>, Vec<NameId>) =
        listed.into_iter().partition(|&name| names[name].kind == EntryKind::Tile);
    tiles.truncate(MOST_ENTRIES);
    others.truncate(MOST_ENTRIES);
    others.sort_unstable();
    for id in others.into_iter().chain(tiles) {
        let (name, Tally { count, meanings, is_unknown, suggestion, cells }) =
            (&names[id], std::mem::take(&mut tallies[id]));
        let meaning = if let [only] = meanings[..] { Some(only) } else { name.meaning().map(Meaning::name) };
        legend.add(Entry {
            count,
            meaning: meaning.map(str::to_owned),
            is_unknown,
            suggestion: suggestion.map(str::to_owned),
            cells,
            ..Entry::new(name.kind, &name.text, NOTHING)
        });
    }
}
