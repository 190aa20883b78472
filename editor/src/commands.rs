//! The undoable steps that the editor does not have already.

use fairground_rules::{Level, level::Declaration};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandGroup, CommandTrait},
    scene::{
        Selection,
        commands::{ChangeSelectionCommand, GameSceneContext, graph::DeleteSubGraphCommand},
    },
    world::selection::GraphSelection,
};
use glam::Vec2;

use crate::scene::{SceneLevel, coordinates, span_roles};

/// Gives a node another tag, and so another role.
#[derive(Debug)]
pub struct Retag {
    pub node: Handle<Node>,
    pub tag: String,
}

impl CommandTrait for Retag {
    fn name(&mut self, _context: &dyn CommandContext) -> String {
        "Change Level".to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let node = &mut context.get_mut::<GameSceneContext>().scene.graph[self.node];
        self.tag = node.set_tag(std::mem::take(&mut self.tag));
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// One of the editor's own commands. If it adds or deletes points of a track, the same step keeps the spans where they are.
#[derive(Debug)]
pub struct KeepSpans {
    game: &'static Declaration,
    command: Command,
    /// Worked out each time that the command is done.
    corrections: CommandGroup,
}

impl KeepSpans {
    pub fn new(game: &'static Declaration, command: Command) -> Self {
        Self { game, command, corrections: CommandGroup::default() }
    }

    fn read(&self, context: &dyn CommandContext) -> Option<SceneLevel> {
        let context: &GameSceneContext = context.component_ref()?;
        Some(SceneLevel::of(&context.scene.graph, *context.scene_content_root, self.game, &Level::default()))
    }
}

impl CommandTrait for KeepSpans {
    fn is_significant(&self) -> bool {
        self.command.is_significant()
    }

    fn name(&mut self, context: &dyn CommandContext) -> String {
        self.command.name(context)
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let before = self.read(context);
        self.command.execute(context);
        let Some((before, after)) = before.zip(self.read(context)) else { return };
        let corrections = span_roles(&before, &after).into_iter().map(|(node, role)| match role {
            Some(role) => Command::new(Retag { node, tag: role.tag() }),
            None => Command::new(DeleteSubGraphCommand::new(node)),
        });
        self.corrections = corrections.collect::<Vec<Command>>().into();
        self.corrections.execute(context);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.corrections.revert(context);
        self.command.revert(context);
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        self.corrections.finalize(context);
        self.command.finalize(context);
    }
}

pub fn select(nodes: Vec<Handle<Node>>) -> Command {
    Command::new(ChangeSelectionCommand::new(Selection::new(GraphSelection::from_list(nodes))))
}

/// The position that puts a node on one of the scene's pixels.
pub fn local_position(graph: &Graph, node: Handle<Node>, at: Vec2) -> Vector3<f32> {
    let inward = coordinates::global_transform(graph, graph[node].parent()).inverse();
    coordinates::to_scene(coordinates::displayable(inward.transform_point2(at)), 0.0)
}
