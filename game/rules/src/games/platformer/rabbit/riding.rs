//! Hanging from a rope or a zip line, and being fired from a cannon.

use glam::Vec2;

use super::{Footing, LONG_AGO, Rabbit, SIZE, collision::push};
use crate::{
    Input, TICK_SECONDS,
    games::platformer::{Device, Event, TILE, Terrain, tuning::SHOT_REMAINDER},
    geometry::approach,
};

/// From its feet to its paws.
pub(super) const PAWS: Vec2 = Vec2::new(0.0, -SIZE.y);
/// Pixels a tick by which it is drawn to its place, on top of that place's own speed.
pub(super) const PULL: f32 = 8.0;
/// It loses hold of a rope when a wall keeps it this many pixels from the end.
const LONGEST_STRETCH: f32 = 2.5 * TILE;
/// Pixels a second, each second, on a zip line.
const ZIP_ACCELERATION: f32 = 24.0 * TILE;

/// Takes hold of whatever it touches, but for what it has let go of and not yet left.
pub(super) fn grab(rabbit: &mut Rabbit, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    if rabbit.footing.is_held() {
        return;
    }
    let (mut found, mut is_still_touching): (Option<Device>, bool) = (None, false);
    terrain.map.visit_devices_near(rabbit.body(), |device| {
        let grip = terrain.map.grip(device, terrain.tick);
        let point = rabbit.feet.now + if matches!(device, Device::Cannon(_)) { PAWS / 2.0 } else { PAWS };
        if grip.nearest_to(point).distance(point) < grip.radius {
            if rabbit.last_held == Some(device) {
                is_still_touching = true;
            } else {
                found = found.max(Some(device));
            }
        }
    });
    rabbit.last_held = found.or(rabbit.last_held.filter(|_| is_still_touching));
    let (footing, event) = match found {
        Some(Device::Rope(index)) => (Footing::Rope(index), Event::Grabbed),
        Some(Device::ZipLine(index)) => (Footing::ZipLine(index), Event::Grabbed),
        Some(Device::Cannon(index)) => (Footing::Cannon(index), Event::Loaded(index)),
        None => return,
    };
    rabbit.ticks_since_press = LONG_AGO;
    rabbit.take_footing(footing);
    emit(event);
}

pub(super) fn swing(
    rabbit: &mut Rabbit,
    index: u32,
    input: Input,
    terrain: &Terrain,
    emit: &mut impl FnMut(Event),
) {
    let rope = &terrain.map.ropes[index as usize];
    let (before, end) = (rope.end(terrain.tick.saturating_sub(1)), rope.end(terrain.tick));
    let gap = before - PAWS - rabbit.feet.now;
    push(rabbit, end - before + gap.clamp_length_max(PULL), terrain);
    rabbit.velocity = (end - before) / TICK_SECONDS;
    let_go_if_asked(rabbit, gap.length() > LONGEST_STRETCH, input, terrain, emit);
}

pub(super) fn zip(
    rabbit: &mut Rabbit,
    index: u32,
    input: Input,
    terrain: &Terrain,
    emit: &mut impl FnMut(Event),
) {
    let (line, paws) = (&terrain.map.zip_lines[index as usize], rabbit.feet.now + PAWS);
    let (place, way) = (line.grip().nearest_to(paws), (line.to - line.from).normalize_or_zero());
    let speed = approach(
        rabbit.velocity.dot(way).clamp(0.0, line.speed),
        line.speed,
        ZIP_ACCELERATION * TICK_SECONDS,
    );
    rabbit.velocity = way * speed;
    let step = rabbit.velocity * TICK_SECONDS + (place - paws).clamp_length_max(PULL);
    let is_blocked = push(rabbit, step, terrain).x;
    let_go_if_asked(
        rabbit,
        is_blocked || place.distance(line.to) <= speed * TICK_SECONDS,
        input,
        terrain,
        emit,
    );
}

/// It keeps the sideways speed that it had.
fn let_go_if_asked(
    rabbit: &mut Rabbit,
    must: bool,
    input: Input,
    terrain: &Terrain,
    emit: &mut impl FnMut(Event),
) {
    rabbit.is_coasting = true;
    if rabbit.wants_to_jump(terrain.tuning) {
        rabbit.jump(terrain.tuning, emit);
    } else if must || input.downward() > 0.0 {
        rabbit.footing = Footing::Air;
    }
}

/// It is fired only from the cannon's middle, so that every shot at one angle flies alike.
pub(super) fn aim(rabbit: &mut Rabbit, index: u32, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
    let (cannon, tuning) = (&terrain.map.cannons[index as usize], terrain.tuning);
    let gap = cannon.at - rabbit.body().center();
    let is_firing = rabbit.wants_to_jump(tuning);
    push(rabbit, if is_firing { gap } else { gap.clamp_length_max(2.0 * PULL) }, terrain);
    rabbit.velocity = Vec2::ZERO;
    if is_firing {
        rabbit.bounce(0.0);
        rabbit.velocity = cannon.direction(terrain.tick) * tuning.shot_speed;
        rabbit.shot_ticks = (cannon.range / (tuning.shot_speed * TICK_SECONDS)).ceil() as u16;
        (rabbit.ticks_since_press, rabbit.is_coasting) = (LONG_AGO, true);
        emit(Event::Fired(index));
    }
}

/// Flies straight, until the shot is spent or meets a wall.
pub(super) fn fly(rabbit: &mut Rabbit, terrain: &Terrain) {
    let is_blocked = push(rabbit, rabbit.velocity * TICK_SECONDS, terrain).any();
    rabbit.took_off_at = rabbit.feet.now.y;
    if is_blocked || rabbit.shot_ticks == 1 { end_shot(rabbit) } else { rabbit.shot_ticks -= 1 }
}

/// However a shot ends, it loses most of its speed.
pub(super) fn end_shot(rabbit: &mut Rabbit) {
    if std::mem::take(&mut rabbit.shot_ticks) > 0 {
        rabbit.velocity *= SHOT_REMAINDER;
    }
}
