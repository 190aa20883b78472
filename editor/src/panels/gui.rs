//! The few controls that the panels are made of.

use fairground_rules::{Playable, geometry::Rect};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::theme,
};
use fairground_views::api::AnyView;
use glam::Vec2;

use super::Action;

/// These go with the Fyrox editor's dark greys.
pub(super) const BACKGROUND: Color = Color::hex(0x26262b);
pub(super) const SUNKEN: Color = Color::hex(0x1b1b20);
pub(super) const RAISED: Color = Color::hex(0x3b3b44);
pub(super) const CHOSEN: Color = Color::hex(0x5e4aa8);
/// For words that matter less.
pub(super) const DIM: Color = Color::hex(0xa5a1b8);

pub(super) const ROW_HEIGHT: f32 = 26.0;
pub(super) const TEXT_SIZE: f32 = 14.0;
const PADDING: f32 = 6.0;
pub(super) const SCROLL_BAR_WIDTH: f32 = 10.0;
const SHORTEST_THUMB: f32 = 24.0;
/// No label has room for more, and measuring a longer text would only cost time.
const MOST_LABEL_CHARACTERS: usize = 300;

struct Region {
    area: Rect,
    action: Option<Action>,
    help: String,
}

/// What a panel keeps from one frame to the next.
#[derive(Default)]
pub struct PanelState {
    /// The topmost last.
    regions: Vec<Region>,
    scroll: f32,
    /// The scroll bar, and how far the panel can be scrolled.
    scroll_bar: (Rect, f32),
    /// The row that was last brought into view.
    revealed: Option<usize>,
    /// The game's view of a level, which is costly to make.
    pub(super) view: Option<(Playable, Box<dyn AnyView>)>,
}

impl PanelState {
    /// What a press at a place would do, from the topmost region down.
    pub fn actions_at(&self, at: Vec2) -> impl Iterator<Item = &Action> {
        self.regions_at(at).filter_map(|region| region.action.as_ref())
    }

    /// What there is to say of a place.
    pub fn help_at(&self, at: Vec2) -> Option<&str> {
        self.regions_at(at).map(|region| region.help.as_str()).find(|help| !help.is_empty())
    }

    /// By so many pixels, downward.
    pub fn scroll_by(&mut self, pixels: f32) {
        self.scroll = (self.scroll + pixels).clamp(0.0, self.scroll_bar.1);
    }

    /// Puts the scroll bar's thumb at a height.
    pub fn drag_scroll_bar(&mut self, y: f32) {
        let (bar, most) = self.scroll_bar;
        let thumb = thumb_height(bar, most);
        self.scroll =
            ((y - bar.min.y - thumb / 2.0) / (bar.size().y - thumb).max(1.0)).clamp(0.0, 1.0) * most;
    }

    fn regions_at(&self, at: Vec2) -> impl Iterator<Item = &Region> {
        self.regions.iter().rev().filter(move |region| region.area.contains(at))
    }
}

/// One frame of one panel.
pub(super) struct Gui<'a> {
    pub canvas: &'a mut Canvas,
    pub state: &'a mut PanelState,
    /// What has not been taken yet.
    pub area: Rect,
    pub pointer: Option<Vec2>,
    clip: Rect,
}

impl<'a> Gui<'a> {
    pub fn begin(
        canvas: &'a mut Canvas,
        area: Rect,
        pointer: Option<Vec2>,
        state: &'a mut PanelState,
    ) -> Self {
        state.regions.clear();
        canvas.fill(area, BACKGROUND);
        Self { canvas, state, area, pointer, clip: area }
    }

    pub fn take_top(&mut self, height: f32) -> Rect {
        let taken = Rect { max: self.area.max.with_y(self.area.min.y + height), ..self.area };
        self.area.min.y = taken.max.y;
        taken
    }

