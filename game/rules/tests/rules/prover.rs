//! The prover's verdicts, for every game but the platformer, and the measure of difficulty.

use fairground_rules::{
    Playable, Session, Status, registry,
    session::rating,
    solver::{
        bot::Skill,
        prover::{Progress, SearchResult, Verdict},
    },
};
use proptest::prelude::*;

use crate::{any_play, playable, seeded, shipped};

/// Enough for any level here that can be won.
const AMPLE_TICKS: u64 = 1_000_000;
const STRAIGHT_TRACK: &str = "(points: [(-40, 200), (1200, 200)])";
const BOX: &str = "(kind: \"wall\", at: (100, 200), points: [(200, 0), (200, 200), (0, 200), (0, 0)])";

fn level(game: &str, fields: &str) -> Playable {
    playable(&format!("(format: 1, game: \"{game}\", name: \"Test\", {fields})"))
}

fn prove(level: &Playable, seed: u64, least_score: u32, most_ticks: u64) -> SearchResult {
    registry::prove_score(level, seed, least_score, &mut |progress| progress.ticks < most_ticks)
}

/// The run of a result that must be `beatable`, after it has been stored and played again.
fn replayed_win(result: SearchResult) -> Session {
    assert_eq!(result.verdict, Verdict::Beatable, "{}", result.reason);
    let replay = registry::parse_replay(&result.run.unwrap().to_string()).unwrap();
    let session = replay.run();
    assert_eq!((replay.verify(&session), rating::effective_status(&session)), (Ok(()), Status::Won));
    session
}

#[test]
fn each_games_last_level_is_proved_the_same_way_twice() {
    for level in
        registry::all().filter(|game| game.id != "platformer").filter_map(|game| shipped(game.id).pop())
    {
        for least_score in [0, 1] {
            let outcome = || replayed_win(prove(&level, 7, least_score, AMPLE_TICKS)).outcome();
            assert_eq!(outcome(), outcome(), "{}", level.name);
        }
    }
}

#[test]
fn levels_beyond_human_hands_are_proved() {
    let levels = [
        level(
            "luxor",
            &format!(
                "settings: {{\"spheres\": 60, \"speed\": 190, \"reload_seconds\": 0.1}}, tracks: [{STRAIGHT_TRACK}]"
            ),
        ),
        level(
            "bounce",
            "settings: {\"target_score\": 30, \"trampoline_width\": 80, \"launch_speed\": 6000, \"fall_speed\": 6000, \"steering\": 70}",
        ),
        level(
            "snake",
            "settings: {\"apples\": 99, \"speed\": 30}, grid: [\"..S...\", \"......\", \"......\", \"......\"]",
        ),
        level(
            "endless-run",
            "settings: {\"survive_seconds\": 20, \"interval_seconds\": 0.2, \"fall_speed\": 3000, \"rocks\": 3}",
        ),
        level(
            "falling-sky",
            "settings: {\"survive_seconds\": 15, \"interval_seconds\": 1, \"fall_speed\": 130, \"run_speed\": 1500}",
        ),
    ];
    for level in levels {
        assert_eq!(
            rating::medals(&registry::play_bot(&level, 1, Skill::PRACTISED, 10_000)),
            0,
            "{}",
            level.game
        );
        replayed_win(prove(&level, 1, 0, AMPLE_TICKS));
    }
}

#[test]
fn what_certainly_cannot_be_won_is_unbeatable_with_no_tick_played() {
    let balloon = |x: u32, y: u32| format!("(kind: \"balloon\", at: ({x}, {y}))");
    let cases: [(&str, String, &str); 13] = [
        (
            "luxor",
            "tracks: [(points: [(0, 200), (900, 200)], spans: [(kind: \"tunnel\", from: 0, to: 1)])]".into(),
            "no shot can reach a sphere",
        ),
        ("luxor", format!("tracks: [{STRAIGHT_TRACK}, (points: [(0, 2000), (900, 2000)])]"), "track 2"),
        ("bounce", String::new(), "set `target_score`"),
        ("bounce", format!("pieces: [{BOX}, {}]", balloon(200, 300)), "balloon at (200, 300)"),
        (
            "bounce",
            format!("settings: {{\"launch_speed\": 400}}, pieces: [{}]", balloon(200, 300)),
            "balloon at (200, 300)",
        ),
        ("snake", "settings: {\"apples\": 5}, grid: [\"........S..\"]".into(), "crashes after 2 steps"),
        (
            "snake",
            r#"settings: {"apples": 5, "start_length": 8}, grid: ["..............", ".S.#####......"]"#
                .into(),
            "crashes after 1 step",
        ),
        (
            "bounce",
            "pieces: [(kind: \"bumper\", at: (300, 400)), (kind: \"balloon\", at: (310, 400))]".into(),
            "balloon at (310, 400)",
        ),
        (
            "snake",
            "settings: {\"apples\": 50}, grid: [\"#.#.#.#\", \"...S...\", \"#.#.#.#\"]".into(),
            "can grow by",
        ),
        ("endless-run", String::new(), "set `target_score`"),
        (
            "endless-run",
            "settings: {\"survive_seconds\": 30, \"jump_height\": 40}".into(),
            "cannot jump over a rock",
        ),
        ("falling-sky", String::new(), "set `target_score`"),
        (
            "falling-sky",
            "settings: {\"target_score\": 5, \"points_a_second\": 0}".into(),
            "nothing in it scores",
        ),
    ];
    for (game, fields, reason) in cases {
        let result = prove(&level(game, &fields), 1, 0, 0);
        assert!(
            result.verdict == Verdict::Unbeatable && result.reason.contains(reason),
            "{fields}: {result:?}"
        );
    }
}

