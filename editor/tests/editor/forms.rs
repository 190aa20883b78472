//! What the inspector offers, and what an entry there changes.

use fairground_editor::{
    editing::{EditCommand, Focus, LevelEditor},
    forms::Form,
};
use fairground_rules::{edit::Draft, level::Value, registry};

use crate::harness::{drag, editor};

/// Types in the first field of this label that is empty, or else in the first.
fn enter(editor: &mut LevelEditor, label: &str, value: Value) {
    let form = Form::of_level(editor);
    let field =
        form.fields.iter().filter(|field| field.label == label).min_by_key(|field| !field.text().is_empty());
    form.enter_in_level(editor, &field.unwrap().key, Some(value));
}

fn words(text: &str) -> Value {
    Value::Name(text.to_owned())
}

#[test]
fn a_levels_form_has_each_group_once_and_the_usual_fields_first() {
    for game in registry::all() {
        let form = Form::of_level(&LevelEditor::new(Draft::starter(game, "Test".to_owned())));
        let mut groups = Vec::from_iter(form.fields.iter().map(|field| field.group));
        groups.dedup();
        assert!(groups[0].is_empty() && groups.contains(&"Medals"), "{groups:?}");
        assert!(
            groups.iter().all(|group| groups.iter().filter(|other| *other == group).count() == 1),
            "{groups:?}"
        );
    }
}

#[test]
fn an_entry_goes_to_the_piece_that_its_form_was_for_though_another_is_selected_by_then() {
    let mut editor =
        editor(r#"game: "bounce", pieces: [(kind: "hoop", at: (400, 300)), (kind: "hoop", at: (800, 300))]"#);
    drag(&mut editor, &[(400.0, 300.0)]);
    let form = Form::of_level(&editor);
    drag(&mut editor, &[(800.0, 300.0)]);
    form.enter_in_level(&mut editor, &form.fields[0].key, Some(Value::Number(123.0)));
    assert_eq!(Vec::from_iter(editor.draft.level().pieces.iter().map(|piece| piece.at.x)), [123.0, 800.0]);
}

#[test]
fn words_are_added_one_after_another_and_a_hint_follows_its_word() {
    let mut editor = editor(r#"game: "word-scramble", words: ["tent"]"#);
    editor.execute(EditCommand::Focus(Focus::Item(1)));
    ["clown", "juggler"].into_iter().for_each(|word| enter(&mut editor, "Word", words(word)));
    editor.execute(EditCommand::Focus(Focus::Item(1)));
    enter(&mut editor, "Hint", words("Red nose"));
    enter(&mut editor, "Word", words("jester"));
    editor.execute(EditCommand::MoveItem(-1));
    let level = editor.draft.level();
    assert_eq!(level.words, ["jester", "tent", "juggler"]);
    assert_eq!(Vec::from_iter(&level.hints), [(&"jester".to_owned(), &"Red nose".to_owned())]);
}

#[test]
fn a_question_is_typed_in_any_order_and_no_wrong_answer_becomes_the_right_one() {
    let mut editor = editor(r#"game: "quiz""#);
    editor.execute(EditCommand::Focus(Focus::Item(0)));
    for (label, text) in [("Wrong answer", "Two"), ("Question", "Legs on a cat?"), ("Wrong answer", "Six")] {
        enter(&mut editor, label, words(text));
    }
    assert_eq!(editor.draft.level().questions[0].answers, ["", "Two", "Six"]);
    enter(&mut editor, "Right answer", words("Four"));
    assert!(registry::playable(editor.draft.level().clone()).is_ok());
}
