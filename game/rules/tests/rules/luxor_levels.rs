//! What holds for the Luxor levels that ship.

use std::{fs, path::Path};

use fairground_rules::{
    Buttons, Game, Input, Playable, Session, Status, TICKS_PER_SECOND,
    games::luxor::{
        self, BossKind, LevelKind, Luxor, PowerUp,
        declaration::{self, Placed},
        waves::{self, Wave},
    },
    level::Named,
    registry,
    rng::Rng,
    solver::{bot::Skill, difficulty::SEEDS},
};
use glam::Vec2;

use crate::shipped;

const WORLD_LEVELS: usize = 17;
const TEN_MINUTES: u32 = 600 * TICKS_PER_SECOND;

fn of_kind(kind: LevelKind) -> Vec<Playable> {
    shipped("luxor").into_iter().filter(|level| LevelKind::of(level) == kind).collect()
}

fn game(session: &Session) -> &Luxor {
    session.game().unwrap()
}

#[test]
fn each_of_six_worlds_has_ten_tracks_four_puzzles_two_bonus_rounds_and_its_own_boss_at_the_end() {
    let levels = shipped("luxor");
    assert_eq!(levels.len(), BossKind::ALL.len() * WORLD_LEVELS);
    for (world, &boss) in levels.chunks(WORLD_LEVELS).zip(BossKind::ALL) {
        let count = |kind: LevelKind| world.iter().filter(|level| LevelKind::of(level) == kind).count();
        assert_eq!([LevelKind::Track, LevelKind::Puzzle, LevelKind::Bonus].map(count), [10, 4, 2]);
        assert_eq!(Luxor::start(&world[WORLD_LEVELS - 1], 0).boss().map(|boss| boss.kind), Some(boss));
        let backdrop = |level: &Playable| level.settings.get(&declaration::BACKDROP);
        assert!(world.iter().all(|level| backdrop(level) == backdrop(&world[0])));
    }
}

#[test]
fn the_tracks_have_waves_a_par_and_four_colours_and_show_every_power_up_marble_span_and_piece() {
    let tracks = of_kind(LevelKind::Track);
    for level in &tracks {
        let colors = waves::of(level).iter().map(|wave| wave.colors.end).max();
        assert!(colors >= Some(4) && level.settings.get(&declaration::PAR_SECONDS) > 0.0, "{}", level.name);
    }
    let any = |is_shown: &dyn Fn(&Playable) -> bool| tracks.iter().any(is_shown);
    assert!(PowerUp::ALL.iter().all(|power_up| any(&|level| declaration::drops(level).contains(power_up))));
    let shares: [fn(&Wave) -> f32; 3] = [|wave| wave.stone, |wave| wave.ice, |wave| wave.chameleon];
    assert!(shares.iter().all(|share| any(&|level| waves::of(level).iter().any(|wave| share(wave) > 0.0))));
    assert!([Placed::Mirror, Placed::Gate].iter().all(|kind| any(&|level| kind.in_level(level).count() > 0)));
    for kind in [declaration::TUNNEL.name, declaration::BRIDGE.name] {
        assert!(any(&|level| level
            .tracks
            .iter()
            .flat_map(|track| &track.spans)
            .any(|span| span.kind == kind)));
    }
}

#[test]
fn each_puzzle_can_be_solved_with_the_shots_that_it_gives_and_not_with_fewer() {
    for level in of_kind(LevelKind::Puzzle) {
        let given = Luxor::start(&level, 0).shots_left().unwrap().len();
        assert_eq!(luxor::fewest_shots(&level, &mut |_| true), Some(given), "{}", level.name);
    }
}

#[test]
fn the_practised_bot_has_ten_marbles_on_the_board_for_four_fifths_of_each_track() {
    let mut thin: Vec<String> = Vec::new();
    for level in of_kind(LevelKind::Track) {
        let (mut full_ticks, mut all_ticks) = (0_u32, 0_u32);
        for seed in 0..5 {
            let (mut session, mut bot) =
                (Session::start(&level, seed), registry::new_bot(&level, Skill::PRACTISED, seed));
            while !session.is_over() && session.ticks() < TEN_MINUTES {
                session.tick(bot.input(&session));
                full_ticks += u32::from(game(&session).spheres_on_board().take(10).count() == 10);
            }
            all_ticks += session.ticks();
        }
        if 5 * full_ticks < 4 * all_ticks {
            thin.push(format!("{}: {full_ticks} of {all_ticks} ticks", level.name));
        }
    }
    assert_eq!(thin, [""; 0]);
}

/// The score of the practised bot, if it wins. With `junk`, it fires that share of its spheres from anywhere at all.
fn winning_score(level: &Playable, seed: u64, junk: f32) -> Option<u32> {
    let (mut session, mut bot) =
        (Session::start(level, seed), registry::new_bot(level, Skill::PRACTISED, seed));
    let mut rng = Rng::new(seed);
    while !session.is_over() && session.ticks() < TEN_MINUTES {
        let is_junk = game(&session).events.contains(&luxor::Event::Loaded) && rng.chance(junk);
        let input = bot.input(&session);
        let anywhere = Input::press(Buttons::PRIMARY).pointing_at(Vec2::X * rng.between(0.0, 1280.0));
        session.tick(if is_junk { anywhere } else { input });
    }
    (session.status() == Status::Won).then(|| session.score())
}

/// Only wins are compared, so that it is the scoring that is tested, and not the greater risk of losing.
#[test]
fn junk_shots_lower_the_median_winning_score_on_each_track_of_the_first_world() {
    for level in of_kind(LevelKind::Track).iter().take(10) {
        let [clean, with_junk] = [0.0, 0.2].map(|junk| {
            let mut scores: Vec<u32> =
                (0..SEEDS).filter_map(|seed| winning_score(level, seed, junk)).collect();
            scores.sort_unstable();
            scores[scores.len() / 2]
        });
        println!("{}: {clean} falls to {with_junk}", level.name);
        assert!(with_junk < clean, "{}: {with_junk} against {clean}", level.name);
    }
}

/// A bonus round cannot be lost, and a puzzle asks for thought and not for hands, so neither is on this scale.
#[test]
fn difficulty_rises_through_each_world_with_no_step_of_more_than_ten_points() {
    let table =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/luxor/difficulty.tsv"))
            .unwrap();
    let rows = table.lines().skip(1).map(|line| line.split_once('\t').unwrap().1.parse::<u32>().unwrap());
    let rated = shipped("luxor").into_iter().zip(rows);
    let ratings: Vec<u32> = rated
        .filter(|(level, _)| matches!(LevelKind::of(level), LevelKind::Track | LevelKind::Boss))
        .map(|(_, rating)| rating)
        .collect();
    assert_eq!(ratings.len(), 66);
    assert!(ratings.chunks(11).all(|world| world.is_sorted() && world[0] + 10 < world[10]), "{ratings:?}");
    assert!(ratings.array_windows().all(|[one, next]| one.abs_diff(*next) <= 10), "{ratings:?}");
}
