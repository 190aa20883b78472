//! The dotted lines along which platforms travel.

use fairground_rules::{
    games::platformer::Map,
    geometry::{
        Rect,
        spatial::{Capsule, Index},
    },
};
use fairground_ui::{common::art, draw::Canvas, widgets::theme};
use fnv::FnvHashSet;
use glam::{IVec2, Vec2};

const DOT_SPACING: f64 = 26.0;
/// A route is dotted only this far, which bounds its cost.
const MOST_DOTS: usize = 200;
/// Platforms that follow one another round a ring each have a route. So that the ring is dotted once, a dot takes
/// a square of this side and those round it, and later routes keep out.
const CLAIM: f32 = 24.0;
/// From the top of a deck, which a route carries, to its middle.
const DROP: Vec2 = Vec2::new(0.0, 7.0);

pub(super) struct Routes(Index<()>);

impl Routes {
    pub fn of(map: &Map) -> Self {
        let square = |dot: Vec2| (dot / CLAIM).floor().as_ivec2();
        let (mut dots, mut claimed) = (Vec::<Vec2>::new(), FnvHashSet::<IVec2>::default());
        for route in &map.routes {
            let (first, count) = (dots.len(), (route.curve.length() / DOT_SPACING) as usize + 1);
            let along = (0..count.min(MOST_DOTS)).map(|dot| route.curve.position(dot as f64 * DOT_SPACING));
            dots.extend(along.filter(|&dot| !claimed.contains(&square(dot))));
            for &dot in &dots[first..] {
                claimed.extend((0..9).map(|near| square(dot) + IVec2::new(near % 3, near / 3) - 1));
            }
        }
        Self(dots.into_iter().map(|dot| (Capsule::circle(dot + DROP, CLAIM), ())).collect())
    }

    /// Each has a rim of ink, which shows against a pale sky.
    pub fn draw(&self, view: Rect, canvas: &mut Canvas) {
        self.0.visit_near(view, |dot, ()| {
            art::DOT.at(dot.from).scaled(0.8).tinted(theme::INK).faded(0.45).draw(canvas);
            art::DOT.at(dot.from).scaled(0.5).tinted(theme::CREAM).faded(0.8).draw(canvas);
        });
    }
}
