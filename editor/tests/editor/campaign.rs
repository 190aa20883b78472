//! The campaign table: its order, its changes to many levels, its reviews and its exports.

use std::{fs, path::PathBuf};

use fairground_editor::{
    campaign::{Campaign, CampaignCommand, CampaignEvent, ExportFormat, Reviewed},
    files::{CampaignSource, Checkout, Openable, Opened},
    forms::Form,
};
use fairground_import::pack::Pack;
use fairground_rules::{Level, edit::Edit, level::Value, solver::prover::Verdict};
use fairground_storage::packs::PackSource;

use crate::harness::{Machine, level};

const MEADOW: &str = r#"game: "platformer", grid: ["....", "S..G", "===="]"#;

fn settle(machine: &Machine, campaign: &mut Campaign, is_in_view: bool) {
    machine.settle(|| {
        campaign.update(|_| None, is_in_view);
        campaign.is_busy()
    });
}

fn execute(machine: &Machine, campaign: &mut Campaign, command: CampaignCommand) {
    campaign.execute(command);
    settle(machine, campaign, false);
}

/// A new pack, with a new level of each of these games.
fn pack_of(machine: &Machine, games: &[&'static str]) -> Campaign {
    let Ok(Opened::Campaign(source)) = Openable::NewPack.open(&*machine.disk) else { panic!() };
    let mut campaign = Campaign::new(&machine.platform, source);
    settle(machine, &mut campaign, false);
    games.iter().for_each(|game| execute(machine, &mut campaign, CampaignCommand::AddNew(game)));
    campaign
}

/// The pack's levels as the game would play them.
fn on_disk(machine: &Machine, campaign: &Campaign) -> Vec<Level> {
    let CampaignSource::Pack(file) = &campaign.source else { panic!() };
    PackSource::Library(file.clone())
        .read(&*machine.disk)
        .unwrap()
        .0
        .levels
        .iter()
        .map(|it| it.level())
        .collect()
}

/// A checkout whose platformer has these files.
fn checkout_of(machine: &Machine, files: &[(&str, Level)]) -> (Campaign, PathBuf) {
    let root = machine.write("project/Cargo.toml", "").with_file_name("");
    for (name, level) in files {
        machine.write(format!("project/data/platformer/levels/{name}.ron"), format!("// Mine.\n{level}"));
    }
    let checkout = Checkout::around(&*machine.disk, &root);
    let mut campaign =
        Campaign::new(&machine.platform, CampaignSource::Game("platformer".to_owned(), checkout));
    settle(machine, &mut campaign, false);
    (campaign, root.join("data/platformer/levels"))
}

#[test]
fn a_pack_is_reordered_and_shortened_on_disk_and_both_are_undone() {
    let machine = Machine::new();
    let mut campaign = pack_of(&machine, &["luxor", "snake", "bounce"]);
    let games =
        |campaign: &Campaign| Vec::from_iter(on_disk(&machine, campaign).into_iter().map(|level| level.game));
    execute(&machine, &mut campaign, CampaignCommand::Move(0, 2));
    assert_eq!(games(&campaign), ["snake", "bounce", "luxor"]);
    execute(&machine, &mut campaign, CampaignCommand::Select(1));
    execute(&machine, &mut campaign, CampaignCommand::RemoveSelected);
    assert_eq!(games(&campaign), ["snake", "luxor"]);
    (0..2).for_each(|_| execute(&machine, &mut campaign, CampaignCommand::Undo));
    assert_eq!(games(&campaign), ["luxor", "snake", "bounce"]);
}

#[test]
fn a_setting_is_changed_on_the_selected_levels_alone_and_changed_back() {
    let machine = Machine::new();
    let mut campaign = pack_of(&machine, &["luxor", "luxor", "luxor"]);
    let before = on_disk(&machine, &campaign);
    [0, 2].into_iter().for_each(|row| campaign.execute(CampaignCommand::Toggle(row)));
    let form = Form::of_campaign(&campaign);
    let speed = form.fields.iter().find(|field| field.label == "Speed").unwrap();
    form.enter_in_campaign(&mut campaign, &speed.key, Some(Value::Number(77.0)));
    settle(&machine, &mut campaign, false);
    let has_it = |level: &Level| level.settings.0.get("speed") == Some(&Value::Number(77.0));
    assert_eq!(Vec::from_iter(on_disk(&machine, &campaign).iter().map(has_it)), [true, false, true]);
    execute(&machine, &mut campaign, CampaignCommand::Undo);
    assert_eq!(on_disk(&machine, &campaign), before);
}

#[test]
fn a_level_that_is_open_in_a_tab_is_shown_exported_and_changed_there() {
    let machine = Machine::new();
    let mut campaign = pack_of(&machine, &["snake"]);
    let (saved, unsaved) =
        (on_disk(&machine, &campaign), Level { name: "Unsaved".to_owned(), ..level(MEADOW) });
    let mut execute = |command: CampaignCommand| {
        campaign.reload();
        for command in [None, Some(command)] {
            command.into_iter().for_each(|command| campaign.execute(command));
            machine.settle(|| {
                campaign.update(|_| Some(&unsaved), false);
                campaign.is_busy()
            });
        }
    };
    execute(CampaignCommand::Export(ExportFormat::Pack));
    let edit = Edit::Author("Ada".to_owned());
    execute(CampaignCommand::Edit(vec![0], edit.clone()));
    let (name, bytes) = machine.memory.dialogs.downloads.borrow_mut().remove(0);
    assert_eq!(
        (name.as_str(), Pack::from_bytes(&bytes).unwrap().0.levels[0].level()),
        ("My pack.fairpack", unsaved)
    );
    assert!(
        campaign.events.contains(&CampaignEvent::EditOpenLevel(campaign.rows[0].file.clone(), vec![edit]))
    );
    assert_eq!(on_disk(&machine, &campaign), saved);
}

#[test]
fn a_games_levels_trade_numbers_and_keep_their_ids_and_their_comments() {
    let machine = Machine::new();
    let (mut campaign, folder) =
        checkout_of(&machine, &["101-a", "102-b", "201-c"].map(|name| (name, level(MEADOW))));
    let names = || {
        let mut names =
            Vec::from_iter(fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()));
        names.sort();
        names
    };
    execute(&machine, &mut campaign, CampaignCommand::Move(2, 0));
    assert_eq!(names(), ["101-c.ron", "102-a.ron", "201-b.ron"]);
    execute(&machine, &mut campaign, CampaignCommand::Edit(vec![0], Edit::Author("Ada".to_owned())));
    let text = fs::read_to_string(folder.join("101-c.ron")).unwrap();
    assert!(text.starts_with("// Mine.\n") && text.contains("Ada"), "{text}");
    (0..2).for_each(|_| execute(&machine, &mut campaign, CampaignCommand::Undo));
    assert_eq!(names(), ["101-a.ron", "102-b.ron", "201-c.ron"]);
}

