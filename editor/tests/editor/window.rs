//! The real editor, worked by mouse and keys.

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    process::Command,
};

use fairground_rules::Level;
use glam::Vec2;
use tempfile::TempDir;

use crate::x_server::{ChildGuard, XServer, wait_for};

const EDITOR: &str = env!("CARGO_BIN_EXE_fairground-editor");
/// Its third point is in the middle of the field, and so of the viewport.
const LEVEL: &str = r#"(format: 1, game: "luxor", name: "Bend", settings: {"speed": 50, "roll_in": 0.123456}, tracks: [(
    points: [(-40, 100.125), (300.3, 120), (640, 360), (1000, 120), (1200, 400)],
    spans: [(kind: "tunnel", from: 0.333, to: 0.9)],
)])"#;
const MIDDLE: (u32, u32) = (785, 503);
/// Where [`EditorWindow::drag_point`] leaves that point: to the right, and down by half as much.
const DROP: (u32, u32) = (MIDDLE.0 + 100, MIDDLE.1 + 50);
const MOVE_TOOL: (u32, u32) = (100, 315);
const POINTS_TOOL: (u32, u32) = (250, 315);
const TUNNEL_TOOL: (u32, u32) = (250, 345);
const SAVE_BUTTON: (u32, u32) = (108, 262);
const PLAY_BUTTON: (u32, u32) = (1056, 65);
const YES_BUTTON: (u32, u32) = (900, 515);
/// A part of the window that the File menu covers, its Exit, and the No of the question that follows.
const FILE_MENU: &str = "100x20+10+28";
const EXIT_ITEM: (u32, u32) = (40, 313);
const NO_TO_SAVING: (u32, u32) = (795, 482);

/// The editor, open on a file in a folder of its own.
struct EditorWindow {
    editor: ChildGuard,
    screen: XServer,
    folder: TempDir,
}

impl EditorWindow {
    fn open() -> Self {
        Self::open_after(|_, _| {})
    }

    /// Lets `prepare` have the screen and the folder before the editor starts.
    fn open_after(prepare: impl FnOnce(&mut XServer, &Path)) -> Self {
        let (mut screen, folder) = (XServer::new(), TempDir::new().unwrap());
        fs::create_dir(folder.path().join("work")).unwrap();
        fs::write(folder.path().join("work/bend.ron"), Level::parse(LEVEL).unwrap().to_string()).unwrap();
        prepare(&mut screen, folder.path());
        let editor = start(Path::new(EDITOR), &["bend.ron"], &screen, folder.path());
        screen.focus("^FyroxEd");
        let window = Self { editor, screen, folder };
        window.wait_for_handle(MIDDLE);
        window
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("work/bend.ron")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    /// A point's handle is cream, where an empty viewport is white and all around the handle is dark.
    fn wait_for_handle(&self, (x, y): (u32, u32)) {
        let is_cream = |[red, _, blue]: [u8; 3]| blue > 150 && red.saturating_sub(blue) > 20;
        wait_for("a point's handle", || is_cream(self.screen.color_at(x, y)).then_some(()));
    }

    /// A button is grey, where an empty viewport is white and a window that is not drawn yet is black.
    fn is_asking(&self) -> bool {
        let [red, green, blue] = self.screen.color_at(YES_BUTTON.0, YES_BUTTON.1);
        red == green && green == blue && (1..255).contains(&red)
    }

    /// Clicks a tool of the palette, and waits until the one that was chosen has lost its light grey. The engine
    /// drops a click if the pointer leaves the button in the same frame.
    fn change_tool(&self, old: (u32, u32), new: (u32, u32)) {
        wait_for("the old tool", || (self.screen.color_at(old.0, old.1)[0] > 120).then_some(()));
        self.screen.click(new.0, new.1);
        wait_for("the new tool", || (self.screen.color_at(old.0, old.1)[0] < 100).then_some(()));
    }

    fn drag_point(&self) {
        let [from, to] = [MIDDLE, DROP].map(|(x, y)| format!("mousemove --window %window {x} {y}"));
        self.screen.xdotool(&format!("{from} mousedown 1 {to} mouseup 1"));
        self.wait_for_handle(DROP);
    }

    /// The editor looks at Ctrl when it gets round to the key, so Ctrl is held until that has had its effect.
    fn save<T>(&self, effect: impl FnMut() -> Option<T>) -> T {
        self.screen.xdotool("keydown ctrl");
        self.screen.press("s");
        let result = wait_for("Ctrl+S to be answered", effect);
        self.screen.xdotool("keyup ctrl");
        result
    }
}

fn start(program: &Path, arguments: &[&str], screen: &XServer, folder: &Path) -> ChildGuard {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder.join("work")).env("FAIRGROUND_HOME", folder.join("home"));
    screen.set_display(&mut command);
    ChildGuard(Some(command.spawn().unwrap()))
}

