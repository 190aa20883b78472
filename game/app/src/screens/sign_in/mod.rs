//! Signing in: the splash, the password, and the game-over screen of a name that is locked.

pub(crate) mod account_request;
mod form;
mod locked_out;
mod on_screen_keyboard;

use fairground_ui::common;
use fairground_views::stalls::quiz::{STALL, Splash, SplashExit, draw_studio, sound};

use crate::context::{Context, LOADING, Route, Screen, ScreenFactory, Transition};
pub(crate) use crate::progress::accounts;
use form::SignInForm;
use locked_out::Locked;

struct SignInScreen {
    page: Page,
    /// Seconds on this page.
    age: f32,
    /// Where the player was going.
    next_screen: Option<ScreenFactory>,
}

enum Page {
    Splash(Splash),
    SignIn(Box<SignInForm>),
    Locked(Locked),
}

/// How a page ends.
enum Exit {
    SignIn,
    Locked(Locked),
    SignedIn(String),
    Menu,
}

pub(super) fn open(next_screen: ScreenFactory) -> Box<dyn Screen> {
    Box::new(SignInScreen { page: Page::Splash(Splash::default()), age: 0.0, next_screen: Some(next_screen) })
}

impl Screen for SignInScreen {
    fn name(&self) -> String {
        let page = match &self.page {
            Page::SignIn(form) if form.is_waiting() => return LOADING.to_owned(),
            Page::Splash(_) => "splash",
            Page::SignIn(_) => "sign-in",
            Page::Locked(_) => "locked",
        };
        format!("{}/{page}", STALL.game.id)
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        context.ui.audio.play_tune(STALL.tune);
        self.age += context.ui.delta;
        let exit = match &mut self.page {
            Page::Splash(splash) => splash.show(&mut context.ui).map(|exit| match exit {
                SplashExit::SignIn => Exit::SignIn,
                SplashExit::Menu => Exit::Menu,
            }),
            Page::SignIn(sign_in) => sign_in.show(self.age, context),
            Page::Locked(locked) => {
                locked.show(self.age, accounts::now(&*context.platform.clock), &mut context.ui)
            }
        };
        let (page, sound) = match exit? {
            Exit::SignIn => {
                let form = SignInForm::new(context.progress.profile.last_player.as_deref());
                (Page::SignIn(Box::new(form)), &sound::ASK)
            }
            Exit::Locked(locked) => (Page::Locked(locked), &sound::SOB),
            Exit::SignedIn(name) => {
                context.ui.audio.play(&sound::UNLOCK);
                context.progress.player = Some(accounts::player_key(&name));
                context.progress.change_profile(move |profile| profile.last_player = Some(name.clone()));
                return self.next_screen.take().map(Transition::To);
            }
            Exit::Menu => {
                context.ui.audio.play(&common::sound::BACK);
                return Some(Transition::Route(Route::Menu));
            }
        };
        context.ui.audio.play(sound);
        context.ui.focus.reset();
        (self.page, self.age) = (page, 0.0);
        None
    }
}
