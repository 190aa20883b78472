//! The menu: a button for each game.

pub(crate) mod bot_demo;
mod stall_button;

use fairground_ui::{
    common::{art, sound},
    draw::Canvas,
    text::Text,
    widgets::{Button, card, fingertip, menu_backdrop, theme},
};
use fairground_views::{api::Stall, rides, stalls};
use glam::Vec2;

use super::{hub, play, settings_card::SettingsCard};
use crate::{
    context::{Context, HubTab, Route, Screen, ScreenFactory, Transition},
    progress::{LevelEntry, Profile},
    rewards::tickets,
};
use bot_demo::Demo;
use stall_button::StallButton;

/// So many buttons fit in a row at their full size.
const FULL_ROW: f32 = 4.0;
/// From one button's middle to the next.
const BUTTON_PITCH: Vec2 = Vec2::new(300.0, 262.0);
const GRID_CENTER: Vec2 = Vec2::new(640.0, 380.0);
/// The top of the grid, once it has to shrink to clear the bottom row, and its height at full size.
const GRID_TOP: f32 = 112.0;
const GRID_HEIGHT: f32 = 536.0;
/// The middle of the bottom row, which is for Continue or for levels to play next.
const OFFERS_LEFT: f32 = 349.0;
const OFFERS_WIDTH: f32 = 446.0;

pub(super) struct Menu {
    /// The top of the bottom row that the buttons were placed for.
    floor: f32,
    buttons: Vec<StallButton>,
    /// Of the button that has the focus, if one has.
    demo: Option<Demo>,
    settings: Option<SettingsCard>,
    /// Each with its button's words. They take the place of Continue.
    offers: Vec<(String, LevelEntry)>,
    /// Those that have been earned, and those that are left.
    tickets: [u32; 2],
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        (context.navigation.has_seen_menu, context.progress.player) = (true, None);
        context.ui.audio.play_tune(&sound::TUNE);
        let (profile, offers) = (&context.progress.profile, std::mem::take(&mut context.navigation.offers));
        let last = stalls::ALL.iter().position(|stall| Some(stall.game.id) == context.navigation.last_game);
        if let Some(button) = last.filter(|_| offers.is_empty()) {
            context.ui.focus.move_to(button + usize::from(to_continue(profile).is_some()));
        }
        let floor = card::top_of_bottom_row(&context.ui.canvas);
        let tickets = [tickets::earned(profile), tickets::left(profile)];
        Self { floor, buttons: stall_buttons(floor, profile), demo: None, settings: None, offers, tickets }
    }

    fn settings_age(&self) -> f32 {
        self.settings.as_ref().map_or(0.0, |settings| settings.age)
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, time: f64) {
        let (before_wheel, clear): (Vec<&StallButton>, Vec<&StallButton>) =
            self.buttons.iter().partition(|button| button.area.overlaps(menu_backdrop::WHEEL_AREA));
        let rides = rides::open(self.tickets[0]);
        canvas.static_layer(
            (
                "menu",
                self.floor.to_bits(),
                rides.len(),
                clear.iter().map(|button| &button.medals).collect::<Vec<_>>(),
            ),
            |canvas| {
                art::MIDWAY.at(Vec2::ZERO).draw(canvas);
                rides::draw_still(rides, canvas);
                self.buttons.iter().for_each(|button| button.draw_glow(canvas));
                clear.iter().for_each(|button| button.draw(canvas));
            },
        );
        menu_backdrop::draw_wheel(canvas, time);
        rides::draw_moving(rides, time, canvas);
        before_wheel.iter().for_each(|button| button.draw(canvas));
        // The settings card would cut the title in half.
        Text::display("Fairground", 78.0)
            .color(theme::GOLD.faded(1.0 - card::fade_in(self.settings_age())))
            .centered()
            .waving(4.0, time)
            .draw(canvas, Vec2::new(640.0, 60.0));
    }

    fn show_choices(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.poll_input();
        // First, so that Enter takes up where the player left off.
        let mut transition = self.show_offers(context).map(Transition::To);
        let mut focused: Option<&StallButton> = None;
        for button in &self.buttons {
            let response = context.ui.focus.register(button.area);
            focused = focused.or(response.has_focus.then_some(button));
            if response.is_pressed {
                context.ui.audio.play(&sound::PRESS);
                transition = Some(Transition::To(super::open_stall(button.stall)));
            }
        }
        self.demo = focused.map(|button| {
            let current = self.demo.take().filter(|demo| demo.stall.game.id == button.stall.game.id);
            let mut demo = current.unwrap_or_else(|| Demo::new(button.stall));
            if !context.progress.profile.settings.reduced_motion {
                demo.advance(
                    context.ui.delta,
                    context.options.seed.unwrap_or(context.ui.time.to_bits()),
                    &context.platform,
                );
            }
            button.draw_focused(&demo, context.ui.time, &mut context.ui.canvas);
            demo
        });
        if Button::new("Settings", card::bottom(112.0, 164.0)).show(&mut context.ui) {
            context.ui.focus.reset();
            self.settings = Some(SettingsCard::default());
        }
        if !context.is_in_browser() && Button::new("Quit", card::bottom(1186.0, 128.0)).show(&mut context.ui)
        {
            transition = Some(Transition::Quit);
        }
        if Button::new("Make", card::bottom(274.0, 140.0)).color(theme::TEAL).show(&mut context.ui) {
            transition = Some(Transition::Route(Route::MyLevels(None)));
        }
        if Button::new("Today", card::bottom(870.0, 140.0)).color(theme::PINK).show(&mut context.ui) {
            transition = Some(Transition::Route(Route::Hub(HubTab::Daily(None))));
        }
        let tickets = card::bottom(1031.0, 162.0);
        if Button::new("", tickets).show(&mut context.ui) {
            transition = Some(Transition::Route(Route::Hub(HubTab::Prizes)));
        }
        let middle = fingertip::fit(&context.ui.canvas, tickets).center() - Vec2::Y * 3.0;
        hub::draw_tickets(self.tickets[1], middle, 21.0, &mut context.ui.canvas);
        transition
    }

    fn show_offers(&self, Context { ui, progress, .. }: &mut Context) -> Option<ScreenFactory> {
        let width = OFFERS_WIDTH / self.offers.len().max(1) as f32;
        let mut middle = OFFERS_LEFT - width / 2.0;
        let mut place = || {
            middle += width;
            card::bottom(middle, width - 10.0)
        };
        if let Some((id, stall)) = to_continue(&progress.profile).filter(|_| self.offers.is_empty()) {
            let is_pressed = Button::new(&format!("Continue {}", stall.title), place()).primary().show(ui);
            return is_pressed.then(|| play::resume(stall, id, None));
        }
        let offers = self.offers.iter().map(|(label, entry)| (label.as_str(), entry));
        card::show_buttons(place, offers, ui).cloned().map(super::play)
    }
}

