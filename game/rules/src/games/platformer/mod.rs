//! The platformer: lead a rabbit through a long level of tiles to its burrow, picking carrots on the way.
//!
//! Enemies and moving platforms move on fixed schedules, so where they are follows from the tick. That lets
//! those far from the rabbit stay inactive in the [`Map`], and lets a search look ahead exactly.

mod activation;
mod bosses;
mod bot;
mod cells;
mod chasers;
mod check;
mod checkpoints;
mod crumbling;
pub mod declaration;
mod devices;
mod enemies;
mod enemy_editing;
pub(crate) mod generator;
pub mod looks;
mod map;
mod pickups;
mod platforms;
mod prover;
mod rabbit;
mod review;
mod search;
mod species;
mod surroundings;
mod tally;
#[cfg(test)]
mod tests;
mod tile;
mod tuning;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use bosses::{BOSS_RADIUS, Boss, SHOT_RADIUS};
pub use cells::{Cell, TILE, area_of, cell_at, cells_under, floor_of};
pub use chasers::Chaser;
pub use crumbling::{CrumbleState, Debris};
pub use declaration::DECLARATION;
pub use devices::{Cannon, Device, Rope, Swing, ZipLine};
pub use enemies::{Enemy, Patrol};
pub use map::{Map, Mover, Terrain};
pub use platforms::Platform;
pub use rabbit::{Damage, Footing, Rabbit};
pub use species::Species;
pub use surroundings::fill_of;
pub use tally::{Split, Tally};
pub use tile::Tile;
pub use tuning::Tuning;

use crate::{
    Digest, Game, Input, Level, Snapshot, Status,
    ecs::{
        Column, Components, Entities,
        components::{Gravity, Hazard, Lifetime, OnRoute, Position, Velocity},
        systems,
    },
    session::{Rules, SnapshotError},
    solver::Solver,
};
use cells::CellSet;
use crumbling::Crack;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<Platformer>(&DECLARATION);
pub(crate) static SOLVER: Solver =
    Solver::of::<bot::PlatformerBot>(prover::prove).with_reviewer(review::REVIEWER);

/// A run of the platformer.
pub struct Platformer {
    /// All that follows from the level.
    pub map: Map,
    /// The level's settings.
    pub tuning: Tuning,
    /// All that changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
}

/// All that ticking changes. It grows with what the rabbit has done, and not with the level.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// Ticks played.
    pub tick: u32,
    /// The player.
    pub rabbit: Rabbit,
    /// The enemies and moving platforms that are active, and platforms on their way down.
    pub entities: Entities<Platformer>,
    /// Carrots picked.
    pub carrots: u32,
    /// Golden carrots found.
    pub golden_carrots: u32,
    /// Keys in hand.
    pub keys: u32,
    /// The checkpoint that was passed last.
    pub checkpoint: Option<Cell>,
    /// When each checkpoint was first passed, in that order.
    pub splits: Vec<Split>,
    /// The tick in which a boss round was last won.
    pub boss_hit_at: Option<u32>,
    /// Whether the blocks were swapped when the rabbit was last at a checkpoint.
    was_swapped: bool,
    /// What has been picked up or unlocked.
    taken: CellSet,
    cracks: Vec<Crack>,
    /// The place around which things were last activated.
    activated_around: Vec2,
    status: Status,
}

/// Something to show or sound once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Jumped,
    /// At this many pixels a second.
    Landed(f32),
    /// Off the spring in this cell.
    Sprang(Cell),
    /// Off this enemy's cap.
    Bounced(Enemy),
    Hurt(Damage),
    Took(Tile, Cell),
    Unlocked(Cell),
    PassedCheckpoint(Cell),
    Cracked(Cell),
    Dropped(Cell),
    TookDandelion(Cell),
    /// Into water.
    Splashed,
    /// Into soil.
    Dug,
    /// Out of soil.
    Surfaced,
    EnteredBubble(Cell),
    Popped,
    Switched(Cell),
    /// To moss.
    Clung,
    /// A rope or a zip line.
    Grabbed,
    /// Into the cannon with this index.
    Loaded(u32),
    Fired(u32),
    /// In the round with this index.
    HitBoss(u32),
    Won,
}

impl Components for Platformer {
    const ALL: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Gravity>(),
        Column::of::<Lifetime>(),
        Column::of::<OnRoute>(),
        Column::of::<Hazard>(),
        Column::of::<Enemy>(),
        Column::of::<Debris>(),
    ];
}

