//! The list of one game's levels, a world to a page.

pub(super) mod tile;

use fairground_rules::{geometry::Rect, session::rating::MOST_MEDALS};
use fairground_storage::BuiltIn;
use fairground_ui::{
    Ui,
    common::sound,
    draw::Canvas,
    widgets::{Button, Signal, card, card::bottom, fingertip, menu_backdrop, press_tile, theme},
};
use fairground_views::api::{Mood, Stall};
use glam::Vec2;

use crate::{
    context::{Bookmark, Context, Route, Screen, Transition},
    progress::{Progress, Record},
};
use tile::Tile;

/// The most levels on a page of a game that has no worlds.
const MOST_TILES: usize = 10;
const TILES_AREA: Rect = Rect::new(22.0, 120.0, 1236.0, 520.0);
/// Pixels between the tiles and a row of buttons.
const ROW_GAP: f32 = 12.0;
/// The game's mascot stands here if a lone row of levels leaves room.
const MASCOT_AREA: Rect = Rect::new(550.0, 516.0, 180.0, 180.0);
const TAB_SIZE: Vec2 = Vec2::new(330.0, 48.0);
const TAB_PITCH: f32 = 350.0;
const TABS_MIDDLE: Vec2 = Vec2::new(640.0, 140.0);

pub(super) struct LevelSelect {
    stall: &'static Stall,
    pages: Vec<Vec<Tile>>,
    page: usize,
    /// Whether a tap on a level edits a copy. A tile has no room for an Edit button of a fingertip's size.
    is_choosing_to_edit: bool,
}

impl LevelSelect {
    /// The focus goes to the given level, or else to the first that has no medal.
    pub fn new(stall: &'static Stall, focused_level: Option<&str>, progress: &Progress, ui: &mut Ui) -> Self {
        ui.audio.play_tune(stall.tune);
        let shipped: Vec<(usize, BuiltIn)> = (1..).zip(BuiltIn::of_game(stall.game.id)).collect();
        let page_count = stall.worlds.len().max(shipped.len().div_ceil(MOST_TILES));
        let room = room_for_tiles(page_count, &ui.canvas);
        let lay_out = |levels: &[(usize, BuiltIn)]| -> Vec<Tile> {
            let placed = levels.iter().zip(tile::places(levels.len(), room));
            placed
                .filter_map(|(&(number, level), area)| {
                    Tile::new(level, number, area, progress, &mut ui.notices)
                })
                .collect()
        };
        let pages: Vec<Vec<Tile>> = shipped.chunks(shipped.len().div_ceil(page_count)).map(lay_out).collect();

        let find = |is_wanted: &dyn Fn(&Tile) -> bool| {
            pages.iter().enumerate().find_map(|(page, tiles)| Some((page, tiles.iter().position(is_wanted)?)))
        };
        let given = find(&|tile| Some(tile.entry.id.as_str()) == focused_level);
        let (page, focused) = given.or_else(|| find(&|tile| tile.record.medals == 0)).unwrap_or_default();
        ui.focus.move_to(focused);
        Self { stall, pages, page, is_choosing_to_edit: false }
    }

    fn show_tiles(&self, ui: &mut Ui) -> Option<Transition> {
        let pressed = self.pages[self.page].iter().filter(|tile| press_tile(tile.area, ui)).last();
        pressed.map(|tile| match self.is_choosing_to_edit {
            true => Transition::Route(Route::EditCopy(tile.entry.level.clone())),
            false => Transition::To(super::play(tile.entry.clone())),
        })
    }

    /// Each level's Edit button, which stays out of sight until it or its level has the focus.
    /// For fingers there is one, in the bottom row.
    fn show_edit_buttons(&mut self, ui: &mut Ui) -> Option<Transition> {
        if ui.canvas.touch_target.is_some() {
            let label = if self.is_choosing_to_edit { "Cancel" } else { "Edit" };
            self.is_choosing_to_edit ^= Button::new(label, bottom(366.0, 180.0)).color(theme::TEAL).show(ui);
            return None;
        }
        self.is_choosing_to_edit = false;
        let (tiles, focused) = (&self.pages[self.page], ui.focus.focused());
        let mut route = None;
        for (index, tile) in tiles.iter().enumerate() {
            let area = Rect::new(tile.area.max.x - 86.0, tile.area.min.y + 10.0, 76.0, 34.0);
            if focused != index && focused != tiles.len() + index {
                ui.focus.register(area);
            } else if Button::new("Edit", area).color(theme::TEAL).show(ui) {
                route = Some(Route::EditCopy(tile.entry.level.clone()));
            }
        }
        route.map(Transition::Route)
    }

