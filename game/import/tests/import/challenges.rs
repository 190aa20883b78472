//! Challenges as codes.

use fairground_import::{
    NoteKind,
    challenge::{self, Challenge, ChallengeLevel},
    pasted,
};
use fairground_rules::{Buttons, Input, Level, Playable, Session, Status, registry, rng::Rng};

use crate::{assert_says, sharing::code_around, shipped, texts_in};

fn first_steps() -> Playable {
    registry::playable(shipped().remove(0)).unwrap()
}

fn challenge_around(payload: &[u8]) -> String {
    let code = code_around(payload);
    format!("FGC{}FGC", &code[3..code.len() - 3])
}

#[test]
fn any_run_comes_back_input_for_input() {
    let (level, mut rng) = (first_steps(), Rng::new(1));
    for seed in [0, 7, u64::MAX] {
        let mut session = Session::start(&level, seed);
        while session.ticks() < 300 {
            let mut coordinate = || *rng.pick(&[i16::MIN, -1, 0, 300, 640, i16::MAX]).unwrap();
            let pointer = Some((coordinate(), coordinate())).filter(|_| rng.chance(0.7));
            let choice = *rng.pick(&[None, Some(0), Some(u32::MAX)]).unwrap();
            let input = Input { pointer, choice, ..Input::press(Buttons(rng.below(256) as u8)) };
            (0..=rng.below(3)).for_each(|_| session.tick(input));
        }
        let sent =
            Challenge::new(ChallengeLevel::Own(Box::new(Level::clone(&level))), &session.replay()).unwrap();
        let received = challenge::find(&sent.encode().unwrap()).unwrap().unwrap();
        assert_eq!(received, sent);
        assert_eq!(received.replay(&level, || true).unwrap().to_string(), session.replay().to_string());
        assert!(received.replay(&level, || false).is_none());
    }
}

#[test]
fn each_stored_challenge_still_opens_and_replays_to_a_win() {
    let codes = texts_in("tests/challenges");
    assert_eq!(codes.len(), 2);
    for code in codes {
        let challenge = challenge::find(&code).unwrap().unwrap();
        let level = match &challenge.level {
            ChallengeLevel::Own(level) => registry::playable(Level::clone(level)).unwrap(),
            ChallengeLevel::BuiltIn(id) => {
                assert_eq!(id, "luxor/first-steps");
                assert_says(pasted(&code).unwrap_err(), "paste it in the game");
                // As it was when the challenge was made.
                registry::playable(Level::parse(include_str!("../levels/first-steps-0.3.0.ron")).unwrap())
                    .unwrap()
            }
        };
        let run = challenge.replay(&level, || true).unwrap();
        assert_eq!((run.seed(), run.outcome().status), (7, Status::Won));
    }
}

#[test]
fn importing_a_challenge_gives_its_level_and_says_that_the_run_is_left_out() {
    let imported = pasted(&texts_in("tests/challenges")[1]).unwrap();
    assert_eq!((imported.level.name.as_str(), imported.report.count(NoteKind::LeftOut)), ("Short", 1));
}

#[test]
fn a_challenge_that_is_damaged_or_asks_for_long_work_is_refused() {
    let code = texts_in("tests/challenges").remove(0);
    let huge = [0xff, 0xff, 0xff, 0x7f];
    for (text, cause) in [
        (code[..60].to_owned(), "cut short"),
        (code.replace("FGC1", "FGC2"), "newer"),
        (challenge_around(&[&[0, 0, 0, 0][..], &huge, &[0, 0]].concat()), "limit of an hour"),
        (challenge_around(&[&[0, 0, 0, 0, 1, 0, 1][..], &huge, &[0; 6]].concat()), "cannot be read"),
    ] {
        assert_says(challenge::find(&text).unwrap().unwrap_err(), cause);
    }
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let payload =
            Vec::from_iter((0..rng.below(30)).map(|_| *rng.pick(&[0, 0, 1, 2, 0x80, 0xff]).unwrap()));
        assert!(challenge::find(&challenge_around(&payload)).is_some());
    }
}
