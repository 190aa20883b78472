//! The rabbit: a small `Copy` state, and the one function that moves it, in play and in a search alike.

mod blocks;
mod clinging;
mod collision;
mod controls;
mod damage;
mod digging;
pub(super) mod ride_zones;
mod riding;
mod swimming;
mod wind;
pub(super) mod zones;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use damage::Damage;
pub(super) use damage::{meet_enemies, touch_enemies};

use super::{
    Cell, Device, Event, Map, Platformer, TILE, Terrain, Tile, Tuning, area_of, cell_at, cells::GRAIN,
    cells_under,
};
use crate::{Input, ecs::components::Position, geometry::Rect};

/// Pixels across and up. It fits through a gap of one cell.
const SIZE: Vec2 = Vec2::new(28.0, 42.0);
/// Pixels from the floor to the top of a spring.
const SPRING_HEIGHT: f32 = 20.0;
/// A search tells bubbles apart by the time that they have left, in steps of this many ticks.
const BUBBLE_KEY_TICKS: u16 = 20;
/// The count of ticks since something that is too long ago to matter.
const LONG_AGO: u8 = u8::MAX;

/// What holds the rabbit up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Footing {
    /// Nothing.
    Air,
    /// A tile.
    Ground,
    /// The moving platform with this index.
    Platform(u32),
    /// A ladder that it is climbing.
    Ladder,
    /// Water that it swims in.
    Water,
    /// Soil that it digs through.
    Soil,
    /// Moss that it clings to, and faces.
    Wall,
    /// A bubble around it.
    Bubble,
    /// The rope with this index.
    Rope(u32),
    /// The zip line with this index.
    ZipLine(u32),
    /// The cannon with this index.
    Cannon(u32),
}

impl Footing {
    /// Whether a device has hold of the rabbit.
    pub fn is_held(self) -> bool {
        matches!(self, Self::Rope(_) | Self::ZipLine(_) | Self::Cannon(_))
    }
}

/// The player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rabbit {
    /// The middle of the bottom of its body.
    pub feet: Position,
    /// Pixels a second, not counting those of a platform that it rides.
    pub velocity: Vec2,
    /// What holds it up.
    pub footing: Footing,
    /// -1 for left, and 1 for right.
    pub facing: f32,
    /// Its health.
    pub hearts: u8,
    /// Ticks for which nothing but a pit can hurt it.
    pub safe_ticks: u32,
    /// What hurt it last.
    pub hurt_by: Option<Damage>,
    /// Whether it carries a dandelion.
    pub has_dandelion: bool,
    /// Whether it hangs from that just now.
    pub is_gliding: bool,
    /// Ticks until the bubble around it pops.
    pub bubble_ticks: u16,
    /// Ticks for which it still flies straight from a cannon.
    pub shot_ticks: u16,
    /// Whether switches have swapped the red and the blue blocks.
    pub is_swapped: bool,
    /// The boss rounds that it has won.
    pub boss_hits: u32,
    /// Whether its dandelion is spent once it has a footing.
    pub(super) has_glided: bool,
    /// Whether it keeps its speed in the air, having left something that made it fast.
    pub(super) is_coasting: bool,
    is_on_switch: bool,
    /// What it holds, or has let go of and still touches.
    last_held: Option<Device>,
    /// Since it last had a footing. A jump uses that up.
    ticks_in_air: u8,
    /// Since the jump key went down. A jump uses that up too.
    ticks_since_press: u8,
    /// Whether it is in a jump of its own, which letting go cuts short.
    is_jumping: bool,
    /// The y of its last footing, from which a fall is measured.
    pub(super) took_off_at: f32,
}

impl Rabbit {
    pub(super) fn standing_at(feet: Vec2, hearts: u8) -> Self {
        Self {
            feet: Position::at(feet),
            velocity: Vec2::ZERO,
            footing: Footing::Ground,
            facing: 1.0,
            hearts,
            safe_ticks: 0,
            hurt_by: None,
            has_dandelion: false,
            is_gliding: false,
            bubble_ticks: 0,
            shot_ticks: 0,
            is_swapped: false,
            boss_hits: 0,
            has_glided: false,
            is_coasting: false,
            is_on_switch: false,
            last_held: None,
            ticks_in_air: 0,
            ticks_since_press: LONG_AGO,
            is_jumping: false,
            took_off_at: feet.y,
        }
    }

