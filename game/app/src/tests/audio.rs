//! The real mix, rendered with no device and measured.

use std::rc::Rc;

use fairground_platform::{Platform, api::EmbeddedAssets, memory::Memory};
use fairground_rules::{
    Level, Replay, TICK_SECONDS, TICKS_PER_SECOND,
    games::{luxor, luxor::Luxor},
    registry,
    solver::bot::Skill,
};
use fairground_storage::BuiltIn;
use fairground_ui::{
    audio::*,
    common,
    input::{Action, Event},
};
use fairground_views::stalls;
use fyrox_sound::context::SAMPLE_RATE;
use glam::Vec2;
use tempfile::tempdir;

use crate::{progress::LevelEntry, run::LiveRun, screens, tests::AppTester};

const SAMPLES_A_TICK: usize = 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize;

/// A long train in two colours, on which one shot sets off match after match.
const CASCADES: &str = r#"(format: 1, game: "luxor", name: "Cascades", settings: {"spheres": 300, "colors": 2},
    tracks: [(points: [(-40, 100), (1200, 100), (1200, 240), (80, 240), (80, 380), (1200, 380), (1200, 520), (80, 520)])])"#;

/// With assets that are there at once, as on the desktop.
fn audio_platform() -> Platform {
    Platform { assets: Rc::new(EmbeddedAssets), ..Memory::default().platform() }
}

fn render(limiter: &mut Limiter, ticks: usize) -> Vec<f32> {
    let mut samples = vec![0.0; ticks * SAMPLES_A_TICK];
    samples.chunks_mut(SAMPLES_A_TICK).for_each(|tick| limiter.fill(tick));
    samples
}

