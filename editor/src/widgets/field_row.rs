//! The widgets of one field of a form: building them, showing its value, and reading what is entered.

use fairground_rules::level::{Range, Value};
use fairground_ui::widgets::theme::{CREAM, LILAC};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::Button,
        check_box::{CheckBoxBuilder, CheckBoxMessage},
        dropdown_list::{DropdownListBuilder, DropdownListMessage},
        grid::Column,
        message::UiMessage,
        numeric::{NumericUpDown, NumericUpDownBuilder, NumericUpDownMessage},
        text::TextMessage,
        text_box::{TextBoxBuilder, TextCommitMode},
        utils::make_dropdown_list_option,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

use super::parts::{self, BODY, ROW_HEIGHT, SMALL, Widget};
use crate::forms::{Field, FieldKey};

const INPUT_WIDTH: f32 = 100.0;
const RESET_WIDTH: f32 = 58.0;
const HELP_MARGIN: Thickness = Thickness { left: 2.0, top: 0.0, right: 2.0, bottom: 8.0 };
/// A measure with a range wider than this is entered in whole steps.
const WIDE_RANGE: f64 = 50.0;
const TEXT_LABEL_WIDTH: f32 = 100.0;

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Its index in the form.
    pub field: usize,
    pub input: Widget,
    /// For a number: the box that it is typed in, and the input's own, which is hidden.
    pub boxes: (Widget, Widget),
    pub reset: Handle<Button>,
}

pub(super) fn build_row(
    context: &mut BuildContext,
    index: usize,
    field: &Field,
    children: &mut Vec<Widget>,
) -> Row {
    let (input, reset) =
        (input(context, field), parts::button(context, "Reset", HorizontalAlignment::Center));
    let label = parts::text(context, &field.label, BODY, CREAM);
    let cells = match field.is_text() {
        true => [Column::strict(TEXT_LABEL_WIDTH), Column::strict(0.0), Column::stretch()],
        false => [Column::stretch(), Column::strict(RESET_WIDTH), Column::strict(INPUT_WIDTH)],
    };
    children.push(parts::row(context, &[(label, cells[0]), (reset.to_base(), cells[1]), (input, cells[2])]));
    if !field.help.is_empty() {
        let help = parts::text(context, &field.help, SMALL, LILAC);
        context[help].set_margin(HELP_MARGIN);
        children.push(help);
    }
    Row { field: index, input, boxes: replace_text_box(context, input), reset }
}

pub(super) fn show_value(
    ui: &UserInterface,
    &Row { input, boxes: (typed, _), reset, .. }: &Row,
    field: &Field,
) {
    ui.send(reset, WidgetMessage::Visibility(field.is_given));
    match (field.range(), &field.value) {
        (Some(Range::Number { .. }), &Value::Number(number)) => {
            ui.send_sync(input, NumericUpDownMessage::Value(number));
            ui.send_sync(typed, TextMessage::Text(field.text()));
        }
        (Some(Range::Flag { .. }), &Value::Flag(flag)) => {
            ui.send_sync(input, CheckBoxMessage::Check(Some(flag)))
        }
        (Some(Range::Choice { options }), Value::Name(name)) => {
            ui.send_sync(
                input,
                DropdownListMessage::Selection(options.iter().position(|option| option == name)),
            );
        }
        (None, Value::Name(name)) => ui.send_sync(input, TextMessage::Text(name.clone())),
        _ => {}
    }
}

/// Nothing unless the message gives the field another value.
pub(super) fn entered_value(
    ui: &UserInterface,
    message: &UiMessage,
    row: &Row,
    field: &Field,
) -> Option<Result<Value, String>> {
    let &Row { input, boxes: (typed, hidden), .. } = row;
    // While an arrow is dragged, the input shows in its own box what the number will be.
    if let Some(TextMessage::Text(text)) = message.data_for(hidden).filter(|_| !message.handled()) {
        ui.send_sync(typed, TextMessage::Text(text.clone()));
    }
    if let (Some(TextMessage::Text(text)), Some(setting)) = (message.data_from(typed), field.setting) {
        // A value that is taken will be shown when the level has changed.
        ui.send_sync(typed, TextMessage::Text(field.text()));
        let value = setting.parse_number(text).map(|number| Value::Number(setting.nearest_allowed(number)));
        let is_new = *text != field.text() && value.as_ref() != Ok(&field.value);
        return is_new.then_some(value);
    }
    if !message.is_from(input) {
        return None;
    }
    let value = match field.range() {
        Some(Range::Number { is_whole, .. }) => match *message.data::<NumericUpDownMessage<f64>>()? {
            NumericUpDownMessage::Value(number) if number.is_finite() => {
                // Stepping by tenths leaves rounding errors in the last digits.
                let steps: f64 = if is_whole { 1.0 } else { 1e6 };
                Value::Number((number * steps).round() / steps)
            }
            _ => return None,
        },
        Some(Range::Flag { .. }) => {
            message.data().map(|CheckBoxMessage::Check(flag)| Value::Flag(*flag == Some(true)))?
        }
        Some(Range::Choice { options }) => match *message.data()? {
            DropdownListMessage::Selection(Some(index)) => Value::Name(options[index].to_owned()),
            _ => return None,
        },
        None => match message.data()? {
            TextMessage::Text(text) if field.is_text() => Value::Name(text.clone()),
            _ => return None,
        },
    };
    (value != field.value).then_some(Ok(value))
}

/// A number's input reads only Rust's notation, and would take `12.000` for 12. It keeps its arrows, and gets a box that
/// it does not read. Gives that box and the one that it replaces.
fn replace_text_box(context: &mut BuildContext, input: Widget) -> (Widget, Widget) {
    let Some(own) =
        context[input].cast::<NumericUpDown<f64>>().map(|number| number.field.to_base::<UiNode>())
    else {
        return (Handle::NONE, Handle::NONE);
    };
    let typed: Widget = TextBoxBuilder::new(WidgetBuilder::new())
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .with_text_commit_mode(TextCommitMode::Changed)
        .build(context)
        .to_base();
    let parent: Widget = context[own].parent();
    context[own].set_visibility(false);
    context.link(typed, parent);
    (typed, own)
}

fn input(context: &mut BuildContext, field: &Field) -> Widget {
    let widget = parts::spaced().with_height(ROW_HEIGHT);
    match field.range() {
        Some(Range::Number { min, max, default, is_whole }) => {
            let (step, precision): (f64, usize) =
                match (is_whole || !matches!(field.key, FieldKey::Setting(_)), max - min > WIDE_RANGE) {
                    (true, _) => (1.0, 0),
                    (false, true) => (1.0, 1),
                    (false, false) => (0.05, 3),
                };
            let input = NumericUpDownBuilder::<f64>::new(widget).with_min_value(min).with_max_value(max);
            input.with_value(default).with_step(step).with_precision(precision).build(context).to_base()
        }
        Some(Range::Flag { default }) => {
            let widget = parts::spaced().with_horizontal_alignment(HorizontalAlignment::Left);
            CheckBoxBuilder::new(widget.with_vertical_alignment(VerticalAlignment::Center))
                .checked(Some(default))
                .build(context)
                .to_base()
        }
        Some(Range::Choice { options }) => {
            let options = options.iter().map(|option| make_dropdown_list_option(context, option)).collect();
            DropdownListBuilder::new(widget)
                .with_items(options)
                .with_close_on_selection(true)
                .build(context)
                .to_base()
        }
        None if field.is_text() => TextBoxBuilder::new(widget)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(context)
            .to_base(),
        None => parts::text(context, &field.value.to_string(), BODY, CREAM),
    }
}
