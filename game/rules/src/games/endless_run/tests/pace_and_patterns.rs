//! Time to survive, pace, patterns and near misses.

use super::*;

const BONUS: &str = r#""rocks": 0, "near_miss_points": 10, "near_miss_margin": 60"#;

fn only(kind: &str, settings: &str) -> EndlessRun {
    start(
        &format!("{QUIET}, {NO_ROCK}"),
        &format!(r#"(kind: "{kind}", at: (1000, 0), settings: {{{settings}}})"#),
    )
}

fn landings(game: &mut EndlessRun) -> Vec<(u32, i32)> {
    let landing =
        |(tick, event)| if let Event::Grounded { x } = event { Some((tick, x.round() as i32)) } else { None };
    wait(game, 179).into_iter().filter_map(landing).collect()
}

fn bonuses(events: Vec<(u32, Event)>) -> Vec<u32> {
    let points = |(_, event)| if let Event::NearMiss(reward) = event { Some(reward.points) } else { None };
    events.into_iter().filter_map(points).collect()
}

#[test]
fn the_classic_game_scores_time_alone_and_has_no_end() {
    let mut game = scene(NO_ROCK, &[".*", "..", "N."]);
    wait(&mut game, 6_000);
    assert_eq!((game.status(), game.score()), (Status::Playing, 1_000));
}

#[test]
fn lasting_the_set_time_wins() {
    let mut game = scene(r#""rocks": 0, "survive_seconds": 2"#, &["N"]);
    wait(&mut game, 600);
    assert_eq!((game.status(), game.state.stats.ticks), (Status::Won, 120));
}

#[test]
fn the_pace_rises_to_its_top_and_hurries_shurikens_and_rocks() {
    let mut game = unharmed(start(r#""pace_gain": 5"#, ""));
    wait(&mut game, 900);
    let thrown = throws(wait(&mut game, 200));
    assert_eq!((thrown[1].0 - thrown[0].0, game.rock_speed()), (90, 660.0));
}

#[test]
fn a_source_works_only_between_its_times() {
    let mut game =
        only("single", r#""from_seconds": 2, "until_seconds": 5, "interval_seconds": 1, "spread": 0"#);
    assert_eq!(throws(wait(&mut game, 900)), [(121, 1000.0), (181, 1000.0), (241, 1000.0)]);
}

#[test]
fn a_knife_lands_where_the_ninja_stood() {
    let landed = landings(&mut unharmed(only("aimed", r#""spread": 0"#)));
    assert!(matches!(landed[..], [(_, x)] if (x - 400).abs() < 5), "{landed:?}");
}

#[test]
fn a_wall_has_one_gap_and_it_is_within_reach() {
    let mut game = only("wall", r#""spread": 0"#);
    wait(&mut game, 1);
    let mut row: Vec<f32> = shurikens_of(&game).iter().map(|at| at.x).collect();
    row.sort_by(f32::total_cmp);
    let gaps: Vec<&[f32]> = row.windows(2).filter(|pair| pair[1] - pair[0] > 65.0).collect();
    assert!(gaps.len() == 1 && row[0] < 40.0 && row[row.len() - 1] > 1240.0);
    hold(&mut game, Buttons::RIGHT, 53);
    wait(&mut game, 120);
    assert_eq!((game.status(), shurikens_of(&game)), (Status::Playing, vec![]));
}

#[test]
fn a_fan_lands_all_at_once_and_stairs_one_by_one() {
    assert_eq!(landings(&mut only("fan", r#""spread": 0"#)), [(134, 800), (134, 1000), (134, 1200)]);
    assert_eq!(landings(&mut only("stairs", r#""spread": 0"#)), [(134, 1000), (147, 800), (160, 600)]);
}

#[test]
fn a_jump_on_the_spot_clears_the_rock() {
    let mut game = scene(r#""near_miss_points": 10"#, &["....N"]);
    wait(&mut game, 140);
    hold(&mut game, Buttons::UP, 1);
    assert_eq!((bonuses(wait(&mut game, 100)), game.status()), (vec![10], Status::Playing));
}

#[test]
fn a_bouncing_rock_can_be_stood_under() {
    let mut game = scene(r#""rock_bounce": 230"#, &["........N"]);
    let events = wait(&mut game, 240);
    assert_eq!(events.iter().filter(|event| matches!(event.1, Event::RockBounced { .. })).count(), 2);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn near_misses_in_a_row_pay_more_each_until_the_streak_lapses() {
    let mut game = scene(BONUS, &["*...*", ".....", "..*..", ".....", ".N..."]);
    assert_eq!(bonuses(wait(&mut game, 120)), [10, 20]);
    wait(&mut game, 240);
    assert_eq!((game.state.stats.streak, game.score()), (0, 60 + 30));
}

#[test]
fn a_level_that_is_not_as_its_author_means_is_warned_of() {
    let pieces = r#"(kind: "fan", at: (-5, 0), settings: {"from_seconds": 9, "until_seconds": 4})"#;
    assert_eq!(
        crate::testing::problems(&testing::level("endless-run", r#""jump_height": 60"#, pieces)),
        [
            "`settings`: nothing clears the level; set `survive_seconds` or `target_score`",
            "piece 1, setting `from_seconds`: nothing comes, since it starts at 9 s and is over at 4 s; start it earlier",
            "piece 1: it lies beside the field; give it an x from 0 to 1280",
            "`settings`: the ninja's jump is too small to clear a rock; raise `jump_height` or `jump_seconds`",
        ]
    );
}
