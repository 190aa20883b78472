//! Where a Tiled object lies, and the cells or the piece that it becomes.

use fairground_rules::{
    edit::Area,
    games::platformer::{
        Cell, TILE,
        declaration::{PLATFORM, PLATFORM_WIDTH, ROPE, ROPE_LENGTH},
    },
    geometry::Rect,
    level::{Outline, Piece, PieceKind, Settings, Value},
    limits,
};
use glam::{IVec2, Mat2, Vec2};
use tiled::{LayerTile, Object, ObjectAlignment, ObjectShape, PropertyValue, Tileset};

use super::layer_size::FARTHEST_CELL;
use crate::{Refusal, budget::Budget};

/// In cells. A point that is snapped to the top of the ground belongs to the cell above.
const LIFT: f32 = 0.01;

/// An object's shape, measured in cells from the map's origin.
pub(super) struct ObjectGeometry {
    bounds: Rect,
    /// The points of a line, a polygon or a slanting box. It ends where it began if it has an inside.
    outline: Vec<Vec2>,
    /// Whether it was drawn point by point.
    is_route: bool,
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
        let outline = match (is_route, object.rotation % 90.0 == 0.0) {
            (true, _) => points,
            (false, false) => points.iter().chain(points.first()).copied().collect(),
            (false, true) => Vec::new(),
        };
        Ok(Self { bounds, outline, is_route })
    }

    /// Whether it is at most a cell high, and wider than it is high.
    pub fn is_ledge(&self) -> bool {
        let size = self.bounds.size();
        size.y < 1.5 && size.x > size.y
    }

    /// Whether it is more than a point.
    pub fn has_size(&self) -> bool {
        self.bounds.size() != Vec2::ZERO
    }

    /// The one cell that it stands in.
    pub fn foot(&self) -> Cell {
        let height = (self.bounds.size().y / 2.0).clamp(LIFT, 0.5);
        Vec2::new(self.bounds.center().x, self.bounds.max.y - height).floor().as_ivec2()
    }

    /// The cells whose middles it covers, or those just beneath a line.
    pub fn covered_cells(&self, budget: &mut Budget) -> Result<Vec<Cell>, Refusal> {
        let covered =
            Area { min: self.bounds.min.round().as_ivec2(), max: self.bounds.max.round().as_ivec2() };
        let (is_thin, foot) = (covered.max.cmple(covered.min), Area::cell(self.foot()));
        let is_line = self.outline.len() > 1 && (self.outline.first() != self.outline.last() || is_thin.y);
        if is_line {
            return self.cells_along(budget);
        }
        let pick = |thin, thick| IVec2::select(is_thin, thin, thick);
        let area = Area { min: pick(foot.min, covered.min), max: pick(foot.max, covered.max) };
        budget
            .spend(area.size().as_usizevec2().element_product().saturating_mul(self.outline.len().max(1)))?;
        let is_covered =
            |cell: &Cell| self.outline.is_empty() || is_thin.any() || self.encloses(cell.as_vec2() + 0.5);
        let cells: Vec<Cell> = area.cells().filter(is_covered).collect();
        Ok(if cells.is_empty() { vec![foot.min] } else { cells })
    }

    /// A slope becomes steps.
    fn cells_along(&self, budget: &mut Budget) -> Result<Vec<Cell>, Refusal> {
        let mut cells: Vec<Cell> = Vec::new();
        for pair in self.outline.windows(2).filter(|pair| pair[0] != pair[1]) {
            let steps = ((pair[1] - pair[0]).abs().max_element().round() as usize).max(1);
            budget.spend(steps)?;
            let is_wall = (pair[1].x - pair[0].x).abs() < (pair[1].y - pair[0].y).abs();
            let points = (0..steps).map(|step| pair[0].lerp(pair[1], (step as f32 + 0.5) / steps as f32));
            cells.extend(
                points.map(|at| (at + if is_wall { Vec2::ZERO } else { Vec2::Y / 2.0 }).floor().as_ivec2()),
            );
        }
        Ok(cells)
    }

    /// By how often a ray to the right crosses the outline.
    fn encloses(&self, point: Vec2) -> bool {
        let is_crossed = |pair: &&[Vec2]| {
            let (from, to) = (pair[0], pair[1]);
            (from.y > point.y) != (to.y > point.y)
                && point.x <= from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
        };
        self.outline.windows(2).filter(is_crossed).count() % 2 == 1
    }

    /// A line is the piece's outline. A moving platform's box is the platform itself, and may have the Arcade
    /// library's `boundary_` properties.
    pub fn piece(&self, kind: &PieceKind, object: &Object, cell_size: Vec2) -> Result<Piece, &'static str> {
        let mut piece = Piece { kind: kind.name.to_owned(), ..Piece::default() };
        let Rect { min, max } = self.bounds;
        let middle = self.bounds.center();
        let route: Vec<Vec2> = match kind.outline {
            Outline::Optional | Outline::Required if self.is_route => self.outline.clone(),
            Outline::Required if self.has_size() => vec![middle.with_x(min.x), middle.with_x(max.x)],
            Outline::Required => return Err("it needs a route; draw it as a polyline"),
            _ if kind.name == PLATFORM.name => {
                let width = PLATFORM_WIDTH.nearest_allowed(self.bounds.size().x.into());
                piece.settings.set(&PLATFORM_WIDTH, width as u32);
                between_boundaries(self.bounds, object, cell_size)
            }
            _ if kind.stands => vec![middle.with_y(max.y)],
            // What is taller than a cell hangs from its top.
            _ => vec![middle.with_y(middle.y.min(min.y + 0.5))],
        };
        if kind.name == ROPE.name && self.bounds.size().y > 1.0 {
            piece
                .settings
                .set(&ROPE_LENGTH, ROPE_LENGTH.nearest_allowed(self.bounds.size().y.round().into()));
        }
        if let Some(PropertyValue::StringValue(text)) =
            object.properties.get("text").filter(|_| kind.has_text)
        {
            piece.text = text.chars().take(limits::TEXT_CHARACTERS).collect();
        }
        let mut places = route.into_iter().map(|point| (point * TILE).round());
        piece.at = places.next().unwrap_or_default();
        piece.points = places.map(|place| place - piece.at).collect();
        Ok(piece)
    }
}

