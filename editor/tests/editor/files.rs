//! Finding and opening levels and packs, in a checkout and with none.

use std::{fs, path::Path};

use fairground_editor::files::{CampaignSource, Catalog, Checkout, Openable, Opened, Section};
use fairground_rules::{games::snake, registry};
use fairground_storage::{
    BuiltIn,
    packs::{self, PackBuilder},
};

use crate::harness::{Machine, level};

#[test]
fn every_built_in_id_leads_to_its_file_in_the_checkout() {
    let disk = Machine::new().disk;
    let checkout = Checkout::around(&*disk, Path::new(env!("CARGO_MANIFEST_DIR")));
    for level in BuiltIn::all() {
        let Ok(Openable::File(file)) = Openable::named(&*disk, checkout.as_ref(), Some(level.id.as_ref()))
        else {
            panic!()
        };
        assert_eq!(fs::read_to_string(file).unwrap(), level.source);
    }
}

#[test]
fn the_checkout_is_the_one_round_the_current_folder_and_a_new_level_comes_last_in_it() {
    let machine = Machine::new();
    let file = machine.write("other/data/luxor/levels/617-last.ron", "");
    assert_eq!(Checkout::around(&*machine.disk, file.parent().unwrap()), None);
    machine.write("other/Cargo.toml", "");
    let checkout = Checkout::around(&*machine.disk, file.parent().unwrap()).unwrap();
    assert_eq!(checkout.find(&*machine.disk, "luxor/last"), Some(file.clone()));
    assert_eq!(
        checkout.next_file(&*machine.disk, "luxor", "Horus's Eye // 2"),
        file.with_file_name("618-horuss-eye-2.ron")
    );
}

#[test]
fn with_no_checkout_a_built_in_level_opens_as_a_copy_and_a_misspelled_one_gets_a_suggestion() {
    let disk = Machine::new().disk;
    let Ok(Opened::Level(loaded)) = Openable::named(&*disk, None, None).unwrap().open(&*disk) else {
        panic!()
    };
    assert!(loaded.level == *BuiltIn::all().next().unwrap().load() && !loaded.document.has_path());
    let error = Openable::named(&*disk, None, Some("luxor/frist-steps".as_ref())).unwrap_err();
    assert!(error.to_string().contains("did you mean `luxor/first-steps`?"), "{error}");
}

#[test]
fn a_new_level_of_every_game_has_no_error_and_no_warning() {
    let disk = Machine::new().disk;
    for game in registry::all() {
        let opened = Openable::NewLevel(game.id.to_owned(), None).open(&*disk).unwrap();
        let problems = registry::problems(opened.level().unwrap());
        assert!(problems.0.is_empty(), "{}: {problems}", game.id);
    }
}

#[test]
fn an_opened_pack_is_listed_with_the_designers_own_and_so_are_its_levels() {
    let machine = Machine::new();
    let (mut builder, level) = (PackBuilder::default(), level(r#"game: "snake""#));
    builder.add(&level, None).unwrap();
    let pack = builder.finish(&*machine.disk, packs::manifest_for(&level)).unwrap().0;
    let file = machine.write("gift.fairpack", pack.to_bytes().unwrap());
    let opened = Openable::named(&*machine.disk, None, Some(&file)).unwrap().open(&*machine.disk);
    assert!(matches!(opened, Ok(Opened::Campaign(CampaignSource::Pack(_)))));
    let mut catalog = Catalog::new(&machine.platform, None);
    for section in [Section::Packs, Section::MyLevels] {
        catalog.show(&snake::DECLARATION, section);
        machine.platform.wait_until_idle();
        catalog.poll();
        assert_eq!(Vec::from_iter(catalog.entries().iter().map(|entry| &entry.0)), ["Test"]);
    }
}

#[test]
fn a_file_that_is_no_level_is_refused_with_its_name_and_the_cause() {
    let machine = Machine::new();
    let file = machine.write("odd.ron", r#"(format: 1, game: "chess", name: "")"#);
    let error = Openable::File(file).open(&*machine.disk).err().unwrap().to_string();
    assert!(error.contains("odd.ron") && error.contains("no game"), "{error}");
}
