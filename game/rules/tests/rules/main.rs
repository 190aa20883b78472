//! Tests of the rules through their public interface, as one program so that they link once.
#![allow(clippy::disallowed_methods, reason = "it reads the shipped levels and the stored replays")]
#![allow(clippy::unwrap_used, reason = "a helper of a test should fail as the test would")]

mod bounce;
mod comments;
mod content;
mod cosmetic_settings;
mod curve;
mod edited_levels;
mod editing;
mod editing_tools;
mod endless_run;
mod every_game;
mod falling_sky;
mod generator;
mod level_files;
mod level_reference;
mod linear_scan;
mod luxor;
mod luxor_levels;
mod platformer;
mod proofs;
mod prover;
mod quiz;
mod replay_files;
mod review;
mod shipped_reviews;
mod snake;
mod spatial;
mod stored_replays;
mod timeline;
mod typing_mistakes;
mod word_scramble;

use std::{
    fs,
    path::{Path, PathBuf},
};

use fairground_rules::{Buttons, Input, Level, Playable, registry};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// The same cases on every run, so that a failure is never luck.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn playable(source: &str) -> Playable {
    registry::playable(Level::parse(source).unwrap()).unwrap()
}

/// The file of every level that ships with a game, in order.
fn shipped_files(game: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data").join(game).join("levels");
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn shipped_sources(game: &str) -> Vec<String> {
    shipped_files(game).iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn shipped(game: &str) -> Vec<Playable> {
    shipped_sources(game).iter().map(|source| playable(source)).collect()
}

fn all_shipped() -> Vec<Playable> {
    registry::all().flat_map(|game| shipped(game.id)).collect()
}

/// One input for each tick of some wild play: any buttons, pointer and choice, each kept up for a while.
fn any_play(stretches: usize) -> impl Strategy<Value = Vec<Input>> {
    let pointer = prop_oneof![4 => (0..1280_i16, 0..720_i16), 1 => any::<(i16, i16)>()];
    let choice = prop_oneof![0..8_u32, 97..123_u32, any::<u32>()];
    let stretch =
        (any::<u8>(), any::<u8>(), prop::option::of(pointer), prop::option::of(choice), 0..30_usize);
    prop::collection::vec(stretch, 1..stretches).prop_map(|stretches| {
        let ticks = stretches.into_iter().flat_map(|(held, pressed, pointer, choice, more)| {
            let first = Input { held: Buttons(held), pressed: Buttons(pressed), pointer, choice };
            std::iter::once(first)
                .chain(std::iter::repeat_n(Input { pressed: Buttons::NONE, choice: None, ..first }, more))
        });
        ticks.collect()
    })
}
