//! Which of the editor's own messages go through the [gate](super::message_filter), and the answers to those that do not.

use fyroxed_base::{Editor, Message, command::Command};

use super::{LevelPlugin, Tab, current, ui};
use crate::{commands::KeepSpans, scene::coordinates};

impl LevelPlugin {
    /// Lets messages through in their order, up to the first that the plugin must answer itself. Says whether
    /// any went through.
    pub(super) fn pass_messages(&mut self, editor: &mut Editor) -> bool {
        let mut has_passed = false;
        while let Some(message) = self.filter.peek().filter(|_| !self.dialogs.is_open()) {
            let tab = current(&mut self.tabs, editor);
            let is_level_in_view = tab.is_some();
            let game = tab.as_ref().map(|tab| tab.file.game).filter(|game| game.tracks.is_some());
            // A gesture is one step of the history, so it ends before any other begins.
            if let Some(tab) = tab.filter(|_| {
                !matches!(
                    message,
                    Message::ForceSync | Message::SelectionChanged { .. } | Message::SyncInteractionModes
                )
            }) {
                tab.end_gesture(editor);
            }
            match message {
                Message::SaveScene { id, .. } if self.tabs.iter().any(|tab| tab.id == *id) => break,
                Message::SetEditorCameraProjection(_) | Message::FocusObject(_) if is_level_in_view => break,
                Message::SwitchToBuildMode { .. } | Message::SwitchMode => break,
                Message::Exit { force: true } if editor.scenes.first_unsaved_scene().is_some() => break,
                Message::CloseScene(id) => {
                    self.tabs.iter_mut().filter(|tab| tab.id == *id).for_each(Tab::close);
                    self.filter.pass(|message| message);
                }
                _ => self.filter.pass(|message| match (message, game) {
                    (Message::DoCommand(command), Some(game)) => {
                        Message::DoCommand(Command::new(KeepSpans::new(game, command)))
                    }
                    (other, _) => other,
                }),
            }
            has_passed = true;
        }
        has_passed
    }

    pub(super) fn answer_message(&mut self, editor: &mut Editor, message: Message) {
        match (message, current(&mut self.tabs, editor)) {
            (Message::SaveScene { id, path }, _) => {
                let is_own_path =
                    editor.scenes.entry_by_scene_id(id).is_some_and(|entry| entry.path == Some(path));
                if is_own_path { self.save(editor, id) } else { self.save_as(editor, id) }
            }
            (Message::SwitchToBuildMode { play_after_build: true } | Message::SwitchMode, _) => {
                self.play(editor)
            }
            (Message::SwitchToBuildMode { .. }, _) => {
                self.panel.set_status(ui(editor), "A level needs no building. Press Play.")
            }
            // The editor asks about one tab, and after a No would drop the changes of them all.
            (Message::Exit { .. }, _) => {
                if let Some(asked) = editor.scenes.first_unsaved_scene() {
                    editor.message_sender.send(Message::CloseScene(asked.id));
                }
                editor.message_sender.send(Message::Exit { force: false });
            }
            (Message::FocusObject(node), Some(tab)) => {
                tab.camera.reveal(coordinates::global_transform(tab.graph(editor), node).translation);
            }
            _ => {}
        }
    }
}
