//! A baked sound, and decoding it.

use fairground_platform::{Asset, AssetLoader, Decoder};
use fyrox_core::pool::Handle;
use fyrox_sound::{
    buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension, generic::GenericBuffer},
    context::SoundContext,
    source::{SoundSource, SoundSourceBuilder, Status},
};
use serde::{Deserialize, Serialize};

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

pub(super) type SoundLoader = AssetLoader<&'static Sound, SoundDecoder>;

/// Decodes a [`Sound`], given its length.
pub struct SoundDecoder;

/// A decoded sound.
#[derive(Serialize, Deserialize)]
pub struct Samples {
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
    pub(super) fn into_buffer(self) -> Option<SoundBufferResource> {
        let Self { sample_rate, channel_count, samples } = self;
        SoundBufferResource::new_generic(DataSource::Raw { sample_rate, channel_count, samples }).ok()
    }
}

/// Adds a source to the mix.
pub(super) fn start(context: &SoundContext, source: SoundSourceBuilder) -> Option<Handle<SoundSource>> {
    let source = source.with_spatial_blend_factor(0.0).with_status(Status::Playing).build().ok()?;
    Some(context.state().add_source(source))
}
