//! The inspector's pages for an author's own words, backdrop and props.

use fairground_import::picture::PictureUse;
use fairground_rules::{
    geometry::Rect,
    level::{
        Named, Piece, Value,
        decorations::{Prop, SHAPE},
    },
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
use fairground_views::decorations;

use crate::{
    assets::editor::art,
    editor::{
        commands::{Command, ScreenCommand},
        gui::{Gui, Tooltip},
        layout::{FINGERTIP, TOUCH_ROW_HEIGHT},
        state::{InputField, ListId, Lists, Model, display_name},
    },
};

const FIELD_HEIGHT: f32 = 34.0;
const CAPTION_HEIGHT: f32 = 24.0;
const PROP_COLUMNS: usize = 5;
const TOUCH_PROP_COLUMNS: usize = 4;
const PROP_ROW_HEIGHT: f32 = 52.0;
/// The fields of the page of words: the caption and the advice of each.
const WORDS: [(InputField, &str, &str); 3] = [
    (InputField::Author, "Author", "Who made it?"),
    (InputField::Description, "Start card", "What is it about?"),
    (InputField::Closing, "Closing message", "What a winner reads"),
];

/// A row of buttons, one for each page.
pub(super) fn show_tabs(gui: &mut Gui, area: Rect, tabs: &[(&str, bool, Command)]) {
    let pitch = area.size().x / tabs.len() as f32;
    for (index, (label, is_open, command)) in tabs.iter().enumerate() {
        let tab = Rect::new(area.min.x + index as f32 * pitch, area.min.y, pitch - 3.0, area.size().y);
        let (color, ink) = if *is_open { (theme::GOLD, theme::INK) } else { (BUTTON_COLOR, theme::CREAM) };
        gui.button(Button::new("", tab).color(color), command.clone());
        Text::body(label, 16.0).color(ink).centered().within(pitch - 12.0).draw(gui.canvas, tab.center());
    }
}

pub(super) fn show_words(gui: &mut Gui, area: Rect, model: &Model, lists: &Lists) {
    let mut top = area.min.y;
    let shares = gui.by_device([0.16, 0.42, 0.42], [0.21, 0.395, 0.395]);
    for ((field, caption, advice), share) in WORDS.into_iter().zip(shares) {
        let part = Rect::new(area.min.x, top, area.size().x, area.size().y * share);
        top = part.max.y;
        let caption_area = Rect { max: part.max.with_y(part.min.y + CAPTION_HEIGHT), ..part };
        Text::display(caption, 16.0).color(theme::GOLD).draw(gui.canvas, left_middle(caption_area, 4.0));
        let below = Rect { min: part.min.with_y(caption_area.max.y), ..part };
        show_long_field(gui, below, field, &field.text(model, lists), advice);
    }
}

/// A field at the top of `area`, and beneath it the whole of a text that is too long for it or has several lines.
fn show_long_field(gui: &mut Gui, area: Rect, field: InputField, text: &str, advice: &str) {
    let line = Rect { max: area.max.with_y(area.min.y + gui.by_device(FIELD_HEIGHT, FINGERTIP)), ..area };
    gui.text_field(line, field, text, advice);
    let rest = Rect { min: area.min.with_y(line.max.y), ..area }.grown(-4.0);
    let is_cut = text.contains('\n') || TextField::overflow(gui.canvas, line, text).is_some();
    if rest.size().y > FIELD_HEIGHT && is_cut {
        Text::body(text, 14.0).color(theme::LILAC).draw_wrapped(gui.canvas, rest);
    }
}

/// A button that picks a picture, and one that removes it if there is one.
pub(super) fn show_picture_buttons(
    gui: &mut Gui,
    area: Rect,
    label: &str,
    purpose: PictureUse,
    remove: Option<Command>,
) {
    let bin = Rect { min: area.min.with_x(area.max.x - area.size().y), ..area };
    let pick = if remove.is_some() { Rect { max: area.max.with_x(bin.min.x - 4.0), ..area } } else { area };
    if gui.button(
        Button::new(label, pick).color(theme::TEAL),
        Command::Screen(ScreenCommand::PickPicture(purpose)),
    ) {
        gui.tooltip(
            pick,
            Tooltip::new(label, "", "Picks a PNG or a JPEG. You can also drop one on the window."),
        );
    }
    if let Some(remove) = remove {
        gui.icon_button(bin, art::BIN, remove, "Remove the picture");
    }
}

pub(super) fn show_props(gui: &mut Gui, area: Rect, piece: &Piece, lists: &Lists) {
    let (columns, row_height) =
        gui.by_device((PROP_COLUMNS, PROP_ROW_HEIGHT), (TOUCH_PROP_COLUMNS, TOUCH_ROW_HEIGHT));
    let rows: Vec<&[Prop]> = Prop::ALL.chunks(columns).collect();
    for (row, line) in gui.list(lists, ListId::Props, area, row_height, rows.len()) {
        let pitch = line.size().x / columns as f32;
        for (column, &prop) in rows[row].iter().enumerate() {
            let tile = Rect::new(line.min.x + column as f32 * pitch, line.min.y, pitch - 3.0, line.size().y);
            if lists.locked_props.contains(&prop) {
                decorations::sprite(prop).within(tile.grown(-5.0)).faded(0.35).draw(gui.canvas);
                common::art::LOCK.within(Rect::around(tile.center(), 26.0, 26.0)).draw(gui.canvas);
                if gui.is_hovered(tile) {
                    gui.tooltip(
                        tile,
                        Tooltip::new("A prize", "", "Tickets buy it, under Prizes in the menu."),
                    );
                }
                continue;
            }
            let color = if piece.settings.get(&SHAPE) == prop { theme::GOLD } else { BUTTON_COLOR };
            let choose =
                Command::SetSetting(SHAPE.name.to_owned(), Some(Value::Name(prop.name().to_owned())));
            if gui.button(Button::new("", tile).color(color), choose) {
                gui.tooltip(tile, Tooltip::new(&display_name(&prop.name().replace('-', " ")), "", ""));
            }
            decorations::sprite(prop).within(tile.grown(-5.0)).draw(gui.canvas);
        }
    }
}
