//! Draws a map's own tiles as pictures that lie over the level, a square of cells to each.
//!
//! What covers solid cells goes in front of the game's ground, and the rest behind the play. Things that can be
//! taken or that hurt keep the game's own look, so that a player knows them.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use fairground_rules::{
    Level,
    edit::Area,
    games::platformer::{Cell, TILE, Tile},
    geometry::Rect,
    level::{
        Piece,
        decorations::{AUTO_SCENERY, LAYER, Layer, PICTURE, PICTURE_SIDE, SIZE},
    },
    limits,
    text::quote,
};
use glam::{IVec2, UVec2, Vec2};
use image::{Pixel, RgbaImage};
use tiled::LayerTile;

use super::{
    decide::{Decision, Omission},
    grid::Grid,
    meaning::Meaning,
    objects,
    survey::Survey,
};
use crate::{
    Files, NoteKind, Refusal, Report,
    budget::Budget,
    picture::{self, Picture},
    report::counted,
    source,
};

/// Cells along a side of one picture.
const SQUARE_CELLS: i32 = 15;
const SQUARE_PIXELS: i32 = SQUARE_CELLS * TILE as i32;
/// The `size` at which a picture covers its square.
const SQUARE_SIZE: f32 = SQUARE_PIXELS as f32 * 100.0 / PICTURE_SIDE;
const MOST_PICTURES: usize = 128;
const MOST_DRAWN_PIXELS: usize = 4 * MOST_PICTURES * (SQUARE_PIXELS * SQUARE_PIXELS) as usize;

/// Whether a piece is one of these pictures.
pub(super) fn is_art(piece: &Piece) -> bool {
    let square = piece.at / SQUARE_PIXELS as f32 - 0.5;
    piece.kind == PICTURE.name && piece.settings.get(&SIZE) == SQUARE_SIZE && square == square.round()
}

/// Adds the pictures to the level, and gives them.
pub(super) fn add(
    files: &dyn Files,
    (survey, decisions): (&Survey, &[Decision]),
    grid: &Grid,
    level: &mut Level,
    report: &mut Report,
) -> Result<Vec<Picture>, Refusal> {
    let mut images =
        Images { files, decoded: BTreeMap::new(), pixels: 0, bytes: Budget::of_bytes("of tile art") };
    let mut squares =
        Squares { grid, drawn: BTreeMap::new(), pixels: Budget::of(MOST_DRAWN_PIXELS, "pixels of tile art") };
    for (layer, index) in
        survey.things_by_layer().filter(|(layer, _)| layer.is_visible && !survey.is_for_collisions(layer))
    {
        let is_drawn = match decisions[index] {
            Ok(meaning) => meaning == Meaning::Tile(Tile::Ground),
            Err(omission) => omission != Omission::Hidden,
        };
        let tiles = survey.things[index].tiles();
        let Some((_, first)) = tiles.first().filter(|_| is_drawn) else { continue };
        let Some(source) = images.source_of(survey, first, report) else { continue };
        let size = source.area.size().as_vec2() / survey.cell_size;
        let corner =
            objects::drawing_offset(first.get_tileset()) / survey.cell_size + Vec2::Y * (1.0 - size.y);
        for (cell, tile) in tiles {
            let min = ((*cell - grid.area.min).as_vec2() + corner) * TILE;
            squares.draw(&source, tile, Rect { min, max: min + size * TILE }, layer.opacity)?;
        }
    }
    let mut pictures: BTreeMap<_, Picture> = BTreeMap::new();
    for ((layer, square), pixels) in squares.drawn {
        let picture = picture::of_pixels(pixels)?;
        let at = (IVec2::from(square).as_vec2() + 0.5) * SQUARE_PIXELS as f32;
        let mut piece = Piece {
            kind: PICTURE.name.to_owned(),
            at,
            picture: Some(picture.name.clone()),
            ..Piece::default()
        };
        piece.settings.set(&SIZE, SQUARE_SIZE.into());
        piece.settings.set(&LAYER, layer);
        level.pieces.push(piece);
        pictures.insert(picture.name.clone(), picture);
    }
    if !pictures.is_empty() {
        level.settings.set(&AUTO_SCENERY, false);
        report.add(NoteKind::Mapped, format!("the tile art, as {}", counted(pictures.len(), "picture")));
    }
    Ok(pictures.into_values().collect())
}

/// The part of an image that is one tile.
struct Source<'a> {
    image: &'a RgbaImage,
    area: Area,
}

/// The tile sets' images, each decoded when it is first needed.
struct Images<'a> {
    files: &'a dyn Files,
    /// Nothing for one that cannot be read.
    decoded: BTreeMap<PathBuf, Option<RgbaImage>>,
    pixels: u64,
    bytes: Budget,
}

