//! What a game must offer in order to be seen and heard.

use std::sync::atomic::{AtomicU64, Ordering};

use fairground_rules::{Game, Playable, Session, TICK_SECONDS};
use fairground_storage::Saves;
use fairground_ui::{
    Ui,
    audio::{Audio, Music},
    draw::Canvas,
    effects::Effects,
    widgets::Signal,
};
use glam::Vec2;

use super::Outfit;

/// Shows one run. The picture comes from the game's state, so that it is right after any jump in
/// time; the game's events only set off sounds and effects.
pub trait View: 'static {
    /// What it shows.
    type Game: Game;

    /// For a run that may already be under way.
    fn new(game: &Self::Game, level: &Playable) -> Self;

    /// Answers the events of the tick that has just run.
    fn react(&mut self, game: &Self::Game, feedback: &mut Feedback);

    /// Moves whatever is only for show, such as a camera. Called once a frame, except while paused.
    fn animate(&mut self, _game: &Self::Game, _scene: &Scene, _cues: &mut Feedback) {}

    /// Called in place of the two above when the run has gone back or skipped ahead: drops all that lingers from
    /// events, and brings any camera along. After a seek, the scene's `delta` is 0.
    fn on_seek(&mut self, _game: &Self::Game, _scene: &Scene) {}

    /// Paints the whole field: the backdrop, the game, its effects and its readouts.
    fn draw(&self, game: &Self::Game, scene: &Scene, effects: &Effects, canvas: &mut Canvas);

    /// In an action game: paints the hero of another run of the level, over this one's picture. The scene is
    /// the ghost's, and the canvas makes it translucent.
    fn draw_ghost(&self, _game: &Self::Game, _ghost: &Self::Game, _scene: &Scene, _canvas: &mut Canvas) {}

    /// Where the hero leaves a trail just now, in the coordinates of the view's effects.
    fn trail_point(&self, _game: &Self::Game) -> Option<Vec2> {
        None
    }

    /// What loops just now, in place of its stall's tune.
    fn music(&self, _game: &Self::Game) -> Option<Music> {
        None
    }

    /// Seconds of the game in each second that passes: below 1 for slow motion. No tick is changed by it.
    fn pace(&self, _game: &Self::Game, _since_end: Option<f32>) -> f32 {
        1.0
    }

    /// A line for the ending card on how the run ended.
    fn result_text(&self, game: &Self::Game) -> String;

    /// How the game takes input just now.
    fn input_mode(&self, _game: &Self::Game) -> InputMode {
        InputMode::Controls
    }

    /// Unless its input mode is `Controls`: shows the game's widgets over its picture, and gives what
    /// was chosen, for the next tick. A replay never calls this.
    fn interact(
        &mut self,
        _game: &Self::Game,
        _signal: Option<Signal>,
        _ui: &mut Ui,
        _saves: &Saves,
    ) -> Option<u32> {
        None
    }

    /// The choices that the game opens on, if it is still at them: the gentlest first, and in the order of their widgets.
    /// A newcomer makes one on the start card.
    fn start_options(&self, _game: &Self::Game) -> Vec<StartOption> {
        Vec::new()
    }

    /// Called as a level opens, so that what the game keeps between runs has loaded by the time that play begins.
    fn load_saves(&mut self, _saves: &Saves) {}

    /// Called once when a scored run has ended, for anything that the game keeps between runs.
    fn on_run_end(&mut self, _game: &Self::Game, _saves: &Saves) {}

    /// A way to go on after a loss: a button's label, and the level to start.
    fn retry_level(&self, _game: &Self::Game, _level: &Playable) -> Option<(&'static str, Playable)> {
        None
    }
}

/// One of the choices that a game opens on.
#[derive(Clone, Copy)]
pub struct StartOption {
    /// The words on its button.
    pub label: &'static str,
    /// What [`View::interact`] would give for it. With none, the game's own widgets ask the rest.
    pub choice: Option<u32>,
}

/// How a game takes input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputMode {
    /// Keys and mouse go to the rules as buttons and a pointer.
    Controls,
    /// They work the widgets of [`View::interact`].
    Widgets,
    /// The same, and letters are typed.
    Typing,
}

/// The moment that is being shown.
pub struct Scene<'a> {
    /// What is being played.
    pub level: &'a Playable,
    /// Ticks played.
    pub ticks: u32,
    /// The score to show. It rolls up toward the real one.
    pub score: u32,
    /// The share of the latest tick to show: 0 is the state before it, and 1 the state after.
    pub blend: f32,
    /// Seconds, for animation. It stops while the game is paused, and [`View::draw`] sees it stand still
    /// under reduced motion.
    pub time: f64,
    /// Seconds since the last frame.
    pub delta: f32,
    /// Seconds since the run was won or lost.
    pub since_end: Option<f32>,
    /// What the hero wears.
    pub outfit: Outfit,
}

impl<'a> Scene<'a> {
    /// For [`View::on_seek`]: whether this moment has nothing to do with the one that was shown last.
    pub fn is_seek(&self) -> bool {
        self.delta == 0.0
    }

    /// A session as its latest tick has left it, with nothing in motion.
    pub fn at_rest(session: &'a Session) -> Self {
        Self {
            level: session.level(),
            ticks: session.ticks(),
            score: session.score(),
            blend: 1.0,
            time: f64::from(session.ticks()) * f64::from(TICK_SECONDS),
            delta: 0.0,
            since_end: session.is_over().then_some(0.0),
            outfit: Outfit::default(),
        }
    }

