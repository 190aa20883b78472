//! `generate`, and generated levels in the window.

use crate::{User, stepped_game::SteppedGame};

#[test]
fn what_it_prints_is_the_same_each_time_and_passes_review() {
    let user = User::new();
    let made = user.run(&["generate", "Snake", "--seed", "7", "--difficulty", "45"]);
    assert_eq!((made.status, &*made.err), (Some(0), ""));
    assert_eq!(user.run(&["generate", "snake", "--seed", "7", "--difficulty", "45"]).out, made.out);
    user.write("new.ron", &made.out);
    assert_eq!(user.run(&["review", "new.ron"]).status, Some(0));
}

#[test]
fn another_game_or_a_difficulty_off_the_scale_is_refused_with_what_is_allowed() {
    let user = User::new();
    for (game, difficulty, allowed) in
        [("quiz", "30", "luxor, platformer, bounce, snake"), ("snake", "101", "0..=100")]
    {
        let result = user.run(&["generate", game, "--seed", "1", "--difficulty", difficulty]);
        assert!(
            result.status == Some(2) && result.out.is_empty() && result.err.contains(allowed),
            "{}",
            result.err
        );
    }
}

#[test]
fn keys_alone_reach_every_page_of_the_fair_and_a_level_of_the_tour() {
    let mut stepped = SteppedGame::new();
    stepped.open(&[]);
    for (button, screen) in [
        ("Today", "daily"),
        ("Prizes", "prizes"),
        ("Feats", "feats"),
        ("Records", "records"),
        ("Grand tour", "tour"),
    ] {
        stepped.choose(button, screen);
    }
    stepped.find("Set out");
    stepped.tap("Return");
    stepped.await_screen("luxor/start");
    stepped.choose("Tour", "tour");
    stepped.choose("Back", "menu");
    stepped.close();
}
