//! The files of the browser version, from which a pack's web page is made.

use super::{Bytes, Pending};

/// A built site.
pub trait SiteFiles {
    /// Starts to read the file at an address that is relative to the site.
    fn read(&self, address: &str) -> Pending<Bytes>;
}
