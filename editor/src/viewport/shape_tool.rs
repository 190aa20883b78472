//! What a press of the mouse begins: it places, shapes or selects tracks, spans and pieces.

use fairground_rules::{
    edit::{self, IndexedLevel, Owner, PathHandle, Picker, Selection},
    level::{Outline, Piece, Track, decorations},
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{command::Command, world::selection::GraphSelection};
use glam::Vec2;

use super::{
    Pointer,
    gesture::{DragHandle, Gesture},
};
use crate::{
    commands,
    scene::{self, ArtCache, SceneBuilder, SceneLevel, ScenePath},
    tool::Tool,
};

/// The screen's pixels within which a thing is hit.
const REACH: f32 = 12.0;
/// How long a span is made by a click with no drag, counted in points.
const CLICKED_SPAN: f32 = 0.5;

/// A press of the mouse, and the scene as it was then.
#[derive(Clone, Copy)]
pub struct Press<'a> {
    pub pointer: Pointer,
    pub root: Handle<Node>,
    pub scene_level: &'a SceneLevel,
    /// The same level.
    pub index: &'a IndexedLevel,
    pub selected: &'a [Handle<Node>],
}

impl<'a> Press<'a> {
    /// The point or the end of a span that is hit.
    fn handle(self, selection: &Selection) -> Option<DragHandle> {
        let point = || {
            self.picker().point(selection, |_, _| true).map(|(owner, index)| PathHandle::Point(owner, index))
        };
        Some(match self.curve_picker(REACH).map_or_else(point, |picker| picker.handle(selection))? {
            PathHandle::Point(owner, index) => {
                let point = self.scene_level.path(owner).points[index];
                DragHandle::Node(point.node, point.at)
            }
            PathHandle::SpanEnd { track, span, ends } => {
                DragHandle::SpanEnd { track, node: self.scene_level.tracks[track].spans[span].0, ends }
            }
        })
    }

    /// The piece whose icon is hit, or else the track or the piece whose path is.
    fn body(self, art: &mut ArtCache, selection: &Selection) -> Option<DragHandle> {
        let piece = self.picker().piece(selection, |kind| Some(art.piece(self.index.game(), kind).0?.bounds));
        let owner =
            piece.map(Owner::Piece).or_else(|| Some(self.curve_picker(REACH)?.path(|_, _| true)?.0))?;
        let path = self.scene_level.path(owner);
        Some(DragHandle::Node(path.node, path.points.first()?.at))
    }

    fn picker(self) -> Picker<'a> {
        self.pointer.picker(self.index, REACH)
    }

    /// For a query that makes curves.
    fn curve_picker(self, reach: f32) -> Option<Picker<'a>> {
        (!self.scene_level.is_too_long).then(|| self.pointer.picker(self.index, reach))
    }

    fn snapped(self) -> Vec2 {
        self.pointer.snapped(self.index.game(), self.pointer.at)
    }

    /// Puts a new node at a position in the level, and begins to drag it. `added` is that node, or a new one above it.
    fn drag_new(self, graph: &mut Graph, added: Handle<Node>, node: Handle<Node>, at: Vec2) -> Gesture {
        let position = commands::local_position(graph, node, at + self.scene_level.origin);
        graph[node].set_position(position);
        Gesture::new(graph, self.pointer.at, DragHandle::Node(node, at), &[node], Some(added))
    }
}

#[derive(Default)]
pub struct ShapeTool {
    pub tool: Tool,
    /// The track or piece that was selected last, which points are added to.
    path: Handle<Node>,
    gesture: Option<Gesture>,
}

impl ShapeTool {
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Begins a gesture, and gives what should be selected if that is to change.
    pub fn press(&mut self, builder: &mut SceneBuilder, press: Press) -> Option<Vec<Handle<Node>>> {
        let Press { pointer, scene_level, selected, .. } = press;
        self.note_selection(scene_level, selected);
        let parts = scene_level.selection(selected);
        let handle = press.handle(&parts);
        self.gesture = self.add(builder, press, handle);
        if self.gesture.is_some() {
            return None;
        }
        let mut selection = GraphSelection::from_list(selected.to_vec());
        match handle.or_else(|| press.body(builder.art, &parts)) {
            Some(handle) if pointer.has_control => selection.insert_or_exclude(handle.node()),
            Some(handle) => {
                if !selection.contains(handle.node()) || matches!(handle, DragHandle::SpanEnd { .. }) {
                    selection.nodes = vec![handle.node()];
                }
                // A selection box also takes in the map and the level, which all positions count from.
                let mut movable = selection.clone();
                movable.nodes.retain(|&node| ![scene_level.map, scene_level.header].contains(&Some(node)));
                let moved = movable.root_nodes(builder.graph);
                self.gesture = Some(Gesture::new(builder.graph, pointer.at, handle, &moved, None));
            }
            None if pointer.has_control => {}
            None => selection.nodes.clear(),
        }
        (selection.nodes != selected).then_some(selection.nodes)
    }

