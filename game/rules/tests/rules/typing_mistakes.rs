//! What people are told about levels and numbers that they have typed.

use fairground_rules::{Level, level::Setting, registry};
use proptest::prelude::*;

use crate::seeded;

const CLEAN: &str = r####"(
    format: 1,
    game: "platformer",
    name: "Two hops",
    settings: {
        "gravity": 61.5,
        "backdrop": "meadow",
    },
    grid: [
        "S.G",
        "###",
    ],
    pieces: [
        (kind: "platform", at: (48, 96.5), points: [(96, 0), (96, 48)]),
        (kind: "sign", at: (72, 48)),
    ],
)"####;

#[test]
fn each_typing_mistake_gets_its_place_its_cause_and_a_remedy() {
    let cases = [
        ("\"Two hops\"", "“Two hops”", (4, 11), "`“` is a curly quotation mark; write straight ones"),
        ("\"Two hops\"", "\"Two hops”", (4, 20), "`”` is a curly quotation mark"),
        ("\"meadow\"", "„meadow“", (7, 21), "`„` is a curly quotation mark"),
        ("\"Two hops\"", "'Two hops'", (4, 11), "not single ones; write `\"`"),
        ("\"meadow\"", "'meadow'", (7, 21), "not single ones"),
        ("\"Two hops\"", "\"Two hops", (4, 11), "this text has no closing quotation mark"),
        ("\"S.G\"", "\"S.G", (10, 9), "this text has no closing quotation mark"),
        ("\"sign\"", "\"sign", (15, 16), "this text has no closing quotation mark"),
        ("Two hops", "The \"big\" hop", (4, 16), "write this one as `\\\"`"),
        ("\"Two hops\"", "Two hops", (4, 11), "`Two` has no quotation marks"),
        ("\"meadow\"", "meadow", (7, 21), "`meadow` has no quotation marks"),
        ("\"gravity\"", "gravity", (6, 9), "`gravity` has no quotation marks"),
        ("\"###\"", "###", (11, 9), "a row stands between double quotes"),
        ("name:", "\"name\":", (4, 5), "the name of a field has no quotation marks"),
        ("(72,", "(\"72\",", (15, 29), "write a number, without quotes"),
        ("61.5", "61,5", (6, 22), "`61,5` has a decimal comma; write `61.5`"),
        ("96.5", "96,5", (14, 39), "`96,5` has a decimal comma; write `96.5`"),
        ("(72, 48)", "(72,5, 48,5)", (15, 31), "`72,5` has a decimal comma; write `72.5`"),
        ("\"sign\",", "\"sign\", angle: 2,5,", (15, 32), "write `2.5`"),
        ("61.5", "61, 5", (6, 24), "one number too many"),
        ("61.5", "12,000", (6, 22), "write `12000`, or `12.000` for a fraction"),
        ("61.5", "12 000", (6, 22), "a number has no spaces; write `12000`"),
        ("(72,", "(72px,", (15, 31), "`px` is not part of a number"),
        ("61.5", "61%", (6, 22), "`%` is not part of a number"),
        ("(96, 0)", "(−96, 0)", (14, 54), "write `-`"),
        ("(\n", "# Mine\n(\n", (1, 1), "`#` does not begin a comment; write `//`"),
        ("hops\",", "hops\", # the first", (4, 23), "`#` does not begin a comment"),
        ("\"S.G\",", "\"S.G\", # the top", (10, 16), "`#` does not begin a comment"),
        ("\n)", "\n)\n# The end", (18, 1), "`#` does not begin a comment"),
        ("hops\",", "hops\"", (4, 21), "a comma is missing; add `,`"),
        ("\"S.G\",", "\"S.G\"", (10, 14), "a comma is missing"),
        ("(72, 48)", "(72 48)", (15, 31), "a comma is missing"),
        ("(96, 0),", "(96, 0)", (14, 60), "a comma is missing"),
        ("hops\",", "hops\",,", (4, 22), "this comma follows nothing"),
        ("hops\",", "hops\";", (4, 21), "not `;`; write `,`"),
        ("hops\",", "hops\"，", (4, 21), "only looks like `,`"),
        ("name:", "name =", (4, 10), "not `=`; write `:`"),
        ("\"gravity\":", "\"gravity\" =", (6, 19), "not `=`; write `:`"),
        ("name:", "name", (4, 9), "a colon is missing"),
        (" 61.5", "", (6, 19), "the value is missing"),
        ("name: ", "name:\u{a0}", (4, 10), "a non-breaking space; type an ordinary one"),
        ("name: ", "name: \u{200b}", (4, 11), "an invisible character here, U+200B"),
        ("61.5", "True", (6, 20), "`True` is not a value; write `true`"),
        ("61.5", "FALSE", (6, 20), "write `false`"),
        ("\n)", "\n", (16, 7), "the `(` in line 1 is not closed; add `)`"),
        ("    },\n", "", (7, 30), "the `{` in line 5 is not closed; add `}`"),
        ("\"###\",\n    ],", "\"###\",", (11, 15), "the `[` in line 9 is not closed; add `]`"),
        ("48)]),", "48)],", (14, 71), "the `(` in line 14 is not closed; add `)`"),
        ("(96, 0),", "(96, 0,", (14, 59), "the `(` in line 14 is not closed"),
        ("(96, 48)]", "(96, 48)", (14, 70), "`)` does not close the `[` in line 14"),
        ("    },", "    }),", (8, 6), "this bracket closes the whole file, but more follows"),
        ("(72, 48)", "[72, 48]", (15, 28), "this belongs between `(` and `)`"),
        ("(\n", "{\n", (1, 1), "this belongs between `(` and `)`"),
    ];
    assert!(Level::parse(CLEAN).is_ok());
    let mut wrong: Vec<String> = Vec::new();
    for (from, to, place, cause) in cases {
        for line_end in ["\n", "\r\n"] {
            let error = Level::parse(&CLEAN.replacen(from, to, 1).replace('\n', line_end)).unwrap_err();
            if (error.line, error.column) != place || !error.cause.contains(cause) {
                wrong.push(format!("{to}: {error}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn curly_quotes_and_other_signs_inside_a_text_or_a_comment_are_not_blamed() {
    let source = CLEAN.replace("Two hops\",", "“1,5” # = 'x'\", // it's “2,5”").replace("pieces", "peices");
    assert!(Level::parse(&source).unwrap_err().cause.starts_with("unknown field `peices`"));
    let error = Level::parse(&source.replace("61.5,", "61.5")).unwrap_err();
    assert_eq!((error.line, error.cause.as_str()), (6, "a comma is missing; add `,`"));
}

#[test]
fn a_row_of_another_length_is_the_only_one_blamed_even_if_it_is_the_first() {
    let complaint = |grid: [&str; 3]| {
        let source = format!(r#"(format: 1, game: "platformer", name: "Rows", grid: {grid:?})"#);
        registry::problems(&Level::parse(&source).unwrap()).to_string()
    };
    assert_eq!(
        complaint(["..", "S..G", "####"]),
        "grid row 1: it has 2 cells, but row 2 has 4; add 2 to make all rows the same length"
    );
    assert_eq!(
        complaint([".....", "S..G", "####"]),
        "grid row 1: it has 5 cells, but row 2 has 4; remove 1 to make all rows the same length"
    );
}

const SCORE: Setting = Setting::whole("score", 0, 10_000_000, 0, "Points.").untyped();
const WIDTH: Setting = Setting::number("width", -5_000.0, 5_000.0, 0.0, "Pixels across.").untyped();
const DELAY: Setting = Setting::number("delay_seconds", 0.0, 20.0, 0.0, "The wait.").untyped();

#[test]
fn a_typed_number_is_read_however_its_country_writes_it() {
    for typed in [
        "12000",
        "12,000",
        "12.000",
        "12 000",
        "12\u{202f}000",
        "12'000",
        " +12,000.0 ",
        "12.000,00",
        "1.2e4",
        "１２，０００",
        "١٢٬٠٠٠",
    ] {
        assert_eq!(SCORE.parse_number(typed), Ok(12_000.0), "{typed}");
    }
    let cases = [
        (SCORE, "1,200,000", 1_200_000.0),
        (SCORE, "12,00,000", 1_200_000.0),
        (WIDTH, "1,5", 1.5),
        (WIDTH, "0,125", 0.125),
        (WIDTH, ",5", 0.5),
        (WIDTH, "−1 200,5", -1_200.5),
        (WIDTH, "1.1250", 1.125),
        (WIDTH, "40 px", 40.0),
        (DELAY, "1.125", 1.125),
        (DELAY, "2,5s", 2.5),
        (Setting::ANGLE, "90°", 90.0),
    ];
    for (setting, typed, number) in cases {
        assert_eq!(setting.parse_number(typed), Ok(number), "{typed}");
    }
}

#[test]
fn a_typed_number_that_is_in_doubt_is_refused_with_the_cause() {
    let cases = [
        (WIDTH, "1,200", "two ways; type 1200 or 1.2"),
        (WIDTH, "1.125", "two ways; type 1125 or 1.1250"),
        (DELAY, "12,000", "two ways"),
        (DELAY, "2 min", "`min` is not this setting's unit"),
        (DELAY, "50%", "`%` is not"),
        (SCORE, "12k", "`k` is not"),
        (SCORE, "10²", "`²` is not"),
        (SCORE, "1 2", "out of place"),
        (SCORE, "1,2,3", "out of place"),
        (SCORE, "", "not a number"),
        (SCORE, "inf", "not a number"),
    ];
    for (setting, typed, cause) in cases {
        let read = setting.parse_number(typed);
        assert!(read.as_ref().is_err_and(|error| error.contains(cause)), "{typed}: {read:?}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_mistake_is_placed_on_a_line_of_the_file(at in 0..CLEAN.len(), lost in 0..9_usize, junk in r#"[]\[(){}"'“”#,:/*\\r1é \n-]{0,4}"#) {
        let damaged = format!("{}{junk}{}", &CLEAN[..at], &CLEAN[(at + lost).min(CLEAN.len())..]);
        if let Err(error) = Level::parse(&damaged) {
            prop_assert!(error.line <= damaged.split('\n').count() && error.to_string().lines().count() == 3);
        }
    }
}
