//! How long to wait between frames, so that a game which shows nothing new costs little.

use std::{rc::Rc, time::Duration};

use fairground_platform::Clock;

use crate::context::Activity;

const USUAL_HERTZ: f32 = 60.0;
const UNFOCUSED_HERTZ: f32 = 20.0;
/// Enough for the bulbs round a card to go on blinking.
const PAUSED_HERTZ: f32 = 0.5;
const HIDDEN_HERTZ: f32 = 0.1;
/// After anything that the player does, frames come at the full rate for this long.
const AWAKE_TIME: Duration = Duration::from_millis(800);
/// Waiting for a little less than a frame leaves vertical sync in charge where there is one.
const HEADROOM: f32 = 0.97;

/// Times the frames of a front end, which tells it how its window stands.
pub struct FramePacer {
    clock: Rc<dyn Clock>,
    frame_start: Option<Duration>,
    last_woken: Duration,
    /// The display's rate, if it is known. Frames come no slower than at the usual one.
    pub display_hertz: Option<f32>,
    /// Whether the window has the focus.
    pub has_focus: bool,
    /// Whether other windows cover it.
    pub is_hidden: bool,
}

impl FramePacer {
    /// For a window that has just opened.
    pub fn new(clock: Rc<dyn Clock>) -> Self {
        let last_woken = clock.now();
        Self { clock, frame_start: None, last_woken, display_hertz: None, has_focus: true, is_hidden: false }
    }

    /// Seconds since the last frame began, if there was one.
    pub fn begin_frame(&mut self) -> Option<f32> {
        let now = self.clock.now();
        self.frame_start.replace(now).map(|last| (now - last).as_secs_f32())
    }

    /// Has frames come at the full rate for a while.
    pub fn wake(&mut self) {
        self.last_woken = self.clock.now();
    }

    /// How long it is until the next frame is due. `is_minimised` is asked only if that matters.
    pub fn time_to_next_frame(&self, activity: Activity, is_minimised: impl Fn() -> bool) -> Duration {
        let full_rate = self.display_hertz.unwrap_or_default().max(USUAL_HERTZ);
        let hertz = match activity {
            _ if self.clock.since(self.last_woken) < AWAKE_TIME => full_rate,
            _ if self.is_hidden || !self.has_focus && is_minimised() => HIDDEN_HERTZ,
            Activity::Paused => PAUSED_HERTZ,
            Activity::Idling if !self.has_focus => UNFOCUSED_HERTZ,
            Activity::Idling | Activity::InMotion => full_rate,
        };
        let frame = Duration::from_secs_f32(HEADROOM / hertz);
        self.frame_start.map_or(Duration::ZERO, |start| frame.saturating_sub(self.clock.since(start)))
    }
}
