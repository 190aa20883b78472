//! The mouse and Escape in the viewport.

use fyrox::{
    core::algebra::Vector2,
    gui::{
        message::{KeyCode, MouseButton, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::Editor;
use glam::Vec2;

use super::{LevelPlugin, Tab, current, ui};
use crate::{
    commands,
    scene::SceneBuilder,
    tool::Tool,
    viewport::{Pointer, Press, ShapeMode, TilePainter},
};

impl LevelPlugin {
    pub(super) fn follow_mouse(&mut self, editor: &mut Editor, message: &UiMessage) {
        let is_in_viewport = message.destination() == editor.scene_viewer.frame();
        let (Some(event), true) = (message.data::<WidgetMessage>(), editor.mode.is_edit()) else { return };
        let Some(tab) = current(&mut self.tabs, editor) else { return };
        let mode = editor.scenes.current_scene_entry_ref().current_interaction_mode;
        match *event {
            WidgetMessage::KeyDown(KeyCode::Escape) if !message.handled() && !self.dialogs.is_open() => {
                tab.end_gesture(editor);
                if !tab.selected(editor).is_empty()
                    && matches!(tab.shape_tool.tool, Tool::Move | Tool::Tile(_))
                {
                    tab.run(editor, vec![commands::select(Vec::new())]);
                }
                self.choose(editor, Tool::Move);
            }
            _ if !is_in_viewport => {}
            WidgetMessage::MouseWheel { pos, amount } => tab.camera.zoom(amount, screen(pos)),
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } if mode == Some(ShapeMode::ID) => {
                tab.end_gesture(editor);
                let (pointer, selected) = (pointer(editor, tab, pos), tab.selected(editor));
                let mut builder =
                    SceneBuilder { graph: tab.graph(editor), art: &mut self.art, game: tab.file.game };
                let selection = tab.shape_tool.press(
                    &mut builder,
                    Press {
                        pointer,
                        root: tab.root,
                        scene_level: &tab.scene_level,
                        index: &tab.index,
                        selected: &selected,
                    },
                );
                tab.run(editor, selection.map(commands::select).into_iter().collect());
                self.is_stale = true;
            }
            WidgetMessage::MouseUp { button: MouseButton::Left, .. } => tab.end_gesture(editor),
            WidgetMessage::MouseDown { pos, button: MouseButton::Right | MouseButton::Middle } => {
                self.panning = Some(screen(pos))
            }
            WidgetMessage::MouseUp { .. } => self.panning = None,
            WidgetMessage::MouseMove { pos, .. } => {
                if let Some(last) = &mut self.panning {
                    tab.camera.pan(screen(pos) - std::mem::replace(last, screen(pos)));
                } else if tab.shape_tool.is_dragging() {
                    let pointer = pointer(editor, tab, pos);
                    tab.shape_tool.drag(tab.graph(editor), &tab.index, pointer);
                    self.is_stale = true;
                } else if mode != Some(TilePainter::MODE) {
                    self.is_stale |= ui(editor).captured_node().is_some();
                }
            }
            _ => {}
        }
    }
}

fn screen(position: Vector2<f32>) -> Vec2 {
    Vec2::new(position.x, position.y)
}

fn pointer(editor: &mut Editor, tab: &Tab, position: Vector2<f32>) -> Pointer {
    let keys = ui(editor).keyboard_modifiers();
    let at = tab.camera.screen_to_scene(screen(position)) - tab.scene_level.origin;
    Pointer { at, scale: tab.camera.scale, has_shift: keys.shift, has_control: keys.control }
}
