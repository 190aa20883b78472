//! What passes between devices and between a page and the game: links, challenges, archives, files and Back.

mod archive;
mod back;
mod challenges;
mod files;
mod links;
mod packs;
mod preview;
mod resuming;

use std::{
    fs,
    ops::{Deref, DerefMut},
    path::PathBuf,
    rc::Rc,
};

use fairground_platform::{desktop::Disk, memory::Memory};
use fairground_rules::{Level, registry};
use fairground_storage::library::{self, Folder};
use fairground_ui::{
    audio::Audio,
    input::{Action, HostEvent},
};
use tempfile::{TempDir, tempdir};

use super::AppTester;
use crate::{App, Launch, context::ScreenFactory, screens};

const SITE: &str = "https://example.org/fair/";
/// Three seconds in, a click at (560, 300) wins it with a seed of 1.
const SHORT: &str = r#"(format: 1, game: "luxor", name: "Short", tracks: [(points: [(440, 500), (840, 500)])],
    settings: {"spheres": 4, "colors": 2, "clumping": 0.9, "speed": 5})"#;

/// One device with the game open. Its files outlast the game.
struct Device {
    tester: AppTester,
    machine: Memory,
    /// Holds the player's folder, and what is dropped.
    folder: TempDir,
    site: Option<&'static str>,
    seed: u64,
}

impl Deref for Device {
    type Target = AppTester;

    fn deref(&self) -> &AppTester {
        &self.tester
    }
}

impl DerefMut for Device {
    fn deref_mut(&mut self) -> &mut AppTester {
        &mut self.tester
    }
}

impl Device {
    fn desktop(first_screen: ScreenFactory) -> Self {
        Self::new(None, 1, first_screen)
    }

    fn browser(fragment: &str) -> Self {
        Self::new(Some(SITE), 1, screens::link(fragment.to_owned()))
    }

    fn new(site: Option<&'static str>, seed: u64, first_screen: ScreenFactory) -> Self {
        let folder = tempdir().unwrap();
        let tester = AppTester::launch(folder.path(), screens::menu());
        let mut device = Self { tester, machine: Memory::default(), folder, site, seed };
        device.start(first_screen);
        device
    }

    fn disk(&self) -> Disk {
        Disk { home: self.folder.path().join("home") }
    }

    fn launch(&self) -> Launch {
        let platform = self.machine.platform_on(Rc::new(self.disk()));
        Launch { seed: Some(self.seed), site: self.site.map(str::to_owned), ..Launch::new(platform) }
    }

    /// Whatever was open ends as in a crash.
    fn start(&mut self, first_screen: ScreenFactory) {
        self.app = App::new(Launch { first_screen, ..self.launch() }, Audio::default());
        self.wait(0.1);
    }

    fn event(&mut self, event: HostEvent) {
        self.app.handle(event);
        self.wait(0.15);
    }

    fn screen(&self) -> String {
        self.app.screen_name().unwrap()
    }

    /// Puts the focus on a button, if there is one with these words.
    fn find(&mut self, label: &str) -> bool {
        (0..40).any(|_| {
            let is_there = self.app.ui().focus.label == label;
            if !is_there {
                self.press(&[Action::Next]);
            }
            is_there
        })
    }

    #[track_caller]
    fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            assert!(self.find(label), "no {label} on {}", self.screen());
            self.press(&[Action::Confirm]);
            self.wait(0.1);
        }
    }

    /// Takes all that wait.
    fn notices(&mut self) -> String {
        Vec::from_iter(self.app.ui().notices.waiting.drain(..)).join("\n")
    }

    #[track_caller]
    fn assert_told(&mut self, part: &str) {
        let notices = self.notices();
        assert!(notices.contains(part), "no {part:?} in:\n{notices}");
    }

    fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, contents).unwrap();
        path
    }

    fn drop_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.file(name, contents);
        self.event(HostEvent::DroppedFile(path));
    }

    fn paste(&mut self, text: &str) {
        let ui = self.app.ui();
        (ui.clipboard.text, ui.has_pasted) = (text.to_owned(), true);
        self.wait(0.15);
    }

    fn copied(&mut self) -> String {
        self.app.ui().clipboard.text.clone()
    }

    fn download(&self) -> (String, Vec<u8>) {
        let (name, bytes) = self.machine.dialogs.downloads.borrow_mut().pop().unwrap();
        (name, bytes.to_vec())
    }

    fn levels(&self) -> Vec<PathBuf> {
        library::list(&self.disk(), Folder::Levels, None)
    }

    /// The one that [`editing`] makes.
    fn assert_has_kept_the_edit(&self) {
        assert_eq!(
            fairground_storage::levels::read(&self.disk(), &self.levels()[0]).unwrap().tracks.len(),
            2
        );
    }

    /// From the start card of [`SHORT`] to its ending card, with a shot after so many seconds.
    fn win(&mut self, seconds: f32) {
        self.choose(&["Start Game"]);
        self.wait(seconds);
        self.click(560.0, 300.0);
        (0..80).for_each(|_| self.frame(0.1));
        assert_eq!(self.screen(), "luxor/ending");
    }
}

fn code_of(source: &str) -> String {
    fairground_import::share::encode(&registry::playable(Level::parse(source).unwrap()).unwrap()).unwrap()
}

/// In the editor on [`SHORT`], with a second track that is not saved.
fn editing() -> Device {
    let mut device = Device::browser(&code_of(SHORT));
    device.choose(&["Edit level"]);
    assert!(!device.app.has_work_to_resume());
    device.app.ui().clipboard.text = SHORT.to_owned();
    device.send(&[fairground_ui::input::Event::Shortcut('v')]);
    device.wait(0.1);
    assert!(device.app.has_work_to_resume());
    device
}
