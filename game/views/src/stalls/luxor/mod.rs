//! Pharaoh's Marbles, the stall of Luxor.

mod aim_guide;
mod boss;
#[cfg(test)]
mod color_blindness_tests;
mod editor_view;
mod feedback;
mod finale;
mod fixtures;
mod hud;
mod icons;
mod journey;
mod marbles;
mod power_ups;
mod previous_tick;
mod results;
mod scenery;
mod shooter;
#[cfg(test)]
mod tests;
mod tracks;
mod worlds;

use std::ops::Range;

use fairground_rules::{
    Game, Playable, Status,
    games::luxor::{DECLARATION, Luxor, declaration::Round},
    geometry::FIELD,
    level::decorations::Layer,
};
use fairground_ui::{
    audio::Music,
    draw::{Canvas, Color},
    effects::Effects,
    input::{Action, PointerUse, TouchScheme},
    widgets::prompt::{ControlHint, Prompt},
};
use glam::Vec2;

use crate::{
    api::{Feedback, Loss, Mascot, Scene, Stall, View, boxed_view},
    assets::luxor::{art, sound},
    decorations,
    footstep_timer::FootstepTimer,
};
use finale::Finale;
use power_ups::Banner;
use tracks::Board;

/// The shares of a track between which the tune tightens, as the line's front goes from one to the other.
const TENSE_STRETCH: Range<f64> = 0.65..0.9;

pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Pharaoh's Marbles",
    worlds: &["Dunes", "Oasis", "Quarry", "Peaks", "Temple", "Underworld"],
    journey: Some(&journey::JOURNEY),
    results: results::RESULTS,
    accent: Color::hex(0xf0a92e),
    poster: art::POSTER,
    card: art::CARD,
    mascot: Mascot { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "Shoot marbles into the line. Three alike vanish.\n\
                  When the gap closes, it can set off more matches.\n\
                  Catch the power-ups that fall.\n\
                  Clear the track before it reaches the tomb!",
    controls: &[
        ControlHint {
            label: "Move",
            prompts: &[Prompt::MOVE_MOUSE, Prompt::LEFT, Prompt::RIGHT, Prompt::DRAG],
        },
        ControlHint { label: "Fire", prompts: &[Prompt::CLICK, Prompt::PRIMARY, Prompt::LIFT] },
        ControlHint {
            label: "Swap",
            prompts: &[
                Prompt::RIGHT_CLICK,
                Prompt::DOWN,
                Prompt::SECONDARY,
                Prompt::TouchButton(Action::Secondary),
            ],
        },
    ],
    hints_at: Vec2::new(640.0, 614.0),
    pointer_use: PointerUse::Sideways,
    touch: TouchScheme::AimAndLift { secondary: Some("Swap") },
    is_action: true,
    preview_ticks: 2_400,
    ending_seconds: 1.7,
    loss: Loss::Card,
    needs_sign_in: false,
    icon: icons::of,
    editor_view: editor_view::EDITOR_VIEW,
    view: boxed_view::<LuxorView>,
};

struct LuxorView {
    board: Board,
    finale: Finale,
    banner: Banner,
    wingbeat: FootstepTimer,
    /// The share of the level that is done, as it glides toward the real one.
    shown_progress: f32,
}

impl View for LuxorView {
    type Game = Luxor;

    fn new(game: &Luxor, level: &Playable) -> Self {
        Self {
            board: Board::new(game, level),
            finale: Finale::default(),
            banner: Banner::default(),
            wingbeat: FootstepTimer::default(),
            shown_progress: game.progress(),
        }
    }

    fn react(&mut self, game: &Luxor, feedback: &mut Feedback) {
        self.board.watch(game);
        self.finale.watch(game);
        self.banner.watch(game);
        feedback::react(game, &mut self.wingbeat, feedback);
    }

    fn animate(&mut self, game: &Luxor, scene: &Scene, feedback: &mut Feedback) {
        let catch_up = (scene.delta * 10.0).min(1.0);
        self.shown_progress += (game.progress() - self.shown_progress) * catch_up;
        self.finale.animate(game, scene, feedback.audio);
        self.banner.advance(scene.delta);
        feedback::animate(game, scene, feedback);
    }

    fn on_seek(&mut self, game: &Luxor, _scene: &Scene) {
        self.board.forget();
        (self.finale, self.banner.shown) = (Finale::default(), None);
        self.shown_progress = game.progress();
    }

    fn draw(&self, game: &Luxor, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        canvas.shifted(effects.shake_offset(canvas), |canvas| {
            canvas.with(self.finale.camera(canvas), |canvas| {
                self.board.draw(game, scene, canvas);
                boss::draw(game, scene, canvas);
                self.banner.draw(canvas);
                shooter::draw(game, scene, canvas);
                self.finale.draw(game, scene, canvas);
                effects.draw(canvas);
                shooter::draw_in_flight(game, scene, canvas);
                decorations::draw(scene.level, Layer::Front, FIELD, canvas);
            })
        });
        finale::draw_words(game, scene, canvas);
        hud::draw(game, scene, self.shown_progress, canvas);
    }

    fn draw_ghost(&self, _game: &Luxor, ghost: &Luxor, scene: &Scene, canvas: &mut Canvas) {
        shooter::draw_shooter(ghost, scene, canvas);
    }

    fn music(&self, game: &Luxor) -> Option<Music> {
        Some(self.board.world.music(tension(game)))
    }

    fn pace(&self, game: &Luxor, since_end: Option<f32>) -> f32 {
        finale::pace(game, since_end)
    }

    fn trail_point(&self, game: &Luxor) -> Option<Vec2> {
        shooter::shot_in_flight(game)
    }

    fn result_text(&self, game: &Luxor) -> String {
        match (game.status(), game.round(), game.boss()) {
            (Status::Won, _, Some(boss)) => format!("{} is beaten!", boss::BossArt::of(boss.kind).name),
            (Status::Won, Round::Track, _) => "The track is clear!".to_owned(),
            (Status::Won, Round::Puzzle, _) => "The puzzle is solved!".to_owned(),
            (_, Round::Puzzle, _) => "You are out of shots.".to_owned(),
            (_, Round::Bonus, _) => "The bonus round is over.".to_owned(),
            (_, Round::Track, _) => "The marbles reached the tomb.".to_owned(),
        }
    }
}

/// From 0 to 1, by the line that is nearest to its tomb.
fn tension(game: &Luxor) -> f32 {
    let lines = game
        .tracks
        .lanes
        .iter()
        .zip(&game.state.chains)
        .filter(|_| game.status() == Status::Playing && game.round() == Round::Track);
    let nearest =
        lines.filter_map(|(lane, chain)| Some(chain.front()? / lane.curve.length())).fold(0.0, f64::max);
    ((nearest - TENSE_STRETCH.start) / (TENSE_STRETCH.end - TENSE_STRETCH.start)).clamp(0.0, 1.0) as f32
}
