//! Carries a run across a hot reload, to the same moment of the same level.

use std::path::PathBuf;

use fairground_rules::{Level, Playable, Session, registry, session::Suspended};
use fairground_storage::BuiltIn;
use serde::{Deserialize, Serialize};

use super::{Ending, LevelEntry, LiveRun, Phase, Play, Screen, Start};
use crate::context::Context;

/// The age of a card that is not to pop up a second time.
const SETTLED_SECONDS: f32 = 1.0;

/// A [`Play`] screen, as data.
#[derive(Serialize, Deserialize)]
pub(crate) struct PlayBookmark {
    id: String,
    file: Option<PathBuf>,
    /// The level as it was, to tell whether it has been edited since.
    level: String,
    /// The level of the run, which differs after a second chance.
    played_level: String,
    session: Suspended,
    is_running: bool,
    is_racing: bool,
}

impl From<&Play> for PlayBookmark {
    fn from(Play { entry, run, phase, is_racing, .. }: &Play) -> Self {
        Self {
            id: entry.id.clone(),
            file: entry.file.clone(),
            level: entry.level.to_string(),
            played_level: run.session.level().to_string(),
            session: run.session.suspend(),
            is_running: matches!(phase, Phase::Running),
            is_racing: *is_racing,
        }
    }
}

impl PlayBookmark {
    /// The screen and a line on it, unless the level cannot be played any more.
    pub fn open(self, context: &mut Context) -> Option<(Box<dyn Screen>, String)> {
        let entry = self.read_afresh(context)?;
        let resumed = if entry.level.to_string() == self.level {
            playable(&self.played_level)
                .and_then(|level| Session::resume(&level, self.session))
                .ok_or("The game's state no longer fits the code")
        } else {
            Err("The level has changed")
        };
        let (session, remark) = match resumed {
            Ok(session) => (session, String::new()),
            Err(reason) => {
                context.ui.notices.add(format!("{reason}, so the level starts again."));
                (context.start_session(&entry.level), format!(" ({reason}: restarted)"))
            }
        };
        let summary = format!("{} {}{remark}", entry.id, session.outcome());
        let mut play = Play::showing(entry, LiveRun::new(session), Phase::Paused, context);
        play.age = SETTLED_SECONDS;
        play.is_racing = self.is_racing;
        let session = &play.run.session;
        if session.is_over() {
            play.phase = Phase::Finale(Some(Ending::new(&play.entry, &play.run, play.best_before)));
        } else if self.is_running {
            play.phase = Phase::Running;
        } else if session.ticks() == 0 {
            play.phase = Phase::Start(Start::default());
        }
        Some((Box::new(play), summary))
    }

    /// The level as it now is, in the program or in its file. A broken one leaves the old one in play.
    fn read_afresh(&self, context: &mut Context) -> Option<LevelEntry> {
        let name = self.file.clone().or_else(|| BuiltIn::find(&self.id).map(|level| level.id.into()));
        let old = || {
            Some(LevelEntry { id: self.id.clone(), level: playable(&self.level)?, file: self.file.clone() })
        };
        name.and_then(|name| context.entry_named(&name)).or_else(old)
    }
}

fn playable(source: &str) -> Option<Playable> {
    registry::playable(Level::parse(source).ok()?).ok()
}
