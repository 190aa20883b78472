//! The real editor on a virtual screen, and where its parts are in a window of the usual size.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use fairground_rules::Level;
use tempfile::TempDir;

use crate::x_server::{ChildGuard, XServer, wait_for};

pub type Pixel = (u32, u32);

const EDITOR: &str = env!("CARGO_BIN_EXE_fairground-editor");
/// Of the viewport, and so of a field that it has opened on.
pub const MIDDLE: Pixel = (780, 391);
pub const YES_BUTTON: Pixel = (900, 515);
const SAVE_BUTTON: Pixel = (199, 358);

/// The editor, with a current folder and a player's folder of its own.
pub struct EditorWindow {
    editor: ChildGuard,
    pub screen: XServer,
    folder: TempDir,
}

impl EditorWindow {
    /// With no editor running yet.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("work")).unwrap();
        Self { editor: ChildGuard(None), screen: XServer::new(), folder }
    }

    /// Open on a file with this text, which has a point in the middle of the field.
    pub fn on_level(text: &str) -> Self {
        let mut window = Self::new();
        fs::write(window.file(), text).unwrap();
        window.start(&["level.ron"]);
        window.wait_for_handle(MIDDLE);
        window
    }

    pub fn start(&mut self, arguments: &[&str]) {
        self.editor = ChildGuard(Some(self.command("fairground-editor").args(arguments).spawn().unwrap()));
        self.screen.focus("^FyroxEd");
    }

    /// Ends the editor as a crash would.
    pub fn kill(&mut self) {
        self.editor.0.take().into_iter().for_each(|mut editor| drop((editor.kill(), editor.wait())));
        wait_for("the window to go", || {
            self.screen.xdotool("search --name ^FyroxEd").is_empty().then_some(())
        });
    }

    /// Waits for the editor to end by itself, and requires that it has not crashed.
    pub fn expect_clean_exit(&mut self) {
        assert!(wait_for("the editor to end", || self.editor.0.as_mut()?.try_wait().unwrap()).success());
        self.editor.0 = None;
    }

    /// For the editor, or for the game beside it.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(Path::new(EDITOR).with_file_name(program));
        command
            .current_dir(self.path("work"))
            .env("FAIRGROUND_HOME", self.path("home"))
            .env_remove("FAIRGROUND_CHECKOUT");
        self.screen.set_display(&mut command);
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub fn file(&self) -> PathBuf {
        self.path("work/level.ron")
    }

    pub fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    pub fn click(&self, (x, y): Pixel) {
        self.screen.click(x, y);
    }

    pub fn drag(&self, from: Pixel, to: Pixel) {
        let [from, to] = [from, to].map(|(x, y)| format!("mousemove --window %window {x} {y}"));
        self.screen.xdotool(&format!("{from} mousedown 1 {to} mouseup 1"));
    }

    pub fn color_at(&self, (x, y): Pixel) -> [u8; 3] {
        self.screen.color_at(x, y)
    }

    pub fn wait_for_color(&self, what: &str, at: Pixel, is_right: impl Fn([u8; 3]) -> bool) {
        wait_for(what, || is_right(self.color_at(at)).then_some(()));
    }

    /// A point's handle is white, or gold if it is selected, and the track round it is dark.
    pub fn wait_for_handle(&self, (x, y): Pixel) {
        let is_dark = |at: Pixel| self.color_at(at)[0] < 150;
        wait_for("a point's handle", || {
            (self.color_at((x, y))[0] > 240 && is_dark((x + 9, y))).then_some(())
        });
    }

    /// A dialog's button is a plain grey, and nothing in the viewport is.
    pub fn is_grey(&self, at: Pixel) -> bool {
        let [red, green, blue] = self.color_at(at);
        red == green && green == blue && (60..200).contains(&red)
    }

    pub fn answer_yes(&self) {
        wait_for("the question", || self.is_grey(YES_BUTTON).then_some(()));
        self.click(YES_BUTTON);
    }

    /// Even a save that changes no byte writes the file anew.
    pub fn save(&self) -> Level {
        let written = || fs::metadata(self.file()).unwrap().modified().unwrap();
        let before = written();
        self.click(SAVE_BUTTON);
        wait_for("the file", || (written() != before).then_some(()));
        Level::parse(&self.text()).unwrap()
    }

    /// The editor looks at Ctrl when it gets round to the key, so Ctrl is held until that has had its effect.
    pub fn press_with_control<T>(&self, key: &str, effect: impl FnMut() -> Option<T>) -> T {
        self.screen.xdotool("keydown ctrl");
        self.screen.press(key);
        let result = wait_for("the key to be answered", effect);
        self.screen.xdotool("keyup ctrl");
        result
    }
}
