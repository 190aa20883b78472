//! Where a rabbit in the air might still come down on a moving platform, or catch a rope.

use glam::Vec2;

use crate::{
    TICK_SECONDS,
    games::platformer::{
        Cell, Device, Platformer, Rabbit, TILE, Tuning,
        rabbit::{ride_zones, zones},
    },
    geometry::Rect,
};

/// It looks this many ticks ahead, at moments that are `SAMPLE_TICKS` apart.
const HORIZON_TICKS: u32 = 80;
const SAMPLE_TICKS: u32 = 5;

/// Calls `visit`, in no promised order, with cells in which it seems able to get on something that is there by then.
pub fn visit_landings(rabbit: &Rabbit, tick: u32, game: &Platformer, mut visit: impl FnMut(Cell)) {
    let (Platformer { map, tuning, .. }, feet) = (game, rabbit.feet.now);
    let wind = if map.wind(rabbit.cell()).x == 0 { 0.0 } else { tuning.wind_speed };
    let run =
        |ticks: u32| (tuning.run_speed.max(rabbit.velocity.x.abs()) + wind) * ticks as f32 * TICK_SECONDS;
    let height_at = |ticks: u32| feet.y + drop_after(ticks as f32 * TICK_SECONDS, rabbit.velocity.y, tuning);
    let peak = feet.y + drop_after((-rabbit.velocity.y / tuning.gravity).max(0.0), rabbit.velocity.y, tuning);
    let (aside, lowest) = (run(HORIZON_TICKS), height_at(HORIZON_TICKS));
    let area = Rect {
        min: Vec2::new(feet.x - aside, peak - TILE),
        max: Vec2::new(feet.x + aside, lowest.max(feet.y)),
    };
    let moments = (SAMPLE_TICKS..=HORIZON_TICKS).step_by(SAMPLE_TICKS as usize);
    map.visit_devices_near(area.grown(TILE), |device| {
        let Device::Rope(index) = device else { return };
        for ticks in moments.clone() {
            let zone = ride_zones::hanging_from(map.ropes[index as usize].grip(tick + ticks));
            let x = feet.x.clamp(zone.min.x, zone.max.x);
            if height_at(ticks - SAMPLE_TICKS) <= zone.max.y + TILE / 4.0 && (x - feet.x).abs() <= run(ticks)
            {
                visit(zones::cell_of(zone.center()));
            }
        }
    });
    map.visit_platforms_near(area, |index| {
        for ticks in moments.clone() {
            let top = map.routes[index as usize].position(tick + ticks);
            let deck = zones::deck(Rect { min: top, max: top }, map.platform_widths[index as usize], 0.0);
            let x = feet.x.clamp(deck.min.x, deck.max.x);
            let is_above = height_at(ticks - SAMPLE_TICKS) <= top.y + TILE / 4.0;
            if is_above && (x - feet.x).abs() <= run(ticks) {
                visit(zones::cell_of(top.with_x(x)));
            }
        }
    });
}

/// The pixels that a body drops in free fall from a downward `speed`.
fn drop_after(seconds: f32, speed: f32, tuning: &Tuning) -> f32 {
    let gaining = seconds.min((tuning.fall_speed - speed) / tuning.gravity);
    gaining * (speed + tuning.gravity * gaining / 2.0) + (seconds - gaining) * tuning.fall_speed
}
