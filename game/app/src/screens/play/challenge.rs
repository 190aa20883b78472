//! A friend's run as the one to beat: how a run against it begins, and the strip above the cards that tells of it.

use std::cmp::Ordering;

use fairground_rules::{
    Replay, Session, Status, TICKS_PER_SECOND, games::word_scramble::WordScramble, geometry::Rect,
    session::Outcome,
};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::{GhostRace, LevelEntry, LiveRun};
use crate::progress::rank;

const STRIP: Rect = Rect::around(Vec2::new(640.0, 44.0), 548.0, 72.0);

/// Whether a session is on the terms of the entry's challenge.
pub(super) fn is_against(entry: &LevelEntry, session: &Session) -> bool {
    entry
        .challenge()
        .is_some_and(|friend| friend.seed() == session.seed() && entry.plays_like(session.level()))
}

/// A run with the friend's seed, and whatever was chosen or dealt for them before play began.
pub(super) fn start_run(entry: &LevelEntry, friend: &Replay) -> LiveRun {
    if entry.stall().is_action {
        return GhostRace::against(friend).start_run(&entry.level, None);
    }
    let mut run = LiveRun::new(Session::start(&entry.level, friend.seed()));
    // The word comes from each player's own history, and not from the seed.
    run.fast_forward(friend, |run| {
        run.session.game::<WordScramble>().is_some_and(|game| game.state.deal.is_none())
    });
    run
}

/// A heading and a line, above a card.
pub(super) struct Strip {
    pub heading: &'static str,
    pub words: String,
    color: Color,
}

impl Strip {
    pub fn invitation(friend: &Replay) -> Self {
        let words = format!("To beat: {}", describe(friend.outcome()));
        Self { heading: "A friend challenges you!", words, color: theme::GOLD }
    }

    /// By the order of best runs.
    pub fn result(session: &Session, friend: &Replay) -> Self {
        let (ours, theirs) = (session.outcome(), friend.outcome());
        let (heading, color) = match rank(ours).cmp(&rank(theirs)) {
            _ if session.is_rewound() => ("Rewound, so it does not count", theme::SKY),
            Ordering::Greater => ("You beat your friend!", theme::GREEN),
            Ordering::Less => ("Your friend wins", theme::PINK),
            Ordering::Equal => ("It is a draw", theme::GOLD),
        };
        Self { heading, words: format!("You: {}. Friend: {}", describe(ours), describe(theirs)), color }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (middle, width) = (STRIP.center(), STRIP.size().x - 32.0);
        theme::WELL.draw(canvas, STRIP, Color::WHITE);
        Text::display(self.heading, 24.0)
            .color(self.color)
            .centered()
            .within(width)
            .draw(canvas, middle - Vec2::Y * 15.0);
        Text::body(&self.words, 20.0)
            .color(theme::CREAM)
            .centered()
            .within(width)
            .draw(canvas, middle + Vec2::Y * 16.0);
    }
}

fn describe(Outcome { status, score, ticks, .. }: Outcome) -> String {
    let (score, time) = (hud::grouped(score), hud::clock(ticks / TICKS_PER_SECOND));
    let tenths = ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
    format!("{score}{} in {time}.{tenths}", if status == Status::Won { ", won" } else { "" })
}
