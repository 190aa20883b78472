//! What is declared cosmetic changes no run.

use std::fs;

use fairground_rules::{Level, Session, TICKS_PER_SECOND, registry, solver::bot::Skill};

use crate::{playable, shipped_files};

#[test]
fn a_level_cut_down_to_its_gameplay_gives_the_same_run() {
    for game in registry::all() {
        let level = playable(&fs::read_to_string(shipped_files(game.id).last().unwrap()).unwrap());
        let bare = registry::playable(Level { name: "Bare".to_owned(), ..level.gameplay() }).unwrap();
        let replay = registry::play_bot(&level, 1, Skill::EXPERT, 20 * TICKS_PER_SECOND).replay();
        let (mut whole, mut cut) = (replay.start(), Session::start(&bare, 1));
        while let Some(input) = replay.next_input(&whole) {
            whole.tick(input);
            cut.tick(input);
            assert_eq!((cut.status(), cut.score()), (whole.status(), whole.score()), "{}", game.id);
        }
    }
}
