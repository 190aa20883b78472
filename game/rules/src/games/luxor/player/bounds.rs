//! What is certain of a level on every seed: that it cannot be won, or cannot score more than so much.

use crate::{
    Level,
    games::luxor::{
        DIAMETER, Lane, Luxor, PowerUp, RADIUS, SHOOTER_Y, Tally, Tuning,
        chain::MATCH_LENGTH,
        declaration::Round,
        scoring::{GAP_POINTS, SPHERE_POINTS, STREAK_POINTS},
    },
    geometry::{FIELD, Rect},
};

/// Spheres go only by a shot or a power-up, or when one train runs into another. So with one train to a track, nothing
/// scores if no shot can touch a track, and a track that no power-up reaches is never cleared.
pub(super) fn unbeatable_reason(game: &Luxor, target: Option<u32>) -> Option<String> {
    let tuning = &game.tuning;
    if tuning.is_survival && target.is_none() {
        return Some("survival has no end; set `target_score`".to_owned());
    }
    if tuning.round == Round::Bonus || tuning.is_endless || !has_one_train_a_track(game) {
        return None;
    }
    // A mirror can send a shot below the shooter, and a very fast shot some way out of the field in its last step.
    let overshoot = if game.mirrors.is_empty() { 0.0 } else { FIELD.max.x };
    let shot_reach =
        Rect::new(0.0, -RADIUS, FIELD.max.x, SHOOTER_Y + RADIUS).grown(DIAMETER as f32 + overshoot);
    if !game.tracks.lanes.iter().any(|lane| comes_out_in(lane, shot_reach)) {
        return Some("no shot can reach a sphere".to_owned());
    }
    let reaches_everywhere = |power_up: &PowerUp| matches!(power_up, PowerUp::Strike | PowerUp::Shield);
    if target.is_some() || tuning.drops.iter().any(reaches_everywhere) {
        return None;
    }
    let side = FIELD.size().length();
    let power_up_reach = Rect::around(FIELD.center(), side, side).grown(DIAMETER as f32 + overshoot);
    let mut lanes = game.tracks.lanes.iter().zip(&game.state.chains);
    let hidden =
        lanes.position(|(lane, chain)| chain.sphere_count() > 0 && !comes_out_in(lane, power_up_reach));
    hidden.map(|lane| format!("no shot can reach track {}", lane + 1))
}

fn has_one_train_a_track(Luxor { tuning, state, .. }: &Luxor) -> bool {
    let mut tracks: Vec<usize> = tuning.waves.iter().map(|wave| wave.track).collect();
    tracks.sort_unstable();
    if tuning.shares_spheres() {
        tuning.trains == 1
    } else {
        state.gates.is_empty() && tracks.is_sorted_by(|a, b| a < b)
    }
}

/// Whether any of a lane may lie in `area` and outside its tunnels. A curve is straight between its samples.
fn comes_out_in(lane: &Lane, area: Rect) -> bool {
    lane.curve.chords().any(|[(start, from), (end, to)]| {
        let tunnel = lane.tunnels.get(lane.tunnels.partition_point(|tunnel| tunnel.end <= start));
        let is_covered =
            tunnel.is_some_and(|tunnel| tunnel.start <= start && end.min(lane.curve.length()) <= tunnel.end);
        !is_covered && area.grown(from.distance(to)).contains(from)
    })
}

/// Only a puzzle has one: elsewhere the player may shoot without end, and build any cascade or streak.
pub(super) fn highest_score(level: &Level) -> Option<u32> {
    let tuning = Some(Tuning::of(level)).filter(|tuning| tuning.round == Round::Puzzle)?;
    let shots = tuning.given.len() as u64;
    let spheres = tuning.spheres as u64 + shots;
    // A cascade begins with a stone or a match, and each further step takes a match.
    let cascade = (1 + spheres / MATCH_LENGTH as u64).min(u8::MAX.into());
    let bonuses = shots * (shots * u64::from(STREAK_POINTS) + u64::from(GAP_POINTS));
    let tally = tuning.par_ticks.map_or(0, |par| Tally::highest_bonus(par, cascade as u32));
    (spheres * cascade * u64::from(SPHERE_POINTS) + bonuses + u64::from(tally)).try_into().ok()
}
