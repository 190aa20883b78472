//! A site whose files a test has given it.

use std::{cell::RefCell, collections::BTreeMap, io};

use crate::api::{Bytes, Pending, SiteFiles};

/// By address. It answers at once.
#[derive(Default)]
pub struct MemorySite(pub RefCell<BTreeMap<String, Bytes>>);

impl SiteFiles for MemorySite {
    fn read(&self, address: &str) -> Pending<Bytes> {
        Pending::ready(self.0.borrow().get(address).cloned().ok_or_else(|| io::ErrorKind::NotFound.into()))
    }
}
