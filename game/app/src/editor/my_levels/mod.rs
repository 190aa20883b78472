//! My levels: the player's own levels and packs, each with its picture, to edit, play, rename, duplicate, share, download and delete.

mod action_card;
pub(crate) mod actions;
mod drag;
mod import_preview;
mod import_report;
pub(crate) mod pack_editor;
mod pack_tile;
mod page;
mod tile_input;
mod tiles;

use std::{f32::consts::PI, path::PathBuf};

use fairground_platform::Panicked;
use fairground_rules::{geometry::Rect, level::Declaration, limits};
use fairground_storage::{library::Folder, packs::PackSource};
use fairground_ui::{
    Ui, common,
    draw::Canvas,
    input::{Event, TextInput, TextKind},
    text::Text,
    widgets::{Button, Signal, TextField, TextFieldResponse, card, card::bottom, fingertip, theme},
};
use fairground_views::stalls;
use glam::Vec2;

use crate::{
    assets::editor::sound,
    context::{Context, LOADING, Route, Screen, Transition},
    imports::{Imports, Unread, preview::Answer},
    jobs::{OrderedWorker, share},
};
use action_card::ActionCard;
use actions::{Choice, LevelAction, LibraryJob, Reply, Request};
use drag::Drag;
use import_preview::ImportPreview;
use import_report::ImportReport;
use page::{Listing, Page, PageQuery};

/// The banner says that work is under way once it has taken this long.
const QUIET_SECONDS: f32 = 0.25;
const IMPORT_BUTTON: Rect = Rect::new(1008.0, 36.0, 240.0, 50.0);
const NEW_PACK_BUTTON: Rect = Rect::new(228.0, 36.0, 150.0, 50.0);
const FILTER_BUTTON: Rect = Rect::new(32.0, 36.0, 186.0, 50.0);

pub(super) struct MyLevels {
    game: Option<&'static Declaration>,
    page: Page,
    /// What is pressed while it is busy waits for it.
    library: OrderedWorker<LibraryJob>,
    busy_seconds: f32,
    /// Where the level that was just deleted now is.
    just_deleted: Option<PathBuf>,
    /// With the level's index on the page.
    renaming: Option<(usize, TextField)>,
    /// Whether to quit as soon as a new name has been saved.
    is_quitting: bool,
    import_preview: Option<ImportPreview>,
    import_report: Option<ImportReport>,
    action_card: Option<ActionCard>,
    drag: Drag,
    /// Whether it is being left for a new level or pack, which will be on the first page.
    is_adding: bool,
    static_layer_key: u64,
}

impl MyLevels {
    pub fn new(game: Option<&'static Declaration>, context: &mut Context) -> Self {
        // A game that closes on a loss must not take the whole program with it.
        context.navigation.has_seen_menu = true;
        context.navigation.campaign = None;
        // It comes back as it was left, unless that would hide the game that was asked for.
        let shows_game = |filter: Option<&Declaration>| filter.zip(game).is_none_or(|(a, b)| a.id == b.id);
        let (game, page) =
            context.navigation.my_levels.take().filter(|it| shows_game(it.0)).unwrap_or((game, 0));
        context.ui.audio.play_tune(game.map_or(&common::sound::TUNE, |game| stalls::of_game(game).tune));
        let mut screen = Self {
            game,
            page: Page::default(),
            library: OrderedWorker::spawn(&context.platform),
            busy_seconds: 0.0,
            just_deleted: None,
            renaming: None,
            is_quitting: false,
            import_preview: None,
            import_report: None,
            action_card: None,
            drag: Drag::default(),
            is_adding: false,
            static_layer_key: 0,
        };
        screen.library.send(Request::AddOrphans(game.map(|game| game.id.to_owned())));
        screen.load_page(Listing::Levels, page);
        screen.take_import_result(context);
        screen
    }

    fn load_page(&mut self, listing: Listing, number: usize) {
        let game = self.game.map(|game| game.id.to_owned());
        self.library.send(Request::ReadPage(PageQuery {
            listing,
            number,
            game,
            is_first: self.page.is_blank(),
        }));
    }

    fn reload_page(&mut self) {
        self.load_page(self.page.listing, self.page.number);
    }

