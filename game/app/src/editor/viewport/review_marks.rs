//! The review's findings on the level: traps always, and on its page also the heat map and the tight jumps.

use fairground_rules::geometry::Rect;
use fairground_ui::common;
use glam::Vec2;

use crate::{
    editor::{
        commands::{Command, ScreenCommand},
        gui::{Gui, Tooltip},
        layout::FINGERTIP,
        level_drawing,
        state::{Camera, InspectorPage, Model},
    },
    jobs::{NoteKind, ReviewResult},
};

const RING_SIDE: f32 = 58.0;
const BADGE_SIDE: f32 = 28.0;

pub(super) fn show(gui: &mut Gui, review: &ReviewResult, model: &Model, camera: Camera) {
    let is_open = model.page == InspectorPage::Review && model.inspected_piece().is_none();
    // A fall ends below the level, where there is nothing to look at.
    let bounds = model.draft.extent();
    let on_field = |place: Vec2| camera.to_field(place.clamp(bounds.min, bounds.max));
    if is_open {
        level_drawing::draw_heat_map(review.difficulty.losses(), camera.zoom, on_field, gui.canvas);
    }
    for (index, note) in review.notes.iter().enumerate() {
        let is_marked = note.kind == NoteKind::Trap || (is_open && note.kind == NoteKind::TightJump);
        let Some(at) = note.at.filter(|_| is_marked).map(on_field) else { continue };
        let (color, icon) = note.kind.style();
        gui.canvas.stretch(common::art::RING, Rect::around(at, RING_SIDE, RING_SIDE), color);
        let badge = Rect::around(at + Vec2::new(22.0, -24.0), BADGE_SIDE, BADGE_SIDE);
        icon.within(badge).draw(gui.canvas);
        // While the page is shut, a press there must still draw.
        let target = gui.by_device(badge, Rect::around(badge.center(), FINGERTIP, FINGERTIP));
        let go = Command::Screen(ScreenCommand::GoToNote(index));
        let is_hovered =
            if is_open && note.run.is_some() { gui.handle(target, go) } else { gui.is_hovered(badge) };
        if is_hovered {
            gui.tooltip(
                badge,
                Tooltip::new(if note.run.is_some() { "Trap" } else { "Tight jump" }, "", &note.text),
            );
        }
    }
}
