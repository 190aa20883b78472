//! Word Scramble: a toy theatre, in which a wind-up clown loses a part to each miss.

mod backdrop;
mod clown;
mod feedback;
pub mod history;
mod hud;
pub mod keyboard;
mod letter_blocks;
mod lost_part_animations;
mod word_board;

use std::collections::{BTreeMap, VecDeque};

use fairground_rules::{
    Game, Playable, Status,
    games::word_scramble::{Choice, DEAL_TICKS, DECLARATION, WordScramble},
};
use fairground_storage::Saves;
use fairground_ui::{
    Ui,
    audio::Music,
    draw::Canvas,
    ease,
    effects::Effects,
    input::{Action, PointerUse, TouchScheme},
    widgets::{
        Signal,
        prompt::{ControlHint, Prompt},
        theme,
    },
};
use glam::Vec2;

use crate::{
    api::{EditorView, Feedback, InputMode, Loss, Mascot, Results, Scene, Stall, View, boxed_view},
    assets::{
        word_scramble::{art, sound},
        word_scramble_streak,
    },
};
use history::{Streak, WordHistory};

/// Word Scramble.
pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Word Scramble",
    worlds: &[],
    journey: None,
    results: Results { next_round: Some("Next word"), ..Results::PLAIN },
    accent: theme::PINK,
    poster: art::POSTER,
    card: art::CARD,
    mascot: Mascot { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "Find the hidden word, one letter at a time.\n\
                  Each miss costs the clown one of his six parts.\n\
                  The same wrong letter twice is two misses!\n\
                  The fewer the misses, the better the medal.",
    controls: &[
        ControlHint { label: "Guess", prompts: &[Prompt::CLICK, Prompt::Key("A to Z"), Prompt::TAP] },
        ControlHint {
            label: "Move and pick",
            prompts: &[
                Prompt::Fixed(Action::Left),
                Prompt::Fixed(Action::Up),
                Prompt::Fixed(Action::Down),
                Prompt::Fixed(Action::Right),
                Prompt::Fixed(Action::Confirm),
            ],
        },
    ],
    hints_at: Vec2::new(806.0, 420.0),
    pointer_use: PointerUse::None,
    touch: TouchScheme::Widgets,
    is_action: false,
    // Long enough for the dashes to be laid.
    preview_ticks: 3 * DEAL_TICKS,
    ending_seconds: 2.6,
    loss: Loss::Card,
    needs_sign_in: false,
    icon: |_| None,
    editor_view: EditorView::PLAIN,
    view: boxed_view::<WordScrambleView>,
};

/// Pixels that take the keys off the field.
const KEYS_DROP: f32 = 330.0;
/// So many wins in a row bring the second tune.
const MARCH_STREAK: u32 = 3;

struct WordScrambleView {
    /// The word that was taken from the history for this run.
    dealt_word: Option<usize>,
    /// Letters that wait for the word to be dealt.
    waiting: VecDeque<char>,
    /// It is the player's and not the run's, so a replay has none.
    streak: Option<Streak>,
    /// What the keys were last laid out for.
    touch_target: Option<f32>,
    /// By the word as it is played.
    hints: BTreeMap<Vec<char>, String>,
}

impl View for WordScrambleView {
    type Game = WordScramble;

    fn new(game: &WordScramble, level: &Playable) -> Self {
        let letters = game.word_list.letters;
        let hints = level.hints.iter().map(|(word, hint)| (letters.spell(word), hint.clone())).collect();
        Self { dealt_word: None, waiting: VecDeque::new(), streak: None, touch_target: None, hints }
    }

    fn react(&mut self, game: &WordScramble, feedback: &mut Feedback) {
        feedback::react(game, self.touch_target, feedback);
    }

    fn animate(&mut self, game: &WordScramble, scene: &Scene, feedback: &mut Feedback) {
        feedback::animate(game, scene, feedback);
    }

