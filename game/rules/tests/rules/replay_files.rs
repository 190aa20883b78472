//! Reading replays, and noticing when one goes astray.

use fairground_rules::{
    Buttons, Input, Session, registry,
    session::{Divergence, ReplayError, ReplayVerifier},
};

use crate::shipped;

/// Three seconds of waiting, a shot, and three more.
fn recorded() -> String {
    let mut session = Session::start(&shipped("luxor")[0], 7);
    (0..360).for_each(|tick| {
        session.tick(if tick == 180 { Input::press(Buttons::PRIMARY) } else { Input::IDLE })
    });
    session.replay().to_string()
}

#[test]
fn a_replay_carries_the_settings_that_its_level_left_out() {
    assert!(recorded().contains("\"shot_speed\": 1000,"));
}

#[test]
fn a_replay_that_goes_astray_still_opens_and_says_by_which_tick() {
    let changes =
        [("(1,16,16,", "(1,0,0,", 240), ("seed: 7", "seed: 8", 60), ("status: Playing", "status: Won", 360)];
    for (from, to, tick) in changes {
        let replay = registry::parse_replay(&recorded().replace(from, to)).unwrap();
        assert_eq!(replay.verify(&replay.run()), Err(Divergence { tick }), "{to}");
    }
}

#[test]
fn a_few_bytes_cannot_ask_for_hours_of_play() {
    assert!(matches!(
        registry::parse_replay(&recorded().replace("(180,", "(5000000,")),
        Err(ReplayError::Unchecked)
    ));
    assert!(registry::parse_replay(&recorded().replace("(180,", "(1800,")).is_ok());
}

#[test]
fn a_replay_is_refused_if_it_is_too_long_or_its_level_is_broken() {
    assert!(matches!(
        registry::parse_replay(&recorded().replace("(180,", "(4294967295,")),
        Err(ReplayError::TooLong)
    ));
    assert!(matches!(
        registry::parse_replay(&recorded().replace("\"colors\": 4", "\"colors\": 99")),
        Err(ReplayError::Level(_))
    ));
}

#[test]
fn only_ticks_that_a_checksum_covers_count_as_verified() {
    let unshot = recorded().replace("(1,16,16,", "(1,0,0,");
    let unchecked = format!("{}checksums: [])", unshot.split("checksums:").next().unwrap());
    for (text, verified_ticks) in [(recorded(), 360), (unshot, 180), (unchecked, 0)] {
        let replay = registry::parse_replay(&text).unwrap();
        let mut verifier = ReplayVerifier::of(&replay);
        (0..6).for_each(|_| verifier.advance(&replay));
        assert_eq!(
            (verifier.verified_ticks(), verifier.verdict()),
            (verified_ticks, Some(replay.verify(&replay.run())))
        );
    }
}

#[test]
fn the_mark_of_a_rewound_run_is_written_only_when_it_is_set() {
    let mut session = registry::parse_replay(&recorded()).unwrap().run();
    assert!(!session.is_rewound() && !recorded().contains("rewound"));
    session.mark_rewound();
    assert!(registry::parse_replay(&session.replay().to_string()).unwrap().run().is_rewound());
}

/// As release 0.2.1 would have written it: the same rows, and checksums that mean nothing to this one.
fn in_format_1() -> String {
    let text = recorded().replacen("format: 2", "format: 1", 1);
    let checksum = registry::parse_replay(&text).unwrap().outcome().checksum.to_string();
    format!(
        "{}checksums: [1, 2, 3, 4, 5, 6])",
        text.replace(&checksum, "7").split("checksums:").next().unwrap()
    )
}

#[test]
fn a_format_1_replay_is_judged_by_its_status_score_and_ticks() {
    let verdict =
        |text: String| registry::parse_replay(&text).map(|replay| replay.verify(&replay.run())).unwrap();
    assert_eq!(verdict(in_format_1()), Ok(()));
    let score = format!("score: {}, ticks", registry::parse_replay(&recorded()).unwrap().outcome().score);
    for (from, to) in
        [("status: Playing", "status: Won"), (&score, "score: 1, ticks"), ("ticks: 360", "ticks: 9")]
    {
        assert_eq!(verdict(in_format_1().replace(from, to)), Err(Divergence { tick: 360 }), "{to}");
    }
}

#[test]
fn a_format_1_replay_that_is_written_again_stays_in_format_1() {
    let copy = registry::parse_replay(&registry::parse_replay(&in_format_1()).unwrap().to_string()).unwrap();
    assert_eq!(copy.verify(&copy.run()), Ok(()));
}

#[test]
fn a_replay_of_a_later_format_says_to_update() {
    let error = registry::parse_replay(&recorded().replacen("format: 2", "format: 3", 1)).unwrap_err();
    assert!(
        error.to_string().contains("format 3 is newer than this program, which reads up to 2"),
        "{error}"
    );
}