    fn start_action(&mut self, action: LevelAction, file: PathBuf, context: &mut Context) {
        let index = self.page.levels.iter().position(|level| level.0 == file);
        match action {
            LevelAction::Edit => self.library.send(Request::Edit(file)),
            LevelAction::Play => self.library.send(Request::Play(file)),
            LevelAction::Share => self.library.send(Request::Share(file)),
            LevelAction::Download => self.library.send(Request::Download(file)),
            LevelAction::Send => {
                self.action_card = index.map(|index| ActionCard::downloads(&self.page, index))
            }
            LevelAction::DownloadPack => context.exports.download_pack(PackSource::Level(file)),
            LevelAction::DownloadPage => {
                context.exports.download_page(PackSource::Level(file), &context.platform)
            }
            LevelAction::Duplicate => self.library.send(Request::Duplicate(file)),
            LevelAction::Rename => {
                self.renaming = index.and_then(|index| {
                    Some((
                        index,
                        TextField::new(self.page.level_name(index)?.to_owned(), limits::NAME_CHARACTERS),
                    ))
                });
            }
            LevelAction::Delete | LevelAction::Restore => {
                let folder = if action == LevelAction::Delete { Folder::Deleted } else { Folder::Levels };
                self.library.send(Request::Move(file, folder));
                self.reload_page();
            }
        }
    }

    fn take_replies(&mut self, context: &mut Context) -> Option<Transition> {
        while let Some(reply) = self.library.poll() {
            self.is_quitting &= matches!(reply, Ok(Ok(_)));
            match reply {
                Ok(Ok(reply)) => {
                    if let Some(transition) = self.on_reply(reply, context) {
                        return Some(transition);
                    }
                }
                Ok(Err(error)) => context.ui.notices.add(error.to_string()),
                Err(Panicked) => context.fail("Something went wrong with a file of My levels.".to_owned()),
            }
        }
        self.busy_seconds = if self.library.is_busy() { self.busy_seconds + context.ui.delta } else { 0.0 };
        None
    }

    fn on_reply(&mut self, reply: Reply, context: &mut Context) -> Option<Transition> {
        let (site, is_in_browser, ui) = (context.link_site(), context.is_in_browser(), &mut context.ui);
        match reply {
            Reply::OrphansAdded(outcomes) => {
                outcomes
                    .iter()
                    .filter_map(|it| it.as_ref().err())
                    .for_each(|error| ui.notices.add(error.to_string()));
                if outcomes.iter().any(Result::is_ok) {
                    ui.notices.add(
                        "Work that had not been saved was kept for you. It is now in My levels.".to_owned(),
                    );
                }
            }
            Reply::Download(name, bytes) => context.exports.download(name, bytes, &context.platform),
            Reply::Page(mut page) => {
                if is_in_browser {
                    page.shorten_paths();
                }
                page.fill_in_medals(&context.progress);
                (self.page, self.static_layer_key) = (page, (context.platform.random)());
                ui.focus.reset();
            }
            Reply::Edit(level) => return Some(Transition::To(super::open(*level))),
            Reply::Play(entry) => return Some(Transition::Route(Route::Play(entry))),
            Reply::Share { code, has_unsaved_changes } => {
                let outcome = share::copy_to_clipboard(code, site.as_deref(), ui);
                ui.notices.add(
                    outcome + if has_unsaved_changes { " It includes your unsaved changes." } else { "" },
                );
            }
            Reply::Written if self.is_quitting => return Some(Transition::Quit),
            Reply::Written => self.reload_page(),
            // The newest level is on the first page.
            Reply::Duplicated => self.load_page(self.page.listing, 0),
            Reply::Moved(file, folder) => {
                self.just_deleted = (folder == Folder::Deleted).then_some(file);
                if folder == Folder::Deleted {
                    ui.audio.play(&sound::RUB);
                }
            }
        }
        None
    }

    fn type_name(&mut self, ui: &mut Ui) {
        while let Some((index, field)) = &mut self.renaming
            && let Some(event) = ui.input.next_event()
        {
            // A tap on its tile brings back a keyboard that was put away.
            let is_on_tile = ui
                .input
                .pointer
                .is_some_and(|at| tiles::face(self.page.slot(*index), &ui.canvas).contains(at));
            let is_click = matches!(event, Event::PointerDown(_)) && !(is_on_tile && ui.is_touch());
            match if is_click { TextFieldResponse::Done } else { field.handle(event) } {
                TextFieldResponse::Done if !self.finish_renaming() => self.reload_page(),
                TextFieldResponse::Cancelled => self.renaming = None,
                _ => {}
            }
        }
    }

