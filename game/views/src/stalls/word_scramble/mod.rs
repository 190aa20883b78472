//! Word Scramble: a toy theatre, in which a wind-up clown loses a part to each miss.

mod blocks;
mod board;
mod clown;
mod cues;
mod exits;
mod hud;
pub mod keys;
pub mod ledger;
mod stage;

use std::collections::VecDeque;

use fairground_rules::{
    Game, Playable, Status,
    games::word_scramble::{Choice, DEAL_TICKS, DECLARATION, WordScramble, letters},
};
use fairground_storage::Store;
use fairground_ui::{
    Ui,
    draw::Canvas,
    ease,
    effects::Effects,
    input::{Action, PointerUse},
    widgets::{
        Signal,
        prompt::{Control, Prompt},
        theme,
    },
};
use glam::Vec2;

use crate::{
    api::{Attention, Cues, Easel, Host, Loss, Scene, Stall, View, view_of},
    data::word_scramble::{art, sound},
};
use ledger::{Ledger, Streak};

pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Word Scramble",
    worlds: &[],
    accent: theme::PINK,
    poster: art::POSTER,
    host: Host { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "Find the hidden word, one letter at a time.\n\
                  Each miss costs the clown one of his six parts.\n\
                  The same wrong letter twice is two misses!\n\
                  The fewer the misses, the better the medal.",
    controls: &[
        Control { deed: "Guess", prompts: &[Prompt::CLICK, Prompt::Key("A to Z")] },
        Control {
            deed: "Move and pick",
            prompts: &[
                Prompt::Fixed(Action::Left),
                Prompt::Fixed(Action::Up),
                Prompt::Fixed(Action::Down),
                Prompt::Fixed(Action::Right),
                Prompt::Fixed(Action::Confirm),
            ],
        },
    ],
    lessons_at: Vec2::new(806.0, 496.0),
    pointer_use: PointerUse::None,
    is_action: false,
    // Long enough for the dashes to be laid.
    preview_ticks: 3 * DEAL_TICKS,
    ending_seconds: 2.6,
    loss: Loss::Card,
    needs_sign_in: false,
    icon: |_| None,
    easel: Easel::PLAIN,
    view: view_of::<WordScrambleView>,
};

/// Pixels that take the keys off the field.
const KEYS_DROP: f32 = 200.0;

struct WordScrambleView {
    /// The word that was taken from the ledger for this run.
    handed: Option<usize>,
    /// Letters that wait for the word to be dealt.
    waiting: VecDeque<char>,
    /// It is the player's and not the run's, so a replay has none.
    streak: Option<Streak>,
}

impl View for WordScrambleView {
    type Game = WordScramble;

    fn new(_game: &WordScramble, _level: &Playable) -> Self {
        Self { handed: None, waiting: VecDeque::new(), streak: None }
    }

    fn react(&mut self, game: &WordScramble, cues: &mut Cues) {
        cues::react(game, cues);
    }

    fn animate(&mut self, game: &WordScramble, scene: &Scene, cues: &mut Cues) {
        cues::keep_up(game, scene, cues);
    }

    fn draw(&self, game: &WordScramble, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        stage::draw(scene, canvas);
        // The keys make way for the buttons beneath the ending card.
        let staying = ease::out((STALL.ending_seconds - scene.since_end.unwrap_or(0.0)) * 2.0);
        canvas.shifted(Vec2::Y * KEYS_DROP * (1.0 - staying), |canvas| keys::draw(game, scene, canvas));
        board::draw_lights(game, scene, canvas);
        canvas.shifted(effects.shake_offset(canvas), |canvas| clown::draw(game, scene, canvas));
        // His parts fly across the board, and must not hide the word.
        board::draw_word(game, scene, canvas);
        effects.draw(canvas);
        hud::draw(game, scene, self.streak, canvas);
    }

    fn epilogue(&self, game: &WordScramble) -> String {
        let word: String = game.word().iter().copied().map(letters::capital).collect();
        let verdict = match (game.status(), game.misses()) {
            (Status::Won, 0) => format!("{word}, without a miss!"),
            (Status::Won, 1) => format!("{word}, with one miss."),
            (Status::Won, misses) => format!("{word}, with {misses} misses."),
            _ => format!("The word was {word}."),
        };
        match self.streak {
            Some(Streak { wins, best, .. }) if best > 0 => {
                format!("{verdict}\nStreak {wins}, longest {best}")
            }
            _ => verdict,
        }
    }

    fn attention(&self, _game: &WordScramble) -> Attention {
        Attention::Typing
    }

    fn interact(
        &mut self,
        game: &WordScramble,
        signal: Option<Signal>,
        ui: &mut Ui,
        store: &Store,
    ) -> Option<u32> {
        if let Some(Signal::Typed { letter, is_repeat: false }) = signal {
            self.waiting.push_back(letter);
        }
        self.waiting.extend(keys::offer(game, ui));
        if game.state.deal.is_none() {
            // It is offered until it is taken, since a pause drops any choice that has not had its tick.
            return Some(Choice::Word(self.word_to_hand(game, store)).code());
        }
        self.stake_streak(game, store);
        self.waiting.pop_front().map(|letter| Choice::Letter(letter).code())
    }

    fn conclude(&mut self, game: &WordScramble, store: &Store) {
        self.write_ledger(store, |ledger| ledger.streak.settle(game.status() == Status::Won));
    }
}

impl WordScrambleView {
    fn word_to_hand(&mut self, game: &WordScramble, store: &Store) -> usize {
        if let Some(word) = self.handed {
            return word;
        }
        let mut word = 0;
        self.write_ledger(store, |ledger| word = ledger.deal(game));
        *self.handed.insert(word)
    }

    /// From the first miss the streak rides on this word, so that a restart cannot save it.
    fn stake_streak(&mut self, game: &WordScramble, store: &Store) {
        let streak = *self.streak.get_or_insert_with(|| store.load::<Ledger>().streak);
        if game.misses() > 0 && !streak.is_at_stake && game.status() == Status::Playing {
            self.write_ledger(store, |ledger| ledger.streak.is_at_stake = true);
        }
    }

    fn write_ledger(&mut self, store: &Store, change: impl FnOnce(&mut Ledger)) {
        self.streak = Some(store.update(Ledger::default(), change).streak);
    }
}

/// Seconds since a tick. They run on once the game is over, so that its last moves are played out.
fn seconds_since(tick: u32, scene: &Scene) -> f32 {
    scene.age(scene.ticks.saturating_sub(tick))
}

/// A swing that starts from rest at an age of 0, and has died away within a second.
fn wobble(age: f32) -> f32 {
    (age.max(0.0) * 18.0).sin() * (-age.max(0.0) * 6.0).exp()
}
