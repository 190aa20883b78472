//! Feats: things to try that a medal does not ask for.

use fairground_rules::{
    Buttons, Game, Session, Status, TICKS_PER_SECOND,
    games::{
        bounce::{Acrobat, Bounce, FixtureKind},
        endless_run::EndlessRun,
        falling_sky::{Cloud, FallingSky},
        luxor::{self, Luxor, declaration::Round},
        platformer::{self, Platformer, declaration::HEARTS},
        quiz::{Mode, Quiz, TurnResult},
        snake::{Snake, declaration::PAR_SECONDS},
        word_scramble::WordScramble,
    },
    session::rating::MOST_MEDALS,
};
use fairground_storage::BuiltIn;
use fairground_views::stalls;

use crate::progress::{Day, Profile, tour};

pub(crate) struct Feat {
    /// A profile keeps it by this, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    pub task: &'static str,
    check: Check,
}

enum Check {
    /// Asked in every frame of a run of the game with this id.
    Run(&'static str, fn(&Session) -> bool),
    Profile(fn(&Profile) -> bool),
}

const fn feat(id: &'static str, name: &'static str, task: &'static str, check: Check) -> Feat {
    Feat { id, name, task, check }
}

#[rustfmt::skip]
pub(crate) static ALL: &[Feat] = &[
    feat("every-stall", "Round the Fair", "Earn a medal at every stall.", Check::Profile(|it| has_everywhere(1, it))),
    feat("gold-everywhere", "Gilded", "Earn a gold medal at every stall.", Check::Profile(|it| has_everywhere(MOST_MEDALS, it))),
    feat("whole-day", "Day Tripper", "Clear all three stalls of one day's ticket.", Check::Profile(|profile| {
        Day::all_opened(profile).any(|day| day.records(profile).iter().all(|record| record.medals > 0))
    })),
    feat("whole-tour", "Globetrotter", "Finish the grand tour.", Check::Profile(|it| it.best_tour.stages >= tour::STAGES)),

    feat("luxor-cascade", "Avalanche", "Set off a cascade of four.", Check::Run("luxor", |run| {
        run.game().and_then(Luxor::tally).is_some_and(|tally| tally.best_cascade >= 4)
    })),
    feat("luxor-accuracy", "Sharpshooter", "Win with 30 shots or more, 90% of them useful.", Check::Run("luxor", |run| {
        won_track(run, |tally| tally.shots >= 30 && tally.useful_shots * 10 >= tally.shots * 9)
    })),
    feat("luxor-no-swap", "Play It as It Lies", "Win on a track without swapping marbles.", Check::Run("luxor", |run| {
        won_track(run, |_| never(run, Buttons::SECONDARY))
    })),
    feat("luxor-close-call", "At Death's Door", "Win after the line has covered 95% of its track.", Check::Run("luxor", |run| {
        won_track(run, |tally| tally.track_left <= 0.05)
    })),
    feat("luxor-survival", "Long Reign", "Last three minutes in Survival.", Check::Run("luxor", |run| {
        now(run, Luxor::is_survival) && run.ticks() >= 180 * TICKS_PER_SECOND
    })),

    feat("platformer-no-carrots", "On a Diet", "Reach the burrow without picking a carrot.", Check::Run("platformer", |run| {
        reached_goal(run, |tally| tally.carrots == 0 && tally.all_carrots > 0)
    })),
    feat("platformer-all-carrots", "Full Basket", "Bring home every carrot of a level.", Check::Run("platformer", |run| {
        reached_goal(run, |tally| tally.carrots == tally.all_carrots)
    })),
    feat("platformer-no-left", "Never Look Back", "Reach the burrow without pressing Left.", Check::Run("platformer", |run| {
        reached_goal(run, |_| never(run, Buttons::LEFT))
    })),
    feat("platformer-golden-par", "Golden Dash", "Bring home a golden carrot within par.", Check::Run("platformer", |run| {
        reached_goal(run, |tally| tally.golden_carrots > 0 && Some(tally.ticks) <= tally.par_ticks)
    })),
    feat("platformer-last-heart", "By a Whisker", "Reach the burrow with the last of three hearts.", Check::Run("platformer", |run| {
        reached_goal(run, |tally| tally.hearts == 1 && run.level().settings.get(&HEARTS) >= 3)
    })),

    feat("bounce-multiplier", "High Flyer", "Pop the last marked balloon at a multiplier of eight.", Check::Run("bounce", |run| {
        won(run, |game: &Bounce| game.state.multiplier >= 8)
    })),
    feat("bounce-sweep", "Clean Sweep", "Pop every plain balloon before the last marked one.", Check::Run("bounce", |run| {
        won(run, |game: &Bounce| {
            let mut fixtures = game.arena.fixtures.iter().zip(&game.state.taken);
            game.arena.has_marks && fixtures.all(|(it, &taken)| taken || !matches!(it.kind, FixtureKind::Balloon { .. }))
        })
    })),
    feat("bounce-quick", "Short Programme", "Win an arena in six bounces or fewer.", Check::Run("bounce", |run| {
        won(run, |game: &Bounce| game.state.bounces <= 6)
    })),
    feat("bounce-duet", "Curtain Call", "Win with the second acrobat still in the air.", Check::Run("bounce", |run| {
        won(run, |game: &Bounce| game.state.entities.query::<&Acrobat>().iter().next().is_some())
    })),
    feat("bounce-both", "Belt and Braces", "Have the net and the wide bed at once.", Check::Run("bounce", |run| {
        now(run, |game: &Bounce| game.state.has_net && game.state.trampoline.wide_ticks > 0)
    })),

    feat("snake-hard", "Big Appetite", "Win Classic on Hard.", Check::Run("snake", |run| {
        won(run, |game: &Snake| game.state.eaten >= 50)
    })),
    feat("snake-fast", "Greased Lightning", "Eat ten apples on Infinite, at speed 15 or more.", Check::Run("snake", |run| {
        now(run, |game: &Snake| game.state.params.speed >= 15.0 && game.state.eaten >= 10)
    })),
    feat("snake-half-par", "Fast Food", "Clear a maze in half its par.", Check::Run("snake", |run| {
        won(run, |game: &Snake| 2 * game.seconds() <= run.level().settings.get(&PAR_SECONDS))
    })),
    feat("snake-fasting", "Willpower", "Keep moving for 45 seconds without eating.", Check::Run("snake", |run| {
        now(run, |game: &Snake| game.state.eaten == 0 && game.seconds() >= 45)
    })),

    feat("run-streak", "Thread the Needle", "Make eight near misses in one streak.", Check::Run("endless-run", |run| {
        now(run, |game: &EndlessRun| game.state.stats.streak >= 8)
    })),
    feat("run-rooted", "Rooted", "Last 15 seconds without taking a step.", Check::Run("endless-run", |run| {
        now(run, |game: &EndlessRun| game.state.stats.ticks >= 15 * TICKS_PER_SECOND) && never(run, Buttons::LEFT | Buttons::RIGHT)
    })),
    feat("run-coins", "Pickpocket", "Pick up twelve coins in one run.", Check::Run("endless-run", |run| {
        now(run, |game: &EndlessRun| game.state.stats.coins >= 12)
    })),
    feat("run-shield", "Not a Scratch", "Win with a shield still whole.", Check::Run("endless-run", |run| {
        won(run, |game: &EndlessRun| game.state.has_shield)
    })),

    feat("sky-no-miss", "Dead Eye", "Win without missing a throw.", Check::Run("falling-sky", |run| {
        won(run, |game: &FallingSky| game.state.mode.misses == 0)
    })),
    feat("sky-crowded", "Atlas", "Hold up fourteen clouds at once.", Check::Run("falling-sky", |run| {
        now(run, |game: &FallingSky| game.state.entities.query::<&Cloud>().iter().len() >= 14)
    })),
    feat("sky-struck", "Lightning Rod", "Be struck by lightning, and still win.", Check::Run("falling-sky", |run| {
        won(run, |game: &FallingSky| game.state.mode.stuns > 0)
    })),
    feat("sky-coins", "Silver Lining", "Win with six coins or more.", Check::Run("falling-sky", |run| {
        won(run, |game: &FallingSky| game.state.stats.coins >= 6)
    })),

    feat("words-no-miss", "Mind Reader", "Find a word without a miss.", Check::Run("word-scramble", |run| {
        won(run, |game: &WordScramble| game.misses() == 0)
    })),
    feat("words-last-part", "Hanging by a Thread", "Find a word with one part left.", Check::Run("word-scramble", |run| {
        won(run, |game: &WordScramble| game.parts_left().count() == 1)
    })),
    feat("words-consonants", "Vowels Last", "Find a word with no vowel among your first four guesses.", Check::Run("word-scramble", |run| {
        won(run, |game: &WordScramble| game.state.guesses.iter().take(4).all(|guess| !"aeiou".contains(guess.letter)))
    })),
    feat("words-quick", "Quick Wit", "Find a word in ten seconds.", Check::Run("word-scramble", |run| {
        won(run, |_: &WordScramble| run.ticks() <= 10 * TICKS_PER_SECOND)
    })),

    feat("quiz-perfect", "Perfect Season", "Keep the points of every question in a round.", Check::Run("quiz", |run| {
        won(run, |game: &Quiz| game.state.round.kept() == game.state.round.cards.len())
    })),
    feat("quiz-no-lifeline", "No Help Needed", "Win Advanced without using a lifeline.", Check::Run("quiz", |run| {
        won(run, |game: &Quiz| game.state.mode == Mode::Advanced && game.state.lifelines == [game.tuning.lifelines; 3])
    })),
    feat("quiz-comeback", "Comeback", "Win after losing the first two questions.", Check::Run("quiz", |run| {
        won(run, |game: &Quiz| !game.state.round.results.iter().take(2).any(|result| result.is_kept()))
    })),
    feat("quiz-catches", "Gamekeeper", "Net three thieves in one round.", Check::Run("quiz", |run| {
        now(run, |game: &Quiz| game.state.round.results.iter().filter(|&&it| it == TurnResult::Caught).count() >= 3)
    })),
];

impl Feat {
    /// The id of its game, unless it is one of the whole fair.
    pub fn game(&self) -> Option<&'static str> {
        if let Check::Run(game, _) = self.check { Some(game) } else { None }
    }

