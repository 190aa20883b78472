//! Sound effects and one tune at a time, mixed by Fyrox's sound engine.
//!
//! The mixer is our own instance and not a scene's, because even an empty scene costs a full-window
//! pass in every frame.

mod effect_player;
mod limiter;
mod sound;
#[cfg(test)]
mod tests;
mod tune_player;

use fairground_platform::{AudioDevice, AudioStream, Platform, memory::MemoryAudio};
use fairground_rules::geometry::FIELD;
use fyrox_core::log::Log;
use fyrox_sound::{
    context::{SAMPLE_RATE, SoundContext},
    engine::SoundEngine,
};

pub use effect_player::MOST_VOICES;
pub use limiter::Limiter;
pub use sound::{Sound, SoundDecoder};

use effect_player::EffectPlayer;
use tune_player::TunePlayer;

/// What the game is heard through. The default one does nothing, at no cost.
#[derive(Default)]
pub struct Audio(Option<Box<Mixer>>);

struct Mixer {
    stream: Option<Box<dyn AudioStream>>,
    /// Whether a device takes the mix. While none does, nothing is decoded and no effect waits to be played.
    is_audible: bool,
    engine: SoundEngine,
    effects: EffectPlayer,
    tune: TunePlayer,
}

impl Audio {
    /// Silent until [`Self::connect`].
    pub fn new(platform: &Platform) -> Self {
        Self::with_engine(platform, SoundEngine::without_device())
    }

    /// With no real device: the caller takes the mix from the limiter, to measure it.
    pub fn offline(platform: &Platform) -> (Self, Limiter) {
        let engine = SoundEngine::without_device();
        let mut audio = Self::with_engine(platform, engine.clone());
        audio.connect(&MemoryAudio::default());
        (audio, Limiter::new(engine))
    }

    fn with_engine(platform: &Platform, engine: SoundEngine) -> Self {
        let context = SoundContext::new();
        engine.state().add_context(context.clone());
        let (effects, tune) =
            (EffectPlayer::new(platform, context.clone()), TunePlayer::new(platform, context));
        Self(Some(Box::new(Mixer { stream: None, is_audible: false, engine, effects, tune })))
    }

    /// Begins to play on a device, unless it has one.
    pub fn connect(&mut self, device: &dyn AudioDevice) {
        if let Some(mixer) = self.0.as_mut().filter(|mixer| mixer.stream.is_none()) {
            let mut limiter = Limiter::new(mixer.engine.clone());
            let stream = device.play(SAMPLE_RATE, Box::new(move |samples| limiter.fill(samples)));
            (mixer.is_audible, mixer.stream) = (stream.is_open(), Some(stream));
        }
    }

    /// The effects that are playing.
    pub fn voice_count(&self) -> usize {
        self.0.as_ref().map_or(0, |mixer| mixer.effects.voice_count())
    }

    /// Whether the wanted tune has been decoded and has faded in.
    pub fn is_tune_steady(&self) -> bool {
        self.0.as_ref().is_some_and(|mixer| mixer.tune.is_steady())
    }

    /// Plays an effect in the middle, at its own pitch.
    pub fn play(&mut self, sound: &'static Sound) {
        self.play_at(sound, FIELD.center().x, 0.0);
    }

    /// Plays an effect as if from `x` on the field, raised by some semitones.
    pub fn play_at(&mut self, sound: &'static Sound, x: f32, semitones: f32) {
        if let Some(mixer) = self.0.as_mut().filter(|mixer| mixer.is_audible) {
            mixer.effects.play(sound, x, semitones);
        }
    }

    /// Fades over to a looping tune, unless it is playing already.
    pub fn play_tune(&mut self, tune: &'static Sound) {
        if let Some(mixer) = &mut self.0 {
            mixer.tune.play(tune);
        }
    }

    /// Called once a frame, with the volumes in percent.
    pub fn update(&mut self, music: u8, effects: u8, delta: f32) {
        let Some(mixer) = &mut self.0 else { return };
        if let Some(error) = mixer.stream.as_mut().and_then(|stream| stream.take_error()) {
            Log::warn(format!("the sound device was lost: {error}"));
        }
        mixer.is_audible = mixer.stream.as_ref().is_some_and(|stream| stream.is_open());
        if mixer.is_audible {
            mixer.tune.update(gain(music), delta);
        } else {
            mixer.effects.stop_all();
        }
        mixer.effects.update(gain(effects), delta);
    }
}

/// Squared, so that each step of a slider sounds about as large as the last.
pub fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}