    /// Moves on by one tick, and `emit`s what happens. Enemies are met afterwards.
    pub fn step(&mut self, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
        self.feet.before = self.feet.now;
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
        controls::read(self, input);
        if terrain.map.has_only_basic_moves {
            let landing = self.run_and_jump(input, terrain, emit);
            self.note_footing(landing, terrain.tuning, emit);
        } else {
            let (before, Terrain { map, tuning, tick, .. }) = (*self, *terrain);
            let is_gone = |cell: Cell| before.has_opened(cell, map, tuning, tick) || (terrain.is_gone)(cell);
            self.step_with_every_move(input, &Terrain { is_gone: &is_gone, ..*terrain }, emit);
        }
        damage::take_terrain_damage(self, terrain, emit);
    }

    fn step_with_every_move(&mut self, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
        let mut landing: Option<f32> = None;
        let footing = self.footing;
        match footing {
            Footing::Rope(index) => riding::swing(self, index, input, terrain, emit),
            Footing::ZipLine(index) => riding::zip(self, index, input, terrain, emit),
            Footing::Cannon(index) => riding::aim(self, index, terrain, emit),
            Footing::Soil => digging::dig(self, input, terrain, emit),
            Footing::Bubble => swimming::float(self, input, terrain, emit),
            _ if self.shot_ticks > 0 => riding::fly(self, terrain),
            _ if digging::enter(self, input, terrain, emit) => {}
            Footing::Water => swimming::swim(self, input, terrain, emit),
            Footing::Wall => clinging::slide(self, input, terrain, emit),
            Footing::Air | Footing::Ground | Footing::Platform(_) | Footing::Ladder => {
                landing = self.run_and_jump(input, terrain, emit)
            }
        }
        if self.footing != Footing::Soil {
            clinging::catch(self, input, terrain, emit);
            swimming::enter_water(self, terrain, emit);
            swimming::enter_bubble(self, input, terrain, emit);
            riding::grab(self, terrain, emit);
        }
        self.note_footing(landing, terrain.tuning, emit);
        wind::pick_dandelion(self, terrain, emit);
        blocks::press_switch(self, terrain, emit);
        damage::meet_boss(self, terrain, emit);
    }

    /// Gives the speed of its fall, if it was in the air.
    fn run_and_jump(&mut self, input: Input, terrain: &Terrain, emit: &mut impl FnMut(Event)) -> Option<f32> {
        controls::apply_input(self, input, terrain, emit);
        let fall_speed = (self.footing == Footing::Air).then_some(self.velocity.y);
        collision::travel(self, input, terrain);
        self.spring(terrain, emit);
        fall_speed
    }

    fn note_footing(&mut self, fall_speed: Option<f32>, tuning: &Tuning, emit: &mut impl FnMut(Event)) {
        if self.footing == Footing::Air {
            self.ticks_in_air = self.ticks_in_air.saturating_add(1);
            return;
        }
        if let (Some(speed), Footing::Ground | Footing::Platform(_)) = (fall_speed, self.footing) {
            emit(Event::Landed(speed));
            damage::take_fall_damage(self, tuning, emit);
        }
        (self.ticks_in_air, self.is_jumping, self.took_off_at) = (0, false, self.feet.now.y);
    }

    /// All of its state that is neither place, speed, hearts nor jump, for a search to tell states apart by.
    pub fn mode_key(&self) -> u64 {
        let (kind, index): (u64, u32) = match self.footing {
            Footing::Air | Footing::Ground | Footing::Platform(_) | Footing::Ladder => (0, 0),
            Footing::Water => (1, 0),
            Footing::Soil => (2, 0),
            Footing::Wall => (3, 0),
            Footing::Bubble => (4, u32::from(self.bubble_ticks / BUBBLE_KEY_TICKS)),
            Footing::Rope(index) => (5, index),
            Footing::ZipLine(index) => (6, index),
            Footing::Cannon(index) => (7, index),
        };
        let flags =
            [self.has_dandelion, self.has_glided, self.is_swapped, self.is_on_switch, self.shot_ticks > 0];
        let flags = flags.into_iter().fold(0, |bits: u64, flag| bits << 1 | u64::from(flag));
        kind | flags << 3 | u64::from(index) << 8 | u64::from(self.boss_hits) << 40
    }

