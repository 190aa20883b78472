//! The card on which the keys and pad buttons of play are chosen.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    common::sound,
    draw::{Canvas, Color},
    input::{Action, BindError, BindingSlot, Bindings, COLUMNS, Device, KeyLabel},
    text::Text,
    widgets::{Button, Signal, card, card::Card, draw_focus, prompt, theme},
};
use glam::Vec2;

use crate::context::Context;

const AREA: Rect = Rect::new(190.0, 62.0, 900.0, 634.0);
const FIRST_SLOT: Rect = Rect::new(390.0, 152.0, 150.0, 46.0);
const SLOT_PITCH: Vec2 = Vec2::new(162.0, 54.0);
/// Pixels by which the pad's columns stand off from the keyboard's.
const DEVICE_GAP: f32 = 20.0;
const REMARK_AREA: Rect = Rect::new(230.0, 534.0, 820.0, 58.0);
const ADVICE: &str = "These are for play. Menus, typing and the editor keep their own keys.\n\
                      {back} always pauses, and {restart} restarts.";

#[derive(Default)]
pub(super) struct Controls {
    age: f32,
    /// The slot that takes the next press.
    asking: Option<BindingSlot>,
    /// What came of the last change.
    remark: Option<String>,
    /// The slot that the remark speaks of, besides the one that has the focus.
    rival: Option<BindingSlot>,
}

impl Controls {
    /// Shows the card, and says whether it is still open. Each change is saved at once.
    pub fn show(&mut self, context: &mut Context) -> bool {
        self.age += context.ui.delta;
        let signal = match self.asking {
            Some(slot) => {
                context.ui.focus.skip_input();
                self.await_press(slot, context);
                None
            }
            None => context.ui.poll_input(),
        };
        let card = Card { area: AREA, heading: "Controls", color: theme::VIOLET, age: self.age };
        let is_done = card.show(context, |context| {
            BindingSlot::all().for_each(|slot| self.show_slot(slot, context));
            self.draw_remark(&mut context.ui.canvas);
            let mut place = card::button_row(AREA, 2);
            if Button::new("Defaults", place()).show(&mut context.ui) {
                context.change_settings(|settings| settings.controls = Bindings::default());
                (self.remark, self.rival) = (Some("The controls are as they first were.".to_owned()), None);
            }
            Button::new("Done", place()).primary().show(&mut context.ui)
        });
        !is_done && signal != Some(Signal::Back)
    }

    fn await_press(&mut self, slot: BindingSlot, context: &mut Context) {
        let Some(pressed) = context.ui.input.next_press() else { return };
        self.asking = None;
        let backs_out =
            |cap: &KeyLabel| cap.input.is_reserved() && cap.input.fixed_action() == Some(Action::Back);
        let Some(cap) = pressed.filter(|cap| cap.input.device() == slot.device() && !backs_out(cap)) else {
            return context.ui.audio.play(&sound::BACK);
        };
        let mut outcome: Result<Option<BindingSlot>, BindError> = Ok(None);
        context.change_settings(|settings| outcome = settings.controls.bind(slot, cap));
        context.ui.audio.play(if outcome.is_ok() { &sound::PRESS } else { &sound::BACK });
        self.remark = Some(remark(slot, cap, outcome, &context.profile.settings.controls));
        self.rival = match outcome {
            Ok(rival) => rival,
            Err(BindError::LastOf(rival)) => Some(rival),
            Err(BindError::Reserved) => None,
        };
    }

    fn show_slot(&mut self, slot: BindingSlot, context: &mut Context) {
        let area = area_of(slot);
        let (response, canvas) = (context.ui.focus.register(area), &mut context.ui.canvas);
        draw_headings(canvas, slot);
        theme::WELL.draw(canvas, area, Color::WHITE);
        match context.profile.settings.controls.get(slot) {
            _ if self.asking == Some(slot) => {
                Text::display("Press...", 19.0).color(theme::GOLD).centered().draw(canvas, area.center())
            }
            Some(cap) => prompt::draw_key_label(canvas, cap, area.center()),
            None => Text::body("none", 18.0).color(theme::LILAC).centered().draw(canvas, area.center()),
        }
        if self.rival == Some(slot) {
            Text::display("!", 24.0)
                .color(theme::GOLD)
                .centered()
                .draw(canvas, area.center().with_x(area.min.x + 16.0));
        }
        if response.has_focus {
            draw_focus(canvas, area.grown(-2.0), context.ui.time);
        }
        if response.is_pressed {
            context.ui.audio.play(&sound::PRESS);
            (self.asking, self.remark, self.rival) = (Some(slot), None, None);
        }
    }

    fn draw_remark(&self, canvas: &mut Canvas) {
        let question = self.asking.map(|slot| {
            let wanted = if slot.device() == Device::Pad { "a pad button" } else { "a key" };
            prompt::fill_placeholders(
                canvas,
                &format!("Press {wanted} for {}, or {{back}} to leave it as it is.", slot.title()),
            )
        });
        let (words, color) = match question.or_else(|| self.remark.clone()) {
            Some(words) => (words, theme::GOLD),
            None => (prompt::fill_placeholders(canvas, ADVICE), theme::LILAC),
        };
        Text::body(&words, 19.0).color(color).centered().draw_wrapped(canvas, REMARK_AREA);
    }
}

fn remark(
    slot: BindingSlot,
    cap: KeyLabel,
    outcome: Result<Option<BindingSlot>, BindError>,
    now: &Bindings,
) -> String {
    let (name, title) = (cap.name(), slot.title());
    match outcome {
        Ok(Some(rival)) if rival.row != slot.row => {
            let exchange = if now.get(rival).is_some() { ", which gets the one that was here" } else { "" };
            format!("{title} takes {name} from {}{exchange}.", rival.title())
        }
        Ok(_) => format!("{title} now has {name}."),
        Err(BindError::Reserved) => format!("{name} has a job of its own. Choose another."),
        Err(BindError::LastOf(rival)) => {
            format!("{name} is all that {} has. Give it another first.", rival.title())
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
