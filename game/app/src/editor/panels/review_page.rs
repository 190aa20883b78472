//! The inspector's page for the review: how the bots fare, the medals, and a note on each thing found.

use fairground_rules::{
    geometry::Rect,
    solver::{
        difficulty::{Difficulty, MedalScores, PLAYERS},
        review::{Medal, MedalReach},
    },
};
use fairground_ui::{
    common,
    text::Text,
    widgets::{
        Button,
        compact_controls::{BUTTON_COLOR, left_middle},
        hud, theme,
    },
};
use glam::Vec2;

use super::inspector_layout::Layout;
use crate::{
    assets::editor::art,
    editor::{
        commands::{Command, ScreenCommand},
        gui::{Gui, Tooltip},
        layout::{FINGERTIP, TOUCH_ROW_HEIGHT},
        state::{ListId, Lists, Model, display_name},
    },
    jobs::{Note, ProofStatus, ReviewResult},
};

const HEADING_HEIGHT: f32 = 26.0;
const WORDS_HEIGHT: f32 = 38.0;
const BAR_HEIGHT: f32 = 21.0;
const MEDALS_HEIGHT: f32 = 40.0;
const BUTTON_HEIGHT: f32 = 34.0;
const GAP: f32 = 6.0;

pub(super) struct ReviewPage<'a> {
    pub model: &'a Model,
    pub lists: &'a Lists,
    pub status: ProofStatus<'a>,
}

impl ReviewPage<'_> {
    pub fn show(&self, gui: &mut Gui) {
        let mut rest = Layout::of(gui).page();
        let review = self.status.result().map(|result| &result.review);
        let Some(review) = review.filter(|review| review.difficulty.seeds() > 0) else {
            let words =
                review.and_then(ReviewResult::activity).map_or_else(|| self.status.reason(), str::to_owned);
            return Text::body(&words, 15.0)
                .color(theme::LILAC)
                .centered()
                .draw_wrapped(gui.canvas, rest.grown(-GAP));
        };
        let mut take = |height: f32| {
            let part = Rect { max: rest.max.with_y(rest.min.y + height), ..rest };
            rest.min.y = part.max.y;
            part
        };
        show_difficulty(gui, take(HEADING_HEIGHT + WORDS_HEIGHT + 3.0 * BAR_HEIGHT), review);
        self.draw_medals(gui, take(MEDALS_HEIGHT), review);
        self.show_fair_medals(gui, take(gui.by_device(BUTTON_HEIGHT, FINGERTIP)), review.fair_medals);
        take(GAP);
        for (index, area) in gui.list(self.lists, ListId::Review, rest, TOUCH_ROW_HEIGHT, review.notes.len())
        {
            show_note(gui, area, index, &review.notes[index]);
        }
        if review.notes.is_empty() && review.activity().is_none() {
            let words = Text::body("No trap was found, and no bot lost.", 15.0);
            words.color(theme::LILAC).centered().draw_wrapped(gui.canvas, rest);
        }
    }

    fn draw_medals(&self, gui: &mut Gui, area: Rect, review: &ReviewResult) {
        for (index, medal) in [Medal::Silver, Medal::Gold].into_iter().enumerate() {
            let half = Rect::new(
                area.min.x + index as f32 * area.size().x / 2.0,
                area.min.y,
                area.size().x / 2.0,
                area.size().y,
            );
            common::art::MEDAL[index + 1]
                .within(Rect::around(left_middle(half, 18.0), 30.0, 30.0))
                .draw(gui.canvas);
            let score = medal.score_in(self.model.draft.level());
            let words = score.map_or_else(|| "Not set".to_owned(), hud::grouped);
            Text::body(&words, 16.0)
                .color(theme::CREAM)
                .within(62.0)
                .draw(gui.canvas, left_middle(half, 38.0));
            let (icon, help) =
                match review.medals.iter().find(|check| check.medal == medal).map(|check| check.reach) {
                    _ if score.is_none() => (None, "Every clear earns it."),
                    Some(MedalReach::Earned) => (Some(art::BEATABLE), "A run has been found that earns it."),
                    Some(MedalReach::Impossible(_)) => {
                        (Some(art::UNBEATABLE), "It is certain that no run earns it.")
                    }
                    Some(MedalReach::NotReached(_)) => {
                        (Some(art::UNDECIDED), "No run was found that earns it.")
                    }
                    None => (review.activity().map(|_| art::THINKING), "It has not been tried."),
                };
            icon.into_iter().for_each(|icon| icon.at(left_middle(half, 114.0)).scaled(0.66).draw(gui.canvas));
            if gui.is_hovered(half) {
                gui.tooltip(half, Tooltip::new(&display_name(&medal.to_string()), "", help));
            }
        }
    }

    fn show_fair_medals(&self, gui: &mut Gui, area: Rect, fair: Option<MedalScores>) {
        let level = self.model.draft.level();
        let scores = [Medal::Silver, Medal::Gold].map(|medal| medal.score_in(level).unwrap_or(0));
        let change = fair.filter(|fair| [fair.silver, fair.gold] != scores);
        let button = Button::new("Set fair medals", area).color(theme::TEAL).enabled(change.is_some());
        if let (true, Some(fair)) =
            (gui.button(button, Command::Screen(ScreenCommand::SetFairMedals)), change)
        {
            let (silver, gold) = (hud::grouped(fair.silver), hud::grouped(fair.gold));
            let help =
                format!("Silver at {silver}, for a middling win, and gold at {gold}, for one of the best.");
            gui.tooltip(area, Tooltip::new("Set fair medals", "", &help));
        }
    }
}

