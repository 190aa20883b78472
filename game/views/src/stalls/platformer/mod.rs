//! Carrot Hop, the stall of the platformer.

mod camera;
mod editor_view;
mod entities;
mod feedback;
mod ground;
mod hud;
mod icons;
mod platform_routes;
mod rabbit;
mod scenery;
mod signs;
#[cfg(test)]
mod tests;
mod tiles;

use fairground_rules::{
    Game, Playable, Status,
    games::platformer::{DECLARATION, Damage, Platformer},
    level::decorations::Layer,
    registry,
};
use fairground_ui::{
    draw::Canvas,
    effects::Effects,
    input::{Action, PointerUse, TouchScheme},
    widgets::{
        prompt::{ControlHint, Prompt},
        theme,
    },
};
use glam::Vec2;

use crate::{
    api::{Feedback, Loss, Mascot, Scene, Stall, View, boxed_view},
    assets::platformer::{art, sound},
    decorations,
};
use camera::Camera;
use feedback::AnimationTimers;
use platform_routes::Routes;
use scenery::Scenery;
use signs::Signs;

/// Carrot Hop.
pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Carrot Hop",
    worlds: &["Meadow", "Cavern", "Peaks"],
    accent: theme::GREEN,
    poster: art::POSTER,
    mascot: Mascot { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "Pick carrots on your way home to the burrow.\n\
                  Hold <{primary}|Jump> to jump higher.\n\
                  Creatures, spikes and long falls cost a heart.\n\
                  A pit takes them all!",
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
        ControlHint {
            label: "Climb",
            prompts: &[
                Prompt::UP,
                Prompt::DOWN,
                Prompt::TouchButton(Action::Up),
                Prompt::TouchButton(Action::Down),
            ],
        },
    ],
    hints_at: Vec2::new(640.0, 134.0),
    pointer_use: PointerUse::None,
    touch: TouchScheme::Pad { has_vertical: true, primary: "Jump" },
    is_action: true,
    preview_ticks: 0,
    ending_seconds: 1.5,
    loss: Loss::Card,
    needs_sign_in: false,
    icon: icons::of,
    editor_view: editor_view::EDITOR_VIEW,
    view: boxed_view::<PlatformerView>,
};

struct PlatformerView {
    scenery: &'static Scenery,
    routes: Routes,
    signs: Signs,
    camera: Camera,
    timers: AnimationTimers,
}

impl View for PlatformerView {
    type Game = Platformer;

    fn new(game: &Platformer, level: &Playable) -> Self {
        Self {
            scenery: Scenery::of(level),
            routes: Routes::of(&game.map),
            signs: Signs::of(level),
            camera: Camera::on(&game.state.rabbit),
            timers: AnimationTimers::default(),
        }
    }

    fn react(&mut self, game: &Platformer, feedback: &mut Feedback) {
        feedback::react(game, self.camera.view(game, 1.0), &mut self.timers, feedback);
    }

    fn animate(&mut self, game: &Platformer, scene: &Scene, feedback: &mut Feedback) {
        self.camera.follow(&game.state.rabbit, scene.blend, scene.delta);
        self.timers.advance(scene.delta);
        self.signs.follow(game, scene);
        feedback::celebrate(game, scene, feedback);
    }

    fn on_seek(&mut self, game: &Platformer, scene: &Scene) {
        self.timers = AnimationTimers::default();
        self.signs.follow(game, scene);
        if scene.is_seek() {
            self.camera = Camera::on(&game.state.rabbit);
        }
        self.camera.follow(&game.state.rabbit, scene.blend, scene.delta);
    }

    fn draw(&self, game: &Platformer, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        let view = self.camera.view(game, scene.blend);
        let strewn = decorations::scenery_origin(scene.level);
        self.scenery.draw_backdrop(scene.level, view, game.map.area(), scene.time, canvas);
        canvas.shifted(effects.shake_offset(canvas) - view.min, |canvas| {
            decorations::draw(scene.level, Layer::Behind, view, canvas);
            self.routes.draw(view, canvas);
            ground::draw_growth(&game.map, self.scenery, strewn, view, scene.time, canvas);
            self.signs.draw_posts(view, canvas);
            tiles::draw_landmarks(game, &self.timers, view, scene, canvas);
            ground::draw(&game.map, self.scenery, strewn, view, canvas);
            tiles::draw(game, &self.timers, view, scene, canvas);
            entities::draw(game, &self.timers, scene, canvas);
            // The player must never lose sight of the rabbit, so effects go behind.
            effects.draw(canvas);
            rabbit::draw(game, &self.timers, scene, canvas);
            decorations::draw(scene.level, Layer::Front, view, canvas);
        });
        hud::draw(game, &self.timers, scene, canvas);
        self.signs.draw_hint(canvas);
    }

    fn draw_ghost(&self, game: &Platformer, ghost: &Platformer, scene: &Scene, canvas: &mut Canvas) {
        let view = self.camera.view(game, scene.blend);
        canvas.shifted(-view.min, |canvas| rabbit::draw_ghost(ghost, view, scene, canvas));
    }

    fn result_text(&self, game: &Platformer) -> String {
        let (carrots, all) = (game.state.carrots, game.all_carrots());
        match (game.status(), game.state.rabbit.hurt_by) {
            (Status::Won, _) if all == 0 => "Home at last!".to_owned(),
            (Status::Won, _) if carrots == all => "Home, with every last carrot!".to_owned(),
            (Status::Won, _) => format!("Home, with {carrots} of {all} carrots!"),
            (_, Some(Damage::Pit)) => "That hole had no bottom.".to_owned(),
            (_, Some(Damage::Caught)) => "It caught up with you.".to_owned(),
            (_, Some(Damage::Fall)) => "That was too long a drop.".to_owned(),
            (_, Some(Damage::Spikes)) => "The spikes took your last heart.".to_owned(),
            (_, Some(Damage::Enemy) | None) => "The locals took your last heart.".to_owned(),
        }
    }

    fn retry_level(&self, game: &Platformer, level: &Playable) -> Option<(&'static str, Playable)> {
        Some(("Checkpoint", registry::playable(game.level_from_checkpoint(level)?).ok()?))
    }
}
