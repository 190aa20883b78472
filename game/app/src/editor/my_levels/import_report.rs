//! The card that tells what came of an import.

use std::path::PathBuf;

use fairground_import::{Note, NoteKind};
use fairground_rules::{geometry::Rect, text::quote};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, Signal, card, card::Card, fingertip, theme, with_curly_quotes},
};
use fairground_views::stalls;
use glam::Vec2;

use super::{Choice, LevelAction};
use crate::{context::Context, imports::ImportResult};

const WIDTH: f32 = 1040.0;
/// Pixels of the card above its first note, and below its last.
const HEAD: f32 = 128.0;
const FOOT: f32 = 122.0;
const TEXT_SIZE: f32 = 18.0;
const LINE_GAP: f32 = 7.0;
/// Pixels between notes, and the most that those of one page take in all.
const NOTE_GAP: f32 = 12.0;
const PAGE_HEIGHT: f32 = 372.0;
/// A note that has more is cut short. Larger text needs more for the same words.
const MOST_LINES: usize = 6;
const MOST_LARGER_LINES: usize = 9;
const WORDS_WIDTH: f32 = WIDTH - LABEL_WIDTH - 116.0;
const LABEL_WIDTH: f32 = 104.0;

/// A note, broken into lines.
struct Row {
    kind: NoteKind,
    lines: Vec<String>,
    text_size: f32,
}

impl Row {
    fn new(note: &Note, canvas: &Canvas) -> Self {
        let text = with_curly_quotes(&note.text);
        let text_size = fingertip::text_size(canvas, TEXT_SIZE);
        let most_lines = if text_size > TEXT_SIZE { MOST_LARGER_LINES } else { MOST_LINES };
        let mut lines =
            Vec::from_iter(words(&text, text_size).lines(canvas, WORDS_WIDTH).into_iter().map(str::to_owned));
        if lines.len() > most_lines {
            lines.truncate(most_lines);
            lines[most_lines - 1].push('…');
        }
        Self { kind: note.kind, lines, text_size }
    }

    fn line_height(&self) -> f32 {
        self.text_size + LINE_GAP
    }

    fn height(&self) -> f32 {
        self.line_height() * self.lines.len() as f32 + NOTE_GAP
    }
}

pub(super) struct ImportReport {
    heading: &'static str,
    color: Color,
    summary: String,
    /// The most serious notes first. There is always one page.
    pages: Vec<Vec<Row>>,
    can_play: bool,
    /// The new level, if there is one.
    file: Option<PathBuf>,
    page: usize,
    /// Seconds since it came up.
    pub age: f32,
}

impl ImportReport {
    pub fn new(ImportResult { source, outcome }: ImportResult, canvas: &Canvas) -> Self {
        let (heading, color, summary, mut notes, file) = match outcome {
            Ok(level) => {
                let title = stalls::find(&level.game).map_or("", |stall| stall.title);
                let caveat = if level.report.count(NoteKind::Error) > 0 { " It needs mending." } else { "" };
                let news = if level.is_update {
                    "has been updated, and what it held is under Deleted"
                } else {
                    "is now in My levels"
                };
                let summary = format!("{}, for {title}, {news}.{caveat}", quote(&level.name));
                ("Imported", theme::TEAL, summary, level.report.0, Some(level.file))
            }
            Err(cause) => {
                // The mark beneath an excerpt lines up only on a terminal.
                let lines = Vec::from_iter(cause.lines().filter(|line| !line.ends_with('^')).map(str::trim));
                let note = Note { kind: NoteKind::Error, text: lines.join("\n") };
                let summary = format!("{source} was not imported, and nothing has changed.");
                ("Not imported", theme::RED, summary, vec![note], None)
            }
        };
        notes.sort_by_key(|note| note.kind);
        let can_play = notes.iter().all(|note| note.kind != NoteKind::Error);
        Self { heading, color, summary, pages: paginate(&notes, canvas), can_play, file, page: 0, age: 0.0 }
    }