fn show_difficulty(gui: &mut Gui, area: Rect, review: &ReviewResult) {
    let line = |top: f32, height: f32| Rect::new(area.min.x, area.min.y + top, area.size().x, height);
    let heading = format!("Difficulty {} of 100", review.difficulty.rating());
    Text::display(&heading, 18.0)
        .color(theme::GOLD)
        .centered()
        .draw(gui.canvas, line(0.0, HEADING_HEIGHT).center());
    let words = review.difficulty_in_words.as_deref().or(review.activity()).unwrap_or_default();
    Text::body(words, 15.0)
        .color(theme::CREAM)
        .centered()
        .draw_wrapped(gui.canvas, line(HEADING_HEIGHT, WORDS_HEIGHT));
    for player in 0..PLAYERS.len() {
        let top = HEADING_HEIGHT + WORDS_HEIGHT + player as f32 * BAR_HEIGHT;
        draw_wins(gui, line(top, BAR_HEIGHT), &review.difficulty, player);
    }
    if gui.is_hovered(area) {
        let help = "The share of runs that three bots with human limits fail. The red on the level is where they lose.";
        gui.tooltip(area, Tooltip::new("Difficulty", "", help));
    }
}

fn draw_wins(gui: &mut Gui, row: Rect, difficulty: &Difficulty, player: usize) {
    let share = difficulty.wins()[player] as f32 / difficulty.seeds() as f32;
    Text::body(&display_name(PLAYERS[player].0), 15.0)
        .color(theme::LILAC)
        .draw(gui.canvas, left_middle(row, 4.0));
    let bar = Rect::new(row.min.x + 80.0, row.center().y - 5.0, 104.0, 10.0);
    gui.canvas.fill(bar, theme::INK);
    gui.canvas.fill(Rect { max: bar.max.with_x(bar.min.x + share * bar.size().x), ..bar }, theme::GREEN);
    let words = format!("wins {:.0}%", 100.0 * share);
    Text::body(&words, 15.0).color(theme::CREAM).within(72.0).draw(gui.canvas, left_middle(row, 190.0));
}

fn show_note(gui: &mut Gui, area: Rect, index: usize, note: &Note) {
    let is_hovered = match note.at {
        Some(_) => gui.row(area, Command::Screen(ScreenCommand::GoToNote(index))),
        None => gui.is_hovered(area),
    };
    let (color, icon) = note.kind.style();
    theme::PILL.draw(
        gui.canvas,
        area,
        BUTTON_COLOR.mixed(color, 0.12).faded(if is_hovered { 0.9 } else { 0.5 }),
    );
    icon.at(left_middle(area, 17.0)).scaled(0.68).draw(gui.canvas);
    let margin = if note.run.is_some() { 28.0 } else { 4.0 };
    let label = Rect { min: area.min.with_x(area.min.x + 34.0), max: area.max - Vec2::X * margin };
    Text::body(&note.text, 14.0).color(theme::CREAM).draw_wrapped(gui.canvas, label);
    if note.run.is_some() {
        art::PLAY.at(left_middle(area, area.size().x - 16.0)).scaled(0.6).draw(gui.canvas);
    }
    if is_hovered && note.run.is_some() {
        gui.tooltip(area, Tooltip::new("Watch a run that leads into it", "", &note.text));
    }
}
