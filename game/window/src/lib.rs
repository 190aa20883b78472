//! What every window needs, whoever opens it: the picture goes out, and the events come in.
#![cfg_attr(
    test,
    allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")
)]

pub mod render;
pub mod translate;
