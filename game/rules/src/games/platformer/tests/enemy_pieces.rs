//! An enemy's tile that an editor turns into a piece.

use super::*;
use crate::{edit::Selection, level::Named};

#[test]
fn every_species_moves_as_a_piece_just_as_it_did_as_a_tile_and_within_the_range_shown() {
    for &species in Species::ALL {
        let medium = if species == Species::Swimmer { "~" } else { "." };
        let [row, side] = [13, 6].map(|count| medium.repeat(count));
        let air = ".".repeat(15);
        let rows = format!(
            "{air} {air} {air} {air} {air} S{row}. .{side}{}{side}G {}",
            species.tile().symbol(),
            "#".repeat(15)
        );
        let level = draft(&rows, r#"settings: {"patrol_tiles": 3, "walker_speed": 4.1}"#);
        let mut edited = registry::draft(level.clone()).unwrap();
        edited.tiles_to_pieces(edited.grid_area());
        assert_eq!(edited.level().grid[6], format!(".{row}G"));
        let patrol =
            |level: &Level| Platformer::start(&registry::playable(level.clone()).unwrap(), 1).map.patrols[0];
        let (of_tile, of_piece) = (patrol(&level), patrol(edited.level()));
        let shown =
            crate::geometry::Rect::enclosing((edited.game().range_of)(&edited.level().pieces[0]).unwrap())
                .unwrap();
        for tick in 0..600 {
            let at = of_piece.position(tick);
            assert_eq!(at, of_tile.position(tick), "{species:?} at tick {tick}");
            assert!((shown.min.x - 0.1..=shown.max.x + 0.1).contains(&at.x), "{species:?} at {at}");
        }
    }
}

#[test]
fn a_hedgehog_settles_on_the_ground_and_a_wasp_stays_in_the_air() {
    let mut edited = registry::draft(draft(
        &format!("{}.{} ... S.G ###", Tile::Walker.symbol(), Tile::Flyer.symbol()),
        "",
    ))
    .unwrap();
    let enemies: Selection = edited.tiles_to_pieces(edited.grid_area());
    edited.settle(&enemies);
    assert_eq!(Vec::from_iter(edited.level().pieces.iter().map(|piece| piece.at.y / TILE)), [3.0, 1.0]);
}
