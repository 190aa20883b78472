//! The real editor, worked by mouse and keys.

use std::{fs, path::PathBuf};

use fairground_platform::desktop::Disk;
use fairground_rules::{Level, games::luxor::waves};
use fairground_storage::packs::{self, PackBuilder, PackSource};
use glam::Vec2;

use crate::{
    editor_window::{EditorWindow, MIDDLE, Pixel, YES_BUTTON},
    harness::{level, png},
    x_server::wait_for,
};

/// Its third point is in the middle of the field.
const LEVEL: &str = r#"(format: 1, game: "luxor", name: "Bend", settings: {"spheres": 12, "roll_in": 0.123456}, tracks: [(
    points: [(-40, 100.125), (300.3, 360), (640, 360), (1000, 440), (1200, 440)],
    spans: [(kind: "tunnel", from: 0.333, to: 0.9)],
)])"#;
/// Where [`drag_point`] leaves that point: to the right, and down by half as much.
const DROP: Pixel = (MIDDLE.0 + 100, MIDDLE.1 + 50);
const NEW_TRACK_TOOL: Pixel = (70, 521);
const PLAY_BUTTON: Pixel = (1207, 64);
const CLOSE_TAB: Pixel = (358, 93);
const ADD_WAVE: Pixel = (332, 818);
/// On the bar of a wave that starts with the run.
const FIRST_WAVE: Pixel = (380, 875);
/// On the timeline's ruler, some seconds into the run.
const RULER: Pixel = (500, 764);
const YOUR_RUN: Pixel = (708, 735);
/// A part of the window that the File menu covers, its Exit, and the No of the question that follows.
const FILE_MENU: &str = "100x20+10+28";
const EXIT_ITEM: Pixel = (40, 313);
const NO_TO_SAVING: Pixel = (795, 482);

fn is_violet([red, green, blue]: [u8; 3]) -> bool {
    blue > 130 && blue - 40 > red && red > green
}

fn drag_point(window: &EditorWindow) {
    window.drag(MIDDLE, DROP);
    window.wait_for_handle(DROP);
}

/// Requires that `text` is the level with its third point dragged, and nothing else changed.
fn assert_dragged(text: &str) {
    let (mut level, point) = (Level::parse(LEVEL).unwrap(), Level::parse(text).unwrap().tracks[0].points[2]);
    let moved = point - level.tracks[0].points[2];
    assert!(moved.x > 100.0 && moved.abs_diff_eq(Vec2::new(moved.x, moved.x / 2.0), 1.0), "{moved}");
    level.tracks[0].points[2] = point;
    assert_eq!(text, level.to_string());
}

fn choose_exit(window: &EditorWindow) {
    let panel = window.screen.picture(Some(FILE_MENU));
    window.click((20, 14));
    wait_for("the File menu", || (window.screen.picture(Some(FILE_MENU)) != panel).then_some(()));
    window.click(EXIT_ITEM);
}

/// Without those that are still being written, which have a temporary name.
fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect()
}

