//! The screens that all games share.
//!
//! ```text
//! menu ─► (sign-in) ─► list or map ──► play: start ─► running ◄─► paused ─► settings
//!   ├─► settings                               ▲        └─► ending
//!   └─► hub ─► generating ─► play              └─► replay viewer ◄─┘
//! ```

mod controls_card;
mod files_card;
mod finale;
pub(crate) mod generating;
pub(crate) mod hub;
mod journey;
mod level_select;
mod link;
mod loading;
pub(crate) mod menu;
pub(crate) mod pack;
pub(crate) mod play;
mod replay_viewer;
mod settings_card;
pub(crate) mod sign_in;

use fairground_storage::BuiltIn;
use fairground_views::api::Stall;

pub(crate) use journey::{ending as journey_ending, play as play_on_journey};
pub(crate) use link::open_linked;
pub use link::{first_link, link};
pub(crate) use loading::after_loading;
pub use pack::pack_file;

use crate::{
    context::{Campaign, Context, ScreenFactory, screen_factory},
    progress::{JourneyProgress, LevelEntry},
};

/// Opens on the menu.
pub fn menu() -> ScreenFactory {
    unless_in_pack(Box::new(|context| match finale::is_due(&context.progress.profile) {
        true => finale::open()(context),
        false => Box::new(menu::Menu::new(context)),
    }))
}

/// The level after the one that is being played, or the pack's ending.
fn next_in_pack(campaign: &Campaign) -> ScreenFactory {
    pack::level(campaign.pack.clone(), campaign.current.map_or(0, |index| index + 1))
}

/// Every way out of a pack's level leads to the pack's page.
fn unless_in_pack(screen: ScreenFactory) -> ScreenFactory {
    Box::new(|context| match &context.navigation.campaign {
        Some(campaign) => pack::page(campaign.pack.clone())(context),
        None => {
            context.navigation.my_levels = None;
            screen(context)
        }
    })
}

/// Opens on a level's start screen.
pub fn play(entry: LevelEntry) -> ScreenFactory {
    let (stall, is_gated) = (entry.stall(), fairground_views::stalls::needs_sign_in(&entry.level));
    let next_screen: ScreenFactory = Box::new(|context| {
        context.progress.migrate(&entry);
        after_loading(screen_factory(|context| play::PlayScreen::new(entry, context)))(context)
    });
    after_gate(stall, is_gated, next_screen)
}

/// Shows a replay. A timed one draws one frame for each tick, and then quits.
pub fn watch(replay: fairground_rules::Replay, is_timed: bool) -> ScreenFactory {
    let mode = if is_timed { replay_viewer::ViewerMode::Timed } else { replay_viewer::ViewerMode::File };
    screen_factory(move |context| {
        replay_viewer::ReplayViewer::new(replay, mode, context.platform.clock.clone())
    })
}

/// Shows a replay that was dropped or picked.
pub(crate) fn watch_opened(replay: fairground_rules::Replay) -> ScreenFactory {
    screen_factory(move |context| {
        replay_viewer::ReplayViewer::new(
            replay,
            replay_viewer::ViewerMode::Opened,
            context.platform.clock.clone(),
        )
    })
}

pub(crate) fn levels(stall: &'static Stall, focused_level: Option<String>) -> ScreenFactory {
    unless_in_pack(after_sign_in(
        stall,
        Box::new(move |Context { progress, ui, .. }| {
            let focused = focused_level.as_deref();
            match JourneyProgress::of(stall) {
                Some(journey) => Box::new(journey::WorldMap::new(journey, focused, progress, ui)),
                None => Box::new(level_select::LevelSelect::new(stall, focused, progress, ui)),
            }
        }),
    ))
}

/// What a game's button in the menu leads to. Someone who has never tried its game goes straight to the first level.
fn open_stall(stall: &'static Stall) -> ScreenFactory {
    let next_screen: ScreenFactory = Box::new(move |context| {
        let is_tried = |level: BuiltIn| context.progress.has_played(level.id);
        let is_new = !BuiltIn::of_game(stall.game.id).any(is_tried);
        let first = BuiltIn::of_game(stall.game.id).next().filter(|_| is_new);
        match first.and_then(|level| LevelEntry::built_in_or_notice(level, &mut context.ui.notices)) {
            Some(first) => Box::new(play::PlayScreen::first_run(first, context)),
            None => levels(stall, None)(context),
        }
    });
    after_sign_in(stall, next_screen)
}

fn after_sign_in(stall: &'static Stall, next_screen: ScreenFactory) -> ScreenFactory {
    after_gate(stall, stall.needs_sign_in, next_screen)
}

/// Every way to a scored run goes through here.
fn after_gate(stall: &'static Stall, is_gated: bool, next_screen: ScreenFactory) -> ScreenFactory {
    Box::new(move |context| {
        context.navigation.last_game = Some(stall.game.id);
        if is_gated && context.progress.player.is_none() {
            sign_in::open(next_screen)
        } else {
            next_screen(context)
        }
    })
}
