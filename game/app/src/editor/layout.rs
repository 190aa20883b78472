//! The two large areas of the editor's screen, and its sizes for fingers.

use fairground_rules::geometry::Rect;

/// The side of a target while touch is in use: 44 CSS pixels on a tablet. The panels have no room for a phone's.
pub(super) const FINGERTIP: f32 = 55.0;
/// Between the rows of a list.
pub(super) const ROW_GAP: f32 = 4.0;
/// From one row of targets to the next.
pub(super) const TOUCH_ROW_HEIGHT: f32 = FINGERTIP + ROW_GAP;

/// Where the level is drawn.
pub(super) const VIEWPORT: Rect = Rect::new(64.0, 58.0, 936.0, 542.0);
/// The column on the right, with the inspector and the verdict.
pub(super) const SIDEBAR: Rect = Rect::new(1008.0, 74.0, 264.0, 638.0);
