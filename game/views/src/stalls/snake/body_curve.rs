//! The smooth curve down the middle of the snake, between two of its steps.
//!
//! A place on it is told by a distance back from the middle of the head's cell, so that the middle of
//! segment `n` is at `n`. The line goes from middle to middle, with a parabola across each corner.

use std::f32::consts::PI;

use fairground_rules::{
    TICK_SECONDS,
    games::snake::{Segment, Snake},
};
use fairground_ui::ease;
use glam::Vec2;

use crate::api::Scene;

/// In cells: half the body's width, and what a swallowed apple adds to that.
pub(super) const GIRTH: f32 = 0.33;
const BULGE: f32 = 0.14;
/// In cells: how far the tip lies behind the last segment's middle, and over what length the tail thins.
const TIP: f32 = 0.35;
const TAPER: f32 = 1.9;
/// The share of its width that is left at the tip, and in the middle of a portal.
const TIP_WIDTH: f32 = 0.16;
const PORTAL_WIDTH: f32 = 0.4;

pub(super) struct BodyCurve<'a> {
    game: &'a Snake,
    /// The share of the latest step that is shown.
    pub stride: f32,
    /// Where the head and the tip of the tail are.
    pub front: f32,
    pub rear: f32,
}

/// A cut across the body.
#[derive(Clone, Copy)]
pub(super) struct Slice {
    /// In cells.
    pub at: Vec2,
    /// A unit vector toward the head.
    pub heading: Vec2,
    /// Half its width, in cells.
    pub girth: f32,
    /// Its scale: below 1 as it passes through a portal.
    pub squeeze: f32,
}

/// One side of a segment's middle. In a portal the two lie apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Half {
    Leaving,
    Entering,
}

impl<'a> BodyCurve<'a> {
    pub fn of(game: &'a Snake, scene: &Scene) -> Self {
        let stride = game.stride((scene.blend - 1.0) * TICK_SECONDS + scene.since_end.unwrap_or(0.0));
        let (body, front) = (&game.state.body, 1.0 - stride);
        let last = (body.segments.len() - 1) as f32;
        let rear = last + TIP + if body.head().has_fed { 0.0 } else { front.min(1.5 - TIP) };
        Self { game, stride, front, rear }
    }

    /// Past the last segment lies the cell that the tail is leaving.
    pub fn segment(&self, index: usize) -> Segment {
        let body = &self.game.state.body;
        body.segments.get(index).copied().unwrap_or(body.vacated)
    }

    /// The middle of the cell that one half of a segment lies in.
    pub fn middle(&self, index: usize, half: Half) -> Vec2 {
        let cell = self.segment(index).cell;
        self.game.board.twin(cell).filter(|_| half == Half::Entering).unwrap_or(cell).center()
    }

    /// Where the head is. It swings round in the first half of a step that turns.
    pub fn head(&self) -> Slice {
        let [now, before] = [0, 1].map(|index| self.segment(index).heading.vector());
        Slice {
            heading: before.lerp(now, ease::out(self.stride * 1.3)).normalize_or(now),
            ..self.at(self.front)
        }
    }

    pub fn at(&self, distance: f32) -> Slice {
        let index = distance.round();
        self.slice(index as usize, if distance > index { Half::Entering } else { Half::Leaving }, distance)
    }

    /// The same, where the caller says which side of a boundary is meant.
    pub fn slice(&self, index: usize, half: Half, distance: f32) -> Slice {
        let ahead = index as f32 - distance;
        let [way_in, way_out] = [index, index.saturating_sub(1)].map(|of| self.segment(of).heading.vector());
        let mut heading = if half == Half::Entering { way_in } else { way_out };
        let mut at = self.middle(index, half) + heading * ahead;
        let mut squeeze: f32 = 1.0;
        // The head itself keeps to the middles of cells, so a corner rounds off only as the head leaves it.
        let reach = (index as f32 - self.front).min(0.5);
        if self.game.board.twin(self.segment(index).cell).is_some() {
            squeeze -= (1.0 - PORTAL_WIDTH) * hump(2.0 * ahead);
        } else if ahead.abs() < reach {
            at += (way_out - way_in) * (reach - ahead.abs()).powi(2) / (4.0 * reach);
            heading = way_in.lerp(way_out, (ahead + reach) / (2.0 * reach)).normalize_or(heading);
        }
        Slice { at, heading, girth: self.girth(index, distance) * squeeze, squeeze }
    }

    fn girth(&self, index: usize, distance: f32) -> f32 {
        let fed = (index.saturating_sub(1)..=index + 1).filter(|&near| self.segment(near).has_fed);
        let swelling: f32 = fed.map(|near| hump(distance - near as f32)).sum();
        let thinning = (1.0 - (self.rear - distance) / TAPER).clamp(0.0, 1.0).powi(2);
        (GIRTH + BULGE * swelling) * (1.0 - (1.0 - TIP_WIDTH) * thinning)
    }
}

/// 1 at 0, falling smoothly to nothing at -1 and 1.
fn hump(offset: f32) -> f32 {
    (1.0 + (PI * offset.clamp(-1.0, 1.0)).cos()) / 2.0
}
