//! The pack editor's widgets, and what pressing and dragging them does.

use fairground_import::pack::Manifest;
use fairground_rules::geometry::Rect;
use fairground_storage::library;
use fairground_ui::{
    Ui,
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, Signal, card::bottom, draw_focus, menu_backdrop, press_tile, theme},
};
use glam::Vec2;

use super::{Card, Command, Drag, PackEditor};
use crate::{
    context::Context,
    editor::{level_drawing, my_levels::action_card::show_choices},
    pack_cover,
};

const COVER: Rect = Rect::new(32.0, 22.0, 306.0, 172.0);

impl PackEditor {
    pub(super) fn draw_static_layer(&self, canvas: &mut Canvas) {
        let Manifest { cover, levels: names, .. } = &self.manifest;
        canvas.static_layer(
            (self.reads, cover, names, &self.library, &self.pack_strip, &self.library_strip),
            |canvas| {
                canvas.tinted(Color::grey(0.7), menu_backdrop::draw_dimmed);
                let games = Vec::from_iter(names.iter().map(|name| library::game_of(name.as_ref())));
                theme::WELL.draw(canvas, COVER.grown(5.0), Color::WHITE);
                pack_cover::draw(
                    cover.as_ref(),
                    &pack_cover::distinct_stalls(games.iter().map(String::as_str)),
                    COVER,
                    canvas,
                );
                level_drawing::draw_caption(
                    canvas,
                    if cover.is_some() { "Change cover" } else { "Add a cover" },
                    COVER,
                );
                let heading = format!("In the pack: {}. Drag them into order", names.len());
                self.pack_strip.draw(&heading, names, &self.levels, |index| Some(index + 1), canvas);
                let number = |index: usize| Some(self.place_of(&self.library[index])? + 1);
                self.library_strip.draw(
                    "My levels. Press one to add it",
                    &self.library,
                    &self.levels,
                    number,
                    canvas,
                );
                let advice = [
                    (&self.pack_strip, names, "Drag levels here from below."),
                    (&self.library_strip, &self.library, "You have made no level yet."),
                ];
                for (strip, _, words) in advice.into_iter().filter(|(_, names, _)| names.is_empty()) {
                    Text::body(words, 26.0)
                        .color(theme::LILAC)
                        .centered()
                        .draw(canvas, strip.area().center());
                }
            },
        );
    }

    fn show_cover(&mut self, context: &mut Context) {
        if context.ui.focus.is_on_next() {
            "Cover".clone_into(&mut context.ui.focus.label);
        }
        match (press_tile(COVER, &mut context.ui), &self.manifest.cover) {
            (true, None) => self.cover_pick = Some(context.platform.dialogs.pick()),
            (true, Some(_)) => self.card = Some((Card::Cover, 0.0)),
            (false, _) => {}
        }
    }

    /// Gives the one of My levels that was pressed.
    fn show_strips(&mut self, ui: &mut Ui) -> Option<String> {
        if let Some(place) = self.pack_strip.show(self.manifest.levels.len(), "Place", ui) {
            self.card = Some((Card::Level(place), 0.0));
        }
        self.library_strip.show(self.library.len(), "Level", ui).map(|index| self.library[index].clone())
    }

    /// Adds a level or takes it out. It moves the focus, so every widget must have been shown.
    fn toggle(&mut self, name: String, ui: &mut Ui) {
        let before = self.pack_strip.widgets(self.manifest.levels.len());
        match self.place_of(&name) {
            Some(place) => self.remove(place, ui),
            None => self.put(name, usize::MAX, ui),
        }
        // The focus is known by its place among the widgets, and the row above has changed.
        ui.focus.move_to(ui.focus.focused() + self.pack_strip.widgets(self.manifest.levels.len()) - before);
    }

    fn name_at(&self, point: Vec2) -> Option<&String> {
        let strips = [(&self.pack_strip, &self.manifest.levels), (&self.library_strip, &self.library)];
        strips.into_iter().find_map(|(strip, names)| names.get(strip.index_at(point, names.len())?))
    }

