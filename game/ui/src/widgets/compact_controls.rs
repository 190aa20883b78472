//! The small look of the widgets, for dense panels such as the level editor's.
//!
//! They stand so close that a neighbour would cover the outline of the focus, so the screen calls
//! [`draw_focus`](super::draw_focus) after them all. Buttons have [`show_compact`](super::Button::show_compact).

use std::ops::Range;

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{Focus, Response, theme};
use crate::{
    common::art,
    draw::{Canvas, Color, Sprite},
    text::Text,
};

/// Behind the widgets.
pub const PANEL_COLOR: Color = Color::hex(0x2b1f5c);
/// Of a button that is neither chosen nor special.
pub const BUTTON_COLOR: Color = Color::hex(0x5743a3);
/// In pixels.
pub const SCROLL_BAR_WIDTH: f32 = 8.0;

/// The place so many pixels in from the middle of the left side.
pub fn left_middle(area: Rect, inset: f32) -> Vec2 {
    Vec2::new(area.min.x + inset, area.center().y)
}

/// An icon to press anywhere in `area`, drawn in `face` with nothing behind it.
pub fn icon_button(canvas: &mut Canvas, focus: &mut Focus, area: Rect, face: Rect, icon: Sprite) -> Response {
    let response = focus.register(area);
    let (margin, opacity) = if response.is_hovered { (0.0, 1.0) } else { (3.0, 0.8) };
    icon.within(face.grown(-margin)).faded(opacity).draw(canvas);
    response
}

/// What the knob of a [`slider`] runs along.
pub fn slider_groove(area: Rect) -> Rect {
    Rect::around(area.center(), area.size().x - 14.0, 8.0)
}

/// With its knob at `share`, from 0 to 1.
pub fn slider(
    canvas: &mut Canvas,
    focus: &mut Focus,
    area: Rect,
    share: f32,
    color: Color,
    knob: Sprite,
) -> Response {
    let (response, groove) = (focus.register_slider(area), slider_groove(area));
    let at = left_middle(groove, groove.size().x * share);
    theme::PILL.draw(canvas, groove, theme::INK);
    theme::PILL.draw(canvas, Rect { max: groove.max.with_x(at.x), ..groove }, color);
    knob.at(at).scaled(if response.is_hovered { 1.25 } else { 1.05 }).tinted(theme::CREAM).draw(canvas);
    response
}

/// The switch of a toggle, whose whole row is the widget.
pub fn draw_toggle(canvas: &mut Canvas, area: Rect, is_on: bool, knob: Sprite) {
    theme::PILL.draw(canvas, area, if is_on { theme::GREEN } else { theme::INK });
    let at = left_middle(area, if is_on { area.size().x - 12.0 } else { 12.0 });
    knob.at(at).scaled(1.3).tinted(theme::CREAM).draw(canvas);
}

/// The name of a choice between two arrows.
pub fn draw_stepper(canvas: &mut Canvas, area: Rect, name: &str) {
    theme::PILL.draw(canvas, area, theme::INK);
    Text::display(name, 15.0).color(theme::CREAM).centered().draw(canvas, area.center());
    for (x, direction) in [(14.0, Vec2::NEG_X), (area.size().x - 14.0, Vec2::X)] {
        art::ICON_ARROW
            .at(left_middle(area, x))
            .facing(direction)
            .scaled(0.55)
            .tinted(theme::GOLD)
            .draw(canvas);
    }
}

/// That of a list which shows these of its `count` rows and has more.
pub fn draw_scroll_bar(
    canvas: &mut Canvas,
    bar: Rect,
    visible: Range<usize>,
    count: usize,
    is_hovered: bool,
) {
    let length = (bar.size().y * visible.len() as f32 / count as f32).max(28.0);
    let top = bar.min.y + (bar.size().y - length) * visible.start as f32 / (count - visible.len()) as f32;
    theme::PILL.draw(canvas, bar, theme::INK);
    let color = if is_hovered { theme::GOLD } else { theme::LILAC };
    theme::PILL.draw(canvas, Rect::new(bar.min.x, top, bar.size().x, length), color);
}
