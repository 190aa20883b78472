//! The tune: that of the world, or in a chase or a fight a gallop that tightens with the danger.

use fairground_rules::games::platformer::{Platformer, TILE};
use fairground_ui::audio::Music;

use super::{chasers, scenery::World};
use crate::assets::platformer_chases::sound;

/// The gallop tightens once a chaser is within this many pixels.
const CLOSE_CHASE: f32 = 12.0 * TILE;
/// It begins this many pixels before the first boss.
const BOSS_APPROACH: f32 = 18.0 * TILE;

pub(super) fn of(game: &Platformer, world: &World) -> Music {
    let rabbit = &game.state.rabbit;
    let chase = chasers::lead(game).map(|lead| 1.0 - lead / CLOSE_CHASE);
    let has_begun = |first: f32| rabbit.boss_hits > 0 || rabbit.feet.now.x > first - BOSS_APPROACH;
    let fight = game.boss().filter(|boss| has_begun(boss.home.x));
    match chase.or(fight.map(|_| rabbit.boss_hits as f32 / game.map.bosses.len() as f32)) {
        Some(tension) => Music { tension: tension.clamp(0.0, 1.0), ..Music::of(&sound::TUNE) },
        None => Music::of(world.tune),
    }
}
