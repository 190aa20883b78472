//! Packs sprites into one picture.

use std::cmp::Reverse;

use etagere::{AtlasAllocator, size2};
use image::{Rgba, RgbaImage, imageops};

use super::render::Sprite;
use crate::Result;

/// Empty texels on each side of a sprite: one is left when the game halves the atlas.
const GUTTER: u32 = 2;
/// The largest side that the graphics cards we aim at all take.
const MAX_SIDE: u32 = 4096;

/// The atlas, and the top left corner in it of each sprite.
pub fn pack(sprites: &[Sprite]) -> Result<(RgbaImage, Vec<[u32; 2]>)> {
    let places = [1024, 2048, MAX_SIDE]
        .into_iter()
        .find_map(|width| arrange(sprites, width))
        .ok_or_else(|| format!("the sprites do not fit in {MAX_SIDE}×{MAX_SIDE} texels"))?;
    let ends = sprites
        .iter()
        .zip(&places)
        .map(|(sprite, [x, y])| (x + sprite.pixels.width(), y + sprite.pixels.height()));
    let (width, height) = ends.fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
    let mut atlas = RgbaImage::new(width + GUTTER, height + GUTTER);
    for (sprite, [x, y]) in sprites.iter().zip(&places) {
        imageops::replace(&mut atlas, &sprite.pixels, (*x).into(), (*y).into());
    }
    bleed(&mut atlas);
    Ok((atlas, places))
}

fn arrange(sprites: &[Sprite], width: u32) -> Option<Vec<[u32; 2]>> {
    let mut tallest_first: Vec<usize> = (0..sprites.len()).collect();
    tallest_first.sort_by_key(|&index| Reverse(sprites[index].pixels.height()));
    let mut allocator = AtlasAllocator::new(size2(width as i32, MAX_SIDE as i32));
    let mut places = vec![[0, 0]; sprites.len()];
    for index in tallest_first {
        let (width, height) = sprites[index].pixels.dimensions();
        let size = size2((width + 2 * GUTTER) as i32, (height + 2 * GUTTER) as i32);
        let corner = allocator.allocate(size)?.rectangle.min;
        places[index] = [corner.x as u32 + GUTTER, corner.y as u32 + GUTTER];
    }
    Some(places)
}

/// Gives transparent texels the colour of their neighbours. The engine blends with straight alpha,
/// so filtering would otherwise pull black into every edge.
pub fn bleed(atlas: &mut RgbaImage) {
    const BLANK: Rgba<u8> = Rgba([0; 4]);
    for _ in 0..=GUTTER {
        let before = atlas.clone();
        for (x, y, texel) in atlas.enumerate_pixels_mut().filter(|(_, _, texel)| **texel == BLANK) {
            let around = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter();
            let strongest = around
                .filter_map(|(dx, dy)| {
                    before.get_pixel_checked(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
                })
                .filter(|neighbour| **neighbour != BLANK)
                .max_by_key(|neighbour| neighbour[3]);
            if let Some(&Rgba([red, green, blue, _])) = strongest {
                *texel = Rgba([red, green, blue, 0]);
            }
        }
    }
}
