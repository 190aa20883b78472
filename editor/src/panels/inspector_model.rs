//! What the inspector offers for the selection, and the commands that an entry makes. There are no widgets here.

use fairground_rules::{
    edit::{Owner, Part},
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
    commands,
    commands::Retag,
    scene::{NodeRole, PathPoint, SceneLevel, ScenePath, coordinates},
};

const MAX_COORDINATE: f64 = limits::COORDINATE as f64;
const MAX_GRID_SIDE: u32 = limits::GRID_SIDE as u32;
const POSITION: [Setting; 2] = [
    Setting::number("x", -MAX_COORDINATE, MAX_COORDINATE, 0.0, "Pixels from the left.").untyped(),
    Setting::number("y", -MAX_COORDINATE, MAX_COORDINATE, 0.0, "Pixels from the top.").untyped(),
];
const SIZE: [Setting; 2] = [
    Setting::whole("columns", 1, MAX_GRID_SIDE, 1, "It never shrinks past a tile: erase first.").untyped(),
    Setting::whole("rows", 1, MAX_GRID_SIDE, 1, "Added and taken away at the bottom.").untyped(),
];

/// What a field changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FieldKey {
    /// The words that the field's label names.
    Text,
    /// The setting that the field's label names.
    Setting,
    /// Along the axis of this number.
    Position(usize),
    Size(usize),
    Angle,
}

#[derive(Clone)]
pub struct FormField {
    pub key: FieldKey,
    pub label: String,
    pub help: String,
    /// Words have none, and nor has a setting that the game does not know.
    pub setting: Option<Setting>,
    pub value: Value,
    /// Whether the level gives it a value of its own, which can be taken away.
    pub is_given: bool,
}

impl FormField {
    /// What a designer sees it called.
    pub fn caption(&self) -> &str {
        self.setting.and_then(|setting| setting.title).unwrap_or(&self.label)
    }

    pub fn range(&self) -> Option<Range> {
        self.setting.map(|setting| setting.range)
    }

    /// A position or an angle is shown with no more digits than the level keeps.
    pub fn text(&self) -> String {
        match (self.key, &self.value) {
            (FieldKey::Position(_) | FieldKey::Angle, &Value::Number(number)) => (number as f32).to_string(),
            (_, value) => value.to_string(),
        }
    }
}

#[derive(Default)]
pub struct InspectorForm {
    pub title: String,
    pub help: String,
    /// The nodes that it changes. The values are those of the first.
    pub nodes: Vec<Handle<Node>>,
    pub fields: Vec<FormField>,
}

impl InspectorForm {
    /// For what is selected, or for the level itself if that is no part of it.
    pub fn of(game: &Declaration, scene_level: &SceneLevel, selected: &[Handle<Node>]) -> Self {
        let form = |title: String, help: &str, fields: Vec<FormField>| Self {
            title,
            help: help.to_owned(),
            nodes: vec![selected[0]],
            fields,
        };
        let position = |point: &PathPoint| {
            [0, 1]
                .map(|axis| number(FieldKey::Position(axis), &POSITION[axis], point.at[axis].round()))
                .to_vec()
        };
        let tracks_help = game.tracks.as_ref().map_or("", |tracks| tracks.help);
        match selected.first().and_then(|&node| scene_level.part_of(node)) {
            None if selected.first().is_some_and(|&node| scene_level.map == Some(node)) => {
                let size = [0, 1].map(|axis| {
                    number(FieldKey::Size(axis), &SIZE[axis], scene_level.grid_size()[axis] as f32)
                });
                form("Map".to_owned(), "For the level's settings, press Escape.", size.into())
            }
            None | Some((Owner::Piece(_), Part::Span(_))) => Self::of_level(game, scene_level),
            Some((Owner::Track(track), Part::Whole)) => {
                form(format!("Track {}", track + 1), tracks_help, Vec::new())
            }
            Some((Owner::Track(track), Part::Point(index))) => form(
                format!("Track {}, point {}", track + 1, index + 1),
                tracks_help,
                position(&scene_level.tracks[track].points[index]),
            ),
            Some((Owner::Track(track), Part::Span(span))) => {
                let span = &scene_level.level.tracks[track].spans[span];
                let kind =
                    game.tracks.iter().flat_map(|tracks| tracks.spans).find(|kind| kind.name == span.kind);
                form(
                    format!("{}, from {} to {}", span.kind, span.from, span.to),
                    kind.map_or("", |kind| kind.help),
                    Vec::new(),
                )
            }
            Some((Owner::Piece(piece), Part::Point(index))) => form(
                format!("{}, point {index}", scene_level.level.pieces[piece].kind),
                "",
                position(&scene_level.pieces[piece].points[index]),
            ),
            Some((Owner::Piece(index), Part::Whole)) => Self::of_pieces(
                game,
                scene_level,
                selected,
                index,
                position(&scene_level.pieces[index].points[0]),
            ),
        }
    }

