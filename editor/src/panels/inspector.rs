//! Shows a [`InspectorForm`] at the top of the editor's own inspector.

use fairground_rules::level::{Range, Value};
use fairground_views::art_export::{CREAM, GOLD, LILAC};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::{Button, ButtonMessage},
        check_box::{CheckBoxBuilder, CheckBoxMessage},
        dropdown_list::{DropdownListBuilder, DropdownListMessage},
        grid::Column,
        key::HotKey,
        message::{KeyCode, UiMessage},
        numeric::{NumericUpDown, NumericUpDownBuilder, NumericUpDownMessage},
        scroll_viewer::{ScrollViewer, ScrollViewerMessage},
        text::TextMessage,
        text_box::{TextBoxBuilder, TextCommitMode},
        utils::make_dropdown_list_option,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use fyroxed_base::Editor;

use super::inspector_model::{FieldKey, FormField, InspectorForm};
use crate::{
    widgets,
    widgets::{BODY, HEADING, ROW_HEIGHT, SMALL, Widget},
};

const INPUT_WIDTH: f32 = 100.0;
const RESET_WIDTH: f32 = 58.0;
const HELP_MARGIN: Thickness = Thickness { left: 2.0, top: 0.0, right: 2.0, bottom: 8.0 };
/// Three times the stock speed, since a game may have forty settings.
const PIXELS_PER_NOTCH: f32 = 90.0;
/// A measure with a range wider than this is entered in whole steps.
const WIDE_RANGE: f64 = 50.0;

pub struct Inspector {
    container: Widget,
    /// The inspector's own scroll viewer.
    viewer: Widget,
    pub form: InspectorForm,
    title: Widget,
    /// One for each field.
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct Row {
    input: Widget,
    /// For a number: the box that it is typed in, and the input's own, which is hidden.
    boxes: (Widget, Widget),
    reset: Handle<Button>,
}

impl Inspector {
    pub fn new(ui: &mut UserInterface, head: Widget) -> Self {
        let container = widgets::stack(&mut ui.build_ctx(), []);
        ui.send(container, WidgetMessage::LinkWith(head));
        let viewer = ui.find_handle_up(head, &mut |widget| widget.cast::<ScrollViewer>().is_some());
        ui.send(viewer, ScrollViewerMessage::VScrollSpeed(PIXELS_PER_NOTCH));
        Self { container, viewer, form: InspectorForm::default(), title: Handle::NONE, rows: Vec::new() }
    }

    /// Widgets are kept while the same fields are shown for the same nodes, so typing is not cut short.
    pub fn show(&mut self, ui: &mut UserInterface, form: InspectorForm) {
        let labels = |form: &InspectorForm| {
            form.fields.iter().map(|field| field.label.clone()).collect::<Vec<String>>()
        };
        if (&form.nodes, &form.help, labels(&form)) != (&self.form.nodes, &self.form.help, labels(&self.form))
        {
            self.build(ui, &form);
        }
        ui.send(self.title, TextMessage::Text(form.title.clone()));
        for (field, &Row { input, boxes: (typed, _), reset }) in form.fields.iter().zip(&self.rows) {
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
        self.form = form;
    }

    /// The field that a message changes, and its new value, or none for its default, or why what was typed is refused.
    pub fn entry(
        &self,
        ui: &UserInterface,
        message: &UiMessage,
    ) -> Option<(&FormField, Result<Option<Value>, String>)> {
        let mut rows = self.form.fields.iter().zip(&self.rows);
        let (field, &Row { input, boxes: (typed, hidden), reset }) = rows.find(|(_, row)| {
            [row.input, row.boxes.0, row.boxes.1, row.reset.to_base()].contains(&message.destination())
        })?;
        if message.data_from(reset) == Some(&ButtonMessage::Click) {
            return Some((field, Ok(None)));
        }
        // While an arrow is dragged, the input shows in its own box what the number will be.
        if let Some(TextMessage::Text(text)) = message.data_for(hidden).filter(|_| !message.handled()) {
            ui.send_sync(typed, TextMessage::Text(text.clone()));
        }
        if let (Some(TextMessage::Text(text)), Some(setting)) = (message.data_from(typed), field.setting) {
            // A value that is taken will be shown when the level has changed.
            ui.send_sync(typed, TextMessage::Text(field.text()));
            let value =
                setting.parse_number(text).map(|number| Value::Number(setting.nearest_allowed(number)));
            let is_new = *text != field.text() && value.as_ref() != Ok(&field.value);
            return is_new.then(|| (field, value.map(Some)));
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
                TextMessage::Text(text) if field.key == FieldKey::Text => Value::Name(text.clone()),
                _ => return None,
            },
        };
        (value != field.value).then_some((field, Ok(Some(value))))
    }

