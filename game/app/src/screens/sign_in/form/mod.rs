//! The password screen, which asks one thing at a time.

mod view;

use fairground_rules::geometry::Rect;
use fairground_ui::widgets::{Signal, card, card::Card};
use fairground_views::stalls::quiz::{Koala, PRESENTER, STALL, sound};
use glam::Vec2;

use super::{
    Exit, Locked,
    accounts::{self, Standing},
    draw_studio,
    keyboard::Keyboard,
};
use crate::context::Context;

const AREA: Rect = Rect::new(440.0, 110.0, 740.0, 570.0);
const KEYBOARD_CORNER: Vec2 = Vec2::new(505.0, 392.0);
const KIP: Koala = Koala { costume: PRESENTER, feet: Vec2::new(260.0, 630.0), scale: 1.35 };
const LONGEST_NAME: usize = 24;
const LONGEST_PASSWORD: usize = 128;
/// How long Kip and the field show that something was refused.
const UPSET_SECONDS: f32 = 0.9;

/// What is being asked. It holds a password, so it is neither `Debug` nor stored.
#[derive(Default)]
enum Step {
    #[default]
    Name,
    Password {
        guesses_left: u32,
    },
    /// Whether a reset is worth its price.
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
pub(super) struct SignIn {
    step: Step,
    /// As it was typed.
    name: String,
    typed: String,
    /// Why the last attempt was refused.
    complaint: Option<String>,
    upset_seconds: f32,
    keyboard: Keyboard,
}

/// What a button asks for.
#[derive(Clone, Copy)]
enum Deed {
    Submit,
    Forgot,
    Reset,
    StartOver,
    Leave,
}

impl SignIn {
    pub fn show(&mut self, age: f32, context: &mut Context) -> Option<Exit> {
        let signal = context.ui.poll_text_input();
        if self.edit(signal, context) {
            // Enter must send what was typed, wherever the mouse happens to lie.
            context.ui.focus.move_to(0);
        }
        self.upset_seconds = (self.upset_seconds - context.ui.delta).max(0.0);
        let time = context.ui.canvas.ambient_time(context.ui.time);
        draw_studio(&mut context.ui.canvas);
        KIP.draw(&mut context.ui.canvas, self.pose(time), time);
        let deed =
            Card { area: AREA, heading: self.heading(), color: STALL.accent, age }.show(context, |context| {
                let deed = self.show_buttons(context);
                if matches!(self.step, Step::Forgot) {
                    self.draw_price(&mut context.ui.canvas, time);
                } else {
                    self.draw_form(&mut context.ui.canvas, time);
                    let key = self.keyboard.show(KEYBOARD_CORNER, context);
                    self.edit(key, context);
                }
                deed
            });
        match deed.or((signal == Some(Signal::Back)).then_some(Deed::Leave))? {
            Deed::Submit => self.submit(context),
            Deed::Forgot => self.ask(Step::Forgot, context),
            Deed::Reset => self.ask(Step::Choose { is_reset: true }, context),
            Deed::StartOver => self.ask(Step::Name, context),
            Deed::Leave => Some(Exit::Menu),
        }
    }

    /// Says whether the signal was typing.
    fn edit(&mut self, signal: Option<Signal>, context: &mut Context) -> bool {
        let longest = if matches!(self.step, Step::Name) { LONGEST_NAME } else { LONGEST_PASSWORD };
        match signal {
            Some(Signal::Typed { letter, .. }) if self.typed.chars().count() < longest => {
                self.typed.push(letter)
            }
            Some(Signal::Erase) if self.typed.pop().is_some() => {}
            _ => return false,
        }
        context.ui.audio.play(&sound::KEY);
        true
    }

    fn submit(&mut self, context: &mut Context) -> Option<Exit> {
        let typed = std::mem::take(&mut self.typed);
        if matches!(self.step, Step::Name) {
            typed.trim().clone_into(&mut self.name);
        }
        let (store, player, now) = (&context.store, accounts::player_key(&self.name), accounts::now());
        let standing = match &self.step {
            _ if typed.is_empty() || player.is_empty() => {
                return self.complain("Type something first.", context);
            }
            Step::Name | Step::Forgot => Ok(accounts::look_up(store, &player, now)),
            Step::Password { .. } => Ok(accounts::guess(store, &player, &typed, now)),
            &Step::Choose { is_reset } => {
                return self.ask(Step::Confirm { is_reset, chosen: typed }, context);
            }
            Step::Confirm { is_reset, chosen } if *chosen == typed => {
                accounts::set_password(store, &player, chosen, *is_reset, now)
            }
            &Step::Confirm { is_reset, .. } => {
                self.ask(Step::Choose { is_reset }, context);
                return self.complain("The two did not match. Choose a password again.", context);
            }
        };
        match standing {
            Ok(standing) => self.follow(standing, player, context),
            Err(error) => self.complain(&format!("{error}."), context),
        }
    }

    fn follow(&mut self, standing: Standing, player: String, context: &mut Context) -> Option<Exit> {
        match standing {
            Standing::Admitted => {
                // Setting a password erases scores on the disk.
                context.profile = context.store.load();
                Some(Exit::Admit(player))
            }
            Standing::Locked { until } => Some(Exit::Locked(Locked { name: self.name.clone(), until })),
            Standing::Unknown => self.ask(Step::Choose { is_reset: false }, context),
            Standing::Open { guesses_left } => {
                let was_guess = matches!(self.step, Step::Password { .. });
                self.ask(Step::Password { guesses_left }, context);
                if was_guess { self.complain("That is not the password.", context) } else { None }
            }
        }
    }

    fn ask(&mut self, step: Step, context: &mut Context) -> Option<Exit> {
        (self.step, self.complaint) = (step, None);
        self.typed.clear();
        context.ui.focus.reset();
        None
    }

    fn complain(&mut self, complaint: &str, context: &mut Context) -> Option<Exit> {
        (self.complaint, self.upset_seconds) = (Some(complaint.to_owned()), UPSET_SECONDS);
        context.ui.audio.play(&sound::WRONG);
        None
    }

    fn show_buttons(&self, context: &mut Context) -> Option<Deed> {
        let buttons: &[(&str, Deed)] = match self.step {
            Step::Name => &[("Next", Deed::Submit), ("Menu", Deed::Leave)],
            Step::Password { .. } => {
                &[("Enter", Deed::Submit), ("Forgot it", Deed::Forgot), ("Back", Deed::StartOver)]
            }
            // The harmless one has the focus.
            Step::Forgot => &[("Keep scores", Deed::StartOver), ("Erase & reset", Deed::Reset)],
            Step::Choose { .. } | Step::Confirm { .. } => {
                &[("Next", Deed::Submit), ("Back", Deed::StartOver)]
            }
        };
        card::show_buttons(card::button_row(AREA, buttons.len()), buttons.iter().copied(), &mut context.ui)
    }
}
