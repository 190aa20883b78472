//! A level's words or questions, to add to, change, remove and search.

use fairground_rules::{
    geometry::Rect,
    level::{List, Place, Question},
};
use fairground_ui::{
    common,
    text::Text,
    widgets::{TextField, hud, theme},
};
use fairground_views::api::Mood;
use glam::Vec2;

use super::{PLAIN, Pane, Panel, browsing::WORD_COLUMNS, icon_of, inspector::left_middle, tip_of};
use crate::{
    data::editor::art,
    editor::{Command, Editor, input::Field},
};

const ADD: Rect = Rect::new(20.0, 88.0, 430.0, 44.0);
const SEARCH: Rect = Rect::new(700.0, 92.0, 280.0, 36.0);
const WORDS: Rect = Rect::new(20.0, 148.0, 968.0, 528.0);
const QUESTIONS: Rect = Rect::new(20.0, 148.0, 430.0, 528.0);
const FORM: Rect = Rect::new(462.0, 144.0, 526.0, 532.0);
const ROW_HEIGHT: f32 = 44.0;
const BIN_SIDE: f32 = 32.0;
/// More problems than this are listed, and not marked.
const MOST_MARKED: usize = 1_000;

impl Editor {
    pub(super) fn show_list(&self, panel: &mut Panel) {
        let Some(list) = self.draft.game().list else { return };
        let (count, found) = (self.item_count(), self.browsing.found());
        let shown = found.map_or(count, <[usize]>::len);
        let item = |row: usize| found.map_or(row, |found| found[row]);
        panel.search(SEARCH, Field::ListSearch, &self.browsing.list_search);
        let [shown_text, all] = [shown, count].map(|number| hud::grouped(number as u32));
        let tally = if found.is_some() { format!("{shown_text} of {all}") } else { format!("{all} in all") };
        Text::body(&tally, 16.0).color(theme::LILAC).right().draw(panel.canvas, left_middle(SEARCH, -16.0));
        if shown == 0 && (list == List::Words || count == 0) {
            self.draw_blank(list, count > 0, panel);
        }
        if list == List::Words {
            panel.field(ADD, Field::NewWord, "", "Type a word, then press Enter");
            for (row, area) in
                panel.rows(&self.browsing, Pane::Words, WORDS, ROW_HEIGHT, shown.div_ceil(WORD_COLUMNS))
            {
                let width = (area.size().x / WORD_COLUMNS as f32).floor();
                for (column, at) in (row * WORD_COLUMNS..shown).take(WORD_COLUMNS).enumerate() {
                    self.show_word(
                        panel,
                        item(at),
                        Rect::new(area.min.x + column as f32 * width, area.min.y, width - 8.0, area.size().y),
                    );
                }
            }
            return;
        }
        panel.plate(ADD, theme::TEAL, Command::AddQuestion);
        art::PLUS.at(left_middle(ADD, 28.0)).draw(panel.canvas);
        Text::display("Add a question", 20.0).draw(panel.canvas, left_middle(ADD, 54.0) - Vec2::Y);
        for (row, area) in panel.rows(&self.browsing, Pane::Questions, QUESTIONS, ROW_HEIGHT, shown) {
            self.show_question(panel, item(row), area);
        }
        if let Some(index) = self.chosen_item() {
            self.show_form(panel, index, &self.draft.level().questions[index]);
        }
    }

    /// In the place of a list that has nothing to show.
    fn draw_blank(&self, list: List, is_searched: bool, panel: &mut Panel) {
        let (heading, advice) = match list {
            _ if is_searched => ("Nothing found", "Try fewer letters."),
            List::Words => {
                ("No words yet", "Type the first one above, or paste a list with one word a line.")
            }
            List::Questions => {
                ("No questions yet", "Add the first one above. Each needs a right answer and a wrong one.")
            }
        };
        let feet = WORDS.center() + Vec2::Y * 20.0;
        self.stall.mascot.draw(panel.canvas, feet, Mood::Idle, panel.time);
        Text::display(heading, 30.0).color(theme::GOLD).centered().draw(panel.canvas, feet + Vec2::Y * 48.0);
        Text::body(advice, 20.0).color(theme::CREAM).centered().draw(panel.canvas, feet + Vec2::Y * 92.0);
    }

