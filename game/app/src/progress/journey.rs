//! How far a player has come on a game's journey.

use fairground_rules::session::rating::MOST_MEDALS;
use fairground_storage::BuiltIn;
use fairground_views::api::{Journey, Stall, StopKind};

use super::Progress;

/// A journey's levels, for asking the player's records about them.
#[derive(Clone)]
pub(crate) struct JourneyProgress {
    pub stall: &'static Stall,
    pub journey: &'static Journey,
    levels: Vec<BuiltIn>,
}

impl JourneyProgress {
    pub fn of(stall: &'static Stall) -> Option<Self> {
        Some(Self { stall, journey: stall.journey?, levels: BuiltIn::of_game(stall.game.id).collect() })
    }

    /// The levels of each.
    pub fn worlds(&self) -> impl Iterator<Item = &[BuiltIn]> {
        self.levels.chunks(self.levels.len().div_ceil(self.journey.worlds.len()))
    }

    pub fn levels_of(&self, world: usize) -> &[BuiltIn] {
        self.worlds().nth(world).unwrap_or_default()
    }

    /// A level's world, and its place in that.
    pub fn place_of(&self, level_id: &str) -> Option<(usize, usize)> {
        let mut worlds = self.worlds().enumerate();
        worlds.find_map(|(world, levels)| Some((world, levels.iter().position(|it| it.id == level_id)?)))
    }

    /// The first level with no medal that is open.
    pub fn first_to_clear(&self, progress: &Progress) -> Option<BuiltIn> {
        self.levels
            .iter()
            .copied()
            .find(|&level| progress.record(level.id).medals == 0 && self.is_open(level, progress))
    }

    /// The next that is open. There is none after the last world's finale, which leads to the ending.
    pub fn after(&self, level_id: &str, progress: &Progress) -> Option<BuiltIn> {
        let mut later = self.levels.iter().copied().skip_while(|level| level.id != level_id).skip(1);
        later.find(|&level| self.is_open(level, progress)).filter(|_| !self.ends_with(level_id))
    }

    /// Whether this is the last level that is always open.
    pub fn ends_with(&self, level_id: &str) -> bool {
        self.last_level().is_some_and(|last| last.id == level_id)
    }

    /// The last that is always open.
    pub fn last_level(&self) -> Option<BuiltIn> {
        self.levels.iter().copied().rfind(|&level| !self.has_lock(level))
    }

    pub fn is_open(&self, level: BuiltIn, progress: &Progress) -> bool {
        let has_all = |(world, _): (usize, usize)| {
            let (found, all) = self.secrets(world, progress);
            found == all
        };
        !self.has_lock(level) || self.place_of(level.id).is_some_and(has_all)
    }

    /// How many of the secrets that open a world's last level have been found, and how many it takes.
    pub fn secrets(&self, world: usize, progress: &Progress) -> (usize, usize) {
        let others = self.levels_of(world).split_last().map_or(&[][..], |(_, others)| others);
        (others.iter().filter(|level| progress.profile.secrets.contains(level.id)).count(), others.len())
    }

    /// Those of the whole journey: how many have been earned, and how many there are.
    pub fn all_medals(&self, progress: &Progress) -> (usize, usize) {
        Self::medals(&self.levels, progress)
    }

    /// The same for some levels.
    pub fn medals(levels: &[BuiltIn], progress: &Progress) -> (usize, usize) {
        let earned = levels.iter().map(|level| usize::from(progress.record(level.id).medals)).sum();
        (earned, levels.len() * usize::from(MOST_MEDALS))
    }

    /// The player's title, and the medals that the next one takes.
    pub fn rank(&self, progress: &Progress) -> Option<(&'static str, Option<usize>)> {
        let (earned, most) = self.all_medals(progress);
        self.journey.rank(earned, most)
    }

    /// Only a world's last level can have one, so no other need be read.
    fn has_lock(&self, level: BuiltIn) -> bool {
        self.worlds().any(|levels| levels.last().is_some_and(|last| last.id == level.id))
            && fairground_rules::Level::parse(level.source)
                .is_ok_and(|it| (self.journey.stop_kind)(&it) == StopKind::Locked)
    }
}
