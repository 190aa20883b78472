//! The sky in each light. It grows darker, and its stars come out, as the rabbit climbs.

use fairground_rules::{
    games::platformer::looks::Light,
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Color, Sprite},
};
use glam::Vec2;

use crate::assets::platformer::art;

/// The y at which the sky has its middle colour, and from which it has its lowest.
const BANDS: (f32, f32) = (270.0, 470.0);
/// What the sky tends to at a great height, and the share of the way that its top and its middle go.
const ZENITH: (Color, f32, f32) = (Color::hex(0x141850), 0.7, 0.4);
/// The share of a cave's brightness that is left of the sky's.
const INDOOR_SHADE: Color = Color::hex(0x8c88a4);
const STARS: u8 = 70;

/// One light.
pub(super) struct Sky {
    /// From the top down.
    colors: [Color; 3],
    /// Of all the land behind the level.
    pub tint: Color,
    pub clouds: Color,
    /// The sun or the moon, its place and its colour.
    disc: Option<(Sprite, Vec2, Color)>,
    /// How bright they are from the ground, from 0 to 1.
    stars: f32,
}

impl Sky {
    pub fn of(light: Light) -> Self {
        let sun = |x: f32, y: f32, color: u32| Some((art::SUN, Vec2::new(x, y), Color::hex(color)));
        let moon = |x: f32, y: f32| Some((art::MOON, Vec2::new(x, y), Color::hex(0xfff8e4)));
        let (colors, tint, (clouds, opacity), disc, stars) = match light {
            Light::Usual | Light::Morning => {
                ([0x4a9fe8, 0x94d4f6, 0xe8f8e0], 0xffffff, (0xffffff, 0.9), sun(230.0, 190.0, 0xfff6c0), 0.0)
            }
            Light::Dawn => {
                ([0x5868c0, 0xd8a0c8, 0xffdcb0], 0xf0d4e4, (0xffdce0, 0.7), sun(300.0, 340.0, 0xfff0c8), 0.15)
            }
            Light::Noon => (
                [0x2478dc, 0x58b7f5, 0xb8ecff],
                0xffffff,
                (0xffffff, 0.95),
                sun(1_040.0, 140.0, 0xfffde8),
                0.0,
            ),
            Light::Afternoon => (
                [0x58a0c8, 0xd8dcb8, 0xffdc90],
                0xfff0d4,
                (0xfff4dc, 0.8),
                sun(1_010.0, 230.0, 0xfff0a8),
                0.0,
            ),
            Light::Sunset => {
                ([0x684898, 0xf07878, 0xffc060], 0xf0b0a0, (0xffc0a0, 0.65), sun(420.0, 370.0, 0xffe8a0), 0.0)
            }
            Light::Dusk => ([0x241a5d, 0x68409c, 0xf08888], 0xc0a4d8, (0xffbecd, 0.35), None, 0.7),
            Light::Night => {
                ([0x0c1038, 0x1c2c68, 0x385c98], 0x6878b8, (0x8898d8, 0.3), moon(330.0, 190.0), 1.0)
            }
            Light::Storm => ([0x303850, 0x586880, 0x98a8a8], 0x98a8b8, (0x485068, 0.85), None, 0.0),
            Light::Mist => {
                ([0x90b0c0, 0xc4dcdc, 0xeef4e8], 0xdce8e8, (0xffffff, 0.5), sun(360.0, 220.0, 0xf4f8f0), 0.0)
            }
            Light::Aurora => ([0x0c1840, 0x147078, 0x68e0a8], 0x78b8c4, (0x98f0d8, 0.2), None, 1.0),
            Light::Ember => ([0x381028, 0x983838, 0xf09848], 0xe8a090, (0x582838, 0.6), None, 0.2),
            Light::Violet => {
                ([0x201450, 0x5838a8, 0xa070e0], 0xc8b8f8, (0xc8a8f8, 0.3), moon(1_020.0, 170.0), 0.8)
            }
        };
        let clouds = Color::hex(clouds).faded(opacity);
        Self { colors: colors.map(Color::hex), tint: Color::hex(tint), clouds, disc, stars }
    }

    /// Paints the whole field. `altitude` runs from 0 to 1.
    pub fn draw(&self, is_outdoors: bool, altitude: f32, canvas: &mut Canvas) {
        let shade = if is_outdoors { Color::WHITE } else { INDOOR_SHADE };
        let [top, middle, bottom] = self.colors.map(|color| color * shade);
        let (zenith, top_share, middle_share) = ZENITH;
        let (top, middle) =
            (top.mixed(zenith, altitude * top_share), middle.mixed(zenith, altitude * middle_share));
        let band = |from: f32, to: f32| Rect { min: Vec2::Y * from, max: FIELD.max.with_y(to) };
        canvas.fill(FIELD, middle);
        draw_fade(band(0.0, BANDS.0), top, canvas);
        draw_fade(band(BANDS.1, BANDS.0), bottom, canvas);
        canvas.fill(band(BANDS.1, FIELD.max.y), bottom);
        if !is_outdoors {
            return;
        }
        draw_stars(self.stars.max(2.0 * altitude - 1.0), canvas);
        if let Some((disc, at, color)) = self.disc {
            disc.at(at).tinted(color).draw(canvas);
        }
    }
}

/// Fills an area with a colour that fades out from its `min` edge to its `max` one, which may be the higher.
pub(crate) fn draw_fade(area: Rect, color: Color, canvas: &mut Canvas) {
    // Only its middle, since its edges blur when it is stretched.
    canvas.stretch(art::FADE.cropped(Rect::new(0.0, -127.0, 0.0, 254.0)), area, color);
}

fn draw_stars(brightness: f32, canvas: &mut Canvas) {
    for index in (0..STARS).map(f32::from) {
        let at = Vec2::new((index * index * 37.7 + index * 467.0) % FIELD.max.x, (index * 83.3) % BANDS.1);
        let star = shared::DOT.at(at).scaled(0.14 + 0.2 * (index * 0.37).fract());
        star.faded(brightness * (1.0 - at.y / BANDS.1)).draw(canvas);
    }
}