/// A save writes aside and renames, so even one that changes no byte leaves another file.
fn identity(file: &Path) -> u64 {
    fs::metadata(file).unwrap().ino()
}

/// Opens the level in the game's own editor, does something there, and saves.
fn save_in_the_game(screen: &mut XServer, folder: &Path, work: impl FnOnce(&XServer)) {
    let file = folder.join("work/bend.ron");
    let before = identity(&file);
    let _game = start(&Path::new(EDITOR).with_file_name("fairground"), &["edit", "bend.ron"], screen, folder);
    screen.focus("^Fairground$");
    wait_for("its green Play button", || {
        matches!(screen.color_at(1140, 29), [0..140, 150..=255, 0..140]).then_some(())
    });
    work(screen);
    screen.press("ctrl+s");
    wait_for("the game to save", || (identity(&file) != before).then_some(()));
}

/// Requires that `text` is the level with its third point dragged, and nothing else changed.
fn assert_dragged(text: &str) {
    let (mut level, point) = (Level::parse(LEVEL).unwrap(), Level::parse(text).unwrap().tracks[0].points[2]);
    let moved = point - level.tracks[0].points[2];
    assert!(moved.x > 100.0 && moved.abs_diff_eq(Vec2::new(moved.x, moved.x / 2.0), 1.0), "{moved}");
    level.tracks[0].points[2] = point;
    assert_eq!(text, level.to_string());
}

#[test]
fn dragging_a_track_point_and_saving_changes_that_point_and_nothing_else() {
    let window = EditorWindow::open();
    let before = window.text();
    window.drag_point();
    assert_dragged(&window.save(|| Some(window.text()).filter(|text| *text != before)));
    assert_eq!(fs::read_dir(window.folder.path().join("work")).unwrap().count(), 1);
}

#[test]
fn a_click_on_a_track_inserts_a_point_and_a_new_span_takes_over_from_one_that_it_covers() {
    const STRAIGHT: &str = r#"(format: 1, game: "luxor", name: "Straight", tracks: [(
        points: [(40, 360), (640, 360), (1240, 360)], spans: [(kind: "bridge", from: 1.1, to: 1.9)])])"#;
    let window =
        EditorWindow::open_after(|_, folder| fs::write(folder.join("work/bend.ron"), STRAIGHT).unwrap());
    let save = || {
        let before = identity(&window.file());
        window.screen.click(SAVE_BUTTON.0, SAVE_BUTTON.1);
        wait_for("the file", || (identity(&window.file()) != before).then_some(()));
        Level::parse(&window.text()).unwrap().tracks.remove(0)
    };
    window.change_tool(MOVE_TOOL, POINTS_TOOL);
    window.screen.click(MIDDLE.0 - 200, MIDDLE.1);
    let track = save();
    assert!(track.points.len() == 4 && track.points[1].y == 360.0, "{track:?}");
    assert_eq!((track.spans[0].from, track.spans[0].to), (2.1, 2.9));

    window.change_tool(POINTS_TOOL, TUNNEL_TOOL);
    let [from, to] = [150, 250].map(|x| format!("mousemove --window %window {} {}", MIDDLE.0 + x, MIDDLE.1));
    window.screen.xdotool(&format!("{from} mousedown 1 {to} mouseup 1"));
    let [before, after, tunnel] = &save().spans[..] else { panic!("{}", window.text()) };
    assert_eq!([&before.kind, &after.kind, &tunnel.kind], ["bridge", "bridge", "tunnel"]);
    assert_eq!([before.from, before.to, after.from, after.to], [2.1, tunnel.from, tunnel.to, 2.9]);
}

#[test]
fn a_level_passes_from_the_games_editor_to_this_one_and_back_unchanged() {
    let mut window = EditorWindow::open_after(|screen, folder| {
        save_in_the_game(screen, folder, |screen| {
            let moves = ["200 500", "400 530", "600 490", "800 520"]
                .map(|place| format!("mousemove --window %window {place}"));
            screen.xdotool(&format!("{} mousedown 1 {} mouseup 1", moves[0], moves[1..].join(" ")));
        });
    });
    let (made, before) = (window.text(), identity(&window.file()));
    assert_eq!(Level::parse(&made).unwrap().tracks.len(), 2);
    window.save(|| (identity(&window.file()) != before).then_some(()));
    assert_eq!(window.text(), made);

    save_in_the_game(&mut window.screen, window.folder.path(), |_| {});
    assert_eq!(window.text(), made);
}

#[test]
fn a_file_that_has_changed_on_disk_is_saved_over_only_after_a_yes() {
    let window = EditorWindow::open();
    window.drag_point();
    let theirs = window.text().replace("Bend", "Theirs");
    fs::write(window.file(), &theirs).unwrap();
    window.save(|| window.is_asking().then_some(()));
    assert_eq!(window.text(), theirs);
    window.screen.click(YES_BUTTON.0, YES_BUTTON.1);
    assert_dragged(&wait_for("the file", || Some(window.text()).filter(|text| *text != theirs)));
}

