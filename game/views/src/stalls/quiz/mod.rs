//! Know the Score, the stall of the quiz.

mod animal_chase;
pub mod answer_board;
mod controls;
pub mod ending;
mod feedback;
mod hud;
mod koala;
mod league_themes;
mod question_display;
mod splash;
#[cfg(test)]
mod tests;

use fairground_rules::{
    Game, Playable, Status, TICK_SECONDS,
    games::quiz::{DECLARATION, Mode, Phase, Quiz, TurnResult},
};
use fairground_storage::Saves;
use fairground_ui::{
    Ui,
    audio::Music,
    draw::{Canvas, Color},
    effects::Effects,
    input::{Action, PointerUse, TouchScheme},
    widgets::{
        Signal,
        prompt::{ControlHint, Prompt},
    },
};
use glam::Vec2;

pub use crate::assets::quiz::{art, sound};
pub use koala::{Face, Koala, PRESENTER, Pose};
pub use splash::{Splash, SplashExit, draw_studio};

use crate::api::{
    EditorView, Feedback, InputMode, Loss, Mascot, Results, Scene, Stall, StartOption, View, boxed_view,
};
use crate::assets::quiz_advanced;
use league_themes::League;

/// Know the Score.
pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Know the Score",
    worlds: &[],
    journey: None,
    results: Results::PLAIN,
    accent: Color::hex(0x3f7be8),
    poster: art::POSTER,
    card: art::CARD,
    mascot: Mascot { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "Answer enough of the questions to win.\n\
                  Basic lets you take your time.\n\
                  Advanced has a clock, lifelines and a thief:\n\
                  net it in time, or lose that question's points!",
    controls: &[
        ControlHint {
            label: "Choose",
            prompts: &[Prompt::CLICK, Prompt::Key("1-4"), Prompt::Fixed(Action::Confirm), Prompt::TAP],
        },
        ControlHint { label: "Lifelines", prompts: &[Prompt::Key("5-7")] },
        ControlHint {
            label: "Move net",
            prompts: &[
                Prompt::MOVE_MOUSE,
                Prompt::LEFT,
                Prompt::UP,
                Prompt::DOWN,
                Prompt::RIGHT,
                Prompt::DRAG,
            ],
        },
        ControlHint { label: "Swing", prompts: &[Prompt::CLICK, Prompt::PRIMARY, Prompt::LIFT] },
    ],
    // Under the clock, and above every button.
    hints_at: Vec2::new(620.0, 290.0),
    pointer_use: PointerUse::Free,
    touch: TouchScheme::AimAndLift { secondary: None },
    is_action: false,
    preview_ticks: 0,
    ending_seconds: 4.5,
    loss: Loss::Card,
    needs_sign_in: true,
    icon: |_| None,
    editor_view: EditorView::PLAIN,
    view: boxed_view::<QuizView>,
};

/// Where Kip stands during a round.
const KIP_FEET: Vec2 = Vec2::new(165.0, 668.0);
const KIP_SCALE: f32 = 1.25;
/// How fast what is shown closes on what is so, in shares of the gap a second.
const CATCH_UP: f32 = 12.0;

struct QuizView {
    league: &'static League,
    /// It eases toward his mood.
    pose: Pose,
    /// The phase whose widgets have the focus.
    focused_phase: Phase,
}

impl View for QuizView {
    type Game = Quiz;

    fn new(game: &Quiz, level: &Playable) -> Self {
        Self { league: League::of(level), pose: mood(game, 0.0), focused_phase: game.state.phase }
    }

    fn react(&mut self, game: &Quiz, feedback: &mut Feedback) {
        game.events.iter().for_each(|&event| feedback::on_event(event, game, self.league, feedback));
    }

    fn animate(&mut self, game: &Quiz, scene: &Scene, feedback: &mut Feedback) {
        let catch_up = (scene.delta * CATCH_UP).min(1.0);
        self.pose = self.pose.mixed(mood(game, scene.time), catch_up);
        feedback::animate(game, scene, self.league, feedback);
    }

    fn on_seek(&mut self, game: &Quiz, scene: &Scene) {
        self.pose = mood(game, scene.time);
    }

    fn draw(&self, game: &Quiz, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        canvas.tinted(ending::light(game, scene), |canvas| {
            question_display::draw_blank(self.league, scene.level, scene.time, canvas)
        });
        canvas.shifted(effects.shake_offset(canvas), |canvas| {
            if answer_board::is_up(game) {
                answer_board::draw(game, scene, self.league, canvas);
            }
            if game.state.phase != Phase::Over {
                let kip = Koala { costume: self.league.costume, feet: KIP_FEET, scale: KIP_SCALE };
                kip.draw(
                    canvas,
                    if canvas.reduced_motion { mood(game, scene.time) } else { self.pose },
                    scene.time,
                );
            }
            match game.state.phase {
                Phase::Choosing if scene.ticks == 0 => {
                    let (name, goal) = (&scene.level.name, answer_board::goal(game));
                    question_display::draw_headline(name, self.league.trim, &goal, 1.0, scene.time, canvas);
                    animal_chase::draw_warm_up(scene.time, self.league, canvas);
                }
                Phase::Choosing => answer_board::draw_modes(game, scene, self.league, canvas),
                Phase::Chasing => animal_chase::draw(game, scene, self.league, canvas),
                Phase::Over => ending::draw(game, scene, self.league, canvas),
                Phase::Asking | Phase::Warning | Phase::Reviewing => {}
            }
            effects.draw(canvas);
        });
        hud::draw(game, scene, canvas);
    }

    fn music(&self, game: &Quiz) -> Option<Music> {
        (game.state.mode == Mode::Advanced).then_some(Music::of(&quiz_advanced::sound::TUNE))
    }

    fn result_text(&self, game: &Quiz) -> String {
        let round = &game.state.round;
        let tally = format!("{} out of {}", round.kept(), round.cards.len());
        match game.status() {
            Status::Won => format!("{tally}. You know the score!"),
            _ => format!("{tally}. It takes {} to win.", game.needed()),
        }
    }

    fn input_mode(&self, game: &Quiz) -> InputMode {
        match game.state.phase {
            Phase::Warning | Phase::Chasing => InputMode::Controls,
            _ => InputMode::Widgets,
        }
    }

    fn start_options(&self, game: &Quiz) -> Vec<StartOption> {
        controls::start_options().filter(|_| game.state.phase == Phase::Choosing).collect()
    }

    fn interact(&mut self, game: &Quiz, signal: Option<Signal>, ui: &mut Ui, _saves: &Saves) -> Option<u32> {
        if std::mem::replace(&mut self.focused_phase, game.state.phase) != game.state.phase {
            ui.focus.reset();
        }
        controls::take_choice(game, signal, ui)?.number()
    }
}

/// How Kip takes what is going on.
fn mood(game: &Quiz, time: f64) -> Pose {
    match (game.state.phase, game.state.round.results.last().copied().is_some_and(TurnResult::is_kept)) {
        (Phase::Choosing, _) => Pose::waving(time),
        (Phase::Asking, _) if answer_board::is_urgent(game) => Pose::alarmed(time),
        (Phase::Asking, _) => Pose::pondering(time),
        (Phase::Warning | Phase::Chasing, _) => Pose::alarmed(time),
        (Phase::Reviewing | Phase::Over, true) => Pose::cheering(time),
        (Phase::Reviewing | Phase::Over, false) => Pose::sobbing(time),
    }
}

/// Seconds since the phase began.
fn phase_age(game: &Quiz, scene: &Scene) -> f32 {
    (game.state.phase_ticks as f32 + scene.blend) * TICK_SECONDS
}
