//! Game time, which is counted in ticks.

/// The fixed rate of every game.
pub const TICKS_PER_SECOND: u32 = 60;
/// The game time that one tick stands for.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}
