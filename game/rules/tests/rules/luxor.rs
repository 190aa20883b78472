//! Properties of Luxor on random tracks.

use fairground_rules::{
    Game, Input, Level, Playable, Status,
    games::luxor::{
        BossKind, ChainItem, Color, DIAMETER, Event, HitTest, Kind, Luxor, RADIUS,
        declaration::{self, Round},
    },
    geometry::spatial::Capsule,
    level::{Named, Piece, Range, Severity, Span, Track, Value},
    registry,
};
use glam::Vec2;
use proptest::prelude::*;

use crate::{any_play, linear_scan::LinearScan, seeded, shipped};

fn any_point() -> impl Strategy<Value = Vec2> {
    (-100.0..1380_f32, -100.0..820_f32).prop_map(Vec2::from)
}

fn any_track() -> impl Strategy<Value = Track> {
    let span = (prop::sample::select(&["tunnel", "bridge"]), 0.0..2_f32, 0.1..1_f32);
    let span = span.prop_map(|(kind, from, length)| Span { kind: kind.to_owned(), from, to: from + length });
    (prop::collection::vec(any_point(), 4..12), prop::collection::vec(span, 0..3))
        .prop_map(|(points, spans)| Track { points, spans })
}

/// A wave with every kind of marble, a mirror, a gate or a boss.
fn any_piece() -> impl Strategy<Value = Piece> {
    let kinds = prop::sample::select(&["wave", "wave", "wave", "mirror", "gate", "boss"]);
    (kinds, any_point(), 0..90_u8, prop::sample::select(BossKind::ALL)).prop_map(
        |(kind, at, number, boss)| {
            let mut piece = Piece { kind: kind.to_owned(), at, ..Piece::default() };
            match kind {
                "wave" => {
                    piece.settings.set(&declaration::WAVE_START, f64::from(number / 9));
                    piece.settings.set(&declaration::WAVE_SPEED, 50.0 + 2.0 * f64::from(number));
                    for share in [declaration::WAVE_STONE, declaration::WAVE_ICE, declaration::WAVE_CHAMELEON]
                    {
                        piece.settings.set(&share, 15.0);
                    }
                }
                "mirror" => piece.angle = 2.0 * f32::from(number),
                "boss" => piece.settings.set(&declaration::BOSS_KIND, boss),
                _ => {}
            }
            piece
        },
    )
}

/// Tangled tracks, few colours and many power-ups, so that wild play makes matches of every kind.
fn any_level() -> impl Strategy<Value = Playable> {
    (
        prop::collection::vec(any_track(), 1..4),
        2..4_u32,
        1..5_u32,
        prop::collection::vec(any_piece(), 0..5),
        0..5_u8,
    )
        .prop_filter_map("it has errors", |(tracks, colors, trains, pieces, round)| {
            let mut level = Level { game: "luxor".to_owned(), tracks, pieces, ..Level::default() };
            for setting in
                declaration::DECLARATION.settings.iter().filter(|it| matches!(it.range, Range::Flag { .. }))
            {
                level
                    .settings
                    .set(setting, Value::Flag(setting.name != declaration::SURVIVAL.name || round == 0));
            }
            level.settings.set(&declaration::ROUND, if round == 1 { Round::Bonus } else { Round::Track });
            level.settings.set(&declaration::GEMS, 3);
            level.settings.set(&declaration::SPHERES, 150);
            level.settings.set(&declaration::COLORS, colors);
            level.settings.set(&declaration::TRAINS, trains);
            level.settings.set(&declaration::TRAIN_GAP, 100.0);
            level.settings.set(&declaration::ROLL_IN, 0.6);
            level.settings.set(&declaration::DROP_CHANCE, 1.0);
            level.settings.set(&declaration::RELOAD_SECONDS, 0.2);
            registry::playable(level).ok()
        })
}

fn spheres(game: &Luxor) -> Vec<Vec<ChainItem>> {
    game.state.chains.iter().map(|chain| chain.iter().collect()).collect()
}

