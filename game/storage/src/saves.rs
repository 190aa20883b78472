//! The player's small save files, as a frame sees them: cached in memory, and written in the background.

use std::{
    any::Any,
    cell::RefCell,
    collections::BTreeMap,
    rc::Rc,
    sync::{Arc, Mutex},
};

use fairground_platform::{Pending, Storage};

use crate::{
    files,
    save_files::{SaveFiles, SaveMessage, SaveState, Stored, lock},
};

type AnySave = Arc<dyn Any + Send + Sync>;

/// No method waits. Its clones share one cache.
#[derive(Clone)]
pub struct Saves {
    storage: Option<Storage>,
    /// By file name.
    cache: Rc<RefCell<BTreeMap<&'static str, Cached>>>,
    state: Arc<Mutex<SaveState>>,
}

#[derive(Default)]
struct Cached {
    /// With every change so far. Nothing until it has loaded.
    value: Option<AnySave>,
    /// What the file holds after the last task that was queued for it.
    latest: Option<Pending<AnySave>>,
}

impl Saves {
    /// Those in the player's folder.
    pub fn new(storage: Storage) -> Self {
        Self { storage: Some(storage), ..Self::scratch() }
    }

    /// Saves that start from their defaults and never reach a file, for a playtest.
    pub fn scratch() -> Self {
        Self { storage: None, cache: Rc::default(), state: Arc::default() }
    }

    /// A save with every change so far, once it has loaded. The first call starts to load it.
    pub fn get<T: Stored>(&self) -> Option<Arc<T>> {
        if !self.cache.borrow().contains_key(T::FILE) {
            self.load::<T>();
        }
        let cached = &self.cache.borrow()[T::FILE];
        match &cached.value {
            Some(value) => Arc::clone(value).downcast().ok(),
            None => cached.latest.is_none().then(Arc::default),
        }
    }

    /// Starts to read a save, or to read it again for what other windows have changed.
    pub fn load<T: Stored>(&self) {
        self.queue(|files| files.load::<T>());
    }

    /// Changes the cached value now, and later what the file then holds, so that no other window's change is lost.
    pub fn change<T: Stored>(&self, change: impl Fn(&mut T) + Send + 'static) {
        let before: Option<Arc<T>> = self.get();
        if let Some(mut value) = before.as_deref().cloned() {
            change(&mut value);
            self.cache.borrow_mut().entry(T::FILE).or_default().value = Some(Arc::new(value));
        }
        self.queue(move |files| files.change(before.map(Arc::unwrap_or_clone).unwrap_or_default(), change).0);
    }

    /// Whether a load or a change of this save has yet to finish.
    pub fn is_busy<T: Stored>(&self) -> bool {
        self.cache.borrow().get(T::FILE).is_some_and(|cached| cached.latest.is_some())
    }

    /// Queues work on the files themselves, after every load and change so far. The cache does not follow it.
    pub fn run<R: Send + 'static>(&self, task: impl FnOnce(&SaveFiles) -> R + Send + 'static) -> Pending<R> {
        let state = Arc::clone(&self.state);
        match &self.storage {
            Some(storage) => storage.run(move |files| task(&SaveFiles::new(files, &state))),
            None => Pending::ready(Err(std::io::ErrorKind::Unsupported.into())),
        }
    }

    /// Takes in the work that has finished, and gives what the player has yet to be told.
    pub fn poll(&self) -> Vec<SaveMessage> {
        let mut messages = std::mem::take(&mut lock(&self.state).messages);
        for (file, cached) in self.cache.borrow_mut().iter_mut() {
            let Some(result) = cached.latest.as_mut().and_then(Pending::poll) else { continue };
            cached.latest = None;
            match result {
                Ok(value) => cached.value = Some(value),
                Err(error) => messages.push(SaveMessage::failure(&files::unwritable(file.as_ref(), &error))),
            }
        }
        messages
    }

    fn queue<T: Stored>(&self, task: impl FnOnce(&SaveFiles) -> T + Send + 'static) {
        let latest = self.storage.is_some().then(|| self.run(|files| -> AnySave { Arc::new(task(files)) }));
        self.cache.borrow_mut().entry(T::FILE).or_default().latest = latest;
    }
}

#[cfg(test)]
mod tests {
    use fairground_platform::{Platform, memory::Memory};
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Letters(String);

    impl Stored for Letters {
        const FILE: &'static str = "letters.ron";
    }

    struct Window(Platform, Saves);

    impl Window {
        fn on(machine: &Memory) -> Self {
            let platform = machine.platform();
            Self(platform.clone(), Saves::new(platform.storage))
        }

        fn push(&self, letter: char) {
            self.1.change(move |letters: &mut Letters| letters.0.push(letter));
        }

        fn cached(&self) -> Option<String> {
            self.1.get::<Letters>().map(|letters| letters.0.clone())
        }

        fn after_waiting(&self) -> String {
            self.cached();
            self.0.wait_until_idle();
            assert!(self.1.poll().is_empty());
            self.cached().unwrap()
        }
    }

    #[test]
    fn a_change_shows_at_once_and_then_joins_those_of_another_window() {
        let machine = Memory::default();
        let [ours, theirs] = [(); 2].map(|()| Window::on(&machine));
        assert_eq!(ours.after_waiting(), "");
        ours.push('a');
        assert_eq!(ours.cached().as_deref(), Some("a"));
        theirs.push('b');
        assert_eq!([theirs.after_waiting(), ours.after_waiting()], ["b", "ba"]);
    }

    #[test]
    fn a_change_to_a_save_that_has_not_loaded_overwrites_nothing() {
        let machine = Memory::default();
        let [earlier, later] = [(); 2].map(|()| Window::on(&machine));
        earlier.push('a');
        earlier.after_waiting();
        later.push('b');
        assert_eq!(later.cached(), None);
        assert_eq!(later.after_waiting(), "ab");
    }

    #[test]
    fn an_earlier_result_does_not_undo_a_later_change() {
        let window = Window::on(&Memory::default());
        window.after_waiting();
        window.push('a');
        window.0.wait_until_idle();
        window.push('b');
        window.1.poll();
        assert_eq!(window.cached().as_deref(), Some("ab"));
    }
}
