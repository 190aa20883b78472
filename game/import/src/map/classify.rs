//! Walks a map's layers, and finds what each cell and object stands for.

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::{
    edit::Area,
    games::platformer::{Cell, Tile},
    level::Piece,
    limits,
    text::quote,
};
use glam::{IVec2, Vec2};
use tiled::{
    ChunkData, Layer, LayerTile, LayerType, Map, Object, ObjectLayer, PropertyValue, TileData, TileLayer,
    Tileset,
};

use super::{
    layer_size, layer_size::FARTHEST_CELL, name_meanings, name_meanings::Meaning, objects,
    objects::ObjectGeometry,
};
use crate::{NoteKind, Refusal, Report, budget::Budget, report::counted};

const NO_MEANING: &str = "no name or class says what it is; rename the layer, such as to `Ground` or `Coins`";

/// How many names of objects that mean nothing are given for one layer.
const MOST_NAMES: usize = 10;

/// The cells of one layer that stand for one tile.
pub(super) struct ItemGroup {
    pub layer: String,
    pub tile: Tile,
    pub cells: Vec<Cell>,
}

/// All that a map holds for a level. Pieces are in the level's pixels, from the map's origin.
#[derive(Default)]
pub(super) struct Found {
    pub groups: Vec<ItemGroup>,
    pub pieces: Vec<Piece>,
}

/// What a layer has, of its own or from its groups.
#[derive(Clone, Copy, Default)]
struct InheritedProperties {
    meaning: Option<Meaning>,
    is_hidden: bool,
    /// In cells.
    offset: Vec2,
}

struct Classifier<'a> {
    found: Found,
    /// The layers of tiles that have no meaning.
    unnamed: Vec<ItemGroup>,
    /// Thin objects that are called platforms.
    ledges: Vec<ItemGroup>,
    /// The meaning of each tile's class or properties, by the address of its tile set and its number.
    tile_meanings: BTreeMap<(*const Tileset, u32), Option<Meaning>>,
    /// In the map's pixels.
    cell_size: Vec2,
    /// Looking a name up is slow, and a map has few.
    meanings: BTreeMap<String, Option<Meaning>>,
    covered: Budget,
    points: Budget,
    report: &'a mut Report,
}

pub(super) fn classify(map: &Map, report: &mut Report) -> Result<Found, Refusal> {
    let mut classifier = Classifier {
        found: Found::default(),
        unnamed: Vec::new(),
        ledges: Vec::new(),
        tile_meanings: BTreeMap::new(),
        cell_size: Vec2::new(map.tile_width as f32, map.tile_height as f32),
        meanings: BTreeMap::new(),
        covered: layer_size::budget(),
        points: Budget::of(limits::POINTS, "points in routes"),
        report,
    };
    map.layers().try_for_each(|layer| classifier.layer(layer, InheritedProperties::default()))?;
    let Classifier { mut found, unnamed, ledges, .. } = classifier;
    let tile =
        if found.groups.iter().any(|group| group.tile == Tile::Ground) { Tile::Plank } else { Tile::Ground };
    found.groups.extend(ledges.into_iter().map(|group| ItemGroup { tile, ..group }));
    // A first map has one layer, called `Tile Layer 1`.
    let has_ground = found.groups.iter().any(|group| matches!(group.tile, Tile::Ground | Tile::Plank));
    for group in unnamed {
        if has_ground {
            report.add(
                NoteKind::LeftOut,
                format!("{}, {}: {NO_MEANING}", group.layer, counted(group.cells.len(), "cell")),
            );
        } else {
            report.add(
                NoteKind::Warning,
                format!("{}: no layer is named as ground, so this is taken for it", group.layer),
            );
            found.groups.push(group);
        }
    }
    Ok(found)
}

