//! The editor, driven by events with no window.

mod content;
mod devices;
mod drawing;
mod floating_selection;
mod ghost;
mod importing;
mod lists;
mod panel_focus;
mod playtest;
#[path = "../../../../import/tests/import/random_levels.rs"]
mod random_levels;
mod review;
mod saving;
mod tools;
mod touch;
mod touch_targets;
mod unsaved;
mod verdict;
mod waves;

use std::{
    fs,
    path::{Path, PathBuf},
};

use fairground_platform::{desktop, desktop::Disk};
use fairground_rules::{Level, TICK_SECONDS};
use fairground_storage::levels;
use fairground_ui::{
    audio::Audio,
    input::{Action, Event, MouseButton},
};
use glam::Vec2;
use tempfile::TempDir;

use super::{Editor, LevelToEdit, commands::Command, state::InputField};
use crate::{App, Launch, context::Screen, screens};

/// Someone at the editor. The app is there only for its context.
struct Harness {
    editor: Editor,
    app: App,
    home: TempDir,
}

impl Harness {
    fn at(level: LevelToEdit, home: TempDir) -> Self {
        let folder = home.path().to_owned();
        Self::with_files_in(&folder, level, home)
    }

    /// The player's files are in `folder`, which other windows may share. Jobs have threads, so no frame waits for a proof.
    fn with_files_in(folder: &Path, level: LevelToEdit, home: TempDir) -> Self {
        let launch = Launch {
            first_screen: screens::menu(),
            seed: Some(1),
            ..Launch::new(desktop::platform(Disk { home: folder.to_owned() }))
        };
        let mut app = App::new(launch, Audio::default());
        let mut harness = Self { editor: Editor::open(level, &mut app.context), app, home };
        harness.send(&[]);
        harness
    }

    /// With a game's id or a built-in level's.
    fn of(name: &str) -> Self {
        Self::at(LevelToEdit::named(&Disk::default(), Path::new(name)).unwrap(), TempDir::new().unwrap())
    }

    /// With a file that holds these fields.
    fn of_file(fields: &str) -> Self {
        let home = TempDir::new().unwrap();
        let file = home.path().join("mine.ron");
        fs::write(&file, format!(r#"(format: 1, name: "Mine", {fields})"#)).unwrap();
        Self::at(LevelToEdit::named(&Disk::default(), &file).unwrap(), home)
    }

    /// Closes the window, and opens the editor again.
    fn return_to(self, level: impl FnOnce(&Path) -> LevelToEdit) -> Self {
        let file = self.file();
        let home = self.close();
        Self::at(level(&file), home)
    }

    /// As closing the window does.
    fn close(mut self) -> TempDir {
        self.editor.leave(&mut self.app.context);
        drop(self.editor);
        self.app.quit();
        self.home
    }

    fn wait_for_autosave(&mut self) {
        self.editor.analysis.prover.stop();
        self.app.context.platform.wait_until_idle();
    }

    fn level(&self) -> &Level {
        self.editor.workspace.model.draft.level()
    }

    fn is_unsaved(&self) -> bool {
        self.editor.document.is_unsaved(&self.editor.workspace.model.draft)
    }

    /// The message on the status line.
    fn status(&self) -> &str {
        self.editor.workspace.status.message().unwrap_or_default()
    }

    fn file(&self) -> PathBuf {
        self.editor.document.file().to_owned()
    }

    fn saved(&self) -> Level {
        levels::read(&Disk::default(), &self.file()).unwrap()
    }

    fn frame(&mut self) {
        let context = &mut self.app.context;
        context.ui.delta = TICK_SECONDS;
        context.ui.canvas.clear();
        self.editor.frame(context);
        // Files and the start of a playtest take no time.
        while self.editor.document.is_busy() || self.editor.ghost.is_start_pending() {
            std::thread::sleep(std::time::Duration::from_millis(1));
            context.ui.delta = 0.0;
            context.ui.canvas.clear();
            self.editor.frame(context);
        }
    }

    /// Gives each event a frame of its own, and two more at the end.
    fn send(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.app.context.ui.input.push(event));
        (0..events.len() + 2).for_each(|_| self.frame());
    }

    fn press(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| self.send(&[key(action), Event::KeyUp(action)]));
    }

    fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| {
            self.send(&[Event::KeyDown { action: None, letter: Some(letter), is_repeat: false }])
        });
    }

    fn shortcuts(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.send(&[Event::Shortcut(letter)]));
    }

    /// Presses at the first place on the level, and moves through the rest.
    fn hold(&mut self, click: MouseButton, places: &[(f32, f32)]) {
        let mut events: Vec<Event> = places
            .iter()
            .map(|&place| Event::PointerMoved(self.editor.workspace.camera.to_field(place.into())))
            .collect();
        events.insert(1, Event::PointerDown(click));
        self.send(&events);
    }

    fn drag(&mut self, places: &[(f32, f32)]) {
        self.hold(MouseButton::Primary, places);
        self.send(&[Event::PointerUp(MouseButton::Primary)]);
    }

    /// The same through the middles of cells.
    fn drag_cells(&mut self, cells: &[(u8, u8)]) {
        let middle =
            |index: u8| (f32::from(index) + 0.5) * self.editor.workspace.model.draft.game().cell_size;
        self.drag(
            &cells.iter().map(|&(column, row)| (middle(column), middle(row))).collect::<Vec<(f32, f32)>>(),
        );
    }

    /// Presses on the widget that has a command, and lets go so many field pixels away.
    fn drag_widget(&mut self, is_wanted: impl Fn(&Command) -> bool, offset: Vec2) {
        let place = self.editor.panels.center_of(is_wanted).unwrap();
        let [from, to] = [place, place + offset].map(Event::PointerMoved);
        self.send(&[
            from,
            Event::PointerDown(MouseButton::Primary),
            to,
            Event::PointerUp(MouseButton::Primary),
        ]);
    }

    fn click(&mut self, command: Command) {
        self.drag_widget(|shown| *shown == command, Vec2::ZERO);
    }

    fn fill_in(&mut self, field: InputField, text: &str) {
        self.drag_widget(|command| matches!(command, Command::EditText(own, _) if *own == field), Vec2::ZERO);
        self.type_text(text);
        self.press(&[Action::Confirm]);
    }

    fn rows(&self) -> String {
        self.level().grid.join(" ")
    }

    /// Lets frames pass until the jobs have caught up.
    fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..30_000 {
            if is_so(self) {
                // What they have found is shown in the next frame.
                return self.frame();
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.frame();
        }
        panic!("it never came about");
    }
}

fn key(action: Action) -> Event {
    Event::KeyDown { action: Some(action), letter: None, is_repeat: false }
}

/// A level that is won by running to the right.
fn meadow() -> Harness {
    let grid = ["..............", "S............G", "##############"];
    Harness::of_file(&format!(r#"game: "platformer", grid: {grid:?}"#))
}

const GARDEN: &str = r#"game: "snake", settings: {"apples": 1}, grid: ["S.....", "......", "......"]"#;
