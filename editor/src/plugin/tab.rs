//! One open level.

use fairground_platform::Platform;
use fairground_rules::{
    edit::{Edit, IndexedLevel},
    geometry::Rect,
};
use fairground_storage::{Document, RecoveredLevel, autosave::AutosaveWorker};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    graph::{SceneGraph, SceneGraphNode},
    scene::{Scene, graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor, Message,
    command::{Command, CommandGroup},
    scene::{GameScene, container::EditorSceneEntry},
};

use super::analysis::Analysis;
use crate::{
    commands,
    level_file::LevelFile,
    scene::{self, ArtCache, SceneLevel, SceneProblem},
    tool::Tool,
    viewport::{Camera, Overlay, ShapeMode, ShapeTool, TilePainter},
};

/// What a tab is opened on.
pub struct NewTab {
    pub file: LevelFile,
    pub document: Document,
    /// Unsaved work to show in place of the file's level.
    pub recovered: Option<RecoveredLevel>,
}

pub struct Tab {
    /// The editor's name for it.
    pub id: Uuid,
    pub scene: Handle<Scene>,
    pub root: Handle<Node>,
    pub file: LevelFile,
    /// The scene as it was last read.
    pub scene_level: SceneLevel,
    /// The same level, for picking.
    pub index: IndexedLevel,
    pub analysis: Analysis,
    pub autosave: AutosaveWorker,
    pub camera: Camera,
    pub shape_tool: ShapeTool,
    overlay: Overlay,
    /// Whether the designer has closed it, and so let go of any unsaved changes.
    is_closed: bool,
}

impl Tab {
    /// Adds a tab to the editor, and asks for it to be shown.
    pub fn open(editor: &mut Editor, platform: &Platform, art: &mut ArtCache, new: NewTab) -> Option<Self> {
        let NewTab { file, document, recovered } = new;
        let level = recovered.as_ref().map_or(&file.level, |recovered| &recovered.level);
        let mut entry = EditorSceneEntry::new_game_scene(
            scene::build(file.game, level, art),
            Some(file.label()),
            &mut editor.engine,
            &mut editor.settings,
            editor.message_sender.clone(),
            &editor.scene_viewer,
            editor.highlighter.clone(),
        );
        entry.interaction_modes.add(ShapeMode);
        entry.set_interaction_mode(&mut editor.engine, Some(ShapeMode::ID));
        let controller: &GameScene = entry.controller.downcast_ref()?;
        let (scene, root) = (controller.scene, controller.scene_content_root);
        let overlay = || Overlay::new(controller.editor_objects_root.to_base());
        let scene_level = SceneLevel::of(&editor.engine.scenes[scene].graph, root, file.game, level);
        let mut tab = Self {
            id: entry.id,
            scene,
            root,
            index: IndexedLevel::new(scene_level.level.clone(), file.game),
            analysis: Analysis::start(platform, file.game, &scene_level.level, overlay()),
            autosave: AutosaveWorker::spawn(platform, scene_level.level.clone(), document),
            scene_level,
            file,
            camera: Camera::new(&controller.camera_controller),
            shape_tool: ShapeTool::default(),
            overlay: overlay(),
            is_closed: false,
        };
        if tab.file.game.tracks.is_some() && tab.scene_level.tracks.is_empty() {
            tab.shape_tool.tool = Tool::Track;
        }
        tab.show_all();
        tab.camera.apply(tab.graph(editor));
        editor.scenes.entries.push(entry);
        if let Some(recovered) = &recovered {
            tab.read(editor);
            tab.autosave.take_over(recovered);
        }
        editor.message_sender.send(Message::SetCurrentScene(tab.id));
        Some(tab)
    }

