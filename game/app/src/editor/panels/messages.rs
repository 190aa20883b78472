//! The status line, and the balloons of the first-time hints.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{prompt::fill_placeholders, theme},
};
use glam::Vec2;

use super::timeline::timeline_top;
use crate::editor::{
    buttons,
    commands::{Command, ScreenCommand},
    gui::Gui,
    hints::Hint,
    layout::VIEWPORT,
    state::{Model, Tool, Toolbox, display_name},
};

/// The status line is clear of the ruler, and has up to three lines.
const MARGIN: f32 = 28.0;
const TALLEST: f32 = 69.0;
const LINE_HEIGHT: f32 = 21.0;
const PADDING: f32 = 10.0;

/// How to use the chosen tool.
pub(in crate::editor) fn tool_advice(model: &Model, tools: &Toolbox, canvas: &Canvas) -> Option<String> {
    let (brush, button) = (tools.brush()?, buttons::of_tool(tools.tool)?);
    let advice = match tools.tool {
        Tool::Draw if brush.is_path() && model.open_path().is_some() => {
            "<Click|Tap> for the next point. <Escape ends the line|End line finishes it>.".to_owned()
        }
        Tool::Draw => format!("{}: {}", display_name(brush.name()), brush.advice()),
        _ => format!("{}: {}", button.name, button.help),
    };
    Some(fill_placeholders(canvas, &advice))
}

/// The message, or else the advice, which makes way for the mouse.
pub(in crate::editor) fn draw_status_line(
    gui: &mut Gui,
    message: Option<&str>,
    advice: Option<&str>,
    has_viewport: bool,
) {
    let (words, color, ink) = match (message, advice) {
        (Some(message), _) => (message, theme::GOLD, theme::INK),
        (None, Some(advice)) => (advice, theme::INK.faded(0.92), theme::CREAM),
        (None, None) => return,
    };
    let bottom = timeline_top(gui, has_viewport) - 11.0;
    let room =
        room_between_grips(bottom, &gui.areas_of(|command| matches!(command, Command::DragGridSide(_))));
    let (text, width) = (Text::body(words, 14.0).color(ink), room.size().x - 2.0 * PADDING);
    let (width, lines) = ((text.width(gui.canvas) + 1.0).min(width), text.lines(gui.canvas, width).len());
    let height = (lines as f32 * LINE_HEIGHT + 6.0).min(room.size().y);
    let area = Rect::new(room.min.x, bottom - height, width + 2.0 * PADDING, height);
    if message.is_some() || !gui.is_hovered(area) {
        theme::PILL.draw(gui.canvas, area, color);
        text.draw_wrapped(
            gui.canvas,
            Rect { min: area.min + Vec2::X * PADDING, max: area.max - Vec2::X * PADDING },
        );
    }
}

/// The widest part of the status line's band that has no grip in it.
fn room_between_grips(bottom: f32, grips: &[Rect]) -> Rect {
    let band = Rect {
        min: Vec2::new(VIEWPORT.min.x + MARGIN, bottom - TALLEST),
        max: Vec2::new(VIEWPORT.max.x - 6.0, bottom),
    };
    let grips = Vec::from_iter(grips.iter().map(|grip| grip.grown(6.0)).filter(|grip| grip.overlaps(band)));
    let gap_from = |left: f32| {
        let ahead = grips.iter().filter(|grip| grip.max.x > left).map(|grip| grip.min.x);
        Rect { min: band.min.with_x(left), max: band.max.with_x(ahead.fold(band.max.x, f32::min)) }
    };
    let lefts = grips.iter().map(|grip| grip.max.x).chain([band.min.x]);
    // The line stays at the left unless that has much less room.
    let worth = |gap: &Rect| gap.size().x * if gap.min.x == band.min.x { 1.5 } else { 1.0 };
    lefts.map(gap_from).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(band)
}

/// It points at a widget that has been shown.
pub(in crate::editor) fn draw_hint(gui: &mut Gui, hint: Hint) {
    let (words, command) = match hint {
        Hint::Draw => ("Choose something here, then <click|tap> or drag on the level!", Command::SetBrush(0)),
        Hint::Play => {
            ("Try your level!< Tab plays it, and Tab comes back.|>", Command::Screen(ScreenCommand::Play))
        }
        Hint::Save => ("Save it, and it waits for you in My levels.", Command::Screen(ScreenCommand::Save)),
    };
    let Some(target) = gui.center_of(&command) else { return };
    let toward = if target.y < FIELD.center().y { Vec2::NEG_Y } else { Vec2::Y };
    let arrow = target - toward * (39.0 + 4.0 * ease::wave(gui.time, 1.2));
    let words = fill_placeholders(gui.canvas, words);
    let text = Text::body(&words, 17.0).color(theme::INK).centered();
    let width = text.width(gui.canvas) + 36.0;
    // It keeps off the inspector, whose tabs it would hide, and reaches a button above that by a line.
    let x = target.x.clamp(width / 2.0 + 10.0, VIEWPORT.max.x - width / 2.0 - 10.0);
    let area = Rect::around(Vec2::new(x, target.y - toward.y * 70.0).round(), width, 38.0);
    if target.x > area.max.x {
        let elbow = Vec2::new(area.max.x - 10.0, area.min.y - 6.0);
        gui.canvas.line(elbow.with_y(area.center().y), elbow, 4.0, theme::TEAL);
        gui.canvas.line(elbow, elbow.with_x(target.x), 4.0, theme::TEAL);
    }
    theme::TILE.draw(gui.canvas, area, theme::TEAL.mixed(Color::WHITE, 0.45));
    text.draw(gui.canvas, area.center() - Vec2::Y);
    common::art::ICON_ARROW.at(arrow).facing(toward).tinted(theme::TEAL).draw(gui.canvas);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wherever_the_grips_are_the_status_line_has_room_and_covers_none() {
        for step in 0..40 {
            let x = VIEWPORT.min.x + 24.0 * step as f32;
            let grips = [
                Rect::new(x, 570.0, 55.0, 55.0),
                Rect::new(x / 2.0, 520.0, 24.0, 54.0),
                Rect::new(x + 200.0, 520.0, 24.0, 54.0),
            ];
            let room = room_between_grips(596.0, &grips);
            assert!(
                room.size().x > 150.0 && grips.iter().all(|grip| !grip.overlaps(room)),
                "{grips:?}: {room:?}"
            );
        }
    }
}
