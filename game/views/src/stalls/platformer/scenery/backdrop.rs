//! The backdrop: a still sky and horizon, and layers that slide across them and sink away as the rabbit climbs.

use fairground_rules::{
    Level,
    games::platformer::{TILE, Tile},
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    widgets::theme,
};
use glam::Vec2;

use super::{
    Scenery, catalogue,
    sky::{Sky, draw_fade},
    weather,
};
use crate::{assets::platformer::art, backdrop};

/// Pixels after which a strip repeats, and a landmark.
const STRIP_PERIOD: f32 = 960.0;
const LANDMARK_PERIOD: f32 = 1_330.0;
/// Where each layer is from the foot of a level, and its share of the camera's motion.
const FAR: (Vec2, Vec2) = (Vec2::new(0.0, 305.0), Vec2::new(0.1, 0.09));
const LANDMARK: (Vec2, Vec2) = (Vec2::new(930.0, 505.0), Vec2::new(0.2, NEAR.1.y));
const NEAR: (Vec2, Vec2) = (Vec2::new(0.0, 410.0), Vec2::new(0.3, 0.15));
/// A landmark takes this share of the light's colour, so that it shows at night.
const LANDMARK_LIGHTING: f32 = 0.65;
/// Pixels of climbing at which the sky is darkest. It is in the static layer, so it changes in steps.
const HIGHEST: f32 = 2_400.0;
const ALTITUDE_STEPS: f32 = 24.0;
/// So do the plain colours beneath the strips, in steps of this many pixels.
const PLAIN_STEP: f32 = 24.0;
/// The layers rise for this many pixels below the foot of a level, and no further.
const DEEPEST: f32 = 90.0;
/// Pixels down the near strip at which it begins to darken, and from there to its darkest, which is never in view.
const SHADE_START: f32 = 135.0;
const SHADE_DEPTH: f32 = 200.0;
/// Each cloud's place at the start, and its scale. The last two are above the field until the rabbit climbs.
const CLOUDS: [(Vec2, f32); 6] = [
    (Vec2::new(120.0, 120.0), 1.1),
    (Vec2::new(560.0, 215.0), 0.75),
    (Vec2::new(900.0, 125.0), 1.0),
    (Vec2::new(1_330.0, 255.0), 0.9),
    (Vec2::new(380.0, -60.0), 1.0),
    (Vec2::new(1_120.0, -110.0), 1.1),
];
const CLOUD_PACE: Vec2 = Vec2::new(0.05, 0.2);
const CLOUD_DRIFT: Vec2 = Vec2::new(-7.0, 0.0);

impl Scenery {
    /// `foot` is the y from which a climb is measured. The layers are drawn only in the `open` areas of the field.
    pub fn draw_backdrop(
        &self,
        level: &Level,
        (view, open): (Rect, &[Rect]),
        foot: f32,
        time: f64,
        canvas: &mut Canvas,
    ) {
        if level.backdrop.is_some() {
            let key = (self.horizon, self.light, backdrop::key(level));
            return canvas.static_layer(key, |canvas| self.draw_inactive(level, canvas));
        }
        // Layers that slide against each other can make people queasy, so with reduced motion they stay put.
        let scroll = if canvas.reduced_motion {
            Vec2::ZERO
        } else {
            view.min.with_y((view.max.y - foot).min(DEEPEST))
        };
        let step = (-scroll.y / HIGHEST * ALTITUDE_STEPS).clamp(0.0, ALTITUDE_STEPS) as u8;
        let strips = self.strips(scroll);
        canvas.static_layer((self.horizon, self.light, step, strips.map(Strip::plain_top)), |canvas| {
            self.draw_distance(f32::from(step) / ALTITUDE_STEPS, strips, canvas)
        });
        canvas.cropped_to(open, |canvas| self.draw_layers(scroll, time, canvas));
        weather::draw(self.weather, scroll, time, canvas);
    }

    /// The level's own picture, or else the backdrop as it is from the foot of a level.
    pub fn draw_inactive(&self, level: &Level, canvas: &mut Canvas) {
        backdrop::draw_or(level, canvas, |canvas| {
            self.draw_distance(0.0, self.strips(Vec2::ZERO), canvas);
            self.draw_layers(Vec2::ZERO, 0.0, canvas);
        });
    }

    /// The far one and the near one.
    fn strips(&self, scroll: Vec2) -> [Strip; 2] {
        let (layers, tint) = (catalogue::layers(self.horizon), Sky::of(self.light).tint);
        [(layers.far, FAR), (layers.near, NEAR)].map(|(sprite, (start, pace))| Strip {
            sprite,
            origin: start - scroll * pace,
            tint,
        })
    }