    pub fn show(&mut self, context: &mut Context) -> Option<Choice> {
        let is_back = context.ui.poll_input() == Some(Signal::Back);
        let height = HEAD + if self.pages.len() > 1 { PAGE_HEIGHT } else { height_of(&self.pages[0]) } + FOOT;
        let area =
            Rect::around(Vec2::new(640.0, 380.0 - card::growth(&context.ui.canvas) / 2.0), WIDTH, height);
        let card = Card { area, heading: self.heading, color: self.color, age: self.age };
        self.age += context.ui.delta;
        let choice = card.show(context, |context| {
            self.draw_words(&mut context.ui.canvas, area);
            self.show_buttons(context, area)
        });
        choice.or(is_back.then_some(Choice::Close))
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        Text::body(&with_curly_quotes(&self.summary), fingertip::text_size(canvas, 22.0))
            .color(theme::CREAM)
            .centered()
            .within(WIDTH - 100.0)
            .draw(canvas, Vec2::new(area.center().x, area.min.y + 88.0));
        let mut left = area.min + Vec2::new(50.0, HEAD + (TEXT_SIZE + LINE_GAP) / 2.0);
        for row in &self.pages[self.page] {
            let label = Rect::new(left.x, left.y - 14.0, LABEL_WIDTH, 28.0);
            theme::PILL.draw(canvas, label, color_of(row.kind));
            words(&row.kind.to_string(), row.text_size)
                .within(LABEL_WIDTH - 8.0)
                .color(theme::INK)
                .centered()
                .draw(canvas, label.center());
            for (index, line) in row.lines.iter().enumerate() {
                words(line, row.text_size)
                    .draw(canvas, left + Vec2::new(LABEL_WIDTH + 16.0, row.line_height() * index as f32));
            }
            left.y += row.height();
        }
    }

    fn show_buttons(&mut self, context: &mut Context, area: Rect) -> Option<Choice> {
        let pages = self.pages.len();
        let actions = [("Play", LevelAction::Play, theme::GREEN), ("Edit", LevelAction::Edit, theme::TEAL)];
        let actions =
            &actions[if self.file.is_some() { usize::from(!self.can_play) } else { actions.len() }..];
        let mut place =
            card::button_row(area, 1 + actions.len() + usize::from(pages > 1), &context.ui.canvas);
        let mut choice =
            Button::new("Close", place()).primary().show(&mut context.ui).then_some(Choice::Close);
        for &(label, action, color) in actions {
            if Button::new(label, place()).color(color).show(&mut context.ui) {
                choice = self.file.clone().map(|file| Choice::Action(action, file));
            }
        }
        if pages > 1 && Button::new(&format!("More {}/{pages}", self.page + 1), place()).show(&mut context.ui)
        {
            self.page = (self.page + 1) % pages;
        }
        choice
    }
}

fn words(text: &str, size: f32) -> Text<'_> {
    Text::body(text, size).color(theme::CREAM)
}

fn height_of(page: &[Row]) -> f32 {
    page.iter().map(Row::height).sum()
}

fn paginate(notes: &[Note], canvas: &Canvas) -> Vec<Vec<Row>> {
    let (mut pages, mut page): (Vec<Vec<Row>>, Vec<Row>) = (Vec::new(), Vec::new());
    for row in notes.iter().map(|note| Row::new(note, canvas)) {
        if height_of(&page) + row.height() > PAGE_HEIGHT {
            pages.push(std::mem::take(&mut page));
        }
        page.push(row);
    }
    pages.push(page);
    pages
}

pub(super) fn color_of(kind: NoteKind) -> Color {
    match kind {
        NoteKind::Error => theme::PINK,
        NoteKind::LeftOut => theme::AMBER,
        NoteKind::Warning => theme::GOLD,
        NoteKind::Added => theme::SKY,
        NoteKind::Mapped => theme::GREEN,
    }
}
