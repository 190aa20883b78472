//! The settings of the level, its backdrop or the selected pieces, each with its range and its help.

use fairground_import::picture::PictureUse;
use fairground_rules::{
    geometry::Rect,
    level::{Range, Setting, Value, decorations::PROP},
};
use fairground_ui::{
    common,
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
    inspector_rows::{self, Row},
    review_page::ReviewPage,
    wave_rows,
};
use crate::{
    assets::editor::art,
    editor::{
        commands::Command,
        gui::{Gui, Panel, Tooltip},
        layout::FINGERTIP,
        level_drawing, slider_scale,
        state::{InputField, InspectorPage, ListId, Lists, Model, display_name},
    },
    jobs::ProofStatus,
};

pub(in crate::editor) struct Inspector<'a> {
    pub model: &'a Model,
    pub lists: &'a Lists,
    pub status: ProofStatus<'a>,
}

impl Inspector<'_> {
    pub fn show(&self, gui: &mut Gui) {
        gui.begin_panel(Panel::Inspector);
        let piece = self.model.inspected_piece();
        let (id, list) = match (piece, self.show_heading(gui)) {
            (_, None) => return,
            (Some(_), Some(list)) => (ListId::PieceSettings, list),
            (None, Some(list)) => (ListId::LevelSettings, list),
        };
        let rows = inspector_rows::rows(self.model, self.lists);
        let layout = Layout::of(gui);
        for (index, area) in gui.list(self.lists, id, list, layout.row_height, rows.len()) {
            let parts = RowLayout::of(gui, area);
            theme::PILL.draw(gui.canvas, area, BUTTON_COLOR.faded(0.38));
            match rows[index] {
                Row::Setting(setting) => self.show_setting(gui, setting, area),
                Row::Wave(ref row) => wave_rows::show(gui, area, row),
                Row::Text => {
                    let text = InputField::PieceText.text(self.model, self.lists);
                    gui.text_field(area.grown(-7.0), InputField::PieceText, &text, "Your own words");
                }
                Row::Fields(ref fields) => self.show_fields(gui, fields, area),
                Row::Group { name, is_open, changed } => {
                    show_group(gui, area, (name, is_open, changed), Command::ToggleGroup(name, id, index))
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

    fn show_fields(&self, gui: &mut Gui, fields: &[InputField], row: Rect) {
        let (pitch, height) = ((row.size().x - 4.0) / fields.len() as f32, gui.by_device(26.0, FINGERTIP));
        for (index, &field) in fields.iter().enumerate() {
            let Some(setting) = field.setting(self.model) else { continue };
            let column =
                Rect::new(row.min.x + 4.0 + index as f32 * pitch, row.min.y, pitch - 4.0, row.size().y);
            let name = display_name(setting.label());
            let caption = name.split(' ').next().unwrap_or_default();
            Text::body(caption, 15.0).color(theme::CREAM).draw(gui.canvas, column.min + Vec2::new(6.0, 12.0));
            let area = Rect::new(column.min.x, column.max.y - height - 2.0, column.size().x, height);
            gui.text_field(area, field, &field.text(self.model, self.lists), "");
            if gui.is_hovered(column) {
                gui.tooltip(row, Tooltip::new(&name, "", setting.help));
            }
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

/// A group's heading, with how many of its settings the level has changed.
fn show_group(gui: &mut Gui, area: Rect, (name, is_open, changed): (&str, bool, usize), toggle: Command) {
    gui.button(Button::new("", area).color(BUTTON_COLOR), toggle);
    let arrow = common::art::ICON_ARROW.at(left_middle(area, 20.0)).scaled(0.6).tinted(theme::GOLD);
    arrow.facing(if is_open { Vec2::Y } else { Vec2::X }).draw(gui.canvas);
    Text::display(name, 17.0)
        .color(theme::CREAM)
        .within(area.size().x - 76.0)
        .draw(gui.canvas, left_middle(area, 38.0));
    if changed > 0 {
        let badge = Rect::around(left_middle(area, area.size().x - 22.0), 24.0, 22.0);
        theme::PILL.draw(gui.canvas, badge, theme::GOLD);
        Text::body(&changed.to_string(), 15.0).color(theme::INK).centered().draw(gui.canvas, badge.center());
    }
}