#[test]
fn a_cancelled_search_stops_at_once_and_shows_how_far_it_got() {
    let level = level("falling-sky", "settings: {\"survive_seconds\": 60, \"interval_seconds\": 0.2}");
    let mut reports: Vec<Progress> = Vec::new();
    let result = registry::prove(&level, 1, &mut |progress| {
        reports.push(progress);
        progress.ticks < 20_000
    });
    assert_eq!(result.verdict, Verdict::Undecided);
    assert_eq!(reports.iter().filter(|progress| progress.ticks >= 20_000).count(), 1);
    let (best, run) = (reports.last().unwrap().best, result.run.unwrap());
    assert_eq!(run.verify(&run.run()), Ok(()));
    assert!(best > 0.1 && (best - run.outcome().ticks as f32 / 3_600.0).abs() < 0.03, "{best}");
}

#[test]
fn a_win_that_is_short_of_the_score_asked_for_decides_nothing() {
    let level = level("endless-run", "settings: {\"survive_seconds\": 2}");
    assert_eq!(replayed_win(prove(&level, 1, 20, AMPLE_TICKS)).score(), 20);
    let result = prove(&level, 1, 21, 2_000);
    assert_eq!(
        (result.verdict, result.reason.as_str()),
        (Verdict::Undecided, "the best win scores 20, short of 21")
    );
}

#[test]
fn a_faster_snake_measures_harder_and_no_time_measures_nothing() {
    let board = ["\"....S.......\"", "\"............\"", "\"............\"", "\"............\""].join(",");
    let snake = |speed: u32| {
        level("snake", &format!("settings: {{\"apples\": 10, \"speed\": {speed}}}, grid: [{board}]"))
    };
    let figure =
        |speed: u32| registry::measure_difficulty(&snake(speed), 20, &mut |_| true).unwrap().percent_failed();
    assert!(figure(3) + 30.0 < figure(25), "{} and {}", figure(3), figure(25));
    assert_eq!(registry::measure_difficulty(&snake(3), 20, &mut |_| false), None);
}

/// Small levels on either side of each bound.
fn any_doubtful_level() -> impl Strategy<Value = Playable> {
    let luxor = (-120..60, 640..780, any::<bool>(), 1..3).prop_map(|(high, low, is_high, trains)| {
        let y: i32 = if is_high { high } else { low };
        ("luxor", format!("settings: {{\"spheres\": 4, \"colors\": 2, \"trains\": {trains}}}, tracks: [(points: [(0, {y}), (1200, {y})])]"))
    });
    let high_balloon = (300..800, 60..1220, 100..500).prop_map(|(speed, x, y): (i32, i32, i32)| {
        (
            "bounce",
            format!("settings: {{\"launch_speed\": {speed}}}, pieces: [(kind: \"balloon\", at: ({x}, {y}))]"),
        )
    });
    let walled_balloon = (0..160, 220..390).prop_map(|(gap, y): (i32, i32)| {
        let wall = format!(
            "(kind: \"wall\", at: (800, 400), points: [(0, -200), (200, -200), (200, 0), ({gap}, 0)])"
        );
        ("bounce", format!("pieces: [{wall}, (kind: \"balloon\", at: (870, {y}))]"))
    });
    let buried_balloon = (0..30).prop_map(|aside: i32| {
        let bumper = "(kind: \"bumper\", at: (640, 400))";
        ("bounce", format!("pieces: [{bumper}, (kind: \"balloon\", at: (640, {}))]", 400 - aside))
    });
    let snake = ("[.#.]{2}[.#1]", "[.#]{4}", "[..#]{4}[.#1]", "[.#]{2}", 1..9).prop_map(|(a, b, c, d, apples)| {
        ("snake", format!("settings: {{\"apples\": {apples}, \"speed\": 30, \"ready_seconds\": 0}}, grid: [\"{a}{d}\", \".S{}\", \"{c}\"]", &b[1..]))
    });
    let run = (40..90, 1..9, 0..3, 0..2, 0..80).prop_map(|(height, seconds, rocks, bounce, target): (i32, i32, i32, i32, i32)| {
        let rock = format!("\"rocks\": {rocks}, \"rock_bounce\": {}, \"rock_speed\": 900", 300 * bounce);
        ("endless-run", format!("settings: {{\"jump_height\": {height}, \"survive_seconds\": {seconds}, \"target_score\": {target}, {rock}}}"))
    });
    prop_oneof![luxor, high_balloon, walled_balloon, buried_balloon, snake, run].prop_filter_map(
        "it has errors",
        |(game, fields)| {
            let source = format!("(format: 1, game: \"{game}\", name: \"Test\", {fields})");
            registry::playable(fairground_rules::Level::parse(&source).unwrap()).ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn neither_wild_play_nor_a_bot_clears_what_is_called_unbeatable(
        level in any_doubtful_level(),
        inputs in any_play(60),
    ) {
        if prove(&level, 0, 0, 0).verdict == Verdict::Unbeatable {
            for seed in 0..3 {
                let mut wild = Session::start(&level, seed);
                inputs.iter().for_each(|&input| wild.tick(input));
                let by_bot = registry::play_bot(&level, seed, Skill::EXPERT, 1_500);
                prop_assert_eq!([rating::medals(&wild), rating::medals(&by_bot)], [0, 0], "{}", *level);
            }
        }
    }
}
