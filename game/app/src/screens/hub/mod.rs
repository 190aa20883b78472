//! The pages that belong to no one game: today's ticket, the grand tour, prizes, feats and records.

mod calendar;
mod daily_page;
mod feat_page;
mod prize_page;
mod records_page;
mod tour_page;

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    common::{art, sound},
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, Signal, card::bottom, fingertip, hud, menu_backdrop, theme},
};
use glam::Vec2;

use crate::{
    context::{Context, HubTab, Route, Screen, ScreenFactory, Transition, screen_factory},
    progress::Day,
    rewards::tickets,
};
use daily_page::DailyPage;
use feat_page::FeatPage;
use prize_page::PrizePage;
use records_page::RecordsPage;
use tour_page::TourPage;

/// Between the tabs and the bottom row, even when those are as tall as a fingertip.
const PANEL: Rect = Rect::new(20.0, 108.0, 1240.0, 504.0);
const TAB_SIZE: Vec2 = Vec2::new(196.0, 54.0);
const FIRST_TAB: Vec2 = Vec2::new(126.0, 56.0);
const TAB_PITCH: f32 = 208.0;
const TICKETS: Rect = Rect::new(1076.0, 32.0, 176.0, 48.0);

/// What one tab shows.
trait Page {
    /// Draws it on the panel, with its own buttons in the bottom row. Its first widget has the focus.
    fn show(&mut self, context: &mut Context) -> Option<Transition>;
}

struct Hub {
    tab: HubTab,
    page: Box<dyn Page>,
}

pub(crate) fn open(tab: HubTab) -> ScreenFactory {
    screen_factory(move |context| {
        // A game that closes on a loss must not take the whole program with it.
        (context.navigation.has_seen_menu, context.progress.player) = (true, None);
        context.ui.audio.play_tune(&sound::TUNE);
        // Another window may have earned or spent tickets.
        context.progress.reload();
        Hub::new(tab, context)
    })
}

impl Hub {
    fn new(tab: HubTab, context: &mut Context) -> Self {
        let page: Box<dyn Page> = match tab {
            HubTab::Daily(day) => Box::new(DailyPage::new(day, context)),
            HubTab::Tour => Box::new(TourPage),
            HubTab::Prizes => Box::new(PrizePage::default()),
            HubTab::Feats => Box::new(FeatPage::default()),
            HubTab::Records => Box::new(RecordsPage::default()),
        };
        Self { tab, page }
    }

    fn show_tabs(&self, ui: &mut Ui) -> Option<HubTab> {
        let tabs = [
            ("Today", HubTab::Daily(None)),
            ("Grand tour", HubTab::Tour),
            ("Prizes", HubTab::Prizes),
            ("Feats", HubTab::Feats),
            ("Records", HubTab::Records),
        ];
        (0..).zip(tabs).fold(None, |pressed, (place, (label, tab))| {
            let area = Rect::around(FIRST_TAB + Vec2::X * TAB_PITCH * place as f32, TAB_SIZE.x, TAB_SIZE.y);
            let color = if tab.name() == self.tab.name() { theme::TEAL } else { theme::VIOLET };
            Button::new(label, area).color(color).show(ui).then_some(tab).or(pressed)
        })
    }
}

impl Screen for Hub {
    fn name(&self) -> String {
        self.tab.name().to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let signal = context.ui.poll_input();
        context.ui.canvas.static_layer("hub", |canvas| {
            menu_backdrop::draw_dimmed(canvas);
            theme::PANEL.draw(canvas, PANEL, Color::WHITE);
        });
        theme::WELL.draw(&mut context.ui.canvas, TICKETS, Color::WHITE);
        draw_tickets(
            tickets::left(&context.progress.profile),
            TICKETS.center(),
            26.0,
            &mut context.ui.canvas,
        );
        let onward = self.page.show(context);
        if Button::new("Back", bottom(154.0, 200.0)).show(&mut context.ui) || signal == Some(Signal::Back) {
            context.ui.audio.play(&sound::BACK);
            return Some(Transition::Route(Route::Menu));
        }
        if let Some(tab) = self.show_tabs(&mut context.ui) {
            context.ui.focus.reset();
            *self = Self::new(tab, context);
        }
        onward
    }

    fn on_files_merged(&mut self, _context: &mut Context) -> Option<Route> {
        Some(Route::Hub(self.tab))
    }
}

/// A ticket and a count, side by side about a middle.
pub(super) fn draw_tickets(count: u32, middle: Vec2, size: f32, canvas: &mut Canvas) {
    let words = hud::grouped(count);
    let (text, icon_width) = (Text::display(&words, size).color(theme::GOLD), 1.9 * size);
    let left = middle - Vec2::X * (text.width(canvas) + icon_width) / 2.0;
    art::TICKET.at(left + Vec2::X * 0.8 * size).scaled(size / 26.0).draw(canvas);
    text.draw(canvas, left + Vec2::X * icon_width);
}

/// Words that stay large enough for a phone.
fn note<'a>(words: &'a str, canvas: &Canvas) -> Text<'a> {
    Text::body(words, fingertip::text_size(canvas, 20.0)).color(theme::CREAM)
}

/// Two arrows in the bottom row, to either side of `x`. Gives -1, 0 or 1.
fn show_arrows(x: f32, ui: &mut Ui) -> i32 {
    let mut arrow = |step: i32, radians: f32| {
        let button = Button::icon(art::ICON_ARROW, radians, bottom(x + 58.0 * step as f32, 100.0));
        step * i32::from(button.show(ui))
    };
    arrow(-1, std::f32::consts::PI) + arrow(1, 0.0)
}

/// What follows `#` in a link to a day's page.
const DAY_LINK: &str = "day/";

/// The day that a link's fragment names.
pub(super) fn linked_day(fragment: &str) -> Option<Day> {
    Day::parse(fragment.strip_prefix(DAY_LINK)?)
}
