//! The sizes past which input is refused, whichever way it comes in.

use crate::TICKS_PER_SECOND;

/// Bytes in a level or a replay.
pub const FILE_BYTES: usize = 16 << 20;
/// Characters in a level's name.
pub const NAME_CHARACTERS: usize = 200;
/// Characters in a sign, a description or a closing message.
pub const TEXT_CHARACTERS: usize = 1_000;
/// Pixels in a picture as it comes in.
pub const PICTURE_PIXELS: u64 = 64_000_000;
/// Backslashes in one quoted text.
pub const ESCAPES: usize = 400;
/// Cells along one side of a grid.
pub const GRID_SIDE: usize = 4_096;
/// Cells in a grid.
pub const GRID_CELLS: usize = 1 << 20;
/// Pieces in a level.
pub const PIECES: usize = 20_000;
/// Points in all tracks and outlines of a level.
pub const POINTS: usize = 20_000;
/// Pixels from the origin, along either axis.
pub const COORDINATE: f32 = 100_000.0;
/// Pixels in all tracks and outlines of a level.
pub const TRACK_LENGTH: f64 = 4_000_000.0;
/// Spheres in a Luxor level.
pub const SPHERES: u32 = 100_000;
/// Words or questions in a level.
pub const LIST_ITEMS: usize = 50_000;
/// Ticks in a replay: a day of play.
pub const REPLAY_TICKS: u32 = 24 * 3_600 * TICKS_PER_SECOND;
