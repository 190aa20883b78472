//! Shows a [`Form`] in the editor's own inspector.

use std::{collections::BTreeSet, mem};

use fairground_rules::level::Value;
use fairground_ui::widgets::theme::{GOLD, LILAC};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        HorizontalAlignment, UserInterface,
        button::{Button, ButtonMessage},
        key::HotKey,
        message::{KeyCode, UiMessage},
        scroll_viewer::{ScrollViewer, ScrollViewerMessage},
        text::TextMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::Editor;

use super::{
    field_row::{Row, build_row, entered_value, show_value},
    parts::{self, HEADING, SMALL, Widget},
};
use crate::forms::{Field, FieldKey, Form, Subject};

/// Three times the stock speed, since a game may have forty settings.
const PIXELS_PER_NOTCH: f32 = 90.0;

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
