//! Tiled maps. A layer is given as rows of digits, each the number of a tile, and a cell is 10 px.

use std::{fs, io::Read};

use base64::{Engine, prelude::BASE64_STANDARD};
use fairground_import::Imported;
use flate2::{Compression, read};
use glam::Vec2;
use tempfile::TempDir;

use crate::{RealFiles, assert_says, import, refusal};

const FLOOR: &str = "0000 0000 1111";
const TILE_SET: &str = r#"<tileset firstgid="1" tilecount="9"><image source="gone.png"/><tile id="1" class="Spikes"/></tileset>"#;

pub fn map(contents: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<map orientation="orthogonal" width="4" height="3" tilewidth="10" tileheight="10" infinite="0">
{TILE_SET}
{contents}
</map>"#
    )
}

fn numbers(rows: &str) -> impl Iterator<Item = u32> {
    rows.chars().filter_map(|digit| digit.to_digit(10))
}

fn csv(rows: &str) -> String {
    numbers(rows).map(|number| number.to_string()).collect::<Vec<String>>().join(",\n")
}

pub fn layer_with(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="4" height="3"><data {data}</data></layer>"#)
}

pub fn layer(name: &str, rows: &str) -> String {
    layer_with(name, &format!(r#"encoding="csv">{}"#, csv(rows)))
}

/// What follows `<data ` for some bytes.
pub fn packed(bytes: &[u8], compression: &str) -> String {
    let mut encoder: Box<dyn Read> = match compression {
        "zlib" => Box::new(read::ZlibEncoder::new(bytes, Compression::fast())),
        "gzip" => Box::new(read::GzEncoder::new(bytes, Compression::fast())),
        "zstd" => Box::new(zstd::stream::read::Encoder::new(bytes, 1).unwrap()),
        _ => Box::new(bytes),
    };
    let mut packed: Vec<u8> = Vec::new();
    encoder.read_to_end(&mut packed).unwrap();
    format!("encoding=\"base64\" compression=\"{compression}\">\n  {}\n", BASE64_STANDARD.encode(packed))
}

/// An infinite map, with chunks of 4×3 by their places.
pub fn infinite(chunks: &[(i32, i32, &str)]) -> String {
    let chunk = |&(x, y, rows): &(i32, i32, &str)| {
        format!(r#"<chunk x="{x}" y="{y}" width="4" height="3">{}</chunk>"#, csv(rows))
    };
    let data = format!(r#"encoding="csv">{}"#, chunks.iter().map(chunk).collect::<String>());
    map(&layer_with("Ground", &data)).replace(r#"infinite="0""#, r#"infinite="1""#)
}

pub fn on_floor(contents: &str) -> String {
    map(&(layer("Ground", FLOOR) + contents))
}

pub fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

pub fn rows(imported: &Imported) -> String {
    imported.level.grid.join(" ")
}

#[test]
fn every_encoding_gives_the_same_level_and_flip_bits_change_nothing() {
    let flipped = || numbers(FLOOR).zip(0..).map(|(tile, index): (u32, u32)| tile * (1 | index << 29));
    let bytes: Vec<u8> = flipped().flat_map(u32::to_le_bytes).collect();
    let elements: String = flipped()
        .map(|gid| if gid == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{gid}"/>"#) })
        .collect();
    let mut layers =
        ["", "zlib", "gzip", "zstd"].map(|how| layer_with("Ground", &packed(&bytes, how))).to_vec();
    layers.extend([layer("Ground", FLOOR), layer_with("Ground", &format!(">{elements}"))]);
    for layer in layers {
        let imported = import("Hill.tmx", map(&layer));
        assert_eq!(
            (imported.level.name.as_str(), rows(&imported).as_str()),
            ("Hill", ".... S..G ####"),
            "{layer}"
        );
        assert_says(&imported.report, "mapped: layer `Ground`: 4 cells of ground `#`");
        assert_says(&imported.report, "added: a start `S` in row 2, column 1, since the map has none");
    }
}

#[test]
fn a_name_means_the_same_in_any_letter_case_and_however_it_is_joined() {
    let names = [
        ("PLATFORMS", '#'),
        ("coins_2", 'c'),
        ("CoinLayer", 'c'),
        ("Hazards", '^'),
        ("Don't Touch", '^'),
        ("ladders", 'H'),
        ("Enemy spawn", 'e'),
        ("FLYINGENEMIES", 'w'),
        ("One-way platforms", '='),
        ("Player start", 'S'),
        ("Exit door", 'G'),
        ("firstPlayerSprite", 'S'),
        ("BigCoinSprite", 'c'),
        ("Bricks", '#'),
        ("Saws", '^'),
        ("Diamonds", 'c'),
        ("BackGround", '.'),
        ("Background", '.'),
        ("Legend", '.'),
        ("Midground", '.'),
    ];
    for (name, symbol) in names {
        let imported = import("a.tmx", on_floor(&layer(name, "0000 0100 0000")));
        assert_eq!(imported.level.grid[1].chars().nth(1), Some(symbol), "{name}");
    }
}

#[test]
fn a_tiles_class_outweighs_its_layer_which_outweighs_its_group() {
    let inner = layer("Left", "1000 0200 0000") + &layer("Ladders", "0010 0000 0000");
    let imported = import(
        "a.tmx",
        on_floor(&format!(r#"<group name="Coins" offsetx="10"><group>{inner}</group></group>"#)),
    );
    assert_eq!(rows(&imported), ".c.H S.^G ####");
}

#[test]
fn all_that_is_left_out_is_counted_with_its_reason() {
    let hidden = |name: &str, rows: &str| layer(name, rows).replace("<layer", r#"<layer visible="0""#);
    let contents = [
        hidden("Coins", "1100 0000 0000"),
        hidden("Collision", "0001 0000 0000"),
        layer("Gems", "0000 0000 0110"),
        layer("Wisps", "1110 0000 0000"),
        layer("Background", "2000 0000 0000"),
        objects("Spawn", r#"<object x="5" y="15"/><object x="15" y="15"/><object x="95" y="15"/>"#),
        objects("Walls", r#"<object><text>Hi</text></object>"#),
        r#"<imagelayer name="Sky"><image source="sky.png"/></imagelayer>"#.to_owned(),
    ];
    let imported = import("a.tmx", on_floor(&contents.concat()));
    assert_eq!(rows(&imported), "...# S..G ####");
    let notes = [
        "`Coins`, 2 cells: it is hidden",
        "`Gems`, 2 cells of carrot `c`: something else is there",
        "`Wisps`, 3 cells: no name or class says what it is",
        "`Background`, 1 cell (`Spikes`): it is scenery",
        "`Spawn`, 1 cell of start `S`: a level has one start",
        "`Spawn`, 1 cell of start `S`: outside the map",
        "`Walls`, 1 object: it is text",
        "`Sky`: it is a picture",
    ];
    notes.iter().for_each(|note| assert_says(&imported.report, &format!("left out: layer {note}")));
}

#[test]
fn a_tile_object_stands_on_its_place_and_a_rectangle_hangs_from_it() {
    let things = r#"<object type="START" x="5" y="20"><point/></object>
        <object class="coin" gid="1" x="10" y="20" width="10" height="10"/>
        <object name="Exit" x="20" y="0" width="10" height="20"/>
        <object type="ladder" x="30" y="0" width="10" height="20"/>
        <object type="bridge" x="20" y="10" width="20" height="3" rotation="180"/>"#;
    let imported = import("a.tmx", on_floor(&objects("Things", things)));
    assert_eq!(rows(&imported), "==.H ScGH ####");
    assert!(!imported.report.to_string().contains("added"));
}

#[test]
fn a_moving_platform_takes_its_route_from_its_line_or_its_boundaries() {
    let platforms = r#"<object x="5" y="5"><polyline points="0,0 20,0"/></object>
        <object gid="1" x="0" y="10" width="20" height="5"><properties>
        <property name="boundary_bottom" type="float" value="10"/><property name="boundary_top" value="25"/>
        </properties></object>"#;
    let pieces = import("a.tmx", on_floor(&objects("Moving Platforms", platforms))).level.pieces;
    assert_eq!(pieces[0].outline(), [Vec2::new(24.0, 24.0), Vec2::new(120.0, 24.0)]);
    assert_eq!(pieces[1].outline(), [Vec2::new(48.0, 72.0), Vec2::new(48.0, 24.0)]);
    assert_eq!(pieces[1].settings.0["width"].to_string(), "2");
}

#[test]
fn an_infinite_map_is_cut_down_to_what_it_holds() {
    let imported = import("a.tmx", infinite(&[(-4, -17, "0000 0011 0000"), (0, -17, "0000 0000 1100")]));
    assert_eq!(rows(&imported), ".... .... .... S... ##.G ..##");
}

#[test]
fn a_first_map_with_no_names_and_no_room_still_becomes_a_level() {
    let imported = import("a.tmx", map(&layer("Tile Layer 1", "1111 1111 1111")));
    assert_eq!(rows(&imported), ".... .... .... S..G #### #### ####");
    assert_says(&imported.report, "no layer is named as ground, so this is taken for it");
    assert_says(&imported.report, "added: 4 rows of air on top");
}

#[test]
fn the_goal_is_not_put_behind_a_wall() {
    assert_eq!(rows(&import("a.tmx", map(&layer("Ground", "0010 0010 1111")))), "..#. SG#. ####");
}

#[test]
fn tile_sets_and_templates_are_found_beside_the_map_and_a_missing_one_is_named() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("art/items.tsx", r#"<tileset objectalignment="topleft"><tile id="0" type="key"/></tileset>"#);
    write(
        "art/key.tx",
        r#"<template><tileset firstgid="1" source="items.tsx"/><object gid="1"/></template>"#,
    );
    let sets = r#"<tileset firstgid="3" source="art/items.tsx"/><tileset firstgid="4" source="gone.tsx"/>"#;
    let things = objects("Things", r#"<object template="art/key.tx" x="10" y="0"/>"#);
    write("a.tmx", &map(&[sets, &layer("Ground", "3000 0000 4444"), &things].concat()));
    let imported = fairground_import::file(&RealFiles, &folder.path().join("a.tmx")).unwrap();
    assert_eq!(rows(&imported), "kk.. S..G ####");
    assert_says(imported.report, "warning: tile set `gone.tsx`: cannot be read");
}

#[test]
fn a_map_that_cannot_be_used_says_where_and_what_to_do() {
    let cases = [
        (on_floor("").replace("orthogonal", "isometric"), "Orientation to Orthogonal"),
        (TILE_SET.to_owned(), "import the `.tmx` that uses it"),
        (map(""), "name a layer `Ground`"),
        (map(&layer("Ground", "11")), "line 4, column 43: it holds fewer cells than its 4×3"),
        (
            map(&objects("A", r#"<object x="NaN"/>"#)),
            "line 4, column 23: `x` is `NaN`, which is not a finite number",
        ),
        (map("<group>"), "line 5, column 1"),
        (map("").replace("</map>", ""), "the file ends too soon"),
    ];
    cases.iter().for_each(|(text, message)| assert_says(refusal("a.tmx", text), message));
}

#[test]
fn among_spawn_points_the_start_is_the_players_and_unknown_classes_are_named() {
    let things =
        r#"<object type="Wug" x="25" y="15"/><object x="15" y="15"/><object type="Player" x="5" y="15"/>"#;
    let imported = import("a.tmx", on_floor(&objects("Spawn points", things)));
    assert_eq!(rows(&imported), ".... S..G ####");
    assert_says(&imported.report, "2 objects (`Wug`): no name or class says what it is");
}

#[test]
fn a_tiles_properties_say_what_it_is() {
    let tile = |id: u32, name: &str, value: bool| {
        format!(
            r#"<tile id="{id}"><properties><property name="{name}" type="bool" value="{value}"/></properties></tile>"#
        )
    };
    let tiles = [tile(0, "isSpike", true), tile(1, "collides", false), tile(2, "spike", false)].concat();
    let layers = layer("Ground", "0400 0030 5555") + &layer("Coins", "4000 0000 0000");
    let imported = import("a.tmx", map(&format!(r#"<tileset firstgid="3">{tiles}</tileset>{layers}"#)));
    assert_eq!(rows(&imported), "c... S.^G ####");
}

#[test]
fn with_no_key_and_no_goal_the_door_is_the_goal() {
    let door = layer("Door", "0010 0010 0000");
    assert_eq!(rows(&import("a.tmx", on_floor(&door))), ".... S.G. ####");
    assert_eq!(rows(&import("a.tmx", on_floor(&(door + &layer("Key", "0100 0000 0000"))))), ".kD. S.DG ####");
}

#[test]
fn a_thin_platform_object_is_one_way_unless_it_is_all_the_ground_there_is() {
    let platform =
        |y: u32| objects("Platforms", &format!(r#"<object x="10" y="{y}" width="20" height="10"/>"#));
    assert_eq!(import("a.tmx", on_floor(&platform(0))).level.grid[0], ".==.");
    assert_eq!(import("a.tmx", map(&platform(20))).level.grid[2], ".##.");
}

#[test]
fn a_large_tile_fills_the_cells_that_it_is_drawn_over() {
    let sets = r#"<tileset firstgid="3" tilewidth="20" tileheight="10"/>
        <tileset firstgid="4" tilewidth="10" tileheight="10"><tileoffset x="0" y="10"/></tileset>"#;
    let coin = objects("Coins", r#"<object gid="4" x="10" y="10" width="10" height="10"/>"#);
    let imported = import("a.tmx", map(&[sets, &layer("Ground", "0000 0000 3030"), &coin].concat()));
    assert_eq!(rows(&imported), ".... Sc.G ####");
}

#[test]
fn a_tile_set_in_json_gives_its_classes() {
    let folder = TempDir::new().unwrap();
    let json = r#"{"tiles": [{"id": 0, "type": "coin", "imagewidth": 10, "imageheight": 10},
        {"id": 1, "properties": [{"name": "ladder", "type": "bool", "value": true}]}]}"#;
    fs::write(folder.path().join("items.tsj"), json).unwrap();
    let text =
        map(&format!(r#"<tileset firstgid="3" source="items.tsj"/>{}"#, layer("Ground", "3400 0000 1111")));
    let imported =
        fairground_import::contents(&RealFiles, text.as_bytes(), &folder.path().join("a.tmx")).unwrap();
    assert_eq!(rows(&imported), "cH.. S..G ####");
}

#[test]
fn a_start_is_added_in_the_room_that_has_the_things_and_not_on_its_roof() {
    let imported =
        import("a.tmx", map(&(layer("Ground", "0100 0100 1111") + &layer("Coins", "0001 0000 0000"))));
    assert_eq!(rows(&imported), ".#.c .#SG ####");
}

#[test]
fn a_goal_that_is_drawn_through_the_floor_stands_on_it() {
    let goal = objects("Goal", r#"<object x="20" y="0" width="10" height="55"/>"#);
    assert_eq!(rows(&import("a.tmx", on_floor(&goal))), ".... S.G. ####");
}

#[test]
fn a_door_at_the_end_of_a_map_with_no_goal_is_the_goal_though_there_is_a_key() {
    let things = layer("Door", "0000 0001 0000") + &layer("Key", "0100 0000 0000");
    assert_eq!(rows(&import("a.tmx", on_floor(&things))), ".k.. S..G ####");
}
