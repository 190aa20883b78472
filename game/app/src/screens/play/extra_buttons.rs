//! The small buttons beneath the start and ending cards: Show me, the replays, the race, and sharing.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    Ui,
    draw::Color,
    widgets::{Button, theme},
};
use fairground_views::api::Loss;
use glam::Vec2;

use super::{PlayAction, PlayScreen};
use crate::progress::Progress;

/// Losses in a row after which a level offers to show how it is won.
const LOSSES_FOR_HELP: u32 = 3;
const BUTTON_SIZE: Vec2 = Vec2::new(216.0, 46.0);
const BUTTON_GAP: f32 = 16.0;
/// Buttons become narrower if their row would be wider than this.
const WIDEST_ROW: f32 = 1260.0;
const ROW_Y: f32 = 668.0;

/// They come last, so the card's own keep their order.
pub(super) fn show(play: &PlayScreen, progress: &Progress, ui: &mut Ui) -> Option<PlayAction> {
    let (stall, has_ended) = (play.run.stall, !play.is_under_way());
    let (has_best, is_racing) = (play.best.replay().is_some(), play.race.is_some() && play.is_racing);
    let can_race = has_best && stall.is_action && !is_racing && play.entry.challenge.is_none();
    let is_from_link = play.entry.is_from_link;
    let losses = progress.profile.losses(&progress.level_key(&play.entry.id));
    let needs_help = losses >= LOSSES_FOR_HELP && (has_ended || stall.loss == Loss::FreezeAndClose);
    let buttons = [
        (needs_help, "Show me", theme::TEAL, PlayAction::ShowMe),
        (has_ended, "Watch this run", theme::VIOLET, PlayAction::WatchLatest),
        (has_best, "Watch best run", theme::VIOLET, PlayAction::WatchBest),
        (can_race, "Race your ghost", theme::SKY, PlayAction::Race),
        (is_racing, "Play alone", theme::SKY, PlayAction::StartLevel(play.entry.level.clone())),
        (has_ended && play.is_shareable, "Challenge a friend", theme::PINK, PlayAction::Challenge),
        (is_from_link, "Keep level", theme::TEAL, PlayAction::Keep),
        (is_from_link && !has_ended, "Edit level", theme::TEAL, PlayAction::Edit),
    ];
    let count = buttons.iter().filter(|(is_open, ..)| *is_open).count() as f32;
    let pitch = (BUTTON_SIZE.x + BUTTON_GAP).min(WIDEST_ROW / count);
    if count > 0.0 {
        let tray = Rect::around(FIELD.center().with_y(ROW_Y), pitch * count + 8.0, BUTTON_SIZE.y + 22.0);
        theme::WELL.draw(&mut ui.canvas, tray, Color::WHITE);
    }
    let mut x = FIELD.center().x - pitch * (count + 1.0) / 2.0;
    buttons.into_iter().filter(|(is_open, ..)| *is_open).fold(None, |pressed, (_, label, color, action)| {
        x += pitch;
        let area = Rect::around(Vec2::new(x, ROW_Y), pitch - BUTTON_GAP, BUTTON_SIZE.y);
        Button::new(label, area).color(color).show(ui).then_some(action).or(pressed)
    })
}
