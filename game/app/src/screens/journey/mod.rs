//! The screens of a game whose levels lie on a map: the map, the story's scenes and the credits.

mod credits;
mod map;
mod road;
mod scene;
#[cfg(test)]
mod tests;

use fairground_views::api::Stall;

pub(super) use map::WorldMap;

use crate::{
    context::{ScreenFactory, screen_factory},
    progress::{JourneyProgress, LevelEntry},
};

/// Opens on a level's start card, after its world's scene if the player has yet to see that.
pub(crate) fn play(entry: LevelEntry) -> ScreenFactory {
    Box::new(move |context| {
        let (stall, level_id) = (entry.stall(), entry.id.clone());
        let level = super::play(entry);
        let Some((world, _)) = JourneyProgress::of(stall).and_then(|it| it.place_of(&level_id)) else {
            return level(context);
        };
        let key = format!("{}/scene-{}", stall.game.id, world + 1);
        if context.progress.profile.learnt.contains(&key) {
            return level(context);
        }
        context.progress.change_profile(move |profile| _ = profile.learnt.insert(key.clone()));
        opening(stall, world, level)(context)
    })
}

/// The ending and the credits, and then the map.
pub(crate) fn ending(stall: &'static Stall) -> ScreenFactory {
    let Some(journey) = stall.journey else { return super::levels(stall, None) };
    let credits = screen_factory(move |_| credits::Credits::new(stall, journey));
    screen_factory(move |_| scene::Scene::new(stall, journey.ending, journey.worlds[0].tune, credits))
}

/// A world's scene, and then another screen.
fn opening(stall: &'static Stall, world: usize, next: ScreenFactory) -> ScreenFactory {
    let Some(world) = stall.journey.and_then(|journey| journey.worlds.get(world)) else { return next };
    screen_factory(move |_| scene::Scene::new(stall, world.opening, world.tune, next))
}
