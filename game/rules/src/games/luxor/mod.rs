//! Luxor: shoot spheres into a moving chain, and clear it before it reaches the end of its track.

mod boss;
mod chain;
mod check;
mod check_pieces;
pub mod declaration;
mod drops;
mod events;
mod flight;
mod gates;
pub(crate) mod generator;
pub mod looks;
mod mirrors;
mod pieces;
mod player;
mod power_ups;
mod puzzle;
mod scoring;
mod shooter;
mod shots;
mod special_marbles;
mod supply;
mod tally;
#[cfg(test)]
mod tests;
mod tracks;
mod trains;
mod tuning;
pub mod waves;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use boss::{BOSS_RADIUS, Boss, MISSILE_RADIUS, Missile, Stance};
pub use chain::{Chain, ChainItem, Color, DIAMETER, Kind, RADIUS, Slot};
pub use declaration::{BossKind, DECLARATION, LevelKind, survival};
pub use drops::Gem;
pub use events::Event;
pub use flight::HitTest;
pub use gates::{GATE_RADIUS, Gate};
pub use mirrors::Mirror;
pub(crate) use player::SOLVER;
pub use player::fewest_shots;
pub use power_ups::{LONG_EFFECT_FACTOR, PowerUp, PowerUpTimers};
pub use puzzle::{COLOR_LETTERS, marble_of_letter};
pub use scoring::Bonus;
pub use shooter::{Ammo, Shooter};
pub use shots::{BEAM_TICKS, Beam, Shot};
pub use tally::Tally;
pub use tracks::{Elevation, Hit, Lane, TrackSet};

use crate::{
    Digest, Game, Input, Level, Snapshot, Status,
    ecs::{
        Column, Components, Entities,
        components::{Gravity, Lifetime, Position, Velocity},
        systems,
    },
    rng::Rng,
    session::{Rules, SnapshotError},
};
use chain::Marble;
use declaration::{Placed, Round};
use flight::IndexedHitTest;
use scoring::Score;
use shooter::SHOOTER_Y;
use supply::Supply;
use tuning::Tuning;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<Luxor>(&DECLARATION);

/// A run of Luxor.
pub struct Luxor {
    /// The tracks.
    pub tracks: TrackSet,
    /// The mirrors.
    pub mirrors: Vec<Mirror>,
    /// All that changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    tuning: Tuning,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// One for each lane of the track set.
    pub chains: Vec<Chain>,
    /// The player.
    pub shooter: Shooter,
    /// Shots, lightning, missiles, and falling power-ups and gems.
    pub entities: Entities<Luxor>,
    /// The timed power-ups that are running.
    pub timers: PowerUpTimers,
    /// Whether the shield power-up waits at the tombs.
    pub has_shield: bool,
    /// The gates.
    pub gates: Vec<Gate>,
    boss: Option<Boss>,
    ticks: u32,
    counts: tally::Counts,
    supply: Supply,
    score: Score,
    status: Status,
    rng: Rng,
}

impl Components for Luxor {
    const ALL: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Gravity>(),
        Column::of::<Lifetime>(),
        Column::of::<Shot>(),
        Column::of::<Beam>(),
        Column::of::<PowerUp>(),
        Column::of::<Gem>(),
        Column::of::<Missile>(),
    ];
}

impl Game for Luxor {
    fn start(level: &Level, seed: u64) -> Self {
        let tuning = Tuning::of(level);
        let pieces = |kind: Placed| kind.in_level(level).map(|(_, piece)| piece);
        let state = State {
            chains: vec![Chain::default(); level.tracks.len()],
            shooter: Shooter::default(),
            entities: Entities::default(),
            timers: PowerUpTimers::default(),
            has_shield: false,
            gates: pieces(Placed::Gate).filter_map(|piece| Gate::at(level, piece.at)).collect(),
            boss: pieces(Placed::Boss).next().filter(|_| tuning.round == Round::Track).map(Boss::of),
            ticks: 0,
            counts: tally::Counts::default(),
            supply: Supply::new(&tuning, level.tracks.len()),
            score: Score::default(),
            status: Status::Playing,
            rng: Rng::new(seed),
        };
        let mirrors = pieces(Placed::Mirror).map(Mirror::of).collect();
        let mut game =
            Self { tracks: TrackSet::new(&level.tracks), mirrors, state, events: Vec::new(), tuning };
        if game.tuning.round == Round::Puzzle {
            puzzle::lay_out(&mut game, level);
        }
        supply::send(&mut game);
        shooter::load_first(&mut game);
        game
    }

