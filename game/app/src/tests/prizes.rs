//! Tickets, what they buy, and the finale.

use std::{fs, path::Path};

use fairground_rules::level::decorations::Prop;
use fairground_storage::BuiltIn;
use fairground_ui::input::Action::{Back, Confirm, Right};
use fairground_views::{prizes, stalls};
use tempfile::{TempDir, tempdir};

use super::{AppTester, start_screen};
use crate::{
    context::HubTab,
    rewards::{feats, tickets},
    screens::{self, hub},
};

/// A profile as it was written before there were tickets, with gold on these levels.
fn home_with_gold(level_ids: impl Iterator<Item = &'static str>) -> TempDir {
    let home = tempdir().unwrap();
    let records: String = level_ids.map(|id| format!("{id:?}: (score: 900, stars: 3),")).collect();
    fs::write(home.path().join("profile.ron"), format!("(format: 1, records: {{{records}}})")).unwrap();
    home
}

fn home_with_twelve_tickets() -> TempDir {
    home_with_gold(BuiltIn::of_game("snake").take(4).map(|level| level.id))
}

fn at_the_stall(home: &Path) -> AppTester {
    AppTester::launch(home, hub::open(HubTab::Prizes))
}

/// Presses its tile, and then the button that buys it or puts it on.
fn take(tester: &mut AppTester, id: &str) {
    tester.tap_widget(prizes::ALL.iter().position(|prize| prize.id == id).unwrap());
    tester.tap_widget(prizes::ALL.len());
}

fn owned(tester: &AppTester) -> Vec<&'static str> {
    tickets::owned(tester.profile()).map(|prize| prize.id).collect()
}

#[test]
fn medals_that_were_won_before_buy_prizes_until_too_few_tickets_are_left() {
    let home = home_with_twelve_tickets();
    let mut tester = at_the_stall(home.path());
    assert_eq!(tickets::left(tester.profile()), 12);
    ["party-hat", "flower-crown", "bubble-trail"].into_iter().for_each(|id| take(&mut tester, id));
    assert_eq!((owned(&tester), tickets::left(tester.profile())), (vec!["party-hat", "flower-crown"], 1));
    assert_eq!(Vec::from_iter(&tester.profile().worn), ["flower-crown"]);
    take(&mut tester, "party-hat");
    tester.app.quit();
    assert_eq!(Vec::from_iter(&at_the_stall(home.path()).profile().worn), ["party-hat"]);
}

#[test]
fn two_windows_cannot_spend_the_same_tickets() {
    let home = home_with_twelve_tickets();
    let [mut first, mut second] = [(); 2].map(|()| at_the_stall(home.path()));
    take(&mut first, "straw-hat");
    assert_eq!(tickets::left(second.profile()), 12);
    take(&mut second, "leaf-trail");
    assert_eq!((owned(&second), tickets::left(second.profile())), (vec!["straw-hat"], 2));
    assert_eq!(second.app.context.ui.notices.waiting, ["Another window has spent those tickets."]);
    [first, second].into_iter().for_each(|mut tester| tester.app.quit());
    assert_eq!(owned(&at_the_stall(home.path())), ["straw-hat"]);
}

#[test]
fn two_windows_that_buy_the_same_prize_pay_once() {
    let home = home_with_twelve_tickets();
    let mut windows = [(); 2].map(|()| at_the_stall(home.path()));
    windows.iter_mut().for_each(|tester| take(tester, "party-hat"));
    assert_eq!(tickets::left(at_the_stall(home.path()).profile()), 9);
}

#[test]
fn a_prop_is_locked_in_the_editor_until_it_is_bought() {
    let home = home_with_twelve_tickets();
    let mut tester = at_the_stall(home.path());
    assert!(tickets::locked_props(tester.profile()).contains(&Prop::Teddy));
    take(&mut tester, "teddy");
    let locked = tickets::locked_props(tester.profile());
    assert!(!locked.contains(&Prop::Teddy) && locked.contains(&Prop::Trophy));
}

#[test]
fn an_outfit_changes_the_picture_and_not_the_run() {
    let level =
        r#"(format: 1, game: "platformer", name: "Walk", grid: ["S.c.......c.....G", "================="])"#;
    let [plain, dressed] = [&[][..], &["party-hat", "bubble-trail"]].map(|ids| {
        let home = home_with_twelve_tickets();
        let mut tester = at_the_stall(home.path());
        ids.iter().for_each(|id| take(&mut tester, id));
        let mut tester = AppTester::launch(home.path(), start_screen(level));
        tester.press(&[Confirm]);
        tester.hold(fairground_ui::input::Device::Keyboard, &[Right], 0.8);
        (tester.app.context.ui.canvas.list.vertices().len(), tester.quit().to_string())
    });
    assert!(plain.0 < dressed.0);
    assert_eq!(plain.1, dressed.1);
}

#[test]
fn the_built_in_levels_and_the_feats_pay_for_every_prize() {
    let most = 3 * BuiltIn::all().count() + feats::ALL.len() * tickets::FOR_A_FEAT as usize;
    assert!(prizes::ALL.iter().map(|prize| prize.price as usize).sum::<usize>() <= most * 2 / 3);
}

#[test]
fn the_finale_comes_once_when_the_last_stall_is_finished() {
    let all_but = |game: &'static str| BuiltIn::all().map(|it| it.id).filter(move |id| !id.starts_with(game));
    for stall in stalls::ALL {
        let home = home_with_gold(all_but(stall.game.id));
        assert_eq!(AppTester::launch(home.path(), screens::menu()).screen(), "menu");
    }
    let home = home_with_gold(BuiltIn::all().map(|level| level.id));
    let mut tester = AppTester::launch(home.path(), screens::menu());
    assert_eq!(tester.screen(), "finale");
    tester.press(&[Back]);
    assert_eq!(tester.screen(), "menu");
    assert_eq!(AppTester::launch(home.path(), screens::menu()).screen(), "menu");
}
