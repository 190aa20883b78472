//! A level's words or questions, to add to, change, remove and search.

use fairground_import::picture::PictureUse;
use fairground_rules::{
    geometry::Rect,
    level::{List, Place, Problem},
};
use fairground_ui::{
    common,
    draw::Color,
    text::Text,
    widgets::{
        Button, TextField,
        compact_controls::{BUTTON_COLOR, left_middle},
        hud,
        prompt::fill_placeholders,
        theme,
    },
};
use fairground_views::api::Mood;
use glam::Vec2;

use super::content_pages;
use crate::{
    assets::editor::art,
    editor::{
        buttons::QUESTION_BUTTON,
        commands::Command,
        gui::{Gui, Panel, Tooltip, draw_shortcut, problem_icon, problem_tooltip},
        layout::{FINGERTIP, TOUCH_ROW_HEIGHT},
        state::{InputField, ListId, Lists, Model, WORD_COLUMNS},
    },
};

/// Where the lists and their fields are.
struct Layout {
    add: Rect,
    search: Rect,
    words: Rect,
    hint: Rect,
    questions: Rect,
    row_height: f32,
    form: Rect,
    /// The tops of the form's captions, from its own.
    captions: [f32; 3],
    /// The top and the height of the question, the room under it, the answers and the explanation.
    lines: [(f32, f32); 4],
    /// The same for the picture's buttons.
    picture_line: (f32, f32),
    answer_height: f32,
}

impl Layout {
    /// A line of the form, from its top and its height.
    fn line(&self, (y, height): (f32, f32)) -> Rect {
        Rect::new(self.form.min.x + 16.0, self.form.min.y + y, self.form.size().x - 32.0, height)
    }

    fn draw_caption(&self, gui: &mut Gui, y: f32, caption: &str) {
        Text::display(caption, 16.0)
            .color(theme::GOLD)
            .draw(gui.canvas, left_middle(self.line((y, 20.0)), 2.0));
    }
}

const MOUSE: Layout = Layout {
    add: Rect::new(20.0, 88.0, 430.0, 44.0),
    search: Rect::new(700.0, 92.0, 280.0, 36.0),
    words: Rect::new(20.0, 148.0, 968.0, 484.0),
    hint: Rect::new(20.0, 636.0, 968.0, 38.0),
    questions: Rect::new(20.0, 148.0, 430.0, 528.0),
    row_height: 44.0,
    form: Rect::new(462.0, 144.0, 526.0, 532.0),
    captions: [14.0, 156.0, 446.0],
    lines: [(40.0, 36.0), (82.0, 66.0), (184.0, 252.0), (474.0, 36.0)],
    picture_line: (98.0, 34.0),
    answer_height: 42.0,
};
const TOUCH: Layout = Layout {
    add: Rect::new(20.0, 74.0, 430.0, FINGERTIP),
    search: Rect::new(700.0, 74.0, 280.0, FINGERTIP),
    words: Rect::new(20.0, 133.0, 968.0, 8.0 * TOUCH_ROW_HEIGHT),
    hint: Rect::new(20.0, 605.0, 968.0, FINGERTIP),
    questions: Rect::new(20.0, 133.0, 430.0, 9.0 * TOUCH_ROW_HEIGHT),
    row_height: TOUCH_ROW_HEIGHT,
    form: Rect::new(462.0, 131.0, 526.0, 531.0),
    captions: [4.0, 135.0, 447.0],
    lines: [(24.0, FINGERTIP), (82.0, FINGERTIP), (156.0, 5.0 * TOUCH_ROW_HEIGHT), (467.0, FINGERTIP)],
    picture_line: (82.0, FINGERTIP),
    answer_height: TOUCH_ROW_HEIGHT,
};
const ASK: &str = "What do you want to ask?";
const GRIP_WIDTH: f32 = 30.0;
const BIN_SIDE: f32 = 32.0;
/// More problems than this are listed, and not marked.
const MAX_MARKED: usize = 1_000;

pub(in crate::editor) struct ItemList<'a> {
    pub model: &'a Model,
    pub lists: &'a Lists,
    pub problems: &'a [Problem],
}

