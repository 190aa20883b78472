//! Finding, opening and saving level files.

use std::{fs, path::Path};

use fairground_editor::{built_in_files, level_file::LevelFile};
use fairground_platform::desktop::Disk;
use fairground_rules::Level;
use fairground_storage::{BuiltIn, Document};
use tempfile::TempDir;

const UNFINISHED: &str = r#"(format: 1, game: "luxor", name: "Horus's Eye // 2")"#;

/// A level that has been read from a file in a folder of the test's own, which is also the player's.
fn open(source: &str) -> (TempDir, Disk, Level, Document) {
    let home = TempDir::new().unwrap();
    let (disk, path) = (Disk { home: home.path().to_owned() }, home.path().join("level.ron"));
    fs::write(&path, source).unwrap();
    let (file, document) = LevelFile::open(&disk, &path).unwrap();
    (home, disk, file.level, document)
}

#[test]
fn every_built_in_id_leads_to_its_file_in_the_checkout() {
    for level in BuiltIn::all() {
        let file = built_in_files::resolve(&Disk::default(), Some(Path::new(level.id))).unwrap();
        assert_eq!(fs::read_to_string(file).unwrap(), level.source);
    }
}

#[test]
fn a_misspelled_level_gets_a_suggestion() {
    let error = built_in_files::resolve(&Disk::default(), Some(Path::new("luxor/frist-steps"))).unwrap_err();
    assert!(error.to_string().contains("did you mean `luxor/first-steps`?"), "{error}");
}

#[test]
fn a_new_level_is_named_so_as_to_come_last() {
    let name = built_in_files::next_file_name(&Disk::default(), "luxor", "Horus's Eye // 2");
    assert_eq!(name, format!("{:02}-horuss-eye-2.ron", BuiltIn::of_game("luxor").count() + 1));
}

#[test]
fn an_unfinished_level_opens_and_saves_again_and_again_with_no_question() {
    let (_home, disk, level, mut document) = open(UNFINISHED);
    let path = document.file.clone();
    for name in ["One", "Two"] {
        assert!(!document.has_changed_elsewhere(&disk));
        let level = Level { name: name.to_owned(), ..level.clone() };
        document.save_as(&disk, &path, &level).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), level.to_string());
    }
}

#[test]
fn a_change_on_disk_is_something_to_ask_about() {
    let (_home, disk, _, document) = open(UNFINISHED);
    fs::write(&document.file, UNFINISHED.replace('2', "3")).unwrap();
    assert!(document.has_changed_elsewhere(&disk));
}

#[test]
fn saving_as_another_file_keeps_the_comments_and_whatever_that_file_held() {
    let (home, disk, level, mut document) = open(&format!("\u{feff}// Mine.\r\n{UNFINISHED} /* End. */"));
    let other = home.path().join("other.ron");
    fs::write(&other, b"not text \xff").unwrap();
    document.save_as(&disk, &other, &level).unwrap();
    let expected = format!("// Mine.\n{} /* End. */\n", level.to_string().trim_end());
    assert_eq!(fs::read_to_string(&other).unwrap(), expected);
    let kept = fs::read_dir(home.path().join("deleted-levels/luxor")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read(kept.path()).unwrap(), b"not text \xff");
}
