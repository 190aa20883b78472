//! What the cards offer: the best run, its ghost, the viewer and Show me.

use std::{fs, path::Path};

use fairground_platform::desktop::Disk;
use fairground_rules::{
    Buttons, Input, Replay, Session, Status, TICKS_PER_SECOND, registry,
    solver::{
        bot::Skill,
        prover::{SearchResult, Verdict},
    },
};
use fairground_storage::{BuiltIn, files};
use fairground_ui::input::Action::{Back, Confirm, End, Next, Previous, Restart};
use fairground_views::{api::Stall, stalls};
use tempfile::tempdir;

use super::{
    EndingCard, LevelEntry, LiveRun, Overlay, Phase, PlayScreen, ghost_race::GHOST_TINT,
    show_me::ShowMeReply, tally::Standing,
};
use crate::{
    context::{Context, screen_factory},
    progress::BestRun,
    screens,
    tests::{AppTester, files_in, own_level, short_level},
};

/// The seed of the runs that are made here. A tester's own is 1.
const SEED: u64 = 7;

fn first_level(stall: &Stall) -> LevelEntry {
    LevelEntry::built_in(BuiltIn::of_game(stall.game.id).next().unwrap())
}

/// A bot plays until the level is cleared, and then lets it end.
fn finished(entry: &LevelEntry) -> Replay {
    let mut session = registry::play_bot(&entry.level, SEED, Skill::EXPERT, 1_200 * TICKS_PER_SECOND);
    while !session.is_over() {
        session.tick(Input::hold(Buttons::LEFT));
    }
    session.replay()
}

fn left_alone(entry: &LevelEntry) -> Replay {
    let mut session = Session::start(&entry.level, SEED);
    while !session.is_over() {
        session.tick(Input::IDLE);
    }
    session.replay()
}

/// Someone who has just played this run, and is looking at its ending card.
pub(crate) fn having_played(home: &Path, entry: &LevelEntry, replay: &Replay) -> AppTester {
    let (entry, run) = (entry.clone(), LiveRun::new(replay.run()));
    let mut tester = AppTester::launch(
        home,
        screen_factory(|context| PlayScreen::with_phase(entry, run, Phase::Running, context)),
    );
    (0..50).for_each(|_| tester.frame(0.1));
    tester
}

/// Someone at a level's start card, once its best run has loaded.
fn returning(home: &Path, entry: &LevelEntry) -> AppTester {
    AppTester::launch(home, screens::play(entry.clone()))
}

fn stored_best(home: &Path) -> Option<Replay> {
    files::read_replay(&Disk::default(), &fs::read_dir(home.join("best-runs")).ok()?.next()?.unwrap().path())
        .ok()
}

/// Presses a button of the card, counted from the last but for Challenge a friend or Survival.
fn press_from_last(tester: &mut AppTester, from_last: usize) {
    tester.press(&[Previous]);
    let has_extra = ["Challenge a friend", "Survival"].contains(&tester.app.ui().focus.label.as_str());
    tester.press(&vec![Previous; from_last - usize::from(!has_extra)]);
    tester.press(&[Confirm]);
}

fn sees_a_ghost(tester: &AppTester) -> bool {
    tester.app.context.ui.canvas.list.vertices().into_iter().any(|vertex| vertex.tint == GHOST_TINT)
}

#[test]
fn a_finished_run_of_any_game_can_be_watched_from_its_card_and_is_kept_unless_it_is_private() {
    for stall in stalls::ALL {
        let (home, entry) = (tempdir().unwrap(), first_level(stall));
        let replay = finished(&entry);
        let mut tester = having_played(home.path(), &entry, &replay);
        let best_runs = usize::from(!stall.needs_sign_in);
        let ghosts = usize::from(stall.is_action);
        for from_last in ghosts + 1..=ghosts + best_runs + 1 {
            press_from_last(&mut tester, from_last);
            assert!(tester.app.is_in_motion(), "{}", entry.id);
            tester.press(&[Back]);
            assert!(!tester.app.is_in_motion(), "{}", entry.id);
        }
        assert_eq!(tester.quit().outcome(), replay.outcome());
        let kept = stored_best(home.path()).map(|best| best.outcome());
        assert_eq!(kept, (!stall.needs_sign_in).then_some(replay.outcome()), "{}", entry.id);
    }
}

