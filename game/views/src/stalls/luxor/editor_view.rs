//! Tracks as the editor shows them.

use fairground_rules::{
    Session,
    edit::{Owner, Section},
    games::luxor::{
        Luxor,
        declaration::{BRIDGE, SHOW_TRACK, TUNNEL},
    },
    geometry::Rect,
    level::Track,
};
use fairground_ui::draw::{Canvas, Color};
use glam::Vec2;

use super::{scenery, shooter, tracks::Board, worlds::World};
use crate::{
    api::{EditorScene, EditorView, Scene},
    assets::luxor::art,
};

pub(super) const EDITOR_VIEW: EditorView = EditorView {
    has_floor: false,
    backdrop: Some(scenery::draw),
    draw: Some(draw),
    hero,
    other_heroes,
    movers: draw_movers,
};

fn draw(scene: &EditorScene, canvas: &mut Canvas) {
    let world = World::of(scene.level);
    let with_track = |section| track_of(scene, section).map(|track| (section, track));
    let sections = scene.sections.iter().filter_map(with_track);
    // A hidden track must still be seen to be edited.
    let tint = Color::WHITE.faded(if scene.level.settings.get(&SHOW_TRACK) { 1.0 } else { 0.3 });
    for (section, _) in sections.clone() {
        canvas.ribbon(world.bed, &section.curve, section.distances(section.places()), tint);
    }
    for (section, track) in sections.clone() {
        if section.segments.start == 0 {
            world.burrow.at(section.position(0.0)).draw(canvas);
        }
        if section.segments.end > 0 && section.segments.end + 1 == track.points.len() {
            art::TOMB[0].at(section.position(section.places().end)).draw(canvas);
        }
    }
    for (kind, span_art) in [(TUNNEL, world.tunnel), (BRIDGE, world.bridge)] {
        for (section, track) in sections.clone() {
            for span in track.spans.iter().filter(|span| span.kind == kind.name) {
                let stretch = section.distances(span.from..span.to);
                let own = section.places();
                let ends =
                    [span.from, span.to].into_iter().filter(|place| (own.start..=own.end).contains(place));
                span_art.draw(&section.curve, stretch, ends.map(|end| section.distance_at(end)), canvas);
            }
        }
    }
}

fn track_of<'a>(scene: &'a EditorScene, section: &Section) -> Option<&'a Track> {
    if let Owner::Track(track) = section.owner { scene.level.tracks.get(track) } else { None }
}

/// The front of the first chain, so the trail shows how near it came to the tomb.
fn hero(session: &Session) -> Option<Vec2> {
    fronts(session.game()?).next()?
}

fn other_heroes(session: &Session) -> Vec<Option<Vec2>> {
    session.game().into_iter().flat_map(fronts).skip(1).collect()
}

fn fronts(game: &Luxor) -> impl Iterator<Item = Option<Vec2>> {
    let tracks = game.tracks.lanes.iter().zip(&game.state.chains);
    tracks.map(|(lane, chain)| Some(lane.curve.position(chain.front()?)))
}

fn draw_movers(session: &Session, scene: &Scene, _: Rect, canvas: &mut Canvas) {
    let Some(game) = session.game::<Luxor>() else { return };
    let board = Board::new(game, scene.level);
    [false, true].into_iter().for_each(|is_raised| board.draw_chains(game, scene, is_raised, canvas));
    shooter::draw(game, scene, canvas);
    shooter::draw_in_flight(game, scene, canvas);
}
