//! Proves and reviews a campaign's levels, from the first to the last, as each would be in its own tab.

use std::path::PathBuf;

use fairground_app::jobs::ProverWorker;
use fairground_platform::Platform;

use super::{Reviewed, Row};

/// A review begins with a pause, which a second one fills.
const AT_ONCE: usize = 2;

pub(super) struct Reviews {
    platform: Platform,
    running: Vec<(PathBuf, ProverWorker)>,
}

impl Reviews {
    pub fn new(platform: &Platform) -> Self {
        Self { platform: platform.clone(), running: Vec::new() }
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    /// Those that were under way begin again at the next update.
    pub fn cancel(&mut self) {
        self.running.clear();
    }

    pub fn update(&mut self, rows: &mut [Row]) {
        self.running.iter_mut().for_each(|(_, worker)| _ = worker.poll());
        for (file, worker) in self.running.extract_if(.., |(_, worker)| !worker.is_busy()) {
            rows.iter_mut()
                .filter(|row| row.file == file)
                .for_each(|row| row.review = Some(Reviewed(worker.latest().cloned())));
        }
        for row in rows.iter().filter(|row| row.review.is_none()) {
            if self.running.len() < AT_ONCE
                && self.running.iter().all(|(file, _)| *file != row.file)
                && let Ok(draft) = &row.draft
            {
                self.running
                    .push((row.file.clone(), ProverWorker::spawn(&self.platform, draft.level().clone())));
            }
        }
    }
}
