//! Going back in a run.

use fairground_rules::{Session, games, timeline::Timeline};
use proptest::prelude::*;

use crate::{any_play, seeded, shipped};

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn a_rewound_run_is_the_run_that_stopped_there(inputs in any_play(40), share in 0.0..1.0_f32) {
        for game in games::ALL {
            let level = shipped(game.id).remove(0);
            let (mut rewound, mut timeline) = (Session::start(&level, 3), Timeline::default());
            for &input in &inputs {
                timeline.note(&rewound);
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