impl Classifier<'_> {
    fn layer(&mut self, layer: Layer, above: InheritedProperties) -> Result<(), Refusal> {
        let own = InheritedProperties {
            meaning: self.first_meaning([&layer.user_type, &layer.name]).or(above.meaning),
            is_hidden: above.is_hidden || !layer.visible && !name_meanings::is_for_collisions(&layer.name),
            offset: above.offset + Vec2::new(layer.offset_x, layer.offset_y) / self.cell_size,
        };
        let title = format!("layer {}", quote(&layer.name));
        if own.offset.abs().max_element() > FARTHEST_CELL as f32 {
            return Err(format!("{title}: its offset is past the limit of {FARTHEST_CELL} cells").into());
        }
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().try_for_each(|layer| self.layer(layer, own))?,
            LayerType::Tiles(tiles) => self.tiles(&title, &tiles, own)?,
            LayerType::Objects(objects) => self.objects(&title, objects, own)?,
            LayerType::Image(_) => self.report.add(NoteKind::LeftOut, format!("{title}: it is a picture")),
        }
        Ok(())
    }

    fn first_meaning<'a>(&mut self, names: impl IntoIterator<Item = &'a String>) -> Option<Meaning> {
        names.into_iter().filter(|name| !name.is_empty()).find_map(|name| {
            self.meanings
                .get(name)
                .copied()
                .unwrap_or_else(|| *self.meanings.entry(name.clone()).or_insert(Meaning::of(name)))
        })
    }

    fn tiles(
        &mut self,
        title: &str,
        layer: &TileLayer,
        inherited: InheritedProperties,
    ) -> Result<(), Refusal> {
        let (first, mut unnamed, mut left_out) = (self.found.groups.len(), Vec::new(), BTreeMap::new());
        let mut known: BTreeMap<(usize, u32), (Option<Meaning>, Area)> = BTreeMap::new();
        for (cell, tile) in filled_cells(layer) {
            let (own, area) = *known.entry((tile.tileset_index(), tile.id())).or_insert_with(|| {
                (self.tile_meaning(tile.get_tileset(), tile.id()), objects::drawn_area(&tile, self.cell_size))
            });
            let area = area.shifted(cell + inherited.offset.round().as_ivec2());
            let tile = match inherited.decide(own.filter(|_| inherited.meaning != Some(Meaning::Scenery))) {
                Ok(Meaning::Tile(tile)) => Some(tile),
                Ok(Meaning::Platform) => Some(Tile::Ground),
                // Only an object can have a route.
                Ok(_) => Some(Tile::Plank),
                Err(NO_MEANING) => None,
                Err(reason) => {
                    *left_out.entry(reason).or_default() += 1;
                    continue;
                }
            };
            let foot = Area::cell(IVec2::new((area.min.x + area.max.x - 1).div_euclid(2), area.max.y - 1));
            let area = if tile.is_none_or(objects::is_terrain) { area } else { foot };
            self.covered.spend(area.size().as_usizevec2().element_product() - 1)?;
            match tile {
                Some(tile) => self.group(first, title, tile).extend(area.cells()),
                None => unnamed.extend(area.cells()),
            }
        }
        if !unnamed.is_empty() {
            self.unnamed.push(ItemGroup { layer: title.to_owned(), tile: Tile::Ground, cells: unnamed });
        }
        self.leave_out(title, "cell", left_out);
        Ok(())
    }

    fn objects(
        &mut self,
        title: &str,
        layer: ObjectLayer,
        inherited: InheritedProperties,
    ) -> Result<(), Refusal> {
        let (first, pieces) = (self.found.groups.len(), self.found.pieces.len());
        let mut left_out: BTreeMap<&str, usize> = BTreeMap::new();
        let (mut ledges, mut unknown): (Vec<Cell>, BTreeSet<String>) = Default::default();
        // A layer of spawn points holds everyone's, and only one of them is the player's.
        let start = Some(Meaning::Tile(Tile::Start));
        let is_shared = inherited.meaning == start && layer.objects().len() > 1;
        let has_player = is_shared && layer.objects().any(|object| self.object_meaning(&object) == start);
        for object in layer.objects() {
            let is_other = has_player || is_shared && !object.user_type.is_empty();
            let inherited = InheritedProperties {
                is_hidden: inherited.is_hidden || !object.visible,
                meaning: inherited.meaning.filter(|_| !is_other),
                ..inherited
            };
            let shape = ObjectGeometry::of(&object, self.cell_size, inherited.offset);
            let placed =
                inherited.decide(self.object_meaning(&object)).and_then(|meaning| Ok((meaning, shape?)));
            let (meaning, shape) = match placed {
                Ok(placed) => placed,
                Err(reason) => {
                    let name = [&object.user_type, &object.name].into_iter().find(|name| !name.is_empty());
                    unknown.extend(name.filter(|_| reason == NO_MEANING).map(|name| quote(name)));
                    *left_out.entry(reason).or_default() += 1;
                    continue;
                }
            };
            let tile = match meaning {
                Meaning::Tile(tile) => tile,
                Meaning::Platform => Tile::Ground,
                _ => {
                    let piece = shape.platform(&object, self.cell_size);
                    self.points.spend(piece.points.len())?;
                    self.found.pieces.push(piece);
                    continue;
                }
            };
            match shape.cells(tile) {
                Ok(area) => {
                    self.covered.spend(area.size().as_usizevec2().element_product())?;
                    let is_ledge = meaning == Meaning::Platform && shape.is_ledge();
                    if is_ledge { &mut ledges } else { self.group(first, title, tile) }.extend(area.cells());
                }
                Err(reason) => *left_out.entry(reason).or_default() += 1,
            }
        }
        if !ledges.is_empty() {
            self.ledges.push(ItemGroup { layer: title.to_owned(), tile: Tile::Plank, cells: ledges });
        }
        self.report_platforms(title, pieces);
        self.leave_out(title, "object", left_out);
        if !unknown.is_empty() {
            let names: Vec<String> = unknown.into_iter().take(MOST_NAMES).collect();
            self.report
                .add(NoteKind::Warning, format!("{title}: names that mean nothing: {}", names.join(", ")));
        }
        Ok(())
    }

    fn object_meaning(&mut self, object: &Object) -> Option<Meaning> {
        let own = self.first_meaning([&object.user_type, &object.name]);
        let tile = || object.get_tile().and_then(|tile| self.tile_meaning(tile.get_tileset(), tile.id()));
        own.or_else(tile)
    }

    fn tile_meaning(&mut self, set: &Tileset, id: u32) -> Option<Meaning> {
        let key = (std::ptr::from_ref(set), id);
        if let Some(&known) = self.tile_meanings.get(&key) {
            return known;
        }
        let meaning = set.get_tile(id).and_then(|tile| self.class_or_property(&tile));
        *self.tile_meanings.entry(key).or_insert(meaning)
    }

    /// A property such as `spike` counts if it is true.
    fn class_or_property(&mut self, tile: &TileData) -> Option<Meaning> {
        let set_to = |wanted: &str| -> BTreeSet<&String> {
            let is_wanted =
                |value: &PropertyValue| matches!(value, PropertyValue::StringValue(text) if text == wanted);
            tile.properties.iter().filter(|(_, value)| is_wanted(value)).map(|(name, _)| name).collect()
        };
        let flags = set_to("true").into_iter().filter(|name| !name_meanings::is_about_collisions(name));
        let collides =
            |value: &str| set_to(value).iter().any(|name| name_meanings::is_about_collisions(name));
        self.first_meaning(std::iter::once(&tile.user_type).chain(flags))
            .or_else(|| collides("false").then_some(Meaning::Collides(false)))
            .or_else(|| collides("true").then_some(Meaning::Collides(true)))
    }

    /// The cells of a tile in the layer whose lots begin at `first`.
    fn group(&mut self, first: usize, title: &str, tile: Tile) -> &mut Vec<Cell> {
        let groups = &mut self.found.groups;
        let index = (first..groups.len()).find(|&index| groups[index].tile == tile).unwrap_or_else(|| {
            groups.push(ItemGroup { layer: title.to_owned(), tile, cells: Vec::new() });
            groups.len() - 1
        });
        &mut groups[index].cells
    }

    fn report_platforms(&mut self, title: &str, first: usize) {
        let platforms = &self.found.pieces[first..];
        if !platforms.is_empty() {
            self.report
                .add(NoteKind::Mapped, format!("{title}: {}", counted(platforms.len(), "moving platform")));
        }
        if platforms.iter().any(|platform| platform.points.is_empty()) {
            let note = "a moving platform with no route stands still; draw it as a polyline";
            self.report.add(NoteKind::Warning, format!("{title}: {note}"));
        }
    }

    fn leave_out(&mut self, title: &str, thing: &str, reasons: BTreeMap<&str, usize>) {
        for (reason, count) in reasons {
            self.report.add(NoteKind::LeftOut, format!("{title}, {}: {reason}", counted(count, thing)));
        }
    }
}

impl InheritedProperties {
    /// What a thing in the layer stands for, or why it is left out.
    fn decide(self, own: Option<Meaning>) -> Result<Meaning, &'static str> {
        let is_ground = matches!(self.meaning, None | Some(Meaning::Tile(Tile::Ground) | Meaning::Platform));
        match own.or(self.meaning) {
            _ if self.is_hidden => Err("it is hidden; show it in Tiled to import it"),
            // That a coin or a ladder collides, or does not, says nothing of what it is.
            Some(Meaning::Collides(_)) if !is_ground => self.decide(None),
            Some(Meaning::Collides(true)) => Ok(Meaning::Tile(Tile::Ground)),
            Some(Meaning::Collides(false)) => Err("its tile is marked as not colliding"),
            Some(Meaning::Scenery) => Err("it is scenery, and the game draws its own"),
            meaning => meaning.ok_or(NO_MEANING),
        }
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
