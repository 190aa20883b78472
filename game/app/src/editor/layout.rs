//! The two large areas of the editor's screen.

use fairground_rules::geometry::Rect;

/// Where the level is drawn.
pub(super) const VIEWPORT: Rect = Rect::new(64.0, 58.0, 936.0, 542.0);
/// The column on the right, with the inspector and the verdict.
pub(super) const SIDEBAR: Rect = Rect::new(1008.0, 74.0, 264.0, 638.0);
