//! The card that tells what came of an import.

use std::path::PathBuf;

use fairground_import::{Note, NoteKind};
use fairground_rules::{geometry::Rect, text::quote};
use glam::Vec2;

use super::Deed;
use crate::{
    Context,
    draw::{Canvas, Color, Text},
    editor::imports::{Arrival, typeset},
    stalls,
    ui::{
        Button, Signal,
        card::{self, Card},
        theme,
    },
};

const WIDTH: f32 = 1040.0;
/// Pixels of the card above its first note, and below its last.
const HEAD: f32 = 128.0;
const FOOT: f32 = 122.0;
const NOTE_HEIGHT: f32 = 44.0;
const NOTES_A_PAGE: usize = 8;
const LABEL_WIDTH: f32 = 104.0;

/// What the player wants once it has been read.
pub(super) enum Reply {
    Close,
    Do(Deed, PathBuf),
}

pub(super) struct Receipt {
    heading: &'static str,
    color: Color,
    summary: String,
    /// The gravest first.
    notes: Vec<Note>,
    /// The new level, if there is one.
    file: Option<PathBuf>,
    page: usize,
    /// Seconds since it came up.
    pub age: f32,
}

impl Receipt {
    pub fn new(Arrival { source, outcome }: Arrival) -> Self {
        let (heading, color, summary, mut notes, file) = match outcome {
            Ok(level) => {
                let stall = level.game.map_or("", |game| stalls::of_game(game).title);
                let summary = format!("{}, a level for {stall}, is now in My levels.", quote(&level.name));
                ("Imported", theme::TEAL, summary, level.report.0, Some(level.file))
            }
            Err(cause) => {
                // The mark beneath an excerpt lines up only on a terminal.
                let lines = cause.lines().filter(|line| !line.ends_with('^'));
                let note = |line: &str| Note { kind: NoteKind::Error, text: line.trim().to_owned() };
                let summary = format!("{source} was not imported, and nothing has changed.");
                ("Not imported", theme::RED, summary, lines.map(note).collect(), None)
            }
        };
        notes.sort_by_key(|note| note.kind);
        Self { heading, color, summary, notes, file, page: 0, age: 0.0 }
    }

    pub fn show(&mut self, context: &mut Context) -> Option<Reply> {
        let is_back = context.listen() == Some(Signal::Back);
        let height = HEAD + NOTE_HEIGHT * self.notes.len().min(NOTES_A_PAGE) as f32 + FOOT;
        let area = Rect::around(Vec2::new(640.0, 380.0), WIDTH, height);
        let card = Card { area, heading: self.heading, color: self.color, age: self.age };
        self.age += context.delta;
        let reply = card.show(context, |context| {
            self.draw_words(&mut context.canvas, area);
            self.show_buttons(context, area)
        });
        reply.or(is_back.then_some(Reply::Close))
    }

    fn draw_words(&self, canvas: &mut Canvas, area: Rect) {
        Text::body(&typeset(&self.summary), 22.0)
            .color(theme::CREAM)
            .centered()
            .within(WIDTH - 100.0)
            .draw(canvas, Vec2::new(area.center().x, area.min.y + 88.0));
        for (row, note) in self.notes.iter().skip(self.page * NOTES_A_PAGE).take(NOTES_A_PAGE).enumerate() {
            let top = area.min.y + HEAD + row as f32 * NOTE_HEIGHT;
            let label = Rect::new(area.min.x + 50.0, top + 8.0, LABEL_WIDTH, NOTE_HEIGHT - 16.0);
            theme::PILL.draw(canvas, label, color_of(note.kind));
            Text::body(&note.kind.to_string(), 16.0)
                .color(theme::INK)
                .centered()
                .draw(canvas, label.center());
            let words = Rect::new(label.max.x + 16.0, top, WIDTH - LABEL_WIDTH - 116.0, NOTE_HEIGHT);
            Text::body(&typeset(&note.text), 17.0).color(theme::CREAM).draw_wrapped(canvas, words);
        }
    }

    fn show_buttons(&mut self, context: &mut Context, area: Rect) -> Option<Reply> {
        let pages = self.notes.len().div_ceil(NOTES_A_PAGE);
        let can_play = self.notes.iter().all(|note| note.kind != NoteKind::Error);
        let deeds = [("Play", Deed::Play, theme::GREEN), ("Edit", Deed::Edit, theme::TEAL)];
        let deeds = &deeds[if self.file.is_some() { usize::from(!can_play) } else { deeds.len() }..];
        let mut place = card::button_row(area, 1 + deeds.len() + usize::from(pages > 1));
        let mut reply = Button::new("Close", place()).primary().show(context).then_some(Reply::Close);
        for &(label, deed, color) in deeds {
            if Button::new(label, place()).color(color).show(context) {
                reply = self.file.clone().map(|file| Reply::Do(deed, file));
            }
        }
        if pages > 1 && Button::new(&format!("More {}/{pages}", self.page + 1), place()).show(context) {
            self.page = (self.page + 1) % pages;
        }
        reply
    }
}

fn color_of(kind: NoteKind) -> Color {
    match kind {
        NoteKind::Error => theme::PINK,
        NoteKind::LeftOut => theme::AMBER,
        NoteKind::Warning => theme::GOLD,
        NoteKind::Added => theme::SKY,
        NoteKind::Mapped => theme::GREEN,
    }
}
