//! What the prover decides, and what it says.

use super::*;
use crate::{
    registry,
    solver::prover::{Progress, SearchResult, Verdict},
};

fn playable(grid: &str, more: &str) -> Playable {
    registry::playable(draft(grid, more)).unwrap()
}

fn result(grid: &str, more: &str) -> SearchResult {
    registry::prove(&playable(grid, more), 1, &mut |_| true)
}

/// The end of the winning run.
fn assert_beatable(grid: &str, more: &str) -> Rabbit {
    let result = result(grid, more);
    let session = result.win_in_one_run().expect(&result.reason).run();
    assert_eq!(session.status(), Status::Won);
    session.game::<Platformer>().unwrap().state.rabbit
}

fn assert_unbeatable(grid: &str, more: &str, expected_reason: &str) {
    let SearchResult { verdict, reason, .. } = result(grid, more);
    assert_eq!((verdict, &*reason), (Verdict::Unbeatable, expected_reason));
}

fn chasm(tiles: usize) -> String {
    format!("S.....{}.G ######{}##", ".".repeat(tiles), ".".repeat(tiles))
}

fn cliff_face(tiles: usize) -> String {
    format!("......G {} S...### #######", "....### ".repeat(tiles - 1))
}

#[test]
fn a_sealed_goal_is_unbeatable() {
    assert_unbeatable("....### S...#G# #######", "", "the goal at grid row 2, column 6 is walled off");
}

#[test]
fn every_chasm_and_cliff_is_decided_right_up_to_the_limit_of_a_jump() {
    assert_beatable(&chasm(7), "");
    let reason = "no jump leads on from grid row 1, column 6 to the goal at grid row 1, column 16";
    assert_unbeatable(&chasm(8), "", reason);
    assert_beatable(&cliff_face(3), "");
    let reason = "no jump leads on from grid row 5, column 4 to the goal at grid row 1, column 7";
    assert_unbeatable(&cliff_face(4), "", reason);
}

