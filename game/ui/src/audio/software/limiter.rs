//! The last stage of the mix: a limiter between Fyrox's engine, which has none, and the device.

use fyrox_sound::{context::SAMPLE_RATE, engine::SoundEngine};

/// No sample is louder than this, which is 1 dB below full scale.
pub(in crate::audio) const CEILING: f32 = 0.89;
/// The limiter lets go slowly enough to leave the shape of a bass note alone.
const RELEASE_SECONDS: f32 = 0.15;

/// Renders the mix, and holds it below the ceiling.
pub struct Limiter {
    engine: SoundEngine,
    /// The latest block, before the limiter.
    pub mixed: Vec<(f32, f32)>,
    gain: f32,
}

impl Limiter {
    pub(super) fn new(engine: SoundEngine) -> Self {
        Self { engine, mixed: Vec::new(), gain: 1.0 }
    }

    /// Gives the next samples, left and right in turn.
    pub fn fill(&mut self, samples: &mut [f32]) {
        self.mixed.resize(samples.len() / 2, (0.0, 0.0));
        self.engine.state().render(&mut self.mixed);
        for (frame, &(left, right)) in samples.as_chunks_mut::<2>().0.iter_mut().zip(&self.mixed) {
            let recovered = self.gain + 1.0 / (RELEASE_SECONDS * SAMPLE_RATE as f32);
            self.gain = recovered.min(CEILING / left.abs().max(right.abs()).max(CEILING));
            *frame = [left * self.gain, right * self.gain];
        }
    }
}
