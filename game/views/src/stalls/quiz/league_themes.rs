//! The look of each theme: its ground, its colours, Kip's costume and its animal.

use fairground_rules::{
    Level,
    games::quiz::declaration::{THEME, Theme},
};
use fairground_ui::{
    audio::Sound,
    draw::{Color, Sprite},
    widgets::theme,
};

use super::PRESENTER;
use crate::assets::quiz::{art, sound};

pub(super) struct League {
    pub name: &'static str,
    pub backdrop: Sprite,
    /// For answers. It is neither the red of a wrong one nor the green of a right one.
    pub color: Color,
    /// For the details on them.
    pub trim: Color,
    /// Which of each of Kip's parts he wears.
    pub costume: usize,
    pub animal: &'static str,
    /// Two frames of running, then one of rest.
    pub animal_frames: [Sprite; 3],
    pub animal_cry: &'static Sound,
}

pub(super) static LEAGUES: [&League; 3] = [&AFL, &NBA, &A_LEAGUE];

static AFL: League = League {
    name: "AFL",
    backdrop: art::OVAL,
    color: Color::hex(0xa02e86),
    trim: theme::GOLD,
    costume: 0,
    animal: "seagull",
    animal_frames: art::GULL,
    animal_cry: &sound::GULL,
};

static NBA: League = League {
    name: "NBA",
    backdrop: art::COURT,
    color: Color::hex(0x8650e0),
    trim: theme::AMBER,
    costume: 1,
    animal: "raccoon",
    animal_frames: art::RACCOON,
    animal_cry: &sound::RACCOON,
};

static A_LEAGUE: League = League {
    name: "A-League",
    backdrop: art::PITCH,
    color: Color::hex(0x2668c4),
    trim: Color::hex(0x5fe6d4),
    costume: 2,
    animal: "puppy",
    animal_frames: art::PUP,
    animal_cry: &sound::PUP,
};

/// Of no league, for a quiz on any subject.
static STUDIO: League = League {
    name: "Studio",
    backdrop: art::STUDIO,
    color: Color::hex(0x2f56c8),
    trim: theme::GOLD,
    costume: PRESENTER,
    animal: "puppy",
    animal_frames: art::PUP,
    animal_cry: &sound::PUP,
};

impl League {
    pub fn of(level: &Level) -> &'static Self {
        match level.settings.get(&THEME) {
            Theme::Afl => &AFL,
            Theme::Nba => &NBA,
            Theme::ALeague => &A_LEAGUE,
            Theme::Studio => &STUDIO,
        }
    }
}
