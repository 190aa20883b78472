//! Writes flat art as a PNG of 256 colours, which is about a quarter of the size.

use std::collections::BTreeMap;

use fnv::FnvHashMap;
use image::RgbaImage;
use png::{BitDepth, ColorType, Encoder, Filter};

use crate::Result;

const COLORS: usize = 256;

/// Colours that are to share an entry of the palette, each with how many texels have it.
struct Bucket {
    colors: Vec<([u8; 4], u32)>,
    mean: [f64; 4],
    /// For each channel, the sum over its texels of the squared distance from the mean.
    error: [f64; 4],
}

impl Bucket {
    fn of(colors: Vec<([u8; 4], u32)>) -> Self {
        let sum = |term: &dyn Fn([u8; 4]) -> f64| -> f64 {
            colors.iter().map(|&(color, count)| term(color) * f64::from(count)).sum()
        };
        let mean = [0, 1, 2, 3].map(|channel| sum(&|color| color[channel].into()) / sum(&|_| 1.0));
        let error =
            [0, 1, 2, 3].map(|channel| sum(&|color| (f64::from(color[channel]) - mean[channel]).powi(2)));
        Self { colors, mean, error }
    }

    /// Cut at the mean of the channel that varies most.
    fn halves(self) -> [Self; 2] {
        let channel = (0..4).max_by(|&a, &b| self.error[a].total_cmp(&self.error[b])).unwrap_or(0);
        let (low, high) =
            self.colors.iter().partition(|(color, _)| f64::from(color[channel]) <= self.mean[channel]);
        [Self::of(low), Self::of(high)]
    }
}

/// The file.
pub fn png(picture: &RgbaImage) -> Result<Vec<u8>> {
    let buckets = buckets(picture);
    let entries = buckets.iter().zip(0..=u8::MAX);
    let index_of: FnvHashMap<[u8; 4], u8> = entries
        .flat_map(|(bucket, index)| bucket.colors.iter().map(move |&(color, _)| (color, index)))
        .collect();
    let palette: Vec<[u8; 4]> =
        buckets.iter().map(|bucket| bucket.mean.map(|value| value.round() as u8)).collect();

    let mut file: Vec<u8> = Vec::new();
    let mut encoder = Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_filter(Filter::NoFilter);
    encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue])));
    encoder.set_trns(Vec::from_iter(palette.iter().map(|color| color[3])));
    encoder
        .write_header()?
        .write_image_data(&Vec::from_iter(picture.pixels().map(|texel| index_of[&texel.0])))?;
    Ok(file)
}

/// Halves the bucket with the greatest error, again and again. So the colour of a large area comes out exactly.
fn buckets(picture: &RgbaImage) -> Vec<Bucket> {
    let mut counts: FnvHashMap<[u8; 4], u32> = FnvHashMap::default();
    picture.pixels().for_each(|texel| *counts.entry(texel.0).or_default() += 1);
    let mut buckets = vec![Bucket::of(BTreeMap::from_iter(counts).into_iter().collect())];
    while buckets.len() < COLORS {
        let error = |index: usize| buckets[index].error.iter().sum::<f64>();
        let mixed = (0..buckets.len()).filter(|&index| buckets[index].colors.len() > 1);
        let Some(worst) = mixed.max_by(|&a, &b| error(a).total_cmp(&error(b))) else { break };
        let halves = buckets.swap_remove(worst).halves();
        buckets.extend(halves);
    }
    buckets
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn a_flat_area_keeps_its_colour_and_a_gradient_stays_close() -> Result<()> {
        let flat = Rgba([200, 30, 90, 128]);
        let picture =
            RgbaImage::from_fn(128, 64, |x, y| if x < 64 { flat } else { Rgba([x as u8, y as u8, 0, 255]) });
        let read = image::load_from_memory(&png(&picture)?)?.into_rgba8();
        assert_eq!(read[(0, 0)], flat);
        assert!(read.iter().zip(picture.iter()).all(|(a, b)| a.abs_diff(*b) <= 4));
        Ok(())
    }
}