#[test]
fn the_ghost_of_any_action_game_is_raced_on_its_own_seed_unless_another_was_asked_for() {
    for stall in stalls::ALL.iter().filter(|stall| stall.is_action) {
        let (home, entry) = (tempdir().unwrap(), first_level(stall));
        having_played(home.path(), &entry, &finished(&entry)).quit();
        for (asked, seed) in [(None, SEED), (Some(3), 3)] {
            let mut tester = returning(home.path(), &entry);
            tester.app.context.options.seed = asked;
            press_from_last(&mut tester, 1);
            tester.press(&[Restart]);
            tester.wait(0.5);
            tester.rewind(0.2);
            assert!(sees_a_ghost(&tester), "{}", entry.id);
            let run = LiveRun::new(tester.quit().run());
            assert!(run.session.seed() == seed && run.is_steered(), "{}", entry.id);
        }
        let mut tester = returning(home.path(), &entry);
        tester.press(&[Next, Confirm]);
        tester.wait(0.5);
        assert!(!sees_a_ghost(&tester));
    }
}

#[test]
fn a_race_that_is_left_and_continued_has_its_ghost_and_the_next_plain_run_has_none() {
    let (home, entry) = (tempdir().unwrap(), first_level(stalls::find("platformer").unwrap()));
    having_played(home.path(), &entry, &finished(&entry)).quit();
    let mut tester = returning(home.path(), &entry);
    press_from_last(&mut tester, 1);
    tester.wait(0.5);
    tester.quit();

    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.press(&[Confirm, Confirm]);
    tester.wait(0.3);
    assert!(sees_a_ghost(&tester));
    tester.quit();

    let mut tester = returning(home.path(), &entry);
    tester.press(&[Next, Confirm, Back]);
    assert!(tester.app.context.progress.profile.races.is_empty());
}

#[test]
fn a_worse_run_does_not_replace_the_best_even_from_a_second_window() {
    let (home, entry) = (tempdir().unwrap(), first_level(stalls::find("luxor").unwrap()));
    let (won, mut lost) = (finished(&entry), Session::start(&entry.level, SEED));
    while !lost.is_over() {
        lost.tick(Input::IDLE);
    }
    let mut second_window = AppTester::launch(home.path(), screens::menu()).app;
    let mut best = BestRun::of(&entry, &second_window.context.progress.runs);
    for (run, best) in [(&lost.replay(), Status::Lost), (&won, Status::Won), (&lost.replay(), Status::Won)] {
        having_played(home.path(), &entry, run).quit();
        assert_eq!(stored_best(home.path()).unwrap().outcome().status, best);
    }
    best.offer(lost.replay(), false, &mut second_window.context.progress.runs);
    second_window.quit();
    assert_eq!(stored_best(home.path()).unwrap().outcome(), won.outcome());
}

#[test]
fn a_best_run_that_cannot_be_replayed_is_not_offered_and_only_a_better_run_moves_it_to_a_kept_copy() {
    let entry = first_level(stalls::find("luxor").unwrap());
    let (won, lost) = (finished(&entry), left_alone(&entry));
    for (from, to, notice) in [
        ("seed: 7", "seed: 8", "The rules have"),
        ("format: ", "new_field: [(1, {})], format: 9", "Another release"),
    ] {
        for (stored, next, is_replaced) in [(&won, &lost, false), (&lost, &won, true)] {
            let home = tempdir().unwrap();
            having_played(home.path(), &entry, stored).quit();
            let folder = home.path().join("best-runs");
            let stored = stored.to_string().replacen(from, to, 1);
            fs::write(&files_in(&folder)[0], &stored).unwrap();
            let mut tester = returning(home.path(), &entry);
            assert!(tester.app.context.ui.notices.waiting[0].starts_with(notice), "{to}");
            press_from_last(&mut tester, 1);
            assert!(!tester.app.is_in_motion());

            having_played(home.path(), &entry, next).quit();
            let texts: Vec<String> =
                files_in(&folder).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
            assert!(texts == if is_replaced { vec![next.to_string(), stored] } else { vec![stored] }, "{to}");
        }
    }
}

