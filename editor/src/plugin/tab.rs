//! One open level.

use fairground_app::jobs::{ProverWorker, ValidationWorker};
use fairground_platform::Platform;
use fairground_rules::{
    edit::{Edit, IndexedLevel},
    geometry::Rect,
};
use fairground_storage::{RecoveredLevel, autosave::AutosaveWorker};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    graph::SceneGraphNode,
    scene::{Scene, graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor, Message,
    command::{Command, CommandGroup},
    scene::{GameScene, container::EditorSceneEntry},
};

use crate::{
    level_file::LevelFile,
    scene,
    scene::{ArtCache, SceneLevel, SceneProblem, list_problems},
    tool::Tool,
    viewport::{Camera, Overlay, ShapeMode, ShapeTool, TilePainter},
};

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
    /// Until the critic has caught up, they are of an earlier reading.
    pub problems: Vec<SceneProblem>,
    pub camera: Camera,
    pub shape_tool: ShapeTool,
    pub judge: ProverWorker,
    pub autosave: AutosaveWorker,
    /// Whether the designer has closed it, and so let go of any unsaved changes.
    is_closed: bool,
    critic: ValidationWorker,
    overlay: Overlay,
    /// What the judge and the critic have found.
    notes: Overlay,
}

impl Tab {
    /// Adds a tab to the editor, and asks for it to be shown.
    pub fn open(
        editor: &mut Editor,
        art: &mut ArtCache,
        platform: &Platform,
        mut file: LevelFile,
        recovered: Option<&RecoveredLevel>,
    ) -> Option<Self> {
        recovered.into_iter().for_each(|recovered| recovered.apply_to(&mut file.document));
        let level = recovered.map_or(&file.level, |recovered| &recovered.level);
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
        let stage: &GameScene = entry.controller.downcast_ref()?;
        let root = stage.scene_content_root;
        let scene_level = SceneLevel::of(&editor.engine.scenes[stage.scene].graph, root, file.game, level);
        let mut tab = Self {
            id: entry.id,
            scene: stage.scene,
            root,
            judge: ProverWorker::spawn(platform, scene_level.level.clone()),
            autosave: AutosaveWorker::spawn(platform, scene_level.level.clone(), file.document.clone()),
            is_closed: false,
            critic: ValidationWorker::spawn(platform, scene_level.level.clone()),
            index: IndexedLevel::new(scene_level.level.clone(), file.game),
            scene_level,
            file,
            problems: Vec::new(),
            camera: Camera::new(&stage.camera_controller),
            shape_tool: ShapeTool::default(),
            overlay: Overlay::new(stage.editor_objects_root.to_base()),
            notes: Overlay::new(stage.editor_objects_root.to_base()),
        };
        if tab.file.game.tracks.is_some() && tab.scene_level.tracks.is_empty() {
            tab.shape_tool.tool = Tool::Track;
        }
        tab.show_all();
        tab.camera.apply(tab.graph(editor));
        editor.scenes.entries.push(entry);
        if let Some(recovered) = recovered {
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

    /// Reads the level from the scene.
    pub fn read(&mut self, editor: &mut Editor) {
        let Some(entry) = editor.scenes.entry_by_scene_id_mut(self.id) else { return };
        self.root =
            entry.controller.downcast_ref().map_or(self.root, |stage: &GameScene| stage.scene_content_root);
        let scene_level = SceneLevel::of(
            &editor.engine.scenes[self.scene].graph,
            self.root,
            self.file.game,
            &self.scene_level.level,
        );
        let changes = Edit::between(&self.scene_level.level, &scene_level.level);
        self.critic.send(changes.clone());
        self.judge.send(changes.clone());
        changes.iter().for_each(|edit| drop(self.index.apply(edit.clone())));
        self.scene_level = scene_level;
        entry.has_unsaved_changes = self.file.differs_from(&self.scene_level.level);
        entry.path = Some(self.file.label());
        let is_unsaved = entry.has_unsaved_changes && !self.is_closed;
        self.autosave.update(changes, is_unsaved);
        if *self.autosave.document() != self.file.document {
            self.autosave.set_document(self.file.document.clone());
        }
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
        self.tidy_tree(graph);
        self.take_notes(graph, art);
    }

    /// Takes what the judge and the critic have found, and says whether there was anything.
    pub fn listen(&mut self, editor: &mut Editor, art: &ArtCache) -> bool {
        let has_news = [self.judge.poll(), self.critic.poll()].contains(&true);
        if has_news {
            self.take_notes(self.graph(editor), art);
        }
        has_news
    }

    /// Whether there is more to hear.
    pub fn is_under_review(&self) -> bool {
        self.judge.is_busy() || self.critic.problems().is_none()
    }

    fn take_notes(&mut self, graph: &mut Graph, art: &ArtCache) {
        if let Some(problems) = self.critic.problems() {
            self.problems = list_problems(self.file.game, &self.scene_level, problems);
        }
        self.notes.redraw_analysis(graph, art, self.scene_level.origin, self.judge.status(), &self.problems);
        // Left to itself, the graph overlooks a new node that takes the slot of one just removed.
        graph.update_hierarchical_data();
    }

    /// Takes away what the editor has drawn and a level is clearer without: boxes round the selection, and
    /// while painting a white grid and an outline round every tile.
    pub fn unclutter(&self, editor: &mut Editor) {
        let mode = editor.scenes.current_scene_entry_ref().current_interaction_mode;
        if matches!(mode, Some(ShapeMode::ID | TilePainter::MODE)) {
            editor.engine.scenes[self.scene].drawing_context.clear_lines();
        }
        if let (Some(TilePainter::MODE), Some(highlighter)) = (mode, &editor.highlighter) {
            highlighter.borrow_mut().nodes_to_highlight.clear();
        }
    }

    /// Lists each line's points in their order, and numbers them as the problems do.
    fn tidy_tree(&self, graph: &mut Graph) {
        for (number, track) in (1..).zip(&self.scene_level.tracks) {
            graph[track.node].set_name(format!("Track {number}"));
        }
        for path in self.scene_level.paths() {
            for (index, point) in path.points.iter().filter(|point| point.node != path.node).enumerate() {
                graph[point.node].set_name(format!("Point {}", index + 1));
                if graph[path.node].children().get(index) != Some(&point.node) {
                    graph[path.node].set_child_position(point.node, index);
                }
            }
        }
    }
}
