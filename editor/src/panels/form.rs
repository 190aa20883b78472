//! What the inspector offers for the selection, and the commands that an entry makes. There are no widgets here.

use fairground_rules::{
    level::{Declaration, Piece, Range, Setting, Settings, Value},
    limits,
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    command::Command,
    scene::commands::graph::{MoveNodeCommand, RotateNodeCommand},
};

use crate::{
    scene::{Corner, Line, Reading, Role, Subject, space},
    workshop::commands::{self, Retag},
};

const FARTHEST: f64 = limits::COORDINATE as f64;
const LONGEST_SIDE: u32 = limits::GRID_SIDE as u32;
const PLACE: [Setting; 2] = [
    Setting::number("x", -FARTHEST, FARTHEST, 0.0, "Pixels from the left.").untyped(),
    Setting::number("y", -FARTHEST, FARTHEST, 0.0, "Pixels from the top.").untyped(),
];
const SIZE: [Setting; 2] = [
    Setting::whole("columns", 1, LONGEST_SIDE, 1, "It never shrinks past a tile: erase first.").untyped(),
    Setting::whole("rows", 1, LONGEST_SIDE, 1, "Added and taken away at the bottom.").untyped(),
];

/// What a field changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Name,
    /// The setting that the field's label names.
    Setting,
    /// Along the axis of this number.
    Place(usize),
    Size(usize),
    Angle,
}

#[derive(Clone)]
pub struct Field {
    pub key: Key,
    pub label: String,
    pub help: String,
    /// A name has none, and nor has a setting that the game does not know.
    pub setting: Option<Setting>,
    pub value: Value,
    /// Whether the level gives it a value of its own, which can be taken away.
    pub is_given: bool,
}

impl Field {
    pub fn range(&self) -> Option<Range> {
        self.setting.map(|setting| setting.range)
    }

    /// A place or an angle is shown with no more digits than the level keeps.
    pub fn text(&self) -> String {
        match (self.key, &self.value) {
            (Key::Place(_) | Key::Angle, &Value::Number(number)) => (number as f32).to_string(),
            (_, value) => value.to_string(),
        }
    }
}

#[derive(Default)]
pub struct Form {
    pub title: String,
    pub help: String,
    /// The nodes that it changes. The values are those of the first.
    pub nodes: Vec<Handle<Node>>,
    pub fields: Vec<Field>,
}

impl Form {
    /// For what is selected, or for the level itself if that is no part of it.
    pub fn of(game: &Declaration, reading: &Reading, selected: &[Handle<Node>]) -> Self {
        let form = |title: String, help: &str, fields: Vec<Field>| Self {
            title,
            help: help.to_owned(),
            nodes: vec![selected[0]],
            fields,
        };
        let point = |corner: &Corner| {
            [0, 1].map(|axis| number(Key::Place(axis), &PLACE[axis], corner.at[axis].round())).to_vec()
        };
        let tracks_help = game.tracks.as_ref().map_or("", |tracks| tracks.help);
        match selected.first().and_then(|&node| reading.subject(node)) {
            None => Self::of_level(game, reading),
            Some(Subject::Map) => {
                let size =
                    [0, 1].map(|axis| number(Key::Size(axis), &SIZE[axis], reading.grid_size()[axis] as f32));
                form("Map".to_owned(), "For the level's settings, press Escape.", size.into())
            }
            Some(Subject::Track(track)) => form(format!("Track {}", track + 1), tracks_help, Vec::new()),
            Some(Subject::TrackPoint { track, corner }) => form(
                format!("Track {}, point {}", track + 1, corner + 1),
                tracks_help,
                point(&reading.tracks[track].corners[corner]),
            ),
            Some(Subject::Span { track, span }) => {
                let span = &reading.level.tracks[track].spans[span];
                let kind =
                    game.tracks.iter().flat_map(|tracks| tracks.spans).find(|kind| kind.name == span.kind);
                form(
                    format!("{}, from {} to {}", span.kind, span.from, span.to),
                    kind.map_or("", |kind| kind.help),
                    Vec::new(),
                )
            }
            Some(Subject::PiecePoint { piece, corner }) => form(
                format!("{}, point {corner}", reading.level.pieces[piece].kind),
                "",
                point(&reading.pieces[piece].corners[corner]),
            ),
            Some(Subject::Piece(index)) => {
                Self::of_pieces(game, reading, selected, index, point(&reading.pieces[index].corners[0]))
            }
        }
    }

    fn of_level(game: &Declaration, reading: &Reading) -> Self {
        let value = Value::Name(reading.level.name.clone());
        let help = "What players see it called.".to_owned();
        let mut fields = vec![Field {
            key: Key::Name,
            label: "name".to_owned(),
            help,
            setting: None,
            value,
            is_given: false,
        }];
        fields.extend(settings(game.all_settings(), &reading.level.settings));
        let items = reading.level.words.len() + reading.level.questions.len();
        let help = game
            .list
            .map(|_| format!("Its list of {items} is kept as it is. The in-game editor changes it."));
        Self {
            title: "Level".to_owned(),
            help: help.unwrap_or_default(),
            nodes: reading.header.into_iter().collect(),
            fields,
        }
    }

