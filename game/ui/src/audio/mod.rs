//! Sound effects and one tune at a time, mixed by Fyrox's sound engine.
//!
//! The mixer is our own instance and not a scene's, because even an empty scene costs a full-window
//! pass in every frame.

mod device;
mod output;
#[cfg(test)]
mod tests;

use std::{
    collections::VecDeque,
    ptr,
    sync::OnceLock,
    thread::{self, JoinHandle},
};

use fairground_rules::{geometry::FIELD, rng::Rng};
use fyrox_core::pool::Handle;
use fyrox_sound::{
    buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension, generic::GenericBuffer},
    context::SoundContext,
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};

use device::Device;
pub use output::{CEILING, Output};

/// Effects at once. A further one takes the place of the oldest.
pub const MOST_VOICES: usize = 10;
/// Semitones by which an effect's pitch varies, so that a repeated one does not grate.
const PITCH_VARIATION: f32 = 0.35;
/// How far to one side an effect at the edge of the field is heard, from 0 to 1.
const WIDEST_PAN: f32 = 0.4;
const TUNE_FADE_SECONDS: f32 = 0.5;

/// A baked sound.
pub struct Sound {
    ogg: &'static [u8],
    /// Its length, in samples of one channel.
    pub frames: usize,
    /// An effect is decoded once. A tune is too large to keep.
    decoded: OnceLock<Option<SoundBufferResource>>,
}

impl Sound {
    pub const fn new(ogg: &'static [u8], frames: usize) -> Self {
        Self { ogg, frames, decoded: OnceLock::new() }
    }

    fn decode(&self) -> Option<SoundBufferResource> {
        let decoded = GenericBuffer::new(DataSource::from_memory(self.ogg.to_vec())).ok()?;
        let (sample_rate, channel_count) = (decoded.sample_rate(), decoded.channel_count());
        // The decoder pads the last block, which would be a hiccup in a loop.
        let samples = decoded.samples().get(..self.frames * channel_count)?.to_vec();
        SoundBufferResource::new_generic(DataSource::Raw { sample_rate, channel_count, samples }).ok()
    }
}

/// What the game is heard through. Without a device it does nothing, at no cost.
#[derive(Default)]
pub struct Audio(Option<Mixer>);

struct Mixer {
    device: Option<Device>,
    /// Whether anything takes the mix. While nothing does, nothing is decoded and no effect waits to be played.
    is_heard: bool,
    engine: SoundEngine,
    context: SoundContext,
    voices: VecDeque<Handle<SoundSource>>,
    started_this_frame: Vec<&'static Sound>,
    effects_gain: f32,
    wanted_tune: Option<&'static Sound>,
    /// The wanted tune, until there is a device to decode it for.
    undecoded: Option<&'static Sound>,
    decoding: Option<JoinHandle<Option<SoundBufferResource>>>,
    tune: Option<Handle<SoundSource>>,
    /// From 0 to 1. It falls while another tune is wanted.
    tune_fade: f32,
    rng: Rng,
}

impl Audio {
    /// Silent until [`Self::connect`], and it keeps the engine from opening a stream of its own meanwhile.
    pub fn before_window() -> Self {
        device::hide_from_engine();
        Self::through(SoundEngine::without_device(), false)
    }

    /// Plays on the default device, whenever there is one.
    pub fn open() -> Self {
        let mut audio = Self::through(SoundEngine::without_device(), false);
        audio.connect();
        audio
    }

    /// Begins to play on the default device, whenever there is one.
    pub fn connect(&mut self) {
        if let Some(mixer) = self.0.as_mut().filter(|mixer| mixer.device.is_none()) {
            mixer.device = Device::start(Output::of(mixer.engine.clone()));
        }
    }

    /// With no device: the caller takes the mix from the output, to measure it.
    pub fn offline() -> (Self, Output) {
        let engine = SoundEngine::without_device();
        (Self::through(engine.clone(), true), Output::of(engine))
    }

    /// The effects that are playing.
    pub fn voice_count(&self) -> usize {
        self.0.as_ref().map_or(0, |mixer| mixer.voices.len())
    }

    /// Whether the wanted tune has been decoded and has faded in.
    pub fn is_tune_steady(&self) -> bool {
        self.0.as_ref().is_some_and(|mixer| mixer.decoding.is_none() && mixer.tune_fade >= 1.0)
    }

