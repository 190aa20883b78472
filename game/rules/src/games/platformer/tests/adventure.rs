//! Enemies with patterns, chases, bosses, secrets and the tally.

use super::*;
use crate::geometry::Rect;

/// The cells that the only enemy's middle is in over ten seconds, from the first to the last.
fn cells_covered(game: &Platformer) -> [(i32, i32); 2] {
    let area = Rect::enclosing((0..600).map(|tick| game.map.patrols[0].position(tick))).unwrap();
    [area.min, area.max].map(|corner| cell_at(corner).into())
}

/// The run that goes on from a run's last checkpoint.
fn from_checkpoint(game: &Platformer, grid: &str, more: &str) -> Platformer {
    let level = game.level_from_checkpoint(&draft(grid, more)).unwrap();
    Platformer::start(&registry::playable(level).unwrap(), 1)
}

#[test]
fn a_spider_drops_to_the_floor_and_a_fish_leaps_to_the_roof() {
    assert_eq!(cells_covered(&scene("##### ..x.. ..... S...G #####")), [(2, 1), (2, 3)]);
    assert_eq!(cells_covered(&scene("##### ..... S...G #~f~# #####")), [(2, 1), (2, 3)]);
}

#[test]
fn a_pike_keeps_to_the_water() {
    assert_eq!(cells_covered(&scene("S.......G #..~p~~.# #########")), [(3, 1), (6, 1)]);
}

#[test]
fn a_bat_is_lowest_in_the_middle_of_its_swoop() {
    let game = scene("....b.... ......... ......... S.......G #########");
    assert_eq!(cells_covered(&game), [(0, 0), (8, 3)]);
    let mut cells = (0..600).map(|tick| cell_at(game.map.patrols[0].position(tick)));
    assert!(cells.all(|cell| cell.y < 3 || (2..=6).contains(&cell.x)));
}

#[test]
fn a_goat_paws_the_ground_at_each_end_before_it_dashes_back() {
    let game = scene("S.....g.....G #############");
    let goat = game.map.patrols[0];
    assert_eq!(cells_covered(&game), [(2, 0), (10, 0)]);
    let pauses: Vec<u32> = (0..600).filter(|&tick| goat.wind_up(tick).is_some()).collect();
    assert!(pauses.len() > 200);
    for tick in pauses {
        assert_eq!((cell_at(goat.position(tick)).x - 6) as f32, -4.0 * goat.facing(tick));
    }
}

#[test]
fn a_bird_circles_its_cell() {
    let bird = scene("S...o...G #########").map.patrols[0];
    assert_eq!(cell_at(bird.anchor()), Cell::new(4, 0));
    assert!((0..200).all(|tick| (bird.position(tick).distance(bird.anchor()) - 2.0 * TILE).abs() < 0.1));
    assert!(bird.position(0).distance(bird.position(94)) > 3.9 * TILE);
}

#[test]
fn an_enemy_piece_has_its_own_speed_range_and_facing_and_hurts() {
    let piece =
        r#"pieces: [(kind: "enemy", at: (744, 48), settings: {"speed": 6, "range": 9, "facing": "right"})]"#;
    let mut game = scene_with(FLAT, piece);
    assert_eq!(cells_covered(&game).map(|(x, _)| x), [6, 24]);
    wait(&mut game, 60);
    assert!((enemy_places(&game)[0].x - 21.5).abs() < 0.01);
    assert!(hold(&mut game, RIGHT, 200).contains(&Event::Hurt(Damage::Enemy)));
}

const CHASE: &str = r#"pieces: [(kind: "chaser", at: (-216, 0), points: [(2000, 0)])]"#;

