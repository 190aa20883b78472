//! The first rows of a sheet or a list under their columns, and beneath them what they become.

use fairground_import::legend::{Entry, EntryKind, NOTHING};
use fairground_rules::{Level, geometry::Rect};
use fairground_ui::{
    Ui,
    draw::Color,
    text::Text,
    widgets::{draw_tile, fingertip, theme},
};
use glam::Vec2;

use super::{
    name_list::{Pager, draw_meaning, press_named},
    shortened,
};
use crate::{assets::editor::art, imports::preview::Preview};

/// On one page, with a mouse and with a finger.
const MOST_COLUMNS: (usize, usize) = (8, 5);
const HEADING_HEIGHT: f32 = 80.0;
const GAP: f32 = 6.0;
const PADDING: f32 = 12.0;
/// A column of long texts is so many times as wide as the others.
const WIDE: f32 = 2.0;

/// Gives the place in the legend of the entry that was pressed.
pub(super) fn show(preview: &Preview, area: Rect, pager: &mut Pager, ui: &mut Ui) -> Option<usize> {
    let (entries, most) =
        (&preview.legend.entries, if ui.is_touch() { MOST_COLUMNS.1 } else { MOST_COLUMNS.0 });
    let per_page = entries.len().div_ceil(entries.len().div_ceil(most).max(1)).max(1);
    let shown = pager.items(entries.len(), per_page);
    let weight = |entry: &Entry| {
        let is_text = matches!(entry.meaning.as_deref(), Some("question" | "all options" | "hint"));
        if is_text && entry.kind == EntryKind::Column { WIDE } else { 1.0 }
    };
    let unit = (area.size().x + GAP) / entries[shown.clone()].iter().map(weight).sum::<f32>();
    let (size, heading_height) =
        (fingertip::text_size(&ui.canvas, 17.0), fingertip::side(&ui.canvas, HEADING_HEIGHT));
    let pitch = size + 11.0;
    let rows = ((area.size().y - heading_height - 4.0 * PADDING - 2.0 * GAP) / pitch / 2.0) as usize;
    let top = area.min.y + heading_height + GAP;
    let height = (area.max.y - top - GAP) / 2.0;
    let (mut left, mut pressed) = (area.min.x, None);
    for index in shown {
        let (entry, width) = (&entries[index], unit * weight(&entries[index]) - GAP);
        let heading = Rect::new(left, area.min.y, width, heading_height);
        draw_heading(entry, heading, ui);
        if press_named(&entry.name, heading, ui) {
            pressed = Some(index);
        }
        if entry.kind == EntryKind::Column {
            let ink = if entry.meaning.as_deref() == Some(NOTHING) {
                theme::LILAC.faded(0.7)
            } else {
                theme::CREAM
            };
            let lines = entry.examples.iter().take(rows).map(|cell| vec![(cell.as_str(), ink, 1.0)]);
            draw_lines(lines.collect(), Rect::new(left, top, width, height), (size, pitch), ui);
        }
        left += width + GAP;
    }
    if let Some(level) = &preview.level {
        let lines = items(level.draft.level());
        draw_lines(
            lines.into_iter().take(rows).collect(),
            Rect::new(area.min.x, top + height + GAP, area.size().x, height),
            (size, pitch),
            ui,
        );
    }
    pager.show(entries.len(), per_page, ui);
    pressed
}

/// A text, its colour and its share of a line.
type Part<'a> = (&'a str, Color, f32);

/// Each question with its right answer and then its wrong ones, or each word with its hint.
fn items(level: &Level) -> Vec<Vec<Part<'_>>> {
    let most_answers = level.questions.iter().map(|question| question.answers.len()).max().unwrap_or(0);
    let questions = level.questions.iter().map(|question| {
        let share = 0.58 / most_answers as f32;
        let answer = |(index, text)| {
            (String::as_str(text), if index == 0 { theme::GREEN } else { theme::LILAC }, share)
        };
        [(question.text.as_str(), theme::CREAM, 0.42)]
            .into_iter()
            .chain(question.answers.iter().enumerate().map(answer))
            .collect()
    });
    let words = level.words.iter().map(|word| {
        vec![
            (word.as_str(), theme::CREAM, 0.3),
            (level.hints.get(word).map_or("", String::as_str), theme::LILAC, 0.7),
        ]
    });
    questions.chain(words).collect()
}

fn draw_heading(entry: &Entry, area: Rect, ui: &mut Ui) {
    draw_tile(&mut ui.canvas, area);
    let size = fingertip::text_size(&ui.canvas, 18.0);
    let name = shortened(&entry.name, size, area.size().x - 16.0, ui);
    let line = |share: f32| area.center().with_y(area.min.y + area.size().y * share);
    Text::body(&name, size).color(theme::CREAM).centered().draw(&mut ui.canvas, line(0.26));
    draw_meaning(entry, false, Rect::around(line(0.66), area.size().x - 14.0, size + 12.0), ui);
}

/// In a well. The right answer has a tick as well as its colour.
fn draw_lines(lines: Vec<Vec<Part>>, area: Rect, (size, pitch): (f32, f32), ui: &mut Ui) {
    theme::WELL.draw(&mut ui.canvas, area, Color::WHITE);
    let top = area.center().y - pitch * (lines.len() as f32 - 1.0) / 2.0;
    for (row, parts) in lines.into_iter().enumerate() {
        let mut at = Vec2::new(area.min.x + PADDING, top + pitch * row as f32);
        for (text, ink, share) in parts {
            let (width, indent) =
                ((area.size().x - PADDING) * share, if ink == theme::GREEN { size + 6.0 } else { 0.0 });
            if indent > 0.0 {
                art::BEATABLE
                    .within(Rect::around(at + Vec2::X * size / 2.0, size, size))
                    .draw(&mut ui.canvas);
            }
            let text = shortened(text, size, width - PADDING - indent, ui);
            Text::body(&text, size).color(ink).draw(&mut ui.canvas, at + Vec2::X * indent);
            at.x += width;
        }
    }
}
