//! The spheres on one track: where they are, and putting them in and taking them out.
//!
//! Spheres that touch form a rigid [`Group`], so moving a chain costs the same however long it is.
//! Everything is ordered from the rear to the front, that is, by rising distance along the track.

mod group;
mod marble;
mod motion;

use std::ops::Range;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use group::{Group, Link};
pub(super) use marble::Marble;
pub use marble::{Color, Kind};
pub(super) use motion::{ChainContact, MotionParams};

/// Pixels from the middle of a sphere to its edge.
pub const RADIUS: f32 = 18.0;
/// Pixels of track that a sphere takes up.
pub const DIAMETER: f64 = 2.0 * RADIUS as f64;
/// The fewest alike in a row that match.
pub(super) const MATCH_LENGTH: usize = 3;
/// An opening longer than this is the road between two trains, and no gap to shoot through.
const WIDEST_GAP: f64 = 10.0 * DIAMETER;

/// A place in a chain. It holds only until the chain next changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    group: usize,
    link: usize,
}

impl Slot {
    /// Its index in its group.
    pub(super) fn link(self) -> usize {
        self.link
    }
}

/// A sphere or a pusher, and where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChainItem {
    /// Its place in the chain.
    pub slot: Slot,
    /// Its lasting name in this chain.
    pub id: u32,
    /// How it behaves.
    pub kind: Kind,
    /// A pusher and a stone have none.
    pub color: Option<Color>,
    /// From the start of the track to its middle. Negative while it waits to come on.
    pub distance: f64,
    /// Whether it goes at the end of this tick. It is open space already.
    pub is_vanishing: bool,
    /// Whether it has its full room, and has not just been shot in.
    pub is_settled: bool,
    /// Whether taking it earns points, or for a pusher, whether clearing its train drops gems.
    pub scores: bool,
}

impl ChainItem {
    /// Whether it is anything but a pusher.
    pub fn is_sphere(&self) -> bool {
        self.kind != Kind::Pusher
    }

    pub(super) fn marble(&self) -> Marble {
        Marble { kind: self.kind, color: self.color }
    }
}

/// Everything on one track.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chain {
    /// Never empty ones, and the first always has a pusher.
    groups: Vec<Group>,
    /// How many spheres there are of each colour, and then how many stones.
    color_counts: [u32; Color::COUNT + 1],
    next_id: u32,
    #[serde(skip)]
    has_vanishing: bool,
}

impl Chain {
    /// Spheres on the track or waiting behind its start.
    pub fn sphere_count(&self) -> usize {
        self.color_counts.iter().sum::<u32>() as usize
    }

    /// Whether any sphere has this colour.
    pub fn has(&self, color: Color) -> bool {
        self.color_counts[usize::from(color.0)] > 0
    }

    /// The distance of the middle of the foremost sphere.
    pub fn front(&self) -> Option<f64> {
        self.groups.last().map(|group| group.front() - DIAMETER / 2.0)
    }

    /// The distance of the back of the hindmost pusher.
    pub(super) fn rear(&self) -> Option<f64> {
        self.groups.first().map(|group| group.rear)
    }

    /// Whatever has its middle within `distances`, from rear to front. Two binary searches find the first.
    pub fn within(&self, distances: Range<f64>) -> impl Iterator<Item = ChainItem> {
        let group = self.groups.partition_point(|group| group.front() < distances.start);
        let link = self.groups.get(group).map_or(0, |group| group.first_link_from(distances.start));
        let mut slot = Slot { group, link };
        std::iter::from_fn(move || {
            if slot.link == self.groups.get(slot.group)?.links.len() {
                slot = Slot { group: slot.group + 1, link: 0 };
                self.groups.get(slot.group)?;
            }
            let item = self.get(slot);
            slot.link += 1;
            (item.distance < distances.end).then_some(item)
        })
    }

    /// Everything, from rear to front.
    pub fn iter(&self) -> impl Iterator<Item = ChainItem> {
        self.within(f64::NEG_INFINITY..f64::INFINITY)
    }

    /// The spheres that are not vanishing, the foremost first.
    pub(super) fn spheres_from_front(&self) -> impl Iterator<Item = ChainItem> {
        let slots = self.groups.iter().enumerate().rev().flat_map(|(group, Group { links, .. })| {
            (0..links.len()).rev().map(move |link| Slot { group, link })
        });
        slots.map(|slot| self.get(slot)).filter(|item| item.is_sphere() && !item.is_vanishing)
    }

