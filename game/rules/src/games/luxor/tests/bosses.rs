//! The bosses' patterns, and fighting them.

use super::*;
use crate::{level::Named, registry, solver::bot::Skill};

fn boss_level(kind: BossKind, health: u32) -> Playable {
    let boss = format!(
        r#"(kind: "boss", at: (640, 120), settings: {{"boss": "{}", "health": {health}}})"#,
        kind.name()
    );
    let track = "(points: [(0, 300), (1200, 300), (1200, 450), (80, 450)])";
    level_with(
        r#""speed": 5, "roll_in": 0, "feed_below": 0, "drop_chance": 0"#,
        track,
        &format!("{}{boss}", wave(300, "")),
    )
}

fn fight(kind: BossKind, health: u32) -> Luxor {
    Luxor::start(&boss_level(kind, health), 1)
}

fn stance(game: &Luxor) -> Stance {
    game.boss().unwrap().stance
}

/// Waits for up to twenty seconds, and keeps the shooter from being stunned.
fn wait_until(game: &mut Luxor, wanted: Stance) -> Option<Vec<Event>> {
    let mut events: Vec<Event> = Vec::new();
    for _ in 0..1_200 {
        game.state.shooter.stunned_ticks = 0;
        if stance(game) == wanted {
            return Some(events);
        }
        events.extend(wait(game, 1));
    }
    None
}

fn shoot_boss(game: &mut Luxor, ammo: Ammo) -> Event {
    let x = game.boss().unwrap().position.now.x;
    fire(game, ammo, x);
    wait_for(game, |event| matches!(event, Event::BossHurt { .. } | Event::BossBlocked { .. }))
}

#[test]
fn a_boss_is_hurt_only_while_it_is_open_and_beating_it_wins_with_spheres_left() {
    let mut game = fight(BossKind::Scorpion, 2);
    wait_until(&mut game, Stance::WindUp).unwrap();
    assert!(matches!(shoot_boss(&mut game, sphere('R')), Event::BossBlocked { .. }));
    wait_until(&mut game, Stance::Open).unwrap();
    shoot_boss(&mut game, sphere('R'));
    assert!(game.boss().unwrap().is_enraged() && game.status() == Status::Playing);
    shoot_boss(&mut game, sphere('R'));
    assert_eq!((game.status(), game.marbles_left()), (Status::Won, 24));
}

#[test]
fn a_missile_stuns_a_shooter_that_stays_and_misses_one_that_moves() {
    for (x, is_stunned) in [(640.0, true), (740.0, false)] {
        let mut game = fight(BossKind::Scorpion, 9);
        wait_for(&mut game, |event| matches!(event, Event::BossThrew { .. }));
        game.tick(Input::mouse_at(x));
        wait_for(&mut game, |event| matches!(event, Event::Stunned { .. } | Event::MissileLanded { .. }));
        fire(&mut game, sphere('R'), 100.0);
        assert_eq!(
            (shots_in_flight(&game) == 0, game.state.shooter.position.now.x == x),
            (is_stunned, is_stunned)
        );
    }
}

#[test]
fn shots_pass_over_the_crocodile_while_it_is_under_water() {
    let mut game = fight(BossKind::Crocodile, 9);
    assert_eq!((stance(&game), game.aim()), (Stance::Hidden, None));
    wait_until(&mut game, Stance::Open).unwrap();
    assert_eq!(game.boss().unwrap().position.now.x, 260.0);
}

#[test]
fn the_golems_rocks_spare_only_what_is_under_it() {
    for (x, is_stunned) in [(380.0, false), (100.0, true), (700.0, true), (1262.0, true)] {
        let mut game = fight(BossKind::Golem, 9);
        game.tick(Input::mouse_at(x));
        wait_for(&mut game, |event| matches!(event, Event::MissileLanded { .. }));
        assert_eq!(game.state.shooter.stunned_ticks > 0, is_stunned, "{x}");
    }
}

#[test]
fn the_golem_turns_spheres_to_stone_and_the_owl_to_ice_before_they_open() {
    for (boss, kind, hardened) in [(BossKind::Golem, Kind::Stone, 2), (BossKind::Owl, Kind::Ice, 5)] {
        let mut game = fight(boss, 9);
        wait_until(&mut game, Stance::Open).unwrap();
        assert_eq!(game.state.chains[0].iter().filter(|item| item.kind == kind).count(), hardened);
    }
}

#[test]
fn only_the_colour_that_the_jackal_shows_hurts_it() {
    let mut game = fight(BossKind::Jackal, 9);
    wait_until(&mut game, Stance::Open).unwrap();
    let Color(shown) = game.boss().unwrap().weakness.unwrap();
    let boss = game.boss().unwrap();
    assert!(boss.is_hurt_by(Ammo::Sphere(Color(shown))) && !boss.is_hurt_by(Ammo::Sphere(Color(shown + 1))));
}

#[test]
fn the_serpent_opens_only_after_three_matches() {
    let mut game = fight(BossKind::Serpent, 9);
    assert_eq!(wait_until(&mut game, Stance::Open), None);
    for _ in 0..3 {
        (game.state.chains[0], game.state.shooter.stunned_ticks) = (chain(300.0, ">BRR"), 0);
        shoot(&mut game, 'R', 2);
    }
    assert!(wait_until(&mut game, Stance::Open).is_some());
}

#[test]
fn the_expert_beats_every_boss() {
    for &kind in BossKind::ALL {
        assert_eq!(
            registry::play_bot(&boss_level(kind, 6), 1, Skill::EXPERT, 20_000).status(),
            Status::Won,
            "{kind:?}"
        );
    }
}
