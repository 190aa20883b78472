//! The grand tour and its lives.

use std::path::Path;

use fairground_rules::{TICKS_PER_SECOND, registry, solver::bot::Skill};
use fairground_ui::input::Action::{Confirm, Restart};
use tempfile::tempdir;

use super::AppTester;
use crate::{
    context::HubTab,
    progress::{
        LevelEntry,
        tour::{LIVES, STAGES, Tour, TourResult},
    },
    screens::{hub, play::tests::having_played},
};

/// Snake's levels are the quickest to make, and every fourth is one.
fn before_stage(home: &Path, stage: u32) -> AppTester {
    let mut tester = AppTester::launch(home, hub::open(HubTab::Tour));
    let tour = Tour { result: TourResult { stages: stage - 1, score: 100 }, ..Tour::new(5) };
    tester.app.context.progress.change_profile(move |profile| profile.tour = Some(tour.clone()));
    tester.choose(&format!("Play stage {stage}"));
    tester.wait(0.1);
    assert_eq!(tester.screen(), "snake/start");
    tester
}

fn tour(tester: &AppTester) -> Tour {
    tester.profile().tour.clone().unwrap()
}

#[test]
fn each_stage_is_harder_than_the_last_and_of_another_game() {
    let orders = Vec::from_iter((0..STAGES).map(|stage| Tour::new(u32::MAX).order(stage)));
    assert!(
        orders.array_windows().all(|[one, next]| one.difficulty < next.difficulty && one.game != next.game)
    );
}

#[test]
fn a_loss_a_restart_and_a_closed_window_each_cost_a_life() {
    let home = tempdir().unwrap();
    let mut tester = before_stage(home.path(), 4);
    tester.choose("Start Game");
    tester.wait(15.0);
    assert_eq!((tester.screen(), tour(&tester).lives), ("tour".to_owned(), LIVES - 1));

    ["Play stage 4", "Start Game"].into_iter().for_each(|label| tester.choose(label));
    tester.wait(0.5);
    tester.press(&[Restart]);
    assert_eq!(tour(&tester).lives, LIVES - 2);
    tester.app.quit();

    let mut tester = AppTester::launch(home.path(), hub::open(HubTab::Tour));
    ["Play stage 4", "Start Game"].into_iter().for_each(|label| tester.choose(label));
    assert_eq!((tester.screen(), tour(&tester).is_over()), ("tour".to_owned(), true));
    assert_eq!(tester.profile().best_tour.stages, 3);
}

#[test]
fn the_rewind_key_does_nothing() {
    let home = tempdir().unwrap();
    let mut tester = before_stage(home.path(), 4);
    tester.choose("Start Game");
    tester.wait(1.0);
    tester.rewind(0.5);
    assert!(tester.quit().outcome().ticks >= 3 * TICKS_PER_SECOND / 2);
}

#[test]
fn clearing_the_last_stage_ends_it_with_its_score_and_a_feat() {
    let home = tempdir().unwrap();
    let order = tour(&before_stage(home.path(), STAGES)).order(STAGES - 1);
    let level = registry::generate(&order.game, order.seed, order.difficulty, &mut |_| true).unwrap();
    let runs = (0..40).map(|seed| registry::play_bot(&level, seed, Skill::EXPERT, 300 * TICKS_PER_SECOND));
    let win = runs.max_by_key(|run| run.score()).unwrap();
    let mut tester = having_played(home.path(), &LevelEntry::own(level, None), &win.replay());
    tester.press(&[Confirm]);
    assert_eq!(tester.screen(), "tour");
    assert_eq!(tester.profile().best_tour, TourResult { stages: STAGES, score: 100 + win.score() });
    assert!(tester.profile().feats.contains("whole-tour"));
}
