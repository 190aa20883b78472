//! Whatever way a sheet names its right answers, no other answer is ever marked right.

use std::{cell::Cell, path::Path};

use fairground_rules::rng::Rng;

use crate::{
    RealFiles, assert_says, import,
    random_levels::{fuzz, one_of},
    refusal,
    sheets::questions,
};

const OPTIONS: &str = "question,option 1,option 2,option 3,correct answer\n";
const OURS: &str = "question,answer,wrong 1,wrong 2,wrong 3\n";

fn right_answers(sheet: &str) -> Vec<String> {
    import("a.csv", sheet).level.questions.iter().map(|question| question.answers[0].clone()).collect()
}

#[test]
fn a_sheet_that_counts_from_zero_is_read_from_zero() {
    let sheet = format!("{OPTIONS}Sweet?,salt,jam,rice,1\nWet?,rain,sand,ash,0\nCold?,sun,tea,ice,2");
    assert_eq!(right_answers(&sheet), ["jam", "rain", "ice"]);
    assert_says(import("a.csv", sheet).report, "each right answer by its number, counted from 0");
    assert_eq!(
        right_answers("question,option0,option1,correct\nWet?,rain,ash,0\nHot?,ice,tea,1"),
        ["rain", "tea"]
    );
}

#[test]
fn right_answers_that_are_given_as_text_are_not_taken_for_numbers() {
    let rows = "Half of 2?,5,1,4,1\nHalf of 6?,3,9,8,3\nWet?,ash,Rain,sand,rain";
    assert_eq!(right_answers(&format!("{OPTIONS}{rows}")), ["1", "3", "Rain"]);
}

#[test]
fn a_right_answer_may_be_named_by_its_letter_or_its_heading() {
    let rows = "Wet?,ash,rain,B\nHot?,tea,ice,a)\nCold?,tea,ice,Option B";
    for header in ["question,option A,option B,answer", "question,A,B,correct", "question,opt1,opt2,answer"] {
        assert_eq!(right_answers(&format!("{header}\n{rows}")), ["rain", "tea", "ice"], "{header}");
    }
}

#[test]
fn a_sheet_with_two_readings_is_refused_and_the_remedy_that_it_is_given_works() {
    let cases = [
        (
            "Wet?,ash,rain,sand,1\nHot?,ice,tea,sun,2",
            [("(from 1)", ["ash", "tea"]), ("(from 0)", ["rain", "sun"])],
        ),
        ("Half of 6?,3,1,2,3\nHalf of 2?,2,3,1,1", [("(text)", ["3", "1"]), ("(from 1)", ["2", "2"])]),
    ];
    for (rows, remedies) in cases {
        let message = refusal("a.csv", format!("{OPTIONS}{rows}"));
        assert_says(&message, "the right answers can be read in two ways: in row 2");
        for (remark, expected) in remedies {
            let heading = format!("correct answer {remark}");
            assert_says(&message, &heading);
            assert_eq!(right_answers(&(OPTIONS.replace("correct answer", &heading) + rows)), expected);
        }
    }
}

#[test]
fn a_template_counts_from_one_unless_its_rows_say_otherwise() {
    let header = "Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\n";
    assert_eq!(right_answers(&format!("{header}Wet?,ash,rain,sand,2")), ["rain"]);
    assert_eq!(right_answers(&format!("{header}Wet?,ash,rain,sand,rain")), ["rain"]);
    for rows in ["Wet?,ash,rain,sand,1\nHot?,tea,ice,snow,0", "Wet?,ash,rain,sand,rain\nHalf of 2?,5,1,4,1"] {
        assert_says(refusal("a.csv", format!("{header}{rows}")), "can be read in two ways");
    }
}

#[test]
fn options_that_are_only_the_wrong_answers_are_not_picked_by_number() {
    let sheets = [
        format!("{OPTIONS}Wet?,ash,sand,dust,rain\nHalf of 6?,7,8,9,3"),
        "question,answer,option 1,option 2\nHalf of 4?,2,7,8".to_owned(),
    ];
    sheets.iter().for_each(|sheet| assert_says(refusal("a.csv", sheet), "head them `wrong 1`"));
}

#[test]
fn a_row_with_an_unquoted_comma_is_left_out_even_when_its_cells_fit_the_header() {
    let rows = [
        "What flows through Cairo, Egypt?,Nile,Congo",
        "What flows through Cairo,Egypt?,Nile,Congo",
        "What flows through Cairo, Egypt?, Nile, Congo",
        "Grams in two kilos?,2,000,200,20",
        "Height of Everest?,8,849,700,90",
        "Capital of the USA?,Washington, D.C.,Boston",
        "Wet?, \"rain, hail\", ash",
    ];
    for row in rows {
        let imported = import("a.csv", format!("{OURS}Hot?,tea,ice\n{row}"));
        assert_eq!(questions(&imported), ["Hot? tea|ice"], "{row}");
        assert_says(&imported.report, "left out: row 3: ");
    }
}

