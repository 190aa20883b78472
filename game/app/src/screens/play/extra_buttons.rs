//! The small buttons beneath or beside the start and ending cards: Show me, the replays, the race, and sharing.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    Ui,
    draw::{Canvas, Color},
    widgets::{Button, fingertip, theme},
};
use fairground_views::api::Loss;
use glam::Vec2;

use super::{PlayAction, PlayScreen};
use crate::{context::LaunchOptions, progress::Progress};

/// Losses in a row after which a level offers to show how it is won.
const LOSSES_FOR_HELP: u32 = 3;
const BUTTON_SIZE: Vec2 = Vec2::new(216.0, 46.0);
const BUTTON_GAP: f32 = 16.0;
/// Buttons become narrower if their row would be wider than this.
const WIDEST_ROW: f32 = 1260.0;
const ROW_Y: f32 = 668.0;
/// For fingers they stand beside the card: so many on its right, and the rest on its left.
const MOST_IN_A_COLUMN: usize = 4;
const COLUMN_MIDDLES: [Vec2; 2] = [Vec2::new(1176.0, 390.0), Vec2::new(104.0, 390.0)];
const COLUMN_WIDTH: f32 = 184.0;

/// They come last, so the card's own keep their order.
pub(super) fn show(
    play: &PlayScreen,
    progress: &Progress,
    options: &LaunchOptions,
    ui: &mut Ui,
) -> Option<PlayAction> {
    let (stall, has_ended) = (play.run.stall, !play.is_under_way());
    let (has_best, is_racing) = (play.best.replay().is_some(), play.race.is_some() && play.is_racing);
    let can_race = has_best && play.run.can_rewind && !is_racing && play.entry.challenge.is_none();
    let is_from_link = play.entry.is_from_link;
    let offers_survival = play.has_survival && !has_ended && play.entry.challenge.is_none();
    let losses = progress.profile.losses(&progress.level_key(&play.entry.id));
    let needs_help = losses >= LOSSES_FOR_HELP && (has_ended || stall.loss == Loss::FreezeAndClose);
    let buttons = [
        (needs_help, "Show me", theme::TEAL, PlayAction::ShowMe),
        (has_ended, "Watch this run", theme::VIOLET, PlayAction::WatchLatest),
        (play.best.replay_to_watch().is_some(), "Watch best run", theme::VIOLET, PlayAction::WatchBest),
        (can_race, "Race your ghost", theme::SKY, PlayAction::Race),
        (is_racing, "Play alone", theme::SKY, PlayAction::StartLevel(play.entry.level.clone())),
        (
            has_ended && play.is_shareable && !options.is_standalone,
            "Challenge a friend",
            theme::PINK,
            PlayAction::Challenge,
        ),
        (offers_survival, "Survival", theme::RED, PlayAction::OpenSurvival),
        (is_from_link, "Keep level", theme::TEAL, PlayAction::Keep),
        (is_from_link && !has_ended, "Edit level", theme::TEAL, PlayAction::Edit),
    ];
    let buttons = Vec::from_iter(buttons.into_iter().filter(|(is_open, ..)| *is_open));
    let places = match ui.canvas.touch_target {
        Some(_) => columns(buttons.len(), &ui.canvas),
        None => row_on_tray(buttons.len(), &mut ui.canvas),
    };
    buttons.into_iter().zip(places).fold(None, |pressed, ((_, label, color, action), area)| {
        Button::new(label, area).color(color).show(ui).then_some(action).or(pressed)
    })
}

/// Draws the tray, and gives the places on it.
fn row_on_tray(count: usize, canvas: &mut Canvas) -> Vec<Rect> {
    let pitch = (BUTTON_SIZE.x + BUTTON_GAP).min(WIDEST_ROW / count as f32);
    let middle = FIELD.center().with_y(ROW_Y);
    if count > 0 {
        let tray = Rect::around(middle, pitch * count as f32 + 8.0, BUTTON_SIZE.y + 22.0);
        theme::WELL.draw(canvas, tray, Color::WHITE);
    }
    let place = |index: usize| {
        Rect::around(middle + Vec2::X * pitch * from_middle(index, count), pitch - BUTTON_GAP, BUTTON_SIZE.y)
    };
    (0..count).map(place).collect()
}

fn columns(count: usize, canvas: &Canvas) -> Vec<Rect> {
    let height = fingertip::side(canvas, BUTTON_SIZE.y);
    let on_right = count.min(MOST_IN_A_COLUMN);
    let column = |(middle, count): (Vec2, usize)| {
        (0..count).map(move |index| {
            let offset = (height + BUTTON_GAP) * from_middle(index, count);
            Rect::around(middle + Vec2::Y * offset, COLUMN_WIDTH, height)
        })
    };
    COLUMN_MIDDLES.into_iter().zip([on_right, count - on_right]).flat_map(column).collect()
}

fn from_middle(index: usize, count: usize) -> f32 {
    index as f32 - (count as f32 - 1.0) / 2.0
}