#[test]
fn a_track_is_drawn_with_two_waves_and_scrubbed_and_the_file_has_them() {
    let mut window = EditorWindow::new();
    fs::write(window.file(), level(r#"game: "luxor""#).to_string()).unwrap();
    window.start(&["level.ron"]);
    window.wait_for_color("the palette", (8, 430), is_violet);
    window.click(NEW_TRACK_TOOL);
    let points: [Pixel; 3] = [(380, 300), (780, 300), (1150, 300)];
    points.into_iter().for_each(|point| window.click(point));
    window.wait_for_handle(points[1]);
    wait_for("a lane", || (window.color_at((ADD_WAVE.0, ADD_WAVE.1 - 9))[0] > 50).then_some(()));
    (0..2).for_each(|_| window.click(ADD_WAVE));
    window.wait_for_color("the first wave", FIRST_WAVE, is_violet);
    let added = waves::of(&window.save());

    window.drag(FIRST_WAVE, (FIRST_WAVE.0 + 40, FIRST_WAVE.1));
    let saved = window.save();
    let moved = waves::of(&saved);
    assert!(
        saved.tracks[0].points.len() == 3 && added.len() == 2 && added[0].start_seconds == 0.0,
        "{saved}"
    );
    assert!(moved[0].start_seconds > 0.0 && moved[1].start_seconds == added[1].start_seconds, "{saved}");

    let start_of_track = || window.screen.picture(Some("160x8+420+296"));
    let empty = start_of_track();
    wait_for("marbles on the track", || {
        window.click(RULER);
        (start_of_track() != empty).then_some(())
    });
}

#[test]
fn unsaved_work_is_offered_back_after_the_editor_is_killed() {
    let mut window = EditorWindow::on_level(&format!("// Mine.\n{LEVEL}"));
    let (before, unsaved) = (window.text(), window.path("home/unsaved"));
    drag_point(&window);
    wait_for("the unsaved work", || {
        let mut levels = files_in(unsaved.clone())
            .into_iter()
            .filter_map(|it| Level::parse(&fs::read_to_string(it).ok()?).ok());
        levels.find(|level| level.tracks[0].points[2].x > 740.0)
    });
    window.kill();

    window.start(&["level.ron"]);
    window.answer_yes();
    window.wait_for_handle(DROP);
    let saved = window.press_with_control("s", || Some(window.text()).filter(|text| *text != before));
    assert_dragged(saved.strip_prefix("// Mine.\n").unwrap());
    wait_for("the unsaved work to go", || files_in(unsaved.clone()).is_empty().then_some(()));
}

#[test]
fn a_pack_is_opened_and_reordered_by_a_drag_and_that_is_undone() {
    let (mut window, mut builder) = (EditorWindow::new(), PackBuilder::default());
    let disk = Disk { home: window.path("home") };
    let levels = ["A", "B", "C"].map(|name| Level::parse(&LEVEL.replace("Bend", name)).unwrap());
    levels.iter().for_each(|level| builder.add(level, None).unwrap());
    let pack = builder.finish(&disk, packs::manifest_for(&levels[0])).unwrap().0;
    fs::write(window.path("work/gift.fairpack"), pack.to_bytes().unwrap()).unwrap();
    window.start(&["gift.fairpack"]);
    let has_order = |order: &str| {
        let (pack, _) = PackSource::Library(packs::list(&disk).remove(0)).read(&disk).unwrap();
        (String::from_iter(pack.levels.into_iter().map(|level| level.name)) == order).then_some(())
    };
    let picture_of = |row: u32| (400, 318 + 60 * row);
    window.wait_for_color("the sand of the last level's picture", picture_of(2), |[red, ..]| red > 150);
    window.drag(picture_of(0), picture_of(2));
    wait_for("the new order", || has_order("BCA"));
    window.press_with_control("z", || has_order("ABC"));
}

#[test]
fn a_file_that_has_changed_on_disk_is_saved_over_only_after_a_yes() {
    let window = EditorWindow::on_level(LEVEL);
    drag_point(&window);
    let theirs = window.text().replace("Bend", "Theirs");
    fs::write(window.file(), &theirs).unwrap();
    window.press_with_control("s", || window.is_grey(YES_BUTTON).then_some(()));
    assert_eq!(window.text(), theirs);
    window.answer_yes();
    assert_dragged(&wait_for("the file", || Some(window.text()).filter(|text| *text != theirs)));
}

#[test]
fn declining_to_save_one_tab_on_quitting_leaves_the_changes_of_the_next() {
    let mut window = EditorWindow::new();
    let (file, unsaved) = (window.file(), window.path("home/unsaved"));
    fs::create_dir_all(&unsaved).unwrap();
    fs::write(&file, LEVEL).unwrap();
    for name in ["One", "Two"] {
        let header = format!(r#"// Unsaved work: (game: "luxor", file: {file:?}, on_disk: None)"#);
        fs::write(unsaved.join(format!("{name}.ron")), format!("{header}\n{}", LEVEL.replace("Bend", name)))
            .unwrap();
    }
    window.start(&["level.ron"]);
    for left in [1, 0] {
        window.answer_yes();
        let count = || ["One.ron", "Two.ron"].iter().filter(|name| unsaved.join(name).exists()).count();
        wait_for("a tab to take the work over", || (count() == left).then_some(()));
    }
    window.wait_for_handle(MIDDLE);

    choose_exit(&window);
    wait_for("the question", || window.is_grey(NO_TO_SAVING).then_some(()));
    window.click(NO_TO_SAVING);
    wait_for("that tab's work to go", || (files_in(unsaved.clone()).len() == 1).then_some(()));
    wait_for("the next question", || window.is_grey(NO_TO_SAVING).then_some(()));
}

#[test]
fn the_editor_quits_cleanly_with_a_level_open_and_after_its_last_tab_is_closed() {
    let mut window = EditorWindow::on_level(LEVEL);
    choose_exit(&window);
    window.expect_clean_exit();

    window.start(&["level.ron"]);
    window.wait_for_handle(MIDDLE);
    window.click(CLOSE_TAB);
    window.wait_for_color("the level to go", MIDDLE, |[red, ..]| red < 100);
    choose_exit(&window);
    window.expect_clean_exit();
}

#[test]
fn a_picture_that_is_saved_again_changes_in_the_editor_and_in_play_and_the_run_comes_back() {
    const BUTTONS: [Pixel; 2] = [(75, 388), (170, 494)];
    const SKY: Pixel = (420, 560);
    let mut window = EditorWindow::new();
    let picture = window.path("work/sky.png");
    fs::create_dir_all(window.path("home/editor")).unwrap();
    fs::write(window.path("home/editor/pictures.ron"), format!("[(file: {picture:?})]")).unwrap();
    fs::write(&picture, png([0, 0, 255])).unwrap();
    fs::write(window.file(), LEVEL).unwrap();
    window.start(&["level.ron"]);
    window.wait_for_handle(MIDDLE);
    drag_point(&window);
    let is_mostly =
        |channel: usize| move |color: [u8; 3]| (0..3).all(|it| (color[it] > 25) == (it == channel));
    window.click(BUTTONS[0]);
    window.wait_for_color("the art browser", (40, 482), is_mostly(2));
    window.click(BUTTONS[1]);
    window.wait_for_color("the backdrop", SKY, is_mostly(2));
    fs::write(&picture, png([255, 0, 0])).unwrap();
    window.wait_for_color("the new backdrop", SKY, is_mostly(0));

    window.click(PLAY_BUTTON);
    window.screen.focus("^Fairground$");
    window.wait_for_color("the backdrop in play", (30, 560), is_mostly(0));
    fs::write(&picture, png([0, 255, 0])).unwrap();
    window.wait_for_color("the new backdrop in play", (30, 560), is_mostly(1));
    let dimmed = window.color_at((30, 560))[1];
    window.screen.press("Return");
    let start_of_track = || window.screen.picture(Some("300x300+0+80"));
    window
        .wait_for_color("the start card to go", (30, 560), |[_, green, _]| green > dimmed.saturating_add(40));
    let first = start_of_track();
    wait_for("the marbles to move", || (start_of_track() != first).then_some(()));
    wait_for("the game to quit", || {
        window.screen.press("ctrl+q");
        window.screen.xdotool("search --name ^Fairground$").is_empty().then_some(())
    });
    window.screen.focus("^FyroxEd");
    window.wait_for_color("the run on the timeline", YOUR_RUN, is_violet);
    let played = Level::parse(&fs::read_to_string(window.path("home/editor/playing.ron")).unwrap()).unwrap();
    assert_dragged(&Level { backdrop: None, ..played }.to_string());
    assert_eq!(window.text(), LEVEL);
}
