//! The body font. Each letter is drawn once, at the size that it has on the screen, so it is always sharp.

use std::ops::Range;

use ab_glyph::{Font, FontRef, GlyphId, PxScale};
use etagere::{BucketedAtlasAllocator, size2};
use fairground_rules::geometry::Rect;
use fnv::FnvHashMap;
use glam::Vec2;

/// Texels along each side of the glyph atlas.
pub const GLYPH_ATLAS_SIDE: usize = 1024;
/// Larger letters are scaled up from this size, so that a screenful always fits the atlas.
pub(crate) const LARGEST_EM: f32 = 96.0;
const CLEAR_WHITE: [u8; 4] = [255, 255, 255, 0];

/// The font has no subscripts and no raised signs, as in H₂O and 10⁻³, so its plain characters are drawn small.
const SMALL_FORMS: &str = "⁺⁻⁼⁽⁾₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙ";
const PLAIN_FORMS: &str = "+−=()0123456789+−=()n";
const SMALL_SCALE: f32 = 0.62;
/// In ems above the baseline.
const SUPERSCRIPT_RISE: f32 = 0.28;
const SUBSCRIPT_RISE: f32 = -0.14;

/// A letter in the atlas.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    /// What it covers, in texels from its place on the baseline.
    pub bounds: Rect,
    pub texture_area: Rect,
}

/// The letters drawn so far.
pub struct GlyphCache {
    font: FontRef<'static>,
    allocator: BucketedAtlasAllocator,
    drawn: FnvHashMap<(GlyphId, u16), Option<Glyph>>,
    is_full: bool,
    /// White, with the letters in its alpha.
    pub texels: Vec<[u8; 4]>,
    /// Where the driver's copy is out of date.
    pub changed_rows: Option<Range<usize>>,
}

impl Default for GlyphCache {
    fn default() -> Self {
        Self {
            font: FontRef::try_from_slice(notosans::BOLD_TTF).expect("the built-in font is valid"),
            allocator: BucketedAtlasAllocator::new(size2(GLYPH_ATLAS_SIDE as i32, GLYPH_ATLAS_SIDE as i32)),
            drawn: FnvHashMap::default(),
            is_full: false,
            texels: vec![CLEAR_WHITE; GLYPH_ATLAS_SIDE * GLYPH_ATLAS_SIDE],
            changed_rows: None,
        }
    }
}

impl GlyphCache {
    /// Empties a full atlas, and says whether it did. Call it only between frames.
    pub fn clear_if_full(&mut self) -> bool {
        let was_full = self.is_full;
        if was_full {
            *self = Self::default();
        }
        was_full
    }

    /// How far a letter moves the pen, in ems.
    pub(crate) fn advance(&self, letter: char) -> f32 {
        if let Some((plain, _)) = small_form(letter) {
            return self.advance(plain) * SMALL_SCALE;
        }
        self.font.h_advance_unscaled(self.font.glyph_id(letter)) / self.units_per_em()
    }

    /// A letter at `em` texels to the em. A space has no picture.
    pub(crate) fn get(&mut self, letter: char, em: u16) -> Option<Glyph> {
        if let Some((plain, rise)) = small_form(letter) {
            let glyph = self.get(plain, (f32::from(em) * SMALL_SCALE).ceil() as u16)?;
            let shift = Vec2::NEG_Y * (rise * f32::from(em)).round();
            let bounds = Rect { min: glyph.bounds.min + shift, max: glyph.bounds.max + shift };
            return Some(Glyph { bounds, ..glyph });
        }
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
            self.texels[y * GLYPH_ATLAS_SIDE + x][3] = (coverage * 255.0) as u8;
        });
        let rows = corner.y as usize..corner.y as usize + bounds.size().y as usize;
        let before = self.changed_rows.take().unwrap_or(rows.clone());
        self.changed_rows = Some(before.start.min(rows.start)..before.end.max(rows.end));
        let min = Vec2::new(corner.x as f32, corner.y as f32);
        let side = GLYPH_ATLAS_SIDE as f32;
        Some(Glyph { bounds, texture_area: Rect { min: min / side, max: (min + bounds.size()) / side } })
    }

    fn units_per_em(&self) -> f32 {
        self.font.units_per_em().unwrap_or(1000.0)
    }
}

/// The plain character of a superscript or a subscript that the font lacks, and how far it is raised.
fn small_form(letter: char) -> Option<(char, f32)> {
    if !('⁺'..='ₙ').contains(&letter) {
        return None;
    }
    let (_, plain) = SMALL_FORMS.chars().zip(PLAIN_FORMS.chars()).find(|pair| pair.0 == letter)?;
    Some((plain, if letter < '₀' { SUPERSCRIPT_RISE } else { SUBSCRIPT_RISE }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subscript_hangs_below_the_baseline_and_a_raised_minus_stands_above_a_plain_one() {
        let mut glyphs = GlyphCache::default();
        let mut bounds = |letter: char| glyphs.get(letter, 40).unwrap().bounds;
        assert!(bounds('₂').max.y > bounds('2').max.y + 3.0);
        assert!(bounds('⁻').max.y < bounds('−').max.y - 3.0);
    }
}
