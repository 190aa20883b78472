//! The finale of the whole fair: every mascot on the midway, under fireworks.

use fairground_ui::{
    common::{art, sound},
    draw::Color,
    ease,
    effects::Effects,
    text::Text,
    widgets::{Button, Signal, card, menu_backdrop, theme},
};
use fairground_views::{api::Mood, celebration, rides, stalls};
use glam::Vec2;

use crate::{
    context::{Context, Route, Screen, ScreenFactory, Transition, screen_factory},
    progress::Profile,
    rewards::tickets,
};

/// In [`Profile::learnt`], once it has been shown.
const SEEN: &str = "finale";
const FIREWORK_SECONDS: f32 = 0.45;
/// From one mascot's entrance to the next one's.
const ENTRANCE_SECONDS: f32 = 0.5;
const STAGE_Y: f32 = 600.0;

struct Finale {
    age: f32,
    effects: Effects,
}

pub(super) fn is_due(profile: &Profile) -> bool {
    !profile.learnt.contains(SEEN) && tickets::has_finished_all(profile)
}

pub(super) fn open() -> ScreenFactory {
    screen_factory(|context| {
        context.progress.change_profile(|profile| _ = profile.learnt.insert(SEEN.to_owned()));
        context.ui.audio.play_tune(&sound::TUNE);
        context.ui.audio.play(&sound::WIN);
        Finale { age: 0.0, effects: Effects::default() }
    })
}

impl Screen for Finale {
    fn name(&self) -> String {
        SEEN.to_owned()
    }

    fn frame(&mut self, Context { ui, .. }: &mut Context) -> Option<Transition> {
        let signal = ui.poll_input();
        let before = self.age;
        self.age += ui.delta;
        self.effects.advance(ui.delta);
        if (self.age / FIREWORK_SECONDS).floor() > (before / FIREWORK_SECONDS).floor() {
            let at = Vec2::new(self.effects.random(100.0, 1_180.0), self.effects.random(60.0, 300.0));
            celebration::set_off_firework(&mut self.effects, at);
            ui.audio.play_at(&sound::STAR, at.x, self.effects.random(0.0, 3.0).floor() * 2.0);
        }
        let canvas = &mut ui.canvas;
        canvas.static_layer(SEEN, |canvas| {
            art::MIDWAY.at(Vec2::ZERO).draw(canvas);
            rides::draw_still(rides::ALL, canvas);
        });
        menu_backdrop::draw_wheel(canvas, ui.time);
        rides::draw_moving(rides::ALL, ui.time, canvas);
        self.effects.draw(canvas);
        for (place, stall) in stalls::ALL.iter().enumerate() {
            let arrived = ease::out(self.age / ENTRANCE_SECONDS - place as f32);
            let feet = Vec2::new(1_280.0 * (place as f32 + 0.5) / stalls::ALL.len() as f32, STAGE_Y);
            canvas.tinted(Color::WHITE.faded(arrived), |canvas| {
                let rise = Vec2::Y * if canvas.reduced_motion { 0.0 } else { 120.0 * (1.0 - arrived) };
                stall.mascot.draw(canvas, feet + rise, Mood::Cheer, ui.time + place as f64 * 0.13);
            });
        }
        let heading = Text::display("Star of the Fair!", 72.0).color(theme::GOLD).centered();
        heading.waving(5.0, ui.time).draw(canvas, Vec2::new(640.0, 190.0));
        let words = Text::display("You have finished all eight stalls. Come back soon!", 26.0);
        words.color(theme::CREAM).centered().draw(canvas, Vec2::new(640.0, 262.0));
        let is_left = Button::new("Back to the fair", card::bottom(640.0, 340.0)).primary().show(ui);
        (is_left || signal == Some(Signal::Back)).then_some(Transition::Route(Route::Menu))
    }
}
