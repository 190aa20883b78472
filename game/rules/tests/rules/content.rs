//! An author's words, pictures and decorations are kept exactly, and change no run.

use std::fs;

use fairground_rules::{
    Level, Session, TICKS_PER_SECOND,
    edit::Area,
    games::quiz::Quiz,
    level::{
        Backdrop, Comments, PictureName, Piece, Place, Question,
        decorations::{PROP, SCENERY_ORIGIN},
    },
    limits, registry,
    solver::bot::Skill,
};
use glam::{IVec2, Vec2};
use proptest::prelude::*;

use crate::{playable, shipped_files};

fn prop_at(at: Vec2) -> Piece {
    Piece { kind: PROP.name.to_owned(), at, ..Piece::default() }
}

prop_compose! {
    fn any_content()(
        texts in prop::array::uniform5("(?s).{0,12}"),
        picture in prop::option::of(any::<(u128, bool)>().prop_map(|(hash, is_png)| PictureName::new(hash, is_png))),
        dim in 0.0..90.0_f64,
    ) -> Level {
        let [author, description, closing, text, word] = texts;
        let mut backdrop = picture.clone().map(Backdrop::new);
        backdrop.iter_mut().for_each(|backdrop| backdrop.settings.set(&Backdrop::DIM, dim));
        let (hints, game) = ([(word.clone(), text.clone())].into(), "quiz".to_owned());
        let questions = vec![Question { picture: picture.clone(), ..Question::default() }];
        let pieces = vec![Piece { text, picture, ..prop_at(Vec2::ONE) }];
        Level { game, author, description, closing, backdrop, pieces, words: vec![word], hints, questions, ..Level::default() }
    }
}

proptest! {
    #[test]
    fn words_and_pictures_come_back_from_a_file_exactly(level in any_content()) {
        prop_assert_eq!(&Level::parse(&level.to_string()).unwrap(), &level);
        let commented = level.to_string().replace(",\n", ", // kept\n");
        prop_assert_eq!(Comments::of(&commented, &level).write(&level), commented);
    }

    #[test]
    fn any_change_to_them_is_undone_and_redone(before in any_content(), after in any_content()) {
        let mut draft = registry::draft(before.clone()).unwrap();
        draft.replace_level(&after);
        prop_assert_eq!(draft.level(), &after);
        draft.undo();
        prop_assert_eq!(draft.level(), &before);
        draft.redo();
        prop_assert_eq!(draft.level(), &after);
    }
}

#[test]
fn a_decorated_level_has_the_same_identity_and_the_same_run() {
    for game in registry::all() {
        let plain = playable(&fs::read_to_string(shipped_files(game.id).last().unwrap()).unwrap());
        let (mut level, picture) = (Level::clone(&plain), PictureName::new(7, true));
        (level.author, level.closing) = ("Ada".to_owned(), "Happy birthday!".to_owned());
        level.backdrop = Some(Backdrop::new(picture.clone()));
        level.questions.iter_mut().for_each(|question| question.picture = Some(picture.clone()));
        level.hints.extend(level.words.first().map(|word| (word.clone(), "The first".to_owned())));
        level.pieces.splice(0..0, game.piece(PROP.name).map(|_| prop_at(Vec2::splat(-300.0))));
        assert_eq!(registry::problems(&level).0.len(), registry::problems(&plain).0.len(), "{}", game.id);
        let decorated = registry::playable(level).unwrap();
        assert_eq!(decorated.gameplay(), plain.gameplay());
        let [one, other] = [&plain, &decorated]
            .map(|level| registry::play_bot(level, 1, Skill::EXPERT, 5 * TICKS_PER_SECOND).replay());
        assert_eq!((one.outcome(), one.verify(&other.run()).is_ok()), (other.outcome(), true), "{}", game.id);
    }
}

#[test]
fn a_problem_names_its_own_piece_though_decorations_come_before_it() {
    let text = r###"(format: 1, game: "platformer", name: "A", grid: ["SG", "##"],
        pieces: [(kind: "prop", at: (-9, 0)), (kind: "sign", at: (-9, 0))])"###;
    let places = registry::problems(&Level::parse(text).unwrap()).0.into_iter().map(|problem| problem.place);
    assert_eq!(Vec::from_iter(places.filter(|place| matches!(place, Place::Piece(_)))), [Place::Piece(1)]);
}

#[test]
fn a_message_may_have_a_thousand_characters_and_no_more() {
    let errors =
        |count: usize| Level { closing: "é".repeat(count), ..Level::default() }.size_errors().to_string();
    assert_eq!(errors(limits::TEXT_CHARACTERS), "");
    assert!(
        errors(limits::TEXT_CHARACTERS + 1).contains("`closing`: 1001 characters is past the limit of 1000")
    );
}

#[test]
fn cropping_a_map_keeps_each_cell_at_its_place_in_the_strewn_scenery() {
    let level =
        Level::parse(r#"(format: 1, game: "snake", name: "A", grid: ["....", "...S", "...."])"#).unwrap();
    let mut draft = registry::draft(level).unwrap();
    draft.resize(Area { min: IVec2::new(2, -1), max: IVec2::new(4, 3) });
    assert_eq!(SCENERY_ORIGIN.map(|setting| draft.level().settings.get(&setting)), [2.0, -1.0]);
}

#[test]
fn a_quiz_in_order_asks_from_the_top_and_shows_all_of_the_above_last() {
    let question = |number: u8| {
        format!(r#"(text: "{number}?", answers: ["All of the above.", "none of these", "A", "B"])"#)
    };
    let level = playable(&format!(
        r#"(format: 1, game: "quiz", name: "A", settings: {{"in_order": true, "round_length": 3}}, questions: [{}])"#,
        Vec::from_iter((0..6).map(question)).join(",")
    ));
    for seed in 0..20 {
        let session = Session::start(&level, seed);
        let cards = &session.game::<Quiz>().unwrap().state.round.cards;
        assert_eq!(Vec::from_iter(cards.iter().map(|card| card.question)), [0, 1, 2]);
        assert!(cards.iter().all(|card| [2, 3].map(|place| card.answers[card.shown[place]]) == [0, 1]));
    }
}
