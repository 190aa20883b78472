//! Spheres that touch each other and move as one.

use std::ops::Range;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{DIAMETER, Kind, Marble};

/// Ticks in which a shot sphere makes room for itself. Its width grows by one notch in each.
const GROWTH_TICKS: u8 = 8;
/// Places in a group are whole notches, so that no rounding can ever make two spheres overlap.
const NOTCH: f64 = DIAMETER / GROWTH_TICKS as f64;
/// The age of a sphere that did not grow in the latest tick.
const FULL_GROWN: u8 = GROWTH_TICKS + 1;
/// Ticks for which a new gap stays open, so that the player sees it and can shoot through it.
const PULL_DELAY_TICKS: u8 = 12;

/// A sphere or a pusher.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Link {
    pub id: u32,
    pub marble: Marble,
    pub scores: bool,
    /// Zero, or the step of the cascade that takes it in this tick.
    pub vanishes_at_step: u8,
    pub came_through_gap: bool,
    /// Notches from the rear of the group to the rear of this link.
    notch: u32,
    /// Ticks since it was shot in, up to [`FULL_GROWN`].
    age: u8,
    /// Pixels from its opening to where its shot struck.
    entry: [i8; 2],
}

impl Link {
    pub fn new(id: u32, marble: Marble, scores: bool) -> Self {
        Self {
            id,
            marble,
            scores,
            vanishes_at_step: 0,
            came_through_gap: false,
            notch: 0,
            age: FULL_GROWN,
            entry: [0; 2],
        }
    }

    pub fn arriving(self, entry: Vec2, came_through_gap: bool) -> Self {
        Self { age: 0, entry: entry.round().to_array().map(|pixels| pixels as i8), came_through_gap, ..self }
    }

    pub fn is_settled(&self) -> bool {
        self.age >= GROWTH_TICKS
    }

