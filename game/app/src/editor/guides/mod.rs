//! Lines that explain and cannot be dragged, for both editors: the grid, the rulers, the axes of mirror mode, and how
//! far a selected enemy strays.

mod rulers;

use fairground_rules::{
    edit::{Draft, Owner, Selection, Symmetry},
    geometry::Rect,
    level::Piece,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    widgets::theme,
};
use glam::Vec2;

/// Canvas pixels of a dash, and of the gap after it.
const DASH: f32 = 10.0;
/// Canvas pixels along the smallest cell that has lines round it.
const MIN_LINED_CELL: f32 = 10.0;
const LINE_COLOR: Color = Color([255, 255, 255, 26]);
/// A larger selection is not searched in every frame for tiles that could be pieces.
const MOST_TUNED_CELLS: i32 = 4_096;

/// A level, and where it lies on the canvas.
#[derive(Clone, Copy)]
pub struct Guides<'a> {
    /// The level.
    pub draft: &'a Draft,
    /// The part of the canvas that shows it.
    pub viewport: Rect,
    /// Where its top left corner is.
    pub origin: Vec2,
    /// The canvas's pixels to one of its own.
    pub zoom: f32,
}

impl Guides<'_> {
    /// Between the cells, unless those are too small.
    pub fn draw_grid_lines(self, canvas: &mut Canvas) {
        let (cells, side) = (self.draft.cells_under(self.view()), self.draft.game().cell_size * self.zoom);
        if cells.is_empty() || side < MIN_LINED_CELL {
            return;
        }
        let pixels = self.draft.pixels(cells);
        let area = Rect { min: self.on_canvas(pixels.min), max: self.on_canvas(pixels.max) };
        // A line that is thinner than a pixel of the window may miss them all.
        let width = canvas.viewport.scale().x.recip().max(1.0);
        for x in (1..cells.size().x).map(|column| (area.min.x + column as f32 * side).round()) {
            canvas.fill(Rect::new(x, area.min.y, width, area.size().y), LINE_COLOR);
        }
        for y in (1..cells.size().y).map(|row| (area.min.y + row as f32 * side).round()) {
            canvas.fill(Rect::new(area.min.x, y, area.size().x, width), LINE_COLOR);
        }
    }

    /// Dashes across the whole viewport.
    pub fn draw_mirror_axes(self, canvas: &mut Canvas, symmetry: Symmetry) {
        let headings: &[Vec2] = match symmetry {
            Symmetry::Off => &[],
            Symmetry::LeftRight => &[Vec2::Y],
            Symmetry::TopBottom => &[Vec2::X],
            Symmetry::Quarters => &[Vec2::X, Vec2::Y],
        };
        let middle = self.on_canvas(self.draft.extent().center());
        for &heading in headings {
            let start = Vec2::select(heading.cmpeq(Vec2::ZERO), middle, self.viewport.min);
            for dash in (0..(self.viewport.size().dot(heading) / DASH) as u32).step_by(2) {
                let from = start + heading * dash as f32 * DASH;
                canvas.line(from, from + heading * DASH, 5.0, theme::INK);
                canvas.line(from, from + heading * DASH, 3.0, theme::PINK);
            }
        }
    }

    /// Of the selected pieces in view, and of the selected tiles that could be pieces.
    pub fn draw_ranges(self, canvas: &mut Canvas, selection: &Selection) {
        if selection.is_empty() {
            return;
        }
        let (level, range_of) = (self.draft.level(), self.draft.game().range_of);
        let selected =
            self.draft.pieces_near(self.view()).into_iter().filter(|&it| selection.touches(Owner::Piece(it)));
        let of_pieces = selected.filter_map(|index| range_of(&level.pieces[index]));
        for ends in of_pieces.chain(tunable_tiles(self.draft, selection).filter_map(|piece| range_of(&piece)))
        {
            let [from, to] = ends.map(|end| self.on_canvas(end));
            let Some(heading) = (to - from).try_normalize() else { continue };
            canvas.line(from, to, 6.0, theme::INK.faded(0.6));
            canvas.line(from, to, 3.0, theme::GOLD);
            for (end, heading) in [(from, -heading), (to, heading)] {
                common::art::ICON_ARROW.at(end).facing(heading).scaled(0.6).tinted(theme::GOLD).draw(canvas);
            }
        }
    }

    fn on_canvas(self, place: Vec2) -> Vec2 {
        self.origin + place * self.zoom
    }

    /// The part of the level that is in view.
    fn view(self) -> Rect {
        let [min, max] = [self.viewport.min, self.viewport.max].map(|it| (it - self.origin) / self.zoom);
        Rect { min, max }
    }
}

/// The pieces that the selected tiles would become, to have settings of their own.
pub fn tunable_tiles(draft: &Draft, selection: &Selection) -> impl Iterator<Item = Piece> {
    let cells = selection.cells.filter(|cells| cells.size().element_product() <= MOST_TUNED_CELLS);
    cells.into_iter().flat_map(|cells| draft.pieces_for_tiles(cells)).map(|(piece, ..)| piece)
}
