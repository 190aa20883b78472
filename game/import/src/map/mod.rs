//! A Tiled map as a platformer level.
//!
//! ```text
//! xml, json ─► load ─► the tiled crate ─► survey ─► decide, ground ─► place ─► grid ─► start_and_goal ─► art
//!                                        (names)     (vocabulary)       └─► entries, for the legend
//! ```

mod art;
mod decide;
mod entries;
mod grid;
mod ground;
mod json;
mod layer_size;
mod load;
mod meaning;
mod names;
mod objects;
mod occupants;
mod place;
mod start_and_goal;
mod survey;
mod tile_sets;
mod vocabulary;
mod xml;

use std::path::Path;

use fairground_rules::{
    Level,
    games::platformer::{DECLARATION, TILE},
    level::{
        Piece, PieceKind,
        decorations::{AUTO_SCENERY, is_decoration},
    },
    limits,
};
use glam::IVec2;

use crate::{
    Files, NoteKind, Refusal, Report,
    legend::{FileKind, LegendBuilder, NOTHING},
    picture::Picture,
};
use grid::Grid;
use meaning::Meaning;
use survey::Survey;

const TILE_ART: &str = "tile art";

/// The level, and the pictures that it shows.
pub(crate) fn read(
    files: &dyn Files,
    text: &str,
    path: &Path,
    legend: &mut LegendBuilder,
    report: &mut Report,
) -> Result<(Level, Vec<Picture>), Refusal> {
    let loaded = load::load(files, text, path, report)?;
    let map = &loaded.map;
    if map.tile_width == 0 || map.tile_height == 0 {
        return Err("the map's tiles have no size".into());
    } else if !map.infinite() {
        check_size(map.width as usize, map.height as usize)?;
    }
    let mut survey = Survey::of(&loaded, report)?;
    legend.begin(FileKind::Map, "maps", &Meaning::offered().map(Meaning::name).collect::<Vec<&str>>());
    survey.names.take_choices(legend);
    let has_art = legend.option(TILE_ART, &[NOTHING, "picture"], 0) == 1;
    let mut decisions = decide::decide(&survey, report);
    ground::follow_marks(&survey, &mut decisions, report);
    ground::clear_sky(&survey, &mut decisions);
    ground::clear_back_walls(&survey, &mut decisions);
    ground::supply(&survey, &mut decisions, report);
    let laid = place::place(&survey, &mut decisions, report).and_then(|mut found| {
        start_and_goal::take_door_as_goal(&mut found.groups, report);
        start_and_goal::take_checkpoint_as_goal(&mut found.groups, report);
        let mut grid = Grid::of(map, &found.groups, report)?;
        start_and_goal::supply(&mut grid, report);
        Ok((grid, found.pieces))
    });
    entries::add(&survey, &decisions, laid.as_ref().map_or(IVec2::ZERO, |laid| laid.0.area.min), legend);
    let (grid, mut pieces) = laid?;
    for piece in &mut pieces {
        piece.at -= grid.area.min.as_vec2() * TILE;
    }
    let (game, name) = (DECLARATION.id.to_owned(), crate::name_for(path));
    let mut level = Level { game, name, grid: grid.rows(), pieces, ..Level::default() };
    if !has_art {
        if loaded.images.iter().any(|image| files.ordinary_size(image).is_ok_and(|size| size.is_some())) {
            legend.suggest(TILE_ART, "picture");
        }
        return Ok((level, Vec::new()));
    }
    let pictures = art::add(files, (&survey, &decisions), &grid, &mut level, report);
    let pictures =
        pictures.inspect_err(|cause| report.add(NoteKind::LeftOut, format!("the tile art: {cause}")));
    Ok((level, pictures.unwrap_or_default()))
}

/// What a map's legend calls a kind of piece.
pub fn piece_meaning(kind: &PieceKind) -> &'static str {
    Meaning::Piece(kind.name).name()
}

/// An earlier level with the cells and pieces of a map that has been imported again. It keeps its name, its words,
/// its settings, and the decorations and signs that were added to it.
pub fn updated(earlier: &Level, imported: &Level) -> Level {
    let is_from_map = |piece: &Piece| {
        let is_cosmetic = DECLARATION.piece(&piece.kind).is_some_and(|kind| kind.is_cosmetic);
        let is_replaced =
            || !is_decoration(piece) && imported.pieces.iter().any(|new| new.kind == piece.kind);
        !is_cosmetic || art::is_art(piece) || is_replaced()
    };
    let added = earlier.pieces.iter().filter(|piece| !is_from_map(piece));
    let pieces = imported.pieces.iter().chain(added).cloned().collect();
    let mut level = Level { grid: imported.grid.clone(), pieces, ..earlier.clone() };
    if earlier.pieces.iter().chain(&imported.pieces).any(art::is_art) {
        level.settings.replace(AUTO_SCENERY.name, imported.settings.0.get(AUTO_SCENERY.name).cloned());
    }
    level
}

fn check_size(columns: usize, rows: usize) -> Result<(), Refusal> {
    let (side, cells) = (limits::GRID_SIDE, limits::GRID_CELLS);
    if columns.max(rows) > side || columns * rows > cells {
        return Err(
            format!("{columns}×{rows} cells is past the limit of {side} a side and {cells} in all").into()
        );
    }
    Ok(())
}
