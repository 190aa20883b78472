//! Plays sound effects on a few voices, and keeps each one that it has decoded.

use std::collections::VecDeque;

use fairground_platform::Platform;
use fairground_rules::{geometry::FIELD, rng::Rng};
use fnv::FnvHashMap;

use super::{
    mixer::{Buffer, Mixer, SoundLoader, Voice},
    sound::{Sound, VoiceOptions},
};

/// Effects at once. A further one takes the place of the oldest.
pub const MOST_VOICES: usize = 10;
/// Semitones by which an effect's pitch varies, so that a repeated one does not grate.
const PITCH_VARIATION: f32 = 0.35;
/// How far to one side an effect at the edge of the field is heard, from 0 to 1.
const WIDEST_PAN: f32 = 0.4;
/// An effect that arrives later than this is no longer heard as part of its cause, and is not played.
const LATEST_SECONDS: f32 = 0.25;

pub(super) struct EffectPlayer {
    loader: SoundLoader,
    /// By their files' paths.
    buffers: FnvHashMap<&'static str, Buffer>,
    /// Those that are still being loaded, with the seconds for which each has waited.
    waiting: Vec<(Effect, f32)>,
    voices: VecDeque<Voice>,
    played_this_frame: Vec<&'static Sound>,
    gain: f32,
    rng: Rng,
}

#[derive(Clone, Copy)]
struct Effect {
    sound: &'static Sound,
    x: f32,
    semitones: f32,
}

impl EffectPlayer {
    pub fn new(platform: &Platform) -> Self {
        Self {
            loader: SoundLoader::new(platform),
            buffers: FnvHashMap::default(),
            waiting: Vec::new(),
            voices: VecDeque::new(),
            played_this_frame: Vec::new(),
            gain: 0.0,
            rng: Rng::new(0),
        }
    }

    pub fn voice_count(&self) -> usize {
        self.voices.len()
    }

    pub fn play(&mut self, mixer: &Mixer, sound: &'static Sound, x: f32, semitones: f32) {
        // The same sound twice at once is only louder.
        if self.played_this_frame.contains(&sound) {
            return;
        }
        self.played_this_frame.push(sound);
        let effect =
            Effect { sound, x, semitones: semitones + self.rng.between(-PITCH_VARIATION, PITCH_VARIATION) };
        if self.waiting.iter().any(|(waiting, _)| waiting.sound == sound) {
            return;
        }
        if let Some(buffer) = self.buffer_at_hand(sound) {
            self.start(mixer, effect, buffer);
        } else {
            self.loader.request(sound);
            self.waiting.push((effect, 0.0));
        }
    }

    pub fn stop_all(&mut self, mixer: &Mixer) {
        self.waiting.clear();
        self.voices.drain(..).for_each(|voice| mixer.stop(voice));
    }

    pub fn update(&mut self, mixer: &Mixer, gain: f32, delta: f32) {
        self.gain = gain;
        self.played_this_frame.clear();
        while let Some((sound, buffer)) = self.loader.poll() {
            let Some(buffer) = buffer else { continue };
            self.buffers.insert(sound.asset.path, buffer.clone());
            if let Some(index) = self.waiting.iter().position(|(effect, _)| effect.sound == sound) {
                let (effect, _) = self.waiting.remove(index);
                self.start(mixer, effect, buffer);
            }
        }
        self.waiting.retain_mut(|(_, seconds)| {
            let is_in_time = *seconds < LATEST_SECONDS;
            *seconds += delta;
            is_in_time
        });
        for voice in std::mem::take(&mut self.voices) {
            if mixer.is_playing(&voice) { self.voices.push_back(voice) } else { mixer.stop(voice) }
        }
    }

    fn buffer_at_hand(&mut self, sound: &'static Sound) -> Option<Buffer> {
        if !self.buffers.contains_key(sound.asset.path) {
            self.buffers.insert(sound.asset.path, self.loader.load_now(sound)?);
        }
        self.buffers.get(sound.asset.path).cloned()
    }

    fn start(&mut self, mixer: &Mixer, Effect { x, semitones, .. }: Effect, buffer: Buffer) {
        if self.voices.len() == MOST_VOICES
            && let Some(oldest) = self.voices.pop_front()
        {
            mixer.stop(oldest);
        }
        let pan = (x / FIELD.center().x - 1.0).clamp(-1.0, 1.0) * WIDEST_PAN;
        let options =
            VoiceOptions { gain: self.gain, speed: (semitones / 12.0).exp2(), pan, is_looping: false };
        self.voices.extend(mixer.start(buffer, options));
    }
}
