//! Leaves decoding and mixing to the browser.

use fairground_platform::{
    Platform,
    browser::{MediaLoader, WebAudio, WebBuffer, WebVoice},
};

use super::{Sound, sound::VoiceOptions};

pub(super) type Buffer = WebBuffer;
pub(super) type Voice = WebVoice;

#[derive(Default)]
pub(super) struct Mixer(WebAudio);

impl Mixer {
    pub fn is_audible(&mut self) -> bool {
        self.0.is_running()
    }

    pub fn start(
        &self,
        buffer: Buffer,
        VoiceOptions { gain, speed, pan, is_looping }: VoiceOptions,
    ) -> Option<Voice> {
        Some(self.0.start(&buffer, gain, speed, pan, is_looping))
    }

    pub fn is_playing(&self, voice: &Voice) -> bool {
        voice.is_playing()
    }

    pub fn set_gain(&self, voice: &Voice, gain: f32) {
        voice.set_gain(gain);
    }

    pub fn set_speed(&self, voice: &Voice, speed: f32) {
        voice.set_speed(speed);
    }

    pub fn stop(&self, voice: Voice) {
        voice.stop();
    }
}

/// The sounds that are on their way.
pub(super) struct SoundLoader(MediaLoader<&'static Sound, Buffer>);

impl SoundLoader {
    pub fn new(_: &Platform) -> Self {
        Self(MediaLoader::default())
    }

    /// A browser decodes nothing in the frame.
    pub fn load_now(&self, _: &'static Sound) -> Option<Buffer> {
        None
    }

    pub fn request(&mut self, sound: &'static Sound) {
        self.0.request(sound, || WebAudio::default().load(&sound.asset, sound.frames));
    }

    pub fn is_idle(&self) -> bool {
        self.0.is_idle()
    }

    pub fn poll(&mut self) -> Option<(&'static Sound, Option<Buffer>)> {
        self.0.poll().map(|(sound, buffer)| (sound, buffer.ok()))
    }
}