/// Plays, and shows `inspect` the game after each tick.
fn play(game: &mut Luxor, inputs: &[Input], mut inspect: impl FnMut(&Luxor, Input)) {
    for &input in inputs {
        if game.status() == Status::Playing {
            game.tick(input);
            inspect(game, input);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn spheres_keep_their_order_take_small_steps_and_never_overlap_once_inserted(
        level in any_level(), seed: u64, inputs in any_play(150),
    ) {
        let mut game = Luxor::start(&level, seed);
        let mut before = spheres(&game);
        play(&mut game, &inputs, |game, _| {
            let after = spheres(game);
            for ((before, after), chain) in before.iter().zip(&after).zip(&game.state.chains) {
                let mut earlier = before.iter();
                for sphere in after.iter().filter(|sphere| before.iter().any(|old| old.id == sphere.id)) {
                    let old = earlier.find(|old| old.id == sphere.id).expect("the order is kept");
                    assert!((sphere.distance - old.distance).abs() < DIAMETER * 0.7, "{old:?} to {sphere:?}");
                }
                let settled: Vec<&ChainItem> = after.iter().filter(|sphere| sphere.is_settled).collect();
                assert!(settled.windows(2).all(|pair| pair[1].distance - pair[0].distance >= DIAMETER - 1e-6));
                assert!(after.first().is_none_or(|rear| rear.kind == Kind::Pusher), "a pusher is at the rear");
                assert_eq!(chain.sphere_count(), after.iter().filter(|sphere| sphere.is_sphere()).count());
                assert!(Color::all().all(|color| chain.has(color) == after.iter().any(|it| it.color == Some(color))));
            }
            before = after;
        });
    }

    #[test]
    fn the_r_tree_agrees_with_the_linear_scan(
        level in any_level(), seed: u64, inputs in any_play(100), probes in prop::collection::vec((any_point(), any_point()), 50),
    ) {
        let (mut game, mut scanned) = (Luxor::start(&level, seed), Luxor::start(&level, seed));
        play(&mut game, &inputs, |game, input| {
            scanned.tick_with(input, &mut LinearScan::default());
            assert_eq!(scanned.events, game.events);
        });
        prop_assert_eq!(scanned.snapshot(), game.snapshot());
        let (tracks, chains, mut scan) = (&game.tracks, &game.state.chains, LinearScan::default());
        for (from, to) in probes {
            let motion = Capsule { from, to, radius: RADIUS };
            prop_assert_eq!(tracks.first_hit(chains, motion), scan.first_hit(tracks, chains, motion));
        }
    }

    #[test]
    fn the_picture_starts_each_tick_where_the_last_one_ended(level in any_level(), seed: u64, inputs in any_play(100)) {
        let mut game = Luxor::start(&level, seed);
        let mut before = spheres(&game);
        play(&mut game, &inputs, |game, _| {
            let after = spheres(game);
            let is_regrouped = |event: &Event| matches!(event, Event::Joined { .. } | Event::Scored { .. } | Event::PusherGone { .. } | Event::Escaped { .. });
            for ((before, after), chain) in before.iter().zip(&after).zip(&game.state.chains) {
                for sphere in after.iter().filter(|_| !game.events.iter().any(is_regrouped)) {
                    let old = before.iter().find(|old| old.id == sphere.id);
                    assert!(old.is_none_or(|old| (chain.blended(sphere.slot, 0.0).0 - old.distance).abs() < 1e-3));
                }
            }
            before = after;
        });
    }
}

#[test]
fn a_track_that_crosses_itself_is_a_warning_until_it_has_a_bridge() {
    let mut level = Level::clone(shipped("luxor").iter().find(|level| level.name == "The Knot").unwrap());
    level.tracks[0].spans.clear();
    let problems = registry::problems(&level).0;
    assert_eq!(problems.len(), 1, "{problems:?}");
    assert_eq!(problems[0].severity, Severity::Warning);
    assert!(problems[0].cause.starts_with("it runs into itself near (6"), "{}", problems[0].cause);
    assert!(registry::playable(level).is_ok());
}
