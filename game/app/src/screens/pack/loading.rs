//! The screen that stands in for a pack's page while a job reads the pack.

use std::rc::Rc;

use fairground_platform::{Panicked, Worker};
use fairground_rules::geometry::Rect;
use fairground_storage::packs::PackSource;
use fairground_ui::{
    text::Text,
    widgets::{card, card::Card, menu_backdrop, theme, with_curly_quotes},
};
use glam::Vec2;

use crate::{
    context::{Bookmark, Campaign, Context, LOADING, Route, Screen, ScreenFactory, Transition},
    packs::{OpenPack, OpenPackJob},
    screens::play::PlayBookmark,
};

/// Most packs are read sooner than this, and need no words.
const QUIET_SECONDS: f32 = 0.25;
const REFUSAL_AREA: Rect = Rect::new(240.0, 220.0, 800.0, 280.0);

pub(super) struct PackLoading {
    source: PackSource,
    worker: Worker<OpenPackJob>,
    /// The run that a reload interrupted.
    run: Option<String>,
    is_standalone: bool,
    /// Why it cannot be opened, where there is no other screen to go to.
    refusal: Option<String>,
    age: f32,
}

impl PackLoading {
    pub fn new(source: PackSource, context: &mut Context) -> Self {
        context.navigation.campaign = None;
        Self {
            worker: Worker::start(&context.platform, source.clone()),
            source,
            run: context.navigation.interrupted_run.take(),
            is_standalone: context.options.is_standalone,
            refusal: None,
            age: 0.0,
        }
    }

    fn begin(&mut self, pack: Rc<OpenPack>, context: &mut Context) -> ScreenFactory {
        // A game that closes on a loss leads to the pack's page.
        context.navigation.has_seen_menu = true;
        context.navigation.campaign = Some(Campaign { pack: pack.clone(), current: None, player: None });
        let first = match pack.levels.len() {
            1 if self.is_standalone => super::level(pack.clone(), 0),
            _ => super::page(pack.clone()),
        };
        let Some(run) = self.run.take().and_then(|run| ron::from_str::<PlayBookmark>(&run).ok()) else {
            return first;
        };
        // Another pack may have left the run here.
        let Some(index) = pack.levels.iter().position(|entry| run.is_of(entry)) else { return first };
        Box::new(move |context| {
            super::enter_level(index, context);
            run.open(context).map_or_else(|| first(context), |(screen, _)| screen)
        })
    }
}

impl Screen for PackLoading {
    fn name(&self) -> String {
        if self.refusal.is_some() { "pack/refused" } else { LOADING }.to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let ui = &mut context.ui;
        self.age += ui.delta;
        ui.canvas.static_layer(LOADING, menu_backdrop::draw_dimmed);
        if let Some(refusal) = &self.refusal {
            ui.poll_input();
            Card { area: REFUSAL_AREA, heading: "Sorry", color: theme::RED, age: self.age }.show(ui, |ui| {
                let words = Text::body(refusal, 24.0).color(theme::CREAM).centered();
                words.draw_wrapped(&mut ui.canvas, REFUSAL_AREA.grown(-56.0));
            });
            return None;
        }
        if self.age > QUIET_SECONDS {
            card::draw_banner(&mut ui.canvas, Vec2::new(640.0, 330.0), "Unwrapping", theme::PINK, ui.time);
        }
        match self.worker.poll()?.unwrap_or_else(|Panicked| Err("it cannot be read".to_owned())) {
            Ok((pack, notices)) => {
                notices.into_iter().for_each(|notice| ui.notices.add(notice));
                Some(Transition::To(self.begin(Rc::new(pack), context)))
            }
            Err(cause) => {
                let words =
                    format!("This pack cannot be played: {}.", cause.lines().next().unwrap_or_default());
                if self.is_standalone {
                    self.refusal = Some(with_curly_quotes(&words));
                    return None;
                }
                ui.notices.add(words);
                self.back(context)
            }
        }
    }

    fn can_go_back(&self) -> bool {
        !self.is_standalone
    }

    fn back(&mut self, _: &mut Context) -> Option<Transition> {
        self.can_go_back().then(|| Transition::Route(Route::out_of(&self.source)))
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Pack(self.source.clone(), self.run.clone())
    }
}
