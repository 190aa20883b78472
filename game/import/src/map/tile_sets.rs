//! Cuts a tile set down to what its tiles are, and where they are drawn.

use std::path::{Path, PathBuf};

use super::xml::Element;

/// The property that stands for a tile's collision shapes.
pub(super) const COLLISION_SHAPE: &str = "collision shape";

/// A file's name without its extension.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// What stands in for one that cannot be read.
pub(super) fn empty(path: &Path) -> Element {
    let mut tile_set = Element { name: "tileset", ..Element::default() };
    tile_set.set("name", stem(path));
    strip(&mut tile_set, path, &mut Vec::new());
    tile_set
}

/// It need declare no count and no size. Each image's file joins `images`, and is named by its place there.
pub(super) fn strip(tile_set: &mut Element, path: &Path, images: &mut Vec<PathBuf>) {
    let is_fitted_to_grid = tile_set.attributes.remove("tilerendersize").is_some_and(|size| size == "grid");
    let sides = |element: &mut Element, sides: [&'static str; 2]| {
        for side in sides {
            element
                .set(side, number::<u16>(element, side).filter(|_| !is_fitted_to_grid).unwrap_or(1).max(1));
        }
    };
    let mut strip_image = |image: &mut Element| {
        sides(image, ["width", "height"]);
        images.push(path.parent().unwrap_or(path).join(image.get("source").unwrap_or_default()));
        image.set("source", images.len() - 1);
    };
    sides(tile_set, ["tilewidth", "tileheight"]);
    for gap in ["margin", "spacing"] {
        tile_set.set(gap, number::<u8>(tile_set, gap).unwrap_or(0));
    }
    tile_set.children.retain(|child| child.name != "tile" || child.get("id").is_some());
    for child in &mut tile_set.children {
        match child.name {
            "tileoffset" => ["x", "y"]
                .into_iter()
                .for_each(|axis| child.set(axis, number::<i16>(child, axis).unwrap_or(0))),
            "image" => strip_image(child),
            _ => {
                replace_shapes(child);
                child.children.iter_mut().filter(|part| part.name == "image").for_each(&mut strip_image);
            }
        }
    }
    tile_set.set("tilecount", 0);
    tile_set.set("columns", 0);
}

/// A level's cell is solid or not, so all that matters of a tile's shapes is that it has some.
fn replace_shapes(tile: &mut Element) {
    let mut properties = Element { name: "properties", ..Element::default() };
    for part in tile.children.extract_if(.., |part| part.name != "image") {
        if part.name == "properties" {
            properties.children.extend(part.children);
        } else if !part.children.is_empty() {
            let mut shape = Element { name: "property", ..Element::default() };
            shape.set("name", COLLISION_SHAPE);
            shape.set("value", true);
            properties.children.push(shape);
        }
    }
    tile.children.push(properties);
}

fn number<T: std::str::FromStr>(element: &Element, attribute: &str) -> Option<T> {
    element.get(attribute)?.parse().ok()
}
