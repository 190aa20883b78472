//! A level's problems, each traced to the node that is to blame.

use fairground_rules::level::{Declaration, Place, Problems, Severity};
use fyrox::{core::pool::Handle, scene::node::Node};
use glam::Vec2;

use crate::scene::Reading;

#[derive(Clone, PartialEq)]
pub struct Finding {
    pub severity: Severity,
    pub text: String,
    /// With none, it is the level as a whole.
    pub node: Option<Handle<Node>>,
    /// Where to mark it, in the level's pixels.
    pub at: Option<Vec2>,
}

/// What saving would lose, then what the rules have to say of the very level that was read.
pub fn findings(game: &Declaration, reading: &Reading, problems: &Problems) -> Vec<Finding> {
    let strays = reading.strays.iter().map(|stray| Finding {
        severity: Severity::Warning,
        text: stray.complaint.clone(),
        node: Some(stray.node),
        at: None,
    });
    let problems = problems.0.iter().map(|problem| {
        let (node, at) = culprit(game, reading, &problem.place);
        Finding { severity: problem.severity, text: problem.to_string(), node, at }
    });
    strays.chain(problems).collect()
}

fn culprit(game: &Declaration, reading: &Reading, place: &Place) -> (Option<Handle<Node>>, Option<Vec2>) {
    let cell =
        |column: usize, row: usize| Some((Vec2::new(column as f32, row as f32) + 0.5) * game.cell_size);
    match *place {
        Place::Field("grid") => (reading.map, None),
        Place::Field("tracks") => (reading.tracks.first().map(|track| track.node), None),
        Place::Row(row) => (reading.map, cell(0, row)),
        Place::Cell { column, row } => (reading.map, cell(column, row)),
        Place::Track(track) => (Some(reading.tracks[track].node), None),
        Place::TrackPoint { track, point } => {
            let corner = reading.tracks[track].corners[point];
            (Some(corner.node), Some(corner.at))
        }
        Place::Span { track, span } => {
            let line = &reading.tracks[track];
            (Some(line.spans[span].0), Some(line.position(reading.level.tracks[track].spans[span].from)))
        }
        Place::Piece(piece) | Place::PieceSetting { piece, .. } => {
            let corner = reading.pieces[piece].corners[0];
            (Some(corner.node), Some(corner.at))
        }
        Place::Field(_) | Place::Setting(_) | Place::Word(_) | Place::Question(_) => (None, None),
    }
}