    fn tick(&mut self, input: Input) {
        self.tick_with(input, &mut IndexedHitTest);
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn score(&self) -> u32 {
        self.state.score.points
    }

    fn digest(&self) -> Digest {
        Digest::new(self.state.shooter.position.now, Some(&self.state.rng))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn state_text(&self) -> ron::Result<String> {
        crate::text::with_field_names(&self.state)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        snapshot.restore_into(&mut self.state, &mut self.events)
    }
}

impl Luxor {
    /// One tick, with `search` finding the sphere that a shot meets. Play uses the R-tree; tests and
    /// benchmarks pass a linear scan here to compare it with.
    pub fn tick_with(&mut self, input: Input, search: &mut impl HitTest) {
        self.events.clear();
        self.state.ticks += 1;
        gates::age(&mut self.state.gates);
        let input = shooter::heeded(&mut self.state.shooter, input);
        shooter::steer(self, input);
        shooter::swap_and_fire(self, input);
        systems::fall(&mut self.state.entities);
        systems::travel(&mut self.state.entities);
        systems::expire(&mut self.state.entities);
        shots::fly(self, search);
        drops::catch(self);
        boss::act(self);
        special_marbles::change_colors(self);
        trains::roll(self);
        // Remove, then judge, then send: a train must never arrive on the tick of the winning match.
        trains::remove_vanishing(self);
        trains::check_end(self);
        supply::send(self);
        shooter::reload(self);
        self.state.timers.count_down();
    }

    /// Which kind of round it is.
    pub fn round(&self) -> Round {
        self.tuning.round
    }

    /// Whether it is a run for survival, which cannot be won.
    pub fn is_survival(&self) -> bool {
        self.tuning.is_survival
    }

    /// The boss, in a level that has one.
    pub fn boss(&self) -> Option<&Boss> {
        self.state.boss.as_ref()
    }

    /// How well the run was won, in a level that has a par time.
    pub fn tally(&self) -> Option<Tally> {
        tally::of(self).filter(|_| self.state.status == Status::Won)
    }

    /// The share of the level's spheres, or of its boss's health, that is dealt with, from 0 to 1. Missed shots set it back.
    pub fn progress(&self) -> f32 {
        self.net_progress().max(0.0)
    }

    /// The same, but below 0 while there are more spheres than there were.
    fn net_progress(&self) -> f32 {
        match self.boss() {
            Some(boss) => 1.0 - boss.health as f32 / boss.full_health as f32,
            None => 1.0 - self.marbles_left() as f32 / self.tuning.spheres as f32,
        }
    }

    /// The spheres on the tracks and those to come. Waves that repeat are counted once.
    pub fn marbles_left(&self) -> usize {
        let is_won = self.state.status == Status::Won;
        self.spheres_on_tracks() + if is_won { 0 } else { self.state.supply.spheres_waiting(&self.tuning) }
    }

    /// The spheres that have come into sight, and have not gone. Those in tunnels are among them.
    pub fn spheres_on_board(&self) -> impl Iterator<Item = ChainItem> {
        let lanes = self.state.chains.iter().zip(&self.tracks.lanes);
        lanes
            .flat_map(|(chain, lane)| chain.within(lane.entrance..f64::INFINITY))
            .filter(ChainItem::is_sphere)
    }

    /// How many trains have set out.
    pub fn waves_sent(&self) -> usize {
        self.state.supply.sent
    }

    /// How many there are in all. Where they repeat, it is never less than have been sent.
    pub fn wave_count(&self) -> usize {
        self.waves_sent() + self.state.supply.trains_waiting(&self.tuning)
    }

    /// Whether a chain is in the last stretch of its lane, and would lose the run at its end.
    pub fn is_in_danger(&self, lane: usize) -> bool {
        self.tuning.round == Round::Track
            && self.state.chains[lane]
                .front()
                .is_some_and(|front| front >= self.tracks.lanes[lane].danger_line())
    }

    /// How far the reload has got, from 0 to 1, once the share `blend` of the next tick has passed.
    pub fn reload_progress(&self, blend: f32) -> f32 {
        ((self.state.shooter.ticks_since_shot as f32 + blend) / shooter::reload_ticks(self).max(1) as f32)
            .min(1.0)
    }

    /// What is loaded next, unless a puzzle has no more.
    pub fn next_ammo(&self) -> Option<Ammo> {
        let shooter = &self.state.shooter;
        let has_more = self.tuning.round != Round::Puzzle
            || self.shots_unfired() > usize::from(shooter.loaded.is_some());
        has_more.then_some(shooter.next)
    }

    /// A puzzle's shots that are yet to be fired, the loaded one first.
    pub fn shots_left(&self) -> Option<Vec<Ammo>> {
        let in_hand: Vec<Ammo> = self.state.shooter.loaded.into_iter().chain(self.next_ammo()).collect();
        let later = self.tuning.given.iter().skip(self.state.shooter.fired as usize + in_hand.len());
        let all = in_hand.into_iter().chain(later.map(|&color| Ammo::Sphere(color)));
        (self.tuning.round == Round::Puzzle).then(|| all.collect())
    }

    /// The share of their time that chameleons have had their present colours for, from 0 to 1.
    pub fn color_change_progress(&self) -> f32 {
        (self.state.ticks % special_marbles::COLOR_TICKS) as f32 / special_marbles::COLOR_TICKS as f32
    }

    /// What a chameleon of a colour would change to now: the next that is on the board.
    pub fn color_after(&self, color: Color) -> Color {
        let mut later = Color::all().filter(|&other| other > color).chain(Color::all());
        later.find(|&other| shooter::is_on_board(other, &self.state.chains)).unwrap_or(color)
    }

    /// Where a shot fired now would strike, if nothing moved.
    pub fn aim(&self) -> Option<Vec2> {
        let landing = flight::trace(self, self.muzzle(), |_| {});
        landing.obstacle.map(|_| landing.at)
    }

    /// The way of that shot: where it starts, where each mirror turns it, and where it strikes or leaves the field.
    pub fn aim_path(&self) -> Vec<Vec2> {
        let mut path: Vec<Vec2> = vec![self.muzzle()];
        let end = flight::trace(self, self.muzzle(), |turn| path.push(turn)).at;
        path.push(end);
        path
    }

    /// Where a shot starts. In a puzzle that is a whole pixel, so that the search can try every place.
    fn muzzle(&self) -> Vec2 {
        let at = self.state.shooter.position.now;
        if self.tuning.round == Round::Puzzle { at.round() } else { at }
    }

    fn shots_unfired(&self) -> usize {
        self.tuning.given.len().saturating_sub(self.state.shooter.fired as usize)
    }

    fn spheres_on_tracks(&self) -> usize {
        self.state.chains.iter().map(Chain::sphere_count).sum()
    }

    /// The share of a lane that lies behind its foremost sphere.
    fn share_covered(&self, lane: usize) -> f32 {
        self.state.chains[lane]
            .front()
            .map_or(0.0, |front| (front / self.tracks.lanes[lane].curve.length()) as f32)
    }

    /// The lane whose spheres have covered the greatest share of it.
    fn foremost_lane(&self) -> usize {
        let lanes = 0..self.tracks.lanes.len();
        lanes.max_by(|&a, &b| self.share_covered(a).total_cmp(&self.share_covered(b))).unwrap_or(0)
    }

    /// Where on the field a slot is. What waits behind the start counts as being at the start.
    fn place_of(&self, lane: usize, slot: Slot) -> Vec2 {
        self.tracks.lanes[lane].curve.position(self.state.chains[lane].get(slot).distance.max(0.0))
    }
}
