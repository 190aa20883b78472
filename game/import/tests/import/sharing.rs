//! Share codes, and what mail and chat do to them.

use std::io::Write;

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use fairground_import::{pasted, share};
use fairground_rules::{Level, limits, registry};
use flate2::{Compression, write::DeflateEncoder};

use crate::{assert_says, import, refusal, shipped, texts_in, utf16};

const GARDEN: &str =
    r#"(format: 1, game: "snake", name: "Zoë's \"garden\"", grid: ["..S...", "....#.", "......"])"#;

pub fn code_of(level: &Level) -> String {
    share::encode(&registry::playable(level.clone()).unwrap()).unwrap()
}

fn garden() -> (Level, String) {
    let level = Level::parse(GARDEN).unwrap();
    (level.clone(), code_of(&level))
}

/// A sound code that holds anything at all.
pub fn code_around(payload: &[u8]) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(payload).unwrap();
    let packed = encoder.finish().unwrap();
    let bytes = [crc32fast::hash(&packed).to_le_bytes().to_vec(), packed].concat();
    format!("FGL1-{}-FGL", BASE64_STANDARD_NO_PAD.encode(bytes))
}

#[test]
fn every_shipped_level_comes_back_whole_from_one_line() {
    for level in shipped() {
        let code = code_of(&level);
        assert!(code.bytes().all(|byte| byte.is_ascii_graphic()));
        // The length of a message in most chats. A long list cannot fit.
        assert!(code.len() < 4_000 || level.words.len() + level.questions.len() > 0, "{}", level.name);
        assert_eq!(pasted(&code).unwrap().level, level);
    }
}

/// Add to these files, and never rewrite one.
#[test]
fn each_stored_code_opens_as_the_level_stored_beside_it() {
    let stored = texts_in("tests/stored");
    assert!(stored.len() >= 4);
    for text in stored {
        let (code, level) = text.split_once('\n').unwrap();
        assert_eq!(pasted(code).unwrap().level, Level::parse(level).unwrap());
    }
}

#[test]
fn a_code_survives_being_wrapped_quoted_and_written_around() {
    let (level, code) = garden();
    let wrapped = |width: usize, gap: &str| {
        code.as_bytes()
            .chunks(width)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<&str>>()
            .join(gap)
    };
    let mails = [
        wrapped(1, " "),
        wrapped(72, "\r\n"),
        wrapped(30, "=\n"),
        wrapped(20, "\u{200b}"),
        format!("On Monday, Jo wrote:\n> > {}\n-- \nSent from my phone", wrapped(40, "\n> > ")),
        format!("(a well-known one) Try `{code}`, it's good - really. {code}"),
        format!("<p>{code}</p>"),
        format!("It came cut short: {}\nHere it is again: {code}", &code[..40]),
    ];
    for mail in mails {
        assert_eq!(pasted(&mail).unwrap().level, level, "{mail}");
        let from_file = import("mail.eml", utf16(&mail));
        assert_eq!((from_file.level, from_file.report.to_string()), (level.clone(), String::new()));
    }
}

#[test]
fn a_code_with_any_one_character_changed_or_lost_is_named_as_damaged() {
    let (_, code) = garden();
    // Without a checksum of its own, a changed version is taken for a newer one.
    for at in (0..code.len() - "FGL".len()).filter(|&at| at != "FGL".len()) {
        for instead in ["", if &code[at..=at] == "x" { "y" } else { "x" }] {
            let damaged = format!("{}{instead}{}", &code[..at], &code[at + 1..]);
            assert_says(refusal("code.txt", damaged), "the share code is damaged");
        }
    }
}

#[test]
fn a_code_that_is_cut_short_or_newer_or_missing_says_so() {
    let (_, code) = garden();
    assert_says(pasted(&code[..50]).unwrap_err(), "it is cut short");
    assert_says(pasted(&code[20..]).unwrap_err(), "its beginning is missing");
    assert_says(
        pasted(&code.replacen("FGL1", "FGL2", 1)).unwrap_err(),
        "version 2 is newer than this program",
    );
    assert_says(
        pasted(&code_around(b"(format: 2, fog: 1)")).unwrap_err(),
        "format 2 is newer than this program",
    );
    assert_says(pasted("See you at six").unwrap_err(), "there is no share code");
}

#[test]
fn a_second_code_is_not_dropped_in_silence() {
    let both = format!("{}\n{}", garden().1, code_of(&shipped()[0]));
    assert_says(pasted(&both).unwrap().report, "left out: every share code but the first");
}

#[test]
fn the_limits_hold_for_what_a_code_unpacks_to() {
    assert_says(
        pasted(&code_around(&vec![b' '; limits::FILE_BYTES + 1])).unwrap_err(),
        "16 MiB once unpacked",
    );
    let wide = GARDEN.replace("..S...", &".".repeat(5_000));
    assert_says(pasted(&code_around(wide.as_bytes())).unwrap_err(), "5000 columns is past the limit of 4096");
    assert_says(
        pasted(&code_around(GARDEN.replace("snake", "snack").as_bytes())).unwrap_err(),
        "did you mean `snake`?",
    );
}

#[test]
fn a_level_file_comes_in_as_it_is_with_its_problems() {
    let (level, code) = garden();
    assert_eq!(import("garden.txt", format!("// From {code}\n{GARDEN}")).level, level);
    assert_says(pasted(&GARDEN.replace('S', ".")).unwrap().report, "error: `grid`: there is no");
    assert_says(refusal("garden.ron", GARDEN.replace("1,", "1")), "line 1, column");
}

#[test]
fn a_level_that_could_not_be_opened_again_once_saved_is_refused() {
    let lines = format!("r\"a{}b\"", "\n".repeat(limits::ESCAPES + 1));
    let quiz =
        format!(r#"(format: 1, game: "quiz", name: "", questions: [(text: {lines}, answers: ["a", "b"])])"#);
    assert_says(refusal("quiz.ron", quiz), "could not be opened again");
}

#[test]
fn a_code_is_found_in_mail_that_is_not_utf8() {
    let level = crate::shipped().remove(0);
    let mail = [b"Sch\xf6ne Gr\xfc\xdfe\r\n", code_of(&level).as_bytes()].concat();
    assert_eq!(crate::import("mail.txt", mail).level, level);
}
