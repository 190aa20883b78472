//! The mixer, rendered with no real device and measured.

use std::rc::Rc;

use fairground_platform::{
    api::EmbeddedAssets,
    memory::{Memory, MemoryAudio},
};
use fairground_rules::TICKS_PER_SECOND;
use fyrox_sound::context::SAMPLE_RATE;

use super::{software::limiter::CEILING, *};
use crate::common::sound::{DENIED, PRESS, TUNE, WIN};

const SAMPLES_A_TICK: usize = 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize;

/// With assets that are there at once, as on the desktop.
fn embedded() -> Platform {
    Platform { assets: Rc::new(EmbeddedAssets), ..Memory::default().platform() }
}

fn connected(platform: &Platform) -> (Audio, MemoryAudio) {
    let (mut audio, device) = (Audio::new(platform), MemoryAudio::default());
    audio.connect(&device);
    audio.update(100, 100, 0.0);
    (audio, device)
}

/// Lets any asset arrive and be decoded, in frames of this length.
fn finish_loading(audio: &mut Audio, platform: &Platform, delta: f32) {
    for _ in 0..3 {
        audio.update(100, 100, delta);
        platform.wait_until_idle();
    }
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn a_flood_of_effects_takes_a_bounded_number_of_voices_and_is_held_below_the_ceiling() {
    let platform = embedded();
    let (mut audio, mut limiter) = Audio::offline(&platform);
    for _ in 0..50 {
        audio.update(100, 100, 0.01);
        audio.play_at(&WIN, 0.0, 0.0);
        platform.wait_until_idle();
    }
    assert_eq!(audio.0.as_ref().unwrap().mixer.context.state().sources().alive_count() as usize, MOST_VOICES);
    let mut samples = vec![0.0; 30 * SAMPLES_A_TICK];
    limiter.fill(&mut samples);
    assert!(peak(limiter.mixed.iter().map(|&(left, _)| left)) > 1.0);
    assert!((peak(samples) - CEILING).abs() < 1e-6);
}

#[test]
fn a_short_effect_is_heard_at_once_and_from_its_side() {
    let (mut audio, device) = connected(&embedded());
    audio.play_at(&PRESS, 0.0, 0.0);
    let samples = device.render(3 * SAMPLES_A_TICK);
    let [left, right] = [0, 1].map(|channel| peak(samples.iter().copied().skip(channel).step_by(2)));
    assert!(left > 2.0 * right && right > 0.0);
}

#[test]
fn a_long_effect_is_decoded_by_a_job() {
    let platform = embedded();
    let (mut audio, _device) = connected(&platform);
    audio.play(&WIN);
    audio.update(100, 100, 0.01);
    assert_eq!(audio.voice_count(), 0);
    finish_loading(&mut audio, &platform, 0.01);
    assert_eq!(audio.voice_count(), 1);
}

#[test]
fn an_effect_that_arrives_a_little_late_is_played_and_a_very_late_one_only_the_next_time() {
    for (seconds_late, voices) in [(0.1, 1), (1.0, 0)] {
        let platform = Memory::default().platform();
        let (mut audio, _device) = connected(&platform);
        audio.play(&PRESS);
        audio.update(100, 100, seconds_late);
        finish_loading(&mut audio, &platform, 0.0);
        assert_eq!(audio.voice_count(), voices);
        audio.play(&PRESS);
        assert_eq!(audio.voice_count(), voices + 1);
    }
}

#[test]
fn with_no_device_no_effect_piles_up_and_the_tune_begins_when_one_comes() {
    let platform = embedded();
    let (mut audio, device) = connected(&platform);
    device.set_plugged(false);
    audio.update(100, 100, 0.0);
    audio.play(&DENIED);
    audio.play_tune(&TUNE);
    finish_loading(&mut audio, &platform, 1.0);
    device.set_plugged(true);
    (0..3).for_each(|_| audio.update(100, 100, 1.0));
    assert_eq!(peak(device.render(10 * SAMPLES_A_TICK)), 0.0, "nothing was decoded meanwhile");
    finish_loading(&mut audio, &platform, 1.0);
    assert!(audio.is_tune_steady() && peak(device.render(10 * SAMPLES_A_TICK)) > 0.0);
}

#[test]
fn a_tune_that_is_no_longer_wanted_when_it_arrives_is_not_played() {
    let platform = embedded();
    let (mut audio, device) = connected(&platform);
    audio.play_tune(&PRESS);
    audio.update(100, 100, 1.0);
    audio.play_tune(&DENIED);
    platform.wait_until_idle();
    (0..3).for_each(|_| audio.update(100, 100, 1.0));
    assert_eq!(peak(device.render(SAMPLES_A_TICK)), 0.0);
    finish_loading(&mut audio, &platform, 1.0);
    assert!(audio.is_tune_steady());
}

/// The first second of the left channel, once the music has reached its tension.
fn first_second(music: Music) -> Vec<f32> {
    let platform = embedded();
    let (mut audio, mut limiter) = Audio::offline(&platform);
    audio.play_music(music);
    (0..2).for_each(|_| finish_loading(&mut audio, &platform, 1.0));
    let mut samples = vec![0.0; TICKS_PER_SECOND as usize * SAMPLES_A_TICK];
    limiter.fill(&mut samples);
    samples.into_iter().step_by(2).collect()
}

#[test]
fn tension_speeds_a_tune_up_by_a_semitone() {
    let [calm, tense] = [0.0, 1.0].map(|tension| first_second(Music { tension, ..Music::of(&TUNE) }));
    let sped_up = |frame: usize| calm[(frame as f32 * (1.0_f32 / 12.0).exp2()).round() as usize];
    assert!(peak((0..20_000).map(|frame| tense[frame] - sped_up(frame))) < 0.3 * peak(calm.clone()));
    assert!(peak((0..20_000).map(|frame| tense[frame] - calm[frame])) > peak(calm.clone()));
}

#[test]
fn a_tunes_drums_are_heard_only_under_tension() {
    let drums = Some(Drums { sound: &WIN, laps: TUNE.frames / WIN.frames });
    for (tension, is_heard) in [(0.0, false), (1.0, true)] {
        let [without, with] = [None, drums].map(|drums| first_second(Music { tune: &TUNE, drums, tension }));
        assert_eq!(without != with, is_heard);
    }
}
