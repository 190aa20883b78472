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

use super::tab::Tab;
use crate::{
    commands,
    scene::{ArtCache, SceneBuilder},
    tool::Tool,
    viewport::{Pointer, Press, ShapeMode, TilePainter},
    widgets::ui,
};

/// What the plugin must follow up.
pub enum ViewportEvent {
    /// The scene may have changed without a command.
    SceneChanged,
    /// The palette should go back to its first tool.
    Escape,
}

#[derive(Default)]
pub struct ViewportInput {
    /// Where the pointer last was on the screen, while it pans.
    panning: Option<Vec2>,
}

impl ViewportInput {
    pub fn handle(
        &mut self,
        editor: &mut Editor,
        tab: &mut Tab,
        art: &mut ArtCache,
        message: &UiMessage,
        has_dialog: bool,
    ) -> Option<ViewportEvent> {
        let event = message.data::<WidgetMessage>().filter(|_| editor.mode.is_edit())?;
        let mode = editor.scenes.current_scene_entry_ref().current_interaction_mode;
        match *event {
            WidgetMessage::KeyDown(KeyCode::Escape) if !message.handled() && !has_dialog => {
                tab.end_gesture(editor);
                if !tab.selected(editor).is_empty()
                    && matches!(tab.shape_tool.tool, Tool::Move | Tool::Tile(_))
                {
                    tab.run(editor, vec![commands::select(Vec::new())]);
                }
                return Some(ViewportEvent::Escape);
            }
            _ if message.destination() != editor.scene_viewer.frame() => {}
            WidgetMessage::MouseWheel { pos, amount } => tab.camera.zoom(amount, to_vec2(pos)),
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } if mode == Some(ShapeMode::ID) => {
                press(editor, tab, art, pos);
                return Some(ViewportEvent::SceneChanged);
            }
            WidgetMessage::MouseUp { button: MouseButton::Left, .. } => tab.end_gesture(editor),
            WidgetMessage::MouseDown { pos, button: MouseButton::Right | MouseButton::Middle } => {
                self.panning = Some(to_vec2(pos))
            }
            WidgetMessage::MouseUp { .. } => self.panning = None,
            WidgetMessage::MouseMove { pos, .. } => {
                if let Some(last) = &mut self.panning {
                    tab.camera.pan(to_vec2(pos) - std::mem::replace(last, to_vec2(pos)));
                } else if tab.shape_tool.is_dragging() {
                    let pointer = pointer(editor, tab, pos);
                    tab.shape_tool.drag(tab.graph(editor), &tab.index, pointer);
                    return Some(ViewportEvent::SceneChanged);
                } else if mode != Some(TilePainter::MODE) && ui(editor).captured_node().is_some() {
                    return Some(ViewportEvent::SceneChanged);
                }
            }
            _ => {}
        }
        None
    }
}

fn press(editor: &mut Editor, tab: &mut Tab, art: &mut ArtCache, position: Vector2<f32>) {
    tab.end_gesture(editor);
    let (pointer, selected) = (pointer(editor, tab, position), &tab.selected(editor));
    let mut builder = SceneBuilder { graph: tab.graph(editor), art, game: tab.file.game };
    let press = Press { pointer, root: tab.root, scene_level: &tab.scene_level, index: &tab.index, selected };
    let selection = tab.shape_tool.press(&mut builder, press);
    tab.run(editor, selection.map(commands::select).into_iter().collect());
}

fn to_vec2(position: Vector2<f32>) -> Vec2 {
    Vec2::new(position.x, position.y)
}

fn pointer(editor: &mut Editor, tab: &Tab, position: Vector2<f32>) -> Pointer {
    let keys = ui(editor).keyboard_modifiers();
    let at = tab.camera.screen_to_scene(to_vec2(position)) - tab.scene_level.origin;
    Pointer { at, scale: tab.camera.scale, has_shift: keys.shift, has_control: keys.control }
}
