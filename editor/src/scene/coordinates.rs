//! Between a level's pixels and the scene's units.
//!
//! The editor's 2D camera sees +X to the left and +Y up, so the scene is the level rotated by 180°,
//! and an angle is the same number in both.

use fairground_rules::limits;
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use glam::{Affine2, Vec2};

/// A power of two, so that converting rounds nothing.
pub const PIXELS_PER_UNIT: f32 = 64.0;
/// A node this near to where it was put has not been moved. Transforms drift far less, even at the limits.
const UNMOVED_PIXELS: f32 = 0.25;
const UNROTATED_DEGREES: f32 = 0.05;

/// How far behind the nodes each kind of thing is drawn.
pub(crate) mod depth {
    pub const MARKS: f32 = 0.5;
    pub const PICTURE: f32 = 1.5;
    /// Where the game's own picture shows a piece as it really is, it hides the piece's icon.
    pub const ICONS: f32 = 2.0;
    pub const TILES: f32 = 2.5;
    pub const BOARD: f32 = 3.0;
}

/// The scene's position for a level's.
pub fn to_scene(point: Vec2, depth: f32) -> Vector3<f32> {
    Vector3::new(-point.x / PIXELS_PER_UNIT, -point.y / PIXELS_PER_UNIT, depth)
}

/// The rotation for an angle in degrees.
pub fn rotation(degrees: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::z_axis(), displayable_angle(degrees).to_radians())
}

/// From a node's own pixels to its parent's.
pub fn transform(node: &Node) -> Affine2 {
    let matrix = node.local_transform().matrix();
    let axis = |column: usize| Vec2::new(matrix[(0, column)], matrix[(1, column)]);
    Affine2::from_cols(axis(0), axis(1), axis(3) * -PIXELS_PER_UNIT)
}

/// From a node's own pixels to the scene's. Unlike the graph's own figure, it is never a frame late.
pub fn global_transform(graph: &Graph, node: Handle<Node>) -> Affine2 {
    graph
        .try_get_node(node)
        .map_or(Affine2::IDENTITY, |node| global_transform(graph, node.parent()) * transform(node))
}

/// Where to show a point that may be infinite, NaN or far out of bounds.
pub fn displayable(point: Vec2) -> Vec2 {
    let limit = 2.0 * limits::COORDINATE;
    point.map(|number| if number.is_nan() { 0.0 } else { number.clamp(-limit, limit) })
}

fn displayable_angle(degrees: f32) -> f32 {
    if degrees.is_finite() { degrees % 360.0 } else { 0.0 }
}

/// What a level gets for a point: the very number that it had along any axis that has not moved, and
/// whole pixels along one that has.
pub(super) fn read_position(written: Vec2, shown: Vec2) -> Vec2 {
    let is_unmoved = (displayable(written) - shown).abs().cmple(Vec2::splat(UNMOVED_PIXELS));
    // Adding zero turns -0 into 0.
    Vec2::select(is_unmoved, written, displayable(shown).round() + 0.0)
}

/// The same for an angle, in whole degrees.
pub(super) fn read_angle(written: f32, transform: Affine2) -> f32 {
    let heading = transform.x_axis;
    let turn = Vec2::from_angle(displayable_angle(written).to_radians()).angle_to(heading);
    if turn.to_degrees().abs() > UNROTATED_DEGREES {
        heading.to_angle().to_degrees().round()
    } else {
        written
    }
}
