//! Where the windows are docked: the panel on the left, the level in the middle, and the nodes on the right.

use fyrox::gui::{
    Orientation,
    dock::{
        DockingManagerMessage,
        config::{
            DockingManagerLayoutDescriptor, SplitTilesDescriptor, TileContentDescriptor, TileDescriptor,
        },
    },
    image::Image,
    widget::WidgetMessage,
    window::WindowMessage,
};
use fyroxed_base::Editor;

use super::MainPanel;

/// Docks the panel, unless the user has saved a layout with it in. What levels have no use for is closed,
/// and stays in the View menu.
pub fn dock(editor: &mut Editor) {
    let window = |name: &str| TileDescriptor { content: TileContentDescriptor::Window(name.into()) };
    let nodes = split(Orientation::Vertical, 0.38, [window("WorldOutliner"), window("Inspector")]);
    let rest = split(Orientation::Horizontal, 0.75, [window("SceneViewer"), nodes]);
    let all = split(Orientation::Horizontal, 0.185, [window(MainPanel::NAME), rest]);
    editor.default_layout =
        DockingManagerLayoutDescriptor { floating_windows: Vec::new(), root_tile_descriptor: Some(all) };

    let saved = editor.settings.windows.layout.as_ref().filter(|layout| layout.has_window(MainPanel::NAME));
    let (layout, ui) = (saved.unwrap_or(&editor.default_layout), editor.engine.user_interfaces.first());
    if saved.is_none() {
        ui.send(editor.docking_manager, DockingManagerMessage::Layout(layout.clone()));
    }
    let others = [
        editor.asset_browser.window,
        editor.audio_panel.window,
        editor.command_stack_viewer.window,
        editor.log.window,
    ];
    for window in others.into_iter().filter(|&window| !layout.has_window(ui[window].name())) {
        ui.send(window, WindowMessage::Close);
    }
}

/// Collapses, or brings back, what is only of use in a 3D scene: the view cube and the buttons that give a
/// mesh a collider. The editor sets their visibility itself, so it is their height that changes.
pub fn collapse_3d_controls(editor: &Editor, is_collapsed: bool) {
    let ui = editor.engine.user_interfaces.first();
    let cube = ui[editor.scene_viewer.frame()]
        .children()
        .iter()
        .filter(|&&child| ui[child].cast::<Image>().is_some());
    let cube = cube.map(|&cube| (cube, ui[cube].width()));
    for (widget, height) in cube.chain([(editor.mesh_control_panel.root_widget.to_base(), f32::NAN)]) {
        ui.send(widget, WidgetMessage::Height(if is_collapsed { 0.0 } else { height }));
    }
}

fn split(orientation: Orientation, splitter: f32, children: [TileDescriptor; 2]) -> TileDescriptor {
    let tiles = SplitTilesDescriptor { splitter, orientation, children: children.map(Box::new) };
    TileDescriptor { content: TileContentDescriptor::SplitTiles(tiles) }
}
