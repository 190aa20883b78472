//! A widget's name, shortcut and help, beside it.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    draw::{Canvas, Color},
    input::ShortcutModifier,
    text::Text,
    widgets::{compact_controls, theme},
};
use glam::Vec2;

use crate::editor::layout::{SIDEBAR, VIEWPORT};

const WIDTH: f32 = 340.0;
const PADDING: f32 = 13.0;
const LINE_HEIGHT: f32 = 22.0;

pub(in crate::editor) struct Tooltip {
    title: String,
    keys: String,
    help: String,
}

impl Tooltip {
    pub fn new(title: &str, keys: &str, help: &str) -> Self {
        Self { title: title.to_owned(), keys: keys.to_owned(), help: help.to_owned() }
    }

    /// On whichever side of its owner has room.
    pub(super) fn draw(&self, canvas: &mut Canvas, owner: Rect) {
        let title = Text::body(&self.title, 18.0).color(theme::INK);
        let help = Text::body(&self.help, 16.0).color(compact_controls::PANEL_COLOR);
        let width = if self.help.is_empty() { title.width(canvas) + 2.0 * PADDING } else { WIDTH };
        let text_width = width - 2.0 * PADDING;
        let help_height = help.lines(canvas, text_width).len() as f32 * LINE_HEIGHT;
        let size =
            Vec2::new(width, 2.0 * PADDING + 18.0 + if help_height > 0.0 { help_height + 4.0 } else { 0.0 });
        let wanted = match owner.center() {
            Vec2 { x, y } if y < SIDEBAR.min.y => Vec2::new(x - size.x / 2.0, owner.max.y + 8.0),
            Vec2 { x, .. } if x > SIDEBAR.min.x => Vec2::new(SIDEBAR.min.x - size.x - 12.0, owner.min.y),
            Vec2 { x, .. } if x < VIEWPORT.min.x && owner.max.y < VIEWPORT.max.y => {
                Vec2::new(owner.max.x + 10.0, owner.min.y)
            }
            Vec2 { x, .. } => Vec2::new(x - size.x / 2.0, owner.min.y - size.y - 8.0),
        };
        let corner = wanted.min(FIELD.max - size - 6.0).max(Vec2::splat(6.0)).round();
        theme::TILE.draw(canvas, Rect { min: corner, max: corner + size }, theme::CREAM);
        let room = text_width - if self.keys.is_empty() { 0.0 } else { 84.0 };
        title.within(room).draw(canvas, corner + Vec2::new(PADDING, PADDING + 8.0));
        help.draw_wrapped(
            canvas,
            Rect::new(corner.x + PADDING, corner.y + PADDING + 21.0, text_width, help_height),
        );
        if !self.keys.is_empty() {
            draw_shortcut(canvas, &self.keys, corner + Vec2::new(size.x - PADDING, PADDING + 8.0));
        }
    }
}

/// A key cap that ends at `right`, unless touch is in use.
pub(in crate::editor) fn draw_shortcut(canvas: &mut Canvas, keys: &str, right: Vec2) {
    if canvas.touch_target.is_some() || keys.is_empty() {
        return;
    }
    let keys = ShortcutModifier::default().label(keys);
    let text = Text::body(&keys, 15.0).color(theme::INK).centered();
    let width = (text.width(canvas) + 16.0).max(28.0).round();
    let cap = Rect::around(right - Vec2::X * width / 2.0, width, 28.0);
    theme::KEYCAP.draw(canvas, cap, Color::WHITE);
    text.draw(canvas, cap.center() - Vec2::Y * 2.0);
}
