//! A baked sound, and how one is played.

use fairground_platform::Asset;

/// An effect or a tune. Two are equal if they are the same file.
pub struct Sound {
    /// Its Ogg Vorbis file.
    pub asset: Asset,
    /// Its length, in samples of one channel.
    pub frames: usize,
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        self.asset.path == other.asset.path
    }
}

/// A looping tune, and how it is to be played.
#[derive(Clone, Copy)]
pub struct Music {
    /// Another one is faded over to.
    pub tune: &'static Sound,
    /// What tension adds to it. The same tune always has the same drums.
    pub drums: Option<Drums>,
    /// From 0, as written, to 1: a semitone faster, with its drums at their loudest.
    pub tension: f32,
}

/// A short loop with no pitch, which is stretched to a tune's tempo.
#[derive(Clone, Copy)]
pub struct Drums {
    /// Baked as a tune.
    pub sound: &'static Sound,
    /// How often it comes round in one lap of the tune.
    pub laps: usize,
}

impl Music {
    /// A tune as it is written.
    pub const fn of(tune: &'static Sound) -> Self {
        Self { tune, drums: None, tension: 0.0 }
    }

    pub(super) fn sounds(self) -> impl Iterator<Item = &'static Sound> {
        std::iter::once(self.tune).chain(self.drums.map(|drums| drums.sound))
    }
}

pub(super) struct VoiceOptions {
    pub gain: f32,
    /// 2 is an octave higher.
    pub speed: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    pub is_looping: bool,
}
