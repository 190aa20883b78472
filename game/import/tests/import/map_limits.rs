//! Small maps that ask for a great deal.

use std::fs;

use fairground_rules::limits;
use tempfile::TempDir;

use crate::{
    RealFiles, assert_says, import,
    maps::{infinite, layer_with, map, objects, on_floor, packed},
    refusal,
};

/// The report or the refusal for a map with one other file beside it.
fn beside(name: &str, contents: &str, map: &str) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    fs::write(folder.path().join("a.tmx"), map).unwrap();
    let outcome = fairground_import::file(&RealFiles, &folder.path().join("a.tmx"));
    outcome.map_or_else(|refusal| refusal.to_string(), |imported| imported.report.to_string())
}

#[test]
fn sizes_past_a_limit_are_refused_before_anything_is_unpacked() {
    let zeros = packed(&vec![0; 4 * limits::GRID_CELLS], "zstd");
    let full_layer =
        layer_with("A", &zeros).replace(r#"width="4" height="3""#, r#"width="1024" height="1024""#);
    let huge_boxes = r#"<object width="20000" height="20000"/>"#.repeat(2);
    let all_different: Vec<u8> = (1..=1_u32 << 16).flat_map(u32::to_le_bytes).collect();
    let mosaic = layer_with("A", &packed(&all_different, ""))
        .replace(r#"width="4" height="3""#, r#"width="256" height="256""#);
    let cases = [
        (map(&mosaic), "past the limit of 50000 different tiles"),
        (on_floor("").replace(r#"width="4""#, r#"width="4000000000""#), "past the limit of 4096 a side"),
        (on_floor("").replacen(r#"height="3""#, r#"height="5000""#, 1), "4×5000 cells is past the limit"),
        (map(&layer_with("Ground", &zeros)), "it holds more cells than its 4×3"),
        (map(&full_layer.repeat(5)), "past the limit of 4194304 cells in all layers"),
        (map(&objects("Ground", &huge_boxes)), "past the limit of 4194304 cells"),
        (
            infinite(&[(0, 0, "1111 1111 1111"), (90_000, 90_000, "1111 1111 1111")]),
            "90004×90003 cells is past",
        ),
        (infinite(&[(i32::MAX, 0, "1111 1111 1111")]), "a chunk must lie within"),
        (map(&"<group>".repeat(100_000)), "nested past the limit of 64"),
        (map(&r#"<tileset firstgid="1"/>"#.repeat(256)), "past the limit of 256 tile sets"),
        (
            on_floor(&objects("Lifts", &"<object/>".repeat(limits::PIECES + 1))),
            "20001 pieces is past the limit",
        ),
    ];
    cases.iter().for_each(|(text, message)| assert_says(refusal("a.tmx", text), message));
}

#[test]
fn a_declared_count_of_tiles_and_an_entity_are_not_expanded() {
    import("a.tmx", on_floor("").replace(r#"tilecount="9""#, r#"tilecount="4294967295""#));
    let laughs =
        on_floor("").replace("<map", "<!DOCTYPE map [<!ENTITY a \"ha\">]><map").replace("Ground", "&a;");
    assert_says(refusal("a.tmx", laughs), "line 4");
}

#[test]
fn a_linked_file_that_is_no_tile_set_is_done_without() {
    let linking = |source: &str| on_floor(&format!(r#"<tileset firstgid="10" source="{source}"/>"#));
    assert_says(beside("b", "", &linking("a.tmx")), "tile set `a.tmx`: it is a map");
    assert_says(beside("b", "", &linking(".")), "it is not an ordinary file");
    assert_says(beside("b.tsj", "{}", &linking("b.tsj")), "it is JSON");
    assert_says(
        beside("b.tsx", &" ".repeat(limits::FILE_BYTES), &linking("b.tsx")),
        "16 MiB with its tile sets",
    );
}

#[test]
fn a_template_cannot_name_itself_or_be_copied_without_end() {
    let users = |count: usize| on_floor(&objects("A", &r#"<object template="b.tx" y="10"/>"#.repeat(count)));
    assert_says(
        beside("b.tx", r#"<template><object template="b.tx" type="coin"/></template>"#, &users(1)),
        "carrot",
    );
    let long = format!(r#"<template><object name="{}"/></template>"#, "a".repeat(100_000));
    assert_says(beside("b.tx", &long, &users(200)), "16 MiB with its tile sets and templates");
}
