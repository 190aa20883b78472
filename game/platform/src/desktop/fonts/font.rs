//! One font in memory, which shapes text and paints its glyphs.

use std::io::Cursor;

use ab_glyph::{Font as _, FontRef, PxScale, VariableFont, point};
use png::{ColorType, Decoder, Transformations};
use rustybuzz::{
    Direction, Face, GlyphBuffer, UnicodeBuffer,
    ttf_parser::{GlyphId, RasterGlyphImage, RasterImageFormat, Tag},
};

use super::library::{FontData, has_glyph};
use crate::api::RunPicture;

/// The axis of a variable font, and the place on it that matches the built-in font.
const BOLD: (&[u8; 4], f32) = (b"wght", 700.0);

pub(super) struct Font {
    face: Face<'static>,
    outlines: FontRef<'static>,
}

impl Font {
    pub fn parse(FontData { bytes, index }: FontData) -> Option<Self> {
        let mut face = Face::from_slice(bytes, index)?;
        let mut outlines = FontRef::try_from_slice_and_index(bytes, index).ok()?;
        face.set_variation(Tag::from_bytes(BOLD.0), BOLD.1);
        outlines.set_variation(BOLD.0, BOLD.1);
        Some(Self { face, outlines })
    }

    pub fn has(&self, character: char) -> bool {
        has_glyph(&self.face, character)
    }

    /// In ems.
    pub fn width(&self, text: &str, is_right_to_left: bool) -> f32 {
        let shaped = self.shape(text, is_right_to_left);
        shaped.glyph_positions().iter().map(|position| position.x_advance as f32).sum::<f32>() / self.units()
    }

    /// Paints text from `left` texels along the baseline, and gives where it ends.
    pub fn draw(
        &self,
        text: &str,
        is_right_to_left: bool,
        em: f32,
        mut left: f32,
        picture: &mut RunPicture,
    ) -> f32 {
        let (shaped, scale) = (self.shape(text, is_right_to_left), em / self.units());
        for (glyph, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let id = glyph.glyph_id as u16;
            let at = [left + position.x_offset as f32 * scale, -(position.y_offset as f32) * scale];
            match self.face.glyph_raster_image(GlyphId(id), em as u16) {
                Some(image) if image.format == RasterImageFormat::PNG => {
                    draw_bitmap(&image, em, at, picture);
                }
                _ => self.draw_outline(id, scale, at, picture),
            }
            left += position.x_advance as f32 * scale;
        }
        left
    }

    fn shape(&self, text: &str, is_right_to_left: bool) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        rustybuzz::shape(&self.face, &[], buffer)
    }

    fn draw_outline(&self, id: u16, scale: f32, [x, y]: [f32; 2], picture: &mut RunPicture) {
        let scale = PxScale::from(scale * self.outlines.height_unscaled());
        let glyph = ab_glyph::GlyphId(id).with_scale_and_position(scale, point(x, y));
        let Some(outline) = self.outlines.outline_glyph(glyph) else { return };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            if let Some(texel) = texel_at(picture, corner.x + x as f32, corner.y + y as f32) {
                // Joined letters each cover a part of the texel at which they meet.
                texel[3] = texel[3].saturating_add((coverage * 255.0) as u8);
            }
        });
    }

    fn units(&self) -> f32 {
        self.face.units_per_em() as f32
    }
}

/// Paints a colour emoji, each texel as the mean of those that it covers. A damaged one is left out.
fn draw_bitmap(image: &RasterGlyphImage, em: f32, [x, y]: [f32; 2], picture: &mut RunPicture) -> Option<()> {
    let mut decoder = Decoder::new(Cursor::new(image.data));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut bytes).ok()?;
    let [width, height] = [frame.width as usize, frame.height as usize];
    let source = |index: usize| match frame.color_type {
        ColorType::Rgba => [0, 1, 2, 3].map(|channel| u32::from(bytes[4 * index + channel])),
        _ => [0, 0, 0, 1].map(|channel| u32::from(bytes[2 * index + channel])),
    };
    let scale = em / f32::from(image.pixels_per_em.max(1));
    let left = (x + f32::from(image.x) * scale).round();
    let top = (y - (f32::from(image.y) + height as f32) * scale).round();
    let covered = |texel: usize, side: usize| {
        (texel as f32 / scale) as usize..(((texel + 1) as f32 / scale).ceil() as usize).min(side)
    };
    for row in 0..(height as f32 * scale) as usize {
        for column in 0..(width as f32 * scale) as usize {
            let (mut sum, mut count) = ([0_u32; 4], 0);
            for index in covered(row, height).flat_map(|y| covered(column, width).map(move |x| y * width + x))
            {
                let [red, green, blue, alpha] = source(index);
                sum = [sum[0] + red * alpha, sum[1] + green * alpha, sum[2] + blue * alpha, sum[3] + alpha];
                count += 1;
            }
            if let Some(texel) =
                texel_at(picture, left + column as f32, top + row as f32).filter(|_| sum[3] > 0)
            {
                *texel = [sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3], sum[3] / count]
                    .map(|value| value as u8);
            }
        }
    }
    Some(())
}

/// By its place from the picture's origin.
pub(super) fn texel_at(picture: &mut RunPicture, x: f32, y: f32) -> Option<&mut [u8; 4]> {
    let x = picture.origin[0].checked_add_signed(x as isize).filter(|&x| x < picture.size[0])?;
    let y = picture.origin[1].checked_add_signed(y as isize).filter(|&y| y < picture.size[1])?;
    picture.texels.get_mut(y * picture.size[0] + x)
}