    /// Records from before there were feats count too.
    pub fn is_done(&self, profile: &Profile) -> bool {
        profile.feats.contains(self.id) || matches!(self.check, Check::Profile(check) if check(profile))
    }

    pub fn is_done_in(&self, run: &Session) -> bool {
        matches!(self.check, Check::Run(game, check) if run.level().game == game && check(run))
    }
}

pub(crate) fn done(profile: &Profile) -> impl Iterator<Item = &'static Feat> {
    ALL.iter().filter(|feat| feat.is_done(profile))
}

fn has_everywhere(medals: u8, profile: &Profile) -> bool {
    let has_in =
        |game: &str| BuiltIn::of_game(game).any(|level| profile.best_record(level.id).medals >= medals);
    stalls::ALL.iter().all(|stall| has_in(stall.game.id))
}

fn now<G: Game>(run: &Session, holds: impl Fn(&G) -> bool) -> bool {
    run.game().is_some_and(holds)
}

fn won<G: Game>(run: &Session, holds: impl Fn(&G) -> bool) -> bool {
    run.status() == Status::Won && now(run, holds)
}

fn won_track(run: &Session, holds: impl Fn(luxor::Tally) -> bool) -> bool {
    won(run, |game: &Luxor| game.round() == Round::Track && game.tally().is_some_and(&holds))
}

