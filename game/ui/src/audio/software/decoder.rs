//! Decodes sounds, in a job unless one is short.

use std::{io::Cursor, time::Duration};

use fairground_platform::{AssetLoader, Decoder, Platform};
use fyrox_sound::{
    buffer::{DataSource, RawStreamingDataSource, SoundBufferResourceExtension},
    context::SAMPLE_RATE,
    error::SoundError,
};
use serde::{Deserialize, Serialize};
use symphonia::{
    core::{audio::SampleBuffer, io::MediaSourceStream, probe::Hint},
    default::{get_codecs, get_probe},
};

use super::Buffer;
use crate::audio::Sound;

/// A sound of up to two seconds whose file is at hand is decoded in the frame, so that a press is heard at once.
const SHORT_FRAMES: usize = 2 * SAMPLE_RATE as usize;
/// A sound of more than 20 seconds is a tune. It stays in 16 bits, at half the size, and is widened as it plays.
const TUNE_FRAMES: usize = 20 * SAMPLE_RATE as usize;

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

#[derive(Debug, Serialize, Deserialize)]
struct Samples {
    sample_rate: usize,
    channel_count: usize,
    samples: Vec<i16>,
}

impl Decoder for SoundDecoder {
    const NAME: &'static str = "decode-sound";
    type Options = usize;
    type Output = Samples;

    /// Goes packet by packet, where the engine would hold a whole tune in 32 bits.
    fn decode(ogg: &[u8], frames: usize) -> Option<Samples> {
        let file = MediaSourceStream::new(Box::new(Cursor::new(ogg.to_vec())), Default::default());
        let mut reader =
            get_probe().format(&Hint::new(), file, &Default::default(), &Default::default()).ok()?.format;
        let codec = &reader.default_track()?.codec_params;
        let (sample_rate, channel_count) = (codec.sample_rate? as usize, codec.channels?.count());
        let mut decoder = get_codecs().make(codec, &Default::default()).ok()?;
        let length = frames * channel_count;
        let mut samples: Vec<i16> = Vec::with_capacity(length);
        while samples.len() < length {
            let block = decoder.decode(&reader.next_packet().ok()?).ok()?;
            if block.frames() > 0 {
                let mut interleaved = SampleBuffer::<i16>::new(block.frames() as u64, *block.spec());
                interleaved.copy_interleaved_ref(block);
                // The decoder pads the last block, which would be a gap in a loop.
                let wanted = interleaved.len().min(length - samples.len());
                samples.extend_from_slice(&interleaved.samples()[..wanted]);
            }
        }
        Some(Samples { sample_rate, channel_count, samples })
    }
}

impl Samples {
    fn into_buffer(self) -> Option<Buffer> {
        if self.samples.len() > TUNE_FRAMES * self.channel_count {
            let source = LoopingTune { tune: self, position: 0 };
            return Buffer::new_streaming(DataSource::RawStreaming(Box::new(source))).ok();
        }
        let Self { sample_rate, channel_count, samples } = self;
        let samples = samples.into_iter().map(widen).collect();
        Buffer::new_generic(DataSource::Raw { sample_rate, channel_count, samples }).ok()
    }
}

fn widen(sample: i16) -> f32 {
    f32::from(sample) / -f32::from(i16::MIN)
}

/// A tune's samples, round and round.
#[derive(Debug)]
struct LoopingTune {
    tune: Samples,
    position: usize,
}

impl Iterator for LoopingTune {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position == self.tune.samples.len() {
            self.position = 0;
        }
        self.position += 1;
        self.tune.samples.get(self.position - 1).copied().map(widen)
    }
}

impl RawStreamingDataSource for LoopingTune {
    fn sample_rate(&self) -> usize {
        self.tune.sample_rate
    }

    fn channel_count(&self) -> usize {
        self.tune.channel_count
    }

    /// The engine seeks only to the start, as a voice begins.
    fn time_seek(&mut self, _: Duration) -> Result<(), SoundError> {
        self.position = 0;
        Ok(())
    }

    fn channel_duration_in_samples(&self) -> usize {
        self.tune.samples.len() / self.tune.channel_count
    }
}
