//! The twelve things that change how the rabbit moves.

use super::*;

const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEAP: Buttons = Buttons(RIGHT.0 | JUMP.0);

fn rabbit(game: &Platformer) -> Rabbit {
    game.state.rabbit
}

fn hold_until_footing(game: &mut Platformer, buttons: Buttons, footing: Footing) -> u32 {
    hold_until(game, buttons, |game| rabbit(game).footing == footing)
}

/// Open air above a floor that begins with `left` and goes on as `floor`.
fn field(left: &str, floor: char, more: &str) -> Platformer {
    let (air, ground) = (".".repeat(60), floor.to_string().repeat(60));
    scene_with(&format!("{} {left:.<59}G {ground}", format!("{air} ").repeat(9)), more)
}

/// The tiles that a full jump covers from a full run.
fn leap_length(mut game: Platformer) -> f32 {
    hold(&mut game, RIGHT, 90);
    let from = feet(&game).x;
    hold(&mut game, LEAP, 2);
    hold_until_footing(&mut game, LEAP, Footing::Ground);
    feet(&game).x - from
}

#[test]
fn a_dandelion_doubles_a_leap_and_lasts_for_one_flight() {
    let plain = leap_length(field("S", '#', ""));
    assert!(leap_length(field("S.d", '#', "")) > 2.0 * plain);

    let mut game = field("S.d", '#', "");
    assert!(hold(&mut game, RIGHT, 40).contains(&Event::TookDandelion(Cell::new(2, 9))));
    hold(&mut game, JUMP, 40);
    assert!(rabbit(&game).is_gliding);
    hold_until_footing(&mut game, JUMP, Footing::Ground);
    assert!(!rabbit(&game).has_dandelion);
    assert_eq!(game.tile(Cell::new(2, 9)), Tile::Dandelion);
}

#[test]
fn a_glide_breaks_a_fall_only_while_jump_is_held() {
    for (buttons, hearts_left) in [(JUMP, 3), (Buttons::NONE, 2)] {
        let mut game = scene(&format!("Sd.#G ##.## {} #####", "##.## ".repeat(12)));
        hold_until(&mut game, RIGHT, is_in_air);
        hold_until_footing(&mut game, buttons, Footing::Ground);
        assert_eq!(hearts(&game), hearts_left);
    }
}

