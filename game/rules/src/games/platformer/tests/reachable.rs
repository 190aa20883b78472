//! Whatever is played on whatever map, the rabbit stays within the prover's reachable set.

use super::*;
use crate::{
    Session,
    games::platformer::{
        prover::reachable::{Lives, flood::Flood},
        rabbit::zones,
        search::{Budget, LaunchMap, Pad},
    },
    level::{Piece, Range, Setting, Settings, Value},
    registry,
    rng::Rng,
    solver::bot::Skill,
};

const MAPS: u64 = 150;
/// The bot is slower than random play, so it plays one map in so many.
const MAPS_A_BOT: u64 = 10;
const SIZE: Cell = Cell::new(40, 30);
/// Each tile as often as it should come up.
const PALETTE: &[u8] = b"########===FF^^cewwhm*HHkD+";
/// Most maps have a few of these as well.
const MORE_TILES: &[u8] = b"d<>A%~OTRBMI[]X$?:xfpbgo";
/// Random play takes up an earlier moment this many times on each map.
const TRIES: usize = 300;
/// The share of maps on which any harm ends the run, even a short fall. The reachable set has rules of its own for those.
const FRAIL_SHARE: f32 = 0.3;

/// Scattered rows and columns of tiles. They are sparse, or the reachable set would take in everything.
fn any_grid(palette: &[u8], rng: &mut Rng) -> Vec<String> {
    let mut grid = vec![vec![b'.'; SIZE.x as usize]; SIZE.y as usize];
    let start = Cell::new(SIZE.x / 2, SIZE.y / 3);
    let mut put = |cell: Cell, tile: u8| {
        let cell = cell.clamp(Cell::ZERO, SIZE - 1);
        grid[cell.y as usize][cell.x as usize] = tile;
    };
    for _ in 0..rng.below(60) {
        let (first, tile) = (any_point(rng).as_ivec2() / TILE as i32, *rng.pick(palette).unwrap());
        let way = if rng.chance(0.6) { Cell::X } else { Cell::Y };
        let length = if b"#=FHD<>A%~RBMI[]X".contains(&tile) { 1 + rng.below(6) } else { 1 };
        for across in 0..if b"<>A%~".contains(&tile) { 1 + rng.below(4) as i32 } else { 1 } {
            (0..length as i32).for_each(|step| put(first + way * step + way.perp() * across, tile));
        }
    }
    put(start, b'S');
    put(start + Cell::Y, *rng.pick(b"###=.").unwrap());
    put(SIZE, b'G');
    grid.into_iter().map(|row| String::from_utf8(row).unwrap()).collect()
}

fn any_point(rng: &mut Rng) -> Vec2 {
    Vec2::new(rng.between(0.0, 1.0), rng.between(0.0, 1.0)) * SIZE.as_vec2() * TILE
}

fn any_platform(rng: &mut Rng) -> Piece {
    let points = (0..rng.below(3)).map(|_| (any_point(rng) - any_point(rng)) / 3.0).collect();
    let mut piece =
        Piece { kind: declaration::PLATFORM.name.to_owned(), at: any_point(rng), points, ..Piece::default() };
    piece.settings.set(&declaration::PLATFORM_SPEED, rng.between(0.0, 12.0).into());
    piece
}

/// A rope, a zip line, a cannon or a boss, within a jump or a fall of the start.
fn any_device(rng: &mut Rng) -> Piece {
    use declaration::{BOSS, CANNON, ROPE, ZIP_LINE};
    let kind = *rng.pick(&[&ROPE, &ZIP_LINE, &CANNON, &BOSS]).unwrap();
    let at = (any_point(rng) + SIZE.as_vec2() * TILE / 2.0) / 2.0;
    let has_path = [ZIP_LINE.name, BOSS.name].contains(&kind.name);
    let points = has_path.then(|| (any_point(rng) - any_point(rng)) / 2.0).into_iter().collect();
    let angle = if kind.turns { rng.between(-180.0, 180.0) } else { 0.0 };
    let mut piece = Piece { kind: kind.name.to_owned(), at, points, angle, ..Piece::default() };
    set_some(kind.settings, &mut piece.settings, rng);
    piece
}

/// Puts some settings at an end of their range, or at a whole number between.
fn set_some<'a>(declared: impl IntoIterator<Item = &'a Setting>, settings: &mut Settings, rng: &mut Rng) {
    let share = rng.between(0.0, 0.4);
    for setting in declared.into_iter().filter(|setting| !setting.name.starts_with("start_")) {
        if let Range::Number { min, max, .. } = setting.range
            && rng.chance(share)
        {
            let between = f64::from(rng.between(min as f32, max as f32).round()).clamp(min, max);
            settings.set(setting, Value::Number(*rng.pick(&[min, max, between]).unwrap()));
        }
    }
}

fn any_level(rng: &mut Rng) -> Playable {
    let more: Vec<u8> = (0..rng.below(5)).flat_map(|_| [*rng.pick(MORE_TILES).unwrap(); 5]).collect();
    let mut level = Level { grid: any_grid(&[PALETTE, &more].concat(), rng), ..draft("SG", "") };
    level.pieces = (0..rng.below(4)).map(|_| any_platform(rng)).collect();
    let devices = if rng.chance(0.4) { 1 + rng.below(3) } else { 0 };
    level.pieces.extend((0..devices).map(|_| any_device(rng)));
    set_some(DECLARATION.all_settings(), &mut level.settings, rng);
    if rng.chance(FRAIL_SHARE) {
        [declaration::HEARTS, declaration::MOST_HEARTS]
            .iter()
            .for_each(|setting| level.settings.set(setting, 1));
        level.settings.set(&declaration::SAFE_FALL, 1 + rng.below(4) as u32);
    }
    registry::playable(level).unwrap()
}

