//! The random tries that have come to a place where none was before. Small changes to them, kept in turn if they get
//! further, close in on a jump that must be right to the tick in several ways at once.

use fnv::FnvHashSet;
use glam::IVec2;

use crate::{
    Buttons,
    games::platformer::{Footing, Rabbit},
    rng::Rng,
};

/// Places count as one if they are this many pixels apart.
const PLACE_GRAIN: f32 = 4.0;
/// The try to be changed is the one that came nearest among so many that are drawn.
const DRAWN_TRIES: usize = 4;
/// A change takes in at most this many ticks, or at the outset, where it shifts the timing of all, that many.
const LONGEST_CHANGE: usize = 4;
const LONGEST_WAIT: usize = 24;

/// The keys of a try, tick by tick.
#[derive(Clone)]
pub struct Script {
    /// The node that it sets out from.
    pub outset: usize,
    pub keys: Vec<Buttons>,
}

#[derive(Default)]
pub struct KeptTries {
    /// It is only asked what it holds, so its order cannot matter.
    places: FnvHashSet<(IVec2, u8, bool)>,
    /// Each with the least distance to the end from any of its new places.
    scripts: Vec<(u32, Script)>,
}

impl KeptTries {
    /// Notes where a try is, and says whether that is news.
    pub fn visit(&mut self, rabbit: &Rabbit) -> bool {
        let place = (rabbit.feet.now / PLACE_GRAIN).as_ivec2();
        self.places.insert((place, rabbit.hearts, rabbit.footing == Footing::Air))
    }

    pub fn keep(&mut self, script: Script, distance: u32) {
        self.scripts.push((distance, script));
    }

    /// One of them with a change or two. The latest are the likeliest to be drawn.
    pub fn changed(&self, rng: &mut Rng) -> Option<Script> {
        let count = self.scripts.len();
        let mut draw = |_| {
            let share = rng.between(0.0, 1.0);
            self.scripts.get(count.checked_sub(1 + (share * share * share * count as f32) as usize)?)
        };
        let mut script = (0..DRAWN_TRIES).filter_map(&mut draw).min_by_key(|kept| kept.0)?.1.clone();
        (0..=rng.below(2)).for_each(|_| change(&mut script.keys, rng));
        Some(script)
    }
}

/// Most changes are made where the keys change.
fn change(keys: &mut Vec<Buttons>, rng: &mut Rng) {
    let turns = Vec::from_iter((1..keys.len()).filter(|&tick| keys[tick] != keys[tick - 1]));
    let tick = rng.pick(&turns).copied().filter(|_| rng.chance(0.8)).unwrap_or(rng.below(keys.len().max(1)));
    let Some(&held) = keys.get(tick) else { return };
    let ticks = 1 + rng.below(LONGEST_CHANGE).min(rng.below(LONGEST_CHANGE));
    let (before, after) = (tick.saturating_sub(ticks)..tick, tick..keys.len().min(tick + ticks));
    let held_before = keys[tick.saturating_sub(1)];
    match rng.below(8) {
        0 => keys[before].fill(held),
        1 => keys[after].fill(held_before),
        2 => drop(keys.drain(before)),
        3 => drop(keys.splice(tick..tick, vec![held_before; ticks])),
        4 => drop(keys.splice(..0, vec![Buttons::NONE; 1 + rng.below(LONGEST_WAIT)])),
        5 => drop(keys.drain(
            ..keys.iter().take(1 + rng.below(LONGEST_WAIT)).take_while(|&&it| it == Buttons::NONE).count(),
        )),
        6 => keys[after].iter_mut().for_each(|held| held.0 ^= Buttons::PRIMARY.0),
        _ => keys.truncate(tick),
    }
}
