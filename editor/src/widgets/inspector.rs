//! Shows a [`Form`] in the editor's own inspector.

use std::{collections::BTreeSet, mem};

use fairground_rules::level::{Range, Value};
use fairground_ui::widgets::theme::{CREAM, GOLD, LILAC};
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

use super::parts::{self, BODY, HEADING, ROW_HEIGHT, SMALL, Widget};
use crate::forms::{Field, FieldKey, Form, Subject};

const INPUT_WIDTH: f32 = 100.0;
const RESET_WIDTH: f32 = 58.0;
const HELP_MARGIN: Thickness = Thickness { left: 2.0, top: 0.0, right: 2.0, bottom: 8.0 };
/// Three times the stock speed, since a game may have forty settings.
const PIXELS_PER_NOTCH: f32 = 90.0;
/// A measure with a range wider than this is entered in whole steps.
const WIDE_RANGE: f64 = 50.0;

const TEXT_LABEL_WIDTH: f32 = 100.0;

pub struct Inspector {
    container: Widget,
    /// The inspector's own scroll viewer.
    viewer: Widget,
    pub form: Form,
    title: Widget,
    /// One for each field that is not in a closed group.
    rows: Vec<Row>,
    headings: Vec<(Handle<Button>, &'static str)>,
    open_groups: BTreeSet<&'static str>,
    /// Whether a group has been opened or closed since the widgets were built.
    needs_building: bool,
    /// Whether something has been typed that the form may not have taken as it is.
    has_entry: bool,
}

#[derive(Clone, Copy)]
struct Row {
    /// Its index in the form.
    field: usize,
    input: Widget,
    /// For a number: the box that it is typed in, and the input's own, which is hidden.
    boxes: (Widget, Widget),
    reset: Handle<Button>,
}

/// A field, and its new value, or none for its default, or why what was typed is refused.
pub type Entry = (FieldKey, Result<Option<Value>, String>);

impl Inspector {
    pub fn new(ui: &mut UserInterface, head: Widget) -> Self {
        let container = parts::stack(&mut ui.build_ctx(), []);
        ui.send(container, WidgetMessage::LinkWith(head));
        let viewer = ui.find_handle_up(head, &mut |widget| widget.cast::<ScrollViewer>().is_some());
        ui.send(viewer, ScrollViewerMessage::VScrollSpeed(PIXELS_PER_NOTCH));
        Self {
            container,
            viewer,
            form: Form::default(),
            title: Handle::NONE,
            rows: Vec::new(),
            headings: Vec::new(),
            open_groups: BTreeSet::from([""]),
            needs_building: true,
            has_entry: false,
        }
    }

    /// The line above the form, on which the editor names the type of a node.
    pub fn type_name_row(&self, ui: &UserInterface) -> Option<Widget> {
        ui[ui[self.viewer].parent()].children().iter().copied().find(|&child| ui[child].row() == 1)
    }

    /// Widgets are kept while the same fields are shown, so typing is not cut short. Says whether anything has changed.
    pub fn show(&mut self, ui: &mut UserInterface, form: Form) -> bool {
        let old = mem::replace(&mut self.form, form);
        let is_alike = |(a, b): (&Field, &Field)| (&a.key, &a.label, &a.help) == (&b.key, &b.label, &b.help);
        let has_same_fields = (&old.help, old.fields.len()) == (&self.form.help, self.form.fields.len())
            && old.fields.iter().zip(&self.form.fields).all(is_alike);
        let is_new = mem::take(&mut self.needs_building) || !has_same_fields;
        if is_new {
            self.build(ui);
        }
        if !has_same_fields && old.subject != self.form.subject {
            ui.send(self.viewer, ScrollViewerMessage::VerticalScroll(0.0));
        }
        let shows_all = mem::take(&mut self.has_entry) || is_new || old.subject != self.form.subject;
        let mut has_changed = shows_all || old.title != self.form.title;
        if has_changed {
            ui.send(self.title, TextMessage::Text(self.form.title.clone()));
        }
        for row in &self.rows {
            let state = |form: &Form| (form.fields[row.field].text(), form.fields[row.field].is_given);
            if shows_all || state(&old) != state(&self.form) {
                show_value(ui, row, &self.form.fields[row.field]);
                has_changed = true;
            }
        }
        let is_new_item = matches!(self.form.subject, Subject::Item(_)) && old.subject != self.form.subject;
        if let Some(first) =
            self.rows.first().filter(|row| is_new_item && self.form.fields[row.field].text().is_empty())
        {
            ui.send(first.input, WidgetMessage::Focus);
        }
        has_changed
    }

