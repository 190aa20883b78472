//! The score and other readouts.

use fairground_rules::{
    Game, TICKS_PER_SECOND,
    games::luxor::{
        Ammo, LONG_EFFECT_FACTOR, Luxor, PowerUp,
        declaration::{EFFECT_SECONDS, Round},
    },
    geometry::Rect,
};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::{boss::BossArt, finale, marbles, power_ups};
use crate::{api::Scene, assets::luxor::art};

/// What it holds depends on the kind of level.
const MIDDLE: Rect = Rect::new(484.0, 4.0, 352.0, 38.0);
const METER: Rect = Rect::new(646.0, 15.0, 170.0, 16.0);
const FIRST_TIMER: Vec2 = Vec2::new(284.0, 19.0);
const TIMER_SPACING: f32 = 35.0;
/// The time that is left of an effect, counted from its token.
const TIMER_BAR: Rect = Rect::new(-16.0, 14.0, 32.0, 10.0);
/// Pixels from the left of the panel to the first of a puzzle's shots, and the most between two.
const FIRST_SHOT: f32 = 136.0;
const SHOT_SPACING: f32 = 34.0;

pub(super) fn draw(game: &Luxor, scene: &Scene, progress: f32, canvas: &mut Canvas) {
    hud::draw_score(canvas, scene.score.min(game.score().saturating_sub(finale::uncounted(game, scene))));
    hud::draw_name(canvas, &scene.level.name);
    draw_timers(game, scene, canvas);
    let wave = format!("Wave {}", game.waves_sent().max(1));
    if let Some(shots) = game.shots_left() {
        draw_shots(&shots, canvas);
    } else if let Some(boss) = game.boss() {
        let health = format!("Health {}", boss.health);
        draw_meter(1.0 - progress, theme::RED, BossArt::of(boss.kind).guarded[0], &health, canvas);
    } else if game.is_survival() {
        hud::draw_readout(
            canvas,
            MIDDLE,
            &format!("Survival, {wave}"),
            &hud::clock(scene.ticks / TICKS_PER_SECOND),
        );
    } else if game.round() == Round::Bonus {
        draw_meter(progress, theme::AMBER, art::GEM[0], "Bonus round", canvas);
    } else {
        draw_meter(
            progress,
            theme::TEAL,
            art::PUSHER[0],
            &format!("{wave} of {}", game.wave_count()),
            canvas,
        );
    }
}

/// Words, and beside them a meter with a marker at the end of its filling.
fn draw_meter(share: f32, color: Color, marker: Sprite, words: &str, canvas: &mut Canvas) {
    theme::WELL.draw(canvas, MIDDLE, Color::WHITE);
    let words = Text::display(words, 18.0).color(theme::CREAM).within(METER.min.x - MIDDLE.min.x - 32.0);
    words.draw(canvas, MIDDLE.center().with_x(MIDDLE.min.x + 14.0));
    let end = METER.min.x + METER.size().x * share.clamp(0.0, 1.0);
    theme::PILL.draw(canvas, METER, theme::VIOLET.faded(0.45));
    theme::PILL.draw(canvas, Rect { max: METER.max.with_x(end), ..METER }, color);
    marker.within(Rect::around(METER.center().with_x(end), 44.0, 32.0)).draw(canvas);
}

/// A puzzle's shots, the loaded one first.
fn draw_shots(shots: &[Ammo], canvas: &mut Canvas) {
    let caption = if shots.len() == 1 { "1 shot".to_owned() } else { format!("{} shots", shots.len()) };
    hud::draw_readout(canvas, MIDDLE, &caption, "");
    let spacing = ((MIDDLE.size().x - FIRST_SHOT) / shots.len() as f32).min(SHOT_SPACING);
    for (index, &ammo) in shots.iter().enumerate().rev() {
        let at = MIDDLE.center().with_x(MIDDLE.min.x + FIRST_SHOT + spacing * index as f32);
        marbles::draw_ammo(canvas, ammo, at, 0.86);
    }
}

fn draw_timers(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let effects = game.state.timers;
    let timers = [
        (PowerUp::Slow, effects.slow),
        (PowerUp::Stop, effects.stop),
        (PowerUp::Reverse, effects.reverse),
        (PowerUp::FastShot, effects.fast_shot),
        (PowerUp::Net, effects.net.div_ceil(LONG_EFFECT_FACTOR)),
        (PowerUp::Double, effects.double.div_ceil(LONG_EFFECT_FACTOR)),
    ];
    let full = scene.level.settings.get(&EFFECT_SECONDS) * TICKS_PER_SECOND as f32;
    for (index, (power_up, ticks)) in timers.into_iter().filter(|&(_, ticks)| ticks > 0).enumerate() {
        let at = FIRST_TIMER + Vec2::X * TIMER_SPACING * index as f32;
        let bar = Rect { min: at + TIMER_BAR.min, max: at + TIMER_BAR.max };
        let left = bar.grown(-2.0);
        let end = left.min.x + left.size().x * (ticks as f32 / full).min(1.0);
        power_ups::token(power_up).at(at).scaled(0.72).draw(canvas);
        theme::PILL.draw(canvas, bar, theme::INK);
        theme::PILL.draw(canvas, Rect { max: left.max.with_x(end), ..left }, theme::GOLD);
    }
}
