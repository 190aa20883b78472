//! The screen on which a pack is made and sent. Each change is saved at once.

mod fields;
pub(crate) mod job;
mod strip;
mod view;

use std::path::{Path, PathBuf};

use fairground_import::{
    pack::{self, Manifest},
    picture,
};
use fairground_platform::{Panicked, Pending};
use fairground_rules::limits;
use fairground_storage::{library, packs::PackSource};
use fairground_ui::{
    Ui,
    widgets::{card, sentence},
};

use super::drag::Drag;
use crate::{
    assets::editor::sound,
    context::{Context, LOADING, Route, Screen, Transition},
    jobs::OrderedWorker,
};
use fields::Fields;
use job::{PackJob, Reply, Request};
use strip::{Levels, Strip};

pub(in crate::editor) struct PackEditor {
    worker: OrderedWorker<PackJob>,
    /// Nothing until the pack has been read.
    file: Option<PathBuf>,
    manifest: Manifest,
    /// As it was last sent to be saved. A new pack has no file until it is changed.
    saved: Manifest,
    is_new: bool,
    /// Whether it is new, and has yet to be offered its first level's author.
    needs_author: bool,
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
            needs_author: is_new,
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

    /// Only once, so that an author who has been erased stays so.
    fn take_first_levels_author(&mut self) {
        let first = self.manifest.levels.first().and_then(|name| self.levels.get(name)?.as_ref());
        let Some(first) = first.filter(|_| self.needs_author) else { return };
        let author: &String = &first.draft.level().author;
        if self.manifest.author.is_empty() && author.chars().count() <= limits::NAME_CHARACTERS {
            self.manifest.author.clone_from(author);
        }
        self.needs_author = false;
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
        self.take_first_levels_author();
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
