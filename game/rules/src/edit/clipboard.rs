//! Copy and paste. What is copied is a small level, so the clipboard's text is the format of a level file.

use std::iter;

use glam::{IVec2, Vec2};

use super::{Area, Draft, Edit, Floating, Owner, Part, Selection, Splice, snap::snap_to_pixel};
use crate::{
    Level,
    geometry::in_bounds,
    level::{List, Piece, Track},
};

/// What came of pasting.
pub struct Pasted {
    /// The new cells, tracks and pieces.
    pub selection: Selection,
    /// Whether all of it had a place: on the grid, and in this game.
    pub is_whole: bool,
}

impl Draft {
    /// What is selected, as a level of its own with its top left corner at the origin.
    pub fn copy(&self, selection: &Selection) -> Level {
        let corner = self.corner_of(selection);
        let mut clip =
            Level { game: self.level().game.clone(), name: "Copied".to_owned(), ..Level::default() };
        if let Some(floating) = self.floating(selection) {
            clip.grid = floating.rows().map(String::from_iter).collect();
        }
        for owner in selection.by_owner().into_keys() {
            match owner {
                Owner::Track(track) => clip.tracks.push(moved_track(&self.level().tracks[track], -corner)),
                Owner::Piece(piece) => clip.pieces.push(moved_piece(&self.level().pieces[piece], -corner)),
            }
        }
        clip
    }

    /// The point that becomes the origin of a copy.
    pub fn corner_of(&self, selection: &Selection) -> Vec2 {
        let cells = selection.cells.map(|cells| self.pixels(cells));
        snap_to_pixel(cells.or_else(|| self.bounds(selection)).unwrap_or_default().min)
    }

    /// Where a copy's origin goes, for its middle to be at a point. Tiles keep to the cells, and all else to `snap`.
    pub fn corner_for_middle(&self, point: Vec2, snap: impl Fn(Vec2) -> Vec2) -> Vec2 {
        if self.grid_area().is_empty() {
            return snap(point - self.bounds(&self.select_all()).unwrap_or_default().size() / 2.0);
        }
        let cell = self.game().cell_size;
        ((point - self.extent().size() / 2.0) / cell).round() * cell
    }

    /// Adds all of a level that this game has a use for, with its origin at a point, or in that point's cell.
    pub fn paste(&mut self, clip: &Level, at: Vec2) -> Pasted {
        let (game, level) = (self.game(), self.level());
        let size = IVec2::new(clip.columns() as i32, clip.grid.len() as i32);
        let corner = self.cell_at(at).min(self.grid_area().max - size).max(IVec2::ZERO);
        let area = Area { min: corner, max: corner + size };
        let cells = Some(area.within(self.grid_area())).filter(|cells| !cells.is_empty());
        let offset = cells.map_or(at, |cells| self.pixels(cells).min);

        let tracks = clip.tracks.iter().filter(|_| game.tracks.is_some());
        let tracks = Splice::insert(level.tracks.len(), tracks.map(|track| moved_track(track, offset)));
        let pieces = clip.pieces.iter().filter(|piece| game.piece(&piece.kind).is_some());
        let pieces = Splice::insert(level.pieces.len(), pieces.map(|piece| moved_piece(piece, offset)));
        let words = clip.words.iter().filter(|_| game.list == Some(List::Words));
        let words = Splice::insert(level.words.len(), words.cloned());
        let questions = clip.questions.iter().filter(|_| game.list == Some(List::Questions));
        let questions = Splice::insert(level.questions.len(), questions.cloned());

        let is_new = |word: &&String| !level.hints.contains_key(*word);
        let hints = words.added.iter().filter(is_new).filter_map(|word| clip.hints.get_key_value(word));
        let hints: Vec<Edit> =
            hints.map(|(word, hint)| Edit::Hint(word.clone(), Some(hint.clone()))).collect();

        let offered = clip.tracks.len() + clip.pieces.len() + clip.words.len() + clip.questions.len();
        let taken = tracks.added.len() + pieces.added.len() + words.added.len() + questions.added.len();
        let owners = (tracks.at..).take(tracks.added.len()).map(Owner::Track);
        let owners = owners.chain((pieces.at..).take(pieces.added.len()).map(Owner::Piece));
        let parts = owners.map(|owner| (owner, Part::Whole)).collect();
        for edit in
            [Edit::Tracks(tracks), Edit::Pieces(pieces), Edit::Words(words), Edit::Questions(questions)]
                .into_iter()
                .chain(hints)
        {
            self.apply(edit);
        }
        let floating = cells.map(|cells| self.paste_cells(clip, cells));
        let has_every_cell = cells.map_or(area.is_empty(), |cells| {
            cells == area && clip.cells().all(|(.., symbol)| self.has_tile(symbol))
        });
        Pasted {
            selection: Selection { parts, cells, floating },
            is_whole: taken == offered && has_every_cell,
        }
    }

    /// Tiles that this game does not have are left out.
    fn paste_cells(&mut self, clip: &Level, area: Area) -> Floating {
        let (size, empty) = (area.size().as_usizevec2(), self.empty_symbol());
        let rows = clip.grid.iter().take(size.y);
        let symbols: Vec<char> = rows
            .flat_map(|text| text.chars().chain(iter::repeat(empty)).take(size.x))
            .map(|symbol| if self.has_tile(symbol) { symbol } else { empty })
            .collect();
        if symbols.iter().any(|&symbol| self.is_start(symbol)) {
            self.remove_start();
        }
        self.add_floating(area, symbols.into())
    }

    fn has_tile(&self, symbol: char) -> bool {
        self.game().tiles.iter().any(|tile| tile.symbol == symbol)
    }
}

fn moved_track(track: &Track, offset: Vec2) -> Track {
    let points = track.points.iter().map(|&point| in_bounds(point + offset.round())).collect();
    Track { points, spans: track.spans.clone() }
}

fn moved_piece(piece: &Piece, offset: Vec2) -> Piece {
    Piece { at: in_bounds(piece.at + offset.round()), ..piece.clone() }
}
