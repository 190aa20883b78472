//! Keys on the screen, for signing in with the mouse alone.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    draw::Color,
    text::Text,
    widgets::{Signal, draw_focus, theme},
};
use glam::Vec2;

const ROWS: [&str; 4] = ["1234567890-", "qwertyuiop'", "asdfghjkl.", "zxcvbnm"];
const PITCH: Vec2 = Vec2::new(56.0, 44.0);
const GAP: f32 = 6.0;
/// The width of Shift and Erase, in letters.
const WIDE: f32 = 2.0;

#[derive(Default)]
pub(super) struct Keyboard {
    is_shifted: bool,
}

impl Keyboard {
    /// Draws it from `corner`, and gives what a real keyboard would for the key that was pressed.
    pub fn show(&mut self, corner: Vec2, ui: &mut Ui) -> Option<Signal> {
        let place = |column: f32, row: usize, width: f32| {
            let min = corner + Vec2::new(column, row as f32) * PITCH;
            Rect { min, max: min + Vec2::new(width, 1.0) * PITCH - GAP }
        };
        let mut signal: Option<Signal> = None;
        for (row, (letters, indent)) in ROWS.into_iter().zip([0.0, 0.0, 0.5, WIDE]).enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let letter = if self.is_shifted { letter.to_ascii_uppercase() } else { letter };
                if show_key(&letter.to_string(), place(indent + column as f32, row, 1.0), ui) {
                    signal = Some(Signal::Typed { letter, is_repeat: false });
                }
            }
        }
        let bottom = ROWS.len() - 1;
        self.is_shifted ^= show_key("Shift", place(0.0, bottom, WIDE), ui);
        let is_erasing = show_key("Erase", place(WIDE + ROWS[bottom].len() as f32, bottom, WIDE), ui);
        signal.or(is_erasing.then_some(Signal::Erase))
    }
}

fn show_key(label: &str, area: Rect, ui: &mut Ui) -> bool {
    let response = ui.focus.register(area);
    theme::KEYCAP.draw(&mut ui.canvas, area, if response.is_held { theme::GOLD } else { Color::WHITE });
    Text::body(label, 22.0).color(theme::INK).centered().draw(&mut ui.canvas, area.center() - Vec2::Y * 3.0);
    if response.has_focus {
        draw_focus(&mut ui.canvas, area.grown(-2.0), ui.time);
    }
    response.is_pressed
}
