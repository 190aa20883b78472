//! Which layer is the ground, where names do not say or are not borne out.

use crate::{
    assert_says, import, import_as,
    maps::{layer, map, objects, on_floor, rows},
};

fn player() -> String {
    objects("Things", r#"<object type="player" x="5" y="20"/>"#)
}

#[test]
fn a_wall_that_has_the_play_inside_it_is_scenery_unless_its_user_says_otherwise() {
    let bounds = objects("Wall", r#"<object width="30" height="20"/>"#);
    for text in [layer("Wall", "1110 1110 0000"), bounds].map(|wall| on_floor(&(wall + &player()))) {
        let imported = import("a.tmx", &text);
        assert_eq!(rows(&imported), ".... S..G ####");
        assert_says(imported.report, "the play is inside it");
        assert_eq!(import_as("a.tmx", &text, &[("Wall", "ground")]).level.grid[0], "###.");
    }
}

#[test]
fn the_ground_is_the_layer_that_things_stand_on_whatever_it_is_called() {
    for (floor, other) in [("Foreground", "Midst"), ("Background", "Midst"), ("B", "A")] {
        let other = layer(other, if floor == "B" { "1100 1100 0000" } else { "0011 0000 0000" });
        let text = map(&[other, layer(floor, "0000 0000 1111"), player()].concat());
        let imported = import("a.tmx", text);
        assert_eq!(rows(&imported), ".... S..G ####", "{floor}");
        assert_says(imported.report, &format!("warning: layer `{floor}`: no layer is named as ground"));
    }
}

#[test]
fn a_layer_that_stands_on_the_ground_or_scrolls_apart_from_it_is_no_ground() {
    let far = layer("C", "1110 0000 0000").replace("<layer", r#"<layer parallaxx="0.5""#);
    let text = map(&[layer("A", "0000 0000 1111"), layer("B", "0000 0100 0000"), far].concat());
    assert_eq!(rows(&import("a.tmx", text)), ".... S..G ####");
}

#[test]
fn a_layer_of_many_tiles_that_is_named_after_the_player_is_no_start() {
    assert_eq!(rows(&import("a.tmx", map(&layer("Player layer", "1111 1001 1111")))), "#### #SG# ####");
}

#[test]
fn obstacles_hurt_unless_they_are_all_the_ground_there_is_or_the_map_has_other_hazards() {
    let layers = layer("Obstacles", "0000 0100 0000") + &layer("Spikes", "0000 0010 0000");
    assert!(rows(&import("a.tmx", on_floor(&layers))).contains("#^"));
    let imported = import("a.tmx", on_floor(&layer("Obstacles", "0000 0100 0000")));
    assert_eq!(rows(&imported), ".... S^.G ####");
    assert_says(imported.report, "warning: layer `Obstacles`: obstacles may be solid or may hurt");
    assert_eq!(rows(&import("a.tmx", map(&layer("Obstacles", "0000 0000 1111")))), ".... S..G ####");
}

#[test]
fn tiles_with_no_collision_shape_are_ground_too_if_things_stand_on_them() {
    let set = r#"<tileset firstgid="3"><tile id="0"><objectgroup><object width="10" height="5"/></objectgroup></tile></tileset>"#;
    let imported = import("a.tmx", map(&[set, &layer("World", "0000 0000 4433"), &player()].concat()));
    assert_eq!(rows(&imported), ".... S..G ####");
    assert_says(imported.report, "warning: layer `World`: its name says nothing, and its tiles collide");
}

#[test]
fn with_nothing_to_stand_on_either_a_large_foreground_is_the_ground_and_a_few_unknown_tiles_are_not() {
    let text = map(&(layer("second", "0100 0000 0000") + &layer("front", "0000 0000 1111")));
    assert_eq!(rows(&import("a.tmx", text)), ".... S..G ####");
}

#[test]
fn blocks_in_the_foreground_are_ground_beside_any_others() {
    let imported = import("a.tmx", on_floor(&layer("foregroundBlocks", "0000 0100 0000")));
    assert_eq!(rows(&imported), ".... S#.G ####");
}

/// Far wider than its floor, with some objects.
fn wide_map(things: &str) -> String {
    let floor = objects("Ground", r#"<object y="20" width="400" height="10"/>"#);
    let art = objects("Art", r#"<object width="90" height="20"/>"#);
    map(&[floor, art, objects("Things", things)].concat()).replacen(r#"width="4""#, r#"width="100""#, 1)
}

#[test]
fn ground_under_all_that_is_drawn_is_enough_however_wide_the_map() {
    assert_eq!(rows(&import("a.tmx", wide_map(""))).matches('#').count(), 40);
}

#[test]
fn a_lone_checkpoint_is_the_goal_only_near_an_end() {
    for (x, checkpoints) in [(205, 1), (385, 0)] {
        let imported = import("a.tmx", wide_map(&format!(r#"<object type="checkpoint" x="{x}" y="15"/>"#)));
        assert_eq!(rows(&imported).matches('!').count(), checkpoints, "{x}");
    }
}

#[test]
fn an_exit_just_beyond_the_edge_is_brought_in() {
    let imported = import("a.tmx", on_floor(&objects("Things", r#"<object type="exit" x="45" y="5"/>"#)));
    assert_eq!(rows(&imported), "...G S... ####");
}
