//! Today's ticket, under a clock that its user may set to anything.

use std::path::Path;

use fairground_rules::{TICKS_PER_SECOND, registry, solver::bot::Skill};
use fairground_ui::input::Action::Confirm;
use tempfile::tempdir;

use super::AppTester;
use crate::{
    context::HubTab,
    progress::{Day, LevelEntry},
    rewards::tickets,
    screens::{hub, play::tests::having_played},
};

/// 23:30 on 4 January 2027 in Greenwich, a day whose third level is Snake's.
const LATE_EVENING: i64 = 1_799_105_400;
const HOUR: i32 = 3_600;
const DAY: i64 = 86_400;

fn at_the_page(home: &Path, unix_seconds: i64, utc_offset: i32) -> AppTester {
    let tester = AppTester::launch(home, hub::open(HubTab::Daily(None)));
    tester.clock.set_calendar(unix_seconds, utc_offset);
    tester
}

fn result(tester: &mut AppTester) -> String {
    tester.choose("Copy result");
    tester.app.context.ui.clipboard.text.clone()
}

/// Gives the id of the level.
fn open_snake(tester: &mut AppTester) -> String {
    tester.wait(0.1);
    tester.tap_widget(2);
    tester.wait(0.1);
    assert_eq!(tester.screen(), "snake/start");
    tester.profile().daily["2027-01-04"].first().unwrap().clone()
}

/// Opens the Snake level of that day, wins it, and stops at the ending card.
fn win_snake(home: &Path) -> AppTester {
    let level_id = open_snake(&mut at_the_page(home, LATE_EVENING, 0));
    let [.., order] = Day::parse("2027-01-04").unwrap().orders();
    let level = registry::generate(&order.game, order.seed, order.difficulty, &mut |_| true).unwrap();
    let runs = (0..20).map(|seed| registry::play_bot(&level, seed, Skill::EXPERT, 300 * TICKS_PER_SECOND));
    let win = runs.max_by_key(|run| run.score()).unwrap().replay();
    let entry = LevelEntry::own(level, None);
    assert_eq!(entry.id, level_id);
    having_played(home, &entry, &win)
}

#[test]
fn the_day_is_that_of_the_players_time_zone() {
    for (utc_offset, day) in [(0, 4), (HOUR, 5), (14 * HOUR, 5), (-12 * HOUR, 4), (HOUR / 4, 4)] {
        let home = tempdir().unwrap();
        let text = result(&mut at_the_page(home.path(), LATE_EVENING, utc_offset));
        assert!(text.starts_with(&format!("Fairground, {day} January 2027\n")), "{utc_offset}: {text}");
    }
}

#[test]
fn players_far_apart_get_the_same_level_on_the_same_date() {
    let [first, second] =
        [(LATE_EVENING, -8 * HOUR), (LATE_EVENING - DAY, 13 * HOUR)].map(|(time, utc_offset)| {
            let home = tempdir().unwrap();
            open_snake(&mut at_the_page(home.path(), time, utc_offset))
        });
    assert_eq!(first, second);
}

#[test]
fn an_open_page_turns_at_midnight_and_survives_any_clock() {
    let home = tempdir().unwrap();
    let mut tester = at_the_page(home.path(), LATE_EVENING, 0);
    for (time, date) in [
        (LATE_EVENING + 1_801, "5 January 2027"),
        (0, "1 January 1970"),
        (LATE_EVENING + 421 * DAY, "29 February 2028"),
        (253_402_300_000, "31 December 9999"),
    ] {
        tester.clock.set_calendar(time, 0);
        assert_eq!(result(&mut tester).lines().next(), Some(&*format!("Fairground, {date}")));
    }
}

#[test]
fn a_medal_stays_with_its_day_and_keeps_its_tickets_whatever_the_clock_does_next() {
    let home = tempdir().unwrap();
    let mut tester = win_snake(home.path());
    let earned = tickets::earned(tester.profile());
    assert!(earned > 0);
    // The run was begun before midnight, and ends after it.
    tester.clock.set_calendar(LATE_EVENING + 3_600, 0);
    tester.press(&[Confirm]);
    let text = result(&mut tester);
    assert!(text.starts_with("Fairground, 4 January") && !text.contains("Snake: not cleared"), "{text}");
    tester.app.quit();
    for days in [-400, -1, 1, 30] {
        let mut tester = at_the_page(home.path(), LATE_EVENING + days * DAY, 0);
        assert_eq!(result(&mut tester).matches("not cleared").count(), 3);
        assert_eq!(tickets::earned(tester.profile()), earned);
    }
}

#[test]
fn the_arrows_lead_to_any_past_day_and_to_none_that_is_to_come() {
    let home = tempdir().unwrap();
    let mut tester = at_the_page(home.path(), LATE_EVENING, 0);
    let [earlier, later] = [4, 5];
    for (presses, date) in [(&[later; 2][..], "4 January 2027"), (&[earlier; 5], "30 December 2026")] {
        tester.wait(0.1);
        presses.iter().for_each(|&arrow| tester.tap_widget(arrow));
        assert!(result(&mut tester).starts_with(&format!("Fairground, {date}")));
    }
}
