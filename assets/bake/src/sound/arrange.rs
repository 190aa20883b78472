//! Lays the notes of an effect or a tune out in time, and mixes them.
//!
//! Every layer and part is brought to the same loudness before its `gain` applies, so that a
//! balance can be read off the recipe, whatever the instruments.

use std::{collections::BTreeMap, f32::consts::FRAC_PI_4};

use fundsp::prelude32::{db_amp, reverb_stereo};

use super::{
    frames,
    master::{Stereo, energy, loudness, scale},
    notation::{Note, Phrase},
    recipe::{Effect, GAINS, Instruments, Layer, Part, Tune, Voice, check},
    voice,
};
use crate::Result;

const ROOM_METRES: f32 = 12.0;
const ROOM_DAMPING: f32 = 0.6;
/// Effects ring briefly, because many of them overlap.
const EFFECT_REVERB_SECONDS: f32 = 0.5;
const TUNE_REVERB_SECONDS: f32 = 1.2;

/// The mix of an effect's layers.
pub fn effect(effect: &Effect, instruments: &Instruments) -> Result<Vec<f32>> {
    check("`level`", effect.level, GAINS)?;
    check("`reverb`", effect.reverb, 0.0..=1.0)?;
    if effect.layers.is_empty() {
        return Err("it has no layers".into());
    }
    let mut mix = Vec::new();
    for (number, layer) in (1..).zip(&effect.layers) {
        let track = play_layer(layer, instruments).map_err(|cause| format!("layer {number}: {cause}"))?;
        add(&mut mix, 0, track);
    }
    let [mono, _] = reverberate([mix.clone(), mix], effect.reverb, EFFECT_REVERB_SECONDS);
    Ok(mono)
}

fn play_layer(layer: &Layer, instruments: &Instruments) -> Result<Vec<f32>> {
    layer.check()?;
    let mut notes = Phrase::parse(&layer.notes, None)?.notes;
    for note in &mut notes {
        note.start = layer.at + note.start * layer.step;
        note.length *= layer.step;
    }
    play(&voices(&layer.instrument, &layer.voices, instruments)?, &notes, layer.gain)
}

/// The mix of a tune's parts, exactly one loop long.
pub fn tune(tune: &Tune, instruments: &Instruments) -> Result<Stereo> {
    check("`tempo`", tune.tempo, 30.0..=400.0)?;
    check("`beats`", tune.beats.into(), 1.0..=16.0)?;
    check("`swing`", tune.swing, 0.0..=0.25)?;
    let in_part = |name: &str, cause| format!("part `{name}`: {cause}");
    let mut scores = Vec::new();
    for (name, part) in &tune.parts {
        scores.push(read_score(part, &tune.form).map_err(|cause| in_part(name, cause))?);
    }
    let sections = measure_sections(&tune.form, &scores)?;
    let bars: usize = sections.iter().map(|&(_, bars)| bars).sum();
    let length = frames(seconds_at(bars as f32, tune));

    let mut mix = [vec![0.0; length], vec![0.0; length]];
    for ((name, part), score) in tune.parts.iter().zip(&scores) {
        let track = schedule(tune, part, score, &sections)
            .and_then(|notes| play(&voices(&part.instrument, &part.voices, instruments)?, &notes, part.gain))
            .map_err(|cause| in_part(name, cause))?;
        let track = reverberate(pan(&track, part.pan), part.reverb, TUNE_REVERB_SECONDS);
        for (mix, channel) in mix.iter_mut().zip(&track) {
            // What rings on past the end is heard over the start, so the loop has no seam.
            channel.chunks(length).for_each(|lap| add(mix, 0, lap.iter().copied()));
        }
    }
    Ok(mix)
}

/// A part's phrase and its length in bars, for each section in which the part plays.
type Arrangement<'a> = BTreeMap<&'a str, (Phrase, usize)>;

fn read_score<'a>(part: &'a Part, form: &str) -> Result<Arrangement<'a>> {
    part.check()?;
    let bar_steps = usize::from(part.steps);
    let mut score = Arrangement::new();
    for (sections, text) in &part.score {
        for section in sections.split_whitespace() {
            if !form.split_whitespace().any(|played| played == section) {
                return Err(format!("section `{section}` is not in the form").into());
            }
            let phrase = Phrase::parse(text, Some(bar_steps));
            let phrase = phrase.map_err(|cause| format!("section `{section}`: {cause}"))?;
            let bars = phrase.steps / bar_steps;
            if score.insert(section, (phrase, bars)).is_some() {
                return Err(format!("section `{section}` is written twice").into());
            }
        }
    }
    Ok(score)
}

