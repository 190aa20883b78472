//! Everywhere that the rabbit's feet might be launched from, at any moment, other than a floor.

use glam::Vec2;

use super::{Budget, Cancelled, CellGrid, JumpArc, Launch};
use crate::{
    TICK_SECONDS,
    games::platformer::{Cell, Map, Platformer, Species, TILE, Tile, area_of, cell_at, rabbit::zones},
    geometry::Rect,
};

/// The part of one cell that launches: pixels from the cell's far sides to the part's near sides, and from
/// its near sides to the part's far sides. So the greater of two is around both, and zeros are no part at all.
type Pad = [u8; 4];

/// What a level offers a rabbit that wants to get up.
pub struct LaunchMap {
    arcs: [JumpArc; 4],
    pads: CellGrid<[Pad; 4]>,
    /// No flight gets above this row.
    pub top_row: i32,
}

impl LaunchMap {
    pub fn of(Platformer { map, tuning, .. }: &Platformer, budget: &mut Budget) -> Result<Self, Cancelled> {
        let arcs = Launch::ALL.map(|launch| JumpArc::of(launch, tuning));
        let mut launches = Self { arcs, pads: CellGrid::over(map), top_row: 0 };
        for (cell, tile) in map.cells() {
            budget.spend(1)?;
            let (launch, zone) = match tile {
                Tile::Ladder => (Launch::Jump, zones::ladder(cell, tuning)),
                Tile::Spring => (Launch::Spring, zones::spring(cell)),
                Tile::Spikes => (Launch::Recoil, zones::spikes(cell, tuning)),
                _ => continue,
            };
            launches.add(launch, zone, budget)?;
        }
        for patrol in &map.patrols {
            launches.add(Launch::Recoil, zones::enemy(patrol, tuning), budget)?;
            if patrol.species == Species::Toadstool {
                launches.add(Launch::Cap, zones::cap(patrol, tuning), budget)?;
            }
        }
        launches.add_decks(map, budget)?;
        launches.top_row -= 1 + (launches.greatest_height() / TILE) as i32;
        Ok(launches)
    }

    pub fn arc(&self, launch: Launch) -> &JumpArc {
        &self.arcs[launch as usize]
    }

    /// The most pixels that any launch rises.
    pub fn greatest_height(&self) -> f32 {
        self.arcs.iter().map(|arc| arc.height).fold(0.0, f32::max)
    }

    /// The launches in a cell, each with a rectangle around the places in it where feet get that launch.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = (Launch, Rect)> + use<> {
        let pads = Launch::ALL.into_iter().zip(self.pads.get(cell)).filter(|(_, pad)| *pad != [0; 4]);
        pads.map(move |(launch, pad)| {
            let ([left, top, right, bottom], area) = (pad.map(f32::from), area_of(cell));
            (launch, Rect { min: area.max - Vec2::new(left, top), max: area.min + Vec2::new(right, bottom) })
        })
    }

    fn add_decks(&mut self, map: &Map, budget: &mut Budget) -> Result<(), Cancelled> {
        for (route, &width) in map.routes.iter().zip(&map.platform_widths) {
            let step = route.speed() * TICK_SECONDS;
            for [(_, from), (_, to)] in route.curve.chords() {
                let path = Rect { min: from.min(to), max: from.max(to) };
                self.add(Launch::Jump, zones::deck(path, width, step), budget)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, launch: Launch, zone: Rect, budget: &mut Budget) -> Result<(), Cancelled> {
        let (first, last) = (zones::cell_of(zone.min), zones::cell_of(zone.max));
        self.top_row = self.top_row.min(cell_at(zone.min).y - 1);
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y))) {
            budget.spend(1)?;
            let (area, part) = (area_of(cell), zone.within(area_of(cell)));
            let (near, far) = (area.max - part.min, part.max - area.min);
            if let Some(pads) = self.pads.get_mut(cell) {
                for (side, pixels) in pads[launch as usize].iter_mut().zip([near.x, near.y, far.x, far.y]) {
                    *side = (pixels.ceil() as u8).max(*side);
                }
            }
        }
        Ok(())
    }
}
