//! Downloads and challenges on their way out of the game. They go on whichever screen is open.

pub(crate) mod job;
mod page;

use std::{collections::VecDeque, path::PathBuf};

use fairground_platform::{Bytes, Panicked, Pending, Platform, Worker};
use fairground_rules::{Playable, Replay, text::quote};
use fairground_storage::packs::PackSource;
use fairground_ui::Ui;

use crate::{
    jobs::share,
    progress::{Progress, ReplayMessage},
};
use job::{ExportJob, Reply, Request};
use page::SiteReads;

/// No method waits.
#[derive(Default)]
pub(crate) struct Exports {
    queue: VecDeque<Request>,
    running: Option<Worker<ExportJob>>,
    site_reads: Vec<SiteReads>,
    /// Each with its file's name.
    downloads: Vec<(String, Pending<Option<PathBuf>>)>,
}

impl Exports {
    /// Downloads all of the player's files.
    pub fn download_archive(&mut self) {
        self.queue.push_back(Request::Archive);
    }

    pub fn download_replay(&mut self, run: Replay) {
        self.queue.push_back(Request::Replay(ReplayMessage(run)));
    }

    /// As a `.fairpack`.
    pub fn download_pack(&mut self, source: PackSource) {
        self.queue.push_back(Request::Pack(source));
    }

    /// As one web page.
    pub fn download_page(&mut self, source: PackSource, platform: &Platform) {
        self.site_reads.push(SiteReads::of_index(source, platform));
    }

    /// Whether a file is still being made.
    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.queue.is_empty() || !self.site_reads.is_empty()
    }

    /// Puts a challenge to beat a run of a level on the clipboard.
    pub fn copy_challenge(&mut self, level: Playable, run: Replay) {
        self.queue.push_back(Request::Challenge(level, ReplayMessage(run)));
    }

    pub fn download(&mut self, name: String, bytes: Bytes, platform: &Platform) {
        let pending = platform.dialogs.download(&name, bytes);
        self.downloads.push((name, pending));
    }

    /// Called in each frame. `site` gives the site that links lead to.
    pub fn update(&mut self, site: Option<&str>, progress: &Progress, ui: &mut Ui, platform: &Platform) {
        if let Some(reply) = self.running.as_mut().and_then(Worker::poll) {
            self.running = None;
            match reply.unwrap_or_else(|Panicked| Err("An internal error stopped the export.".to_owned())) {
                Ok(Reply::File { name, bytes, notices }) => {
                    self.download(name, bytes, platform);
                    notices.into_iter().for_each(|notice| ui.notices.add(notice));
                }
                Ok(Reply::Challenge(code)) => {
                    let notice = share::copy("Challenge", code, site, ui);
                    ui.notices.add(notice);
                }
                Ok(Reply::PageAddresses { source, index, addresses }) => {
                    self.site_reads.push(SiteReads::start(source, Some(index), addresses, platform));
                }
                Err(notice) => ui.notices.add(notice),
            }
        }
        self.site_reads.retain_mut(|reads| {
            match reads.poll() {
                None => return true,
                Some(Ok(request)) => self.queue.push_back(request),
                Some(Err(notice)) => ui.notices.add(notice),
            }
            false
        });
        if self.running.is_none() {
            // An archive holds what has been saved so far.
            let next =
                self.queue.pop_front_if(|next| !matches!(next, Request::Archive) || progress.is_idle());
            self.running = next.map(|request| Worker::start(platform, request));
        }
        self.downloads.retain_mut(|(name, pending)| {
            ui.notices.add(match pending.poll() {
                None => return true,
                Some(Ok(Some(path))) => format!("Saved as {}", path.display()),
                Some(Ok(None)) => format!("{} is among your downloads.", quote(name)),
                Some(Err(error)) => format!("{} was not downloaded: {error}.", quote(name)),
            });
            false
        });
    }
}
