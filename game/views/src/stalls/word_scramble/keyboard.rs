//! The letters along the bottom.

use fairground_rules::{
    games::word_scramble::{Guess, WordScramble},
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    Ui,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{draw_focus, theme},
};
use glam::{Affine2, Vec2};

use super::{letter_blocks::Blocks, seconds_since, wobble};
use crate::{api::Scene, assets::word_scramble::art};

const AREA: Rect = Rect::new(28.0, 546.0, 1224.0, 168.0);
/// Where else the keys may lie in order to be as large as a fingertip: below the clown, or beside him.
const TOUCH_AREAS: [Rect; 2] = [Rect::new(0.0, 520.0, 1280.0, 200.0), Rect::new(370.0, 414.0, 910.0, 306.0)];
/// Unless fingers need more, the keys stay smaller than the word.
const LARGEST_PITCH: f32 = 62.0;
const MOST_ROWS: usize = 4;
/// The share of its square that a key fills.
const FILL: f32 = 0.88;
/// The side of a key on which a mark has the size that it was drawn at.
const MARKED_SIDE: f32 = 72.0;
const UNTRIED: Color = Color::hex(0xa585ff);
const MISSED: Color = Color::hex(0x6e4660);

/// Where the keys lie: in rows about the middle, as large as they can be.
struct Layout {
    count: usize,
    columns: usize,
    /// From the middle of one key to the middle of the next.
    pitch: f32,
    middle: Vec2,
    /// The share of its square in which a key is pressed.
    hit_share: f32,
}

impl Layout {
    fn of(game: &WordScramble, touch_target: Option<f32>) -> Self {
        let count = game.word_list.alphabet.len();
        let usual = Self::filling(AREA, count, LARGEST_PITCH);
        let Some(target) = touch_target else { return usual };
        if usual.pitch >= target {
            return Self { hit_share: 1.0, ..usual };
        }
        let [below, beside] = TOUCH_AREAS.map(|area| Self::filling(area, count, target));
        let larger = if beside.pitch > below.pitch { beside } else { below };
        let height = larger.pitch * count.div_ceil(larger.columns) as f32;
        Self { middle: larger.middle.with_y(FIELD.max.y - height / 2.0), hit_share: 1.0, ..larger }
    }

    /// In the fewest rows that make the keys as large as they can be, up to a pitch of `largest`.
    fn filling(area: Rect, count: usize, largest: f32) -> Self {
        let in_rows = |rows: usize| {
            let columns = count.div_ceil(rows);
            let pitch = (area.size() / Vec2::new(columns as f32, rows as f32)).min_element().min(largest);
            Self { count, columns, pitch, middle: area.center(), hit_share: FILL }
        };
        (3..=MOST_ROWS)
            .map(in_rows)
            .fold(in_rows(2), |best, next| if next.pitch > best.pitch { next } else { best })
    }

    fn key(&self, place: usize) -> Rect {
        let (row, column) = (place / self.columns, place % self.columns);
        let in_row = self.columns.min(self.count - row * self.columns);
        let last = Vec2::new(in_row as f32, self.count.div_ceil(self.columns) as f32) - 1.0;
        let middle = self.middle + (Vec2::new(column as f32, row as f32) - last / 2.0) * self.pitch;
        Rect::around(middle, self.pitch * FILL, self.pitch * FILL)
    }
}

/// The middle of a letter's key.
pub fn middle(game: &WordScramble, letter: char, touch_target: Option<f32>) -> Vec2 {
    game.word_list
        .place_of(letter)
        .map_or(AREA.center(), |place| Layout::of(game, touch_target).key(place).center())
}

/// Makes every key a widget, whether or not it has been tried, and gives the one that was pressed.
pub(super) fn offer(game: &WordScramble, ui: &mut Ui) -> Option<char> {
    let layout = Layout::of(game, ui.canvas.touch_target);
    let mut pressed: Option<char> = None;
    for (place, &letter) in game.word_list.alphabet.iter().enumerate() {
        let area = layout.key(place);
        let response = ui.focus.register(area.grown(layout.pitch * (layout.hit_share - FILL) / 2.0));
        if response.is_highlighted {
            draw_focus(&mut ui.canvas, area.grown(if response.is_held { -4.0 } else { 0.0 }), ui.time);
        }
        pressed = pressed.or(response.is_pressed.then_some(letter));
    }
    pressed
}

pub(super) fn draw(game: &WordScramble, scene: &Scene, canvas: &mut Canvas) {
    let layout = Layout::of(game, canvas.touch_target);
    let blocks = Blocks::new(game, layout.pitch * FILL);
    for (place, &letter) in game.word_list.alphabet.iter().enumerate() {
        let middle = layout.key(place).center();
        match game.guesses_of(letter).last() {
            None => blocks.draw(canvas, letter, UNTRIED, Affine2::from_translation(middle)),
            Some(guess) => draw_tried(game, guess, blocks, middle, seconds_since(guess.tick, scene), canvas),
        }
    }
}

/// A hit has a tick. A miss has a cross, and a count once it has been made twice.
fn draw_tried(
    game: &WordScramble,
    guess: Guess,
    blocks: Blocks,
    middle: Vec2,
    age: f32,
    canvas: &mut Canvas,
) {
    let (color, mark, squash, turn) = match guess.cost {
        None => (theme::GREEN, art::TICK, 0.3 * wobble(age), 0.0),
        Some(_) => (MISSED, art::CROSS, 0.0, 0.5 * wobble(age)),
    };
    let pose = Affine2::from_scale_angle_translation(Vec2::new(1.0 + squash, 1.0 - squash), turn, middle);
    blocks.draw(canvas, guess.letter, color, pose);
    let (corner, size) = (blocks.side * 0.39, (blocks.side / MARKED_SIDE).max(0.7));
    mark.at(middle + Vec2::new(corner, -corner)).scaled(size * ease::overshoot(age * 5.0)).draw(canvas);
    let times = game.guesses_of(guess.letter).count();
    if times > 1 {
        Text::display(&format!("×{times}"), 19.0 * size)
            .color(theme::GOLD)
            .right()
            .draw(canvas, middle + corner * Vec2::new(1.3, 0.9));
    }
}
