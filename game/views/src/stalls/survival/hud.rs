//! The score above, and the clock below on the ground, where it hides nothing that falls.

use fairground_rules::{
    TICKS_PER_SECOND,
    games::survival::{RunStats, Scoring},
    geometry::Rect,
    level::medals::{TARGET_SCORE, THREE_STAR_SCORE, TWO_STAR_SCORE},
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    ease,
    widgets::hud,
};
use glam::Vec2;

use crate::{api::Scene, assets::ninja::art};

const CLOCK: Rect = Rect::new(12.0, 676.0, 250.0, 38.0);
const METER: Rect = Rect::new(330.0, 689.0, 620.0, 24.0);
const STREAK: Rect = Rect::new(1018.0, 676.0, 250.0, 38.0);
/// Where the clock and the streak go with touch, whose buttons have the lower corners.
const RAISED: [Rect; 2] = [Rect::new(272.0, 4.0, 250.0, 38.0), Rect::new(532.0, 4.0, 250.0, 38.0)];

pub(in crate::stalls) struct Readouts {
    pub accent: Color,
}

impl Readouts {
    pub fn draw(&self, stats: &RunStats, scoring: &Scoring, scene: &Scene, canvas: &mut Canvas) {
        hud::draw_score(canvas, scene.score);
        hud::draw_name(canvas, &scene.level.name);

        let (caption, seconds) = match scoring.goal {
            Some(goal) => ("Survive", (goal - stats.ticks).div_ceil(TICKS_PER_SECOND)),
            None => ("Time", stats.ticks / TICKS_PER_SECOND),
        };
        let [clock, streak] = if canvas.touch_target.is_some() { RAISED } else { [CLOCK, STREAK] };
        hud::draw_readout(canvas, clock, caption, &hud::clock(seconds));
        // The ending card's lowest buttons stand where the meter was.
        canvas.tinted(Color::WHITE.faded(1.0 - scene.since_end.unwrap_or(0.0)), |canvas| {
            match scoring.goal {
                Some(goal) => self.draw_meter(stats.ticks as f32 / goal as f32, scene, canvas),
                None => self.draw_way_to_medals(scene, canvas),
            }
        });
        if scoring.bonus_points > 0 {
            hud::draw_readout(canvas, streak, "Bonus", &format!("×{}", stats.multiplier(scoring)));
        }
    }

    fn draw_meter(&self, share: f32, scene: &Scene, canvas: &mut Canvas) {
        hud::draw_meter(canvas, METER, share, self.accent);
        art::BADGE.at(on_meter(share)).rotated(0.1 * ease::wave(scene.time, 1.2)).draw(canvas);
    }

    /// A level with no end shows how far off each medal is.
    fn draw_way_to_medals(&self, scene: &Scene, canvas: &mut Canvas) {
        let [target, two, three] = [TARGET_SCORE, TWO_STAR_SCORE, THREE_STAR_SCORE]
            .map(|mark| scene.level.settings.get(&mark) as f32);
        if target == 0.0 {
            return;
        }
        let highest = target.max(two).max(three);
        self.draw_meter(scene.score as f32 / highest, scene, canvas);
        for (mark, medal) in [target, two.max(target), three.max(target)].into_iter().zip(common::art::MEDAL)
        {
            let size = if scene.score as f32 >= mark { 0.54 } else { 0.46 };
            medal.at(on_meter(mark / highest)).scaled(size).draw(canvas);
        }
    }
}

fn on_meter(share: f32) -> Vec2 {
    Vec2::new(METER.min.x + 8.0 + (METER.size().x - 16.0) * share.min(1.0), METER.center().y)
}
