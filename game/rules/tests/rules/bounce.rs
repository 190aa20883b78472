//! Properties of Circus Bounce in random arenas, and what its levels show.

use fairground_rules::{
    Game, Input, Level, Playable, Session, Status, TICKS_PER_SECOND,
    ecs::components::{OnRoute, Position},
    games::bounce::{Bounce, DECLARATION, Event, FixtureKind, RADIUS, TENT, declaration},
    geometry::spatial::Capsule,
    level::{Outline, Piece, Range, Setting, Settings, Value},
    registry,
};
use glam::Vec2;
use proptest::{prelude::*, sample::Index};

use crate::{any_play, seeded, shipped};

/// Pixels of overlap that rounding may leave.
const ROUNDING: f32 = 0.05;

/// Each setting at one end of its range, or at its default.
fn any_settings(declared: &'static [Setting]) -> impl Strategy<Value = Settings> {
    prop::collection::vec(0..4_u8, declared.len()).prop_map(move |ends| {
        let mut settings = Settings::default();
        for (setting, end) in declared.iter().zip(ends) {
            let value = match setting.range {
                Range::Number { min, max, .. } if end < 2 => Value::Number([min, max][usize::from(end)]),
                Range::Flag { .. } => Value::Flag(end < 2),
                _ => setting.default_value(),
            };
            settings.set(setting, value);
        }
        settings
    })
}

fn any_piece() -> impl Strategy<Value = Piece> {
    (0..DECLARATION.pieces.len()).prop_flat_map(|kind| {
        let kind = &DECLARATION.pieces[kind];
        let counts = match kind.outline {
            Outline::Never => 0..1,
            Outline::Optional => 0..3,
            Outline::Required => 1..5,
        };
        let points = prop::collection::vec((-300.0..300_f32, -150.0..150_f32).prop_map(Vec2::from), counts);
        ((0.0..1280_f32, 60.0..480_f32), -180.0..180_f32, points, any_settings(kind.settings)).prop_map(
            |(at, angle, points, settings)| Piece {
                kind: kind.name.to_owned(),
                at: at.into(),
                angle,
                points,
                settings,
                ..Piece::default()
            },
        )
    })
}

/// A crowded arena, less the pieces that validation refuses. A balloon out of reach keeps it from being won.
fn any_level() -> impl Strategy<Value = Playable> {
    (any_settings(DECLARATION.settings), prop::collection::vec(any_piece(), 0..30)).prop_map(
        |(settings, pieces)| {
            let far = Piece {
                kind: declaration::BALLOON.name.to_owned(),
                at: Vec2::splat(-500.0),
                ..Piece::default()
            };
            let mut level =
                Level { game: "bounce".to_owned(), settings, pieces: vec![far], ..Level::default() };
            for piece in pieces {
                level.pieces.push(piece);
                if registry::problems(&level).has_errors() {
                    level.pieces.pop();
                }
            }
            registry::playable(level).unwrap()
        },
    )
}

/// Plays wildly while he is high and catches him when he is low, so that runs last. `inspect` sees each tick.
fn play(level: &Playable, seed: u64, inputs: &[Input], mut inspect: impl FnMut(&Bounce)) -> Session {
    let mut session = Session::start(level, seed);
    for &input in inputs.iter().cycle().take(40 * TICKS_PER_SECOND as usize) {
        let at = session.game::<Bounce>().unwrap().ninja().1.at;
        let aside = Vec2::X * f32::from(input.held.0.cast_signed()) / 4.0;
        session.tick(if at.y > 500.0 { input.pointing_at(at + aside) } else { input });
        inspect(session.game().unwrap());
        if session.is_over() {
            break;
        }
    }
    session
}