#[test]
fn numbers_and_stray_spaces_are_no_split_texts_where_every_row_is_full() {
    assert_eq!(
        right_answers(&format!("{OURS}Bones?,206,208,150,300\nHot?, tea,ice,snow,hail")),
        ["206", "tea"]
    );
    assert_eq!(right_answers(&format!("{OPTIONS}Hot?,ice, snow,tea,3")), ["tea"]);
}

#[test]
fn quotation_marks_that_are_part_of_a_text_are_kept() {
    let rows = "\"Jaws\" is about a?,shark,\"whale\" calf\n\"Hot, or not?\", \"tea\", \"ice\"";
    let expected = ["\"Jaws\" is about a? shark|\"whale\" calf", "Hot, or not? tea|ice"];
    assert_eq!(questions(&import("a.csv", format!("{OURS}{rows}"))), expected);
    let imported = import("a.csv", format!("{OURS}Hot?,tea,ice\n\"Wet?,rain,ash\n\"Dry?,ash,rain"));
    assert_eq!(questions(&imported), ["Hot? tea|ice"]);
}

/// A sheet in one convention, and the right answer of each of its questions.
fn random_sheet(rng: &mut Rng) -> (String, Vec<(String, String)>) {
    let pools: [&[&str]; 4] = [
        &["0", "1", "2", "3", "4", "5"],
        &["A", "B", "C", "D", "b", "E"],
        &["owl", "2", "B", "1", "Owl", "0"],
        &["1,000", "2,500", "Paris, Texas", "120", "3", "owl"],
    ];
    let (convention, columns, is_quoted) = (rng.below(5), 2 + rng.below(3), rng.chance(0.6));
    let (stem, is_lettered) = (one_of(&["option ", "answer", "choice_"], rng), rng.chance(0.5));
    let letter = |index: usize| char::from(b'A' + index as u8).to_string();
    let label = |index: usize| if is_lettered { letter(index) } else { (index + 1).to_string() };
    let is_ours = convention == 4;
    let mut sheet = if is_ours {
        format!("question,answer{}\n", ",wrong".repeat(columns))
    } else {
        let options: String = (0..columns).map(|index| format!("{stem}{},", label(index))).collect();
        format!("question,{options}{}\n", one_of(&["correct answer", "answer", "correct"], rng))
    };
    let mut expected: Vec<(String, String)> = Vec::new();
    let pool = one_of(&pools, rng);
    for row in 0..=rng.below(6) {
        let mut answers = pool.to_vec();
        let count = 2 + rng.below(columns - 1);
        let mut cells: Vec<String> =
            (0..count).map(|_| answers.remove(rng.below(answers.len())).to_owned()).collect();
        let right = if is_ours { 0 } else { rng.below(count) };
        let text = format!("Round {row}{}?", one_of(&["", "", "", ", part two"], rng));
        expected.push((text.clone(), cells[right].clone()));
        if !is_ours {
            cells.resize(columns, String::new());
            cells.push(
                [right.to_string(), (right + 1).to_string(), letter(right), cells[right].clone()][convention]
                    .clone(),
            );
        }
        let cell = |cell: &String| {
            if is_quoted && cell.contains(',') { format!("\"{cell}\"") } else { cell.clone() }
        };
        sheet += &(std::iter::once(&text).chain(&cells).map(cell).collect::<Vec<String>>().join(",") + "\n");
    }
    // Where every row is as wide as the header, `2,500` cannot be told from two answers.
    if is_ours {
        sheet += "Last?,yes,no\n";
        expected.push(("Last?".to_owned(), "yes".to_owned()));
    }
    (sheet, expected)
}

#[test]
fn whatever_the_convention_and_the_answers_a_sheet_comes_in_right_or_is_refused() {
    let (sheets, whole) = (Cell::new(0), Cell::new(0));
    fuzz(5_000, |rng| {
        let (sheet, expected) = random_sheet(rng);
        sheets.set(sheets.get() + 1);
        let Ok(imported) = fairground_import::contents(&RealFiles, sheet.as_bytes(), Path::new("a.csv"))
        else {
            return;
        };
        for question in &imported.level.questions {
            assert!(
                expected.contains(&(question.text.clone(), question.answers[0].clone())),
                "{sheet}{question:?}"
            );
        }
        whole.set(whole.get() + usize::from(imported.level.questions.len() == expected.len()));
    });
    assert!(2 * whole.get() > sheets.get(), "only {} of {} came in whole", whole.get(), sheets.get());
}
