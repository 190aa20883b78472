//! The readouts along the top of a game.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::theme;
use crate::{
    draw::{Canvas, Color},
    input::touch_pause_area,
    text::Text,
};

/// Where every game shows its score.
pub const SCORE_AREA: Rect = Rect::new(12.0, 4.0, 250.0, 38.0);
/// Where the pause button is. Games keep it clear.
pub const PAUSE_AREA: Rect = Rect::new(1226.0, 4.0, 42.0, 38.0);

/// `area`, cut short where the larger pause button for fingers would cover it.
pub fn clear_of_pause(canvas: &Canvas, area: Rect) -> Rect {
    match canvas.touch_target.map(touch_pause_area).filter(|pause| pause.overlaps(area)) {
        Some(pause) => Rect { max: area.max.with_x(pause.min.x - 8.0), ..area },
        None => area,
    }
}

/// A dark panel with a small caption on the left and a value on the right.
pub fn draw_readout(canvas: &mut Canvas, area: Rect, caption: &str, value: &str) {
    let area = clear_of_pause(canvas, area);
    theme::WELL.draw(canvas, area, Color::WHITE);
    let caption = Text::display(caption, 17.0).color(theme::LILAC);
    caption.draw(canvas, Vec2::new(area.min.x + 14.0, area.center().y));
    let room = area.size().x - caption.width(canvas) - 36.0;
    Text::display(value, 24.0)
        .color(theme::GOLD)
        .right()
        .within(room)
        .draw(canvas, Vec2::new(area.max.x - 14.0, area.center().y));
}

/// The readout in [`SCORE_AREA`].
pub fn draw_score(canvas: &mut Canvas, score: u32) {
    draw_readout(canvas, SCORE_AREA, "Score", &grouped(score));
}

/// The level's name, on a panel beside the pause button.
pub fn draw_name(canvas: &mut Canvas, name: &str) {
    let name = Text::display(name, 19.0).color(theme::CREAM).centered().within(280.0);
    let width = name.width(canvas) + 28.0;
    let pause = canvas.touch_target.map_or(PAUSE_AREA, touch_pause_area);
    let panel = Rect::new(pause.min.x - 8.0 - width, PAUSE_AREA.min.y, width, PAUSE_AREA.size().y);
    theme::WELL.draw(canvas, panel, Color::WHITE);
    name.draw(canvas, panel.center());
}

/// A groove that is filled from the left, by a share from 0 to 1.
pub fn draw_meter(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    theme::WELL.draw(canvas, area, Color::WHITE);
    let inside = area.grown(-4.0);
    theme::PILL.draw(
        canvas,
        Rect { max: inside.max.with_x(inside.min.x + inside.size().x * share.clamp(0.0, 1.0)), ..inside },
        color,
    );
}

/// A number with commas between its thousands.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Minutes and seconds.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The same for some ticks, to a tenth of a second.
pub fn stopwatch(ticks: u32) -> String {
    let second = fairground_rules::TICKS_PER_SECOND;
    format!("{}.{}", clock(ticks / second), ticks % second * 10 / second)
}
