//! Today's ticket, or that of any day before.

use fairground_import::link;
use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    draw::Color,
    input::NOT_COPIED,
    text::Text,
    widgets::{Button, card::bottom, draw_tile, hud, medals::Medals, press_tile, theme},
};
use fairground_views::{api::Stall, stalls};
use glam::Vec2;

use super::{DAY_LINK, Page, calendar, note, show_arrows};
use crate::{
    context::{Context, HubTab, Route, ScreenFactory, Transition},
    jobs::generate::LevelOrder,
    progress::{Day, LevelEntry, Record},
    screens::{self, generating},
};

const HEADING: Vec2 = Vec2::new(438.0, 160.0);
const FIRST_TILE: Rect = Rect::new(56.0, 240.0, 244.0, 300.0);
const TILE_PITCH: f32 = 260.0;
const GRADES: [&str; 3] = ["Warm-up", "Main event", "Showstopper"];
const MEDAL_NAMES: [&str; 4] = ["not cleared", "bronze", "silver", "gold"];

pub(super) struct DailyPage {
    /// With none, it follows the clock.
    chosen: Option<Day>,
}

impl DailyPage {
    /// A friend in another time zone may be a day ahead. A day that is further off has not come yet.
    pub fn new(day: Option<Day>, context: &mut Context) -> Self {
        let today = Day::today(&*context.platform.clock);
        let chosen = day.filter(|&day| day <= today.plus(1) && day != today);
        let records = chosen.unwrap_or(today).records(&context.progress.profile);
        context.ui.focus.move_to(records.iter().position(|record| record.medals == 0).unwrap_or(0));
        Self { chosen }
    }
}

impl Page for DailyPage {
    fn show(&mut self, context: &mut Context) -> Option<Transition> {
        let (today, site) = (Day::today(&*context.platform.clock), context.link_site());
        let (day, ui, profile) = (self.chosen.unwrap_or(today), &mut context.ui, &context.progress.profile);
        let heading = if day == today { "Today's ticket".to_owned() } else { day.in_words() };
        Text::display(&heading, 40.0).color(theme::GOLD).centered().draw(&mut ui.canvas, HEADING);
        let words = format!("Three new levels, the same for everyone on {}.", day.in_words());
        note(&words, &ui.canvas).centered().within(760.0).draw(&mut ui.canvas, HEADING + Vec2::Y * 46.0);
        let advice = note("Missed a day? Every past ticket stays open.", &ui.canvas).color(theme::LILAC);
        advice.centered().draw(&mut ui.canvas, HEADING.with_y(570.0));

        let (mut onward, records) = (None, day.records(profile));
        for (slot, (order, record)) in day.orders().into_iter().zip(records).enumerate() {
            if show_tile(slot, stall_of(&order), record, ui) {
                onward = Some(Transition::To(play(day, order)));
            }
        }
        if Button::new("Copy result", bottom(640.0, 260.0)).color(theme::PINK).show(ui) {
            let is_copied = ui.clipboard.copy(result_text(day, records, site.as_deref()));
            ui.notices.add(if is_copied { "Your result is copied." } else { NOT_COPIED }.to_owned());
        }
        let stepped = day.plus(show_arrows(1040.0, ui)).min(today.max(day));
        let next = calendar::show(day, today, profile, ui).unwrap_or(stepped);
        self.chosen = (next != today).then_some(next);
        onward
    }
}

fn stall_of(order: &LevelOrder) -> &'static Stall {
    stalls::find(&order.game).expect("levels are ordered only for games that there are")
}

fn show_tile(slot: usize, stall: &Stall, record: Record, ui: &mut Ui) -> bool {
    let shift = Vec2::X * TILE_PITCH * slot as f32;
    let (area, canvas) = (Rect { min: FIRST_TILE.min + shift, max: FIRST_TILE.max + shift }, &mut ui.canvas);
    let at = |y: f32| area.center().with_y(area.min.y + y);
    draw_tile(canvas, area);
    canvas.stretch(stall.poster, Rect::around(at(73.0), 224.0, 126.0), Color::WHITE);
    Text::display(stall.title, 22.0).color(theme::CREAM).centered().within(224.0).draw(canvas, at(158.0));
    note(GRADES[slot], canvas).color(theme::LILAC).centered().draw(canvas, at(186.0));
    Medals { middle: at(228.0), pitch: 52.0, height: 48.0 }.draw(canvas, record.medals.into());
    let caption = record.caption().unwrap_or_else(|| "Play".to_owned());
    note(&caption, canvas).color(theme::GOLD).centered().within(224.0).draw(canvas, at(274.0));
    press_tile(area, ui)
}

fn play(day: Day, order: LevelOrder) -> ScreenFactory {
    generating::open(order, move |level, context| {
        let Some(level) = level else { return Transition::Route(Route::Hub(HubTab::Daily(Some(day)))) };
        let entry = LevelEntry::own(level, None);
        let level_id = entry.id.clone();
        context.progress.change_profile(move |profile| {
            profile.daily.entry(day.to_string()).or_default().insert(level_id.clone());
        });
        Transition::To(screens::play(entry))
    })
}

fn result_text(day: Day, records: [Record; 3], site: Option<&str>) -> String {
    let lines = day.orders().into_iter().zip(records).map(|(order, record)| {
        let medal = MEDAL_NAMES.get(usize::from(record.medals)).unwrap_or(&MEDAL_NAMES[3]);
        let score =
            if record.score > 0 { format!(", {}", hud::grouped(record.score)) } else { String::new() };
        format!("{}: {medal}{score}", stall_of(&order).title)
    });
    let link = site.and_then(|site| link::to(site, &format!("{DAY_LINK}{day}")));
    let lines = [format!("Fairground, {}", day.in_words())].into_iter().chain(lines).chain(link);
    Vec::from_iter(lines).join("\n")
}