    pub fn graph<'a>(&self, editor: &'a mut Editor) -> &'a mut Graph {
        &mut editor.engine.scenes[self.scene].graph
    }

    pub fn selected(&self, editor: &Editor) -> Vec<Handle<Node>> {
        let selection = editor.scenes.entry_by_scene_id(self.id).and_then(|entry| entry.selection.as_graph());
        selection.map_or(Vec::new(), |selection| selection.nodes.clone())
    }

    pub fn show_all(&mut self) {
        let (area, origin) = (self.scene_level.area(self.file.game), self.scene_level.origin);
        self.camera.frame(Rect { min: area.min + origin, max: area.max + origin });
    }

    pub fn show_problem(&mut self, editor: &mut Editor, problem: &SceneProblem) {
        // The list may be a moment older than the scene.
        let node = problem.node.filter(|&node| self.graph(editor).is_valid_handle(node));
        self.run(editor, vec![commands::select(node.into_iter().collect())]);
        if let Some(at) = problem.at {
            self.camera.reveal(at + self.scene_level.origin);
        }
    }

    /// Does some commands at once, as one step of the editor's own history.
    pub fn run(&mut self, editor: &mut Editor, commands: Vec<Command>) {
        if let Some(entry) = editor.scenes.entry_by_scene_id_mut(self.id).filter(|_| !commands.is_empty()) {
            let step = Command::new(CommandGroup::from(commands));
            entry.controller.do_command(
                &mut entry.command_stack,
                step,
                &mut entry.selection,
                &mut editor.engine,
            );
            editor.message_sender.send(Message::ForceSync);
            self.read(editor);
        }
    }

    pub fn end_gesture(&mut self, editor: &mut Editor) {
        let commands = self.shape_tool.release(self.graph(editor));
        self.run(editor, commands);
    }

    /// Reads the level from the scene, and sends what has changed to all that keep a copy of it.
    pub fn read(&mut self, editor: &mut Editor) {
        let Some(entry) = editor.scenes.entry_by_scene_id_mut(self.id) else { return };
        self.root =
            entry.controller.downcast_ref().map_or(self.root, |scene: &GameScene| scene.scene_content_root);
        let (graph, before) = (&editor.engine.scenes[self.scene].graph, &self.scene_level.level);
        let scene_level = SceneLevel::of(graph, self.root, self.file.game, before);
        let edits = Edit::between(before, &scene_level.level);
        self.scene_level = scene_level;
        entry.has_unsaved_changes = self.file.differs_from(&self.scene_level.level);
        entry.path = Some(self.file.label());
        self.analysis.send(&edits);
        edits.iter().for_each(|edit| drop(self.index.apply(edit.clone())));
        self.autosave.update(edits, entry.has_unsaved_changes && !self.is_closed);
    }

    /// Lets any unsaved changes go.
    pub fn close(&mut self) {
        self.is_closed = true;
        self.autosave.update(Vec::new(), false);
    }

    /// Reads the level, and brings all that follows from it up to date.
    pub fn refresh(&mut self, editor: &mut Editor, art: &mut ArtCache) {
        self.read(editor);
        let selected = self.selected(editor);
        self.shape_tool.note_selection(&self.scene_level, &selected);
        let graph = self.graph(editor);
        self.overlay.redraw(graph, art, self.file.game, &self.scene_level, &selected);
        sort_and_number_nodes(graph, &self.scene_level);
        self.analysis.redraw(graph, art, &self.scene_level);
    }

    /// Sets the camera, and takes away what the editor has drawn and a level is clearer without: boxes round the
    /// selection, and while painting a white grid and an outline round every tile.
    pub fn prepare_frame(&mut self, editor: &mut Editor) {
        let bounds = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
        self.camera.viewport = Rect::new(bounds.x(), bounds.y(), bounds.w(), bounds.h());
        self.camera.apply(self.graph(editor));
        let mode = editor.scenes.current_scene_entry_ref().current_interaction_mode;
        if matches!(mode, Some(ShapeMode::ID | TilePainter::MODE)) {
            editor.engine.scenes[self.scene].drawing_context.clear_lines();
        }
        if let (Some(TilePainter::MODE), Some(highlighter)) = (mode, &editor.highlighter) {
            highlighter.borrow_mut().nodes_to_highlight.clear();
        }
    }
}

/// Lists each path's points in their order, and numbers them as the problems do.
fn sort_and_number_nodes(graph: &mut Graph, scene_level: &SceneLevel) {
    for (number, track) in (1..).zip(&scene_level.tracks) {
        graph[track.node].set_name(format!("Track {number}"));
    }
    for path in scene_level.paths() {
        for (index, point) in path.points.iter().filter(|point| point.node != path.node).enumerate() {
            graph[point.node].set_name(format!("Point {}", index + 1));
            if graph[path.node].children().get(index) != Some(&point.node) {
                graph[path.node].set_child_position(point.node, index);
            }
        }
    }
}
