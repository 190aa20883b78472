//! The hash by which stored files and records are named.

use std::hash::Hasher;

use fnv::FnvHasher;

/// A short name for some text, the same in every release.
pub fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
