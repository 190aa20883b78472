//! The mixer, rendered with no device and measured.

use fairground_rules::TICKS_PER_SECOND;
use fyrox_sound::context::SAMPLE_RATE;

use super::{output::CEILING, *};
use crate::common;

const SAMPLES_A_TICK: usize = 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize;

fn mixer(audio: &Audio) -> &Mixer {
    audio.0.as_ref().unwrap()
}

fn render(output: &mut Output, ticks: usize) -> Vec<f32> {
    let mut samples = vec![0.0; ticks * SAMPLES_A_TICK];
    samples.chunks_mut(SAMPLES_A_TICK).for_each(|tick| output.fill(tick));
    samples
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

/// In LUFS, by ITU-R BS.1770 without its gate, which music that never stops does not need.
fn loudness(samples: &[f32]) -> f64 {
    const SHELF: [f64; 5] = [1.530_841_23, -2.650_979_99, 1.169_079_08, -1.663_655_11, 0.712_595_43];
    const HIGH_PASS: [f64; 5] = [1.0, -2.0, 1.0, -1.989_169_67, 0.989_199_04];
    let filter = |[b0, b1, b2, a1, a2]: [f64; 5]| {
        let mut state = (0.0, 0.0);
        move |input: f64| {
            let output = b0 * input + state.0;
            state = (b1 * input - a1 * output + state.1, b2 * input - a2 * output);
            output
        }
    };
    let energy = |channel: usize| -> f64 {
        let heard = samples.iter().skip(channel).step_by(2).map(|&sample| f64::from(sample));
        heard.map(filter(SHELF)).map(filter(HIGH_PASS)).map(|sample| sample * sample).sum()
    };
    -0.691 + 10.0 * ((energy(0) + energy(1)) / (samples.len() / 2) as f64).log10()
}

#[test]
fn the_meter_reads_the_standard_tone_as_the_standard_says() {
    let tone = |frame: u32| (f64::from(frame) * 997.0 / f64::from(SAMPLE_RATE) * std::f64::consts::TAU).sin();
    let left_only: Vec<f32> = (0..SAMPLE_RATE).flat_map(|frame| [tone(frame) as f32, 0.0]).collect();
    assert!((loudness(&left_only) + 3.01).abs() < 0.05);
}

#[test]
fn a_flood_of_effects_takes_a_bounded_number_of_voices_and_is_held_below_the_ceiling() {
    let (mut audio, mut output) = Audio::offline();
    for _ in 0..50 {
        audio.update(100, 100, 0.01);
        audio.play_at(&common::sound::WIN, 0.0, 0.0);
    }
    assert_eq!(mixer(&audio).context.state().sources().alive_count() as usize, MOST_VOICES);
    let mut samples = vec![0.0; 30 * SAMPLES_A_TICK];
    output.fill(&mut samples);
    assert!(peak(output.mixed.iter().map(|&(left, _)| left)) > 1.0);
    assert!((peak(samples) - CEILING).abs() < 1e-6);
}

#[test]
fn an_effect_is_heard_from_its_side() {
    let (mut audio, mut output) = Audio::offline();
    audio.update(0, 100, 0.0);
    audio.play_at(&common::sound::PRESS, 0.0, 0.0);
    let samples = render(&mut output, 3);
    let [left, right] = [0, 1].map(|channel| peak(samples.iter().copied().skip(channel).step_by(2)));
    assert!(left > 2.0 * right && right > 0.0);
}

#[test]
fn with_no_device_no_effect_piles_up_and_the_tune_begins_when_one_comes() {
    let (mut audio, mut output) = Audio::offline();
    let mut plug = |audio: &mut Audio, is_heard: bool| {
        audio.0.as_mut().unwrap().is_heard = is_heard;
        audio.update(100, 100, 0.0);
        peak(render(&mut output, 10))
    };
    plug(&mut audio, false);
    audio.play(&common::sound::DENIED);
    audio.play_tune(&common::sound::TUNE);
    assert!(mixer(&audio).decoding.is_none());
    assert_eq!(plug(&mut audio, true), 0.0);
    assert!(mixer(&audio).decoding.is_some() || mixer(&audio).tune.is_some());
}
