//! Carrot Hop, the stall of the platformer.

mod ambience;
mod bosses;
mod camera;
mod chasers;
mod devices;
mod editor_view;
mod enemies;
mod feedback;
mod ground;
mod growth;
mod hints;
mod hud;
mod icons;
mod journey;
mod land;
mod music;
mod particles;
mod platforms;
mod rabbit;
mod results;
mod scenery;
mod story;
mod supports;
#[cfg(test)]
mod tests;
mod tiles;
mod timers;
mod water;
mod wind;

use fairground_rules::{
    Game, Playable, Status,
    games::platformer::{DECLARATION, Damage, Platformer, looks::PlatformLook},
    geometry::{FIELD, Rect},
    level::decorations::Layer,
    registry,
};
use fairground_storage::Saves;
use fairground_ui::{
    audio::Music,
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
use hints::Hints;
use scenery::Scenery;
use supports::Supports;
use timers::AnimationTimers;

/// Carrot Hop.
pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Carrot Hop",
    worlds: &["Meadow", "Orchard", "River", "Cavern", "Peaks", "Carnival"],
    journey: Some(&journey::JOURNEY),
    results: results::RESULTS,
    accent: theme::GREEN,
    poster: art::POSTER,
    card: art::CARD,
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
    ],
    hints_at: Vec2::new(640.0, 684.0),
    pointer_use: PointerUse::None,
    touch: TouchScheme::Pad { has_vertical: true, primary: "Jump" },
    is_action: true,
    preview_ticks: 0,
    ending_seconds: 1.5,
    loss: Loss::QuickRetry,
    needs_sign_in: false,
    icon: icons::of,
    editor_view: editor_view::EDITOR_VIEW,
    view: boxed_view::<PlatformerView>,
};

struct PlatformerView {
    scenery: Scenery,
    /// The y from which the backdrop measures a climb.
    foot: f32,
    /// That of each moving platform.
    looks: Vec<PlatformLook>,
    supports: Supports,
    hints: Hints,
    camera: Camera,
    timers: AnimationTimers,
}

impl PlatformerView {
    /// Paints what lies in `view`, in the level's coordinates.
    fn draw_level(
        &self,
        game: &Platformer,
        view: Rect,
        scene: &Scene,
        effects: &Effects,
        canvas: &mut Canvas,
    ) {
        let Self { scenery, looks, timers, .. } = self;
        decorations::draw(scene.level, Layer::Behind, view, canvas);
        self.supports.draw(view, canvas);
        platforms::draw_arms(game, looks, scene.blend, canvas);
        canvas.tinted(scenery.ground_tint(), |canvas| water::draw(&game.map, view, scene.time, canvas));
        growth::draw(&game.map, scenery, view, scene.time, canvas);
        wind::draw(&game.map, game.tuning.is_blowing(game.state.tick), view, scene.time, canvas);
        self.hints.draw_posts(view, canvas);
        tiles::draw_landmarks(game, timers, view, scene, canvas);
        ground::draw(&game.map, scenery, view, canvas);
        ground::draw_hidden_ways(&game.map, view, timers.revealed, canvas);
        tiles::draw(game, timers, view, scene, canvas);
        platforms::draw(game, looks, scene, canvas);
        devices::draw(game, timers, view, scene, canvas);
        enemies::draw(game, timers, scene, canvas);
        bosses::draw(game, scenery.world.boss, scene, canvas);
        chasers::draw(game, scenery.world.chaser, view, scene, canvas);
        // The player must never lose sight of the rabbit, so effects go behind.
        effects.draw(canvas);
        rabbit::draw(game, timers, scene, canvas);
        decorations::draw(scene.level, Layer::Front, view, canvas);
    }
}

impl View for PlatformerView {
    type Game = Platformer;

    fn new(game: &Platformer, level: &Playable) -> Self {
        let looks = platforms::looks_of(level);
        Self {
            scenery: Scenery::of(level),
            foot: scenery::foot_of(level),
            supports: Supports::of(&game.map, &looks),
            looks,
            hints: Hints::of(level),
            camera: Camera::on(game),
            timers: AnimationTimers::at_rest(game),
        }
    }

