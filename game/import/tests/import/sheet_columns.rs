//! What a sheet's columns hold, by their headings, by their values and by their user's word.

use crate::{
    assert_says, entry, import, import_as, read, refusal,
    sheets::questions,
    xlsx_builder::{parts, row, zipped},
};

/// Each with its options, and the place of the right one.
const ROWS: [(&str, [&str; 3], usize); 4] = [
    ("Which of these is wet?", ["ash", "rain", "sand"], 1),
    ("Which of these is hot?", ["tea", "ice", "snow"], 0),
    ("Which of these can fly?", ["cow", "pig", "owl"], 2),
    ("Which of these is a fruit?", ["brick", "plum", "spoon"], 1),
];

/// In `pattern`, `Q` is the question, `X`, `Y` and `Z` the options, `T`, `L` and `N` the right one's text, letter
/// and number, and `V` and `W` the wrong ones.
fn sheet(header: &str, pattern: &str) -> String {
    let line = |&(question, options, right): &(&str, [&str; 3], usize)| -> String {
        let part = |mark: char| match mark {
            'Q' => question.to_owned(),
            'X' | 'Y' | 'Z' => options[mark as usize - 'X' as usize].to_owned(),
            'T' => options[right].to_owned(),
            'V' | 'W' => options[(right + 1 + usize::from(mark == 'W')) % 3].to_owned(),
            'L' => ["A", "B", "C"][right].to_owned(),
            'N' => (right + 1).to_string(),
            other => other.to_string(),
        };
        pattern.chars().map(part).chain(["\n".to_owned()]).collect()
    };
    format!("{header}\n{}", ROWS.iter().map(line).collect::<String>())
}

#[track_caller]
fn assert_is_right(text: &str, said: &[(&str, &str)]) {
    let level = import_as("a.csv", text, said).level;
    assert_eq!(level.questions.len(), ROWS.len(), "{text}");
    for (mut question, (asked, mut options, right)) in level.questions.into_iter().zip(ROWS) {
        assert_eq!((question.text.as_str(), question.answers[0].as_str()), (asked, options[right]), "{text}");
        question.answers.sort();
        options.sort_unstable();
        assert_eq!(question.answers, options, "{text}");
    }
}

#[test]
fn the_headings_that_people_use_are_understood() {
    let sheets = [
        ("id,question_text,choice_a,choice_b,choice_c,correct_option", "7,Q,X,Y,Z,L"),
        ("question,num_options,options,correct", "Q,3,X|Y|Z,T"),
        ("Question,Option,Option,Option,Answer Key", "Q,X,Y,Z,N"),
        ("question,option1,option3,option3,answer", "Q,a : X,b : Y,c : Z,L"),
        ("question,answer,answer,answer,correct", "Q,X,Y,Z,L"),
        ("id,questionContent,option_1,option_2,option_3,correct_option_ids", "7,Q,X,Y,Z,L"),
        ("question,A,B,C,correct_option,correct_answer", "Q,X,Y,Z,L,T"),
        ("type,question,false answer 1,false answer 2,true answer", "animals,Q,V,W,T"),
        ("Pregunta;Opción 1;Opción 2;Opción 3;Respuesta correcta", "Q;X;Y;Z;N"),
        ("q,a,w1,w2", "Q,T,V,W"),
        ("question,options,canswer", "Q,X|Y|Z,T"),
        ("Frage;Richtige Antwort;Falsche Antwort 1;Falsche Antwort 2", "Q;T;V;W"),
        ("題目,選項Ａ,選項Ｂ,選項Ｃ,正確答案（必填）", "Q,X,Y,Z,L"),
        ("question,option1,option2,option3,answer", "Q,A) X,B) Y,C) Z,L) T"),
    ];
    sheets.iter().for_each(|(header, pattern)| assert_is_right(&sheet(header, pattern), &[]));
}

