//! A level's editor, and a machine whose jobs run only when a test waits.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
    rc::Rc,
};

use fairground_editor::{
    editing::{EditCommand, LevelEditor, Pointer, Tool},
    files::{Catalog, LinkedPictures},
    open_level::OpenLevel,
    panels::{Action, Content, Panel, PanelState, Shown},
};
use fairground_platform::{Platform, desktop::Disk, memory::Memory};
use fairground_rules::{Level, registry};
use fairground_storage::Document;
use fairground_ui::draw::Canvas;
use glam::Vec2;
use image::{ImageFormat, Rgb, RgbImage};
use tempfile::TempDir;

/// More than any job's chain of requests takes.
const MOST_STEPS: usize = 50;
const PANEL_SIZE: Vec2 = Vec2::new(1_000.0, 600.0);

/// From the fields that follow its format.
pub fn level(fields: &str) -> Level {
    Level::parse(&format!(r#"(format: 1, name: "Test", {fields})"#)).unwrap()
}

pub fn editor(fields: &str) -> LevelEditor {
    LevelEditor::new(registry::draft(level(fields)).unwrap())
}

/// The middle of a cell of a platformer's map.
pub fn cell(column: i8, row: i8) -> (f32, f32) {
    (48.0 * f32::from(column) + 24.0, 48.0 * f32::from(row) + 24.0)
}

/// Takes up the palette's tool of this name.
pub fn choose(editor: &mut LevelEditor, name: &str) {
    let game = editor.draft.game();
    let tool = Tool::editing(game).into_iter().chain(Tool::making(game)).find(|tool| tool.name() == name);
    editor.execute(EditCommand::Choose(tool.unwrap()));
}

/// Presses at the first of some places on the level, and lets go at the last.
pub fn drag(editor: &mut LevelEditor, places: &[(f32, f32)]) {
    let camera = editor.camera;
    let mut pointers =
        places.iter().map(|&at| Pointer { at: camera.to_viewport(at.into()), ..Pointer::default() });
    editor.press(pointers.next().unwrap());
    pointers.for_each(|pointer| editor.drag(pointer));
    editor.finish();
}

/// A PNG of one colour.
pub fn png(color: [u8; 3]) -> Vec<u8> {
    let mut bytes: Cursor<Vec<u8>> = Cursor::default();
    RgbImage::from_pixel(32, 18, Rgb(color)).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Its files are in a real folder.
pub struct Machine {
    pub memory: Memory,
    pub platform: Platform,
    pub disk: Rc<Disk>,
    folder: TempDir,
}

impl Machine {
    pub fn new() -> Self {
        let (memory, folder) = (Memory::default(), TempDir::new().unwrap());
        let disk = Rc::new(Disk { home: folder.path().canonicalize().unwrap().join("home") });
        Self { platform: memory.platform_on(disk.clone()), memory, disk, folder }
    }

    /// Writes a file outside the player's folder.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let file = self.folder.path().canonicalize().unwrap().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, contents).unwrap();
        file
    }

    pub fn open(&self, level: Level) -> OpenLevel {
        OpenLevel::new(&self.platform, registry::draft(level).unwrap(), Document::default(), None)
    }

    /// Lets the jobs run between calls of `update`, until that says that none is busy.
    pub fn settle(&self, mut update: impl FnMut() -> bool) {
        let mut step = || {
            let is_busy = update();
            self.platform.wait_until_idle();
            is_busy
        };
        assert!((0..MOST_STEPS).any(|_| !step()), "a job stays busy");
    }

    pub fn settle_level(&self, level: &mut OpenLevel) {
        self.settle(|| {
            level.update();
            level.is_busy()
        });
    }

    /// The first place on a panel at which a press would do something of a kind, and what that is.
    pub fn find(
        &self,
        panel: Panel,
        content: Content,
        is_wanted: impl Fn(&Action) -> bool,
    ) -> Option<(Vec2, Action)> {
        let (catalog, pictures) = (Catalog::new(&self.platform, None), LinkedPictures::new(&self.platform));
        let (shown, mut state) = (
            Shown { content, catalog: &catalog, pictures: &pictures, held: None, status: "" },
            PanelState::default(),
        );
        let mut canvas = Canvas::default();
        canvas.begin_panel(PANEL_SIZE.as_uvec2(), 1.0);
        panel.draw(shown, &mut state, PANEL_SIZE, None, &mut canvas);
        let steps = (PANEL_SIZE / 5.0).as_uvec2();
        let mut places =
            (0..steps.y).flat_map(|y| (0..steps.x).map(move |x| Vec2::new(x as f32, y as f32) * 5.0));
        places.find_map(|at| {
            Some((at, state.actions_at(at).next().filter(|action| is_wanted(action))?.clone()))
        })
    }
}
