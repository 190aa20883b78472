//! Everywhere that the rabbit's feet might be launched from, at any moment, other than a floor.

use glam::{IVec2, Vec2};

use super::{Budget, Cancelled, CellGrid, JumpArc, Launch, Shots};
use crate::{
    TICK_SECONDS,
    games::platformer::{
        Cell, Map, Platformer, Species, TILE, Tile, Tuning, area_of, cell_at,
        rabbit::{
            ride_zones,
            zones::{self, LaunchZone},
        },
    },
    geometry::Rect,
};

/// What launches the rabbit in some zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Ladder,
    /// The top of a moving platform.
    Deck,
    Water,
    Moss,
    Rope,
    ZipLine,
    Soil,
    Bubble,
    Spring,
    Cap,
    Updraft,
    /// An enemy or spikes.
    Harm,
}

impl Pad {
    const ALL: [Self; 12] = {
        use Pad::*;
        [Ladder, Deck, Water, Moss, Rope, ZipLine, Soil, Bubble, Spring, Cap, Updraft, Harm]
    };

    pub fn launch(self) -> Launch {
        match self {
            Self::Ladder | Self::Deck | Self::Water | Self::Moss | Self::Rope | Self::ZipLine => Launch::Jump,
            Self::Soil => Launch::Burst,
            Self::Bubble => Launch::Bubble,
            Self::Spring => Launch::Spring,
            Self::Cap => Launch::Cap,
            Self::Updraft => Launch::Lift,
            Self::Harm => Launch::Recoil,
        }
    }

    /// Whether it ends a flight. The others only throw the rabbit on, with its speed and its dandelion.
    pub fn is_footing(self) -> bool {
        !matches!(self, Self::Spring | Self::Cap | Self::Updraft | Self::Harm)
    }
}

/// The part of one cell that launches: pixels from the cell's far sides to the part's near sides, and from
/// its near sides to the part's far sides. Last are its speed and its sink, in [`UNIT`]s. So the greater
/// of two takes in both, and zeros are no part at all.
type Part = [u8; 6];
/// Pixels, or pixels a second. The most that a part can hold stands for any number.
const UNIT: f32 = TILE / 8.0;

/// What a level offers a rabbit that wants to get up.
pub struct LaunchMap {
    arcs: [JumpArc; Launch::ALL.len()],
    /// The number of each cell's parts, counted from 1.
    numbers: CellGrid<u32>,
    parts: Vec<[Part; Pad::ALL.len()]>,
    /// For each kind of pad that the level has, the most pixels a second with which the rabbit leaves it sideways.
    speeds: [Option<f32>; Pad::ALL.len()],
    pub shots: Shots,
    /// The most pixels a second that it keeps in the air, from ice, a conveyor or a device.
    pub coasting_speed: f32,
    pub bubbles: Vec<Cell>,
    pub has_belts: bool,
    pub has_dandelions: bool,
    pub has_switches: bool,
    pub has_side_wind: bool,
    /// No flight gets above this row.
    pub top_row: i32,
}

impl LaunchMap {
    pub fn of(Platformer { map, tuning, .. }: &Platformer, budget: &mut Budget) -> Result<Self, Cancelled> {
        let shots = Shots::of(map, tuning, budget)?;
        let mut launches = Self {
            arcs: Launch::ALL.map(|launch| JumpArc::of(launch, tuning)),
            numbers: CellGrid::over(map),
            parts: Vec::new(),
            speeds: Default::default(),
            coasting_speed: shots.speed.max(tuning.run_speed),
            bubbles: map.find(Tile::Bubble).collect(),
            has_belts: false,
            has_dandelions: false,
            has_switches: false,
            has_side_wind: false,
            top_row: shots.top_row,
            shots,
        };
        for (cell, tile) in map.cells() {
            budget.spend(1)?;
            launches.add_cell(cell, map, tuning, budget)?;
            launches.coasting_speed = launches.coasting_speed.max(floor_speed(tile, tuning));
            launches.has_belts |= tile.belt_direction() != 0.0;
            launches.has_dandelions |= tile == Tile::Dandelion;
            launches.has_side_wind |= tile.wind().x != 0;
            launches.has_switches |= tile == Tile::Switch;
        }
        for patrol in &map.patrols {
            for area in zones::enemy(patrol, tuning) {
                launches.add(Pad::Harm, LaunchZone::new(area, tuning.recoil_speed / 2.0), budget)?;
            }
            if patrol.species == Species::Toadstool {
                launches.add(Pad::Cap, LaunchZone::new(zones::cap(patrol, tuning), 0.0), budget)?;
            }
        }
        if !map.bosses.is_empty() {
            [Pad::Cap, Pad::Harm].into_iter().for_each(|pad| launches.speeds[pad as usize] = Some(0.0));
        }
        launches.add_pieces(map, tuning, budget)?;
        launches.top_row -= 1 + (launches.greatest_height() / TILE) as i32;
        Ok(launches)
    }

    pub fn arc(&self, launch: Launch) -> &JumpArc {
        &self.arcs[launch as usize]
    }

    /// Those that the level may have.
    pub fn launches(&self) -> impl Iterator<Item = Launch> {
        let pads = Pad::ALL.into_iter().filter(|&pad| self.speeds[pad as usize].is_some());
        let shot = (self.shots.speed > 0.0).then_some(Launch::Shot);
        pads.map(Pad::launch).chain(shot).chain([Launch::Jump])
    }

    /// The most pixels that any launch rises.
    pub fn greatest_height(&self) -> f32 {
        self.launches().map(|launch| self.arc(launch).height).fold(0.0, f32::max)
    }

