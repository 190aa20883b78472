//! `prove` and `difficulty`.

use std::fs;

use crate::User;

fn endless(settings: &str) -> String {
    format!("(format: 1, game: \"falling-sky\", name: \"Rain\", settings: {{{settings}}})")
}

#[test]
fn a_beatable_level_exits_with_0_and_its_replay_wins() {
    let user = User::new();
    user.write("endless.ron", endless("\"target_score\": 50"));
    for level in ["luxor/first-steps", "endless.ron"] {
        let result = user.run(&["prove", level, "--seed", "9", "--seconds", "1e30", "--out", "win.replay"]);
        assert!(
            result.status == Some(0) && result.out.starts_with("beatable ") && result.err.is_empty(),
            "{result:?}"
        );
        assert!(fs::read_to_string(user.folder().join("win.replay")).unwrap().contains("seed: 9,"));
        let result = user.run(&["replay", "win.replay"]);
        assert!(result.status == Some(0) && result.out.starts_with("won "), "{result:?}");
    }
}

#[test]
fn any_other_verdict_exits_with_1_and_writes_nothing() {
    let user = User::new();
    user.write("aimless.ron", endless(""));
    user.write("storm.ron", endless("\"survive_seconds\": 600, \"interval_seconds\": 0.2"));
    user.write("stingy.ron", endless("\"survive_seconds\": 1, \"three_star_score\": 99"));
    for (arguments, verdict) in [
        (&["aimless.ron"][..], "unbeatable "),
        (&["storm.ron", "--seconds", "0.2"], "undecided "),
        (&["storm.ron", "--seconds", "0"], "undecided "),
        (&["stingy.ron", "--seconds", "0.2", "--medals"], "undecided "),
    ] {
        let result = user.run(&[&["prove", "--out", "win.replay"], arguments].concat());
        assert!(
            result.status == Some(1) && result.out.starts_with(verdict) && result.err.is_empty(),
            "{result:?}"
        );
        assert!(!user.folder().join("win.replay").exists());
    }
}

#[test]
fn a_bad_level_file_or_time_is_refused_before_the_search() {
    let user = User::new();
    user.write("level.ron", endless("\"target_score\": 50"));
    user.write("bad.ron", endless("\"push\": 0"));
    for (arguments, status, cause) in [
        (&["bad.ron"][..], 1, "bad.ron: setting `push`"),
        (&["level.ron", "--out", "./level.ron"], 1, "would replace the level"),
        (&["level.ron", "--out", "nowhere/win.replay"], 1, "cannot be written"),
        (&["level.ron", "--seconds=-1"], 2, "from 0 up"),
        (&["level.ron", "--seconds", "NaN"], 2, "from 0 up"),
    ] {
        let result = user.run(&[&["prove"], arguments].concat());
        assert!(
            result.status == Some(status) && result.out.is_empty() && result.err.contains(cause),
            "{result:?}"
        );
    }
}

#[test]
fn a_replay_replaces_a_file_of_another_kind_only_by_force() {
    let user = User::new();
    let level = endless("\"target_score\": 50");
    user.write("level.ron", &level);
    for contents in [level.as_bytes(), b"Dear diary", b"\x89PNG\xff"] {
        user.write("other", contents);
        for command in [["prove", "level.ron", "--out", "other"], ["play", "level.ron", "--record", "other"]]
        {
            let result = user.run(&command);
            assert!(
                result.status == Some(1) && result.err.contains("other: it is not a replay"),
                "{result:?}"
            );
            assert_eq!(fs::read(user.folder().join("other")).unwrap(), contents);
        }
        assert_eq!(user.run(&["prove", "level.ron", "--out", "other", "--force"]).status, Some(0));
        assert!(user.run(&["replay", "other"]).out.starts_with("won "));
    }
}

#[test]
fn difficulty_gives_a_figure_the_wins_of_each_skill_and_medals() {
    let user = User::new();
    user.write("calm.ron", endless("\"survive_seconds\": 2"));
    let result = user.run(&["difficulty", "calm.ron"]);
    assert!(result.out.starts_with("difficulty 0 of 100\n  beginner  wins 40 of 40"), "{result:?}");
    assert!(result.out.ends_with("\"two_star_score\": 18, \"three_star_score\": 20\n"), "{result:?}");
}
