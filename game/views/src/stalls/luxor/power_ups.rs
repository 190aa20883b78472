//! The picture of each power-up, and the banner that explains one when it is first caught.

use fairground_rules::{
    games::luxor::{Event, Luxor, PowerUp},
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::{fingertip, theme},
};
use glam::Vec2;

use crate::assets::luxor::art;

const BANNER_SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.2;
/// Between the lowest track and the shooter.
const BANNER_Y: f32 = 628.0;
const BANNER_HEIGHT: f32 = 42.0;
const TOKEN_WIDTH: f32 = 50.0;
const GAP: f32 = 14.0;

pub(super) fn token(power_up: PowerUp) -> Sprite {
    match power_up {
        PowerUp::Slow => art::TOKEN_SLOW,
        PowerUp::Stop => art::TOKEN_STOP,
        PowerUp::Reverse => art::TOKEN_REVERSE,
        PowerUp::Bomb => art::TOKEN_BOMB,
        PowerUp::Lightning => art::TOKEN_LIGHTNING,
        PowerUp::Wild => art::TOKEN_WILD,
        PowerUp::ColorClear => art::TOKEN_CLEAR,
        PowerUp::FastShot => art::TOKEN_FAST,
        PowerUp::Daggers => art::TOKEN_DAGGERS,
        PowerUp::Fireballs => art::TOKEN_FIREBALLS,
        PowerUp::Strike => art::TOKEN_STRIKE,
        PowerUp::Splash => art::TOKEN_SPLASH,
        PowerUp::Shield => art::TOKEN_SHIELD,
        PowerUp::Net => art::TOKEN_NET,
        PowerUp::Double => art::TOKEN_DOUBLE,
        PowerUp::Sort => art::TOKEN_SORT,
    }
}

/// Explains each kind once in a run.
#[derive(Default)]
pub(super) struct Banner {
    explained: Vec<PowerUp>,
    /// What is on show, and for how many seconds it has been.
    pub shown: Option<(PowerUp, f32)>,
}

impl Banner {
    /// Called after each tick.
    pub fn watch(&mut self, game: &Luxor) {
        for event in &game.events {
            if let Event::PowerUpCaught { power_up, .. } = *event
                && !self.explained.contains(&power_up)
            {
                self.explained.push(power_up);
                self.shown = Some((power_up, 0.0));
            }
        }
    }

    pub fn advance(&mut self, delta: f32) {
        self.shown =
            self.shown.map(|(kind, age)| (kind, age + delta)).filter(|&(_, age)| age < BANNER_SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some((power_up, age)) = self.shown else { return };
        let name = Text::display(power_up.name(), 22.0).color(theme::GOLD);
        let help = Text::body(power_up.help(), fingertip::text_size(canvas, 19.0)).color(theme::CREAM);
        let name_width = name.width(canvas) + GAP;
        let width = TOKEN_WIDTH + name_width + help.width(canvas) + GAP;
        let area = Rect::around(FIELD.center().with_y(BANNER_Y), width, BANNER_HEIGHT);
        let from_left = |x: f32| Vec2::new(area.min.x + x, BANNER_Y);
        canvas.tinted(Color::WHITE.faded(age.min(BANNER_SECONDS - age) / FADE_SECONDS), |canvas| {
            theme::WELL.draw(canvas, area, Color::WHITE);
            token(power_up).at(from_left(TOKEN_WIDTH / 2.0 - 4.0)).draw(canvas);
            name.draw(canvas, from_left(TOKEN_WIDTH));
            help.draw(canvas, from_left(TOKEN_WIDTH + name_width));
        });
    }
}
