//! Shows one frame's widgets, each with its command.

use std::ops::Range;

use fairground_rules::{
    edit::Draft,
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    widgets::{
        Button, Focus, Response, Scrubber, TextField, compact_controls, draw_focus, prompt::fill_placeholders,
    },
};
use glam::Vec2;

use super::{Panel, PanelFocus, panel_focus::WidgetCommands, tooltip::Tooltip};
use crate::{
    assets::editor::art,
    editor::{
        buttons::CommandButton,
        commands::Command,
        layout::{FINGERTIP, ROW_GAP},
        state::{InputField, ListId, Lists, ScrollArea},
    },
};

/// Of an icon in the middle of a target for fingers.
const TOUCH_ICON_SIDE: f32 = 34.0;
/// A list with more rows than this out of view is too long to drag through.
const MOST_DRAGGED_ROWS: usize = 20;
/// A narrower list cannot spare a fingertip for its scroll bar.
const WIDE_LIST: f32 = 400.0;

/// Each method that shows a widget says whether it is hovered.
pub(in crate::editor) struct Gui<'a> {
    pub canvas: &'a mut Canvas,
    /// Seconds, for what moves only for show. With reduced motion it stands still.
    pub time: f64,
    /// Where the mouse is, even while it is busy.
    pub pointer: Option<Vec2>,
    /// Whether that is over one of the last frame's widgets.
    pub is_pointer_on_widget: bool,
    /// The field that is being typed in.
    pub active_field: Option<(InputField, &'a TextField)>,
    pub is_in_browser: bool,
    panels: &'a mut PanelFocus,
    /// Widgets come and go, so the focus keeps its place on screen, and not its index.
    focused_area: Option<Rect>,
    /// Handles are pressed and hovered only in here.
    clip: Rect,
    tooltip: Option<(Rect, Tooltip)>,
}

impl<'a> Gui<'a> {
    /// Nothing is hovered while it `is_busy` with a drag or a dialog.
    pub fn begin(
        canvas: &'a mut Canvas,
        time: f64,
        pointer: Option<Vec2>,
        is_busy: bool,
        panels: &'a mut PanelFocus,
    ) -> Self {
        let is_pointer_on_widget = pointer.is_some_and(|pointer| panels.focus.widget_at(pointer).is_some());
        let focused_area = panels.focused_area();
        panels.focus.begin_frame(panels.hover_point(pointer).filter(|_| !is_busy));
        panels.commands.clear();
        panels.scroll_areas.clear();
        let time = canvas.ambient_time(time);
        Self {
            canvas,
            time,
            pointer,
            is_pointer_on_widget,
            active_field: None,
            is_in_browser: false,
            panels,
            focused_area,
            clip: FIELD,
            tooltip: None,
        }
    }

    /// Draws the focus and the tooltip above all else. The widgets were those of `draft`.
    pub fn finish(self, draft: &Draft) {
        self.panels.revision = draft.revision();
        if let Some(area) = self.focused_area {
            self.panels.restore_focus(area.center());
        }
        if let Some(area) = self.panels.focused_area() {
            draw_focus(self.canvas, area, self.time);
        }
        if let Some((owner, tooltip)) = &self.tooltip {
            tooltip.draw(self.canvas, *owner);
        }
    }

    pub fn is_touch(&self) -> bool {
        self.canvas.touch_target.is_some()
    }

    /// The one of two sizes or layouts that suits the device in use.
    pub fn by_device<T>(&self, usual: T, touch: T) -> T {
        if self.is_touch() { touch } else { usual }
    }

    /// The target of a row, and that of the button at its end. For the mouse the button lies on the row.
    pub fn split_row(&self, row: Rect, button_side: f32) -> (Rect, Rect) {
        let usual =
            Rect::around(compact_controls::left_middle(row, row.size().x - 20.0), button_side, button_side);
        let edge = row.max.x - FINGERTIP;
        self.by_device(
            (row, usual),
            (Rect { max: row.max.with_x(edge), ..row }, Rect { min: row.min.with_x(edge), ..row }),
        )
    }

    /// The widgets that follow belong to this panel.
    pub fn begin_panel(&mut self, panel: Panel) {
        self.panels.focus.begin_group(panel.into());
    }

    /// The middle of a widget that has been shown.
    pub fn center_of(&self, command: &Command) -> Option<Vec2> {
        self.panels.center_of(|shown| shown == command)
    }

