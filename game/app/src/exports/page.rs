//! Gathers the files of the site that a pack's web page is made from.

use fairground_import::page;
use fairground_platform::{Bytes, Pending, Platform};
use fairground_storage::packs::PackSource;

use super::job::Request;

/// First the site's index is read. A job then says which files the pack needs, and those are read.
pub(super) struct SiteReads {
    source: PackSource,
    /// Nothing while it is the index that is being read.
    index: Option<Bytes>,
    /// Each with its address, in order.
    waiting: Vec<(String, Pending<Bytes>)>,
    contents: Vec<Bytes>,
}

impl SiteReads {
    pub fn of_index(source: PackSource, platform: &Platform) -> Self {
        Self::start(source, None, vec![page::INDEX.to_owned()], platform)
    }

    pub fn start(
        source: PackSource,
        index: Option<Bytes>,
        addresses: Vec<String>,
        platform: &Platform,
    ) -> Self {
        let reads = addresses.into_iter().map(|address| {
            let pending = platform.site.read(&address);
            (address, pending)
        });
        Self { source, index, waiting: reads.collect(), contents: Vec::new() }
    }

    /// The job's next request once all have come, or else a sentence on why there is none.
    pub fn poll(&mut self) -> Option<Result<Request, String>> {
        while let Some((address, pending)) = self.waiting.get_mut(self.contents.len()) {
            match pending.poll()? {
                Ok(bytes) => self.contents.push(bytes),
                Err(error) => return Some(Err(super::job::no_page(page::unreadable(address, &error)))),
            }
        }
        let source = self.source.clone();
        Some(Ok(match self.index.take() {
            Some(index) => Request::Page { source, index, contents: std::mem::take(&mut self.contents) },
            None => Request::PageAddresses { source, index: self.contents.pop()? },
        }))
    }
}
