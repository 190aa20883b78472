//! Which screen each route and each bookmark opens.

use fairground_rules::{Level, Playable};
use fairground_views::stalls;

use crate::{
    context::{Bookmark, Context, Route, Screen, ScreenFactory, Transition},
    editor,
    jobs::generate::LevelOrder,
    screens,
};

/// Of a generated level to start from.
const SURPRISE_DIFFICULTY: u32 = 20;

pub(crate) fn open(route: Route) -> ScreenFactory {
    match route {
        Route::Menu => screens::menu(),
        Route::Levels(stall) => screens::levels(stall, None),
        Route::Play(entry) => screens::play(entry),
        Route::NewLevel(game) => editor::open(editor::LevelToEdit::fresh(game)),
        Route::GeneratedLevel(game) => Box::new(move |context| {
            let order = LevelOrder {
                game: game.id.to_owned(),
                seed: (context.platform.random)(),
                difficulty: SURPRISE_DIFFICULTY,
            };
            let onward = move |level: Option<Playable>, _: &mut Context| {
                Transition::Route(level.map_or(Route::NewLevel(game), Route::EditGenerated))
            };
            screens::generating::open(order, onward)(context)
        }),
        Route::EditGenerated(level) => editor::LevelToEdit::generated(Level::clone(&level))
            .map_or_else(|_| screens::menu(), editor::open),
        Route::Hub(tab) => screens::hub::open(tab),
        Route::EditCopy(level) => {
            editor::LevelToEdit::copy_of(&level).map_or_else(|_| screens::menu(), editor::open)
        }
        Route::MyLevels(game) => editor::my_levels(game),
        Route::Pack(source) => screens::pack::open(source),
    }
}

/// The screen, and a line for the developer on where that is. Nothing, if the new code cannot read the bookmark.
pub(crate) fn reopen(bookmark: Bookmark, context: &mut Context) -> Option<(Box<dyn Screen>, String)> {
    let reopened = match bookmark {
        Bookmark::Menu => None,
        Bookmark::Levels(game) => stalls::find(&game)
            .map(|stall| (screens::levels(stall, None)(context), format!("the levels of {game}"))),
        Bookmark::Play(state) => ron::from_str::<screens::play::PlayBookmark>(&state).ok()?.open(context),
        Bookmark::Pack(source, run) => {
            context.navigation.interrupted_run = run;
            Some((screens::pack::open(source)(context), "a pack".to_owned()))
        }
        Bookmark::Editor(state) => ron::from_str::<editor::EditorSnapshot>(&state).ok()?.open(context),
    };
    reopened.or_else(|| Some((screens::menu()(context), "the menu".to_owned())))
}
