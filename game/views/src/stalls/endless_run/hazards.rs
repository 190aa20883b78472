//! Shurikens and rocks, with the marks that warn of them.

use fairground_rules::{
    Status,
    ecs::components::{Lifetime, Position, Velocity},
    games::{
        endless_run::{
            Arrow, DeathCause, EndlessRun, Fire, Pattern, ROCK_RADIUS, Rock, SHURIKEN_RADIUS, Shuriken,
        },
        survival::GROUND_Y,
    },
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, cycle},
    ease,
    widgets::theme,
};
use glam::{Affine2, Vec2};

use crate::{api::Scene, assets, assets::endless_run::art, stalls::survival};

/// Pixels of fall for each radian that a shuriken turns. It stops turning when it stops falling.
const SPIN_PIXELS: f32 = 30.0;
/// A blade is drawn larger than it hurts, so that it is seen in time.
const BLADE_SCALE: f32 = 1.3;
/// A fire sinks in its last ticks.
const EMBER_TICKS: f32 = 40.0;
/// How long before a rock comes in it is warned of.
const ROCK_WARNING_SECONDS: f32 = 0.7;
/// Pixels within which a rock roars at the ninja.
const ROAR_REACH: f32 = 260.0;
/// Pixels above the ground within which a bouncing rock is squashed.
const SQUASH_REACH: f32 = 30.0;
/// All that hurts glows in this colour, out to so many times its radius.
const HALO: (Color, f32) = (Color::hex(0xff4030), 2.2);
/// Among more shurikens than this, halos would only run together, and double the cost of a frame.
const MOST_HALOS: usize = 100;
/// Pixels from a rock at which the ninja lands when it has bowled him over.
const FLUNG_TO: f32 = 130.0;
/// How long the hazards take to vanish after a win.
const VANISH_SECONDS: f32 = 0.4;

fn color(pattern: Pattern) -> Color {
    match pattern {
        Pattern::Single => Color::WHITE,
        Pattern::Aimed => Color::hex(0xff7a70),
        Pattern::Wall => theme::GOLD,
        Pattern::Fan => theme::PINK,
        Pattern::Stairs => theme::TEAL,
        Pattern::Firepot | Pattern::Arrow => theme::AMBER,
    }
}

pub(super) fn draw(game: &EndlessRun, scene: &Scene, canvas: &mut Canvas) {
    let gone = survival::since(Status::Won, &game.state.stats, scene)
        .map_or(0.0, |seconds| seconds / VANISH_SECONDS);
    canvas.tinted(Color::WHITE.faded(1.0 - gone), |canvas| {
        for (&rock, position) in &mut game.state.entities.query::<(&Rock, &Position)>() {
            draw_rock(game, rock, position.blended(scene.blend), canvas);
            if rock.to_return() < ROCK_WARNING_SECONDS * game.rock_speed() || rock.rolled == 0.0 {
                draw_rock_warning(rock, scene.time, canvas);
            }
        }
        let mut shurikens = game.state.entities.query::<(&Shuriken, &Position, &Velocity)>();
        // Halos are in another atlas, so taking turns with the blades would cost two calls for each.
        let has_halos = shurikens.iter().count() <= MOST_HALOS;
        for (_, position, _) in shurikens.iter().filter(|_| has_halos) {
            draw_halo(position.blended(scene.blend), SHURIKEN_RADIUS, canvas);
        }
        for (&Shuriken(pattern), position, &Velocity(velocity)) in &mut shurikens {
            draw_shuriken(pattern, position.blended(scene.blend), velocity, canvas);
        }
        for (_, position, &Lifetime(ticks)) in
            &mut game.state.entities.query::<(&Fire, &Position, &Lifetime)>()
        {
            let size = 0.7 + 0.3 * (ticks as f32 / EMBER_TICKS).min(1.0);
            draw_halo(position.now, SHURIKEN_RADIUS * 1.4, canvas);
            cycle(&art::FIRE, scene.time * 9.0)
                .at(position.now + Vec2::Y * 22.0 * (1.0 - size))
                .scaled(size)
                .draw(canvas);
        }
        for (_, position, Velocity(velocity)) in
            &mut game.state.entities.query::<(&Arrow, &Position, &Velocity)>()
        {
            draw_arrow(position.blended(scene.blend), velocity.x.signum(), canvas);
        }
    });
}

/// How far a rock has flung the ninja, so that he comes down beside it and not in it.
pub(super) fn knock_back(game: &EndlessRun, scene: &Scene) -> Vec2 {
    let (x, mut rocks) = (game.state.ninja.x(), game.state.entities.query::<(&Rock, &Position)>());
    let offsets = rocks.iter().map(|(_, position)| position.now.x - x);
    let nearest = offsets.min_by(|a, b| a.abs().total_cmp(&b.abs()));
    let Some(rock) = nearest.filter(|_| game.state.mode.death_cause == Some(DeathCause::Rock)) else {
        return Vec2::ZERO;
    };
    let away = FLUNG_TO.copysign(-rock);
    let has_room = FIELD.grown(-ROCK_RADIUS).contains(FIELD.center().with_x(x + rock + away));
    Vec2::X * (rock + if has_room { away } else { -away }) * ease::out(scene.since_end.unwrap_or(0.0))
}

