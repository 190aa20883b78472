//! Going back in a run.

use fairground_rules::{
    Input, Session, TICKS_PER_SECOND, registry,
    session::timeline::{MOST_BYTES, Timeline},
};
use proptest::prelude::*;

use crate::{any_play, playable, seeded, shipped};

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_rewound_run_is_the_run_that_stopped_there(inputs in any_play(40), share in 0.0..1.0_f32) {
        for game in registry::all() {
            let level = shipped(game.id).remove(0);
            let (mut rewound, mut timeline) = (Session::start(&level, 3), Timeline::default());
            for &input in &inputs {
                timeline.record(&rewound);
                rewound.tick(input);
            }
            let tick = (rewound.ticks() as f32 * share) as u32;
            timeline.rewind(&mut rewound, tick);

            let mut stopped = Session::start(&level, 3);
            inputs.iter().take(tick as usize).for_each(|&input| stopped.tick(input));
            prop_assert_eq!(rewound.replay().to_string(), stopped.replay().to_string());
        }
    }
}

/// Plays on with no input, and gives the most memory that the timeline took meanwhile.
fn wait(session: &mut Session, timeline: &mut Timeline, seconds: u32) -> usize {
    let after_a_second = |_| {
        for _ in 0..TICKS_PER_SECOND {
            timeline.record(session);
            session.tick(Input::IDLE);
        }
        timeline.bytes()
    };
    (0..seconds).map(after_a_second).max().unwrap()
}

#[test]
fn an_hour_takes_no_more_memory_than_five_minutes_and_all_of_it_can_still_be_reached() {
    let (mut session, mut timeline) = (Session::start(&shipped("platformer")[0], 1), Timeline::default());
    let early = wait(&mut session, &mut timeline, 300);
    let (then, tick) = (session.snapshot(), session.ticks());
    let late = wait(&mut session, &mut timeline, 3_300);
    assert!(!session.is_over() && late < early * 11 / 10, "{early} {late}");
    timeline.rewind(&mut session, tick);
    assert_eq!(session.snapshot(), then);
}

#[test]
fn the_snapshots_of_a_huge_level_fill_their_allowance_and_no_more() {
    let points: String =
        (0..20).map(|row| format!("({}, {}),", [-90_000, 90_000][row % 2], 4_000 * row)).collect();
    let level = playable(&format!(
        r#"(format: 1, game: "luxor", name: "Huge", tracks: [(points: [{points}])],
            settings: {{"spheres": 100000, "roll_in": 0.8, "speed": 5}})"#
    ));
    let most = wait(&mut Session::start(&level, 1), &mut Timeline::default(), 130);
    assert!((MOST_BYTES * 9 / 10..=MOST_BYTES).contains(&most), "{most}");
}
