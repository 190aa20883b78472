//! The browser's file picker and its downloads.

use std::path::PathBuf;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

use super::promise::pending;
use crate::api::{Bytes, FileDialogs, Pending};

#[wasm_bindgen]
extern "C" {
    /// `file-dialogs.js`.
    pub type Dialogs;

    #[wasm_bindgen(method, js_name = pick)]
    fn pick_paths(this: &Dialogs) -> Promise;

    #[wasm_bindgen(method)]
    fn save(this: &Dialogs, name: &str, bytes: &[u8]);
}

impl FileDialogs for Dialogs {
    fn pick(&self) -> Pending<Vec<PathBuf>> {
        pending(self.pick_paths(), |paths| {
            Array::from(&paths).iter().filter_map(|path| path.as_string()).map(PathBuf::from).collect()
        })
    }

    fn download(&self, name: &str, bytes: Bytes) -> Pending<Option<PathBuf>> {
        self.save(name, &bytes);
        Pending::ready(Ok(None))
    }
}
