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

mod art_cache;
pub mod coordinates;
mod from_level;
pub(crate) mod mesh_shapes;
mod node_role;
mod path;
mod problems;
mod span_remap;
pub(crate) mod tile_map;
mod tile_set;
mod to_level;

pub use art_cache::ArtCache;
pub use from_level::{SceneBuilder, add_span, build};
pub use node_role::NodeRole;
pub use path::{PathPoint, ScenePath};
pub use problems::{SceneProblem, list_problems};
pub use span_remap::span_roles;
pub use to_level::{SceneLevel, Unsavable};
