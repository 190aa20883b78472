//! What maps mean without being told, and what their users can tell.

use std::fs;

use fairground_import::{
    legend::{EntryKind, Meanings},
    picture, updated,
};
use fairground_rules::{
    games::platformer::DECLARATION,
    level::{
        Piece,
        decorations::{LAYER, Layer},
    },
};
use glam::{IVec2, Vec2};
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

use crate::{
    assert_says, entry, import, import_as,
    maps::{layer, map, objects, on_floor, rows},
    read, read_with, refusal,
};

const BOX: &str = r#"x="10" y="10" width="10" height="10""#;

/// The symbol that an object with these attributes gives the second cell of the second row.
fn symbol_of(layer: &str, object: &str) -> char {
    let imported = import("a.tmx", on_floor(&objects(layer, object)));
    imported.level.grid[1].chars().nth(1).unwrap()
}

fn tile_with(id: u32, property: &str, value: &str) -> String {
    format!(
        r#"<tile id="{id}"><properties><property name="{property}" value="{value}"/></properties></tile>"#
    )
}

#[test]
fn every_tile_and_piece_of_the_platformer_is_on_offer_and_comes_in_by_its_own_name() {
    let offered = read("a.tmx", on_floor(""), &[]).legend.unwrap().offered;
    // A door needs its key, a gate its boss, a checkpoint a goal, and a block its switch.
    let others = r#"<object type="boss" x="25" y="20"/><object type="key" x="5" y="5"/>
        <object type="goal" x="35" y="15"/><object type="switch" x="35" y="5"/>"#;
    for tile in &DECLARATION.tiles[1..] {
        assert!(offered.contains(&tile.name.to_owned()), "{}", tile.name);
        let name = tile.name.replace(' ', "_").to_uppercase();
        assert_eq!(
            symbol_of("A", &format!(r#"<object type="{name}" {BOX}/>{others}"#)),
            tile.symbol,
            "{name}"
        );
    }
    for kind in DECLARATION.pieces {
        let meaning = fairground_import::piece_meaning(kind);
        let line = |class: &str| {
            on_floor(&objects(
                "A",
                &format!(r#"<object type="{class}" x="5" y="5"><polyline points="0,0 20,5"/></object>"#),
            ))
        };
        assert_eq!(import_as("a.tmx", line("Thing"), &[("thing", meaning)]).level.pieces[0].kind, kind.name);
        // A plain `enemy` is a tile.
        if meaning != "enemy" {
            assert_eq!(import("a.tmx", line(meaning)).level.pieces[0].kind, kind.name);
        }
    }
}

#[test]
fn an_objects_own_names_come_before_its_layers() {
    let property = |name: &str, value: &str| {
        format!(
            r#"<object {BOX}><properties><property name="{name}" value="{value}"/></properties></object>"#
        )
    };
    let cases = [
        ("Spawn", format!(r#"<object type="Cherry" {BOX}/><object type="Player" x="5" y="15"/>"#), 'c'),
        ("Things", format!(r#"<object name="goldCoin12" {BOX}/>"#), 'c'),
        ("Things", format!(r#"<object type="spawn" name="Slime2" {BOX}/>"#), 'e'),
        ("Enemies", property("enemyType", "flyer"), 'w'),
        ("Things", property("type", "spikes"), '^'),
        ("Things", format!(r#"<object type="IceBlock" {BOX}/>"#), 'I'),
        ("Enemies", property("species", "bat"), 'b'),
        ("Collision", property("enemy", "true"), '.'),
        ("Enemy limits", format!("<object {BOX}/>"), '.'),
        ("Enemy-Stopper", format!("<object {BOX}/>"), '.'),
        ("Blue blocks", format!("<object {BOX}/>"), '#'),
        ("Coins", format!(r#"<object visible="0" {BOX}/>"#), 'c'),
        ("Coins", format!(r#"<object visible="0" {BOX}/><object x="5" y="5"/>"#), '.'),
        ("NonSolid", format!("<object {BOX}/>"), '.'),
        ("Things", format!(r#"<object type="Checkpoint" {BOX}/>"#), 'G'),
        ("Pièges", format!("<object {BOX}/>"), '^'),
        ("Things", format!(r#"<object type="exitGate" {BOX}/>"#), 'G'),
    ];
    cases
        .iter()
        .for_each(|(layer, object, symbol)| assert_eq!(symbol_of(layer, object), *symbol, "{object}"));
}

#[test]
fn a_piece_takes_its_settings_from_its_properties_and_a_rope_its_length_from_its_box() {
    let properties =
        r#"<property name="swing" type="int" value="30"/><property name="seconds" value="900"/>"#;
    let rope = format!(
        r#"<object x="10" y="0" width="2" height="30"><properties>{properties}</properties></object>"#
    );
    let imported = import("a.tmx", on_floor(&objects("Ropes", &rope)));
    let settings = imported.level.pieces[0].settings.0.iter().map(|(name, value)| format!("{name}={value}"));
    assert_eq!(Vec::from_iter(settings), ["length=3", "swing=30"]);
    assert_says(imported.report, "left out: layer `Ropes`, property `seconds`");
}

#[test]
fn a_tiles_image_tells_apart_what_one_layer_holds_together() {
    let image = |(id, file)| format!(r#"<tile id="{id}"><image source="{file}.png"/></tile>"#);
    let tiles: String = ["start", "end", "keyBlue", "thing"].into_iter().enumerate().map(image).collect();
    let layers = layer("Start and end", "0000 0430 0000") + &layer("Pickups", "5600 0000 0000");
    let imported =
        import("a.tmx", on_floor(&format!(r#"<tileset firstgid="3" name="t">{tiles}</tileset>{layers}"#)));
    assert_eq!(rows(&imported), "kc.. .GS. ####");
}

#[test]
fn a_line_is_a_floor_and_a_polygon_is_filled() {
    let line = objects("One-way", r#"<object x="10" y="0"><polyline points="0,0 30,0"/></object>"#);
    assert_eq!(import("a.tmx", on_floor(&line)).level.grid[0], ".===");
    let slope = objects("Walls", r#"<object x="20" y="20"><polygon points="0,0 20,0 20,-24"/></object>"#);
    assert_eq!(rows(&import("a.tmx", on_floor(&slope))), "..G# S.## ####");
}

#[test]
fn where_some_tiles_collide_the_others_are_scenery() {
    let shape = r#"<tile id="0"><objectgroup><object width="10" height="10"/></objectgroup></tile>"#;
    for marked in [shape.to_owned(), tile_with(0, "collides", "true")] {
        let text =
            map(&format!(r#"<tileset firstgid="3">{marked}</tileset>{}"#, layer("World", "0400 0000 3333")));
        let imported = import("a.tmx", text);
        assert_eq!(rows(&imported), ".... S..G ####");
        assert_says(imported.report, "1 cell: other tiles of the layer are marked as colliding");
    }
}

#[test]
fn the_sky_of_a_full_layer_is_not_ground_and_a_lone_foreground_is() {
    assert_eq!(rows(&import("a.tmx", map(&layer("Tile Layer 1", "3333 3333 1111")))), ".... S..G ####");
    let layers = layer("Background", "3333 3333 3333")
        + &layer("Parallax Foreground", "0330 0000 0000")
        + &layer("Foreground", "0000 0000 1111");
    assert_eq!(rows(&import("a.tmx", map(&layers))), ".... S..G ####");
}

#[test]
fn an_object_that_is_drawn_into_the_floor_stands_on_it() {
    let things = r#"<object type="player" x="10" y="10" width="10" height="18"/>"#;
    assert_eq!(rows(&import("a.tmx", on_floor(&objects("A", things)))), ".... .S.G ####");
}

pub const JSON_MAP: &str = r#"{"type": "map", "orientation": "orthogonal", "width": 4, "height": 3, "infinite": false,
    "tilewidth": 10, "tileheight": 10,
    "tilesets": [{"firstgid": 1, "name": "t", "tilewidth": 10, "tiles": [{"id": 1, "type": "Spikes"}]}],
    "layers": [{"type": "group", "name": "All", "layers": [
        {"type": "tilelayer", "name": "Ground", "width": 4, "height": 3, "data": [0,0,0,0, 0,0,2,0, 1,1,1,1]}]},
        {"type": "objectgroup", "name": "Things", "visible": true, "objects": [
            {"type": "coin", "x": 15, "y": 15, "point": true},
            {"class": "bridge", "x": 0, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 20, "y": 0}]}]}]}"#;

#[test]
fn a_map_in_json_gives_what_its_xml_does() {
    let things =
        r#"<object type="coin" x="15" y="15"/><object type="bridge"><polyline points="0,0 20,0"/></object>"#;
    let xml = import("a.tmx", map(&(layer("Ground", "0000 0020 1111") + &objects("Things", things))));
    assert_eq!(rows(&xml), "==.. Sc^G ####");
    assert_eq!(import("a.json", JSON_MAP).level, xml.level);
    assert_says(refusal("a.tmj", JSON_MAP.replace("1,1,1,1", "1")), "it holds fewer cells");
    assert_says(refusal("a.tmj", JSON_MAP.to_owned() + &" ".repeat(4 << 20)), "past the limit of 4 MiB");
}

fn puzzling() -> String {
    let things = objects("Things", r#"<object type="Wug" x="25" y="15"/><object type="Wug" x="25" y="5"/>"#);
    on_floor(&(layer("Goo", "3000 0100 0000") + &things))
}

#[test]
fn the_legend_counts_each_name_and_suggests_what_would_bring_it_in() {
    let legend = read("a.tmx", puzzling(), &[]).legend.unwrap();
    let (wug, ground) = (entry(&legend, "Wug"), entry(&legend, "Ground"));
    assert_eq!((wug.kind, wug.count, wug.is_unknown), (EntryKind::Class, 2, true));
    assert_eq!(wug.cells, [IVec2::new(2, 1), IVec2::new(2, 0)]);
    assert_eq!(
        (ground.count, ground.meaning.as_deref(), ground.suggestion.as_deref()),
        (4, Some("ground"), None)
    );
    let suggested =
        legend.entries.iter().filter_map(|it| Some((it.name.as_str(), it.suggestion.as_deref()?)));
    let imported = import_as("a.tmx", puzzling(), &Vec::from_iter(suggested));
    assert!(!imported.report.to_string().contains("left out"), "{}", imported.report);
}

#[test]
fn a_user_may_say_what_a_layer_a_class_or_one_tile_is() {
    let said = [(" GOO", "spikes"), ("wug", "Flying_Enemy"), ("#2", "coin")];
    assert_eq!(rows(&import_as("a.tmx", puzzling(), &said)), "c.w. S^wG ####");
    let refused =
        |name: &str, meaning: &str| read("a.tmx", puzzling(), &[(name, meaning)]).outcome.unwrap_err();
    assert_says(refused("Thingz", "key"), "nothing in it is called `thingz`; did you mean `Things`?");
    assert_says(refused("Goo", "custard"), "`goo` cannot mean `custard`; choose among: nothing, ground,");
}

#[test]
fn a_remembered_choice_is_reported_and_gives_way_to_a_new_one() {
    let mut earlier = Meanings::default();
    [("goo", "ladder"), ("elsewhere", "key")].iter().for_each(|(name, meaning)| earlier.set(name, meaning));
    let scope = read("a.tmx", puzzling(), &[]).legend.unwrap().scope;
    let with = |said: &[(&str, &str)]| {
        read_with("b.tmx", puzzling().as_bytes(), said, [(scope.clone(), earlier.clone())].into())
            .outcome
            .unwrap()
    };
    assert_says(with(&[]).report, "`goo` as `ladder`, as you chose before");
    let first_cells =
        [&[][..], &[("Goo", "key")], &[("Goo", "auto")]].map(|said| rows(&with(said)).remove(0));
    assert_eq!(first_cells, ['H', 'k', '.']);
}

#[test]
fn tile_art_comes_along_as_pictures_before_the_ground_and_behind_the_play() {
    let (folder, colors) = (TempDir::new().unwrap(), [[255, 0, 0, 255], [0, 0, 0, 0], [0, 0, 255, 255]]);
    let sheet = RgbaImage::from_fn(30, 10, |x, y| Rgba(colors[if y < 5 { x as usize / 10 } else { 1 }]));
    sheet.save(folder.path().join("gone.png")).unwrap();
    let clouds =
        layer("Clouds", "3030 0000 0000").replace("3,\n0,\n0", &format!("{},\n0,\n0", 3 | 1_u32 << 30));
    let text = on_floor(&clouds).replace("tilecount", r#"tilewidth="10" tileheight="10" tilecount"#);
    let path = folder.path().join("a.tmx").display().to_string();
    let imported = import_as(&path, &text, &[("tile art", "picture")]);
    let color_at = |layer: Layer, x: usize, y: usize| {
        let piece = imported.level.pieces.iter().find(|piece| piece.settings.get(&LAYER) == layer).unwrap();
        let stored = imported.pictures.iter().find(|it| Some(&it.name) == piece.picture.as_ref()).unwrap();
        let (width, _, texels) = picture::decode(&stored.bytes, 4_096).unwrap();
        <[u8; 4]>::try_from(&texels[4 * (y * width as usize + x)..][..4]).unwrap()
    };
    let samples =
        [(Layer::Front, 10, 100), (Layer::Front, 10, 10), (Layer::Behind, 10, 10), (Layer::Behind, 100, 40)];
    assert_eq!(
        samples.map(|(layer, x, y)| color_at(layer, x, y)),
        [colors[0], colors[1], colors[2], colors[2]]
    );
    let plain = import(&path, &text);
    assert_eq!(updated(&imported.level, &plain.level), plain.level);
    fs::write(folder.path().join("gone.png"), "no picture").unwrap();
    assert_says(
        import_as(&path, &text, &[("tile art", "picture")]).report,
        "image `gone.png`: it is not a PNG",
    );
}

#[test]
fn an_update_takes_the_maps_cells_and_keeps_what_was_added_in_the_editor() {
    let mut earlier = import("a.tmx", on_floor(&objects("Lifts", &format!("<object {BOX}/>")))).level;
    earlier.name = "My hill".to_owned();
    earlier.pieces.push(Piece { kind: "prop".to_owned(), at: Vec2::splat(9.0), ..Piece::default() });
    let again = import("a.tmx", on_floor(&layer("Coins", "0000 0100 0000"))).level;
    let level = updated(&earlier, &again);
    assert_eq!(
        (level.name.as_str(), &level.grid, &level.pieces[..]),
        ("My hill", &again.grid, &earlier.pieces[1..])
    );
}
