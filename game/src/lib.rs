//! The Fyrox plugin: everything of Fairground that is seen, heard or stored.
//!
//! Only [`engine`] and the mixer in `audio` speak to Fyrox. The rest is an [`App`] that takes events
//! and fills a [`draw::Canvas`], so that screens can be tested without a window.

mod app;
mod audio;
pub mod backstage;
pub mod catalogue;
mod data;
pub mod draw;
pub mod editor;
mod effects;
pub mod engine;
mod input;
pub mod proving;
pub mod screens;
mod stalls;
pub mod storage;
mod ui;

pub use app::{App, Context, Launch, Report};
pub use data::{BuiltIn, common};
