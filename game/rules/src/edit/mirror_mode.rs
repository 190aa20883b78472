//! Mirror mode: what a gesture has done is done again across the middle of the level.
//!
//! It works from the gesture's edits, so every tool is mirrored and none knows of it. A track's or a piece's mirror
//! image is an ordinary one, which is recognised by its place.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, Vec2};

use super::{Area, Draft, Edit, Owner, Part, Selection, Splice, Transform, draft::Gesture, snap_to_pixel};
use crate::{
    Level,
    geometry::Rect,
    level::{Piece, Track},
};

/// Which halves of a level mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// None do.
    #[default]
    Off,
    /// The left and the right.
    LeftRight,
    /// The top and the bottom.
    TopBottom,
    /// All four quarters.
    Quarters,
}

impl Symmetry {
    /// For each mirror image, the flips that lead to it.
    fn images(self) -> &'static [&'static [Transform]] {
        use Transform::{FlipX, FlipY};
        match self {
            Self::Off => &[],
            Self::LeftRight => &[&[FlipX]],
            Self::TopBottom => &[&[FlipY]],
            Self::Quarters => &[&[FlipX], &[FlipY], &[FlipX, FlipY]],
        }
    }

    /// Where the mirror images of a point are.
    pub fn images_of(self, point: Vec2, middle: Vec2) -> impl Iterator<Item = Vec2> {
        let image = move |flips: &&[Transform]| flips.iter().fold(point - middle, |it, flip| flip.vector(it));
        self.images().iter().map(image).map(move |offset| middle + offset)
    }
}

impl Draft {
    /// Adds to the gesture the mirror images of all that it has done, and keeps a selection on the same things.
    ///
    /// A gesture that resizes the grid is left alone.
    pub fn mirror_gesture(&mut self, symmetry: Symmetry, selection: &mut Selection) {
        if symmetry == Symmetry::Off || self.gesture().is_resizing {
            return;
        }
        self.mirror_cells(symmetry);
        let ((old, new), middle) = (self.changed_items(), self.extent().center());
        let images = |items: &[Item]| -> Vec<Item> {
            let pairs =
                items.iter().flat_map(|item| symmetry.images().iter().map(move |&flips| (item, flips)));
            pairs.filter_map(|(item, flips)| item.image(self, flips, middle)).collect()
        };
        let (old_images, new_images) = (images(&old), images(&new));
        // What the gesture has itself brought stays, even where it is the image of what it took away.
        let brought: BTreeSet<Owner> = new.iter().flat_map(|item| self.find_like(item)).collect();
        let is_unchanged = |owner: &Owner| !brought.contains(owner);
        let mut stale: BTreeSet<Owner> =
            old_images.iter().flat_map(|image| self.find_like(image)).filter(is_unchanged).collect();
        // A new image takes the place of a stale one, so that the order of tracks and pieces holds.
        for image in new_images {
            if self.find_like(&image).any(|owner| !stale.contains(&owner)) {
                continue;
            }
            let is_same_list =
                |owner: &&Owner| matches!(owner, Owner::Track(_)) == matches!(image, Item::Track(_));
            let replaced = stale.iter().find(is_same_list).copied().inspect(|owner| _ = stale.remove(owner));
            self.apply(image.into_edit(replaced, self.level()));
        }
        for owner in stale.into_iter().rev() {
            self.delete(&Selection::of(owner, Part::Whole));
            selection.follow_removal(owner);
        }
    }

    fn mirror_cells(&mut self, symmetry: Symmetry) {
        let (Gesture { reverses, painted, .. }, size) = (self.gesture(), self.grid_area().size());
        let overwritten = reverses.iter().rev().flat_map(|edit| {
            let cells = if let Edit::Cells(row, back) = edit { Some((*row, back)) } else { None };
            cells.into_iter().flat_map(|(row, back)| {
                (back.at..)
                    .zip(&back.added)
                    .map(move |(x, &symbol)| (IVec2::new(x as i32, row as i32), symbol))
            })
        });
        let touched = overwritten.clone().map(|(cell, _)| Area::cell(cell)).chain(painted.iter().copied());
        let Some(touched) = touched.reduce(Area::joined) else { return };
        let (mut before, now) = (self.block(touched), self.block(touched));
        overwritten.for_each(|(cell, symbol)| before.set(cell, symbol));
        let mut is_drawn: Vec<bool> =
            before.symbols.iter().zip(&now.symbols).map(|(old, new)| old != new).collect();
        let painted = painted.iter().flat_map(|area| area.cells());
        painted.filter_map(|cell| now.area.index_of(cell)).for_each(|index| is_drawn[index] = true);

        // A level has too few of some tiles, such as its start, for each to have its images.
        let (game, copies) = (self.game(), symmetry.images().len() + 1);
        let is_scarce = |symbol: char| game.tile(symbol).is_some_and(|tile| tile.at_most < copies);
        for flips in symmetry.images() {
            let image = |cell: IVec2| flips.iter().fold(cell, |cell, flip| flip.cell(cell, size));
            let mut target = self.block(Area::between(image(touched.min), image(touched.max - 1)));
            for (index, (cell, symbol)) in now.cells().enumerate().filter(|&(index, _)| is_drawn[index]) {
                let to = image(cell);
                let is_kept = now.area.index_of(to).is_some_and(|index| is_drawn[index])
                    || target.get(to).is_some_and(is_scarce);
                if !is_kept && !is_scarce(symbol) && !is_scarce(before.symbols[index]) {
                    target.set(to, flips.iter().fold(symbol, |symbol, flip| flip.symbol(game, symbol)));
                }
            }
            self.write_block(&target);
        }
    }

