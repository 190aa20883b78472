//! Turns baked sheets into texels, each on a thread of its own.

use std::{
    io::Cursor,
    thread::{self, JoinHandle},
};

use fairground_ui::draw::Atlas;
use fnv::FnvHashMap;
use glam::UVec2;
use png::{ColorType, DecodingError, Transformations};

/// A sheet, and how often it is halved. Halving here, and not by mipmaps, spares software OpenGL a second
/// look-up for every pixel.
pub type Key = (&'static Atlas, u8);

/// RGBA texels, row by row.
pub struct Picture {
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

/// The sheets that are under way.
#[derive(Default)]
pub struct Decoding(FnvHashMap<Key, JoinHandle<Result<Picture, DecodingError>>>);

impl Decoding {
    pub fn begin(&mut self, key: Key) {
        self.0.entry(key).or_insert_with(|| thread::spawn(move || decode(key)));
    }

    /// Those that are done, and those that are worth waiting for.
    pub fn take(&mut self, is_awaited: impl Fn(Key) -> bool) -> Vec<(Key, Picture)> {
        let threads = self.0.extract_if(|&key, thread| thread.is_finished() || is_awaited(key));
        threads
            .map(|(key, thread)| (key, thread.join().ok().and_then(Result::ok).expect("baked art is valid")))
            .collect()
    }
}

/// It halves a few rows at a time, so the sheet is never in memory at its full size.
fn decode((atlas, halvings): Key) -> Result<Picture, DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(atlas.png));
    decoder.set_transformations(Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    debug_assert_eq!(reader.output_color_type().0, ColorType::Rgba);
    let full = UVec2::from(reader.info().size());
    let size = full >> halvings;
    let mut bytes: Vec<u8> = Vec::with_capacity(4 * size.element_product() as usize);
    let mut band: Vec<u8> = Vec::new();
    while let Some(row) = reader.next_row()? {
        band.extend_from_slice(row.data());
        if band.len() == row.data().len() << halvings {
            (0..halvings).for_each(|done| band = halved(&band, full.x as usize >> done));
            bytes.append(&mut band);
        }
    }
    Ok(Picture { size, bytes })
}

fn halved(bytes: &[u8], width: usize) -> Vec<u8> {
    /// Two channels of a texel, with room between them to add up four.
    const ALTERNATE: u32 = 0x00ff_00ff;
    const HALF_OF_FOUR: u32 = 0x0002_0002;
    let mut half: Vec<[u8; 4]> = Vec::with_capacity(bytes.len() / 16);
    for rows in bytes.as_chunks::<4>().0.chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        half.extend(upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0).map(
            |(&[a, b], &[c, d])| {
                let texels = [a, b, c, d].map(u32::from_le_bytes);
                let mean = |shift: u32| {
                    let sum = texels
                        .iter()
                        .fold(HALF_OF_FOUR, |sum, texel| sum.wrapping_add(texel >> shift & ALTERNATE));
                    (sum >> 2 & ALTERNATE) << shift
                };
                (mean(0) | mean(8)).to_le_bytes()
            },
        ));
    }
    half.into_flattened()
}

#[cfg(test)]
mod tests {
    use fairground_ui::common::art;

    use super::*;

    #[test]
    fn halving_takes_the_rounded_mean_of_each_channel() {
        let texels = [[255, 0, 1, 10], [255, 0, 1, 20], [255, 255, 0, 30], [255, 0, 0, 41]];
        assert_eq!(halved(texels.as_flattened(), 2), [255, 64, 1, 25]);
    }

    #[test]
    fn a_sheet_halved_in_bands_is_the_sheet_halved_whole() {
        for atlas in [art::CURTAIN.atlas, art::DOT.atlas] {
            let [whole, quarter] = [0, 2].map(|halvings| decode((atlas, halvings)).unwrap());
            let width = whole.size.x as usize;
            assert!(quarter.bytes == halved(&halved(&whole.bytes, width), width / 2));
            assert_eq!(quarter.bytes.len(), 4 * quarter.size.element_product() as usize);
        }
    }
}