    fn through(engine: SoundEngine, is_heard: bool) -> Self {
        let context = SoundContext::new();
        engine.state().add_context(context.clone());
        Self(Some(Mixer {
            device: None,
            is_heard,
            engine,
            context,
            voices: VecDeque::new(),
            started_this_frame: Vec::new(),
            effects_gain: 0.0,
            wanted_tune: None,
            undecoded: None,
            decoding: None,
            tune: None,
            tune_fade: 0.0,
            rng: Rng::new(0),
        }))
    }

    /// Plays an effect in the middle, at its own pitch.
    pub fn play(&mut self, sound: &'static Sound) {
        self.play_at(sound, FIELD.center().x, 0.0);
    }

    /// Plays an effect as if from `x` on the field, raised by some semitones.
    pub fn play_at(&mut self, sound: &'static Sound, x: f32, semitones: f32) {
        let Some(mixer) = self.0.as_mut().filter(|mixer| mixer.is_heard) else { return };
        // The same sound twice at once is only louder.
        if mixer.started_this_frame.iter().any(|&started| ptr::eq(started, sound)) {
            return;
        }
        mixer.started_this_frame.push(sound);
        let semitones = semitones + mixer.rng.between(-PITCH_VARIATION, PITCH_VARIATION);
        let source = SoundSourceBuilder::new()
            .with_opt_buffer(sound.decoded.get_or_init(|| sound.decode()).clone())
            .with_pitch((semitones / 12.0).exp2().into())
            // The engine counts panning toward the left.
            .with_panning((1.0 - x / FIELD.center().x).clamp(-1.0, 1.0) * WIDEST_PAN)
            .with_gain(mixer.effects_gain);
        if mixer.voices.len() == MOST_VOICES
            && let Some(oldest) = mixer.voices.pop_front()
        {
            mixer.context.state().remove_source(oldest);
        }
        mixer.voices.extend(start(&mixer.context, source));
    }

    /// Fades over to a looping tune, unless it is playing already.
    pub fn play_tune(&mut self, tune: &'static Sound) {
        if let Some(mixer) =
            self.0.as_mut().filter(|mixer| !mixer.wanted_tune.is_some_and(|wanted| ptr::eq(wanted, tune)))
        {
            (mixer.wanted_tune, mixer.undecoded) = (Some(tune), Some(tune));
            mixer.begin_decoding();
        }
    }

    /// Called once a frame, with the volumes in percent.
    pub fn update(&mut self, music: u8, effects: u8, delta: f32) {
        let Some(mixer) = &mut self.0 else { return };
        mixer.started_this_frame.clear();
        mixer.effects_gain = gain(effects);
        mixer.is_heard = mixer.device.as_ref().map_or(mixer.is_heard, Device::is_open);
        mixer.begin_decoding();
        mixer.change_tune(delta);
        let mut state = mixer.context.state();
        if let Some(tune) = mixer.tune {
            state.source_mut(tune).set_gain(gain(music) * mixer.tune_fade);
        }
        mixer.voices.retain(|&voice| {
            let is_playing = mixer.is_heard && state.source(voice).status() == Status::Playing;
            if !is_playing {
                state.remove_source(voice);
            }
            is_playing
        });
    }
}

impl Mixer {
    fn begin_decoding(&mut self) {
        if let Some(tune) = self.undecoded.take_if(|_| self.is_heard) {
            // Decoding takes several frames' time.
            self.decoding = Some(thread::spawn(|| tune.decode()));
        }
    }

    fn change_tune(&mut self, delta: f32) {
        let direction = if self.decoding.is_some() { -1.0 } else { 1.0 };
        self.tune_fade = (self.tune_fade + direction * delta / TUNE_FADE_SECONDS).clamp(0.0, 1.0);
        if let Some(decoded) =
            self.decoding.take_if(|decoding| self.tune_fade == 0.0 && decoding.is_finished())
        {
            // Its megabytes are freed after the lock, for which the device's thread may be waiting.
            drop(self.tune.map(|old| self.context.state().sources_mut().free(old)));
            let source = SoundSourceBuilder::new().with_opt_buffer(decoded.join().ok().flatten());
            self.tune = start(&self.context, source.with_looping(true).with_gain(0.0));
        }
    }
}

fn start(context: &SoundContext, source: SoundSourceBuilder) -> Option<Handle<SoundSource>> {
    let source = source.with_spatial_blend_factor(0.0).with_status(Status::Playing).build().ok()?;
    Some(context.state().add_source(source))
}

/// Squared, so that each step of a slider sounds about as large as the last.
pub fn gain(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}
