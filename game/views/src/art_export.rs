//! The games' art as plain quads, for a program that draws it by other means: the Fyrox editor.

use fairground_rules::{
    Level, Playable, Session,
    geometry::{FIELD, Rect},
    level::{Declaration, Piece, Place},
    registry,
};
use fairground_storage::BuiltIn;
use fairground_ui::{
    common,
    draw::{Atlas, Canvas, Color, Sprite, Texture, Vertex},
    effects::Effects,
    widgets::theme,
};
use image::{ImageFormat, RgbaImage};

pub use crate::api::Element;

use crate::{api::Scene, stalls};

/// The darkest colour, for edges.
pub const INK: Color = theme::INK;
/// For the ground that things lie on.
pub const VIOLET: Color = theme::VIOLET;
/// For words and lines.
pub const CREAM: Color = theme::CREAM;
/// For words that matter less.
pub const LILAC: Color = theme::LILAC;
/// For headings, and for what is chosen.
pub const GOLD: Color = theme::GOLD;
/// For warnings.
pub const AMBER: Color = theme::AMBER;
/// For errors.
pub const RED: Color = theme::RED;
/// The first of three accents.
pub const PINK: Color = theme::PINK;
/// The second.
pub const SKY: Color = theme::SKY;
/// The third.
pub const GREEN: Color = theme::GREEN;

/// Mending one error can bring the next to light, so faulty things are taken out this many times.
const MOST_REMOVAL_PASSES: usize = 4;

/// Quads from one atlas, each four vertices, in field pixels.
pub struct QuadBatch {
    /// What they are painted with.
    pub atlas: &'static Atlas,
    /// Clockwise from each quad's top left.
    pub vertices: Vec<Vertex>,
}

/// A game's picture of one thing.
#[derive(Clone, Copy)]
pub struct Icon {
    /// Where it is kept.
    pub atlas: &'static Atlas,
    /// Its part of the atlas, from 0 to 1.
    pub texture_area: Rect,
    /// What it covers, in field pixels from its origin.
    pub bounds: Rect,
}

/// What a game's sign says.
pub fn title(game: &Declaration) -> &'static str {
    stalls::find(game.id).map_or(game.id, |stall| stall.title)
}

/// An atlas's texels.
///
/// # Panics
/// If a broken picture was built in.
pub fn texels(atlas: &Atlas) -> RgbaImage {
    let png = atlas.asset.embedded.expect("the desktop embeds its art");
    image::load_from_memory_with_format(png, ImageFormat::Png).expect("baked art is valid").into_rgba8()
}

/// The game's own picture of a thing, if it has one.
pub fn icon(game: &Declaration, element: Element) -> Option<Icon> {
    icon_of(sprite(game, element)?)
}

/// Any sprite as an icon.
pub fn icon_of(sprite: Sprite) -> Option<Icon> {
    let QuadBatch { atlas, vertices } =
        quad_batches(|canvas| canvas.quad(sprite, FIELD.corners(), Color::WHITE)).pop()?;
    let texture_area = Rect { min: vertices[0].texture_position, max: vertices[2].texture_position };
    Some(Icon { atlas, texture_area, bounds: sprite.bounds })
}

/// The field as the game draws it before the first tick, from the bottom up. A piece with an error shows
/// as its icon, and a level that cannot be started at all as icons on the bare backdrop.
pub fn picture(game: &Declaration, level: &Level) -> Vec<QuadBatch> {
    let (mut picture, left_out) = match without_errors(level) {
        Some((playable, left_out)) => (opening(&playable), left_out),
        None => (backdrop(game, level).into_iter().collect(), level.pieces.clone()),
    };
    picture.extend(quad_batches(|canvas| {
        for piece in left_out.iter().filter(|piece| piece.at.is_finite() && piece.angle.is_finite()) {
            let sprite = sprite(game, Element::Piece(&piece.kind)).unwrap_or(common::art::DOT);
            sprite.at(piece.at).rotated(piece.angle.to_radians()).draw(canvas);
        }
    }));
    picture
}

