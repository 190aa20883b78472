//! The pause card.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::Request;
use crate::{
    Context,
    stalls::{Mood, Stall},
    ui::{
        Button, Signal,
        card::{self, Card},
        prompt,
    },
};

const AREA: Rect = Rect::new(290.0, 140.0, 700.0, 470.0);
const BUTTONS: Rect = Rect::new(580.0, 140.0, 360.0, 370.0);

pub(super) fn show(stall: &Stall, age: f32, context: &mut Context) -> Option<Request> {
    let by_key = match context.listen() {
        Some(Signal::Back) => Some(Request::Resume),
        Some(Signal::Restart) => Some(Request::Restart),
        _ => None,
    };
    let pressed = Card { area: AREA, heading: "Paused", color: stall.accent, age }.show(context, |context| {
        stall.host.draw(&mut context.canvas, Vec2::new(445.0, 430.0), Mood::Idle, context.time);
        prompt::draw_controls(&mut context.canvas, &stall.all_controls(), Vec2::new(AREA.center().x, 546.0));
        let mut place = card::column(BUTTONS, 320.0);
        let resume = Button::new("Resume", place()).primary().show(context).then_some(Request::Resume);
        let others =
            [("Restart", Request::Restart), ("Settings", Request::Settings), ("Levels", Request::Levels)];
        others.into_iter().fold(resume, |pressed, (label, request)| {
            Button::new(label, place()).show(context).then_some(request).or(pressed)
        })
    });
    pressed.or(by_key)
}
