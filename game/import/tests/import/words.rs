//! Word lists, and files that are none of the known kinds.

use fairground_rules::{
    games::word_scramble::declaration::{LETTERS, Letters},
    limits,
};

use crate::{assert_says, import, import_as, refusal, utf16};

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let clean = import("Pets.txt", "cat\nguinea pig\nÉléphant\n").level;
    assert_eq!((clean.game.as_str(), clean.name.as_str()), ("word-scramble", "Pets"));
    assert_eq!(clean.words, ["cat", "guinea pig", "Éléphant"]);
    let saved = [
        "\u{feff}cat\r\n\r\n  guinea pig \r\nÉléphant".into(),
        "cat\rguinea pig\rÉléphant\r".into(),
        utf16("cat\r\nguinea pig\r\nÉléphant\r\n"),
    ];
    saved.iter().for_each(|bytes: &Vec<u8>| assert_eq!(import("Pets.TXT", bytes).level, clean));
}

#[test]
fn each_line_that_cannot_be_used_is_reported_by_its_number() {
    let imported = import("pets.txt", "# Pets\ncat\n\n1234\nCAT\n猫\ndog\tchien\nrat, mouse\n");
    assert_eq!(imported.level.words, ["cat", "rat, mouse"]);
    let notes = [
        "left out: line 1: `# Pets` is a comment",
        "left out: line 4: `1234` has no letter to guess",
        "left out: line 5: `CAT` is the same as line 2",
        "left out: line 6: `猫` has a character",
        "left out: line 7: `dog chien` has several columns",
        "warning: line 8: `rat, mouse` is taken as one phrase",
    ];
    notes.iter().for_each(|note| assert_says(&imported.report, note));
}