fn sprite(game: &Declaration, element: Element) -> Option<Sprite> {
    stalls::icon(stalls::find(game.id)?, element)
}

/// As much of a level as can be played, and the pieces that cannot.
fn without_errors(level: &Level) -> Option<(Playable, Vec<Piece>)> {
    let (mut level, mut left_out): (Level, Vec<Piece>) = (level.clone(), Vec::new());
    for _ in 0..MOST_REMOVAL_PASSES {
        let problems = match registry::playable(level.clone()) {
            Ok(playable) => return Some((playable, left_out)),
            Err(problems) => problems,
        };
        let mut is_piece_faulty = vec![false; level.pieces.len()];
        let mut is_track_faulty = vec![false; level.tracks.len()];
        for problem in problems.errors() {
            match problem.place {
                Place::Piece(piece) | Place::PieceSetting { piece, .. } => is_piece_faulty[piece] = true,
                Place::Track(track) | Place::TrackPoint { track, .. } => is_track_faulty[track] = true,
                Place::Span { track, .. } => level.tracks[track].spans.clear(),
                Place::Setting(ref name) => drop(level.settings.0.remove(name)),
                _ => return None,
            }
        }
        let (mut pieces, mut tracks) = (is_piece_faulty.into_iter(), is_track_faulty.into_iter());
        left_out.extend(level.pieces.extract_if(.., |_| pieces.next() == Some(true)));
        level.tracks.retain(|_| tracks.next() == Some(false));
    }
    None
}

fn opening(level: &Playable) -> Vec<QuadBatch> {
    let session = Session::start(level, 1);
    let scene = Scene { level, ticks: 0, score: 0, blend: 0.0, time: 0.0, delta: 0.0, since_end: None };
    quad_batches(|canvas| {
        (stalls::of(level).view)(&session).draw(&session, &scene, &Effects::default(), canvas)
    })
}

/// The lowest quad of a level that does start, given this one's settings.
fn backdrop(game: &Declaration, level: &Level) -> Option<QuadBatch> {
    let shipped = BuiltIn::of_game(game.id).next()?.load();
    let alike = registry::playable(Level { settings: level.settings.clone(), ..Level::clone(&shipped) });
    let mut lowest = opening(&alike.unwrap_or(shipped)).into_iter().next()?;
    lowest.vertices.truncate(4);
    Some(lowest)
}

/// What `draw` paints, but for its body text.
fn quad_batches(draw: impl FnOnce(&mut Canvas)) -> Vec<QuadBatch> {
    let mut canvas = Canvas::default();
    draw(&mut canvas);
    let mut quad_batches: Vec<QuadBatch> = Vec::new();
    for list in canvas.new_static_layer.into_iter().chain([canvas.list]) {
        let mut rest = list.vertices().into_iter();
        for batch in list.batches {
            let vertices: Vec<Vertex> = rest.by_ref().take(4 * batch.quads).collect();
            match (batch.texture, quad_batches.last_mut()) {
                (Texture::Atlas(atlas, _), Some(last)) if last.atlas == atlas => {
                    last.vertices.extend(vertices)
                }
                (Texture::Atlas(atlas, _), _) => quad_batches.push(QuadBatch { atlas, vertices }),
                _ => {}
            }
        }
    }
    quad_batches
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_piece_with_an_error_is_added_to_the_picture_and_takes_nothing_from_it() {
        let quads =
            |picture: Vec<QuadBatch>| picture.iter().map(|layer| layer.vertices.len() / 4).sum::<usize>();
        for game in registry::all() {
            let mut level = Level::clone(&BuiltIn::of_game(game.id).next().unwrap().load());
            let before = quads(picture(game, &level));
            level.pieces.push(Piece { kind: "no such thing".into(), at: FIELD.center(), ..Piece::default() });
            assert_eq!(quads(picture(game, &level)), before + 1, "{}", game.id);
        }
    }
}