/// Starts a tune at full volume, without waiting for it to fade in.
fn start_tune(audio: &mut Audio, platform: &Platform, music: Music) {
    audio.play_music(music);
    while !audio.is_tune_steady() {
        audio.update(100, 100, 1.0);
        platform.wait_until_idle();
    }
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

/// What is heard while a run is watched.
#[derive(Default)]
struct Recording {
    samples: Vec<f32>,
    peak_before_limiter: f32,
    most_voices: usize,
}

impl Recording {
    fn of(replay: &Replay, music: u8, effects: u8) -> Self {
        let platform = audio_platform();
        let (home, (mut audio, mut limiter), mut recording) =
            (tempdir().unwrap(), Audio::offline(&platform), Self::default());
        let mut tester = AppTester::launch(home.path(), screens::watch(replay.clone(), false));
        start_tune(&mut audio, &platform, LiveRun::new(replay.start()).music(false));
        audio.update(music, effects, 0.0);
        tester.app.context.ui.audio = audio;
        tester
            .app
            .context
            .progress
            .change_settings(move |settings| (settings.music, settings.effects) = (music, effects));
        for _ in 0..replay.outcome().ticks {
            tester.frame(TICK_SECONDS);
            platform.wait_until_idle();
            recording.samples.extend(render(&mut limiter, 1));
            let mixed = limiter.mixed.iter().flat_map(|&(left, right)| [left, right]);
            recording.peak_before_limiter = recording.peak_before_limiter.max(peak(mixed));
            recording.most_voices = recording.most_voices.max(tester.app.context.ui.audio.voice_count());
        }
        recording
    }

    /// Prints its figures, and writes its samples into the folder that `FAIRGROUND_MIX` names.
    fn report(&self, name: &str) {
        let (lufs, dbfs) = (loudness(&self.samples), 20.0 * self.peak_before_limiter.log10());
        println!("{name}: {lufs:.1} LUFS, peak {dbfs:.1} dBFS, {} voices", self.most_voices);
        if let Some(folder) = std::env::var_os("FAIRGROUND_MIX") {
            let bytes: Vec<u8> = self.samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            std::fs::write(std::path::Path::new(&folder).join(format!("{name}.f32")), bytes).unwrap();
        }
    }
}

/// In LUFS, by ITU-R BS.1770 without its gate, which music that never stops does not need.
fn loudness(samples: &[f32]) -> f64 {
    const SHELF: [f64; 5] = [1.530_841_23, -2.650_979_99, 1.169_079_08, -1.663_655_11, 0.712_595_43];
    const HIGH_PASS: [f64; 5] = [1.0, -2.0, 1.0, -1.989_169_67, 0.989_199_04];
    let filter = |[b0, b1, b2, a1, a2]: [f64; 5]| {
        let mut state = (0.0, 0.0);
        move |input: f64| {
            let limiter = b0 * input + state.0;
            state = (b1 * input - a1 * limiter + state.1, b2 * input - a2 * limiter);
            limiter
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

fn cascades(seconds: u32) -> Replay {
    let level = registry::playable(Level::parse(CASCADES).unwrap()).unwrap();
    registry::play_bot(&level, 1, Skill::EXPERT, seconds * TICKS_PER_SECOND).replay()
}

#[test]
fn every_game_is_about_as_loud_as_the_others_and_none_clips() {
    let levels = stalls::ALL.iter().map(|stall| {
        let level = BuiltIn::of_game(stall.game.id).next().unwrap().load();
        let recording = Recording::of(
            &registry::play_bot(&level, 1, Skill::EXPERT, 30 * TICKS_PER_SECOND).replay(),
            100,
            100,
        );
        recording.report(stall.game.id);
        assert!(peak(recording.samples.iter().copied()) < 1.0, "{}", stall.game.id);
        loudness(&recording.samples)
    });
    let (least, most) =
        levels.fold((f64::MAX, f64::MIN), |(least, most), next| (least.min(next), most.max(next)));
    assert!(most - least < 3.0, "from {least} to {most} LUFS");
}

#[test]
fn a_big_cascade_at_full_volume_does_not_clip() {
    let replay = cascades(40);
    let (mut session, mut highest) = (replay.start(), 0);
    while let Some(input) = replay.next_input(&session) {
        session.tick(input);
        for event in &session.game::<Luxor>().unwrap().events {
            if let luxor::Event::Scored { multiplier, .. } = *event {
                highest = highest.max(multiplier);
            }
        }
    }
    let recording = Recording::of(&replay, 100, 100);
    recording.report(&format!("cascade-x{highest}"));
    assert!(highest >= 4 && peak(recording.samples) < 1.0 && recording.most_voices <= MOST_VOICES);
}

#[test]
fn each_volume_changes_its_own_part_of_the_mix_and_no_other() {
    let replay = cascades(6);
    let [both, music, effects, neither] = [(100, 50), (100, 0), (0, 100), (0, 0)]
        .map(|(music, effects)| Recording::of(&replay, music, effects).samples);
    assert!(peak(neither) == 0.0 && loudness(&music) > -40.0 && loudness(&effects) > -40.0);
    let residue = both
        .iter()
        .zip(&music)
        .zip(&effects)
        .map(|((both, music), effects)| both - music - gain(50) * effects);
    assert!(peak(residue) < 1e-5);
}

#[test]
fn every_tune_comes_round_through_the_mixer_with_no_gap_and_no_click() {
    /// Frames on each side of the seam.
    const NEAR: usize = 200;
    use fairground_views::assets::*;
    let of_worlds = [
        &luxor_dunes::sound::TUNE,
        &luxor_oasis::sound::TUNE,
        &luxor_quarry::sound::TUNE,
        &luxor_peaks::sound::TUNE,
        &luxor_temple::sound::TUNE,
        &luxor_underworld::sound::TUNE,
    ];
    for tune in stalls::ALL.iter().map(|stall| stall.tune).chain([&common::sound::TUNE]).chain(of_worlds) {
        let platform = audio_platform();
        let (mut audio, mut limiter) = Audio::offline(&platform);
        start_tune(&mut audio, &platform, Music::of(tune));
        let ticks_a_lap = (2 * tune.frames).div_ceil(SAMPLES_A_TICK);
        let left: Vec<f32> = render(&mut limiter, ticks_a_lap + 1).into_iter().step_by(2).collect();
        assert_eq!(left[..NEAR], left[tune.frames..][..NEAR]);
        let steps: Vec<f32> =
            left[tune.frames - NEAR..][..2 * NEAR].windows(2).map(|pair| pair[1] - pair[0]).collect();
        let elsewhere = peak(steps[..NEAR - 1].iter().chain(&steps[NEAR..]).copied());
        assert!(elsewhere > 0.0 && steps[NEAR - 1].abs() <= elsewhere.max(0.01));
    }
}

/// Two seconds into a game's second level, signed in if need be, and then after some slowly typed keys.
fn playing(home: &std::path::Path, game: &str, typed: &str) -> AppTester {
    let level = BuiltIn::of_game(game).nth(1).unwrap();
    let mut tester = AppTester::launch(home, screens::play(LevelEntry::built_in(level)));
    let sign_in: &[&str] =
        if stalls::find(game).unwrap().needs_sign_in { &["", "Ada", "pin", "pin"] } else { &[] };
    for line in sign_in.iter().chain(&[""]) {
        tester.type_text(line);
        tester.press(&[Action::Confirm]);
    }
    // No star can be thrown in Falling Sky's countdown.
    tester.wait(if game == "falling-sky" { 3.2 } else { 2.0 });
    for letter in typed.chars() {
        tester.type_text(&letter.to_string());
        tester.wait(2.5);
    }
    tester
}

#[test]
fn a_press_is_seen_and_heard_in_the_very_next_frame() {
    use Action::{Confirm, Left, Primary, Right, Secondary, Up};
    let key = |action: Action| Event::KeyDown { action: Some(action), letter: None, is_repeat: false };
    let letter = |letter: char| Event::KeyDown { action: None, letter: Some(letter), is_repeat: false };
    let presses: [(&str, &str, &[Event]); 11] = [
        ("luxor", "", &[key(Primary), key(Secondary), key(Left)]),
        ("platformer", "", &[key(Primary), key(Right)]),
        ("bounce", "", &[key(Left), Event::PointerMoved(Vec2::splat(300.0))]),
        ("snake", "", &[key(Up)]),
        ("endless-run", "", &[key(Up), key(Left)]),
        ("falling-sky", "", &[key(Primary), key(Left)]),
        // A hit and a miss, and then each for a second time.
        ("word-scramble", "", &[letter('e'), letter('q'), key(Confirm)]),
        ("word-scramble", "eq", &[letter('e'), letter('q')]),
        // The mode, then an answer or a lifeline, and then Next.
        ("quiz", "", &[letter('2')]),
        ("quiz", "2", &[letter('1'), letter('2'), letter('5')]),
        ("quiz", "11", &[key(Confirm)]),
    ];
    for (game, typed, events) in presses {
        let frame_after = |event: Option<Event>| {
            let home = tempdir().unwrap();
            let mut tester = playing(home.path(), game, typed);
            tester.app.context.ui.audio = Audio::offline(&audio_platform()).0;
            event.into_iter().for_each(|event| tester.app.context.ui.input.push(event));
            tester.frame(TICK_SECONDS);
            let context = &tester.app.context;
            let picture: Vec<Vec2> =
                context.ui.canvas.list.vertices().into_iter().map(|vertex| vertex.position).collect();
            (picture, context.ui.audio.voice_count())
        };
        let idle = frame_after(None);
        for &event in events {
            let pressed = frame_after(Some(event));
            assert!(pressed.0 != idle.0, "{game} does not show {event:?} after {typed:?}");
            assert!(pressed.1 > idle.1, "{game} does not sound {event:?} after {typed:?}");
        }
    }
}
