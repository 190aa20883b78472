//! The sceneries, and the backdrop: a still sky, with strips that slide across it at their own pace.

use fairground_rules::{
    Level,
    games::platformer::{declaration, declaration::SCENERY},
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Color, Sprite},
    ease,
};
use glam::Vec2;

use crate::{assets::platformer::art, backdrop};

/// Pixels after which a strip repeats.
const STRIP_PERIOD: f32 = 960.0;
/// A strip sinks by its share of this as the camera climbs. With more, the sky would show beneath it.
const MOST_SINKING: f32 = 130.0;
/// For the far strip and the near one: the y of its top, and its share of the camera's motion.
const DEPTHS: [(f32, f32); 2] = [(290.0, 0.12), (400.0, 0.3)];
/// Each cloud's place at the start, and its scale. A larger one would load the whole atlas at double size.
const CLOUDS: [(Vec2, f32); 4] = [
    (Vec2::new(200.0, 150.0), 1.14),
    (Vec2::new(620.0, 235.0), 0.8),
    (Vec2::new(980.0, 115.0), 1.0),
    (Vec2::new(1350.0, 265.0), 1.05),
];
const CLOUD_PACE: f32 = 0.05;
const CLOUD_DRIFT: Vec2 = Vec2::new(-7.0, 0.0);
const MOTES: u8 = 28;
const MOTE_PACE: f32 = 0.6;

/// The art of one kind of place.
pub(super) struct Scenery {
    name: &'static str,
    sky: Sprite,
    far: Sprite,
    near: Sprite,
    clouds: Option<Color>,
    /// The colour of the specks in the air, and their pixels a second.
    motes: (Color, Vec2),
    /// A block of 3×3 cells.
    pub ground: Sprite,
    /// The end of the turf at the foot of a wall on its right.
    pub nook: Sprite,
    pub plants: &'static [Sprite],
    pub trees: &'static [Sprite],
    pub finds: &'static [Sprite],
    pub hangers: &'static [Sprite],
}

static MEADOW: Scenery = Scenery {
    name: "meadow",
    sky: art::MEADOW,
    far: art::MEADOW_FAR,
    near: art::MEADOW_NEAR,
    clouds: Some(Color([255, 190, 205, 90])),
    motes: (Color::hex(0xffe9a0), Vec2::new(9.0, -6.0)),
    ground: art::MEADOW_GROUND,
    nook: art::MEADOW_NOOK,
    plants: &art::MEADOW_PLANT,
    trees: &art::MEADOW_TREE,
    finds: &art::MEADOW_FIND,
    hangers: &art::MEADOW_HANGER,
};

static ORCHARD: Scenery = Scenery {
    name: "orchard",
    sky: art::ORCHARD,
    far: art::ORCHARD_FAR,
    near: art::MEADOW_NEAR,
    clouds: Some(Color([255, 240, 225, 110])),
    motes: (Color::hex(0xffb060), Vec2::new(-42.0, 24.0)),
    ground: art::ORCHARD_GROUND,
    nook: art::ORCHARD_NOOK,
    plants: &art::ORCHARD_PLANT,
    trees: &art::ORCHARD_TREE,
    finds: &art::MEADOW_FIND,
    hangers: &art::MEADOW_HANGER,
};

static CAVERN: Scenery = Scenery {
    name: "cavern",
    sky: art::CAVERN,
    far: art::CAVERN_FAR,
    near: art::CAVERN_NEAR,
    clouds: None,
    motes: (Color::hex(0xa8ffd8), Vec2::new(3.0, -12.0)),
    ground: art::CAVERN_GROUND,
    nook: art::CAVERN_NOOK,
    plants: &art::CAVERN_PLANT,
    trees: &art::CAVERN_TREE,
    finds: &art::CAVERN_FIND,
    hangers: &art::CAVERN_HANGER,
};

static PEAKS: Scenery = Scenery {
    name: "peaks",
    sky: art::PEAKS,
    far: art::PEAKS_FAR,
    near: art::PEAKS_NEAR,
    clouds: Some(Color([150, 165, 235, 70])),
    motes: (Color::hex(0xffffff), Vec2::new(-26.0, 48.0)),
    ground: art::PEAKS_GROUND,
    nook: art::PEAKS_NOOK,
    plants: &art::PEAKS_PLANT,
    trees: &art::PEAKS_TREE,
    finds: &art::PEAKS_FIND,
    hangers: &art::PEAKS_HANGER,
};