    /// Says whether there was a new name to save.
    fn finish_renaming(&mut self) -> bool {
        let Some((index, field)) = self.renaming.take() else { return false };
        let is_new = self.page.level_name(index).is_some_and(|name| name != field.text());
        if is_new {
            self.library.send(Request::Rename(self.page.levels[index].0.clone(), field.text().to_owned()));
        }
        is_new
    }

    /// Opens the preview of an import, or its report, with its level first among those behind it.
    fn take_import_result(&mut self, context: &mut Context) {
        let has_room = self.import_preview.is_none()
            && self.import_report.is_none()
            && self.renaming.is_none()
            && !self.library.is_busy();
        let Some(unread) = context.imports.next_result(has_room) else { return };
        context.ui.focus.reset();
        self.action_card = None;
        let result = match unread {
            Unread::Result(result) => result,
            Unread::Preview(preview) => {
                return self.import_preview = Some(ImportPreview::new(*preview, &context.platform));
            }
        };
        if let Ok(level) = &result.outcome {
            self.game = self.game.filter(|own| own.id == level.game);
            self.load_page(Listing::Levels, 0);
        }
        self.import_report = Some(ImportReport::new(result, &context.ui.canvas));
    }

    /// Shows the import's report or a level's actions.
    fn show_card(&mut self, context: &mut Context) {
        let choice = match &mut self.import_report {
            Some(report) => report.show(context),
            None => self.action_card.as_mut().and_then(|card| card.show(&mut context.ui)),
        };
        let Some(choice) = choice else { return };
        (self.import_report, self.action_card) = (None, None);
        context.ui.focus.reset();
        if let Choice::Action(action, file) = choice {
            self.start_action(action, file, context);
            // A browser opens its keyboard only in answer to the tap.
            context.ui.text_input = self.name_input(&context.ui.canvas);
        }
    }

    fn name_input(&self, canvas: &Canvas) -> Option<TextInput> {
        let (index, _) = self.renaming.as_ref()?;
        Some(TextInput { area: tiles::name_area(self.page.slot(*index), canvas), kind: TextKind::Text })
    }

    fn draw_static_layer(&self, canvas: &mut Canvas) {
        canvas.static_layer((self.static_layer_key, canvas.touch_target.is_some()), |canvas| {
            tiles::draw(&self.page, canvas)
        });
    }

    fn draw_heading(&self, ui: &mut Ui) {
        let heading = match self.page.listing {
            _ if self.busy_seconds > QUIET_SECONDS => "One moment...",
            Listing::Levels => "My levels",
            Listing::Deleted => "Deleted",
            Listing::Games => "Make a level for",
            Listing::Filter => "Show only",
        };
        let color = self.game.map_or(theme::TEAL, |game| stalls::of_game(game).accent);
        card::draw_banner(&mut ui.canvas, Vec2::new(640.0, 62.0), heading, color, ui.time);
    }

    /// Says whether to leave.
    fn show_bottom_row(&mut self, is_back: bool, is_importing: bool, ui: &mut Ui) -> bool {
        let Page { listing, number, count, has_deleted, is_library_empty, .. } = self.page;
        if Button::new("Back", bottom(154.0, 200.0)).show(ui) || is_back {
            if listing == Listing::Levels || (listing == Listing::Games && is_library_empty) {
                return true;
            }
            self.load_page(Listing::Levels, 0);
        }
        if count > 1 {
            for (x, turn, step) in [(540.0, PI, count - 1), (740.0, 0.0, 1)] {
                if Button::icon(common::art::ICON_ARROW, turn, bottom(x, 80.0)).show(ui) {
                    self.load_page(listing, (number + step) % count);
                }
            }
            let middle = fingertip::fit(&ui.canvas, bottom(640.0, 0.0)).center();
            let place = format!("{}/{count}", number + 1);
            Text::display(&place, 24.0).centered().draw(&mut ui.canvas, middle);
        }
        let undo = Button::new("Undo delete", bottom(904.0, 220.0)).primary();
        if let Some(file) = self.just_deleted.take_if(|_| undo.show(ui)) {
            self.library.send(Request::Move(file, Folder::Levels));
            self.load_page(Listing::Levels, number);
        }
        if has_deleted
            && listing != Listing::Deleted
            && Button::new("Deleted", bottom(1126.0, 200.0)).show(ui)
        {
            self.load_page(Listing::Deleted, 0);
        }
        let label = if is_importing { "Importing" } else { "Paste code" };
        if Button::new(label, bottom(374.0, 216.0)).color(theme::TEAL).show(ui) {
            Imports::paste(ui);
        }
        false
    }

