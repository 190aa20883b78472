//! The three levels of each day, and what has been made of them.

use std::fmt;

use chrono::{DateTime, Datelike, NaiveDate};
use fairground_platform::Clock;
use fairground_rules::registry::GENERATED_GAMES;

use super::{Profile, Record};
use crate::jobs::generate::LevelOrder;

/// Of a day's levels, in order.
const DIFFICULTIES: [u32; 3] = [12, 25, 40];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December",
];

/// A date on the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day(pub NaiveDate);

impl Day {
    pub fn today(clock: &dyn Clock) -> Self {
        let local = clock.unix_time().as_secs().cast_signed().saturating_add(clock.utc_offset().into());
        Self(DateTime::from_timestamp(local, 0).unwrap_or_default().date_naive())
    }

    /// As it is displayed: `2027-01-04`.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<u16> = text.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let [year, month, day] = numbers[..] else { return None };
        NaiveDate::from_ymd_opt(year.into(), month.into(), day.into()).map(Self)
    }

    /// So many days later, or earlier.
    pub fn plus(self, days: i32) -> Self {
        Self(NaiveDate::from_num_days_from_ce_opt(self.0.num_days_from_ce() + days).unwrap_or(self.0))
    }

    pub fn month_and_year(self) -> String {
        format!("{} {}", MONTHS[self.0.month0() as usize], self.0.year())
    }

    pub fn in_words(self) -> String {
        format!("{} {}", self.0.day(), self.month_and_year())
    }

    /// The date alone decides them. Each day leaves out the next game in turn.
    pub fn orders(self) -> [LevelOrder; 3] {
        let number = self.0.num_days_from_ce().unsigned_abs();
        std::array::from_fn(|slot| LevelOrder {
            game: GENERATED_GAMES[(number as usize + slot) % GENERATED_GAMES.len()].to_owned(),
            seed: number.into(),
            difficulty: DIFFICULTIES[slot],
        })
    }

    /// The best that has been done on each of its levels.
    pub fn records(self, profile: &Profile) -> [Record; 3] {
        let ids = profile.daily.get(&self.to_string());
        self.orders().map(|order| {
            let own = ids.into_iter().flatten().filter(|id| id.split('/').next() == Some(&order.game));
            own.map(|id| profile.record(id)).fold(Record::default(), Record::merged)
        })
    }

    /// Every one on which a level has been opened.
    pub fn all_opened(profile: &Profile) -> impl Iterator<Item = Self> {
        profile.daily.keys().filter_map(|key| Self::parse(key))
    }

    /// The day whose level this is.
    pub fn of_level(level_id: &str, profile: &Profile) -> Option<Self> {
        Self::parse(profile.daily.iter().find(|(_, ids)| ids.contains(level_id))?.0)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}
