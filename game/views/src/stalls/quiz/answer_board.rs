//! The board: the choice of mode, and each question with its answers, lifelines and verdict.

use fairground_rules::{
    TICKS_PER_SECOND,
    games::quiz::{Lifeline, Mode, Phase, Quiz, TurnResult},
    geometry::Rect,
    level::Question,
};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{fingertip, hud::draw_meter, theme},
};
use glam::{Affine2, Vec2};

use super::{League, animal_chase, controls, hud, phase_age, question_display};
use crate::{api::Scene, assets::quiz::art};

pub(super) const CLOCK_AREA: Rect = Rect::new(535.0, 218.0, 500.0, 26.0);
const VERDICT_AT: Vec2 = Vec2::new(785.0, 240.0);
const EXPLANATION_AREA: Rect = Rect::new(330.0, 600.0, 690.0, 98.0);
pub(super) const NEXT_AREA: Rect = Rect::new(1040.0, 616.0, 200.0, 66.0);
/// Clear of the answers, and of the verdict.
pub(super) const GIVE_UP_AREA: Rect = Rect::new(1010.0, 310.0, 230.0, 60.0);
/// An answer that was neither right nor picked lets the arena show through.
const PASSED_OVER_OPACITY: f32 = 0.4;
/// From here on the countdown ticks aloud.
pub(super) const URGENT_SECONDS: u32 = 5;
pub(super) const POP_SECONDS: f32 = 0.25;
/// From one answer's entrance to the next one's.
const STAGGER_SECONDS: f32 = 0.05;
const DULL: Color = Color::hex(0x4a4470);
const RIGHT_GREEN: Color = Color::hex(0x2f9e44);

pub(super) fn mode_area(slot: usize) -> Rect {
    Rect::new(350.0 + 450.0 * slot as f32, 366.0, 420.0, 290.0)
}

/// Where the tile lies that is shown in this place.
pub fn answer_area(place: usize) -> Rect {
    Rect::new(330.0 + 465.0 * (place % 2) as f32, 408.0 + 101.0 * (place / 2) as f32, 445.0, 82.0)
}

/// Where the answer in a slot of the open question lies.
pub(super) fn slot_area(game: &Quiz, slot: usize) -> Rect {
    answer_area(game.card().place_of(slot))
}

pub(super) fn lifeline_area(lifeline: Lifeline) -> Rect {
    Rect::new(330.0 + 310.0 * lifeline as usize as f32, 616.0, 290.0, 66.0)
}

pub(super) fn is_urgent(game: &Quiz) -> bool {
    game.state.turn.countdown.is_some_and(|ticks| ticks <= URGENT_SECONDS * TICKS_PER_SECOND)
}

pub(super) fn draw_modes(game: &Quiz, scene: &Scene, league: &League, canvas: &mut Canvas) {
    let entrance = phase_age(game, scene) / POP_SECONDS;
    question_display::draw_headline("Take your pick", league.trim, &goal(game), entrance, scene.time, canvas);
    for (slot, mode) in Mode::ALL.into_iter().enumerate() {
        popping(canvas, mode_area(slot), entrance, |canvas| draw_mode(mode, scene.time, league, canvas));
    }
}

pub(super) fn name_of(mode: Mode) -> &'static str {
    match mode {
        Mode::Basic => "Basic",
        Mode::Advanced => "Advanced",
    }
}

/// What it takes to win.
pub(super) fn goal(game: &Quiz) -> String {
    format!("Get {} out of {} to win", game.needed(), game.state.round.cards.len())
}

fn draw_mode(mode: Mode, time: f64, league: &League, canvas: &mut Canvas) {
    let area = mode_area(mode as usize);
    let emblem = area.center() - Vec2::Y * 72.0;
    theme::BUTTON.draw(canvas, area, league.color);
    draw_badge(canvas, area.min + 42.0, mode as usize + 1, league.trim);
    let blurb = match mode {
        Mode::Basic => {
            let bounce = Vec2::Y * (ease::wave(time, 0.8).abs() * 18.0 - 10.0);
            art::PROP[league.costume].at(emblem - bounce).scaled(1.5).rotated(time as f32).draw(canvas);
            "Just the questions.\nTake all the time you like.".to_owned()
        }
        Mode::Advanced => {
            animal_chase::draw_animal(canvas, league, emblem, Some(time), true);
            format!("A countdown, lifelines, streaks\nand a thieving {}!", league.animal)
        }
    };
    Text::display(name_of(mode), 44.0).centered().draw(canvas, area.center() + Vec2::Y * 14.0);
    let room = Rect::around(area.center() + Vec2::Y * 84.0, 380.0, 70.0);
    Text::body(&blurb, 22.0).color(theme::CREAM).centered().draw_wrapped(canvas, room);
}

pub(super) fn is_up(game: &Quiz) -> bool {
    matches!(game.state.phase, Phase::Asking | Phase::Warning | Phase::Reviewing)
}

