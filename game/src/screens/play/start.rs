//! The start card: the level's name, how to play, and Start Game.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{Entry, Request};
use crate::{
    Context,
    draw::{Color, Text},
    stalls::Mood,
    ui::{
        Button, Signal,
        card::{self, Card},
        hud,
        medals::{self, Medals},
        prompt, theme,
    },
};

const AREA: Rect = Rect::new(210.0, 130.0, 860.0, 490.0);
const HOST_FEET: Vec2 = Vec2::new(345.0, 370.0);
const WORDS: Rect = Rect::new(462.0, 268.0, 570.0, 144.0);
const NAME_WIDTH: f32 = 356.0;
const MEDALS: Medals = Medals { middle: Vec2::new(932.0, 210.0), pitch: 68.0, height: 50.0 };
const CONTROLS: Rect = Rect::new(250.0, 424.0, 780.0, 86.0);

pub(super) fn show(entry: &Entry, can_continue: bool, age: f32, context: &mut Context) -> Option<Request> {
    let (stall, signal) = (entry.stall(), context.listen());
    let record = context.profile.record(&context.level_key(&entry.id));
    let pressed =
        Card { area: AREA, heading: stall.title, color: stall.accent, age }.show(context, |context| {
            let canvas = &mut context.canvas;
            stall.host.draw(canvas, HOST_FEET, Mood::Idle, context.time);
            MEDALS.draw(canvas, record.medals.into());
            MEDALS.draw_goals(canvas, &medals::goals(&entry.level));
            if record.score > 0 {
                let best = format!("Best {}", hud::grouped(record.score));
                Text::sign(&best, 17.0)
                    .color(theme::LILAC)
                    .centered()
                    .draw(canvas, HOST_FEET + Vec2::Y * 28.0);
            }
            Text::sign(&entry.level.name, 36.0)
                .color(theme::GOLD)
                .within(NAME_WIDTH)
                .draw(canvas, MEDALS.middle.with_x(WORDS.min.x) + Vec2::Y * 12.0);
            Text::body(&prompt::spell(canvas, stall.how_to_play), 20.0)
                .color(theme::CREAM)
                .draw_wrapped(canvas, WORDS);
            theme::WELL.draw(canvas, CONTROLS, Color::WHITE);
            prompt::draw_controls(canvas, &stall.all_controls(), CONTROLS.center());

            let mut place = card::button_row(AREA, 2 + usize::from(can_continue));
            let begin = Button::new("Start Game", place()).primary().show(context).then_some(Request::Begin);
            let resume = (can_continue && Button::new("Continue", place()).color(theme::TEAL).show(context))
                .then_some(Request::Continue);
            let levels = Button::new("Levels", place()).show(context).then_some(Request::Levels);
            begin.or(resume).or(levels)
        });
    pressed.or((signal == Some(Signal::Back)).then_some(Request::Levels))
}
