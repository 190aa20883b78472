//! The password screen, which asks one thing at a time.

mod view;

use fairground_platform::Platform;
use fairground_rules::geometry::Rect;
use fairground_storage::Saves;
use fairground_ui::{
    Ui,
    input::{TextInput, TextKind},
    widgets::{Signal, card, card::Card},
};
use fairground_views::stalls::quiz::{Koala, PRESENTER, STALL, sound};
use glam::Vec2;

use super::{
    Exit, Locked, account_request::AccountRequest, accounts, accounts::AccountStatus, draw_studio,
    on_screen_keyboard::Keyboard,
};
use crate::context::Context;

const AREA: Rect = Rect::new(440.0, 110.0, 740.0, 570.0);
const KEYBOARD_CORNER: Vec2 = Vec2::new(505.0, 392.0);
const MASCOT: Koala = Koala { costume: PRESENTER, feet: Vec2::new(260.0, 630.0), scale: 1.35 };
const LONGEST_NAME: usize = 24;
const LONGEST_PASSWORD: usize = 128;
/// How long the mascot and the field show that something was refused.
const ERROR_SECONDS: f32 = 0.9;

/// What is being asked. It holds a password, so it is neither `Debug` nor stored.
#[derive(Default)]
enum Step {
    #[default]
    Name,
    Password {
        guesses_left: u32,
    },
    /// Whether a reset is worth losing the scores.
    Forgot,
    Choose {
        is_reset: bool,
    },
    Confirm {
        is_reset: bool,
        chosen: String,
    },
}

#[derive(Default)]
pub(super) struct SignInForm {
    step: Step,
    /// As it was typed.
    name: String,
    typed: String,
    /// Whether that is the last player's name, which the first key replaces.
    is_suggested: bool,
    /// Why the last attempt was refused.
    error: Option<String>,
    error_seconds: f32,
    keyboard: Keyboard,
    /// Whether the player has tapped the field or typed, and so wants the system's keyboard.
    has_begun_typing: bool,
    /// While this is unanswered, presses wait.
    request: Option<AccountRequest>,
}

/// What a button asks for.
#[derive(Clone, Copy)]
enum FormAction {
    Submit,
    Forgot,
    Reset,
    StartOver,
    Leave,
}

