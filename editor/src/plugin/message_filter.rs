//! Stands between the editor and its own messages.
//!
//! A plugin is only told of a message, and cannot stop it. Left alone, the editor would save a level's tab as a
//! scene, close it even though the level was not written, and run Cargo for Play.

use std::{
    collections::VecDeque,
    sync::mpsc::{self, Receiver, Sender},
};

use fyroxed_base::{Editor, Message};

use super::tabs::Tabs;

pub struct MessageFilter {
    incoming: Receiver<Message>,
    waiting: VecDeque<Message>,
    outgoing: Sender<Message>,
}

impl MessageFilter {
    pub fn install(editor: &mut Editor) -> Self {
        let (outgoing, receiver) = mpsc::channel();
        Self {
            incoming: std::mem::replace(&mut editor.message_receiver, receiver),
            waiting: VecDeque::new(),
            outgoing,
        }
    }

    /// Lets messages through in their order, up to the first that the plugin must answer itself, or that must wait
    /// for a save to end. Says whether any went through.
    pub fn pass_messages(&mut self, editor: &mut Editor, tabs: &mut Tabs, is_saving: bool) -> bool {
        let mut has_passed = false;
        while let Some(message) = self.waiting.pop_front().or_else(|| self.incoming.try_recv().ok()) {
            if is_held(&message, editor, tabs, is_saving) {
                self.waiting.push_front(message);
                break;
            }
            match message {
                Message::CloseScene(id) => tabs.close(editor, id),
                Message::Exit { .. } if editor.scenes.first_unsaved_scene().is_none() => {
                    tabs.close_all(editor)
                }
                _ => {}
            }
            // The receiver lasts as long as the editor does.
            self.outgoing.send(message).ok();
            has_passed = true;
        }
        has_passed
    }

    /// Takes the next message for the plugin to answer.
    pub fn take(&mut self) -> Option<Message> {
        self.waiting.pop_front()
    }

    pub fn has_messages(&mut self) -> bool {
        self.waiting.extend(self.incoming.try_iter());
        !self.waiting.is_empty()
    }

    /// After a save that did not happen: forgets the closing and quitting that were to follow it.
    pub fn cancel_closing(&mut self) {
        self.waiting.extend(self.incoming.try_iter());
        self.waiting.retain(|message| !matches!(message, Message::CloseScene(_) | Message::Exit { .. }));
    }
}

fn is_held(message: &Message, editor: &Editor, tabs: &Tabs, is_saving: bool) -> bool {
    match *message {
        Message::SaveScene { id, .. } => tabs.has(id),
        Message::SwitchToBuildMode { .. } | Message::SwitchMode => true,
        Message::Exit { force } => is_saving || (force && editor.scenes.first_unsaved_scene().is_some()),
        Message::CloseScene(_) => is_saving,
        _ => false,
    }
}
