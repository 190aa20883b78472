//! A level's own picture, in place of its game's backdrop.

use std::hash::Hash;

use fairground_rules::{
    Level,
    geometry::{FIELD, Rect},
    level::{Backdrop, Fit},
};
use fairground_ui::{
    draw::{Canvas, Color},
    widgets::theme,
};

/// Paints the whole field with the level's own picture, or by `usual` if it has none or that has not come.
pub fn draw_or(level: &Level, canvas: &mut Canvas, usual: impl FnOnce(&mut Canvas)) {
    if !level.backdrop.as_ref().is_some_and(|backdrop| draw(backdrop, canvas)) {
        usual(canvas);
    }
}

/// What a static layer that holds the level's own picture depends on.
pub fn key(level: &Level) -> impl Hash + use<> {
    level.backdrop.as_ref().map(|backdrop| {
        let numbers = [Backdrop::ZOOM, Backdrop::MOVE_X, Backdrop::MOVE_Y, Backdrop::DIM];
        let numbers = numbers.map(|setting| backdrop.settings.get(&setting).to_bits());
        (backdrop.picture.clone(), backdrop.settings.get(&Backdrop::FIT), numbers)
    })
}

fn draw(backdrop: &Backdrop, canvas: &mut Canvas) -> bool {
    let settings = &backdrop.settings;
    let zoom = settings.get(&Backdrop::ZOOM) / 100.0;
    // A portrait that fills the field is far taller than the field is wide.
    let Some(picture) = canvas.picture(&backdrop.picture, FIELD.max.x * 1.5 * zoom) else { return false };
    let fitted = match settings.get(&Backdrop::FIT) {
        Fit::Fill => picture.covering(FIELD),
        Fit::Whole => picture.within(FIELD),
        Fit::Stretch => FIELD,
    };
    let size = fitted.size() * zoom;
    let area = Rect::around(FIELD.center() + backdrop.offset(), size.x, size.y);
    canvas.fill(FIELD, theme::INK);
    canvas.clipped(FIELD, |canvas| {
        picture.draw(canvas, area, Color::grey(1.0 - settings.get(&Backdrop::DIM) / 100.0))
    });
    true
}