    /// What collides with the level.
    pub fn body(&self) -> Rect {
        let feet = self.feet.now;
        Rect::new(feet.x - SIZE.x / 2.0, feet.y - SIZE.y, SIZE.x, SIZE.y)
    }

    /// The cell that its middle is in.
    pub fn cell(&self) -> Cell {
        cell_at(self.feet.now - Vec2::Y * SIZE.y / 2.0)
    }

    /// The cells that it stands on, if it is on the ground.
    pub(super) fn cells_underfoot(&self) -> impl Iterator<Item = Cell> + use<> {
        let (body, is_on_ground) = (self.body(), self.footing == Footing::Ground);
        cells_under(Rect::new(body.min.x, body.max.y, SIZE.x, GRAIN)).filter(move |_| is_on_ground)
    }

    /// What it stands on: the tile under its middle, or at an edge the one that bears it.
    pub fn floor_tile(&self, map: &Map) -> Tile {
        let middle = (self.footing == Footing::Ground).then(|| cell_at(self.feet.now));
        let mut tiles = middle.into_iter().chain(self.cells_underfoot()).map(|cell| map.tile(cell));
        tiles.find(|tile| tile.is_solid()).unwrap_or(Tile::Air)
    }

    /// Whether it holds a ladder, or stands on something that neither moves nor falls.
    pub(super) fn has_firm_footing(&self, map: &Map) -> bool {
        let is_firm = |cell: Cell| map.is_floor(cell) && map.tile(cell) != Tile::Crumbling;
        self.footing == Footing::Ladder || self.cells_underfoot().any(is_firm)
    }

    /// The ticks for which it can put off a jump if it has no footing meanwhile, if it can jump at all.
    pub(super) fn coyote_ticks_left(&self, tuning: &Tuning) -> Option<u8> {
        tuning.coyote_ticks.checked_sub(self.ticks_in_air)
    }

    fn spring(&mut self, terrain: &Terrain, emit: &mut impl FnMut(Event)) {
        let is_pressed = |&cell: &Cell| {
            terrain.map.tile(cell) == Tile::Spring
                && self.feet.now.y > area_of(cell).min.y + TILE - SPRING_HEIGHT
        };
        if self.velocity.y >= 0.0
            && let Some(cell) = cells_under(self.body()).find(is_pressed)
        {
            self.bounce(terrain.tuning.spring_speed);
            emit(Event::Sprang(cell));
        }
    }

    fn wants_to_jump(&self, tuning: &Tuning) -> bool {
        self.ticks_since_press <= tuning.buffer_ticks
    }

    fn jump(&mut self, tuning: &Tuning, emit: &mut impl FnMut(Event)) {
        self.leave_ground(tuning.jump_speed);
        (self.is_jumping, self.ticks_since_press) = (true, LONG_AGO);
        emit(Event::Jumped);
    }

    /// Something other than a floor takes it up, which ends whatever carried it before.
    fn take_footing(&mut self, footing: Footing) {
        riding::end_shot(self);
        (self.footing, self.bubble_ticks, self.is_coasting) = (footing, 0, false);
    }

    /// Something soft throws it up, which also breaks a fall.
    fn bounce(&mut self, speed: f32) {
        self.took_off_at = self.feet.now.y;
        self.leave_ground(speed);
    }

    fn leave_ground(&mut self, speed: f32) {
        riding::end_shot(self);
        (self.velocity.y, self.bubble_ticks) = (-speed, 0);
        (self.footing, self.ticks_in_air, self.is_jumping) = (Footing::Air, LONG_AGO, false);
    }
}

/// Moves the rabbit as the player says.
pub(super) fn steer(Platformer { map, tuning, state, events }: &mut Platformer, input: Input) {
    let mut rabbit = state.rabbit;
    let is_gone = |cell: Cell| state.is_gone(cell, state.tick, tuning);
    let terrain = Terrain { map, tuning, tick: state.tick, is_gone: &is_gone };
    rabbit.step(input, &terrain, &mut |event| events.push(event));
    if rabbit.boss_hits > state.rabbit.boss_hits {
        state.boss_hit_at = Some(state.tick);
    }
    state.rabbit = rabbit;
}