    /// Whether anything stands in a slot. The opening at the front of a group is the slot of nothing.
    pub(super) fn has_slot(&self, slot: Slot) -> bool {
        slot.link < self.groups[slot.group].links.len()
    }

    /// What touches a stretch of one group, behind it and ahead of it.
    pub(super) fn beside(&self, first: Slot, last: Slot) -> [Option<Slot>; 2] {
        let ahead = Slot { link: last.link + 1, ..last };
        [first.link.checked_sub(1).map(|link| Slot { link, ..first }), self.has_slot(ahead).then_some(ahead)]
    }

    /// Whether it has no gap to close and no shot to make room for.
    pub(super) fn is_at_rest(&self) -> bool {
        !self.is_broken() && self.groups.iter().all(|group| group.arriving_runs().next().is_none())
    }

    /// What stands in a slot.
    pub fn get(&self, slot: Slot) -> ChainItem {
        let group = &self.groups[slot.group];
        let link = &group.links[slot.link];
        let (is_vanishing, is_settled) = (link.vanishes_at_step > 0, link.is_settled());
        ChainItem {
            slot,
            id: link.id,
            kind: link.marble.kind,
            color: link.marble.color,
            scores: link.scores,
            distance: group.middle_of(link),
            is_vanishing,
            is_settled,
        }
    }

    /// Where to draw what stands in a slot once the share `blend` of the latest tick has passed: a
    /// distance, and the way from there to a sphere that is still sliding in.
    pub fn blended(&self, slot: Slot, blend: f32) -> (f64, Vec2) {
        self.groups[slot.group].blended(slot.link, blend)
    }

    /// Whether a shot could find any gap.
    pub(super) fn is_broken(&self) -> bool {
        self.groups.len() > 1
    }

    /// Whether the track is open at this distance, between two groups that are near each other.
    pub(super) fn is_gap_at(&self, distance: f64) -> bool {
        let ahead = self.groups.partition_point(|group| group.rear <= distance);
        let behind = ahead.checked_sub(1).map(|index| self.groups[index].front());
        behind
            .zip(self.groups.get(ahead))
            .is_some_and(|(edge, ahead)| edge < distance && ahead.rear - edge <= WIDEST_GAP)
    }

    /// Puts a train, given from rear to front, behind the start and behind all that is there. Its pace is the
    /// level's times `pace_factor`.
    pub(super) fn add_train(
        &mut self,
        marbles: impl Iterator<Item = Marble>,
        pace_factor: f32,
        scores: bool,
    ) {
        let links: Vec<Link> = std::iter::once(Marble::PUSHER)
            .chain(marbles)
            .map(|marble| self.new_link(marble, scores))
            .collect();
        let front = self.rear().map_or(0.0, |rear| (rear - 2.0 * DIAMETER).min(0.0));
        let mut train = Group::new(front - links.len() as f64 * DIAMETER, links);
        (train.is_rolling_in, train.pace_factor) = (true, pace_factor);
        self.groups.insert(0, train);
    }

    /// One train at rest, with the back of its pusher at `rear`. With no spheres there is no pusher.
    pub(super) fn standing(rear: f64, marbles: &[Marble]) -> Self {
        let train: Vec<Marble> = [&[Marble::PUSHER], marbles].concat();
        Self::laid_out((!marbles.is_empty()).then_some((rear, train)))
    }

    /// A chain with the rear of each group at a given distance.
    pub(super) fn laid_out(groups: impl IntoIterator<Item = (f64, Vec<Marble>)>) -> Self {
        let mut chain = Self::default();
        for (rear, marbles) in groups {
            let links = marbles.into_iter().map(|marble| chain.new_link(marble, true)).collect();
            chain.groups.push(Group::new(rear, links));
        }
        chain
    }

    /// The opening on one side of a slot. Nothing goes in behind a pusher.
    pub(super) fn opening_beside(&self, slot: Slot, is_ahead: bool) -> Slot {
        Slot { link: slot.link + usize::from(is_ahead || !self.get(slot).is_sphere()), ..slot }
    }

