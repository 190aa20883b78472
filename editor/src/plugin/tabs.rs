//! The open levels.

use fairground_storage::autosave::AutosaveEvent;
use fyrox::core::uuid::Uuid;
use fyroxed_base::Editor;

use super::tab::Tab;

#[derive(Default)]
pub struct Tabs(Vec<Tab>);

impl Tabs {
    pub fn iter(&self) -> impl Iterator<Item = &Tab> {
        self.0.iter()
    }

    pub fn get(&mut self, id: Uuid) -> Option<&mut Tab> {
        self.0.iter_mut().find(|tab| tab.id == id)
    }

    /// The level in view.
    pub fn current(&mut self, editor: &Editor) -> Option<&mut Tab> {
        self.get(editor.scenes.current_scene_entry_ref().id)
    }

    pub fn push(&mut self, tab: Tab) {
        self.0.push(tab);
    }

    pub fn remove_closed(&mut self, editor: &Editor) {
        self.0.retain(|tab| editor.scenes.entry_by_scene_id(tab.id).is_some());
    }

    /// The engine draws every enabled scene in every frame, and mixes the tiles of maps that share a tile set.
    pub fn enable_only_current(&self, editor: &mut Editor) {
        let in_view = editor.scenes.current_scene_entry_ref().id;
        for tab in self.iter().filter(|tab| editor.scenes.entry_by_scene_id(tab.id).is_some()) {
            *editor.engine.scenes[tab.scene].enabled = tab.id == in_view;
        }
    }

    /// The next event of any tab's file.
    pub fn poll_autosave(&mut self) -> Option<(&mut Tab, AutosaveEvent)> {
        self.0.iter_mut().find_map(|tab| tab.autosave.poll().map(|event| (tab, event)))
    }
}