    /// The selected pieces of one kind share a form, apart from their places.
    fn of_pieces(
        game: &Declaration,
        reading: &Reading,
        selected: &[Handle<Node>],
        first: usize,
        place: Vec<Field>,
    ) -> Self {
        let (piece, node) = (&reading.level.pieces[first], reading.pieces[first].node);
        let alike =
            reading.pieces.iter().zip(&reading.level.pieces).filter(|other| other.1.kind == piece.kind);
        let others =
            alike.map(|other| other.0.node).filter(|other| *other != node && selected.contains(other));
        let nodes: Vec<Handle<Node>> = [node].into_iter().chain(others).collect();
        let kind = game.piece(&piece.kind);
        let mut fields = if nodes.len() == 1 { place } else { Vec::new() };
        if kind.is_some_and(|kind| kind.turns) || piece.angle != 0.0 {
            fields.push(number(Key::Angle, &Setting::ANGLE, piece.angle));
        }
        fields.extend(settings(kind.into_iter().flat_map(|kind| kind.settings), &piece.settings));
        let title =
            if nodes.len() == 1 { piece.kind.clone() } else { format!("{} × {}", nodes.len(), piece.kind) };
        Self { title, help: kind.map_or("", |kind| kind.help).to_owned(), nodes, fields }
    }

    /// The commands that give a field a value, or with none its default.
    pub fn enter(
        &self,
        graph: &Graph,
        reading: &Reading,
        field: &Field,
        value: Option<Value>,
    ) -> Vec<Command> {
        let mut commands: Vec<Command> = Vec::new();
        for &node in
            self.nodes.iter().filter(|&&node| reading.header == Some(node) || reading.subject(node).is_some())
        {
            match (field.key, Role::of(&graph[node]), &value) {
                (Key::Place(axis), _, &Some(Value::Number(number))) => {
                    let mut at = space::global_placement(graph, node).translation;
                    at[axis] = number as f32 + reading.origin[axis];
                    let (from, to) = (
                        **graph[node].local_transform().position(),
                        commands::local_position(graph, node, at),
                    );
                    commands.push(Command::new(MoveNodeCommand::new(node, from, to)));
                }
                (Key::Angle, _, &Some(Value::Number(degrees))) => {
                    let line = reading.pieces.iter().find(|line| line.node == node);
                    commands.extend(line.into_iter().flat_map(|line| turn(graph, line, degrees as f32)));
                }
                (_, Some(role), _) => commands
                    .push(Command::new(Retag { node, tag: changed(role, field, value.clone()).tag() })),
                (_, None, _) => {}
            }
        }
        commands
    }
}

fn number(key: Key, setting: &Setting, value: f32) -> Field {
    let (label, help) = (setting.name.to_owned(), setting.help.to_owned());
    Field { key, label, help, setting: Some(*setting), value: Value::Number(value.into()), is_given: false }
}

/// A field for each setting that is declared, after one for each that is given and is not.
fn settings<'a>(declared: impl Iterator<Item = &'a Setting> + Clone, given: &Settings) -> Vec<Field> {
    let unknown = given.0.iter().filter(|(name, _)| declared.clone().all(|setting| setting.name != *name));
    let unknown = unknown.map(|(name, value)| Field {
        key: Key::Setting,
        label: name.clone(),
        help: "There is no such setting. Reset removes it.".to_owned(),
        setting: None,
        value: value.clone(),
        is_given: true,
    });
    let known = declared.clone().map(|setting| Field {
        key: Key::Setting,
        label: setting.name.to_owned(),
        help: match setting.range {
            Range::Number { min, max, default, .. } => {
                format!("{} From {min} to {max}; {default} by default.", setting.help)
            }
            _ => setting.help.to_owned(),
        },
        setting: Some(*setting),
        value: given.get(setting),
        is_given: given.0.contains_key(setting.name),
    });
    unknown.chain(known).collect()
}

fn changed(mut role: Role, field: &Field, value: Option<Value>) -> Role {
    match (&mut role, field.key, value) {
        (Role::Level { name, .. }, Key::Name, Some(Value::Name(text))) => *name = text,
        (
            Role::Level { settings, .. } | Role::Piece { piece: Piece { settings, .. }, .. },
            Key::Setting,
            value,
        ) => {
            settings.replace(&field.label, value);
        }
        (Role::Map { row_lengths }, Key::Size(axis), Some(Value::Number(count))) => {
            let mut size = [row_lengths.iter().copied().max().unwrap_or(1), row_lengths.len().max(1)];
            size[axis] = count as usize;
            *row_lengths = vec![size[0]; size[1]];
        }
        _ => {}
    }
    role
}

/// Turns a piece and leaves its route where it is.
fn turn(graph: &Graph, piece: &Line, degrees: f32) -> Vec<Command> {
    let (from, to) = (**graph[piece.node].local_transform().rotation(), space::rotation(degrees));
    let points = piece.corners[1..].iter().map(|corner| {
        let position = **graph[corner.node].local_transform().position();
        Command::new(MoveNodeCommand::new(corner.node, position, to.inverse() * from * position))
    });
    points.chain([Command::new(RotateNodeCommand::new(piece.node, from, to))]).collect()
}