    fn draw_distance(&self, altitude: f32, strips: [Strip; 2], canvas: &mut Canvas) {
        let (sky, layers) = (Sky::of(self.light), catalogue::layers(self.horizon));
        sky.draw(layers.is_outdoors, altitude, canvas);
        layers.horizon.at(Vec2::ZERO).tinted(sky.tint).draw(canvas);
        strips.iter().for_each(|strip| strip.fill(strip.plain_top() as f32, FIELD.max.y, canvas));
    }

    /// `scroll` is how far the view is from the left edge of the map and the foot of the level.
    fn draw_layers(&self, scroll: Vec2, time: f64, canvas: &mut Canvas) {
        let (sky, layers) = (Sky::of(self.light), catalogue::layers(self.horizon));
        if layers.has_clouds {
            draw_clouds(sky.clouds, scroll, time, canvas);
        }
        let ([far, near], landmark) = (self.strips(scroll), LANDMARK.0 - scroll * LANDMARK.1);
        far.draw(canvas);
        if let Some(sprite) = self.landmark {
            let repeats = [-1.0, 0.0, 1.0].map(|repeat| Vec2::X * repeat * LANDMARK_PERIOD);
            let sprite = sprite.at(Vec2::ZERO).tinted(Color::WHITE.mixed(sky.tint, LANDMARK_LIGHTING));
            let at = landmark.with_x(landmark.x.rem_euclid(LANDMARK_PERIOD));
            canvas.shifted(at, |canvas| sprite.draw_copies(canvas, repeats));
        }
        near.draw(canvas);
        // Without this, the land that shows through a pit looks as if it could be stood on.
        let shade_top = near.origin.y + SHADE_START;
        if shade_top < FIELD.max.y {
            let band = Rect { min: Vec2::Y * (shade_top + SHADE_DEPTH), max: FIELD.max.with_y(shade_top) };
            draw_fade(band, theme::INK.faded(0.6), canvas);
        }
    }
}

/// The y of the bottom of the view at the lower end of a level, be that its start or its burrow.
pub(crate) fn foot_of(level: &Level) -> f32 {
    let has_an_end = |row: &String| row.contains([Tile::Start.symbol(), Tile::Goal.symbol()]);
    let row = level.grid.iter().rposition(has_an_end).unwrap_or_default();
    (row + 3).min(level.grid.len()) as f32 * TILE
}

fn draw_clouds(tint: Color, scroll: Vec2, time: f64, canvas: &mut Canvas) {
    for ((start, scale), cloud) in CLOUDS.into_iter().zip(art::CLOUD.into_iter().cycle()) {
        let at = weather::adrift(start - scroll * CLOUD_PACE, CLOUD_DRIFT * scale, 130.0, time);
        cloud.at(at).scaled(scale).tinted(tint).draw(canvas);
    }
}

/// A picture that repeats across the field, and whose lowest colour goes on downward.
#[derive(Clone, Copy)]
struct Strip {
    sprite: Sprite,
    origin: Vec2,
    tint: Color,
}

impl Strip {
    /// Pixels from its origin to its last row that is not blurred.
    fn height(self) -> f32 {
        self.sprite.bounds.max.y - 4.0
    }

    /// The y from which that colour is left to the static layer.
    fn plain_top(self) -> u32 {
        (((self.origin.y + self.height()).min(FIELD.max.y) / PLAIN_STEP).ceil() * PLAIN_STEP) as u32
    }

    fn fill(self, top: f32, bottom: f32, canvas: &mut Canvas) {
        let color = self.sprite.cropped(Rect::new(STRIP_PERIOD / 2.0, self.height(), 0.0, 0.0));
        if top < bottom {
            canvas.stretch(color, Rect { min: Vec2::Y * top, max: FIELD.max.with_y(bottom) }, self.tint);
        }
    }

    fn draw(self, canvas: &mut Canvas) {
        let Self { sprite, origin, tint } = self;
        self.fill(origin.y + self.height() - 2.0, self.plain_top() as f32 + 1.0, canvas);
        let lap = sprite.cropped(Rect {
            min: sprite.bounds.min.with_x(0.0),
            max: Vec2::new(STRIP_PERIOD, self.height()),
        });
        canvas.shifted(origin.with_x(-(-origin.x).rem_euclid(STRIP_PERIOD)), |canvas| {
            lap.at(Vec2::ZERO)
                .tinted(tint)
                .draw_copies(canvas, [0.0, 1.0, 2.0].map(|repeat| Vec2::X * repeat * STRIP_PERIOD));
        });
    }
}
