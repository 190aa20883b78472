//! Carries the player's place across a hot reload, or a reload of the page.

use fairground_views::stalls;

use crate::{
    context::{Bookmark, Context, Screen, ScreenFactory},
    router,
};

/// The screen, who is signed in, and whether the menu has been seen.
type Place = (Bookmark, Option<String>, bool);

/// A browser stores this, so there it signs nobody in. A signed-in player's run is found again through Continue.
pub(crate) fn suspend(bookmark: Bookmark, context: &Context) -> String {
    let (player, navigation) = (context.progress.player.clone(), &context.navigation);
    let bookmark = match (bookmark, &navigation.campaign) {
        (Bookmark::Play(run), Some(campaign)) => {
            let is_private = context.is_in_browser() && player.is_some();
            Bookmark::Pack(campaign.pack.source.clone(), (!is_private).then_some(run))
        }
        (_, Some(campaign)) => Bookmark::Pack(campaign.pack.source.clone(), None),
        (bookmark, None) => bookmark,
    };
    let place: Place = match (bookmark, navigation.last_game) {
        (bookmark, _) if !context.is_in_browser() => (bookmark, player, navigation.has_seen_menu),
        (Bookmark::Play(_), Some(game)) if stalls::find(game).is_some_and(|stall| stall.needs_sign_in) => {
            (Bookmark::Levels(game.to_owned()), None, true)
        }
        (bookmark, _) => (bookmark, None, true),
    };
    ron::to_string(&place).unwrap_or_default()
}

/// The screen that [`suspend`] wrote of, or else the first one, with a line for the developer.
pub(crate) fn resume(
    suspended: &str,
    first_screen: ScreenFactory,
    context: &mut Context,
) -> (Box<dyn Screen>, String) {
    let place = ron::from_str::<Place>(suspended).ok();
    // An exported page has its own pack and no other screen, whichever page wrote this.
    if context.options.is_standalone {
        if let Some((Bookmark::Pack(_, run), ..)) = place {
            context.navigation.interrupted_run = run;
        }
        return (first_screen(context), "a pack".to_owned());
    }
    let reopened = place.and_then(|(bookmark, player, has_seen_menu)| {
        context.progress.player = player.filter(|_| !context.is_in_browser());
        context.navigation.has_seen_menu = has_seen_menu;
        router::reopen(bookmark, context)
    });
    reopened.unwrap_or_else(|| {
        let notice = if context.is_in_browser() {
            "The game could not open where you left it. Look for Continue, or in My levels."
        } else {
            "What was on screen no longer fits the code, so the game starts afresh."
        };
        context.ui.notices.add(notice.to_owned());
        (first_screen(context), "afresh".to_owned())
    })
}
