//! Quiz sheets as separated text.

use fairground_import::Imported;
use fairground_rules::limits;

use crate::{assert_says, import, refusal, utf16};

pub const OURS: &str =
    "question,answer,wrong 1,wrong 2\nHow many legs has a crab?,10,2,8\n\"Red, or blue?\",Blue,Red,\n";
pub const KAHOOT: &str = "\
;Quiz template;;;;;
;Add questions, at least two answers, and choose the correct answer.;;;;;
;;;;;;
;Question - max 120 characters;Answer 1 - max 75 characters;Answer 2 - max 75 characters;Answer 3 - max 75 characters;\
Time limit (sec) – 5, 10, or 20 secs;Correct answer(s) - choose at least one
1;How many legs has a crab?;2;10;8;20;2
2;Red, or blue?;Red;;Blue;20;3
3;;;;;20;
";
pub const QUIZIZZ: &str = "\
Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link,Answer explanation
\"Text of the question\n\n(required)\",\"Question Type\n(default is Multiple Choice)\",Text for option 1,,,The correct option,,,
How many legs has a crab?,,2,8,10,3,30,,
\"Red, or blue?\",Checkbox,Blue,Red,,1.0,30,,
";
const BLOOKET: &str = "\
\"Blooket\nImport Template\",,,,,,,
Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\
\"Correct Answer(s)\n(Only include Answer #)\",
1,How many legs has a crab?,10,2,8,20,1,
2,\"Red, or blue?\",Red,Blue,,20,2,
3,,,,,,,
";
const GIMKIT: &str = "\
Gimkit Spreadsheet Import Template,,,
Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)
How many legs has a crab?,10,2,8
\"Red, or blue?\",Blue,Red,
";
pub const EXPECTED: [&str; 2] = ["How many legs has a crab? 10|2|8", "Red, or blue? Blue|Red"];

pub fn questions(imported: &Imported) -> Vec<String> {
    imported.level.questions.iter().map(|it| format!("{} {}", it.text, it.answers.join("|"))).collect()
}