impl Images<'_> {
    fn source_of(&mut self, survey: &Survey, tile: &LayerTile, report: &mut Report) -> Option<Source<'_>> {
        let (set, data) = (tile.get_tileset(), tile.get_tile());
        let own = data.as_ref().and_then(|data| data.image.as_ref());
        let file = survey.loaded.file_of(own.or(set.image.as_ref())?)?;
        if !self.decoded.contains_key(file) {
            let image = self.decode(file).inspect_err(|cause| {
                let name = quote(&file.file_name().unwrap_or_default().to_string_lossy());
                report.add(NoteKind::Warning, format!("image {name}: {cause}; its tiles are not drawn"));
            });
            self.decoded.insert(file.clone(), image.ok());
        }
        let image = self.decoded.get(file)?.as_ref()?;
        let whole = UVec2::from(image.dimensions());
        if own.is_some() {
            return Some(Source { image, area: Area { min: IVec2::ZERO, max: whole.as_ivec2() } });
        }
        let size = UVec2::new(set.tile_width, set.tile_height);
        let counts = (whole + set.spacing).saturating_sub(UVec2::splat(set.margin)) / (size + set.spacing);
        let row = tile.id().checked_div(counts.x).filter(|&row| row < counts.y)?;
        let min = UVec2::new(tile.id() % counts.x, row) * (size + set.spacing) + set.margin;
        Some(Source { image, area: Area { min: min.as_ivec2(), max: (min + size).as_ivec2() } })
    }

    fn decode(&mut self, file: &Path) -> Result<RgbaImage, Refusal> {
        self.bytes.spend(source::ordinary_size(self.files, file)?)?;
        let image = picture::pixels(&source::read_ordinary(self.files, file)?, |width, height| {
            (self.pixels + u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS).then(|| {
                format!("{} million pixels in all of a map's images", limits::PICTURE_PIXELS / 1_000_000)
            })
        })?;
        self.pixels += u64::from(image.width()) * u64::from(image.height());
        Ok(image)
    }
}

/// The pictures that are being drawn, by their layer and their place among the squares.
struct Squares<'a> {
    grid: &'a Grid,
    drawn: BTreeMap<(Layer, [i32; 2]), RgbaImage>,
    pixels: Budget,
}

impl Squares<'_> {
    /// Draws a tile over `place`, which is in the level's pixels. The nearest texel keeps pixel art sharp.
    fn draw(&mut self, source: &Source, tile: &LayerTile, place: Rect, opacity: f32) -> Result<(), Refusal> {
        let extent = self.grid.area.size() * TILE as i32;
        let pixel = |point: Vec2| point.round().as_ivec2().clamp(IVec2::ZERO, extent);
        let area = Area { min: pixel(place.min), max: pixel(place.max) };
        self.pixels.spend(area.size().as_usizevec2().element_product())?;
        let side = IVec2::splat(TILE as i32);
        for cell in (Area { min: area.min / side, max: (area.max + side - 1) / side }).cells() {
            let part = Area { min: area.min.max(cell * side), max: area.max.min((cell + 1) * side) };
            let picture = self.picture_at(cell)?;
            for at in part.cells() {
                let mut share = (at.as_vec2() + 0.5 - place.min) / place.size();
                share = Vec2::select([tile.flip_h, tile.flip_v].into(), 1.0 - share, share);
                share = if tile.flip_d { Vec2::new(share.y, share.x) } else { share };
                let texel = source.area.min + (share * source.area.size().as_vec2()).as_ivec2();
                let texel = texel.clamp(source.area.min, source.area.max - 1).as_uvec2();
                let mut color = *source.image.get_pixel(texel.x, texel.y);
                color[3] = (f32::from(color[3]) * opacity) as u8;
                let at = (at % SQUARE_PIXELS).as_uvec2();
                picture.get_pixel_mut(at.x, at.y).blend(&color);
            }
        }
        Ok(())
    }

    /// The picture that holds a cell of the level.
    fn picture_at(&mut self, cell: Cell) -> Result<&mut RgbaImage, Refusal> {
        let is_ground = self.grid.get(cell + self.grid.area.min) == Some(Tile::Ground);
        let key = (if is_ground { Layer::Front } else { Layer::Behind }, (cell / SQUARE_CELLS).to_array());
        if self.drawn.len() == MOST_PICTURES && !self.drawn.contains_key(&key) {
            return Err(format!(
                "it is past the limit of {MOST_PICTURES} pictures of {SQUARE_CELLS}×{SQUARE_CELLS} cells"
            )
            .into());
        }
        Ok(self
            .drawn
            .entry(key)
            .or_insert_with(|| RgbaImage::new(SQUARE_PIXELS as u32, SQUARE_PIXELS as u32)))
    }
}
