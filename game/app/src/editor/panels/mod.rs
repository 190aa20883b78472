//! The benches round the stage, and the widgets that they are made of.
//!
//! A widget only draws itself and leaves a spot with a [`Command`]. Nothing here changes the level.

mod bars;
mod browsing;
mod inspector;
mod lists;
mod problems;
mod timeline;
mod verdict;

use std::ops::Range;

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::{TextField, theme},
};
use glam::Vec2;

pub(super) use browsing::{Browsing, Pane, Scroller};
pub(super) use problems::{icon_of, tip_of};

use super::{Command, Editor, Typing, help::draw_keys, input::Field, viewport::VIEWPORT};

/// The column on the right.
pub(super) const SIDE: Rect = Rect::new(1008.0, 74.0, 264.0, 638.0);
const BENCH: Color = Color::hex(0x2b1f5c);
/// The tint of a plain button.
const PLAIN: Color = Color::hex(0x5743a3);
const TIP_WIDTH: f32 = 340.0;
const SCROLL_BAR_WIDTH: f32 = 8.0;

/// What could be pressed or scrolled in one frame. The last is on top.
#[derive(Default)]
pub(super) struct Spots {
    commands: Vec<(Rect, Command)>,
    scrollers: Vec<Scroller>,
    /// Of the draft that they were shown for. Their indices hold for no other.
    pub revision: u64,
}

impl Spots {
    pub fn command_at(&self, pointer: Vec2) -> Option<Command> {
        self.commands.iter().rfind(|spot| spot.0.contains(pointer)).map(|spot| spot.1.clone())
    }

    pub fn scroller_at(&self, pointer: Vec2) -> Option<Scroller> {
        self.scrollers.iter().copied().find(|scroller| scroller.area.contains(pointer))
    }

    /// The middle of the spot that has this command.
    pub fn place_of(&self, is_wanted: impl Fn(&Command) -> bool) -> Option<Vec2> {
        self.commands.iter().find(|spot| is_wanted(&spot.1)).map(|spot| spot.0.center())
    }
}

/// A tooltip.
pub(super) struct Tip {
    name: String,
    keys: String,
    help: String,
}

impl Tip {
    pub fn new(name: &str, keys: &str, help: &str) -> Self {
        Self { name: name.to_owned(), keys: keys.to_owned(), help: help.to_owned() }
    }
}

/// One frame's widgets.
pub(super) struct Panel<'a> {
    pub canvas: &'a mut Canvas,
    /// Seconds, for what moves only for show. With reduced motion it stands still.
    pub time: f64,
    /// Where the mouse is, even while it is busy.
    pub mouse: Option<Vec2>,
    /// Whether the mouse is free to hover.
    is_free: bool,
    typing: Option<&'a Typing>,
    /// Spots and the mouse count only in here.
    bounds: Rect,
    spots: Spots,
    tip: Option<(Rect, Tip)>,
}