    fn react(&mut self, game: &Platformer, feedback: &mut Feedback) {
        let view = self.camera.view(game, 1.0);
        ambience::react(game, view, &mut self.timers, feedback);
        feedback::react(game, view, &mut self.timers, feedback);
    }

    fn animate(&mut self, game: &Platformer, scene: &Scene, feedback: &mut Feedback) {
        self.camera.follow(game, scene.blend, scene.delta);
        self.timers.advance(game, scene.delta);
        self.hints.follow(game, self.scenery.world, scene);
        feedback::celebrate(game, scene, feedback);
    }

    fn on_seek(&mut self, game: &Platformer, scene: &Scene) {
        self.timers = AnimationTimers::at_rest(game);
        self.hints.follow(game, self.scenery.world, scene);
        if scene.is_seek() {
            self.camera = Camera::on(game);
        }
        self.camera.follow(game, scene.blend, scene.delta);
    }

    fn draw(&self, game: &Platformer, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        let view = self.camera.view_on(canvas, game, scene.blend);
        let offset = effects.shake_offset(canvas) - view.min;
        let on_field = |area: Rect, by: Vec2| Rect { min: area.min + by, max: area.max + by };
        let open = ground::open_areas(&game.map, on_field(FIELD, -offset));
        let open = Vec::from_iter(open.into_iter().map(|area| on_field(area, offset)));
        self.scenery.draw_backdrop(scene.level, (view, &open), self.foot, scene.time, canvas);
        canvas.shifted(offset, |canvas| self.draw_level(game, view, scene, effects, canvas));
        hud::draw(game, &self.timers, scene, canvas);
        hud::draw_clock(game.tally(), canvas);
        self.hints.draw(canvas);
    }

    fn music(&self, game: &Platformer) -> Option<Music> {
        Some(music::of(game, self.scenery.world))
    }

    fn load_saves(&mut self, saves: &Saves) {
        self.hints.load(saves);
    }

    fn on_run_end(&mut self, game: &Platformer, saves: &Saves) {
        if game.status() == Status::Won {
            self.hints.save(saves);
        }
    }

    fn draw_ghost(&self, game: &Platformer, ghost: &Platformer, scene: &Scene, canvas: &mut Canvas) {
        let view = self.camera.view_on(canvas, game, scene.blend);
        canvas.shifted(-view.min, |canvas| rabbit::draw_ghost(ghost, view, scene, canvas));
    }

    fn trail_point(&self, game: &Platformer) -> Option<Vec2> {
        let feet = game.state.rabbit.feet;
        (feet.now != feet.before).then_some(feet.before + rabbit::MIDDLE)
    }

    fn result_text(&self, game: &Platformer) -> String {
        let (carrots, all) = (game.state.carrots, game.all_carrots());
        match (game.status(), game.state.rabbit.hurt_by) {
            (Status::Won, _) if all == 0 => "Home at last!".to_owned(),
            (Status::Won, _) if carrots == all => "Home, with every last carrot!".to_owned(),
            (Status::Won, _) => format!("Home, with {carrots} of {all} carrots!"),
            (_, Some(Damage::Pit)) => "That hole had no bottom.".to_owned(),
            (_, Some(Damage::Fall)) => "That was too long a drop.".to_owned(),
            (_, Some(Damage::Caught)) => self.scenery.world.chaser.caught.to_owned(),
            (_, Some(Damage::Spikes)) => "The spikes took your last heart.".to_owned(),
            (_, Some(Damage::Enemy) | None) => "The locals took your last heart.".to_owned(),
        }
    }

    fn retry_level(&self, game: &Platformer, level: &Playable) -> Option<(&'static str, Playable)> {
        Some(("Checkpoint", registry::playable(game.level_from_checkpoint(level)?).ok()?))
    }
}
