//! What a shot does to a line that stands still, with no motion in between. A test holds it to the real rules.

use std::ops::Range;

use crate::games::luxor::{Color, Kind, Marble, chain::MATCH_LENGTH};

/// One lane's spheres from rear to front, without their pusher.
pub(super) type Row = Vec<Marble>;

/// Where on a row a shot lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Touch {
    /// The sphere that it strikes, or none for the pusher.
    pub struck: Option<usize>,
    /// The index that it would have if it went in.
    pub opening: usize,
}

pub(super) fn shoot(row: &mut Row, Touch { struck, opening }: Touch, color: Color) {
    let mut next = match struck.filter(|&struck| row[struck].stops_shots()) {
        Some(struck) if wear(row, struck) => close(row, struck..struck + 1),
        Some(_) => None,
        None => {
            row.insert(opening, Marble::plain(color));
            Some(opening)
        }
    };
    while let Some(mut gone) =
        next.map(|index| run_through(row, index)).filter(|run| run.len() >= MATCH_LENGTH)
    {
        gone.start -= usize::from(gone.start > 0 && wear(row, gone.start - 1));
        gone.end += usize::from(gone.end < row.len() && wear(row, gone.end));
        next = close(row, gone);
    }
}

/// Cracks a stone or thaws ice. Whether the sphere crumbles.
fn wear(row: &mut Row, index: usize) -> bool {
    match row[index].kind {
        Kind::CrackedStone => return true,
        Kind::Stone => row[index].kind = Kind::CrackedStone,
        Kind::Ice => {
            let ice = stretch_through(row, index, |marble| marble.kind == Kind::Ice);
            row[ice].iter_mut().for_each(|marble| marble.kind = Kind::Plain);
        }
        _ => {}
    }
    false
}

/// Takes spheres out, and gives the index of the join if the same colour meets there.
fn close(row: &mut Row, gone: Range<usize>) -> Option<usize> {
    let join = gone.start;
    row.drain(gone);
    (row.get(join.checked_sub(1)?)?.matching_color()? == row.get(join)?.matching_color()?).then_some(join)
}

fn run_through(row: &Row, index: usize) -> Range<usize> {
    stretch_through(row, index, |marble| marble.matching_color() == row[index].matching_color())
}

fn stretch_through(row: &Row, index: usize, belongs: impl Fn(&&Marble) -> bool) -> Range<usize> {
    index - row[..index].iter().rev().take_while(&belongs).count()
        ..index + row[index..].iter().take_while(&belongs).count()
}