#[test]
fn options_may_share_one_cell() {
    let cells = [
        "X|Y|Z",
        "\"X, Y, Z\"",
        "X; Y; Z",
        "\"['X', 'Y', 'Z']\"",
        "\"['X', 'Y', 'Z', null]\"",
        "\"a. X\nb. Y\nc. Z\"",
        "A) X B) Y C) Z",
        "\"{'a': 'X', 'b': 'Y', 'c': 'Z'}\"",
    ];
    for (cell, right) in cells.into_iter().flat_map(|cell| [(cell, 'T'), (cell, 'L')]) {
        assert_is_right(&sheet("question,options,answer", &format!("Q,{cell},{right}")), &[]);
    }
    assert_is_right(&sheet("question,correct_answer,incorrect_answers", "Q,T,\"['V', 'W']\""), &[]);
    let imported =
        import("a.csv", sheet("question,options,answer", "Q,\"X,Y,Z\",L") + "Big?,\"1,000,2,3\",B");
    assert_says(imported.report, "row 6: its cell of answers falls into more than 3 parts");
}

#[test]
fn hints_and_feedback_are_never_taken_for_wrong_answers() {
    let message = refusal("a.csv", sheet("question,answer,incorrect_feedback,hint", "Q,T,V,W"));
    assert!(message.contains("there are no wrong answers"), "{message}");
}

#[test]
fn columns_with_unknown_headings_or_none_are_told_by_their_values_and_the_report_says_so() {
    let sheets = [
        ("", "Q,X,Y,Z,L"),
        ("", "Q;X;Y;Z;T"),
        ("", "nature,Q,X,Y,Z,N"),
        ("kysymys,eka,toka,kolmas,oikea", "Q,X,Y,Z,L"),
        ("question,optionA,optionB,answer", "Q,V,W,T"),
    ];
    for text in sheets.map(|(header, pattern)| sheet(header, pattern)) {
        assert_is_right(&text, &[]);
        assert_says(import("a.csv", &text).report, "warning: the columns are told by their values");
    }
    assert_eq!(import("a.txt", sheet("", "Q|X|Y|Z|L")).level.questions.len(), ROWS.len());
}

#[test]
fn each_answer_may_have_a_row_of_its_own() {
    for (marks, is_repeated) in [(["i", "c"], true), (["0", "1"], true), (["", "x"], false)] {
        let mut text = "question,number,text,mark,subject\n".to_owned();
        for (question, options, right) in ROWS {
            for (place, option) in options.into_iter().enumerate() {
                let question = if is_repeated || place == 0 { question } else { "" };
                text +=
                    &format!("{question},{place},{option},{},nature\n", marks[usize::from(place == right)]);
            }
        }
        assert_is_right(&text, &[]);
        let twice = format!("{text}Big?,0,whale,{0},nature\nBig?,1,sea,{0},nature", marks[1]);
        assert_says(import("a.csv", twice).report, "row 14: 2 of its answers are marked as right");
    }
}

#[test]
fn two_rows_are_a_quiz_if_a_column_repeats_an_option_and_any_table_is_if_its_user_says_so() {
    let imported = import("a.csv", "Name a wet thing;rain;ash;rain;sand\nName a hot thing;tea;tea;ice;snow");
    assert_eq!(questions(&imported), ["Name a wet thing rain|ash|sand", "Name a hot thing tea|ice|snow"]);
    let text = "Hot;tea;ice\nWet;rain;ash\nSweet;jam;salt";
    assert!(read("a.txt", text, &[]).legend.unwrap().offered.contains(&"question".to_owned()));
    let said = [("column 1", "question"), ("column 2", "right answer"), ("column 3", "wrong answer")];
    assert_eq!(questions(&import_as("a.txt", text, &said))[2], "Sweet jam|salt");
}

#[test]
fn a_statement_that_is_true_or_false_gets_both_answers() {
    let imported = import("a.csv", "question,answer\nOwls fly.,TRUE\nPigs fly.,false");
    assert_eq!(questions(&imported), ["Owls fly. True|False", "Pigs fly. False|True"]);
}