    fn shown_on(&self, canvas: &Canvas) -> Self {
        Self { time: canvas.ambient_time(self.time), ..*self }
    }

    /// Seconds since something that the rules saw so many ticks ago. It runs on after they have stopped.
    pub fn age(&self, ticks: impl Into<u32>) -> f32 {
        (ticks.into() as f32 + self.blend) * TICK_SECONDS + self.since_end.unwrap_or(0.0)
    }

    /// For [`View::animate`]: whether this frame is the first of a new period.
    pub fn is_due(&self, period_seconds: f64) -> bool {
        self.time.rem_euclid(period_seconds) < f64::from(self.delta)
    }

    /// Seconds of play, for strides and wingbeats, which go on under reduced motion.
    pub fn played(&self) -> f64 {
        (f64::from(self.ticks) + f64::from(self.blend)) * f64::from(TICK_SECONDS)
            + f64::from(self.since_end.unwrap_or(0.0))
    }
}

/// What events set off.
pub struct Feedback<'a> {
    /// Particles, rising text and screen shake.
    pub effects: &'a mut Effects,
    /// Sound effects.
    pub audio: &'a mut Audio,
}

/// A [`View`] of any game, which finds its game in the session.
#[expect(missing_docs, reason = "each method is that of `View`")]
pub trait AnyView {
    fn react(&mut self, session: &Session, feedback: &mut Feedback);
    fn animate(&mut self, session: &Session, scene: &Scene, feedback: &mut Feedback);
    fn on_seek(&mut self, session: &Session, scene: &Scene);
    fn draw(&self, session: &Session, scene: &Scene, effects: &Effects, canvas: &mut Canvas);
    fn draw_ghost(&self, session: &Session, ghost: &Session, scene: &Scene, canvas: &mut Canvas);
    fn trail_point(&self, session: &Session) -> Option<Vec2>;
    fn music(&self, session: &Session) -> Option<Music>;
    fn pace(&self, session: &Session, since_end: Option<f32>) -> f32;
    fn result_text(&self, session: &Session) -> String;
    fn input_mode(&self, session: &Session) -> InputMode;
    fn interact(
        &mut self,
        session: &Session,
        signal: Option<Signal>,
        ui: &mut Ui,
        saves: &Saves,
    ) -> Option<u32>;
    fn start_options(&self, session: &Session) -> Vec<StartOption>;
    /// [`View::load_saves`].
    fn load_saves(&mut self, saves: &Saves);
    fn on_run_end(&mut self, session: &Session, saves: &Saves);
    fn retry_level(&self, session: &Session) -> Option<(&'static str, Playable)>;
}

/// For [`Stall::view`](super::Stall::view).
pub fn boxed_view<V: View>(session: &Session) -> Box<dyn AnyView> {
    Box::new(V::new(game(session), session.level()))
}

fn game<G: Game>(session: &Session) -> &G {
    session.game().expect("a stall's view is of the stall's game")
}

impl<V: View> AnyView for V {
    fn react(&mut self, session: &Session, feedback: &mut Feedback) {
        View::react(self, game(session), feedback);
    }

    fn animate(&mut self, session: &Session, scene: &Scene, feedback: &mut Feedback) {
        View::animate(self, game(session), scene, feedback);
    }

    fn on_seek(&mut self, session: &Session, scene: &Scene) {
        View::on_seek(self, game(session), scene);
    }

    fn draw(&self, session: &Session, scene: &Scene, effects: &Effects, canvas: &mut Canvas) {
        View::draw(self, game(session), &scene.shown_on(canvas), effects, canvas);
    }

    fn draw_ghost(&self, session: &Session, ghost: &Session, scene: &Scene, canvas: &mut Canvas) {
        View::draw_ghost(self, game(session), game(ghost), &scene.shown_on(canvas), canvas);
    }

    fn trail_point(&self, session: &Session) -> Option<Vec2> {
        View::trail_point(self, game(session))
    }

    fn music(&self, session: &Session) -> Option<Music> {
        View::music(self, game(session))
    }

    fn pace(&self, session: &Session, since_end: Option<f32>) -> f32 {
        View::pace(self, game(session), since_end)
    }

    fn result_text(&self, session: &Session) -> String {
        View::result_text(self, game(session))
    }

    fn input_mode(&self, session: &Session) -> InputMode {
        View::input_mode(self, game(session))
    }

    fn interact(
        &mut self,
        session: &Session,
        signal: Option<Signal>,
        ui: &mut Ui,
        saves: &Saves,
    ) -> Option<u32> {
        View::interact(self, game(session), signal, ui, saves)
    }

    fn start_options(&self, session: &Session) -> Vec<StartOption> {
        View::start_options(self, game(session))
    }

    fn load_saves(&mut self, saves: &Saves) {
        View::load_saves(self, saves);
    }

    fn on_run_end(&mut self, session: &Session, saves: &Saves) {
        View::on_run_end(self, game(session), saves);
    }

    fn retry_level(&self, session: &Session) -> Option<(&'static str, Playable)> {
        View::retry_level(self, game(session), session.level())
    }
}

/// A key for a view's static layer that no other view has had.
pub fn unique_layer_key() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
