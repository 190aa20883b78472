//! The player's settings, best scores and medals.

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::{Session, session::rating, text::Format};
use fairground_storage::Stored;
use fairground_ui::{input::Bindings, widgets::hud};
use serde::{Deserialize, Serialize};

use super::{
    level_ids::level_key,
    tour::{Tour, TourResult},
};

/// The least game speed, in percent.
pub(crate) const SLOWEST_SPEED: u8 = 50;
/// The runs that a table of best scores holds.
const TABLE_ROWS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    format: Format<1>,
    pub settings: Settings,
    /// The address that shared links begin with. Like the settings, it belongs to this device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// The id of the level that the menu offers to continue.
    pub last_left: Option<String>,
    /// By level key.
    pub records: BTreeMap<String, Record>,
    /// By level key, the fewest ticks on the clock with which it has been cleared without help.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub best_times: BTreeMap<String, u32>,
    /// The keys of the levels that have been cleared with their secret.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub secrets: BTreeSet<String>,
    /// By level key, the best runs of a level that is played for survival, the worst first.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub score_tables: BTreeMap<String, BTreeSet<TableRow>>,
    /// By level key, the runs lost since the level was last cleared.
    pub losses: BTreeMap<String, u32>,
    /// The ids of the levels whose unfinished run is a race.
    pub races: BTreeSet<String>,
    /// The controls that need no more hints, and the scenes that have been shown.
    pub learnt: BTreeSet<String>,
    /// By date, the ids of that day's levels that have been opened.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub daily: BTreeMap<String, BTreeSet<String>>,
    /// The latest one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tour: Option<Tour>,
    pub best_tour: TourResult,
    /// The ids of the feats that have been done.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub feats: BTreeSet<String>,
    /// The ids of the prizes that have been bought.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub prizes: BTreeSet<String>,
    /// Those of them that are in use. Like the settings, they belong to this device.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub worn: BTreeSet<String>,
    /// The name that last signed in, as it was typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_player: Option<String>,
    /// Whether releases up to 0.2.1 wrote it, which knew the player's own levels by their whole text.
    #[serde(default = "written_before_this_field")]
    pub(super) has_old_ids: bool,
}

fn written_before_this_field() -> bool {
    true
}

impl Stored for Profile {
    const FILE: &'static str = "profile.ron";

    fn merge(&mut self, on_disk: Self) {
        on_disk.records.into_iter().for_each(|(level_key, record)| self.improve(&level_key, record));
        on_disk.best_times.into_iter().for_each(|(level_key, ticks)| self.improve_time(&level_key, ticks));
        for (level_key, table) in on_disk.score_tables {
            table.into_iter().for_each(|row| self.enter_in_table(&level_key, row));
        }
        self.secrets.extend(on_disk.secrets);
        self.learnt.extend(on_disk.learnt);
        on_disk.daily.into_iter().for_each(|(date, ids)| self.daily.entry(date).or_default().extend(ids));
        self.tour = self.tour.take().or(on_disk.tour);
        self.best_tour = self.best_tour.max(on_disk.best_tour);
        self.feats.extend(on_disk.feats);
        self.prizes.extend(on_disk.prizes);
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
    pub fn speed_factor(&self) -> f32 {
        f32::from(self.speed.clamp(SLOWEST_SPEED, 100)) / 100.0
    }
}

/// The best that has been done on one level. The two may come from different runs.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub score: u32,
    #[serde(rename = "stars")]
    pub medals: u8,
    /// Whether the level has been cleared only with the help of rewind.
    #[serde(rename = "helped", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_helped: bool,
}

impl Record {
    /// What one run sets. A rewound one has no score, and clears its level for bronze.
    pub fn of(session: &Session) -> Self {
        let medals = rating::medals(session);
        if session.is_rewound() {
            Self { score: 0, medals: medals.min(1), is_helped: medals > 0 }
        } else {
            Self { score: session.score(), medals, is_helped: false }
        }
    }

    pub(super) fn merged(self, other: Self) -> Self {
        let is_unhelped_clear = |record: Self| record.medals > 0 && !record.is_helped;
        Self {
            score: self.score.max(other.score),
            medals: self.medals.max(other.medals),
            is_helped: (self.is_helped || other.is_helped)
                && ![self, other].into_iter().any(is_unhelped_clear),
        }
    }

    /// A few words on it, unless there is nothing in it.
    pub fn caption(self) -> Option<String> {
        let best = hud::grouped(self.score);
        match self {
            Self { score: 0, medals: 0, .. } => None,
            Self { score: 0, is_helped: true, .. } => Some("Cleared with help".to_owned()),
            Self { is_helped: true, .. } => Some(format!("Helped, best {best}")),
            Self { score: 0, .. } => Some("Cleared".to_owned()),
            _ => Some(format!("Best {best}")),
        }
    }
}

/// One run in a table of best scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TableRow {
    pub score: u32,
    pub ticks: u32,
}

impl Profile {
    pub fn record(&self, level_key: &str) -> Record {
        self.records.get(level_key).copied().unwrap_or_default()
    }

    /// That with the most medals, whoever has played the level.
    pub fn best_record(&self, level_id: &str) -> Record {
        let prefix = level_key(level_id, Some(""));
        let signed_in = self.records.range(prefix.clone()..).take_while(|(key, _)| key.starts_with(&prefix));
        let all = signed_in.map(|(_, record)| *record).chain([self.record(level_id)]);
        all.max_by_key(|record| (record.medals, record.score)).unwrap_or_default()
    }

    /// Changes the tour, if this level is still its next.
    pub fn change_tour(&mut self, level_id: &str, change: impl FnOnce(&mut Tour)) {
        if let Some(tour) = self.tour.as_mut().filter(|tour| tour.is_at(level_id)) {
            change(tour);
            self.best_tour = self.best_tour.max(tour.result);
        }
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

    /// Adds what another device's profile holds, except its settings.
    pub fn take_in(&mut self, other: &Self) {
        // Losses count from the last clear, so only a level that was never played here takes the other's.
        for (level_key, &losses) in other.losses.iter().filter(|(key, _)| !self.records.contains_key(*key)) {
            self.losses.entry(level_key.clone()).or_insert(losses);
        }
        self.merge(other.clone());
        self.races.extend(other.races.iter().cloned());
        self.last_left = self.last_left.take().or_else(|| other.last_left.clone());
    }

    pub fn improve(&mut self, level_key: &str, run: Record) {
        let best = self.records.entry(level_key.to_owned()).or_default();
        *best = best.merged(run);
    }

    pub fn improve_time(&mut self, level_key: &str, ticks: u32) {
        let best = self.best_times.entry(level_key.to_owned()).or_insert(ticks);
        *best = ticks.min(*best);
    }

    pub fn enter_in_table(&mut self, level_key: &str, row: TableRow) {
        let table = self.score_tables.entry(level_key.to_owned()).or_default();
        table.insert(row);
        if table.len() > TABLE_ROWS {
            table.pop_first();
        }
    }
}