    pub fn drag(&mut self, graph: &mut Graph, index: &IndexedLevel, pointer: Pointer) {
        if let Some(gesture) = &mut self.gesture {
            gesture.drag(graph, index, pointer);
        }
    }

    /// Ends any gesture: puts the graph back as it was, and gives the commands that make the change.
    pub fn release(&mut self, graph: &mut Graph) -> Vec<Command> {
        self.gesture.take().map_or_else(Vec::new, |gesture| gesture.finish(graph))
    }

    /// Remembers whose node is selected, so that deleting a point does not lose its path.
    pub fn note_selection(&mut self, scene_level: &SceneLevel, selected: &[Handle<Node>]) {
        if let Some((owner, _)) = selected.first().and_then(|&node| scene_level.part_of(node)) {
            self.path = scene_level.path(owner).node;
        }
    }

    /// Adds what the tool makes, if it makes anything here.
    fn add(&mut self, builder: &mut SceneBuilder, press: Press, hit: Option<DragHandle>) -> Option<Gesture> {
        let (Press { root, scene_level, .. }, game, at) = (press, builder.game, press.snapped());
        let next_order = |paths: &[ScenePath]| paths.last().map_or(0.0, |last| last.order + 1.0);
        match self.tool {
            Tool::Track => {
                let track = builder.track(root, next_order(&scene_level.tracks), &Track::default());
                let point = builder.point(track, 0.0, at);
                self.tool = Tool::Points;
                Some(press.drag_new(builder.graph, track, point, at))
            }
            Tool::Piece(kind) if hit.is_none() => {
                let kind = game.placeable_pieces()[kind];
                let piece = Piece {
                    kind: kind.name.to_owned(),
                    at,
                    text: decorations::first_text(kind.name),
                    ..Piece::default()
                };
                let piece = builder.piece(root, next_order(&scene_level.pieces), &piece);
                if kind.outline == Outline::Required {
                    self.tool = Tool::Points;
                }
                Some(press.drag_new(builder.graph, piece, piece, at))
            }
            Tool::Points => {
                let (path, index, at) = self.new_point(press, hit)?;
                let point = builder.point(path.node, path.order_for_index(index), Vec2::ZERO);
                let mut gesture = press.drag_new(builder.graph, point, point, at);
                let after = SceneLevel::of(builder.graph, root, game, &scene_level.level);
                for (span, role) in scene::span_roles(scene_level, &after) {
                    role.into_iter().for_each(|role| gesture.retag(builder.graph, span, &role));
                }
                Some(gesture)
            }
            Tool::Span(kind) if !matches!(hit, Some(DragHandle::SpanEnd { .. })) => {
                let (track, place) = press.curve_picker(2.0 * REACH)?.track()?;
                let (path, start) = (&scene_level.tracks[track], edit::snap_place(place));
                let end = (start + CLICKED_SPAN).min((path.points.len() - 1) as f32);
                let end = if end > start { end } else { start - CLICKED_SPAN };
                let span = edit::span_between(game.tracks.as_ref()?.spans[kind].name, [start, end])?;
                let node = scene::add_span(builder.graph, path.node, path.next_span_order(), span);
                let handle = DragHandle::SpanEnd { track, node, ends: [end, start] };
                Some(Gesture::new(builder.graph, press.pointer.at, handle, &[], Some(node)))
            }
            _ => None,
        }
    }

    /// Where a click adds a point: its path, its index there and its position.
    fn new_point<'a>(
        &self,
        press: Press<'a>,
        hit: Option<DragHandle>,
    ) -> Option<(&'a ScenePath, usize, Vec2)> {
        let Press { scene_level, selected, .. } = press;
        if hit.is_none()
            && let Some((owner, segment, at)) = press.curve_picker(REACH).and_then(Picker::insertion)
        {
            return Some((scene_level.path(owner), segment + 1, edit::snap_to_pixel(at)));
        }
        let takes_points = |(_, piece): &(&ScenePath, &Piece)| {
            press.index.game().piece(&piece.kind).is_some_and(|kind| kind.outline != Outline::Never)
        };
        let outlined = scene_level.pieces.iter().zip(&scene_level.level.pieces).filter(takes_points);
        let mut paths = scene_level.tracks.iter().chain(outlined.map(|(path, _)| path));
        let path = paths.find(|path| path.node == self.path).or(scene_level.tracks.last())?;
        let at = match (hit, path.points.as_slice()) {
            (None, _) => press.snapped(),
            // A click back on the piece, straight after its last point, closes the loop.
            (Some(DragHandle::Node(node, at)), [_, _, .., last])
                if node == path.node && last.at != at && selected == [last.node] =>
            {
                at
            }
            _ => return None,
        };
        let is_at_start =
            matches!(path.points[..], [first, _, ..] if first.node != path.node && selected == [first.node]);
        Some((path, if is_at_start { 0 } else { path.points.len() }, at))
    }
}
