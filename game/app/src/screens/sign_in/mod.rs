//! The way in: the splash, the password, and the game-over screen of a name that is locked.

pub(crate) mod accounts;
mod form;
mod keyboard;
mod locked;

use fairground_ui::common;
use fairground_views::stalls::quiz::{STALL, Splash, SplashExit, draw_studio, sound};

use crate::{
    context::{Context, Screen, ScreenFactory, Transition},
    screens,
};
use form::SignIn;
use locked::Locked;

struct SignInScreen {
    stage: Stage,
    /// Seconds at this stage.
    age: f32,
    /// Where the player was going.
    next_screen: Option<ScreenFactory>,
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

pub(super) fn open(next_screen: ScreenFactory) -> Box<dyn Screen> {
    Box::new(SignInScreen {
        stage: Stage::Splash(Splash::default()),
        age: 0.0,
        next_screen: Some(next_screen),
    })
}

impl Screen for SignInScreen {
    fn name(&self) -> String {
        let stage = match self.stage {
            Stage::Splash(_) => "splash",
            Stage::SignIn(_) => "sign-in",
            Stage::Locked(_) => "locked",
        };
        format!("{}/{stage}", STALL.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.audio.play_tune(STALL.tune);
        self.age += context.ui.delta;
        let exit = match &mut self.stage {
            Stage::Splash(splash) => splash.show(&mut context.ui).map(|exit| match exit {
                SplashExit::SignIn => Exit::SignIn,
                SplashExit::Menu => Exit::Menu,
            }),
            Stage::SignIn(sign_in) => sign_in.show(self.age, context),
            Stage::Locked(locked) => locked.show(self.age, context),
        };
        let (stage, sound) = match exit? {
            Exit::SignIn => (Stage::SignIn(SignIn::default()), &sound::ASK),
            Exit::Locked(locked) => (Stage::Locked(locked), &sound::SOB),
            Exit::Admit(player) => {
                context.ui.audio.play(&sound::UNLOCK);
                context.player = Some(player);
                return self.next_screen.take().map(Transition::To);
            }
            Exit::Menu => {
                context.ui.audio.play(&common::sound::BACK);
                return Some(Transition::To(screens::menu()));
            }
        };
        context.ui.audio.play(sound);
        context.ui.focus.reset();
        (self.stage, self.age) = (stage, 0.0);
        None
    }
}
