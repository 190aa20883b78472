//! The prize stall. A press chooses a prize, and a button buys it or puts it on.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    common::{art, sound},
    draw::Color,
    effects::{Burst, Effects},
    text::Text,
    widgets::{Button, card::bottom, press_tile, theme},
};
use fairground_views::prizes::{self, Prize};
use glam::Vec2;

use super::{Page, draw_tickets, note};
use crate::{
    context::{Context, Transition},
    progress::Profile,
    rewards::tickets,
};

const COLUMNS: usize = 8;
const FIRST_TILE: Rect = Rect::new(48.0, 130.0, 142.0, 134.0);
const PITCH: Vec2 = Vec2::new(149.0, 140.0);
const CAPTION: Vec2 = Vec2::new(640.0, 572.0);
const ADVICE: Rect = Rect::new(950.0, 416.0, 280.0, 124.0);
const CONFETTI: Burst = Burst { speed: 620.0, gravity: 300.0, seconds: 1.0, ..Burst::of(art::CONFETTI, 30) };

#[derive(Default)]
pub(super) struct PrizePage {
    chosen: usize,
    /// Until the profile's file has answered.
    buying: Option<&'static Prize>,
    effects: Effects,
}

impl Page for PrizePage {
    fn show(&mut self, context: &mut Context) -> Option<Transition> {
        let (profile, ui) = (context.progress.profile.clone(), &mut context.ui);
        if self
            .buying
            .take_if(|_| context.progress.is_idle())
            .is_some_and(|it| !profile.prizes.contains(it.id))
        {
            ui.notices.add("Another window has spent those tickets.".to_owned());
        }
        let left = tickets::left(&profile);
        let mut pressed: Option<usize> = None;
        for (index, prize) in prizes::ALL.iter().enumerate() {
            if show_tile(index, index == self.chosen, prize.price <= left, &profile, ui) {
                pressed = Some(index);
            }
        }
        let prize = &prizes::ALL[self.chosen];
        let caption = format!("{}. {}", prize.name, prize.purpose());
        note(&caption, &ui.canvas).centered().draw(&mut ui.canvas, CAPTION);
        let advice = format!("A medal earns a ticket, and a feat earns {}.", tickets::FOR_A_FEAT);
        note(&advice, &ui.canvas).color(theme::LILAC).centered().draw_wrapped(&mut ui.canvas, ADVICE);

        let (is_owned, is_worn) = (profile.prizes.contains(prize.id), profile.worn.contains(prize.id));
        let (label, is_possible) = match is_owned {
            false if prize.price <= left => (format!("Buy for {}", prize.price), true),
            false => (format!("{} more to earn", prize.price - left), false),
            true if prize.prop().is_some() => ("In the editor".to_owned(), false),
            true => (if is_worn { "Take off" } else { "Put on" }.to_owned(), true),
        };
        let color = if is_possible { theme::AMBER } else { theme::SHADE };
        if Button::new(&label, bottom(640.0, 340.0)).color(color).show(ui) {
            if !is_possible {
                ui.audio.play(&sound::DENIED);
            } else if is_owned {
                context.progress.change_profile(move |profile| tickets::wear(profile, prize, !is_worn));
            } else {
                ui.audio.play(&sound::RECORD);
                self.effects.burst(CONFETTI, area_of(self.chosen).center(), theme::GOLD);
                self.buying = Some(prize);
                context.progress.change_profile(move |profile| tickets::buy(profile, prize));
            }
        }
        if let Some(index) = pressed {
            self.chosen = index;
            ui.focus.move_to(prizes::ALL.len());
        }
        self.effects.advance(ui.delta);
        self.effects.draw(&mut ui.canvas);
        None
    }
}

fn area_of(index: usize) -> Rect {
    let shift = Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32) * PITCH;
    Rect { min: FIRST_TILE.min + shift, max: FIRST_TILE.max + shift }
}

fn show_tile(index: usize, is_chosen: bool, is_affordable: bool, profile: &Profile, ui: &mut Ui) -> bool {
    let (prize, area, canvas) = (&prizes::ALL[index], area_of(index), &mut ui.canvas);
    theme::TILE.draw(
        canvas,
        area,
        if is_chosen {
            theme::VIOLET.mixed(theme::CREAM, 0.25)
        } else {
            theme::INK.mixed(theme::VIOLET, 0.6)
        },
    );
    prize.draw(area.center() - Vec2::Y * 16.0, canvas);
    let foot = area.center().with_y(area.max.y - 20.0);
    if profile.prizes.contains(prize.id) {
        let (words, color) =
            if profile.worn.contains(prize.id) { ("Worn", theme::GREEN) } else { ("Yours", theme::CREAM) };
        Text::display(words, 20.0).color(color).centered().draw(canvas, foot);
    } else {
        let tint = Color::WHITE.faded(if is_affordable { 1.0 } else { 0.55 });
        canvas.tinted(tint, |canvas| draw_tickets(prize.price, foot, 20.0, canvas));
    }
    press_tile(area, ui)
}
