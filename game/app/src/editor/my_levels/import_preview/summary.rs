//! The verdict on what a file would become, and the gravest of its notes.

use fairground_import::{NoteKind, legend::FileKind};
use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    draw::Color,
    text::Text,
    widgets::{fingertip, hud, sentence, theme, with_curly_quotes},
};
use glam::Vec2;

use super::{super::import_report::color_of, shortened};
use crate::{assets::editor::art, imports::preview::Preview, jobs::ProofStatus};

const PADDING: f32 = 16.0;
const HEADING_HEIGHT: f32 = 42.0;

/// Only a map has a `proof`. While the file `is_being_read` again, nothing is said of its last reading.
pub(super) fn draw(
    preview: &Preview,
    proof: Option<ProofStatus>,
    is_being_read: bool,
    area: Rect,
    ui: &mut Ui,
) {
    theme::WELL.draw(&mut ui.canvas, area, Color::WHITE);
    let of_status = |status: ProofStatus, reason: String| {
        (status.icon(), status.title().to_owned(), status.color(), reason)
    };
    let (icon, title, color, reason) = match (&preview.level, proof) {
        _ if is_being_read => of_status(ProofStatus::Pending, String::new()),
        (None, _) => of_status(ProofStatus::Unplayable, String::new()),
        (_, Some(status)) => of_status(status, status.reason()),
        (Some(level), None) => {
            let noun = if preview.legend.kind == FileKind::Sheet { "question" } else { "word" };
            let title = format!(
                "{} {noun}{}",
                hud::grouped(level.items as u32),
                if level.items == 1 { "" } else { "s" }
            );
            (art::BEATABLE, title, theme::GREEN, String::new())
        }
    };
    let (size, start) =
        (fingertip::text_size(&ui.canvas, 16.0), area.min + Vec2::new(PADDING, HEADING_HEIGHT / 2.0 + 4.0));
    icon.at(start + Vec2::X * 14.0).scaled(0.9).draw(&mut ui.canvas);
    let title = Text::display(&title, 22.0).color(color);
    title.draw(&mut ui.canvas, start + Vec2::X * 36.0);
    let after = start + Vec2::X * (title.width(&ui.canvas) + 52.0);
    let reason = shortened(&reason, size, area.max.x - PADDING - after.x, ui);
    Text::body(&reason, size).color(theme::CREAM).draw(&mut ui.canvas, after);
    let notes =
        Rect { min: area.min + Vec2::new(PADDING, HEADING_HEIGHT), max: area.max - Vec2::new(PADDING, 6.0) };
    if let Some(refusal) = preview.notes.first().filter(|note| note.kind == NoteKind::Error) {
        let words = sentence(&with_curly_quotes(refusal.text.lines().next().unwrap_or_default()));
        return Text::body(&words, size + 2.0).color(theme::PINK).draw_wrapped(&mut ui.canvas, notes);
    }
    let pitch = size + 9.0;
    for (row, note) in preview.notes.iter().take((notes.size().y / pitch) as usize).enumerate() {
        let (at, kind) = (notes.min + Vec2::Y * (pitch * (row as f32 + 0.5) + 2.0), note.kind.to_string());
        Text::body(&kind, size).color(color_of(note.kind)).draw(&mut ui.canvas, at);
        let words = shortened(&with_curly_quotes(&note.text), size, notes.size().x - 4.8 * size, ui);
        Text::body(&words, size).color(theme::CREAM).draw(&mut ui.canvas, at + Vec2::X * 4.8 * size);
    }
}
