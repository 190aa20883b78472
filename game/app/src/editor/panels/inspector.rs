//! The settings of the level, or of the selected pieces, each with its range and its help.

use fairground_rules::{
    geometry::Rect,
    level::{Range, Setting, Value},
};
use fairground_ui::{
    common,
    draw::Color,
    text::Text,
    widgets::{TextField, theme},
};
use fairground_views::api::Element;
use glam::Vec2;

use super::{PLAIN, Pane, Panel, SIDE, Tip};
use crate::{
    data::editor::art,
    editor::{
        Command, Editor,
        input::{Field, share_of},
        palette::title,
        viewport::level_drawing,
    },
};

const HEADING: Rect = Rect::new(SIDE.min.x, SIDE.min.y + 4.0, 264.0, 34.0);
const BELOW_HEADING: Rect = Rect::new(SIDE.min.x, HEADING.max.y + 4.0, 264.0, 32.0);
const ROWS: Rect = Rect::new(SIDE.min.x, BELOW_HEADING.max.y + 8.0, 264.0, 385.0);
/// A piece's help takes the room of the search, and of one row.
const HELP: Rect = Rect { max: Vec2::new(ROWS.max.x, ROWS.min.y + ROW_HEIGHT - 6.0), ..BELOW_HEADING };
const PIECE_ROWS: Rect = Rect { min: Vec2::new(ROWS.min.x, ROWS.min.y + ROW_HEIGHT), ..ROWS };
const ROW_HEIGHT: f32 = 55.0;

enum Row<'a> {
    Angle,
    Setting(&'static Setting),
    /// One that the level gives and its game does not have.
    Unknown(&'a str),
}

impl Editor {
    pub(super) fn show_inspector(&self, panel: &mut Panel) {
        let (piece, declared, given) = (self.inspected(), self.declared(), self.given());
        let kind = piece.and_then(|piece| self.draft.game().piece(&piece.kind));
        let mut wanted = String::new();
        if let Some(piece) = piece {
            self.show_piece_heading(
                panel,
                &piece.kind,
                kind.map_or("This game has no such piece.", |kind| kind.help),
            );
        } else {
            Text::display("Level settings", 20.0)
                .color(theme::GOLD)
                .draw(panel.canvas, left_middle(HEADING, 4.0));
            panel.search(BELOW_HEADING, Field::SettingSearch, &self.browsing.setting_search);
            wanted = title(self.browsing.setting_search.trim()).to_lowercase();
        }
        let is_found = |text: &str| title(text).to_lowercase().contains(&wanted);
        let unknown = given.0.keys().filter(|name| !declared.iter().any(|setting| setting.name == *name));
        let mut found: Vec<&'static Setting> =
            declared.iter().copied().filter(|it| is_found(it.name) || is_found(it.help)).collect();
        // A choice is mostly the scenery, which a newcomer wants first.
        found
            .sort_by_key(|setting| (!is_found(setting.name), !matches!(setting.range, Range::Choice { .. })));
        let rows: Vec<Row> = (kind.filter(|kind| kind.turns).map(|_| Row::Angle).into_iter())
            .chain(unknown.filter(|name| is_found(name)).map(|name| Row::Unknown(name)))
            .chain(found.into_iter().map(Row::Setting))
            .collect();
        let (pane, list) =
            if piece.is_some() { (Pane::PieceSettings, PIECE_ROWS) } else { (Pane::LevelSettings, ROWS) };
        for (index, area) in panel.rows(&self.browsing, pane, list, ROW_HEIGHT, rows.len()) {
            theme::PILL.draw(panel.canvas, area, PLAIN.faded(0.38));
            match rows[index] {
                Row::Setting(setting) => self.show_setting(panel, setting, area),
                Row::Angle => {
                    Text::body("Angle, in degrees", 15.0)
                        .color(theme::CREAM)
                        .draw(panel.canvas, left_middle(area, 10.0));
                    panel.field(
                        Rect::new(area.max.x - 80.0, area.min.y + 11.0, 74.0, 28.0),
                        Field::Angle,
                        &self.text_of(Field::Angle),
                        "",
                    );
                }
                Row::Unknown(name) => {
                    TextField::draw_inactive(
                        panel.canvas,
                        Rect::new(area.min.x, area.min.y + 10.0, 200.0, 30.0),
                        name,
                        theme::PINK,
                    );
                    let bin = Rect::around(left_middle(area, area.size().x - 22.0), 32.0, 32.0);
                    panel.icon_button(
                        bin,
                        art::BIN,
                        Command::Set(name.to_owned(), None),
                        "There is no such setting: remove it",
                    );
                }
            }
        }
        if rows.is_empty() {
            let words = if piece.is_some() { "It has nothing to set." } else { "No setting matches." };
            Text::body(words, 15.0).color(theme::LILAC).centered().draw(panel.canvas, ROWS.center());
        }
    }

    fn show_piece_heading(&self, panel: &mut Panel, kind: &str, help: &str) {
        let picture = Rect::new(HEADING.min.x, HEADING.min.y, 34.0, 34.0);
        level_drawing::icon(self.stall, Element::Piece(kind)).within(picture).draw(panel.canvas);
        let mut owners: Vec<_> = self.selection.parts.iter().map(|part| part.0).collect();
        owners.dedup();
        let kind: String = kind.chars().take(24).collect();
        let name = if owners.len() > 1 { format!("{kind} × {}", owners.len()) } else { kind };
        Text::display(&name, 20.0)
            .color(theme::GOLD)
            .within(150.0)
            .draw(panel.canvas, left_middle(HEADING, 40.0));
        let back = Rect { min: HEADING.min.with_x(HEADING.max.x - 68.0), ..HEADING };
        if panel.plate(back, PLAIN, Command::Deselect) {
            panel.tip(
                back,
                Tip::new("Level settings", "Escape", "Selects nothing, and shows the level's own settings."),
            );
        }
        Text::body("Level", 14.0).color(theme::CREAM).centered().draw(panel.canvas, back.center() - Vec2::Y);
        Text::body(help, 14.0).color(theme::LILAC).draw_wrapped(panel.canvas, HELP.grown(-3.0));
    }

    fn show_setting(&self, panel: &mut Panel, setting: &'static Setting, area: Rect) {
        let (value, name) = (self.given().get(setting), title(setting.name));
        let set = |value: Value| Command::Set(setting.name.to_owned(), Some(value));
        if panel.is_hovered(area) {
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
                    format!("{}\nIt is usually {}.", setting.help, title(&usual.to_string()).to_uppercase())
                }
            };
            panel.tip(area, Tip::new(&name, "", &help.replace('`', "")));
        }
        let is_given = self.given().0.contains_key(setting.name);
        let label = Text::body(&name, 16.0).color(if is_given { theme::GOLD } else { theme::CREAM });
        label.within(area.size().x - 100.0).draw(panel.canvas, area.min + Vec2::new(10.0, 16.0));
        let lower = Rect::new(area.min.x + 8.0, area.min.y + 29.0, area.size().x - 42.0, 19.0);
        match setting.range {
            Range::Number { .. } => {
                let field = Field::Setting(setting.name);
                panel.field(
                    Rect::new(area.max.x - 84.0, area.min.y + 3.0, 80.0, 26.0),
                    field,
                    &value.to_string(),
                    "",
                );
                panel.slider(lower, setting.name, share_of(setting.range, &value), self.stall.accent);
            }
            Range::Flag { .. } => {
                let is_on = value == Value::Flag(true);
                panel.spot(area, set(Value::Flag(!is_on)));
                panel.switch(Rect::new(area.max.x - 58.0, area.min.y + 6.0, 50.0, 22.0), is_on);
            }
            Range::Choice { options } => {
                let chosen = self.given().option_index(setting).unwrap_or(0);
                let option =
                    |steps: usize| set(Value::Name(options[(chosen + steps) % options.len()].to_owned()));
                panel.spot(area, option(1));
                panel.stepper(lower, &title(options[chosen]), option(options.len() - 1));
            }
        }
        if is_given {
            let reset = Rect::around(area.max - Vec2::new(17.0, 12.0), 24.0, 22.0);
            panel.icon_button(
                reset,
                art::UNDO,
                Command::Set(setting.name.to_owned(), None),
                "Back to the usual",
            );
        }
    }
}