    fn show_word(&self, panel: &mut Panel, index: usize, area: Rect) {
        panel.field(area, Field::Word(index), &self.draft.level().words[index], "");
        if index == self.browsing.chosen {
            theme::PILL.draw(
                panel.canvas,
                Rect::new(area.min.x + 12.0, area.max.y - 4.0, area.size().x - 24.0, 3.0),
                theme::GOLD,
            );
        }
        self.show_item_end(panel, index, Place::Word(index), area);
    }

    fn show_question(&self, panel: &mut Panel, index: usize, area: Rect) {
        let is_chosen = index == self.browsing.chosen;
        panel.plate(area, if is_chosen { theme::GOLD } else { PLAIN }, Command::OpenQuestion(index));
        let words = Rect::new(area.min.x + 2.0, area.min.y + 4.0, area.size().x - 2.0 * BIN_SIDE, 30.0);
        let text = format!("{}. {}", index + 1, self.draft.level().questions[index].text);
        TextField::draw_inactive(
            panel.canvas,
            words,
            &text,
            if is_chosen { theme::INK } else { theme::CREAM },
        );
        self.show_item_end(panel, index, Place::Question(index), area);
    }

    /// Its bin, and the mark of its first problem.
    fn show_item_end(&self, panel: &mut Panel, index: usize, place: Place, area: Rect) {
        let bin = Rect::around(left_middle(area, area.size().x - 20.0), BIN_SIDE, BIN_SIDE);
        panel.icon_button(bin.grown(-2.0), art::BIN, Command::RemoveItem(index), "Remove");
        let problems = self.validation.latest().into_iter().flat_map(|findings| &findings.problems);
        if let Some(problem) = problems.take(MOST_MARKED).find(|problem| problem.place == place) {
            let mark = Rect::around(bin.center() - Vec2::X * 28.0, 24.0, 24.0);
            icon_of(problem).within(mark).draw(panel.canvas);
            if panel.is_hovered(mark) {
                panel.tip(mark, tip_of(problem));
            }
        }
    }

    fn show_form(&self, panel: &mut Panel, index: usize, question: &Question) {
        theme::TILE.draw(panel.canvas, FORM, PLAIN.mixed(theme::INK, 0.35));
        let line =
            |y: f32, height: f32| Rect::new(FORM.min.x + 16.0, FORM.min.y + y, FORM.size().x - 32.0, height);
        for (y, caption) in [(14.0, "Question"), (156.0, "Answers"), (446.0, "Shown afterwards")] {
            Text::display(caption, 16.0)
                .color(theme::GOLD)
                .draw(panel.canvas, left_middle(line(y, 20.0), 2.0));
        }
        panel.field(line(40.0, 36.0), Field::Question(index), &question.text, "What do you want to ask?");
        if TextField::overflow(panel.canvas, line(40.0, 36.0), &question.text).is_some() {
            let whole: String = question.text.chars().take(600).collect();
            Text::body(&whole, 15.0)
                .color(theme::LILAC)
                .draw_wrapped(panel.canvas, line(82.0, 66.0).grown(-2.0));
        }
        for (answer, area) in
            panel.rows(&self.browsing, Pane::Answers, line(184.0, 252.0), 42.0, question.answers.len() + 1)
        {
            let text = question.answers.get(answer);
            let field = Rect { min: area.min + Vec2::X * 38.0, max: area.max - Vec2::X * 38.0 };
            let invitation = if answer == 0 { "The right answer" } else { "A wrong answer" };
            panel.field(field, Field::Answer(index, answer), text.map_or("", String::as_str), invitation);
            let tick = Rect::around(left_middle(area, 17.0), BIN_SIDE, BIN_SIDE);
            if answer == 0 {
                common::art::ICON_CHECK.within(tick).tinted(theme::GREEN).draw(panel.canvas);
            } else if text.is_some() {
                panel.icon_button(
                    tick,
                    art::HANDLE,
                    Command::MarkRight(index, answer),
                    "Make this the right one",
                );
            }
            if text.is_some() {
                let bin = Rect::around(left_middle(area, area.size().x - 17.0), BIN_SIDE, BIN_SIDE);
                panel.icon_button(bin, art::BIN, Command::RemoveAnswer(index, answer), "Remove");
            }
        }
        panel.field(
            line(474.0, 36.0),
            Field::Explanation(index),
            &question.explanation,
            "A line on why, if you like",
        );
    }
}
