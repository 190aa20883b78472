//! The show's opening titles, and Kip's pop-up instructions.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    Ui,
    audio::Sound,
    draw::{Canvas, Color},
    ease,
    effects::Effects,
    text::Text,
    widgets::{Button, Signal, fingertip, hud, prompt, theme},
};
use glam::Vec2;

use super::{
    Koala, Pose, STALL, animal_chase, answer_board, ending, feedback, koala::PRESENTER,
    league_themes::LEAGUES,
};
use crate::assets::quiz::{art, sound};

const SECONDS: f32 = 12.0;
/// When each act begins, in seconds.
const TITLE_AT: f32 = 0.6;
const LEAGUES_AT: [f32; 3] = [1.3, 2.6, 3.9];
const STAMPEDE_AT: f32 = 5.8;
const DANCE_AT: f32 = 8.4;
const TITLE_PLACE: Vec2 = Vec2::new(640.0, 190.0);
const STAMPEDE_SPEED: f32 = 720.0;

const SKIP_AREA: Rect = Rect::new(1010.0, 648.0, 240.0, 56.0);
const HELP_AREA: Rect = Rect::new(30.0, 648.0, 280.0, 56.0);
const PROGRESS_AREA: Rect = Rect::new(470.0, 680.0, 340.0, 18.0);
const SPEECH_AREA: Rect = Rect::new(380.0, 44.0, 870.0, 584.0);
const POP_UP_SECONDS: f32 = 0.3;
const INSTRUCTIONS: [(&str, &str); 6] = [
    (
        "Sign in",
        "G'day, I'm Kip! Give your name and password, or choose one. Four wrong guesses lock your name for a minute.",
    ),
    ("Pick", "Choose the AFL, the NBA or the A-League. Then play Basic, or take on Advanced."),
    (
        "Answer",
        "A round is ten questions of 100 points. <Move to an answer and press {confirm}[, or click it, or press 1 to 4]. {back} pauses|Tap an answer to give it>.",
    ),
    (
        "Advanced",
        "You have 15 seconds a question, and streaks earn extra. Once a round, take a 50:50, ask the crowd or call a time-out[: keys 5 to 7].",
    ),
    (
        "Catch",
        "In Advanced an animal may grab your points. Within 6 seconds, <steer the net to it and press {primary}|drag the net over it and lift your finger>[, or click it].",
    ),
    (
        "Win",
        "Keep the points of seven questions, and I'll dance for you. Any fewer, and there will be tears!",
    ),
];

/// The animation before the password screen.
#[derive(Default)]
pub struct Splash {
    /// Seconds of the titles that have played. They wait while the instructions are up.
    played: f32,
    is_helping: bool,
    /// How far Kip has popped up, from 0 to 1.
    popped: f32,
    effects: Effects,
}

impl Splash {
    /// Plays and draws one frame, until it ends or is left.
    pub fn show(&mut self, ui: &mut Ui) -> Option<SplashExit> {
        let signal = ui.poll_input();
        self.advance(ui);
        let (time, canvas) = (ui.canvas.ambient_time(ui.time), &mut ui.canvas);
        canvas.tinted(Color::WHITE.mixed(theme::SHADE, self.popped), |canvas| {
            draw_studio(canvas);
            canvas.tinted(Color::WHITE.faded(1.0 - self.popped), |canvas| self.draw_titles(canvas, time));
        });
        if self.popped > 0.0 {
            self.draw_instructions(canvas, time);
        }
        let is_skipped = Button::new("Skip", SKIP_AREA).primary().show(ui);
        let label = if self.is_helping { "Hide help" } else { "How to play" };
        let is_backing_out = signal == Some(Signal::Back);
        if Button::new(label, HELP_AREA).color(STALL.accent).show(ui) || (is_backing_out && self.is_helping) {
            self.is_helping = !self.is_helping;
            ui.audio.play(&sound::POP);
        } else if is_backing_out {
            return Some(SplashExit::Menu);
        }
        (is_skipped || self.played >= SECONDS).then_some(SplashExit::SignIn)
    }