impl Scenery {
    pub fn of(level: &Level) -> &'static Self {
        match level.settings.get(&SCENERY) {
            declaration::Scenery::Meadow | declaration::Scenery::River => &MEADOW,
            declaration::Scenery::Orchard | declaration::Scenery::Carnival => &ORCHARD,
            declaration::Scenery::Cavern => &CAVERN,
            declaration::Scenery::Peaks => &PEAKS,
        }
    }

    pub fn draw_backdrop(&self, level: &Level, view: Rect, map: Rect, time: f64, canvas: &mut Canvas) {
        if level.backdrop.is_some() {
            return canvas
                .static_layer((self.name, backdrop::key(level)), |canvas| self.draw_inactive(level, canvas));
        }
        canvas.static_layer((SCENERY.name, self.name), |canvas| self.sky.at(Vec2::ZERO).draw(canvas));
        // Layers that slide against each other can make people queasy, so with reduced motion they stay put.
        let view = if canvas.reduced_motion { Rect { min: Vec2::ZERO, max: map.max } } else { view };
        if let Some(tint) = self.clouds {
            for (start, scale) in CLOUDS {
                let at = adrift(start - Vec2::X * view.min.x * CLOUD_PACE, CLOUD_DRIFT * scale, 130.0, time);
                art::CLOUD.at(at).scaled(scale).tinted(tint).draw(canvas);
            }
        }
        let climbed = (map.max.y - view.max.y) / (map.size().y - FIELD.size().y).max(FIELD.size().y);
        for (strip, (top, pace)) in [self.far, self.near].into_iter().zip(DEPTHS) {
            let offset =
                Vec2::new(-(view.min.x * pace).rem_euclid(STRIP_PERIOD), top + climbed * MOST_SINKING * pace);
            draw_strip(strip, offset, canvas);
        }
        self.draw_motes(view, time, canvas);
    }

    /// The level's own picture, or else the sky and the strips as they are from the foot of a level.
    pub fn draw_inactive(&self, level: &Level, canvas: &mut Canvas) {
        backdrop::draw_or(level, canvas, |canvas| self.draw_from_the_foot(canvas));
    }

    fn draw_from_the_foot(&self, canvas: &mut Canvas) {
        self.sky.at(Vec2::ZERO).draw(canvas);
        for (strip, (top, _)) in [self.far, self.near].into_iter().zip(DEPTHS) {
            draw_strip(strip, Vec2::Y * top, canvas);
        }
    }

    fn draw_motes(&self, view: Rect, time: f64, canvas: &mut Canvas) {
        let (color, drift) = self.motes;
        for index in (0..MOTES).map(f32::from) {
            // Steps that share no factor with the field scatter them evenly.
            let (start, nearness) = (Vec2::new(467.0, 283.0) * index, 0.6 + (index * 0.37).fract() * 0.6);
            let sway = ease::wave(time + f64::from(index) * 1.7, 0.23);
            let at = adrift(start - view.min * MOTE_PACE * nearness, drift * nearness, 20.0, time);
            let mote = shared::DOT.at(at + Vec2::X * sway * 14.0).scaled(0.4 * nearness);
            mote.tinted(color).faded(0.45 + 0.25 * sway).draw(canvas);
        }
    }
}

fn draw_strip(strip: Sprite, offset: Vec2, canvas: &mut Canvas) {
    let strip = strip.cropped(Rect::new(0.0, 0.0, STRIP_PERIOD, strip.bounds.max.y - 1.0));
    canvas.shifted(offset, |canvas| {
        for repeat in [0.0, 1.0, 2.0] {
            strip.at(Vec2::X * repeat * STRIP_PERIOD).draw(canvas);
        }
    });
}

/// Where something is that drifts off the field by `margin`, and comes back from the other side.
fn adrift(start: Vec2, velocity: Vec2, margin: f32, time: f64) -> Vec2 {
    let lap = (FIELD.size() + 2.0 * margin).as_dvec2();
    ((start + margin).as_dvec2() + velocity.as_dvec2() * time).rem_euclid(lap).as_vec2() - margin
}