#[test]
fn a_best_run_of_a_level_that_has_changed_can_be_watched_until_any_clear_moves_it_to_a_kept_copy() {
    let (home, entry) = (tempdir().unwrap(), first_level(stalls::find("luxor").unwrap()));
    let (won, lost, folder) = (finished(&entry), left_alone(&entry), home.path().join("best-runs"));
    having_played(home.path(), &entry, &won).quit();
    let stored = won
        .to_string()
        .replacen("\"drop_chance\": 0.", "\"drop_chance\": 0.0", 1)
        .replacen("score: ", "score: 9", 1);
    fs::write(&files_in(&folder)[0], &stored).unwrap();
    let mut tester = returning(home.path(), &entry);
    press_from_last(&mut tester, 1);
    assert_eq!(Vec::from_iter(&tester.app.ui().notices.waiting), [""; 0]);
    assert!(tester.app.screen_name().unwrap().contains("viewer"));

    for (next, texts) in [(&lost, vec![stored.clone()]), (&won, vec![won.to_string(), stored.clone()])] {
        let mut best = BestRun::of(&entry, &tester.app.context.progress.runs);
        let Context { progress, platform, .. } = &mut tester.app.context;
        while best.replay_to_watch().is_none() {
            platform.wait_until_idle();
            progress.poll(platform);
            best.poll(&mut progress.runs, platform);
        }
        best.offer(next.clone(), next.outcome().status == Status::Won, &mut progress.runs);
        tester.wait(0.1);
        assert!(
            Vec::from_iter(files_in(&folder).iter().map(|file| fs::read_to_string(file).unwrap())) == texts
        );
    }
}