#[test]
fn a_file_that_has_changed_on_disk_is_not_written_over() {
    let machine = Machine::new();
    let (mut campaign, folder) = checkout_of(&machine, &[("01-a", level(MEADOW))]);
    let theirs = Level { name: "Theirs".to_owned(), ..level(MEADOW) }.to_string();
    fs::write(folder.join("01-a.ron"), &theirs).unwrap();
    execute(&machine, &mut campaign, CampaignCommand::Edit(vec![0], Edit::Author("Ada".to_owned())));
    assert_eq!(fs::read_to_string(folder.join("01-a.ron")).unwrap(), theirs);
    assert!(
        campaign
            .events
            .iter()
            .any(|it| matches!(it, CampaignEvent::Notice(words) if words.contains("changed on disk")))
    );
}

#[test]
fn every_level_gets_its_verdict_and_one_with_an_error_stops_an_export() {
    let machine = Machine::new();
    let walled = level(&format!(r#"game: "platformer", grid: {:?}"#, ["#####", "#S#G#", "#####"]));
    let files = [("01-a", level(MEADOW)), ("02-b", walled), ("03-c", level(r#"game: "platformer""#))];
    let (mut campaign, _) = checkout_of(&machine, &files);
    settle(&machine, &mut campaign, true);
    let verdicts = campaign
        .rows
        .iter()
        .map(|row| row.review.as_ref().map(|Reviewed(it)| it.as_ref().map(|it| it.verdict)));
    assert_eq!(
        Vec::from_iter(verdicts),
        [Some(Verdict::Beatable), Some(Verdict::Unbeatable), None].map(Some)
    );
    execute(&machine, &mut campaign, CampaignCommand::Export(ExportFormat::Pack));
    assert!(
        matches!(campaign.events.last(), Some(CampaignEvent::Notice(words)) if words.contains("cannot be played yet"))
    );
    assert!(machine.memory.dialogs.downloads.borrow().is_empty());
}

#[test]
fn without_a_checkout_a_games_table_is_read_and_not_changed() {
    let machine = Machine::new();
    let mut campaign = Campaign::new(&machine.platform, CampaignSource::Game("snake".to_owned(), None));
    settle(&machine, &mut campaign, false);
    let first = campaign.openable(0);
    execute(&machine, &mut campaign, CampaignCommand::Move(0, 1));
    assert!(matches!(first, Some(Openable::BuiltIn(_))) && campaign.openable(0) == first);
}
