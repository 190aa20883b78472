//! A game's tiles as a tile set and a brush.

use std::collections::HashMap;

use fairground_rules::level::Declaration;
use fairground_ui::draw::Atlas;
use fairground_views::{
    art_export,
    art_export::{Element, Icon},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    material::MaterialResource,
    scene::tilemap::{
        TileDefinitionHandle, TileGridMap, Tiles,
        brush::{TileMapBrush, TileMapBrushPage, TileMapBrushResource},
        tileset::{
            TileBounds, TileData, TileDefinition, TileMaterialBounds, TileSet, TileSetPage,
            TileSetPageSource, TileSetResource,
        },
    },
};
use glam::{UVec2, Vec2};
use image::{Rgba, RgbaImage, imageops};

use super::tile_map::{handle, slot};

const TILE_TEXELS: u32 = 96;

/// A game's tiles side by side. One with no icon is a plain block.
pub(super) fn tile_atlas(game: &Declaration) -> RgbaImage {
    let mut tiles = RgbaImage::new(TILE_TEXELS * game.tiles.len().max(1) as u32, TILE_TEXELS);
    let mut atlases: HashMap<&Atlas, RgbaImage> = HashMap::new();
    for (index, tile) in game.tiles.iter().enumerate().skip(1) {
        let square = match art_export::icon(game, Element::Tile(tile.symbol)) {
            None => RgbaImage::from_pixel(TILE_TEXELS, TILE_TEXELS, Rgba(art_export::LILAC.0)),
            Some(icon) => {
                square(icon, atlases.entry(icon.atlas).or_insert_with(|| art_export::texels(icon.atlas)))
            }
        };
        imageops::replace(&mut tiles, &square, index as i64 * i64::from(TILE_TEXELS), 0);
    }
    tiles
}

/// An icon fitted into a cell. One that hangs from its origin, as a plank does, hangs from the top of the
/// cell, and any other stands on the bottom.
fn square(icon: Icon, atlas: &RgbaImage) -> RgbaImage {
    let texels = |share: Vec2| (share * UVec2::from(atlas.dimensions()).as_vec2()).round().as_uvec2();
    let (corner, size) = (texels(icon.texture_area.min), texels(icon.texture_area.size()));
    let part = imageops::crop_imm(atlas, corner.x, corner.y, size.x, size.y);
    let fitted = (size * TILE_TEXELS / size.max_element().max(1)).max(UVec2::ONE);
    let picture = imageops::resize(&*part, fitted.x, fitted.y, imageops::FilterType::Triangle);
    let spare = TILE_TEXELS - fitted;
    let top = if icon.bounds.min.y >= 0.0 { 0 } else { spare.y };
    let mut square = RgbaImage::new(TILE_TEXELS, TILE_TEXELS);
    imageops::replace(&mut square, &picture, (spare.x / 2).into(), top.into());
    square
}

/// A brush, and its tile set, on a material that shows the game's [`tile_atlas`].
pub(super) fn brush(game: &Declaration, material: MaterialResource) -> TileMapBrushResource {
    let mut definitions: TileGridMap<TileDefinition> = TileGridMap::default();
    let mut tiles = Tiles::default();
    for (index, tile) in game.tiles.iter().enumerate().skip(1) {
        // One texel in from each side, so that filtering takes nothing from the neighbours.
        let (left, right) = (index as u32 * TILE_TEXELS + 1, (index as u32 + 1) * TILE_TEXELS - 1);
        let bounds = TileBounds {
            left_top_corner: Vector2::new(left, 0),
            right_top_corner: Vector2::new(right, 0),
            right_bottom_corner: Vector2::new(right, TILE_TEXELS),
            left_bottom_corner: Vector2::new(left, TILE_TEXELS),
        };
        let material_bounds = TileMaterialBounds { material: material.clone(), bounds };
        let data = TileData { color: Color::WHITE, ..TileData::default() };
        definitions.insert(slot(index), TileDefinition { material_bounds, data });
        tiles.insert(slot(index), handle(game, tile.symbol));
    }
    let icon = game.tiles.get(1).map_or(TileDefinitionHandle::EMPTY, |tile| handle(game, tile.symbol));
    let mut tile_set = TileSet::default();
    tile_set.insert_page(
        Vector2::zeros(),
        TileSetPage { icon, source: TileSetPageSource::Freeform(definitions) },
    );
    let mut brush =
        TileMapBrush { tile_set: Some(TileSetResource::new_embedded(tile_set)), ..TileMapBrush::default() };
    brush.pages.insert(Vector2::zeros(), TileMapBrushPage { icon, tiles });
    TileMapBrushResource::new_embedded(brush)
}
