//! The buttons of the ending card: where a player may go after a run, the likeliest way first.

use fairground_rules::{Playable, Status};
use fairground_storage::BuiltIn;

use super::{
    LevelEntry, LiveRun, PlayAction, livelier_level,
    series::{self, Series},
};
use crate::{
    context::Campaign,
    progress::{JourneyProgress, Progress, Record},
};

pub(super) struct Onward {
    series: Option<Series>,
    /// In the tour, the lives that are left.
    lives: u32,
    is_cleared: bool,
    can_rewind: bool,
    /// A game's own words for playing again.
    next_round: Option<&'static str>,
    next: Option<BuiltIn>,
    /// Whether that level comes first even after a loss, as it does after a first go at Classic.
    is_next_urged: bool,
    /// Whether the last level of a journey has been won.
    ends_journey: bool,
    retry_level: Option<(&'static str, Playable)>,
}

impl Onward {
    /// For a run whose result has been saved.
    pub fn of(
        entry: &LevelEntry,
        series: Option<Series>,
        run: &LiveRun,
        is_first_go: bool,
        progress: &Progress,
    ) -> Self {
        let (journey, is_cleared) = (JourneyProgress::of(run.stall), Record::of(&run.session).medals > 0);
        let next =
            journey.as_ref().map_or_else(|| entry.next(), |journey| journey.after(&entry.id, progress));
        let has_livelier = livelier_level(entry, progress).is_some();
        Self {
            series,
            lives: progress.profile.tour.as_ref().map_or(0, |tour| tour.lives),
            is_cleared,
            can_rewind: run.can_undo_loss(),
            next_round: run.stall.results.next_round,
            next: next.filter(|_| is_cleared || has_livelier),
            is_next_urged: has_livelier && is_first_go,
            ends_journey: is_cleared && journey.is_some_and(|journey| journey.ends_with(&entry.id)),
            retry_level: run.view.retry_level(&run.session).filter(|_| run.session.status() == Status::Lost),
        }
    }

    /// What playing again does after a loss.
    pub fn retry(&self) -> PlayAction {
        self.retry_level.clone().map_or(PlayAction::Restart, |(_, level)| PlayAction::StartLevel(level))
    }

    /// What there is to say of the tour after a loss.
    pub fn lives_note(&self) -> Option<String> {
        (self.series == Some(Series::Tour) && !self.is_cleared).then(|| match self.lives {
            0 => "That was your last life.".to_owned(),
            1 => "One life is left.".to_owned(),
            lives => format!("{lives} lives are left."),
        })
    }

    pub fn buttons(&self, campaign: Option<&Campaign>) -> Vec<(&'static str, PlayAction)> {
        if self.series == Some(Series::Tour) && (self.is_cleared || self.lives == 0) {
            return vec![("Go on", PlayAction::Levels)];
        }
        let way_out = series::way_out(self.series);
        let next = |is_early: bool| {
            let next = self.next.filter(|_| (self.is_cleared || self.is_next_urged) == is_early);
            next.map(|next| ("Next Level", PlayAction::Next(next)))
        };
        // A pack lets a level be skipped, but its ending has to be won.
        let is_last = campaign.map(Campaign::is_on_last_level);
        let in_pack =
            is_last.map(|is_last| (if is_last { "Finish" } else { "Next Level" }, PlayAction::NextInPack));
        let again = || (self.next_round.unwrap_or("Restart"), PlayAction::Restart);
        let is_again_first = self.next_round.is_some() && campaign.is_none();
        let mut buttons = Vec::from_iter(is_again_first.then(again));
        buttons.extend(self.retry_level.clone().map(|(label, level)| (label, PlayAction::StartLevel(level))));
        buttons.extend(next(true));
        buttons.extend(self.ends_journey.then_some(("Finish", PlayAction::EndJourney)));
        buttons.extend(in_pack.filter(|_| self.is_cleared));
        buttons.extend((!is_again_first).then(again));
        buttons.extend(self.can_rewind.then_some(("Rewind", PlayAction::Rewind)));
        buttons.extend(next(false));
        buttons.extend(
            (!self.is_cleared && is_last == Some(false)).then_some(("Next Level", PlayAction::NextInPack)),
        );
        buttons.insert(if self.is_cleared && self.series.is_some() { 0 } else { buttons.len() }, way_out);
        buttons
    }
}