fn reached_goal(run: &Session, holds: impl Fn(platformer::Tally) -> bool) -> bool {
    won(run, |game: &Platformer| holds(game.tally()))
}

fn never(run: &Session, buttons: Buttons) -> bool {
    !run.inputs_from(0).any(|input| input.held.any(buttons) || input.pressed.any(buttons))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fairground_platform::desktop::Disk;
    use fairground_rules::Input;
    use fairground_storage::files;

    use super::*;

    #[test]
    fn ids_are_distinct_and_a_new_player_has_done_none() {
        assert_eq!(BTreeSet::from_iter(ALL.iter().map(|feat| feat.id)).len(), ALL.len());
        assert_eq!(done(&Profile::default()).count(), 0);
    }

    #[test]
    fn none_is_done_by_leaving_the_first_levels_alone() {
        for level in stalls::ALL.iter().flat_map(|stall| BuiltIn::of_game(stall.game.id).take(3)) {
            let mut run = Session::start(&level.load(), 1);
            while !run.is_over() && run.ticks() < 60 * TICKS_PER_SECOND {
                run.tick(Input::IDLE);
                assert_eq!(
                    ALL.iter().find(|feat| feat.is_done_in(&run)).map(|it| it.id),
                    None,
                    "{}",
                    level.id
                );
            }
        }
    }

    #[test]
    fn the_stored_proofs_of_every_game_do_some_of_its_feats() {
        let does_one = |level: BuiltIn| {
            let file = format!("{}/../rules/tests/proofs/{}.replay", env!("CARGO_MANIFEST_DIR"), level.id);
            let run = files::read_replay(&Disk::default(), file.as_ref()).unwrap().run();
            ALL.iter().any(|feat| feat.is_done_in(&run))
        };
        for game in stalls::ALL.iter().map(|stall| stall.game.id) {
            assert!(BuiltIn::of_game(game).any(does_one), "{game}");
        }
    }
}
