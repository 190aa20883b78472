//! Reading replays, and noticing when one goes astray.

use fairground_rules::{
    Buttons, Input, Replay, Session,
    replay::{Audit, Divergence, ReplayError},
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
        let replay = Replay::parse(&recorded().replace(from, to)).unwrap();
        assert_eq!(replay.verify(&replay.run()), Err(Divergence { tick }), "{to}");
    }
}

#[test]
fn a_few_bytes_cannot_ask_for_hours_of_play() {
    assert!(matches!(Replay::parse(&recorded().replace("(180,", "(5000000,")), Err(ReplayError::Unchecked)));
    assert!(Replay::parse(&recorded().replace("(180,", "(1800,")).is_ok());
}

#[test]
fn a_replay_is_refused_if_it_is_too_long_or_its_level_is_broken() {
    assert!(matches!(Replay::parse(&recorded().replace("(180,", "(4294967295,")), Err(ReplayError::TooLong)));
    assert!(matches!(
        Replay::parse(&recorded().replace("\"colors\": 4", "\"colors\": 99")),
        Err(ReplayError::Level(_))
    ));
}

#[test]
fn an_audit_vouches_only_for_ticks_that_a_checksum_covers() {
    let unshot = recorded().replace("(1,16,16,", "(1,0,0,");
    let unchecked = format!("{}checksums: [])", unshot.split("checksums:").next().unwrap());
    for (text, sound_ticks) in [(recorded(), 360), (unshot, 180), (unchecked, 0)] {
        let replay = Replay::parse(&text).unwrap();
        let mut audit = Audit::of(&replay);
        (0..6).for_each(|_| audit.go_on(&replay));
        assert_eq!((audit.sound_ticks(), audit.verdict()), (sound_ticks, Some(replay.verify(&replay.run()))));
    }
}

#[test]
fn the_mark_of_a_rewound_run_is_written_only_when_it_is_set() {
    let mut session = Replay::parse(&recorded()).unwrap().run();
    assert!(!session.is_rewound() && !recorded().contains("rewound"));
    session.mark_rewound();
    assert!(Replay::parse(&session.replay().to_string()).unwrap().run().is_rewound());
}
