//! Selecting parts of a level, and the tools that work on whatever is selected.

use glam::Vec2;

use super::{
    Draft, Edit, Floating, Owner, Part, Selection, Splice, path_tools, snap::snap_to_pixel,
    transform::whole_angle,
};
use crate::geometry::{Rect, direction, in_bounds};

/// Pixels from a piece's middle within which it is picked.
const PIECE_REACH: f32 = 30.0;
/// Likewise from the middle line of a path.
const PATH_REACH: f32 = 16.0;

impl Draft {
    /// What lies under a point. `reach` is the size of a point's handle, which every track has, and every selected piece.
    pub fn pick(&self, point: Vec2, reach: f32, selected: &Selection) -> Option<(Owner, Part)> {
        let has_handle = |owner: Owner, index: usize| {
            (matches!(owner, Owner::Track(_)) || selected.touches(owner))
                && (index > 0 || self.is_only_a_path(owner))
        };
        if let Some((owner, index)) = self.picker(point, reach).point(selected, has_handle) {
            return Some((owner, Part::Point(index)));
        }
        let middle = |kind: &str| Some(Rect::around(-self.game().foot_offset(kind), 0.0, 0.0));
        if let Some(piece) = self.picker(point, reach.max(PIECE_REACH)).piece(selected, middle) {
            return Some((Owner::Piece(piece), Part::Whole));
        }
        let (owner, place) = self.picker(point, reach.max(PATH_REACH)).path(|_, _| true)?;
        let span = self.spans(owner).iter().rposition(|span| (span.from..span.to).contains(&place));
        Some((owner, span.map_or(Part::Whole, Part::Span)))
    }

    /// All that lies in a box: its cells, the pieces that stand in it, and the points of paths.
    pub fn select_box(&self, area: Rect) -> Selection {
        let cells = Some(self.cells_under(area)).filter(|cells| !cells.is_empty());
        let mut selection = Selection { cells, ..Selection::default() };
        for owner in self.owners_near(area) {
            let points = self.points(owner);
            let inside: Vec<usize> =
                (0..points.len()).filter(|&point| area.contains(in_bounds(points[point]))).collect();
            if inside.len() == points.len() || (inside.first() == Some(&0) && !self.is_only_a_path(owner)) {
                selection.parts.insert((owner, Part::Whole));
            } else {
                selection.parts.extend(inside.into_iter().map(|point| (owner, Part::Point(point))));
            }
        }
        selection
    }

    /// The whole grid, and every track and piece.
    pub fn select_all(&self) -> Selection {
        let tracks = (0..self.level().tracks.len()).map(Owner::Track);
        let owners = tracks.chain((0..self.level().pieces.len()).map(Owner::Piece));
        let cells = Some(self.grid_area()).filter(|cells| !cells.is_empty());
        Selection { parts: owners.map(|owner| (owner, Part::Whole)).collect(), cells, floating: None }
    }

    /// Whether all that is selected is there, which it may not be after an undo.
    pub fn is_valid_selection(&self, selection: &Selection) -> bool {
        let exists = |&(owner, part): &(Owner, Part)| {
            let points = match owner {
                Owner::Track(track) => self.level().tracks.get(track).map(|track| track.points.len()),
                Owner::Piece(piece) => self.level().pieces.get(piece).map(|piece| piece.points.len() + 1),
            };
            points.is_some_and(|points| match part {
                Part::Whole => true,
                Part::Point(point) => point < points,
                Part::Span(span) => span < self.spans(owner).len(),
            })
        };
        selection.parts.iter().all(exists)
            && selection.cells.is_none_or(|cells| cells.within(self.grid_area()) == cells)
    }

    /// Whether any selected cell has something in it.
    pub fn has_tiles(&self, selection: &Selection) -> bool {
        selection
            .cells
            .is_some_and(|cells| self.block(cells).cells().any(|cell| cell.1 != self.empty_symbol()))
    }

    /// The smallest rectangle round the selected cells, and round the paths of which any part is selected.
    pub fn bounds(&self, selection: &Selection) -> Option<Rect> {
        let paths = selection.by_owner().into_keys().flat_map(|owner| self.points(owner).into_owned());
        let corners = selection.cells.into_iter().flat_map(|cells| self.pixels(cells).corners());
        Rect::enclosing(paths.map(in_bounds).chain(corners))
    }

