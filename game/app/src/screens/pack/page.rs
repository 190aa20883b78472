//! A pack's own page: its cover, title and author, and its levels with their medals.

use std::{f32::consts::PI, rc::Rc};

use fairground_rules::{geometry::Rect, session::rating::MOST_MEDALS};
use fairground_storage::packs::PackSource;
use fairground_ui::{
    Ui,
    common::{art, sound},
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, Signal, card, card::bottom, fingertip, hud, menu_backdrop, press_tile, theme},
};
use glam::Vec2;

use crate::{
    context::{Context, Route, Screen, Transition},
    packs::OpenPack,
    progress::Record,
    screens::{
        level_select::tile::{self, Tile},
        settings_card::SettingsCard,
    },
};

const LEVELS_A_PAGE: usize = 6;
const PANEL: Rect = Rect::new(24.0, 28.0, 420.0, 580.0);
const COVER: Rect = Rect::new(54.0, 58.0, 360.0, 202.0);
const TITLE: Rect = Rect::new(54.0, 270.0, 360.0, 112.0);
const AUTHOR: Vec2 = Vec2::new(234.0, 400.0);
const METER: Rect = Rect::new(110.0, 444.0, 200.0, 22.0);
const PLAY_BUTTON: Rect = Rect::new(84.0, 494.0, 300.0, 82.0);
const TILES_AREA: Rect = Rect::new(462.0, 28.0, 796.0, 580.0);

pub(super) struct PackPage {
    pack: Rc<OpenPack>,
    records: Vec<Record>,
    page: usize,
    tiles: Vec<Tile>,
    settings: Option<SettingsCard>,
    is_standalone: bool,
    static_layer_key: u64,
}

impl PackPage {
    pub fn new(pack: Rc<OpenPack>, context: &mut Context) -> Self {
        context.ui.audio.play_tune(&sound::TUNE);
        let mut page = Self {
            records: super::records(&pack, &context.progress),
            pack,
            page: 0,
            tiles: Vec::new(),
            settings: None,
            is_standalone: context.options.is_standalone,
            static_layer_key: 0,
        };
        let current = context.navigation.campaign.as_ref().and_then(|campaign| campaign.current);
        page.turn_to(current.or(page.first_uncleared()).unwrap_or(0) / LEVELS_A_PAGE, context);
        page
    }

    fn first_uncleared(&self) -> Option<usize> {
        self.records.iter().position(|record| record.medals == 0)
    }

    fn turn_to(&mut self, page: usize, context: &Context) {
        let levels = self.pack.levels.iter().zip(&self.records).enumerate();
        let shown = Vec::from_iter(levels.skip(page * LEVELS_A_PAGE).take(LEVELS_A_PAGE));
        let places =
            tile::grid(shown.len(), if shown.len() > 4 { 3 } else { shown.len().min(2) }, TILES_AREA);
        let tiles = shown.into_iter().zip(places).map(|((index, (entry, &record)), area)| {
            Tile::with_record(entry.clone(), record, index + 1, area, &context.progress)
        });
        (self.tiles, self.page) = (tiles.collect(), page);
        self.static_layer_key = (context.platform.random)();
    }

    fn draw_static_layer(&self, canvas: &mut Canvas) {
        canvas.static_layer((self.static_layer_key, canvas.touch_target.is_some()), |canvas| {
            menu_backdrop::draw_dimmed(canvas);
            self.tiles.iter().for_each(|tile| tile.draw(canvas));
            theme::PANEL.draw(canvas, PANEL, Color::WHITE);
            theme::WELL.draw(canvas, COVER.grown(5.0), Color::WHITE);
            super::draw_cover(&self.pack, COVER, canvas);
            self.draw_words(canvas);
        });
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        let manifest = &self.pack.manifest;
        Text::display(&manifest.title, 40.0).color(theme::GOLD).centered().draw_wrapped(canvas, TITLE);
        if !manifest.author.is_empty() {
            let by = format!("by {}", manifest.author);
            Text::body(&by, 24.0).color(theme::CREAM).centered().within(TITLE.size().x).draw(canvas, AUTHOR);
        }
        let earned: usize = self.records.iter().map(|record| usize::from(record.medals)).sum();
        let most = self.records.len() * usize::from(MOST_MEDALS);
        hud::draw_meter(canvas, METER, earned as f32 / most as f32, theme::GOLD);
        art::MEDAL[2]
            .within(Rect::around(METER.center().with_x(METER.min.x - 26.0), 44.0, 44.0))
            .draw(canvas);
        Text::display(&format!("{earned}/{most}"), 22.0)
            .color(theme::GOLD)
            .within(96.0)
            .draw(canvas, METER.center().with_x(METER.max.x + 12.0));
    }

