//! Decodes and downsamples the embedded PNG files, in jobs.

use std::io::{self, Cursor};

use fairground_platform::{AssetLoader, Bytes, Decoder, Platform};
use fyrox_graphics::{error::FrameworkError, gpu_texture::GpuTexture, server::GraphicsServer};
use glam::UVec2;
use png::{ColorType, DecodingError, Transformations};
use serde::{Deserialize, Serialize};

use super::AtlasKey;
use crate::render::{gl, opacity_map::OpacityMap};

/// A screen needs two or three new atlases, and the menu a dozen, most of them small.
const MOST_WORKERS: usize = 4;

/// The atlases that are on their way.
pub struct AtlasLoader(AssetLoader<AtlasKey, AtlasDecoder>);

impl AtlasLoader {
    pub(super) fn new(platform: &Platform) -> Self {
        Self(AssetLoader::new(platform, MOST_WORKERS))
    }

    /// Starts on an atlas, unless it is on its way already. Says whether it did.
    pub(crate) fn request(&mut self, key @ (atlas, halvings): AtlasKey) -> bool {
        self.0.request(key, &atlas.asset, halvings)
    }

    pub(crate) fn poll(&mut self) -> Option<(AtlasKey, io::Result<Image>)> {
        self.0.poll()
    }
}

/// RGBA texels, row by row.
#[derive(Serialize, Deserialize)]
pub(crate) struct Image {
    size: UVec2,
    bytes: Bytes,
    opacity: OpacityMap,
}

impl Image {
    /// Gives the texture, how many texels it has, and where it is opaque.
    pub fn upload(
        self,
        server: &dyn GraphicsServer,
    ) -> Result<(GpuTexture, u32, OpacityMap), FrameworkError> {
        let Self { size, bytes, opacity } = self;
        let texture = gl::create_texture(server, size)?;
        gl::write_rows(server, &texture, &bytes, size.x as usize, 0..size.y as usize);
        Ok((texture, size.element_product(), opacity))
    }
}

/// Decodes an atlas, given how often to halve it.
struct AtlasDecoder;

impl Decoder for AtlasDecoder {
    const NAME: &'static str = "decode-atlas";
    type Options = u8;
    type Output = Image;

    fn decode(png: &[u8], halvings: u8) -> Option<Image> {
        decode(png, halvings).ok()
    }
}

/// It halves a few rows at a time, so the atlas is never in memory at its full size.
fn decode(png: &[u8], halvings: u8) -> Result<Image, DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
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
            (0..halvings).for_each(|done| band = downsample(&band, full.x as usize >> done));
            bytes.append(&mut band);
        }
    }
    Ok(Image { size, opacity: OpacityMap::of(size, &bytes), bytes: bytes.into() })
}

fn downsample(bytes: &[u8], width: usize) -> Vec<u8> {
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
    fn downsampling_takes_the_rounded_mean_of_each_channel() {
        let texels = [[255, 0, 1, 10], [255, 0, 1, 20], [255, 255, 0, 30], [255, 0, 0, 41]];
        assert_eq!(downsample(texels.as_flattened(), 2), [255, 64, 1, 25]);
    }

    #[test]
    fn an_atlas_downsampled_in_bands_is_the_atlas_downsampled_whole() {
        for atlas in [art::CURTAIN.atlas, art::DOT.atlas] {
            let [whole, quarter] =
                [0, 2].map(|halvings| decode(atlas.asset.embedded.unwrap(), halvings).unwrap());
            let width = whole.size.x as usize;
            assert!(*quarter.bytes == downsample(&downsample(&whole.bytes, width), width / 2));
            assert_eq!(quarter.bytes.len(), 4 * quarter.size.element_product() as usize);
        }
    }
}
