//! Exporting a player's files, and merging them on another device.

use std::{collections::BTreeMap, fs, path::PathBuf};

use fairground_import::archive;
use fairground_storage::{Document, files, recovery};
use fairground_ui::input::{Action::Confirm, Event, HostEvent};

use super::{Device, SHORT, code_of};
use crate::{editor, screens, tests::files_in};

fn export(device: &mut Device) -> Vec<u8> {
    device.start(screens::menu());
    device.choose(&["Settings", "Your files", "Export archive"]);
    let (name, bytes) = device.download();
    assert_eq!(name, "fairground-files.zip");
    bytes
}

fn repacked(bytes: &[u8], change: impl Fn(String, Vec<u8>) -> Vec<(String, Vec<u8>)>) -> Vec<u8> {
    let entries = archive::unpack(bytes, |_| true).unwrap().into_iter();
    archive::pack(&Vec::from_iter(entries.flat_map(|entry| change(entry.name, entry.bytes.unwrap()))))
        .unwrap()
}

/// Every file beside and below the player's folder.
fn everything(device: &Device) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths =
        walkdir::WalkDir::new(device.folder.path()).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.is_file()).map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Someone who has kept and won [`SHORT`], left a run of `luxor/first-steps`, and has a level in `1.ron`.
fn player(seconds_to_win: f32, own_name: &str) -> Device {
    let mut device = Device::browser(&code_of(SHORT));
    device.choose(&["Keep level"]);
    device.win(seconds_to_win);
    device.event(HostEvent::OpenLink("luxor".to_owned()));
    device.choose(&["Start Game"]);
    device.wait(seconds_to_win / 10.0);
    device.event(HostEvent::OpenLink(String::new()));
    fs::write(device.disk().home.join("levels/luxor/1.ron"), SHORT.replace("Short", own_name)).unwrap();
    device.notices();
    device
}

#[test]
fn a_merge_loses_nothing_on_either_side_and_a_second_one_changes_nothing() {
    let best = |device: &Device| {
        let path = &files_in(&device.disk().home.join("best-runs"))[0];
        crate::progress::rank(files::read_replay(&device.disk(), path).unwrap().outcome())
    };
    let (mut ours, mut theirs) = (player(3.0, "Ours"), player(3.4, "Theirs"));
    assert_ne!(best(&ours), best(&theirs));
    let better = best(&ours).max(best(&theirs));
    theirs.app.context.progress.change_settings(|settings| settings.music = 5);
    theirs.wait(0.05);
    let archives = [export(&mut theirs), export(&mut ours)];
    for ((mut device, music), archive) in [(ours, 80), (theirs, 5)].into_iter().zip(archives) {
        device.machine.dialogs.to_pick.replace(vec![device.file("files.zip", &archive)]);
        device.choose(&["Merge archive"]);
        device.assert_told("1 level.");
        assert_eq!((device.levels().len(), best(&device), device.only_record().score), (3, better, better.1));
        assert_eq!(files_in(&device.disk().home.join("unfinished")).len(), 2);
        assert_eq!(device.app.context.progress.profile.settings.music, music);
        let before = everything(&device);
        device.drop_file("files.zip", &archive);
        device.assert_told("no new record, run or level");
        assert_eq!(everything(&device), before);
    }
}

#[test]
fn an_archive_that_was_packed_again_by_hand_merges_the_same_and_shows_at_once() {
    let archive = export(&mut player(3.0, "Theirs"));
    let mac = |name: String, bytes: Vec<u8>| {
        vec![(format!("__MACOSX/My files/{name}"), vec![0, 5]), (format!("My files/{name}"), bytes)]
    };
    let windows = |name: String, bytes: Vec<u8>| vec![(format!("a/b/{name}").replace('/', "\\"), bytes)];
    for archive in [repacked(&archive, mac), repacked(&archive, windows), archive] {
        let mut device = Device::desktop(editor::my_levels(None));
        assert_eq!(device.screen(), "new-level");
        device.drop_file("files.zip", archive);
        assert_eq!(device.notices(), "The archive is merged. New or better: 1 record, 2 runs, 2 levels.");
        assert_eq!(device.screen(), "my-levels");
        device.start(screens::link(code_of(SHORT)));
        assert!(device.only_record().medals > 0 && device.find("Watch best run"));
    }
}

#[test]
fn accounts_and_unsaved_changes_come_along_and_join_another_windows_saves() {
    let mut theirs = player(3.0, "Theirs");
    let file = theirs.disk().home.join("levels/luxor/1.ron");
    theirs.start(editor::open(editor::LevelToEdit::named(&theirs.disk(), &file).unwrap()));
    theirs.app.ui().clipboard.text = SHORT.replace("500", "300");
    theirs.send(&[Event::Shortcut('v')]);
    theirs.event(HostEvent::OpenLink("quiz".to_owned()));
    let enter = |device: &mut Device, lines: &[&str]| {
        for line in lines {
            device.type_text(line);
            device.press(&[Confirm]);
        }
    };
    enter(&mut theirs, &["", "Ada", "Warm sardines 7", "Warm sardines 7"]);
    let archive = export(&mut theirs);

    let mut ours = Device::desktop(screens::menu());
    let mut other_window = crate::tests::AppTester::launch(&ours.disk().home, screens::menu());
    other_window.app.context.progress.change_settings(|settings| settings.music = 5);
    other_window.wait(0.05);
    for _ in 0..2 {
        ours.drop_file("files.zip", &archive);
    }
    assert_eq!(ours.app.context.progress.profile.settings.music, 5);
    let unsaved = |file: &PathBuf| {
        let (level, document) = Document::read(&ours.disk(), file).unwrap();
        (level.name.clone(), recovery::find_unsaved(&ours.disk(), &document, &level).len())
    };
    let expected = BTreeMap::from([("Short".to_owned(), 0), ("Theirs".to_owned(), 1)]);
    assert_eq!(BTreeMap::from_iter(ours.levels().iter().map(unsaved)), expected);
    ours.event(HostEvent::OpenLink("quiz".to_owned()));
    enter(&mut ours, &["", "Ada", "Warm sardines 7"]);
    assert_eq!(ours.screen(), "quiz/start");
}

#[test]
fn a_damaged_entry_is_named_and_no_name_leads_out_of_the_players_folder() {
    let level = |name: &str| SHORT.replace("Short", name).into_bytes();
    let files = [
        ("profile.ron", b"(records: {".to_vec()),
        ("levels/luxor/broken.ron", b"(format".to_vec()),
        ("levels/luxor/good.ron", level("Good")),
        ("levels/../up.ron", level("Up")),
        ("../outside.ron", level("Outside")),
        ("best-runs/../../0123456789abcdef.replay", level("Run")),
    ];
    let archive = archive::pack(&files.map(|(name, bytes)| (name.to_owned(), bytes))).unwrap();
    let mut device = Device::browser("");
    device.drop_file("files.zip", &archive);
    let notices = device.notices();
    assert!(
        notices.contains("`profile.ron` was left out") && notices.contains("`broken.ron` was left out"),
        "{notices}"
    );
    assert_eq!(device.levels().len(), 2);
    assert_eq!(everything(&device).len(), 3);

    let photos = archive::pack(&[("cat.jpg".to_owned(), vec![1])]).unwrap();
    for (bytes, cause) in
        [(&archive[..archive.len() / 2], "cut short"), (&photos[..], "none of a player's files")]
    {
        device.drop_file("files.zip", bytes);
        device.assert_told(cause);
    }
}
