//! The player's records on one page.

use fairground_rules::geometry::Rect;
use fairground_storage::BuiltIn;
use fairground_ui::{
    common::art,
    draw::Canvas,
    text::Text,
    widgets::{Button, card::bottom, draw_tile, hud, theme},
};
use fairground_views::{api::Stall, rides, stalls};
use glam::Vec2;

use super::{Page, note};
use crate::{
    context::{Context, Transition},
    progress::{Day, Profile, Record, tour::STAGES},
    rewards::{feats, tickets},
    screens::finale,
};

const TITLES_Y: f32 = 150.0;
const FIRST_ROW: Rect = Rect::new(44.0, 174.0, 800.0, 48.0);
const ROW_PITCH: f32 = 52.0;
/// The middles of the columns: levels cleared, then each medal.
const CLEARED_X: f32 = 410.0;
const MEDALS_X: [f32; 3] = [510.0, 574.0, 638.0];
const BEST_RIGHT: f32 = 826.0;
const TOTALS: Rect = Rect::new(868.0, 150.0, 360.0, 300.0);
const TOTAL_PITCH: f32 = 44.0;
const OUTLOOK: Rect = Rect::new(868.0, 440.0, 360.0, 150.0);

#[derive(Default)]
pub(super) struct RecordsPage {
    /// For each stall, whether its last level is cleared. Finding that level takes too long for every frame.
    finished: Vec<bool>,
}

impl Page for RecordsPage {
    fn show(&mut self, Context { ui, progress, .. }: &mut Context) -> Option<Transition> {
        let (profile, canvas) = (&progress.profile, &mut ui.canvas);
        if self.finished.is_empty() {
            self.finished = stalls::ALL.iter().map(|stall| tickets::has_finished(stall, profile)).collect();
        }
        note("Cleared", canvas).color(theme::LILAC).centered().draw(canvas, Vec2::new(CLEARED_X, TITLES_Y));
        note("Best score", canvas).color(theme::LILAC).right().draw(canvas, Vec2::new(BEST_RIGHT, TITLES_Y));
        for (medal, x) in art::MEDAL.into_iter().zip(MEDALS_X) {
            medal.within(Rect::around(Vec2::new(x, TITLES_Y), 36.0, 40.0)).draw(canvas);
        }
        for (row, (stall, &is_finished)) in stalls::ALL.iter().zip(&self.finished).enumerate() {
            canvas.shifted(Vec2::Y * ROW_PITCH * row as f32, |canvas| {
                draw_row(stall, is_finished, profile, canvas)
            });
        }
        let finished = self.finished.iter().filter(|&&is_finished| is_finished).count();
        draw_totals(finished, profile, canvas);
        let is_open = finished == stalls::ALL.len();
        (is_open && Button::new("Watch the finale", bottom(640.0, 340.0)).primary().show(ui))
            .then(|| Transition::To(finale::open()))
    }
}

fn draw_row(stall: &Stall, is_finished: bool, profile: &Profile, canvas: &mut Canvas) {
    let records: Vec<Record> =
        BuiltIn::of_game(stall.game.id).map(|level| profile.best_record(level.id)).collect();
    let count = |is_counted: &dyn Fn(u8) -> bool| records.iter().filter(|it| is_counted(it.medals)).count();
    let at = |x: f32| FIRST_ROW.center().with_x(x) - Vec2::Y;
    draw_tile(canvas, FIRST_ROW);
    Text::display(stall.title, 21.0).color(theme::CREAM).within(240.0).draw(canvas, at(92.0));
    let tint = if is_finished { theme::GREEN } else { theme::INK.faded(0.5) };
    art::ICON_CHECK.at(at(68.0)).tinted(tint).draw(canvas);
    let cleared = format!("{}/{}", count(&|medals| medals > 0), records.len());
    let medals = (1..).zip(MEDALS_X).map(|(least, x)| (count(&|medals| medals >= least).to_string(), x));
    for (words, x) in medals.chain([(cleared, CLEARED_X)]) {
        Text::display(&words, 21.0).color(theme::CREAM).centered().draw(canvas, at(x));
    }
    // Signed-in players' scores are private.
    let best =
        records.iter().map(|record| record.score).max().filter(|&best| best > 0 && !stall.needs_sign_in);
    let best = best.map_or("-".to_owned(), hud::grouped);
    Text::display(&best, 21.0).color(theme::GOLD).right().within(150.0).draw(canvas, at(BEST_RIGHT));
}

fn draw_totals(finished: usize, profile: &Profile, canvas: &mut Canvas) {
    let earned = tickets::earned(profile);
    let days = Day::all_opened(profile).filter(|day| day.records(profile).iter().any(|it| it.medals > 0));
    let totals = [
        ("Tickets earned", hud::grouped(earned)),
        ("Feats", format!("{}/{}", feats::done(profile).count(), feats::ALL.len())),
        ("Prizes", format!("{}/{}", tickets::owned(profile).count(), fairground_views::prizes::ALL.len())),
        (
            "Golden carrots",
            profile.secrets.iter().filter(|id| BuiltIn::find(id).is_some()).count().to_string(),
        ),
        ("Days with a medal", days.count().to_string()),
        ("Best tour", format!("{}/{STAGES}", profile.best_tour.stages)),
        ("Stalls finished", format!("{finished}/{}", stalls::ALL.len())),
    ];
    for (row, (label, value)) in totals.iter().enumerate() {
        let y = TOTALS.min.y + TOTAL_PITCH * row as f32;
        note(label, canvas).draw(canvas, TOTALS.min.with_y(y));
        Text::display(value, 24.0).color(theme::GOLD).right().draw(canvas, TOTALS.max.with_y(y));
    }
    let next_ride = rides::ALL.get(rides::open(earned).len());
    let next_ride =
        next_ride.map(|ride| format!("At {} tickets the fair gains {}. ", ride.tickets, ride.name));
    let finale = (finished < stalls::ALL.len()).then_some("Clear every stall's last level for the finale.");
    let outlook = next_ride.unwrap_or_default() + finale.unwrap_or_default();
    note(&outlook, canvas).color(theme::LILAC).draw_wrapped(canvas, OUTLOOK);
}
