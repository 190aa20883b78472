//! Places, shapes and moves things by mouse. A gesture changes the graph as it goes, and becomes one
//! command when it ends.

use fairground_rules::{
    geometry::spatial::Capsule,
    level::{Declaration, Outline, Piece, Track},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    command::Command,
    scene::commands::graph::{AddModelCommand, MoveNodeCommand},
    world::selection::GraphSelection,
};
use glam::Vec2;

use super::{
    Tool,
    picking::{Grip, Picker},
};
use crate::{
    scene::{Builder, Line, Reading, Role, Subject, space},
    workshop::commands::{self, Retag},
};

/// The screen's pixels within which a thing is hit.
const REACH: f32 = 12.0;
/// The screen's pixels that the pointer must travel before a click becomes a drag.
const SLACK: f32 = 3.0;
/// Pixels between the places that things snap to, where there is no grid.
const SNAP: f32 = 20.0;
/// The screen's pixels that the pointer may stray from a track while it drags a span's end.
const SPAN_REACH: f32 = 80.0;
/// How long a span is made by a click with no drag, counted in points.
const CLICKED_SPAN: f32 = 0.5;

/// The mouse, in the level's pixels.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub at: Vec2,
    /// The level's pixels to one of the screen's.
    pub scale: f32,
    pub has_shift: bool,
    pub has_control: bool,
}

impl Pointer {
    /// On a grid, things snap to half cells unless Shift is held. Elsewhere they snap only while it is.
    fn snapped(self, game: &Declaration, point: Vec2) -> Vec2 {
        let step = match (game.tiles.is_empty(), self.has_shift) {
            (true, true) => SNAP,
            (false, false) => game.cell_size / 2.0,
            _ => 1.0,
        };
        (point / step).round() * step + 0.0
    }

    fn picker(self, reading: &Reading, reach: f32) -> Picker<'_> {
        Picker { reading, spot: Capsule::circle(self.at, reach * self.scale) }
    }
}

struct Gesture {
    start: Vec2,
    has_moved: bool,
    grip: Grip,
    /// The nodes that follow the pointer, each with the position and the tag that it had.
    held: Vec<(Handle<Node>, Vector3<f32>, String)>,
    /// What the gesture has added to the graph.
    added: Option<Handle<Node>>,
}

#[derive(Default)]
pub struct Shaper {
    pub tool: Tool,
    /// The track or piece that was selected last, which points are added to.
    line: Handle<Node>,
    gesture: Option<Gesture>,
}

impl Shaper {
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Begins a gesture, and gives what should be selected if that is to change.
    pub fn press(
        &mut self,
        builder: &mut Builder,
        reading: &Reading,
        (root, selected): (Handle<Node>, &[Handle<Node>]),
        pointer: Pointer,
    ) -> Option<Vec<Handle<Node>>> {
        self.note_selection(reading, selected);
        let picker = pointer.picker(reading, REACH);
        let grip = picker.grip(selected);
        if let Some((added, grip)) = self.add(builder, reading, (root, selected), pointer, grip) {
            self.begin(builder.graph, pointer, grip, &[grip.node()], Some(added));
            return None;
        }
        let on_line = || picker.line(reading.lines()).and_then(|(line, _)| reading.lines().nth(line));
        let grip = grip
            .or_else(|| picker.body(builder.game, builder.art, selected))
            .or_else(|| on_line().map(|line| Grip::Node(line.node, line.corners[0].at)));
        let mut selection = GraphSelection::from_list(selected.to_vec());
        match grip {
            Some(grip) if pointer.has_control => selection.insert_or_exclude(grip.node()),
            Some(grip) => {
                if !selection.contains(grip.node()) || matches!(grip, Grip::SpanEnd { .. }) {
                    selection.nodes = vec![grip.node()];
                }
                // A selection box also takes in the map and the level, which all places count from.
                let mut movable = selection.clone();
                movable.nodes.retain(|&node| ![reading.map, reading.header].contains(&Some(node)));
                self.begin(builder.graph, pointer, grip, &movable.root_nodes(builder.graph), None);
            }
            None if pointer.has_control => {}
            None => selection.nodes.clear(),
        }
        (selection.nodes != selected).then_some(selection.nodes)
    }

    pub fn drag(&mut self, graph: &mut Graph, game: &Declaration, reading: &Reading, pointer: Pointer) {
        let Some(gesture) = &mut self.gesture else { return };
        gesture.has_moved |= pointer.at.distance(gesture.start) > SLACK * pointer.scale;
        match gesture.grip {
            _ if !gesture.has_moved => {}
            Grip::Node(_, anchor) => {
                let offset = pointer.snapped(game, anchor + pointer.at - gesture.start) - anchor;
                for (node, position, _) in &gesture.held {
                    let inward = space::global_placement(graph, graph[*node].parent()).inverse();
                    let offset = space::showable(inward.transform_vector2(offset));
                    graph[*node].set_position(position + space::to_scene(offset, 0.0));
                }
            }
            Grip::SpanEnd { track, node, other_end } => {
                let line = &reading.tracks[track];
                let place = pointer.picker(reading, SPAN_REACH).line([line].into_iter());
                if let (Some((_, place)), Some(Role::Span { rank, kind, .. })) =
                    (place, Role::of(&graph[node]))
                {
                    let [from, to] =
                        [place.min(other_end), place.max(other_end)].map(|end| line.rank_at(end));
                    graph[node].set_tag(Role::Span { rank, kind, from, to }.tag());
                }
            }
        }
    }

