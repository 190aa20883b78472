//! The panel of figures on the ending card: a win's tally, or the table of best scores for survival.

use fairground_rules::{Status, TICKS_PER_SECOND, geometry::Rect};
use fairground_ui::{
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{hud, theme},
};
use fairground_views::api::TallyLine;
use glam::Vec2;

use super::{LevelEntry, LiveRun};
use crate::progress::{JourneyProgress, Progress, TableRow};

const TALLEST_LINE: f32 = 60.0;
const MARGIN: f32 = 14.0;
/// Each line comes in this long after the one before.
const SECONDS_A_LINE: f32 = 0.16;

/// What a run may improve on, other than its level's score.
pub(super) struct Standing {
    best_time: Option<u32>,
    rank: Option<&'static str>,
    open_levels: usize,
}

impl Standing {
    pub fn of(entry: &LevelEntry, progress: &Progress) -> Self {
        let journey = JourneyProgress::of(entry.stall());
        let world = journey.as_ref().and_then(|journey| Some((journey, journey.place_of(&entry.id)?.0)));
        Self {
            best_time: progress.profile.best_times.get(&progress.level_key(&entry.id)).copied(),
            rank: journey.as_ref().and_then(|journey| Some(journey.rank(progress)?.0)),
            open_levels: world.map_or(0, |(journey, world)| {
                journey.levels_of(world).iter().filter(|&&level| journey.is_open(level, progress)).count()
            }),
        }
    }

    /// A sentence on what has been gained since `before`, if anything has.
    pub fn news_since(&self, before: &Self) -> Option<String> {
        let rank =
            self.rank.filter(|_| self.rank != before.rank).map(|rank| format!("Your new rank is {rank}!"));
        rank.or(
            (self.open_levels > before.open_levels).then(|| "This world's bonus level is open!".to_owned())
        )
    }
}

/// The lines for a run whose result has been saved. There may be none.
pub(super) fn lines(
    entry: &LevelEntry,
    run: &LiveRun,
    before: &Standing,
    progress: &Progress,
) -> Vec<TallyLine> {
    let (results, session) = (&run.stall.results, &run.session);
    if results.is_survival(&entry.level) {
        return score_table(
            entry,
            Some(TableRow { score: session.score(), ticks: session.ticks() }),
            progress,
        );
    }
    let mut lines =
        if session.status() == Status::Won { (results.tally)(session) } else { return Vec::new() };
    lines.extend(Standing::of(entry, progress).best_time.map(|best| {
        let is_good = before.best_time != Some(best);
        let note = if is_good { "new!" } else { "" };
        TallyLine {
            label: "Best time".to_owned(),
            value: hud::stopwatch(best),
            note: note.to_owned(),
            is_good,
        }
    }));
    lines
}

/// The best first, with `latest` marked.
pub(super) fn score_table(
    entry: &LevelEntry,
    latest: Option<TableRow>,
    progress: &Progress,
) -> Vec<TallyLine> {
    let table = progress.profile.score_tables.get(&progress.level_key(&entry.id));
    let line = |(place, &row): (u32, &TableRow)| TallyLine {
        label: format!("{place}."),
        value: hud::grouped(row.score),
        note: hud::clock(row.ticks / TICKS_PER_SECOND),
        is_good: Some(row) == latest,
    };
    (1..).zip(table.into_iter().flatten().rev()).map(line).collect()
}

pub(super) fn draw(lines: &[TallyLine], area: Rect, age: f32, canvas: &mut Canvas) {
    theme::WELL.draw(canvas, area, Color::WHITE);
    let inside = area.grown(-MARGIN);
    let height = (inside.size().y / lines.len() as f32).min(TALLEST_LINE);
    let top = inside.center().y - height * lines.len() as f32 / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let y = top + height * (index as f32 + 0.5);
        let opacity = ease::out(age / SECONDS_A_LINE - index as f32);
        let has_note = !line.note.is_empty();
        canvas.tinted(Color::WHITE.faded(opacity), |canvas| {
            let half = inside.size().x / 2.0;
            Text::body(&line.label, 20.0)
                .color(theme::CREAM)
                .within(half + 24.0)
                .draw(canvas, Vec2::new(inside.min.x, y));
            let (color, lift) =
                (if line.is_good { theme::GREEN } else { theme::GOLD }, if has_note { 9.0 } else { 0.0 });
            let value = Text::display(&line.value, 22.0).color(color).right().within(half - 28.0);
            value.draw(canvas, Vec2::new(inside.max.x, y - lift));
            Text::body(&line.note, 16.0)
                .color(theme::LILAC)
                .right()
                .draw(canvas, Vec2::new(inside.max.x, y + 13.0));
        });
    }
}
