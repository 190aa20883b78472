//! The framed card on which the start, pause, ending and settings screens stand.

use fairground_rules::geometry::{FIELD, Rect};
use glam::{Affine2, Vec2};

use super::{Button, Ui, fingertip, theme};
use crate::{
    common::art,
    draw::{Canvas, Color},
    ease,
    text::Text,
};

const POP_SECONDS: f32 = 0.25;
/// Of a button or a row of a card, unless fingers need more.
pub const BUTTON_HEIGHT: f32 = 56.0;
/// Pixels between the rows of a card.
pub const ROW_GAP: f32 = 16.0;
/// Pixels from the top of a card's row of buttons to the bottom of its area, and the least below those buttons.
const FOOTER_HEIGHT: f32 = 92.0;
const FOOTER_MARGIN: f32 = 26.0;
const BUTTON_GAP: f32 = 22.0;
/// Pixels between the bulbs round a card, and how many a second the light runs past.
const BULB_SPACING: f32 = 44.0;
const CHASE_SPEED: f64 = 5.0;

/// A card with a banner across its top.
pub struct Card<'a> {
    /// What it covers, less the banner and its [`growth`].
    pub area: Rect,
    /// The words on the banner.
    pub heading: &'a str,
    /// The banner's.
    pub color: Color,
    /// Seconds since it came up.
    pub age: f32,
}

impl Card<'_> {
    /// Draws it, and then its contents, which pop up with it.
    pub fn show<C: AsMut<Ui>, T>(self, context: &mut C, contents: impl FnOnce(&mut C) -> T) -> T {
        let ui = context.as_mut();
        let state = ui.canvas.state;
        let scale = ui.canvas.pop_in_scale(0.85, self.age / POP_SECONDS);
        ui.canvas.state.transform *=
            Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, FIELD.center() * (1.0 - scale));
        ui.canvas.state.tint = state.tint.faded(ease::out(self.age / POP_SECONDS * 2.0));

        let panel = Rect { max: self.area.max + Vec2::Y * growth(&ui.canvas), ..self.area };
        ui.card_panel.draw(&mut ui.canvas, panel, Color::WHITE);
        draw_bulbs(&mut ui.canvas, panel.grown(-7.0), ui.time);
        draw_banner(
            &mut ui.canvas,
            Vec2::new(self.area.center().x, self.area.min.y),
            self.heading,
            self.color,
            ui.time,
        );
        let result = contents(context);
        context.as_mut().canvas.state = state;
        result
    }
}

/// Pixels by which every card reaches further down, so that its row of buttons can be as tall as a fingertip.
pub fn growth(canvas: &Canvas) -> f32 {
    (fingertip::side(canvas, BUTTON_HEIGHT) + FOOTER_MARGIN - FOOTER_HEIGHT).max(0.0)
}

/// How far a card of this age has come up, from 0 to 1.
pub fn fade_in(age: f32) -> f32 {
    ease::out(age / POP_SECONDS)
}

/// The tint of what lies behind a card of this age.
pub fn backdrop_tint(age: f32) -> Color {
    Color::WHITE.mixed(theme::SHADE, fade_in(age))
}

/// A ribbon with a heading on it.
pub fn draw_banner(canvas: &mut Canvas, middle: Vec2, heading: &str, color: Color, time: f64) {
    art::BANNER.at(middle).tinted(color).draw(canvas);
    Text::display(heading, 40.0)
        .color(theme::CREAM)
        .centered()
        .within(410.0)
        .waving(2.0, time)
        .draw(canvas, middle - Vec2::Y * 9.0);
}

/// Bulbs round the edge of `area`.
pub fn draw_bulbs(canvas: &mut Canvas, area: Rect, time: f64) {
    let corners = area.corners();
    let places = (0..4).flat_map(|side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let count = (from.distance(to) / BULB_SPACING).round();
        (0..count as usize).map(move |step| from.lerp(to, step as f32 / count))
    });
    draw_chase_lights(canvas, places, time);
}

/// A bulb at each place, with a light that runs along them.
pub fn draw_chase_lights(canvas: &mut Canvas, places: impl Iterator<Item = Vec2>, time: f64) {
    let time = canvas.ambient_time(time);
    for (index, at) in places.enumerate() {
        art::BULB_OFF.at(at).draw(canvas);
        art::BULB_ON
            .at(at)
            .faded(0.75 + 0.6 * ease::wave(time * CHASE_SPEED - index as f64, 0.25))
            .draw(canvas);
    }
}

/// The places of `count` buttons side by side along the bottom of a card.
pub fn button_row(card: Rect, count: usize, canvas: &Canvas) -> impl FnMut() -> Rect + use<> {
    row_at(card.center().with_y(card.max.y - FOOTER_HEIGHT), card.size().x, count, canvas)
}

/// The same for a row anywhere on a card, by the middle of the row's top.
pub fn row_at(top: Vec2, card_width: f32, count: usize, canvas: &Canvas) -> impl FnMut() -> Rect + use<> {
    let width = ((card_width - 80.0 + BUTTON_GAP) / count as f32 - BUTTON_GAP).min(250.0);
    let height = fingertip::side(canvas, BUTTON_HEIGHT);
    let mut left = top.x - (count as f32 * (width + BUTTON_GAP) - BUTTON_GAP) / 2.0;
    move || {
        left += width + BUTTON_GAP;
        Rect::new(left - width - BUTTON_GAP, top.y, width, height)
    }
}

/// Shows a button at each place in turn, the first as the primary one, and gives the meaning of any that was pressed.
pub fn show_buttons<'a, T>(
    mut place: impl FnMut() -> Rect,
    buttons: impl IntoIterator<Item = (&'a str, T)>,
    ui: &mut Ui,
) -> Option<T> {
    buttons.into_iter().enumerate().fold(None, |pressed, (index, (label, meaning))| {
        let button = Button::new(label, place());
        if index == 0 { button.primary() } else { button }.show(ui).then_some(meaning).or(pressed)
    })
}

/// The places of widgets one below another, from the top of a card.
pub fn column(card: Rect, width: f32, canvas: &Canvas) -> impl FnMut() -> Rect + use<> {
    let height = fingertip::side(canvas, BUTTON_HEIGHT);
    let mut middle = Vec2::new(card.center().x, card.min.y + 54.0 - height / 2.0);
    move || {
        middle.y += height + ROW_GAP;
        Rect::around(middle, width, height)
    }
}

/// The place of a button along the bottom of the whole field, by its middle and its width.
pub fn bottom(x: f32, width: f32) -> Rect {
    Rect::around(Vec2::new(x, 678.0), width, 50.0)
}

/// The top of those buttons, which is higher for fingers.
pub fn top_of_bottom_row(canvas: &Canvas) -> f32 {
    fingertip::fit(canvas, bottom(FIELD.center().x, 0.0)).min.y
}
