//! The round, the countdown, lifelines, the streak and the net.

use std::collections::BTreeSet;

use super::*;

#[test]
fn a_round_is_ten_questions_and_seventy_percent_of_its_points_wins() {
    for (row, status) in
        [("+++++++--", Status::Playing), ("+++++++---", Status::Won), ("++++++----", Status::Lost)]
    {
        for mode in Mode::ALL {
            let mut game = scene(mode, NO_ANIMAL);
            play(&mut game, row);
            assert_eq!(game.status(), status, "{row} in {mode:?}");
        }
    }
}

#[test]
fn right_answers_whose_points_were_stolen_do_not_win() {
    let mut game = scene(Mode::Advanced, SURE_ANIMAL);
    play(&mut game, "++++++++++");
    assert_eq!((game.status(), game.score()), (Status::Lost, 0));
}

#[test]
fn a_list_shorter_than_a_round_still_plays() {
    for (row, status) in [("+", Status::Won), ("++-", Status::Lost), ("+++-", Status::Won)] {
        let mut game = begin(Mode::Basic, &level("", row.len(), 2), 1);
        play(&mut game, row);
        assert_eq!(game.status(), status, "{row}");
    }
}

#[test]
fn the_right_answer_is_as_likely_in_one_slot_as_in_another() {
    let level = level("", 20, 4);
    let mut counts = [0; MOST_SHOWN];
    for card in (0..200).flat_map(|seed| Quiz::start(&level, seed).state.round.cards) {
        counts[card.right_slot()] += 1;
    }
    assert!(counts.iter().all(|count| (440..560).contains(count)), "{counts:?}");
}

#[test]
fn a_question_with_many_answers_shows_the_right_one_among_any_three_others() {
    let cards = Quiz::start(&level("", 10, 6), 1).state.round.cards;
    assert!(cards.iter().all(|card| card.answers.len() == MOST_SHOWN && card.answers.contains(&0)));
    assert_eq!(cards.iter().flat_map(|card| &card.answers).collect::<BTreeSet<&usize>>().len(), 6);
}

#[test]
fn the_countdown_gives_fifteen_seconds() {
    let mut game = scene(Mode::Advanced, "");
    wait(&mut game, 15 * TICKS_PER_SECOND - 1);
    assert_eq!(game.state.phase, Phase::Asking);
    wait(&mut game, 1);
    assert_eq!(
        (game.state.phase, &game.state.round.results[..]),
        (Phase::Reviewing, &[TurnResult::TimedOut][..])
    );
}

#[test]
fn a_streak_adds_to_each_answer_until_it_is_broken() {
    let mut game = scene(Mode::Advanced, NO_ANIMAL);
    play(&mut game, "+++-++");
    assert_eq!(game.score(), 100 + 120 + 140 + 100 + 120);
}

#[test]
fn halving_leaves_the_right_answer_and_one_other_and_works_once() {
    let mut game = scene(Mode::Advanced, NO_ANIMAL);
    choose(&mut game, Choice::Use(Lifeline::Halve));
    assert_eq!(game.open_slots().count(), 2);
    play(&mut game, "+");
    choose(&mut game, Choice::Use(Lifeline::Halve));
    assert_eq!((game.score(), game.open_slots().count()), (100, 4));
}

#[test]
fn the_crowd_is_usually_right_and_its_votes_add_up() {
    let level = level("", 20, 4);
    let is_right = |seed: &u64| {
        let mut game = begin(Mode::Advanced, &level, *seed);
        choose(&mut game, Choice::Use(Lifeline::Crowd));
        let votes = game.state.turn.votes.unwrap();
        assert_eq!(votes.iter().sum::<u32>(), 100);
        votes.iter().max() == Some(&votes[game.card().right_slot()])
    };
    assert!((150..190).contains(&(0..200).filter(is_right).count()));
}

#[test]
fn a_time_out_stops_the_clock_for_one_question() {
    let mut game = scene(Mode::Advanced, NO_ANIMAL);
    choose(&mut game, Choice::Use(Lifeline::TimeOut));
    wait(&mut game, 60 * TICKS_PER_SECOND);
    play(&mut game, "+");
    wait(&mut game, 15 * TICKS_PER_SECOND);
    assert_eq!(game.state.round.results, [TurnResult::Right, TurnResult::TimedOut]);
}

#[test]
fn the_animal_can_be_caught_with_keys_alone() {
    for seed in 0..50 {
        let mut game = chase(seed);
        while let Some((_, net)) = game.net() {
            let gap = animal_at(&game) - net.now;
            let keys = [
                (gap.x < -10.0, Buttons::LEFT),
                (gap.x > 10.0, Buttons::RIGHT),
                (gap.y < -10.0, Buttons::UP),
                (gap.y > 10.0, Buttons::DOWN),
                (gap.length() < 40.0, Buttons::PRIMARY),
            ];
            game.tick(Input::press(
                keys.iter().filter(|key| key.0).fold(Buttons::NONE, |all, key| all | key.1),
            ));
        }
        assert_eq!(game.state.round.results, [TurnResult::Caught], "seed {seed}");
    }
}

#[test]
fn a_miss_costs_a_moment_before_the_next_swing() {
    let mut game = chase(1);
    swing_at(&mut game, Vec2::ZERO);
    swing_true(&mut game);
    assert_eq!(game.state.phase, Phase::Chasing);
    wait(&mut game, TICKS_PER_SECOND / 2);
    swing_true(&mut game);
    assert_eq!(game.state.round.results, [TurnResult::Caught]);
}