    /// The tracks and pieces that the gesture has taken away, and those that it has brought. One that changed is in both.
    fn changed_items(&self) -> (Vec<Item>, Vec<Item>) {
        let is_of_items = |edit: &&Edit| {
            matches!(edit, Edit::Tracks(_) | Edit::Points(..) | Edit::Spans(..) | Edit::Pieces(_))
        };
        let (level, mut reverses) =
            (self.level(), self.gesture().reverses.iter().rev().filter(is_of_items).peekable());
        if reverses.peek().is_none() {
            return Default::default();
        }
        let mut before =
            Level { tracks: level.tracks.clone(), pieces: level.pieces.clone(), ..Level::default() };
        reverses.for_each(|edit| drop(edit.clone().apply(&mut before)));
        let differing = |from: &Level, to: &Level| -> Vec<Item> {
            let tracks = Splice::between(&from.tracks, &to.tracks).added.into_iter().map(Item::Track);
            tracks
                .chain(Splice::between(&from.pieces, &to.pieces).added.into_iter().map(Item::Piece))
                .collect()
        };
        let (old, new) = (differing(level, &before), differing(&before, level));
        (without(&old, &new), without(&new, &old))
    }

    /// Each track or piece of the same kind with the same points, in either order.
    fn find_like(&self, item: &Item) -> impl Iterator<Item = Owner> {
        let points = item.points();
        let near = points.first().map(|&point| self.owners_near(Rect::around(point, 2.0, 2.0)));
        near.into_iter().flatten().filter(move |&owner| {
            let is_same_kind = match (owner, item) {
                (Owner::Piece(index), Item::Piece(piece)) => self.level().pieces[index].kind == piece.kind,
                (owner, item) => matches!((owner, item), (Owner::Track(_), Item::Track(_))),
            };
            let own = Vec::from_iter(self.points(owner).iter().copied().map(snap_to_pixel));
            is_same_kind && (own == points || self.is_only_a_path(owner) && own.iter().rev().eq(&points))
        })
    }
}

#[derive(Clone, PartialEq)]
enum Item {
    Track(Track),
    Piece(Piece),
}

impl Item {
    fn points(&self) -> Vec<Vec2> {
        let points = match self {
            Self::Track(track) => track.points.clone(),
            Self::Piece(piece) => piece.outline(),
        };
        points.into_iter().map(snap_to_pixel).collect()
    }

    /// Nothing, for a piece that a level has only one of, or a track with no place.
    fn image(&self, draft: &Draft, flips: &[Transform], middle: Vec2) -> Option<Self> {
        flips.iter().try_fold(self.clone(), |item, flip| match item {
            Self::Track(mut track) => {
                track.points.iter_mut().for_each(|point| *point = flip.point(*point, [middle; 2]));
                (!track.points.is_empty()).then_some(Self::Track(track))
            }
            Self::Piece(piece) if draft.game().piece(&piece.kind).is_some_and(|kind| kind.is_single) => None,
            Self::Piece(piece) => Some(Self::Piece(flip.piece(draft.game(), &piece, [middle; 2]))),
        })
    }

    /// Puts it in the place of another of its list, or else at the end.
    fn into_edit(self, replaced: Option<Owner>, level: &Level) -> Edit {
        match (self, replaced) {
            (Self::Track(track), Some(Owner::Track(index))) => Edit::Tracks(Splice::replace(index, track)),
            (Self::Piece(piece), Some(Owner::Piece(index))) => Edit::Pieces(Splice::replace(index, piece)),
            (Self::Track(track), _) => Edit::Tracks(Splice::insert(level.tracks.len(), [track])),
            (Self::Piece(piece), _) => Edit::Pieces(Splice::insert(level.pieces.len(), [piece])),
        }
    }
}

/// The items that are not among some others.
fn without(items: &[Item], others: &[Item]) -> Vec<Item> {
    let start = |item: &Item| item.points().first().map(|point| point.as_ivec2().to_array());
    let mut by_start: BTreeMap<Option<[i32; 2]>, Vec<&Item>> = BTreeMap::new();
    others.iter().for_each(|other| by_start.entry(start(other)).or_default().push(other));
    let is_missing = |item: &&Item| by_start.get(&start(item)).is_none_or(|alike| !alike.contains(item));
    items.iter().filter(is_missing).cloned().collect()
}
