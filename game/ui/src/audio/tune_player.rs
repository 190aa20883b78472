//! Loops one tune, and fades it out when another is wanted.

use fairground_platform::Platform;

use super::{
    mixer::{Buffer, Mixer, SoundLoader, Voice},
    sound::{Sound, VoiceOptions},
};

const FADE_SECONDS: f32 = 0.5;

/// A tune is too large to keep, so it is decoded each time that it starts.
pub(super) struct TunePlayer {
    loader: SoundLoader,
    wanted: Option<&'static Sound>,
    /// A decoded tune that waits for the current one to fade out. One that could not be loaded has no buffer.
    next: Option<(&'static Sound, Option<Buffer>)>,
    current: Option<&'static Sound>,
    voice: Option<Voice>,
    /// From 0 to 1. It falls while another tune is wanted.
    fade: f32,
}

impl TunePlayer {
    pub fn new(platform: &Platform) -> Self {
        let loader = SoundLoader::new(platform);
        Self { loader, wanted: None, next: None, current: None, voice: None, fade: 0.0 }
    }

    pub fn play(&mut self, tune: &'static Sound) {
        self.wanted = Some(tune);
    }

    pub fn is_steady(&self) -> bool {
        self.current == self.wanted && self.fade >= 1.0
    }

    pub fn update(&mut self, mixer: &Mixer, gain: f32, delta: f32) {
        let Some(wanted) = self.wanted else { return };
        let is_changing = self.current != Some(wanted);
        self.next = self.loader.poll().or(self.next.take());
        self.next.take_if(|(tune, _)| *tune != wanted);
        // One at a time, so that a player who hurries through the games leaves no queue behind.
        if is_changing && self.next.is_none() && self.loader.is_idle() {
            self.loader.request(wanted);
        }
        self.fade = (self.fade + if is_changing { -delta } else { delta } / FADE_SECONDS).clamp(0.0, 1.0);
        if let Some((tune, buffer)) = self.next.take_if(|_| self.fade == 0.0) {
            self.voice.take().into_iter().for_each(|old| mixer.stop(old));
            let options = VoiceOptions { gain: 0.0, speed: 1.0, pan: 0.0, is_looping: true };
            (self.current, self.voice) = (Some(tune), buffer.and_then(|buffer| mixer.start(buffer, options)));
        }
        if let Some(voice) = &self.voice {
            mixer.set_gain(voice, gain * self.fade);
        }
    }
}
