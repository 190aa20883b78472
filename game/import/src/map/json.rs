//! A map, a tile set or a template in Tiled's JSON, as the tree that its XML would give.

use serde_json::Value;

use super::xml::{self, Element};
use crate::{Refusal, budget::Budget};

/// As a tree of values, JSON takes many times the memory of its text.
const MOST_BYTES: usize = 4 << 20;
const LAYERS: [(&str, &str); 4] = [
    ("tilelayer", "layer"),
    ("objectgroup", "objectgroup"),
    ("imagelayer", "imagelayer"),
    ("group", "group"),
];

/// `kind` is the name of the root that is expected. The parser's own limit holds the depth.
pub(super) fn parse(text: &str, kind: &str, elements: &mut Budget) -> Result<Element, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(format!(
            "as JSON it is past the limit of {} MiB; in Tiled, save it as XML",
            MOST_BYTES >> 20
        )
        .into());
    }
    let json: Value =
        serde_json::from_str(text).map_err(|error| format!("its JSON cannot be read: {error}"))?;
    let mut tree = Tree { elements };
    match kind {
        "map" => tree.layer("map", &json),
        "tileset" if json["tilewidth"].is_number() || json["tiles"].is_array() => tree.tile_set(&json),
        "template" if json["object"].is_object() => {
            let mut template = tree.element("template", &json)?;
            if json["tileset"].is_object() {
                template.adopt(tree.tile_set(&json["tileset"])?);
            }
            template.adopt(tree.object(&json["object"])?);
            Ok(template)
        }
        _ => Err(format!("it is JSON, but no {kind}").into()),
    }
}

struct Tree<'a> {
    elements: &'a mut Budget,
}

impl Tree<'_> {
    /// With its attributes, its properties and its image.
    fn element(&mut self, name: &'static str, json: &Value) -> Result<Element, Refusal> {
        self.elements.spend(1)?;
        let mut element = Element { name, ..Element::default() };
        // A layer's `type` says which kind of layer it is.
        let has_class = LAYERS.iter().any(|kind| kind.1 == name) || !json["class"].is_null();
        for &attribute in xml::attributes_of(name) {
            match &json[if attribute == "type" && has_class { "class" } else { attribute }] {
                Value::String(text) => element.set_checked(attribute, text)?,
                Value::Number(number) => element.set_checked(attribute, &number.to_string())?,
                Value::Bool(is_true) => element.set_checked(attribute, if *is_true { "1" } else { "0" })?,
                _ => {}
            }
        }
        if matches!(name, "layer" | "objectgroup" | "object" | "tile") && !json["properties"].is_null() {
            element.adopt(self.properties(&json["properties"])?);
        }
        if let Some(file) = json["image"].as_str().filter(|_| matches!(name, "tile" | "tileset")) {
            let mut image = Element { name: "image", ..Element::default() };
            image.set("source", file);
            image.set("width", &json["imagewidth"]);
            image.set("height", &json["imageheight"]);
            element.adopt(image);
        }
        Ok(element)
    }

    /// A list, or before Tiled 1.2 an object.
    fn properties(&mut self, json: &Value) -> Result<Element, Refusal> {
        let listed =
            items(json).filter_map(|property| Some((property["name"].as_str()?, &property["value"])));
        let mut properties = Element { name: "properties", ..Element::default() };
        for (name, value) in listed.chain(members(json)) {
            let mut property = self.element("property", &Value::Null)?;
            property.set("name", name);
            property.set("value", value.as_str().map_or_else(|| value.to_string(), str::to_owned));
            properties.adopt(property);
        }
        Ok(properties)
    }

    fn tile_set(&mut self, json: &Value) -> Result<Element, Refusal> {
        let mut tile_set = self.element("tileset", json)?;
        tile_set.adopt(self.element("tileoffset", &json["tileoffset"])?);
        for json in items(&json["tiles"]).filter(|json| json["id"].is_u64()) {
            let mut tile = self.element("tile", json)?;
            if let Some(first) = items(&json["objectgroup"]["objects"]).next() {
                let children = vec![self.object(first)?];
                tile.adopt(Element { name: "objectgroup", children, ..Element::default() });
            }
            tile_set.adopt(tile);
        }
        for (id, properties) in members(&json["tileproperties"]) {
            let mut tile = self.element("tile", &Value::Null)?;
            tile.set_checked("id", id)?;
            tile.adopt(self.properties(properties)?);
            tile_set.adopt(tile);
        }
        Ok(tile_set)
    }

    /// A map is a group that also has tile sets.
    fn layer(&mut self, name: &'static str, json: &Value) -> Result<Element, Refusal> {
        let mut layer = self.element(name, json)?;
        match name {
            "layer" => layer.adopt(self.data(json)?),
            "objectgroup" => {
                for object in items(&json["objects"]) {
                    layer.adopt(self.object(object)?);
                }
            }
            _ => {
                for tile_set in items(&json["tilesets"]) {
                    layer.adopt(self.tile_set(tile_set)?);
                }
                for inner in items(&json["layers"]) {
                    if let Some(kind) = LAYERS.iter().find(|kind| inner["type"] == kind.0) {
                        layer.adopt(self.layer(kind.1, inner)?);
                    }
                }
            }
        }
        Ok(layer)
    }

    fn data(&mut self, layer: &Value) -> Result<Element, Refusal> {
        let cells = |json: &Value| match &json["data"] {
            Value::String(base64) => base64.split_whitespace().collect(),
            list => items(list).map(Value::to_string).collect::<Vec<String>>().join(","),
        };
        let mut data = Element { text: cells(layer), ..self.element("data", layer)? };
        for chunk in items(&layer["chunks"]) {
            data.adopt(Element { text: cells(chunk), ..self.element("chunk", chunk)? });
        }
        Ok(data)
    }

    fn object(&mut self, json: &Value) -> Result<Element, Refusal> {
        let mut object = self.element("object", json)?;
        for name in ["point", "ellipse", "text", "polyline", "polygon"] {
            if json[name].is_null() || json[name] == false {
                continue;
            }
            let mut shape = Element { name, ..Element::default() };
            let points = items(&json[name]).map(|point| format!("{},{}", point["x"], point["y"]));
            shape.set("points", points.collect::<Vec<String>>().join(" "));
            object.adopt(shape);
        }
        Ok(object)
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn members(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    object.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}
