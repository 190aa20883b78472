//! The commands that need no window.

use fairground_rules::{limits, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;

use crate::User;

const LEVEL: &str = "(\n  format: 1,\n  game: \"luxor\",\n  name: \"Café\",\n  tracks: [(points: [(0, 100), (900, 300)])],\n)\n";

#[test]
fn list_gives_ids_that_check_accepts() {
    let user = User::new();
    let list = user.run(&["list"]).out;
    assert!(list.starts_with("luxor/first-steps\tFirst Steps\n"));
    let ids = list.lines().map(|line| line.split_once('\t').unwrap().0);
    let result = user.run(&std::iter::once("check").chain(ids).collect::<Vec<&str>>());
    assert_eq!(
        (result.status, result.err.as_str(), result.out.lines().count()),
        (Some(0), "", list.lines().count())
    );
}

#[test]
fn a_level_loads_however_notepad_saved_it() {
    let user = User::new();
    let windows = format!("\u{feff}{}", LEVEL.replace('\n', "\r\n"));
    user.write("bom.ron", &windows);
    user.write("wide.ron", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_eq!(user.run(&["check", "bom.ron", "wide.ron"]).out, "bom.ron: ok\nwide.ron: ok\n");
}

#[test]
fn check_and_play_name_the_file_the_place_and_the_remedy() {
    let user = User::new();
    user.write("colors.ron", LEVEL.replace("tracks", "settings: {\"colors\": 9}, tracks"));
    user.write("comma.ron", LEVEL.replace("1,", "1"));
    user.write("latin.ron", LEVEL.chars().map(|letter| letter as u8).collect::<Vec<u8>>());
    user.write("huge.ron", vec![b' '; limits::FILE_BYTES + 1]);
    let cases = [
        ("colors.ron", "setting `colors`: 9 is not allowed; use a whole number from 2 to 7"),
        ("comma.ron", "line 2, column 12: a comma is missing"),
        ("latin.ron", "line 4: this is not UTF-8 text; save it as UTF-8"),
        ("huge.ron", "it is larger than the limit of 16 MiB"),
        ("missing.ron", "cannot be read"),
        ("luxor/first-step", "there is no such file or built-in level; did you mean `luxor/first-steps`?"),
    ];
    for (name, message) in cases {
        for command in ["check", "play"] {
            let result = user.run(&[command, name]);
            assert!(
                result.status == Some(1)
                    && result.out.is_empty()
                    && result.err.starts_with(&format!("error: {name}: {message}")),
                "{result:?}"
            );
        }
    }
}

#[test]
fn a_warning_is_shown_and_stops_nothing_and_one_bad_file_does_not_hide_the_next() {
    let user = User::new();
    user.write("long.ron", LEVEL.replace("900", "1900"));
    let result = user.run(&["check", "long.ron"]);
    assert!(
        result.status == Some(0)
            && result.err.starts_with("warning: long.ron: track 1: its end is out of sight"),
        "{result:?}"
    );
    let result = user.run(&["check", "missing.ron", "long.ron"]);
    assert_eq!((result.status, result.out.as_str()), (Some(1), "long.ron: ok\n"));
}

#[test]
fn replay_prints_the_outcome_and_fails_on_a_run_that_diverges() {
    let user = User::new();
    let session =
        registry::play_bot(&BuiltIn::find("luxor/first-steps").unwrap().load(), 3, Skill::EXPERT, u32::MAX);
    let (score, ticks, checksum) = (session.score(), session.ticks(), session.checksum());
    user.write("won.replay", session.replay().to_string());
    assert_eq!(
        user.run(&["replay", "won.replay"]).out,
        format!("won score={score} ticks={ticks} checksum={checksum:016x}\n")
    );

    user.write("astray.replay", session.replay().to_string().replace("seed: 3", "seed: 4"));
    let result = user.run(&["replay", "astray.replay"]);
    assert!(
        result.status == Some(1)
            && result.err.contains("astray.replay: the run differs from the recording by tick 60"),
        "{result:?}"
    );
}

#[test]
fn a_recording_that_could_not_be_kept_is_refused_before_play() {
    let user = User::new();
    user.write("level.ron", LEVEL);
    for (record, cause) in [
        ("nowhere/run.replay", "cannot be written"),
        (".", "not an ordinary file"),
        ("./level.ron", "would replace the level"),
    ] {
        let result = user.run(&["play", "level.ron", "--record", record]);
        assert!(result.status == Some(1) && result.err.contains(cause), "{result:?}");
    }
}

#[test]
#[cfg(unix)]
fn no_command_passes_an_escape_code_in_a_name_on_to_the_terminal() {
    let (user, name) = (User::new(), "a\u{1b}[2J\u{9b}\u{202e}\nb");
    let [good, bad, words, missing] = ["ron", "bad.ron", "txt", "gone"].map(|end| format!("{name}.{end}"));
    user.write(&good, LEVEL);
    user.write(&bad, "(\u{1b}[2J");
    user.write(&words, "lion\n\u{1b}[2J\n");
    let calls: [&[&str]; 10] = [
        &["check", &good],
        &["check", &bad],
        &["play", &missing],
        &["replay", &bad],
        &["share", &bad],
        &["prove", &bad],
        &["import", &words, "--out", &good],
        &[name],
        &["list", name],
        &["play", "luxor", "--seed", name],
    ];
    for call in calls {
        let result = user.run(call);
        assert!(
            format!("{}{}", result.out, result.err).contains(r"a\u{1b}[2J\u{9b}\u{202e}\nb"),
            "{result:?}"
        );
    }
    for call in calls.into_iter().chain([&["import", &words][..]]) {
        let result = user.run(call);
        assert!(
            !format!("{}{}", result.out, result.err).contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{result:?}"
        );
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for arguments in
        [&["plai"][..], &["check"], &["play", "luxor", "--seed", "x"], &["replay", "a", "--timedemo"]]
    {
        assert_eq!(User::new().run(arguments).status, Some(2));
    }
}

/// It needs a font with Hebrew, such as that of Debian's `fonts-dejavu-core`.
#[test]
fn check_warns_of_a_character_that_no_font_has_and_passes_the_level() {
    let user = User::new();
    user.write("odd.ron", LEVEL.replace("Café", "שלום \u{50000}"));
    let result = user.run(&["check", "odd.ron"]);
    assert_eq!(
        (result.status, result.out.as_str(), result.err.lines().count()),
        (Some(0), "odd.ron: ok\n", 1)
    );
    assert!(
        result
            .err
            .starts_with("warning: odd.ron: `name`: no font on this machine has U+50000, character 6 of")
    );
}

#[test]
fn check_warns_of_such_a_character_in_each_of_a_packs_own_words() {
    let user = User::new();
    user.write("one.ron", LEVEL);
    let words = ["--title", "A\u{50000}", "--author", "B\u{50001}", "--closing", "C\u{50002}"];
    user.run(&[&["pack", "one.ron", "--out", "odd.fairpack"], &words[..]].concat());
    let result = user.run(&["check", "odd.fairpack"]);
    assert_eq!((result.status, result.err.lines().count()), (Some(0), 3), "{}", result.err);
    for (index, (line, field)) in result.err.lines().zip(["title", "author", "closing"]).enumerate() {
        let start = format!("warning: odd.fairpack: `{field}`: no font on this machine has U+5000{index},");
        assert!(line.starts_with(&start), "{line}");
    }
}
