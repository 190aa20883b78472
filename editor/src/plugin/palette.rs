//! Keeps the palette, the tile-map panel and the editor's mode in step, whichever of them the user changed.

use fyrox::gui::UserInterface;
use fyroxed_base::{Editor, Message, command::Command, scene::commands::graph::AddModelCommand};

use super::tab::Tab;
use crate::{
    commands,
    level_file::LevelFile,
    panels::MainPanel,
    scene::{ArtCache, SceneBuilder},
    tool::Tool,
    viewport::{ShapeMode, TilePainter},
    widgets::ui,
};

#[derive(Default)]
pub struct Palette {
    tile_painter: TilePainter,
}

impl Palette {
    /// A tile selects the map, and adds one if there is none.
    pub fn choose(&mut self, editor: &mut Editor, tab: &mut Tab, art: &mut ArtCache, tool: Tool) {
        tab.shape_tool.tool = tool;
        let Tool::Tile(tile) = tool else {
            return editor.message_sender.send(Message::SetInteractionMode(ShapeMode::ID));
        };
        let mut steps: Vec<Command> = Vec::new();
        let map = tab.scene_level.map.unwrap_or_else(|| {
            let (graph, game) = (tab.graph(editor), tab.file.game);
            let map = SceneBuilder { graph, art, game }.map(tab.root, &LevelFile::blank(game).level);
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

    /// The editor's own toolbar enters the tile-map mode with no tile chosen.
    pub fn on_tile_mode(&mut self) {
        self.tile_painter.requested_tile.get_or_insert(1);
    }

    pub fn close_tile_panel(&mut self, ui: &UserInterface) {
        self.tile_painter.close(ui);
    }

    pub fn sync_with_mode(
        &mut self,
        editor: &mut Editor,
        tab: &Tab,
        art: &mut ArtCache,
        panel: &mut MainPanel,
    ) {
        let entry = editor.scenes.current_scene_entry_ref();
        // The tile-map mode is there only while a map is selected.
        let mode = entry.current_interaction_mode.filter(|mode| entry.interaction_modes.get(mode).is_some());
        let tool = match (mode, tab.shape_tool.tool) {
            (Some(TilePainter::MODE), tool @ Tool::Tile(_)) => Some(tool),
            (Some(ShapeMode::ID), Tool::Tile(_)) => Some(Tool::Move),
            (Some(ShapeMode::ID), tool) => Some(tool),
            _ => None,
        };
        panel.show_palette(ui(editor), art, tab.file.game, tool);
        match mode {
            Some(TilePainter::MODE) => {
                self.tile_painter.update(editor.engine.user_interfaces.first(), editor.world_viewer.window)
            }
            Some(_) => self.tile_painter.close(ui(editor)),
            None => editor.message_sender.send(Message::SetInteractionMode(ShapeMode::ID)),
        }
    }
}
