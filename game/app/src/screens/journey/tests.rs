//! The maps, the story, and what a journey keeps.

use std::path::Path;

use fairground_rules::{Level, registry};
use fairground_storage::BuiltIn;
use fairground_ui::input::{
    Action::{Back, Confirm, Previous, Right},
    Event,
};
use fairground_views::{
    api::{Stall, StopKind},
    stalls,
};
use tempfile::tempdir;

use crate::{
    progress::{JourneyProgress, LevelEntry, Profile, Record, TableRow},
    screens,
    tests::{AppTester, short_level},
};

const GOLD: Record = Record { score: 1, medals: 3, is_helped: false };

fn journeys() -> impl Iterator<Item = JourneyProgress> {
    stalls::ALL.iter().filter_map(|&stall: &&'static Stall| JourneyProgress::of(stall))
}

fn carrot_hop() -> JourneyProgress {
    JourneyProgress::of(stalls::find("platformer").unwrap()).unwrap()
}

fn screen(tester: &AppTester) -> String {
    tester.app.screen_name().unwrap()
}

/// Someone who has run right through a short level that stands in for a built-in one.
fn having_run(home: &Path, level: BuiltIn, grid: [&str; 2]) -> AppTester {
    let source = format!(r#"(format: 1, game: "platformer", name: "Short", grid: {grid:?})"#);
    let level = LevelEntry {
        level: registry::playable(Level::parse(&source).unwrap()).unwrap(),
        ..LevelEntry::built_in(level)
    };
    let mut tester = AppTester::launch(home, screens::play(level));
    tester.press(&[Confirm]);
    tester.send(&[Event::KeyDown { action: Some(Right), letter: None, is_repeat: false }]);
    while screen(&tester) == "platformer/play" {
        tester.wait(0.02);
    }
    tester.send(&[Event::KeyUp(Right)]);
    tester
}

#[test]
fn each_world_has_as_many_levels_one_finale_and_a_lock_on_none_but_its_last() {
    for journey in journeys() {
        assert_eq!([journey.worlds().count(), journey.journey.worlds.len()], [journey.stall.worlds.len(); 2]);
        for levels in journey.worlds() {
            let kinds = Vec::from_iter(levels.iter().map(|level| (journey.journey.stop_kind)(&level.load())));
            let always_open = kinds.strip_suffix(&[StopKind::Locked]).unwrap_or(&kinds);
            assert_eq!(levels.len(), journey.levels_of(0).len());
            assert!(
                always_open.ends_with(&[StopKind::Finale]) && !always_open.contains(&StopKind::Locked),
                "{kinds:?}"
            );
        }
    }
}

#[test]
fn a_worlds_scene_comes_before_the_first_level_chosen_there_and_never_again() {
    for journey in journeys() {
        let (home, game) = (tempdir().unwrap(), journey.stall.game.id);
        let level = journey.levels_of(3)[2].id;
        let mut tester =
            AppTester::launch(home.path(), screens::levels(journey.stall, Some(level.to_owned())));
        tester.press(&[Confirm]);
        assert_eq!(screen(&tester), format!("{game}/scene"));
        tester.press(&[Back]);
        assert_eq!(screen(&tester), format!("{game}/start"));
        tester.press(&[Back, Confirm]);
        assert_eq!(screen(&tester), format!("{game}/start"));
        tester.press(&[Confirm]);
        tester.wait(0.1);
        assert_eq!(tester.quit().level().name, journey.levels_of(3)[2].load().name);
    }
}

#[test]
fn a_bonus_level_opens_with_the_last_golden_carrot_of_its_world_to_be_brought_home() {
    let (home, journey) = (tempdir().unwrap(), carrot_hop());
    let (&bonus, others) = journey.levels_of(1).split_last().unwrap();
    let enters = || {
        let mut tester =
            AppTester::launch(home.path(), screens::levels(journey.stall, Some(bonus.id.to_owned())));
        tester.press(&[Confirm]);
        screen(&tester) != "platformer/levels"
    };
    others[1..].iter().for_each(|&level| _ = having_run(home.path(), level, ["S$G", "###"]).quit());
    having_run(home.path(), others[0], ["S.G", "###"]).quit();
    having_run(home.path(), others[0], ["S$.........G", "##.........#"]).quit();
    assert!(!enters());
    having_run(home.path(), others[0], ["S$G", "###"]).quit();
    assert!(enters());
}

#[test]
fn the_last_finale_leads_through_the_ending_and_the_credits_to_the_map() {
    let (home, journey) = (tempdir().unwrap(), carrot_hop());
    let last = *journey.worlds().flatten().find(|level| journey.ends_with(level.id)).unwrap();
    let mut tester = having_run(home.path(), last, ["S.G", "###"]);
    tester.wait(2.0);
    tester.press(&[Confirm]);
    assert_eq!(screen(&tester), "platformer/scene");
    tester.wait(15.0);
    assert_eq!(screen(&tester), "platformer/credits");
    tester.press(&[Confirm]);
    assert_eq!(screen(&tester), "platformer/levels");
}

#[test]
fn the_best_time_is_that_of_the_quickest_win() {
    let (home, level) = (tempdir().unwrap(), carrot_hop().levels_of(0)[0]);
    let best_after = |grid: [&str; 2]| {
        let tester = having_run(home.path(), level, grid);
        (tester.app.context.progress.profile.best_times.get(level.id).copied(), tester.quit().ticks())
    };
    assert_eq!(best_after(["S..........G", "#..........#"]).0, None);
    let (best, ticks) = best_after(["S..G", "####"]);
    assert_eq!([best, best_after(["S......G", "########"]).0], [Some(ticks); 2]);
}

#[test]
fn one_key_plays_again_at_once_after_a_loss_and_the_card_is_up_within_half_a_second() {
    for seconds in [0.0, 0.35] {
        let home = tempdir().unwrap();
        let mut tester =
            having_run(home.path(), carrot_hop().levels_of(0)[0], ["S.!.........G", "####........#"]);
        tester.wait(seconds);
        assert_eq!(screen(&tester), if seconds > 0.0 { "platformer/ending" } else { "platformer/finale" });
        tester.press(&[Confirm]);
        assert_eq!(screen(&tester), "platformer/play");
        let checkpoint = &fairground_rules::games::platformer::declaration::START_CHECKPOINT;
        assert_eq!(tester.quit().level().settings.get(checkpoint), 1);
    }
}

#[test]
fn ranks_rise_with_medals_from_the_first_to_the_last() {
    let journey = JourneyProgress::of(stalls::find("luxor").unwrap()).unwrap();
    let mut progress = AppTester::launch(tempdir().unwrap().path(), screens::menu()).app.context.progress;
    let mut ranks = vec![journey.rank(&progress).unwrap()];
    for &level in journey.worlds().flatten() {
        progress.change_profile(move |profile| profile.improve(level.id, GOLD));
        let (rank, medals) = (journey.rank(&progress).unwrap(), journey.all_medals(&progress).0);
        assert_eq!(
            rank != ranks[ranks.len() - 1],
            ranks[ranks.len() - 1].1.is_some_and(|next| medals >= next)
        );
        ranks.push(rank);
    }
    ranks.dedup();
    assert_eq!(Vec::from_iter(ranks.into_iter().map(|rank| rank.0)), journey.journey.ranks);
}

#[test]
fn survival_on_anyones_track_has_a_table_of_its_own() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), short_level(r#""spheres": 30"#));
    tester.press(&[Previous, Confirm, Confirm]);
    tester.wait(12.0);
    assert_eq!(screen(&tester), "luxor/ending");
    let profile = tester.app.context.progress.profile.clone();
    assert!(profile.losses.is_empty());
    let run = tester.quit();
    assert!(stalls::of(run.level()).results.is_survival(run.level()));
    let rows = Vec::from_iter(profile.score_tables.values().flatten().copied());
    assert_eq!(rows, [TableRow { score: run.outcome().score, ticks: run.ticks() }]);
}

#[test]
fn two_profiles_merge_into_the_five_best_scores_the_better_times_and_all_secrets() {
    let profile = |scores: &[u32], ticks: u32, secret: &str| {
        let mut profile = Profile::default();
        scores.iter().for_each(|&score| profile.enter_in_table("a", TableRow { score, ticks }));
        profile.improve_time("a", ticks);
        profile.secrets.insert(secret.to_owned());
        profile
    };
    let (mut here, there) = (profile(&[1, 3, 5, 7], 90, "a"), profile(&[2, 4, 6], 80, "b"));
    (0..2).for_each(|_| here.take_in(&there));
    assert_eq!(Vec::from_iter(here.score_tables["a"].iter().map(|row| row.score)), [3, 4, 5, 6, 7]);
    assert_eq!((here.best_times["a"], here.secrets.len()), (80, 2));
}
