//! The rules that hold under default settings. The stall's tests cover the mouse.

use std::collections::BTreeSet;

use super::{DEAL_TICKS, Table};
use crate::{Status, games::word_scramble::Part};

#[test]
fn each_start_picks_a_random_word_from_the_list_and_shows_a_dash_for_each_letter() {
    let tables = (0..40).map(|seed| Table::new(&["ox", "array", "carousel"], seed).wait(DEAL_TICKS));
    let seen: BTreeSet<String> = tables.map(|table| format!("{} {}", table.word(), table.shown())).collect();
    assert_eq!(Vec::from_iter(seen), ["array _____", "carousel ________", "ox __"]);
}

#[test]
fn a_hit_shows_that_letter_in_every_place_it_stands() {
    let table = Table::of("array").guess("r");
    assert_eq!((table.shown().as_str(), table.game().misses()), ("_RR__", 0));
}

#[test]
fn a_letter_already_shown_does_nothing_and_costs_nothing() {
    let (again, idle) = (Table::of("array").guess("rrR"), Table::of("array").guess("r").wait(2));
    assert_eq!(again.0.snapshot(), idle.0.snapshot());
}

#[test]
fn a_miss_removes_one_of_six_body_parts_chosen_at_random() {
    assert_eq!(Table::of("array").game().parts_left().count(), 6);
    let tables: Vec<Table> = (0..60).map(|seed| Table::new(&["array"], seed).guess("z")).collect();
    assert!(tables.iter().all(|table| table.game().parts_left().count() == 5));
    for part in Part::ALL {
        assert!(tables.iter().any(|table| table.game().loss_of(part).is_some()), "{part:?}");
    }
}

#[test]
fn a_wrong_letter_chosen_twice_is_a_double_miss_two_in_all() {
    let table = Table::of("array").guess("zz");
    assert_eq!((table.game().misses(), table.game().parts_left().count()), (2, 4));
}

#[test]
fn all_letters_found_with_at_least_one_part_left_wins() {
    let table = Table::of("array").guess("bcdefar");
    assert_eq!(table.0.status(), Status::Playing);
    assert_eq!(table.guess("y").0.status(), Status::Won);
}

#[test]
fn all_six_parts_gone_loses() {
    let table = Table::of("array").guess("arbcdeb");
    assert_eq!(table.0.status(), Status::Playing);
    assert_eq!(table.guess("by").0.status(), Status::Lost);
}