/// A picture of what is about to come in from the right. Its panel keeps it from being taken for a rock.
fn draw_rock_warning(rock: Rock, time: f64, canvas: &mut Canvas) {
    let at = Vec2::new(FIELD.max.x - 40.0 + 4.0 * ease::wave(time, 2.0), GROUND_Y - 3.0 * ROCK_RADIUS);
    let pointer = assets::ninja::art::POINTER.at(at - Vec2::X * 46.0).facing(Vec2::NEG_X);
    pointer.scaled(1.3).tinted(theme::GOLD).draw(canvas);
    theme::WELL.draw(canvas, Rect::around(at, 60.0, 60.0), Color::WHITE);
    for part in [art::ROCK[usize::from(rock.bounce > 0.0)], art::ROCK_FACE[1]] {
        part.at(at).scaled(0.55).draw(canvas);
    }
}

fn draw_shuriken(pattern: Pattern, at: Vec2, velocity: Vec2, canvas: &mut Canvas) {
    let (heading, height) = (velocity.normalize_or(Vec2::Y), GROUND_Y - SHURIKEN_RADIUS - at.y);
    let landing = Vec2::new(at.x + velocity.x * height / velocity.y, GROUND_Y + 7.0);
    let nearness = (1.0 - height / GROUND_Y).max(0.0);
    art::MARK
        .at(landing)
        .scaled(0.6 + 0.6 * nearness)
        .tinted(color(pattern).mixed(Color::WHITE, 0.45))
        .faded(1.5 * nearness)
        .draw(canvas);

    art::STREAK.at(at).facing(heading).scaled(1.4).tinted(color(pattern)).draw(canvas);
    let blade = super::icons::blade(pattern).at(at);
    match pattern {
        Pattern::Firepot => blade,
        Pattern::Aimed => blade.scaled(BLADE_SCALE).facing(heading),
        _ => blade.scaled(BLADE_SCALE).rotated(at.y / SPIN_PIXELS),
    }
    .draw(canvas);
}

/// Until it is in sight, a small one on a panel shows the height at which it will come.
fn draw_arrow(head: Vec2, facing: f32, canvas: &mut Canvas) {
    let (arrow, center) = (art::ARROW.at(head).stretched(Vec2::new(facing, 1.0)), FIELD.center().x);
    if (head.x - center) * facing >= -center {
        draw_halo(head, SHURIKEN_RADIUS, canvas);
        return arrow.draw(canvas);
    }
    let panel = Rect::around(head.with_x(center - facing * (center - 58.0)), 100.0, 44.0);
    theme::WELL.draw(canvas, panel, Color::WHITE);
    let small = art::ARROW.with_origin(art::ARROW.bounds.center()).at(panel.center());
    small.stretched(Vec2::new(facing, 1.0) * 0.66).draw(canvas);
}

fn draw_rock(game: &EndlessRun, rock: Rock, at: Vec2, canvas: &mut Canvas) {
    let (height, is_bouncer) = (GROUND_Y - ROCK_RADIUS - at.y, rock.bounce > 0.0);
    survival::draw_shadow(canvas, at.x, ROCK_RADIUS, 2.0 * height);
    draw_halo(at, ROCK_RADIUS, canvas);
    let squash = if is_bouncer { 0.16 * (1.0 - height / SQUASH_REACH).max(0.0) } else { 0.0 };
    let middle = at + Vec2::Y * (3.0 + ROCK_RADIUS * squash);
    let placement = Affine2::from_scale_angle_translation(Vec2::new(1.0 + squash, 1.0 - squash), 0.0, middle);
    let is_roaring = (at.x - game.state.ninja.x()).abs() < ROAR_REACH;
    canvas.with(placement, |canvas| {
        let turn = at.x / ROCK_RADIUS;
        art::ROCK[usize::from(is_bouncer)].at(Vec2::ZERO).rotated(turn).draw(canvas);
        // The face and the light stay upright while the stone turns beneath them.
        art::ROCK_FACE[usize::from(is_roaring)].at(Vec2::ZERO).rotated(0.12 * turn.sin()).draw(canvas);
    });
}

fn draw_halo(at: Vec2, radius: f32, canvas: &mut Canvas) {
    let glow = common::art::GLOW;
    glow.at(at).scaled(radius * HALO.1 / glow.bounds.max.x).tinted(HALO.0).draw(canvas);
}
