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
    draw::{Canvas, Color},
    effects::Effects,
    input::{Action, PointerUse, TouchScheme},
    widgets::prompt::{ControlHint, Prompt},
};
use glam::Vec2;

use super::{
    survival,
    survival::{Readouts, Scenery, hero},
};
use crate::{
    api::{EditorView, Feedback, Loss, Mascot, Results, Scene, Stall, View, boxed_view},
    assets::endless_run::{art, sound},
    decorations,
    footstep_timer::FootstepTimer,
};

pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Endless Run",
    worlds: &[],
    journey: None,
    results: Results::PLAIN,
    accent: Color::hex(0xc95fd8),
    poster: art::POSTER,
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
        canvas.shifted(effects.shake_offset(canvas), |canvas| {
            scenery(self.backdrop).draw(
                (DECLARATION.id, self.backdrop as usize),
                scene.level,
                scene.time,
                canvas,
            );
            // Neither dust nor a label may hide a danger.
            effects.draw(canvas);
            hazards::draw(game, scene, canvas);
            canvas.shifted(hazards::knock_back(game, scene), |canvas| {
                hero::draw(&game.state.ninja, &game.state.stats, None, scene, canvas)
            });
            decorations::draw(scene.level, Layer::Front, FIELD, canvas);
        });
        self.readouts.draw(&game.state.stats, &game.scoring, scene, canvas);
    }

    fn draw_ghost(&self, _game: &EndlessRun, ghost: &EndlessRun, scene: &Scene, canvas: &mut Canvas) {
        hero::draw(&ghost.state.ninja, &ghost.state.stats, None, scene, canvas);
    }

    fn result_text(&self, game: &EndlessRun) -> String {
        let what = match game.state.mode.death_cause {
            Some(DeathCause::Shuriken) => "Caught by a shuriken",
            Some(DeathCause::Rock) => "Bowled over by the rock",
            None => "Not a scratch",
        };
        survival::result_text(what, &game.state.stats)
    }
}
