//! The boss of the round that is on, and what it throws.

use fairground_rules::games::platformer::{BOSS_RADIUS, Boss, Platformer, TILE};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, cycle},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::scenery::BossArt;
use crate::{api::Scene, assets::platformer::art};

/// After a hit it tumbles to its next round for this long, while the rabbit is still safe.
const FLEEING_SECONDS: f32 = 0.9;
/// Pixels that it rises on the way.
const FLEEING_ARC: f32 = 3.0 * TILE;
/// Pixels a second, and each second, of its fall after the last round.
const TUMBLE: (Vec2, f32) = (Vec2::new(160.0, -720.0), 1_300.0);
/// It shakes once this share of its rest has passed.
const STIRRING: f32 = 0.75;
const MOST_HEARTS: usize = 6;
const HEART_SPACING: f32 = 20.0;

pub(super) fn draw(game: &Platformer, look: &BossArt, scene: &Scene, canvas: &mut Canvas) {
    let (tick, hits) = (game.state.tick, game.state.rabbit.boss_hits as usize);
    let beaten = hits.checked_sub(1).and_then(|round| game.map.bosses.get(round));
    let hit = beaten.zip(game.state.boss_hit_at).map(|(beaten, at)| (beaten.home, scene.age(tick - at)));
    let Some(boss) = game.boss() else {
        if let Some((from, age)) = hit {
            let at = from + TUMBLE.0 * age + Vec2::Y * TUMBLE.1 * age * age / 2.0;
            look.hit.at(at).rotated(5.0 * age).draw(canvas);
        }
        return;
    };
    let at = boss.position(tick.saturating_sub(1)).lerp(boss.position(tick), scene.blend);
    match hit.map(|(from, age)| (from, age / FLEEING_SECONDS)) {
        Some((from, share @ ..1.0)) => {
            let at = from.lerp(at, share * share * (3.0 - 2.0 * share));
            let body = look.hit.at(at - Vec2::Y * FLEEING_ARC * 4.0 * share * (1.0 - share));
            body.rotated(std::f32::consts::TAU * ease::out(share)).draw(canvas);
        }
        _ => {
            draw_body(game, boss, at, look, scene, canvas);
            draw_hearts(game.map.bosses.len() - hits, at, canvas);
        }
    }
    for shot in boss.shots(tick) {
        shared::GLOW.at(shot).scaled(0.8).tinted(theme::CREAM).faded(0.5).draw(canvas);
        look.shot.at(shot).rotated(scene.played() as f32 * 6.0).draw(canvas);
    }
}

fn draw_body(game: &Platformer, boss: &Boss, at: Vec2, look: &BossArt, scene: &Scene, canvas: &mut Canvas) {
    let time = scene.played();
    let facing = Vec2::new((game.state.rabbit.feet.now.x - at.x).signum(), 1.0);
    let Some(rested) = boss.rest_share(game.state.tick) else {
        return cycle(&look.flying, time * 8.0).at(at).stretched(facing).draw(canvas);
    };
    let tremor = if rested > STIRRING { 3.0 * ease::wave(time, 9.0) } else { 0.0 };
    cycle(&look.resting, time * 2.5).at(at + Vec2::X * tremor).stretched(facing).draw(canvas);
    let above = at - Vec2::Y * (BOSS_RADIUS + 52.0 + 5.0 * ease::wave(scene.time, 2.0));
    art::POINTER.at(above).faded((1.0 - rested) / (1.0 - STIRRING)).draw(canvas);
}

/// One for each round that is left.
fn draw_hearts(rounds: usize, at: Vec2, canvas: &mut Canvas) {
    let count = rounds.min(MOST_HEARTS);
    let places = (0..count).map(|index| Vec2::X * HEART_SPACING * (index as f32 - (count - 1) as f32 / 2.0));
    art::HEART.at(at - Vec2::Y * (BOSS_RADIUS + 30.0)).scaled(0.55).draw_copies(canvas, places);
}
