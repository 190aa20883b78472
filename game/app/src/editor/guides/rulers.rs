//! Rulers along the top and the left of the viewport, and where the pointer is.
//!
//! They count as problems and verdicts do: rows and columns from 1, or pixels where there is no grid.

use fairground_rules::{edit::Draft, geometry::Rect};
use fairground_ui::{draw::Canvas, text::Text, widgets::theme};
use glam::Vec2;

use super::Guides;

const LEFT_WIDTH: f32 = 26.0;
/// The fewest canvas pixels from one number to the next, along each ruler.
const SPACING: [f32; 2] = [44.0, 22.0];
const TEXT_SIZE: f32 = 12.0;

impl Guides<'_> {
    /// The top one is `height` high. `pointer` is a place on the level.
    pub fn draw_rulers(self, canvas: &mut Canvas, height: f32, pointer: Option<Vec2>) {
        let Rect { min, max } = self.viewport;
        let inner = min + Vec2::new(LEFT_WIDTH, height);
        let strips = [
            Rect { min, max: max.with_y(inner.y) },
            Rect { min: min.with_y(inner.y), max: max.with_x(inner.x) },
        ];
        for (axis, strip) in strips.into_iter().enumerate() {
            canvas.fill(strip, theme::INK.faded(0.72));
            canvas.clipped(strip, |canvas| {
                if let Some(at) = pointer {
                    self.draw_pointer_mark(canvas, strip, at, axis);
                }
                for (number, coordinate) in self.marks(axis) {
                    let mut place = inner - Vec2::new(LEFT_WIDTH / 2.0, 9.0);
                    place[axis] = self.on_canvas(Vec2::splat(coordinate))[axis];
                    let words = number.to_string();
                    let text = Text::body(&words, TEXT_SIZE).color(theme::CREAM).centered();
                    text.within(if axis == 0 { SPACING[0] } else { LEFT_WIDTH - 2.0 })
                        .draw(canvas, place.round());
                }
            });
        }
        if let Some(words) = pointer.and_then(|at| place_name(self.draft, at)) {
            let text = Text::body(&words, 14.0).color(theme::INK).centered();
            let width = (text.width(canvas) + 18.0).round();
            let area = Rect::new(max.x - width - 2.0, inner.y - 18.0, width, 20.0);
            theme::PILL.draw(canvas, area, theme::GOLD);
            text.draw(canvas, area.center());
        }
    }

    /// The numbers in view along an axis, each with its coordinate on the level.
    fn marks(self, axis: usize) -> Vec<(i32, f32)> {
        let view = self.view();
        if self.draft.grid_area().is_empty() {
            let step = round_step(2.0 * SPACING[axis] / self.zoom);
            let [first, last] = [view.min[axis], view.max[axis]].map(|edge| edge as i32 / step);
            return (first..=last).map(|index| (index * step, (index * step) as f32)).collect();
        }
        let (cells, side) = (self.draft.cells_under(view), self.draft.game().cell_size);
        let step = round_step(SPACING[axis] / (side * self.zoom));
        let numbers = (cells.min[axis] + 1..=cells.max[axis]).filter(|number| number % step == 0);
        numbers.map(|number| (number, (number as f32 - 0.5) * side)).collect()
    }

    /// Lights the pointer's cell on a ruler, or its pixel.
    fn draw_pointer_mark(self, canvas: &mut Canvas, mut mark: Rect, at: Vec2, axis: usize) {
        let side = if self.draft.grid_area().is_empty() { 1.0 } else { self.draft.game().cell_size };
        let corner = self.on_canvas((at / side).floor() * side);
        (mark.min[axis], mark.max[axis]) = (corner[axis], corner[axis] + (side * self.zoom).max(2.0));
        canvas.fill(mark, theme::VIOLET);
    }
}

/// What a point on the level is called. Off a grid, it has no name.
fn place_name(draft: &Draft, at: Vec2) -> Option<String> {
    let (grid, cell) = (draft.grid_area(), draft.cell_at(at));
    if grid.is_empty() {
        return Some(format!("x {}, y {}", at.x.round() as i32, at.y.round() as i32));
    }
    grid.contains(cell).then(|| format!("Row {}, column {}", cell.y + 1, cell.x + 1))
}

/// The least of 1, 2, 5, 10, 20 and so on that is no less than a number.
fn round_step(least: f32) -> i32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    steps.find(|&step| step as f32 >= least).unwrap_or(i32::MAX)
}

#[cfg(test)]
mod tests {
    use fairground_rules::{Level, geometry::FIELD, registry};

    use super::*;

    #[test]
    fn the_pointer_and_the_rulers_count_a_cell_as_a_problem_there_does() {
        let text = r#"(format: 1, game: "snake", name: "A", grid: ["S...", "..?.", "...."])"#;
        let draft = registry::draft(Level::parse(text).unwrap()).unwrap();
        let problem = &registry::problems(draft.level()).0[0];
        let at = draft.locate(problem).unwrap();
        assert_eq!(
            format!("grid {}", place_name(&draft, at).unwrap().to_lowercase()),
            problem.place.to_string()
        );
        let guides = Guides { draft: &draft, viewport: FIELD, origin: Vec2::splat(100.0), zoom: 4.0 };
        assert!(guides.marks(0).contains(&(3, at.x)) && guides.marks(1).contains(&(2, at.y)));
        assert_eq!(place_name(&draft, -at), None);
    }
}