#[test]
fn what_cannot_be_imported_is_refused_with_what_to_do() {
    let cases: [(&str, &[u8], &str); 14] = [
        ("a.csv", b"question,answer,wrong\nCaf\xe9?,a,b", "In Excel, choose \"CSV UTF-8\" or `.xlsx`"),
        ("a.json", br#"[{"question": "Hot?"}]"#, "it is a quiz in JSON; save it as CSV"),
        ("a.ldtk", br#"{"app": "LDtk", "layers": []}"#, "it is an LDtk project"),
        ("a.png", b"\x89PNG\r\n", "it is a picture"),
        ("a.txt", b" \n", "the file is empty"),
        ("a.txt", b"12\n34", "no word that can be used\n  line 1"),
        ("a.csv", b"question,answer,wrong\nCaf\xe9?,a,b", "line 2: this is not UTF-8 text; save it as UTF-8"),
        ("a.txt", b"c\0a\0t\0", "it is not text"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as a plain `.xlsx`"),
        ("a.tsj", b"{ \"tilewidth\": 8 }", "it is a Tiled tile set, and not a map"),
        ("a.apkg", b"PK\x03\x04", "it is an Anki deck"),
        ("a.replay", b"#![enable(implicit_some)]\n(format: 1, seed: 1)", "it is a replay"),
        ("a.svg", b"<svg></svg>", "it is XML, but not a Tiled map"),
        ("a.rs", b"fn main() {}", "it is not a level, a share code"),
    ];
    cases.iter().for_each(|(name, bytes, message)| assert_says(refusal(name, bytes), message));
    assert_says(refusal("a.txt", "cat\n".repeat(limits::LIST_ITEMS + 1)), "past the limit of 50000 words");
}

#[test]
fn what_stands_beside_every_word_is_not_part_of_it() {
    let lists = [
        "cat 900\nguinea pig 41\nowl 7",
        "900 cat\n41 guinea pig\n7 owl",
        "cat;gato\nguinea pig;cobaya\nowl;búho",
        "cat\tgato\nguinea pig\tcobaya\nowl\tbúho",
        "cat - it purrs\nguinea pig - it squeaks\nowl - it hoots",
        "word,count\ncat,3\n\"guinea pig\",8\nowl,5",
        "My pets\n```\ncat,3\nguinea pig,8\nowl,5\n```",
        "Pets;\ncat;gato\n---;---\nguinea pig;cobaya\nｏｗｌ;búho",
        "cat,\nguinea pig,\nowl,",
        "1. cat\n2. guinea pig\n3. owl",
        "cat, guinea pig, owl",
        "cat:gato;guinea pig:cobaya;owl:búho",
        "word,meaning\n猫,cat\n豚鼠,guinea pig\n枭,owl",
    ];
    lists.iter().for_each(|list| {
        assert_eq!(import("a.txt", list).level.words, ["cat", "guinea pig", "owl"], "{list}")
    });
}

#[test]
fn numbers_and_commas_that_belong_to_phrases_stay() {
    for list in
        ["Apollo 11\nArea 51\nCatch 22", "Apollo 13\nApollo 12\nApollo 11", "Ready, steady\nHello, world"]
    {
        assert_eq!(import("a.txt", list).level.words.join("\n"), list);
    }
}

#[test]
fn a_hint_or_a_translation_is_kept_as_a_hint() {
    let lists = [
        ("a.txt", "gato;cat\nperro;dog"),
        ("a.txt", "gato: cat\nperro: dog"),
        ("a.txt", "gato (cat)\nperro (dog)"),
        ("a.csv", "id,meaning,word\n1,cat,gato\n2,dog,perro"),
        ("a.txt", "#separator:tab\n#html:true\n<b>gato</b>[sound:a.mp3]\t\"cat\"\nperro\t<div>dog</div>"),
    ];
    let hints = [("gato", "cat"), ("perro", "dog")].map(|(word, hint)| (word.to_owned(), hint.to_owned()));
    for (name, list) in lists {
        let level = import(name, list).level;
        assert_eq!(
            (level.words.join(" "), level.hints),
            ("gato perro".to_owned(), hints.clone().into()),
            "{list}"
        );
    }
    assert_eq!(import("a.txt", "owl = An owl hoots\ncat = It purrs").level.hints["owl"], "An ___ hoots");
    assert!(import("a.txt", "kettle 9120\nladder 4410\npebble 37").level.hints.is_empty());
}

#[test]
fn a_translation_in_another_script_is_the_hint_wherever_it_stands() {
    for list in [
        "cat\ndog 狗\nowl",
        "cat 猫\ndog 狗\nowl 枭",
        "cat\n猫\ndog\n狗\nowl\n枭",
        "猫: cat\n狗: dog\n枭: owl",
    ] {
        let level = import("a.txt", list).level;
        assert_eq!(
            (level.words.join(" ").as_str(), level.hints["dog"].as_str()),
            ("cat dog owl", "狗"),
            "{list}"
        );
    }
}

#[test]
fn a_user_may_say_which_column_has_the_words() {
    let level = import_as("a.txt", "gato;cat\nperro;dog", &[("column 2", "word")]).level;
    assert_eq!((level.words.join(" ").as_str(), level.hints["dog"].as_str()), ("cat dog", "perro"));
    assert_eq!(import_as("a.txt", "cat dog\nowl", &[("each line", "several words")]).level.words.len(), 3);
}

#[test]
fn letters_follow_the_language_of_the_list_unless_it_says_otherwise() {
    let lists = [
        ("Ilık", Letters::Turkish),
        ("θάλασσα", Letters::Joined),
        ("año\nlápiz", Letters::Spanish),
        ("björn", Letters::Nordic),
        ("cat", Letters::Separate),
        ("# letters: separate\nθάλασσα", Letters::Separate),
    ];
    lists
        .iter()
        .for_each(|(list, letters)| assert_eq!(import("a.txt", list).level.settings.get(&LETTERS), *letters));
}

#[test]
fn a_text_that_is_no_list_is_named_for_what_it_is() {
    let prose = "It was late when the fair came to town, and nobody saw it arrive.\n".repeat(3);
    let texts = [
        ("Which of these is hot?\nA) ice\nB) tea\n\nWhich of these is wet?\nA) rain\nB) ash", "`ANSWER: B`"),
        ("What is hot?\ttea\nWhat is wet?\train", "it looks like a quiz; save it as CSV"),
        ("What is hot? {=tea ~ice}", "GIFT"),
        ("fn main() {\n    run();\n}", "it looks like a program"),
        (&prose, "it looks like running text"),
    ];
    texts.iter().for_each(|(text, message)| assert_says(refusal("a.txt", text), message));
}

#[test]
fn a_remark_in_brackets_after_each_word_joins_its_hint() {
    let level = import("a.txt", "猫 ねこ, neko (cat)\nいぬ, inu (dog)\nとり, tori (bird)").level;
    assert_eq!(level.words, ["neko", "inu", "tori"]);
    assert!(
        level.hints["inu"].starts_with("いぬ") && level.hints["inu"].ends_with(" (dog)"),
        "{:?}",
        level.hints
    );
}

#[test]
fn a_long_definition_on_the_line_beneath_each_word_is_its_hint() {
    let definition = "a small animal that lives with people and is far too long to guess";
    let level =
        import("a.txt", ["cat", "dog", "rat"].map(|word| format!("{word}\n{definition}\n")).concat()).level;
    assert_eq!((level.words.join(" ").as_str(), level.hints["rat"].as_str()), ("cat dog rat", definition));
}

#[test]
fn records_whose_first_column_only_repeats_are_warned_of() {
    let records = ["cat", "dog", "rat"].map(|word| format!("name: {word}\nlegs: four\n")).concat();
    assert_says(import("a.txt", records).report, "warning: most of its lines give no new word");
}

#[test]
fn two_words_on_each_line_are_warned_of_and_can_be_parted_as_can_double_colons() {
    let list = "gat cat\ncan dog\nrat rat";
    assert_says(import("a.txt", list).report, "warning: most lines have two words");
    let parted = import_as("a.txt", list, &[("each line", "word and hint")]).level;
    assert_eq!((parted.words.join(" ").as_str(), parted.hints["can"].as_str()), ("gat can rat", "dog"));
    assert_eq!(import("a.txt", "gat::cat::5\ncan::dog::7\nrat::rat::9").level.hints["can"], "dog");
}

#[test]
fn a_first_row_that_names_one_language_is_a_header() {
    assert_eq!(import("a.csv", "French,Español\nchat,gato\nchien,perro").level.words, ["chat", "chien"]);
}

#[test]
fn a_table_of_numbers_under_a_header_is_no_list() {
    let message = refusal("a.csv", format!("Board,Value\n{}", "1,10\n".repeat(9)));
    assert!(message.contains("so it is not a list"), "{message}");
}
