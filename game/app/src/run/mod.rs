//! A session on show: it turns the time between frames into ticks, and the state into a picture.

pub mod controller;
pub mod rewind;
pub mod trap_watch;

use fairground_rules::{Input, Playable, Replay, Session, Status, TICK_SECONDS, session::timeline::Timeline};
use fairground_ui::{
    audio::{Audio, Music},
    draw::{Canvas, Color, cycle},
    effects::Effects,
};
use fairground_views::{
    api::{AnyView, Feedback, InputMode, Loss, Outfit, Scene, Stall},
    stalls,
};

/// The most time that one frame makes up for. After a hitch the game slows, and does not skip.
const LONGEST_FRAME: f32 = 0.1;
/// The share of the way to the real score that the shown one would go in a second, at its first speed.
const SCORE_ROLL_RATE: f32 = 12.0;
/// From one particle of a trail to the next.
const TRAIL_TICKS: u32 = 3;

pub(crate) struct LiveRun {
    pub session: Session,
    pub view: Box<dyn AnyView>,
    pub stall: &'static Stall,
    /// Seconds of the game in each second that passes, whichever way it is going.
    pub speed: f32,
    pub outfit: Outfit,
    /// In an action game, unless the run is one whose mistakes must stand.
    pub can_rewind: bool,
    effects: Effects,
    timeline: Timeline,
    /// The earliest tick to turn back to. Before it lie menus, or ticks that other code played.
    earliest_tick: u32,
    /// Seconds that have passed and not yet been ticked.
    lag: f32,
    time: f64,
    since_end: Option<f32>,
    /// The score as it rolls up toward the real one.
    shown_score: f64,
}

impl LiveRun {
    pub fn new(session: Session) -> Self {
        let stall = stalls::of(session.level());
        Self {
            view: (stall.view)(&session),
            shown_score: session.score().into(),
            earliest_tick: session.ticks(),
            session,
            stall,
            speed: 1.0,
            outfit: Outfit::default(),
            can_rewind: stall.is_action,
            effects: Effects::default(),
            timeline: Timeline::default(),
            lag: 0.0,
            time: 0.0,
            since_end: None,
        }
    }

    /// Lets `delta` seconds pass, and ticks as often as is due and `input` has something to give.
    pub fn advance(
        &mut self,
        delta: f32,
        audio: &mut Audio,
        mut input: impl FnMut(&Session) -> Option<Input>,
    ) {
        let pace = self.view.pace(&self.session, self.since_end);
        self.since_end = self.since_end.map(|seconds| seconds + delta * pace);
        if self.is_frozen() {
            return;
        }
        let delta = delta.min(LONGEST_FRAME) * pace * if self.session.is_over() { 1.0 } else { self.speed };
        (self.lag, self.time) = (self.lag + delta, self.time + f64::from(delta));
        self.effects.advance(delta);
        while self.lag >= TICK_SECONDS && !self.session.is_over() {
            let Some(input) = input(&self.session) else { break };
            self.tick(input);
            self.view.react(&self.session, &mut Feedback { effects: &mut self.effects, audio });
            self.lay_trail();
            self.lag -= TICK_SECONDS;
        }
        self.lag = self.lag.min(TICK_SECONDS);
        self.since_end = self.since_end.or(self.session.is_over().then_some(0.0));
        let catch_up = if self.is_frozen() { 1.0 } else { (delta * SCORE_ROLL_RATE).min(1.0) };
        self.shown_score += (f64::from(self.session.score()) - self.shown_score) * f64::from(catch_up);
        let scene = Scene { delta, ..self.scene(self.session.level()) };
        self.view.animate(&self.session, &scene, &mut Feedback { effects: &mut self.effects, audio });
    }

    /// Lets `delta` seconds pass backward, and marks the run if that undoes a tick. Says whether there is
    /// further to go.
    pub fn rewind(&mut self, delta: f32) -> bool {
        let delta = delta.min(LONGEST_FRAME) * self.speed;
        let wanted = ((delta - self.lag) / TICK_SECONDS).ceil() as u32;
        let undone = wanted.min(self.session.ticks().saturating_sub(self.earliest_tick));
        if undone > 0 {
            let tick = self.session.ticks() - undone;
            self.timeline.rewind(&mut self.session, tick);
            self.session.mark_rewound();
        }
        // What is left of a tick keeps the picture as smooth as it is going forward.
        let lag = (self.lag - delta + undone as f32 * TICK_SECONDS).max(0.0);
        let gone_back = self.lag + undone as f32 * TICK_SECONDS - lag;
        (self.lag, self.time) = (lag, (self.time - f64::from(gone_back)).max(0.0));
        self.on_seek(delta);
        undone == wanted
    }

