//! The card on which the keys and pad buttons of play are chosen.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    common::sound,
    draw::{Canvas, Color},
    input::{Action, BindError, BindingSlot, Bindings, COLUMNS, Device, KeyLabel},
    text::Text,
    widgets::{Button, Signal, card, card::Card, draw_focus, prompt, theme},
};
use glam::Vec2;

use crate::progress::Progress;

const AREA: Rect = Rect::new(190.0, 62.0, 900.0, 634.0);
const FIRST_SLOT: Rect = Rect::new(390.0, 152.0, 150.0, 46.0);
const SLOT_PITCH: Vec2 = Vec2::new(162.0, 54.0);
/// Pixels by which the pad's columns stand off from the keyboard's.
const DEVICE_GAP: f32 = 20.0;
const MESSAGE_AREA: Rect = Rect::new(230.0, 534.0, 820.0, 58.0);
const ADVICE: &str = "These are for play. Menus, typing and the editor keep their own keys.\n\
                      {back} always pauses, and {restart} restarts.";
const TOUCH_AREA: Rect = Rect::new(290.0, 210.0, 700.0, 290.0);
const TOUCH_ADVICE_AREA: Rect = Rect::new(330.0, 270.0, 620.0, 120.0);
const TOUCH_ADVICE: &str = "Touch needs no setting up.\nTo change the keys or a pad's buttons, press one.";

#[derive(Default)]
pub(super) struct ControlsCard {
    age: f32,
    /// The slot that takes the next press.
    rebinding: Option<BindingSlot>,
    /// What came of the last change.
    message: Option<String>,
    /// The slot that the message speaks of, besides the one that has the focus.
    conflict: Option<BindingSlot>,
}

impl ControlsCard {
    /// Shows the card, and says whether it is still open. Each change is saved at once.
    pub fn show(&mut self, progress: &mut Progress, ui: &mut Ui) -> bool {
        self.age += ui.delta;
        let signal = match self.rebinding {
            Some(slot) => {
                ui.focus.skip_input();
                self.await_press(slot, progress, ui);
                None
            }
            None => ui.poll_input(),
        };
        if ui.canvas.touch_target.is_some() {
            self.rebinding = None;
            return !show_touch_advice(self.age, ui) && signal != Some(Signal::Back);
        }
        let card = Card { area: AREA, heading: "Controls", color: theme::VIOLET, age: self.age };
        let is_done = card.show(ui, |ui| {
            BindingSlot::all()
                .for_each(|slot| self.show_slot(slot, progress.profile.settings.controls.get(slot), ui));
            self.draw_message(&mut ui.canvas);
            let mut place = card::button_row(AREA, 2, &ui.canvas);
            if Button::new("Defaults", place()).show(ui) {
                progress.change_settings(|settings| settings.controls = Bindings::default());
                (self.message, self.conflict) =
                    (Some("The controls are as they first were.".to_owned()), None);
            }
            Button::new("Done", place()).primary().show(ui)
        });
        !is_done && signal != Some(Signal::Back)
    }

    /// Stops waiting for a press, and says whether it was.
    pub fn cancel_rebinding(&mut self) -> bool {
        self.rebinding.take().is_some()
    }

    fn await_press(&mut self, slot: BindingSlot, progress: &mut Progress, ui: &mut Ui) {
        let Some(pressed) = ui.input.next_press() else { return };
        self.rebinding = None;
        let backs_out =
            |label: &KeyLabel| label.input.is_reserved() && label.input.fixed_action() == Some(Action::Back);
        let Some(label) = pressed.filter(|label| label.input.device() == slot.device() && !backs_out(label))
        else {
            return ui.audio.play(&sound::BACK);
        };
        let mut bindings = progress.profile.settings.controls;
        let outcome = bindings.bind(slot, label);
        progress.change_settings(move |settings| _ = settings.controls.bind(slot, label));
        ui.audio.play(if outcome.is_ok() { &sound::PRESS } else { &sound::BACK });
        self.message = Some(message(slot, label, outcome, &progress.profile.settings.controls));
        self.conflict = match outcome {
            Ok(conflict) => conflict,
            Err(BindError::LastOf(conflict)) => Some(conflict),
            Err(BindError::Reserved) => None,
        };
    }

