//! One level in the list: its picture, its name, its medals and its best score.

use fairground_rules::{
    Input, Session,
    geometry::{FIELD, Rect},
};
use glam::Vec2;

use crate::{
    BuiltIn, Context,
    draw::{Canvas, Text},
    screens::{Entry, run::Run},
    storage::Record,
    ui::{draw_medals, hud, theme},
};

/// So many stand in one row. More take two.
const MOST_IN_A_LONE_ROW: usize = 4;
const WIDEST_PICTURE: f32 = 360.0;
const GAP: f32 = 18.0;
const BORDER: f32 = 10.0;
/// The room below the picture, for the name and the record.
const CAPTION_HEIGHT: f32 = 68.0;
const ASPECT: f32 = FIELD.max.x / FIELD.max.y;

pub(super) struct Tile {
    pub entry: Entry,
    pub record: Record,
    pub area: Rect,
    number: usize,
}

/// The places of `count` tiles, as large as fit in the middle of `room`.
pub(super) fn places(count: usize, room: Rect) -> impl Iterator<Item = Rect> {
    let columns = if count <= MOST_IN_A_LONE_ROW { count } else { count.div_ceil(2) };
    let grid = Vec2::new(columns as f32, count.div_ceil(columns) as f32);
    let trim = Vec2::new(2.0 * BORDER, BORDER + CAPTION_HEIGHT);
    let free = (room.size() + GAP) / grid - GAP - trim;
    let width = free.x.min(free.y * ASPECT).min(WIDEST_PICTURE);
    // Even sides keep the edges on whole pixels.
    let size = (Vec2::new(width, width / ASPECT) / 2.0).floor() * 2.0 + trim;
    (0..count).map(move |index| {
        let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
        Rect::around((room.center() + (cell - (grid - 1.0) / 2.0) * (size + GAP)).round(), size.x, size.y)
    })
}

impl Tile {
    pub fn new(level: BuiltIn, number: usize, area: Rect, context: &mut Context) -> Option<Self> {
        let record = context.profile.record(&context.level_key(level.id));
        Some(Self { entry: context.entry(level)?, record, area, number })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        theme::TILE.draw(canvas, self.area, theme::INK.mixed(theme::VIOLET, 0.55));
        let picture =
            Rect { min: self.area.min + BORDER, max: self.area.max - Vec2::new(BORDER, CAPTION_HEIGHT) };
        let mut preview = Session::start(&self.entry.level, 1);
        (0..self.entry.stall().preview_ticks).for_each(|_| preview.tick(Input::IDLE));
        canvas.inset(picture, |canvas| Run::new(preview).draw(canvas));

        let (left, name_y, record_y) = (picture.min.x + 4.0, picture.max.y + 17.0, picture.max.y + 44.0);
        Text::sign(&format!("{}. {}", self.number, self.entry.level.name), 19.0)
            .color(theme::CREAM)
            .within(picture.size().x - 8.0)
            .draw(canvas, Vec2::new(left, name_y));
        draw_medals(canvas, Vec2::new(picture.max.x - 42.0, record_y - 1.0), 30.0, self.record.medals.into());
        let best = if self.record == Record::default() {
            "No score yet".to_owned()
        } else {
            format!("Best {}", hud::grouped(self.record.score))
        };
        Text::body(&best, 15.0).color(theme::CREAM.faded(0.8)).draw(canvas, Vec2::new(left + 2.0, record_y));
    }
}