    pub fn take_bottom(&mut self, height: f32) -> Rect {
        let taken = Rect { min: self.area.min.with_y(self.area.max.y - height), ..self.area };
        self.area.max.y = taken.min.y;
        taken
    }

    /// Neither draws nor takes a press outside `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Gui)) {
        let (state, clip, pointer) = (&mut *self.state, area.within(self.clip), self.pointer);
        let pointer = pointer.filter(|&at| clip.contains(at));
        self.canvas.clipped(area, |canvas| draw(&mut Gui { canvas, state, area, pointer, clip }));
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|at| area.contains(at))
    }

    /// Says whether the pointer is on it.
    pub fn region(&mut self, area: Rect, action: Option<Action>, help: impl Into<String>) -> bool {
        if area.overlaps(self.clip) {
            self.state.regions.push(Region { area: area.within(self.clip), action, help: help.into() });
        }
        self.is_hovered(area)
    }

    /// Something to press, with nothing on it. With no action, it is disabled.
    pub fn plate(&mut self, area: Rect, is_chosen: bool, action: Option<Action>, help: impl Into<String>) {
        let is_enabled = action.is_some();
        let is_hovered = self.region(area, action, help) && is_enabled;
        let color = if is_chosen { CHOSEN } else { RAISED.faded(if is_enabled { 1.0 } else { 0.4 }) };
        self.canvas.fill(area.grown(-1.5), color.mixed(Color::WHITE, if is_hovered { 0.12 } else { 0.0 }));
    }

    pub fn button(&mut self, area: Rect, label: &str, is_chosen: bool, action: Option<Action>, help: &str) {
        let color = if action.is_some() { theme::CREAM } else { DIM.faded(0.6) };
        self.plate(area, is_chosen, action, help);
        Text::body(label, TEXT_SIZE)
            .color(color)
            .centered()
            .within(area.size().x - PADDING)
            .draw(self.canvas, area.center());
    }

    pub fn icon_button(
        &mut self,
        area: Rect,
        icon: Sprite,
        is_chosen: bool,
        action: Option<Action>,
        help: &str,
    ) {
        let opacity: f32 = if action.is_some() { 1.0 } else { 0.3 };
        self.plate(area, is_chosen, action, help);
        icon.within(area.grown(-5.0)).faded(opacity).draw(self.canvas);
    }

    /// A row of a list, which is plain unless it is chosen or the pointer is on it.
    pub fn row(&mut self, area: Rect, is_chosen: bool, action: Option<Action>, help: impl Into<String>) {
        let is_lit = action.is_some() && self.is_hovered(area);
        self.region(area, action, help);
        if is_chosen || is_lit {
            self.canvas.fill(area, if is_chosen { CHOSEN } else { RAISED });
        }
    }

    /// Shows where the row that is held would go, if the pointer is on this other one.
    pub fn drop_mark(&mut self, area: Rect, held: usize, index: usize) {
        if held != index && self.is_hovered(area) {
            let y = if held < index { area.max.y - 3.0 } else { area.min.y };
            self.canvas.fill(Rect::new(area.min.x, y, area.size().x, 3.0), theme::GOLD);
        }
    }

    /// One line, cut short if it does not fit.
    pub fn label(&mut self, area: Rect, words: &str, color: Color) {
        self.sized_label(area, words, TEXT_SIZE, color);
    }

    pub fn sized_label(&mut self, area: Rect, words: &str, size: f32, color: Color) {
        let room = (area.size().x - 2.0 * PADDING).max(1.0);
        let mut line: String =
            words.chars().take(MOST_LABEL_CHARACTERS).map(|it| if it == '\n' { ' ' } else { it }).collect();
        let width = Text::body(&line, size).width(self.canvas);
        if width > room {
            let kept = (line.chars().count() as f32 * room / width) as usize;
            line = line.chars().take(kept.saturating_sub(2)).chain(['…']).collect();
        }
        Text::body(&line, size)
            .color(color)
            .within(room)
            .draw(self.canvas, area.center().with_x(area.min.x + PADDING));
    }

    pub fn paragraph(&mut self, area: Rect, words: &str, color: Color) {
        let inner = Rect { min: area.min + Vec2::X * PADDING, max: area.max - Vec2::X * PADDING };
        Text::body(words, TEXT_SIZE - 1.0).color(color).draw_wrapped(self.canvas, inner);
    }

    /// In place of what there is nothing of.
    pub fn placeholder(&mut self, words: &str) {
        Text::body(words, TEXT_SIZE)
            .color(DIM)
            .centered()
            .draw_wrapped(self.canvas, self.area.grown(-2.0 * PADDING));
    }

    /// Gives the rest of the panel to something of this height. There is one scroll bar to a panel.
    pub fn scrolled(&mut self, height: f32, draw: impl FnOnce(&mut Gui)) {
        let (mut window, most) = (self.area, (height - self.area.size().y).max(0.0));
        let bar = Rect { min: window.min.with_x(window.max.x - SCROLL_BAR_WIDTH), ..window };
        self.state.scroll_bar = (bar, most);
        self.state.scroll_by(0.0);
        if most > 0.0 {
            let thumb = thumb_height(bar, most);
            let top = bar.min.y + (bar.size().y - thumb) * self.state.scroll / most;
            let is_hovered = self.region(bar, Some(Action::Scroll), "");
            self.canvas.fill(bar, SUNKEN);
            self.canvas.fill(
                Rect::new(bar.min.x, top, SCROLL_BAR_WIDTH, thumb).grown(-2.0),
                DIM.faded(if is_hovered { 1.0 } else { 0.5 }),
            );
            window.max.x = bar.min.x;
        }
        let top = window.min.y - self.state.scroll.round();
        self.clipped(window, |gui| {
            gui.area = Rect::new(window.min.x, top, window.size().x, height);
            draw(gui);
        });
    }

    /// The same for rows of one height. Only those in view are drawn, and a new current one is brought into view.
    pub fn list(
        &mut self,
        row_height: f32,
        count: usize,
        current: Option<usize>,
        mut draw: impl FnMut(&mut Gui, usize, Rect),
    ) {
        let (window, current) = (self.area.size().y, current.filter(|&row| row < count));
        if let Some(row) = current.filter(|_| self.state.revealed != current) {
            let top = row as f32 * row_height;
            self.state.scroll = self.state.scroll.max(top + row_height - window).min(top);
        }
        self.state.revealed = current;
        self.scrolled(count as f32 * row_height, |gui| {
            let (Rect { min, max }, first) = (gui.area, (gui.state.scroll / row_height) as usize);
            for row in first..count.min(first + (window / row_height) as usize + 2) {
                draw(gui, row, Rect::new(min.x, min.y + row as f32 * row_height, max.x - min.x, row_height));
            }
        });
    }
}

fn thumb_height(bar: Rect, most_scroll: f32) -> f32 {
    (bar.size().y * bar.size().y / (bar.size().y + most_scroll).max(1.0)).max(SHORTEST_THUMB)
}

/// One of so many equal columns.
pub(super) fn column(area: Rect, index: usize, count: usize) -> Rect {
    let edge = |index: usize| (area.min.x + area.size().x * index as f32 / count as f32).round();
    Rect { min: area.min.with_x(edge(index)), max: area.max.with_x(edge(index + 1)) }
}

/// Cuts a part off the left of an area.
pub(super) fn take_left(area: &mut Rect, width: f32) -> Rect {
    let taken = Rect { max: area.max.with_x(area.min.x + width), ..*area };
    area.min.x = taken.max.x;
    taken
}

/// Cuts a part off the right of an area.
pub(super) fn take_right(area: &mut Rect, width: f32) -> Rect {
    let taken = Rect { min: area.min.with_x(area.max.x - width), ..*area };
    area.max.x = taken.min.x;
    taken
}
