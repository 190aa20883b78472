//! The sources of a level as the editor shows them: each with the stretch of sky that it drops things from.

use fairground_rules::{
    games::survival::{GROUND_Y, settings::SPREAD},
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    draw::{Canvas, Sprite},
    widgets::theme,
};
use glam::Vec2;

use crate::api::{EditorScene, Element};

const ICON_SIDE: f32 = 76.0;
const BAR_HEIGHT: f32 = 8.0;

pub(in crate::stalls) fn draw(scene: &EditorScene, icon: fn(Element) -> Option<Sprite>, canvas: &mut Canvas) {
    for (_, piece) in &scene.pieces {
        let spread = piece.settings.get(&SPREAD);
        let [left, right] = [-spread, spread].map(|side| (piece.at.x + side).clamp(0.0, FIELD.max.x));
        theme::PILL.draw(
            canvas,
            Rect::new(left, piece.at.y - BAR_HEIGHT / 2.0, right - left, BAR_HEIGHT),
            theme::CREAM.faded(0.4),
        );
        canvas.line(piece.at, Vec2::new(piece.at.x, GROUND_Y), 3.0, theme::CREAM.faded(0.25));
    }
    for (piece, icon) in
        scene.pieces.iter().filter_map(|(_, piece)| Some((piece, icon(Element::Piece(&piece.kind))?)))
    {
        icon.within(Rect::around(piece.at, ICON_SIDE, ICON_SIDE)).draw(canvas);
    }
}
