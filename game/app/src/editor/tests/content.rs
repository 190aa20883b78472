//! An author's own words, pictures and decorations.

use std::{fs, path::PathBuf};

use fairground_import::share;
use fairground_platform::desktop::Disk;
use fairground_rules::{
    Level,
    level::{
        Backdrop, Value,
        decorations::{Prop, SHAPE},
    },
    registry,
};
use fairground_storage::pictures;
use fairground_ui::input::Action;
use image::{Rgb, RgbImage};
use tempfile::TempDir;

use super::{Harness, meadow};
use crate::{
    context::Screen,
    editor::{
        LevelToEdit,
        commands::Command,
        state::{InputField, InspectorPage, ListId},
    },
};

impl Harness {
    fn drop_picture(&mut self) -> PathBuf {
        let file = self.home.path().join("Photo.PNG");
        RgbImage::from_pixel(64, 32, Rgb([200, 40, 90]))
            .save_with_format(&file, image::ImageFormat::Png)
            .unwrap();
        assert!(self.editor.take_file(&file));
        self.send(&[]);
        file
    }

    /// Answers with the button that is so many to the right of the first, and waits for the picture.
    fn choose_use(&mut self, steps: usize) {
        assert!(self.editor.name().ends_with("/picture-use"));
        self.answer(steps);
        self.wait_until(|it| it.level().pictures().next().is_some());
    }

    fn answer(&mut self, steps: usize) {
        for action in std::iter::repeat_n(Action::Right, steps).chain([Action::Confirm]) {
            self.app.context.ui.input.push(super::key(action));
            for _ in 0..2 {
                self.app.context.ui.begin_frame(0.1);
                self.editor.frame(&mut self.app.context);
            }
        }
    }

    pub(super) fn choose_brush(&mut self, name: &str) {
        let index =
            self.editor.workspace.tools.palette.iter().position(|brush| brush.name() == name).unwrap();
        self.type_text("a");
        let list = self.editor.panels.scroll_area(ListId::WholePalette).unwrap();
        while self.editor.panels.center_of(|it| *it == Command::SetBrush(index)).is_none() {
            assert!(self.editor.workspace.lists.scroll_by(list, 1.0));
            self.frame();
        }
        self.click(Command::SetBrush(index));
    }
}

#[test]
fn the_author_and_both_messages_are_typed_in_turn_and_each_is_one_step() {
    let mut harness = meadow();
    harness.click(Command::OpenPage(InspectorPage::Words));
    harness.fill_in(InputField::Author, "Ada");
    for text in ["Run {left}", "Well done"] {
        harness.type_text(text);
        harness.press(&[Action::Confirm]);
    }
    harness.shortcuts("s");
    let Level { author, description, closing, .. } = harness.saved();
    assert_eq!([author, description, closing], ["Ada", "Run {left}", "Well done"]);
    harness.shortcuts("z");
    assert_eq!([&harness.level().description, &harness.level().closing], ["Run {left}", ""]);
}

#[test]
fn a_new_sign_or_label_is_typed_in_at_once_and_a_prop_is_chosen_by_its_picture() {
    let mut harness = meadow();
    for (brush, x) in [("sign", 96.0), ("label", 240.0)] {
        harness.choose_brush(brush);
        harness.drag(&[(x, 96.0)]);
        harness.type_text("Hi Sam");
        harness.press(&[Action::Confirm]);
        assert_eq!(harness.level().pieces.last().unwrap().text, "Hi Sam");
    }
    harness.choose_brush("prop");
    harness.drag(&[(384.0, 48.0)]);
    harness.click(Command::SetSetting(SHAPE.name.to_owned(), Some(Value::Name("cake".to_owned()))));
    assert_eq!(harness.level().pieces[2].settings.get(&SHAPE), Prop::Cake);
    harness.type_text("v");
    harness.drag(&[(434.0, 98.0), (482.0, 98.0)]);
    assert_eq!(harness.level().pieces[2].at.x, 432.0, "it is held by its edge");
}

#[test]
fn a_dropped_picture_becomes_the_backdrop_which_is_dimmed_and_cannot_go_in_a_code() {
    let mut harness = meadow();
    harness.drop_picture();
    harness.choose_use(0);
    harness.fill_in(InputField::Setting(Backdrop::DIM.name), "60");
    assert_eq!(harness.level().backdrop.as_ref().unwrap().settings.get(&Backdrop::DIM), 60.0);
    let refusal = share::encode(&registry::playable(harness.level().clone()).unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("send it in a pack"));
    harness.shortcuts("zz");
    assert_eq!(harness.level().backdrop, None);
}