    fn draw(&self, game: &WordScramble, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        backdrop::draw(scene, canvas);
        // The keys make way for the buttons beneath the ending card.
        let staying = ease::out((STALL.ending_seconds - scene.since_end.unwrap_or(0.0)) * 2.0);
        canvas.shifted(Vec2::Y * KEYS_DROP * (1.0 - staying), |canvas| keyboard::draw(game, scene, canvas));
        word_board::draw_lights(game, scene, canvas);
        canvas.shifted(effects.shake_offset(canvas), |canvas| clown::draw(game, scene, canvas));
        // His parts fly across the board, and must not hide the word.
        word_board::draw_word(game, scene, canvas);
        if let Some(hint) = game.state.deal.and_then(|_| self.hints.get(game.word())) {
            word_board::draw_hint(hint, canvas);
        }
        effects.draw(canvas);
        hud::draw(game, scene, self.streak, canvas);
    }

    fn music(&self, _game: &WordScramble) -> Option<Music> {
        let is_on_a_streak = self.streak.is_some_and(|streak| streak.wins >= MARCH_STREAK);
        is_on_a_streak.then_some(Music::of(&word_scramble_streak::sound::TUNE))
    }

    fn result_text(&self, game: &WordScramble) -> String {
        let word: String = game.word().iter().map(|&letter| game.word_list.letters.capital(letter)).collect();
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

    fn input_mode(&self, _game: &WordScramble) -> InputMode {
        InputMode::Typing
    }

    fn interact(
        &mut self,
        game: &WordScramble,
        signal: Option<Signal>,
        ui: &mut Ui,
        saves: &Saves,
    ) -> Option<u32> {
        if let Some(Signal::Typed { letter, is_repeat: false }) = signal {
            self.waiting.push_back(letter);
        }
        self.touch_target = ui.canvas.touch_target;
        self.waiting.extend(keyboard::offer(game, ui));
        let dealt_word = game.state.deal.is_none().then(|| self.next_word(game, saves));
        self.put_streak_at_risk(game, saves);
        match dealt_word {
            // It is offered until it is taken, since a pause drops any choice that has not had its tick.
            Some(word) => word.map(|word| Choice::Word(word).code()),
            None => self.waiting.pop_front().map(|letter| Choice::Letter(letter).code()),
        }
    }

    fn load_saves(&mut self, saves: &Saves) {
        self.streak = streak(saves);
        saves.load::<WordHistory>();
    }

    fn on_run_end(&mut self, game: &WordScramble, saves: &Saves) {
        let has_won = game.status() == Status::Won;
        saves.change(move |history: &mut WordHistory| history.streak.settle(has_won));
        self.streak = streak(saves);
    }
}

impl WordScrambleView {
    /// Nothing until the history has loaded. If that takes too long, the rules deal by the seed alone.
    fn next_word(&mut self, game: &WordScramble, saves: &Saves) -> Option<usize> {
        if self.dealt_word.is_none() {
            let deal = saves.get::<WordHistory>()?.pick(game);
            self.dealt_word = Some(deal.word);
            saves.change(move |history: &mut WordHistory| history.record(&deal));
        }
        self.dealt_word
    }

    /// From the first miss the streak rides on this word, so that a restart cannot save it.
    fn put_streak_at_risk(&mut self, game: &WordScramble, saves: &Saves) {
        self.streak = streak(saves);
        let is_safe = self.streak.is_some_and(|streak| !streak.is_at_stake);
        if is_safe && game.misses() > 0 && game.status() == Status::Playing {
            saves.change(|history: &mut WordHistory| history.streak.is_at_stake = true);
        }
    }
}

fn streak(saves: &Saves) -> Option<Streak> {
    saves.get::<WordHistory>().map(|history| history.streak)
}

/// Seconds since a tick. They run on once the game is over, so that its last moves are played out.
fn seconds_since(tick: u32, scene: &Scene) -> f32 {
    scene.age(scene.ticks.saturating_sub(tick))
}

/// A swing that starts from rest at an age of 0, and has died away within a second.
fn wobble(age: f32) -> f32 {
    (age.max(0.0) * 18.0).sin() * (-age.max(0.0) * 6.0).exp()
}
