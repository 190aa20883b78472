//! My levels: the player's own, each with its picture, to edit, play, rename, duplicate, share and delete.

mod deeds;
mod receipt;
mod tiles;

use std::{
    f32::consts::PI,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use fairground_rules::level::Declaration;
use glam::Vec2;

use super::{Work, keeping::shelf};
use crate::{
    Context, common,
    draw::Text,
    screens::{self, Opening, Screen, Transition},
    stalls::{self, Stall},
    storage::files::FileError,
    ui::{
        Button, Signal, TextField,
        card::{self, bottom},
        press_tile, theme,
    },
};
use deeds::{Deed, open, tell};
use receipt::{Receipt, Reply};
use tiles::{name_of, tile};

const COLUMNS: usize = 4;
const TILES_A_PAGE: usize = 2 * COLUMNS;
/// The first tile of each page is the way to a new level.
const LEVELS_A_PAGE: usize = TILES_A_PAGE - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Levels,
    Bin,
    /// Which game a new level is for.
    Games,
}

pub(super) struct Gallery {
    game: Option<&'static Declaration>,
    view: View,
    page: usize,
    pages: usize,
    /// Those on this page.
    levels: Vec<(PathBuf, Result<Work, FileError>)>,
    has_bin: bool,
    /// Where the level that was just deleted now is.
    just_deleted: Option<PathBuf>,
    renaming: Option<(usize, TextField)>,
    /// The report of an import, while it is up.
    receipt: Option<Receipt>,
    still_key: u64,
}

impl Gallery {
    pub fn new(game: Option<&'static Declaration>, context: &mut Context) -> Self {
        // A game that closes on a loss must not take the whole program with it.
        context.is_alone = false;
        context.audio.play_tune(game.map_or(&common::sound::TUNE, |game| stalls::of_game(game).tune));
        if shelf::adopt_orphans(game, context) > 0 {
            context
                .notices
                .add("Work that had not been saved was kept for you. It is now in My levels.".to_owned());
        }
        let (levels, view) = (Vec::new(), View::Levels);
        let mut gallery = Self {
            game,
            view,
            page: 0,
            pages: 1,
            levels,
            has_bin: false,
            just_deleted: None,
            renaming: None,
            receipt: None,
            still_key: 0,
        };
        gallery.turn_to(
            if game.is_none() && shelf::list(&context.store, None, false).is_empty() {
                View::Games
            } else {
                view
            },
            0,
            context,
        );
        gallery.receive(context);
        gallery
    }

    /// Reads one page afresh, so the cost does not grow with the shelf.
    fn turn_to(&mut self, view: View, page: usize, context: &mut Context) {
        let files = if view == View::Games {
            Vec::new()
        } else {
            shelf::list(&context.store, self.game, view == View::Bin)
        };
        let pages = if view == View::Games {
            stalls::ALL.len().div_ceil(TILES_A_PAGE)
        } else {
            files.len().div_ceil(LEVELS_A_PAGE)
        };
        self.pages = pages.max(1);
        (self.view, self.page) = (view, page.min(self.pages - 1));
        let on_page = files.into_iter().skip(self.page * LEVELS_A_PAGE).take(LEVELS_A_PAGE);
        self.levels = on_page.map(|file| (file.clone(), Work::read(&file))).collect();
        self.has_bin = !shelf::list(&context.store, self.game, true).is_empty();
        self.still_key = RandomState::new().hash_one(());
        context.focus.reset();
    }

    /// The games on this page, each with its tile.
    fn stalls(&self) -> impl Iterator<Item = (usize, &'static Stall)> + use<> {
        stalls::ALL.iter().copied().skip(self.page * TILES_A_PAGE).take(TILES_A_PAGE).enumerate()
    }

    fn show_tiles(&mut self, context: &mut Context) -> Option<Opening> {
        let fresh = |stall: &Stall| super::open(Work::fresh(stall.game));
        if self.view == View::Games {
            let pressed = self.stalls().filter(|&(slot, _)| press_tile(tile(slot), context));
            return pressed.last().map(|(_, stall)| fresh(stall));
        }
        if press_tile(tile(0), context) {
            match (self.view, self.game) {
                (View::Bin, _) => self.turn_to(View::Levels, 0, context),
                (_, Some(game)) => return Some(fresh(stalls::of_game(game))),
                (_, None) => self.turn_to(View::Games, 0, context),
            }
        }
        let asked =
            (0..self.levels.len()).filter_map(|index| Some((self.show_deeds(index, context)?, index))).last();
        let (deed, index) = asked?;
        let outcome = self.carry_out(deed, index, context);
        tell(outcome, context).flatten()
    }

