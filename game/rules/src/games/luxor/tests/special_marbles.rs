//! Stone, ice and chameleons, and the power-ups that levels must ask for.

use super::*;

fn hit(game: &mut Luxor, ammo: Ammo, index: usize) -> Vec<Event> {
    let x = ahead_of(game, index) - 8.0;
    fire_and_watch(game, ammo, x)
}

#[test]
fn two_shots_crumble_a_stone_and_what_it_parted_can_match() {
    let mut game = scene(">BRR#RG");
    hit(&mut game, sphere('G'), 4);
    assert_eq!(row(&game), ">BRR*RG");
    let events = hit(&mut game, sphere('G'), 4);
    assert_eq!((row(&game).as_str(), multipliers(&events)), (">BG", vec![1, 2]));
    assert_eq!(count(&events, |event| matches!(event, Event::Crumbled { .. })), 1);
}

#[test]
fn a_match_wears_down_the_stone_or_ice_on_each_side() {
    for (before, after) in [(">G#RR*B", ">G*B"), (">bgRRyBy", ">BGYBy"), (">GbRRBBG", ">GG")] {
        let mut game = scene(before);
        hit(&mut game, sphere('R'), 3);
        assert_eq!(row(&game), after);
    }
}

#[test]
fn ice_matches_nothing_until_a_shot_is_spent_on_thawing_it() {
    let mut game = scene(">GRrrbG");
    fire_and_watch(&mut game, sphere('R'), 385.0);
    assert_eq!(row(&game), ">GRRrrbG");
    hit(&mut game, sphere('Y'), 5);
    assert_eq!(row(&game), ">GRRRRBG");
}

#[test]
fn a_chameleon_goes_through_the_colours_on_the_board_until_a_shot_lands_beside_it() {
    let mut game = with_pieces(r#""speed": 5"#, &wave(300, r#""chameleon_percent": 50"#));
    let chameleon = Marble { kind: Kind::Chameleon, color: color('R') };
    game.state.chains[0] = Chain::standing(800.0, &[marble('R'), marble('G'), chameleon]);
    assert!(wait(&mut game, 180).contains(&Event::ColorsChanged));
    assert_eq!(row(&game), ">RGG");
    wait(&mut game, 180);
    assert_eq!(row(&game), ">RGR");
    shoot(&mut game, 'B', 3);
    assert!(!wait(&mut game, 360).contains(&Event::ColorsChanged));
    assert_eq!(row(&game), ">RGRB");
}

#[test]
fn daggers_fireballs_and_a_splash_each_take_their_own_spheres() {
    let cases = [(Ammo::Dagger, 19), (Ammo::Fireball, 12), (Ammo::Splash, 15)];
    for (ammo, left) in cases {
        let mut game = scene(">RGYBRGYBR#YBRGYBRGYB");
        hit(&mut game, ammo, if ammo == Ammo::Dagger { 10 } else { 13 });
        assert_eq!(game.marbles_left(), left, "{ammo:?} left {}", row(&game));
    }
}

#[test]
fn five_daggers_are_loaded_quickly_and_then_the_sphere_that_was_next() {
    let mut game = scene(">RB");
    let next = game.state.shooter.next;
    power_ups::apply(&mut game, PowerUp::Daggers);
    let mut fired: Vec<Event> = Vec::new();
    let trigger = Input::press(Buttons::PRIMARY).pointing_at(Vec2::X * 1200.0);
    testing::play(&mut game, testing::kept_up(trigger, 80), |game| fired.extend(&game.events));
    fired.retain(|event| matches!(event, Event::Fired(_)));
    assert_eq!(fired, [vec![Event::Fired(Ammo::Dagger); 5], vec![Event::Fired(next)]].concat());
}

#[test]
fn strike_takes_the_front_and_sort_puts_it_in_order() {
    for (power_up, after) in [(PowerUp::Strike, ">RBG"), (PowerUp::Sort, ">GGBB#BRRR")] {
        let mut game = scene(">RBGR#BGRB");
        power_ups::apply(&mut game, power_up);
        wait(&mut game, 1);
        assert_eq!(row(&game), after);
    }
}

#[test]
fn the_shield_beats_the_line_back_once() {
    let mut game = scene_on(STRAIGHT, r#""speed": 200"#, 800.0, ">RBRBRBRBRB");
    power_ups::apply(&mut game, PowerUp::Shield);
    wait_for(&mut game, |event| matches!(event, Event::Shielded { .. }));
    assert_eq!((row(&game).as_str(), game.status()), (">RB", Status::Playing));
    wait(&mut game, 600);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn the_net_catches_from_afar_and_double_doubles_the_points() {
    let mut game = scene(">BRR");
    power_ups::apply(&mut game, PowerUp::Net);
    drops::drop(&mut game, PowerUp::Double, Vec2::new(50.0, 500.0));
    wait_for(&mut game, |event| matches!(event, Event::PowerUpCaught { .. }));
    shoot(&mut game, 'R', 2);
    assert_eq!(game.score(), 6 * scoring::SPHERE_POINTS);
}
