//! Curves for animation. The easings take a share of time, and hold still before 0 and after 1.

use std::f64::consts::TAU;

/// Starts fast and comes to rest.
pub fn out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// Goes a little past its end and settles back.
pub fn overshoot(share: f32) -> f32 {
    let left = share.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// Swings between -1 and 1, so many times a second.
pub fn wave(time: f64, hertz: f64) -> f32 {
    (time * hertz * TAU).sin() as f32
}
