//! The player's files, as the page and each worker have them in a table.

use std::{
    io,
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

use super::{clock::from_milliseconds, promise::io_error, random};
use crate::{
    api::Metadata,
    file_table::{FOLDER, FileTable},
};

#[wasm_bindgen]
extern "C" {
    /// `files.js`.
    pub type Files;

    #[wasm_bindgen(method)]
    fn get(this: &Files, path: &str) -> Option<Entry>;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn read_bytes(this: &Files, path: &str, most_bytes: f64) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(method)]
    fn put(this: &Files, path: &str, bytes: Option<Vec<u8>>);

    #[wasm_bindgen(method, js_name = move)]
    fn move_entry(this: &Files, from: &str, to: &str);

    #[wasm_bindgen(method, js_name = delete)]
    fn delete_entry(this: &Files, path: &str);

    #[wasm_bindgen(method)]
    fn within(this: &Files, folder: &str) -> Vec<String>;

    type Entry;

    /// A folder has none.
    #[wasm_bindgen(method, getter)]
    fn size(this: &Entry) -> Option<f64>;

    #[wasm_bindgen(method, getter)]
    fn modified(this: &Entry) -> f64;
}

impl FileTable for Files {
    fn find(&self, path: &Path) -> Option<Metadata> {
        let entry = self.get(&path.to_string_lossy())?;
        let modified = from_milliseconds(entry.modified());
        Some(entry.size().map_or(FOLDER, |size| Metadata {
            is_file: true,
            size: size as u64,
            modified,
            ..FOLDER
        }))
    }

    fn contents(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.read_bytes(&path.to_string_lossy(), most_bytes as f64).map_err(io_error)
    }

    fn insert(&self, path: &Path, bytes: Option<&[u8]>) {
        self.put(&path.to_string_lossy(), bytes.map(<[u8]>::to_vec));
    }

    fn move_file(&self, from: &Path, to: &Path) {
        self.move_entry(&from.to_string_lossy(), &to.to_string_lossy());
    }

    fn delete(&self, path: &Path) {
        self.delete_entry(&path.to_string_lossy());
    }

    fn paths_within(&self, folder: &Path) -> Vec<PathBuf> {
        self.within(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
    }

    fn unique_number(&self) -> u64 {
        random()
    }
}
