//! The summary of a timed run.

use std::fmt;

/// How long some frames took.
pub struct FrameTimes {
    sorted_seconds: Vec<f32>,
}

impl FrameTimes {
    /// From the seconds that each frame took, in any order.
    pub fn new(mut seconds: Vec<f32>) -> Self {
        seconds.sort_by(f32::total_cmp);
        Self { sorted_seconds: seconds }
    }

    /// The milliseconds within which this percentage of the frames were done.
    fn percentile(&self, percent: usize) -> f32 {
        let rank = (self.sorted_seconds.len() * percent).div_ceil(100);
        self.sorted_seconds.get(rank.saturating_sub(1)).map_or(0.0, |seconds| seconds * 1000.0)
    }
}

impl fmt::Display for FrameTimes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "frames={} median_ms={:.2} p99_ms={:.2}",
            self.sorted_seconds.len(),
            self.percentile(50),
            self.percentile(99)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_gives_the_middle_frame_and_the_99th_in_a_hundred() {
        let seconds = (1..=200_u8).rev().map(|milliseconds| f32::from(milliseconds) / 1000.0).collect();
        assert_eq!(FrameTimes::new(seconds).to_string(), "frames=200 median_ms=100.00 p99_ms=198.00");
        assert_eq!(FrameTimes::new(Vec::new()).to_string(), "frames=0 median_ms=0.00 p99_ms=0.00");
    }
}
