//! Draws SVG files into pixels.

use std::{fs, path::Path};

use image::{Rgba, RgbaImage, imageops};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Group, Node, Options, Resolvers, Tree},
};

use crate::Result;

/// Texels to one unit of the 1280×720 field.
const SCALE: f32 = 2.0;
/// Room around a sprite's bounding box, in texels, for smoothed edges.
const MARGIN: i32 = 4;

/// A picture with no transparent margin, because every drawn pixel costs fill rate.
pub struct Sprite {
    /// The id of its group, or the stem of its file.
    pub name: String,
    /// Straight alpha. Both sides are even, so that the game can halve it exactly.
    pub pixels: RgbaImage,
    /// Its top left corner, in texels from its origin.
    pub corner: [i32; 2],
}

impl Sprite {
    /// The same without its transparent margin.
    pub fn trimmed(self) -> Result<Self> {
        let Self { name, pixels, corner: [left, top] } = self;
        let [x, y, right, bottom] =
            opaque_bounds(&pixels).ok_or_else(|| format!("`{name}` draws nothing"))?;
        let pixels = imageops::crop_imm(&pixels, x, y, right - x, bottom - y).to_image();
        Ok(Self { name, pixels, corner: [left + x as i32, top + y as i32] })
    }
}

/// One sprite for each top-level group that has an id. The group's translation is its origin.
pub fn sheet(path: &Path) -> Result<Vec<Sprite>> {
    let tree = parse(path)?;
    let nodes = tree.root().children().iter();
    let sprites: Vec<Sprite> = nodes
        .filter_map(|node| match node {
            Node::Group(group) if !group.id().is_empty() => Some(sprite(node, group)),
            _ => None,
        })
        .collect::<Result<_>>()?;
    if sprites.is_empty() {
        return Err("no top-level group has an id; a viewBox must equal the width and height".into());
    }
    Ok(sprites)
}

/// The whole page, with its origin at the top left.
pub fn page(path: &Path) -> Result<Sprite> {
    let tree = parse(path)?;
    let size = tree.size().to_int_size();
    let mut pixmap =
        Pixmap::new(size.width() * SCALE as u32, size.height() * SCALE as u32).ok_or("it is empty")?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());
    let name = path.file_stem().unwrap_or_default().display().to_string();
    Ok(Sprite { name, pixels: straight_alpha(&pixmap), corner: [0, 0] })
}

fn parse(path: &Path) -> Result<Tree> {
    Ok(Tree::from_str(&fs::read_to_string(path)?, &Options::default(), &Resolvers::default())?)
}

fn sprite(node: &Node, group: &Group) -> Result<Sprite> {
    let empty = || format!("`{}` draws nothing", group.id());
    let bounds = node.abs_layer_bounding_box().ok_or_else(empty)?;
    let origin = group.transform();
    let left = ((bounds.left() - origin.tx).floor() * SCALE) as i32 - MARGIN;
    let top = ((bounds.top() - origin.ty).floor() * SCALE) as i32 - MARGIN;
    let texels = |length: f32| ((length.ceil() + 1.0) * SCALE) as u32 + 2 * MARGIN as u32;
    let mut pixmap = Pixmap::new(texels(bounds.width()), texels(bounds.height())).ok_or_else(empty)?;
    // `render_node` moves the bounding box to zero. Moving it back keeps the origin on a whole texel.
    let transform = Transform::from_translate(-left as f32, -top as f32)
        .pre_scale(SCALE, SCALE)
        .pre_translate(bounds.left() - origin.tx, bounds.top() - origin.ty);
    resvg::render_node(node, transform, &mut pixmap.as_mut());

    Sprite { name: group.id().to_owned(), pixels: straight_alpha(&pixmap), corner: [left, top] }.trimmed()
}

/// The smallest box with even coordinates around all that is not transparent.
fn opaque_bounds(pixels: &RgbaImage) -> Option<[u32; 4]> {
    let inked = pixels.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0);
    inked
        .map(|(x, y, _)| [x & !1, y & !1, (x | 1) + 1, (y | 1) + 1])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

fn straight_alpha(pixmap: &Pixmap) -> RgbaImage {
    RgbaImage::from_fn(pixmap.width(), pixmap.height(), |x, y| {
        let color = pixmap.pixels()[(y * pixmap.width() + x) as usize].demultiply();
        Rgba([color.red(), color.green(), color.blue(), color.alpha()])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_is_trimmed_and_placed_from_its_groups_origin() -> Result<()> {
        let file = tempfile::NamedTempFile::new()?;
        fs::write(
            &file,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><rect width="99" height="99"/>
            <g id="bar" transform="translate(50 30)"><rect x="-10" y="3" width="20" height="4" fill="red"/></g></svg>"#,
        )?;
        let sprites = sheet(file.path())?;
        assert_eq!(sprites.len(), 1);
        assert_eq!((sprites[0].pixels.dimensions(), sprites[0].corner), ((40, 8), [-20, 6]));
        assert!(sprites[0].pixels.pixels().all(|pixel| pixel.0 == [255, 0, 0, 255]));
        Ok(())
    }
}
