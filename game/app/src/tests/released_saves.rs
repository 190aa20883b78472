//! The files that release 0.2.1 stored, opened by today's code. The program of that release made them.

use std::{fs, path::Path};

use fairground_platform::desktop::Disk;
use fairground_rules::Status;
use fairground_storage::BuiltIn;
use fairground_ui::input::{Action::Confirm, Bindings};

use super::{AppTester, own_level};
use crate::{
    progress::{BestRun, LevelEntry, Record, open_entry, tests::home_of},
    screens,
};

const RELEASE: &str = "0.2.1";
const CARROTS: &str = "levels/platformer/0000000000000001.ron";
const SUM: &str = "levels/quiz/0000000000000002.ron";

fn built_in(id: &str) -> LevelEntry {
    LevelEntry::built_in(BuiltIn::find(id).unwrap())
}

fn renamed(home: &Path, file: &str) -> LevelEntry {
    own_level(&fs::read_to_string(home.join(file)).unwrap().replace("name: \"", "name: \"New "))
}

/// Signs in to the quiz, to the start card.
fn sign_in(home: &Path, entry: LevelEntry) -> AppTester {
    let mut tester = AppTester::launch(home, screens::play(entry));
    for line in ["", "Ada", "owl"] {
        tester.type_text(line);
        tester.press(&[Confirm]);
    }
    assert_eq!(tester.app.screen_name().unwrap(), "quiz/start");
    tester
}

#[test]
fn the_settings_records_and_best_runs_of_release_0_2_1_open_whole_even_after_a_rename() {
    let home = home_of(RELEASE);
    // This one was played from a file elsewhere, as "Drizzle".
    let elsewhere = r#"(format: 1, game: "falling-sky", name: "Mist", settings: {"survive_seconds": 2})"#;
    let levels = [
        (built_in("bounce/classic"), 1, 0, 195),
        (renamed(home.path(), CARROTS), 950, 2, 71),
        (own_level(elsewhere), 20, 3, 120),
    ];
    for _launch in 0..2 {
        let mut context = AppTester::launch(home.path(), screens::menu()).app.context;
        let profile = context.progress.profile.clone();
        assert_eq!((profile.settings.music, profile.settings.effects), (70, 70));
        assert_eq!(profile.settings.controls, Bindings::default());
        assert_eq!(
            (profile.records.len(), profile.losses("bounce/classic"), profile.learnt.len()),
            (4, 1, 3)
        );
        for &(ref entry, score, medals, ticks) in &levels {
            assert_eq!(profile.record(&entry.id), Record { score, medals, is_helped: false });
            let mut best = BestRun::of(entry, &context.progress.runs);
            for _step in ["start", "finish"] {
                assert_eq!(best.poll(&mut context.progress.runs, &context.platform), None);
                context.platform.wait_until_idle();
            }
            let outcome = best.replay().unwrap().outcome();
            assert_eq!((outcome.score, outcome.ticks), (score, ticks));
        }
        context.poll_saves();
        assert!(context.ui.notices.waiting.is_empty());
    }
}

#[test]
fn the_unfinished_runs_of_release_0_2_1_go_on_from_where_they_were_left() {
    let factories: [fn(&Path) -> super::ScreenFactory; 3] = [
        |_| screens::menu(),
        |home| screens::play(renamed(home, CARROTS)),
        |_| screens::play(built_in("endless-run/classic")),
    ];
    for (factory, (score, ticks)) in factories.into_iter().zip([(100, 42), (100, 42), (10, 60)]) {
        let home = home_of(RELEASE);
        let mut tester = AppTester::launch(home.path(), factory(home.path()));
        tester.press(&[Confirm]);
        assert!(tester.app.context.ui.notices.waiting.is_empty());
        let outcome = tester.quit().outcome();
        assert_eq!((outcome.status, outcome.score, outcome.ticks), (Status::Playing, score, ticks));
    }
}

#[test]
fn a_quiz_player_of_release_0_2_1_signs_in_to_their_record_on_a_renamed_level_or_on_one_kept_elsewhere() {
    for is_elsewhere in [false, true] {
        let home = home_of(RELEASE);
        let entry = if is_elsewhere {
            fs::rename(home.path().join(SUM), home.path().join("sum.ron")).unwrap();
            open_entry(&Disk::default(), &home.path().join("sum.ron")).unwrap()
        } else {
            renamed(home.path(), SUM)
        };
        let context = sign_in(home.path(), entry.clone()).app.context;
        let key = context.progress.level_key(&entry.id);
        assert_eq!(context.progress.profile.record(&key), Record { score: 100, medals: 3, is_helped: false });
        assert_eq!(context.progress.profile.losses(&key), 1);
    }
}
