//! Words and questions.

use fairground_ui::input::Action;

use super::{Command, Harness, InputField};

#[test]
fn words_are_added_pasted_searched_changed_and_removed() {
    let mut harness = Harness::of("word-scramble");
    harness.type_text("zebra");
    harness.press(&[Action::Confirm]);
    harness.app.context.ui.clipboard.text = "lion\r\n\r\n Émeu \n".to_owned();
    harness.shortcuts("v");
    harness.fill_in(InputField::ListSearch, "éM");
    assert_eq!(harness.editor.workspace.lists.found(), Some(&[2][..]));
    harness.fill_in(InputField::Word(2), "émeus");
    harness.click(Command::RemoveItem(2));
    assert_eq!(harness.level().words, ["zebra", "lion"]);
    harness.shortcuts("z");
    assert_eq!(harness.level().words, ["zebra", "lion", "émeus"]);
}

#[test]
fn a_question_is_typed_field_after_field_and_another_answer_is_made_the_right_one() {
    let mut harness = Harness::of("quiz");
    harness.click(Command::AddQuestion);
    for text in ["2 + 2?", "5", "4", "", "Count them."] {
        harness.type_text(text);
        harness.press(&[Action::Confirm]);
    }
    harness.press(&[Action::Confirm]);
    harness.click(Command::MarkCorrect(0, 1));
    let text = harness.level().to_string();
    assert!(text.contains(r#"(text: "2 + 2?", answers: ["4", "5"], explanation: "Count them.")"#), "{text}");
}

#[test]
fn escape_takes_back_what_was_being_typed() {
    let mut harness = Harness::of_file(r#"game: "word-scramble", words: ["lion"]"#);
    harness.type_text("tig");
    assert_eq!(harness.level().words, ["lion", "tig"]);
    harness.press(&[Action::Back]);
    assert!(harness.level().words == ["lion"] && !harness.is_unsaved());
}
