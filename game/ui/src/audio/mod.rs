//! Sound effects and one tune at a time. The two mixers, `software` and `browser`, have the same parts.

#[cfg(target_family = "wasm")]
mod browser;
mod effect_player;
#[cfg(not(target_family = "wasm"))]
mod software;
mod sound;
#[cfg(test)]
mod tests;
mod tune_player;

use fairground_platform::Platform;
use fairground_rules::geometry::FIELD;

pub use effect_player::MOST_VOICES;
#[cfg(not(target_family = "wasm"))]
pub use software::limiter::Limiter;
pub use sound::{Drums, Music, Sound};

#[cfg(target_family = "wasm")]
use browser as mixer;
use effect_player::EffectPlayer;
#[cfg(not(target_family = "wasm"))]
use software as mixer;
use tune_player::TunePlayer;

/// What the game is heard through. The default one does nothing, at no cost.
#[derive(Default)]
pub struct Audio(Option<Box<Players>>);

struct Players {
    mixer: mixer::Mixer,
    effects: EffectPlayer,
    tune: TunePlayer,
}

impl Audio {
    /// Silent until it has a device. Meanwhile nothing is decoded, and no effect waits to be played.
    pub fn new(platform: &Platform) -> Self {
        let (effects, tune) = (EffectPlayer::new(platform), TunePlayer::new(platform));
        Self(Some(Box::new(Players { mixer: mixer::Mixer::default(), effects, tune })))
    }

    /// With no real device: the caller takes the mix from the limiter, to measure it.
    #[cfg(not(target_family = "wasm"))]
    pub fn offline(platform: &Platform) -> (Self, Limiter) {
        let mut audio = Self::new(platform);
        audio.connect(&fairground_platform::memory::MemoryAudio::default());
        let limiter = audio.0.as_ref().expect("it is not the default one").mixer.limiter();
        (audio, limiter)
    }

    /// Begins to play on a device, unless it has one.
    #[cfg(not(target_family = "wasm"))]
    pub fn connect(&mut self, device: &dyn fairground_platform::AudioDevice) {
        self.0.iter_mut().for_each(|players| players.mixer.connect(device));
    }

    /// The effects that are playing.
    pub fn voice_count(&self) -> usize {
        self.0.as_ref().map_or(0, |players| players.effects.voice_count())
    }

    /// Whether the wanted tune has been decoded and has faded in.
    pub fn is_tune_steady(&self) -> bool {
        self.0.as_ref().is_some_and(|players| players.tune.is_steady())
    }

    /// Plays an effect in the middle, at its own pitch.
    pub fn play(&mut self, sound: &'static Sound) {
        self.play_at(sound, FIELD.center().x, 0.0);
    }

    /// Plays an effect as if from `x` on the field, raised by some semitones.
    pub fn play_at(&mut self, sound: &'static Sound, x: f32, semitones: f32) {
        if let Some(Players { mixer, effects, .. }) = self.0.as_deref_mut()
            && mixer.is_audible()
        {
            effects.play(mixer, sound, x, semitones);
        }
    }

    /// Fades over to a looping tune, unless it is playing already.
    pub fn play_tune(&mut self, tune: &'static Sound) {
        self.play_music(Music::of(tune));
    }

    /// The same, and glides to its tension.
    pub fn play_music(&mut self, music: Music) {
        if let Some(players) = &mut self.0 {
            players.tune.play(music);
        }
    }

    /// Called once a frame, with the volumes in percent.
    pub fn update(&mut self, music_volume: u8, effects_volume: u8, delta: f32) {
        let Some(Players { mixer, effects, tune }) = self.0.as_deref_mut() else { return };
        if mixer.is_audible() {
            tune.update(mixer, gain(music_volume), delta);
        } else {
            effects.stop_all(mixer);
        }
        effects.update(mixer, gain(effects_volume), delta);
    }
}

/// Squared, so that each step of a slider sounds about as large as the last.
pub fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}
