//! Checking a finding by means that the prover has no part in.

use fairground_rules::{
    Buttons, Input, Playable, Replay, Session, Status, TICKS_PER_SECOND,
    games::platformer::Platformer,
    geometry::FIELD,
    registry,
    rng::Rng,
    session::rating,
    solver::{
        bot::Skill,
        prover::{SearchResult, Verdict},
    },
};

/// No shipped level takes half as long.
const MOST_TICKS: u32 = 120 * TICKS_PER_SECOND;
/// Random play holds its keys for up to this many ticks.
const LONGEST_HOLD: usize = 30;

/// What is wrong with a finding, if anything. One of `unbeatable` has to stand up to this many random runs, and to the bot.
pub fn fault(level: &Playable, result: &SearchResult, random_runs: u64) -> Option<&'static str> {
    match result.verdict {
        Verdict::Beatable => {
            let text = result.run.as_ref().map(Replay::to_string).unwrap_or_default();
            let wins = |proof: Replay| {
                let session = proof.run();
                has_won(&session) && proof.verify(&session).is_ok()
            };
            if !registry::parse_replay(&text).is_ok_and(wins) {
                return Some("its proof does not replay to a win");
            }
            (!wins_from_the_start(level, result)).then_some("its runs do not follow from one another")
        }
        Verdict::Unbeatable if random_play_wins(level, random_runs) => Some("random play wins it"),
        Verdict::Unbeatable if bot_wins(level) => Some("the bot wins it"),
        Verdict::Unbeatable | Verdict::Undecided => None,
    }
}

/// Plays the keys of each run, and after a loss goes on as a player would.
fn wins_from_the_start(level: &Playable, result: &SearchResult) -> bool {
    let play = |level: &Playable, run: &Replay| {
        let mut session = Session::start(level, run.seed());
        run.run().inputs_from(0).for_each(|input| session.tick(input));
        session
    };
    let last_level = result.lost_runs.iter().try_fold(level.clone(), |level, run| {
        let session = Some(play(&level, run)).filter(|session| session.status() == Status::Lost)?;
        registry::playable(session.game::<Platformer>()?.level_from_checkpoint(&level)?).ok()
    });
    last_level.zip(result.run.as_ref()).is_some_and(|(level, run)| has_won(&play(&level, run)))
}

pub fn random_play_wins(level: &Playable, runs: u64) -> bool {
    (0..runs).any(|seed| {
        let (mut rng, mut session) = (Rng::new(seed), Session::start(level, 1));
        // Each run leans its own way, or none would get far from the start.
        let rightward = rng.between(0.4, 1.0);
        while !session.is_over() && session.ticks() < MOST_TICKS {
            let way = if rng.chance(rightward) { Buttons::RIGHT } else { Buttons::LEFT };
            let chances = [(way, 0.9), (Buttons::PRIMARY, 0.6), (Buttons::UP, 0.1), (Buttons::DOWN, 0.1)];
            let down = chances.into_iter().filter(|&(_, chance)| rng.chance(chance));
            let held = down.fold(Buttons::NONE, |held, (button, _)| held | button);
            let pointer = level.grid.is_empty().then(|| (rng.between(0.0, FIELD.max.x) as i16, 0));
            session.tick(Input { pointer, ..Input::press(held) });
            (0..rng.below(LONGEST_HOLD)).for_each(|_| session.tick(Input { pointer, ..Input::hold(held) }));
        }
        has_won(&session)
    })
}

pub fn bot_wins(level: &Playable) -> bool {
    has_won(&registry::play_bot(level, 1, Skill::EXPERT, MOST_TICKS))
}

fn has_won(session: &Session) -> bool {
    rating::effective_status(session) == Status::Won
}
