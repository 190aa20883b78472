//! The speed that a flight keeps from one launch to the next.

use super::{
    flight::{Carried, Dandelion},
    pace::{Pace, Speeds},
};
use crate::games::platformer::{TILE, Tile, Tuning, search::floor_speed};

/// For each column, the speed that a rabbit with a footing there may have, if that is more than a run.
pub struct KeptSpeeds<'a> {
    /// The columns whose speed has gone up, so that their flights must be spread again.
    pub raised: Vec<i32>,
    by_column: Vec<Option<u16>>,
    speeds: Speeds<'a>,
    tuning: &'a Tuning,
}

impl<'a> KeptSpeeds<'a> {
    pub fn new(columns: i32, speeds: Speeds<'a>, tuning: &'a Tuning) -> Self {
        Self { raised: Vec::new(), by_column: vec![None; columns as usize], speeds, tuning }
    }

    /// What is carried on from a footing that can give a sideways `speed`.
    pub fn footed(&mut self, column: i32, carried: Carried, speed: f32) -> Carried {
        self.grant_around(column, speed.max(carried.pace.kept_speed()));
        let dandelion =
            if carried.dandelion == Dandelion::Fresh { Dandelion::Fresh } else { Dandelion::None };
        Carried { pace: self.pace_in(column), dandelion, ..carried }
    }

    /// The same from a floor, which may be ice or a conveyor.
    pub fn stood(&mut self, column: i32, carried: Carried, floor: Tile) -> Carried {
        let mut carried = self.footed(column, carried, 0.0);
        if floor.keeps_speed() {
            let brought = self.by_column[column as usize].map_or(0.0, f32::from);
            let top = self.speeds.top(brought.max(floor_speed(floor, self.tuning)));
            self.grant_around(column, top.into());
            carried.pace = Pace::Fast(top);
        }
        carried
    }

    /// The same from a device, whose speed is kept.
    pub fn held(&mut self, column: i32, carried: Carried, speed: f32) -> Carried {
        Carried { pace: Pace::Fast(self.speeds.top(speed)), ..self.footed(column, carried, 0.0) }
    }

    /// The same from something that only throws the rabbit on.
    pub fn thrown_on(&self, column: i32, carried: Carried) -> Carried {
        let pace = if let fast @ Pace::Fast(_) = carried.pace { fast } else { self.pace_in(column) };
        Carried { pace, ..carried }
    }

    /// Grants the rest of a high speed to every launch that is near enough to a column.
    pub fn grant_around(&mut self, column: i32, speed: f32) {
        if speed <= self.tuning.run_speed {
            return;
        }
        let (top, columns) = (self.speeds.top(speed), self.by_column.len() as i32);
        let reach = (self.speeds.slowing_distance(top) / TILE).min(columns as f32) as i32 + 2;
        for x in (column - reach).max(0)..columns.min(column + reach + 1) {
            if self.by_column[x as usize] < Some(top) {
                self.by_column[x as usize] = Some(top);
                self.raised.push(x);
            }
        }
    }

    fn pace_in(&self, column: i32) -> Pace {
        self.by_column[column as usize].map_or(Pace::Run, Pace::Slowing)
    }
}