    fn of_level(game: &Declaration, scene_level: &SceneLevel) -> Self {
        let level = &scene_level.level;
        let mut fields = vec![
            text("name", "What players see it called.", &level.name),
            text("author", "Who made it.", &level.author),
            text("description", "What its start card says.", &level.description),
            text("closing", "What is said to whoever wins it.", &level.closing),
        ];
        fields.extend(settings(game.all_settings(), &scene_level.level.settings));
        let items = scene_level.level.words.len() + scene_level.level.questions.len();
        let help = game
            .list
            .map(|_| format!("Its list of {items} is kept as it is. The in-game editor changes it."));
        Self {
            title: "Level".to_owned(),
            help: help.unwrap_or_default(),
            nodes: scene_level.header.into_iter().collect(),
            fields,
        }
    }

    /// The selected pieces of one kind share a form, apart from their positions.
    fn of_pieces(
        game: &Declaration,
        scene_level: &SceneLevel,
        selected: &[Handle<Node>],
        first: usize,
        position: Vec<FormField>,
    ) -> Self {
        let (piece, node) = (&scene_level.level.pieces[first], scene_level.pieces[first].node);
        let alike = scene_level
            .pieces
            .iter()
            .zip(&scene_level.level.pieces)
            .filter(|other| other.1.kind == piece.kind);
        let others =
            alike.map(|other| other.0.node).filter(|other| *other != node && selected.contains(other));
        let nodes: Vec<Handle<Node>> = [node].into_iter().chain(others).collect();
        let kind = game.piece(&piece.kind);
        let mut fields = if nodes.len() == 1 { position } else { Vec::new() };
        if kind.is_some_and(|kind| kind.turns) || piece.angle != 0.0 {
            fields.push(number(FieldKey::Angle, &Setting::ANGLE, piece.angle));
        }
        fields.extend(kind.filter(|kind| kind.has_text).map(|_| text("text", "What it says.", &piece.text)));
        fields.extend(settings(kind.into_iter().flat_map(|kind| kind.settings), &piece.settings));
        let title =
            if nodes.len() == 1 { piece.kind.clone() } else { format!("{} × {}", nodes.len(), piece.kind) };
        Self { title, help: kind.map_or("", |kind| kind.help).to_owned(), nodes, fields }
    }

