//! What the start and ending cards offer besides playing on. Each leads back to the card as it was.

use std::time::Duration;

use fairground_rules::{
    Replay,
    geometry::{FIELD, Rect},
    solver::prover::{SearchResult, Verdict},
};
use fairground_ui::{
    draw::Color,
    widgets::{Button, Signal, theme},
};
use fairground_views::{
    MascotDialog,
    api::{Loss, Mood},
};
use glam::Vec2;

use super::{LiveRun, Play, Request};
use crate::{
    context::Context,
    jobs::proving::Proving,
    screens::replay_viewer::{Occasion, ReplayViewer},
};

/// Losses in a row after which a level offers to show how it is won.
const LOSSES_FOR_HELP: u32 = 3;
const PROVING_LIMIT: Duration = Duration::from_secs(30);
const OFFER_SIZE: Vec2 = Vec2::new(216.0, 46.0);
const OFFER_PITCH: f32 = 232.0;
const OFFERS_Y: f32 = 668.0;

pub(super) enum Overlay {
    Proving(Proving),
    /// With the words that say why.
    NoProof(String),
    Watching(Box<ReplayViewer>),
}

impl Overlay {
    pub fn watching(replay: Replay, occasion: Occasion) -> Self {
        Self::Watching(Box::new(ReplayViewer::new(replay, occasion)))
    }

    /// Where chance deals questions or words, the proof has another seed than the run, so that it does not
    /// give away a round that is to be played again.
    pub fn proving(play: &Play) -> Self {
        let seed = play.run.session.seed();
        let seed = if play.run.stall.is_action { seed } else { !seed };
        Self::Proving(Proving::start(play.entry.level.clone(), seed, PROVING_LIMIT))
    }

    /// Answers the player and draws the whole field. Says whether it goes on.
    pub fn show(&mut self, behind: &LiveRun, age: f32, context: &mut Context) -> bool {
        if let Self::Proving(proving) = self
            && let Some(finding) = proving.finding()
        {
            *self = Self::after(finding);
        }
        let (words, way_out) = match self {
            Self::Watching(watch) => return watch.show(context),
            Self::Proving(_) => {
                (format!("Looking for a way to win{}", ".".repeat((age * 2.0) as usize % 4)), "Cancel")
            }
            Self::NoProof(words) => (words.clone(), "Back"),
        };
        context.ui.canvas.tinted(theme::SHADE, |canvas| behind.draw(canvas));
        let is_left = context.ui.poll_input() == Some(Signal::Back);
        let progress = matches!(self, Self::Proving(_)).then(|| age / PROVING_LIMIT.as_secs_f32());
        let mood = if progress.is_some() { Mood::Idle } else { Mood::Sad };
        let card =
            MascotDialog { stall: behind.stall, heading: "Show me", words: &words, mood, progress, age };
        card.show(vec![(way_out, ())], &mut context.ui).is_none() && !is_left
    }

    pub fn after(SearchResult { verdict, reason, run, .. }: SearchResult) -> Self {
        match (verdict, run) {
            (Verdict::Beatable, Some(proof)) => Self::watching(proof, Occasion::Proof),
            (Verdict::Unbeatable, _) => Self::NoProof(format!("This level cannot be won: {reason}.")),
            _ => Self::NoProof("No way to win was found in time. There may still be one.".to_owned()),
        }
    }
}

/// A row of small buttons beneath a card. They come last, so the card's own keep their order.
pub(super) fn show_offers(play: &Play, context: &mut Context) -> Option<Request> {
    let (stall, has_ended) = (play.run.stall, !play.is_under_way());
    let (has_best, is_racing) = (play.best.replay().is_some(), play.race.is_some());
    let losses = context.profile.losses(&context.level_key(&play.entry.id));
    let needs_help = losses >= LOSSES_FOR_HELP && (has_ended || stall.loss == Loss::FreezeAndClose);
    let offers = [
        (needs_help, "Show me", theme::TEAL, Request::ShowMe),
        (has_ended, "Watch this run", theme::VIOLET, Request::WatchLatest),
        (has_best, "Watch best run", theme::VIOLET, Request::WatchBest),
        (has_best && stall.is_action && !is_racing, "Race your ghost", theme::SKY, Request::Race),
        (is_racing, "Play alone", theme::SKY, Request::SecondChance(play.entry.level.clone())),
    ];
    let count = offers.iter().filter(|(is_open, ..)| *is_open).count() as f32;
    if count > 0.0 {
        let tray =
            Rect::around(FIELD.center().with_y(OFFERS_Y), OFFER_PITCH * count + 8.0, OFFER_SIZE.y + 22.0);
        theme::WELL.draw(&mut context.ui.canvas, tray, Color::WHITE);
    }
    let mut x = FIELD.center().x - OFFER_PITCH * (count + 1.0) / 2.0;
    offers.into_iter().filter(|(is_open, ..)| *is_open).fold(None, |pressed, (_, label, color, request)| {
        x += OFFER_PITCH;
        let area = Rect::around(Vec2::new(x, OFFERS_Y), OFFER_SIZE.x, OFFER_SIZE.y);
        Button::new(label, area).color(color).show(&mut context.ui).then_some(request).or(pressed)
    })
}
