//! Keeps spans where they are when their track gains or loses points.

use std::collections::BTreeMap;

use fairground_rules::edit::remap_spans;
use fyrox::{core::pool::Handle, scene::node::Node};

use super::{NodeRole, SceneLevel};

/// The spans of each track whose points have other indices now, with the roles that leave them in place. One that lay
/// only on a part of the track that is gone has none.
pub fn span_roles(before: &SceneLevel, after: &SceneLevel) -> Vec<(Handle<Node>, Option<NodeRole>)> {
    let mut roles: Vec<(Handle<Node>, Option<NodeRole>)> = Vec::new();
    for (old, old_track) in before.tracks.iter().zip(&before.level.tracks) {
        let mut tracks = after.tracks.iter().zip(&after.level.tracks);
        let Some((new, new_track)) = tracks.find(|(new, _)| new.node == old.node) else { continue };
        let indices: BTreeMap<Handle<Node>, usize> =
            new.points.iter().map(|point| point.node).zip(0..).collect();
        let points = old.points.iter().enumerate();
        let kept: Vec<(usize, usize)> =
            points.filter_map(|(index, point)| Some((index, *indices.get(&point.node)?))).collect();
        let has_lost_points = kept.len() < old.points.len();
        if !has_lost_points && kept.iter().all(|(old, new)| old == new) {
            continue;
        }
        let spans = remap_spans(&old_track.spans, &old_track.points, &new_track.points, &kept);
        for (&(node, order), span) in old.spans.iter().zip(spans) {
            if new.spans.contains(&(node, order)) && (has_lost_points || span.is_some()) {
                roles.push((node, span.map(|span| NodeRole::Span { order, span })));
            }
        }
    }
    roles
}