    fn width(&self) -> u32 {
        self.age.min(GROWTH_TICKS).into()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Group {
    pub links: Vec<Link>,
    /// The distance of its back edge.
    pub rear: f64,
    /// Pixels a second along the track.
    pub velocity: f32,
    /// Pixels that it moved in the latest tick.
    pub moved: f32,
    pub is_rolling_in: bool,
    /// What its pusher multiplies the level's pace by.
    pub pace_factor: f32,
    /// The step of the match that opened the gap behind it.
    pub cascade_step: u8,
    /// Ticks until it is drawn toward the group behind.
    pub pull_delay: u8,
    /// The indices of the links that are not full grown, in order, so that a tick visits only those.
    growing: Vec<usize>,
}

impl Group {
    pub fn new(rear: f64, links: Vec<Link>) -> Self {
        let mut group = Self { rear, pace_factor: 1.0, ..Self::default() };
        group.extend(&links);
        group
    }

    pub fn has_pusher(&self) -> bool {
        self.links[0].marble.kind == Kind::Pusher
    }

    /// The distance of its front edge.
    pub fn front(&self) -> f64 {
        self.edge_before(self.links.len())
    }

    /// The distance at which link `index` begins, or would if it were added.
    pub fn edge_before(&self, index: usize) -> f64 {
        self.rear + f64::from(self.notch_before(index)) * NOTCH
    }

    pub fn middle_of(&self, link: &Link) -> f64 {
        self.rear + f64::from(2 * link.notch + link.width()) * (NOTCH / 2.0)
    }

    /// The index of the first link whose middle is at `distance` or beyond.
    pub fn first_link_from(&self, distance: f64) -> usize {
        // No link is wider than a diameter and only growing ones are narrower, which brackets the answer.
        let low = (((distance - self.rear) / DIAMETER - 1.0) as usize).min(self.links.len());
        let high = (low + self.growing.len() + 3).min(self.links.len());
        low + self.links[low..high].partition_point(|link| self.middle_of(link) < distance)
    }

    /// See [`Chain::blended`](super::Chain::blended).
    pub fn blended(&self, index: usize, blend: f32) -> (f64, Vec2) {
        let link = &self.links[index];
        let own_growth = if link.age < FULL_GROWN { 0.5 } else { 0.0 };
        let growth = self.growing.partition_point(|&growing| growing < index) as f64 + own_growth;
        let distance =
            self.middle_of(link) - (f64::from(self.moved) + growth * NOTCH) * f64::from(1.0 - blend);
        let to_go = (1.0 - (f32::from(link.age) - 1.0 + blend) / f32::from(GROWTH_TICKS)).clamp(0.0, 1.0);
        (distance, Vec2::from(link.entry.map(f32::from)) * to_go)
    }

    /// The indices of the unbroken run of one colour through a link. What matches nothing is a run of its own.
    pub fn run_through(&self, index: usize) -> Range<usize> {
        match self.links[index].marble.matching_color() {
            Some(color) => self.stretch_through(index, |marble| marble.matching_color() == Some(color)),
            None => index..index + 1,
        }
    }

    /// The indices of the unbroken stretch through a link whose spheres pass a test and are not vanishing.
    pub fn stretch_through(&self, index: usize, belongs: impl Fn(Marble) -> bool) -> Range<usize> {
        let is_alike = |link: &&Link| belongs(link.marble) && link.vanishes_at_step == 0;
        let behind = self.links[..index].iter().rev().take_while(is_alike).count();
        index - behind..index + self.links[index..].iter().take_while(is_alike).count()
    }

    /// Adds a link of no width yet, so that nothing else moves.
    pub fn insert(&mut self, index: usize, link: Link) {
        self.links.insert(index, Link { notch: self.notch_before(index), ..link });
        let place = self.growing.partition_point(|&growing| growing < index);
        self.growing[place..].iter_mut().for_each(|growing| *growing += 1);
        self.growing.insert(place, index);
    }

    /// Adds links at the front.
    pub fn extend(&mut self, links: &[Link]) {
        for link in links {
            if link.age < FULL_GROWN {
                self.growing.push(self.links.len());
            }
            self.links.push(Link { notch: self.notch_before(self.links.len()), ..*link });
        }
    }

    /// Widens each arriving sphere by a notch, which pushes on all that is ahead of it.
    pub fn grow(&mut self) {
        let links = &mut self.links;
        self.growing.retain(|&index| {
            links[index].age += 1;
            links[index].age < FULL_GROWN
        });
        for (behind, &index) in self.growing.iter().enumerate() {
            let end = self.growing.get(behind + 1).map_or(links.len(), |next| next + 1);
            links[index + 1..end].iter_mut().for_each(|link| link.notch += behind as u32 + 1);
        }
    }

    /// The indices of the links that reached their full width in the latest tick.
    pub fn just_settled(&self) -> impl Iterator<Item = usize> {
        self.growing.iter().copied().filter(|&index| self.links[index].is_settled())
    }

    /// The length of the run through each shot sphere that has yet to be scored.
    pub fn arriving_runs(&self) -> impl Iterator<Item = usize> {
        self.growing.iter().map(|&index| self.run_through(index).len())
    }

    /// The groups that are left when its vanishing links are gone. No link moves.
    pub fn without_vanishing(self) -> Vec<Self> {
        if self.links.iter().all(|link| link.vanishes_at_step == 0) {
            return vec![self];
        }
        let mut start: usize = 0;
        let mut parts: Vec<Self> = Vec::new();
        for links in self.links.split(|link| link.vanishes_at_step > 0) {
            if !links.is_empty() {
                let mut part =
                    Self { links: Vec::new(), growing: Vec::new(), rear: self.edge_before(start), ..self };
                if let Some(gone) = start.checked_sub(1) {
                    (part.cascade_step, part.pull_delay) =
                        (self.links[gone].vanishes_at_step, PULL_DELAY_TICKS);
                    part.velocity = 0.0;
                }
                part.is_rolling_in = false;
                part.extend(links);
                parts.push(part);
            }
            start += links.len() + 1;
        }
        parts
    }

    fn notch_before(&self, index: usize) -> u32 {
        index.checked_sub(1).map_or(0, |behind| self.links[behind].notch + self.links[behind].width())
    }
}
