//! The settings of the level, its backdrop or the selected pieces, each with its range and its help.

use fairground_import::picture::PictureUse;
use fairground_rules::{
    geometry::Rect,
    level::{
        Range, Setting, Value,
        decorations::{PROP, SHAPE},
    },
};
use fairground_ui::{
    text::Text,
    widgets::{
        Button, TextField,
        compact_controls::{BUTTON_COLOR, left_middle},
        theme,
    },
};
use fairground_views::api::Element;
use glam::Vec2;

use super::content_pages;
use crate::{
    assets::editor::art,
    editor::{
        commands::Command,
        gui::{Gui, Panel, Tooltip},
        layout::SIDEBAR,
        level_drawing, slider_scale,
        state::{InputField, InspectorPage, ListId, Lists, Model, display_name},
    },
};

const HEADING: Rect = Rect::new(SIDEBAR.min.x, SIDEBAR.min.y + 4.0, 264.0, 34.0);
const BELOW_HEADING: Rect = Rect::new(SIDEBAR.min.x, HEADING.max.y + 4.0, 264.0, 32.0);
const ROWS: Rect = Rect::new(SIDEBAR.min.x, BELOW_HEADING.max.y + 8.0, 264.0, 385.0);
/// A piece's help takes the room of the search, and of one row.
const HELP: Rect = Rect { max: Vec2::new(ROWS.max.x, ROWS.min.y + ROW_HEIGHT - 6.0), ..BELOW_HEADING };
const PIECE_ROWS: Rect = Rect { min: Vec2::new(ROWS.min.x, ROWS.min.y + ROW_HEIGHT), ..ROWS };
const PAGE: Rect = Rect { max: ROWS.max, ..BELOW_HEADING };
/// Under the buttons that pick the backdrop and a decoration.
const BACKDROP_ROWS: Rect = Rect { min: Vec2::new(ROWS.min.x, ROWS.min.y + 40.0), ..ROWS };
const ROW_HEIGHT: f32 = 55.0;

enum Row<'a> {
    Text,
    Angle,
    Setting(&'static Setting),
    /// One that the level gives and its game does not have.
    Unknown(&'a str),
}

pub(in crate::editor) struct Inspector<'a> {
    pub model: &'a Model,
    pub lists: &'a Lists,
}

