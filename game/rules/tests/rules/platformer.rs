//! Properties of the platformer on random levels, and what its levels show.

use std::collections::BTreeSet;

use fairground_rules::{
    Game, Input, Level, Playable, Session, Status,
    games::platformer::{DECLARATION, Event, Footing, Platformer, TILE, cells_under, declaration},
    geometry::Rect,
    level::{Piece, Range, Value},
    registry,
    solver::bot::Skill,
};
use glam::Vec2;
use proptest::{prelude::*, sample::Index};

use crate::{any_play, seeded, shipped};

const COLUMNS: usize = 24;
const ROWS: usize = 14;
const LEVELS_A_WORLD: usize = 6;
/// Each tile as often as it should come up.
const PALETTE: &str = "..............................######===FF^cewhm*HHHkD+!";

fn any_platform() -> impl Strategy<Value = Piece> {
    let point = || (0.0..COLUMNS as f32 * TILE, 0.0..ROWS as f32 * TILE).prop_map(Vec2::from);
    (point(), prop::collection::vec(point(), 0..3), 0.0..12.0).prop_map(|(at, points, speed)| {
        let points = points.into_iter().map(|point| point - at).collect();
        let mut piece = Piece { kind: declaration::PLATFORM.name.to_owned(), at, points, ..Piece::default() };
        piece.settings.set(&declaration::PLATFORM_SPEED, speed);
        piece
    })
}

/// A jumble of every tile over a floor, with a few of the settings at an end of their range.
fn any_level() -> impl Strategy<Value = Playable> {
    let cells =
        prop::collection::vec(prop::sample::select(PALETTE.chars().collect::<Vec<char>>()), COLUMNS * ROWS);
    let extremes = prop::collection::vec((prop::sample::select(DECLARATION.settings), any::<bool>()), 0..8);
    let parts = (cells, prop::collection::vec(any_platform(), 0..5), extremes);
    parts.prop_filter_map("no such checkpoint", |(mut cells, pieces, extremes)| {
        (cells[0], cells[COLUMNS * ROWS / 2 + COLUMNS / 2]) = ('G', 'S');
        let mut grid: Vec<String> = cells.chunks(COLUMNS).map(String::from_iter).collect();
        grid.push(format!("..{}", "#".repeat(COLUMNS - 2)));
        let mut level = Level { game: DECLARATION.id.to_owned(), grid, pieces, ..Level::default() };
        level.settings.set(&declaration::SAFETY_SECONDS, 5.0);
        for (setting, is_high) in extremes {
            if let Range::Number { min, max, .. } = setting.range {
                level.settings.set(&setting, Value::Number(if is_high { max } else { min }));
            }
        }
        registry::playable(level).ok()
    })
}