impl Game for Platformer {
    fn start(level: &Level, _seed: u64) -> Self {
        let tuning = Tuning::of(level);
        let map = Map::new(level, &tuning);
        let checkpoint = map.checkpoint(tuning.start_checkpoint);
        let mut rabbit = Rabbit::standing_at(floor_of(checkpoint.unwrap_or(map.start)), tuning.hearts);
        (rabbit.is_swapped, rabbit.boss_hits) = (tuning.start_swapped, tuning.start_boss_hits);
        let state = State {
            tick: 0,
            rabbit,
            entities: Entities::default(),
            carrots: tuning.start_carrots,
            keys: tuning.start_keys,
            golden_carrots: tuning.start_golden_carrots,
            checkpoint,
            splits: Vec::new(),
            boss_hit_at: None,
            was_swapped: tuning.start_swapped,
            taken: CellSet::default(),
            cracks: Vec::new(),
            activated_around: rabbit.feet.now,
            status: Status::Playing,
        };
        let mut game = Self { map, tuning, state, events: Vec::new() };
        activation::activate(&mut game);
        game
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        activation::update(self);
        self.state.tick += 1;
        crumbling::drop_and_mend(self);
        systems::fall(&mut self.state.entities);
        systems::travel(&mut self.state.entities);
        systems::expire(&mut self.state.entities);
        systems::follow_routes(&mut self.state.entities, &self.map.routes, self.state.tick);
        enemies::patrol(self);
        rabbit::steer(self, input);
        rabbit::touch_enemies(self);
        crumbling::crack(self);
        pickups::take(self);
        pickups::unlock(self);
        checkpoints::pass(self);
        check_end(self);
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn score(&self) -> u32 {
        self.score_if(self.state.status == Status::Won)
    }

    fn digest(&self) -> Digest {
        Digest::new(self.state.rabbit.feet.now, None)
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

impl Platformer {
    /// What is in a cell now. Collisions and the picture both come from this.
    pub fn tile(&self, cell: Cell) -> Tile {
        let Self { map, tuning, state, .. } = self;
        map.tile_unless(cell, |cell| {
            state.rabbit.has_opened(cell, map, tuning, state.tick) || state.is_gone(cell, state.tick, tuning)
        })
    }

    /// The boss round that is on, if any is left.
    pub fn boss(&self) -> Option<&Boss> {
        self.map.boss(self.state.rabbit.boss_hits)
    }

    /// The carrots that there are to pick, those in hand included.
    pub fn all_carrots(&self) -> u32 {
        self.tuning.start_carrots + self.map.carrots
    }

    /// How the falling platform in a cell is doing.
    pub fn crumble_state(&self, cell: Cell) -> CrumbleState {
        let crack = self.state.cracks.iter().find(|crack| crack.cell == cell);
        crack.map_or(CrumbleState::Whole, |crack| crack.crumble_state(self.state.tick, &self.tuning))
    }

    /// This run's `level`, made to start at the last checkpoint passed. Carrots and keys stay in hand, doors
    /// stay open and bosses beaten, so nothing that lies behind is needed again; spare hearts are back.
    pub fn level_from_checkpoint(&self, level: &Level) -> Option<Level> {
        checkpoints::level_from_last(self, level)
    }

    /// The points so far, with or without those of a win.
    fn score_if(&self, is_won: bool) -> u32 {
        let (state, tuning) = (&self.state, &self.tuning);
        // Going on from a checkpoint refills the hearts, which must not pay better than keeping them.
        let earns_bonus = is_won && tuning.start_checkpoint == 0;
        let bonus = if earns_bonus { u32::from(state.rabbit.hearts) * tuning.heart_points } else { 0 };
        state.carrots * tuning.carrot_points + bonus
    }
}

impl State {
    /// Whether a cell is empty at `tick` through what has been done so far.
    fn is_gone(&self, cell: Cell, tick: u32, tuning: &Tuning) -> bool {
        self.taken.contains(cell) || self.cracks.iter().any(|crack| crack.has_emptied(cell, tick, tuning))
    }
}

fn check_end(game: &mut Platformer) {
    let rabbit = game.state.rabbit;
    if rabbit.hearts == 0 {
        game.state.status = Status::Lost;
    } else if cells_under(rabbit.body()).any(|cell| game.map.tile(cell) == Tile::Goal) {
        game.state.status = Status::Won;
        game.events.push(Event::Won);
    }
}
