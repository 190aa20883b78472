//! The atlas of body text. Each letter or shaped run is drawn once, at the size that it has on the screen, so it is always sharp.

use std::ops::Range;

use ab_glyph::{Font, FontRef, GlyphId, PxScale};
use etagere::{BucketedAtlasAllocator, size2};
use fairground_platform::{RunPicture, TextRun};
use fairground_rules::geometry::Rect;
use fnv::FnvHashMap;
use glam::Vec2;

use super::FontCache;

/// Texels along each side of the glyph atlas.
pub const GLYPH_ATLAS_SIDE: usize = 1024;
/// Larger letters are scaled up from this size, so that a screenful always fits the atlas.
pub(crate) const LARGEST_EM: f32 = 96.0;
/// Runs are drawn no coarser than this to make room.
const LEAST_RUN_EM: f32 = 16.0;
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
    /// Whether it has colours of its own, as an emoji does.
    pub is_colored: bool,
}

/// The letters drawn so far.
pub struct GlyphCache {
    font: FontRef<'static>,
    allocator: BucketedAtlasAllocator,
    drawn: FnvHashMap<(GlyphId, u16), Option<Glyph>>,
    drawn_runs: FnvHashMap<u16, FnvHashMap<TextRun, Option<Glyph>>>,
    /// Larger runs are scaled up from this size.
    run_em_limit: f32,
    is_full: bool,
    /// Whether this is the first frame since it was emptied.
    is_fresh: bool,
    /// White, with the letters in its alpha, except where an emoji is.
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
            drawn_runs: FnvHashMap::default(),
            run_em_limit: LARGEST_EM,
            is_full: false,
            is_fresh: false,
            texels: vec![CLEAR_WHITE; GLYPH_ATLAS_SIDE * GLYPH_ATLAS_SIDE],
            changed_rows: None,
        }
    }
}

impl GlyphCache {
    /// Empties a full atlas, and says whether it did. Call it only between frames.
    pub fn clear_if_full(&mut self) -> bool {
        let (was_full, was_fresh) = (self.is_full, std::mem::take(&mut self.is_fresh));
        if was_full {
            // One frame can have more Han characters than fit, and must then make do with coarser ones.
            let run_em_limit =
                if was_fresh { (self.run_em_limit * 0.75).floor().max(LEAST_RUN_EM) } else { LARGEST_EM };
            *self = Self { run_em_limit, is_fresh: true, ..Self::default() };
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
        let (glyph, [left, top]) =
            self.allocate(Rect::new(ink.min.x, ink.min.y, ink.width(), ink.height()))?;
        outline.draw(|x, y, coverage| {
            self.texels[(top + y as usize) * GLYPH_ATLAS_SIDE + left + x as usize][3] =
                (coverage * 255.0) as u8;
        });
        Some(glyph)
    }

    /// The most texels to the em at which a run that is `width` ems wide is drawn.
    pub(crate) fn largest_run_em(&self, width: f32) -> f32 {
        self.run_em_limit.min((GLYPH_ATLAS_SIDE as f32 / 2.0 / (width + 1.0)).floor()).max(1.0)
    }

    /// A run at `em` texels to the em, once its font has loaded.
    pub(crate) fn run(&mut self, fonts: &FontCache, run: &TextRun, em: u16) -> Option<Glyph> {
        if let Some(&known) = self.drawn_runs.get(&em).and_then(|runs| runs.get(run)) {
            return known;
        }
        // One letter with hundreds of marks could be wider than the atlas at any size.
        let width =
            fonts.width(run).filter(|&width| !self.is_full && width < GLYPH_ATLAS_SIDE as f32 / 2.0)?;
        let mut picture = RunPicture::clear(width, em.into());
        fonts.system.as_ref()?.draw(run, em.into(), &mut picture);
        let glyph = self.add_picture(&picture);
        self.drawn_runs.entry(em).or_default().insert(run.clone(), glyph);
        glyph
    }

    /// Copies in the part of a picture that has any ink.
    fn add_picture(&mut self, RunPicture { size, origin, texels }: &RunPicture) -> Option<Glyph> {
        let inked = || (0..texels.len()).filter(|&index| texels[index][3] > 0);
        let columns =
            inked().map(|index| index % size[0]).min()?..inked().map(|index| index % size[0]).max()? + 1;
        let rows = inked().next()? / size[0]..inked().next_back()? / size[0] + 1;
        let [x, y] = [columns.start as f32 - origin[0] as f32, rows.start as f32 - origin[1] as f32];
        let (glyph, [left, top]) = self.allocate(Rect::new(x, y, columns.len() as f32, rows.len() as f32))?;
        for (row, from) in (top..).zip(texels.chunks(size[0]).take(rows.end).skip(rows.start)) {
            let to = self.texels[row * GLYPH_ATLAS_SIDE + left..].iter_mut();
            to.zip(&from[columns.clone()]).filter(|(_, from)| from[3] > 0).for_each(|(to, from)| *to = *from);
        }
        let is_colored =
            texels.iter().any(|&[red, green, blue, alpha]| alpha > 127 && red.min(green).min(blue) < 240);
        Some(Glyph { is_colored, ..glyph })
    }

    /// Finds room for ink, and gives the texel of its top left corner too.
    fn allocate(&mut self, ink: Rect) -> Option<(Glyph, [usize; 2])> {
        // A clear texel all round lets the edge fade when the letter is scaled.
        let bounds = ink.grown(1.0);
        let room = self.allocator.allocate(size2(bounds.size().x as i32, bounds.size().y as i32));
        self.is_full |= room.is_none();
        let corner = room?.rectangle.min;
        let rows = corner.y as usize..corner.y as usize + bounds.size().y as usize;
        let before = self.changed_rows.take().unwrap_or(rows.clone());
        self.changed_rows = Some(before.start.min(rows.start)..before.end.max(rows.end));
        let (min, side) = (Vec2::new(corner.x as f32, corner.y as f32), GLYPH_ATLAS_SIDE as f32);
        let texture_area = Rect { min: min / side, max: (min + bounds.size()) / side };
        Some((
            Glyph { bounds, texture_area, is_colored: false },
            [corner.x as usize + 1, corner.y as usize + 1],
        ))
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
    fn the_font_has_every_character_that_is_listed_as_built_in() {
        let font = GlyphCache::default().font;
        let listed =
            (' '..='\u{ffff}').filter(|&letter| crate::draw::is_built_in(letter) && !letter.is_control());
        let lacking = listed.filter(|&letter| font.glyph_id(letter).0 == 0 && small_form(letter).is_none());
        assert_eq!(String::from_iter(lacking), "");
    }

    #[test]
    fn a_subscript_hangs_below_the_baseline_and_a_raised_minus_stands_above_a_plain_one() {
        let mut glyphs = GlyphCache::default();
        let mut bounds = |letter: char| glyphs.get(letter, 40).unwrap().bounds;
        assert!(bounds('₂').max.y > bounds('2').max.y + 3.0);
        assert!(bounds('⁻').max.y < bounds('−').max.y - 3.0);
    }
}
