//! Lines that explain and cannot be dragged: the axes of mirror mode, and how far a selected enemy strays.

use fairground_rules::edit::{Owner, Symmetry};
use fairground_ui::{common, draw::Canvas, widgets::theme};
use glam::Vec2;

use crate::editor::{
    layout::VIEWPORT,
    state::{Camera, Model},
};

/// Field pixels of a dash, and of the gap after it.
const DASH: f32 = 10.0;

pub(super) fn draw_mirror_axes(canvas: &mut Canvas, model: &Model, camera: Camera) {
    let headings: &[Vec2] = match model.symmetry {
        Symmetry::Off => &[],
        Symmetry::LeftRight => &[Vec2::Y],
        Symmetry::TopBottom => &[Vec2::X],
        Symmetry::Quarters => &[Vec2::X, Vec2::Y],
    };
    let middle = camera.to_field(model.draft.extent().center());
    for &heading in headings {
        let start = Vec2::select(heading.cmpeq(Vec2::ZERO), middle, VIEWPORT.min);
        for dash in (0..(VIEWPORT.size().dot(heading) / DASH) as u32).step_by(2) {
            let from = start + heading * dash as f32 * DASH;
            canvas.line(from, from + heading * DASH, 5.0, theme::INK);
            canvas.line(from, from + heading * DASH, 3.0, theme::PINK);
        }
    }
}

/// Of the selected pieces in view, and of the selected tiles that could be pieces.
pub(super) fn draw_ranges(canvas: &mut Canvas, model: &Model, camera: Camera) {
    if model.selection.is_empty() {
        return;
    }
    let (level, range_of) = (model.draft.level(), model.draft.game().range_of);
    let selected = model
        .draft
        .pieces_near(camera.view())
        .into_iter()
        .filter(|&it| model.selection.touches(Owner::Piece(it)));
    let of_pieces = selected.filter_map(|index| range_of(&level.pieces[index]));
    for ends in of_pieces.chain(model.tunable_tiles().filter_map(|piece| range_of(&piece))) {
        let [from, to] = ends.map(|end| camera.to_field(end));
        let Some(heading) = (to - from).try_normalize() else { continue };
        canvas.line(from, to, 6.0, theme::INK.faded(0.6));
        canvas.line(from, to, 3.0, theme::GOLD);
        for (end, heading) in [(from, -heading), (to, heading)] {
            common::art::ICON_ARROW.at(end).facing(heading).scaled(0.6).tinted(theme::GOLD).draw(canvas);
        }
    }
}
