//! Tracks and pieces as the editor shows them.

use fairground_rules::{
    Level, Session,
    edit::{Owner, Section},
    games::luxor::{
        DIAMETER, Luxor, Mirror,
        declaration::{BOSS_KIND, BRIDGE, Placed, ROUND, SHOW_TRACK, TUNNEL, WAVE_MARBLES, nearest_track},
        marble_of_letter,
    },
    geometry::{Rect, curve::Curve},
    level::{Named, Piece, Track},
};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::theme,
};
use glam::{Affine2, Vec2};

use super::{
    boss::{self, BossArt},
    fixtures, marbles, scenery, shooter,
    tracks::Board,
    worlds::World,
};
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

/// No more of a puzzle's letters than this are drawn.
const MOST_LETTERS: usize = 200;

fn draw(scene: &EditorScene, canvas: &mut Canvas) {
    draw_tracks(scene, canvas);
    scene.pieces.iter().for_each(|(_, piece)| draw_piece(scene.level, piece, canvas));
}

fn draw_piece(level: &Level, piece: &Piece, canvas: &mut Canvas) {
    let row = || Curve::through(&[piece.at, piece.at + Vec2::X]);
    match Placed::named(&piece.kind) {
        Some(Placed::Wave) => {
            art::WAVE_FLAG.at(piece.at).draw(canvas);
            let marbles = piece.settings.get(&WAVE_MARBLES).to_string();
            Text::display(&marbles, 17.0).color(theme::CREAM).draw(canvas, piece.at + Vec2::new(-5.0, 12.0));
        }
        Some(Placed::Mirror) => fixtures::draw_mirror(Mirror::of(piece), canvas),
        Some(Placed::Gate) => fixtures::draw_gatehouse(piece.at, Vec2::X, canvas),
        Some(Placed::Boss) => {
            BossArt::of(piece.settings.get(&BOSS_KIND)).guarded[0].at(piece.at).draw(canvas)
        }
        Some(Placed::Line) => {
            let track = nearest_track(level, piece.at).map(|track| &level.tracks[track..=track]);
            let track = track.filter(|track| scenery::can_measure(track));
            let curve = track.map_or_else(row, |track| Curve::through(&track[0].points));
            let rear = curve.nearest_distance(piece.at);
            draw_letters(&piece.text, &curve, rear + DIAMETER, canvas);
            art::PUSHER[0].at(curve.position(rear)).facing(curve.heading(rear)).draw(canvas);
        }
        Some(Placed::Shots) => {
            art::ICON_SHOTS.at(piece.at).draw(canvas);
            draw_letters(&piece.text, &row(), 1.3 * DIAMETER, canvas);
        }
        None => {}
    }
}

/// The marbles that a puzzle's letters stand for, from some distance along a curve.
fn draw_letters(letters: &str, curve: &Curve, first: f64, canvas: &mut Canvas) {
    for (marble, place) in letters.chars().filter_map(marble_of_letter).take(MOST_LETTERS).zip(0_u8..) {
        let distance = first + f64::from(place) * DIAMETER;
        canvas.with(Affine2::from_translation(curve.position(distance)), |canvas| {
            marbles::draw_in_chain(marble, curve.heading(distance), distance, Vec2::ZERO, canvas)
        });
    }
}

fn draw_tracks(scene: &EditorScene, canvas: &mut Canvas) {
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
            let end = section.position(section.places().end);
            fixtures::draw_track_end(scene.level.settings.get(&ROUND), world, end, canvas);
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
    boss::draw(game, scene, canvas);
    shooter::draw(game, scene, canvas);
    shooter::draw_in_flight(game, scene, canvas);
}