    /// Takes a message of the form's widgets.
    pub fn entry(&mut self, ui: &UserInterface, message: &UiMessage) -> Option<Entry> {
        let is_clicked = |button: Handle<Button>| message.data_from(button) == Some(&ButtonMessage::Click);
        if let Some(&(_, group)) = self.headings.iter().find(|heading| is_clicked(heading.0)) {
            if !self.open_groups.remove(group) {
                self.open_groups.insert(group);
            }
            self.needs_building = true;
        }
        let widgets = |row: &Row| [row.input, row.boxes.0, row.boxes.1, row.reset.to_base()];
        let row = self.rows.iter().find(|row| widgets(row).contains(&message.destination()))?;
        let field = &self.form.fields[row.field];
        let value =
            if is_clicked(row.reset) { Ok(None) } else { entered_value(ui, message, row, field)?.map(Some) };
        self.has_entry = true;
        Some((field.key.clone(), value))
    }

    /// A text box keeps every key to itself. On the keys that save and play, and on Enter, this hands the keyboard
    /// on, which commits what has been typed: to a question's next field, or else back to the viewport.
    pub fn release_focus(&self, editor: &Editor, message: &UiMessage) {
        let Some(&WidgetMessage::KeyDown(code)) = message.data() else { return };
        let (ui, bindings) = (editor.engine.user_interfaces.first(), &editor.settings.key_bindings);
        let key = HotKey::Some { code, modifiers: ui.keyboard_modifiers() };
        let is_for_editor = key == bindings.save_scene || key == bindings.run_game;
        if !(is_for_editor || code == KeyCode::Enter)
            || !ui.is_node_child_of(message.destination(), self.container)
        {
            return;
        }
        let viewport: Widget = editor.scene_viewer.frame().to_base();
        let mut from_here =
            self.rows.iter().map(|row| row.input).skip_while(|&input| input != message.destination());
        let next = match (&self.form.subject, self.rows.len()) {
            // The box for a new word stays ready for the next.
            (Subject::Item(_), 1) if !is_for_editor => from_here.next(),
            (Subject::Item(_), _) if !is_for_editor => from_here.nth(1),
            _ => None,
        };
        ui.send(viewport, WidgetMessage::Focus);
        next.into_iter().for_each(|next| ui.send(next, WidgetMessage::Focus));
        message.set_handled(!is_for_editor);
    }

    fn build(&mut self, ui: &mut UserInterface) {
        let (context, form) = (&mut ui.build_ctx(), &self.form);
        self.title = parts::text(context, "", HEADING, GOLD);
        (self.rows, self.headings) = (Vec::new(), Vec::new());
        let mut children = vec![self.title];
        children.extend((!form.help.is_empty()).then(|| parts::text(context, &form.help, SMALL, LILAC)));
        for (index, field) in form.fields.iter().enumerate() {
            let is_open = self.open_groups.contains(field.group);
            if field.group != index.checked_sub(1).map_or("", |before| form.fields[before].group) {
                let label = format!("{}  {}", if is_open { "–" } else { "+" }, field.group);
                let heading = parts::button(context, &label, HorizontalAlignment::Left);
                self.headings.push((heading, field.group));
                children.push(heading.to_base());
            }
            if is_open {
                self.rows.push(build_row(context, index, field, &mut children));
            }
        }
        ui.send(self.container, WidgetMessage::ReplaceChildren(children));
    }
}

fn build_row(context: &mut BuildContext, index: usize, field: &Field, children: &mut Vec<Widget>) -> Row {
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

fn show_value(ui: &UserInterface, &Row { input, boxes: (typed, _), reset, .. }: &Row, field: &Field) {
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
fn entered_value(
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
