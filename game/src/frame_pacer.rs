//! How long to wait between frames. Where there is no vertical sync, the engine would redraw without rest.

use std::{rc::Rc, time::Duration};

use fairground_app::context::Activity;
use fairground_platform::Clock;
use fyrox::{event::WindowEvent, window::Window};

const USUAL_HERTZ: f32 = 60.0;
const UNFOCUSED_HERTZ: f32 = 20.0;
/// Enough for the bulbs round a card to go on blinking.
const PAUSED_HERTZ: f32 = 0.5;
const HIDDEN_HERTZ: f32 = 0.1;
/// After anything that the player does, frames come at the full rate for this long.
const AWAKE_TIME: Duration = Duration::from_millis(800);
/// Waiting for a little less than a frame leaves vertical sync in charge where there is one.
const HEADROOM: f32 = 0.97;

pub(crate) struct FramePacer {
    clock: Rc<dyn Clock>,
    frame_start: Option<Duration>,
    last_woken: Duration,
    display_hertz: f32,
    has_focus: bool,
    is_hidden: bool,
}

impl FramePacer {
    pub fn new(clock: Rc<dyn Clock>) -> Self {
        let last_woken = clock.now();
        Self {
            clock,
            frame_start: None,
            last_woken,
            display_hertz: USUAL_HERTZ,
            has_focus: true,
            is_hidden: false,
        }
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

    /// Follows the window's focus, and the display that it is on.
    pub fn handle(&mut self, event: &WindowEvent, window: &Window) {
        if *event != WindowEvent::RedrawRequested {
            self.wake();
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
    pub fn time_to_next_frame(&self, activity: Activity, window: &Window) -> Duration {
        // X11 sends no event for a minimised window, and asking it takes a round trip.
        let is_minimised = || !self.has_focus && window.is_minimized() == Some(true);
        let hertz = match activity {
            _ if self.clock.since(self.last_woken) < AWAKE_TIME => self.display_hertz,
            _ if self.is_hidden || is_minimised() => HIDDEN_HERTZ,
            Activity::Paused => PAUSED_HERTZ,
            Activity::Idling if !self.has_focus => UNFOCUSED_HERTZ,
            Activity::Idling | Activity::InMotion => self.display_hertz,
        };
        let frame = Duration::from_secs_f32(HEADROOM / hertz);
        self.frame_start.map_or(Duration::ZERO, |start| frame.saturating_sub(self.clock.since(start)))
    }
}
