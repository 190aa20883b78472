//! The choice of a game, and the lists of what can be opened.

use fairground_rules::registry;
use fairground_ui::{draw::Color, widgets::theme};
use fairground_views::stalls;

use super::{
    Action, Content, Shown,
    gui::{Gui, ROW_HEIGHT, column, take_right},
};
use crate::{
    campaign::CampaignCommand,
    files::{CampaignSource, Catalog, Openable, Section},
};

const POSTERS_ACROSS: usize = 4;
const POSTER_HEIGHT: f32 = 42.0;
const ENTRY_HEIGHT: f32 = 22.0;
const SECTIONS: [(Section, &str); 3] =
    [(Section::BuiltIn, "Built in"), (Section::MyLevels, "My levels"), (Section::Packs, "Packs")];

pub(super) fn show(gui: &mut Gui, shown: Shown) {
    let catalog = shown.catalog;
    show_games(gui, catalog);
    let tabs = gui.take_top(ROW_HEIGHT);
    for (index, (section, name)) in SECTIONS.into_iter().enumerate() {
        let action = Some(Action::List(catalog.game.id, section));
        gui.button(column(tabs, index, SECTIONS.len()), name, section == catalog.section, action, "");
    }
    show_buttons(gui, shown);
    if catalog.entries().is_empty() {
        return gui.placeholder(if catalog.is_loading() { "" } else { "There are none yet. Press New." });
    }
    let is_open = |entry: &Openable| match (entry, shown.content) {
        (Openable::File(file), Content::Level(level)) => level.file() == Some(file),
        (Openable::Campaign(source), Content::Campaign(campaign)) => campaign.source == *source,
        _ => false,
    };
    let can_add = catalog.section == Section::MyLevels
        && matches!(shown.content, Content::Campaign(it) if it.is_pack());
    let current = catalog.entries().iter().position(|entry| is_open(&entry.1));
    gui.list(ENTRY_HEIGHT, catalog.entries().len(), current, |gui, index, mut row| {
        let (name, entry) = &catalog.entries()[index];
        if let (true, Openable::File(file)) = (can_add, entry) {
            let add = Action::Campaign(CampaignCommand::Add(file.clone()));
            gui.button(
                take_right(&mut row, 46.0),
                "Add",
                false,
                Some(add),
                "Add this level to the end of the pack.",
            );
        }
        gui.row(row, current == Some(index), Some(Action::Open(entry.clone())), "");
        gui.label(row, name, theme::CREAM);
    });
}

fn show_games(gui: &mut Gui, catalog: &Catalog) {
    let section = if catalog.section == Section::Packs { Section::MyLevels } else { catalog.section };
    for games in Vec::from_iter(registry::all()).chunks(POSTERS_ACROSS) {
        let row = gui.take_top(POSTER_HEIGHT);
        for (index, game) in games.iter().enumerate() {
            let (area, stall) = (column(row, index, POSTERS_ACROSS).grown(-2.0), stalls::of_game(game));
            let (is_chosen, action) = (game.id == catalog.game.id, Action::List(game.id, section));
            let is_lit = gui.region(area, Some(action), stall.title) || is_chosen;
            gui.canvas.stretch(stall.poster, area, Color::grey(if is_lit { 1.0 } else { 0.55 }));
            if is_chosen {
                gui.canvas.outline(area, 2.0, theme::GOLD);
            }
        }
    }
}

fn show_buttons(gui: &mut Gui, Shown { catalog, content, .. }: Shown) {
    let for_level = |action: Action| matches!(content, Content::Level(_)).then_some(action);
    let table =
        Openable::Campaign(CampaignSource::Game(catalog.game.id.to_owned(), catalog.checkout.clone()));
    let new_help =
        if catalog.section == Section::Packs { "Begin a pack." } else { "Begin a level of this game." };
    let buttons = [
        ("New", Some(Action::Open(catalog.new_entry())), new_help),
        ("Table", Some(Action::Open(table)), "Open the campaign table of this game's built-in levels."),
        ("Open", Some(Action::Browse), "Open any level file or pack."),
        ("Save", for_level(Action::Save), "Write the level's file. Ctrl+S does the same."),
        ("Save as", for_level(Action::SaveAs), "Write the level to another file."),
    ];
    let (row, count) = (gui.take_bottom(ROW_HEIGHT + 2.0), buttons.len());
    for (index, (label, action, help)) in buttons.into_iter().enumerate() {
        gui.button(column(row, index, count), label, false, action, help);
    }
}