    /// Ends any gesture: puts the graph back as it was, and gives the commands that make the change.
    pub fn release(&mut self, graph: &mut Graph) -> Vec<Command> {
        let Some(Gesture { grip, held, added, .. }) = self.gesture.take() else { return Vec::new() };
        if let Some(added) = added {
            let nodes = graph.take_reserve_sub_graph(added);
            return vec![Command::new(AddModelCommand::new(nodes)), commands::select(vec![grip.node()])];
        }
        let mut commands: Vec<Command> = Vec::new();
        for (node, position, tag) in held {
            let moved = **graph[node].local_transform().position();
            if moved != position {
                commands.push(Command::new(MoveNodeCommand::new(node, position, moved)));
            }
            if graph[node].tag() != tag {
                commands.push(Command::new(Retag { node, tag: graph[node].set_tag(tag) }));
            }
        }
        commands
    }

    /// Remembers whose node is selected, so that deleting a point does not lose its line.
    pub fn note_selection(&mut self, reading: &Reading, selected: &[Handle<Node>]) {
        match selected.first().and_then(|&node| reading.subject(node)) {
            Some(Subject::Track(track) | Subject::TrackPoint { track, .. } | Subject::Span { track, .. }) => {
                self.line = reading.tracks[track].node;
            }
            Some(Subject::Piece(piece) | Subject::PiecePoint { piece, .. }) => {
                self.line = reading.pieces[piece].node
            }
            Some(Subject::Map) | None => {}
        }
    }

    fn begin(
        &mut self,
        graph: &Graph,
        pointer: Pointer,
        grip: Grip,
        nodes: &[Handle<Node>],
        added: Option<Handle<Node>>,
    ) {
        let hold = |&node: &Handle<Node>| {
            (node, **graph[node].local_transform().position(), graph[node].tag_owned())
        };
        let held = nodes.iter().map(hold).collect();
        self.gesture = Some(Gesture { start: pointer.at, has_moved: false, grip, held, added });
    }

    /// Adds what the tool makes, if it makes anything here. Gives the new node and what to drag it by.
    fn add(
        &mut self,
        builder: &mut Builder,
        reading: &Reading,
        (root, selected): (Handle<Node>, &[Handle<Node>]),
        pointer: Pointer,
        grip: Option<Grip>,
    ) -> Option<(Handle<Node>, Grip)> {
        let (game, at) = (builder.game, pointer.snapped(builder.game, pointer.at));
        let next_rank = |lines: &[Line]| lines.last().map_or(0.0, |last| last.rank + 1.0);
        let (added, held, at) = match self.tool {
            Tool::Track => {
                let track = builder.track(root, next_rank(&reading.tracks), &Track::default());
                self.tool = Tool::Points;
                (track, builder.point(track, 0.0, at), at)
            }
            Tool::Piece(kind) if grip.is_none() => {
                let kind = &game.pieces[kind];
                let piece = Piece { kind: kind.name.to_owned(), at, ..Piece::default() };
                let piece = builder.piece(root, next_rank(&reading.pieces), &piece);
                if kind.outline == Outline::Required {
                    self.tool = Tool::Points;
                }
                (piece, piece, at)
            }
            Tool::Points => {
                let (line, rank, at) = self.new_point(game, reading, selected, pointer, grip)?;
                let point = builder.point(line, rank, Vec2::ZERO);
                (point, point, at)
            }
            Tool::Span(kind) if !matches!(grip, Some(Grip::SpanEnd { .. })) => {
                let (track, place) = pointer.picker(reading, 2.0 * REACH).line(reading.tracks.iter())?;
                let (line, kind) = (&reading.tracks[track], game.tracks.as_ref()?.spans[kind].name);
                let end = (place + CLICKED_SPAN).min((line.corners.len() - 1) as f32);
                let rank = line.spans.last().map_or(0.0, |last| last.1 + 1.0);
                let node = builder.span(line.node, rank, kind, [place, end].map(|end| line.rank_at(end)));
                return Some((node, Grip::SpanEnd { track, node, other_end: place }));
            }
            _ => return None,
        };
        let position = commands::local_position(builder.graph, held, at + reading.origin);
        builder.graph[held].set_position(position);
        Some((added, Grip::Node(held, at)))
    }

    /// Where a click adds a point: its line's node, its rank and its place.
    fn new_point(
        &self,
        game: &Declaration,
        reading: &Reading,
        selected: &[Handle<Node>],
        pointer: Pointer,
        grip: Option<Grip>,
    ) -> Option<(Handle<Node>, f64, Vec2)> {
        let takes_points = |(_, piece): &(&Line, &Piece)| {
            game.piece(&piece.kind).is_some_and(|kind| kind.outline != Outline::Never)
        };
        let outlined =
            reading.pieces.iter().zip(&reading.level.pieces).filter(takes_points).map(|(line, _)| line);
        let line = reading
            .tracks
            .iter()
            .chain(outlined)
            .find(|line| line.node == self.line)
            .or(reading.tracks.last());
        let at = match (grip, line) {
            (None, _) => match pointer.picker(reading, REACH).line(reading.lines()) {
                Some((index, place)) => {
                    let line = reading.lines().nth(index)?;
                    return Some((line.node, line.rank_at(place), line.position(place).round()));
                }
                None => pointer.snapped(game, pointer.at),
            },
            // A click back on the piece, straight after its last point, closes the loop.
            (Some(Grip::Node(node, at)), Some(line @ Line { corners, .. }))
                if node == line.node
                    && corners.len() > 2
                    && line.corners.last().is_some_and(|last| last.at != at && selected == [last.node]) =>
            {
                at
            }
            _ => return None,
        };
        let line = line?;
        let rank = match line.corners.as_slice() {
            [first, _, ..] if first.node != line.node && selected == [first.node] => first.rank - 1.0,
            corners => corners.last().map_or(0.0, |last| last.rank + 1.0),
        };
        Some((line.node, rank, at))
    }
}
