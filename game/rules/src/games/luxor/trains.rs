//! The life of a train once it is sent: it rolls, and it is cleared or it reaches the end.

use super::{
    Boss, ChainItem, Event, Kind, Luxor,
    chain::{ChainContact, MotionParams},
    declaration::Round,
    drops, power_ups, puzzle, scoring, tally,
};
use crate::Status;

/// Moves every chain, and scores the matches that this makes.
pub(super) fn roll(game: &mut Luxor) {
    for lane in 0..game.tracks.lanes.len() {
        let params = motion_params(game, lane);
        for contact in game.state.chains[lane].roll(&params) {
            match contact {
                ChainContact::Settled { slot, came_through_gap } => {
                    scoring::score_shot(game, lane, slot, came_through_gap)
                }
                ChainContact::Joined { slot, is_alike, cascade_step } => {
                    game.events.push(Event::Joined { at: game.place_of(lane, slot) });
                    if is_alike {
                        scoring::score_join(game, lane, slot, cascade_step);
                    }
                }
                ChainContact::Overtook { distance } => {
                    game.events
                        .push(Event::PusherGone { at: game.tracks.lanes[lane].curve.position(distance) });
                }
            }
        }
        game.state.counts.furthest = game.state.counts.furthest.max(game.share_covered(lane));
    }
}

fn motion_params(Luxor { tracks, state, tuning, .. }: &Luxor, lane: usize) -> MotionParams {
    let lane = &tracks.lanes[lane];
    let sight_line = (lane.entrance + tuning.sight).min(lane.entrance.midpoint(lane.danger_line()));
    let is_still = tuning.round == Round::Puzzle;
    let held_pace = if is_still { Some(0.0) } else { state.timers.pace(tuning.speed) };
    MotionParams {
        pace: held_pace.unwrap_or(tuning.speed * state.boss.as_ref().map_or(1.0, Boss::pace_factor)),
        may_rush: held_pace.is_none(),
        is_knocked_back: !is_still,
        roll_in_line: (lane.curve.length() * tuning.roll_in).max(sight_line),
        sight_line,
        danger_line: if tuning.round == Round::Bonus { f64::INFINITY } else { lane.danger_line() },
        end: lane.curve.length(),
        pull_back: tuning.pull_back,
    }
}

/// Takes out the spheres that were marked in this tick, and then those that a tomb lets go or the shield destroys.
pub(super) fn remove_vanishing(game: &mut Luxor) {
    for lane in 0..game.tracks.lanes.len() {
        remove_from(game, lane, false);
        if !is_at_tomb(game, lane) {
            continue;
        }
        if game.tuning.round == Round::Bonus {
            let (chain, end) = (&mut game.state.chains[lane], game.tracks.lanes[lane].curve.length());
            for sphere in chain.within(end..f64::INFINITY).collect::<Vec<ChainItem>>() {
                chain.make_vanish(sphere.slot, 1);
            }
            remove_from(game, lane, true);
        } else if game.state.has_shield {
            power_ups::use_shield(game, lane);
            remove_from(game, lane, false);
        }
    }
}

fn remove_from(game: &mut Luxor, lane: usize, is_escape: bool) {
    for ChainItem { kind, color, distance, scores, .. } in game.state.chains[lane].remove_vanishing() {
        let at = game.tracks.lanes[lane].curve.position(distance.max(0.0));
        game.events.push(match (kind, color) {
            _ if is_escape => Event::Escaped { at },
            (Kind::Pusher, _) => Event::PusherGone { at },
            (_, Some(color)) => Event::Vanished { at, color },
            (_, None) => Event::Crumbled { at },
        });
        if kind == Kind::Pusher && scores && !is_escape {
            drops::drop_gems(game, at);
        }
    }
}

fn is_at_tomb(Luxor { tracks, state, .. }: &Luxor, lane: usize) -> bool {
    state.chains[lane].front().is_some_and(|front| front >= tracks.lanes[lane].curve.length())
}

/// Ends the run if it is won or lost.
pub(super) fn check_end(game: &mut Luxor) {
    let is_clear = game.state.chains.iter().all(|chain| chain.front().is_none());
    let has_arrived = (0..game.tracks.lanes.len()).any(|lane| is_at_tomb(game, lane));
    let (is_won, is_lost) = match (game.tuning.round, game.boss()) {
        (Round::Bonus, _) => (is_clear && game.state.supply.spheres_waiting(&game.tuning) == 0, false),
        (Round::Puzzle, _) => {
            (is_clear, has_arrived || game.shots_unfired() == 0 && puzzle::is_at_rest(game))
        }
        (Round::Track, Some(boss)) => (boss.health == 0, has_arrived),
        (Round::Track, None) => (is_clear && !game.tuning.is_survival, has_arrived),
    };
    if is_won {
        game.state.status = Status::Won;
        drops::collect_gems(game);
        tally::award(game);
    } else if is_lost {
        game.state.status = Status::Lost;
    }
}
