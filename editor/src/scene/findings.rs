//! A level's problems, each traced to the node that is to blame.

use fairground_rules::level::{Declaration, Place, Problems, Severity};
use fyrox::{core::pool::Handle, scene::node::Node};
use glam::Vec2;

use super::Reading;

/// One line of the list of problems.
#[derive(Clone, PartialEq)]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// The place, the cause and the remedy.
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
    let problems = problems.0.iter().map(|problem| Finding {
        severity: problem.severity,
        text: problem.to_string(),
        node: culprit(reading, &problem.place),
        at: problem.locate(&reading.level, game),
    });
    strays.chain(problems).collect()
}

fn culprit(reading: &Reading, place: &Place) -> Option<Handle<Node>> {
    match *place {
        Place::TopLevel("grid") | Place::Row(_) | Place::Cell { .. } => reading.map,
        Place::TopLevel("tracks") => reading.tracks.first().map(|track| track.node),
        Place::Track(track) => Some(reading.tracks[track].node),
        Place::TrackPoint { track, point } => Some(reading.tracks[track].corners[point].node),
        Place::Span { track, span } => Some(reading.tracks[track].spans[span].0),
        Place::Piece(piece) | Place::PieceSetting { piece, .. } => Some(reading.pieces[piece].node),
        Place::TopLevel(_) | Place::Setting(_) | Place::Word(_) | Place::Question(_) => None,
    }
}
