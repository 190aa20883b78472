//! The plugin itself: it keeps the open levels, and joins the editor's events to the panels and the viewport.

mod files;
mod message_filter;
mod messages;
mod mouse;
mod play;
mod recovery;
mod tab;

use std::path::PathBuf;

use fairground_platform::{Platform, desktop::Disk};
use fairground_rules::{geometry::Rect, registry};
use fairground_storage::autosave::AutosaveEvent;
use fyrox::{
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{UserInterface, message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{
    Editor, Message, command::Command, plugin::EditorPlugin, plugins::inspector::InspectorPlugin,
    scene::commands::graph::AddModelCommand,
};
use glam::Vec2;

use crate::{
    commands,
    level_file::LevelFile,
    panels,
    panels::{Dialogs, Inspector, InspectorForm, MainPanel, PanelAction},
    scene::{ArtCache, SceneBuilder},
    tool::Tool,
    viewport::{ShapeMode, TilePainter},
};
use files::Purpose;
use message_filter::MessageFilter;
use tab::Tab;

pub struct LevelPlugin {
    filter: MessageFilter,
    art: ArtCache,
    tabs: Vec<Tab>,
    panel: MainPanel,
    inspector: Inspector,
    dialogs: Dialogs<Purpose>,
    tile_painter: TilePainter,
    /// The level to open once the editor has set itself up.
    first: Option<LevelFile>,
    /// Where the editor was started from.
    users_folder: PathBuf,
    /// The player's files, where unsaved work is kept.
    platform: Platform,
    disk: Disk,
    /// Where the pointer last was on the screen, while it pans.
    panning: Option<Vec2>,
    /// Whether the scene may have changed without a command, as it does under a gizmo.
    is_stale: bool,
}

fn ui(editor: &mut Editor) -> &mut UserInterface {
    editor.engine.user_interfaces.first_mut()
}

/// The level in view. It takes the list and not the workshop, so that the rest of that stays free to use.
fn current<'a>(tabs: &'a mut [Tab], editor: &Editor) -> Option<&'a mut Tab> {
    tabs.iter_mut().find(|tab| tab.id == editor.scenes.current_scene_entry_ref().id)
}

impl LevelPlugin {
    pub fn new(
        editor: &mut Editor,
        first: LevelFile,
        users_folder: PathBuf,
        platform: Platform,
        disk: Disk,
    ) -> Self {
        let head = editor.plugins.get::<InspectorPlugin>().head.to_base();
        let mut panel = MainPanel::new(&mut ui(editor).build_ctx());
        panel.list_levels(ui(editor), first.game, None);
        panels::dock(editor);
        Self {
            filter: MessageFilter::install(editor),
            art: ArtCache::default(),
            tabs: Vec::new(),
            panel,
            inspector: Inspector::new(ui(editor), head),
            dialogs: Dialogs::new(),
            tile_painter: TilePainter::default(),
            first: Some(first),
            users_folder,
            platform,
            disk,
            panning: None,
            is_stale: false,
        }
    }

    fn act(&mut self, editor: &mut Editor, action: PanelAction) {
        match (action, current(&mut self.tabs, editor)) {
            (PanelAction::New(game), _) => {
                registry::find(game).into_iter().for_each(|game| self.open(editor, LevelFile::blank(game)))
            }
            (PanelAction::Open(path), _) => self.open_path(editor, &path),
            (PanelAction::Browse, _) => {
                self.dialogs.choose_file(ui(editor), &self.users_folder, None, Purpose::Open)
            }
            (PanelAction::Choose(tool), _) => self.choose(editor, tool),
            (PanelAction::Save, Some(&mut Tab { id, .. })) => self.save(editor, id),
            (PanelAction::SaveAs, Some(&mut Tab { id, .. })) => self.save_as(editor, id),
            (PanelAction::ShowAll, Some(tab)) => tab.show_all(),
            (PanelAction::Show(problem), Some(tab)) => {
                // The list may be a moment older than the scene.
                let node = problem.node.filter(|&node| tab.graph(editor).is_valid_handle(node));
                tab.run(editor, vec![commands::select(node.into_iter().collect())]);
                problem.at.into_iter().for_each(|at| tab.camera.reveal(at + tab.scene_level.origin));
            }
            (_, None) => self.panel.set_status(ui(editor), "Open a level first."),
        }
    }

