//! The clouds, whose faces tell how they are doing.

use fairground_rules::{
    Status,
    ecs::{
        Id,
        components::{Position, Velocity},
    },
    games::{
        falling_sky::{Cloud, CloudKind, Cycle, FallingSky, LIGHTNING_REACH},
        survival::{GROUND_Y, RunStats},
    },
    geometry::Rect,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite},
    ease,
    text::Text,
    widgets::theme,
};
use glam::Vec2;

use crate::{api::Scene, assets, assets::falling_sky::art, stalls::survival};

/// Pixels above the ground within which a cloud is afraid, and is warned of.
pub(super) const DANGER_HEIGHT: f32 = 130.0;
/// Where a cloud above the field is pointed to: below the readouts.
const POINTER_Y: f32 = 68.0;
/// How long a cloud winces and wobbles after a hit.
const WINCE_SECONDS: f32 = 0.6;
/// Pixels a second, each second, with which the clouds float away after a win.
const LIFT_OFF: f32 = 420.0;

/// How long a bolt of lightning shows, and the length of its sprite.
const BOLT_TICKS: u32 = 14;
const BOLT_LENGTH: f32 = 120.0;

type Row<'a> = (&'a Id, &'a Cloud, &'a Position, &'a Velocity);

/// In the order of each kind's frames.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Calm,
    Blinking,
    Struck,
    Afraid,
}

impl Face {
    fn of(wince: f32, clearance: f32, time: f64) -> Self {
        if wince > 0.0 || clearance <= 0.0 {
            Self::Struck
        } else if clearance < DANGER_HEIGHT {
            Self::Afraid
        } else if time % 3.7 > 3.5 {
            Self::Blinking
        } else {
            Self::Calm
        }
    }
}

/// A kind's frames, and the colour of its fluff.
pub(super) fn look(kind: CloudKind) -> ([Sprite; 4], Color) {
    match kind {
        CloudKind::Plain => (art::PLAIN, Color::WHITE),
        CloudKind::Heavy => (art::HEAVY, Color::hex(0xb9b6da)),
        CloudKind::Drifting => (art::DRIFTING, Color::hex(0xc4f8e4)),
        CloudKind::Splitting => (art::SPLITTING, Color::hex(0xffc4e0)),
        CloudKind::Small => (art::SMALL, Color::hex(0xffc4e0)),
        CloudKind::Thunder => (art::THUNDER, Color::hex(0xb89cf0)),
        CloudKind::Diving => (art::DIVING, Color::hex(0xffe0a0)),
    }
}

pub(super) fn draw(game: &FallingSky, scene: &Scene, canvas: &mut Canvas) {
    for (cloud, &cycle, position) in &mut game.state.entities.query::<(&Cloud, &Cycle, &Position)>() {
        if cloud.kind == CloudKind::Thunder && scene.since_end.is_none() {
            draw_lightning(cycle, position.blended(scene.blend), canvas);
        }
    }
    let mut query = game.state.entities.query::<Row>();
    let mut clouds: Vec<Row> = query.iter().collect();
    // The lowest matters most, so it goes on top.
    clouds.sort_by(|a, b| a.2.now.y.total_cmp(&b.2.now.y).then(a.0.cmp(b.0)));
    for cloud in clouds {
        draw_cloud(cloud, &game.state.stats, scene, canvas);
    }
}

fn draw_cloud(
    (&Id(id), cloud, position, Velocity(velocity)): Row,
    stats: &RunStats,
    scene: &Scene,
    canvas: &mut Canvas,
) {
    // Each keeps its own time, so that they do not all blink together.
    let (kind, time) = (cloud.kind, scene.time + f64::from(id) * 0.77);
    let since_win = survival::since(Status::Won, stats, scene);
    let at = position.blended(scene.blend)
        - Vec2::Y * since_win.map_or(0.0, |seconds| LIFT_OFF * seconds * seconds / 2.0);
    let clearance = kind.clearance(at);
    survival::draw_shadow(canvas, at.x, kind.half_size().x, clearance);
    if clearance < DANGER_HEIGHT && since_win.is_none() {
        draw_warning(at.x, kind.half_size().x, 1.0 - clearance / DANGER_HEIGHT, canvas);
    }
    if at.y < -kind.half_size().y && since_win.is_none() {
        let pointer = assets::ninja::art::POINTER.at(at.with_y(POINTER_Y - 12.0)).facing(Vec2::NEG_Y);
        pointer.scaled(0.7).tinted(look(kind).1).draw(canvas);
        return look(kind).0[Face::Calm as usize].at(at.with_y(POINTER_Y + 14.0)).scaled(0.3).draw(canvas);
    }

    let since_hit = cloud.hit_at.map_or(WINCE_SECONDS, |tick| scene.age(stats.ticks - tick));
    let wince = (1.0 - since_hit / WINCE_SECONDS).max(0.0);
    let face = match stats.status {
        Status::Playing => Face::of(wince, clearance, time),
        Status::Won => Face::Blinking,
        Status::Lost => Face::of(0.0, clearance.min(DANGER_HEIGHT / 2.0), time),
    };
    let squash = 0.3 * wince * wince * (since_hit * 16.0).cos() + 0.025 * ease::wave(time, 0.5);
    // It sways and does not rotate: a rotated sprite of this size is slow to draw.
    let (reach, hertz) = if face == Face::Afraid { (3.0, 2.5) } else { (1.5, 0.3) };
    let mirror = if kind == CloudKind::Drifting { velocity.x.signum() } else { 1.0 };
    let stamp = look(kind).0[face as usize].at(at + Vec2::X * reach * ease::wave(time, hertz));
    stamp.stretched(Vec2::new(mirror * (1.0 + squash), 1.0 - squash)).draw(canvas);
    if face == Face::Afraid && stats.status == Status::Playing {
        let above = at - Vec2::Y * (kind.half_size().y + 32.0 + 4.0 * ease::wave(time, 2.0));
        Text::display("!", 38.0).color(theme::GOLD).centered().draw(canvas, above);
    }
}

/// The column that it will strike brightens, and then the bolt stands in it for a moment.
fn draw_lightning(cycle: Cycle, cloud: Vec2, canvas: &mut Canvas) {
    let column =
        Rect { min: cloud - Vec2::X * LIGHTNING_REACH, max: Vec2::new(cloud.x + LIGHTNING_REACH, GROUND_Y) };
    if let Some(share) = cycle.active_share() {
        theme::PILL.draw(canvas, column, theme::GOLD.faded(0.15 + 0.4 * share));
    } else if cycle.has_acted && cycle.ticks < BOLT_TICKS {
        let pieces = (column.size().y / BOLT_LENGTH).ceil().max(1.0);
        let length = column.size().y / pieces;
        let bolt = art::LIGHTNING.at(cloud).stretched(Vec2::new(1.3, length / BOLT_LENGTH));
        bolt.draw_copies(canvas, (0..pieces as u8).map(|piece| Vec2::Y * length * (f32::from(piece) + 0.5)));
    }
}

/// The ground reddens under a cloud as `nearness` goes from 0 to 1.
fn draw_warning(x: f32, half_width: f32, nearness: f32, canvas: &mut Canvas) {
    let glow = common::art::GLOW;
    let size = Vec2::new(1.8 * half_width / glow.bounds.max.x, 0.7);
    glow.at(Vec2::new(x, GROUND_Y + 8.0))
        .stretched(size)
        .tinted(theme::RED)
        .faded(3.0 * nearness)
        .draw(canvas);
}
