//! Decoded sounds, which the browser mixes on a thread of its own, so that a late frame is not heard.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::{SERVICES, Services, promise::pending};
use crate::api::{Asset, Pending};

#[wasm_bindgen]
extern "C" {
    /// `sound.js`.
    pub type SoundOutput;

    #[wasm_bindgen(method, getter, js_name = isRunning)]
    fn is_running(this: &SoundOutput) -> bool;

    #[wasm_bindgen(method)]
    fn decode(this: &SoundOutput, path: &str, frames: usize) -> Promise;

    #[wasm_bindgen(method)]
    fn start(
        this: &SoundOutput,
        buffer: &WebBuffer,
        gain: f32,
        speed: f32,
        pan: f32,
        is_looping: bool,
    ) -> WebVoice;

    /// A decoded sound.
    #[derive(Clone)]
    pub type WebBuffer;

    /// A sound that has been started.
    pub type WebVoice;

    /// Whether it has yet to end.
    #[wasm_bindgen(method, getter, js_name = isPlaying)]
    pub fn is_playing(this: &WebVoice) -> bool;

    /// Makes it louder or softer.
    #[wasm_bindgen(method, js_name = setGain)]
    pub fn set_gain(this: &WebVoice, gain: f32);

    /// Makes it faster and higher, or slower and lower.
    #[wasm_bindgen(method, js_name = setSpeed)]
    pub fn set_speed(this: &WebVoice, speed: f32);

    /// Ends it.
    #[wasm_bindgen(method)]
    pub fn stop(this: &WebVoice);
}

/// The page's sound.
pub struct WebAudio(SoundOutput);

impl Default for WebAudio {
    fn default() -> Self {
        Self(SERVICES.with(Services::sound))
    }
}

impl WebAudio {
    /// Whether anything can be heard. A browser allows that only once the player has pressed something.
    pub fn is_running(&self) -> bool {
        self.0.is_running()
    }

    /// Fetches and decodes the first `frames` of a sound.
    pub fn load(&self, asset: &'static Asset, frames: usize) -> Pending<WebBuffer> {
        pending(self.0.decode(asset.path, frames), JsCast::unchecked_into)
    }

    /// `pan` goes from -1 on the left to 1 on the right.
    pub fn start(&self, buffer: &WebBuffer, gain: f32, speed: f32, pan: f32, is_looping: bool) -> WebVoice {
        self.0.start(buffer, gain, speed, pan, is_looping)
    }
}
