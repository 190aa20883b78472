//! A row of levels that is turned a page at a time.

use std::{collections::BTreeMap, f32::consts::PI, ops::Range};

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    common::art,
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, TextField, draw_tile, press_tile, theme},
};
use fairground_views::stalls;
use glam::Vec2;

use crate::editor::{LevelToEdit, level_drawing};

const SHOWN: usize = 5;
const TILE: Vec2 = Vec2::new(200.0, 152.0);
const PITCH: f32 = 210.0;
const LEFT: f32 = 120.0;

/// By name, each level that has been asked for. It is nothing until it has been read, or if it cannot be.
pub(super) type Levels = BTreeMap<String, Option<Box<LevelToEdit>>>;

#[derive(Hash)]
pub(super) struct Strip {
    /// In pixels.
    top: u16,
    page: usize,
}

impl Strip {
    pub fn at(top: u16) -> Self {
        Self { top, page: 0 }
    }

    /// The places in a list of this length that are on show.
    pub fn shown(&self, count: usize) -> Range<usize> {
        let first = self.page.min(count.saturating_sub(1) / SHOWN) * SHOWN;
        first..count.min(first + SHOWN)
    }

    pub fn turn_to(&mut self, index: usize) {
        self.page = index / SHOWN;
    }

    /// All of the row, with its arrows.
    pub fn area(&self) -> Rect {
        Rect::new(8.0, f32::from(self.top) - 6.0, 1264.0, TILE.y + 12.0)
    }

    pub fn tile(&self, index: usize) -> Rect {
        Rect::new(LEFT + PITCH * (index % SHOWN) as f32, self.top.into(), TILE.x, TILE.y)
    }

    pub fn index_at(&self, point: Vec2, count: usize) -> Option<usize> {
        self.shown(count).find(|&index| self.tile(index).contains(point))
    }

    /// The place that a level takes if it is dropped at a point. Over an arrow, that is on the next page.
    pub fn place_at(&self, point: Vec2, count: usize) -> Option<usize> {
        let column = ((point.x - LEFT) / PITCH).floor() as isize;
        self.area().contains(point).then(|| self.shown(count).start.saturating_add_signed(column).min(count))
    }

    pub fn is_on_arrow(&self, point: Vec2) -> bool {
        !(LEFT..LEFT + PITCH * SHOWN as f32).contains(&point.x)
    }

    /// How many [`Self::show`] has for a list of this length.
    pub fn widgets(&self, count: usize) -> usize {
        self.shown(count).len() + if count > SHOWN { 2 } else { 0 }
    }

    /// `badge` gives a level's number in the pack, if it has one.
    pub fn draw(
        &self,
        heading: &str,
        names: &[String],
        levels: &Levels,
        badge: impl Fn(usize) -> Option<usize>,
        canvas: &mut Canvas,
    ) {
        theme::WELL.draw(canvas, self.area(), Color::WHITE);
        Text::display(heading, 20.0)
            .color(theme::GOLD)
            .draw(canvas, self.area().min + Vec2::new(24.0, -15.0));
        for index in self.shown(names.len()) {
            let area = self.tile(index);
            let picture = Rect::new(area.min.x + 6.0, area.min.y + 6.0, 188.0, 106.0);
            draw_tile(canvas, area);
            if let Some(Some(level)) = levels.get(&names[index]) {
                level_drawing::draw_thumbnail(
                    stalls::of_game(level.draft.game()),
                    &level.draft,
                    picture,
                    canvas,
                );
                let name = Rect::new(area.min.x, picture.max.y, TILE.x, 36.0);
                TextField::draw_inactive(canvas, name, &level.draft.level().name, theme::CREAM);
            }
            if let Some(number) = badge(index) {
                let badge = Rect::new(picture.min.x + 4.0, picture.min.y + 4.0, 48.0, 32.0);
                theme::PILL.draw(canvas, badge, theme::AMBER);
                Text::display(&number.to_string(), 20.0).centered().within(40.0).draw(canvas, badge.center());
            }
        }
    }

    /// Gives the level that was pressed. The log calls each by `label` and its number.
    pub fn show(&mut self, count: usize, label: &str, ui: &mut Ui) -> Option<usize> {
        let mut pressed: Option<usize> = None;
        for index in self.shown(count) {
            if ui.focus.is_on_next() {
                ui.focus.label = format!("{label} {}", index + 1);
            }
            pressed = press_tile(self.tile(index), ui).then_some(index).or(pressed);
        }
        let (page, pages) = (self.shown(count).start / SHOWN, count.div_ceil(SHOWN));
        for (x, turn, step) in [(62.0, PI, pages.saturating_sub(1)), (1218.0, 0.0, 1)] {
            let area = Rect::around(self.area().center().with_x(x), 84.0, 84.0);
            if pages > 1 && Button::icon(art::ICON_ARROW, turn, area).show(ui) {
                self.page = (page + step) % pages;
            }
        }
        pressed
    }
}
