//! Where the windows are docked, and which of the editor's own controls a level has no use for.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        Orientation,
        dock::{
            DockingManagerMessage,
            config::{
                DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor,
                TileContentDescriptor, TileDescriptor,
            },
        },
        dropdown_list::DropdownList,
        dropdown_menu::DropdownMenu,
        widget::WidgetMessage,
        window::WindowMessage,
    },
    scene::Scene,
};
use fyroxed_base::Editor;

use super::parts::Widget;
use crate::panels::Panel;

/// The title of a panel's window, by which a layout also finds it. The viewport's is the editor's own.
pub(super) fn window_name(panel: Panel) -> &'static str {
    match panel {
        Panel::Viewport => "SceneViewer",
        Panel::Timeline => "Timeline",
        Panel::Levels => "Levels",
        Panel::Palette => "Palette",
        Panel::Art => "Art",
        Panel::Review => "Review",
        Panel::Layers => "Layers",
    }
}

/// Docks the panels, unless the user has saved a layout with them all in. What levels have no use for is closed,
/// and stays in the View menu.
pub fn dock(editor: &mut Editor) {
    let window = |name: &str| TileDescriptor { content: TileContentDescriptor::Window(name.into()) };
    let panel = |panel: Panel| window(window_name(panel));
    let tabs = |panels: [Panel; 2]| {
        let names = panels.map(|panel| window_name(panel).into()).into();
        TileDescriptor {
            content: TileContentDescriptor::MultiWindow(MultiWindowDescriptor { index: 0, names }),
        }
    };
    let left = split(Orientation::Vertical, 0.4, [panel(Panel::Levels), tabs([Panel::Palette, Panel::Art])]);
    let middle = split(Orientation::Vertical, 0.775, [panel(Panel::Viewport), panel(Panel::Timeline)]);
    let right =
        split(Orientation::Vertical, 0.44, [tabs([Panel::Review, Panel::Layers]), window("Inspector")]);
    let all =
        split(Orientation::Horizontal, 0.18, [left, split(Orientation::Horizontal, 0.75, [middle, right])]);
    editor.default_layout =
        DockingManagerLayoutDescriptor { floating_windows: Vec::new(), root_tile_descriptor: Some(all) };

    let has_every_panel = |layout: &&DockingManagerLayoutDescriptor| {
        Panel::ALL.iter().all(|&it| layout.has_window(window_name(it)))
    };
    let saved = editor.settings.windows.layout.as_ref().filter(has_every_panel);
    let (layout, ui) = (saved.unwrap_or(&editor.default_layout), editor.engine.user_interfaces.first());
    if saved.is_none() {
        ui.send(editor.docking_manager, DockingManagerMessage::Layout(layout.clone()));
    }
    let others = [
        editor.asset_browser.window,
        editor.audio_panel.window,
        editor.command_stack_viewer.window,
        editor.log.window,
        editor.world_viewer.window,
    ];
    for window in others.into_iter().filter(|&window| !layout.has_window(ui[window].name())) {
        ui.send(window, WindowMessage::Close);
    }
}

fn split(orientation: Orientation, splitter: f32, children: [TileDescriptor; 2]) -> TileDescriptor {
    let tiles = SplitTilesDescriptor { splitter, orientation, children: children.map(Box::new) };
    TileDescriptor { content: TileContentDescriptor::SplitTiles(tiles) }
}

/// What only a 3D scene needs: some of the toolbar, and the editor's own scenes, such as that of its view cube.
pub struct SceneControls {
    widgets: Vec<Widget>,
    /// Those that have been turned off.
    scenes: Vec<Handle<Scene>>,
}

impl SceneControls {
    /// Takes in any further widget that only a scene needs.
    pub fn find(editor: &Editor, further: Option<Widget>) -> Self {
        let ui = editor.engine.user_interfaces.first();
        let lists = ui.traverse_iter(editor.scene_viewer.window().to_base::<fyrox::gui::UiNode>());
        let lists = lists.filter(|(_, widget)| {
            widget.cast::<DropdownList>().is_some() || widget.cast::<DropdownMenu>().is_some()
        });
        Self { widgets: lists.map(|(handle, _)| handle).chain(further).collect(), scenes: Vec::new() }
    }

    /// The engine draws every enabled scene in every frame, whether it is seen or not.
    pub fn enable(&mut self, editor: &mut Editor, is_enabled: bool) {
        let ui = editor.engine.user_interfaces.first();
        self.widgets.iter().for_each(|&widget| ui.send(widget, WidgetMessage::Visibility(is_enabled)));
        for (handle, scene) in editor.engine.scenes.pair_iter_mut() {
            if is_enabled && self.scenes.contains(&handle) {
                *scene.enabled = true;
            } else if !is_enabled && std::mem::take(&mut *scene.enabled) {
                self.scenes.push(handle);
            }
        }
        self.scenes.retain(|_| !is_enabled);
    }
}
