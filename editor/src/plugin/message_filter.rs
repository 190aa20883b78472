//! Stands between the editor and its own messages.
//!
//! A plugin is only told of a message, and cannot stop it. Left alone, the editor would save a level's tab as a
//! scene, close it even though the level was not written, and run Cargo for Play.

use std::{
    collections::VecDeque,
    sync::mpsc::{self, Receiver, Sender},
};

use fyroxed_base::{Editor, Message};

pub struct MessageFilter {
    arrivals: Receiver<Message>,
    waiting: VecDeque<Message>,
    onward: Sender<Message>,
}

impl MessageFilter {
    pub fn install(editor: &mut Editor) -> Self {
        let (onward, receiver) = mpsc::channel();
        Self {
            arrivals: std::mem::replace(&mut editor.message_receiver, receiver),
            waiting: VecDeque::new(),
            onward,
        }
    }

    /// The next message, which stays next.
    pub fn peek(&mut self) -> Option<&Message> {
        self.waiting.extend(self.arrivals.try_iter());
        self.waiting.front()
    }

    /// Takes the next message for the plugin to answer.
    pub fn take(&mut self) -> Option<Message> {
        self.waiting.pop_front()
    }

    /// Lets the next message through to the editor, as `change` leaves it.
    pub fn pass(&mut self, change: impl FnOnce(Message) -> Message) {
        if let Some(message) = self.waiting.pop_front() {
            // The receiver lasts as long as the editor does.
            self.onward.send(change(message)).ok();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// After a save that did not happen: forgets the closing and quitting that were to follow it.
    pub fn cancel_closing(&mut self) {
        self.peek();
        self.waiting.retain(|message| !matches!(message, Message::CloseScene(_) | Message::Exit { .. }));
    }
}