/// Plays, and shows `inspect` the game after each tick.
fn play(level: &Playable, inputs: &[Input], mut inspect: impl FnMut(&Platformer)) -> Session {
    let mut session = Session::start(level, 1);
    for &input in inputs {
        if !session.is_over() {
            session.tick(input);
            inspect(session.game().unwrap());
        }
    }
    session
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_body_ends_a_tick_inside_a_wall(level in any_level(), inputs in any_play(100)) {
        play(&level, &inputs, |game| {
            assert!(!cells_under(game.state.rabbit.body()).any(|cell| game.tile(cell).is_solid()));
            for patrol in &game.map.patrols {
                let middle = patrol.position(game.state.tick);
                let body = Rect::around(middle, 30.0, 30.0);
                assert!(!cells_under(body).any(|cell| game.tile(cell).is_solid()), "{patrol:?}");
            }
        });
    }

    #[test]
    fn hearts_stay_within_bounds_and_the_run_is_lost_exactly_when_there_are_none(
        level in any_level(), inputs in any_play(100),
    ) {
        play(&level, &inputs, |game| {
            assert!(game.state.rabbit.hearts <= game.tuning.most_hearts);
            assert_eq!(game.state.rabbit.hearts == 0, game.status() == Status::Lost);
            assert!(game.state.carrots <= game.all_carrots());
        });
    }

    #[test]
    fn every_jump_has_a_footing_of_its_own(level in any_level(), inputs in any_play(100)) {
        let mut footing_tick: Option<u32> = Some(0);
        play(&level, &inputs, |game| {
            if game.events.contains(&Event::Jumped) {
                let ticks_in_air = game.state.tick - 1 - footing_tick.take().expect("a second jump in the air");
                assert!(ticks_in_air <= game.tuning.coyote_ticks.into());
            }
            if game.state.rabbit.footing != Footing::Air {
                footing_tick = Some(game.state.tick);
            }
        });
    }

    #[test]
    fn restoring_and_replaying_are_exact(level in any_level(), inputs in any_play(60), stop: Index) {
        let stop = stop.index(inputs.len());
        let moment = play(&level, &inputs[..stop], |_| {}).snapshot();
        let mut session = play(&level, &inputs, |_| {});
        let outcome = session.outcome();
        session.restore(&moment).unwrap();
        inputs[stop..].iter().for_each(|&input| session.tick(input));
        prop_assert_eq!(session.outcome(), outcome);
        prop_assert_eq!(registry::parse_replay(&session.replay().to_string()).unwrap().run().outcome(), outcome);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_bot_plays_any_level_the_same_way_twice(level in any_level(), seed: u64) {
        let outcome = || registry::play_bot(&level, seed, Skill::PRACTISED, 60).outcome();
        prop_assert_eq!(outcome(), outcome());
    }
}

#[test]
fn the_levels_are_long_and_between_them_use_every_tile_piece_and_scenery() {
    let levels = shipped(DECLARATION.id);
    assert!(levels.iter().all(|level| level.grid[0].len() >= 180 || level.grid.len() >= 100));
    let symbols: BTreeSet<char> = levels.iter().flat_map(|level| level.cells().map(|cell| cell.2)).collect();
    assert_eq!(symbols, DECLARATION.tiles.iter().map(|tile| tile.symbol).collect());
    let kinds: BTreeSet<&str> =
        levels.iter().flat_map(|level| &level.pieces).map(|piece| &*piece.kind).collect();
    assert_eq!(kinds, DECLARATION.pieces.iter().map(|kind| kind.name).collect());
    let sceneries: BTreeSet<declaration::Scenery> =
        levels.iter().map(|level| level.settings.get(&declaration::SCENERY)).collect();
    assert_eq!(sceneries.len(), 4);
}

#[test]
fn there_are_three_worlds_of_six_levels_and_no_two_share_a_scenery() {
    let levels = shipped(DECLARATION.id);
    let sceneries = |world: &[Playable]| -> BTreeSet<declaration::Scenery> {
        world.iter().map(|level| level.settings.get(&declaration::SCENERY)).collect()
    };
    let worlds: Vec<BTreeSet<declaration::Scenery>> = levels.chunks(LEVELS_A_WORLD).map(sceneries).collect();
    assert_eq!(levels.len(), 3 * LEVELS_A_WORLD);
    assert_eq!(worlds.iter().map(BTreeSet::len).sum::<usize>(), sceneries(&levels).len());
}

#[test]
fn every_level_can_be_won_unhurt_and_then_from_each_checkpoint_as_it_was_passed() {
    const MOST_TICKS: u32 = 10_000;
    for level in shipped(DECLARATION.id) {
        let replay = registry::play_bot(&level, 1, Skill::EXPERT, MOST_TICKS).replay();
        let mut session = replay.start();
        while let Some(input) = replay.next_input(&session) {
            session.tick(input);
            let game: &Platformer = session.game().unwrap();
            if game.events.iter().any(|event| matches!(event, Event::PassedCheckpoint(_))) {
                let onward = registry::playable(game.level_from_checkpoint(&level).unwrap()).unwrap();
                let status = registry::play_bot(&onward, 1, Skill::EXPERT, MOST_TICKS).status();
                assert_eq!(status, Status::Won, "{} from {:?}", level.name, game.state.checkpoint);
            }
        }
        let rabbit = session.game::<Platformer>().unwrap().state.rabbit;
        assert_eq!((session.status(), rabbit.hurt_by), (Status::Won, None), "{}", level.name);
    }
}
