//! Decodes sounds, in a job unless one is short.

use fairground_platform::{AssetLoader, Decoder, Platform};
use fyrox_sound::{
    buffer::{DataSource, SoundBufferResourceExtension, generic::GenericBuffer},
    context::SAMPLE_RATE,
};
use serde::{Deserialize, Serialize};

use super::Buffer;
use crate::audio::Sound;

/// A sound of up to two seconds whose file is at hand is decoded in the frame, so that a press is heard at once.
const SHORT_FRAMES: usize = 2 * SAMPLE_RATE as usize;

/// The sounds that are on their way.
pub(in crate::audio) struct SoundLoader {
    platform: Platform,
    loader: AssetLoader<&'static Sound, SoundDecoder>,
}

impl SoundLoader {
    pub fn new(platform: &Platform) -> Self {
        Self { platform: platform.clone(), loader: AssetLoader::new(platform, 1) }
    }

    /// A sound that can be had with no wait.
    pub fn load_now(&self, sound: &'static Sound) -> Option<Buffer> {
        let ogg =
            (sound.frames <= SHORT_FRAMES).then(|| self.platform.assets.load(&sound.asset))?.poll()?.ok()?;
        SoundDecoder::decode(&ogg, sound.frames)?.into_buffer()
    }

    pub fn request(&mut self, sound: &'static Sound) {
        self.loader.request(sound, &sound.asset, sound.frames);
    }

    pub fn is_idle(&self) -> bool {
        self.loader.is_idle()
    }

    /// One that has been decoded, or that could not be.
    pub fn poll(&mut self) -> Option<(&'static Sound, Option<Buffer>)> {
        self.loader.poll().map(|(sound, samples)| (sound, samples.ok().and_then(Samples::into_buffer)))
    }
}

/// Decodes a [`Sound`], given its length.
struct SoundDecoder;

#[derive(Serialize, Deserialize)]
struct Samples {
    sample_rate: usize,
    channel_count: usize,
    samples: Vec<f32>,
}

impl Decoder for SoundDecoder {
    const NAME: &'static str = "decode-sound";
    type Options = usize;
    type Output = Samples;

    fn decode(ogg: &[u8], frames: usize) -> Option<Samples> {
        let decoded = GenericBuffer::new(DataSource::from_memory(ogg.to_vec())).ok()?;
        let (sample_rate, channel_count) = (decoded.sample_rate(), decoded.channel_count());
        // The decoder pads the last block, which would be a gap in a loop.
        let samples = decoded.samples().get(..frames * channel_count)?.to_vec();
        Some(Samples { sample_rate, channel_count, samples })
    }
}

impl Samples {
    fn into_buffer(self) -> Option<Buffer> {
        let Self { sample_rate, channel_count, samples } = self;
        Buffer::new_generic(DataSource::Raw { sample_rate, channel_count, samples }).ok()
    }
}