    fn show_drag(&mut self, ui: &mut Ui) {
        let count = self.manifest.levels.len();
        if let Some((from, to)) = self.drag.update(ui) {
            let taken_out =
                self.pack_strip.index_at(from, count).filter(|_| self.library_strip.area().contains(to));
            match (self.name_at(from).cloned(), self.pack_strip.place_at(to, count), taken_out) {
                (Some(name), Some(place), _) => self.put(name, place, ui),
                (_, _, Some(place)) => self.remove(place, ui),
                _ => {}
            }
        }
        let Some((from, to)) = self.drag.under_way() else { return };
        let Some(Some(level)) = self.name_at(from).and_then(|name| self.levels.get(name)) else { return };
        if let Some(place) = self.pack_strip.place_at(to, count).filter(|_| !self.pack_strip.is_on_arrow(to))
        {
            draw_focus(&mut ui.canvas, self.pack_strip.tile(place), ui.time);
        }
        self.drag.draw_label(&level.draft.level().name, &mut ui.canvas);
    }

    fn show_bottom_row(&self, is_exporting: bool, ui: &mut Ui) -> Option<Command> {
        let has_levels = !self.manifest.levels.is_empty();
        let buttons = [
            (true, "Back", 124.0, theme::VIOLET, Command::Back),
            (!self.is_new, "Delete pack", 344.0, theme::RED, Command::Delete),
            (has_levels, "Play pack", 716.0, theme::GREEN, Command::Play),
            (has_levels, "Pack file", 936.0, theme::TEAL, Command::DownloadPack),
            (has_levels, "Web page", 1156.0, theme::AMBER, Command::DownloadPage),
        ];
        if is_exporting {
            Text::display("Packing...", 20.0).centered().draw(&mut ui.canvas, bottom(530.0, 0.0).center());
        }
        buttons.into_iter().filter(|it| it.0).fold(None, |pressed, (_, label, x, color, command)| {
            Button::new(label, bottom(x, 200.0)).color(color).show(ui).then_some(command).or(pressed)
        })
    }

    /// Gives the card that is open afterwards.
    pub(super) fn show_card(&mut self, card: Card, age: f32, context: &mut Context) -> Option<Card> {
        let ui = &mut context.ui;
        match card {
            Card::Cover => {
                let choices = [("Pick another", theme::TEAL, true), ("No cover", theme::RED, false)];
                match show_choices("Cover", &choices, age, ui) {
                    None => return Some(card),
                    Some(Some(true)) => self.cover_pick = Some(context.platform.dialogs.pick()),
                    Some(Some(false)) => self.manifest.cover = None,
                    Some(None) => {}
                }
            }
            Card::Level(place) => {
                let (name, count) = (self.manifest.levels[place].clone(), self.manifest.levels.len());
                let choices = [
                    ("Earlier", theme::TEAL, Some(place.saturating_sub(1))),
                    ("Later", theme::TEAL, Some((place + 1).min(count - 1))),
                    ("Take out", theme::RED, None),
                ];
                match show_choices(&format!("Level {} of {count}", place + 1), &choices, age, ui) {
                    None => return Some(card),
                    Some(Some(Some(place))) => {
                        self.put(name, place, ui);
                        return Some(Card::Level(place));
                    }
                    Some(Some(None)) => self.remove(place, ui),
                    Some(None) => {}
                }
            }
        }
        context.ui.focus.reset();
        None
    }

    pub(super) fn show(&mut self, context: &mut Context) {
        let ui = &mut context.ui;
        let is_waiting = self.file.is_none() || self.command.is_some();
        self.fields.take_events(&mut self.manifest, ui);
        let signal = if is_waiting {
            ui.focus.skip_input();
            None
        } else {
            ui.poll_input()
        };
        self.draw_static_layer(&mut ui.canvas);
        self.fields.show(&mut self.manifest, ui);
        self.show_cover(context);
        let ui = &mut context.ui;
        let toggled = self.show_strips(ui);
        let pressed = self.show_bottom_row(context.exports.is_busy(), ui);
        toggled.into_iter().for_each(|name| self.toggle(name, ui));
        self.command = self.command.or(pressed).or((signal == Some(Signal::Back)).then_some(Command::Back));
        if self.card.is_some() {
            self.drag = Drag::default();
            ui.focus.reset();
        } else {
            self.show_drag(ui);
        }
    }
}
