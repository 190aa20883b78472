//! The choice of a game, and the list of its built-in levels.

use std::path::PathBuf;

use fairground_platform::{FileSystem, Pending, Storage};
use fairground_rules::{level::Declaration, registry};
use fairground_views::art_export::{self, CREAM};
use fyrox::gui::{
    BuildContext, UserInterface,
    dropdown_list::{DropdownListBuilder, DropdownListMessage},
    message::UiMessage,
    utils::make_dropdown_list_option,
};

use super::{PanelAction, button_list::ButtonList};
use crate::{
    built_in_files,
    widgets::{self, ROW_HEIGHT, SMALL, Widget},
};

pub struct LevelList {
    storage: Storage,
    pub(super) games: Widget,
    pub(super) game: &'static Declaration,
    pub(super) list: ButtonList,
    /// Each level's id and file.
    loading: Option<Pending<Vec<(String, PathBuf)>>>,
    /// The file to highlight.
    open: Option<PathBuf>,
}

impl LevelList {
    pub(super) fn new(context: &mut BuildContext, storage: Storage) -> Self {
        let titles =
            registry::all().map(|game| make_dropdown_list_option(context, art_export::title(game))).collect();
        let games = DropdownListBuilder::new(widgets::spaced().with_height(ROW_HEIGHT)).with_items(titles);
        Self {
            storage,
            games: games.with_selected(0).with_close_on_selection(true).build(context).to_base(),
            game: built_in_files::first_game(),
            list: ButtonList::new(widgets::stack(context, [])),
            loading: None,
            open: None,
        }
    }

    /// Starts to list a game's levels.
    pub fn show(&mut self, ui: &UserInterface, game: &'static Declaration, open: Option<PathBuf>) {
        let (id, index) = (game.id, registry::all().position(|other| other.id == game.id));
        ui.send_sync(self.games, DropdownListMessage::Selection(index));
        (self.game, self.open) = (game, open);
        self.loading = Some(self.storage.run(move |files| entries(files, id)));
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn poll(&mut self, ui: &mut UserInterface) {
        let Some(entries) = self.loading.as_mut().and_then(Pending::poll) else { return };
        self.loading = None;
        let context = &mut ui.build_ctx();
        let button = |(id, file): (String, PathBuf)| {
            let label = widgets::text(context, &id, SMALL, CREAM);
            (widgets::button_around(context, label), PanelAction::Open(file))
        };
        let buttons = entries.unwrap_or_default().into_iter().map(button).collect();
        self.list.fill(ui, buttons);
        self.list.highlight(ui, self.open.clone().map(PanelAction::Open));
    }

    pub(super) fn handle(&mut self, ui: &UserInterface, message: &UiMessage) {
        if let Some(&DropdownListMessage::Selection(Some(index))) = message.data_from(self.games)
            && let Some(game) = registry::all().nth(index)
        {
            self.show(ui, game, None);
        }
    }
}

fn entries(files: &dyn FileSystem, game: &str) -> Vec<(String, PathBuf)> {
    let entry =
        |file: PathBuf| (format!("{game}/{}", built_in_files::short_name(&file)), files.real_path(&file));
    built_in_files::list(files, game).into_iter().map(entry).collect()
}