    /// A button that has been pressed may be gone a moment later, and keys sent to it would be lost.
    fn focus_viewport(&self, editor: &Editor) {
        if !self.dialogs.is_open() {
            editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
    }

    fn choose(&mut self, editor: &mut Editor, tool: Tool) {
        let Some(tab) = current(&mut self.tabs, editor) else { return };
        tab.shape_tool.tool = tool;
        let Tool::Tile(tile) = tool else {
            return editor.message_sender.send(Message::SetInteractionMode(ShapeMode::ID));
        };
        let mut steps: Vec<Command> = Vec::new();
        let map = tab.scene_level.map.unwrap_or_else(|| {
            let (graph, game) = (tab.graph(editor), tab.file.game);
            let map =
                SceneBuilder { graph, art: &mut self.art, game }.map(tab.root, &LevelFile::blank(game).level);
            steps.push(Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(map))));
            map
        });
        if tab.selected(editor) != [map] {
            steps.push(commands::select(vec![map]));
        }
        tab.run(editor, steps);
        self.tile_painter.requested_tile = Some(tile);
        editor.message_sender.send(Message::SetInteractionMode(TilePainter::MODE));
    }

    fn refresh(&mut self, editor: &mut Editor) {
        self.is_stale = false;
        self.tabs.retain(|tab| editor.scenes.entry_by_scene_id(tab.id).is_some());
        let Some(tab) = current(&mut self.tabs, editor) else {
            self.panel.show_nothing(ui(editor));
            return self.inspector.show(ui(editor), InspectorForm::default());
        };
        tab.refresh(editor, &mut self.art);
        self.panel.show_problems(ui(editor), &tab.problems);
        let form = InspectorForm::of(tab.file.game, &tab.scene_level, &tab.selected(editor));
        self.inspector.show(ui(editor), form);
        self.follow_review(editor);
    }

    fn follow_review(&mut self, editor: &mut Editor) {
        let Some(tab) = current(&mut self.tabs, editor) else { return };
        if tab.listen(editor, &self.art) {
            self.panel.show_problems(ui(editor), &tab.problems);
        }
        self.panel.verdict.show(ui(editor), &mut self.art, tab.judge.status());
    }

    /// Keeps the palette, the tile-map panel and the editor's mode in step, whichever of them the user changed.
    fn follow_mode(&mut self, editor: &mut Editor) {
        let Some(tab) = current(&mut self.tabs, editor) else { return };
        let entry = editor.scenes.current_scene_entry_ref();
        // The tile-map mode is there only while a map is selected.
        let mode = entry.current_interaction_mode.filter(|mode| entry.interaction_modes.get(mode).is_some());
        let tool = match (mode, tab.shape_tool.tool) {
            (Some(TilePainter::MODE), tool @ Tool::Tile(_)) => Some(tool),
            (Some(ShapeMode::ID), Tool::Tile(_)) => Some(Tool::Move),
            (Some(ShapeMode::ID), tool) => Some(tool),
            _ => None,
        };
        self.panel.show_palette(ui(editor), &mut self.art, tab.file.game, tool);
        match mode {
            Some(TilePainter::MODE) => {
                self.tile_painter.update(editor.engine.user_interfaces.first(), editor.world_viewer.window)
            }
            Some(_) => self.tile_painter.close(ui(editor)),
            None => editor.message_sender.send(Message::SetInteractionMode(ShapeMode::ID)),
        }
    }
}

impl EditorPlugin for LevelPlugin {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        // What has just been let through is not done yet, and all that follows must see it done.
        if !self.pass_messages(editor) && !self.dialogs.is_open() {
            if let Some(file) = self.first.take() {
                self.open(editor, file);
            } else if let Some(message) = self.filter.take() {
                self.answer_message(editor, message);
            } else if let Some(AutosaveEvent::Failed(failure) | AutosaveEvent::Stopped(failure)) =
                self.tabs.iter_mut().find_map(|tab| tab.autosave.poll())
            {
                self.panel.set_status(ui(editor), failure);
            } else {
                self.follow_mode(editor);
            }
        }
        // This comes first, since in a drag each refresh puts what has just been found out of date.
        self.follow_review(editor);
        if self.is_stale {
            self.refresh(editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(tab) = current(&mut self.tabs, editor) {
            let bounds = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
            tab.camera.viewport = Rect::new(bounds.x(), bounds.y(), bounds.w(), bounds.h());
            tab.camera.apply(tab.graph(editor));
            tab.unclutter(editor);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if !self.dialogs.is_open() {
            self.inspector.release_focus(editor, message);
        }
        if let Some((purpose, answer)) = self.dialogs.answer(message) {
            self.conclude(editor, purpose, answer);
            self.focus_viewport(editor);
        } else if let Some(action) = self.panel.handle(ui(editor), message) {
            self.act(editor, action);
            self.focus_viewport(editor);
        } else if let Some((field, entered)) = self.inspector.entry(ui(editor), message)
            && let Some(tab) = current(&mut self.tabs, editor)
        {
            match entered {
                Ok(value) => {
                    let commands =
                        self.inspector.form.enter(tab.graph(editor), &tab.scene_level, field, value);
                    tab.run(editor, commands);
                    self.panel.set_status(ui(editor), "");
                }
                Err(cause) => self.panel.set_status(ui(editor), format!("Not changed: {cause}.")),
            }
        } else {
            self.follow_mouse(editor, message);
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if matches!(message, Message::SetInteractionMode(TilePainter::MODE)) {
            self.tile_painter.requested_tile.get_or_insert(1);
        }
        self.pass_messages(editor);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.refresh(editor);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.tile_painter.close(ui(editor));
        self.panel.set_status(ui(editor), "");
        // The engine draws every tab in every frame, and mixes the tiles of maps that share a tile set.
        let in_view = editor.scenes.current_scene_entry_ref().id;
        for tab in self.tabs.iter().filter(|tab| editor.scenes.entry_by_scene_id(tab.id).is_some()) {
            *editor.engine.scenes[tab.scene].enabled = tab.id == in_view;
        }
        panels::collapse_3d_controls(editor, current(&mut self.tabs, editor).is_some());
        if let Some(tab) = current(&mut self.tabs, editor) {
            self.panel.list_levels(ui(editor), tab.file.game, tab.file.path.as_deref());
            editor.message_sender.send(Message::SetInteractionMode(ShapeMode::ID));
        }
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        self.panel.set_status(ui(editor), "");
    }

    /// The editor sleeps while nothing happens, unless this holds.
    fn is_in_preview_mode(&self, editor: &Editor) -> bool {
        let in_view = editor.scenes.current_scene_entry_ref().id;
        let is_under_review = self.tabs.iter().any(|tab| tab.id == in_view && tab.is_under_review());
        is_under_review || self.first.is_some() || (!self.filter.is_empty() && !self.dialogs.is_open())
    }
}
