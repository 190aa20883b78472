//! The settings card, which the menu and the pause card both open.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    common::sound,
    widgets::{Button, Signal, Slider, Toggle, card, card::Card, theme},
};
use glam::Vec2;

use super::controls::Controls;
use crate::{
    context::Context,
    progress::{SLOWEST_SPEED, Settings},
};

const AREA: Rect = Rect::around(Vec2::new(FIELD.max.x / 2.0, 375.0), 700.0, 540.0);
/// The place of the Controls button among the widgets.
const CONTROLS_BUTTON: usize = 5;

/// Picks one of the settings.
type Field<T> = fn(&mut Settings) -> &mut T;

/// Each with its least percentage.
const SLIDERS: [(&str, u8, Field<u8>); 3] = [
    ("Music", 0, |settings| &mut settings.music),
    ("Effects", 0, |settings| &mut settings.effects),
    ("Game speed", SLOWEST_SPEED, |settings| &mut settings.speed),
];
const TOGGLES: [(&str, Field<bool>); 2] = [
    ("Fullscreen", |settings| &mut settings.fullscreen),
    ("Reduced motion", |settings| &mut settings.reduced_motion),
];

#[derive(Default)]
pub(super) struct SettingsCard {
    /// Seconds since it came up.
    pub age: f32,
    controls: Option<Controls>,
}

impl SettingsCard {
    pub fn name(&self) -> &'static str {
        if self.controls.is_some() { "controls" } else { "settings" }
    }

    /// Shows the card, and says whether it is still open. Each change is saved at once.
    pub fn show(&mut self, context: &mut Context) -> bool {
        self.age += context.ui.delta;
        if let Some(controls) = &mut self.controls {
            if !controls.show(context) {
                self.controls = None;
                step_back(context);
                context.ui.focus.move_to(CONTROLS_BUTTON);
            }
            return true;
        }
        let signal = context.ui.poll_input();
        let card = Card { area: AREA, heading: "Settings", color: theme::VIOLET, age: self.age };
        let (wants_controls, is_done) = card.show(context, |context| {
            show_settings(context);
            let mut place = card::button_row(AREA, 2);
            (
                Button::new("Controls", place()).show(&mut context.ui),
                Button::new("Done", place()).primary().show(&mut context.ui),
            )
        });
        if wants_controls {
            self.controls = Some(Controls::default());
            context.ui.focus.reset();
        }
        let is_closing = is_done || signal == Some(Signal::Back);
        if is_closing {
            step_back(context);
        }
        !is_closing
    }
}

fn show_settings(context: &mut Context) {
    let (mut shown, mut row) = (context.profile.settings, card::column(AREA, 600.0));
    for (label, least, field) in SLIDERS {
        if let Some(percent) =
            (Slider { label, area: row(), least, percent: *field(&mut shown) }).show(&mut context.ui)
        {
            context.change_settings(|settings| *field(settings) = percent);
        }
    }
    for (label, field) in TOGGLES {
        let is_on = *field(&mut shown);
        if (Toggle { label, area: row(), is_on }).show(&mut context.ui) {
            context.change_settings(|settings| *field(settings) = !is_on);
        }
    }
}

fn step_back(context: &mut Context) {
    context.ui.audio.play(&sound::BACK);
    context.ui.focus.reset();
}
