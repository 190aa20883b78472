//! The player's settings, best scores and medals.

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::text::Format;
use serde::{Deserialize, Serialize};

use super::Stored;
use crate::{Context, input::Bindings};

/// The least game speed, in percent.
pub(crate) const SLOWEST_SPEED: u8 = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    format: Format<1>,
    pub settings: Settings,
    /// The id of the level that the menu offers to continue.
    pub last_left: Option<String>,
    /// By level key.
    pub records: BTreeMap<String, Record>,
    /// By level key, the runs lost since the level was last cleared.
    pub losses: BTreeMap<String, u32>,
    /// The ids of the levels whose unfinished run is a race.
    pub races: BTreeSet<String>,
    /// The controls that need no more teaching. Play adds to these and saves nothing: the next change does.
    pub learnt: BTreeSet<String>,
}

impl Stored for Profile {
    const FILE: &'static str = "profile.ron";

    fn absorb(&mut self, on_disk: Self) {
        on_disk.records.into_iter().for_each(|(level_key, record)| self.improve(&level_key, record));
        self.learnt.extend(on_disk.learnt);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// Percent.
    pub music: u8,
    /// Percent.
    pub effects: u8,
    pub fullscreen: bool,
    /// Percent.
    pub speed: u8,
    pub reduced_motion: bool,
    pub controls: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 80,
            effects: 90,
            fullscreen: false,
            speed: 100,
            reduced_motion: false,
            controls: Bindings::default(),
        }
    }
}

impl Settings {
    /// Seconds of play in one of the clock.
    pub fn pace(&self) -> f32 {
        f32::from(self.speed.clamp(SLOWEST_SPEED, 100)) / 100.0
    }
}

/// The best that has been done on one level. The two may come from different runs.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub score: u32,
    #[serde(rename = "stars")]
    pub medals: u8,
}

impl Profile {
    pub fn record(&self, level_key: &str) -> Record {
        self.records.get(level_key).copied().unwrap_or_default()
    }

    pub fn losses(&self, level_key: &str) -> u32 {
        self.losses.get(level_key).copied().unwrap_or(0)
    }

    pub fn count_attempt(&mut self, level_key: &str, is_cleared: bool) {
        if is_cleared {
            self.losses.remove(level_key);
        } else {
            self.losses.insert(level_key.to_owned(), self.losses(level_key).saturating_add(1));
        }
    }

    pub fn improve(&mut self, level_key: &str, run: Record) {
        let best = self.records.entry(level_key.to_owned()).or_default();
        *best = Record { score: best.score.max(run.score), medals: best.medals.max(run.medals) };
    }
}

impl Context {
    pub(crate) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let learnt = self.profile.learnt.clone();
        self.profile = self.update(self.profile.clone(), |profile| {
            profile.learnt.extend(learnt);
            change(profile);
        });
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.change_profile(|profile| change(&mut profile.settings));
    }
}
