//! A tile set in Tiled's JSON, as the tree that its XML would give.

use serde_json::Value;

use super::xml::Element;
use crate::{Refusal, budget::Budget};

/// As a tree of values, JSON takes many times the memory of its text.
const MOST_BYTES: usize = 2 << 20;

pub(super) fn tile_set(text: &str, elements: &mut Budget) -> Result<Element, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(
            format!("as JSON it is past the limit of {} MiB; save it as `.tsx`", MOST_BYTES >> 20).into()
        );
    }
    let json: Value =
        serde_json::from_str(text).map_err(|error| format!("its JSON cannot be read: {error}"))?;
    if json["type"] != "tileset" && !json["tiles"].is_array() {
        return Err("it is JSON, but no tile set".into());
    }
    let sizes = ["tilewidth", "tileheight", "objectalignment", "tilerendersize"];
    let mut tile_set = element("tileset", &json, &sizes.map(|key| (key, key)));
    tile_set.children.push(element("tileoffset", &json["tileoffset"], &[("x", "x"), ("y", "y")]));
    for json in items(&json["tiles"]).filter(|json| json["id"].is_u64()) {
        let mut tile = element("tile", json, &[("id", "id"), ("type", "class"), ("type", "type")]);
        let property = |json: &Value| element("property", json, &[("name", "name"), ("value", "value")]);
        let children: Vec<Element> = items(&json["properties"]).map(property).collect();
        elements.spend(1 + children.len())?;
        tile.children.push(Element { name: "properties", children, ..Element::default() });
        tile.children.push(element("image", json, &[("width", "imagewidth"), ("height", "imageheight")]));
        tile_set.children.push(tile);
    }
    Ok(tile_set)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Each pair is an attribute, and the key that it has in JSON.
fn element(name: &'static str, json: &Value, attributes: &[(&'static str, &str)]) -> Element {
    let mut element = Element { name, ..Element::default() };
    for &(attribute, key) in attributes {
        match &json[key] {
            Value::String(text) => element.set(attribute, text),
            value @ (Value::Number(_) | Value::Bool(_)) => element.set(attribute, value),
            _ => {}
        }
    }
    element
}