impl<'a> Panel<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        time: f64,
        mouse: Option<Vec2>,
        is_free: bool,
        typing: Option<&'a Typing>,
    ) -> Self {
        Self { canvas, time, mouse, is_free, typing, bounds: FIELD, spots: Spots::default(), tip: None }
    }

    /// Draws the tooltip above all else.
    pub fn finish(self) -> Spots {
        if let Some((owner, tip)) = &self.tip {
            draw_tip(self.canvas, *owner, tip);
        }
        self.spots
    }

    /// Where the mouse hovers.
    pub fn pointer(&self) -> Option<Vec2> {
        self.mouse.filter(|&mouse| self.is_free && self.bounds.contains(mouse))
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.pointer().is_some_and(|pointer| area.contains(pointer))
    }

    /// Shows widgets that are cut off at the edge of `area`.
    pub fn within(&mut self, area: Rect, show: impl FnOnce(&mut Self)) {
        let (pen, mut inner) = (self.canvas.state, self.canvas.state);
        self.canvas.clipped(area, |canvas| inner = canvas.state);
        (self.canvas.state, self.bounds) = (inner, area);
        show(self);
        (self.canvas.state, self.bounds) = (pen, FIELD);
    }

    /// Makes `area` something to press, and says whether the mouse is over it.
    pub fn spot(&mut self, area: Rect, command: Command) -> bool {
        if area.overlaps(self.bounds) {
            self.spots.commands.push((area.within(self.bounds), command));
        }
        self.is_hovered(area)
    }

    pub fn tip(&mut self, owner: Rect, tip: Tip) {
        self.tip = Some((owner, tip));
    }

    /// A button's face, for the caller to draw on. Says whether the mouse is over it.
    fn plate(&mut self, area: Rect, color: Color, command: Command) -> bool {
        let is_hovered = self.spot(area, command);
        theme::TILE.draw(self.canvas, area, color.mixed(Color::WHITE, if is_hovered { 0.22 } else { 0.0 }));
        is_hovered
    }

    /// A small picture to press, with no face.
    fn icon_button(&mut self, area: Rect, icon: Sprite, command: Command, tip: &str) {
        let is_hovered = self.spot(area, command);
        icon.within(area.grown(if is_hovered { 0.0 } else { -3.0 }))
            .faded(if is_hovered { 1.0 } else { 0.8 })
            .draw(self.canvas);
        if is_hovered {
            self.tip(area, Tip::new(tip, "", ""));
        }
    }

    /// `invitation` stands in for text that is empty.
    fn field(&mut self, area: Rect, field: Field, text: &str, invitation: &str) {
        let is_hovered = self.spot(area, Command::Type(field, area));
        let typing = self.typing.filter(|typing| typing.field == field);
        match typing {
            Some(typing) => typing.text.draw(self.canvas, area, self.time),
            None => {
                theme::WELL.draw(self.canvas, area, Color::WHITE);
                TextField::draw_inactive(
                    self.canvas,
                    area,
                    text,
                    if is_hovered { theme::GOLD } else { theme::CREAM },
                );
            }
        }
        if typing.map_or(text, |typing| typing.text.text()).is_empty() {
            TextField::draw_inactive(
                self.canvas,
                area,
                invitation,
                if typing.is_some() { PLAIN } else { theme::LILAC.faded(0.75) },
            );
        }
    }

    /// Shows a bar at the right of a list that is too long, and gives the rows to show, each with its place.
    fn rows(
        &mut self,
        browsing: &Browsing,
        pane: Pane,
        area: Rect,
        height: f32,
        count: usize,
    ) -> Vec<(usize, Rect)> {
        let shown = (area.size().y / height) as usize;
        let scroller = Scroller { pane, area, hidden: count.saturating_sub(shown) };
        let first = browsing.first_row(scroller);
        let width = area.size().x - if scroller.hidden > 0 { SCROLL_BAR_WIDTH + 4.0 } else { 0.0 };
        self.spots.scrollers.push(scroller);
        if scroller.hidden > 0 {
            let bar = Rect { min: area.min.with_x(area.max.x - SCROLL_BAR_WIDTH), ..area };
            let length = (bar.size().y * shown as f32 / count as f32).max(28.0);
            let top = bar.min.y + (bar.size().y - length) * first as f32 / scroller.hidden as f32;
            let color =
                if self.spot(bar.grown(3.0), Command::Scroll(scroller)) { theme::GOLD } else { theme::LILAC };
            theme::PILL.draw(self.canvas, bar, theme::INK);
            theme::PILL.draw(self.canvas, Rect::new(bar.min.x, top, SCROLL_BAR_WIDTH, length), color);
        }
        let rows: Range<usize> = first..count.min(first + shown);
        rows.map(|row| {
            (row, Rect::new(area.min.x, area.min.y + (row - first) as f32 * height, width, height - 4.0))
        })
        .collect()
    }
}

impl Editor {
    pub(super) fn show_panels(&self, panel: &mut Panel) {
        if self.screened_tick().is_none() {
            self.show_list(panel);
        }
        self.show_inspector(panel);
        self.show_verdict(panel);
        if !self.is_pointing_at_palette() {
            self.show_timeline(panel);
        }
        self.show_bars(panel);
    }
}

/// Beside what it explains, on whichever side has room.
fn draw_tip(canvas: &mut Canvas, owner: Rect, Tip { name, keys, help }: &Tip) {
    const PADDING: f32 = 13.0;
    const LINE: f32 = 22.0;
    let (name, words) = (Text::body(name, 18.0).color(theme::INK), Text::body(help, 16.0).color(BENCH));
    let width = if help.is_empty() { name.width(canvas) + 2.0 * PADDING } else { TIP_WIDTH };
    let lines = words.lines(canvas, width - 2.0 * PADDING).len() as f32;
    let size = Vec2::new(width, 2.0 * PADDING + 18.0 + if lines > 0.0 { lines * LINE + 4.0 } else { 0.0 });
    let wanted = match owner.center() {
        Vec2 { y, .. } if y < SIDE.min.y => Vec2::new(owner.center().x - size.x / 2.0, owner.max.y + 8.0),
        Vec2 { x, .. } if x > SIDE.min.x => Vec2::new(SIDE.min.x - size.x - 12.0, owner.min.y),
        Vec2 { x, .. } if x < VIEWPORT.min.x && owner.max.y < VIEWPORT.max.y => {
            Vec2::new(owner.max.x + 10.0, owner.min.y)
        }
        _ => Vec2::new(owner.center().x - size.x / 2.0, owner.min.y - size.y - 8.0),
    };
    let corner = wanted.min(FIELD.max - size - 6.0).max(Vec2::splat(6.0)).round();
    theme::TILE.draw(canvas, Rect { min: corner, max: corner + size }, theme::CREAM);
    let room = size.x - 2.0 * PADDING - if keys.is_empty() { 0.0 } else { 84.0 };
    name.within(room).draw(canvas, corner + Vec2::new(PADDING, PADDING + 8.0));
    words.draw_wrapped(
        canvas,
        Rect::new(corner.x + PADDING, corner.y + PADDING + 21.0, size.x - 2.0 * PADDING, lines * LINE),
    );
    if !keys.is_empty() {
        draw_keys(canvas, keys, corner + Vec2::new(size.x - PADDING, PADDING + 8.0));
    }
}
