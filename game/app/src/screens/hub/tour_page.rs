//! The grand tour: its stages, the lives that are left, and the way to the next level.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    common::art,
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, card, card::bottom, hud, theme},
};
use fairground_views::{assets::prizes, stalls};
use glam::Vec2;

use super::{Page, note};
use crate::{
    context::{Context, HubTab, Route, ScreenFactory, Transition},
    progress::{
        LevelEntry,
        tour::{LIVES, STAGES, Tour},
    },
    screens::{self, generating},
};

const HEADING: Vec2 = Vec2::new(640.0, 160.0);
const COLUMNS: u32 = 6;
const FIRST_STAGE: Vec2 = Vec2::new(150.0, 304.0);
const STAGE_PITCH: Vec2 = Vec2::new(196.0, 138.0);
const POSTER_SIZE: Vec2 = Vec2::new(168.0, 94.0);
const FOOTER_Y: f32 = 556.0;

pub(super) struct TourPage;

impl Page for TourPage {
    fn show(&mut self, context: &mut Context) -> Option<Transition> {
        let (profile, seed) = (context.progress.profile.clone(), context.next_seed() as u32);
        let (tour, ui) = (profile.tour.as_ref(), &mut context.ui);
        let (heading, words) = match tour {
            Some(tour) if tour.result.stages >= STAGES => {
                ("You made it round!", "The next tour has twelve new levels.")
            }
            Some(tour) if tour.is_over() => ("The tour is over", "The next one has twelve new levels."),
            _ => (
                "The grand tour",
                "Twelve new levels, each harder than the last. A loss or a restart costs a life.",
            ),
        };
        Text::display(heading, 40.0).color(theme::GOLD).centered().draw(&mut ui.canvas, HEADING);
        note(words, &ui.canvas).centered().within(1160.0).draw(&mut ui.canvas, HEADING + Vec2::Y * 46.0);
        let shown = tour.cloned().unwrap_or_else(|| Tour::new(0));
        (0..STAGES).for_each(|stage| draw_stage(&shown, stage, tour.is_some(), ui.time, &mut ui.canvas));
        draw_footer(&shown, &mut ui.canvas);
        if profile.best_tour.stages > 0 {
            let best = format!(
                "Best: {} of {STAGES}, {}",
                profile.best_tour.stages,
                hud::grouped(profile.best_tour.score)
            );
            note(&best, &ui.canvas)
                .color(theme::LILAC)
                .right()
                .draw(&mut ui.canvas, Vec2::new(1210.0, FOOTER_Y));
        }

        let going = tour.filter(|tour| !tour.is_over());
        let label =
            going.map_or("Set out".to_owned(), |tour| format!("Play stage {}", tour.result.stages + 1));
        let is_pressed = Button::new(&label, bottom(640.0, 320.0)).primary().show(ui);
        if going.is_some() && Button::new("Give up", bottom(1126.0, 200.0)).show(ui) {
            ui.focus.reset();
            context
                .progress
                .change_profile(|profile| profile.tour.iter_mut().for_each(|tour| tour.lives = 0));
        }
        is_pressed.then(|| {
            let tour = going.cloned().unwrap_or_else(|| {
                context.progress.change_profile(move |profile| profile.tour = Some(Tour::new(seed)));
                Tour::new(seed)
            });
            Transition::To(play(tour))
        })
    }
}

fn play(tour: Tour) -> ScreenFactory {
    let order = tour.order(tour.result.stages);
    generating::open(order.clone(), move |level, context| {
        let Some(level) = level else { return Transition::Route(Route::Hub(HubTab::Tour)) };
        let entry = LevelEntry::own(level, None);
        let level_id = entry.id.clone();
        context.progress.change_profile(move |profile| {
            // Another window may have gone on meanwhile.
            if let Some(tour) = profile.tour.as_mut().filter(|tour| tour.order(tour.result.stages) == order) {
                tour.level_id = Some(level_id.clone());
            }
        });
        Transition::To(screens::play(entry))
    })
}

fn draw_stage(tour: &Tour, stage: u32, is_known: bool, time: f64, canvas: &mut Canvas) {
    let middle = FIRST_STAGE + Vec2::new((stage % COLUMNS) as f32, (stage / COLUMNS) as f32) * STAGE_PITCH;
    let (area, next) = (Rect::around(middle, POSTER_SIZE.x, POSTER_SIZE.y), tour.result.stages);
    let is_current = is_known && stage == next && !tour.is_over();
    theme::TILE.draw(canvas, area.grown(8.0), if stage < next { theme::GREEN } else { theme::VIOLET });
    if let Some(stall) = stalls::find(&tour.order(stage).game) {
        canvas.stretch(stall.poster, area, if is_current || !is_known { Color::WHITE } else { theme::SHADE });
    }
    if is_current {
        card::draw_bulbs(canvas, area.grown(5.0), time);
    }
    if stage < next {
        art::ICON_CHECK.at(middle).scaled(2.6).tinted(theme::GREEN).draw(canvas);
    }
    Text::display(&(stage + 1).to_string(), 26.0)
        .color(theme::CREAM)
        .draw(canvas, area.min + Vec2::new(10.0, 20.0));
}

fn draw_footer(tour: &Tour, canvas: &mut Canvas) {
    for life in 0..LIVES {
        let color = if life < tour.lives { theme::RED } else { theme::SHADE.faded(0.5) };
        let at = Vec2::new(90.0 + 50.0 * life as f32, FOOTER_Y);
        prizes::art::HEART.at(at).scaled(2.0).tinted(color).draw(canvas);
    }
    let score = format!("Score {}", hud::grouped(tour.result.score));
    Text::display(&score, 28.0).color(theme::GOLD).centered().draw(canvas, HEADING.with_y(FOOTER_Y));
}
