//! The list of games, and all that needs to find a level's game in it.

use crate::{
    Level, Playable, Replay, Session,
    edit::Draft,
    games::{bounce, endless_run, falling_sky, luxor, platformer, quiz, snake, word_scramble},
    generator::{self, Generator},
    level::{Declaration, Place, Problems},
    session,
    session::{ReplayError, Rules},
    solver::{
        Solver,
        bot::{self, Bot, Skill},
        difficulty::{self, Difficulty},
        prover::{self, KeepGoing, SearchResult},
        review::{self, Review},
    },
    text::{quote, suggest},
};

type Entry = (&'static Rules, &'static Solver);

/// In the order of the menu.
static GAMES: &[Entry] = &[
    (&luxor::RULES, &luxor::SOLVER),
    (&platformer::RULES, &platformer::SOLVER),
    (&bounce::RULES, &bounce::SOLVER),
    (&snake::RULES, &snake::SOLVER),
    (&endless_run::RULES, &endless_run::SOLVER),
    (&falling_sky::RULES, &falling_sky::SOLVER),
    (&word_scramble::RULES, &word_scramble::SOLVER),
    (&quiz::RULES, &quiz::SOLVER),
];

/// Apart from the list of games, so that a program which generates nothing holds none of their code.
static GENERATORS: &[(&str, &Generator)] = &[
    (GENERATED_GAMES[0], &luxor::generator::GENERATOR),
    (GENERATED_GAMES[1], &platformer::generator::GENERATOR),
    (GENERATED_GAMES[2], &bounce::generator::GENERATOR),
    (GENERATED_GAMES[3], &snake::generator::GENERATOR),
];

/// The ids of the games for which levels can be generated.
pub const GENERATED_GAMES: [&str; 4] = ["luxor", "platformer", "bounce", "snake"];

/// Every game. Tests that loop over this cover a new one at once.
pub fn all() -> impl Iterator<Item = &'static Declaration> + Clone {
    GAMES.iter().map(|(rules, _)| rules.declaration)
}

/// The game with this id.
pub fn find(id: &str) -> Option<&'static Declaration> {
    all().find(|game| game.id == id)
}

/// A level's game, or the error that there is no such game.
pub fn game_of(level: &Level) -> Result<&'static Declaration, Problems> {
    entry(level).map(|(rules, _)| rules.declaration)
}

/// Everything that is wrong with a level, or worth a second look.
pub fn problems(level: &Level) -> Problems {
    game_of(level).map_or_else(|unknown| unknown, |game| level.problems_in(game))
}

/// Refuses a level that has errors. Warnings stop nothing.
pub fn playable(level: Level) -> Result<Playable, Problems> {
    let (rules, _) = entry(&level)?;
    Playable::checked(level, rules)
}

/// Opens any level for editing, however wrong, unless its game is unknown or it is past a limit.
pub fn draft(level: Level) -> Result<Draft, Problems> {
    let game = game_of(&level)?;
    Draft::checked(level, game)
}

/// Reads the text of a replay.
pub fn parse_replay(source: &str) -> Result<Replay, ReplayError> {
    session::parse_replay(source, playable)
}

/// A bot for one run of a level. The seed decides its mistakes.
pub fn new_bot(level: &Playable, skill: Skill, seed: u64) -> Box<dyn Bot> {
    (solver(level).bot)(skill, seed)
}

/// Lets the level's bot play until the run ends, an endless level is cleared, or `most_ticks` have passed.
pub fn play_bot(level: &Playable, seed: u64, skill: Skill, most_ticks: u32) -> Session {
    bot::play(level, solver(level).bot, seed, skill, most_ticks)
}

/// Lets bots of three skills play so many seeds. If it is stopped, it goes by the seeds that it has finished, if any.
pub fn measure_difficulty(level: &Playable, seeds: u64, keep_going: KeepGoing) -> Option<Difficulty> {
    difficulty::measure(level, solver(level), seeds, keep_going)
}

/// Searches until the level is decided or the search is stopped. Left to run, the same level and seed give the same result.
pub fn prove(level: &Playable, seed: u64, keep_going: KeepGoing) -> SearchResult {
    prove_score(level, seed, 0, keep_going)
}

/// The same, but only a win with at least this score will do: a lesser one leaves it `undecided`.
pub fn prove_score(level: &Playable, seed: u64, least_score: u32, keep_going: KeepGoing) -> SearchResult {
    prover::prove_score(level, solver(level), seed, least_score, keep_going)
}

/// Looks for a clear with at least this score on a few seeds, within a budget of ticks.
pub fn prove_medal(level: &Playable, score: u32, keep_going: KeepGoing) -> SearchResult {
    review::prove_medal(level, solver(level), score, keep_going)
}

/// Playtests a level that has this verdict, and calls `report` whenever there is more to say.
pub fn review(
    level: &Playable,
    proof: &SearchResult,
    keep_going: KeepGoing,
    report: &mut dyn FnMut(&Review),
) -> Review {
    review::review(level, solver(level), proof, keep_going, report)
}

/// A new level of one of [`GENERATED_GAMES`], which passes its review and is about as hard as asked, from 0 to 100.
/// Left to run, the same arguments give the same level.
pub fn generate(game: &str, seed: u64, difficulty: u32, keep_going: KeepGoing) -> Option<Playable> {
    let &(_, generator) = GENERATORS.iter().find(|&&(id, _)| id == game)?;
    let &(rules, solver) = GAMES.iter().find(|(rules, _)| rules.declaration.id == game)?;
    generator::generate((rules, solver, generator), seed, difficulty, keep_going)
}

/// Whether it is certain that a run can now be neither won nor lost.
pub fn is_trapped(session: &Session, keep_going: KeepGoing) -> bool {
    solver(session.level()).reviewer.is_trapped.is_some_and(|is_trapped| is_trapped(session, keep_going))
}

/// Whether a level is of a game in which a run can be trapped at all.
pub fn can_trap(level: &Playable) -> bool {
    solver(level).reviewer.is_trapped.is_some()
}

/// For `#[serde(with = "…")]` on a [`Playable`], which is validated again as it is read.
pub mod serde_playable {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::{Level, Playable};

    /// As its level.
    pub fn serialize<S: Serializer>(level: &Playable, serializer: S) -> Result<S::Ok, S::Error> {
        Level::serialize(level, serializer)
    }

    /// From a level.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Playable, D::Error> {
        super::playable(Level::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// The same for a [`Replay`].
pub mod serde_replay {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::Replay;

    /// As its text.
    pub fn serialize<S: Serializer>(replay: &Replay, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(replay)
    }

    /// From its text.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Replay, D::Error> {
        super::parse_replay(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}

fn solver(level: &Playable) -> &'static Solver {
    entry(level).expect("only the registry makes a level playable").1
}

fn entry(level: &Level) -> Result<Entry, Problems> {
    GAMES.iter().copied().find(|(rules, _)| rules.declaration.id == level.game).ok_or_else(|| {
        let (mut problems, remedy) = (Problems::default(), suggest(&level.game, all().map(|game| game.id)));
        problems.error(Place::TopLevel("game"), format!("there is no game {}", quote(&level.game)), remedy);
        problems
    })
}