    /// Moves what is selected, and gives it as it then is. With cells, the move is by whole cells and stays on the grid.
    pub fn shift(&mut self, selection: &Selection, mut offset: Vec2) -> Selection {
        let floating = self.floating(selection).map(|floating| {
            let side = self.game().cell_size;
            let moved = self.move_floating(&floating, (offset / side).round().as_ivec2());
            offset = (moved.area().min - floating.area().min).as_vec2() * side;
            moved
        });
        if offset != Vec2::ZERO {
            for (owner, parts) in selection.by_owner() {
                match owner {
                    Owner::Piece(index) if parts[0] == Part::Whole => {
                        self.change_piece(index, |piece| piece.at = snap_to_pixel(piece.at + offset))
                    }
                    _ => self.move_points(owner, &parts, |point| point + offset),
                }
            }
        }
        Selection { parts: selection.parts.clone(), cells: floating.as_ref().map(Floating::area), floating }
    }

    /// Rotates the selected tracks and pieces clockwise about their middle, or a lone piece about itself.
    pub fn rotate(&mut self, selection: &Selection, degrees: f32) {
        let owners = selection.by_owner();
        let places = owners.keys().flat_map(|&owner| self.places(owner));
        let (sum, count) = places.fold((Vec2::ZERO, 0.0), |(sum, count), place| (sum + place, count + 1.0));
        let (pivot, turn) = (sum / count, direction(degrees.to_radians()));
        for &owner in owners.keys() {
            self.move_points(owner, &[Part::Whole], |point| pivot + turn.rotate(point - pivot));
            if let Owner::Piece(index) = owner {
                self.set_angle(index, self.level().pieces[index].angle + degrees);
            }
        }
    }

    /// Moves each selected piece along one axis, 0 for x and 1 for y, to the nearest pixel to a coordinate.
    pub fn set_place(&mut self, selection: &Selection, axis: usize, coordinate: f32) {
        for owner in selection.by_owner().into_keys() {
            if let Owner::Piece(index) = owner {
                self.change_piece(index, |piece| piece.at[axis] = snap_to_pixel(Vec2::splat(coordinate)).x);
            }
        }
    }

    /// Sets a piece's angle, to the nearest degree, if it is of a kind that turns.
    pub fn set_angle(&mut self, index: usize, degrees: f32) {
        if self.game().piece(&self.level().pieces[index].kind).is_some_and(|kind| kind.turns) {
            self.change_piece(index, |piece| piece.angle = whole_angle(degrees));
        }
    }

    /// Removes what is selected. A track or a wall goes altogether when less than a segment would be left.
    pub fn delete(&mut self, selection: &Selection) {
        if let Some(floating) = self.floating(selection) {
            self.remove_floating(&floating);
        }
        // From the last, so that no index changes before it is used.
        for (owner, parts) in selection.by_owner().into_iter().rev() {
            let lost = parts.iter().filter(|part| matches!(part, Part::Point(_))).count();
            let fewest = if self.is_only_a_path(owner) { 2 } else { 1 };
            if parts[0] == Part::Whole || self.points(owner).len() - lost < fewest {
                self.apply(match owner {
                    Owner::Track(track) => Edit::Tracks(Splice::remove(track)),
                    Owner::Piece(piece) => Edit::Pieces(Splice::remove(piece)),
                });
                continue;
            }
            self.change_path(owner, |points, spans| {
                for &part in parts.iter().rev() {
                    if let Part::Span(span) = part {
                        spans.remove(span);
                    }
                }
                if lost > 0 {
                    let stays = |point: &usize| parts.binary_search(&Part::Point(*point)).is_err();
                    let kept: Vec<(usize, usize)> = (0..points.len()).filter(stays).zip(0..).collect();
                    let after: Vec<Vec2> = kept.iter().map(|&(old, _)| points[old]).collect();
                    path_tools::replace_points(points, spans, after, &kept);
                }
            });
        }
    }

    /// Where something is: all the points of a track or a wall, and only the first of a piece that travels.
    pub(super) fn places(&self, owner: Owner) -> impl Iterator<Item = Vec2> + use<> {
        let count = if self.is_only_a_path(owner) { usize::MAX } else { 1 };
        self.points(owner).into_owned().into_iter().take(count).map(in_bounds)
    }

    pub(super) fn move_points(&mut self, owner: Owner, parts: &[Part], moved: impl Fn(Vec2) -> Vec2) {
        self.change_path(owner, |points, _| {
            for (index, point) in points.iter_mut().enumerate() {
                if parts[0] == Part::Whole || parts.binary_search(&Part::Point(index)).is_ok() {
                    *point = snap_to_pixel(moved(in_bounds(*point)));
                }
            }
        });
    }
}
