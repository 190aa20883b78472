//! The scenes of the built-in levels, and of tracks drawn at random.

use std::collections::BTreeSet;

use fairground_rules::{
    Level,
    games::luxor::{
        RADIUS,
        declaration::{BACKDROP, Backdrop},
        looks::{LANDMARK, Landmark},
    },
    geometry::{Rect, curve::Curve},
    level::{Named, Track},
    rng::Rng,
};
use fairground_storage::BuiltIn;
use fairground_ui::{draw::Canvas, widgets::hud};
use glam::Vec2;

use super::{landmarks, props};

fn built_in() -> impl Iterator<Item = Level> {
    BuiltIn::of_game("luxor").map(|level| Level::clone(&level.load()))
}

fn with_track(points: Vec<Vec2>) -> Level {
    let mut level = Level::parse(r#"(format: 1, game: "luxor", name: "Mine")"#).unwrap();
    level.tracks.push(Track { points, ..Track::default() });
    level
}

fn random_level(seed: u64) -> Level {
    let mut rng = Rng::new(seed);
    let points = (0..6).map(|_| Vec2::new(rng.between(-80.0, 1_360.0), rng.between(80.0, 590.0))).collect();
    let mut level = Level { name: format!("Level {seed}"), ..with_track(points) };
    level.settings.set(&BACKDROP, Backdrop::ALL[seed as usize % Backdrop::ALL.len()]);
    level
}

#[test]
fn no_prop_lies_under_a_marble_a_landmark_a_readout_or_another_prop() {
    for level in built_in().step_by(3).chain((0..24).map(random_level)) {
        let areas: Vec<Rect> = props::standing(&level).into_iter().map(props::Prop::area).collect();
        let mut taken: Vec<Rect> = vec![hud::SCORE_AREA.grown(-2.0), hud::PAUSE_AREA.grown(-2.0)];
        for curve in level.tracks.iter().map(|track| Curve::through(&track.points)) {
            taken.extend(curve.samples().map(|(_, place)| Rect::around(place, 2.0 * RADIUS, 2.0 * RADIUS)));
        }
        taken.extend(landmarks::of(&level).into_iter().flat_map(|landmark| landmark.cells()));
        for area in areas.into_iter().map(|area| area.within(fairground_rules::geometry::FIELD)) {
            assert!(!taken.iter().any(|other| other.overlaps(area)), "{}: {area:?}", level.name);
            taken.push(area);
        }
    }
}

#[test]
fn a_players_level_is_dressed_in_every_world() {
    for level in (0..12).map(random_level) {
        assert!(props::standing(&level).len() >= 12, "{}", level.name);
    }
}

#[test]
fn every_built_in_level_has_a_landmark_of_its_own() {
    let chosen: Vec<Landmark> = built_in().map(|level| level.settings.get(&LANDMARK)).collect();
    assert!(!chosen.contains(&Landmark::None));
    assert_eq!(BTreeSet::from_iter(&chosen).len(), chosen.len());
}

#[test]
fn a_scene_needs_the_art_of_no_other_world() {
    for level in built_in() {
        let mut canvas = Canvas::default();
        super::draw(&level, &mut canvas);
        let own = format!("luxor-{}/", level.settings.get(&BACKDROP).name());
        for path in canvas.atlases().map(|(atlas, _)| atlas.asset.path) {
            assert!(path.starts_with(&own) || path.starts_with("luxor/"), "{}: {path}", level.name);
        }
    }
}

#[test]
fn tracks_that_cannot_be_measured_get_the_bare_ground() {
    for far in [f32::NAN, f32::INFINITY, 1e9] {
        assert!(props::standing(&with_track(vec![Vec2::ZERO, Vec2::splat(far)])).is_empty());
    }
}
