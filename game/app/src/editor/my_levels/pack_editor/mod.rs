//! The screen on which a pack is made and sent. Each change is saved at once.

mod fields;
pub(crate) mod job;
mod strip;

use std::path::{Path, PathBuf};

use fairground_import::{
    pack::{self, Manifest},
    picture,
};
use fairground_platform::{Panicked, Pending};
use fairground_rules::geometry::Rect;
use fairground_storage::{library, packs::PackSource};
use fairground_ui::{
    Ui,
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, Signal, card, card::bottom, draw_focus, menu_backdrop, press_tile, sentence, theme},
};
use glam::Vec2;

use super::{action_card::show_choices, actions::OrderedWorker, drag::Drag};
use crate::{
    assets::editor::sound,
    context::{Context, LOADING, Route, Screen, Transition},
    editor::level_drawing,
    pack_cover,
};
use fields::Fields;
use job::{PackJob, Reply, Request};
use strip::{Levels, Strip};

const COVER: Rect = Rect::new(32.0, 22.0, 306.0, 172.0);

pub(in crate::editor) struct PackEditor {
    worker: OrderedWorker<PackJob>,
    /// Nothing until the pack has been read.
    file: Option<PathBuf>,
    manifest: Manifest,
    /// As it was last sent to be saved. A new pack has no file until it is changed.
    saved: Manifest,
    is_new: bool,
    /// Levels to add once it has been read.
    additions: Vec<String>,
    /// The names of all of My levels.
    library: Vec<String>,
    levels: Levels,
    fields: Fields,
    pack_strip: Strip,
    library_strip: Strip,
    drag: Drag,
    /// With its age.
    card: Option<(Card, f32)>,
    cover_pick: Option<Pending<Vec<PathBuf>>>,
    /// It waits for the pack to be saved.
    command: Option<Command>,
    /// Counts the levels that have been read, for the static layer's key.
    reads: u64,
}

#[derive(Clone, Copy)]
enum Card {
    /// For the level with this place in the pack.
    Level(usize),
    Cover,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Back,
    Delete,
    Play,
    DownloadPack,
    DownloadPage,
}

impl PackEditor {
    /// With no file, a new pack.
    pub fn new(file: Option<PathBuf>, additions: Vec<PathBuf>, context: &mut Context) -> Self {
        let (mut worker, is_new) = (OrderedWorker::spawn(&context.platform), file.is_none());
        worker.send(Request::Open(file));
        Self {
            worker,
            file: None,
            manifest: Manifest::default(),
            saved: Manifest::default(),
            is_new,
            additions: additions.iter().map(|file| library::name_of(file)).collect(),
            library: Vec::new(),
            levels: Levels::new(),
            fields: Fields::default(),
            pack_strip: Strip::at(248),
            library_strip: Strip::at(450),
            drag: Drag::default(),
            card: None,
            cover_pick: None,
            command: None,
            reads: (context.platform.random)() << 32,
        }
    }

    fn take_replies(&mut self, context: &mut Context) {
        while let Some(reply) = self.worker.poll() {
            match reply
                .map_err(|Panicked| "Something went wrong with the pack.".to_owned())
                .and_then(|it| it.map_err(|error| error.to_string()))
            {
                Ok(Reply::Opened(file, manifest, library)) => {
                    (self.file, self.saved, self.manifest, self.library) =
                        (Some(file), manifest.clone(), manifest, library);
                    for name in std::mem::take(&mut self.additions) {
                        self.put(name, usize::MAX, &mut context.ui);
                    }
                }
                Ok(Reply::Level(name, level)) => {
                    self.levels.insert(name, level);
                    self.reads += 1;
                }
                Ok(Reply::Cover(name)) => self.manifest.cover = Some(name),
                Ok(Reply::Written) => {}
                Err(message) => {
                    context.ui.notices.add(message);
                    self.command = self.file.is_none().then_some(Command::Back);
                }
            }
        }
        match self.cover_pick.as_mut().and_then(Pending::poll) {
            Some(Ok(files)) => {
                files.into_iter().take(1).for_each(|file| self.worker.send(Request::ImportCover(file)))
            }
            Some(Err(error)) => context.ui.notices.add(format!("No file can be picked: {error}.")),
            None => {}
        }
    }