impl Panel<'_> {
    pub(super) fn search(&mut self, area: Rect, field: Field, text: &str) {
        self.field(area, field, text, "Search");
        art::SEARCH.at(left_middle(area, area.size().x - 20.0)).scaled(0.62).draw(self.canvas);
    }

    fn slider(&mut self, area: Rect, setting: &'static str, share: f32, color: Color) {
        let groove = Rect::around(area.center(), area.size().x - 14.0, 8.0);
        let is_hovered = self.spot(area, Command::Slide(setting, groove));
        let knob = left_middle(groove, groove.size().x * share);
        theme::PILL.draw(self.canvas, groove, theme::INK);
        theme::PILL.draw(self.canvas, Rect { max: groove.max.with_x(knob.x), ..groove }, color);
        art::HANDLE
            .at(knob)
            .scaled(if is_hovered { 1.25 } else { 1.05 })
            .tinted(theme::CREAM)
            .draw(self.canvas);
    }

    fn switch(&mut self, area: Rect, is_on: bool) {
        theme::PILL.draw(self.canvas, area, if is_on { theme::GREEN } else { theme::INK });
        let knob = left_middle(area, if is_on { area.size().x - 12.0 } else { 12.0 });
        art::HANDLE.at(knob).scaled(1.3).tinted(theme::CREAM).draw(self.canvas);
    }

    /// A name between two arrows. The left one has its own command.
    fn stepper(&mut self, area: Rect, name: &str, previous: Command) {
        theme::PILL.draw(self.canvas, area, theme::INK);
        Text::display(name, 15.0).color(theme::CREAM).centered().draw(self.canvas, area.center());
        for (x, heading) in [(14.0, Vec2::NEG_X), (area.size().x - 14.0, Vec2::X)] {
            common::art::ICON_ARROW
                .at(left_middle(area, x))
                .facing(heading)
                .scaled(0.55)
                .tinted(theme::GOLD)
                .draw(self.canvas);
        }
        self.spot(Rect { max: area.max.with_x(area.min.x + 44.0), ..area }, previous);
    }
}

/// The place so many pixels in from the middle of the left side.
pub(super) fn left_middle(area: Rect, inset: f32) -> Vec2 {
    Vec2::new(area.min.x + inset, area.center().y)
}
