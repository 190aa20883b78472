//! The parts of a Tiled document that an import uses, as a small tree. All else is passed over unread.

use std::{collections::BTreeMap, fmt};

use fairground_rules::text::{SyntaxError, printable_line, quote};
use quick_xml::{
    Reader,
    escape::escape,
    events::{BytesStart, Event},
};

use crate::{Refusal, budget::Budget};

const DEEPEST: usize = 64;
const LAYERS: &[&str] = &["tileset", "layer", "objectgroup", "imagelayer", "group"];
/// Each element that is kept, the elements that are kept within it, and its attributes.
const ELEMENTS: [(&str, &[&str], &[&str]); 21] = [
    ("", &["map", "tileset", "template"], &[]),
    ("map", LAYERS, &["orientation", "width", "height", "tilewidth", "tileheight", "infinite"]),
    ("template", &["tileset", "object"], &[]),
    (
        "tileset",
        &["tile", "tileoffset", "image"],
        &[
            "firstgid",
            "source",
            "name",
            "objectalignment",
            "tilewidth",
            "tileheight",
            "tilerendersize",
            "margin",
            "spacing",
        ],
    ),
    ("tileoffset", &[], &["x", "y"]),
    ("tile", &["properties", "image", "objectgroup"], &["id", "gid", "type"]),
    ("image", &[], &["source", "width", "height"]),
    ("group", LAYERS, &["name", "type", "visible", "offsetx", "offsety", "parallaxx"]),
    ("imagelayer", &[], &["name"]),
    (
        "layer",
        &["data", "properties"],
        &["name", "type", "visible", "opacity", "offsetx", "offsety", "parallaxx", "width", "height"],
    ),
    ("data", &["chunk", "tile"], &["encoding", "compression"]),
    ("chunk", &["tile"], &["x", "y", "width", "height"]),
    ("objectgroup", &["object", "properties"], &["name", "type", "visible", "offsetx", "offsety"]),
    (
        "object",
        &["point", "ellipse", "polyline", "polygon", "text", "properties"],
        &["id", "gid", "name", "type", "visible", "x", "y", "width", "height", "rotation", "template"],
    ),
    ("point", &[], &[]),
    ("ellipse", &[], &[]),
    ("text", &[], &[]),
    ("polyline", &[], &["points"]),
    ("polygon", &[], &["points"]),
    ("properties", &["property"], &[]),
    ("property", &[], &["name", "value"]),
];
const NUMBERS: [&str; 14] = [
    "opacity",
    "parallaxx",
    "id",
    "gid",
    "firstgid",
    "x",
    "y",
    "width",
    "height",
    "tilewidth",
    "tileheight",
    "offsetx",
    "offsety",
    "rotation",
];

#[derive(Default)]
pub(super) struct Element {
    pub name: &'static str,
    pub attributes: BTreeMap<&'static str, String>,
    pub children: Vec<Element>,
    /// Tile data.
    pub text: String,
    /// The byte of the document at which it begins.
    pub at: usize,
}

impl Element {
    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    pub fn set(&mut self, attribute: &'static str, value: impl ToString) {
        self.attributes.insert(attribute, value.to_string());
    }

    /// The same for a value from a file.
    pub fn set_checked(&mut self, attribute: &'static str, value: &str) -> Result<(), String> {
        if NUMBERS.contains(&attribute) && !value.parse().is_ok_and(f32::is_finite) {
            return Err(format!("`{attribute}` is {}, which is not a finite number", quote(value)));
        }
        self.set(attribute, value);
        Ok(())
    }

    /// A refusal that shows where in its document this is.
    pub fn fault(&self, document: &str, cause: impl ToString) -> Refusal {
        SyntaxError::at_byte(document, self.at, cause.to_string()).into()
    }