    /// Saves any change, and reads the levels that have come into sight.
    fn send_requests(&mut self) {
        let Some(file) = &self.file else { return };
        if self.manifest != self.saved {
            (self.saved, self.is_new) = (self.manifest.clone(), false);
            self.worker.send(Request::Save(file.clone(), self.saved.clone()));
        }
        for (strip, names) in
            [(&self.pack_strip, &self.manifest.levels), (&self.library_strip, &self.library)]
        {
            for name in &names[strip.shown(names.len())] {
                if !self.levels.contains_key(name) {
                    self.levels.insert(name.clone(), None);
                    self.worker.send(Request::ReadLevel(name.clone()));
                }
            }
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.manifest.levels.iter().position(|level| level == name)
    }

    /// Moves a level to a place in the pack, or adds it there.
    fn put(&mut self, name: String, place: usize, ui: &mut Ui) {
        match self.place_of(&name) {
            Some(old) => drop(self.manifest.levels.remove(old)),
            None => {
                if let Err(cause) = pack::check_count(self.manifest.levels.len() + 1) {
                    return ui.notices.add(sentence(&cause.to_string()));
                }
            }
        }
        let place = place.min(self.manifest.levels.len());
        self.manifest.levels.insert(place, name);
        self.pack_strip.turn_to(place);
        ui.audio.play(&sound::PUT);
    }

    fn remove(&mut self, place: usize, ui: &mut Ui) {
        self.manifest.levels.remove(place);
        ui.audio.play(&sound::RUB);
    }

    fn draw_static_layer(&self, canvas: &mut Canvas) {
        let Manifest { cover, levels: names, .. } = &self.manifest;
        canvas.static_layer(
            (self.reads, cover, names, &self.library, &self.pack_strip, &self.library_strip),
            |canvas| {
                canvas.tinted(Color::grey(0.7), menu_backdrop::draw_dimmed);
                let games = Vec::from_iter(names.iter().map(|name| library::game_of(name.as_ref())));
                theme::WELL.draw(canvas, COVER.grown(5.0), Color::WHITE);
                pack_cover::draw(
                    cover.as_ref(),
                    &pack_cover::distinct_stalls(games.iter().map(String::as_str)),
                    COVER,
                    canvas,
                );
                level_drawing::draw_caption(
                    canvas,
                    if cover.is_some() { "Change cover" } else { "Add a cover" },
                    COVER,
                );
                let heading = format!("In the pack: {}. Drag them into order", names.len());
                self.pack_strip.draw(&heading, names, &self.levels, |index| Some(index + 1), canvas);
                let number = |index: usize| Some(self.place_of(&self.library[index])? + 1);
                self.library_strip.draw(
                    "My levels. Press one to add it",
                    &self.library,
                    &self.levels,
                    number,
                    canvas,
                );
                let advice = [
                    (&self.pack_strip, names, "Drag levels here from below."),
                    (&self.library_strip, &self.library, "You have made no level yet."),
                ];
                for (strip, _, words) in advice.into_iter().filter(|(_, names, _)| names.is_empty()) {
                    Text::body(words, 26.0)
                        .color(theme::LILAC)
                        .centered()
                        .draw(canvas, strip.area().center());
                }
            },
        );
    }

    fn show_cover(&mut self, context: &mut Context) {
        if context.ui.focus.is_on_next() {
            "Cover".clone_into(&mut context.ui.focus.label);
        }
        match (press_tile(COVER, &mut context.ui), &self.manifest.cover) {
            (true, None) => self.cover_pick = Some(context.platform.dialogs.pick()),
            (true, Some(_)) => self.card = Some((Card::Cover, 0.0)),
            (false, _) => {}
        }
    }

    /// Gives the one of My levels that was pressed.
    fn show_strips(&mut self, ui: &mut Ui) -> Option<String> {
        if let Some(place) = self.pack_strip.show(self.manifest.levels.len(), "Place", ui) {
            self.card = Some((Card::Level(place), 0.0));
        }
        self.library_strip.show(self.library.len(), "Level", ui).map(|index| self.library[index].clone())
    }

    /// Adds a level or takes it out. It moves the focus, so every widget must have been shown.
    fn toggle(&mut self, name: String, ui: &mut Ui) {
        let before = self.pack_strip.widgets(self.manifest.levels.len());
        match self.place_of(&name) {
            Some(place) => self.remove(place, ui),
            None => self.put(name, usize::MAX, ui),
        }
        // The focus is known by its place among the widgets, and the row above has changed.
        ui.focus.move_to(ui.focus.focused() + self.pack_strip.widgets(self.manifest.levels.len()) - before);
    }

    fn name_at(&self, point: Vec2) -> Option<&String> {
        let strips = [(&self.pack_strip, &self.manifest.levels), (&self.library_strip, &self.library)];
        strips.into_iter().find_map(|(strip, names)| names.get(strip.index_at(point, names.len())?))
    }

    fn show_drag(&mut self, ui: &mut Ui) {
        let count = self.manifest.levels.len();
        if let Some((from, to)) = self.drag.update(ui) {
            let taken_out =
                self.pack_strip.index_at(from, count).filter(|_| self.library_strip.area().contains(to));
            match (self.name_at(from).cloned(), self.pack_strip.place_at(to, count), taken_out) {
                (Some(name), Some(place), _) => self.put(name, place, ui),
                (_, _, Some(place)) => self.remove(place, ui),
                _ => {}
            }
        }
        let Some((from, to)) = self.drag.under_way() else { return };
        let Some(Some(level)) = self.name_at(from).and_then(|name| self.levels.get(name)) else { return };
        if let Some(place) = self.pack_strip.place_at(to, count).filter(|_| !self.pack_strip.is_on_arrow(to))
        {
            draw_focus(&mut ui.canvas, self.pack_strip.tile(place), ui.time);
        }
        self.drag.draw_label(&level.draft.level().name, &mut ui.canvas);
    }

    fn show_bottom_row(&self, is_exporting: bool, ui: &mut Ui) -> Option<Command> {
        let has_levels = !self.manifest.levels.is_empty();
        let buttons = [
            (true, "Back", 124.0, theme::VIOLET, Command::Back),
            (!self.is_new, "Delete pack", 344.0, theme::RED, Command::Delete),
            (has_levels, "Play pack", 716.0, theme::GREEN, Command::Play),
            (has_levels, "Pack file", 936.0, theme::TEAL, Command::DownloadPack),
            (has_levels, "Web page", 1156.0, theme::AMBER, Command::DownloadPage),
        ];
        if is_exporting {
            Text::display("Packing...", 20.0).centered().draw(&mut ui.canvas, bottom(530.0, 0.0).center());
        }
        buttons.into_iter().filter(|it| it.0).fold(None, |pressed, (_, label, x, color, command)| {
            Button::new(label, bottom(x, 200.0)).color(color).show(ui).then_some(command).or(pressed)
        })
    }

    /// Gives the card that is open afterwards.
    fn show_card(&mut self, card: Card, age: f32, context: &mut Context) -> Option<Card> {
        let ui = &mut context.ui;
        match card {
            Card::Cover => {
                let choices = [("Pick another", theme::TEAL, true), ("No cover", theme::RED, false)];
                match show_choices("Cover", &choices, age, ui) {
                    None => return Some(card),
                    Some(Some(true)) => self.cover_pick = Some(context.platform.dialogs.pick()),
                    Some(Some(false)) => self.manifest.cover = None,
                    Some(None) => {}
                }
            }
            Card::Level(place) => {
                let (name, count) = (self.manifest.levels[place].clone(), self.manifest.levels.len());
                let choices = [
                    ("Earlier", theme::TEAL, Some(place.saturating_sub(1))),
                    ("Later", theme::TEAL, Some((place + 1).min(count - 1))),
                    ("Take out", theme::RED, None),
                ];
                match show_choices(&format!("Level {} of {count}", place + 1), &choices, age, ui) {
                    None => return Some(card),
                    Some(Some(Some(place))) => {
                        self.put(name, place, ui);
                        return Some(Card::Level(place));
                    }
                    Some(Some(None)) => self.remove(place, ui),
                    Some(None) => {}
                }
            }
        }
        context.ui.focus.reset();
        None
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Route> {
        match (command, self.file.clone()) {
            (Command::Back, _) | (_, None) => return Some(Route::MyLevels(None)),
            (Command::Play, Some(file)) => return Some(Route::Pack(PackSource::Library(file))),
            (Command::DownloadPack, Some(file)) => context.exports.download_pack(PackSource::Library(file)),
            (Command::DownloadPage, Some(file)) => {
                context.exports.download_page(PackSource::Library(file), &context.platform)
            }
            (Command::Delete, Some(file)) => {
                self.worker.send(Request::Delete(file));
                self.command = Some(Command::Back);
                context.ui.notices.add("The pack is now in Deleted. Its levels stay.".to_owned());
            }
        }
        None
    }

    fn show(&mut self, context: &mut Context) {
        let ui = &mut context.ui;
        let is_waiting = self.file.is_none() || self.command.is_some();
        self.fields.take_events(&mut self.manifest, ui);
        let signal = if is_waiting {
            ui.focus.skip_input();
            None
        } else {
            ui.poll_input()
        };
        self.draw_static_layer(&mut ui.canvas);
        self.fields.show(&mut self.manifest, ui);
        self.show_cover(context);
        let ui = &mut context.ui;
        let toggled = self.show_strips(ui);
        let pressed = self.show_bottom_row(context.exports.is_busy(), ui);
        toggled.into_iter().for_each(|name| self.toggle(name, ui));
        self.command = self.command.or(pressed).or((signal == Some(Signal::Back)).then_some(Command::Back));
        if self.card.is_some() {
            self.drag = Drag::default();
            ui.focus.reset();
        } else {
            self.show_drag(ui);
        }
    }
}

impl Screen for PackEditor {
    fn name(&self) -> String {
        let name = match self.card {
            _ if self.file.is_none() || self.command.is_some() => LOADING,
            Some((Card::Level(_), _)) => "edit-pack/level",
            Some((Card::Cover, _)) => "edit-pack/cover",
            None if self.fields.is_typing() => "edit-pack/typing",
            None => "edit-pack",
        };
        name.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        self.take_replies(context);
        if let Some((card, age)) = self.card {
            context.ui.canvas.tinted(card::backdrop_tint(age), |canvas| self.draw_static_layer(canvas));
            self.card = self.show_card(card, age, context).map(|card| (card, age + context.ui.delta));
        } else {
            self.show(context);
        }
        self.send_requests();
        let command = self.command.take_if(|_| !self.worker.is_busy())?;
        self.obey(command, context).map(Transition::Route)
    }

    fn take_file(&mut self, file: &Path) -> bool {
        let is_picture = file
            .extension()
            .is_some_and(|own| picture::EXTENSIONS.iter().any(|it| own.eq_ignore_ascii_case(it)));
        if is_picture {
            self.worker.send(Request::ImportCover(file.to_owned()));
        }
        is_picture
    }

    fn on_files_merged(&mut self, _: &mut Context) -> Option<Route> {
        Some(Route::MyLevels(None))
    }

    fn leave(&mut self, _: &mut Context) {
        self.fields.finish(&mut self.manifest);
        self.send_requests();
    }
}