pub(super) fn draw(game: &Quiz, scene: &Scene, league: &League, canvas: &mut Canvas) {
    let question = &scene.level.questions[game.card().question];
    let entrance = if game.state.phase == Phase::Asking { phase_age(game, scene) / POP_SECONDS } else { 1.0 };
    question_display::draw_question(&on_one_line(&question.text), entrance, canvas);
    question.picture.iter().for_each(|picture| question_display::draw_picture(picture, entrance, canvas));
    draw_tiles(game, question, phase_age(game, scene), league, canvas);
    if game.state.phase != Phase::Asking {
        draw_verdict(game, scene, league, canvas);
    } else if game.state.mode == Mode::Advanced {
        draw_clock(game, canvas);
    }
}

fn draw_tiles(game: &Quiz, question: &Question, age: f32, league: &League, canvas: &mut Canvas) {
    let is_asking = game.state.phase == Phase::Asking;
    for (place, &slot) in game.card().shown.iter().enumerate() {
        let entrance = if is_asking { (age - STAGGER_SECONDS * place as f32) / POP_SECONDS } else { 1.0 };
        let matters = is_asking || slot == game.card().right_slot() || game.state.turn.picked == Some(slot);
        canvas.tinted(Color::WHITE.faded(if matters { 1.0 } else { PASSED_OVER_OPACITY }), |canvas| {
            popping(canvas, answer_area(place), entrance, |canvas| {
                draw_answer(game, question, slot, league, canvas)
            });
        });
    }
    if is_asking && game.state.mode == Mode::Advanced {
        Lifeline::ALL.into_iter().for_each(|lifeline| draw_lifeline(game, lifeline, league, canvas));
    } else if game.state.phase == Phase::Reviewing {
        draw_review(game, question, age, canvas);
    }
}

fn is_last(game: &Quiz) -> bool {
    game.state.turn.number + 1 == game.state.round.cards.len()
}

fn draw_answer(game: &Quiz, question: &Question, slot: usize, league: &League, canvas: &mut Canvas) {
    let (turn, area) = (&game.state.turn, fingertip::fit(canvas, slot_area(game, slot)));
    let is_revealed = game.state.phase != Phase::Asking;
    let (color, icon) = match (is_revealed, slot == game.card().right_slot()) {
        (true, true) => (RIGHT_GREEN, Some(shared::ICON_CHECK)),
        (true, false) if turn.picked == Some(slot) => (theme::RED, Some(art::ICON_CROSS)),
        (true, false) => (DULL, None),
        (false, _) if turn.struck[slot] => (DULL, Some(art::ICON_CROSS)),
        (false, _) => (league.color, None),
    };
    // Green alone would be lost on a pitch.
    if color == RIGHT_GREEN {
        theme::BUTTON.draw(canvas, area.grown(7.0), theme::GOLD);
    }
    theme::BUTTON.draw(canvas, area, color);
    let middle = area.center() - Vec2::Y * 3.0;
    match icon {
        Some(icon) => icon.at(middle.with_x(area.min.x + 40.0)).scaled(1.6).draw(canvas),
        None => draw_badge(
            canvas,
            middle.with_x(area.min.x + 40.0),
            game.card().place_of(slot) + 1,
            if is_revealed { theme::SHADE } else { league.trim },
        ),
    }
    let votes = turn.votes.map(|votes| votes[slot]).filter(|_| !turn.struck[slot]);
    let room = Rect::new(
        area.min.x + 76.0,
        area.center().y - 38.0,
        if votes.is_some() { 268.0 } else { 352.0 },
        70.0,
    );
    let ink = if color == DULL { theme::LILAC } else { Color::WHITE };
    Text::body(&on_one_line(&question.answers[game.card().answers[slot]]), 26.0)
        .color(ink)
        .draw_wrapped(canvas, room);
    if let Some(votes) = votes {
        let at = middle.with_x(area.max.x - 56.0);
        Text::display(&format!("{votes}%"), 22.0)
            .color(theme::GOLD)
            .centered()
            .draw(canvas, at - Vec2::Y * 13.0);
        draw_meter(canvas, Rect::around(at + Vec2::Y * 17.0, 78.0, 18.0), votes as f32 / 100.0, theme::GOLD);
    }
}

fn draw_clock(game: &Quiz, canvas: &mut Canvas) {
    match game.state.turn.countdown {
        Some(ticks) => hud::draw_countdown(canvas, CLOCK_AREA, ticks, game.tuning.countdown_ticks),
        None => {
            theme::WELL.draw(canvas, Rect::around(CLOCK_AREA.center(), 240.0, 36.0), Color::WHITE);
            Text::display("Clock stopped", 20.0)
                .color(theme::SKY)
                .centered()
                .draw(canvas, CLOCK_AREA.center())
        }
    }
}

