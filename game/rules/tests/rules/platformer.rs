//! Properties of the platformer on random levels, and what its levels show.

use std::{collections::BTreeSet, fs, path::Path};

use fairground_rules::{
    Game, Input, Level, Playable, Session, Status, TICKS_PER_SECOND,
    games::platformer::{
        DECLARATION, Event, Footing, Platformer, Species, TILE, Tile, cells_under, declaration,
    },
    geometry::Rect,
    level::{Named, Outline, Piece, PieceKind, Range, Value},
    registry,
    solver::bot::Skill,
};
use glam::Vec2;
use proptest::{prelude::*, sample::Index};

use crate::{any_play, seeded, shipped, shipped_files};

const COLUMNS: usize = 24;
const ROWS: usize = 14;
const LEVELS_A_WORLD: usize = 8;
/// Each tile as often as it should come up.
const PALETTE: &str = "..............................######===FF^cewhm*HHHkD+!";
/// The tiles that only half of the levels have, so that the basic moves are tried on their own too.
const FURTHER_TILES: &str = "..........$?:d<>AA%%%~~~~OTRBMMII[]Xxfpbgo";

/// A piece of any kind, with each of its numbers and choices anywhere in its range.
fn any_piece() -> impl Strategy<Value = Piece> {
    let point = || (0.0..COLUMNS as f32 * TILE, 0.0..ROWS as f32 * TILE).prop_map(Vec2::from);
    let (kind, shares) = (
        prop::sample::select(DECLARATION.pieces.iter().collect::<Vec<&PieceKind>>()),
        prop::collection::vec(0.0..1.0, 8),
    );
    let parts = (kind, point(), prop::collection::vec(point(), 1..3), -180.0..180.0f32, shares);
    parts.prop_map(|(kind, at, points, angle, shares)| {
        let points =
            points.into_iter().map(|point| point - at).filter(|_| kind.outline != Outline::Never).collect();
        let angle = if kind.turns { angle } else { 0.0 };
        let mut piece = Piece { kind: kind.name.to_owned(), at, angle, points, ..Piece::default() };
        for (setting, share) in kind.settings.iter().zip::<Vec<f64>>(shares) {
            let value = match setting.range {
                Range::Number { min, max, .. } => {
                    Value::Number(setting.nearest_allowed(min + share * (max - min)))
                }
                Range::Choice { options } => {
                    Value::Name(options[(share * options.len() as f64) as usize].to_owned())
                }
                Range::Flag { .. } => continue,
            };
            piece.settings.set(setting, value);
        }
        piece
    })
}

/// A jumble of tiles and pieces over a floor, with a few of the settings at an end of their range.
fn any_level() -> impl Strategy<Value = Playable> {
    let cells = prop::sample::select(&["", FURTHER_TILES][..]).prop_flat_map(|further| {
        let palette: Vec<char> = PALETTE.chars().chain(further.chars()).collect();
        prop::collection::vec(prop::sample::select(palette), COLUMNS * ROWS)
    });
    let extremes = prop::collection::vec((prop::sample::select(DECLARATION.settings), any::<bool>()), 0..12);
    let parts = (cells, prop::collection::vec(any_piece(), 0..8), extremes);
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
            // Soil is dug through, and a block may close on the rabbit.
            let is_wall = |tile: Tile| tile.is_solid() && !matches!(tile, Tile::Soil | Tile::RedBlock | Tile::BlueBlock);
            assert!(!cells_under(game.state.rabbit.body()).any(|cell| is_wall(game.tile(cell))));
            for patrol in game.map.patrols.iter().filter(|patrol| patrol.species != Species::Orbiter) {
                let middle = patrol.position(game.state.tick);
                let body = Rect::around(middle, 30.0, 30.0);
                assert!(!cells_under(body).any(|cell| game.tile(cell).is_solid()), "{patrol:?}");
            }
        });
    }

    #[test]
    fn the_rabbit_stays_on_whole_grains_and_never_jumps_across_the_map(level in any_level(), inputs in any_play(100)) {
        play(&level, &inputs, |game| {
            let feet = game.state.rabbit.feet;
            assert_eq!((feet.now * 64.0).fract(), Vec2::ZERO);
            assert!(feet.now.distance(feet.before) < 3.0 * TILE, "{:?}", game.state.rabbit);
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
fn the_levels_are_long_and_between_them_use_every_tile_and_piece() {
    let levels = shipped(DECLARATION.id);
    assert!(levels.iter().all(|level| level.grid[0].len() >= 180 || level.grid.len() >= 90));
    let mut symbols: BTreeSet<char> =
        levels.iter().flat_map(|level| level.cells().map(|cell| cell.2)).collect();
    // An enemy may be placed as a piece.
    let patrols = levels.iter().flat_map(|level| Platformer::start(level, 1).map.patrols);
    symbols.extend(patrols.map(|patrol| patrol.species.tile().symbol()));
    assert_eq!(symbols, DECLARATION.tiles.iter().map(|tile| tile.symbol).collect());
    let kinds: BTreeSet<&str> =
        levels.iter().flat_map(|level| &level.pieces).map(|piece| &*piece.kind).collect();
    assert!(DECLARATION.pieces.iter().all(|kind| kinds.contains(kind.name)));
}

#[test]
fn each_scenery_is_a_world_that_ends_in_a_set_piece_and_a_bonus_level() {
    let levels = shipped(DECLARATION.id);
    assert_eq!(levels.len(), declaration::Scenery::ALL.len() * LEVELS_A_WORLD);
    for (index, level) in levels.iter().enumerate() {
        let (map, place) = (Platformer::start(level, 1).map, index % LEVELS_A_WORLD + 1);
        let is_set_piece = !map.chasers.is_empty() || !map.bosses.is_empty();
        assert_eq!(
            (
                level.settings.get(&declaration::SCENERY),
                is_set_piece,
                level.settings.get(&declaration::IS_BONUS)
            ),
            (
                declaration::Scenery::ALL[index / LEVELS_A_WORLD],
                place == LEVELS_A_WORLD - 1,
                place == LEVELS_A_WORLD
            ),
            "{}",
            level.name
        );
    }
}

#[test]
fn every_level_has_a_par_and_the_proofs_take_every_golden_carrot_and_last_forty_minutes() {
    let mut ticks: u32 = 0;
    for file in shipped_files(DECLARATION.id) {
        let (_, name) = file.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
        let proof =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/proofs/platformer/{name}.replay"));
        let run = registry::parse_replay(&fs::read_to_string(proof).unwrap()).unwrap().run();
        let tally = run.game::<Platformer>().unwrap().tally();
        assert_eq!((tally.golden_carrots, tally.all_golden_carrots), (1, 1), "{name}");
        assert!(tally.par_ticks.is_some(), "{name}");
        ticks += tally.ticks;
    }
    assert!(ticks >= 40 * 60 * TICKS_PER_SECOND, "{ticks} ticks");
}

#[test]
fn the_expert_wins_every_level_unhurt_but_for_bosses_and_then_from_each_checkpoint_as_it_was_passed() {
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
        let Platformer { map, state, .. } = session.game().unwrap();
        let harm = state.rabbit.hurt_by.filter(|_| map.bosses.is_empty());
        assert_eq!((session.status(), harm), (Status::Won, None), "{}", level.name);
    }
}