/// The oracle, with no index: each solid where it began, and the ninja's latest step as that solid saw it.
fn relative_steps<'a>(game: &Bounce, solids: &'a [Vec<Capsule>]) -> Vec<(&'a Capsule, Capsule)> {
    let mut travellers = game.state.entities.query::<(&OnRoute, &Position)>();
    let travellers: Vec<(&OnRoute, &Position)> = travellers.iter().collect();
    let (ninja, _) = game.ninja();
    let steps = game.arena.fixtures.iter().zip(solids).flat_map(|(fixture, solids)| {
        let traveller = travellers.iter().find(|(route, _)| Some(route.0) == fixture.route);
        let Position { before, now } = traveller.map_or(Position::at(fixture.at), |traveller| *traveller.1);
        let (from, to) = (ninja.before - before + fixture.at, ninja.now - now + fixture.at);
        solids.iter().map(move |solid| (solid, Capsule { from, to, radius: RADIUS - ROUNDING }))
    });
    steps.collect()
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn he_never_ends_inside_anything_or_passes_through_it(level in any_level(), seed: u64, inputs in any_play(40)) {
        let arena = Bounce::start(&level, seed).arena;
        let solids: Vec<Vec<Capsule>> = arena.fixtures.iter().map(|fixture| fixture.solids()).collect();
        play(&level, seed, &inputs, |game| {
            assert!(TENT.grown(ROUNDING - RADIUS).contains(game.ninja().1.at));
            // A step with a rebound in it is not straight, so only its end can be judged.
            let is_bent = game.events.iter().any(|event| {
                matches!(event, Event::Rebounded { .. } | Event::Bounced { .. } | Event::Escaped { .. })
            });
            for (&solid, step) in relative_steps(game, &solids) {
                let step = if is_bent { Capsule { from: step.to, ..step } } else { step };
                assert!(game.status() == Status::Lost || step.sweep(solid).is_none(), "{step:?} {solid:?}");
            }
        });
    }

    #[test]
    fn no_arena_keeps_him_from_the_trampoline(level in any_level(), seed: u64, inputs in any_play(40)) {
        // After an escape he hangs for a moment, and drops.
        let longest = (level.settings.get(&declaration::ESCAPE_SECONDS) as u32 + 2) * TICKS_PER_SECOND;
        let mut away: u32 = 0;
        play(&level, seed, &inputs, |game| {
            away = if game.events.iter().any(|event| matches!(event, Event::Bounced { .. })) { 0 } else { away + 1 };
            assert!(away <= longest);
        });
    }

    #[test]
    fn restore_and_replay_are_exact_in_any_arena(level in any_level(), seed: u64, inputs in any_play(40), stop: Index) {
        let played = play(&level, seed, &inputs, |_| {});
        let replay = registry::parse_replay(&played.replay().to_string()).unwrap();
        prop_assert_eq!(replay.run().outcome(), played.outcome());

        let (mut first, mut second) = (Bounce::start(&level, seed), Bounce::start(&level, seed ^ 1));
        let (before, after) = inputs.split_at(stop.index(inputs.len()));
        let go_on = |game: &mut Bounce, inputs: &[Input]| {
            for &input in inputs {
                if game.status() == Status::Playing {
                    game.tick(input);
                }
            }
        };
        go_on(&mut first, before);
        second.restore(&first.snapshot()).unwrap();
        go_on(&mut first, after);
        go_on(&mut second, after);
        prop_assert_eq!(first.snapshot(), second.snapshot());
    }
}

#[test]
fn the_first_level_is_an_empty_tent_and_the_arenas_use_every_element() {
    let levels = shipped("bounce");
    assert_eq!(levels[0].pieces, []);
    let pieces: Vec<&Piece> = levels.iter().flat_map(|level| &level.pieces).collect();
    assert!(DECLARATION.pieces.iter().all(|kind| pieces.iter().any(|piece| piece.kind == kind.name)));
    for is_curved in [false, true] {
        let mut walls = pieces.iter().filter(|piece| piece.kind == declaration::WALL.name);
        assert!(walls.any(|wall| wall.settings.get(&declaration::CURVED) == is_curved));
    }
    let mut fixtures = levels.iter().flat_map(|level| Bounce::start(level, 0).arena.fixtures);
    assert!(
        fixtures
            .any(|fixture| matches!(fixture.kind, FixtureKind::Trapeze { .. }) && fixture.route.is_some())
    );
}