    /// Where the widgets with such a command have been shown.
    pub fn areas_of(&self, is_wanted: impl Fn(&Command) -> bool) -> Vec<Rect> {
        self.panels.areas_of(is_wanted).collect()
    }

    /// A list that has been shown.
    pub fn shown_list(&self, id: ListId) -> Option<ScrollArea> {
        self.panels.scroll_area(id)
    }

    pub fn hover_point(&self) -> Option<Vec2> {
        self.panels.focus.hover_point().filter(|&point| self.clip.contains(point))
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.hover_point().is_some_and(|point| area.contains(point))
    }

    /// Shows what is cut off at the edge of `area`.
    pub fn clipped(&mut self, area: Rect, show: impl FnOnce(&mut Self)) {
        let (outer, mut inner) = (self.canvas.state, self.canvas.state);
        self.canvas.clipped(area, |canvas| inner = canvas.state);
        (self.canvas.state, self.clip) = (inner, area);
        show(self);
        (self.canvas.state, self.clip) = (outer, FIELD);
    }

    pub fn tooltip(&mut self, owner: Rect, tooltip: Tooltip) {
        self.tooltip = Some((owner, tooltip));
    }

    /// Something for the mouse alone, which the caller draws.
    pub fn handle(&mut self, area: Rect, command: Command) -> bool {
        if area.overlaps(self.clip) {
            let visible = area.within(self.clip);
            self.add(command, None, |_, focus| focus.register_pointer_only(visible));
        }
        self.is_hovered(area)
    }

    /// The same on the level, where a finger's target is larger than its picture, and is moved into view for that.
    pub fn level_handle(&mut self, area: Rect, command: Command) -> bool {
        let size = area.size().max(Vec2::splat(FINGERTIP));
        let min = (area.center() - size / 2.0).clamp(self.clip.min, self.clip.max - size);
        let is_grown = self.is_touch() && area.overlaps(self.clip);
        self.handle(if is_grown { Rect { min, max: min + size } } else { area }, command)
    }

    /// A row of a list, which the caller draws.
    pub fn row(&mut self, area: Rect, command: Command) -> bool {
        self.add(command, None, |_, focus| focus.register(area))
    }

    pub fn button(&mut self, button: Button, command: Command) -> bool {
        self.add(command, None, |canvas, focus| button.show_compact(canvas, focus))
    }

    /// A button of the table of commands, with its tooltip.
    pub fn command_button(&mut self, button: Button, entry: &CommandButton) -> bool {
        let area = button.area();
        let is_hovered = self.button(button, entry.command.clone());
        if is_hovered {
            let help = fill_placeholders(self.canvas, entry.help);
            self.tooltip(area, Tooltip::new(entry.name, entry.shown_keys(self.is_in_browser), &help));
        }
        is_hovered
    }

    pub fn icon_button(&mut self, area: Rect, icon: Sprite, command: Command, tooltip: &str) {
        let face = self.by_device(area, Rect::around(area.center(), TOUCH_ICON_SIDE, TOUCH_ICON_SIDE));
        if self.add(command, None, |canvas, focus| {
            compact_controls::icon_button(canvas, focus, area, face, icon)
        }) {
            self.tooltip(area, Tooltip::new(tooltip, "", ""));
        }
    }

    pub fn text_field(&mut self, area: Rect, field: InputField, text: &str, placeholder: &str) {
        let (active, time) = (self.active_field.filter(|active| active.0 == field), self.time);
        // Enter goes from field to field, and the focus with it.
        self.focused_area = self.focused_area.map(|focused| if active.is_some() { area } else { focused });
        self.add(Command::EditText(field, area), None, |canvas, focus| match active {
            Some((_, active)) => active.show(canvas, focus, area, placeholder, time),
            None => TextField::show_inactive(canvas, focus, area, text, placeholder),
        });
    }

    pub fn search_field(&mut self, area: Rect, field: InputField, text: &str) {
        self.text_field(area, field, text, "Search");
        art::SEARCH
            .at(compact_controls::left_middle(area, area.size().x - 20.0))
            .scaled(0.62)
            .draw(self.canvas);
    }

