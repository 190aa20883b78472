//! Properties of Snake on random boards, and what its levels show.

use std::collections::BTreeSet;

use fairground_rules::{
    Level, Playable, Session,
    games::snake::{Cell, Ground, Snake, declaration},
    registry,
    solver::bot::Skill,
};
use proptest::prelude::*;

use crate::{any_play, seeded, shipped};

/// Small boards with scattered walls and two pairs of portals, from nearly empty to crammed with apples.
fn any_level() -> impl Strategy<Value = Playable> {
    let tiles = (2..9_usize, 3..7_usize, 0..8_usize).prop_flat_map(|(width, height, walls)| {
        let tiles = "S1122".chars().chain("#".repeat(walls).chars()).chain(['.'; 64]).collect::<Vec<char>>();
        (Just(width), Just(tiles[..width * height].to_vec()).prop_shuffle())
    });
    (tiles, 1..30_u32, 1..8_u32).prop_filter_map("no room", |((width, tiles), at_once, length)| {
        let grid: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();
        let mut level = Level { game: "snake".to_owned(), grid, ..Level::default() };
        level.settings.set(&declaration::APPLES, 99);
        level.settings.set(&declaration::SPEED, 30.0);
        level.settings.set(&declaration::READY_SECONDS, 0.0);
        level.settings.set(&declaration::APPLES_AT_ONCE, at_once);
        level.settings.set(&declaration::START_LENGTH, length);
        registry::playable(level).ok()
    })
}

/// The body is unbroken and never on itself, and there are as many apples as fit, each on free floor.
fn assert_sound(session: &Session) {
    let Snake { board, state, .. } = session.game().unwrap();
    let segments = &state.body.segments;
    for (ahead, behind) in segments.iter().zip(segments.iter().skip(1)) {
        assert_eq!(board.beyond(behind.cell, ahead.heading), Some(ahead.cell));
    }
    let covered: BTreeSet<Cell> = state.body.cells().collect();
    assert_eq!(covered.len(), segments.len());
    assert!(covered.iter().all(|&cell| board.twin(cell).is_none_or(|twin| !covered.contains(&twin))));

    let all = session.level().cells().map(|(column, row, _)| Cell::new(column as i32, row as i32));
    let free: BTreeSet<Cell> =
        all.filter(|&cell| board.ground(cell) == Some(Ground::Floor) && !covered.contains(&cell)).collect();
    let at_once = session.level().settings.get(&declaration::APPLES_AT_ONCE) as usize;
    assert!(state.apples.keys().all(|apple| free.contains(apple)));
    assert_eq!(state.apples.len(), at_once.min(free.len()));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn wild_play_keeps_the_snake_and_its_apples_sound(level in any_level(), seed: u64, inputs in any_play(10)) {
        let mut session = Session::start(&level, seed);
        for input in inputs {
            session.tick(input);
            assert_sound(&session);
        }
    }

    #[test]
    fn a_long_run_stays_sound_and_takes_the_same_course_after_a_restore(level in any_level(), seed: u64) {
        let mut session = Session::start(&level, seed);
        let mut bot = registry::new_bot(&level, Skill::EXPERT, seed);
        let beginning = session.snapshot();
        while !session.is_over() && session.ticks() < 400 {
            session.tick(bot.input(&session));
            assert_sound(&session);
        }
        let replay = session.replay();
        session.restore(&beginning).unwrap();
        while let Some(input) = replay.next_input(&session) {
            session.tick(input);
        }
        prop_assert_eq!(session.outcome(), replay.outcome());
    }
}

#[test]
fn the_classic_board_has_the_menu_and_sixteen_mazes_follow_some_with_portals() {
    let levels = shipped("snake");
    let has_menu: Vec<bool> =
        levels.iter().map(|level| level.settings.get(&declaration::APPLES) == 0).collect();
    assert_eq!(has_menu, [[true].as_slice(), &[false; 16]].concat());
    assert!(levels.iter().filter(|level| level.cells().any(|cell| cell.2 == '1')).count() >= 3);
}

#[test]
fn the_prover_fills_any_empty_board() {
    for (columns, rows) in [(16, 10), (9, 8), (8, 7), (7, 7), (5, 2), (26, 14)] {
        let mut grid = vec![".".repeat(columns); rows];
        grid[1].replace_range(2..3, "S");
        let apples = columns * rows - 3;
        let level = crate::playable(&format!(
            r#"(format: 1, game: "snake", name: "Full", settings: {{"apples": {apples}}}, grid: {grid:?})"#
        ));
        let result = registry::prove(&level, 1, &mut |progress| progress.ticks < 2_000_000);
        assert!(result.reason.starts_with("won "), "{columns} by {rows}: {}", result.reason);
    }
}
