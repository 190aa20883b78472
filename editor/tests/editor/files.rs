//! Finding, opening and saving level files.

use std::{fs, path::Path};

use fairground_editor::{built_in_files, level_file::LevelFile};
use fairground_platform::desktop::Disk;
use fairground_rules::Level;
use fairground_storage::BuiltIn;
use tempfile::{NamedTempFile, TempDir};

const UNFINISHED: &str = r#"(format: 1, game: "luxor", name: "Horus's Eye // 2")"#;

fn open(source: &str) -> (NamedTempFile, LevelFile) {
    let on_disk = NamedTempFile::new().unwrap();
    fs::write(&on_disk, source).unwrap();
    let file = LevelFile::open(on_disk.path()).unwrap();
    (on_disk, file)
}

#[test]
fn every_built_in_id_leads_to_its_file_in_the_checkout() {
    for level in BuiltIn::all() {
        let file = built_in_files::resolve(Some(Path::new(level.id))).unwrap();
        assert_eq!(fs::read_to_string(file).unwrap(), level.source);
    }
}

#[test]
fn a_misspelled_level_gets_a_suggestion() {
    let error = built_in_files::resolve(Some(Path::new("luxor/frist-steps"))).unwrap_err();
    assert!(error.to_string().contains("did you mean `luxor/first-steps`?"), "{error}");
}

#[test]
fn a_new_level_is_named_so_as_to_come_last() {
    let name = built_in_files::next_file_name(&Level::parse(UNFINISHED).unwrap());
    assert_eq!(name, format!("{:02}-horuss-eye-2.ron", BuiltIn::of_game("luxor").count() + 1));
}

#[test]
fn an_unfinished_level_opens_and_saves_again_and_again_with_no_question() {
    let (on_disk, mut file) = open(UNFINISHED);
    let home = TempDir::new().unwrap();
    for name in ["One", "Two"] {
        assert!(!file.document.has_changed_elsewhere(&Disk::default()));
        let level = Level { name: name.to_owned(), ..file.level.clone() };
        file.save(&level, on_disk.path(), &Disk { home: home.path().to_owned() }).unwrap();
        assert_eq!(fs::read_to_string(&on_disk).unwrap(), level.to_string());
    }
}

#[test]
fn a_change_on_disk_is_something_to_ask_about() {
    let (on_disk, file) = open(UNFINISHED);
    fs::write(&on_disk, UNFINISHED.replace('2', "3")).unwrap();
    assert!(file.document.has_changed_elsewhere(&Disk::default()));
}

#[test]
fn saving_as_another_file_keeps_the_comments_and_whatever_that_file_held() {
    let (_on_disk, mut file) = open(&format!("\u{feff}// Mine.\r\n{UNFINISHED} /* End. */"));
    let home = TempDir::new().unwrap();
    let (other, level) = (home.path().join("other.ron"), file.level.clone());
    fs::write(&other, b"not text \xff").unwrap();
    file.save(&level, &other, &Disk { home: home.path().to_owned() }).unwrap();
    let expected = format!("// Mine.\n{} /* End. */\n", level.to_string().trim_end());
    assert_eq!(fs::read_to_string(&other).unwrap(), expected);
    let kept = fs::read_dir(home.path().join("deleted-levels/luxor")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read(kept.path()).unwrap(), b"not text \xff");
}