impl SignInForm {
    pub fn new(last_player: Option<&str>) -> Self {
        Self {
            typed: last_player.unwrap_or_default().to_owned(),
            is_suggested: last_player.is_some(),
            ..Self::default()
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.request.is_some()
    }

    pub fn show(&mut self, age: f32, context: &mut Context) -> Option<Exit> {
        let ui = &mut context.ui;
        let signal = if self.is_waiting() {
            ui.focus.skip_input();
            None
        } else {
            ui.poll_text_input()
        };
        if self.edit(signal, ui) {
            // Enter must send what was typed, wherever the mouse happens to lie.
            ui.focus.move_to(0);
            self.has_begun_typing = true;
        }
        self.error_seconds = (self.error_seconds - ui.delta).max(0.0);
        let time = ui.canvas.ambient_time(ui.time);
        draw_studio(&mut ui.canvas);
        MASCOT.draw(&mut ui.canvas, view::pose(self, time), time);
        let action = Card { area: AREA, heading: view::heading(&self.step), color: STALL.accent, age }.show(
            ui,
            |ui| {
                let action = self.show_buttons(ui);
                if matches!(self.step, Step::Forgot) {
                    view::draw_reset_warning(&self.name, &mut ui.canvas, time);
                } else {
                    view::draw_form(self, &mut ui.canvas, time);
                    self.show_typing_aids(ui);
                }
                action
            },
        );
        let exit =
            self.answer(action.or((signal == Some(Signal::Back)).then_some(FormAction::Leave)), context);
        if exit.is_none() && self.has_begun_typing && !matches!(self.step, Step::Forgot) {
            let kind = if matches!(self.step, Step::Name) { TextKind::Text } else { TextKind::Password };
            context.ui.text_input = Some(TextInput { area: view::field_area(&context.ui.canvas), kind });
        }
        exit
    }

    /// The keyboard on screen, or with touch the field as something to tap.
    fn show_typing_aids(&mut self, ui: &mut Ui) {
        if ui.canvas.touch_target.is_none() {
            let key = self.keyboard.show(KEYBOARD_CORNER, ui);
            self.edit(key, ui);
            return;
        }
        view::draw_touch_advice(&mut ui.canvas);
        let field = ui.focus.register_pointer_only(view::field_area(&ui.canvas));
        self.has_begun_typing |= field.is_pressed;
        if field.is_pressed || field.has_focus && !field.is_held {
            ui.focus.move_to(0);
        }
    }

    /// Takes the reply that is awaited, or else does what was asked.
    fn answer(&mut self, action: Option<FormAction>, context: &mut Context) -> Option<Exit> {
        let Context { ui, progress, saves, platform, .. } = context;
        if let Some(request) = &mut self.request {
            let answer = request.poll(progress, saves, platform)?;
            self.request = None;
            return match answer {
                Ok(status) => self.apply_status(status, ui),
                Err(cause) => self.show_error(&format!("{cause}."), ui),
            };
        }
        match action? {
            FormAction::Submit => self.submit(saves, platform, ui),
            FormAction::Forgot => self.ask(Step::Forgot, ui),
            FormAction::Reset => self.ask(Step::Choose { is_reset: true }, ui),
            FormAction::StartOver => self.ask(Step::Name, ui),
            FormAction::Leave => Some(Exit::Menu),
        }
    }

    /// Says whether the signal was typing.
    fn edit(&mut self, signal: Option<Signal>, ui: &mut Ui) -> bool {
        let longest = if matches!(self.step, Step::Name) { LONGEST_NAME } else { LONGEST_PASSWORD };
        if matches!(signal, Some(Signal::Typed { .. } | Signal::Erase))
            && std::mem::take(&mut self.is_suggested)
        {
            self.typed.clear();
        }
        match signal {
            Some(Signal::Typed { letter, .. }) if self.typed.chars().count() < longest => {
                self.typed.push(letter)
            }
            Some(Signal::Erase) if self.typed.pop().is_some() => {}
            _ => return false,
        }
        ui.audio.play(&sound::KEY);
        true
    }

    fn submit(&mut self, saves: &Saves, platform: &Platform, ui: &mut Ui) -> Option<Exit> {
        let typed = std::mem::take(&mut self.typed);
        self.is_suggested = false;
        if matches!(self.step, Step::Name) {
            typed.trim().clone_into(&mut self.name);
        }
        let (player, now) = (accounts::player_key(&self.name), accounts::now(&*platform.clock));
        self.request = Some(match &self.step {
            _ if typed.is_empty() || player.is_empty() => {
                return self.show_error("Type something first.", ui);
            }
            Step::Name | Step::Forgot => AccountRequest::look_up(player, now, saves),
            Step::Password { .. } => AccountRequest::guess(player, typed, now, saves),
            &Step::Choose { is_reset } => return self.ask(Step::Confirm { is_reset, chosen: typed }, ui),
            Step::Confirm { is_reset, chosen } if *chosen == typed => {
                AccountRequest::set_password(player, typed, *is_reset, now, platform)
            }
            &Step::Confirm { is_reset, .. } => {
                self.ask(Step::Choose { is_reset }, ui);
                return self.show_error("The two did not match. Choose a password again.", ui);
            }
        });
        None
    }

    fn apply_status(&mut self, status: AccountStatus, ui: &mut Ui) -> Option<Exit> {
        match status {
            AccountStatus::SignedIn => Some(Exit::SignedIn(self.name.clone())),
            AccountStatus::Locked { until } => Some(Exit::Locked(Locked { name: self.name.clone(), until })),
            AccountStatus::Unknown => self.ask(Step::Choose { is_reset: false }, ui),
            AccountStatus::Open { guesses_left } => {
                let was_guess = matches!(self.step, Step::Password { .. });
                self.ask(Step::Password { guesses_left }, ui);
                if was_guess { self.show_error("That is not the password.", ui) } else { None }
            }
        }
    }

    fn ask(&mut self, step: Step, ui: &mut Ui) -> Option<Exit> {
        (self.step, self.error) = (step, None);
        self.typed.clear();
        ui.focus.reset();
        None
    }

    fn show_error(&mut self, error: &str, ui: &mut Ui) -> Option<Exit> {
        (self.error, self.error_seconds) = (Some(error.to_owned()), ERROR_SECONDS);
        ui.audio.play(&sound::WRONG);
        None
    }

    fn show_buttons(&self, ui: &mut Ui) -> Option<FormAction> {
        let buttons: &[(&str, FormAction)] = match self.step {
            Step::Name => &[("Next", FormAction::Submit), ("Menu", FormAction::Leave)],
            Step::Password { .. } => &[
                ("Enter", FormAction::Submit),
                ("Forgot it", FormAction::Forgot),
                ("Back", FormAction::StartOver),
            ],
            // The harmless one has the focus.
            Step::Forgot => &[("Keep scores", FormAction::StartOver), ("Erase & reset", FormAction::Reset)],
            Step::Choose { .. } | Step::Confirm { .. } => {
                &[("Next", FormAction::Submit), ("Back", FormAction::StartOver)]
            }
        };
        card::show_buttons(card::button_row(AREA, buttons.len(), &ui.canvas), buttons.iter().copied(), ui)
    }
}
