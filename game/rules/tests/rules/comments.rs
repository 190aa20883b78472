//! A level's comments, through editing and saving.

use fairground_rules::{
    Level,
    level::{Comments, Value},
};
use glam::Vec2;
use proptest::prelude::*;

use crate::seeded;

const NOTED: &str = r#"// Before.
( // Opening.
    format: 1,
    game: "platformer",
    /* A block, /* nested */
       on two lines. */
    name: "http://a /* b */", // Name.
    settings: {
        "apples": 1, // Apples.
        "speed": 2, // Speed.
    },
    grid: [ // Grid.
        "....", // Sky.
        "....",
        // The start.
        "S..G",
        "====", // Floor.
        // No more rows.
    ], // After the grid.
    tracks: [
        // First track.
        (
            points: [
                (0.0, 0.0),
                (1.0, 1.0), // Bend.
            ],
        ),
    ],
    words: [
        "one", // One.
        "two", // Two.
        "three", // Three.
    ],
) // Closing.
// After.
"#;

fn saved(source: &str, edit: impl FnOnce(&mut Level)) -> String {
    let mut level = Level::parse(source).unwrap();
    let comments = Comments::of(source, &level);
    edit(&mut level);
    let text = comments.write(&level);
    assert_eq!(Level::parse(&text).unwrap(), level, "{text}");
    text
}

/// With no indents, and `|` for a line's end.
fn flat(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<&str>>().join("|")
}

#[test]
fn a_commented_level_that_is_saved_unchanged_keeps_every_byte() {
    assert_eq!(saved(NOTED, |_| {}), NOTED);
    assert_eq!(saved(&NOTED.replace('\n', "\r\n"), |_| {}), NOTED);
    assert_eq!(saved(NOTED.trim_end(), |_| {}), NOTED);
}

#[test]
fn a_comment_stays_beside_its_line_when_that_is_edited_or_moves() {
    let text = flat(&saved(NOTED, |level| {
        level.name = "New".to_owned();
        level.grid.iter_mut().for_each(|row| row.push('^'));
        level.settings.0.insert("bonus".to_owned(), Value::Flag(true));
        level.settings.0.insert("speed".to_owned(), Value::Number(9.0));
        level.tracks[0].points.insert(0, Vec2::NEG_ONE);
        level.words = ["zero", "three", "one", "2"].map(str::to_owned).to_vec();
    }));
    let expected = [
        r#""New", // Name."#,
        r#""bonus": true,|"speed": 9, // Speed."#,
        r#""....^", // Sky.|"....^",|// The start.|"S..G^",|"====^", // Floor."#,
        "(1.0, 1.0), // Bend.",
        r#""zero",|"three", // Three.|"one", // One.|"2", // Two."#,
    ];
    for line in expected {
        assert!(text.contains(line), "{line} in {text}");
    }
}

#[test]
fn the_comment_of_a_line_that_is_gone_stays_in_its_field() {
    let text = saved(NOTED, |level| {
        level.settings.0.remove("apples");
        level.tracks.clear();
        level.words.remove(1);
    });
    let expected = [
        r#"settings: {|// Apples.|"speed": 2, // Speed."#,
        "tracks: [|// First track.|// Bend.|],",
        r#""one", // One.|// Two.|"three", // Three."#,
    ];
    for line in expected {
        assert!(flat(&text).contains(line), "{line} in {text}");
    }
    assert_eq!(saved(&text, |_| {}), text);
}

#[test]
fn comments_find_their_lines_in_any_layout() {
    let source = r###"#![enable(implicit_some)] Level(name: r#"a "// b"#, /* The game. */ game: "quiz", // Quiz.
        questions: [(text: "\"// c\\", // Easy.
            answers: ["/*", r"\"], /* Two. */)], // Questions.
        settings: {"Sign": '"' /* Quote. */, " LIVES": 3 // Lives.
        }, format: 1)"###;
    let expected = [
        r#"(|format: 1,|/* The game. */|game: "quiz", // Quiz.|name: "a \"// b","#,
        r#"settings: {|"lives": 3, // Lives.|"sign": "\"", /* Quote. */|},"#,
        r#"questions: [|// Easy.|/* Two. */|(text: "\"// c\\", answers: ["/*", "\\"]),|], // Questions.|)"#,
    ];
    assert_eq!(flat(&saved(source, |_| {})), expected.join("|"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn comments_between_any_two_tokens_are_all_kept_once_whatever_is_removed(
        kinds in prop::collection::vec(0..8_u8, 80),
        kept in prop::collection::vec(0..3_usize, 3),
    ) {
        let tokens = r#"( format : 1 , game : "luxor" , name : "//" , settings : { "a" : 1 , "b" : true } , tracks : [
            ( points : [ ( 0 , 1 ) , ( 2 , 3 ) , ] , spans : [ ] ) , ( ) ] , words : [ "a" , "b" ] , pieces : [ ] , ) "#;
        let mut source = String::new();
        for (number, (token, kind)) in tokens.split_whitespace().zip(kinds).enumerate() {
            source += token;
            source += &match kind {
                0 => format!("// <{number}> \" */\n"),
                1 => format!("/* <{number}>\n // */"),
                2 => format!("\n/* <{number}> */ // <{number}b>\n"),
                _ => " ".to_owned(),
            };
        }
        let text = saved(&source, |level| {
            level.tracks.truncate(kept[0]);
            level.words.truncate(kept[1]);
            level.settings.0.retain(|_, _| kept[2] > 0);
        });
        let marks = |text: &str| {
            let mut marks = Vec::from_iter(text.split('<').skip(1).map(|it| it.split('>').next().map(str::to_owned)));
            marks.sort();
            marks
        };
        prop_assert_eq!(marks(&text), marks(&source));
        prop_assert_eq!(saved(&text, |_| {}), text);
    }
}
