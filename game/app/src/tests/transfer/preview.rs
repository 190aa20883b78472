//! The preview of a map, a sheet or a word list.

use std::fs;

use fairground_rules::Level;
use fairground_storage::{
    levels,
    library::{self, Folder},
};
use fairground_ui::input::Action;

use super::Device;
use crate::screens;

const SHEET: &str = "Hot?,tea,ice,snow\nWet?,rain,ash,sand\nCan fly?,owl,pig,cow\n";

/// A floor, and a layer called `Goo` with these cells above it.
fn map(goo: &str) -> String {
    let layer = |name: &str, cells: &str| {
        format!(r#"<layer name="{name}" width="4" height="2"><data encoding="csv">{cells}</data></layer>"#)
    };
    format!(
        r#"<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>{}{}</map>"#,
        layer("Ground", "0,0,0,0,1,1,1,1"),
        layer("Goo", &format!("{goo},0,0,0,0"))
    )
}

fn with_preview(name: &str, contents: &str) -> Device {
    let mut device = Device::desktop(screens::menu());
    device.drop_file(name, contents);
    assert_eq!((device.screen().as_str(), device.levels().len()), ("import-preview", 0));
    device
}

fn all_levels(device: &Device, folder: Folder) -> Vec<Level> {
    library::list(&device.disk(), folder, None)
        .iter()
        .map(|file| levels::read(&device.disk(), file).unwrap())
        .collect()
}

fn first_rows(device: &Device, folder: Folder) -> Vec<String> {
    let mut rows = Vec::from_iter(all_levels(device, folder).into_iter().map(|level| level.grid[0].clone()));
    rows.sort();
    rows
}

#[test]
fn a_file_that_is_understood_needs_one_press() {
    let mut device = with_preview("pets.txt", "gato;cat\nperro;dog");
    device.press(&[Action::Confirm]);
    device.wait(0.2);
    assert_eq!(device.screen(), "import-report");
    assert_eq!(all_levels(&device, Folder::Levels)[0].hints["gato"], "cat");
}

#[test]
fn a_meaning_is_remembered_and_a_map_that_comes_again_updates_its_level_only_if_asked() {
    let mut device = with_preview("hill.tmx", &map("0,1,0,0"));
    device.choose(&["Goo", "carrot", "Import", "Close"]);
    assert_eq!(first_rows(&device, Folder::Levels), ["Sc.G"]);
    device.drop_file("hill.tmx", map("0,1,1,0"));
    device.choose(&["Update level", "Close"]);
    assert_eq!([Folder::Levels, Folder::Deleted].map(|it| first_rows(&device, it)), [["SccG"], ["Sc.G"]]);
    device.drop_file("hill.tmx", map("0,0,1,0"));
    device.choose(&["Goo", "Forget my choice", "Add as new", "Close"]);
    assert_eq!(first_rows(&device, Folder::Levels), ["S..G", "SccG"]);
}

#[test]
fn a_sheet_is_not_imported_until_a_column_has_the_right_answers() {
    let mut device = with_preview("quiz.csv", SHEET);
    device.choose(&["Import"]);
    device.assert_told("It cannot be imported yet");
    device.choose(&["column 2", "right answer", "Import"]);
    assert_eq!(all_levels(&device, Folder::Levels)[0].questions[2].answers, ["owl", "pig", "cow"]);
}

#[test]
fn a_preview_that_is_cancelled_leaves_no_level_no_choice_and_no_picture() {
    let mut device = with_preview("hill.tmx", &map("0,1,0,0"));
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(8, 8, image::Rgba([9, 9, 9, 255]))
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    device.file("t.png", png.into_inner());
    device.choose(&["tile art", "picture"]);
    let (home, count) = (device.disk().home, |folder| fs::read_dir(folder).unwrap().count());
    assert_eq!(count(home.join("pictures")), 2);
    device.press(&[Action::Back]);
    device.wait(0.2);
    assert!(
        device.levels().is_empty() && count(home.join("pictures")) == 0 && !home.join("imports.ron").exists()
    );
}