impl Inspector<'_> {
    pub fn show(&self, gui: &mut Gui) {
        gui.begin_panel(Panel::Inspector);
        let (piece, declared, values) =
            (self.model.inspected_piece(), self.model.settings(), self.model.setting_values());
        let kind = piece.and_then(|piece| self.model.draft.game().piece(&piece.kind));
        let mut wanted = String::new();
        let (id, list) = match (piece, self.show_heading(gui)) {
            (_, None) => return,
            (Some(_), Some(list)) => (ListId::PieceSettings, list),
            (None, Some(list)) => (ListId::LevelSettings, list),
        };
        if piece.is_none() && self.model.page == InspectorPage::Settings {
            wanted = display_name(self.lists.setting_search.trim()).to_lowercase();
        }
        let is_found = |text: &str| display_name(text).to_lowercase().contains(&wanted);
        let unknown = values.0.keys().filter(|name| !declared.iter().any(|setting| setting.name == *name));
        let mut found: Vec<&'static Setting> =
            declared.iter().copied().filter(|it| is_found(it.name) || is_found(it.help)).collect();
        // A choice is mostly the scenery, which a newcomer wants first.
        found
            .sort_by_key(|setting| (!is_found(setting.name), !matches!(setting.range, Range::Choice { .. })));
        // A prop's shapes have a page of their own.
        found.retain(|setting| setting.name != SHAPE.name);
        let rows: Vec<Row> = (kind.filter(|kind| kind.has_text).map(|_| Row::Text).into_iter())
            .chain(kind.filter(|kind| kind.turns).map(|_| Row::Angle))
            .chain(unknown.filter(|name| is_found(name)).map(|name| Row::Unknown(name)))
            .chain(found.into_iter().map(Row::Setting))
            .collect();
        for (index, area) in gui.list(self.lists, id, list, ROW_HEIGHT, rows.len()) {
            theme::PILL.draw(gui.canvas, area, BUTTON_COLOR.faded(0.38));
            match rows[index] {
                Row::Setting(setting) => self.show_setting(gui, setting, area),
                Row::Text => {
                    let text = InputField::PieceText.text(self.model, self.lists);
                    gui.text_field(area.grown(-7.0), InputField::PieceText, &text, "Your own words");
                }
                Row::Angle => {
                    Text::body("Angle, in degrees", 15.0)
                        .color(theme::CREAM)
                        .draw(gui.canvas, left_middle(area, 10.0));
                    gui.text_field(
                        Rect::new(area.max.x - 80.0, area.min.y + 11.0, 74.0, 28.0),
                        InputField::Angle,
                        &InputField::Angle.text(self.model, self.lists),
                        "",
                    );
                }
                Row::Unknown(name) => {
                    TextField::draw_inactive(
                        gui.canvas,
                        Rect::new(area.min.x, area.min.y + 10.0, 200.0, 30.0),
                        name,
                        theme::PINK,
                    );
                    let bin = Rect::around(left_middle(area, area.size().x - 22.0), 32.0, 32.0);
                    gui.icon_button(
                        bin,
                        art::BIN,
                        Command::SetSetting(name.to_owned(), None),
                        "There is no such setting: remove it",
                    );
                }
            }
        }
        if rows.is_empty() {
            let words = if piece.is_some() { "It has nothing to set." } else { "No setting matches." };
            Text::body(words, 15.0).color(theme::LILAC).centered().draw(gui.canvas, ROWS.center());
        }
    }

    /// Shows all that is not a row of settings, and gives the room for those if there are any.
    fn show_heading(&self, gui: &mut Gui) -> Option<Rect> {
        let Some(piece) = self.model.inspected_piece() else { return self.show_level_page(gui) };
        self.show_piece_heading(gui, &piece.kind);
        if piece.kind != PROP.name {
            let help = self
                .model
                .draft
                .game()
                .piece(&piece.kind)
                .map_or("This game has no such piece.", |kind| kind.help);
            Text::body(help, 14.0).color(theme::LILAC).draw_wrapped(gui.canvas, HELP.grown(-3.0));
            return Some(PIECE_ROWS);
        }
        let tab = |(label, is_choosing)| {
            (label, is_choosing == self.model.is_choosing_prop, Command::ChooseProp(is_choosing))
        };
        content_pages::show_tabs(gui, BELOW_HEADING, &[("Choose", true), ("Adjust", false)].map(tab));
        if self.model.is_choosing_prop {
            content_pages::show_props(gui, ROWS, piece, self.lists);
        }
        (!self.model.is_choosing_prop).then_some(ROWS)
    }

    fn show_level_page(&self, gui: &mut Gui) -> Option<Rect> {
        let pages = [
            ("Settings", InspectorPage::Settings),
            ("Words", InspectorPage::Words),
            ("Pictures", InspectorPage::Backdrop),
        ];
        let tabs = pages.map(|(label, page)| (label, page == self.model.page, Command::OpenPage(page)));
        content_pages::show_tabs(gui, HEADING, &tabs);
        match self.model.page {
            InspectorPage::Settings => {
                gui.search_field(BELOW_HEADING, InputField::SettingSearch, &self.lists.setting_search);
                Some(ROWS)
            }
            InspectorPage::Words => {
                content_pages::show_words(gui, PAGE, self.model, self.lists);
                None
            }
            InspectorPage::Backdrop => self.show_backdrop_page(gui),
        }
    }

    fn show_backdrop_page(&self, gui: &mut Gui) -> Option<Rect> {
        let remove = self.model.inspected_backdrop().map(|_| Command::RemoveBackdrop);
        let (rows, below) =
            (remove.is_some().then_some(BACKDROP_ROWS), Rect::new(ROWS.min.x, ROWS.min.y, 264.0, 32.0));
        content_pages::show_picture_buttons(
            gui,
            BELOW_HEADING,
            "Pick a backdrop",
            PictureUse::Backdrop,
            remove,
        );
        if self.model.has_viewport {
            content_pages::show_picture_buttons(
                gui,
                below,
                "Pick a decoration",
                PictureUse::Decoration,
                None,
            );
        }
        if rows.is_none() {
            let advice =
                Text::body("Or drop a PNG or a JPEG on the window.", 15.0).color(theme::LILAC).centered();
            advice.draw_wrapped(gui.canvas, Rect::new(ROWS.min.x, below.max.y, 264.0, 60.0));
        }
        rows
    }

    fn show_piece_heading(&self, gui: &mut Gui, kind: &str) {
        let icon = Rect::new(HEADING.min.x, HEADING.min.y, 34.0, 34.0);
        level_drawing::icon(self.model.stall, Element::Piece(kind)).within(icon).draw(gui.canvas);
        let mut owners: Vec<_> = self.model.selection.parts.iter().map(|part| part.0).collect();
        owners.dedup();
        let kind: String = kind.chars().take(24).collect();
        let name = if owners.len() > 1 { format!("{kind} × {}", owners.len()) } else { kind };
        Text::display(&name, 20.0)
            .color(theme::GOLD)
            .within(150.0)
            .draw(gui.canvas, left_middle(HEADING, 40.0));
        let back = Rect { min: HEADING.min.with_x(HEADING.max.x - 68.0), ..HEADING };
        if gui.button(Button::new("Level", back).color(BUTTON_COLOR), Command::Deselect) {
            gui.tooltip(
                back,
                Tooltip::new(
                    "Level settings",
                    "Escape",
                    "Selects nothing, and shows the level's own settings.",
                ),
            );
        }
    }

    fn show_setting(&self, gui: &mut Gui, setting: &'static Setting, area: Rect) {
        let (value, name) = (self.model.setting_values().get(setting), display_name(setting.name));
        let set = |value: Value| Command::SetSetting(setting.name.to_owned(), Some(value));
        if gui.is_hovered(area) {
            let usual = setting.default_value();
            let help = match setting.range {
                Range::Number { .. } => {
                    format!("{}\nIt takes {}, and is usually {usual}.", setting.help, setting.range)
                }
                Range::Flag { .. } => {
                    format!(
                        "{}\nIt is usually {}.",
                        setting.help,
                        if usual == Value::Flag(true) { "on" } else { "off" }
                    )
                }
                // In capitals, as on its stepper.
                Range::Choice { .. } => {
                    format!(
                        "{}\nIt is usually {}.",
                        setting.help,
                        display_name(&usual.to_string()).to_uppercase()
                    )
                }
            };
            gui.tooltip(area, Tooltip::new(&name, "", &help.replace('`', "")));
        }
        let is_set = self.model.setting_values().0.contains_key(setting.name);
        let label = Text::body(&name, 16.0).color(if is_set { theme::GOLD } else { theme::CREAM });
        label.within(area.size().x - 100.0).draw(gui.canvas, area.min + Vec2::new(10.0, 16.0));
        let lower = Rect::new(area.min.x + 8.0, area.min.y + 29.0, area.size().x - 42.0, 19.0);
        match setting.range {
            Range::Number { .. } => {
                let field = InputField::Setting(setting.name);
                gui.text_field(
                    Rect::new(area.max.x - 84.0, area.min.y + 3.0, 80.0, 26.0),
                    field,
                    &value.to_string(),
                    "",
                );
                let adjust =
                    [-1.0, 1.0].map(|direction| set(slider_scale::stepped(setting.range, &value, direction)));
                let share = slider_scale::share_of(setting.range, &value);
                gui.slider(lower, setting.name, share, self.model.stall.accent, adjust);
            }
            Range::Flag { .. } => {
                let is_on = value == Value::Flag(true);
                let switch = Rect::new(area.max.x - 58.0, area.min.y + 6.0, 50.0, 22.0);
                gui.toggle(area, switch, is_on, set(Value::Flag(!is_on)));
            }
            Range::Choice { options } => {
                let chosen = self.model.setting_values().option_index(setting).unwrap_or(0);
                let option =
                    |steps: usize| set(Value::Name(options[(chosen + steps) % options.len()].to_owned()));
                gui.stepper(area, lower, &display_name(options[chosen]), [options.len() - 1, 1].map(option));
            }
        }
        if is_set {
            let reset = Rect::around(area.max - Vec2::new(17.0, 12.0), 24.0, 22.0);
            gui.icon_button(
                reset,
                art::UNDO,
                Command::SetSetting(setting.name.to_owned(), None),
                "Back to the usual",
            );
        }
    }
}
