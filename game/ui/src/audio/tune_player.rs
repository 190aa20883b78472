//! Loops one tune, and fades it out when another is wanted.

use fairground_platform::Platform;
use fyrox_core::pool::Handle;
use fyrox_sound::{
    buffer::SoundBufferResource,
    context::SoundContext,
    source::{SoundSource, SoundSourceBuilder},
};

use super::sound::{self, Samples, Sound, SoundLoader};

const FADE_SECONDS: f32 = 0.5;

/// A tune is too large to keep, so it is decoded each time that it starts.
pub(super) struct TunePlayer {
    context: SoundContext,
    loader: SoundLoader,
    wanted: Option<&'static Sound>,
    /// A decoded tune that waits for the current one to fade out. One that could not be loaded has no buffer.
    next: Option<(&'static Sound, Option<SoundBufferResource>)>,
    current: Option<&'static Sound>,
    source: Option<Handle<SoundSource>>,
    /// From 0 to 1. It falls while another tune is wanted.
    fade: f32,
}

impl TunePlayer {
    pub fn new(platform: &Platform, context: SoundContext) -> Self {
        let loader = SoundLoader::new(platform, 1);
        Self { context, loader, wanted: None, next: None, current: None, source: None, fade: 0.0 }
    }

    pub fn play(&mut self, tune: &'static Sound) {
        self.wanted = Some(tune);
    }

    pub fn is_steady(&self) -> bool {
        self.current == self.wanted && self.fade >= 1.0
    }

    pub fn update(&mut self, gain: f32, delta: f32) {
        let Some(wanted) = self.wanted else { return };
        let is_changing = self.current != Some(wanted);
        if let Some((tune, samples)) = self.loader.poll() {
            self.next = Some((tune, samples.ok().and_then(Samples::into_buffer)));
        }
        self.next.take_if(|(tune, _)| *tune != wanted);
        // One at a time, so that a player who hurries through the games leaves no queue behind.
        if is_changing && self.next.is_none() && self.loader.is_idle() {
            self.loader.request(wanted, &wanted.asset, wanted.frames);
        }
        self.fade = (self.fade + if is_changing { -delta } else { delta } / FADE_SECONDS).clamp(0.0, 1.0);
        if let Some((tune, buffer)) = self.next.take_if(|_| self.fade == 0.0) {
            // Its megabytes are freed after the lock, for which the device's thread may be waiting.
            drop(self.source.map(|old| self.context.state().sources_mut().free(old)));
            let source = SoundSourceBuilder::new().with_opt_buffer(buffer).with_looping(true).with_gain(0.0);
            (self.current, self.source) = (Some(tune), sound::start(&self.context, source));
        }
        if let Some(source) = self.source {
            self.context.state().source_mut(source).set_gain(gain * self.fade);
        }
    }
}
