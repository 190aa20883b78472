//! Plays sound effects on a few voices, and keeps each one that it has decoded.

use std::collections::VecDeque;

use fairground_platform::{Decoder, Platform};
use fairground_rules::{geometry::FIELD, rng::Rng};
use fnv::FnvHashMap;
use fyrox_core::pool::Handle;
use fyrox_sound::{
    buffer::SoundBufferResource,
    context::{SAMPLE_RATE, SoundContext},
    source::{SoundSource, SoundSourceBuilder, Status},
};

use super::sound::{self, Samples, Sound, SoundDecoder, SoundLoader};

/// Effects at once. A further one takes the place of the oldest.
pub const MOST_VOICES: usize = 10;
/// Semitones by which an effect's pitch varies, so that a repeated one does not grate.
const PITCH_VARIATION: f32 = 0.35;
/// How far to one side an effect at the edge of the field is heard, from 0 to 1.
const WIDEST_PAN: f32 = 0.4;
/// An effect of up to two seconds whose file is at hand is decoded in the frame, so that a press is heard at once.
const SHORT_FRAMES: usize = 2 * SAMPLE_RATE as usize;
/// An effect that arrives later than this is no longer heard as part of its cause, and is not played.
const LATEST_SECONDS: f32 = 0.25;

pub(super) struct EffectPlayer {
    platform: Platform,
    context: SoundContext,
    loader: SoundLoader,
    /// By their files' paths.
    buffers: FnvHashMap<&'static str, SoundBufferResource>,
    /// Those that are still being loaded, with the seconds for which each has waited.
    waiting: Vec<(Effect, f32)>,
    voices: VecDeque<Handle<SoundSource>>,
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
    pub fn new(platform: &Platform, context: SoundContext) -> Self {
        Self {
            platform: platform.clone(),
            context,
            loader: SoundLoader::new(platform, 1),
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

    pub fn play(&mut self, sound: &'static Sound, x: f32, semitones: f32) {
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
            self.start(effect, buffer);
        } else {
            self.loader.request(sound, &sound.asset, sound.frames);
            self.waiting.push((effect, 0.0));
        }
    }

    pub fn stop_all(&mut self) {
        self.waiting.clear();
        self.voices.drain(..).for_each(|voice| self.context.state().remove_source(voice));
    }

    pub fn update(&mut self, gain: f32, delta: f32) {
        self.gain = gain;
        self.played_this_frame.clear();
        while let Some((sound, samples)) = self.loader.poll() {
            let Some(buffer) = samples.ok().and_then(Samples::into_buffer) else { continue };
            self.buffers.insert(sound.asset.path, buffer.clone());
            if let Some(index) = self.waiting.iter().position(|(effect, _)| effect.sound == sound) {
                let (effect, _) = self.waiting.remove(index);
                self.start(effect, buffer);
            }
        }
        self.waiting.retain_mut(|(_, seconds)| {
            let is_in_time = *seconds < LATEST_SECONDS;
            *seconds += delta;
            is_in_time
        });
        let mut state = self.context.state();
        self.voices.retain(|&voice| {
            let is_playing = state.source(voice).status() == Status::Playing;
            if !is_playing {
                state.remove_source(voice);
            }
            is_playing
        });
    }

    fn buffer_at_hand(&mut self, sound: &'static Sound) -> Option<SoundBufferResource> {
        if sound.frames <= SHORT_FRAMES && !self.buffers.contains_key(sound.asset.path) {
            let ogg = self.platform.assets.load(&sound.asset).poll()?.ok()?;
            self.buffers.insert(sound.asset.path, SoundDecoder::decode(&ogg, sound.frames)?.into_buffer()?);
        }
        self.buffers.get(sound.asset.path).cloned()
    }

    fn start(&mut self, Effect { x, semitones, .. }: Effect, buffer: SoundBufferResource) {
        let source = SoundSourceBuilder::new()
            .with_buffer(buffer)
            .with_pitch((semitones / 12.0).exp2().into())
            // The engine counts panning toward the left.
            .with_panning((1.0 - x / FIELD.center().x).clamp(-1.0, 1.0) * WIDEST_PAN)
            .with_gain(self.gain);
        if self.voices.len() == MOST_VOICES
            && let Some(oldest) = self.voices.pop_front()
        {
            self.context.state().remove_source(oldest);
        }
        self.voices.extend(sound::start(&self.context, source));
    }
}
