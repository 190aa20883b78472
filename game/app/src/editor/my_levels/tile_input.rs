//! What pressing and dragging the tiles of My levels does.

use std::path::PathBuf;

use fairground_rules::level::Declaration;
use fairground_storage::{library::Folder, packs::PackSource};
use fairground_ui::{
    Ui,
    widgets::{draw_focus, press_tile},
};
use glam::Vec2;

use super::{ActionCard, Listing, MyLevels, Request, pack_editor::PackEditor, pack_tile::PackAction, tiles};
use crate::context::{Context, Route, Transition, screen_factory};

impl MyLevels {
    pub(super) fn show_tiles(&mut self, context: &mut Context) -> Option<Transition> {
        let ui = &mut context.ui;
        if self.page.listing.is_of_games() {
            let pressed =
                self.page.stalls().filter(|&(slot, _)| press_tile(tiles::face(slot, &ui.canvas), ui));
            let game = pressed.last()?.1.game;
            if self.page.listing == Listing::Games {
                return Some(self.new_level(game));
            }
            self.game = Some(game);
            self.load_page(Listing::Levels, 0);
            return None;
        }
        if press_tile(tiles::face(0, &ui.canvas), ui) {
            match (self.page.listing, self.game) {
                (Listing::Deleted, _) => self.load_page(Listing::Levels, 0),
                (_, Some(game)) => return Some(self.new_level(game)),
                (_, None) => self.load_page(Listing::Games, 0),
            }
        }
        let by_pack = self.show_packs(ui);
        let indices = 0..self.page.levels.len();
        if ui.canvas.touch_target.is_some() {
            let pressed =
                indices.filter(|&index| press_tile(tiles::face(self.page.slot(index), &ui.canvas), ui));
            self.action_card = pressed.last().map(|index| ActionCard::new(&self.page, index));
        } else if let Some((action, index)) =
            indices.filter_map(|index| Some((tiles::show_buttons(&self.page, index, ui)?, index))).last()
        {
            self.start_action(action, self.page.levels[index].0.clone(), context);
        }
        by_pack
    }

    fn show_packs(&mut self, ui: &mut Ui) -> Option<Transition> {
        let packs = (1..).zip(&self.page.packs);
        let asked =
            packs.filter_map(|(slot, pack)| Some((pack.show_buttons(slot, self.page.listing, ui)?, pack)));
        let (action, file) = asked.last().map(|(action, pack)| (action, pack.file.clone()))?;
        match action {
            PackAction::Edit => return Some(self.edit_pack(Some(file), Vec::new())),
            PackAction::Play => return Some(Transition::Route(Route::Pack(PackSource::Library(file)))),
            PackAction::Delete => self.library.send(Request::MovePack(file, Folder::Deleted)),
            PackAction::Restore => self.library.send(Request::MovePack(file, Folder::Levels)),
        }
        None
    }

    /// A level that is dropped on a pack joins it, and one that is dropped on another level makes a pack with it.
    pub(super) fn show_drag(&mut self, ui: &mut Ui) -> Option<Transition> {
        let dropped = self.drag.update(ui);
        let (from, to) =
            dropped.or(self.drag.under_way()).filter(|_| self.page.listing == Listing::Levels)?;
        let page = &self.page;
        let slot_at =
            |at: Vec2| (1..page.slot(page.levels.len())).find(|&it| tiles::face(it, &ui.canvas).contains(at));
        let index = slot_at(from)?.checked_sub(page.slot(0))?;
        let (name, file) = (page.level_name(index)?, page.levels[index].0.clone());
        let Some(target) = slot_at(to).filter(|&slot| slot != page.slot(index)) else {
            self.drag.draw_label(name, &mut ui.canvas);
            return None;
        };
        let (words, pack, levels) = match target.checked_sub(page.slot(0)) {
            Some(other) => ("Make a pack", None, vec![page.levels[other].0.clone(), file]),
            None => ("Add to this pack", Some(page.packs[target - 1].file.clone()), vec![file]),
        };
        let face = tiles::face(target, &ui.canvas);
        draw_focus(&mut ui.canvas, face, ui.time);
        self.drag.draw_label(words, &mut ui.canvas);
        dropped.map(|_| self.edit_pack(pack, levels))
    }

    fn new_level(&mut self, game: &'static Declaration) -> Transition {
        self.is_adding = true;
        Transition::Route(Route::NewLevel(game))
    }

    pub(super) fn edit_pack(&mut self, file: Option<PathBuf>, additions: Vec<PathBuf>) -> Transition {
        self.is_adding = file.is_none();
        Transition::To(screen_factory(|context| PackEditor::new(file, additions, context)))
    }
}