fn stall_buttons(floor: f32, profile: &Profile) -> Vec<StallButton> {
    let places = stalls::ALL.iter().zip(places(stalls::ALL.len(), floor));
    places.map(|(stall, (middle, scale))| StallButton::new(stall, middle, scale, profile)).collect()
}

/// The middle and the scale of each button, in two rows above `floor`.
fn places(count: usize, floor: f32) -> impl Iterator<Item = (Vec2, f32)> {
    let longer = count.div_ceil(2);
    let center = GRID_CENTER.with_y(GRID_CENTER.y.min(GRID_TOP.midpoint(floor) - 2.5));
    let scale = (FULL_ROW / longer as f32).min((floor - GRID_TOP) / GRID_HEIGHT).min(1.0);
    [(longer, -0.5), (count - longer, 0.5)].into_iter().flat_map(move |(columns, row)| {
        (0..columns).map(move |column| {
            let from_middle = Vec2::new(column as f32 - (columns as f32 - 1.0) / 2.0, row);
            (center + from_middle * BUTTON_PITCH * scale, scale)
        })
    })
}

/// The level that was last left in the middle, and its stall.
fn to_continue(profile: &Profile) -> Option<(String, &'static Stall)> {
    let id = profile.last_left.as_ref()?;
    Some((id.clone(), stalls::find(id.split('/').next()?)?))
}

impl Screen for Menu {
    fn name(&self) -> String {
        self.settings.as_ref().map_or("menu", SettingsCard::name).to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        if context.imports.has_news() {
            return Some(Transition::Route(Route::MyLevels(None)));
        }
        let (time, floor) = (context.ui.time, card::top_of_bottom_row(&context.ui.canvas));
        if floor != self.floor {
            (self.floor, self.buttons) = (floor, stall_buttons(floor, &context.progress.profile));
        }
        context
            .ui
            .canvas
            .tinted(card::backdrop_tint(self.settings_age()), |canvas| self.draw_backdrop(canvas, time));
        if self.settings.is_none() {
            return self.show_choices(context);
        }
        self.settings.take_if(|settings| !settings.show(context));
        None
    }

    fn can_go_back(&self) -> bool {
        self.settings.is_some()
    }

    fn back(&mut self, context: &mut Context) -> Option<Transition> {
        self.settings.as_mut()?.back(&mut context.ui);
        None
    }

    fn on_files_merged(&mut self, context: &mut Context) -> Option<Route> {
        let profile = &context.progress.profile;
        self.buttons = stall_buttons(self.floor, profile);
        self.tickets = [tickets::earned(profile), tickets::left(profile)];
        None
    }
}

#[cfg(test)]
mod tests {
    use fairground_rules::geometry::FIELD;

    use super::*;

    #[test]
    fn further_buttons_fit_in_the_menu_and_cover_no_other() {
        for count in 8..=12 {
            let button =
                |(middle, scale)| StallButton::new(stalls::ALL[0], middle, scale, &Profile::default()).area;
            let areas = Vec::from_iter(places(count, FIELD.max.y).map(button));
            assert!(areas.iter().all(|area| FIELD.contains(area.min) && FIELD.contains(area.max)));
            assert_eq!(areas.iter().flat_map(|a| areas.iter().filter(|b| a.overlaps(**b))).count(), count);
        }
    }
}
