//! Mixes with Fyrox's sound engine, for a device to take.
//!
//! The engine is our own instance and not a scene's, because even an empty scene costs a full-window pass in every
//! frame.

mod decoder;
pub(super) mod limiter;

use fairground_platform::{AudioDevice, AudioStream};
use fyrox_core::{log::Log, pool::Handle};
use fyrox_sound::{
    buffer::SoundBufferResource,
    context::{SAMPLE_RATE, SoundContext},
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};

pub(super) use decoder::SoundLoader;
use limiter::Limiter;

use super::sound::VoiceOptions;

pub(super) type Buffer = SoundBufferResource;
pub(super) type Voice = Handle<SoundSource>;

pub(super) struct Mixer {
    stream: Option<Box<dyn AudioStream>>,
    engine: SoundEngine,
    pub context: SoundContext,
}

impl Default for Mixer {
    fn default() -> Self {
        let (engine, context) = (SoundEngine::without_device(), SoundContext::new());
        engine.state().add_context(context.clone());
        Self { stream: None, engine, context }
    }
}

impl Mixer {
    /// Gives the mix to whoever calls it.
    pub fn limiter(&self) -> Limiter {
        Limiter::new(self.engine.clone())
    }

    /// Begins to play on a device, unless it has one.
    pub fn connect(&mut self, device: &dyn AudioDevice) {
        if self.stream.is_none() {
            let mut limiter = self.limiter();
            self.stream = Some(device.play(SAMPLE_RATE, Box::new(move |samples| limiter.fill(samples))));
        }
    }

    /// Whether a device takes the mix.
    pub fn is_audible(&mut self) -> bool {
        if let Some(error) = self.stream.as_mut().and_then(|stream| stream.take_error()) {
            Log::warn(format!("the sound device was lost: {error}"));
        }
        self.stream.as_ref().is_some_and(|stream| stream.is_open())
    }

    pub fn start(
        &self,
        buffer: Buffer,
        VoiceOptions { gain, speed, pan, is_looping }: VoiceOptions,
    ) -> Option<Voice> {
        let source = SoundSourceBuilder::new()
            .with_buffer(buffer)
            .with_gain(gain)
            .with_pitch(speed.into())
            // The engine counts panning toward the left.
            .with_panning(-pan)
            .with_looping(is_looping)
            .with_spatial_blend_factor(0.0)
            .with_status(Status::Playing);
        Some(self.context.state().add_source(source.build().ok()?))
    }

    pub fn is_playing(&self, voice: &Voice) -> bool {
        self.context.state().source(*voice).status() == Status::Playing
    }

    pub fn set_gain(&self, voice: &Voice, gain: f32) {
        self.context.state().source_mut(*voice).set_gain(gain);
    }

    pub fn set_speed(&self, voice: &Voice, speed: f32) {
        self.context.state().source_mut(*voice).set_pitch(speed.into());
    }

    pub fn stop(&self, voice: Voice) {
        // A tune's megabytes are freed after the lock, for which the device's thread may be waiting.
        let _source = self.context.state().sources_mut().free(voice);
    }
}