#[test]
fn all_five_layouts_give_the_same_questions_with_the_right_answer_first() {
    for sheet in [OURS, KAHOOT, QUIZIZZ, BLOOKET, GIMKIT] {
        assert_eq!(questions(&import("crabs.csv", sheet)), EXPECTED, "{sheet}");
    }
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let with = |separator: &str| OURS.replace(", or", "\0").replace(',', separator).replace('\0', ", or");
    let saved: [Vec<u8>; 12] = [
        OURS.replace(' ', "\u{a0}").into(),
        BLOOKET.replace('(', "（").replace(')', "）").into(),
        format!("\u{feff}{}", OURS.replace('\n', "\r\n")).into(),
        OURS.replace('\n', "\r").into(),
        utf16(&with("\t")),
        format!("sep=;\n{}", with(";")).into(),
        with("|").into(),
        with(", ").into(),
        format!("My quiz; week 3\n\n{}", OURS.replace('\n', "\n,,,\n\n")).into(),
        OURS.replace("question,answer,wrong 1", " QUESTION ,Answer,Wrong_1").into(),
        OURS.replace("Red,\n", "Red").into(),
        OURS.replace("8\n", "8,,\n").into(),
    ];
    for bytes in saved {
        assert_eq!(questions(&import("crabs.txt", &bytes)), EXPECTED, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn cells_stay_as_they_were_typed() {
    let imported =
        import("a.csv", "question,answer,wrong,wrong,explanation\n\"Say \"\"hi\"\"\nnow\",007,2.50,=1+1,So.");
    assert_eq!(questions(&imported), ["Say \"hi\"\nnow 007|2.50|=1+1"]);
    assert_eq!(imported.level.questions[0].explanation, "So.");
    let sheet = "question,option 1,option 2,correct answer\nCafe\u{301}?,a,b,２";
    assert_eq!(questions(&import("a.csv", sheet)), ["Café? b|a"]);
}

#[test]
fn a_row_that_cannot_be_used_is_reported_by_the_number_that_a_spreadsheet_shows() {
    let long = format!("{},,a,b,,1", "Why? ".repeat(200));
    let rows = [
        ("Both?,,a,b,,\"1,2\"", "it has several right answers, `1,2`"),
        ("Third?,,a,b,,3", "the right answer, `3`, is not the number of an answer that is filled in"),
        ("By text?,,a,b,,b", "the right answer, `b`, is not the number"),
        ("Which?,,a,b,,", "it does not say which answer is right"),
        (",,a,b,,1", "it has no question"),
        ("Alone?,,a,,,1", "it needs at least 2 answers"),
        ("Like it?,Poll,a,b,,1", "the quiz has no questions of the type `Poll`"),
        ("Question Text,,Option 1,Option 2,,Correct Answer", "it repeats the header"),
        ("Open?,,a,b,,1,,,\"so\nNext?,,a,b,,1", "a quotation mark is not closed, so 2 lines run together"),
        (long.as_str(), "its text has 999 characters"),
    ];
    for (row, fault) in rows {
        let imported = import("a.csv", format!("{QUIZIZZ}\n{row}\n"));
        assert_eq!(questions(&imported), EXPECTED);
        assert_says(&imported.report, &format!("left out: row 6: {fault}"));
    }
}

#[test]
fn a_comma_that_is_not_quoted_does_not_make_another_answer_the_right_one() {
    for row in ["Paris, France?,Yes,No,", "1,000 or 10?,10,1000,5"] {
        let imported = import("a.csv", format!("{OURS}{row}"));
        assert_eq!(questions(&imported), EXPECTED);
        assert_says(&imported.report, "row 4: it has 5 cells, and the header has 4");
    }
}

#[test]
fn the_report_names_titles_columns_and_repeats() {
    let report = import("a.csv", format!("{KAHOOT}4;Red, or blue?;Blue;Red;;20;1")).report;
    assert_says(&report, "left out: rows 1, 2: above the header");
    assert_says(&report, "left out: column `Time limit (sec)");
    assert_says(&report, "mapped: 3 questions\nwarning: question 3: it repeats question 2");
}

#[test]
fn a_header_that_leaves_the_right_answer_in_doubt_is_refused() {
    let headers = [
        ("kysymys,vastaus,väärä,miksi", "no column holds the questions"),
        ("question,option 1,option 2", "row 1: no column says which answer is right"),
        ("question,answer", "there are no wrong answers"),
        ("question,option 1,wrong 1,answer", "both options and wrong answers"),
        ("question,answer,correct answer,wrong", "is there twice"),
    ];
    headers
        .iter()
        .for_each(|(header, cause)| assert_says(refusal("a.csv", format!("{header}\nQ?,1,2,1")), cause));
    assert_says(refusal("a.csv", "question,answer,wrong\nQ?,,b"), "no question that can be used\n  row 2");
}

#[test]
fn too_many_rows_are_refused() {
    let rows = |row: &str| format!("{OURS}{}", row.repeat(limits::LIST_ITEMS + 1));
    assert_says(refusal("a.csv", rows("q,a,b\n")), "past the limit of 50000 questions");
    assert_says(refusal("a.csv", rows("q\n")), "past the limit of 50000 rows that cannot be used");
}

#[test]
fn wrong_answers_are_found_however_their_headings_count_them() {
    for wrong in ["wrong_one,wrong_two", "Wrong A,Wrong B", "distractor1,distractor2", "incorrect,incorrect"]
    {
        let sheet = format!("question,right_answer,{wrong}\nHot?,tea,ice,snow");
        assert_eq!(questions(&import("a.csv", sheet)), ["Hot? tea|ice|snow"], "{wrong}");
    }
}

#[test]
fn html_entities_become_their_characters_unless_the_question_is_about_them() {
    let rows = "Who&#039;s &quot;O Rei&quot;?,Pel&eacute;,R&B\nHow does HTML write a space?,&nbsp;,&amp;";
    let expected = ["Who's \"O Rei\"? Pelé|R&B", "How does HTML write a space? &nbsp;|&amp;"];
    assert_eq!(questions(&import("a.csv", format!("question,answer,wrong\n{rows}"))), expected);
}

pub const AIKEN: &str = "Week 3\n\nHot?\nA) ice\nB) tea\nANSWER: B\n\nWet?\nA. rain\nB. ash\n\nCold?\nA. ice\nB. tea\nAnswer: a\n";

#[test]
fn a_file_in_the_aiken_format_is_a_quiz_and_not_a_list_of_words() {
    let imported = import("a.txt", AIKEN);
    assert_eq!(questions(&imported), ["Hot? tea|ice", "Cold? ice|tea"]);
    assert_says(&imported.report, "left out: line 8: no line such as `ANSWER: B`");
}
