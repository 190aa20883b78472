//! Continue: reads a run that was left, and plays it again up to that moment, a slice of each frame at a time.

use std::time::Duration;

use fairground_rules::Replay;
use fairground_storage::BuiltIn;
use fairground_ui::widgets::{Signal, menu_backdrop};
use fairground_views::{
    MascotDialog,
    api::{Mood, Stall},
    stalls,
};

use super::{LevelEntry, LiveRun, Phase, PlayScreen, saving};
use crate::{
    context::{Context, LOADING, Screen, ScreenFactory, Transition, screen_factory},
    progress::UnfinishedRunLoader,
    screens,
};

/// Little else is drawn meanwhile, so most of a frame can go to the run.
const TIME_SLICE: Duration = Duration::from_millis(10);
/// Most runs are ready sooner than this, and need no card.
const QUIET_SECONDS: f32 = 0.25;

struct ContinueScreen {
    stall: &'static Stall,
    level_id: String,
    /// The level as its start card had it. The run's own may begin at a checkpoint, or have an older name.
    entry: Option<LevelEntry>,
    loader: UnfinishedRunLoader,
    replaying: Option<(Replay, LiveRun)>,
    age: f32,
}

/// Opens on the run that was left in the middle of a level, or on the levels if it has gone.
pub(in crate::screens) fn resume(
    stall: &'static Stall,
    level_id: String,
    entry: Option<LevelEntry>,
) -> ScreenFactory {
    let is_gated = entry.as_ref().map_or(stall.needs_sign_in, |entry| stalls::needs_sign_in(&entry.level));
    let next_screen = screen_factory(move |context| {
        let loader = UnfinishedRunLoader::new(&context.progress.level_key(&level_id), &context.progress.runs);
        ContinueScreen { stall, level_id, entry, loader, replaying: None, age: 0.0 }
    });
    screens::after_gate(stall, is_gated, next_screen)
}

impl ContinueScreen {
    /// Does one frame's share of the work, and gives what follows once it is all done.
    fn advance(&mut self, context: &mut Context) -> Option<ScreenFactory> {
        let Context { progress, platform, ui, .. } = context;
        if self.replaying.is_none() {
            let Some(replay) = self.loader.poll(&mut progress.runs, platform)? else {
                saving::discard_unfinished(&self.level_id, progress);
                return Some(self.levels());
            };
            let run = LiveRun::new(replay.start());
            self.replaying = Some((replay, run));
        }
        let start = platform.clock.now();
        let (replay, run) = self.replaying.take_if(|(replay, run)| {
            run.fast_forward(replay, |_| platform.clock.since(start) < TIME_SLICE);
            replay.next_input(&run.session).is_none()
        })?;
        if replay.verify(&run.session).is_ok() {
            progress.runs.mark_replayable(&progress.level_key(&self.level_id));
        } else {
            ui.notices.add(
                "The rules have changed since this game was left, so it may not stand quite as it did."
                    .to_owned(),
            );
        }
        let (level_id, entry) = (self.level_id.clone(), self.entry.take());
        Some(screen_factory(|context| paused(level_id, entry, run, context)))
    }

    fn levels(&self) -> ScreenFactory {
        screens::levels(self.stall, Some(self.level_id.clone()))
    }

    fn progress(&self) -> f32 {
        self.replaying
            .as_ref()
            .map_or(0.0, |(replay, run)| run.session.ticks() as f32 / replay.ticks() as f32)
    }
}

fn paused(level_id: String, entry: Option<LevelEntry>, run: LiveRun, context: &mut Context) -> PlayScreen {
    let entry =
        entry.or_else(|| LevelEntry::built_in_or_notice(BuiltIn::find(&level_id)?, &mut context.ui.notices));
    let entry = entry.unwrap_or_else(|| LevelEntry::with_id(level_id, run.session.level().clone()));
    let is_racing = entry.challenge.is_none() && context.progress.profile.races.contains(&entry.id);
    PlayScreen { is_racing, ..PlayScreen::with_phase(entry, run, Phase::Paused, context) }
}

impl Screen for ContinueScreen {
    fn name(&self) -> String {
        LOADING.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        self.age += context.ui.delta;
        context.ui.canvas.static_layer(LOADING, menu_backdrop::draw_dimmed);
        let (progress, mut next_screen) = (Some(self.progress()), self.advance(context));
        if self.age > QUIET_SECONDS {
            let is_left = context.ui.poll_input() == Some(Signal::Back);
            let (heading, words) = ("Continue", "Finding the place where you left off.");
            let (stall, age) = (self.stall, self.age - QUIET_SECONDS);
            let card = MascotDialog { stall, heading, words, mood: Mood::Idle, progress, age };
            if card.show(vec![("Cancel", ())], &mut context.ui).is_some() || is_left {
                next_screen = Some(self.levels());
            }
        }
        next_screen.map(Transition::To)
    }
}