    /// A text box keeps every key to itself. This hands the keyboard back to the viewport, which commits what
    /// has been typed, on Enter and on the keys that save and play.
    pub fn release_focus(&self, editor: &Editor, message: &UiMessage) {
        let Some(&WidgetMessage::KeyDown(code)) = message.data() else { return };
        let (ui, bindings) = (editor.engine.user_interfaces.first(), &editor.settings.key_bindings);
        let key = HotKey::Some { code, modifiers: ui.keyboard_modifiers() };
        let is_for_editor = key == bindings.save_scene || key == bindings.run_game || code == KeyCode::Enter;
        if is_for_editor && ui.is_node_child_of(message.destination(), self.container) {
            ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
            message.set_handled(false);
        }
    }

    fn build(&mut self, ui: &mut UserInterface, form: &InspectorForm) {
        let context = &mut ui.build_ctx();
        self.title = widgets::text(context, "", HEADING, GOLD);
        self.rows.clear();
        let mut children = vec![self.title];
        children.extend((!form.help.is_empty()).then(|| widgets::text(context, &form.help, SMALL, LILAC)));
        for field in &form.fields {
            let (input, reset) =
                (input(context, field), widgets::button(context, "Reset", "Go back to the default."));
            let label = widgets::text(context, field.caption(), BODY, CREAM);
            let cells = match field.key {
                FieldKey::Text => [Column::auto(), Column::strict(0.0), Column::stretch()],
                _ => [Column::stretch(), Column::strict(RESET_WIDTH), Column::strict(INPUT_WIDTH)],
            };
            children.push(widgets::row(
                context,
                &[(label, cells[0]), (reset.to_base(), cells[1]), (input, cells[2])],
            ));
            let help = widgets::text(context, &field.help, SMALL, LILAC);
            context[help].set_margin(HELP_MARGIN);
            children.push(help);
            self.rows.push(Row { input, boxes: replace_text_box(context, input), reset });
        }
        widgets::refill(ui, self.container, children);
        ui.send(self.viewer, ScrollViewerMessage::VerticalScroll(0.0));
    }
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

fn input(context: &mut BuildContext, field: &FormField) -> Widget {
    let widget = widgets::spaced().with_height(ROW_HEIGHT);
    match field.range() {
        Some(Range::Number { min, max, default, is_whole }) => {
            let (step, precision): (f64, usize) =
                match (is_whole || field.key != FieldKey::Setting, max - min > WIDE_RANGE) {
                    (true, _) => (1.0, 0),
                    (false, true) => (1.0, 1),
                    (false, false) => (0.05, 3),
                };
            let input = NumericUpDownBuilder::<f64>::new(widget).with_min_value(min).with_max_value(max);
            input.with_value(default).with_step(step).with_precision(precision).build(context).to_base()
        }
        Some(Range::Flag { default }) => {
            let widget = widgets::spaced().with_horizontal_alignment(HorizontalAlignment::Left);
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
        None if field.key == FieldKey::Text => TextBoxBuilder::new(widget)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(context)
            .to_base(),
        None => widgets::text(context, &field.value.to_string(), BODY, CREAM),
    }
}