    fn route_back(&self, context: &Context) -> Route {
        // The way to a game that needs signing in is through the menu.
        let stall = self
            .game
            .map(stalls::of_game)
            .filter(|it| !it.needs_sign_in || context.progress.player.is_some());
        stall.map_or(Route::Menu, Route::Levels)
    }

    /// They come last, so that the tiles keep their order.
    fn show_top_row(&mut self, context: &mut Context) -> Option<Transition> {
        let ui = &mut context.ui;
        if Button::new("Import a file", IMPORT_BUTTON).color(theme::TEAL).show(ui) {
            context.imports.pick(&context.platform);
        }
        if self.page.listing != Listing::Levels {
            return None;
        }
        let filter =
            self.game.map_or("All games".to_owned(), |game| format!("{} only", stalls::of_game(game).title));
        if Button::new(&filter, FILTER_BUTTON).show(ui) {
            let listing = if self.game.take().is_some() { Listing::Levels } else { Listing::Filter };
            self.load_page(listing, 0);
        }
        Button::new("New pack", NEW_PACK_BUTTON)
            .color(theme::PINK)
            .show(ui)
            .then(|| self.edit_pack(None, Vec::new()))
    }

    fn show_page(&mut self, context: &mut Context) -> Option<Transition> {
        let ui = &mut context.ui;
        self.type_name(ui);
        let signal = if self.library.is_busy() {
            ui.focus.skip_input();
            None
        } else {
            ui.poll_input()
        };
        self.draw_static_layer(&mut ui.canvas);
        self.draw_heading(ui);
        let by_tile = if self.page.is_blank() { None } else { self.show_tiles(context) };
        let ui = &mut context.ui;
        if let Some(((_, field), input)) = self.renaming.as_ref().zip(self.name_input(&ui.canvas)) {
            field.draw(&mut ui.canvas, input.area, ui.time);
            ui.text_input = Some(input);
        }
        let is_leaving = self.show_bottom_row(signal == Some(Signal::Back), context.imports.is_busy(), ui);
        let elsewhere = self.show_top_row(context).or(self.show_drag(&mut context.ui));
        if self.action_card.is_some() {
            context.ui.focus.reset();
        }
        is_leaving.then(|| Transition::Route(self.route_back(context))).or(by_tile).or(elsewhere)
    }
}

impl Screen for MyLevels {
    fn name(&self) -> String {
        if let Some(preview) = &self.import_preview {
            return preview.name().to_owned();
        }
        let name = match self.page.listing {
            _ if self.library.is_busy() => LOADING,
            _ if self.import_report.is_some() => "import-report",
            _ if self.action_card.is_some() => "level-actions",
            _ if self.renaming.is_some() => "rename",
            Listing::Levels => "my-levels",
            Listing::Deleted => "deleted-levels",
            Listing::Games => "new-level",
            Listing::Filter => "filter",
        };
        name.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        if let Some(transition) = self.take_replies(context) {
            self.draw_static_layer(&mut context.ui.canvas);
            return Some(transition);
        }
        self.take_import_result(context);
        if let Some(preview) = &mut self.import_preview {
            if !preview.frame(context) {
                self.import_preview = None;
            }
            return None;
        }
        let report_age = self.import_report.as_ref().map(|report| report.age);
        let Some(age) =
            report_age.or(self.action_card.as_ref().map(|card| card.age)).filter(|_| !self.library.is_busy())
        else {
            return self.show_page(context);
        };
        context.ui.canvas.tinted(card::backdrop_tint(age), |canvas| self.draw_static_layer(canvas));
        self.show_card(context);
        None
    }

    /// A name that was being typed is saved first. If it cannot be, the game stays open, so that the player sees why.
    fn can_quit(&mut self, _: &mut Context) -> bool {
        self.is_quitting |= self.finish_renaming();
        !self.is_quitting
    }

    fn on_files_merged(&mut self, _: &mut Context) -> Option<Route> {
        if self.import_preview.is_some() {
            self.reload_page();
            return None;
        }
        Some(Route::MyLevels(self.game))
    }

    fn leave(&mut self, context: &mut Context) {
        context.navigation.my_levels = Some((self.game, if self.is_adding { 0 } else { self.page.number }));
        self.import_preview.iter_mut().for_each(|preview| preview.close(Answer::Cancel, context));
        self.finish_renaming();
    }
}