#[test]
fn unsaved_work_is_offered_back_after_the_editor_is_killed() {
    let mut window = EditorWindow::open_after(|_, folder| {
        fs::write(folder.join("work/bend.ron"), format!("// Mine.\n{LEVEL}")).unwrap();
    });
    let (before, unsaved) = (window.text(), window.folder.path().join("home/unsaved"));
    let kept = || fs::read_dir(&unsaved).into_iter().flatten().map(|entry| entry.unwrap().path());
    window.drag_point();
    wait_for("the unsaved work", || {
        let mut levels = kept().filter_map(|file| Level::parse(&fs::read_to_string(file).ok()?).ok());
        levels.find(|level| level.tracks[0].points[2].x > 740.0)
    });
    window.editor = ChildGuard(None);
    wait_for("the window to go", || window.screen.xdotool("search --name ^FyroxEd").is_empty().then_some(()));

    window.editor = start(Path::new(EDITOR), &["bend.ron"], &window.screen, window.folder.path());
    window.screen.focus("^FyroxEd");
    wait_for("the question", || window.is_asking().then_some(()));
    window.screen.click(YES_BUTTON.0, YES_BUTTON.1);
    window.wait_for_handle(DROP);
    let saved = window.save(|| Some(window.text()).filter(|text| *text != before));
    assert_dragged(saved.strip_prefix("// Mine.\n").unwrap());
    wait_for("the unsaved work to go", || kept().next().is_none().then_some(()));
}

#[test]
fn declining_to_save_one_tab_on_quitting_leaves_the_changes_of_the_next() {
    let (mut screen, folder) = (XServer::new(), TempDir::new().unwrap());
    let (file, unsaved) =
        (folder.path().canonicalize().unwrap().join("work/bend.ron"), folder.path().join("home/unsaved"));
    [file.parent().unwrap(), &unsaved].into_iter().for_each(|it| fs::create_dir_all(it).unwrap());
    fs::write(&file, LEVEL).unwrap();
    for name in ["One", "Two"] {
        let header = format!(r#"// Unsaved work: (game: "luxor", file: {file:?}, on_disk: None)"#);
        fs::write(unsaved.join(format!("{name}.ron")), format!("{header}\n{}", LEVEL.replace("Bend", name)))
            .unwrap();
    }
    let editor = start(Path::new(EDITOR), &["bend.ron"], &screen, folder.path());
    screen.focus("^FyroxEd");
    let window = EditorWindow { editor, screen, folder };
    for left in [1, 0] {
        wait_for("the question", || window.is_asking().then_some(()));
        window.screen.click(YES_BUTTON.0, YES_BUTTON.1);
        let count = || ["One.ron", "Two.ron"].iter().filter(|name| unsaved.join(name).exists()).count();
        wait_for("a tab to take the work over", || (count() == left).then_some(()));
    }
    window.wait_for_handle(MIDDLE);

    let is_grey = |(x, y): (u32, u32)| matches!(window.screen.color_at(x, y), [red, green, blue] if red == green && green == blue);
    let panel = window.screen.picture(Some(FILE_MENU));
    window.screen.click(20, 14);
    wait_for("the File menu", || (window.screen.picture(Some(FILE_MENU)) != panel).then_some(()));
    window.screen.click(EXIT_ITEM.0, EXIT_ITEM.1);
    wait_for("the question", || is_grey(NO_TO_SAVING).then_some(()));
    window.screen.click(NO_TO_SAVING.0, NO_TO_SAVING.1);
    wait_for("that tab's work to go", || (fs::read_dir(&unsaved).unwrap().count() == 1).then_some(()));
    wait_for("the next question", || is_grey(NO_TO_SAVING).then_some(()));
}

#[test]
fn play_runs_the_level_as_it_stands_and_does_not_save_it() {
    let mut window = EditorWindow::open();
    let before = window.text();
    window.drag_point();
    window.screen.click(PLAY_BUTTON.0, PLAY_BUTTON.1);
    window.screen.focus("^Fairground$");
    let command_line =
        fs::read_to_string(format!("/proc/{}/cmdline", window.screen.xdotool("getwindowpid %window")))
            .unwrap();
    let [_, "play", file, ""] = command_line.split('\0').collect::<Vec<&str>>()[..] else {
        panic!("{command_line}")
    };
    assert_dragged(&fs::read_to_string(file).unwrap());
    assert_eq!(window.text(), before);
    wait_for("the game to quit", || {
        window.screen.press("ctrl+q");
        window.screen.xdotool("search --name ^Fairground$").is_empty().then_some(())
    });
}
