//! The settings card, which the menu and the pause card both open.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    Ui,
    common::sound,
    widgets::{Button, Signal, Slider, Toggle, card, card::Card, theme},
};
use glam::Vec2;

use super::controls_card::ControlsCard;
use crate::progress::{Progress, SLOWEST_SPEED, Settings};

const AREA: Rect = Rect::around(Vec2::new(FIELD.max.x / 2.0, 375.0), 700.0, 540.0);
/// The place of the Controls button among the widgets.
const CONTROLS_BUTTON: usize = 5;

/// Picks one of the settings.
type Accessor<T> = fn(&mut Settings) -> &mut T;

/// Each with its least percentage.
const SLIDERS: [(&str, u8, Accessor<u8>); 3] = [
    ("Music", 0, |settings| &mut settings.music),
    ("Effects", 0, |settings| &mut settings.effects),
    ("Game speed", SLOWEST_SPEED, |settings| &mut settings.speed),
];
const TOGGLES: [(&str, Accessor<bool>); 2] = [
    ("Fullscreen", |settings| &mut settings.fullscreen),
    ("Reduced motion", |settings| &mut settings.reduced_motion),
];

#[derive(Default)]
pub(super) struct SettingsCard {
    /// Seconds since it came up.
    pub age: f32,
    controls: Option<ControlsCard>,
}

impl SettingsCard {
    pub fn name(&self) -> &'static str {
        if self.controls.is_some() { "controls" } else { "settings" }
    }

    /// Shows the card, and says whether it is still open. Each change is saved at once.
    pub fn show(&mut self, progress: &mut Progress, ui: &mut Ui) -> bool {
        self.age += ui.delta;
        if let Some(controls) = &mut self.controls {
            if !controls.show(progress, ui) {
                self.controls = None;
                go_back(ui);
                ui.focus.move_to(CONTROLS_BUTTON);
            }
            return true;
        }
        let signal = ui.poll_input();
        let card = Card { area: AREA, heading: "Settings", color: theme::VIOLET, age: self.age };
        let (wants_controls, is_done) = card.show(ui, |ui| {
            show_settings(progress, ui);
            let mut place = card::button_row(AREA, 2);
            (Button::new("Controls", place()).show(ui), Button::new("Done", place()).primary().show(ui))
        });
        if wants_controls {
            self.controls = Some(ControlsCard::default());
            ui.focus.reset();
        }
        let is_closing = is_done || signal == Some(Signal::Back);
        if is_closing {
            go_back(ui);
        }
        !is_closing
    }
}

fn show_settings(progress: &mut Progress, ui: &mut Ui) {
    let (mut shown, mut row) = (progress.profile.settings, card::column(AREA, 600.0));
    for (label, least, setting) in SLIDERS {
        if let Some(percent) = (Slider { label, area: row(), least, percent: *setting(&mut shown) }).show(ui)
        {
            progress.change_settings(move |settings| *setting(settings) = percent);
        }
    }
    for (label, setting) in TOGGLES {
        let is_on = *setting(&mut shown);
        if (Toggle { label, area: row(), is_on }).show(ui) {
            progress.change_settings(move |settings| *setting(settings) = !is_on);
        }
    }
}

fn go_back(ui: &mut Ui) {
    ui.audio.play(&sound::BACK);
    ui.focus.reset();
}
