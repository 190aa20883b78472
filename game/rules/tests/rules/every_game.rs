//! What holds for every game in the registry, on every level that ships.

use fairground_rules::{
    Input, Level, Playable, Session, TICKS_PER_SECOND,
    level::{Range, Value},
    registry,
    solver::bot::Skill,
};
use proptest::{prelude::*, sample::Index};

use crate::{all_shipped, any_play, seeded, shipped, shipped_sources};

const TEN_MINUTES: u32 = 600 * TICKS_PER_SECOND;

fn played(level: &Playable, seed: u64, inputs: &[Input]) -> Session {
    let mut session = Session::start(level, seed);
    inputs.iter().for_each(|&input| session.tick(input));
    session
}

#[test]
fn shipped_levels_have_no_problems_and_are_stored_in_canonical_form() {
    for source in registry::all().flat_map(|game| shipped_sources(game.id)) {
        let level = Level::parse(&source).unwrap();
        assert_eq!(registry::problems(&level).0, [], "{}", level.name);
        assert_eq!(level.to_string(), source);
    }
}

#[test]
fn a_finished_run_stays_finished() {
    for game in registry::all() {
        let runs = shipped(game.id)
            .into_iter()
            .map(|level| registry::play_bot(&level, 0, Skill::EXPERT, TEN_MINUTES));
        let mut session = runs.into_iter().find(Session::is_over).unwrap();
        let end = session.snapshot();
        (0..100).for_each(|_| session.tick(Input::press(fairground_rules::Buttons(u8::MAX))));
        assert_eq!(session.snapshot(), end);
    }
}

#[test]
fn going_back_forgets_what_was_recorded_since() {
    for game in registry::all() {
        let level = shipped(game.id).remove(0);
        let mut session = played(&level, 1, &[Input::IDLE; 20]);
        let (moment, replay) = (session.snapshot(), session.replay().to_string());
        (0..100).for_each(|_| session.tick(Input::IDLE));
        let later = session.snapshot();
        session.restore(&moment).unwrap();
        assert_eq!(session.replay().to_string(), replay);
        assert!(session.restore(&later).is_err());
    }
}

#[test]
fn a_suspended_run_resumes_as_it_was_but_not_in_another_game() {
    let levels: Vec<Playable> = registry::all().map(|game| shipped(game.id).remove(0)).collect();
    for level in &levels {
        let session = registry::play_bot(level, 1, Skill::EXPERT, 200);
        assert_eq!(
            Session::resume(level, session.suspend()).unwrap().replay().to_string(),
            session.replay().to_string()
        );
        let text = session.state_text().unwrap();
        assert_eq!(Session::resume(level, session.suspend()).unwrap().state_text().unwrap(), text);
        assert!(level.game != "bounce" || text.contains("(now:"), "a component's fields are named: {text}");
        let mut others = levels.iter().filter(|other| other.game != level.game);
        assert!(others.all(|other| Session::resume(other, session.suspend()).is_none()), "{}", level.game);
    }
}

#[test]
fn every_default_is_within_its_range() {
    for game in registry::all() {
        assert_eq!(registry::problems(&shipped(game.id)[0].with_every_setting()).0, []);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn restoring_at_any_tick_and_going_on_equals_never_stopping(seed: u64, inputs in any_play(80), stop: Index) {
        for level in all_shipped() {
            let stop = stop.index(inputs.len());
            let moment = played(&level, seed, &inputs[..stop]).snapshot();
            // It restores after playing on, so that anything missing from a snapshot is left wrong.
            let mut session = played(&level, seed, &inputs);
            let never_stopped = (session.snapshot(), session.replay().to_string());
            session.restore(&moment).unwrap();
            inputs[stop..].iter().for_each(|&input| session.tick(input));
            let restored = (session.snapshot(), session.replay().to_string());
            prop_assert!(restored == never_stopped, "{}: {}", level.game, level.name);
        }
    }

    #[test]
    fn a_recording_replays_to_the_same_state(seed: u64, inputs in any_play(80)) {
        for level in all_shipped() {
            let session = played(&level, seed, &inputs);
            let replay = registry::parse_replay(&session.replay().to_string()).unwrap();
            let again = replay.run();
            prop_assert!(again.snapshot() == session.snapshot(), "{}: {}", level.game, level.name);
            prop_assert_eq!(replay.verify(&again), Ok(()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_settings_that_pass_validation_play_the_same_twice_without_a_panic(
        seed: u64,
        inputs in any_play(40),
        which: Index,
        ends in prop::collection::vec(0..4_u8, 64),
    ) {
        for game in registry::all() {
            let mut level = Level::clone(which.get::<Playable>(&shipped(game.id)));
            for (setting, end) in game.all_settings().zip(&ends) {
                match (setting.range, end) {
                    (Range::Number { min, .. }, 0) => level.settings.set(setting, Value::Number(min)),
                    (Range::Number { max, .. }, 1) => level.settings.set(setting, Value::Number(max)),
                    (Range::Flag { default }, 0 | 1) => level.settings.set(setting, Value::Flag(!default)),
                    _ => {}
                }
            }
            if let Ok(level) = registry::playable(level) {
                prop_assert!(played(&level, seed, &inputs).snapshot() == played(&level, seed, &inputs).snapshot());
            }
        }
    }
}