    pub fn adopt(&mut self, child: Self) {
        if child.name == "tile" && self.name != "tileset" {
            // `tiled` does not read the oldest encoding, which has an element for each cell, so it becomes CSV.
            self.text += if self.text.is_empty() { "" } else { "," };
            self.text += child.get("gid").unwrap_or("0");
        } else if child.name != "property" || child.get("name").and(child.get("value")).is_some() {
            self.children.push(child);
        }
    }
}

impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "<{}", self.name)?;
        self.attributes.iter().try_for_each(|(name, value)| write!(out, " {name}=\"{}\"", escape(value)))?;
        if self.text.is_empty() && self.children.is_empty() {
            return out.write_str("/>");
        }
        write!(out, ">{}", escape(&self.text))?;
        self.children.iter().try_for_each(|child| child.fmt(out))?;
        write!(out, "</{}>", self.name)
    }
}

/// Those that are kept of an element.
pub(super) fn attributes_of(element: &str) -> &'static [&'static str] {
    ELEMENTS.iter().find(|it| it.0 == element).map_or(&[], |it| it.2)
}

/// The document's root. No entity is expanded but XML's own five.
pub(super) fn parse(document: &str, elements: &mut Budget) -> Result<Element, Refusal> {
    let mut reader = Reader::from_str(document);
    reader.expand_empty_elements(true);
    let (mut current, mut ancestors) = (Element::default(), Vec::<Element>::new());
    loop {
        let at = reader.buffer_position();
        let fault =
            |cause: &dyn ToString| SyntaxError::at_byte(document, at, printable_line(&cause.to_string()));
        match reader.read_event().map_err(|error| fault(&error))? {
            Event::Start(tag) => match kept(&tag, current.name, at).map_err(|cause| fault(&cause))? {
                Some(_) if ancestors.len() == DEEPEST => {
                    return Err(fault(&format!("groups are nested past the limit of {DEEPEST}")).into());
                }
                Some(element) => {
                    elements.spend(usize::from(element.name != "tile" || current.name == "tileset"))?;
                    ancestors.push(std::mem::replace(&mut current, element));
                }
                None if ancestors.is_empty() => return Err("it is XML, but not a Tiled map".into()),
                None => {
                    reader.read_to_end(tag.name()).map_err(|error| fault(&error))?;
                }
            },
            Event::End(_) => match ancestors.pop() {
                Some(parent) if !ancestors.is_empty() => {
                    let child = std::mem::replace(&mut current, parent);
                    current.adopt(child);
                }
                _ => return Ok(current),
            },
            Event::Text(text) if matches!(current.name, "data" | "chunk") => {
                current.text.extend(text.unescape().map_err(|error| fault(&error))?.split_whitespace());
            }
            Event::CData(text) if matches!(current.name, "data" | "chunk") => {
                current.text.extend(String::from_utf8_lossy(&text).split_whitespace());
            }
            Event::Eof => return Err(fault(&"the file ends too soon; save it again in Tiled").into()),
            _ => {}
        }
    }
}

fn kept(tag: &BytesStart, parent: &str, at: usize) -> Result<Option<Element>, String> {
    let is_wanted = |name: &str| ELEMENTS.iter().any(|it| it.0 == parent && it.1.contains(&name));
    let found = ELEMENTS.iter().find(|it| it.0.as_bytes() == tag.local_name().as_ref() && is_wanted(it.0));
    let Some(&(name, _, wanted)) = found else { return Ok(None) };
    let mut element = Element { name, at, ..Element::default() };
    // The check for an attribute that is given twice takes the square of their number.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| error.to_string())?;
        // Tiled 1.9 alone wrote `class` for `type`.
        let key = if attribute.key.as_ref() == b"class" { b"type" } else { attribute.key.as_ref() };
        let Some(key) = wanted.iter().find(|wanted| wanted.as_bytes() == key) else { continue };
        let value = attribute.unescape_value().map_err(|error| error.to_string())?;
        element.set_checked(key, &value)?;
    }
    Ok(Some(element))
}