#[test]
fn a_chaser_takes_every_heart_from_a_rabbit_that_waits_and_never_catches_one_that_runs() {
    let mut game = scene_with(FLAT, CHASE);
    assert!(hold_until(&mut game, Buttons::NONE, is_hurt).abs_diff(60) <= 1);
    assert_eq!((game.status(), game.state.rabbit.hurt_by), (Status::Lost, Some(Damage::Caught)));
    let mut game = scene_with(FLAT, CHASE);
    hold(&mut game, RIGHT, 300);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn from_a_checkpoint_a_chaser_is_as_far_behind_as_at_the_start() {
    let grid = FLAT.replacen("S..........", "S.........!", 1);
    let mut game = scene_with(&grid, CHASE);
    hold(&mut game, RIGHT, 100);
    let mut game = from_checkpoint(&game, &grid, CHASE);
    assert!(hold_until(&mut game, Buttons::NONE, is_hurt).abs_diff(60) <= 1);
}

const ARENA: &str = "......X...X. ......X...X. ......X...X. ......X...X. S!....X...XG ############";
const ROUNDS: &str = r#"pieces: [(kind: "boss", at: (408, 240)), (kind: "boss", at: (168, 240))]"#;

fn win_first_round(game: &mut Platformer) {
    hold_until(game, RIGHT, |game| feet(game).x > 3.0);
    wait(game, 10);
    assert!(hold(game, JUMP, 45).contains(&Event::HitBoss(0)));
}

#[test]
fn landing_on_a_resting_boss_wins_a_round_and_opens_only_the_gate_after_it() {
    let mut game = scene_with(ARENA, ROUNDS);
    let gates = |game: &Platformer| [6, 10].map(|x| game.tile(Cell::new(x, 4)));
    assert_eq!(gates(&game), [Tile::Gate, Tile::Gate]);
    win_first_round(&mut game);
    assert_eq!((gates(&game), hearts(&game)), ([Tile::Air, Tile::Gate], 3));
    assert_eq!(gates(&from_checkpoint(&game, ARENA, ROUNDS)), [Tile::Air, Tile::Gate]);
}

#[test]
fn a_boss_hurts_while_it_flies_and_then_rests_at_home() {
    let mut game = scene_with(FLAT, r#"pieces: [(kind: "boss", at: (312, 48), points: [(-288, 0)])]"#);
    assert!(wait(&mut game, 120).contains(&Event::Hurt(Damage::Enemy)));
    let boss = game.boss().unwrap();
    assert_eq!([119, 120, 239, 240].map(|tick| boss.is_resting(tick)), [false, true, true, false]);
    assert_eq!(boss.position(180), boss.home);
}

#[test]
fn each_attack_of_a_boss_reaches_a_rabbit_that_its_body_does_not() {
    for (attack, path, is_hit) in [
        ("none", "(-96, -300), (-288, -300)", false),
        ("drop", "(-96, -300), (-288, -300)", true),
        ("roll", "(0, -300)", true),
        ("ring", "(-96, -300), (-288, -300)", true),
    ] {
        let boss =
            format!(r#"(kind: "boss", at: (312, 48), points: [{path}], settings: {{"attack": "{attack}"}})"#);
        let mut game = scene_with(FLAT, &format!("pieces: [{boss}]"));
        wait(&mut game, 3_000);
        assert_eq!(hearts(&game) < 3, is_hit, "{attack} along {path}");
    }
}

#[test]
fn a_golden_carrot_behind_a_false_wall_is_counted_and_scores_nothing() {
    let mut game = scene("S.??$?#G ########");
    assert_eq!(game.map.fill(Cell::new(4, 0)), Tile::FalseWall);
    assert!(hold(&mut game, RIGHT, 60).contains(&Event::Took(Tile::GoldenCarrot, Cell::new(4, 0))));
    assert_eq!((game.tally().golden_carrots, game.score()), (1, 0));
}

#[test]
fn a_hidden_plank_bears_as_any_plank_does() {
    let mut game = scene("... :.. ... S.G ###");
    hold(&mut game, JUMP, 60);
    assert_eq!(feet(&game).y, 1.0);
    hold(&mut game, Buttons::DOWN, 40);
    assert_eq!(feet(&game).y, 4.0);
}

#[test]
fn the_clock_the_finds_and_the_switches_carry_over_a_checkpoint() {
    let (grid, par) = ("S.$c.T.!.....T.....$G #####################", r#"settings: {"par_seconds": 9}"#);
    let mut game = scene_with(grid, par);
    let passed = hold_until(&mut game, RIGHT, |game| game.state.checkpoint.is_some());
    hold(&mut game, RIGHT, 60);
    assert_eq!(game.state.splits, [Split { checkpoint: Cell::new(7, 0), ticks: passed }]);
    let tally = Tally {
        ticks: passed + 60,
        par_ticks: Some(540),
        carrots: 1,
        all_carrots: 1,
        golden_carrots: 1,
        all_golden_carrots: 2,
        hearts: 3,
    };
    let onward = from_checkpoint(&game, grid, par);
    assert_eq!([game.tally(), onward.tally()], [tally; 2]);
    assert_eq!([&game, &onward].map(|game| game.state.rabbit.is_swapped), [false, true]);
}

#[test]
fn mistakes_in_set_pieces_are_warned_of() {
    for (grid, more, cause) in [
        ("S.X.G #####", "", "no boss keeps this gate shut"),
        (
            FLAT,
            r#"pieces: [(kind: "chaser", at: (200, 0), points: [(500, 0)])]"#,
            "starts behind this chaser",
        ),
        ("S...G #...#", r#"pieces: [(kind: "enemy", at: (120, 48))]"#, "nowhere to stand"),
    ] {
        let problems = format!("{:?}", draft(grid, more).problems_in(&DECLARATION));
        assert!(problems.contains(cause), "{problems}");
    }
}