fn draw_lifeline(game: &Quiz, lifeline: Lifeline, league: &League, canvas: &mut Canvas) {
    let (name, icon) = match lifeline {
        Lifeline::Halve => ("50:50", art::ICON_HALVE),
        Lifeline::Crowd => ("Crowd", art::ICON_CROWD),
        Lifeline::TimeOut => ("Time-out", art::ICON_CLOCK),
    };
    let (area, left) =
        (fingertip::fit(canvas, lifeline_area(lifeline)), game.state.lifelines[lifeline as usize]);
    let at = |x: f32| Vec2::new(area.min.x + x, area.center().y - 3.0);
    canvas.tinted(if game.can_use(lifeline) { Color::WHITE } else { theme::SHADE }, |canvas| {
        theme::BUTTON.draw(canvas, area, theme::INK.mixed(theme::VIOLET, 0.6));
        draw_badge(canvas, at(34.0), controls::key_of(lifeline), league.trim);
        Text::display(name, 21.0).centered().within(128.0).draw(canvas, at(128.0));
        icon.at(at(220.0)).draw(canvas);
        Text::display(&format!("×{left}"), 17.0).color(theme::GOLD).centered().draw(canvas, at(260.0));
    });
}

fn draw_verdict(game: &Quiz, scene: &Scene, league: &League, canvas: &mut Canvas) {
    let (words, color) = match game.state.round.results.last() {
        _ if game.state.phase == Phase::Warning => {
            (format!("Right! But here's a {}!", league.animal), theme::GOLD)
        }
        Some(TurnResult::Right) => ("Right!".to_owned(), theme::GREEN),
        Some(TurnResult::Caught) => ("Caught! The points are safe".to_owned(), theme::GREEN),
        Some(TurnResult::Stolen) => (format!("The {} got away!", league.animal), theme::PINK),
        Some(TurnResult::TimedOut) => ("Time's up!".to_owned(), theme::PINK),
        Some(TurnResult::Wrong) | None => ("Not this time".to_owned(), theme::PINK),
    };
    let sign = Text::display(&words, 36.0).color(color).centered().within(840.0).waving(2.0, scene.time);
    let panel_area = Rect::around(VERDICT_AT, sign.width(canvas) + 56.0, 70.0);
    popping(canvas, panel_area, phase_age(game, scene) / POP_SECONDS, |canvas| {
        theme::WELL.draw(canvas, panel_area, Color::WHITE);
        sign.draw(canvas, VERDICT_AT - Vec2::Y * 2.0);
    });
}

fn draw_review(game: &Quiz, question: &Question, age: f32, canvas: &mut Canvas) {
    if !question.explanation.trim().is_empty() {
        popping(canvas, EXPLANATION_AREA, age / POP_SECONDS, |canvas| {
            draw_speech(canvas, EXPLANATION_AREA, 36.0);
            let room = Rect::around(EXPLANATION_AREA.center() - Vec2::Y * 2.0, 650.0, 80.0);
            Text::body(&on_one_line(&question.explanation), 25.0)
                .color(theme::INK)
                .draw_wrapped(canvas, room);
        });
    }
    theme::BUTTON.draw(canvas, fingertip::fit(canvas, NEXT_AREA), theme::AMBER);
    Text::display(if is_last(game) { "Finish" } else { "Next" }, 27.0)
        .centered()
        .draw(canvas, NEXT_AREA.center() - Vec2::Y * 3.0);
    if game.can_give_up() {
        let note = Rect::new(GIVE_UP_AREA.min.x - 470.0, GIVE_UP_AREA.min.y + 8.0, 456.0, 44.0);
        theme::WELL.draw(canvas, note, Color::WHITE);
        Text::body("Too few questions are left to win.", 23.0)
            .color(theme::CREAM)
            .centered()
            .draw(canvas, note.center());
        theme::BUTTON.draw(canvas, fingertip::fit(canvas, GIVE_UP_AREA), theme::VIOLET);
        Text::display("End round", 25.0).centered().draw(canvas, GIVE_UP_AREA.center() - Vec2::Y * 3.0);
    }
}

/// An empty speech bubble, with its tail on the left, `tail_depth` pixels from its top.
pub(super) fn draw_speech(canvas: &mut Canvas, area: Rect, tail_depth: f32) {
    theme::TILE.draw(canvas, area, theme::CREAM);
    art::SPEECH_TAIL.at(area.min + Vec2::new(1.5, tail_depth)).tinted(theme::CREAM).draw(canvas);
}

/// The key that presses a widget.
/// With the key that picks it, unless touch is in use.
fn draw_badge(canvas: &mut Canvas, at: Vec2, key: usize, color: Color) {
    art::BADGE.at(at).tinted(color).draw(canvas);
    if canvas.touch_target.is_some() {
        return shared::TWINKLE.at(at).tinted(theme::INK).draw(canvas);
    }
    Text::body(&key.to_string(), 25.0).color(theme::INK).centered().draw(canvas, at);
}

/// Draws something that springs up about the middle of `area` as `share` goes from 0 to 1.
pub(super) fn popping(canvas: &mut Canvas, area: Rect, share: f32, draw: impl FnOnce(&mut Canvas)) {
    let scale = canvas.pop_in_scale(0.7, share);
    let transform =
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, area.center() * (1.0 - scale));
    canvas.tinted(Color::WHITE.faded(share * 3.0), |canvas| canvas.with(transform, draw));
}

/// Line breaks from a spreadsheet's cell could make a text taller than any type size can fit.
fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<&str>>().join(" ")
}