#[test]
fn wind_carries_the_rabbit_and_a_gust_rests_as_long_as_it_blows() {
    let mut game = field(">>>S>>>>>>>>>>>>>>>>", '#', r#"settings: {"gust_seconds": 1}"#);
    wait(&mut game, 60);
    let blown = feet(&game).x;
    assert!((blown - 3.5 - 4.5).abs() < 0.2, "{blown}");
    wait(&mut game, 59);
    assert_eq!(feet(&game).x, blown);
    wait(&mut game, 10);
    assert!(feet(&game).x > blown);
}

#[test]
fn an_updraft_lifts_the_rabbit_until_down_is_held() {
    let mut game = scene(&format!("#.G {} SA# ###", "#A# ".repeat(5)));
    hold(&mut game, RIGHT, 12);
    wait(&mut game, 90);
    assert!(feet(&game).y < 2.5);
    hold_until_footing(&mut game, DOWN, Footing::Ground);
    assert_eq!(feet(&game).y, 7.0);
}

const ROPE: &str = r#"pieces: [(kind: "rope", at: (168, 144))]"#;

#[test]
fn a_rope_carries_the_rabbit_and_a_jump_off_it_keeps_its_speed() {
    let mut game = field("...S", '#', ROPE);
    wait(&mut game, 66);
    hold(&mut game, JUMP, 1);
    hold_until_footing(&mut game, JUMP, Footing::Rope(0));
    hold_until(&mut game, Buttons::NONE, |game| rabbit(game).velocity.x > 9.0 * TILE);
    assert!(rabbit(&game).feet.now.distance(game.map.ropes[0].end(game.state.tick)) < TILE);
    hold(&mut game, JUMP, 20);
    assert!(is_in_air(&game) && rabbit(&game).velocity.x > 9.0 * TILE);
}

#[test]
fn down_lets_go_of_a_rope_that_is_not_caught_again_on_the_way_down() {
    let mut game = field("...S", '#', r#"pieces: [(kind: "rope", at: (168, 96), settings: {"swing": 0})]"#);
    hold(&mut game, JUMP, 30);
    assert_eq!(rabbit(&game).footing, Footing::Rope(0));
    hold(&mut game, DOWN, 1);
    assert!(!wait(&mut game, 40).contains(&Event::Grabbed));
    assert_eq!(rabbit(&game).footing, Footing::Ground);
}

#[test]
fn soil_bears_until_it_is_dug_into_and_leads_beneath_a_wall() {
    let mut game = scene("..#.. S.#.G %%%%% %%c%% #####");
    wait(&mut game, 30);
    assert_eq!(rabbit(&game).footing, Footing::Ground);
    assert!(hold(&mut game, DOWN, 30).contains(&Event::Dug));
    hold(&mut game, RIGHT, 60);
    assert_eq!((rabbit(&game).footing, game.state.carrots), (Footing::Soil, 1));
    hold(&mut game, UP, 30);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn digging_up_out_of_soil_throws_the_rabbit_higher_than_a_jump() {
    let mut game = field("S", '%', "");
    hold(&mut game, DOWN, 8);
    assert!(hold(&mut game, JUMP, 12).contains(&Event::Surfaced));
    hold_until(&mut game, JUMP, |game| rabbit(game).velocity.y >= 0.0);
    assert!(10.0 - feet(&game).y > 4.2);
}

const POOL: &str = "....... ....... ....... S.....G #~~~~~# #~~c~~# #~~~~~# #######";

#[test]
fn the_rabbit_floats_dives_and_can_jump_only_at_the_surface() {
    let mut game = scene(POOL);
    hold_until_footing(&mut game, RIGHT, Footing::Water);
    wait(&mut game, 120);
    assert!((4.5..4.7).contains(&feet(&game).y));
    hold(&mut game, DOWN, 60);
    assert_eq!(feet(&game).y, 7.0);
    assert!(!hold(&mut game, JUMP, 60).contains(&Event::Jumped));
    assert!(hold(&mut game, JUMP, 20).contains(&Event::Jumped));
    assert!(feet(&game).y < 2.0);
}

#[test]
fn water_breaks_any_fall() {
    let mut game = scene(&format!("S.G {} #~# #~# ###", "#.# ".repeat(20)));
    hold_until(&mut game, RIGHT, is_in_air);
    assert!(wait(&mut game, 200).contains(&Event::Splashed));
    assert_eq!(hearts(&game), 3);
}

#[test]
fn a_thing_amid_water_is_under_water_and_wind_there_is_a_current() {
    let mut game = scene("...c....... S.........G #~>>>c>>>~# ###########");
    assert_eq!(
        [(5, 2), (3, 2), (3, 0)].map(|(x, y)| game.map.fill(Cell::new(x, y))),
        [Tile::Water, Tile::Water, Tile::Air]
    );
    hold_until_footing(&mut game, RIGHT, Footing::Water);
    wait(&mut game, 120);
    assert!(feet(&game).x > 9.0);
}

#[test]
fn a_bubble_lifts_the_rabbit_nine_tiles_and_then_pops() {
    let mut game = field("SO", '#', "");
    hold_until_footing(&mut game, RIGHT, Footing::Bubble);
    assert!(!hold(&mut game, JUMP, 60).contains(&Event::Jumped));
    hold_until(&mut game, Buttons::NONE, |game| game.events.contains(&Event::Popped));
    assert!((9.0..10.5).contains(&(10.0 - feet(&game).y)));
}

#[test]
fn down_or_a_roof_pops_a_bubble() {
    for (roof, buttons) in [('.', DOWN), ('#', Buttons::NONE)] {
        let mut game = scene(&format!(".{roof}{roof}. .... SO.G ####"));
        hold_until_footing(&mut game, RIGHT, Footing::Bubble);
        assert!(hold(&mut game, buttons, 40).contains(&Event::Popped));
    }
}

#[test]
fn a_switch_swaps_the_blocks_once_each_time_that_it_is_come_to() {
    let mut game = scene("B...S..T...R.G ##############");
    let blocks = |game: &Platformer| [0, 11].map(|x| game.tile(Cell::new(x, 0)));
    assert_eq!(blocks(&game), [Tile::Air, Tile::RedBlock]);
    hold_until(&mut game, RIGHT, |game| feet(game).x > 12.0);
    assert_eq!(blocks(&game), [Tile::BlueBlock, Tile::Air]);
    hold(&mut game, LEFT, 60);
    assert_eq!(blocks(&game), [Tile::Air, Tile::RedBlock]);
}

#[test]
fn blocks_that_swap_by_the_clock_drop_whoever_stands_on_them() {
    let mut game = scene_with("S.G R.# ...", r#"settings: {"swap_seconds": 1}"#);
    assert_eq!(hold_until(&mut game, Buttons::NONE, is_in_air), 60);
}

#[test]
fn the_rabbit_slides_slowly_down_moss_and_can_hop_up_it_but_not_up_rock() {
    for (wall, can_climb) in [('M', true), ('#', false)] {
        let mut game = scene(&format!("....G {} ...S{wall} #####", format!("....{wall} ").repeat(9)));
        for _ in 0..8 {
            hold(&mut game, LEAP, 26);
        }
        assert_eq!(game.status() == Status::Won, can_climb);
    }
    let mut game = scene(&format!("..G {} .SM ###", "..M ".repeat(5)));
    hold(&mut game, LEAP, 1);
    hold_until_footing(&mut game, LEAP, Footing::Wall);
    assert!(hold_until_footing(&mut game, Buttons::NONE, Footing::Ground) > 70);
}

#[test]
fn ice_makes_a_leap_longer_and_a_stop_slower() {
    assert!(leap_length(field("S", 'I', "")) > 1.35 * leap_length(field("S", '#', "")));
    let [on_ice, on_ground] = ['I', '#'].map(|floor| {
        let mut game = field("S", floor, "");
        hold(&mut game, RIGHT, 90);
        hold_until(&mut game, Buttons::NONE, |game| rabbit(game).velocity.x == 0.0)
    });
    assert!(on_ice > 5 * on_ground);
}

#[test]
fn a_zip_line_carries_the_rabbit_to_its_end_and_lets_go() {
    let mut game = field(".S", '#', r#"pieces: [(kind: "zip_line", at: (48, 336), points: [(960, 48)])]"#);
    hold(&mut game, JUMP, 1);
    hold_until_footing(&mut game, JUMP, Footing::ZipLine(0));
    hold_until(&mut game, Buttons::NONE, is_in_air);
    assert!((feet(&game).x - 21.0).abs() < 0.5);
    assert!(rabbit(&game).velocity.x > 11.0 * TILE);
}

#[test]
fn a_conveyor_carries_the_rabbit_and_adds_its_speed_to_a_jump() {
    let mut game = field("......S", '[', "");
    wait(&mut game, 60);
    assert!((feet(&game).x - 2.5).abs() < 0.1);
    assert!(leap_length(field("S", ']', "")) > 1.4 * leap_length(field("S", '#', "")));
}

#[test]
fn a_cannon_holds_the_rabbit_until_jump_fires_it_straight() {
    let mut game = field("S", '#', r#"pieces: [(kind: "cannon", at: (144, 456), angle: 45)]"#);
    assert!(hold(&mut game, RIGHT, 90).contains(&Event::Loaded(0)));
    let from = feet(&game);
    assert!(hold(&mut game, JUMP, 1).contains(&Event::Fired(0)));
    hold_until(&mut game, LEFT, |game| rabbit(game).shot_ticks == 0);
    assert!((feet(&game) - from).distance(Vec2::new(7.07, -7.07)) < 0.4);
}

#[test]
fn a_sweeping_cannon_points_to_each_side_in_turn() {
    let game = field(
        "S",
        '#',
        r#"pieces: [(kind: "cannon", at: (144, 456), settings: {"sweep": 90, "seconds": 2})]"#,
    );
    let directions = [0, 30, 90].map(|tick| game.map.cannons[0].direction(tick).round());
    assert_eq!(directions, [Vec2::NEG_Y, Vec2::X, Vec2::NEG_X]);
}
