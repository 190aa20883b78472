//! A month, with the medals of each day.

use chrono::Datelike;
use fairground_rules::geometry::Rect;
use fairground_ui::{Ui, common::art, text::Text, widgets::theme};
use glam::Vec2;

use crate::progress::{Day, Profile};

const CORNER: Vec2 = Vec2::new(848.0, 212.0);
const PITCH: Vec2 = Vec2::new(55.0, 62.0);
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const WEEKS: i32 = 6;

/// Shows the month of the chosen day, and gives any other that is clicked. Keys and fingers use the page's arrows.
pub(super) fn show(chosen: Day, today: Day, profile: &Profile, ui: &mut Ui) -> Option<Day> {
    let cell = |index: i32| {
        let corner = CORNER + Vec2::new((index % 7) as f32, (index / 7) as f32) * PITCH;
        Rect { min: corner, max: corner + PITCH - 3.0 }
    };
    let heading = CORNER + Vec2::new(3.5 * PITCH.x, -58.0);
    Text::display(&chosen.month_and_year(), 26.0)
        .color(theme::CREAM)
        .centered()
        .draw(&mut ui.canvas, heading);
    for (index, name) in (0..).zip(WEEKDAYS) {
        let at = cell(index).center().with_y(CORNER.y - 17.0);
        Text::body(name, 18.0).color(theme::LILAC).centered().draw(&mut ui.canvas, at);
    }
    let first = chosen.plus(-(chosen.0.day0() as i32));
    // There is always some of the month before to click on.
    let monday = first.plus(-1 - first.plus(-1).0.weekday().num_days_from_monday() as i32);
    let mut clicked: Option<Day> = None;
    for (day, area) in (0..7 * WEEKS).map(|index| (monday.plus(index), cell(index))) {
        let is_clickable = day <= today && ui.canvas.touch_target.is_none();
        let response = is_clickable.then(|| ui.focus.register_pointer_only(area));
        clicked = clicked.or(response.filter(|it| it.is_pressed).map(|_| day));
        let color = match day {
            _ if day == chosen => theme::AMBER,
            _ if day == today => theme::TEAL,
            _ if response.is_some_and(|it| it.is_hovered) => theme::VIOLET,
            _ => theme::INK.mixed(theme::VIOLET, 0.5),
        };
        let opacity = if day <= today && day.0.month() == chosen.0.month() { 1.0 } else { 0.4 };
        theme::TILE.draw(&mut ui.canvas, area, color.faded(opacity));
        let number = day.0.day().to_string();
        let number = Text::display(&number, 19.0).color(theme::CREAM.faded(opacity)).centered();
        number.draw(&mut ui.canvas, area.center() - Vec2::Y * 10.0);
        for (record, x) in day.records(profile).into_iter().zip([-15.0, 0.0, 15.0]) {
            let medal = record.medals.checked_sub(1).and_then(|index| art::MEDAL.get(usize::from(index)));
            let place = Rect::around(area.center() + Vec2::new(x, 13.0), 20.0, 22.0);
            medal.into_iter().for_each(|medal| medal.within(place).draw(&mut ui.canvas));
        }
    }
    clicked
}
