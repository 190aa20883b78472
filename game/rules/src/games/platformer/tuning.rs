//! The numbers that a run takes from its level's settings.

use super::{TILE, declaration as named};
use crate::{Level, TICKS_PER_SECOND, level::Setting, time::ticks};

/// A bubble is steered this many times as fast as it rises.
pub(super) const BUBBLE_STEERING: f32 = 1.5;
/// Pixels a second, each second, by which the rabbit's speed changes in water or in a bubble.
pub(super) const DRAG: f32 = 34.0 * TILE;
/// The share of a shot's speed that is left when it stops flying straight.
pub(super) const SHOT_REMAINDER: f32 = 0.45;

/// The settings, looked up once, in pixels, seconds and ticks.
#[expect(missing_docs, reason = "the declaration has the help for each")]
pub struct Tuning {
    pub hearts: u8,
    pub most_hearts: u8,
    pub run_speed: f32,
    pub acceleration: f32,
    pub braking: f32,
    pub air_control: f32,
    pub gravity: f32,
    pub fall_speed: f32,
    pub jump_speed: f32,
    pub release_gravity: f32,
    pub apex_gravity: f32,
    pub apex_speed: f32,
    pub coyote_ticks: u8,
    pub buffer_ticks: u8,
    pub corner_pixels: f32,
    pub climb_speed: f32,
    pub spring_speed: f32,
    pub cap_speed: f32,
    pub safe_fall: f32,
    pub hurt_margin: f32,
    pub safety_ticks: u32,
    pub recoil_speed: f32,
    pub crumble_ticks: u32,
    pub mend_ticks: u32,
    pub patrol_tiles: i32,
    /// In the order of [`Species`](super::Species).
    pub enemy_speeds: [f32; 10],
    pub hop_tiles: i32,
    pub carrot_points: u32,
    pub heart_points: u32,
    pub start_checkpoint: u32,
    pub start_carrots: u32,
    pub start_keys: u32,
    pub glide_speed: f32,
    pub wind_speed: f32,
    pub gust_ticks: u32,
    pub updraft_speed: f32,
    pub dig_speed: f32,
    pub burst_speed: f32,
    pub swim_speed: f32,
    pub bubble_speed: f32,
    pub bubble_ticks: u16,
    pub swap_ticks: u32,
    pub slide_speed: f32,
    pub ice_grip: f32,
    pub ice_speed: f32,
    pub belt_speed: f32,
    pub shot_speed: f32,
    pub par_ticks: u32,
    pub start_golden_carrots: u32,
    pub start_boss_hits: u32,
    pub start_swapped: bool,
    pub start_ticks: u32,
}

impl Tuning {
    pub(super) fn of(level: &Level) -> Self {
        let whole = |setting: &Setting<u32>| level.settings.get(setting);
        let number = |setting: &Setting<f32>| level.settings.get(setting);
        let duration = |seconds: &Setting<f32>| ticks(number(seconds));
        let pixels = |tiles: &Setting<f32>| number(tiles) * TILE;
        let speed_to_reach = |height: &Setting<f32>| (2.0 * pixels(&named::GRAVITY) * pixels(height)).sqrt();
        Self {
            hearts: whole(&named::HEARTS) as u8,
            most_hearts: whole(&named::MOST_HEARTS).max(whole(&named::HEARTS)) as u8,
            run_speed: pixels(&named::RUN_SPEED),
            acceleration: pixels(&named::RUN_SPEED) / number(&named::RUN_UP_SECONDS),
            braking: pixels(&named::RUN_SPEED) / number(&named::BRAKE_SECONDS),
            air_control: number(&named::AIR_CONTROL),
            gravity: pixels(&named::GRAVITY),
            fall_speed: pixels(&named::FALL_SPEED),
            jump_speed: speed_to_reach(&named::JUMP_HEIGHT),
            release_gravity: number(&named::RELEASE_GRAVITY),
            apex_gravity: number(&named::APEX_GRAVITY),
            apex_speed: pixels(&named::APEX_SPEED),
            coyote_ticks: duration(&named::COYOTE_SECONDS) as u8,
            buffer_ticks: whole(&named::BUFFER_TICKS) as u8,
            corner_pixels: whole(&named::CORNER_PIXELS) as f32,
            climb_speed: pixels(&named::CLIMB_SPEED),
            spring_speed: speed_to_reach(&named::SPRING_HEIGHT),
            cap_speed: speed_to_reach(&named::CAP_HEIGHT),
            safe_fall: whole(&named::SAFE_FALL) as f32 * TILE,
            hurt_margin: whole(&named::HURT_MARGIN) as f32,
            safety_ticks: duration(&named::SAFETY_SECONDS),
            recoil_speed: pixels(&named::RECOIL_SPEED),
            crumble_ticks: duration(&named::CRUMBLE_SECONDS),
            mend_ticks: duration(&named::MEND_SECONDS),
            patrol_tiles: whole(&named::PATROL_TILES) as i32,
            enemy_speeds: named::SPECIES_SPEEDS.each_ref().map(pixels),
            hop_tiles: whole(&named::HOP_TILES) as i32,
            carrot_points: whole(&named::CARROT_POINTS),
            heart_points: whole(&named::HEART_POINTS),
            start_checkpoint: whole(&named::START_CHECKPOINT),
            start_carrots: whole(&named::START_CARROTS),
            start_keys: whole(&named::START_KEYS),
            glide_speed: pixels(&named::GLIDE_SPEED),
            wind_speed: pixels(&named::WIND_SPEED),
            gust_ticks: duration(&named::GUST_SECONDS),
            updraft_speed: pixels(&named::UPDRAFT_SPEED),
            dig_speed: pixels(&named::DIG_SPEED),
            burst_speed: speed_to_reach(&named::BURST_HEIGHT),
            swim_speed: pixels(&named::SWIM_SPEED),
            bubble_speed: pixels(&named::BUBBLE_SPEED),
            bubble_ticks: duration(&named::BUBBLE_SECONDS) as u16,
            swap_ticks: duration(&named::SWAP_SECONDS),
            slide_speed: pixels(&named::SLIDE_SPEED),
            ice_grip: number(&named::ICE_GRIP),
            ice_speed: pixels(&named::RUN_SPEED) * number(&named::ICE_SPEED),
            belt_speed: pixels(&named::BELT_SPEED),
            shot_speed: pixels(&named::SHOT_SPEED),
            par_ticks: whole(&named::PAR_SECONDS) * TICKS_PER_SECOND,
            start_golden_carrots: whole(&named::START_GOLDEN_CARROTS),
            start_boss_hits: whole(&named::START_BOSS_HITS),
            start_swapped: level.settings.get(&named::START_SWAPPED),
            start_ticks: whole(&named::START_TICKS),
        }
    }

    /// Pixels a second that a bubble goes sideways.
    pub(super) fn bubble_steering(&self) -> f32 {
        BUBBLE_STEERING * self.bubble_speed
    }

    /// Pixels a second when a shot stops flying straight.
    pub(super) fn spent_shot_speed(&self) -> f32 {
        SHOT_REMAINDER * self.shot_speed
    }

    /// Whether side winds blow at a tick.
    pub fn is_blowing(&self, tick: u32) -> bool {
        !is_in_odd_period(tick, self.gust_ticks)
    }

    /// Whether the clock has swapped the red and the blue blocks at a tick.
    pub fn is_off_beat(&self, tick: u32) -> bool {
        is_in_odd_period(tick, self.swap_ticks)
    }
}

fn is_in_odd_period(tick: u32, period: u32) -> bool {
    tick.checked_div(period).is_some_and(|periods| periods % 2 == 1)
}
