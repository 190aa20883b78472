//! One drag of the mouse. It changes the graph as it goes, and becomes one step of the history when it ends.

use fairground_rules::{
    edit::{self, IndexedLevel},
    level::Span,
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    command::Command,
    scene::commands::graph::{AddModelCommand, DeleteSubGraphCommand, MoveNodeCommand},
};
use glam::Vec2;

use super::Pointer;
use crate::{
    commands::{self, Retag},
    scene::{self, NodeRole, coordinates},
};

/// The screen's pixels that the pointer must travel before a click becomes a drag.
const DRAG_THRESHOLD: f32 = 3.0;
/// The screen's pixels that the pointer may be from a track while it drags a span's end.
const SPAN_REACH: f32 = 80.0;

/// What follows the pointer.
#[derive(Clone, Copy, PartialEq)]
pub enum DragHandle {
    /// A point, a piece or a whole track, and the position of it that snaps.
    Node(Handle<Node>, Vec2),
    /// One end of a span, with the places of this end and of the other.
    SpanEnd { track: usize, node: Handle<Node>, ends: [f32; 2] },
}

impl DragHandle {
    pub fn node(self) -> Handle<Node> {
        let (Self::Node(node, _) | Self::SpanEnd { node, .. }) = self;
        node
    }
}

pub struct Gesture {
    start: Vec2,
    has_moved: bool,
    handle: DragHandle,
    /// The nodes that move with the handle, each with the position that it had.
    moved: Vec<(Handle<Node>, Vector3<f32>)>,
    /// Each node that has been given another role, with the tag that it had.
    retagged: Vec<(Handle<Node>, String)>,
    /// What the gesture has added to the graph.
    added: Option<Handle<Node>>,
}

impl Gesture {
    pub fn new(
        graph: &Graph,
        start: Vec2,
        handle: DragHandle,
        moved: &[Handle<Node>],
        added: Option<Handle<Node>>,
    ) -> Self {
        let moved = moved.iter().map(|&node| (node, **graph[node].local_transform().position())).collect();
        Self { start, has_moved: false, handle, moved, retagged: Vec::new(), added }
    }

    /// Gives a node another role, as a part of the gesture.
    pub fn retag(&mut self, graph: &mut Graph, node: Handle<Node>, role: &NodeRole) {
        let old = graph[node].set_tag(role.tag());
        if self.added != Some(node) && self.retagged.iter().all(|known| known.0 != node) {
            self.retagged.push((node, old));
        }
    }

    pub fn drag(&mut self, graph: &mut Graph, level: &IndexedLevel, pointer: Pointer) {
        self.has_moved |= pointer.at.distance(self.start) > DRAG_THRESHOLD * pointer.scale;
        match self.handle {
            _ if !self.has_moved => {}
            DragHandle::Node(_, anchor) => {
                let offset = pointer.snapped(level.game(), anchor + pointer.at - self.start) - anchor;
                for &(node, position) in &self.moved {
                    let to_local = coordinates::global_transform(graph, graph[node].parent()).inverse();
                    let offset = coordinates::displayable(to_local.transform_vector2(offset));
                    graph[node].set_position(position + coordinates::to_scene(offset, 0.0));
                }
            }
            DragHandle::SpanEnd { track, node, ends: [last, fixed] } => {
                let place = pointer.picker(level, SPAN_REACH).drag_span_end(track, last);
                self.handle = DragHandle::SpanEnd { track, node, ends: [place, fixed] };
                if let Some((order, old)) = span_of(&graph[node])
                    && let Some(span) = edit::span_between(&old.kind, [edit::snap_place(place), fixed])
                {
                    self.retag(graph, node, &NodeRole::Span { order, span });
                }
            }
        }
    }

    /// Puts the graph back as it was, and gives the commands that make the change.
    pub fn finish(self, graph: &mut Graph) -> Vec<Command> {
        let has_changed_span =
            matches!(self.handle, DragHandle::SpanEnd { .. }) && (self.has_moved || self.added.is_some());
        let mut steps =
            if has_changed_span { cut_covered_spans(graph, self.handle.node()) } else { Vec::new() };
        for (node, tag) in self.retagged {
            if graph[node].tag() != tag {
                steps.push(Command::new(Retag { node, tag: graph[node].set_tag(tag) }));
            }
        }
        if let Some(added) = self.added {
            steps.push(Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(added))));
            steps.push(commands::select(vec![self.handle.node()]));
            return steps;
        }
        for (node, from) in self.moved {
            let to = **graph[node].local_transform().position();
            if to != from {
                steps.push(Command::new(MoveNodeCommand::new(node, from, to)));
            }
        }
        steps
    }
}

fn span_of(node: &Node) -> Option<(f64, Span)> {
    let NodeRole::Span { order, span } = NodeRole::of(node)? else { return None };
    Some((order, span))
}

/// The commands by which a span takes over from the others on its track.
fn cut_covered_spans(graph: &mut Graph, covering: Handle<Node>) -> Vec<Command> {
    let Some((_, new)) = span_of(&graph[covering]) else { return Vec::new() };
    let (track, mut steps) = (graph[covering].parent(), Vec::new());
    for node in graph[track].children().to_vec() {
        let Some((order, span)) = span_of(&graph[node]).filter(|_| node != covering) else { continue };
        let mut parts = edit::uncovered_parts(&span, &new).into_iter();
        match parts.next() {
            None => steps.push(Command::new(DeleteSubGraphCommand::new(node))),
            Some(part) if part == span => {}
            Some(span) => steps.push(Command::new(Retag { node, tag: NodeRole::Span { order, span }.tag() })),
        }
        if let Some(rest) = parts.next() {
            let rest = scene::add_span(graph, track, order.next_up(), rest);
            steps.push(Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(rest))));
        }
    }
    steps
}