#[test]
fn a_renamed_level_keeps_its_medals_and_its_ghost() {
    let home = tempdir().unwrap();
    let source = r#"(format: 1, game: "falling-sky", name: "Old", settings: {"survive_seconds": 2})"#;
    let entry = own_level(source);
    having_played(home.path(), &entry, &finished(&entry)).quit();
    let renamed = own_level(&source.replace("Old", "New").replace("2}", r#"2, "backdrop": "lake"}"#));
    let mut tester = returning(home.path(), &renamed);
    assert_eq!(tester.app.context.progress.profile.record(&renamed.id).medals, 3);
    press_from_last(&mut tester, 1);
    tester.wait(0.5);
    assert!(sees_a_ghost(&tester));
}

#[test]
fn an_endless_level_that_was_cleared_says_so_and_a_first_loss_is_no_new_best() {
    let entry = first_level(stalls::find("endless-run").unwrap());
    let card = |replay: &Replay, best_before: u32| {
        assert!(replay.outcome().status == Status::Lost && replay.outcome().score > 1);
        let progress = AppTester::launch(tempdir().unwrap().path(), screens::menu()).app.context.progress;
        let (run, standing) = (LiveRun::new(replay.run()), Standing::of(&entry, &progress));
        let onward = super::onward::Onward::of(&entry, None, &run, false, &progress);
        let ending = EndingCard::new(&entry, &run, onward, best_before, &standing, &progress);
        (ending.heading().0, ending.is_new_best())
    };
    assert_eq!(card(&finished(&entry), 0), ("Cleared!", true));
    assert_eq!(card(&left_alone(&entry), 0), ("Game over", false));
    assert_eq!(card(&left_alone(&entry), 1), ("Game over", true));
}

#[test]
fn the_third_loss_in_a_row_offers_show_me_which_plays_a_proof_and_comes_back_and_touches_no_record() {
    let home = tempdir().unwrap();
    let level = r#""spheres": 4, "colors": 2, "clumping": 0.9, "speed": 60"#;
    let mut tester = AppTester::launch(home.path(), short_level(level));
    for losses in 1..=3 {
        tester.press(&[Confirm]);
        while tester.app.is_in_motion() {
            tester.frame(0.1);
        }
        tester.wait(0.05);
        // With no Show me before the other four offers, this is Levels.
        tester.press(&[Previous; 5]);
        if losses < 3 {
            tester.press(&[Previous; 2]);
        }
    }
    let profile = tester.app.context.progress.profile.clone();
    tester.press(&[Confirm]);
    assert!(tester.app.is_in_motion());
    tester.press(&[End]);
    while tester.app.is_in_motion() {
        tester.frame(0.1);
    }
    tester.wait(2.0);
    assert_eq!(tester.app.context.progress.profile, profile);
    tester.press(&[Confirm]);
    assert_eq!(tester.quit().outcome().status, Status::Playing);
}

#[test]
fn snake_offers_it_on_the_start_card_after_three_windows_have_closed_and_the_wait_can_be_cancelled() {
    let home = tempdir().unwrap();
    let source = r#"(format: 1, game: "snake", name: "Wall", settings: {"apples": 2}, grid: [".......", "...S#..", "......."])"#;
    let entry = own_level(source);
    for _ in 0..3 {
        let mut tester = returning(home.path(), &entry);
        tester.press(&[Confirm]);
        while !tester.app.has_quit() {
            tester.frame(0.1);
        }
    }
    let mut tester = returning(home.path(), &entry);
    press_from_last(&mut tester, 3);
    assert!(tester.app.is_in_motion());
    tester.press(&[Back]);
    tester.is_background_held = true;
    press_from_last(&mut tester, 3);
    assert_eq!(tester.app.screen_name().unwrap(), "snake/show-me");
    tester.press(&[Back, Confirm]);
    assert!((1..10).contains(&tester.quit().ticks()));
}

/// What Show me comes to for a level, while a run with [`SEED`] is on the screen.
fn shown(entry: LevelEntry) -> Overlay {
    let home = tempdir().unwrap();
    let mut context = AppTester::launch(home.path(), screens::menu()).app.context;
    let run = LiveRun::new(Session::start(&entry.level, SEED));
    let mut overlay = Overlay::proving(&entry, &run, &context.platform);
    context.platform.wait_until_idle();
    assert!(overlay.show(&run, 1.0, &mut context));
    overlay
}

#[test]
fn show_me_finds_a_win_in_any_game_and_never_deals_the_players_own_questions_or_word() {
    for stall in stalls::ALL {
        let Overlay::Watching(viewer) = shown(first_level(stall)) else { panic!("{}", stall.game.id) };
        assert_eq!(viewer.replay().seed() == SEED, stall.is_action, "{}", stall.game.id);
    }
}

#[test]
fn show_me_never_plays_a_failed_attempt_and_tells_no_win_from_none_found() {
    let attempt = Session::start(&first_level(stalls::ALL[0]).level, SEED).replay();
    for (verdict, words) in
        [(Verdict::Unbeatable, "cannot be won: a wall"), (Verdict::Undecided, "may still be")]
    {
        let result = SearchResult {
            lost_runs: Vec::new(),
            verdict,
            reason: "a wall".to_owned(),
            run: Some(attempt.clone()),
            unreached: Vec::new(),
        };
        assert!(matches!(ShowMeReply::of(result), ShowMeReply::NoProof(said) if said.contains(words)));
    }
}

#[test]
fn a_challenge_is_raced_as_a_ghost_and_judged_as_best_runs_are() {
    let (home, mut entry) = (tempdir().unwrap(), first_level(stalls::ALL[0]));
    let (win, loss) = (finished(&entry), left_alone(&entry));
    let verdict = |ours: &Session, theirs: &Replay| super::Strip::result(ours, theirs).heading;
    let mut rewound = win.run();
    rewound.mark_rewound();
    assert_eq!(
        [
            verdict(&win.run(), &loss),
            verdict(&loss.run(), &win),
            verdict(&win.run(), &win),
            verdict(&rewound, &loss)
        ],
        ["You beat your friend!", "Your friend wins", "It is a draw", "Rewound, so it does not count"]
    );
    entry.challenge = Some(fairground_platform::Shared::new(crate::progress::ReplayMessage(win)));
    let mut tester = returning(home.path(), &entry);
    tester.press(&[Confirm]);
    tester.wait(1.0);
    assert!(tester.app.ui().canvas.list.vertices().into_iter().any(|vertex| vertex.tint == GHOST_TINT));
    assert_eq!(tester.quit().seed(), SEED);
}
