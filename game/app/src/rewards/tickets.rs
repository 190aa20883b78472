//! Tickets, and the prizes that they buy. No balance is stored, so none can be spent twice or lost.

use std::mem::discriminant;

use fairground_rules::level::decorations::Prop;
use fairground_storage::BuiltIn;
use fairground_views::{
    api::{Outfit, Stall},
    prizes::{self, Prize},
    stalls,
};

use super::feats;
use crate::progress::{Day, JourneyProgress, Profile};

/// A medal earns one.
pub(crate) const FOR_A_FEAT: u32 = 5;

/// All that have ever been earned: by medals on built-in and daily levels, and by feats.
pub(crate) fn earned(profile: &Profile) -> u32 {
    let built_in = BuiltIn::all().map(|level| profile.best_record(level.id));
    let daily = Day::all_opened(profile).flat_map(|day| day.records(profile));
    let medals: u32 = built_in.chain(daily).map(|record| u32::from(record.medals)).sum();
    medals + FOR_A_FEAT * feats::done(profile).count() as u32
}

/// Prizes that come in from another device's archive are kept, even if together they cost more than was earned.
pub(crate) fn left(profile: &Profile) -> u32 {
    earned(profile).saturating_sub(owned(profile).map(|prize| prize.price).sum())
}

pub(crate) fn owned(profile: &Profile) -> impl Iterator<Item = &'static Prize> {
    prizes::ALL.iter().filter(|prize| profile.prizes.contains(prize.id))
}

/// Buys a prize and puts it on, if there are tickets for it. Another window may have spent them.
pub(crate) fn buy(profile: &mut Profile, prize: &Prize) {
    if !profile.prizes.contains(prize.id) && prize.price <= left(profile) {
        profile.prizes.insert(prize.id.to_owned());
        wear(profile, prize, prize.prop().is_none());
    }
}

/// Puts one on in place of any of its kind, or leaves none of its kind on.
pub(crate) fn wear(profile: &mut Profile, prize: &Prize, is_worn: bool) {
    for other in prizes::ALL.iter().filter(|other| discriminant(&other.kind) == discriminant(&prize.kind)) {
        profile.worn.remove(other.id);
    }
    profile.worn.extend(is_worn.then(|| prize.id.to_owned()));
}

pub(crate) fn outfit(profile: &Profile) -> Outfit {
    prizes::outfit(owned(profile).filter(|prize| profile.worn.contains(prize.id)))
}

/// Those that the level editor does not yet offer.
pub(crate) fn locked_props(profile: &Profile) -> Vec<Prop> {
    prizes::ALL.iter().filter(|prize| !profile.prizes.contains(prize.id)).filter_map(Prize::prop).collect()
}

/// Whether a game's last level has been cleared. A bonus level that must be unlocked does not count as the last.
pub(crate) fn has_finished(stall: &'static Stall, profile: &Profile) -> bool {
    let last = match JourneyProgress::of(stall) {
        Some(journey) => journey.last_level(),
        None => BuiltIn::of_game(stall.game.id).last(),
    };
    last.is_some_and(|level| profile.best_record(level.id).medals > 0)
}

pub(crate) fn has_finished_all(profile: &Profile) -> bool {
    // The last games have no levels to read, so most players are answered at once.
    stalls::ALL.iter().rev().all(|stall| has_finished(stall, profile))
}