#[test]
fn the_reach_follows_the_settings() {
    assert_beatable(&chasm(12), r#"settings: {"run_speed": 15}"#);
    assert_beatable(&cliff_face(8), r#"settings: {"jump_height": 8}"#);
    assert_eq!(result(&chasm(5), r#"settings: {"run_speed": 4}"#).verdict, Verdict::Unbeatable);
}

#[test]
fn the_best_attempt_in_an_unbeatable_level_gets_to_the_brink() {
    let session = result(&chasm(12), "").run.unwrap().run();
    assert!((4.5..6.5).contains(&feet(session.game().unwrap()).x));
}

#[test]
fn each_door_needs_a_key_of_its_own() {
    assert_beatable("########## k.S.k.D.DG ##########", "");
    let reason = "no key within reach is left for the door at grid row 2, column 9";
    assert_unbeatable("########## k.S...D.DG ##########", "", reason);
}

#[test]
fn the_one_key_is_kept_for_the_door_that_leads_to_more() {
    assert_beatable("################ kk.D...S.k.D.D.G ################", "");
}

#[test]
fn a_key_is_fetched_before_the_drop_from_which_there_is_no_way_back() {
    let drop = "#########..#### ".repeat(5);
    assert_beatable(&format!("############### k......S...#### {drop} #########...D.G ###############"), "");
}

#[test]
fn it_takes_a_hit_only_where_it_must_and_hearts_allow() {
    let (open, tunnel) = ("S...^^....G ###########", "########### S...^^^...G ###########");
    assert_eq!((assert_beatable(open, "").hearts, assert_beatable(tunnel, "").hearts), (3, 2));
}

#[test]
fn a_fall_that_costs_the_only_heart_is_no_way_down() {
    let shaft = format!("S.......... {} G.........# ###########", "#########.# ".repeat(12));
    assert_eq!(assert_beatable(&shaft, "").hearts, 2);
    assert_eq!(result(&shaft, r#"settings: {"hearts": 1}"#).verdict, Verdict::Unbeatable);
}

#[test]
fn a_ladder_that_is_caught_on_the_way_down_saves_the_only_heart() {
    let (shaft, rungs) = ("#.############## ".repeat(12), "#.H############# ".repeat(4));
    let grid = format!("S.############## {shaft} {rungs} #.H............G ################");
    assert_eq!(assert_beatable(&grid, r#"settings: {"hearts": 1}"#).hearts, 1);
}

#[test]
fn it_rides_a_platform_over_what_no_jump_clears() {
    assert_beatable(&chasm(24), r#"pieces: [(kind: "platform", at: (1380, 48), points: [(-1000, 0)])]"#);
}

#[test]
fn a_target_score_clears_a_level_whose_goal_is_out_of_reach() {
    let grid = "......### c.S.c.#G# #########";
    let verdict = |score: u32| result(grid, &format!(r#"settings: {{"target_score": {score}}}"#)).verdict;
    assert_eq!([verdict(200), verdict(201)], [Verdict::Beatable, Verdict::Unbeatable]);
}

#[test]
fn it_tells_which_carrots_it_could_not_reach() {
    let grid = "...c.......
                ...........
                ...........
                ...........
                ...........
                ...........
                .......c...
                ###.....###
                c.D.kS.G#c#
                ###########";
    let places = [Cell::new(3, 0), Cell::new(9, 8)].map(|cell| area_of(cell).center());
    assert_eq!(result(grid, "").unreached, places);
}

#[test]
fn it_goes_out_of_its_way_for_a_score() {
    let level = playable("c........... ............ ............ .c...S..c..G ############", "");
    let score =
        |least: u32| registry::prove_score(&level, 1, least, &mut |_| true).run.unwrap().outcome().score;
    assert_eq!([score(0), score(1_050)], [850, 1_050]);
}

#[test]
fn it_stops_at_the_first_no_whenever_that_comes() {
    let level = playable(&format!("S{}G {}", "..c.".repeat(200), "#".repeat(802)), "");
    let asks_before_stopping = |yeses: u32| {
        let mut asks = 0;
        registry::prove(&level, 1, &mut |_: Progress| {
            asks += 1;
            asks <= yeses
        });
        asks
    };
    let in_all = asks_before_stopping(u32::MAX);
    assert!(in_all > 10);
    assert!((0..in_all).all(|yeses| asks_before_stopping(yeses) == yeses + 1));
}

#[test]
fn a_search_that_is_cut_short_gives_its_best_attempt() {
    let level = playable(&format!("S{}G {}", ".".repeat(2_000), "#".repeat(2_002)), "");
    let SearchResult { verdict, run, .. } =
        registry::prove(&level, 1, &mut |progress| progress.ticks < 10_000);
    assert_eq!(verdict, Verdict::Undecided);
    assert!(feet(run.unwrap().run().game().unwrap()).x > 50.0);
}

/// A shaft too deep to survive with one heart, and its floor.
fn shaft(floor: &str) -> String {
    format!("S..####### {} #{floor} ##########", "#..####### ".repeat(11))
}

#[test]
fn a_level_that_is_won_by_going_on_from_a_checkpoint_is_not_called_unbeatable() {
    const ONE_HEART: &str = r#"settings: {"hearts": 1}"#;
    let mut game = scene_with(&shaft("!!......G"), ONE_HEART);
    hold_until(&mut game, RIGHT, |game| game.status() == Status::Lost);
    let onward = game.level_from_checkpoint(&draft(&shaft("!!......G"), ONE_HEART)).unwrap();
    hold_until(&mut Platformer::start(&onward, 1), RIGHT, |game| game.status() == Status::Won);

    assert_beatable_after_a_loss(&shaft("!!......G"), ONE_HEART);
    assert_beatable_after_a_loss(&shaft("!!....c#G"), r#"settings: {"hearts": 1, "target_score": 100}"#);
}

fn assert_beatable_after_a_loss(grid: &str, more: &str) {
    let result = result(grid, more);
    assert_eq!(result.reason, "by going on from a checkpoint after a loss; no win in one run was found");
    assert!(result.verdict == Verdict::Beatable && result.win_in_one_run().is_none());
    let (lost, won) = (result.first_run().unwrap().run(), result.run.unwrap().run());
    assert!(lost.status() == Status::Lost && SearchResult::of_win(&won).is_some());
    let onward = lost.game::<Platformer>().unwrap().level_from_checkpoint(&draft(grid, more)).unwrap();
    assert_eq!(onward.to_string(), won.level().to_string());
}

#[test]
fn a_key_with_no_way_back_is_fetched_at_the_cost_of_a_loss() {
    let pit = "####..##### ".repeat(5);
    assert_beatable_after_a_loss(
        &format!("########### ########D## S.!.....D.G {pit} ####k^##### ###########"),
        "",
    );
}

#[test]
fn a_checkpoint_that_is_never_passed_or_leads_nowhere_leaves_a_level_unbeatable() {
    for floor in ["..#...!.G", "!!.....#G"] {
        assert_eq!(
            result(&shaft(floor), r#"settings: {"hearts": 1}"#).verdict,
            Verdict::Unbeatable,
            "{floor}"
        );
    }
}

#[test]
fn it_goes_for_the_target_score_when_no_search_gets_to_the_goal() {
    let pit = "#####...#### ".repeat(4);
    let grid = format!("############ Sc.......D.G {pit} #####.k.#### ############");
    assert_eq!(result(&grid, r#"settings: {"target_score": 100}"#).verdict, Verdict::Beatable);
}

#[test]
fn it_spends_a_spare_key_on_the_side_room_that_scores_most() {
    let level = playable("########## c.D.S.k..G ##########", "");
    let score = |level: &Playable, least: u32| {
        registry::prove_score(level, 1, least, &mut |_| true).run.unwrap().outcome().score
    };
    assert_eq!([score(&level, 0), score(&level, 850)], [750, 850]);
    let two_rooms =
        playable("############## c.D.kS...D.ccc ######..###### ######G.###### ##############", "");
    assert_eq!(score(&two_rooms, 1_050), 1_050);
}

#[test]
fn a_slow_run_gains_nothing_from_a_recoil_that_the_level_has_no_harm_for() {
    const SLOW: &str = r#"settings: {"run_speed": 4}"#;
    assert_beatable(&chasm(3), SLOW);
    assert_eq!(result(&chasm(5), SLOW).verdict, Verdict::Unbeatable);
}

#[test]
fn a_wind_that_is_too_short_for_a_chasm_leaves_it_unbeatable() {
    let windy = |tiles: usize| {
        let (air, wind) = (".".repeat(4), ">".repeat(tiles));
        let row = format!("......{air}{wind}..");
        format!("{} S.....{air}{wind}.G ######{air}{wind}##", vec![row; 5].join(" "))
    };
    assert_beatable(&windy(4), "");
    assert_eq!(result(&windy(12), "").verdict, Verdict::Unbeatable);
}

#[test]
fn moss_that_ends_just_above_a_jump_is_no_way_up() {
    let wall =
        |bare_rows: usize| format!("...G {} {} S..# ####", "...M ".repeat(6), "...# ".repeat(bare_rows - 1));
    assert_beatable(&wall(3), "");
    assert_eq!(result(&wall(4), "").verdict, Verdict::Unbeatable);
}