    /// Puts up the report of an import, with its level first among those behind it.
    fn receive(&mut self, context: &mut Context) {
        let Some(arrival) = context.imports.next_report(self.receipt.is_none()) else { return };
        self.finish_renaming(context);
        context.focus.reset();
        if let Ok(level) = &arrival.outcome {
            self.game = self.game.filter(|own| level.game.is_some_and(|game| game.id == own.id));
            self.turn_to(View::Levels, 0, context);
        }
        self.receipt = Some(Receipt::new(arrival));
    }

    fn show_receipt(&mut self, context: &mut Context) -> Option<Opening> {
        let reply = self.receipt.as_mut()?.show(context)?;
        self.receipt = None;
        context.focus.reset();
        let Reply::Do(deed, file) = reply else { return None };
        tell(open(deed, &file), context)
    }

    /// Says whether to leave.
    fn show_bottom_row(&mut self, is_back: bool, context: &mut Context) -> bool {
        if Button::new("Back", bottom(154.0, 200.0)).show(context) || is_back {
            if self.view == View::Levels
                || (self.view == View::Games && shelf::list(&context.store, None, false).is_empty())
            {
                return true;
            }
            self.turn_to(View::Levels, 0, context);
        }
        for (x, turn, step) in [(540.0, PI, self.pages - 1), (740.0, 0.0, 1)]
            .into_iter()
            .take(if self.pages > 1 { 2 } else { 0 })
        {
            if Button::icon(common::art::ICON_ARROW, turn, bottom(x, 80.0)).show(context) {
                self.turn_to(self.view, (self.page + step) % self.pages, context);
            }
        }
        if self.pages > 1 {
            Text::sign(&format!("{}/{}", self.page + 1, self.pages), 24.0)
                .centered()
                .draw(&mut context.canvas, bottom(640.0, 0.0).center());
        }
        if let Some(file) = self
            .just_deleted
            .take_if(|_| Button::new("Undo delete", bottom(904.0, 220.0)).primary().show(context))
        {
            tell(shelf::put(&context.store, &file, false), context);
            self.turn_to(View::Levels, self.page, context);
        }
        if self.has_bin
            && self.view != View::Bin
            && Button::new("Deleted", bottom(1126.0, 200.0)).show(context)
        {
            self.turn_to(View::Bin, 0, context);
        }
        let label = if context.imports.is_busy() { "Importing" } else { "Paste code" };
        if Button::new(label, bottom(374.0, 216.0)).color(theme::TEAL).show(context) {
            context.import_from_clipboard();
        }
        false
    }
}

impl Screen for Gallery {
    fn name(&self) -> String {
        let name = match self.view {
            _ if self.receipt.is_some() => "import-report",
            _ if self.renaming.is_some() => "rename",
            View::Levels => "my-levels",
            View::Bin => "deleted-levels",
            View::Games => "new-level",
        };
        name.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        self.receive(context);
        if let Some(receipt) = &self.receipt {
            context.canvas.tinted(card::shade(receipt.age), |canvas| {
                canvas.still(self.still_key, |canvas| self.draw_still(canvas));
            });
            return self.show_receipt(context).map(Transition::To);
        }
        self.type_name(context);
        let signal = context.listen();
        context.canvas.still(self.still_key, |canvas| self.draw_still(canvas));
        let heading = match self.view {
            View::Levels => "My levels",
            View::Bin => "Deleted",
            View::Games => "Make a level for",
        };
        let color = self.game.map_or(theme::TEAL, |game| stalls::of_game(game).accent);
        card::draw_banner(&mut context.canvas, Vec2::new(640.0, 62.0), heading, color, context.time);
        let opening = self.show_tiles(context);
        if let Some((index, field)) = &self.renaming {
            field.draw(&mut context.canvas, name_of(index + 1), context.time);
        }
        if self.show_bottom_row(signal == Some(Signal::Back), context) {
            // Behind a gate, the way to a game's levels is through the menu.
            let stall = self
                .game
                .map(stalls::of_game)
                .filter(|stall| stall.gate.is_none() || context.player.is_some());
            return Some(Transition::To(
                stall.map_or_else(screens::menu, |stall| screens::levels(stall, None)),
            ));
        }
        opening.map(Transition::To)
    }

    fn leave(&mut self, context: &mut Context) {
        self.finish_renaming(context);
    }
}