    /// The distance at which a sphere put into this opening begins to grow.
    pub(super) fn distance_of_opening(&self, opening: Slot) -> f64 {
        self.groups[opening.group].edge_before(opening.link)
    }

    /// Of the colours on either side of an opening, the one that would make the longer run.
    pub(super) fn best_color_for(&self, opening: Slot) -> Option<Color> {
        let group = &self.groups[opening.group];
        let sides = [Some(opening.link), opening.link.checked_sub(1)].into_iter().flatten();
        let spheres = sides.filter_map(|link| {
            Some((group.links.get(link)?.marble.matching_color()?, group.run_through(link).len()))
        });
        spheres.max_by_key(|&(_, run)| run).map(|(color, _)| color)
    }

    /// Starts a sphere growing in an opening. `entry` leads from the opening to where the shot struck.
    pub(super) fn insert(
        &mut self,
        opening: Slot,
        color: Color,
        entry: Vec2,
        came_through_gap: bool,
        scores: bool,
    ) {
        let link = self.new_link(Marble::plain(color), scores).arriving(entry, came_through_gap);
        self.groups[opening.group].insert(opening.link, link);
    }

    /// The slots of the unbroken run of one colour through a slot.
    pub(super) fn run_through(&self, slot: Slot) -> impl ExactSizeIterator<Item = Slot> + Clone + use<> {
        self.groups[slot.group].run_through(slot.link).map(move |link| Slot { link, ..slot })
    }

    /// The slots of the unbroken stretch of ice through a slot.
    pub(super) fn ice_through(&self, slot: Slot) -> impl Iterator<Item = Slot> + use<> {
        let ice = self.groups[slot.group].stretch_through(slot.link, |marble| marble.kind == Kind::Ice);
        ice.map(move |link| Slot { link, ..slot })
    }

    /// Turns the sphere in a slot into another.
    pub(super) fn replace(&mut self, slot: Slot, marble: Marble) {
        let old = std::mem::replace(&mut self.groups[slot.group].links[slot.link].marble, marble);
        *self.count_of(old.color) -= 1;
        *self.count_of(marble.color) += 1;
    }

    /// Marks a sphere to go in this tick, at this step of a cascade. False if it is no sphere or is already going.
    pub(super) fn make_vanish(&mut self, slot: Slot, step: u8) -> bool {
        let link = &mut self.groups[slot.group].links[slot.link];
        let is_new = link.marble.kind != Kind::Pusher && link.vanishes_at_step == 0;
        if is_new {
            link.vanishes_at_step = step;
            self.has_vanishing = true;
        }
        is_new
    }

    /// Takes out what is vanishing, and the pushers that this leaves with nothing to push, and gives them all.
    pub(super) fn remove_vanishing(&mut self) -> Vec<ChainItem> {
        if !std::mem::take(&mut self.has_vanishing) {
            return Vec::new();
        }
        let mut gone: Vec<ChainItem> = self.iter().filter(|sphere| sphere.is_vanishing).collect();
        gone.iter().for_each(|sphere| *self.count_of(sphere.color) -= 1);
        let mut parts =
            std::mem::take(&mut self.groups).into_iter().flat_map(Group::without_vanishing).peekable();
        while let Some(part) = parts.next() {
            let is_idle =
                part.has_pusher() && part.links.len() == 1 && parts.peek().is_none_or(Group::has_pusher);
            self.groups.push(part);
            if is_idle {
                gone.push(self.get(Slot { group: self.groups.len() - 1, link: 0 }));
                self.groups.pop();
            }
        }
        gone
    }

    /// Moves everything, and lists what came to touch.
    pub(super) fn roll(&mut self, params: &MotionParams) -> Vec<ChainContact> {
        motion::roll(self, params)
    }

    fn new_link(&mut self, marble: Marble, scores: bool) -> Link {
        if marble.kind != Kind::Pusher {
            *self.count_of(marble.color) += 1;
        }
        self.next_id += 1;
        Link::new(self.next_id, marble, scores)
    }

    /// Of the spheres of a colour, or of the stones.
    fn count_of(&mut self, color: Option<Color>) -> &mut u32 {
        &mut self.color_counts[color.map_or(Color::COUNT, |color| usize::from(color.0))]
    }
}
