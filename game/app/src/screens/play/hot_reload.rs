//! Keeps a run across a hot reload or a reload of the page, to the same moment of the same level.

use std::path::PathBuf;

use fairground_platform::Shared;
use fairground_rules::{Level, Playable, Replay, Session, registry, session::Suspended};
use fairground_storage::{BuiltIn, fingerprint};
use serde::{Deserialize, Serialize};

use super::{
    EndingCard, LevelEntry, LiveRun, Phase, PlayScreen, Screen, StartCard, onward::Onward, tally::Standing,
};
use crate::{
    context::Context,
    progress::{ReplayMessage, open_entry},
};

/// The age of a card that is not to pop up a second time.
const SETTLED_SECONDS: f32 = 1.0;

/// A [`PlayScreen`] screen, as data.
#[derive(Serialize, Deserialize)]
pub(crate) struct PlayBookmark {
    id: String,
    file: Option<PathBuf>,
    is_in_my_levels: bool,
    /// The level as it was, to tell whether it has been edited since.
    level: String,
    /// The level of the run, which differs after a retry from a checkpoint.
    played_level: String,
    session: Suspended,
    /// Of the state with the names of its fields. Two that have changed places would read each other's bytes.
    #[serde(default)]
    state_fingerprint: Option<String>,
    is_running: bool,
    is_racing: bool,
    #[serde(default)]
    is_from_link: bool,
    /// A friend's run, as a replay's text.
    #[serde(default)]
    challenge: Option<String>,
}

impl From<&PlayScreen> for PlayBookmark {
    fn from(PlayScreen { entry, run, phase, is_racing, .. }: &PlayScreen) -> Self {
        Self {
            id: entry.id.clone(),
            file: entry.file.clone(),
            is_in_my_levels: entry.is_in_my_levels,
            level: entry.level.to_string(),
            played_level: run.session.level().to_string(),
            session: run.session.suspend(),
            state_fingerprint: state_fingerprint(&run.session),
            is_running: matches!(phase, Phase::Running),
            is_racing: *is_racing,
            is_from_link: entry.is_from_link,
            challenge: entry.challenge().map(Replay::to_string),
        }
    }
}

impl PlayBookmark {
    pub fn is_of(&self, entry: &LevelEntry) -> bool {
        self.id == entry.id && self.level == entry.level.to_string()
    }

    /// The screen and a line on it, unless the level cannot be played any more.
    pub fn open(self, context: &mut Context) -> Option<(Box<dyn Screen>, String)> {
        let mut entry = LevelEntry { is_from_link: self.is_from_link, ..self.reread_level(context)? };
        let challenge = self.challenge.and_then(|text| registry::parse_replay(&text).ok());
        entry.challenge =
            challenge.filter(|run| entry.plays_like(run.level())).map(|run| Shared::new(ReplayMessage(run)));
        context.navigation.last_game = Some(entry.stall().game.id);
        let misfit = if context.is_in_browser() {
            "The game has been updated"
        } else {
            "The game's state no longer fits the code"
        };
        let resumed = if entry.level.to_string() == self.level {
            playable(&self.played_level)
                .and_then(|level| Session::resume(&level, self.session))
                .filter(|session| state_fingerprint(session) == self.state_fingerprint)
                .ok_or(misfit)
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
        let mut play = PlayScreen::with_phase(entry, LiveRun::new(session), Phase::Paused, context);
        play.age = SETTLED_SECONDS;
        play.is_racing = self.is_racing;
        let session = &play.run.session;
        if session.is_over() {
            let standing = Standing::of(&play.entry, &context.progress);
            let onward = Onward::of(&play.entry, play.series, &play.run, false, &context.progress);
            let card = EndingCard::new(
                &play.entry,
                &play.run,
                onward,
                play.best_before,
                &standing,
                &context.progress,
            );
            play.phase = Phase::Finale(Some(card));
        } else if self.is_running && !context.is_in_browser() {
            play.phase = Phase::Running;
        } else if session.ticks() == 0 {
            play.phase = Phase::Start(StartCard::default());
        }
        Some((Box::new(play), summary))
    }

    /// The level as it now is, in the program or in its file. A broken one leaves the old one in play.
    fn reread_level(&self, context: &mut Context) -> Option<LevelEntry> {
        let old = || {
            let entry = LevelEntry::with_id(self.id.clone(), playable(&self.level)?);
            Some(LevelEntry { file: self.file.clone(), is_in_my_levels: self.is_in_my_levels, ..entry })
        };
        let Some(name) = self.file.clone().or_else(|| BuiltIn::find(&self.id).map(|level| level.id.into()))
        else {
            return old();
        };
        let mut pending = context.platform.storage.run(move |files| open_entry(files, &name));
        // New code is starting up, and has drawn no frame yet.
        context.platform.wait_until_idle();
        let opened = pending.poll().and_then(Result::ok);
        opened.and_then(|opened| LevelEntry::or_notice(opened, &mut context.ui.notices)).or_else(old)
    }
}

fn playable(source: &str) -> Option<Playable> {
    registry::playable(Level::parse(source).ok()?).ok()
}

fn state_fingerprint(session: &Session) -> Option<String> {
    session.state_text().ok().map(|text| fingerprint(&text))
}
