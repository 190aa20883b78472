//! The difficulty menu.

use fairground_rules::{
    games::snake::{Difficulty, Snake},
    geometry::Rect,
};
use fairground_ui::{
    Ui,
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, card, card::Card, fingertip, theme},
};
use glam::Vec2;

use super::{STALL, pixel_font::PixelText};
use crate::{
    api::{Mood, StartOption},
    assets::snake::art,
};

const AREA: Rect = Rect::new(220.0, 160.0, 840.0, 420.0);
const MASCOT_FEET: Vec2 = Vec2::new(340.0, 460.0);
/// The top button, and the distance from each to the next.
const FIRST_BUTTON: Rect = Rect::new(460.0, 236.0, 220.0, 58.0);
const ROW_STEP: f32 = 78.0;
/// Where what stands beside a button begins.
const DETAILS_X: f32 = 712.0;
const DETAILS_WIDTH: f32 = 304.0;
const STEPPER_SIDE: f32 = 54.0;
const FIRST_SPEED: u32 = 8;

const FIXED_ROWS: [(Difficulty, &str, Color); 3] = [
    (Difficulty::Easy, "Easy", theme::GREEN),
    (Difficulty::Normal, "Normal", theme::AMBER),
    (Difficulty::Hard, "Hard", theme::RED),
];
const INFINITE: &str = "Infinite";

/// Infinite leads on to the menu, where its speed is set.
pub(super) fn start_options() -> impl Iterator<Item = StartOption> {
    let fixed =
        FIXED_ROWS.map(|(difficulty, label, _)| StartOption { label, choice: Some(difficulty.choice()) });
    fixed.into_iter().chain([StartOption { label: INFINITE, choice: None }])
}

pub(super) struct Menu {
    /// Seconds since it came up.
    pub age: f32,
    infinite_speed: u32,
}

impl Default for Menu {
    fn default() -> Self {
        Self { age: 0.0, infinite_speed: FIRST_SPEED }
    }
}

impl Menu {
    /// Draws it, and gives the difficulty whose button was pressed.
    pub fn show(&mut self, game: &Snake, ui: &mut Ui) -> Option<Difficulty> {
        let layout = Layout::of(&ui.canvas);
        Card { area: layout.card, heading: "Difficulty", color: STALL.accent, age: self.age }.show(ui, |ui| {
            STALL.mascot.draw(&mut ui.canvas, MASCOT_FEET - Vec2::X * layout.spread, Mood::Idle, ui.time);
            let mut chosen: Option<Difficulty> = None;
            for (row, (difficulty, label, color)) in FIXED_ROWS.into_iter().enumerate() {
                if Button::new(label, layout.button(row)).color(color).show(ui) {
                    chosen = Some(difficulty);
                }
                let (params, left) = (game.params_of(difficulty), layout.details(row));
                let goal = format!("{} to win, at speed {}", params.goal.unwrap_or_default(), params.speed);
                art::APPLE.at(left + Vec2::X * 18.0).draw(&mut ui.canvas);
                Text::body(&goal, fingertip::text_size(&ui.canvas, 22.0))
                    .color(theme::CREAM)
                    .within(layout.details_width() - 46.0)
                    .draw(&mut ui.canvas, left + Vec2::X * 46.0);
            }
            let is_infinite = Button::new(INFINITE, layout.button(FIXED_ROWS.len())).show(ui);
            self.show_speed(&layout, ui);
            chosen.or(is_infinite.then_some(Difficulty::Infinite(self.infinite_speed)))
        })
    }

    /// The speed of Infinite, between a button for less and one for more.
    fn show_speed(&mut self, layout: &Layout, ui: &mut Ui) {
        let (width, side) = (layout.details_width(), STEPPER_SIDE + layout.spread);
        let middle = layout.details(FIXED_ROWS.len()) + Vec2::X * width / 2.0;
        for (label, change) in [("-", -1), ("+", 1)] {
            let at = middle + Vec2::X * change as f32 * (width - side) / 2.0;
            let wanted = self.infinite_speed.saturating_add_signed(change);
            if Button::new(label, Rect::around(at, side, side)).show(ui)
                && Difficulty::SPEEDS.contains(&wanted)
            {
                self.infinite_speed = wanted;
            }
        }
        let speed = format!("Speed {}", self.infinite_speed);
        PixelText::new(&speed, theme::GOLD).draw_centered(&mut ui.canvas, middle);
    }
}

/// The card spreads from its middle to hold buttons for fingers.
struct Layout {
    card: Rect,
    first_button: Rect,
    row_step: f32,
    /// Pixels by which each side has moved out, and each stepper has grown.
    spread: f32,
}

impl Layout {
    fn of(canvas: &Canvas) -> Self {
        let spread = fingertip::side(canvas, STEPPER_SIDE) - STEPPER_SIDE;
        let size = FIRST_BUTTON.size().with_y(fingertip::side(canvas, FIRST_BUTTON.size().y));
        let row_step = ROW_STEP.max(size.y + 12.0);
        let taller = FIXED_ROWS.len() as f32 * (row_step - ROW_STEP) + size.y - FIRST_BUTTON.size().y;
        let outward = Vec2::new(spread, (taller / 2.0).round());
        Self {
            card: Rect { min: AREA.min - outward, max: AREA.max + outward - Vec2::Y * card::growth(canvas) },
            first_button: Rect { min: FIRST_BUTTON.min - outward, max: FIRST_BUTTON.min - outward + size },
            row_step,
            spread,
        }
    }

    fn button(&self, row: usize) -> Rect {
        let drop = Vec2::Y * self.row_step * row as f32;
        Rect { min: self.first_button.min + drop, max: self.first_button.max + drop }
    }

    fn details(&self, row: usize) -> Vec2 {
        self.button(row).center().with_x(DETAILS_X - self.spread)
    }

    fn details_width(&self) -> f32 {
        DETAILS_WIDTH + 2.0 * self.spread
    }
}
