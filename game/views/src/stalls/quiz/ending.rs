//! The end of a round: a dance under the lights, or tears under a cloud.

use fairground_rules::{Game, Status, games::quiz::Quiz};
use fairground_ui::{
    draw::{Canvas, Color},
    ease,
    widgets::theme,
};
use glam::{FloatExt, Vec2};

use super::{KIP_FEET, KIP_SCALE, Koala, League, Pose, STALL, question_display};
use crate::{api::Scene, assets::quiz::art};

const CENTRE_STAGE: Vec2 = Vec2::new(640.0, 670.0);
const STAR_SCALE: f32 = 1.5;
/// Kip's team-mates stand clear of the ending card, and go on beside it.
const WINGS: [Vec2; 2] = [Vec2::new(122.0, 600.0), Vec2::new(1158.0, 600.0)];
const WING_SCALE: f32 = 0.85;
const WALK_ON_SECONDS: f32 = 0.6;
const GLOOM: Color = Color::hex(0x6670a8);

/// The tint of the ground, whose lights go down on a loss.
pub(super) fn light(game: &Quiz, scene: &Scene) -> Color {
    let gloom = scene.since_end.filter(|_| game.status() == Status::Lost).unwrap_or(0.0);
    Color::WHITE.mixed(GLOOM, gloom / WALK_ON_SECONDS)
}

/// How Kip stands so many seconds after a round has ended.
pub fn pose(status: Status, seconds: f32) -> Pose {
    match status {
        Status::Won => Pose::dancing(seconds.into()),
        _ => Pose::collapsed(seconds.into(), ease::overshoot((seconds - 2.0 * WALK_ON_SECONDS) * 2.5)),
    }
}

pub(super) fn draw(game: &Quiz, scene: &Scene, league: &League, canvas: &mut Canvas) {
    let (seconds, has_won) = (scene.since_end.unwrap_or(0.0), game.status() == Status::Won);
    let arrived = ease::out(seconds / WALK_ON_SECONDS);
    // Kip and the heading make way for the ending card.
    let staying = ease::out((STALL.ending_seconds - seconds) * 4.0);
    if has_won {
        draw_spotlights(canvas, scene.time, league.trim);
    }
    let mates = WINGS.map(|feet| (feet, WING_SCALE * arrived));
    // After a loss he stays small, so that his cloud hangs clear of the big screen.
    let full_scale = if has_won { STAR_SCALE } else { KIP_SCALE };
    let kip = (KIP_FEET.lerp(CENTRE_STAGE, arrived), KIP_SCALE.lerp(full_scale, arrived) * staying);
    for (feet, scale) in mates.into_iter().chain([kip]) {
        let koala = Koala { costume: league.costume, feet, scale };
        koala.draw(canvas, pose(game.status(), canvas.ambient_time(seconds.into()) as f32), scene.time);
        if !has_won {
            canvas.tinted(Color::WHITE.faded(arrived), |canvas| koala.draw_cloud(canvas, scene.time));
        }
    }
    let (words, color) = if has_won { ("Champion!", theme::GOLD) } else { ("Full time...", theme::SKY) };
    let tally = format!("{} out of {}", game.state.round.kept(), game.state.round.cards.len());
    question_display::draw_headline(words, color, &tally, (seconds * 3.0).min(staying), scene.time, canvas);
}

/// Two beams that sweep the middle of the field from above.
pub(super) fn draw_spotlights(canvas: &mut Canvas, time: f64, color: Color) {
    for (x, side) in [(300.0, -1.0), (980.0, 1.0)] {
        let angle = side * (0.36 + 0.2 * ease::wave(time + f64::from(side), 0.3));
        art::BEAM.at(Vec2::new(x, -20.0)).scaled(3.2).rotated(angle).tinted(color).draw(canvas);
    }
}
