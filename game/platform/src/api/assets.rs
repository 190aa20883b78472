//! The built-in art and sound, which are reached by handle and may arrive late.

use std::io;

use super::{Bytes, Pending};

/// A handle to a file under `data/`. The build script makes one for each, so a missing file is a compile error.
#[derive(Debug)]
pub struct Asset {
    /// From `data/`, with `/` between its parts.
    pub path: &'static str,
    /// Its contents, in a program that embeds them.
    pub embedded: Option<&'static [u8]>,
}

impl Asset {
    /// Its contents, or an error in a program that does not embed them.
    pub fn embedded_bytes(&self) -> io::Result<Bytes> {
        self.embedded.map(Bytes::from).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// Where assets come from.
pub trait Assets {
    /// Starts to load one.
    fn load(&self, asset: &'static Asset) -> Pending<Bytes>;
}

/// The program's own copies, which are there at once.
pub struct EmbeddedAssets;

impl Assets for EmbeddedAssets {
    fn load(&self, asset: &'static Asset) -> Pending<Bytes> {
        Pending::ready(asset.embedded_bytes())
    }
}
