//! The power-ups, and what each does once it is caught.

use serde::{Deserialize, Serialize};

use super::{Ammo, ChainItem, Color, Event, Kind, Luxor, Marble, scoring};

const SLOW_PACE: f32 = 0.3;
/// Pixels a second.
const REVERSE_SPEED: f32 = 130.0;
/// The net and double points last this many times as long as the other timed power-ups.
pub const LONG_EFFECT_FACTOR: u32 = 3;
const DAGGERS: u8 = 5;
const STRIKE_SPHERES: usize = 6;
const SHIELD_SPHERES: usize = 8;
const SORTED_SPHERES: usize = 14;

/// A kind of power-up, and the component of one that is falling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "`help` describes each")]
pub enum PowerUp {
    Slow,
    Stop,
    Reverse,
    Bomb,
    Lightning,
    Wild,
    ColorClear,
    FastShot,
    Daggers,
    Fireballs,
    Strike,
    Splash,
    Shield,
    Net,
    Double,
    Sort,
}

impl PowerUp {
    /// Every kind. Stored runs rely on the order.
    pub const ALL: [Self; 16] = [
        Self::Slow,
        Self::Stop,
        Self::Reverse,
        Self::Bomb,
        Self::Lightning,
        Self::Wild,
        Self::ColorClear,
        Self::FastShot,
        Self::Daggers,
        Self::Fireballs,
        Self::Strike,
        Self::Splash,
        Self::Shield,
        Self::Net,
        Self::Double,
        Self::Sort,
    ];

    /// What a player sees it called.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// What it does, in one line for a player.
    pub const fn help(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Slow => ("Slow", "The line creeps for a while"),
            Self::Stop => ("Stop", "The line stands for a while"),
            Self::Reverse => ("Reverse", "The line rolls back for a while"),
            Self::Bomb => ("Bomb", "Takes every marble near where it strikes"),
            Self::Lightning => ("Lightning", "Takes every marble straight above you"),
            Self::Wild => ("Wild", "Matches any colour"),
            Self::ColorClear => ("Colour clear", "Takes every marble of the colour that it strikes"),
            Self::FastShot => ("Fast shot", "Shots fly twice as fast for a while"),
            Self::Daggers => ("Daggers", "Five quick shots that each take a marble"),
            Self::Fireballs => ("Fireballs", "Three small bombs, in a fan"),
            Self::Strike => ("Strike", "Takes the six marbles nearest the tomb"),
            Self::Splash => ("Splash", "Paints its neighbours the colour that it strikes"),
            Self::Shield => ("Shield", "The tomb beats the line back, once"),
            Self::Net => ("Net", "Catches all that falls, for a while"),
            Self::Double => ("Double", "Marbles score twice for a while"),
            Self::Sort => ("Sort", "Sorts the front of the line by colour"),
        }
    }
}

/// The ticks that each timed power-up has left.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is named for its power-up")]
pub struct PowerUpTimers {
    pub slow: u32,
    pub stop: u32,
    pub reverse: u32,
    pub fast_shot: u32,
    pub net: u32,
    pub double: u32,
}

impl PowerUpTimers {
    /// The pace that the strongest running effect holds trains to.
    pub(super) fn pace(self, usual: f32) -> Option<f32> {
        let paces = [(self.reverse, -REVERSE_SPEED), (self.stop, 0.0), (self.slow, usual * SLOW_PACE)];
        paces.into_iter().find(|&(ticks, _)| ticks > 0).map(|(_, pace)| pace)
    }

    pub(super) fn holds_trains(self) -> bool {
        self.pace(0.0).is_some()
    }

    pub(super) fn count_down(&mut self) {
        let Self { slow, stop, reverse, fast_shot, net, double } = self;
        for ticks in [slow, stop, reverse, fast_shot, net, double] {
            *ticks = ticks.saturating_sub(1);
        }
    }
}

pub(super) fn apply(game: &mut Luxor, power_up: PowerUp) {
    let (state, ticks) = (&mut game.state, game.tuning.effect_ticks);
    match power_up {
        PowerUp::Slow => state.timers.slow = ticks,
        PowerUp::Stop => state.timers.stop = ticks,
        PowerUp::Reverse => state.timers.reverse = ticks,
        PowerUp::FastShot => state.timers.fast_shot = ticks,
        PowerUp::Net => state.timers.net = LONG_EFFECT_FACTOR * ticks,
        PowerUp::Double => state.timers.double = LONG_EFFECT_FACTOR * ticks,
        PowerUp::Bomb => state.shooter.give(Ammo::Bomb),
        PowerUp::Lightning => state.shooter.give(Ammo::Lightning),
        PowerUp::Wild => state.shooter.give(Ammo::Wild),
        PowerUp::ColorClear => state.shooter.give(Ammo::ColorClear),
        PowerUp::Fireballs => state.shooter.give(Ammo::Fireball),
        PowerUp::Splash => state.shooter.give(Ammo::Splash),
        PowerUp::Daggers => {
            state.shooter.give(Ammo::Dagger);
            state.shooter.spare_daggers = DAGGERS - 1;
        }
        PowerUp::Shield => state.has_shield = true,
        PowerUp::Strike => {
            take_foremost(game, game.foremost_lane(), STRIKE_SPHERES, |at| Event::Struck { at })
        }
        PowerUp::Sort => sort_foremost(game, game.foremost_lane()),
    }
}

/// Spends the shield on a lane whose front has reached its tomb.
pub(super) fn use_shield(game: &mut Luxor, lane: usize) {
    game.state.has_shield = false;
    take_foremost(game, lane, SHIELD_SPHERES, |at| Event::Shielded { at });
}

fn take_foremost(game: &mut Luxor, lane: usize, count: usize, event: fn(glam::Vec2) -> Event) {
    let spheres: Vec<ChainItem> = game.state.chains[lane].spheres_from_front().take(count).collect();
    if let Some(front) = spheres.first() {
        let at = game.place_of(lane, front.slot);
        game.events.push(event(at));
        scoring::take(game, spheres.iter().map(|sphere| (lane, sphere.slot)), at, 1);
    }
}

fn sort_foremost(game: &mut Luxor, lane: usize) {
    let foremost = game.state.chains[lane].spheres_from_front().take(SORTED_SPHERES);
    let plain: Vec<ChainItem> = foremost.filter(|sphere| sphere.kind == Kind::Plain).collect();
    let mut colors: Vec<Color> = plain.iter().filter_map(|sphere| sphere.color).collect();
    colors.sort_unstable();
    for (sphere, color) in plain.iter().zip(colors) {
        game.state.chains[lane].replace(sphere.slot, Marble::plain(color));
        game.events.push(Event::Painted { at: game.place_of(lane, sphere.slot), color });
    }
}
