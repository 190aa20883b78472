//! Storage tasks, each run inside a transaction of the database, which keeps other tabs out as a lock would.

use wasm_bindgen::prelude::*;

use super::{SERVICES, Services};
use crate::api::{StorageQueue, StorageTask};

#[wasm_bindgen]
extern "C" {
    /// `database.js`.
    pub type Database;

    #[wasm_bindgen(method)]
    fn transact(this: &Database, task: JsValue);
}

impl StorageQueue for Database {
    fn push(&self, task: StorageTask) {
        // What the database refuses stays in the table, and is offered to it again. The page says so meanwhile.
        let run = move || task(&SERVICES.with(Services::files));
        self.transact(Closure::once_into_js(run));
    }

    fn wait_until_idle(&self) {}
}
