//! The stall of Snake.

mod apples;
mod board;
mod body;
mod body_curve;
mod camera;
mod difficulty_menu;
mod editor_view;
mod feedback;
mod head;
mod hud;
mod icons;
pub mod pixel_font;

use fairground_rules::{
    Game, Playable, Status,
    games::snake::{
        DECLARATION, Phase, Snake,
        declaration::{SCENERY, Scenery},
    },
    level::decorations::Layer,
};
use fairground_storage::Saves;
use fairground_ui::{
    Ui,
    audio::Music,
    draw::{Canvas, Color},
    effects::Effects,
    input::{PointerUse, TouchScheme},
    widgets::{
        Signal, card,
        hud::clock,
        prompt::{ControlHint, Prompt},
        theme,
    },
};
use glam::Vec2;

use crate::{
    api::{Feedback, InputMode, Loss, Mascot, Results, Scene, Stall, StartOption, View, boxed_view},
    assets::{
        snake::{art, sound},
        snake_big_top,
    },
};
use board::BoardStyle;
use body_curve::BodyCurve;
use camera::Camera;
use difficulty_menu::Menu;

/// Snake.
pub static STALL: Stall = Stall {
    game: &DECLARATION,
    title: "Snake",
    worlds: &[],
    journey: None,
    results: Results::PLAIN,
    accent: theme::TEAL,
    poster: art::POSTER,
    card: art::CARD,
    mascot: Mascot { idle: art::HOST_IDLE, cheer: &art::HOST_CHEER, sad: &art::HOST_SAD },
    tune: &sound::TUNE,
    how_to_play: "Eat the apples. Each one makes you longer.\n\
                  <Turn|Swipe> to steer[, or lead with the mouse].\n\
                  A portal takes you to its twin.\n\
                  Keep clear of the walls, and of yourself!",
    controls: &[
        ControlHint {
            label: "Turn",
            prompts: &[Prompt::LEFT, Prompt::UP, Prompt::DOWN, Prompt::RIGHT, Prompt::SWIPE],
        },
        ControlHint { label: "Lead", prompts: &[Prompt::MOVE_MOUSE] },
    ],
    hints_at: Vec2::new(640.0, 690.0),
    pointer_use: PointerUse::Free,
    touch: TouchScheme::Swipe,
    is_action: true,
    preview_ticks: 0,
    ending_seconds: 2.0,
    loss: Loss::FreezeAndClose,
    needs_sign_in: false,
    icon: icons::of,
    editor_view: editor_view::EDITOR_VIEW,
    view: boxed_view::<SnakeView>,
};

/// How briskly the view closes on the head, per second. It lags only enough to soften turns and portals.
const FOLLOW_RATE: f32 = 12.0;
/// The tint of the board round a dead snake.
const GLOOM: Color = Color::hex(0xb4aecb);

struct SnakeView {
    garden: BoardStyle,
    scenery: Scenery,
    menu: Menu,
    /// What the view is on, in cells. It matters only where the board scrolls.
    focus: Vec2,
    /// How many turns were queued after the latest tick.
    turns_waiting: usize,
}

impl View for SnakeView {
    type Game = Snake;

    fn new(game: &Snake, level: &Playable) -> Self {
        Self {
            garden: BoardStyle::new(level),
            scenery: level.settings.get(&SCENERY),
            menu: Menu::default(),
            focus: game.state.body.head().cell.center(),
            turns_waiting: game.state.turns.len(),
        }
    }

    fn react(&mut self, game: &Snake, feedback: &mut Feedback) {
        feedback::react(game, std::mem::replace(&mut self.turns_waiting, game.state.turns.len()), feedback);
    }

    fn animate(&mut self, game: &Snake, scene: &Scene, feedback: &mut Feedback) {
        self.follow(game, scene, scene.delta);
        if scene.ticks > 0 {
            self.menu.age += scene.delta;
        }
        feedback::animate(game, scene, feedback);
    }

    fn on_seek(&mut self, game: &Snake, scene: &Scene) {
        self.turns_waiting = game.state.turns.len();
        self.follow(game, scene, if scene.is_seek() { f32::INFINITY } else { scene.delta });
    }

    fn draw(&self, game: &Snake, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        let (camera, curve) = (Camera::new(game.layout, self.focus), BodyCurve::of(game, scene));
        let shade = if game.state.phase == Phase::Choosing {
            card::backdrop_tint(self.menu.age)
        } else {
            Color::WHITE
        };
        canvas.tinted(shade, |canvas| {
            canvas.tinted(if game.status() == Status::Lost { GLOOM } else { Color::WHITE }, |canvas| {
                self.garden.draw(game, scene.level, camera, scene.time, canvas);
                apples::draw(game, camera, scene, canvas);
            });
            body::draw(&curve, camera, canvas);
            head::draw(game, &curve, camera, scene, canvas);
            board::draw_portal_throats(game, camera, scene.time, canvas);
            board::draw_decorations(scene.level, Layer::Front, camera, canvas);
            // In the freeze they would hang in the air, over the crash.
            if game.status() != Status::Lost {
                canvas.shifted(camera.origin, |canvas| effects.draw(canvas));
            }
            hud::draw(game, camera, scene, canvas);
        });
    }

    fn draw_ghost(&self, game: &Snake, ghost: &Snake, scene: &Scene, canvas: &mut Canvas) {
        let (camera, curve) = (Camera::new(game.layout, self.focus), BodyCurve::of(ghost, scene));
        body::draw_ghost(&curve, camera, canvas);
        head::draw(ghost, &curve, camera, scene, canvas);
    }

    fn trail_point(&self, game: &Snake) -> Option<Vec2> {
        let tail = game.state.body.segments.back().filter(|_| game.state.phase == Phase::Moving)?;
        Some(tail.cell.center() * game.layout.cell)
    }

    fn music(&self, _game: &Snake) -> Option<Music> {
        (self.scenery != Scenery::Orchard).then_some(Music::of(&snake_big_top::sound::TUNE))
    }

    fn result_text(&self, game: &Snake) -> String {
        let time = clock(game.seconds());
        match (game.state.phase, game.time_bonus()) {
            (Phase::Crashed(crash), _) => hud::cause_of_death(crash.obstacle).to_owned(),
            _ if game.state.apples.is_empty() => format!("You filled the board in {time}!"),
            (_, 0) => format!("Well fed in {time}!"),
            (_, bonus) => format!("Well fed in {time}, with {bonus} more for speed!"),
        }
    }

    fn input_mode(&self, game: &Snake) -> InputMode {
        if game.state.phase == Phase::Choosing { InputMode::Widgets } else { InputMode::Controls }
    }

    fn start_options(&self, game: &Snake) -> Vec<StartOption> {
        difficulty_menu::start_options().filter(|_| game.state.phase == Phase::Choosing).collect()
    }

    fn interact(
        &mut self,
        game: &Snake,
        _signal: Option<Signal>,
        ui: &mut Ui,
        _saves: &Saves,
    ) -> Option<u32> {
        (game.state.phase == Phase::Choosing).then(|| self.menu.show(game, ui))?.map(|chosen| chosen.choice())
    }
}

impl SnakeView {
    fn follow(&mut self, game: &Snake, scene: &Scene, seconds: f32) {
        let catch_up = 1.0 - (-FOLLOW_RATE * seconds).exp();
        self.focus = self.focus.lerp(BodyCurve::of(game, scene).head().at, catch_up);
    }
}
