//! How the password screen looks at each step.

use fairground_rules::{geometry::Rect, session::rating::MOST_MEDALS};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{fingertip, medals::Medals, theme},
};
use fairground_views::stalls::quiz::{Pose, STALL, art};
use glam::Vec2;

use super::{AREA, ERROR_SECONDS, SignInForm, Step, accounts::MOST_GUESSES};

const PROMPT_AREA: Rect = Rect::new(490.0, 166.0, 640.0, 60.0);
const FIELD_AREA: Rect = Rect::new(560.0, 236.0, 500.0, 60.0);
const TOUCH_ADVICE_AT: Vec2 = Vec2::new(810.0, 500.0);
const NOTE_AREA: Rect = Rect::new(490.0, 304.0, 640.0, 76.0);

pub(super) fn field_area(canvas: &Canvas) -> Rect {
    let height = fingertip::side(canvas, FIELD_AREA.size().y);
    Rect { max: FIELD_AREA.max.with_y(FIELD_AREA.min.y + height), ..FIELD_AREA }
}

pub(super) fn heading(step: &Step) -> &'static str {
    match step {
        Step::Name => "Who's playing?",
        Step::Password { .. } => "Password",
        Step::Forgot => "Forgot it?",
        Step::Choose { .. } | Step::Confirm { .. } => "New password",
    }
}

pub(super) fn pose(form: &SignInForm, time: f64) -> Pose {
    let idle = if matches!(form.step, Step::Name) { Pose::waving(time) } else { Pose::pondering(time) };
    if form.error_seconds > 0.0 {
        idle.mixed(Pose::alarmed(time), ease::out(form.error_seconds * 4.0))
    } else {
        idle
    }
}

pub(super) fn draw_form(form: &SignInForm, canvas: &mut Canvas, time: f64) {
    let name = &form.name;
    let (prompt, note) = match form.step {
        Step::Name if form.is_suggested => {
            ("Is it you again?".to_owned(), "If not, just type your own name.")
        }
        Step::Name | Step::Forgot => {
            ("Type your name.".to_owned(), "New here? Any name will do. Your scores are kept under it.")
        }
        Step::Password { .. } => (
            format!("Welcome back, {name}! What is your password?"),
            "Four wrong guesses lock your name for a minute.",
        ),
        Step::Choose { .. } => (format!("Hello, {name}! Choose a password."), "Capital letters count."),
        Step::Confirm { .. } => ("Type it once more, to be sure.".to_owned(), "Capital letters count."),
    };
    Text::body(&prompt, 25.0).color(theme::CREAM).centered().draw_wrapped(canvas, PROMPT_AREA);
    let shake = 9.0 * ease::wave(time, 7.0) * (form.error_seconds / ERROR_SECONDS).powi(3);
    canvas.shifted(Vec2::X * shake, |canvas| draw_field(form, canvas, time));
    let drop = field_area(canvas).max - FIELD_AREA.max;
    let mut room = Rect { min: NOTE_AREA.min + drop, max: NOTE_AREA.max + drop };
    if let Step::Password { guesses_left } = form.step {
        draw_guesses(canvas, Vec2::new(room.center().x, room.min.y + 18.0), guesses_left);
        room.min.y += 32.0;
    }
    let (note, color) = form
        .error
        .as_deref()
        .map_or((note, theme::LILAC), |error| (error, theme::PINK.mixed(Color::WHITE, 0.3)));
    Text::body(note, fingertip::text_size(canvas, 21.0)).color(color).centered().draw_wrapped(canvas, room);
}

fn draw_field(form: &SignInForm, canvas: &mut Canvas, time: f64) {
    let is_secret = !matches!(form.step, Step::Name);
    let shown = if is_secret {
        "•".repeat(form.typed.chars().count())
    } else {
        form.typed.clone() + &canvas.preedit
    };
    let (text, middle) = (
        Text::body(&shown, 32.0).color(theme::INK).centered().within(390.0),
        field_area(canvas).center() - Vec2::Y * 2.0,
    );
    theme::TILE.draw(canvas, field_area(canvas), Color::WHITE);
    if is_secret {
        shared::LOCK.at(middle.with_x(FIELD_AREA.min.x + 30.0)).draw(canvas);
    }
    text.draw(canvas, middle);
    let caret = Rect::around(middle + Vec2::X * (text.width(canvas) / 2.0 + 5.0), 4.0, 34.0);
    theme::PILL.draw(canvas, caret, STALL.accent.faded(0.6 + ease::wave(time, 1.0)));
}

pub(super) fn draw_reset_warning(name: &str, canvas: &mut Canvas, time: f64) {
    let middle = AREA.center();
    let medals = Medals { middle: middle - Vec2::Y * 135.0, pitch: 96.0, height: 72.0 };
    let pulse = Color::WHITE.faded(0.7 + 0.3 * ease::wave(time, 0.4));
    canvas.tinted(pulse, |canvas| medals.draw(canvas, MOST_MEDALS.into()));
    let warning = format!(
        "You can choose a new password, at a price.\n\nThe quiz scores, medals and unfinished rounds of “{name}” will be erased for good."
    );
    Text::body(&warning, 25.0)
        .color(theme::CREAM)
        .centered()
        .draw_wrapped(canvas, Rect::around(middle + Vec2::Y * 40.0, 600.0, 220.0));
}

/// In the place of the keyboard on screen, since a touch screen brings its own.
pub(super) fn draw_touch_advice(canvas: &mut Canvas) {
    Text::body("Tap the white box to type.", 25.0)
        .color(theme::GOLD)
        .centered()
        .draw(canvas, TOUCH_ADVICE_AT);
}

/// A ball for each guess, crossed out once it is spent.
fn draw_guesses(canvas: &mut Canvas, middle: Vec2, guesses_left: u32) {
    Text::display(&format!("Guesses left: {guesses_left}"), 18.0)
        .color(theme::GOLD)
        .right()
        .draw(canvas, middle + Vec2::X * 20.0);
    for guess in 0..MOST_GUESSES {
        let at = middle + Vec2::X * (50.0 + 36.0 * guess as f32);
        let icon = if guess < guesses_left {
            art::PROP[1].at(at).scaled(0.55)
        } else {
            art::ICON_CROSS.at(at).tinted(theme::RED)
        };
        icon.draw(canvas);
    }
}
