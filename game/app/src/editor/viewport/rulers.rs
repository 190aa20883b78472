//! Rulers along the top and the left of the viewport, and where the pointer is.
//!
//! They count as problems and verdicts do: rows and columns from 1, or pixels where there is no grid.

use fairground_rules::{edit::Draft, geometry::Rect};
use fairground_ui::{draw::Canvas, text::Text, widgets::theme};
use glam::Vec2;

use crate::editor::{layout::VIEWPORT, state::Camera};

/// The top one begins behind the awning.
const STRIPS: [Rect; 2] = [
    Rect::new(VIEWPORT.min.x, VIEWPORT.min.y, VIEWPORT.max.x - VIEWPORT.min.x, 30.0),
    Rect::new(VIEWPORT.min.x, VIEWPORT.min.y + 30.0, 26.0, VIEWPORT.max.y - VIEWPORT.min.y - 30.0),
];
/// Where the numbers stand: the y of the top ruler's, and the x of the left one's.
const NUMBER_LINES: Vec2 = Vec2::new(STRIPS[1].max.x - 13.0, STRIPS[0].max.y - 9.0);
/// The fewest field pixels from one number to the next, along each ruler.
const SPACING: [f32; 2] = [44.0, 22.0];
const TEXT_SIZE: f32 = 12.0;

pub(super) fn draw(canvas: &mut Canvas, draft: &Draft, camera: Camera, pointer: Option<Vec2>) {
    let at = pointer.and_then(|pointer| camera.point_under(pointer));
    for (axis, strip) in STRIPS.into_iter().enumerate() {
        canvas.fill(strip, theme::INK.faded(0.72));
        canvas.clipped(strip, |canvas| {
            if let Some(at) = at {
                draw_pointer_mark(canvas, draft, camera, at, axis);
            }
            for (number, coordinate) in marks(draft, camera, axis) {
                let mut place = NUMBER_LINES;
                place[axis] = camera.to_field(Vec2::splat(coordinate))[axis];
                let words = number.to_string();
                let text = Text::body(&words, TEXT_SIZE).color(theme::CREAM).centered();
                text.within(if axis == 0 { SPACING[0] } else { strip.size().x - 2.0 })
                    .draw(canvas, place.round());
            }
        });
    }
    if let Some(words) = at.and_then(|at| place_name(draft, at)) {
        let text = Text::body(&words, 14.0).color(theme::INK).centered();
        let width = (text.width(canvas) + 18.0).round();
        let area = Rect::new(VIEWPORT.max.x - width - 2.0, STRIPS[0].max.y - 18.0, width, 20.0);
        theme::PILL.draw(canvas, area, theme::GOLD);
        text.draw(canvas, area.center());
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

/// The numbers in view along an axis, each with its coordinate on the level.
fn marks(draft: &Draft, camera: Camera, axis: usize) -> Vec<(i32, f32)> {
    let view = camera.view();
    if draft.grid_area().is_empty() {
        let step = round_step(2.0 * SPACING[axis] / camera.zoom);
        let [first, last] = [view.min[axis], view.max[axis]].map(|edge| edge as i32 / step);
        return (first..=last).map(|index| (index * step, (index * step) as f32)).collect();
    }
    let (cells, side) = (draft.cells_under(view), draft.game().cell_size);
    let step = round_step(SPACING[axis] / (side * camera.zoom));
    let numbers = (cells.min[axis] + 1..=cells.max[axis]).filter(|number| number % step == 0);
    numbers.map(|number| (number, (number as f32 - 0.5) * side)).collect()
}

/// The least of 1, 2, 5, 10, 20 and so on that is no less than a number.
fn round_step(least: f32) -> i32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    steps.find(|&step| step as f32 >= least).unwrap_or(i32::MAX)
}

/// Lights the pointer's cell on a ruler, or its pixel.
fn draw_pointer_mark(canvas: &mut Canvas, draft: &Draft, camera: Camera, at: Vec2, axis: usize) {
    let side = if draft.grid_area().is_empty() { 1.0 } else { draft.game().cell_size };
    let corner = camera.to_field((at / side).floor() * side);
    let mut mark = STRIPS[axis];
    (mark.min[axis], mark.max[axis]) = (corner[axis], corner[axis] + (side * camera.zoom).max(2.0));
    canvas.fill(mark, theme::VIOLET);
}

#[cfg(test)]
mod tests {
    use fairground_rules::{Level, registry};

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
        let camera = Camera::fitting(&draft);
        assert!(
            marks(&draft, camera, 0).contains(&(3, at.x)) && marks(&draft, camera, 1).contains(&(2, at.y))
        );
        assert_eq!(place_name(&draft, -at), None);
    }
}
