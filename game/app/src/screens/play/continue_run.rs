//! Continue: reads a run that was left, and plays it again up to that moment, a slice of each frame at a time.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use fairground_platform::desktop::Disk;
use fairground_rules::Replay;
use fairground_storage::{BuiltIn, files, files::FileError};
use fairground_ui::widgets::{Signal, menu_backdrop};
use fairground_views::{
    MascotDialog,
    api::{Mood, Stall},
};

use super::{LevelEntry, LiveRun, Phase, Play, saving};
use crate::{
    context::{Context, LOADING, Screen, ScreenFactory, Transition, screen_factory},
    jobs::Errand,
    progress::UnfinishedFiles,
    screens,
};

/// Little else is drawn meanwhile, so most of a frame can go to the run.
const TIME_SLICE: Duration = Duration::from_millis(10);
/// Most runs are ready sooner than this, and need no card.
const QUIET_SECONDS: f32 = 0.25;

struct Resuming {
    stall: &'static Stall,
    level_id: String,
    /// The level as its start card had it. The run's own may begin at a checkpoint, or have an older name.
    entry: Option<LevelEntry>,
    file: PathBuf,
    reading: Option<Errand<Result<Replay, FileError>>>,
    winding: Option<(Replay, LiveRun)>,
    age: f32,
}

/// Opens on the run that was left in the middle of a level, or on the levels if it has gone.
pub(in crate::screens) fn resume(
    stall: &'static Stall,
    level_id: String,
    entry: Option<LevelEntry>,
) -> ScreenFactory {
    let next_screen = screen_factory(move |context| {
        let file = context.store.unfinished_run(&context.level_key(&level_id));
        let path = file.clone();
        let reading = Some(Errand::start(move || files::read_replay(&Disk::default(), &path)));
        Resuming { stall, level_id, entry, file, reading, winding: None, age: 0.0 }
    });
    screens::after_sign_in(stall, next_screen)
}

impl Resuming {
    /// Does one frame's share of the work, and gives what follows once it is all done.
    fn go_on(&mut self, context: &mut Context) -> Option<ScreenFactory> {
        if let Some(errand) = self.reading.take_if(|errand| errand.is_soon_done()) {
            let Some(replay) = errand.finish().and_then(|read| context.store.read(&self.file, |_| read))
            else {
                saving::forget_unfinished(&self.level_id, context);
                return Some(self.levels());
            };
            let run = LiveRun::new(replay.start());
            self.winding = Some((replay, run));
        }
        let start = Instant::now();
        let (replay, run) = self.winding.take_if(|(replay, run)| {
            run.skip(replay, |_| start.elapsed() < TIME_SLICE);
            replay.next_input(&run.session).is_none()
        })?;
        if replay.verify(&run.session).is_ok() {
            context.store.mark_replayable(&self.file);
        } else {
            context.ui.notices.add(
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
        self.winding.as_ref().map_or(0.0, |(replay, run)| run.session.ticks() as f32 / replay.ticks() as f32)
    }
}

fn paused(level_id: String, entry: Option<LevelEntry>, run: LiveRun, context: &mut Context) -> Play {
    let entry = entry.or_else(|| context.entry(BuiltIn::find(&level_id)?)).unwrap_or_else(|| LevelEntry {
        id: level_id,
        level: run.session.level().clone(),
        file: None,
    });
    let is_racing = context.profile.races.contains(&entry.id);
    Play { is_racing, ..Play::showing(entry, run, Phase::Paused, context) }
}

impl Screen for Resuming {
    fn name(&self) -> String {
        LOADING.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        self.age += context.ui.delta;
        context.ui.canvas.static_layer("resuming", menu_backdrop::draw_dimmed);
        let (progress, mut next_screen) = (Some(self.progress()), self.go_on(context));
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
