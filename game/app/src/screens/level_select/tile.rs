//! One level in the list: its picture, its name, its medals and its best score.

use fairground_rules::{
    Input, Session,
    geometry::{FIELD, Rect},
};
use fairground_storage::BuiltIn;
use fairground_ui::{
    draw::Canvas,
    text::Text,
    widgets::{Notices, draw_tile, fingertip, medals::Medals, theme},
};
use glam::Vec2;

use crate::{
    progress::{LevelEntry, Progress, Record},
    run::LiveRun,
};

/// So many stand in one row. More take two.
const MOST_IN_A_LONE_ROW: usize = 4;
const WIDEST_PICTURE: f32 = 392.0;
/// Pixels by which a lone row stands above the middle, to leave room for the mascot.
const LONE_ROW_LIFT: f32 = 44.0;
const GAP: f32 = 12.0;
const BORDER: f32 = 6.0;
/// The room below the picture, for the name and the record.
const CAPTION_HEIGHT: f32 = 72.0;
/// The top of the field is left out of the picture, since its readouts would be too small to read.
const READOUTS_HEIGHT: f32 = 48.0;
const ASPECT: f32 = FIELD.max.x / (FIELD.max.y - READOUTS_HEIGHT);

pub(in crate::screens) struct Tile {
    pub entry: LevelEntry,
    pub record: Record,
    pub caption: String,
    pub area: Rect,
    number: usize,
}

/// The places of `count` tiles, as large as fit in the middle of `room`.
pub(super) fn places(count: usize, room: Rect) -> impl Iterator<Item = Rect> {
    let columns = if count <= MOST_IN_A_LONE_ROW { count } else { count.div_ceil(2) };
    let lift = Vec2::Y * if columns == count { LONE_ROW_LIFT } else { 0.0 };
    grid(count, columns, Rect { min: room.min - lift, max: room.max - lift })
}

/// The same in so many columns.
pub(in crate::screens) fn grid(count: usize, columns: usize, room: Rect) -> impl Iterator<Item = Rect> {
    let grid = Vec2::new(columns as f32, count.div_ceil(columns) as f32);
    let trim = Vec2::new(2.0 * BORDER, BORDER + CAPTION_HEIGHT);
    let free = (room.size() + GAP) / grid - GAP - trim;
    let width = free.x.min(free.y * ASPECT).min(WIDEST_PICTURE);
    // Even sides keep the edges on whole pixels.
    let size = (Vec2::new(width, width / ASPECT) / 2.0).floor() * 2.0 + trim;
    let middle = room.center();
    (0..count).map(move |index| {
        let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
        Rect::around((middle + (cell - (grid - 1.0) / 2.0) * (size + GAP)).round(), size.x, size.y)
    })
}

impl Tile {
    pub fn new(
        level: BuiltIn,
        number: usize,
        area: Rect,
        progress: &Progress,
        notices: &mut Notices,
    ) -> Option<Self> {
        let entry = LevelEntry::built_in_or_notice(level, notices)?;
        Some(Self::with_record(entry, progress.record(level.id), number, area, progress))
    }

    pub fn with_record(
        entry: LevelEntry,
        record: Record,
        number: usize,
        area: Rect,
        progress: &Progress,
    ) -> Self {
        let without_record = if progress.has_played(&entry.id) { "Not cleared" } else { "Not played" };
        let caption = record.caption().unwrap_or_else(|| without_record.to_owned());
        Self { entry, record, caption, area, number }
    }

    /// The level as it stands when it has been left to itself for a while, though well before that ends it.
    fn preview(&self) -> LiveRun {
        let left_for = |ticks: u32| {
            let mut session = Session::start(&self.entry.level, 1);
            (0..ticks).for_each(|_| session.tick(Input::IDLE));
            session
        };
        let lifetime = left_for(self.entry.stall().preview_ticks * 4 / 3).ticks();
        LiveRun::new(left_for(lifetime * 3 / 4))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_tile(canvas, self.area);
        let picture =
            Rect { min: self.area.min + BORDER, max: self.area.max - Vec2::new(BORDER, CAPTION_HEIGHT) };
        let hidden = picture.size().x * READOUTS_HEIGHT / FIELD.max.x;
        let field = Rect { min: picture.min - Vec2::Y * hidden, ..picture };
        canvas.clipped(picture, |canvas| canvas.inset(field, |canvas| self.preview().draw(canvas)));

        let (left, name_y, record_y) = (picture.min.x + 7.0, picture.max.y + 17.0, picture.max.y + 47.0);
        Text::display(
            &format!("{}. {}", self.number, self.entry.level.name),
            fingertip::text_size(canvas, 19.0),
        )
        .color(theme::CREAM)
        .within(picture.size().x - 14.0)
        .draw(canvas, Vec2::new(left, name_y));
        Medals { middle: Vec2::new(picture.max.x - 52.0, record_y - 2.0), pitch: 32.0, height: 36.0 }
            .draw(canvas, self.record.medals.into());
        Text::body(&self.caption, fingertip::text_size(canvas, 17.0).min(21.0))
            .color(if self.record.medals > 0 { theme::GOLD } else { theme::CREAM })
            .within(picture.size().x - 114.0)
            .draw(canvas, Vec2::new(left + 2.0, record_y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{screens, tests::AppTester};

    #[test]
    fn only_a_level_that_was_never_played_is_called_so() {
        let home = tempfile::tempdir().unwrap();
        let mut context = AppTester::launch(home.path(), screens::menu()).app.context;
        let level = BuiltIn::of_game("platformer").next().unwrap();
        let mut caption_after = |run: Option<Record>| {
            run.into_iter().for_each(|run| {
                context.progress.change_profile(move |profile| profile.improve(level.id, run))
            });
            Tile::new(level, 1, FIELD, &context.progress, &mut context.ui.notices).unwrap().caption
        };
        assert_eq!(caption_after(None), "Not played");
        for (score, medals, is_helped, caption) in [
            (0, 0, false, "Not cleared"),
            (0, 1, true, "Cleared with help"),
            (300, 0, false, "Helped, best 300"),
            (200, 1, false, "Best 300"),
            (0, 1, true, "Best 300"),
        ] {
            assert_eq!(caption_after(Some(Record { score, medals, is_helped })), caption);
        }
    }
}
