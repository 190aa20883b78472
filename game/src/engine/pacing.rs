//! The clock between frames. Where there is no vertical sync, the engine would redraw without rest.

use std::time::{Duration, Instant};

use fairground_app::context::Activity;
use fyrox::{event::WindowEvent, window::Window};

const USUAL_HERTZ: f32 = 60.0;
const UNFOCUSED_HERTZ: f32 = 20.0;
/// Enough for the bulbs round a card to go on blinking.
const RESTING_HERTZ: f32 = 0.5;
const HIDDEN_HERTZ: f32 = 0.1;
/// After anything that the player does, frames come at the full rate for this long.
const ALERT: Duration = Duration::from_millis(800);
/// Resting for a little less than a frame leaves vertical sync in charge where there is one.
const HEADROOM: f32 = 0.97;

pub(super) struct Pacer {
    frame_start: Option<Instant>,
    last_stirred: Instant,
    display_hertz: f32,
    has_focus: bool,
    is_hidden: bool,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            frame_start: None,
            last_stirred: Instant::now(),
            display_hertz: USUAL_HERTZ,
            has_focus: true,
            is_hidden: false,
        }
    }
}

impl Pacer {
    /// Seconds since the last frame began, if there was one.
    pub fn begin_frame(&mut self) -> Option<f32> {
        let now = Instant::now();
        self.frame_start.replace(now).map(|last| (now - last).as_secs_f32())
    }

    /// The player has done something.
    pub fn stir(&mut self) {
        self.last_stirred = Instant::now();
    }

    /// Follows the window's focus, and the display that it is on.
    pub fn notice(&mut self, event: &WindowEvent, window: &Window) {
        if *event != WindowEvent::RedrawRequested {
            self.stir();
        }
        match *event {
            WindowEvent::Focused(has_focus) => self.has_focus = has_focus,
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => {}
            _ => return,
        }
        let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.display_hertz =
            millihertz.map_or(USUAL_HERTZ, |millihertz| (millihertz as f32 / 1000.0).max(USUAL_HERTZ));
    }

    /// How long it is until the next frame is due.
    pub fn wait(&self, activity: Activity, window: &Window) -> Duration {
        // X11 sends no event for a minimised window, and asking it takes a round trip.
        let is_minimised = || !self.has_focus && window.is_minimized() == Some(true);
        let hertz = match activity {
            _ if self.last_stirred.elapsed() < ALERT => self.display_hertz,
            _ if self.is_hidden || is_minimised() => HIDDEN_HERTZ,
            Activity::Paused => RESTING_HERTZ,
            Activity::Idling if !self.has_focus => UNFOCUSED_HERTZ,
            Activity::Idling | Activity::InMotion => self.display_hertz,
        };
        let frame = Duration::from_secs_f32(HEADROOM / hertz);
        self.frame_start.map_or(Duration::ZERO, |start| frame.saturating_sub(start.elapsed()))
    }
}
