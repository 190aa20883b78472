//! The plugin's widgets: the Fairground panel, its part of the inspector, and its dialogs.

mod action;
mod button_list;
mod dialogs;
mod docking;
mod inspector;
mod inspector_model;
mod level_list;
mod main_panel;
mod verdict_row;

use fairground_platform::Storage;
use fairground_rules::level::Declaration;
use fyrox::gui::widget::WidgetMessage;
use fyroxed_base::{Editor, plugins::inspector::InspectorPlugin};

pub use action::PanelAction;
pub use dialogs::{Answer, DialogPurpose, Dialogs};
pub use docking::collapse_3d_controls;
pub use inspector_model::InspectorForm;
pub use main_panel::MainPanel;

use crate::widgets::ui;
use inspector::Inspector;

pub struct Panels {
    pub main: MainPanel,
    pub inspector: Inspector,
    pub dialogs: Dialogs,
}

impl Panels {
    /// Builds and docks them, with a game's levels listed.
    pub fn new(editor: &mut Editor, storage: Storage, game: &'static Declaration) -> Self {
        let head = editor.plugins.get::<InspectorPlugin>().head.to_base();
        let mut main = MainPanel::new(&mut ui(editor).build_ctx(), storage);
        main.levels.show(ui(editor), game, None);
        docking::dock(editor);
        Self { main, inspector: Inspector::new(ui(editor), head), dialogs: Dialogs::default() }
    }

    /// A button that has been pressed may be gone a moment later, and keys sent to it would be lost.
    pub fn focus_viewport(&self, editor: &Editor) {
        if !self.dialogs.is_open() {
            editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
        }
    }
}