    fn show_worlds(&mut self, ui: &mut Ui) {
        let tabs = middle_tab(&ui.canvas);
        for (page, tiles) in self.pages.iter().enumerate().filter(|_| self.pages.len() > 1) {
            let name = self.stall.worlds.get(page).map_or(format!("Page {}", page + 1), ToString::to_string);
            let earned: usize = tiles.iter().map(|tile| usize::from(tile.record.medals)).sum();
            let label = format!("{name}  {earned}/{}", tiles.len() * usize::from(MOST_MEDALS));
            let from_middle = page as f32 - (self.pages.len() - 1) as f32 / 2.0;
            let area =
                Rect::around(tabs.center() + Vec2::X * from_middle * TAB_PITCH, TAB_SIZE.x, tabs.size().y);
            let is_open = page == self.page;
            let button = Button::new(&label, area.grown(if is_open { 0.0 } else { -4.0 }));
            if if is_open { button.primary() } else { button }.show(ui) {
                self.page = page;
                ui.focus.reset();
            }
        }
    }

    fn show_bottom_row(&self, is_going_back: bool, ui: &mut Ui) -> Option<Transition> {
        let mut route = None;
        if Button::new("Back", bottom(154.0, 200.0)).show(ui) || is_going_back {
            ui.audio.play(&sound::BACK);
            route = Some(Route::Menu);
        }
        if Button::new("New", bottom(930.0, 150.0)).color(theme::TEAL).show(ui) {
            route = Some(Route::NewLevel(self.stall.game));
        }
        if Button::new("My levels", bottom(1126.0, 200.0)).color(theme::TEAL).show(ui) {
            route = Some(Route::MyLevels(Some(self.stall.game)));
        }
        route.map(Transition::Route)
    }
}

/// Its top stays clear of the banner as it grows.
fn middle_tab(canvas: &Canvas) -> Rect {
    let height = fingertip::side(canvas, TAB_SIZE.y);
    Rect::around(TABS_MIDDLE + Vec2::Y * (height - TAB_SIZE.y) * 0.35, TAB_SIZE.x, height)
}

fn room_for_tiles(page_count: usize, canvas: &Canvas) -> Rect {
    let top = if page_count > 1 { middle_tab(canvas).max.y + ROW_GAP } else { TILES_AREA.min.y };
    let bottom = TILES_AREA.max.y.min(card::top_of_bottom_row(canvas) - ROW_GAP);
    Rect { min: TILES_AREA.min.with_y(top), max: TILES_AREA.max.with_y(bottom) }
}

impl Screen for LevelSelect {
    fn name(&self) -> String {
        format!("{}/levels", self.stall.game.id)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Levels(self.stall.game.id.to_owned())
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let ui = &mut context.ui;
        let signal = ui.poll_input();
        let (room, tiles) = (room_for_tiles(self.pages.len(), &ui.canvas), &mut self.pages[self.page]);
        tile::places(tiles.len(), room).zip(tiles).for_each(|(area, tile)| tile.area = area);
        let (stall, tiles) = (self.stall, &self.pages[self.page]);
        let records: Vec<(Record, &str)> =
            tiles.iter().map(|tile| (tile.record, tile.caption.as_str())).collect();
        ui.canvas.static_layer((stall.game.id, self.page, room.size().y.to_bits(), records), |canvas| {
            menu_backdrop::draw_dimmed(canvas);
            tiles.iter().for_each(|tile| tile.draw(canvas));
        });
        let heading = if self.is_choosing_to_edit { "Edit which?" } else { stall.title };
        card::draw_banner(&mut ui.canvas, Vec2::new(640.0, 58.0), heading, stall.accent, ui.time);
        if !tiles.iter().any(|tile| tile.area.overlaps(MASCOT_AREA)) {
            let mood = if tiles.iter().all(|tile| tile.record.medals > 0) { Mood::Cheer } else { Mood::Idle };
            stall.mascot.draw(&mut ui.canvas, MASCOT_AREA.center().with_y(MASCOT_AREA.max.y), mood, ui.time);
        }

        let to_level = self.show_tiles(ui).or(self.show_edit_buttons(ui));
        let elsewhere = self.show_bottom_row(signal == Some(Signal::Back), ui);
        self.show_worlds(ui);
        to_level.or(elsewhere)
    }
}
