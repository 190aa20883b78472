//! The autosave on the in-memory platform.

use std::{iter, path::Path};

use fairground_platform::{FileSystem, memory::Memory};

use super::*;
use crate::{library, recovery};

const FILE: &str = "/home/mine.ron";

fn open(memory: &Memory) -> (Platform, AutosaveWorker) {
    let text = "// Notes.\n(format: 1, game: \"snake\", name: \"Mine\")";
    library::write(&*memory.files, Path::new(FILE), text).unwrap();
    let ((level, document), platform) =
        (Document::read(&*memory.files, Path::new(FILE)).unwrap(), memory.platform());
    let worker = AutosaveWorker::spawn(&platform, level, document);
    (platform, worker)
}

fn rename(worker: &mut AutosaveWorker, name: &str) {
    worker.update(vec![Edit::Name(name.to_owned())], true);
}

fn events(platform: &Platform, worker: &mut AutosaveWorker) -> Vec<AutosaveEvent> {
    platform.wait_until_idle();
    iter::from_fn(|| worker.poll()).collect()
}

/// The name in the file, and those in its recovery files, each of which must be saved with no question.
fn names(files: &dyn FileSystem) -> (String, Vec<String>) {
    let (level, mut document) = Document::read(files, Path::new(FILE)).unwrap();
    let unsaved = recovery::find_unsaved(files, &document, &level).into_iter().map(|recovered| {
        let recovered = recovered.unwrap();
        recovered.apply_to(&mut document);
        assert!(!document.has_changed_elsewhere(files) && !document.comments.is_empty());
        recovered.level.name
    });
    let unsaved = unsaved.collect();
    (level.name, unsaved)
}

#[test]
fn an_edit_made_during_a_save_stays_unsaved_and_is_kept_once_the_worker_has_gone() {
    let memory = Memory::default();
    let (platform, mut worker) = open(&memory);
    rename(&mut worker, "Saved");
    worker.save(SaveTarget::OwnFile);
    rename(&mut worker, "Later");
    drop(worker);
    platform.wait_until_idle();
    assert_eq!(names(&*memory.files), ("Saved".to_owned(), vec!["Later".to_owned()]));
}

#[test]
fn a_second_save_does_not_take_the_first_for_a_change_made_elsewhere() {
    let memory = Memory::default();
    let (platform, mut worker) = open(&memory);
    for name in ["One", "Two"] {
        rename(&mut worker, name);
        worker.save(SaveTarget::OwnFile);
    }
    let events = events(&platform, &mut worker);
    assert!(
        matches!(events[..], [AutosaveEvent::Saved(Ok(_)), AutosaveEvent::Saved(Ok(_))]) && !worker.is_busy()
    );
    assert_eq!(names(&*memory.files), ("Two".to_owned(), vec![]));
}

#[test]
fn a_full_disk_is_reported_once_and_the_work_is_written_when_there_is_room() {
    let memory = Memory::default();
    let (platform, mut worker) = open(&memory);
    memory.files.is_full.set(true);
    for (name, failures) in [("One", 1), ("Two", 0)] {
        rename(&mut worker, name);
        assert_eq!(events(&platform, &mut worker).len(), failures);
    }
    memory.files.is_full.set(false);
    memory.clock.advance(CHECK_INTERVAL);
    worker.poll();
    platform.wait_until_idle();
    assert_eq!(names(&*memory.files).1, ["Two"]);
}
