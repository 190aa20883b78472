//! Each game's art and sound: a constant for each file, made by `build.rs`.
#![allow(missing_docs, reason = "the generated constants are named for their files")]

use fairground_ui::{
    audio::Sound,
    draw::{Atlas, Sprite},
};

use crate::overlay::Overlay;

include!(concat!(env!("OUT_DIR"), "/assets.rs"));
