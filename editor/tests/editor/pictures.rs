//! Pictures that are saved again in a paint program.

use std::{fs, time::Duration};

use fairground_editor::{editing::EditCommand, files::LinkedPictures};
use fairground_platform::Sleep;
use fairground_storage::pictures::{self, Replacements};
use glam::Vec2;

use crate::harness::{Machine, level, png};

fn check(machine: &Machine, pictures: &mut LinkedPictures) {
    for _ in 0..2 {
        machine.memory.clock.sleep(Duration::from_secs(1));
        pictures.poll();
        machine.platform.wait_until_idle();
    }
    pictures.poll();
}

#[test]
fn a_level_follows_a_picture_that_is_saved_again_and_undo_goes_back() {
    let machine = Machine::new();
    let (mut pictures, mut level) =
        (LinkedPictures::new(&machine.platform), machine.open(level(r#"game: "bounce""#)));
    pictures.add(machine.write("sky.png", png([0, 0, 255])));
    check(&machine, &mut pictures);
    let blue = pictures.links()[0].name().unwrap().clone();
    level.editor.execute(EditCommand::SetBackdrop(blue.clone()));
    level.editor.execute(EditCommand::PlacePicture(blue.clone(), Vec2::splat(200.0)));

    machine.write("sky.png", &png([255, 0, 0])[..40]);
    check(&machine, &mut pictures);
    assert_eq!(pictures.links()[0].name(), Some(&blue), "half a file is no picture");
    machine.write("sky.png", png([255, 0, 0]));
    check(&machine, &mut pictures);
    level.follow_pictures(&pictures);
    let red = pictures.links()[0].name().unwrap();
    assert!(*red != blue && pictures::read(&*machine.disk, red, None).is_ok());
    assert_eq!(Vec::from_iter(level.editor.draft.level().pictures()), [red, red]);
    let for_play = fs::read_to_string(machine.disk.home.join(LinkedPictures::REPLACEMENTS_FILE)).unwrap();
    assert_eq!(Replacements::parse(&for_play).0.get(&blue), Some(red));

    level.editor.execute(EditCommand::Undo);
    level.follow_pictures(&pictures);
    assert_eq!(Vec::from_iter(level.editor.draft.level().pictures()), [&blue, &blue]);
}

#[test]
fn a_picture_that_was_saved_while_the_editor_was_closed_is_found_at_the_next_start() {
    let machine = Machine::new();
    let mut pictures = LinkedPictures::new(&machine.platform);
    pictures.add(machine.write("sky.png", png([0, 0, 255])));
    check(&machine, &mut pictures);
    let mut level = machine.open(level(r#"game: "bounce""#));
    level.editor.execute(EditCommand::SetBackdrop(pictures.links()[0].name().unwrap().clone()));
    machine.write("sky.png", png([255, 0, 0]));
    pictures = LinkedPictures::new(&machine.platform);
    check(&machine, &mut pictures);
    assert!(pictures.is_outdated(level.editor.draft.level()));
}

#[test]
fn a_file_that_is_no_picture_is_refused_by_name_and_not_listed() {
    let machine = Machine::new();
    let mut pictures = LinkedPictures::new(&machine.platform);
    pictures.add(machine.write("notes.png", "words"));
    check(&machine, &mut pictures);
    assert!(
        pictures.links().is_empty() && pictures.notice.is_some_and(|notice| notice.contains("notes.png"))
    );
}
