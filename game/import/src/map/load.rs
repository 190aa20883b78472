//! Hands the `tiled` crate a map that is safe to load.
//!
//! `tiled` allocates by declared sizes, unpacks without bound, opens any path and follows templates for ever.
//! So it sees only documents that were measured and written anew here, which name each other by number.

use std::{
    collections::BTreeMap,
    io::{self, Cursor},
    path::{Path, PathBuf},
};

use fairground_rules::{
    limits,
    text::{printable_line, quote},
};
use quick_xml::escape::escape;
use tiled::{Image, Loader, Map};

use super::{json, layer_size, tile_sets, tile_sets::stem, xml, xml::Element};
use crate::{Files, NoteKind, Refusal, Report, budget::Budget, source};

const MOST_ELEMENTS: usize = 10 * limits::PIECES;
/// `tiled` searches them all for each cell.
const MOST_TILE_SETS: usize = 256;
const MOST_LINKED_FILES: usize = 1_000;

/// A map, and the files of its tile sets' images. An image's `source` is its place among them.
pub(super) struct LoadedMap {
    pub map: Map,
    pub images: Vec<PathBuf>,
}

impl LoadedMap {
    pub fn file_of(&self, image: &Image) -> Option<&PathBuf> {
        self.images.get(image.source.to_str()?.parse::<usize>().ok()?)
    }
}

pub(super) fn load(
    files: &dyn Files,
    text: &str,
    path: &Path,
    report: &mut Report,
) -> Result<LoadedMap, Refusal> {
    let mut filter = MapFilter {
        files,
        documents: Vec::new(),
        images: Vec::new(),
        numbers: BTreeMap::new(),
        bytes: Budget::of_bytes("with its tile sets and templates"),
        elements: Budget::of(MOST_ELEMENTS, "layers, objects and tiles with a class"),
        tile_sets: Budget::of(MOST_TILE_SETS, "tile sets"),
        linked_files: Budget::of(MOST_LINKED_FILES, "linked files"),
        cells: layer_size::budget(),
        is_infinite: false,
        report,
    };
    filter.bytes.spend(text.len())?;
    let mut map = parse(text, "map", &mut filter.elements)?;
    check_kind(&map)?;
    map.set("version", 1);
    filter.is_infinite = map.get("infinite") == Some("1");
    filter.filter_element(&mut map, text, path)?;
    let MapFilter { mut documents, images, .. } = filter;
    documents.push(map.to_string());
    drop(map);
    let read = |path: &Path| -> io::Result<Cursor<&String>> {
        let number: Option<usize> = path.to_str().and_then(|number| number.parse().ok());
        Ok(Cursor::new(number.and_then(|number| documents.get(number)).ok_or(io::ErrorKind::NotFound)?))
    };
    let map = Loader::with_reader(read).load_tmx_map((documents.len() - 1).to_string());
    let map =
        map.map_err(|error| format!("the map cannot be read: {}", printable_line(&error.to_string())))?;
    Ok(LoadedMap { map, images })
}

/// XML names its own root, and JSON is taken for the `kind` that is expected.
fn parse(text: &str, kind: &str, elements: &mut Budget) -> Result<Element, Refusal> {
    if text.trim_start().starts_with('{') {
        json::parse(text, kind, elements)
    } else {
        xml::parse(text, elements)
    }
}

fn check_kind(root: &Element) -> Result<(), Refusal> {
    match (root.name, root.get("orientation")) {
        ("map", Some("orthogonal") | None) => Ok(()),
        ("map", Some(other)) => Err(format!(
            "the map's orientation is {}, and a platformer needs square cells; in Tiled, set Map > Map Properties > \
             Orientation to Orthogonal",
            quote(other)
        )
        .into()),
        (name, _) => Err(format!("it is a Tiled `{name}` file, and not a map; import the `.tmx` that uses it").into()),
    }
}

