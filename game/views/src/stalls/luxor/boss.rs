//! A boss: its frames, what shows when it can be hurt, and where its missiles will come down.

use std::f32::consts::{FRAC_PI_2, TAU};

use fairground_rules::{
    ecs::components::{Position, Velocity},
    games::luxor::{Ammo, BOSS_RADIUS, Boss, BossKind, Luxor, Missile, Stance},
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite, cycle},
    ease,
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::marbles;
use crate::{
    api::Scene,
    assets::{luxor::art, luxor_bosses::art as bosses},
};

const HURT_SECONDS: f32 = 0.35;
/// Seconds after the last hit at which it begins to shrink, and for how long it does.
const DEFEAT: (f32, f32) = (0.2, 0.8);
const ENRAGED: Color = Color::hex(0xffd0c4);
/// Pixels from its middle to the middle of its words, and to its weakness. Below it they would hide marbles.
const CAPTION_DISTANCE: f32 = BOSS_RADIUS + 140.0;
const WEAKNESS_DISTANCE: f32 = BOSS_RADIUS + 66.0;
/// From where a missile comes down to the mark on the rail.
const MARK: Vec2 = Vec2::new(0.0, 10.0);

pub(super) struct BossArt {
    pub name: &'static str,
    pub guarded: [Sprite; 2],
    wind_up: Sprite,
    open: Sprite,
    hurt: Sprite,
    /// It points down.
    missile: Sprite,
}

impl BossArt {
    pub fn of(kind: BossKind) -> Self {
        use bosses::*;
        let (name, guarded, [wind_up, open, hurt, missile]) = match kind {
            BossKind::Scorpion => (
                "Scorpion King",
                SCORPION_GUARDED,
                [SCORPION_WIND_UP, SCORPION_OPEN, SCORPION_HURT, SCORPION_MISSILE],
            ),
            BossKind::Crocodile => (
                "Sobek",
                CROCODILE_GUARDED,
                [CROCODILE_WIND_UP, CROCODILE_OPEN, CROCODILE_HURT, CROCODILE_MISSILE],
            ),
            BossKind::Golem => {
                ("Golem", GOLEM_GUARDED, [GOLEM_WIND_UP, GOLEM_OPEN, GOLEM_HURT, GOLEM_MISSILE])
            }
            BossKind::Owl => ("Frost Owl", OWL_GUARDED, [OWL_WIND_UP, OWL_OPEN, OWL_HURT, OWL_MISSILE]),
            BossKind::Jackal => {
                ("Anubis", JACKAL_GUARDED, [JACKAL_WIND_UP, JACKAL_OPEN, JACKAL_HURT, JACKAL_MISSILE])
            }
            BossKind::Serpent => {
                ("Apep", SERPENT_GUARDED, [SERPENT_WIND_UP, SERPENT_OPEN, SERPENT_HURT, SERPENT_MISSILE])
            }
        };
        Self { name, guarded, wind_up, open, hurt, missile }
    }
}

pub(super) fn draw(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let Some(boss) = game.boss() else { return };
    let at = boss.position.blended(scene.blend);
    draw_body(boss, at, scene, canvas);
    if scene.since_end.is_none() {
        draw_stance(boss, at, scene, canvas);
    }
}

/// Its missiles, and a mark on the rail for each of them and for each that it is winding up to throw.
pub(super) fn draw_attacks(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let Some(boss) = game.boss() else { return };
    let wound = boss.stance_progress();
    for target in boss.targets(game.state.shooter.position.now) {
        art::TARGET
            .at(target + MARK)
            .scaled(0.6 + 0.4 * wound)
            .tinted(theme::GOLD)
            .faded(4.0 * wound)
            .draw(canvas);
    }
    let missile = BossArt::of(boss.kind).missile;
    let mut flying = game.state.entities.query::<(&Missile, &Position, &Velocity)>();
    for (Missile { target }, position, Velocity(velocity)) in &mut flying {
        art::TARGET.at(*target + MARK).tinted(theme::RED).draw(canvas);
        missile.at(position.blended(scene.blend)).rotated(velocity.to_angle() - FRAC_PI_2).draw(canvas);
    }
}

