//! The big screen over the ground, which carries each question and says what is going on between them.

use fairground_rules::{Level, geometry::Rect, level::PictureName};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::{card, theme},
};
use glam::Vec2;

use super::{League, STALL, answer_board};
use crate::backdrop;

const AREA: Rect = Rect::new(330.0, 52.0, 910.0, 146.0);
/// Beside the screen, above Kip.
const PICTURE_AREA: Rect = Rect::new(22.0, 80.0, 292.0, 280.0);
const ROOM: Vec2 = Vec2::new(830.0, 112.0);
/// Pixels beyond an even share of a question that each of its lines may take, so that no word is left alone.
const WRAP_TOLERANCE: f32 = 110.0;

/// The ground and the blank screen. They are the static layer of a whole round.
pub(super) fn draw_blank(league: &League, level: &Level, time: f64, canvas: &mut Canvas) {
    canvas.static_layer(("quiz", league.name, backdrop::key(level)), |canvas| {
        backdrop::draw_or(level, canvas, |canvas| league.backdrop.at(Vec2::ZERO).draw(canvas));
        STALL.card_panel().draw(canvas, AREA, Color::WHITE);
    });
    card::draw_bulbs(canvas, AREA.grown(-7.0), time);
}

/// `entrance` goes from 0 to 1 as it comes up.
pub(super) fn draw_question(text: &str, entrance: f32, canvas: &mut Canvas) {
    let text = Text::body(text, 31.0).color(theme::CREAM).centered();
    let even_share = text.width(canvas) / text.lines(canvas, ROOM.x).len().max(1) as f32;
    let room = Rect::around(AREA.center(), (even_share + WRAP_TOLERANCE).min(ROOM.x), ROOM.y);
    answer_board::popping(canvas, AREA, entrance, |canvas| text.draw_wrapped(canvas, room));
}

pub(super) fn draw_picture(name: &PictureName, entrance: f32, canvas: &mut Canvas) {
    let Some(picture) = canvas.picture(name, PICTURE_AREA.size().x) else { return };
    let area = picture.within(PICTURE_AREA);
    answer_board::popping(canvas, area, entrance, |canvas| {
        canvas.fill(area.grown(8.0), theme::INK);
        canvas.fill(area.grown(5.0), theme::CREAM);
        picture.draw(canvas, area, Color::WHITE);
    });
}

/// A few large words, and a line beneath them.
pub(super) fn draw_headline(
    words: &str,
    color: Color,
    note: &str,
    entrance: f32,
    time: f64,
    canvas: &mut Canvas,
) {
    answer_board::popping(canvas, AREA, entrance, |canvas| {
        let words = Text::display(words, 54.0).color(color).centered().within(ROOM.x).waving(3.0, time);
        words.draw(canvas, AREA.center() - Vec2::Y * 18.0);
        let note = Text::body(note, 25.0).color(theme::CREAM).centered().within(ROOM.x);
        note.draw(canvas, AREA.center() + Vec2::Y * 36.0);
    });
}
