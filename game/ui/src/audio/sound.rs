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

pub(super) struct VoiceOptions {
    pub gain: f32,
    /// 2 is an octave higher.
    pub speed: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    pub is_looping: bool,
}