    /// `adjust` is for Left and for Right.
    pub fn slider(
        &mut self,
        area: Rect,
        setting: &'static str,
        share: f32,
        color: Color,
        adjust: [Command; 2],
    ) {
        let drag = Command::DragSlider(setting, compact_controls::slider_groove(area));
        self.add(drag, Some(adjust), |canvas, focus| {
            compact_controls::slider(canvas, focus, area, share, color, art::HANDLE)
        });
    }

    /// A press anywhere in `row` flips it.
    pub fn toggle(&mut self, row: Rect, switch: Rect, is_on: bool, command: Command) {
        self.row(row, command);
        compact_controls::draw_toggle(self.canvas, switch, is_on, art::HANDLE);
    }

    /// A press anywhere in `row` goes to the next choice, except on the left arrow.
    pub fn stepper(&mut self, row: Rect, bar: Rect, name: &str, [previous, next]: [Command; 2]) {
        let edge = row.min.x + FINGERTIP;
        let (back, forward) = self.by_device(
            (Rect { max: bar.max.with_x(bar.min.x + 44.0), ..bar }, row),
            (Rect { max: row.max.with_x(edge), ..row }, Rect { min: row.min.with_x(edge), ..row }),
        );
        self.add(next.clone(), Some([previous.clone(), next]), |_, focus| focus.register_slider(forward));
        compact_controls::draw_stepper(self.canvas, bar, name);
        self.handle(back, previous);
    }

    /// The caller draws it.
    pub fn scrubber(&mut self, scrubber: Scrubber, adjust: [Command; 2]) -> bool {
        let usual = scrubber.hit_area();
        let area = self.by_device(usual, Rect::around(usual.center(), usual.size().x, FINGERTIP));
        self.add(Command::DragScrubber(scrubber), Some(adjust), |_, focus| focus.register_slider(area))
    }

    /// Has a drag or the wheel scroll a list that the caller lays out.
    pub fn scroll_area(&mut self, list: ScrollArea) {
        self.panels.scroll_areas.push(list);
    }

    /// Shows a scroll bar if the list needs one, and gives the rows in view, each with its place.
    pub fn list(
        &mut self,
        lists: &Lists,
        id: ListId,
        area: Rect,
        row_height: f32,
        count: usize,
    ) -> Vec<(usize, Rect)> {
        let visible = (area.size().y / row_height) as usize;
        let list = ScrollArea { id, area, row_height, hidden_rows: count.saturating_sub(visible) };
        let (first, mut width) = (lists.first_row(list), area.size().x);
        self.scroll_area(list);
        if list.hidden_rows > 0 {
            width -= self.scroll_bar(list, first..first + visible, count);
        }
        let place = |row: usize| {
            Rect::new(area.min.x, area.min.y + (row - first) as f32 * row_height, width, row_height - ROW_GAP)
        };
        (first..count.min(first + visible)).map(|row| (row, place(row))).collect()
    }

    /// Gives the width that it takes from the rows. A finger drags the rows themselves, unless there are very many.
    fn scroll_bar(&mut self, list: ScrollArea, visible: Range<usize>, count: usize) -> f32 {
        let (area, drag) = (list.area, Command::DragScrollBar(list));
        let strip = |width: f32| Rect { min: area.min.with_x(area.max.x - width), ..area };
        let mut bar = strip(compact_controls::SCROLL_BAR_WIDTH);
        let (mut width, mut is_hovered) = (bar.size().x + 4.0, false);
        if !self.is_touch() {
            is_hovered = self.add(drag, None, |_, focus| focus.register_pointer_only(bar.grown(3.0)));
        } else if list.hidden_rows > MOST_DRAGGED_ROWS && area.size().x > WIDE_LIST {
            (width, is_hovered) = (FINGERTIP, self.handle(strip(FINGERTIP), drag));
            bar = Rect::around(strip(FINGERTIP).center(), 2.0 * bar.size().x, bar.size().y);
        }
        compact_controls::draw_scroll_bar(self.canvas, bar, visible, count, is_hovered);
        width
    }

    /// `show` registers exactly one widget.
    fn add(
        &mut self,
        press: Command,
        adjust: Option<[Command; 2]>,
        show: impl FnOnce(&mut Canvas, &mut Focus) -> Response,
    ) -> bool {
        self.panels.commands.push(WidgetCommands { press, adjust });
        show(self.canvas, &mut self.panels.focus).is_hovered
    }
}
