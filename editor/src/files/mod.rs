//! Finding and reading what the editor works on: levels, packs and pictures.

mod catalog;
mod checkout;
mod linked_pictures;
mod opening;

pub use catalog::{Catalog, Section};
pub use checkout::Checkout;
pub use linked_pictures::{LinkedPicture, LinkedPictures};
pub use opening::{CampaignSource, LoadedLevel, Openable, Opened};
pub(crate) use opening::{new_level, read_level};
