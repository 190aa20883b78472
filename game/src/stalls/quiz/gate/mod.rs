//! The way in: the splash, the password, and the game-over screen of a name that is locked.

pub(super) mod accounts;
mod keyboard;
mod locked;
mod sign_in;
mod splash;

use glam::Vec2;

use super::STALL;
use crate::{
    Context, common,
    data::quiz::{art, sound},
    draw::Canvas,
    screens::{self, Opening, Screen, Transition},
};
use locked::Locked;
use sign_in::SignIn;
use splash::Splash;

struct Gate {
    stage: Stage,
    /// Seconds at this stage.
    age: f32,
    /// Where the player was going.
    onward: Option<Opening>,
}

enum Stage {
    Splash(Splash),
    SignIn(SignIn),
    Locked(Locked),
}

/// How a stage ends.
enum Exit {
    SignIn,
    Locked(Locked),
    Admit(String),
    Menu,
}

pub(super) fn open(_: &mut Context, onward: Opening) -> Box<dyn Screen> {
    Box::new(Gate { stage: Stage::Splash(Splash::default()), age: 0.0, onward: Some(onward) })
}

impl Screen for Gate {
    fn name(&self) -> String {
        let stage = match self.stage {
            Stage::Splash(_) => "splash",
            Stage::SignIn(_) => "sign-in",
            Stage::Locked(_) => "locked",
        };
        format!("{}/{stage}", STALL.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.audio.play_tune(STALL.tune);
        self.age += context.delta;
        let exit = match &mut self.stage {
            Stage::Splash(splash) => splash.show(context),
            Stage::SignIn(sign_in) => sign_in.show(self.age, context),
            Stage::Locked(locked) => locked.show(self.age, context),
        };
        let (stage, sound) = match exit? {
            Exit::SignIn => (Stage::SignIn(SignIn::default()), &sound::ASK),
            Exit::Locked(locked) => (Stage::Locked(locked), &sound::SOB),
            Exit::Admit(player) => {
                context.audio.play(&sound::UNLOCK);
                context.player = Some(player);
                return self.onward.take().map(Transition::To);
            }
            Exit::Menu => {
                context.audio.play(&common::sound::BACK);
                return Some(Transition::To(screens::menu()));
            }
        };
        context.audio.play(sound);
        context.focus.reset();
        (self.stage, self.age) = (stage, 0.0);
        None
    }
}

fn draw_studio(canvas: &mut Canvas) {
    canvas.still("quiz studio", |canvas| art::STUDIO.at(Vec2::ZERO).draw(canvas));
}
