//! The stall of Endless Run.

mod feedback;
mod hazards;
mod icons;

use fairground_rules::{
    Playable,
    games::endless_run::{
        DECLARATION, DeathCause, EndlessRun,
        declaration::{BACKDROP, Backdrop},
    },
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

use super::{
    survival,
    survival::{Readouts, Scenery, hero, pickups},
};
use crate::{
    api::{EditorView, Feedback, Loss, Mascot, Results, Scene, Stall, View, boxed_view},
    assets::{
        endless_run::{art, sound},
        endless_run_volcano,
    },
    decorations,
    footstep_timer::FootstepTimer,
};

pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Endless Run",
    worlds: &["Apprentice", "Master"],
    journey: None,
    results: Results::PLAIN,
    accent: Color::hex(0xc95fd8),
    poster: art::POSTER,
    card: art::CARD,
    mascot: Mascot { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "Dodge the shurikens, and jump the rolling rock.\n\
                  One touch ends the run. Every second scores.\n\
                  In timed levels, near misses score too!",
    controls: &[
        ControlHint {
            label: "Run",
            prompts: &[
                Prompt::LEFT,
                Prompt::RIGHT,
                Prompt::TouchButton(Action::Left),
                Prompt::TouchButton(Action::Right),
            ],
        },
        ControlHint {
            label: "Jump",
            prompts: &[Prompt::UP, Prompt::PRIMARY, Prompt::TouchButton(Action::Primary)],
        },
    ],
    hints_at: survival::HINTS_AT,
    pointer_use: PointerUse::None,
    touch: TouchScheme::Pad { has_vertical: false, primary: "Jump" },
    is_action: true,
    preview_ticks: 105,
    ending_seconds: 1.6,
    loss: Loss::Card,
    needs_sign_in: false,
    icon: icons::of,
    editor_view: EditorView {
        backdrop: Some(|level, canvas| scenery(level.settings.get(&BACKDROP)).draw_backdrop(level, canvas)),
        draw: Some(|scene, canvas| survival::editor_view::draw(scene, icons::of, canvas)),
        hero: |session| Some(session.game::<EndlessRun>()?.state.ninja.position.now),
        movers: |session, scene, _, canvas| {
            let Some(game) = session.game::<EndlessRun>() else { return };
            pickups::draw(game, scene, canvas);
            hazards::draw(game, scene, canvas);
            hero::draw(&game.state.ninja, &game.state.stats, None, scene, canvas);
        },
        ..EditorView::PLAIN
    },
    view: boxed_view::<EndlessRunView>,
};

fn scenery(backdrop: Backdrop) -> Scenery {
    match backdrop {
        Backdrop::Blossom => Scenery::leafy(art::BLOSSOM, 0xffb8dc),
        Backdrop::Bamboo => Scenery::speckled(art::BAMBOO, 0xd8f57a, Vec2::new(14.0, -9.0)),
        Backdrop::Volcano => Scenery::speckled(art::VOLCANO, 0xffa050, Vec2::new(-24.0, -44.0)),
    }
}

struct EndlessRunView {
    backdrop: Backdrop,
    readouts: Readouts,
    steps: FootstepTimer,
}

impl View for EndlessRunView {
    type Game = EndlessRun;

    fn new(_game: &EndlessRun, level: &Playable) -> Self {
        Self {
            backdrop: level.settings.get(&BACKDROP),
            readouts: Readouts { accent: STALL.accent },
            steps: FootstepTimer::default(),
        }
    }

    fn react(&mut self, game: &EndlessRun, feedback: &mut Feedback) {
        feedback::react(game, &mut self.steps, feedback);
    }

    fn animate(&mut self, game: &EndlessRun, scene: &Scene, feedback: &mut Feedback) {
        survival::feedback::celebrate(&game.state.stats, scene, feedback.effects);
    }

    fn draw(&self, game: &EndlessRun, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        let shake = effects.shake_offset(canvas);
        canvas.shifted(shake, |canvas| {
            scenery(self.backdrop).draw(
                (DECLARATION.id, self.backdrop as usize),
                scene.level,
                scene.time,
                canvas,
            );
        });
        // No readout, dust or label may hide a danger.
        self.readouts.draw(&game.state.stats, &game.scoring, scene, canvas);
        canvas.shifted(shake, |canvas| {
            effects.draw(canvas);
            pickups::draw(game, scene, canvas);
            hazards::draw(game, scene, canvas);
            let is_safe = game.state.mode.safe_ticks > 0 && scene.since_end.is_none();
            canvas.tinted(Color::WHITE.faded(if is_safe { 0.55 } else { 1.0 }), |canvas| {
                canvas.shifted(hazards::knock_back(game, scene), |canvas| {
                    hero::draw(&game.state.ninja, &game.state.stats, None, scene, canvas)
                });
            });
            decorations::draw(scene.level, Layer::Front, FIELD, canvas);
        });
    }

    fn draw_ghost(&self, _game: &EndlessRun, ghost: &EndlessRun, scene: &Scene, canvas: &mut Canvas) {
        hero::draw(&ghost.state.ninja, &ghost.state.stats, None, scene, canvas);
    }

    fn trail_point(&self, game: &EndlessRun) -> Option<Vec2> {
        hero::trail_point(&game.state.ninja)
    }

    fn music(&self, _game: &EndlessRun) -> Option<Music> {
        (self.backdrop != Backdrop::Blossom).then_some(Music::of(&endless_run_volcano::sound::TUNE))
    }

    fn result_text(&self, game: &EndlessRun) -> String {
        let what = match game.state.mode.death_cause {
            Some(DeathCause::Shuriken) => "Caught by a shuriken",
            Some(DeathCause::Rock) => "Bowled over by the rock",
            Some(DeathCause::Arrow) => "Hit by an arrow",
            Some(DeathCause::Fire) => "Singed by the fire",
            None => "Not a scratch",
        };
        survival::result_text(what, &game.state.stats)
    }
}
