//! Messages about things that went wrong, shown over any screen for a while.

use std::collections::VecDeque;

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::theme;
use crate::{
    common::art,
    draw::{Canvas, Color, Text},
};

/// The middle of its top edge.
const TOP: Vec2 = Vec2::new(640.0, 52.0);
const WIDEST_LINE: f32 = 900.0;
const LINE_HEIGHT: f32 = 27.0;
/// A longer message is set in smaller letters.
const MOST_LINES: usize = 4;
const PADDING: f32 = 16.0;
const SECONDS: f32 = 7.0;

/// The messages that wait their turn.
#[derive(Default)]
pub struct Notices {
    pub waiting: VecDeque<String>,
    age: f32,
}

impl Notices {
    pub fn add(&mut self, message: String) {
        if !self.waiting.contains(&message) {
            self.waiting.push_back(message);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, delta: f32) {
        let Some(message) = self.waiting.front() else { return };
        self.age += delta;
        canvas.tinted(Color::WHITE.faded(self.age.min(SECONDS - self.age) * 5.0), |canvas| {
            draw_slip(canvas, message)
        });
        if self.age >= SECONDS {
            self.waiting.pop_front();
            self.age = 0.0;
        }
    }
}

/// A slip of paper as large as its words need, with a bulb at each end.
fn draw_slip(canvas: &mut Canvas, message: &str) {
    let words = Text::body(message, 19.0).color(theme::INK).centered();
    let height = LINE_HEIGHT * words.lines(canvas, WIDEST_LINE).len().min(MOST_LINES) as f32;
    let middle = TOP + Vec2::Y * (PADDING + height / 2.0);
    let width = words.width(canvas).min(WIDEST_LINE) + 6.0 * PADDING;
    let slip = Rect::around(middle, width, height + 2.0 * PADDING);
    theme::TILE.draw(canvas, slip.grown(4.0), theme::GOLD);
    theme::TILE.draw(canvas, slip, theme::CREAM);
    for x in [slip.min.x + 1.5 * PADDING, slip.max.x - 1.5 * PADDING] {
        art::BULB_ON.at(middle.with_x(x)).draw(canvas);
    }
    words.draw_wrapped(canvas, Rect::around(middle, WIDEST_LINE, height));
}
