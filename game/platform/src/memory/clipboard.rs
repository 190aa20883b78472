//! A system clipboard that answers when a test tells it to.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use crate::api::{Pending, Promise, SystemClipboard};

/// Its clones are the same clipboard.
#[derive(Clone, Default)]
pub struct MemoryClipboard {
    text: Rc<RefCell<String>>,
    is_read_only: Rc<Cell<bool>>,
    readers: Rc<RefCell<Vec<Promise<String>>>>,
}

impl MemoryClipboard {
    /// With what another program has copied.
    pub fn holding(text: &str) -> Self {
        Self { text: Rc::new(RefCell::new(text.to_owned())), ..Self::default() }
    }

    /// The same, but it refuses every copy from now on.
    pub fn read_only(self) -> Self {
        self.is_read_only.set(true);
        self
    }

    /// Gives its text to all who have asked for it.
    pub fn answer(&self) {
        self.readers.take().into_iter().for_each(|reader| reader.resolve(Ok(self.text.borrow().clone())));
    }
}

impl SystemClipboard for MemoryClipboard {
    fn set(&mut self, text: &str) -> bool {
        if !self.is_read_only.get() {
            self.text.replace(text.to_owned());
        }
        !self.is_read_only.get()
    }

    fn get(&mut self) -> Pending<String> {
        let (promise, pending) = Pending::channel();
        self.readers.borrow_mut().push(promise);
        pending
    }
}