    /// Gives the level that was pressed.
    fn show_levels(&self, ui: &mut Ui) -> Option<usize> {
        let (label, next) = match self.first_uncleared() {
            Some(0) => ("Play", 0),
            Some(next) => ("Play on", next),
            None => ("Play again", 0),
        };
        let by_button = Button::new(label, PLAY_BUTTON).primary().show(ui).then_some(next);
        let tiles = (self.page * LEVELS_A_PAGE..).zip(&self.tiles);
        tiles.filter(|(_, tile)| press_tile(tile.area, ui)).last().map(|(index, _)| index).or(by_button)
    }

    fn show_page_turns(&mut self, context: &mut Context) {
        let count = self.pack.levels.len().div_ceil(LEVELS_A_PAGE);
        if count == 1 {
            return;
        }
        let place = format!("{}/{count}", self.page + 1);
        let middle = fingertip::fit(&context.ui.canvas, bottom(640.0, 0.0)).center();
        Text::display(&place, 24.0).centered().draw(&mut context.ui.canvas, middle);
        for (x, turn, step) in [(545.0, PI, count - 1), (735.0, 0.0, 1)] {
            if Button::icon(art::ICON_ARROW, turn, bottom(x, 90.0)).show(&mut context.ui) {
                self.turn_to((self.page + step) % count, context);
                context.ui.focus.reset();
            }
        }
    }

    fn show_bottom_row(&mut self, is_back: bool, context: &mut Context) -> Option<Transition> {
        let mut transition: Option<Transition> = None;
        if !self.is_standalone && (Button::new("Back", bottom(124.0, 200.0)).show(&mut context.ui) || is_back)
        {
            context.ui.audio.play(&sound::BACK);
            transition = self.back(context);
        }
        if let (PackSource::File(file), false) = (&self.pack.source, self.is_standalone)
            && Button::new("Keep pack", bottom(344.0, 200.0)).color(theme::TEAL).show(&mut context.ui)
        {
            context.imports.add_file(file.clone());
        }
        self.show_page_turns(context);
        let ui = &mut context.ui;
        let has_ended = self.records.last().is_some_and(|record| record.medals > 0);
        if has_ended && Button::new("Ending", bottom(938.0, 200.0)).color(theme::PINK).show(ui) {
            transition = Some(Transition::To(super::level(self.pack.clone(), self.records.len())));
        }
        if Button::new("Settings", bottom(1158.0, 200.0)).show(ui) {
            self.settings = Some(SettingsCard::default());
            ui.focus.reset();
        }
        transition
    }
}

impl Screen for PackPage {
    fn name(&self) -> String {
        self.settings.as_ref().map_or("pack".to_owned(), |settings| format!("pack/{}", settings.name()))
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        if let Some(age) = self.settings.as_ref().map(|settings| settings.age) {
            context.ui.canvas.tinted(card::backdrop_tint(age), |canvas| self.draw_static_layer(canvas));
            self.settings.take_if(|settings| !settings.show(context));
            return None;
        }
        let ui = &mut context.ui;
        let is_back = ui.poll_input() == Some(Signal::Back);
        self.draw_static_layer(&mut ui.canvas);
        card::draw_bulbs(&mut ui.canvas, PANEL.grown(-7.0), ui.time);
        let level = self.show_levels(ui).map(|index| Transition::To(super::level(self.pack.clone(), index)));
        self.show_bottom_row(is_back, context).or(level)
    }

    fn can_go_back(&self) -> bool {
        !self.is_standalone || self.settings.is_some()
    }

    fn back(&mut self, context: &mut Context) -> Option<Transition> {
        if let Some(settings) = &mut self.settings {
            settings.back(&mut context.ui);
            return None;
        }
        context.navigation.campaign.take_if(|_| !self.is_standalone)?;
        Some(Transition::Route(Route::out_of(&self.pack.source)))
    }

    fn on_files_merged(&mut self, _: &mut Context) -> Option<Route> {
        Some(Route::Pack(self.pack.source.clone()))
    }
}
