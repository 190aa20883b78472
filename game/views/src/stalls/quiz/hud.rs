//! The readouts: the score, how each question went, the target, the streak and countdowns.

use fairground_rules::{
    TICKS_PER_SECOND,
    games::quiz::{Mode, Phase, Quiz, TurnResult},
    geometry::Rect,
};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use crate::{api::Scene, assets::quiz::art};

const MARKS_AREA: Rect = Rect::new(510.0, 4.0, 486.0, 38.0);
const TARGET_AREA: Rect = Rect::new(1006.0, 4.0, 210.0, 38.0);
const STREAK_AREA: Rect = Rect::new(272.0, 4.0, 228.0, 38.0);
const MARK_SPACING: f32 = 40.0;
/// A countdown's panel reaches this far round its meter, and keeps the crowd from behind its figures.
const PLATE_MARGIN: Vec2 = Vec2::new(64.0, 10.0);

pub(super) fn draw(game: &Quiz, scene: &Scene, canvas: &mut Canvas) {
    let round = &game.state.round;
    hud::draw_score(canvas, scene.score);
    hud::draw_readout(
        canvas,
        TARGET_AREA,
        "To win",
        &format!("{}/{}", round.kept().min(game.needed()), game.needed()),
    );
    draw_marks(game, scene, canvas);
    if game.state.mode == Mode::Advanced {
        hud::draw_readout(canvas, STREAK_AREA, "Streak", &round.streak().to_string());
        let blaze = (round.streak() as f32 / 4.0).min(1.0).powf(0.25) * 0.8;
        let flicker = 1.0 + Vec2::new(-0.05, 0.08) * ease::wave(scene.time, 2.5);
        art::ICON_FLAME.at(STREAK_AREA.center() + Vec2::X * 16.0).stretched(flicker * blaze).draw(canvas);
    }
}

fn draw_marks(game: &Quiz, scene: &Scene, canvas: &mut Canvas) {
    theme::WELL.draw(canvas, MARKS_AREA, Color::WHITE);
    let count = game.state.round.cards.len();
    let spacing = MARK_SPACING.min((MARKS_AREA.size().x - 20.0) / count as f32);
    let scale = 0.7 * spacing / MARK_SPACING;
    for number in 0..count {
        let at = MARKS_AREA.center() + Vec2::X * spacing * (number as f32 - (count - 1) as f32 / 2.0);
        let (color, icon) = match game.state.round.results.get(number) {
            Some(TurnResult::Right | TurnResult::Caught) => (theme::GREEN, Some(shared::ICON_CHECK)),
            Some(TurnResult::Stolen) => (theme::AMBER, Some(art::ICON_PAW)),
            Some(TurnResult::Wrong | TurnResult::TimedOut) => (theme::RED, Some(art::ICON_CROSS)),
            None => (theme::SHADE, None),
        };
        let is_open = number == game.state.turn.number && game.state.phase == Phase::Asking;
        let (color, pulse) =
            if is_open { (theme::GOLD, 1.1 + 0.08 * ease::wave(scene.time, 1.1)) } else { (color, 1.0) };
        art::BADGE.at(at).scaled(scale * pulse).tinted(color).draw(canvas);
        match icon {
            Some(icon) => icon.at(at).scaled(scale * 1.1).draw(canvas),
            None => Text::body(&(number + 1).to_string(), 26.0 * scale)
                .color(if is_open { theme::INK } else { theme::CREAM })
                .centered()
                .draw(canvas, at),
        }
    }
}

/// A draining meter between a stopwatch and the seconds that are left.
pub(super) fn draw_countdown(canvas: &mut Canvas, area: Rect, ticks_left: u32, ticks_given: u32) {
    let share = ticks_left as f32 / ticks_given as f32;
    let color = theme::RED.mixed(theme::GOLD, share * 3.0 - 0.5).mixed(theme::GREEN, share * 3.0 - 1.5);
    let beat = (ticks_left % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
    theme::WELL.draw(
        canvas,
        Rect { min: area.min - PLATE_MARGIN, max: area.max + PLATE_MARGIN },
        Color::WHITE,
    );
    hud::draw_meter(canvas, area, share, color);
    art::ICON_CLOCK.at(area.center().with_x(area.min.x - 32.0)).scaled(1.0 + 0.2 * beat.powi(4)).draw(canvas);
    Text::display(&ticks_left.div_ceil(TICKS_PER_SECOND).to_string(), 28.0)
        .color(color)
        .centered()
        .within(PLATE_MARGIN.x - 12.0)
        .draw(canvas, area.center().with_x(area.max.x + PLATE_MARGIN.x / 2.0 - 2.0));
}
