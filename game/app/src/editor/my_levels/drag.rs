//! Follows a tile that is being dragged, by the mouse or by a finger.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    draw::Canvas,
    input::{Event, MouseButton},
    text::Text,
    widgets::theme,
};
use glam::Vec2;

/// Pixels that a press must move to be shown as a drag.
const SLOP: f32 = 14.0;

#[derive(Default)]
pub(super) struct Drag {
    pointer: Vec2,
    /// Where the button went down, while it is down.
    start: Option<Vec2>,
}

impl Drag {
    /// Follows the events that the widgets have taken. Gives where a drag that has just ended began and ended.
    pub fn update(&mut self, ui: &Ui) -> Option<(Vec2, Vec2)> {
        let mut dropped: Option<(Vec2, Vec2)> = None;
        for event in ui.input.taken.iter().filter_map(|event| event.fixed) {
            match event {
                Event::PointerMoved(to) => self.pointer = to,
                Event::PointerDown(MouseButton::Primary) => self.start = Some(self.pointer),
                Event::PointerUp(MouseButton::Primary) => (dropped, self.start) = (self.under_way(), None),
                Event::PointerLeft | Event::FocusLost => self.start = None,
                _ => {}
            }
        }
        self.pointer = ui.input.pointer.unwrap_or(self.pointer);
        dropped
    }

    /// Where it began, and where it now is.
    pub fn under_way(&self) -> Option<(Vec2, Vec2)> {
        self.start.filter(|start| start.distance(self.pointer) > SLOP).map(|start| (start, self.pointer))
    }

    /// Says, at the pointer, what is being dragged or what dropping it would do.
    pub fn draw_label(&self, words: &str, canvas: &mut Canvas) {
        let area = Rect::around(self.pointer - Vec2::Y * 34.0, 250.0, 48.0);
        theme::TILE.draw(canvas, area, theme::AMBER);
        Text::display(words, 20.0).centered().within(226.0).draw(canvas, area.center());
    }
}