    fn show_slot(&mut self, slot: BindingSlot, bound: Option<KeyLabel>, ui: &mut Ui) {
        let area = area_of(slot);
        let (response, canvas) = (ui.focus.register(area), &mut ui.canvas);
        draw_headings(canvas, slot);
        theme::WELL.draw(canvas, area, Color::WHITE);
        match bound {
            _ if self.rebinding == Some(slot) => {
                Text::display("Press...", 19.0).color(theme::GOLD).centered().draw(canvas, area.center())
            }
            Some(label) => prompt::draw_key_label(canvas, label, area.center()),
            None => Text::body("none", 18.0).color(theme::LILAC).centered().draw(canvas, area.center()),
        }
        if self.conflict == Some(slot) {
            Text::display("!", 24.0)
                .color(theme::GOLD)
                .centered()
                .draw(canvas, area.center().with_x(area.min.x + 16.0));
        }
        if response.is_highlighted {
            draw_focus(canvas, area.grown(-2.0), ui.time);
        }
        if response.is_pressed {
            ui.audio.play(&sound::PRESS);
            (self.rebinding, self.message, self.conflict) = (Some(slot), None, None);
        }
    }

    fn draw_message(&self, canvas: &mut Canvas) {
        let question = self.rebinding.map(|slot| {
            let wanted = if slot.device() == Device::Pad { "a pad button" } else { "a key" };
            prompt::fill_placeholders(
                canvas,
                &format!("Press {wanted} for {}, or {{back}} to leave it as it is.", slot.title()),
            )
        });
        let (words, color) = match question.or_else(|| self.message.clone()) {
            Some(words) => (words, theme::GOLD),
            None => (prompt::fill_placeholders(canvas, ADVICE), theme::LILAC),
        };
        Text::body(&words, 19.0).color(color).centered().draw_wrapped(canvas, MESSAGE_AREA);
    }
}

/// Stands in for the slots once the screen is touched, and says whether Done was pressed.
fn show_touch_advice(age: f32, ui: &mut Ui) -> bool {
    Card { area: TOUCH_AREA, heading: "Controls", color: theme::VIOLET, age }.show(ui, |ui| {
        Text::body(TOUCH_ADVICE, 25.0)
            .color(theme::CREAM)
            .centered()
            .draw_wrapped(&mut ui.canvas, TOUCH_ADVICE_AREA);
        Button::new("Done", card::button_row(TOUCH_AREA, 1, &ui.canvas)()).primary().show(ui)
    })
}

fn message(
    slot: BindingSlot,
    label: KeyLabel,
    outcome: Result<Option<BindingSlot>, BindError>,
    now: &Bindings,
) -> String {
    let (name, title) = (label.name(), slot.title());
    match outcome {
        Ok(Some(conflict)) if conflict.row != slot.row => {
            let exchange =
                if now.get(conflict).is_some() { ", which gets the one that was here" } else { "" };
            format!("{title} takes {name} from {}{exchange}.", conflict.title())
        }
        Ok(_) => format!("{title} now has {name}."),
        Err(BindError::Reserved) => format!("{name} has a job of its own. Choose another."),
        Err(BindError::LastOf(conflict)) => {
            format!("{name} is all that {} has. Give it another first.", conflict.title())
        }
    }
}

fn area_of(slot: BindingSlot) -> Rect {
    let gap = if slot.device() == Device::Pad { DEVICE_GAP } else { 0.0 };
    let offset = Vec2::new(slot.column as f32, slot.row as f32) * SLOT_PITCH + Vec2::X * gap;
    Rect { min: FIRST_SLOT.min + offset, max: FIRST_SLOT.max + offset }
}

/// The action's name if the slot begins a row, and the device's if it begins a pair of columns.
fn draw_headings(canvas: &mut Canvas, slot: BindingSlot) {
    let area = area_of(slot);
    if slot.column == 0 {
        Text::display(slot.title(), 22.0)
            .color(theme::CREAM)
            .draw(canvas, area.center().with_x(AREA.min.x + 48.0));
    }
    if slot.row == 0 && slot.column.is_multiple_of(COLUMNS / 2) {
        let device = if slot.device() == Device::Pad { "Gamepad" } else { "Keyboard" };
        let between = Vec2::new(area.center().x + SLOT_PITCH.x / 2.0, area.min.y - 22.0);
        Text::display(device, 18.0).color(theme::LILAC).centered().draw(canvas, between);
    }
}
