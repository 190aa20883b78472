//! The timing of footsteps, wings and wheels.

/// Ticks from one beat to the next.
const STEP_TICKS: u32 = 12;

/// It counts from the first move and not by the clock, so that a key is answered at once.
#[derive(Default)]
pub(super) struct FootstepTimer {
    ticks_to_wait: u32,
}

impl FootstepTimer {
    /// Called once a tick. Says whether a beat falls on it.
    pub fn is_step(&mut self, is_moving: bool) -> bool {
        let is_due = is_moving && self.ticks_to_wait <= 1;
        self.ticks_to_wait = if is_due { STEP_TICKS } else { self.ticks_to_wait.saturating_sub(1) };
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_move_beats_at_once_and_a_twitching_hand_beats_no_faster_than_a_steady_one() {
        for twitch in [1, 2, 3] {
            let mut footsteps = FootstepTimer::default();
            let is_step: Vec<u32> =
                (0..40).filter(|tick| footsteps.is_step(*tick >= 6 && tick % twitch == 0)).collect();
            assert_eq!(is_step, [6, 18, 30]);
        }
    }
}