struct MapFilter<'a> {
    files: &'a dyn Files,
    /// The tile sets and templates, as `tiled` is to read them.
    documents: Vec<String>,
    images: Vec<PathBuf>,
    /// Which document each file became, as a tile set or as a template.
    numbers: BTreeMap<(PathBuf, &'static str), usize>,
    bytes: Budget,
    elements: Budget,
    tile_sets: Budget,
    linked_files: Budget,
    cells: Budget,
    is_infinite: bool,
    report: &'a mut Report,
}

impl MapFilter<'_> {
    /// Measures and rewrites an element of the document `text`, which is at `path`.
    fn filter_element(&mut self, element: &mut Element, text: &str, path: &Path) -> Result<(), Refusal> {
        for child in &mut element.children {
            match child.name {
                "layer" => layer_size::measure(child, self.is_infinite, &mut self.cells, text)?,
                "tileset" => {
                    self.tile_sets.spend(usize::from(element.name != "template"))?;
                    tile_sets::strip(child, path, &mut self.images);
                    self.link(child, "source", path)?;
                }
                // A template has no template, though `tiled` would follow one.
                "object" if element.name == "template" => drop(child.attributes.remove("template")),
                "object" => self.link(child, "template", path)?,
                _ => self.filter_element(child, text, path)?,
            }
        }
        Ok(())
    }

    /// Puts a document's number in the place of a file's name.
    fn link(&mut self, element: &mut Element, attribute: &'static str, from: &Path) -> Result<(), Refusal> {
        let Some(name) = element.get(attribute) else { return Ok(()) };
        let is_template = element.name == "object";
        let key =
            (from.parent().unwrap_or(from).join(name), if is_template { "template" } else { "tileset" });
        let number = match self.numbers.get(&key) {
            Some(&number) => number,
            None => {
                let document = self.linked(&key.0, key.1, name)?;
                self.documents.push(document);
                self.numbers.insert(key, self.documents.len() - 1);
                self.documents.len() - 1
            }
        };
        if is_template {
            // Each object gets its own copy.
            self.bytes.spend(self.documents[number].len())?;
        } else {
            element.attributes.retain(|&key, _| key == "firstgid");
            element.children.clear();
        }
        element.set(attribute, number);
        Ok(())
    }

    /// A file that cannot be read is done without, since the names of the layers are in the map itself.
    fn linked(&mut self, path: &Path, kind: &str, name: &str) -> Result<String, Refusal> {
        self.linked_files.spend(1)?;
        self.bytes.spend(source::ordinary_size(self.files, path).unwrap_or(0))?;
        match self.read(path, kind) {
            Ok(root) => Ok(root.to_string()),
            Err(cause) => {
                let (what, stand_in) = match kind {
                    "template" => {
                        (kind, format!(r#"<template><object name="{}"/></template>"#, escape(&stem(path))))
                    }
                    _ => ("tile set", tile_sets::empty(path).to_string()),
                };
                let cause = cause.to_string();
                let cause = cause.lines().next().unwrap_or_default();
                let note = format!("{what} {}: {cause}; the classes in it are not known", quote(name));
                self.report.add(NoteKind::Warning, note);
                Ok(stand_in)
            }
        }
    }

    fn read(&mut self, path: &Path, kind: &str) -> Result<Element, Refusal> {
        let bytes = source::read_ordinary(self.files, path)?;
        let text = source::decode(&bytes)?;
        let mut root = parse(&text, kind, &mut self.elements)?;
        match root.name {
            name if name != kind => return Err(format!("it is a {name}").into()),
            "tileset" => tile_sets::strip(&mut root, path, &mut self.images),
            _ => {
                self.filter_element(&mut root, &text, path)?;
                // Often only its file's name says what it is.
                for object in root.children.iter_mut().filter(|child| child.name == "object") {
                    if object.get("name").is_none_or(str::is_empty) {
                        object.set("name", stem(path));
                    }
                }
            }
        }
        Ok(root)
    }
}
