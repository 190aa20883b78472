//! The screen that stands in for a link's start card while a job reads the link.

use fairground_import::link::level_id;
use fairground_platform::{Panicked, Worker};
use fairground_ui::widgets::{Button, Signal, card, menu_backdrop, theme};
use glam::Vec2;

use crate::{
    context::{Context, HubTab, LOADING, Route, Screen, ScreenFactory, Transition},
    links::{self, LinkedLevel, OpenLinkJob},
};

/// Most links are read sooner than this, and need no words.
const QUIET_SECONDS: f32 = 0.25;
/// A link of this length is read in some milliseconds.
const MOST_BYTES_AT_START: usize = 32 << 10;

struct LinkScreen {
    worker: Worker<OpenLinkJob>,
    age: f32,
}

/// Opens on the start card of the level in a link, given what follows its `#`. A link that holds none leads to the
/// menu, with a notice of why.
pub fn link(fragment: String) -> ScreenFactory {
    let needs_job = !links::is_address(&fragment);
    open(fragment, needs_job)
}

/// The same for the link that starts the game. No frame is held up yet, and a job would wait for a download.
pub fn first_link(fragment: String) -> ScreenFactory {
    let needs_job = fragment.len() > MOST_BYTES_AT_START;
    open(fragment, needs_job)
}

fn open(fragment: String, needs_job: bool) -> ScreenFactory {
    Box::new(move |context| {
        context.navigation.campaign = None;
        if needs_job {
            Box::new(LinkScreen { worker: Worker::start(&context.platform, fragment), age: 0.0 })
        } else if let Some(day) = super::hub::linked_day(&fragment) {
            super::hub::open(HubTab::Daily(Some(day)))(context)
        } else if links::is_address(&fragment) && level_id(&fragment).is_empty() {
            super::menu()(context)
        } else {
            open_linked(links::open(&fragment, || true).map_err(|refusal| refusal.to_string()))(context)
        }
    })
}

pub(crate) fn open_linked(outcome: Result<LinkedLevel, String>) -> ScreenFactory {
    Box::new(|context| match outcome {
        Ok(LinkedLevel { entry, notice }) => {
            notice.into_iter().for_each(|notice| context.ui.notices.add(notice));
            // A game that closes on a loss must not take the whole program with it.
            context.navigation.has_seen_menu = true;
            // As on the way through the menu, or else another game's records would be kept under that name.
            context.progress.player = None;
            context.navigation.campaign = None;
            super::play(entry)(context)
        }
        Err(cause) => {
            let cause = cause.lines().next().unwrap_or_default();
            context.ui.notices.add(format!("This link cannot be opened: {cause}."));
            super::menu()(context)
        }
    })
}

impl Screen for LinkScreen {
    fn name(&self) -> String {
        LOADING.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let ui = &mut context.ui;
        self.age += ui.delta;
        ui.canvas.static_layer(LOADING, menu_backdrop::draw_dimmed);
        if self.age > QUIET_SECONDS {
            let is_left = ui.poll_input() == Some(Signal::Back);
            card::draw_banner(
                &mut ui.canvas,
                Vec2::new(640.0, 330.0),
                "Opening the link",
                theme::TEAL,
                ui.time,
            );
            if Button::new("Cancel", card::bottom(640.0, 200.0)).show(ui) || is_left {
                return self.back(context);
            }
        }
        let outcome = self.worker.poll()?.unwrap_or_else(|Panicked| Err("it cannot be read".to_owned()));
        Some(Transition::To(open_linked(outcome)))
    }

    fn back(&mut self, _: &mut Context) -> Option<Transition> {
        Some(Transition::Route(Route::Menu))
    }
}