/// Those of an object's properties that have the name of one of a piece's settings.
pub(super) fn settings(kind: &PieceKind, object: &Object) -> Settings {
    let given = kind.settings.iter().filter_map(|setting| {
        let PropertyValue::StringValue(text) = object.properties.get(setting.name)? else { return None };
        let value = text.parse().map(Value::Number).or(text.parse().map(Value::Flag));
        Some((setting.name.to_owned(), value.unwrap_or_else(|_| Value::Name(text.trim().to_lowercase()))))
    });
    Settings(given.collect())
}

/// In the map's pixels.
pub(super) fn drawn_size(tile: &LayerTile) -> Vec2 {
    let set = tile.get_tileset();
    let own = tile
        .get_tile()
        .and_then(|tile| tile.image.as_ref().map(|image| IVec2::new(image.width, image.height)));
    own.map_or(Vec2::new(set.tile_width as f32, set.tile_height as f32), |own| own.as_vec2())
}

/// The cells that a tile of a layer is drawn over, from its own. A large one reaches up and to the right.
pub(super) fn drawn_area(tile: &LayerTile, cell_size: Vec2) -> Area {
    let (set, pixels) = (tile.get_tileset(), drawn_size(tile));
    // Art that overhangs its cell a little, as grass does, takes no further cell.
    let size = (pixels / cell_size + 0.25).floor().as_ivec2().max(IVec2::ONE);
    let min = (drawing_offset(set) / cell_size).round().as_ivec2() + IVec2::Y * (1 - size.y);
    Area { min, max: min + size }
}

/// In the map's pixels.
pub(super) fn drawing_offset(set: &Tileset) -> Vec2 {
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
