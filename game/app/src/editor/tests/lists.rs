//! Words and questions.

use fairground_ui::input::Action;

use super::{Command, Field, Maker};

#[test]
fn words_are_added_pasted_searched_changed_and_removed() {
    let mut maker = Maker::of("word-scramble");
    maker.type_text("zebra");
    maker.press(&[Action::Confirm]);
    maker.app.context.ui.clipboard.text = "lion\r\n\r\n Émeu \n".to_owned();
    maker.shortcuts("v");
    maker.fill_in(Field::ListSearch, "éM");
    assert_eq!(maker.editor.browsing.found(), Some(&[2][..]));
    maker.fill_in(Field::Word(2), "émeus");
    maker.click(Command::RemoveItem(2));
    assert_eq!(maker.level().words, ["zebra", "lion"]);
    maker.shortcuts("z");
    assert_eq!(maker.level().words, ["zebra", "lion", "émeus"]);
}

#[test]
fn a_question_is_typed_field_after_field_and_another_answer_is_made_the_right_one() {
    let mut maker = Maker::of("quiz");
    maker.click(Command::AddQuestion);
    for text in ["2 + 2?", "5", "4", "", "Count them."] {
        maker.type_text(text);
        maker.press(&[Action::Confirm]);
    }
    maker.click(Command::MarkRight(0, 1));
    let text = maker.level().to_string();
    assert!(text.contains(r#"(text: "2 + 2?", answers: ["4", "5"], explanation: "Count them.")"#), "{text}");
}

#[test]
fn escape_takes_back_what_was_being_typed() {
    let mut maker = Maker::of_file(r#"game: "word-scramble", words: ["lion"]"#);
    maker.type_text("tig");
    assert_eq!(maker.level().words, ["lion", "tig"]);
    maker.press(&[Action::Back]);
    assert!(maker.level().words == ["lion"] && !maker.editor.is_unsaved());
}
