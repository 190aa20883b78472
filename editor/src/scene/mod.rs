//! A level as a scene of ordinary nodes, and back.
//!
//! ```text
//! Level           a pivot, with the name and the settings
//! ├ Map           a tile map
//! ├ Track         a pivot
//! │ ├ Point       a mesh
//! │ └ tunnel      a pivot
//! └ bumper        a mesh with the game's art
//!   └ Point       a mesh
//! ```

mod art;
mod build;
mod findings;
pub(crate) mod grid;
mod line;
mod read;
mod role;
pub(crate) mod shapes;
pub mod space;
mod spans;
mod tile_set;

pub use art::Art;
pub use build::{Builder, build};
pub use findings::{Finding, findings};
pub use line::{Corner, Line};
pub use read::{Reading, Stray, Subject};
pub use role::Role;
pub use spans::span_roles;
