//! Walks a map's layers, and lists what is in them with the names that each thing has.

use std::collections::BTreeMap;

use fairground_rules::{edit::Area, games::platformer::Cell, text::quote};
use glam::{IVec2, Vec2};
use tiled::{ChunkData, Layer, LayerTile, LayerType, Object, ObjectLayer, TileLayer, Tileset};

use super::{
    layer_size::FARTHEST_CELL,
    load::LoadedMap,
    names::{NameId, Names},
    objects::ObjectGeometry,
};
use crate::{NoteKind, Refusal, Report, budget::Budget, legend::EntryKind};

/// Each different tile of each layer costs far more than a cell does.
const MOST_TILES: usize = 50_000;
/// That one layer has, of its own and from its groups.
const MOST_LAYER_NAMES: usize = 32;

/// A layer of tiles or of objects, with what it has from its groups.
#[derive(Clone, Default)]
pub(super) struct LayerInfo {
    /// As a note begins with it.
    pub title: String,
    /// Its own, and then its groups'.
    pub names: Vec<NameId>,
    /// The one by which a user would call it.
    pub name: Option<NameId>,
    pub is_visible: bool,
    /// Whether it scrolls at another pace than the play.
    pub has_parallax: bool,
    pub opacity: f32,
    /// In cells.
    pub offset: Vec2,
    /// Where its things are among [`Survey::things`].
    pub things: std::ops::Range<usize>,
}

/// One object, or every use of one tile in one layer.
pub(super) struct Thing<'map> {
    /// Its class and name, and those of its tile.
    pub names: Vec<NameId>,
    /// The name of its very tile.
    pub tile_name: Option<NameId>,
    pub shape: Shape<'map>,
}

pub(super) enum Shape<'map> {
    /// The cells of one tile, with the way that it is flipped in each.
    Tiles(Vec<(Cell, LayerTile<'map>)>),
    /// With its place, or why it has none.
    Object(Object<'map>, Result<ObjectGeometry, &'static str>),
}

impl<'map> Thing<'map> {
    pub fn count(&self) -> usize {
        self.tiles().len().max(1)
    }

    pub fn is_object(&self) -> bool {
        matches!(self.shape, Shape::Object(..))
    }

    /// None for an object.
    pub fn tiles(&self) -> &[(Cell, LayerTile<'map>)] {
        if let Shape::Tiles(tiles) = &self.shape { tiles } else { &[] }
    }

    pub fn geometry(&self) -> Option<&ObjectGeometry> {
        if let Shape::Object(_, geometry) = &self.shape { geometry.as_ref().ok() } else { None }
    }

    /// One for each that it counts.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.tiles().iter().map(|tile| tile.0).chain(self.geometry().map(ObjectGeometry::foot))
    }
}

pub(super) struct Survey<'map> {
    pub loaded: &'map LoadedMap,
    /// In the map's pixels.
    pub cell_size: Vec2,
    /// From the back to the front.
    pub layers: Vec<LayerInfo>,
    pub things: Vec<Thing<'map>>,
    pub names: Names,
    tiles: Budget,
    /// Each tile's own name and its others, by the address of its set and its number.
    tile_names: BTreeMap<(*const Tileset, u32), (NameId, Vec<NameId>)>,
}

impl<'map> Survey<'map> {
    pub fn of(loaded: &'map LoadedMap, report: &mut Report) -> Result<Self, Refusal> {
        let mut survey = Self {
            loaded,
            cell_size: Vec2::new(loaded.map.tile_width as f32, loaded.map.tile_height as f32),
            layers: Vec::new(),
            things: Vec::new(),
            names: Names::default(),
            tiles: Budget::of(MOST_TILES, "different tiles in its layers"),
            tile_names: BTreeMap::new(),
        };
        let whole = LayerInfo { is_visible: true, opacity: 1.0, ..LayerInfo::default() };
        loaded.map.layers().try_for_each(|layer| survey.add_layer(layer, &whole, report))?;
        Ok(survey)
    }

    /// Each thing's layer and its place among the things.
    pub fn things_by_layer(&self) -> impl Iterator<Item = (&LayerInfo, usize)> {
        self.layers.iter().flat_map(|layer| layer.things.clone().map(move |index| (layer, index)))
    }

    /// Whether it is a layer that is hidden only to be out of the way.
    pub fn is_for_collisions(&self, layer: &LayerInfo) -> bool {
        layer.names.iter().any(|&name| self.names.all[name].is_about_collisions)
    }

