//! A bar that stands for the length of a run, with a knob at the current tick.

use std::ops::Range;

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{hud, theme};
use crate::{
    common::art,
    draw::{Canvas, Color},
};

/// Pixels at each end of the groove that the knob does not reach.
const END_MARGIN: f32 = 10.0;
/// Pixels round the groove in which a press still takes hold of it.
const HIT_MARGIN: f32 = 10.0;
/// Pixels across the mark of a single tick.
const NARROWEST_MARK: f32 = 6.0;

/// It keeps nothing. Whoever shows it starts a drag on a press in [`Self::hit_area`], and follows that
/// with [`Self::tick_at`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scrubber {
    /// The groove, 16 to 24 pixels high.
    pub area: Rect,
    /// The length of the run.
    pub ticks: u32,
}

impl Scrubber {
    /// Where a press takes hold of it.
    pub fn hit_area(self) -> Rect {
        self.area.grown(HIT_MARGIN)
    }

    /// The tick that is level with the mouse, or the nearer end.
    pub fn tick_at(self, pointer: Vec2) -> u32 {
        let travel = self.travel();
        let share = ((pointer.x - travel.start) / (travel.end - travel.start)).clamp(0.0, 1.0);
        (f64::from(share) * f64::from(self.ticks)).round() as u32
    }

    /// Where the knob is at a tick.
    pub fn place(self, tick: u32) -> Vec2 {
        let (travel, share) = (self.travel(), tick.min(self.ticks) as f32 / self.ticks.max(1) as f32);
        Vec2::new(travel.start + (travel.end - travel.start) * share, self.area.center().y)
    }

    /// Draws it filled as far as `tick`, with each of `marks` as a stretch of colour.
    pub fn draw(self, canvas: &mut Canvas, tick: u32, marks: &[(Range<u32>, Color)]) {
        let (inside, knob) = (self.area.grown(-4.0), self.place(tick));
        hud::draw_meter(canvas, self.area, (knob.x - inside.min.x) / inside.size().x, theme::GOLD);
        for (ticks, color) in marks {
            let [from, to] = [ticks.start, ticks.end].map(|tick| self.place(tick).x);
            let mark = Rect::new(
                from - NARROWEST_MARK / 2.0,
                inside.min.y,
                to - from + NARROWEST_MARK,
                inside.size().y,
            );
            theme::PILL.draw(canvas, mark, *color);
        }
        art::KNOB.at(knob).draw(canvas);
    }

    fn travel(self) -> Range<f32> {
        self.area.min.x + END_MARGIN..self.area.max.x - END_MARGIN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_finds_the_tick_under_it_and_stops_at_the_ends() {
        let scrubber = Scrubber { area: Rect::new(100.0, 0.0, 620.0, 20.0), ticks: 300 };
        assert_eq!(scrubber.tick_at(scrubber.place(123)), 123);
        assert_eq!([-50.0, 5_000.0].map(|x| scrubber.tick_at(Vec2::new(x, 0.0))), [0, 300]);
        assert!(Scrubber { ticks: 0, ..scrubber }.place(0).is_finite());
    }
}
