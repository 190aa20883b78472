//! Which cells of a grid an overlay covers, so that the game can keep other things off it.

use image::RgbaImage;

/// Texels along a cell's side: 64 cells cross the field.
const CELL: u32 = 40;
/// What is fainter than this, such as a shadow or a glow, may have things on it.
const SOLID_ALPHA: u8 = 200;

/// A hexadecimal number for each row of cells, whose lowest bit is the leftmost cell.
pub fn rows(page: &RgbaImage) -> String {
    let mut rows: Vec<u64> = vec![0; page.height().div_ceil(CELL) as usize];
    for (x, y, _) in page.enumerate_pixels().filter(|(_, _, texel)| texel[3] >= SOLID_ALPHA) {
        rows[(y / CELL) as usize] |= 1_u64.checked_shl(x / CELL).unwrap_or(0);
    }
    Vec::from_iter(rows.iter().map(|row| format!("{row:x}"))).join(" ")
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn a_cell_is_covered_by_one_solid_texel_and_not_by_a_shadow() {
        let mut page = RgbaImage::from_pixel(5 * CELL, 2 * CELL, Rgba([0, 0, 0, 90]));
        page.put_pixel(4 * CELL, CELL, Rgba([0, 0, 0, 255]));
        assert_eq!(rows(&page), "0 10");
    }
}
