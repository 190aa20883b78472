//! The bot's play in the window of the button that has the focus.

use std::cell::Cell;

use fairground_platform::{Job, JobContext, JobServer, Platform, Worker};
use fairground_rules::{Replay, TICKS_PER_SECOND, registry, rng::Rng, solver::bot::Skill};
use fairground_storage::BuiltIn;
use fairground_ui::{audio::Audio, draw::Canvas};
use fairground_views::api::Stall;

use crate::{
    progress::{LevelEntry, ReplayMessage},
    run::LiveRun,
};

/// A player who is only passing by loads no game's art.
const DELAY_SECONDS: f32 = 0.7;
const FADE_SECONDS: f32 = 0.4;
const LONGEST_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub(super) struct Demo {
    pub stall: &'static Stall,
    /// Seconds for which its button has had the focus.
    pub age: f32,
    state: State,
}

enum State {
    /// The poster has been up for this many seconds.
    Waiting(f32),
    /// A bot may think for longer than a frame, so it plays its whole run in a job first.
    Recording(Worker<DemoJob>),
    Playing(Box<Playback>),
}

struct Playback {
    replay: Replay,
    run: LiveRun,
    /// From 0, where the poster hides it, to 1.
    opacity: f32,
    /// While its art downloads, it stands still behind the poster, and the menu goes on.
    is_loading: Cell<bool>,
}

impl Demo {
    pub fn new(stall: &'static Stall) -> Self {
        Self { stall, age: 0.0, state: State::Waiting(0.0) }
    }

    /// `seed` picks the next level, and decides its chance.
    pub fn advance(&mut self, delta: f32, seed: u64, platform: &Platform) {
        self.age += delta;
        let game = self.stall.game.id;
        self.state = match std::mem::replace(&mut self.state, State::Waiting(0.0)) {
            State::Waiting(seconds) if seconds < DELAY_SECONDS => State::Waiting(seconds + delta),
            State::Waiting(_) => State::Recording(Worker::start(platform, (game.to_owned(), seed))),
            State::Recording(mut worker) => match worker.poll() {
                Some(Ok(Some(ReplayMessage(replay)))) => State::Playing(Box::new(Playback {
                    run: LiveRun::new(replay.start()),
                    replay,
                    opacity: 0.0,
                    is_loading: Cell::new(false),
                })),
                Some(_) => State::Waiting(0.0),
                None => State::Recording(worker),
            },
            State::Playing(mut playback) => {
                playback.advance(delta);
                if playback.opacity < 0.0 { State::Waiting(0.0) } else { State::Playing(playback) }
            }
        };
    }

    /// How far the poster has given way, from 0 to 1.
    pub fn opacity(&self) -> f32 {
        if let State::Playing(playback) = &self.state { playback.opacity } else { 0.0 }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let State::Playing(playback) = &self.state {
            playback.is_loading.set(!canvas.if_loaded(|canvas| playback.run.draw(canvas)));
        }
    }
}

impl Playback {
    fn advance(&mut self, delta: f32) {
        if self.is_loading.get() {
            return;
        }
        self.run.advance(delta, &mut Audio::default(), |session| self.replay.next_input(session));
        let has_ended = self.replay.next_input(&self.run.session).is_none();
        self.opacity = (self.opacity + if has_ended { -delta } else { delta } / FADE_SECONDS).min(1.0);
    }
}

/// Lets a bot play a level of the game with some id, on some seed.
#[derive(Default)]
struct DemoJob;

pub(crate) const SERVER: JobServer = JobServer::of::<DemoJob>();

impl Job for DemoJob {
    const NAME: &'static str = "menu-demo";
    const IS_SEARCH: bool = true;
    type Request = (String, u64);
    type Reply = Option<ReplayMessage>;

    fn run(&mut self, requests: Vec<Self::Request>, context: &JobContext<Self::Reply>) {
        if let Some((game, seed)) = requests.last().filter(|_| !context.is_cancelled()) {
            context.reply(record_bot(game, *seed).map(ReplayMessage));
        }
    }
}

fn record_bot(game: &str, seed: u64) -> Option<Replay> {
    let shipped: Vec<BuiltIn> = BuiltIn::of_game(game).collect();
    let entry = LevelEntry::try_built_in(shipped[Rng::new(seed).below(shipped.len())]).ok()?;
    Some(registry::play_bot(&entry.level, seed, Skill::EXPERT, LONGEST_TICKS).replay())
}

#[cfg(test)]
mod tests {
    use fairground_rules::TICK_SECONDS;
    use fairground_views::stalls;

    use super::*;

    #[test]
    fn in_every_stall_button_the_bot_takes_the_posters_place_and_gives_it_back() {
        let platform = fairground_platform::memory::Memory::default().platform();
        for &stall in stalls::ALL {
            let (mut demo, mut canvas) = (Demo::new(stall), Canvas::default());
            while demo.opacity() < 1.0 {
                demo.advance(TICK_SECONDS, 1, &platform);
                platform.wait_until_idle();
            }
            canvas.inset(fairground_rules::geometry::FIELD, |canvas| demo.draw(canvas));
            assert!(
                canvas.list.vertices().len() > 40 && canvas.new_static_layer.is_none(),
                "{}",
                stall.game.id
            );
            let returns = (0..LONGEST_TICKS + TICKS_PER_SECOND).any(|_| {
                demo.advance(TICK_SECONDS, 1, &platform);
                demo.opacity() == 0.0
            });
            assert!(returns, "{}", stall.game.id);
        }
    }
}
