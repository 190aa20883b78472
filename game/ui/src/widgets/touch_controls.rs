//! The buttons that fingers play with, drawn over the game.

use fairground_rules::geometry::{FIELD, Rect};
use glam::Vec2;

use super::{Ui, theme};
use crate::{
    common::art,
    draw::{Canvas, Color, Sprite},
    input::{Action, TouchButton},
    text::Text,
};

const RESTING_OPACITY: f32 = 0.38;
const PRESSED_OPACITY: f32 = 0.72;
/// Pixels that a pressed button shrinks by on each side.
const PRESS_DEPTH: f32 = 4.0;
/// The side of a square that an icon fills at its own size.
const ICON_SIDE: f32 = 32.0;
/// Pixels from a finger that swipes to the arrow ahead of it, which it must not hide.
const SWIPE_ARROW_LEAD: f32 = 84.0;

/// Draws the controls that this frame has offered, while touch is the device in use.
pub fn draw_touch_controls(ui: &mut Ui) {
    let Some(controls) = ui.touch.controls.filter(|_| ui.is_touch()) else { return };
    let (touch, canvas) = (&ui.touch, &mut ui.canvas);
    // The pad may follow a thumb into the letterbox, where nothing is drawn.
    let home = controls.pad_home();
    let pad_middle = touch
        .pad_middle()
        .map_or(home, |middle| middle.clamp(home.with_y(FIELD.min.y), home.with_x(FIELD.max.x)));
    for button in controls.buttons().chain(controls.pad_buttons(pad_middle)) {
        draw_button(canvas, button, touch.is_pressing(button.action));
    }
    for (finger, heading) in touch.swipes() {
        let room = FIELD.grown(-ICON_SIDE);
        let at = (finger + heading * SWIPE_ARROW_LEAD).clamp(room.min, room.max);
        art::ICON_ARROW
            .at(at)
            .facing(heading)
            .scaled(1.5)
            .tinted(theme::GOLD)
            .faded(PRESSED_OPACITY)
            .draw(canvas);
    }
}

fn draw_button(canvas: &mut Canvas, TouchButton { action, label, area }: TouchButton, is_pressed: bool) {
    let (face, color) = match action {
        _ if is_pressed => (area.grown(-PRESS_DEPTH), theme::GOLD.faded(PRESSED_OPACITY)),
        Action::Primary | Action::Secondary => (area, theme::AMBER.faded(RESTING_OPACITY)),
        _ => (area, theme::VIOLET.faded(RESTING_OPACITY)),
    };
    if action == Action::Back {
        // It covers the mouse's smaller pause button.
        theme::BUTTON.draw(canvas, area, theme::INK);
    }
    theme::BUTTON.draw(canvas, face, color);
    let (side, middle) = (face.size().y, face.center() - Vec2::Y * 3.0);
    canvas.tinted(Color::WHITE.faded(if is_pressed { 1.0 } else { 0.85 }), |canvas| {
        if label.is_empty() {
            return draw_touch_icon(
                canvas,
                action,
                Rect::around(middle, side * 0.5, side * 0.5),
                theme::CREAM,
            );
        }
        let icon = Rect::around(middle - Vec2::Y * side * 0.13, side * 0.42, side * 0.42);
        draw_touch_icon(canvas, action, icon, theme::CREAM);
        let name = Text::display(label, side * 0.19).color(theme::CREAM).centered().within(side - 14.0);
        name.draw(canvas, middle + Vec2::Y * side * 0.25);
    });
}

/// The picture on the button of an action, which its prompts have too.
pub(super) fn draw_touch_icon(canvas: &mut Canvas, action: Action, area: Rect, color: Color) {
    let scale = area.size().y / ICON_SIDE;
    let mut draw = |icon: Sprite, offset: Vec2, heading: Vec2, size: f32| {
        icon.at(area.center() + offset * scale)
            .facing(heading)
            .scaled(size * scale)
            .tinted(color)
            .draw(canvas);
    };
    match (action, action.arrow()) {
        (_, Some(heading)) => draw(art::ICON_ARROW, Vec2::ZERO, heading, 1.0),
        (Action::Back, _) => draw(art::ICON_PAUSE, Vec2::ZERO, Vec2::X, 1.0),
        (Action::Rewind, _) => {
            [7.0, -7.0].into_iter().for_each(|x| draw(art::ICON_PLAY, Vec2::X * x, Vec2::NEG_X, 0.85))
        }
        (Action::Secondary, _) => [Vec2::Y, Vec2::NEG_Y]
            .into_iter()
            .for_each(|way| draw(art::ICON_ARROW, way.perp() * 10.0, way, 0.8)),
        _ => art::STAR_FULL.within(area).draw(canvas),
    }
}
