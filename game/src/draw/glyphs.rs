//! The body font. Each letter is drawn once, at the size that it has on the screen, so it is always sharp.

use std::ops::Range;

use ab_glyph::{Font, FontRef, GlyphId, PxScale};
use etagere::{BucketedAtlasAllocator, size2};
use fairground_rules::geometry::Rect;
use fnv::FnvHashMap;
use glam::Vec2;

/// Texels along each side of the sheet of letters.
pub(crate) const GLYPH_SHEET_SIDE: usize = 1024;
/// Larger letters are scaled up from this size, so that a screenful always fits the sheet.
pub(super) const LARGEST_EM: f32 = 96.0;
const CLEAR_WHITE: [u8; 4] = [255, 255, 255, 0];

/// A letter on the sheet.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// What it covers, in texels from its place on the baseline.
    pub bounds: Rect,
    pub texture_area: Rect,
}

/// The letters drawn so far.
pub(crate) struct Glyphs {
    font: FontRef<'static>,
    allocator: BucketedAtlasAllocator,
    drawn: FnvHashMap<(GlyphId, u16), Option<Glyph>>,
    is_full: bool,
    /// White, with the letters in its alpha.
    pub texels: Vec<[u8; 4]>,
    /// Where the driver's copy is out of date.
    pub changed_rows: Option<Range<usize>>,
}

impl Default for Glyphs {
    fn default() -> Self {
        Self {
            font: FontRef::try_from_slice(notosans::BOLD_TTF).expect("the built-in font is valid"),
            allocator: BucketedAtlasAllocator::new(size2(GLYPH_SHEET_SIDE as i32, GLYPH_SHEET_SIDE as i32)),
            drawn: FnvHashMap::default(),
            is_full: false,
            texels: vec![CLEAR_WHITE; GLYPH_SHEET_SIDE * GLYPH_SHEET_SIDE],
            changed_rows: None,
        }
    }
}

impl Glyphs {
    /// Empties a full sheet, and says whether it did. Call it only between frames.
    pub fn make_room(&mut self) -> bool {
        let was_full = self.is_full;
        if was_full {
            *self = Self::default();
        }
        was_full
    }

    /// How far a letter moves the pen, in ems.
    pub(super) fn advance(&self, letter: char) -> f32 {
        self.font.h_advance_unscaled(self.font.glyph_id(letter)) / self.units_per_em()
    }

    /// A letter at `em` texels to the em. A space has no picture.
    pub(super) fn get(&mut self, letter: char, em: u16) -> Option<Glyph> {
        let key = (self.font.glyph_id(letter), em);
        if let Some(&known) = self.drawn.get(&key) {
            return known;
        }
        let glyph = self.rasterize(key.0, em.into());
        self.drawn.insert(key, glyph);
        glyph
    }

    fn rasterize(&mut self, id: GlyphId, em: f32) -> Option<Glyph> {
        let scale = PxScale::from(em * self.font.height_unscaled() / self.units_per_em());
        let outline = self.font.outline_glyph(id.with_scale(scale))?;
        let ink = outline.px_bounds();
        // A clear texel all round lets the edge fade when the letter is scaled.
        let bounds = Rect::new(ink.min.x, ink.min.y, ink.width(), ink.height()).grown(1.0);
        let room = self.allocator.allocate(size2(bounds.size().x as i32, bounds.size().y as i32));
        self.is_full |= room.is_none();
        let corner = room?.rectangle.min;
        outline.draw(|x, y, coverage| {
            let (x, y) = (corner.x as usize + 1 + x as usize, corner.y as usize + 1 + y as usize);
            self.texels[y * GLYPH_SHEET_SIDE + x][3] = (coverage * 255.0) as u8;
        });
        let rows = corner.y as usize..corner.y as usize + bounds.size().y as usize;
        let before = self.changed_rows.take().unwrap_or(rows.clone());
        self.changed_rows = Some(before.start.min(rows.start)..before.end.max(rows.end));
        let min = Vec2::new(corner.x as f32, corner.y as f32);
        let side = GLYPH_SHEET_SIDE as f32;
        Some(Glyph { bounds, texture_area: Rect { min: min / side, max: (min + bounds.size()) / side } })
    }

    fn units_per_em(&self) -> f32 {
        self.font.units_per_em().unwrap_or(1000.0)
    }
}
