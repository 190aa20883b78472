//! Where a Tiled object lies, and the cells or the moving platform that it becomes.

use fairground_rules::{
    edit::Area,
    games::platformer::{
        TILE, Tile,
        declaration::{PLATFORM, PLATFORM_WIDTH},
    },
    geometry::Rect,
    level::Piece,
};
use glam::{IVec2, Mat2, Vec2};
use tiled::{LayerTile, Object, ObjectAlignment, ObjectShape, PropertyValue, Tileset};

use super::layer_size::FARTHEST_CELL;

/// In cells. A point that is snapped to the top of the ground belongs to the cell above.
const LIFT: f32 = 0.01;

/// An object's shape, measured in cells from the map's origin.
pub(super) struct ObjectGeometry {
    bounds: Rect,
    /// The points of a line or a polygon.
    route: Vec<Vec2>,
    /// Whether it fills its bounds.
    is_box: bool,
}

impl ObjectGeometry {
    pub fn of(object: &Object, cell_size: Vec2, offset: Vec2) -> Result<Self, &'static str> {
        let (points, is_route): (Vec<Vec2>, bool) = match &object.shape {
            ObjectShape::Text { .. } => return Err("it is text"),
            ObjectShape::Polyline { points } => (points.iter().map(|&point| point.into()).collect(), true),
            ObjectShape::Polygon { points } => {
                (points.iter().chain(points.first()).map(|&point| point.into()).collect(), true)
            }
            ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => {
                (corners(object, Vec2::new(*width, *height), cell_size).into(), false)
            }
            _ => (vec![Vec2::ZERO], false),
        };
        let offset = offset
            + object.get_tile().map_or(Vec2::ZERO, |tile| drawing_offset(tile.get_tileset())) / cell_size;
        let (origin, turn) = (Vec2::new(object.x, object.y), Mat2::from_angle(object.rotation.to_radians()));
        let points: Vec<Vec2> =
            points.into_iter().map(|point| (origin + turn * point) / cell_size + offset).collect();
        if !points.iter().all(|point| point.abs().cmplt(Vec2::splat(FARTHEST_CELL as f32)).all()) {
            return Err("it lies too far from the map");
        }
        let bounds = Rect::enclosing(points.iter().copied()).ok_or("it has no points")?;
        let is_box = !is_route && object.rotation % 90.0 == 0.0;
        Ok(Self { bounds, route: if is_route { points } else { Vec::new() }, is_box })
    }

    /// Whether it is at most a cell high, and wider than it is high.
    pub fn is_ledge(&self) -> bool {
        let size = self.bounds.size();
        size.y < 1.5 && size.x > size.y
    }

    /// Terrain fills the cells whose middles it covers. Anything else takes the one cell at its foot.
    pub fn cells(&self, tile: Tile) -> Result<Area, &'static str> {
        let Rect { min, max } = self.bounds;
        let foot = Vec2::new(self.bounds.center().x, max.y - (self.bounds.size().y / 2.0).clamp(LIFT, 0.5));
        let foot = Area::cell(foot.floor().as_ivec2());
        if !is_terrain(tile) {
            return Ok(foot);
        } else if !self.is_box {
            return Err("a slope or a line does not fit the grid; use rectangles or tiles");
        }
        let covered = Area { min: min.round().as_ivec2(), max: max.round().as_ivec2() };
        let is_thin = covered.max.cmple(covered.min);
        let pick = |thin, thick| IVec2::select(is_thin, thin, thick);
        Ok(Area { min: pick(foot.min, covered.min), max: pick(foot.max, covered.max) })
    }

    /// A line is a route. A box is the platform itself, and may have the Arcade library's `boundary_` properties.
    pub fn platform(self, object: &Object, cell_size: Vec2) -> Piece {
        let mut piece = Piece { kind: PLATFORM.name.to_owned(), ..Piece::default() };
        let mut route = self.route;
        if route.is_empty() {
            route = between_boundaries(self.bounds, object, cell_size);
            let width = PLATFORM_WIDTH.nearest_allowed(self.bounds.size().x.into());
            piece.settings.set(&PLATFORM_WIDTH, width as u32);
        }
        let mut places = route.into_iter().map(|point| (point * TILE).round());
        piece.at = places.next().unwrap_or_default();
        piece.points = places.map(|place| place - piece.at).collect();
        piece
    }
}

pub(super) fn is_terrain(tile: Tile) -> bool {
    matches!(tile, Tile::Ground | Tile::Plank | Tile::Crumbling | Tile::Spikes | Tile::Ladder | Tile::Door)
}

/// The cells that a tile of a layer is drawn over, from its own. A large one reaches up and to the right.
pub(super) fn drawn_area(tile: &LayerTile, cell_size: Vec2) -> Area {
    let set = tile.get_tileset();
    let own = tile
        .get_tile()
        .and_then(|tile| tile.image.as_ref().map(|image| IVec2::new(image.width, image.height)));
    let pixels = own.map_or(Vec2::new(set.tile_width as f32, set.tile_height as f32), |own| own.as_vec2());
    // Art that overhangs its cell a little, as grass does, takes no further cell.
    let size = (pixels / cell_size + 0.25).floor().as_ivec2().max(IVec2::ONE);
    let min = (drawing_offset(set) / cell_size).round().as_ivec2() + IVec2::Y * (1 - size.y);
    Area { min, max: min + size }
}

/// In the map's pixels.
fn drawing_offset(set: &Tileset) -> Vec2 {
    IVec2::new(set.offset_x, set.offset_y).as_vec2()
}

/// From the object's origin, which for a tile is its bottom left unless its tile set says otherwise.
fn corners(object: &Object, size: Vec2, cell_size: Vec2) -> [Vec2; 4] {
    let Some(tile) = object.get_tile() else { return Rect { min: Vec2::ZERO, max: size }.corners() };
    let size = if size == Vec2::ZERO { cell_size } else { size };
    let origin = Vec2::from(match tile.get_tileset().object_alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    });
    Rect { min: -origin * size, max: (1.0 - origin) * size }.corners()
}

/// The way that the middle of a platform's top goes. Boundaries are pixels from the map's left and bottom.
fn between_boundaries(bounds: Rect, object: &Object, cell_size: Vec2) -> Vec<Vec2> {
    let boundary = |side: &str| match object.properties.get(&format!("boundary_{side}"))? {
        PropertyValue::StringValue(text) => text.parse::<f32>().ok().filter(|pixels| pixels.is_finite()),
        _ => None,
    };
    let (top, size) = (bounds.min.with_x(bounds.center().x), bounds.size());
    let (mut from, mut to) = (top, top);
    if let Some((left, right)) = boundary("left").zip(boundary("right")) {
        (from.x, to.x) = (left / cell_size.x + size.x / 2.0, right / cell_size.x - size.x / 2.0);
    }
    if let Some((low, high)) = boundary("bottom").zip(boundary("top")) {
        let rows = object.map().height as f32;
        (from.y, to.y) = (rows - low / cell_size.y - size.y, rows - high / cell_size.y);
    }
    if from == to { vec![top] } else { vec![from, to] }
}