    fn advance(&mut self, ui: &mut Ui) {
        let step = ui.delta / POP_UP_SECONDS;
        self.popped = (self.popped + if self.is_helping { step } else { -step }).clamp(0.0, 1.0);
        self.effects.advance(ui.delta);
        if self.is_helping {
            return;
        }
        let passed = self.played..self.played + ui.delta;
        self.played = passed.end;
        let entrances = (0..LEAGUES.len()).map(|index| (LEAGUES_AT[index], &sound::POP, place_of(index)));
        let acts: [(f32, &'static Sound, Vec2); 3] = [
            (TITLE_AT, &sound::FANFARE, TITLE_PLACE),
            (STAMPEDE_AT, &sound::WHISTLE, place_of(1).with_x(0.0)),
            (DANCE_AT, &sound::CHEER, TITLE_PLACE),
        ];
        for (_, sound, at) in entrances.chain(acts).filter(|(moment, ..)| passed.contains(moment)) {
            ui.audio.play_at(sound, at.x, 0.0);
            feedback::celebrate(&mut self.effects, at, theme::GOLD);
        }
    }

    fn draw_titles(&self, canvas: &mut Canvas, time: f64) {
        let entrance = |moment: f32| ease::overshoot((self.played - moment) * 2.5);
        ending::draw_spotlights(canvas, time, theme::CREAM);
        Text::display("The Fairground team presents", 26.0 * entrance(0.0))
            .color(theme::CREAM)
            .centered()
            .draw(canvas, Vec2::new(640.0, 98.0));
        Text::display(STALL.title, 92.0 * entrance(TITLE_AT))
            .color(theme::GOLD)
            .centered()
            .waving(6.0, time)
            .draw(canvas, TITLE_PLACE);
        let pose = match self.played {
            ..STAMPEDE_AT => Pose::waving(time),
            ..DANCE_AT => Pose::alarmed(time),
            _ => Pose::dancing(canvas.ambient_time((self.played - DANCE_AT).into())),
        };
        for (index, league) in LEAGUES.iter().enumerate() {
            let (feet, scale) = (place_of(index), entrance(LEAGUES_AT[index]));
            Text::display(league.name, 32.0 * scale)
                .color(league.trim)
                .centered()
                .draw(canvas, feet - Vec2::Y * 290.0);
            Koala { costume: league.costume, feet, scale }.draw(canvas, pose, time);
        }
        for (index, league) in LEAGUES.iter().enumerate() {
            let x = (self.played - STAMPEDE_AT) * STAMPEDE_SPEED - 90.0 - 190.0 * index as f32;
            animal_chase::draw_animal(canvas, league, Vec2::new(x, 596.0), Some(time), false);
        }
        self.effects.draw(canvas);
        hud::draw_meter(canvas, PROGRESS_AREA, self.played / SECONDS, theme::GOLD);
    }

    fn draw_instructions(&self, canvas: &mut Canvas, time: f64) {
        let feet =
            Vec2::new(185.0, 630.0) + Vec2::Y * FIELD.max.y * 0.65 * (1.0 - ease::overshoot(self.popped));
        Koala { costume: PRESENTER, feet, scale: 1.45 }.draw(canvas, Pose::waving(time), time);
        let rise = Vec2::Y * (SKIP_AREA.min.y - fingertip::fit(canvas, SKIP_AREA).min.y);
        let speech = Rect { min: SPEECH_AREA.min - rise, max: SPEECH_AREA.max - rise };
        answer_board::popping(canvas, speech, self.popped, |canvas| {
            answer_board::draw_speech(canvas, speech, 360.0);
            for (row, (topic, words)) in INSTRUCTIONS.into_iter().enumerate() {
                let room =
                    Rect::new(speech.min.x + 205.0, speech.min.y + 20.0 + 91.0 * row as f32, 640.0, 86.0);
                Text::body(topic, 27.0)
                    .color(STALL.accent.mixed(theme::INK, 0.25))
                    .right()
                    .draw(canvas, room.center().with_x(room.min.x - 22.0));
                Text::body(&prompt::fill_placeholders(canvas, words), 21.0)
                    .color(theme::INK)
                    .draw_wrapped(canvas, room);
            }
        });
    }
}

/// Where a league's koala stands.
fn place_of(index: usize) -> Vec2 {
    Vec2::new(370.0 + 270.0 * index as f32, 600.0)
}

/// How the splash ends.
pub enum SplashExit {
    /// On to the password.
    SignIn,
    /// Back to the menu.
    Menu,
}

/// The backdrop of the splash and of the password screen.
pub fn draw_studio(canvas: &mut Canvas) {
    canvas.static_layer("quiz studio", |canvas| art::STUDIO.at(Vec2::ZERO).draw(canvas));
}
