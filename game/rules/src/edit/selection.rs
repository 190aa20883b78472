//! Which parts of a level are selected.

use std::collections::{BTreeMap, BTreeSet};

use super::{Area, Floating, Owner};

/// How much of a track or a piece is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// All of it.
    Whole,
    /// The point of its path with this index.
    Point(usize),
    /// The span with this index.
    Span(usize),
}

/// Some parts of a level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// Of its tracks and pieces.
    pub parts: BTreeSet<(Owner, Part)>,
    /// Of its grid.
    pub cells: Option<Area>,
    /// Those cells and what they cover, once they have been moved or pasted.
    pub floating: Option<Floating>,
}

impl Selection {
    /// One part alone.
    pub fn of(owner: Owner, part: Part) -> Self {
        Self { parts: BTreeSet::from([(owner, part)]), ..Self::default() }
    }

    /// Whether nothing is selected.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty() && self.cells.is_none()
    }

    /// Whether any part of a track or a piece is selected.
    pub fn touches(&self, owner: Owner) -> bool {
        self.parts.range((owner, Part::Whole)..).next().is_some_and(|part| part.0 == owner)
    }

    /// Stays on the same things, now that a track or a piece has been removed.
    pub(super) fn follow_removal(&mut self, removed: Owner) {
        let follow = |&(owner, part): &(Owner, Part)| match (owner, removed) {
            _ if owner == removed => None,
            (Owner::Track(index), Owner::Track(gone)) if index > gone => {
                Some((Owner::Track(index - 1), part))
            }
            (Owner::Piece(index), Owner::Piece(gone)) if index > gone => {
                Some((Owner::Piece(index - 1), part))
            }
            _ => Some((owner, part)),
        };
        self.parts = self.parts.iter().filter_map(follow).collect();
    }

    /// Each track and piece of which any part is selected, with those parts in order.
    pub fn by_owner(&self) -> BTreeMap<Owner, Vec<Part>> {
        let mut owners: BTreeMap<Owner, Vec<Part>> = BTreeMap::new();
        self.parts.iter().for_each(|&(owner, part)| owners.entry(owner).or_default().push(part));
        owners
    }
}
