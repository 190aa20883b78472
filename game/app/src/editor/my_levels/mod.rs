//! My levels: the player's own, each with its picture, to edit, play, rename, duplicate, share and delete.

mod actions;
mod import_report;
mod page;
mod tiles;

use std::{
    f32::consts::PI,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use fairground_rules::level::Declaration;
use fairground_storage::files::FileError;
use fairground_ui::{
    common,
    text::Text,
    widgets::{Button, Signal, TextField, card, card::bottom, press_tile, theme},
};
use fairground_views::{api::Stall, stalls};
use glam::Vec2;

use super::{LevelToEdit, document::library};
use crate::{
    context::{Context, LOADING, Screen, ScreenFactory, Transition},
    jobs::Errand,
    screens,
};
use actions::LevelAction;
use import_report::{ImportReport, Reply};
use page::{Page, TILES_A_PAGE, View};
use tiles::{name_of, tile};

const COLUMNS: usize = 4;
/// The banner says that work is under way once it has taken this long.
const QUIET_SECONDS: f32 = 0.25;

/// What is left to do on the frame's thread once an errand is done. It may lead to another screen.
type Sequel = Box<dyn FnOnce(&mut MyLevels, &mut Context) -> Result<Option<ScreenFactory>, FileError> + Send>;

#[derive(Default)]
pub(super) struct MyLevels {
    game: Option<&'static Declaration>,
    page: Page,
    /// Work on files, and its seconds so far. What is pressed meanwhile waits for it.
    errand: Option<(Errand<Sequel>, f32)>,
    /// Where the level that was just deleted now is.
    just_deleted: Option<PathBuf>,
    renaming: Option<(usize, TextField)>,
    /// The report of an import, while it is up.
    receipt: Option<ImportReport>,
    still_key: u64,
}

impl MyLevels {
    pub fn new(game: Option<&'static Declaration>, context: &mut Context) -> Self {
        // A game that closes on a loss must not take the whole program with it.
        context.is_alone = false;
        context.ui.audio.play_tune(game.map_or(&common::sound::TUNE, |game| stalls::of_game(game).tune));
        if library::adopt_orphans(game, context) > 0 {
            context
                .ui
                .notices
                .add("Work that had not been saved was kept for you. It is now in My levels.".to_owned());
        }
        let mut gallery = Self { game, ..Self::default() };
        gallery.turn_to(View::Levels, 0, context);
        gallery.receive(context);
        gallery
    }

    fn send(&mut self, work: impl FnOnce() -> Sequel + Send + 'static) {
        self.errand = Some((Errand::start(work), 0.0));
    }

    fn follow_up(&mut self, errand: Errand<Sequel>, context: &mut Context) -> Option<ScreenFactory> {
        let Some(sequel) = errand.finish() else {
            context.fail("Something went wrong with a file of My levels.".to_owned());
            return None;
        };
        let outcome = sequel(self, context);
        tell(outcome, context).flatten()
    }

    fn put_up(&mut self, page: Page, context: &mut Context) {
        (self.page, self.still_key) = (page, RandomState::new().hash_one(()));
        context.ui.focus.reset();
    }

    /// The games on this page, each with its tile.
    fn stalls(&self) -> impl Iterator<Item = (usize, &'static Stall)> + use<> {
        stalls::ALL.iter().copied().skip(self.page.number * TILES_A_PAGE).take(TILES_A_PAGE).enumerate()
    }

    fn draw_heading(&self, context: &mut Context) {
        let heading = match self.page.view {
            _ if self.errand.as_ref().is_some_and(|(_, age)| *age > QUIET_SECONDS) => "One moment...",
            View::Levels => "My levels",
            View::Bin => "Deleted",
            View::Games => "Make a level for",
        };
        let color = self.game.map_or(theme::TEAL, |game| stalls::of_game(game).accent);
        card::draw_banner(&mut context.ui.canvas, Vec2::new(640.0, 62.0), heading, color, context.ui.time);
    }

    fn show_tiles(&mut self, context: &mut Context) -> Option<ScreenFactory> {
        let fresh = |stall: &Stall| super::open(LevelToEdit::fresh(stall.game));
        if self.page.view == View::Games {
            let pressed = self.stalls().filter(|&(slot, _)| press_tile(tile(slot), &mut context.ui));
            return pressed.last().map(|(_, stall)| fresh(stall));
        }
        if press_tile(tile(0), &mut context.ui) {
            match (self.page.view, self.game) {
                (View::Bin, _) => self.turn_to(View::Levels, 0, context),
                (_, Some(game)) => return Some(fresh(stalls::of_game(game))),
                (_, None) => self.turn_to(View::Games, 0, context),
            }
        }
        let levels = self.page.levels.iter().enumerate();
        let asked =
            levels.filter_map(|(index, level)| Some((self.show_deeds(index, context)?, level.0.clone())));
        let (deed, file) = asked.last()?;
        tell(self.carry_out(deed, file, context), context);
        None
    }

    /// Puts up the report of an import, with its level first among those behind it.
    fn receive(&mut self, context: &mut Context) {
        let has_room = self.receipt.is_none() && self.renaming.is_none() && self.errand.is_none();
        let Some(arrival) = context.imports.next_report(has_room) else { return };
        context.ui.focus.reset();
        if let Ok(level) = &arrival.outcome {
            self.game = self.game.filter(|own| level.game.is_some_and(|game| game.id == own.id));
            self.turn_to(View::Levels, 0, context);
        }
        self.receipt = Some(ImportReport::new(arrival, &context.ui.canvas));
    }

    fn show_receipt(&mut self, context: &mut Context) {
        let Some(reply) = self.receipt.as_mut().and_then(|receipt| receipt.show(context)) else { return };
        self.receipt = None;
        context.ui.focus.reset();
        if let Reply::Do(deed, file) = reply {
            tell(self.carry_out(deed, file, context), context);
        }
    }

    /// Says whether to leave.
    fn show_bottom_row(&mut self, is_back: bool, context: &mut Context) -> bool {
        let Page { view, number, count, has_bin, is_shelf_bare, .. } = self.page;
        if Button::new("Back", bottom(154.0, 200.0)).show(&mut context.ui) || is_back {
            if view == View::Levels || (view == View::Games && is_shelf_bare) {
                return true;
            }
            self.turn_to(View::Levels, 0, context);
        }
        if count > 1 {
            for (x, turn, step) in [(540.0, PI, count - 1), (740.0, 0.0, 1)] {
                if Button::icon(common::art::ICON_ARROW, turn, bottom(x, 80.0)).show(&mut context.ui) {
                    self.turn_to(view, (number + step) % count, context);
                }
            }
            let place = format!("{}/{count}", number + 1);
            Text::display(&place, 24.0).centered().draw(&mut context.ui.canvas, bottom(640.0, 0.0).center());
        }
        if let Some(file) = self
            .just_deleted
            .take_if(|_| Button::new("Undo delete", bottom(904.0, 220.0)).primary().show(&mut context.ui))
        {
            tell(library::put(&context.store, &file, false), context);
            self.turn_to(View::Levels, number, context);
        }
        if has_bin && view != View::Bin && Button::new("Deleted", bottom(1126.0, 200.0)).show(&mut context.ui)
        {
            self.turn_to(View::Bin, 0, context);
        }
        let label = if context.imports.is_busy() { "Importing" } else { "Paste code" };
        if Button::new(label, bottom(374.0, 216.0)).color(theme::TEAL).show(&mut context.ui) {
            context.import_from_clipboard();
        }
        false
    }

    fn way_back(&self, context: &Context) -> ScreenFactory {
        // Behind a gate, the way to a game's levels is through the menu.
        let stall = self.game.map(stalls::of_game).filter(|it| !it.needs_sign_in || context.player.is_some());
        stall.map_or_else(screens::menu, |stall| screens::levels(stall, None))
    }

    fn show_page(&mut self, context: &mut Context) -> Option<ScreenFactory> {
        self.type_name(context);
        let signal = if self.errand.is_none() {
            context.ui.poll_input()
        } else {
            context.ui.focus.skip_input();
            None
        };
        context.ui.canvas.static_layer(self.still_key, |canvas| self.draw_still(canvas));
        self.draw_heading(context);
        let opening = if self.page.is_blank() { None } else { self.show_tiles(context) };
        if let Some((index, field)) = &self.renaming {
            field.draw(&mut context.ui.canvas, name_of(index + 1), context.ui.time);
        }
        let is_leaving = self.show_bottom_row(signal == Some(Signal::Back), context);
        is_leaving.then(|| self.way_back(context)).or(opening)
    }
}

/// Shows the player an error, or gives the result.
fn tell<T>(outcome: Result<T, FileError>, context: &mut Context) -> Option<T> {
    outcome.map_err(|error| context.ui.notices.add(error.to_string())).ok()
}

impl Screen for MyLevels {
    fn name(&self) -> String {
        let name = match self.page.view {
            _ if self.errand.is_some() => LOADING,
            _ if self.receipt.is_some() => "import-report",
            _ if self.renaming.is_some() => "rename",
            View::Levels => "my-levels",
            View::Bin => "deleted-levels",
            View::Games => "new-level",
        };
        name.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let done = self.errand.take_if(|(errand, age)| {
            *age += context.ui.delta;
            errand.is_soon_done()
        });
        if let Some(opening) = done.and_then(|(errand, _)| self.follow_up(errand, context)) {
            context.ui.canvas.static_layer(self.still_key, |canvas| self.draw_still(canvas));
            return Some(Transition::To(opening));
        }
        self.receive(context);
        let Some(receipt) = self.receipt.as_ref().filter(|_| self.errand.is_none()) else {
            return self.show_page(context).map(Transition::To);
        };
        context.ui.canvas.tinted(card::backdrop_tint(receipt.age), |canvas| {
            canvas.static_layer(self.still_key, |canvas| self.draw_still(canvas));
        });
        self.show_receipt(context);
        None
    }

    /// A name that was being typed and cannot be saved stops the first attempt, so that the player sees why.
    fn can_quit(&mut self, context: &mut Context) -> bool {
        let (was_renaming, notices) = (self.renaming.is_some(), context.ui.notices.waiting.len());
        self.leave(context);
        !was_renaming || context.ui.notices.waiting.len() == notices
    }

    fn leave(&mut self, context: &mut Context) {
        self.finish_renaming(context);
        if let Some((errand, _)) = self.errand.take() {
            self.follow_up(errand, context);
        }
    }
}
