//! The snake's face: eyes that watch the nearest apple, a jaw that opens for it, and a tongue.

use std::f32::consts::{PI, TAU};

use fairground_rules::games::snake::{Phase, Snake};
use fairground_ui::{
    common,
    draw::{Canvas, Sprite},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::{
    apples,
    body_curve::BodyCurve,
    camera::{ART_CELL, Camera},
};
use crate::{
    api::Scene,
    assets::{prizes, snake::art},
};

/// In the art's pixels, with the head facing right.
pub(super) const EYES: [Vec2; 2] = [Vec2::new(4.0, -11.0), Vec2::new(4.0, 11.0)];
const SNOUT: f32 = 20.0;
const HAT_BRIM: f32 = -7.0;
const HAT_SCALE: f32 = 0.78;
const JAW_TRAVEL: f32 = 14.0;
const GLANCE: f32 = 3.0;
/// How often, and for how long, in seconds.
const BLINK: (f64, f64) = (3.1, 0.13);
const FLICK: (f64, f64) = (1.3, 0.45);
/// Cells from the head to the arrow that signals a turn.
const SIGNAL_REACH: f32 = 0.85;
const DIZZY_STARS: u8 = 5;

pub(super) fn draw(game: &Snake, curve: &BodyCurve, camera: Camera, scene: &Scene, canvas: &mut Canvas) {
    let (head, gape) = (curve.head(), gape(game, curve));
    let (heading, shape) = match game.state.phase {
        Phase::Crashed(crash) => (crash.heading.vector(), Vec2::new(0.88, 1.16)),
        Phase::Ready(_) => (game.intent().vector(), Vec2::ONE),
        _ => (head.heading, Vec2::new(1.0 - 0.1 * gape, 1.0 + 0.14 * gape)),
    };
    let shape = shape * head.squeeze;
    let place = |offset: Vec2| head.at + heading.rotate(offset * shape) / ART_CELL;
    let part =
        |sprite: Sprite, offset: Vec2| camera.stamp(sprite, place(offset)).stretched(shape).facing(heading);

    let flick = (PI * (scene.time % FLICK.0 / FLICK.1).min(1.0) as f32).sin() * (1.0 - gape);
    part(art::TONGUE, Vec2::X * SNOUT)
        .stretched(Vec2::new(flick, 1.0))
        .facing(heading.rotate(Vec2::from_angle(0.2 * ease::wave(scene.time, 7.0))))
        .faded(8.0 * flick)
        .draw(canvas);
    part(art::JAW, Vec2::X * (JAW_TRAVEL * gape - 3.0)).faded(8.0 * gape).draw(canvas);
    if curve.segment(0).has_fed {
        camera
            .stamp(art::APPLE, curve.segment(0).cell.center())
            .scaled((1.0 - curve.stride).min(1.0))
            .draw(canvas);
    }
    part(art::HEAD, Vec2::ZERO).draw(canvas);

    let glance = apples::nearest(game).and_then(|apple| (apple.center() - head.at).try_normalize());
    for eye in EYES {
        match game.state.phase {
            Phase::Crashed(_) => part(art::EYE_DAZED, eye).draw(canvas),
            phase if phase == Phase::Won || scene.time % BLINK.0 > BLINK.0 - BLINK.1 => {
                part(art::EYE_SHUT, eye).draw(canvas)
            }
            _ => {
                let pupil = place(eye) + glance.unwrap_or(heading) * GLANCE * head.squeeze / ART_CELL;
                camera.stamp(art::EYE, place(eye)).scaled(head.squeeze).draw(canvas);
                camera.stamp(art::PUPIL, pupil).scaled(head.squeeze).draw(canvas);
            }
        }
    }
    // Its face looks along its way, so up from its face is back along its neck.
    let upright = part(art::HEAD, Vec2::X * HAT_BRIM).facing(-heading.perp());
    scene.outfit.or_hat(&prizes::art::TOP_HAT).draw_hat(upright, Vec2::ZERO, HAT_SCALE, canvas);
    match (game.state.phase, game.state.turns.front()) {
        (Phase::Crashed(_), _) => draw_dizzy_stars(place(Vec2::X * SNOUT / 2.0), camera, canvas),
        // A turn waits for the next step, and this answers its key at once.
        (Phase::Moving, Some(turn)) => {
            let arrow = camera.stamp(common::art::ICON_ARROW, head.at + turn.vector() * SIGNAL_REACH);
            arrow.facing(turn.vector()).scaled(0.7).tinted(theme::GOLD).draw(canvas);
        }
        _ => {}
    }
}

/// How far the mouth is open, from 0 to 1: it opens in the step before an apple, and shuts on it.
fn gape(game: &Snake, curve: &BodyCurve) -> f32 {
    let (head, stride) = (curve.segment(0), curve.stride.max(0.0));
    let is_next_to_apple = game.state.apples.contains_key(&head.cell.toward(game.intent()));
    let opening = if is_next_to_apple && game.state.phase == Phase::Moving { ease::out(stride) } else { 0.0 };
    opening.max(if head.has_fed { 1.0 - stride * stride } else { 0.0 })
}

/// Drawn from the state and not as particles, because no time passes after a crash.
fn draw_dizzy_stars(around: Vec2, camera: Camera, canvas: &mut Canvas) {
    for angle in (0..DIZZY_STARS).map(|star| TAU * f32::from(star) / f32::from(DIZZY_STARS) + 0.3) {
        let star = camera.stamp(common::art::TWINKLE, around + Vec2::from_angle(angle) * 0.95).rotated(angle);
        star.scaled(1.3).tinted(theme::INK).draw(canvas);
        star.tinted(theme::GOLD).draw(canvas);
    }
}
