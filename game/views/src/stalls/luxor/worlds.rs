//! The look and the tune of each world. Each has a folder of its own, which is fetched when a level needs it.

use std::ops::Range;

use fairground_rules::{
    Level,
    games::luxor::declaration::{BACKDROP, Backdrop},
    geometry::curve::Curve,
};
use fairground_ui::{
    audio::{Drums, Music, Sound},
    common,
    draw::{Canvas, Color, Sprite},
};
use glam::Vec2;

use crate::assets::{self, luxor_danger};

/// Bars in the loop of drums that joins a tune near the tomb.
const DRUM_BARS: usize = 2;

pub(super) struct World {
    /// Opaque, and as large as the field.
    pub ground: Sprite,
    /// Flat marks on the ground, which anything may cover.
    pub patches: &'static [Sprite],
    /// Large, medium and small ones, each standing on its origin.
    pub props: [&'static [Sprite]; 3],
    pub weather: Weather,
    /// The strip that marbles roll on.
    pub bed: Sprite,
    pub burrow: Sprite,
    pub tunnel: SpanArt,
    pub bridge: SpanArt,
    tune: &'static Sound,
    /// Of its tune.
    bars: usize,
}

/// What drifts through the air.
pub(super) struct Weather {
    pub sprite: Sprite,
    pub color: Color,
    /// Pixels a second.
    pub velocity: Vec2,
}

/// A tunnel or a bridge: a strip along it, and a piece across each of its ends.
#[derive(Clone, Copy)]
pub(super) struct SpanArt {
    pub strip: Sprite,
    end_piece: Sprite,
}

/// Every world's folder has the same names in it.
macro_rules! world {
    ($folder:ident, bars: $bars:expr, weather: ($mote:ident, $color:expr, $right:expr, $down:expr)) => {{
        use assets::$folder::{art, sound};
        World {
            ground: art::GROUND,
            patches: &art::PATCH,
            props: [&art::LARGE, &art::MEDIUM, &art::SMALL],
            weather: Weather {
                sprite: common::art::$mote,
                color: Color::hex($color),
                velocity: Vec2::new($right, $down),
            },
            bed: art::TRACK,
            burrow: art::BURROW,
            tunnel: SpanArt { strip: art::TUNNEL, end_piece: art::TUNNEL_MOUTH },
            bridge: SpanArt { strip: art::BRIDGE, end_piece: art::BRIDGE_POST },
            tune: &sound::TUNE,
            bars: $bars,
        }
    }};
}

pub(super) static DUNES: World = world!(luxor_dunes, bars: 44, weather: (DOT, 0xfff4cc, 90.0, 8.0));
static OASIS: World = world!(luxor_oasis, bars: 44, weather: (CONFETTI, 0xffd8e4, 30.0, 18.0));
static QUARRY: World = world!(luxor_quarry, bars: 44, weather: (DOT, 0xffc890, -26.0, -6.0));
static PEAKS: World = world!(luxor_peaks, bars: 48, weather: (DOT, 0xffffff, -22.0, 52.0));
static TEMPLE: World = world!(luxor_temple, bars: 40, weather: (TWINKLE, 0xffd070, 6.0, -10.0));
static UNDERWORLD: World = world!(luxor_underworld, bars: 48, weather: (TWINKLE, 0x70f0e0, -8.0, -26.0));

impl World {
    pub fn of(level: &Level) -> &'static Self {
        match level.settings.get(&BACKDROP) {
            Backdrop::Dunes => &DUNES,
            Backdrop::Oasis => &OASIS,
            Backdrop::Quarry => &QUARRY,
            Backdrop::Peaks => &PEAKS,
            Backdrop::Temple => &TEMPLE,
            Backdrop::Underworld => &UNDERWORLD,
        }
    }

    pub fn music(&self, tension: f32) -> Music {
        let drums = Drums { sound: &luxor_danger::sound::TUNE, laps: self.bars / DRUM_BARS };
        Music { tune: self.tune, drums: Some(drums), tension }
    }
}

impl SpanArt {
    pub fn draw(
        self,
        curve: &Curve,
        stretch: Range<f64>,
        ends: impl IntoIterator<Item = f64>,
        canvas: &mut Canvas,
    ) {
        canvas.ribbon(self.strip, curve, stretch, Color::WHITE);
        for end in ends {
            self.end_piece.at(curve.position(end)).facing(curve.heading(end)).draw(canvas);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAMES_A_MINUTE: f64 = 60.0 * 44_100.0;

    #[test]
    fn each_tune_lasts_ninety_seconds_and_its_drums_keep_its_tempo() {
        let worlds = [&DUNES, &OASIS, &QUARRY, &PEAKS, &TEMPLE, &UNDERWORLD];
        for (world, written_tempo) in worlds.into_iter().zip([114.0, 104.0, 100.0, 120.0, 96.0, 124.0]) {
            let minutes = world.tune.frames as f64 / FRAMES_A_MINUTE;
            let drum_beats = 4 * DRUM_BARS * world.music(1.0).drums.unwrap().laps;
            assert!(minutes >= 1.5, "{}", world.tune.asset.path);
            assert!((drum_beats as f64 / minutes - written_tempo).abs() < 0.01, "{}", world.tune.asset.path);
        }
    }
}
