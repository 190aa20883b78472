//! What the bot can work out.

use super::*;
use crate::{Session, registry, solver::bot::Skill};

fn played(grid: &str, more: &str) -> Session {
    registry::play_bot(&registry::playable(draft(grid, more)).unwrap(), 1, Skill::EXPERT, 3_600)
}

fn assert_won_unhurt(grid: &str, more: &str) {
    let session = played(grid, more);
    assert_eq!((session.status(), hearts(session.game().unwrap())), (Status::Won, 3));
}

#[test]
fn it_goes_away_from_the_goal_and_up_a_ladder_for_a_key() {
    assert_won_unhurt(
        "..............###
         k.............###
         ###H..........###
         ...H..........###
         ...H..........###
         ...H...........D.
         ...H..e....S...DG
         #################",
        "",
    );
}

#[test]
fn it_waits_for_a_platform_and_hurries_over_those_that_fall() {
    assert_won_unhurt(
        "S...............................G
         ##................##..FF..FF..###",
        r#"pieces: [(kind: "platform", at: (780, 48), points: [(-600, 0)])]"#,
    );
}

#[test]
fn it_uses_caps_and_springs_to_get_higher_than_it_can_jump() {
    let wall =
        |rows: usize, help: char| format!("......G {} S..{help}..# #######", "......# ".repeat(rows - 1));
    assert_won_unhurt(&wall(5, 'm'), "");
    assert_won_unhurt(&wall(6, '*'), "");
}

#[test]
fn it_stays_out_of_a_gap_that_no_jump_clears() {
    let session = played("S.............G ####.........##", "");
    assert_eq!((session.status(), session.ticks()), (Status::Playing, 3_600));
}