    /// The commands that give a field a value, or with none its default.
    pub fn enter(
        &self,
        graph: &Graph,
        scene_level: &SceneLevel,
        field: &FormField,
        value: Option<Value>,
    ) -> Vec<Command> {
        let mut commands: Vec<Command> = Vec::new();
        for &node in self.nodes.iter().filter(|&&node| {
            scene_level.header == Some(node)
                || scene_level.map == Some(node)
                || scene_level.part_of(node).is_some()
        }) {
            match (field.key, NodeRole::of(&graph[node]), &value) {
                (FieldKey::Position(axis), _, &Some(Value::Number(number))) => {
                    let mut at = coordinates::global_transform(graph, node).translation;
                    at[axis] = number as f32 + scene_level.origin[axis];
                    let (from, to) = (
                        **graph[node].local_transform().position(),
                        commands::local_position(graph, node, at),
                    );
                    commands.push(Command::new(MoveNodeCommand::new(node, from, to)));
                }
                (FieldKey::Angle, _, &Some(Value::Number(degrees))) => {
                    let path = scene_level.pieces.iter().find(|path| path.node == node);
                    commands
                        .extend(path.into_iter().flat_map(|path| rotate_piece(graph, path, degrees as f32)));
                }
                (_, Some(role), _) => commands
                    .push(Command::new(Retag { node, tag: changed(role, field, value.clone()).tag() })),
                (_, None, _) => {}
            }
        }
        commands
    }
}

fn text(label: &str, help: &str, words: &str) -> FormField {
    let (label, help, value) = (label.to_owned(), help.to_owned(), Value::Name(words.to_owned()));
    FormField { key: FieldKey::Text, label, help, setting: None, value, is_given: false }
}

fn number(key: FieldKey, setting: &Setting, value: f32) -> FormField {
    let (label, help) = (setting.name.to_owned(), setting.help.to_owned());
    FormField {
        key,
        label,
        help,
        setting: Some(*setting),
        value: Value::Number(value.into()),
        is_given: false,
    }
}

/// A field for each setting that is declared, after one for each that is given and is not.
fn settings<'a>(declared: impl Iterator<Item = &'a Setting> + Clone, given: &Settings) -> Vec<FormField> {
    let unknown = given.0.iter().filter(|(name, _)| declared.clone().all(|setting| setting.name != *name));
    let unknown = unknown.map(|(name, value)| FormField {
        key: FieldKey::Setting,
        label: name.clone(),
        help: "There is no such setting. Reset removes it.".to_owned(),
        setting: None,
        value: value.clone(),
        is_given: true,
    });
    let known = declared.clone().filter(|setting| setting.is_shown(given)).map(|setting| FormField {
        key: FieldKey::Setting,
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

fn changed(mut role: NodeRole, field: &FormField, value: Option<Value>) -> NodeRole {
    match (&mut role, field.key, value) {
        (
            NodeRole::Level { name, author, description, closing, .. },
            FieldKey::Text,
            Some(Value::Name(text)),
        ) => {
            *match field.label.as_str() {
                "author" => author,
                "description" => description,
                "closing" => closing,
                _ => name,
            } = text;
        }
        (NodeRole::Piece { piece, .. }, FieldKey::Text, Some(Value::Name(text))) => piece.text = text,
        (
            NodeRole::Level { settings, .. } | NodeRole::Piece { piece: Piece { settings, .. }, .. },
            FieldKey::Setting,
            value,
        ) => {
            settings.replace(&field.label, value);
        }
        (NodeRole::Map { row_lengths }, FieldKey::Size(axis), Some(Value::Number(count))) => {
            let mut size = [row_lengths.iter().copied().max().unwrap_or(1), row_lengths.len().max(1)];
            size[axis] = count as usize;
            *row_lengths = vec![size[0]; size[1]];
        }
        _ => {}
    }
    role
}

/// Rotates a piece and leaves its route where it is.
fn rotate_piece(graph: &Graph, piece: &ScenePath, degrees: f32) -> Vec<Command> {
    let (from, to) = (**graph[piece.node].local_transform().rotation(), coordinates::rotation(degrees));
    let points = piece.points[1..].iter().map(|point| {
        let position = **graph[point.node].local_transform().position();
        Command::new(MoveNodeCommand::new(point.node, position, to.inverse() * from * position))
    });
    points.chain([Command::new(RotateNodeCommand::new(piece.node, from, to))]).collect()
}
