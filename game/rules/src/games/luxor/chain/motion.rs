//! How a chain moves in one tick. Gaps are worked out afresh each time, from where the groups are.

use super::{Chain, DIAMETER, Group, MATCH_LENGTH, Slot};
use crate::{TICK_SECONDS, geometry::approach};

/// Pixels a second that no group exceeds: a third of a sphere in a tick.
const TOP_SPEED: f32 = 720.0;
/// A rushing train covers this many times its remaining way each second, so it eases to a stop.
const RUSH_RATE: f32 = 2.5;
/// A rush ends this far behind the train ahead.
const RUSH_CLEARANCE: f64 = 5.0 * DIAMETER;
/// Pixels a second, each second, by which a pusher gets back to its pace.
const PUSHER_ACCELERATION: f32 = 600.0;
/// The share of its closing speed that a returning group hands to the one that it strikes.
const KNOCK_BACK: f32 = 0.5;
/// The share of its pace that a train keeps in the last stretch.
const DANGER_PACE: f32 = 0.45;
/// Pixels before the end of its track at which a chain waits for a match to be scored.
const END_CLEARANCE: f64 = 0.01;

/// What drives the groups of one chain in this tick.
pub(in crate::games::luxor) struct MotionParams {
    /// Pixels a second for a pusher; negative in reverse.
    pub pace: f32,
    /// Whether trains may rush. A timed power-up holds them back.
    pub may_rush: bool,
    /// Whether a group gives way when another rolls back into it.
    pub is_knocked_back: bool,
    /// A new train rushes until its front is here.
    pub roll_in_line: f64,
    /// Any train rushes until its front is here, so that the player never waits for something to shoot.
    pub sight_line: f64,
    pub danger_line: f64,
    /// The game is lost when the middle of a sphere gets here.
    pub end: f64,
    pub pull_back: f32,
}

/// A new neighbourhood in a chain, which may be a match.
#[derive(Clone, Copy, Debug)]
pub(in crate::games::luxor) enum ChainContact {
    /// A shot sphere has made its room.
    Settled { slot: Slot, came_through_gap: bool },
    /// Two groups met. The slot is the hindmost of the front one.
    Joined { slot: Slot, is_alike: bool, cascade_step: u8 },
    /// A train caught up with the one ahead, whose pusher is gone.
    Overtook { distance: f64 },
}

pub(super) fn roll(chain: &mut Chain, params: &MotionParams) -> Vec<ChainContact> {
    set_velocities(chain, params);
    for group in &mut chain.groups {
        group.moved = group.velocity * TICK_SECONDS;
        group.rear += f64::from(group.moved);
        group.grow();
    }
    let mut touches = join(chain, if params.is_knocked_back { KNOCK_BACK } else { 0.0 });
    hold_for_match(chain, params.end);
    for (index, group) in chain.groups.iter().enumerate() {
        let settled = |link: usize| ChainContact::Settled {
            slot: Slot { group: index, link },
            came_through_gap: group.links[link].came_through_gap,
        };
        touches.extend(group.just_settled().map(settled));
    }
    touches
}

/// A shot that has struck and will match counts, however near the end. Until it has settled, it makes its room
/// by pushing the chain back.
fn hold_for_match(chain: &mut Chain, end: f64) {
    let is_held = chain.front().is_some_and(|front| front >= end)
        && chain.groups.last().is_some_and(|group| group.arriving_runs().any(|run| run >= MATCH_LENGTH));
    if !is_held {
        return;
    }
    let mut limit = end + DIAMETER / 2.0 - END_CLEARANCE;
    for group in chain.groups.iter_mut().rev() {
        let excess = (group.front() - limit).max(0.0);
        group.rear -= excess;
        group.moved -= excess as f32;
        limit = group.rear;
    }
}

/// Goes from front to rear, so that each pusher knows how far its whole train reaches.
fn set_velocities(chain: &mut Chain, params: &MotionParams) {
    let mut train_front: Option<f64> = None;
    let mut train_ahead = f64::INFINITY;
    for group in chain.groups.iter_mut().rev() {
        let front = *train_front.get_or_insert(group.front());
        if group.has_pusher() {
            push(group, params, front, train_ahead);
            (train_front, train_ahead) = (None, group.rear);
        } else if group.pull_delay > 0 {
            group.pull_delay -= 1;
        } else {
            group.velocity = (group.velocity - params.pull_back * TICK_SECONDS).max(-TOP_SPEED);
        }
    }
}

fn join(chain: &mut Chain, knock_back: f32) -> Vec<ChainContact> {
    let mut touches: Vec<ChainContact> = Vec::new();
    let mut group: usize = 0;
    chain.groups.dedup_by(|ahead, behind| {
        if ahead.rear <= behind.front() && ahead.has_pusher() {
            touches.push(ChainContact::Overtook { distance: ahead.rear + DIAMETER / 2.0 });
            if ahead.links.len() == 1 {
                return true;
            }
            *ahead = Group::new(ahead.edge_before(1), ahead.links.split_off(1));
        }
        if ahead.rear > behind.front() {
            group += 1;
            return false;
        }
        let link = behind.links.len();
        let is_alike =
            behind.links[link - 1].marble.matching_color() == ahead.links[0].marble.matching_color();
        touches.push(ChainContact::Joined {
            slot: Slot { group, link },
            is_alike,
            cascade_step: ahead.cascade_step,
        });
        behind.velocity =
            (behind.velocity + knock_back * (ahead.velocity - behind.velocity).min(0.0)).max(-TOP_SPEED);
        behind.extend(&ahead.links);
        true
    });
    touches
}

fn push(group: &mut Group, params: &MotionParams, train_front: f64, train_ahead: f64) {
    let line = if group.is_rolling_in { params.roll_in_line } else { params.sight_line };
    let rush = ((line.min(train_ahead - RUSH_CLEARANCE) - train_front) as f32 * RUSH_RATE).min(TOP_SPEED);
    let pace = if params.pace > 0.0 { (params.pace * group.pace_factor).min(TOP_SPEED) } else { params.pace };
    if params.may_rush && rush > pace {
        group.velocity = rush.min(group.velocity + 4.0 * PUSHER_ACCELERATION * TICK_SECONDS);
        return;
    }
    group.is_rolling_in &= !params.may_rush;
    let pace = match pace {
        // Reverse would otherwise drive the train out of sight.
        backward if backward < 0.0 && train_front < params.sight_line => 0.0,
        forward if forward > 0.0 && train_front >= params.danger_line => forward * DANGER_PACE,
        pace => pace,
    };
    group.velocity = approach(group.velocity, pace, PUSHER_ACCELERATION * TICK_SECONDS);
}
