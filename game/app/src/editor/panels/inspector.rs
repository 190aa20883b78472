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

use super::{
    content_pages,
    inspector_layout::{Layout, RowLayout},
    review_page::ReviewPage,
};
use crate::{
    assets::editor::art,
    editor::{
        commands::Command,
        gui::{Gui, Panel, Tooltip},
        level_drawing, slider_scale,
        state::{InputField, InspectorPage, ListId, Lists, Model, display_name},
    },
    jobs::ProofStatus,
};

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
    pub status: ProofStatus<'a>,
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
        let layout = Layout::of(gui);
        for (index, area) in gui.list(self.lists, id, list, layout.row_height, rows.len()) {
            let parts = RowLayout::of(gui, area);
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
                        parts.angle,
                        InputField::Angle,
                        &InputField::Angle.text(self.model, self.lists),
                        "",
                    );
                }
                Row::Unknown(name) => {
                    TextField::draw_inactive(
                        gui.canvas,
                        Rect::new(area.min.x, area.center().y - 15.5, 200.0, 30.0),
                        name,
                        theme::PINK,
                    );
                    gui.icon_button(
                        parts.bin,
                        art::BIN,
                        Command::SetSetting(name.to_owned(), None),
                        "There is no such setting: remove it",
                    );
                }
            }
        }
        if rows.is_empty() {
            let words = if piece.is_some() { "It has nothing to set." } else { "No setting matches." };
            Text::body(words, 15.0).color(theme::LILAC).centered().draw(gui.canvas, layout.rows.center());
        }
    }

    /// Shows all that is not a row of settings, and gives the room for those if there are any.
    fn show_heading(&self, gui: &mut Gui) -> Option<Rect> {
        let Some(piece) = self.model.inspected_piece() else { return self.show_level_page(gui) };
        let layout = Layout::of(gui);
        self.show_piece_heading(gui, &piece.kind);
        if piece.kind != PROP.name {
            let help = self
                .model
                .draft
                .game()
                .piece(&piece.kind)
                .map_or("This game has no such piece.", |kind| kind.help);
            Text::body(help, 14.0).color(theme::LILAC).draw_wrapped(gui.canvas, layout.help().grown(-3.0));
            return Some(layout.rows_under(layout.row_height));
        }
        let tab = |(label, is_choosing)| {
            (label, is_choosing == self.model.is_choosing_prop, Command::ChooseProp(is_choosing))
        };
        content_pages::show_tabs(gui, layout.below_heading, &[("Choose", true), ("Adjust", false)].map(tab));
        if self.model.is_choosing_prop {
            content_pages::show_props(gui, layout.rows, piece, self.lists);
        }
        (!self.model.is_choosing_prop).then_some(layout.rows)
    }

    fn show_level_page(&self, gui: &mut Gui) -> Option<Rect> {
        let layout = Layout::of(gui);
        let pages = [
            ("Settings", InspectorPage::Settings),
            ("Words", InspectorPage::Words),
            ("Pictures", InspectorPage::Backdrop),
            ("Review", InspectorPage::Review),
        ];
        let tabs = pages.map(|(label, page)| (label, page == self.model.page, Command::OpenPage(page)));
        content_pages::show_tabs(gui, layout.heading, &tabs);
        match self.model.page {
            InspectorPage::Settings => {
                gui.search_field(layout.below_heading, InputField::SettingSearch, &self.lists.setting_search);
                Some(layout.rows)
            }
            InspectorPage::Words => {
                content_pages::show_words(gui, layout.page(), self.model, self.lists);
                None
            }
            InspectorPage::Backdrop => self.show_backdrop_page(gui),
            InspectorPage::Review => {
                ReviewPage { model: self.model, lists: self.lists, status: self.status }.show(gui);
                None
            }
        }
    }

    fn show_backdrop_page(&self, gui: &mut Gui) -> Option<Rect> {
        let remove = self.model.inspected_backdrop().map(|_| Command::RemoveBackdrop);
        let layout = Layout::of(gui);
        let height = layout.below_heading.size().y;
        let below = Rect { max: layout.rows.max.with_y(layout.rows.min.y + height), ..layout.rows };
        let rows = remove.is_some().then(|| layout.rows_under(height + 8.0));
        content_pages::show_picture_buttons(
            gui,
            layout.below_heading,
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
            advice.draw_wrapped(gui.canvas, Rect::new(layout.rows.min.x, below.max.y, 264.0, 60.0));
        }
        rows
    }

    fn show_piece_heading(&self, gui: &mut Gui, kind: &str) {
        let heading = Layout::of(gui).heading;
        let icon = Rect::around(left_middle(heading, 17.0), 34.0, 34.0);
        level_drawing::icon(self.model.stall, Element::Piece(kind)).within(icon).draw(gui.canvas);
        let mut owners: Vec<_> = self.model.selection.parts.iter().map(|part| part.0).collect();
        owners.dedup();
        let kind: String = kind.chars().take(24).collect();
        let name = if owners.len() > 1 { format!("{kind} × {}", owners.len()) } else { kind };
        Text::display(&name, 20.0)
            .color(theme::GOLD)
            .within(150.0)
            .draw(gui.canvas, left_middle(heading, 40.0));
        let back = Rect { min: heading.min.with_x(heading.max.x - 68.0), ..heading };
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
        let (value, name) = (self.model.setting_values().get(setting), display_name(setting.label()));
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
        let parts = RowLayout::of(gui, area);
        label.within(parts.label_width).draw(gui.canvas, area.min + Vec2::new(10.0, 16.0));
        match setting.range {
            Range::Number { .. } => {
                let field = InputField::Setting(setting.name);
                gui.text_field(parts.number, field, &value.to_string(), "");
                let adjust =
                    [-1.0, 1.0].map(|direction| set(slider_scale::stepped(setting.range, &value, direction)));
                let share = slider_scale::share_of(setting.range, &value);
                gui.slider(parts.slider, setting.name, share, self.model.stall.accent, adjust);
            }
            Range::Flag { .. } => {
                let is_on = value == Value::Flag(true);
                gui.toggle(parts.target, parts.switch, is_on, set(Value::Flag(!is_on)));
            }
            Range::Choice { options } => {
                let chosen = self.model.setting_values().option_index(setting).unwrap_or(0);
                let option =
                    |steps: usize| set(Value::Name(options[(chosen + steps) % options.len()].to_owned()));
                gui.stepper(
                    parts.target,
                    parts.stepper,
                    &display_name(options[chosen]),
                    [options.len() - 1, 1].map(option),
                );
            }
        }
        if is_set {
            gui.icon_button(
                parts.reset,
                art::UNDO,
                Command::SetSetting(setting.name.to_owned(), None),
                "Back to the usual",
            );
        }
    }
}
