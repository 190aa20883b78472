//! Reading, checking and writing levels.

use fairground_rules::{
    Level,
    level::{Piece, Settings, Span, Track, Value},
    registry,
};
use glam::Vec2;
use proptest::prelude::*;

use crate::seeded;

const CLEAN: &str = r#"(
    format: 1,
    game: "luxor",
    name: "Bend",
    settings: {"spheres": 40, "backdrop": "oasis"},
    tracks: [(points: [(0, 100), (600, 140.5), (1100, 400)])],
)"#;

/// What a person is told about the clean level with one change.
fn complaint(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from));
    Level::parse(&CLEAN.replace(from, to))
        .map_or_else(|error| error.to_string(), |level| registry::problems(&level).to_string())
}

#[test]
fn a_level_as_people_type_it_reads_as_the_clean_one() {
    let typed = [
        CLEAN.replace('\n', "\r\n"),
        format!("// My level\n\n{CLEAN}\n\n"),
        CLEAN.replace("luxor", "Luxor").replace("spheres", "SPHERES").replace("oasis", "Oasis "),
        CLEAN.replace(": 40", ": 40.0").replace("(0, 100)", "(0.0, 1e2)"),
    ];
    for source in typed {
        assert_eq!(Level::parse(&source).unwrap(), Level::parse(CLEAN).unwrap(), "{source}");
    }
}

#[test]
fn each_mistake_is_named_with_its_place_and_a_remedy() {
    let cases = [
        ("luxor", "luxer", "`game`: there is no game `luxer`; did you mean `luxor`?"),
        ("spheres", "sphere", "setting `sphere`: there is no such setting; did you mean `spheres`?"),
        (": 40", ": 0", "setting `spheres`: 0 is not allowed; use a whole number from 1 to 100000"),
        (": 40", ": 4.5", "4.5 is not allowed; use a whole number"),
        (": 40", ": [[[[1]]]]", "Expected a number, true, false or a name in quotes"),
        (": 40", ": NaN", "NaN is not allowed"),
        (": 40", ": \"40\"", "without quotes"),
        (": 40", ": 40, \"Spheres\": 9", "is given twice"),
        ("oasis", "oases", "did you mean `oasis`?"),
        (
            "600,",
            "inf,",
            "track 1, point 2: (inf, 140.5) is out of bounds; use numbers from -100000 to 100000",
        ),
        (", (600, 140.5), (1100, 400)", "", "track 1: a track needs at least 2 points"),
        ("(600, 140.5), (1100, 400)", "(0, 100)", "track 1: it is only 0 px long"),
        (
            "400)]",
            "400)], spans: [(kind: \"tunnel\", from: 1, to: 3)]",
            "track 1, span 1: from 1 to 3 is not a stretch",
        ),
        ("tracks:", "trucks:", "line 6, column 11: unknown field `trucks`; did you mean `tracks`?"),
        ("name: \"Bend\",", "", "the field `name` is missing"),
        ("format: 1,", "format: 2, weather: 3,", "format 2 is newer than this program"),
        ("tracks:", "grid: [\"#\"], tracks:", "`grid`: luxor has no grid; remove it"),
        (
            "tracks:",
            "pieces: [(kind: \"\u{1b}[2J\", at: (1, 1))], tracks:",
            "piece 1: luxor has no piece ` [2j`",
        ),
        (CLEAN, " \n", "the file is empty"),
    ];
    for (from, to, expected) in cases {
        assert!(complaint(from, to).contains(expected), "{to}: {}", complaint(from, to));
    }
}

#[test]
fn a_syntax_error_points_at_its_place_in_an_excerpt() {
    let expected = "line 4, column 17: a comma is missing; add `,`\n  |     name: \"Bend\" settings\n  |                 ^";
    assert_eq!(complaint("\"Bend\",", "\"Bend\" settings"), expected);
}

#[test]
fn past_a_limit_comes_a_refusal_that_names_it() {
    assert!(
        complaint("Bend", &"\\n".repeat(401))
            .starts_with("line 4, column 1: a text has more than the limit of 400")
    );
    assert!(
        complaint("(0, 100),", &"(0, 100),".repeat(19_999))
            .contains("20001 points is past the limit of 20000")
    );
    assert!(
        complaint("(0, 100),", &"(-99999, 0), (99999, 0),".repeat(11)).contains("past the limit of 4000000")
    );
}

#[test]
fn a_piece_that_is_full_of_unknown_settings_takes_only_a_few_lines() {
    let settings: String = (0..100).map(|number| format!("\"s{number}\": 1,")).collect();
    let piece = format!("(kind: \"wall\", at: (1, 1), points: [(9, 9)], settings: {{{settings}}})");
    let level =
        Level::parse(&format!("(format: 1, game: \"bounce\", name: \"\", pieces: [{piece}])")).unwrap();
    assert!((1..10).contains(&registry::problems(&level).errors().count()));
}

fn any_level() -> impl Strategy<Value = Level> {
    let points = || prop::collection::vec((-1e5..1e5_f32, -1e5..1e5_f32).prop_map(Vec2::from), 0..4);
    let value = prop_oneof![
        any::<bool>().prop_map(Value::Flag),
        (-1e6..1e6).prop_map(Value::Number),
        "[a-z]{1,5}".prop_map(Value::Name)
    ];
    let settings = prop::collection::btree_map("[a-z_]{1,8}", value, 0..4).prop_map(Settings);
    let spans = prop::collection::vec(
        (0.0..9_f32).prop_map(|to| Span { kind: "tunnel".to_owned(), from: 0.0, to }),
        0..2,
    );
    let tracks =
        prop::collection::vec((points(), spans).prop_map(|(points, spans)| Track { points, spans }), 0..3);
    let piece = (points(), settings.clone(), 0..2_u8).prop_map(|(points, settings, angle)| Piece {
        kind: "wall".to_owned(),
        at: Vec2::ONE,
        angle: angle.into(),
        points,
        settings,
        ..Piece::default()
    });
    (
        any::<String>(),
        settings,
        prop::collection::vec(".{0,6}", 0..3),
        tracks,
        prop::collection::vec(piece, 0..3),
    )
        .prop_map(|(name, settings, grid, tracks, pieces)| Level {
            game: "luxor".to_owned(),
            name,
            settings,
            grid,
            tracks,
            pieces,
            ..Level::default()
        })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_level_finished_or_not_reads_back_as_it_was_written(level in any_level()) {
        prop_assert_eq!(Level::parse(&level.to_string()).unwrap(), level);
    }

    #[test]
    fn a_damaged_level_is_read_or_refused_in_a_few_lines(at in 0..CLEAN.len(), lost in 0..9_usize, junk in ".{0,4}") {
        let damaged = format!("{}{junk}{}", &CLEAN[..at], &CLEAN[(at + lost).min(CLEAN.len())..]);
        prop_assert!(complaint(CLEAN, &damaged).lines().count() <= 3);
    }
}
