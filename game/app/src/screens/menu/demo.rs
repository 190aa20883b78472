//! The bot's play in the window of the booth that has the focus.

use std::{
    path::Path,
    thread::{self, JoinHandle},
};

use fairground_platform::desktop::Disk;
use fairground_rules::{Replay, TICKS_PER_SECOND, registry, rng::Rng, solver::bot::Skill};
use fairground_storage::BuiltIn;
use fairground_ui::{audio::Audio, draw::Canvas};
use fairground_views::api::Stall;

use crate::{progress::open_entry, run::LiveRun};

/// A player who is only passing by loads no game's art.
const DWELL_SECONDS: f32 = 0.7;
const FADE_SECONDS: f32 = 0.4;
const LONGEST_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub(super) struct Demo {
    pub stall: &'static Stall,
    /// Seconds for which its booth has had the focus.
    pub age: f32,
    state: State,
}

enum State {
    /// The poster has been up for this many seconds.
    Waiting(f32),
    /// A bot may think for longer than a frame, so it plays its whole run on a thread first.
    Rehearsing(JoinHandle<Option<Replay>>),
    Showing(Box<Show>),
}

struct Show {
    replay: Replay,
    run: LiveRun,
    /// From 0, where the poster hides it, to 1.
    presence: f32,
}

impl Demo {
    pub fn new(stall: &'static Stall) -> Self {
        Self { stall, age: 0.0, state: State::Waiting(0.0) }
    }

    /// `seed` picks the next level, and decides its chance.
    pub fn advance(&mut self, delta: f32, seed: u64) {
        self.age += delta;
        let game = self.stall.game.id;
        self.state = match std::mem::replace(&mut self.state, State::Waiting(0.0)) {
            State::Waiting(seconds) if seconds < DWELL_SECONDS => State::Waiting(seconds + delta),
            State::Waiting(_) => State::Rehearsing(thread::spawn(move || rehearse(game, seed))),
            State::Rehearsing(thread) if thread.is_finished() => {
                let Ok(Some(replay)) = thread.join() else { return };
                State::Showing(Box::new(Show { run: LiveRun::new(replay.start()), replay, presence: 0.0 }))
            }
            State::Showing(mut show) => {
                show.advance(delta);
                if show.presence < 0.0 { State::Waiting(0.0) } else { State::Showing(show) }
            }
            rehearsing @ State::Rehearsing(_) => rehearsing,
        };
    }

    /// How far the poster has given way, from 0 to 1.
    pub fn presence(&self) -> f32 {
        if let State::Showing(show) = &self.state { show.presence } else { 0.0 }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let State::Showing(show) = &self.state {
            show.run.draw(canvas);
        }
    }
}

impl Show {
    fn advance(&mut self, delta: f32) {
        self.run.advance(delta, &mut Audio::default(), |session| self.replay.next_input(session));
        let has_ended = self.replay.next_input(&self.run.session).is_none();
        self.presence = (self.presence + if has_ended { -delta } else { delta } / FADE_SECONDS).min(1.0);
    }
}

fn rehearse(game: &str, seed: u64) -> Option<Replay> {
    let shipped: Vec<BuiltIn> = BuiltIn::of_game(game).collect();
    let entry =
        open_entry(&Disk::default(), Path::new(shipped[Rng::new(seed).below(shipped.len())].id)).ok()?;
    Some(registry::play_bot(&entry.level, seed, Skill::EXPERT, LONGEST_TICKS).replay())
}

#[cfg(test)]
mod tests {
    use fairground_rules::TICK_SECONDS;
    use fairground_views::stalls;

    use super::*;

    #[test]
    fn in_every_booth_the_bot_takes_the_posters_place_and_gives_it_back() {
        for &stall in stalls::ALL {
            let (mut demo, mut canvas) = (Demo::new(stall), Canvas::default());
            while demo.presence() < 1.0 {
                demo.advance(TICK_SECONDS, 1);
                thread::sleep(std::time::Duration::from_micros(200));
            }
            canvas.inset(fairground_rules::geometry::FIELD, |canvas| demo.draw(canvas));
            assert!(
                canvas.list.vertices.len() > 40 && canvas.new_static_layer.is_none(),
                "{}",
                stall.game.id
            );
            let returns = (0..LONGEST_TICKS + TICKS_PER_SECOND).any(|_| {
                demo.advance(TICK_SECONDS, 1);
                demo.presence() == 0.0
            });
            assert!(returns, "{}", stall.game.id);
        }
    }
}
