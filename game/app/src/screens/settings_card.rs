//! The settings card, which the menu and the pause card both open.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    Ui,
    common::sound,
    draw::Canvas,
    widgets::{Button, Signal, Slider, Toggle, card, card::Card, fingertip, theme},
};
use glam::Vec2;

use super::{controls_card::ControlsCard, files_card::FilesCard};
use crate::{
    context::{Context, press_escape},
    progress::{Progress, SLOWEST_SPEED, Settings},
};

const AREA: Rect = Rect::around(Vec2::new(FIELD.max.x / 2.0, 375.0), 700.0, 540.0);
/// For fingers it is wider, with the toggles beside the sliders.
const TOUCH_WIDTH: f32 = 1220.0;
const TOUCH_SLIDER_WIDTH: f32 = 650.0;
/// Pixels beside those columns, and above and below them together.
const TOUCH_MARGIN: Vec2 = Vec2::new(36.0, 170.0);
/// The places of two buttons among the widgets.
const CONTROLS_BUTTON: usize = 5;
const FILES_BUTTON: usize = 6;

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
    sub_card: Option<SubCard>,
}

enum SubCard {
    Controls(ControlsCard),
    Files(FilesCard),
}

impl SettingsCard {
    pub fn name(&self) -> &'static str {
        match self.sub_card {
            None => "settings",
            Some(SubCard::Controls(_)) => "controls",
            Some(SubCard::Files(_)) => "your-files",
        }
    }

    /// Closes whatever is on top.
    pub fn back(&mut self, ui: &mut Ui) {
        // A slot that waits for a press heeds only real keys.
        if let Some(SubCard::Controls(card)) = &mut self.sub_card
            && card.cancel_rebinding()
        {
            return;
        }
        press_escape(ui);
    }

    /// Shows the card, and says whether it is still open. Each change is saved at once.
    pub fn show(&mut self, context: &mut Context) -> bool {
        self.age += context.ui.delta;
        if let Some(sub_card) = &mut self.sub_card {
            let (is_open, button) = match sub_card {
                SubCard::Controls(card) => {
                    (card.show(&mut context.progress, &mut context.ui), CONTROLS_BUTTON)
                }
                SubCard::Files(card) => (card.show(context), FILES_BUTTON),
            };
            if !is_open {
                self.sub_card = None;
                go_back(&mut context.ui);
                context.ui.focus.move_to(button);
            }
            return true;
        }
        let Context { progress, ui, options, .. } = context;
        let signal = ui.poll_input();
        let (area, has_controls) = (area(&ui.canvas), ui.canvas.touch_target.is_none());
        let card = Card { area, heading: "Settings", color: theme::VIOLET, age: self.age };
        let has_files = !options.is_standalone;
        let is_done = card.show(ui, |ui| {
            show_settings(area, progress, ui);
            let mut place =
                card::button_row(area, 1 + usize::from(has_controls) + usize::from(has_files), &ui.canvas);
            if has_controls && Button::new("Controls", place()).show(ui) {
                self.sub_card = Some(SubCard::Controls(ControlsCard::default()));
            }
            if has_files && Button::new("Your files", place()).show(ui) {
                self.sub_card = Some(SubCard::Files(FilesCard::default()));
            }
            Button::new("Done", place()).primary().show(ui)
        });
        if self.sub_card.is_some() {
            ui.focus.reset();
        }
        let is_closing = is_done || signal == Some(Signal::Back);
        if is_closing {
            go_back(ui);
        }
        !is_closing
    }
}

fn area(canvas: &Canvas) -> Rect {
    if canvas.touch_target.is_none() {
        return AREA;
    }
    let rows = SLIDERS.len() as f32 * (fingertip::side(canvas, card::BUTTON_HEIGHT) + card::ROW_GAP);
    Rect::around(AREA.center(), TOUCH_WIDTH, rows + TOUCH_MARGIN.y)
}

fn show_settings(area: Rect, progress: &mut Progress, ui: &mut Ui) {
    let (mut shown, is_touch) = (progress.profile.settings, ui.canvas.touch_target.is_some());
    let column = |left: f32, right: f32, canvas: &Canvas| {
        card::column(Rect { min: area.min.with_x(left), max: area.max.with_x(right) }, right - left, canvas)
    };
    let (left, right) = (area.min.x + TOUCH_MARGIN.x, area.max.x - TOUCH_MARGIN.x);
    let split = left + TOUCH_SLIDER_WIDTH;
    let mut row =
        if is_touch { column(left, split, &ui.canvas) } else { card::column(area, 600.0, &ui.canvas) };
    for (label, least, setting) in SLIDERS {
        if let Some(percent) = (Slider { label, area: row(), least, percent: *setting(&mut shown) }).show(ui)
        {
            progress.change_settings(move |settings| *setting(settings) = percent);
        }
    }
    if is_touch {
        row = column(split + card::ROW_GAP, right, &ui.canvas);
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
