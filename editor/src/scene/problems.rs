//! A level's problems, each with the node that it is about.

use fairground_rules::level::{Declaration, Place, Problem, Severity};
use fyrox::{core::pool::Handle, scene::node::Node};
use glam::Vec2;

use super::SceneLevel;

/// One line of the list of problems.
#[derive(Clone, PartialEq)]
pub struct SceneProblem {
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
pub fn list_problems(
    game: &Declaration,
    scene_level: &SceneLevel,
    problems: &[Problem],
) -> Vec<SceneProblem> {
    let unsavable = scene_level.unsavable.iter().map(|item| SceneProblem {
        severity: Severity::Warning,
        text: item.message.clone(),
        node: Some(item.node),
        at: None,
    });
    let problems = problems.iter().map(|problem| SceneProblem {
        severity: problem.severity,
        text: problem.to_string(),
        node: node_at(scene_level, &problem.place),
        at: problem.locate(&scene_level.level, game),
    });
    unsavable.chain(problems).collect()
}

fn node_at(scene_level: &SceneLevel, place: &Place) -> Option<Handle<Node>> {
    match *place {
        Place::TopLevel("grid") | Place::Row(_) | Place::Cell { .. } => scene_level.map,
        Place::TopLevel("tracks") => scene_level.tracks.first().map(|track| track.node),
        Place::Track(track) => Some(scene_level.tracks[track].node),
        Place::TrackPoint { track, point } => Some(scene_level.tracks[track].points[point].node),
        Place::Span { track, span } => Some(scene_level.tracks[track].spans[span].0),
        Place::Piece(piece) | Place::PieceSetting { piece, .. } => Some(scene_level.pieces[piece].node),
        Place::TopLevel(_) | Place::Setting(_) | Place::Word(_) | Place::Question(_) => None,
    }
}