#[test]
fn a_dropped_picture_becomes_a_decoration_or_the_open_questions_picture() {
    let mut harness = meadow();
    harness.drop_picture();
    harness.choose_use(1);
    assert!(harness.level().pieces[0].picture.is_some());
    let mut harness =
        Harness::of_file(r#"game: "quiz", questions: [(text: "Who?", answers: ["Sam", "Ada"])]"#);
    harness.drop_picture();
    harness.choose_use(1);
    harness.click(Command::RemovePicture(0));
    assert_eq!(harness.level().pictures().count(), 0);
}

#[test]
fn enter_makes_a_dropped_picture_the_backdrop_only_while_there_is_none() {
    let mut harness = meadow();
    harness.drop_picture();
    harness.choose_use(0);
    assert!(harness.level().backdrop.is_some() && harness.level().pieces.is_empty());
    harness.drop_picture();
    harness.choose_use(0);
    harness.wait_until(|it| !it.level().pieces.is_empty());
    assert!(harness.level().pieces[0].picture.is_some());
}

#[test]
fn a_file_that_is_no_picture_is_named_and_changes_nothing() {
    let mut harness = Harness::of("word-scramble");
    let file = harness.home.path().join("notes.jpg");
    fs::write(&file, "milk, eggs").unwrap();
    assert!(harness.editor.take_file(&file) && !harness.editor.take_file(&file.with_extension("ron")));
    harness.wait_until(|it| it.status().contains("was not added: it is not a PNG or a JPEG"));
    assert!(harness.status().contains("notes.jpg"));
    assert_eq!(harness.level().backdrop, None);
}

#[test]
fn a_level_outside_the_library_takes_its_pictures_to_another_player_and_a_lost_one_is_a_warning() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("gift.ron");
    fs::write(&file, r#"(format: 1, game: "word-scramble", name: "Gift", words: ["cake"])"#).unwrap();
    let open = || {
        let home = TempDir::new().unwrap();
        Harness::at(LevelToEdit::named(&Disk { home: home.path().to_owned() }, &file).unwrap(), home)
    };
    let mut harness = open();
    harness.drop_picture();
    harness.wait_until(|it| it.level().backdrop.is_some());
    harness.shortcuts("s");
    let name = harness.saved().backdrop.unwrap().picture;
    let friend = open();
    assert!(pictures::read(&Disk { home: friend.home.path().to_owned() }, &name, None).is_ok());

    fs::write(folder.path().join("pictures").join(name.as_str()), "damaged").unwrap();
    let mut friend = open();
    friend.wait_until(|it| it.editor.analysis.is_playable());
    assert!(friend.editor.analysis.problems()[0].cause.contains(name.as_str()));
}

#[test]
fn letters_that_arrive_together_are_typed_in_one_frame() {
    use super::Event;
    let mut harness = meadow();
    harness.click(Command::OpenPage(InspectorPage::Words));
    harness.fill_in(InputField::Author, "Ada");
    for letter in "Many happy returns".chars() {
        let input = &mut harness.app.context.ui.input;
        input.push(Event::KeyDown { action: None, letter: Some(letter), is_repeat: false });
        input.push(Event::KeyUp(Action::Primary));
    }
    harness.frame();
    assert_eq!(harness.level().description, "Many happy returns");
}

#[test]
fn a_hint_follows_its_word_and_goes_with_it() {
    let mut harness = Harness::of_file(r#"game: "word-scramble", words: ["cake"]"#);
    harness.fill_in(InputField::Hint(0), "Has candles");
    harness.fill_in(InputField::Word(0), "torte");
    assert_eq!(harness.level().hints, [("torte".to_owned(), "Has candles".to_owned())].into());
    harness.click(Command::RemoveItem(0));
    assert!(harness.level().hints.is_empty());
}

#[test]
fn shift_and_enter_breaks_a_line_of_a_message_but_not_of_a_name() {
    let mut harness = meadow();
    harness.click(Command::OpenPage(InspectorPage::Words));
    harness.drag_widget(|it| matches!(it, Command::EditText(InputField::Author, _)), glam::Vec2::ZERO);
    for text in ["Ada", "Run", "Jump"] {
        harness.type_text(text);
        harness.send(&[super::Event::Shift(true)]);
        harness.press(&[Action::Confirm]);
        harness.send(&[super::Event::Shift(false)]);
    }
    harness.shortcuts("s");
    let Level { author, description, .. } = harness.saved();
    assert_eq!((author.as_str(), description.as_str()), ("Ada", "Run\nJump\n"));
}