fn draw_body(boss: &Boss, at: Vec2, scene: &Scene, canvas: &mut Canvas) {
    let (frames, since_hurt) = (BossArt::of(boss.kind), scene.age(boss.ticks_since_hurt));
    let flinch = 1.0 - ease::out(since_hurt / HURT_SECONDS);
    let (frame, crouch) = match boss.stance {
        _ if boss.health == 0 || since_hurt < HURT_SECONDS => (frames.hurt, flinch),
        Stance::Guarded => (cycle(&frames.guarded, scene.played() * 4.0), 0.2 * ease::wave(scene.time, 2.0)),
        Stance::WindUp => (frames.wind_up, -boss.stance_progress()),
        Stance::Open => (frames.open, 0.3 + 0.3 * ease::wave(scene.time, 1.2)),
        Stance::Hidden => (bosses::CROCODILE_SUBMERGED, 0.3 * ease::wave(scene.time, 1.0)),
    };
    let gone = if boss.health == 0 { ((since_hurt - DEFEAT.0) / DEFEAT.1).clamp(0.0, 1.0) } else { 0.0 };
    let spin = if canvas.reduced_motion { 0.0 } else { 2.0 * TAU * gone * gone };
    let body = frame.at(at - Vec2::Y * 10.0 * flinch).rotated(spin).scaled(1.0 - gone * gone);
    let tint = if boss.is_enraged() { ENRAGED } else { Color::WHITE };
    body.stretched(Vec2::ONE + Vec2::new(0.1, -0.1) * crouch).tinted(tint).draw(canvas);
}

/// A ward while it blocks, stars and a timer while it is open, and whatever it takes to hurt it.
fn draw_stance(boss: &Boss, at: Vec2, scene: &Scene, canvas: &mut Canvas) {
    // Toward the middle, since a touch screen has buttons at the edge.
    let beside = at + Vec2::X * CAPTION_DISTANCE.copysign(FIELD.center().x - at.x);
    let words = match (boss.stance, boss.matches_to_open) {
        (Stance::Open, _) => "Hit it now!".to_owned(),
        (Stance::Hidden, _) | (_, 0) => String::new(),
        (_, 1) => "1 more match".to_owned(),
        (_, matches) => format!("{matches} more matches"),
    };
    Text::display(&words, 23.0)
        .color(theme::CREAM)
        .centered()
        .within(170.0)
        .draw(canvas, beside - Vec2::Y * 14.0);
    match boss.stance {
        Stance::Guarded => bosses::WARD.at(at).tinted(theme::SKY).draw(canvas),
        Stance::WindUp => bosses::WARD.at(at).tinted(theme::AMBER).draw(canvas),
        Stance::Open => {
            draw_daze(at - Vec2::Y * 0.8 * BOSS_RADIUS, scene.time, canvas);
            hud::draw_meter(
                canvas,
                Rect::around(beside + Vec2::Y * 14.0, 130.0, 18.0),
                1.0 - boss.stance_progress(),
                theme::GOLD,
            );
        }
        Stance::Hidden => {}
    }
    if let Some(color) = boss.weakness {
        // It takes the side that the words leave free.
        let side = Vec2::new((beside.x - at.x).signum(), 1.0);
        let place = at - Vec2::X * side * WEAKNESS_DISTANCE;
        bosses::BUBBLE.at(place).stretched(side).draw(canvas);
        marbles::draw_ammo(canvas, Ammo::Sphere(color), place, 1.1);
    }
}

/// Stars that circle a head.
pub(super) fn draw_daze(above: Vec2, time: f64, canvas: &mut Canvas) {
    for star in 0..3_u8 {
        let turn = Vec2::from_angle(TAU * (time.fract() as f32 + f32::from(star) / 3.0));
        let star = common::art::STAR_FULL.at(above + turn * Vec2::new(42.0, 10.0));
        star.scaled(0.32 + 0.06 * turn.y).draw(canvas);
    }
}