    /// The most pixels a second that a kind of pad gives the rabbit sideways.
    pub fn speed(&self, pad: Pad) -> f32 {
        self.speeds[pad as usize].unwrap_or(0.0)
    }

    /// The same for its part in one cell.
    pub fn speed_in(&self, cell: Cell, pad: Pad) -> f32 {
        self.amount_in(cell, pad, 4).min(self.speed(pad))
    }

    /// The most that it [sinks](LaunchZone::sink) from there.
    pub fn sink_in(&self, cell: Cell, pad: Pad) -> f32 {
        self.amount_in(cell, pad, 5)
    }

    fn amount_in(&self, cell: Cell, pad: Pad, index: usize) -> f32 {
        let units = self.parts_in(cell).get(pad as usize).map_or(0, |part| part[index]);
        if units == u8::MAX { f32::MAX } else { f32::from(units) * UNIT }
    }

    /// The pads in a cell, each with a rectangle around the places in it where feet get its launch.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = (Pad, Rect)> {
        let pads = self.parts_in(cell).iter().zip(Pad::ALL).filter(|(part, _)| **part != [0; 6]);
        pads.map(move |(part, pad)| {
            let ([left, top, right, bottom, ..], area) = (part.map(f32::from), area_of(cell));
            (pad, Rect { min: area.max - Vec2::new(left, top), max: area.min + Vec2::new(right, bottom) })
        })
    }

    fn parts_in(&self, cell: Cell) -> &[Part] {
        (self.numbers.get(cell) as usize).checked_sub(1).map_or(&[], |index| &self.parts[index])
    }

    fn add_cell(
        &mut self,
        cell: Cell,
        map: &Map,
        tuning: &Tuning,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        match map.tile(cell) {
            Tile::Ladder => self.add(
                Pad::Ladder,
                LaunchZone::new(zones::ladder(cell, tuning), tuning.climb_speed),
                budget,
            )?,
            Tile::Spring => self.add(Pad::Spring, LaunchZone::new(zones::spring(cell), 0.0), budget)?,
            Tile::Spikes => self.add(
                Pad::Harm,
                LaunchZone::new(zones::spikes(cell, tuning), tuning.recoil_speed / 2.0),
                budget,
            )?,
            Tile::Bubble => self.add(
                Pad::Bubble,
                LaunchZone::new(zones::touching(area_of(cell)), tuning.bubble_steering()),
                budget,
            )?,
            Tile::Moss => {
                for way in [IVec2::X, IVec2::NEG_X].into_iter().filter(|way| !map.is_wall(cell + way)) {
                    self.add(Pad::Moss, zones::moss(cell, way.x as f32, tuning), budget)?;
                }
            }
            _ => {}
        }
        match map.fill(cell) {
            Tile::Water => self.add(Pad::Water, zones::water(cell, map, tuning), budget)?,
            Tile::Soil => {
                self.add(Pad::Soil, LaunchZone::new(zones::soil(cell, tuning), tuning.dig_speed), budget)?
            }
            _ => {}
        }
        if map.wind(cell) == IVec2::NEG_Y {
            self.add(Pad::Updraft, LaunchZone::new(zones::within(cell), 0.0), budget)?;
        }
        Ok(())
    }

    fn add_pieces(&mut self, map: &Map, tuning: &Tuning, budget: &mut Budget) -> Result<(), Cancelled> {
        for (route, &width) in map.routes.iter().zip(&map.platform_widths) {
            let step = route.speed() * TICK_SECONDS;
            for [(_, from), (_, to)] in route.curve.chords() {
                let path = Rect { min: from.min(to), max: from.max(to) };
                self.add(Pad::Deck, LaunchZone::new(zones::deck(path, width, step), 0.0), budget)?;
            }
        }
        let ropes = map.ropes.iter().map(|rope| (Pad::Rope, ride_zones::rope(rope, map, tuning)));
        let lines = map.zip_lines.iter().map(|line| (Pad::ZipLine, ride_zones::zip_line(line, map, tuning)));
        for (pad, zones) in ropes.chain(lines) {
            for zone in zones {
                self.coasting_speed = self.coasting_speed.max(zone.speed);
                self.add(pad, zone, budget)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, pad: Pad, zone: LaunchZone, budget: &mut Budget) -> Result<(), Cancelled> {
        let LaunchZone { area: zone, speed, sink } = zone;
        self.speeds[pad as usize] = Some(self.speed(pad).max(speed));
        self.top_row = self.top_row.min(cell_at(zone.min).y - 1);
        budget.spend(1)?;
        for cell in self.numbers.cells_between(zones::cell_of(zone.min), zones::cell_of(zone.max)) {
            budget.spend(1)?;
            if self.numbers.get(cell) == 0 {
                self.parts.push(Default::default());
                self.numbers.set(cell, self.parts.len() as u32);
            }
            let (area, part) = (area_of(cell), zone.within(area_of(cell)));
            let (near, far) = (area.max - part.min, part.max - area.min);
            let sides = &mut self.parts[self.numbers.get(cell) as usize - 1][pad as usize];
            for (side, pixels) in
                sides.iter_mut().zip([near.x, near.y, far.x, far.y, speed / UNIT, sink / UNIT])
            {
                *side = (pixels.ceil() as u8).max(*side);
            }
        }
        Ok(())
    }
}

/// The most pixels a second that a jump from a floor takes along.
pub fn floor_speed(floor: Tile, tuning: &Tuning) -> f32 {
    match floor {
        Tile::Ice => tuning.ice_speed,
        Tile::BeltLeft | Tile::BeltRight => tuning.run_speed + tuning.belt_speed,
        _ => tuning.run_speed,
    }
}