    /// Whether it is lost, and rewinding may take that back.
    pub fn can_undo_loss(&self) -> bool {
        let is_lost = self.session.status() == Status::Lost;
        is_lost && self.can_rewind && !self.is_frozen() && self.session.ticks() > self.earliest_tick
    }

    /// Takes back the tick that lost it, so that it is under way again.
    pub fn undo_loss(&mut self) {
        let tick = self.session.ticks().saturating_sub(1);
        self.timeline.rewind(&mut self.session, tick);
        self.session.mark_rewound();
        self.on_seek(TICK_SECONDS);
    }

    /// Plays a replay's inputs unseen and unheard, for as long as `keep_going` agrees.
    pub fn fast_forward(&mut self, replay: &Replay, mut keep_going: impl FnMut(&Self) -> bool) {
        while let Some(input) = replay.next_input(&self.session).filter(|_| keep_going(self)) {
            self.tick(input);
        }
        self.lag = TICK_SECONDS;
        self.on_seek(0.0);
    }

    /// Goes back to this tick or to one before it, whichever takes no playing. [`Self::fast_forward`] does the rest.
    pub fn seek_to_snapshot(&mut self, tick: u32) {
        let kept = self.timeline.snapshot_tick_by(tick);
        self.timeline.rewind(&mut self.session, kept);
    }

    /// What loops just now. It is tense only while the run moves.
    pub fn music(&self, is_in_motion: bool) -> Music {
        let music = self.view.music(&self.session).unwrap_or(Music::of(self.stall.tune));
        Music { tension: if is_in_motion { music.tension } else { 0.0 }, ..music }
    }

    /// Whether the player is steering, and not choosing among widgets.
    pub fn is_steered(&self) -> bool {
        self.view.input_mode(&self.session) == InputMode::Controls
    }

    /// Whether it is lost, and its picture stands still.
    pub fn is_frozen(&self) -> bool {
        self.stall.loss == Loss::FreezeAndClose && self.session.status() == Status::Lost
    }

    /// Whether the game has finished playing its ending.
    pub fn has_played_ending(&self) -> bool {
        self.since_end.is_some_and(|seconds| seconds >= self.stall.ending_seconds)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.view.draw(&self.session, &self.scene(self.session.level()), &self.effects, canvas);
        if self.session.is_rewound() {
            rewind::draw_mark(canvas);
        }
    }

    /// Draws the hero of another run of the level, which has had as many ticks unless it ended sooner. Then
    /// it fades away as it plays its ending.
    pub fn draw_ghost(&self, ghost: &Session, canvas: &mut Canvas) {
        let scene = self.scene(ghost.level());
        let ticks_over = self.session.ticks().saturating_sub(ghost.ticks()) as f32 + scene.blend;
        let since_end = ghost.is_over().then(|| ticks_over * TICK_SECONDS + scene.since_end.unwrap_or(0.0));
        let blend = if ghost.is_over() { 1.0 } else { scene.blend };
        let ghost_scene =
            Scene { ticks: ghost.ticks(), blend, since_end, outfit: Outfit::default(), ..scene };
        let presence = Color::WHITE.faded(self.stall.ending_seconds - since_end.unwrap_or(0.0));
        canvas.tinted(presence, |canvas| self.view.draw_ghost(&self.session, ghost, &ghost_scene, canvas));
    }

    fn lay_trail(&mut self) {
        let ticks = self.session.ticks();
        if let Some(trail) = self.outfit.trail.filter(|_| ticks.is_multiple_of(TRAIL_TICKS))
            && let Some(at) = self.view.trail_point(&self.session)
        {
            self.effects.burst(trail.burst, at, cycle(trail.colors, (ticks / TRAIL_TICKS).into()));
        }
    }

    fn tick(&mut self, input: Input) {
        if !self.is_steered() {
            self.earliest_tick = self.session.ticks() + 1;
        }
        self.timeline.record(&self.session);
        self.session.tick(input);
    }

    /// Makes the picture that of the session as it now is, with nothing left over from another moment.
    fn on_seek(&mut self, delta: f32) {
        (self.effects, self.shown_score) = (Effects::default(), self.session.score().into());
        self.since_end = self.session.is_over().then_some(0.0);
        let scene = Scene { delta, ..self.scene(self.session.level()) };
        self.view.on_seek(&self.session, &scene);
    }

    /// The level is passed in so that the scene does not hold on to the run while its view changes.
    fn scene<'a>(&self, level: &'a Playable) -> Scene<'a> {
        let (blend, since_end) =
            if self.is_frozen() { (1.0, Some(0.0)) } else { (self.lag / TICK_SECONDS, self.since_end) };
        let score = self.shown_score.round() as u32;
        Scene {
            level,
            ticks: self.session.ticks(),
            score,
            blend,
            time: self.time,
            delta: 0.0,
            since_end,
            outfit: self.outfit,
        }
    }
}
