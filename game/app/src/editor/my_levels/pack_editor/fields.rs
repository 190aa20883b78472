//! The pack editor's text fields: the title, the author and the closing message.

use std::{iter, mem};

use fairground_import::pack::Manifest;
use fairground_rules::{geometry::Rect, limits};
use fairground_ui::{
    Ui,
    draw::Color,
    input::{Event, TextInput, TextKind},
    text::Text,
    widgets::{TextField, TextFieldResponse, draw_focus, fingertip, theme},
};
use glam::Vec2;

struct Field {
    label: &'static str,
    area: Rect,
    most_characters: usize,
    text: fn(&mut Manifest) -> &mut String,
}

const FIELDS: [Field; 3] = [
    Field {
        label: "Title",
        area: Rect::new(364.0, 42.0, 500.0, 52.0),
        most_characters: limits::NAME_CHARACTERS,
        text: |manifest| &mut manifest.title,
    },
    Field {
        label: "Author",
        area: Rect::new(884.0, 42.0, 364.0, 52.0),
        most_characters: limits::NAME_CHARACTERS,
        text: |manifest| &mut manifest.author,
    },
    Field {
        label: "Closing message",
        area: Rect::new(364.0, 142.0, 884.0, 52.0),
        most_characters: limits::TEXT_CHARACTERS,
        text: |manifest| &mut manifest.closing,
    },
];

#[derive(Default)]
pub(super) struct Fields {
    /// With its place among the fields.
    typing: Option<(usize, TextField)>,
    /// Whether the clipboard's text is on its way to that field.
    is_pasting: bool,
}

impl Fields {
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Puts what has been typed in the manifest.
    pub fn finish(&mut self, manifest: &mut Manifest) {
        if let Some((index, field)) = self.typing.take() {
            field.text().clone_into((FIELDS[index].text)(manifest));
        }
    }

    /// Takes events for as long as a field is being typed in.
    pub fn take_events(&mut self, manifest: &mut Manifest, ui: &mut Ui) {
        while let Some((_, field)) = &mut self.typing
            && !ui.clipboard.is_reading()
        {
            if mem::take(&mut self.is_pasting) {
                field.insert(ui.clipboard.text.trim());
            }
            match ui.input.next_event() {
                None => return,
                Some(Event::Shortcut('v')) => {
                    self.is_pasting = true;
                    ui.clipboard.request();
                }
                Some(press @ Event::PointerDown(_)) => {
                    self.finish(manifest);
                    put_back(press, ui);
                }
                Some(event) => match field.handle(event) {
                    TextFieldResponse::Done => self.finish(manifest),
                    TextFieldResponse::Cancelled => self.typing = None,
                    TextFieldResponse::Changed | TextFieldResponse::Unchanged => {}
                },
            }
        }
    }

    pub fn show(&mut self, manifest: &mut Manifest, ui: &mut Ui) {
        for (index, &Field { label, area, most_characters, text }) in FIELDS.iter().enumerate() {
            let response = ui.focus.register(fingertip::fit(&ui.canvas, area));
            let canvas = &mut ui.canvas;
            Text::display(label, 20.0).color(theme::GOLD).draw(canvas, area.min + Vec2::new(4.0, -18.0));
            if response.is_pressed {
                self.typing = Some((index, TextField::new(text(manifest).clone(), most_characters)));
            }
            if let Some((_, field)) = self.typing.as_ref().filter(|(typed, _)| *typed == index) {
                field.draw(canvas, area, ui.time);
                ui.text_input = Some(TextInput { area, kind: TextKind::Text });
            } else {
                theme::WELL.draw(canvas, area, Color::WHITE);
                TextField::draw_inactive(canvas, area, text(manifest), theme::CREAM);
            }
            if response.has_focus {
                label.clone_into(&mut ui.focus.label);
            }
            if response.is_highlighted {
                draw_focus(canvas, area, ui.time);
            }
        }
    }
}

/// The press that ends typing also works the widget beneath it, so it goes back to the head of the queue.
fn put_back(press: Event, ui: &mut Ui) {
    let at = ui.input.pointer.map(Event::PointerMoved);
    let rest = Vec::from_iter(iter::from_fn(|| ui.input.next_event()));
    ui.input.taken.clear();
    at.into_iter().chain([press]).chain(rest).for_each(|event| ui.input.push(event));
}