/// The sections in order of play, each with the bars of its longest part.
fn measure_sections<'a>(form: &'a str, scores: &[Arrangement]) -> Result<Vec<(&'a str, usize)>> {
    if form.trim().is_empty() {
        return Err("the form names no section".into());
    }
    let measure = |section| match scores.iter().filter_map(|score| Some(score.get(section)?.1)).max() {
        Some(bars) => Ok((section, bars)),
        None => Err(format!("no part plays in section `{section}`").into()),
    };
    form.split_whitespace().map(measure).collect()
}

/// A part's notes through the whole form. A phrase repeats until it fills its section.
fn schedule(tune: &Tune, part: &Part, score: &Arrangement, sections: &[(&str, usize)]) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    let mut end_bar = 0;
    for &(section, section_bars) in sections {
        let bars = end_bar..end_bar + section_bars;
        end_bar = bars.end;
        let Some(&(ref phrase, phrase_bars)) = score.get(section) else { continue };
        if !section_bars.is_multiple_of(phrase_bars) {
            return Err(
                format!("section `{section}`: {phrase_bars} bars do not fill {section_bars} evenly").into()
            );
        }
        for bar in bars.step_by(phrase_bars) {
            let time = |step: f32| seconds_at(bar as f32 + step / f32::from(part.steps), tune);
            notes.extend(phrase.notes.iter().map(|note| Note {
                start: time(note.start),
                length: (time(note.start + note.length) - time(note.start)) * (1.0 - part.staccato),
                pitch: note.pitch + f32::from(part.transpose),
                force: note.force,
            }));
        }
    }
    Ok(notes)
}

fn seconds_at(bar: f32, tune: &Tune) -> f32 {
    let beat = bar * f32::from(tune.beats);
    let lateness = tune.swing * 2.0 * (beat - beat.round()).abs();
    (beat + lateness) * 60.0 / tune.tempo
}

/// The voices of the named instrument, if there is a name, and then `own`.
fn voices(instrument: &str, own: &[Voice], instruments: &Instruments) -> Result<Vec<Voice>> {
    let voices = match instruments.get(instrument) {
        Some(named) => [named, own].concat(),
        None if instrument.is_empty() => own.to_vec(),
        None => {
            let known: Vec<&str> = instruments.keys().map(String::as_str).collect();
            return Err(
                format!("no instrument is called `{instrument}`; there are {}", known.join(", ")).into()
            );
        }
    };
    for (number, voice) in (1..).zip(&voices) {
        voice.check().map_err(|cause| format!("voice {number}: {cause}"))?;
    }
    Ok(voices)
}

/// A track whose loudness is `gain`.
fn play(voices: &[Voice], notes: &[Note], gain: f32) -> Result<Vec<f32>> {
    let mut track = Vec::new();
    let mut seed = 0;
    for &note in notes {
        for voice in voices {
            seed += 1;
            add(&mut track, frames(note.start), voice::play(voice, note, seed));
        }
    }
    if !energy(&track).is_normal() {
        return Err("it makes no usable sound: check its notes, and its `instrument` or `voices`".into());
    }
    let factor = db_amp(gain) / loudness(&track);
    scale(&mut track, factor);
    Ok(track)
}

/// Mixes `samples` into `track` from the frame `start`, lengthening it as needed.
fn add(track: &mut Vec<f32>, start: usize, samples: impl IntoIterator<Item = f32>) {
    for (frame, sample) in (start..).zip(samples) {
        if frame >= track.len() {
            track.resize(frame + 1, 0.0);
        }
        track[frame] += sample;
    }
}

/// Places a track with the same power wherever it is.
fn pan(track: &[f32], position: f32) -> Stereo {
    let angle = (position + 1.0) * FRAC_PI_4;
    [angle.cos(), angle.sin()].map(|gain| track.iter().map(|sample| sample * gain).collect())
}

/// Adds a reverberation whose amplitude is `amount` times that of the dry sound.
fn reverberate(mut dry: Stereo, amount: f32, seconds: f32) -> Stereo {
    if amount == 0.0 {
        return dry;
    }
    let mut room = reverb_stereo(ROOM_METRES, seconds, ROOM_DAMPING);
    // The room rings for about twice the time that it is asked for.
    dry.iter_mut().for_each(|channel| channel.resize(channel.len() + frames(2.0 * seconds), 0.0));
    let wet: (Vec<f32>, Vec<f32>) =
        dry[0].iter().zip(&dry[1]).map(|(&left, &right)| room.filter_stereo(left, right)).unzip();
    let factor = amount * ((energy(&dry[0]) + energy(&dry[1])) / (energy(&wet.0) + energy(&wet.1))).sqrt();
    for (dry, wet) in dry.iter_mut().zip([wet.0, wet.1]) {
        add(dry, 0, wet.iter().map(|sample| sample * factor));
    }
    dry
}
