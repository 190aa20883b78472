//! What a run means for the day's ticket, the grand tour and the feats.

use fairground_rules::{Session, generator::PROOF_SEED, session::rating};
use fairground_storage::BuiltIn;
use fairground_ui::{Ui, common::sound};
use fairground_views::api::Stall;

use super::{LevelEntry, PlayAction, PlayScreen};
use crate::{
    context::HubTab,
    progress::{Day, Profile, Progress},
    rewards::{
        feats::{self, Feat},
        tickets,
    },
};

/// What a generated level is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Series {
    Daily(Day),
    Tour,
}

impl Series {
    /// The profile knows, so a run that is continued from the menu counts too.
    pub fn of(entry: &LevelEntry, profile: &Profile) -> Option<Self> {
        if entry.is_in_my_levels || entry.is_from_link || entry.file.is_some() {
            return None;
        }
        let is_stage = profile.tour.as_ref().is_some_and(|tour| tour.is_at(&entry.id));
        is_stage.then_some(Self::Tour).or_else(|| Day::of_level(&entry.id, profile).map(Self::Daily))
    }

    pub fn page(self) -> HubTab {
        match self {
            Self::Daily(day) => HubTab::Daily(Some(day)),
            Self::Tour => HubTab::Tour,
        }
    }

    /// Everyone plays a day's level with the same luck.
    pub fn seed(self) -> Option<u64> {
        (self != Self::Tour).then_some(PROOF_SEED)
    }
}

/// The button that leads away from a level.
pub(super) fn way_out(series: Option<Series>) -> (&'static str, PlayAction) {
    let label = match series {
        Some(Series::Tour) => "Tour",
        Some(Series::Daily(_)) => "Ticket",
        None => "Levels",
    };
    (label, PlayAction::Levels)
}

/// Lives would mean nothing if a loss could be taken back.
pub(super) fn allows_rewind(series: Option<Series>, stall: &Stall) -> bool {
    stall.is_action && series != Some(Series::Tour)
}

/// Counts a run that is about to begin, and says whether it may. In the tour, giving one up costs a life.
pub(super) fn begin_run(play: &PlayScreen, progress: &mut Progress) -> bool {
    if play.series != Some(Series::Tour) {
        return true;
    }
    let level_id = play.entry.id.clone();
    progress.change_profile(move |profile| profile.change_tour(&level_id, |tour| tour.begin_run()));
    progress.profile.tour.as_ref().is_some_and(|tour| tour.is_at(&play.entry.id))
}

pub(super) fn end_run(play: &PlayScreen, progress: &mut Progress) {
    let (level_id, run) = (play.entry.id.clone(), &play.run.session);
    let cleared = (rating::medals(run) > 0).then(|| run.score());
    if play.series == Some(Series::Tour) {
        progress.change_profile(move |profile| profile.change_tour(&level_id, |tour| tour.end_run(cleared)));
    }
}

/// Keeps and announces the feats that a run has just done, which takes a whole run of a level that the player did not
/// make, without rewinding. Those of the whole fair are looked at once it is over.
pub(super) fn award_feats(play: &PlayScreen, progress: &mut Progress, ui: &mut Ui) {
    let (entry, run): (&LevelEntry, &Session) = (&play.entry, &play.run.session);
    let is_fair = || {
        let is_ours = play.series.is_some() || BuiltIn::find(entry.listed_id()).is_some();
        is_ours && !run.is_rewound() && entry.plays_like(run.level())
    };
    let profile = progress.profile.clone();
    let is_done =
        |feat: &&Feat| (feat.is_done_in(run) && is_fair()) || (run.is_over() && feat.is_done(&profile));
    for feat in feats::ALL.iter().filter(|feat| !profile.feats.contains(feat.id)).filter(is_done) {
        progress.change_profile(|profile| _ = profile.feats.insert(feat.id.to_owned()));
        ui.notices.add(format!("Feat: {}! It earns {} tickets.", feat.name, tickets::FOR_A_FEAT));
        ui.audio.play(&sound::STAR);
    }
}