impl ItemList<'_> {
    pub fn show(&self, gui: &mut Gui) {
        let Some(list) = self.model.draft.game().list else { return };
        let (count, found) = (self.model.item_count(), self.lists.found());
        let shown = found.map_or(count, <[usize]>::len);
        let item = |row: usize| found.map_or(row, |found| found[row]);
        let Layout { add, search, words, questions, row_height, .. } = gui.by_device(MOUSE, TOUCH);
        gui.begin_panel(Panel::Items);
        if list == List::Words {
            let advice =
                fill_placeholders(gui.canvas, "<Type a word, then press Enter|Tap here to add a word>");
            gui.text_field(add, InputField::NewWord, "", &advice);
        } else {
            gui.command_button(Button::new("", add).color(theme::TEAL), &QUESTION_BUTTON);
            art::PLUS.at(left_middle(add, 28.0)).draw(gui.canvas);
            Text::display(QUESTION_BUTTON.name, 20.0).draw(gui.canvas, left_middle(add, 54.0) - Vec2::Y);
            draw_shortcut(gui.canvas, QUESTION_BUTTON.keys, left_middle(add, add.size().x - 12.0));
        }
        gui.search_field(search, InputField::ListSearch, &self.lists.item_search);
        let [shown_text, all] = [shown, count].map(|number| hud::grouped(number as u32));
        let tally = if found.is_some() { format!("{shown_text} of {all}") } else { format!("{all} in all") };
        Text::body(&tally, 16.0).color(theme::LILAC).right().draw(gui.canvas, left_middle(search, -16.0));
        let new_question =
            gui.active_field.filter(|active| active.0 == InputField::NewQuestion).map(|it| it.1.text());
        if shown == 0 && (list == List::Words || count == 0) && new_question.is_none() {
            self.draw_empty_state(list, count > 0, gui);
        }
        if list == List::Words {
            for (row, area) in
                gui.list(self.lists, ListId::Words, words, row_height, shown.div_ceil(WORD_COLUMNS))
            {
                let width = (area.size().x / WORD_COLUMNS as f32).floor();
                for (column, at) in (row * WORD_COLUMNS..shown).take(WORD_COLUMNS).enumerate() {
                    self.show_word(
                        gui,
                        item(at),
                        Rect::new(area.min.x + column as f32 * width, area.min.y, width - 8.0, area.size().y),
                    );
                }
            }
            return self
                .lists
                .current_item(self.model)
                .into_iter()
                .for_each(|word| self.show_hint(gui, word));
        }
        for (row, area) in gui.list(self.lists, ListId::Questions, questions, row_height, shown) {
            self.show_question(gui, item(row), area);
        }
        match (new_question, self.lists.current_item(self.model)) {
            (Some(text), _) if text.trim().is_empty() => self.show_new_form(gui),
            (_, Some(index)) => {
                let field = new_question.map_or(InputField::Question(index), |_| InputField::NewQuestion);
                self.show_form(gui, index, field);
            }
            (_, None) => {}
        }
    }

    /// In the place of a list that has nothing to show.
    fn draw_empty_state(&self, list: List, is_searched: bool, gui: &mut Gui) {
        let (heading, advice) = match list {
            _ if is_searched => ("Nothing found", "Try fewer letters."),
            List::Words => {
                ("No words yet", "Type the first one above, or paste a list with one word a line.")
            }
            List::Questions => {
                ("No questions yet", "Add the first one above. Each needs a right answer and a wrong one.")
            }
        };
        let feet = MOUSE.words.center() + Vec2::Y * 20.0;
        self.model.stall.mascot.draw(gui.canvas, feet, Mood::Idle, gui.time);
        Text::display(heading, 30.0).color(theme::GOLD).centered().draw(gui.canvas, feet + Vec2::Y * 48.0);
        Text::body(advice, 20.0).color(theme::CREAM).centered().draw(gui.canvas, feet + Vec2::Y * 92.0);
    }

    fn show_word(&self, gui: &mut Gui, index: usize, area: Rect) {
        let (field, _) = gui.split_row(area, BIN_SIDE);
        gui.text_field(field, InputField::Word(index), &self.model.draft.level().words[index], "");
        if index == self.lists.current {
            theme::PILL.draw(
                gui.canvas,
                Rect::new(area.min.x + 12.0, area.max.y - 4.0, field.size().x - 24.0, 3.0),
                theme::GOLD,
            );
        }
        self.show_item_end(gui, index, Place::Word(index), area);
    }

    fn show_hint(&self, gui: &mut Gui, word: usize) {
        let (caption, field) =
            (format!("Hint for {}", self.model.draft.level().words[word]), InputField::Hint(word));
        let line = gui.by_device(MOUSE, TOUCH).hint;
        Text::display(&caption, 16.0)
            .color(theme::GOLD)
            .within(226.0)
            .draw(gui.canvas, left_middle(line, 4.0));
        let area = Rect { min: line.min.with_x(line.min.x + 242.0), ..line };
        gui.text_field(area, field, &field.text(self.model, self.lists), "Shown under the word, if you like");
    }

    fn show_question(&self, gui: &mut Gui, index: usize, area: Rect) {
        let is_current = index == self.lists.current;
        let color = if is_current { theme::GOLD } else { BUTTON_COLOR };
        let grip = Rect { max: area.max.with_x(area.min.x + gui.by_device(GRIP_WIDTH, FINGERTIP)), ..area };
        self.show_grip(gui, index, grip);
        let area = Rect { min: area.min.with_x(grip.max.x), ..area };
        let (button, _) = gui.split_row(area, BIN_SIDE);
        gui.button(Button::new("", button).color(color), Command::OpenQuestion(index));
        let width = button.size().x - gui.by_device(2.0 * BIN_SIDE, BIN_SIDE);
        let words = Rect::new(area.min.x + 2.0, area.center().y - 16.0, width, 30.0);
        let text = format!("{}. {}", index + 1, self.model.draft.level().questions[index].text);
        TextField::draw_inactive(
            gui.canvas,
            words,
            &text,
            if is_current { theme::INK } else { theme::CREAM },
        );
        self.show_item_end(gui, index, Place::Question(index), area);
    }

    /// A search hides the questions between those that it finds, so none can be dragged meanwhile.
    fn show_grip(&self, gui: &mut Gui, index: usize, area: Rect) {
        let Some(list) = gui.shown_list(ListId::Questions).filter(|_| self.lists.found().is_none()) else {
            return;
        };
        let is_hovered = gui.handle(area, Command::DragQuestion(index, list));
        let color = if is_hovered || index == self.lists.current { theme::GOLD } else { theme::LILAC };
        for y in [-7.0, 0.0, 7.0] {
            gui.canvas.fill(Rect::around(area.center() + Vec2::new(-2.0, y), 18.0, 3.0), color);
        }
        if is_hovered {
            let help =
                fill_placeholders(gui.canvas, "Drag it up or down.< Shift and an arrow key move it too.|>");
            gui.tooltip(area, Tooltip::new("Move", "", &help));
        }
    }

    /// Its bin, and the mark of its first problem.
    fn show_item_end(&self, gui: &mut Gui, index: usize, place: Place, area: Rect) {
        let (_, bin) = gui.split_row(area, BIN_SIDE - 4.0);
        gui.icon_button(bin, art::BIN, Command::RemoveItem(index), "Remove");
        if let Some(problem) = self.problems.iter().take(MAX_MARKED).find(|problem| problem.place == place) {
            let mark = Rect::around(left_middle(bin, gui.by_device(-14.0, -18.0)), 24.0, 24.0);
            problem_icon(problem).within(mark).draw(gui.canvas);
            if gui.is_hovered(mark) {
                gui.tooltip(mark, problem_tooltip(problem));
            }
        }
    }

    /// For a question that has no letter yet, and so is not in the level.
    fn show_new_form(&self, gui: &mut Gui) {
        gui.begin_panel(Panel::QuestionForm);
        let layout @ Layout { form, captions, lines, .. } = &gui.by_device(MOUSE, TOUCH);
        theme::TILE.draw(gui.canvas, *form, BUTTON_COLOR.mixed(theme::INK, 0.35));
        layout.draw_caption(gui, captions[0], &format!("Question {}", self.model.item_count() + 1));
        gui.text_field(layout.line(lines[0]), InputField::NewQuestion, "", ASK);
        let advice = "Type it and press Enter for its answers, or press Enter now to finish.";
        Text::body(advice, 16.0).color(theme::LILAC).draw_wrapped(gui.canvas, layout.line(lines[1]));
    }

    /// `field` is that of the question's own text.
    fn show_form(&self, gui: &mut Gui, index: usize, field: InputField) {
        gui.begin_panel(Panel::QuestionForm);
        let question = &self.model.draft.level().questions[index];
        let layout @ &Layout { form, captions, lines, picture_line, answer_height, .. } =
            &gui.by_device(MOUSE, TOUCH);
        theme::TILE.draw(gui.canvas, form, BUTTON_COLOR.mixed(theme::INK, 0.35));
        let [asked, below, answers, explanation] = lines.map(|line| layout.line(line));
        for (y, caption) in
            captions.into_iter().zip([&format!("Question {}", index + 1), "Answers", "Shown afterwards"])
        {
            layout.draw_caption(gui, y, caption);
        }
        gui.text_field(asked, field, &question.text, ASK);
        let remove = question.picture.is_some().then_some(Command::RemovePicture(index));
        let buttons = Rect::new(below.max.x - 150.0, form.min.y + picture_line.0, 150.0, picture_line.1);
        content_pages::show_picture_buttons(gui, buttons, "Picture", PictureUse::Question, remove);
        let thumbnail = Rect::new(buttons.min.x - 96.0, below.min.y, 88.0, below.size().y);
        if let Some(picture) =
            question.picture.as_ref().and_then(|name| gui.canvas.picture(name, thumbnail.size().x))
        {
            picture.draw(gui.canvas, picture.within(thumbnail), Color::WHITE);
        }
        if TextField::overflow(gui.canvas, asked, &question.text).is_some() {
            let whole: String = question.text.chars().take(600).collect();
            let right = if question.picture.is_some() { thumbnail.min.x } else { buttons.min.x };
            let room = Rect { max: below.max.with_x(right - 4.0), ..below };
            Text::body(&whole, 15.0).color(theme::LILAC).draw_wrapped(gui.canvas, room.grown(-2.0));
        }
        for (answer, area) in
            gui.list(self.lists, ListId::Answers, answers, answer_height, question.answers.len() + 1)
        {
            let text = question.answers.get(answer);
            let (side, inset, margin) =
                gui.by_device((BIN_SIDE, 17.0, 38.0), (FINGERTIP, FINGERTIP / 2.0, FINGERTIP));
            let field = Rect { min: area.min + Vec2::X * margin, max: area.max - Vec2::X * margin };
            let placeholder = if answer == 0 { "The right answer" } else { "A wrong answer" };
            let check = Rect::around(left_middle(area, inset), side, side);
            if answer == 0 {
                common::art::ICON_CHECK
                    .within(Rect::around(check.center(), BIN_SIDE, BIN_SIDE))
                    .tinted(theme::GREEN)
                    .draw(gui.canvas);
            } else if text.is_some() {
                gui.icon_button(
                    check,
                    art::HANDLE,
                    Command::MarkCorrect(index, answer),
                    "Make this the right one",
                );
            }
            gui.text_field(
                field,
                InputField::Answer(index, answer),
                text.map_or("", String::as_str),
                placeholder,
            );
            if text.is_some() {
                let bin = Rect::around(left_middle(area, area.size().x - inset), side, side);
                gui.icon_button(bin, art::BIN, Command::RemoveAnswer(index, answer), "Remove");
            }
        }
        gui.text_field(
            explanation,
            InputField::Explanation(index),
            &question.explanation,
            "A line on why, if you like",
        );
    }
}
