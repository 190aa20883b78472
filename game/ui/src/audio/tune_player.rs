//! Loops one tune, tightens it, and fades it out when another is wanted.

use fairground_platform::Platform;

use super::{
    mixer::{Buffer, Mixer, SoundLoader, Voice},
    sound::{Music, Sound, VoiceOptions},
};

const FADE_SECONDS: f32 = 0.5;
/// From no tension to the most, or back.
const TIGHTEN_SECONDS: f32 = 1.5;
/// At the most tension a tune is this much faster, which is a semitone higher.
const MOST_SPEED_UP: f32 = 0.059_463;
/// The drums' gain at the most tension, over the tune's.
const DRUMS_GAIN: f32 = 0.8;

/// A tune is too large to keep, so it is decoded each time that it starts.
pub(super) struct TunePlayer {
    loader: SoundLoader,
    wanted: Option<Music>,
    /// The wanted sounds that wait for the current tune to fade out. One that could not be loaded has no buffer.
    loaded: Vec<(&'static Sound, Option<Buffer>)>,
    current: Option<&'static Sound>,
    voice: Option<Voice>,
    /// With the speed at which they keep time with the tune. They run all along, so that they come in on the beat.
    drums: Option<(Voice, f32)>,
    /// From 0 to 1. It falls while another tune is wanted.
    fade: f32,
    /// It glides toward the wanted one.
    tension: f32,
}

impl TunePlayer {
    pub fn new(platform: &Platform) -> Self {
        Self {
            loader: SoundLoader::new(platform),
            wanted: None,
            loaded: Vec::new(),
            current: None,
            voice: None,
            drums: None,
            fade: 0.0,
            tension: 0.0,
        }
    }

    pub fn play(&mut self, music: Music) {
        self.wanted = Some(music);
    }

    pub fn is_steady(&self) -> bool {
        self.current == self.wanted.map(|music| music.tune) && self.fade >= 1.0
    }

    pub fn update(&mut self, mixer: &Mixer, gain: f32, delta: f32) {
        let Some(wanted) = self.wanted else { return };
        let is_changing = self.current != Some(wanted.tune);
        self.loaded.extend(self.loader.poll());
        self.loaded.retain(|(sound, _)| is_changing && wanted.sounds().any(|part| part == *sound));
        self.fade = (self.fade + if is_changing { -delta } else { delta } / FADE_SECONDS).clamp(0.0, 1.0);
        match wanted.sounds().find(|part| self.loaded.iter().all(|(sound, _)| sound != part)) {
            // One at a time, so that a player who hurries through the games leaves no queue behind.
            Some(missing) if is_changing && self.loader.is_idle() => self.loader.request(missing),
            None if self.fade == 0.0 => self.start(mixer, wanted),
            _ => {}
        }

        let step = delta / TIGHTEN_SECONDS;
        self.tension = wanted.tension.clamp(0.0, 1.0).clamp(self.tension - step, self.tension + step);
        // Squared, so that the drums come in before the pitch is heard to move.
        let (gain, speed) = (gain * self.fade, 1.0 + MOST_SPEED_UP * self.tension.powi(2));
        if let Some(voice) = &self.voice {
            mixer.set_gain(voice, gain);
            mixer.set_speed(voice, speed);
        }
        if let Some((voice, own_speed)) = &self.drums {
            mixer.set_gain(voice, gain * DRUMS_GAIN * self.tension);
            mixer.set_speed(voice, speed * own_speed);
        }
    }

    fn start(&mut self, mixer: &Mixer, Music { tune, drums, .. }: Music) {
        let old_drums = self.drums.take().map(|(voice, _)| voice);
        self.voice.take().into_iter().chain(old_drums).for_each(|old| mixer.stop(old));
        let loaded = std::mem::take(&mut self.loaded);
        let start = |part: &Sound| {
            let buffer = loaded.iter().find(|(sound, _)| *sound == part)?.1.clone()?;
            mixer.start(buffer, VoiceOptions { gain: 0.0, speed: 1.0, pan: 0.0, is_looping: true })
        };
        (self.current, self.voice) = (Some(tune), start(tune));
        self.drums = drums.and_then(|drums| {
            Some((start(drums.sound)?, (drums.sound.frames * drums.laps) as f32 / tune.frames as f32))
        });
    }
}
