//! The stall of Circus Bounce.

mod backdrop;
mod editor_view;
mod feedback;
mod hud;
mod icons;
mod last_balloon;
mod ninja;
mod pieces;
mod trampoline;

use fairground_rules::{
    Game, Playable, Status,
    games::bounce::{Bounce, DECLARATION, declaration::GUIDE},
    geometry::FIELD,
    level::decorations::Layer,
};
use fairground_ui::{
    audio::Music,
    draw::Canvas,
    effects::Effects,
    input::{PointerUse, TouchScheme},
    widgets::{
        prompt::{ControlHint, Prompt},
        theme,
    },
};
use glam::Vec2;

use crate::{
    api::{Feedback, Loss, Mascot, Results, Scene, Stall, View, boxed_view},
    assets::{
        bounce::{art, sound},
        bounce_pier,
    },
    decorations,
};
use backdrop::Tent;
use feedback::AnimationTimers;

pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Circus Bounce",
    worlds: &["The Big Top", "The Pier", "The Clouds"],
    journey: None,
    results: Results::PLAIN,
    accent: theme::RED,
    poster: art::POSTER,
    card: art::CARD,
    mascot: Mascot { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "Keep the trampoline under the ninja.\n\
                  Catch him off centre to send him that way.\n\
                  Pop the marked balloons, or else all of them.\n\
                  Several in one flight multiply your score!",
    controls: &[ControlHint {
        label: "Move",
        prompts: &[Prompt::MOVE_MOUSE, Prompt::LEFT, Prompt::RIGHT, Prompt::DRAG],
    }],
    // Over the front row, below the balloons and to one side of his first bounces.
    hints_at: Vec2::new(310.0, 584.0),
    pointer_use: PointerUse::Sideways,
    touch: TouchScheme::Drag,
    is_action: true,
    preview_ticks: 0,
    ending_seconds: 1.7,
    loss: Loss::Card,
    needs_sign_in: false,
    icon: icons::of,
    editor_view: editor_view::EDITOR_VIEW,
    view: boxed_view::<BounceView>,
};

struct BounceView {
    tent: Tent,
    timers: AnimationTimers,
    has_guide: bool,
}

impl View for BounceView {
    type Game = Bounce;

    fn new(game: &Bounce, level: &Playable) -> Self {
        Self {
            tent: Tent::new(game, level),
            timers: AnimationTimers::default(),
            has_guide: level.settings.get(&GUIDE),
        }
    }

    fn react(&mut self, game: &Bounce, feedback: &mut Feedback) {
        self.timers.react(game, feedback);
    }

    fn animate(&mut self, game: &Bounce, scene: &Scene, feedback: &mut Feedback) {
        self.timers.animate(game, scene, feedback);
        self.tent.follow(ninja::place(game, scene), scene.delta);
    }

    fn on_seek(&mut self, game: &Bounce, scene: &Scene) {
        self.timers = AnimationTimers::default();
        self.tent.follow(ninja::place(game, scene), f32::INFINITY);
    }

    fn draw(&self, game: &Bounce, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        let fixtures = pieces::placed(game, scene);
        canvas.shifted(effects.shake_offset(canvas), |canvas| {
            self.tent.draw(game, scene, &self.timers, canvas);
            ninja::draw_shadow(game, scene, canvas);
            last_balloon::draw_halo(game, &fixtures, scene.time, canvas);
            pieces::draw(&fixtures, scene.time, &self.timers, canvas);
            trampoline::draw_net(game, scene.time, canvas);
            trampoline::draw(game, &self.timers, canvas);
            if self.has_guide && game.status() == Status::Playing {
                trampoline::draw_guide(game, canvas);
            }
            pieces::draw_stars(game, scene, canvas);
            // The player must never lose sight of him, so effects go behind.
            effects.draw(canvas);
            ninja::draw_acrobat(game, scene, canvas);
            ninja::draw(game, scene, &self.timers, canvas);
            pieces::draw_hoop_fronts(&fixtures, scene.time, canvas);
            decorations::draw(scene.level, Layer::Front, FIELD, canvas);
        });
        hud::draw(game, scene, canvas);
    }

    fn draw_ghost(&self, _game: &Bounce, ghost: &Bounce, scene: &Scene, canvas: &mut Canvas) {
        trampoline::draw(ghost, &AnimationTimers::default(), canvas);
        ninja::draw(ghost, scene, &AnimationTimers::default(), canvas);
    }

    fn trail_point(&self, game: &Bounce) -> Option<Vec2> {
        Some(game.ninja().0.before)
    }

    fn music(&self, game: &Bounce) -> Option<Music> {
        let tune = if self.tent.is_outdoors() { &bounce_pier::sound::TUNE } else { &sound::TUNE };
        Some(Music { tension: last_balloon::tension(game), ..Music::of(tune) })
    }

    fn pace(&self, game: &Bounce, since_end: Option<f32>) -> f32 {
        last_balloon::pace(game, since_end)
    }

    fn result_text(&self, game: &Bounce) -> String {
        match (game.arena.balloons, game.state.balloons_left, game.state.bounces) {
            (0, _, 0) => "He missed the trampoline.".to_owned(),
            (0, _, 1) => "He fell after one bounce.".to_owned(),
            (0, _, bounces) => format!("He fell after {bounces} bounces."),
            (_, 0, _) if game.arena.has_marks => "Every marked balloon is popped!".to_owned(),
            (_, 0, _) => "Every balloon is popped!".to_owned(),
            (_, 1, _) => "He fell with one balloon to go.".to_owned(),
            (_, left, _) => format!("He fell with {left} balloons to go."),
        }
    }
}