    fn add_layer(
        &mut self,
        layer: Layer<'map>,
        above: &LayerInfo,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let title = format!("layer {}", quote(&layer.name));
        let offset = above.offset + Vec2::new(layer.offset_x, layer.offset_y) / self.cell_size;
        if offset.abs().max_element() > FARTHEST_CELL as f32 {
            return Err(format!("{title}: its offset is past the limit of {FARTHEST_CELL} cells").into());
        } else if matches!(layer.layer_type(), LayerType::Image(_)) {
            report.add(NoteKind::LeftOut, format!("{title}: it is a picture"));
            return Ok(());
        }
        let called = if layer.name.trim().is_empty() { "unnamed layer" } else { &layer.name };
        let (class, name) =
            (self.names.add(EntryKind::Class, &layer.user_type), self.names.add(EntryKind::Layer, called));
        let properties = self.names.add_properties(&layer.properties);
        let mut info = LayerInfo {
            title,
            names: class
                .into_iter()
                .chain(name)
                .chain(properties)
                .chain(above.names.iter().copied())
                .take(MOST_LAYER_NAMES)
                .collect(),
            name,
            is_visible: above.is_visible && layer.visible,
            has_parallax: above.has_parallax || layer.parallax_x != 1.0,
            opacity: layer.opacity.clamp(0.0, 1.0),
            offset,
            things: self.things.len()..0,
        };
        match layer.layer_type() {
            LayerType::Group(group) => {
                return group.layers().try_for_each(|inner| self.add_layer(inner, &info, report));
            }
            LayerType::Tiles(tiles) => self.add_tiles(&tiles, offset.round().as_ivec2())?,
            LayerType::Objects(objects) => self.add_objects(objects, offset),
            LayerType::Image(_) => {}
        }
        info.things.end = self.things.len();
        self.layers.push(info);
        Ok(())
    }

    fn add_tiles(&mut self, layer: &TileLayer<'map>, offset: IVec2) -> Result<(), Refusal> {
        let mut uses: BTreeMap<(usize, u32), Vec<(Cell, LayerTile)>> = BTreeMap::new();
        for (cell, tile) in filled_cells(layer) {
            let tiles = uses.entry((tile.tileset_index(), tile.id())).or_default();
            self.tiles.spend(usize::from(tiles.is_empty()))?;
            tiles.push((cell + offset, tile));
        }
        for tiles in uses.into_values() {
            let (tile_name, names) = self.names_of_tile(tiles[0].1.get_tileset(), tiles[0].1.id());
            self.things.push(Thing { names, tile_name: Some(tile_name), shape: Shape::Tiles(tiles) });
        }
        Ok(())
    }

    fn add_objects(&mut self, layer: ObjectLayer<'map>, offset: Vec2) {
        for object in layer.objects() {
            // `coin1` and `coin2` are one name.
            let name = object
                .name
                .trim_end_matches(|letter: char| letter.is_ascii_digit() || " _-".contains(letter));
            let mut names: Vec<NameId> = [&object.user_type, name]
                .into_iter()
                .filter_map(|name| self.names.add(EntryKind::Class, name))
                .collect();
            names.extend(self.names.add_properties(&object.properties));
            let tile = object.get_tile().map(|tile| self.names_of_tile(tile.get_tileset(), tile.id()));
            names.extend(tile.iter().flat_map(|tile| &tile.1));
            let shape = Shape::Object(object, ObjectGeometry::of(&object, self.cell_size, offset));
            self.things.push(Thing { names, tile_name: tile.map(|tile| tile.0), shape });
        }
    }

    fn names_of_tile(&mut self, set: &Tileset, id: u32) -> (NameId, Vec<NameId>) {
        let (names, loaded) = (&mut self.names, self.loaded);
        let known = self.tile_names.entry((std::ptr::from_ref(set), id));
        known.or_insert_with(|| (names.add_tile(loaded, set, id), names.add_tile_data(set, id))).clone()
    }
}

/// In an order that depends on the map alone.
fn filled_cells<'map>(layer: &TileLayer<'map>) -> impl Iterator<Item = (Cell, LayerTile<'map>)> {
    let mut areas: Vec<Area> = match layer {
        TileLayer::Finite(finite) => {
            vec![Area { min: IVec2::ZERO, max: IVec2::new(finite.width() as i32, finite.height() as i32) }]
        }
        TileLayer::Infinite(infinite) => {
            let chunk =
                Area { min: IVec2::ZERO, max: IVec2::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32) };
            infinite.chunks().map(|(place, _)| chunk.shifted(IVec2::from(place) * chunk.max)).collect()
        }
    };
    areas.sort_by_key(|area| area.min.to_array());
    areas.into_iter().flat_map(Area::cells).filter_map(|cell| Some((cell, layer.get_tile(cell.x, cell.y)?)))
}
