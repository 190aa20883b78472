//! Messages about things that went wrong, shown for a while where the screen has room for them.

use std::collections::VecDeque;

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{fingertip, hud, theme, with_curly_quotes};
use crate::{
    draw::{Canvas, Color},
    text::Text,
};

const TEXT_SIZE: f32 = 16.0;
const LARGEST_TEXT_SIZE: f32 = 21.0;
const LINE_GAP: f32 = 3.0;
/// Pixels round the words, and the least above and below them where room is short.
const PADDING: Vec2 = Vec2::new(16.0, 12.0);
const LEAST_PADDING: Vec2 = Vec2::new(PADDING.x, 5.0);
/// A message stays for this long, or for as long as it takes to read.
const LEAST_SECONDS: f32 = 7.0;
const MOST_SECONDS: f32 = 30.0;
const LETTERS_A_SECOND: f32 = 18.0;
const FADE_SECONDS: f32 = 0.2;

/// The messages that wait their turn.
#[derive(Default)]
pub struct Notices {
    /// The first is on show.
    pub waiting: VecDeque<String>,
    age: f32,
}

impl Notices {
    /// Clear of every title, banner and card.
    pub const CORNER: Rect = Rect::new(6.0, 2.0, 352.0, 120.0);
    /// Between the score and the pause button, so that it hides nothing that moves.
    pub const BAND: Rect = Rect {
        min: Vec2::new(hud::SCORE_AREA.max.x + 6.0, 0.0),
        max: Vec2::new(hud::PAUSE_AREA.min.x - 6.0, 48.0),
    };

    /// Queues a message, unless the same one is waiting.
    pub fn add(&mut self, message: String) {
        if !self.waiting.contains(&message) {
            self.waiting.push_back(message);
        }
    }

    /// Shows the first message within `room`, and lets `delta` seconds pass.
    pub fn draw(&mut self, canvas: &mut Canvas, room: Rect, delta: f32) {
        let Some(message) = self.waiting.front() else { return };
        let seconds = (message.len() as f32 / LETTERS_A_SECOND).clamp(LEAST_SECONDS, MOST_SECONDS);
        self.age += delta;
        canvas.tinted(Color::WHITE.faded(self.age.min(seconds - self.age) / FADE_SECONDS), |canvas| {
            draw_notice(canvas, &with_curly_quotes(message), room, self.age / seconds)
        });
        if self.age >= seconds {
            self.waiting.pop_front();
            self.age = 0.0;
        }
    }
}

/// A panel at the top of `room`, as large as its words need. Those that do not fit follow as `share_read`
/// goes from 0 to 1.
fn draw_notice(canvas: &mut Canvas, message: &str, room: Rect, share_read: f32) {
    let text_size = fingertip::text_size(canvas, TEXT_SIZE).min(LARGEST_TEXT_SIZE);
    let line_height = text_size + LINE_GAP;
    let (text, inside) =
        (|line| Text::body(line, text_size).color(theme::INK), room.size() - 2.0 * LEAST_PADDING);
    let lines = text(message).lines(canvas, inside.x);
    let rows = lines.len().min((inside.y / line_height) as usize);
    let first = ((share_read * lines.len() as f32) as usize).saturating_sub(rows / 2).min(lines.len() - rows);
    let width = lines.iter().map(|line| text(line).width(canvas)).fold(0.0, f32::max);
    let size = (Vec2::new(width, line_height * rows as f32) + 2.0 * PADDING).min(room.size());
    let panel = Rect::around(room.center().with_y(room.min.y + size.y / 2.0), size.x, size.y);
    theme::TILE.draw(canvas, panel, theme::GOLD.mixed(theme::CREAM, 0.6));
    for (row, line) in lines[first..][..rows].iter().enumerate() {
        let y = panel.center().y - 1.0 + line_height * (row as f32 - (rows - 1) as f32 / 2.0);
        text(line).draw(canvas, Vec2::new(panel.min.x + PADDING.x, y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_notice_keeps_to_its_room_and_comes_to_its_last_line() {
        for room in [Notices::CORNER, Notices::BAND] {
            let quads_at = |ending: &str, share_read: f32| {
                let mut canvas = Canvas::default();
                draw_notice(&mut canvas, &format!("{}\n{ending}", "word ".repeat(200)), room, share_read);
                assert!(
                    canvas
                        .list
                        .vertices()
                        .into_iter()
                        .all(|vertex| room.grown(2.0).contains(vertex.position))
                );
                canvas.list.quads.len()
            };
            assert_eq!(quads_at("abc", 0.0), quads_at("a", 0.0));
            assert_eq!(quads_at("abc", 0.99), quads_at("a", 0.99) + 2);
        }
    }
}