#[test]
fn a_sheet_that_is_refused_has_a_legend_by_which_its_user_can_mend_it() {
    let text = sheet("", "Q,T,V,W");
    assert_says(refusal("a.csv", &text), "no column says which answer is right");
    let legend = read("a.csv", &text, &[]).legend.unwrap();
    assert_eq!(entry(&legend, "column 2").examples, ["rain", "tea", "owl", "plum"]);
    assert_is_right(&text, &[("column 2", "right answer")]);
    let text = sheet("question,answer 1,answer 2,answer 3", "Q,T,V,W");
    let legend = read("a.csv", &text, &[]).legend.unwrap();
    assert_eq!(entry(&legend, "answer 1").suggestion.as_deref(), Some("right answer"));
    assert_is_right(&text, &[("Answer 1", "right answer")]);
}

#[test]
fn a_user_may_say_how_the_right_answers_are_counted() {
    let text = "question,option 1,option 2,option 3,correct\nWet?,ash,rain,sand,1\nHot?,ice,sun,tea,2";
    assert!(entry(&read("a.csv", text, &[]).legend.unwrap(), "correct").suggestion.is_some());
    let imported = import_as("a.csv", text, &[("correct", "right number from 0")]);
    assert_eq!(questions(&imported), ["Wet? rain|ash|sand", "Hot? tea|ice|sun"]);
}

#[test]
fn a_hidden_row_is_left_out_unless_it_is_asked_for() {
    let hidden = row(["Old?", "yes", "no"]).replace("<row", r#"<row hidden="1""#);
    let rows = [row(["question", "answer", "wrong"]), hidden, row(["New?", "yes", "no"])].concat();
    let bytes = zipped(&parts(&[(r#"name="A""#, rows)], &[], "")).unwrap();
    let imported = import("a.xlsx", &bytes);
    assert_eq!(questions(&imported), ["New? yes|no"]);
    assert_says(imported.report, "left out: row 2: it is hidden");
    assert_eq!(import_as("a.xlsx", &bytes, &[("hidden rows", "questions")]).level.questions.len(), 2);
}

#[test]
fn a_question_that_is_true_or_false_is_read_among_lettered_ones() {
    let text = "question,A,B,C,answer\nOne?,x,y,z,B\nTwo?,True,False,,False\nThree?,x,y,z,C";
    let questions = crate::import("a.csv", text).level.questions;
    assert_eq!(
        Vec::from_iter(questions.iter().map(|it| it.answers.join(" "))),
        ["y x z", "False True", "z x y"]
    );
}

#[test]
fn with_no_header_a_cell_that_lists_the_answer_beside_it_holds_the_options() {
    let text = "One?,\"a1, b1, c1\",b1\nTwo?,\"a2, b2, c2\",c2\nThree?,\"a3, b3, c3\",a3";
    let questions = crate::import("a.csv", text).level.questions;
    assert_eq!(
        Vec::from_iter(questions.iter().map(|it| it.answers.join(" "))),
        ["b1 a1 c1", "c2 a2 b2", "a3 b3 c3"]
    );
}

#[test]
fn numbered_options_lose_their_numbers_and_ratios_and_initials_stay() {
    let text = "question,options,answer\nHot?,\"1. ice,2. tea\",tea";
    assert_eq!(questions(&import("a.csv", text)), ["Hot? tea|ice"]);
    let rows = "question,answer,is_correct\nWho?,A. Lincoln,yes\nWho?,Bo,no\nHot?,tea,yes\nHot?,ice,no";
    assert_eq!(questions(&import("a.csv", rows))[0], "Who? A. Lincoln|Bo");
    let ratios = "question,A,B,answer\nHalf?,1: 2,2: 3,A";
    assert_eq!(questions(&import("a.csv", ratios)), ["Half? 1: 2|2: 3"]);
}