/// Looks at each tick of play on one level.
struct Watch<'a> {
    flood: Flood<'a>,
    seed: u64,
}

impl Watch<'_> {
    fn check(&self, game: &Platformer) {
        let (rabbit, seed, reachable) = (game.state.rabbit, self.seed, &self.flood.reachable);
        if rabbit.hearts == 0 {
            return;
        }
        assert!(self.flood.holds(rabbit.feet.now), "map {seed}: {rabbit:?}");
        // A jump from anywhere near would cover a pad that is too small, so those are looked at by themselves.
        let pad = match rabbit.footing {
            Footing::Rope(_) => Some(Pad::Rope),
            Footing::ZipLine(_) => Some(Pad::ZipLine),
            Footing::Wall => Some(Pad::Moss),
            _ => None,
        };
        let mut pads = self.flood.model.launches.at(zones::cell_of(rabbit.feet.now));
        let is_in_pad =
            |pad| pads.any(|(other, zone)| other == pad && zone.grown(0.1).contains(rabbit.feet.now));
        assert!(pad.is_none_or(is_in_pad), "map {seed}: outside its pad, {rabbit:?}");
        for event in &game.events {
            match *event {
                Event::Took(_, cell) => assert!(reachable.may_touch(cell), "map {seed}: {event:?}"),
                Event::Unlocked(cell) => assert!(reachable.may_unlock(cell), "map {seed}: {event:?}"),
                Event::Won => assert!(reachable.may_touch(game.map.goals[0]), "map {seed}: won"),
                _ => {}
            }
        }
    }

    /// Goes on at random from the moments at which it came to new cells, which gets much further than single runs do.
    fn play_at_random(&self, mut game: Platformer, tries: usize, rng: &mut Rng) {
        let (mut moments, mut visited) = (vec![game.snapshot()], CellSet::default());
        for _ in 0..tries {
            game.restore(rng.pick(&moments).unwrap()).unwrap();
            let way = *rng.pick(&[LEFT, RIGHT]).unwrap();
            let (mut input, fickleness) = (Input::hold(way), rng.between(0.0, 0.3));
            for _ in 0..100 {
                input.pressed = Buttons::NONE;
                if rng.chance(fickleness) {
                    let held = if rng.chance(0.6) { way | JUMP } else { Buttons(rng.below(32) as u8) };
                    input = if rng.chance(0.8) { Input::press(held) } else { Input::hold(held) };
                }
                game.tick(input);
                self.check(&game);
                if game.status() != Status::Playing {
                    break;
                }
                let cell = game.state.rabbit.cell();
                if game.state.rabbit.velocity.y <= 0.0 && !visited.contains(cell) {
                    visited.insert(cell);
                    moments.push(game.snapshot());
                }
            }
        }
    }

    fn let_bot_play(&self, level: &Playable) {
        let (mut session, mut bot) = (Session::start(level, 1), (SOLVER.bot)(Skill::EXPERT, 1));
        while !session.is_over() && session.ticks() < 300 {
            session.tick(bot.input(&session));
            self.check(session.game().unwrap());
        }
    }
}

/// Says whether the level has a reachable set at all.
fn assert_play_stays_within_reachable_set(level: &Playable, seed: u64, tries: usize) -> bool {
    let (game, mut endless) = (Platformer::start(level, 1), |_| true);
    let budget = &mut Budget::new(&mut endless);
    let launches = LaunchMap::of(&game, budget).unwrap();
    let Some(flood) = Flood::of(&game, &launches, Lives::One, budget).unwrap() else { return false };
    let watch = Watch { flood, seed };
    watch.play_at_random(Platformer::start(level, 1), tries, &mut Rng::new(!seed));
    if seed.is_multiple_of(MAPS_A_BOT) {
        watch.let_bot_play(level);
    }
    true
}

#[test]
fn every_place_that_play_comes_to_is_in_the_reachable_set() {
    let has_set =
        |&seed: &u64| assert_play_stays_within_reachable_set(&any_level(&mut Rng::new(seed)), seed, TRIES);
    assert!((0..MAPS).filter(has_set).count() as u64 > MAPS * 9 / 10);
}

#[test]
fn the_reachable_set_allows_for_the_few_pixels_of_a_ledge_a_corner_and_a_fast_ladder() {
    let scenes = [
        ("....... ....##. ....##. S...##G #######", r#""jump_height": 2.6"#),
        (
            "........ ###..... ........ ........ ........ .S...... ##.....G",
            r#""corner_pixels": 20, "run_speed": 3, "climb_speed": 1, "recoil_speed": 0, "coyote_seconds": 0"#,
        ),
        ("S......... H......... H......... H......... H........G", r#""run_speed": 4, "climb_speed": 8"#),
    ];
    for ((grid, settings), seed) in scenes.into_iter().zip(0..) {
        let level = registry::playable(draft(grid, &format!("settings: {{{settings}}}"))).unwrap();
        assert!(assert_play_stays_within_reachable_set(&level, seed, 10 * TRIES));
    }
}

#[test]
fn the_reachable_set_holds_play_with_each_of_the_other_moves() {
    for ((_, grid, more), seed) in super::other_moves::scenes().into_iter().zip(1..) {
        assert!(assert_play_stays_within_reachable_set(
            &registry::playable(draft(&grid, more)).unwrap(),
            seed,
            3 * TRIES
        ));
    }
}
