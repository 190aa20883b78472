//! Keeps spans where they are when points of their track are deleted.

use std::collections::BTreeMap;

use fairground_rules::edit::remap_spans;
use fyrox::{core::pool::Handle, scene::node::Node};

use super::{Reading, Role};

/// The spans of each track that has lost points, with the roles that leave them in place. One that lay only on a part
/// of the track that is gone has none.
pub fn span_roles(before: &Reading, after: &Reading) -> Vec<(Handle<Node>, Option<Role>)> {
    let mut roles: Vec<(Handle<Node>, Option<Role>)> = Vec::new();
    for (old, old_track) in before.tracks.iter().zip(&before.level.tracks) {
        let mut tracks = after.tracks.iter().zip(&after.level.tracks);
        let Some((new, new_track)) = tracks.find(|(new, _)| new.node == old.node) else { continue };
        let indices: BTreeMap<Handle<Node>, usize> =
            new.corners.iter().map(|corner| corner.node).zip(0..).collect();
        let corners = old.corners.iter().enumerate();
        let kept: Vec<(usize, usize)> =
            corners.filter_map(|(index, corner)| Some((index, *indices.get(&corner.node)?))).collect();
        if kept.len() == old.corners.len() {
            continue;
        }
        let spans = remap_spans(&old_track.spans, &old_track.points, &new_track.points, &kept);
        for (&(node, rank), span) in old.spans.iter().zip(spans).filter(|pair| new.spans.contains(pair.0)) {
            let role = span.map(|span| Role::Span {
                rank,
                from: new.rank_at(span.from),
                to: new.rank_at(span.to),
                kind: span.kind,
            });
            roles.push((node, role));
        }
    }
    roles
}
