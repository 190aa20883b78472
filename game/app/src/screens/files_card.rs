//! The card of Settings on which all of a player's files go out or come in, and on which the site's address is set.

use std::mem;

use fairground_import::link;
use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    common::sound,
    input::Event,
    text::Text,
    widgets::{
        Button, Signal, TextField, TextFieldResponse, card, card::Card, draw_focus, fingertip, sentence,
        theme,
    },
};
use glam::Vec2;

use crate::context::Context;

const WIDTH: f32 = 800.0;
const INNER_WIDTH: f32 = 700.0;
/// Pixels without the site's address, and those that it adds.
const HEIGHT: f32 = 370.0;
const SITE_HEIGHT: f32 = 140.0;
const LABEL_WIDTH: f32 = 220.0;
const ARCHIVE_ADVICE: &str = "An archive holds your scores, runs, levels and accounts. Export one here, and merge it \
    on another device. A merge loses nothing on either side.";
const SITE_ADVICE: &str = "With the address of a Fairground site, Share copies a link to it.";

#[derive(Default)]
pub(super) struct FilesCard {
    age: f32,
    /// The site's address, while it is being typed.
    typing: Option<TextField>,
    /// Whether the clipboard's text is on its way to that field.
    is_pasting: bool,
    /// Why what was typed is no address.
    refusal: Option<String>,
}

impl FilesCard {
    /// Shows the card, and says whether it is still open.
    pub fn show(&mut self, context: &mut Context) -> bool {
        self.age += context.ui.delta;
        self.type_site(context);
        let signal = context.ui.poll_input();
        let has_site = !context.is_in_browser();
        let taller = fingertip::side(&context.ui.canvas, card::BUTTON_HEIGHT) - card::BUTTON_HEIGHT;
        let height = HEIGHT + taller + if has_site { SITE_HEIGHT + taller } else { 0.0 };
        let area = Rect::around(FIELD.center().with_y(375.0), WIDTH, height);
        let row =
            |y: f32, height: f32| Rect::around(area.center().with_y(area.min.y + y), INNER_WIDTH, height);
        let card = Card { area, heading: "Your files", color: theme::VIOLET, age: self.age };
        let is_done = card.show(context, |context| {
            let advice = Text::body(ARCHIVE_ADVICE, fingertip::text_size(&context.ui.canvas, 21.0))
                .color(theme::CREAM)
                .centered();
            advice.draw_wrapped(&mut context.ui.canvas, row(116.0, 90.0));
            show_archive_buttons(row(206.0 + taller / 2.0, card::BUTTON_HEIGHT + taller), context);
            if has_site {
                self.show_site(row(302.0 + 1.5 * taller, fingertip::side(&context.ui.canvas, 52.0)), context);
            }
            Button::new("Done", card::button_row(area, 1, &context.ui.canvas)())
                .primary()
                .show(&mut context.ui)
        });
        !is_done && signal != Some(Signal::Back)
    }

    fn show_site(&mut self, row: Rect, Context { ui, progress, .. }: &mut Context) {
        let label = Text::display("Site address", 24.0).color(theme::CREAM).within(LABEL_WIDTH - 16.0);
        label.draw(&mut ui.canvas, row.center().with_x(row.min.x));
        let area = Rect { min: row.min + Vec2::X * LABEL_WIDTH, ..row };
        let (canvas, focus, site) =
            (&mut ui.canvas, &mut ui.focus, progress.profile.site.as_deref().unwrap_or_default());
        if let Some(field) = &self.typing {
            field.show(canvas, focus, area, "https://", ui.time);
        } else {
            let response = TextField::show_inactive(canvas, focus, area, site, "None");
            if response.has_focus {
                "Site address".clone_into(&mut focus.label);
                draw_focus(canvas, area, ui.time);
            }
            self.typing =
                response.is_pressed.then(|| TextField::new(site.to_owned(), link::MOST_SITE_CHARACTERS));
        }
        let (words, color) =
            self.refusal.as_deref().map_or((SITE_ADVICE, theme::LILAC), |it| (it, theme::PINK));
        Text::body(words, fingertip::text_size(canvas, 19.0))
            .color(color)
            .centered()
            .within(INNER_WIDTH)
            .draw(canvas, row.center().with_y(row.max.y + 32.0));
    }

    fn type_site(&mut self, context: &mut Context) {
        while let Some(field) = &mut self.typing
            && !context.ui.clipboard.is_reading()
        {
            if mem::take(&mut self.is_pasting) {
                field.insert(context.ui.clipboard.text.trim());
            }
            match context.ui.input.next_event() {
                None => return,
                Some(Event::Shortcut('v')) => {
                    self.is_pasting = true;
                    context.ui.clipboard.request();
                }
                Some(Event::PointerDown(_)) => self.save_site(context),
                Some(event) => match field.handle(event) {
                    TextFieldResponse::Done => self.save_site(context),
                    TextFieldResponse::Cancelled => (self.typing, self.refusal) = (None, None),
                    TextFieldResponse::Changed | TextFieldResponse::Unchanged => {}
                },
            }
        }
    }

    /// What is no address stays in the field, to be mended.
    fn save_site(&mut self, context: &mut Context) {
        let typed = self.typing.as_ref().map(|field| field.text().trim()).filter(|typed| !typed.is_empty());
        match typed.map(link::site_address).transpose() {
            Ok(site) => {
                context.progress.change_profile(move |profile| profile.site.clone_from(&site));
                (self.typing, self.refusal) = (None, None);
            }
            Err(refusal) => {
                context.ui.audio.play(&sound::DENIED);
                self.refusal = Some(sentence(&refusal.to_string()));
            }
        }
    }
}

fn show_archive_buttons(row: Rect, context: &mut Context) {
    let width = row.size().x / 2.0 - 11.0;
    let [left, right] = [row.min.x, row.max.x - width].map(|x| Rect::new(x, row.min.y, width, row.size().y));
    if Button::new("Export archive", left).color(theme::TEAL).show(&mut context.ui) {
        context.exports.download_archive();
    }
    if Button::new("Merge archive", right).color(theme::TEAL).show(&mut context.ui) {
        context.imports.pick(&context.platform);
    }
}
