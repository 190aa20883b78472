//! The browser's clipboard.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::promise::pending;
use crate::api::{Pending, SystemClipboard};

#[wasm_bindgen]
extern "C" {
    /// `clipboard.js`.
    pub type BrowserClipboard;

    #[wasm_bindgen(method)]
    fn write(this: &BrowserClipboard, text: &str);

    #[wasm_bindgen(method)]
    fn read(this: &BrowserClipboard) -> Promise;
}

impl SystemClipboard for BrowserClipboard {
    /// Where the browser refuses, the page offers the text with a button of its own.
    fn set(&mut self, text: &str) -> bool {
        self.write(text);
        true
    }

    fn get(&mut self) -> Pending<String> {
        pending(self.read(), |text| text.as_string().unwrap_or_default())
    }
}
