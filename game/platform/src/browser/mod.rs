//! A browser: Web Workers, files in IndexedDB, fetched assets and Web Audio.
//!
//! Each `extern` block names an object of `executor/web/site/`, which is where the browser's own calls are made.

mod assets;
mod audio;
mod clipboard;
mod clock;
mod file_dialogs;
mod files;
mod fonts;
mod gamepads;
mod job_server;
mod jobs;
mod promise;
mod storage;

use std::rc::Rc;

pub use assets::{MediaLoader, load_picture};
pub use audio::{WebAudio, WebBuffer, WebVoice};
pub use clipboard::BrowserClipboard;
pub use clock::BrowserClock;
pub use gamepads::Gamepads;
pub use job_server::{RunningJob, WorkerHost};
use wasm_bindgen::prelude::*;

use crate::api::{FileSystem, Platform, Storage};

#[wasm_bindgen]
extern "C" {
    /// The parts of the page that the platform is made of.
    pub type Services;

    #[wasm_bindgen(method, getter)]
    fn workers(this: &Services) -> jobs::WorkerPool;

    #[wasm_bindgen(method, getter)]
    fn files(this: &Services) -> files::Files;

    #[wasm_bindgen(method, getter)]
    fn database(this: &Services) -> storage::Database;

    #[wasm_bindgen(method, getter)]
    fn downloads(this: &Services) -> assets::Downloads;

    #[wasm_bindgen(method, getter)]
    fn dialogs(this: &Services) -> file_dialogs::Dialogs;

    #[wasm_bindgen(method, getter)]
    fn fonts(this: &Services) -> fonts::BrowserFonts;

    /// The browser's clipboard.
    #[wasm_bindgen(method, getter)]
    pub fn clipboard(this: &Services) -> BrowserClipboard;

    #[wasm_bindgen(method, getter)]
    fn sound(this: &Services) -> audio::SoundOutput;

    #[wasm_bindgen(method, getter, js_name = hasCommandKey)]
    pub(crate) fn has_command_key(this: &Services) -> bool;

    /// One for the page, as the browser's own objects are.
    #[wasm_bindgen(thread_local_v2, js_name = fairgroundServices)]
    pub static SERVICES: Services;

    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: JsError);

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_with_random(bytes: &mut [u8]);
}

/// With the player's files in this site's storage.
pub fn platform() -> Platform {
    SERVICES.with(|services| Platform {
        jobs: Rc::new(services.workers()),
        storage: Storage::new(services.files().home().to_owned(), Rc::new(services.database())),
        clock: Rc::new(BrowserClock),
        assets: Rc::new(services.downloads()),
        fonts: Rc::new(services.fonts()),
        dialogs: Rc::new(services.dialogs()),
        site: Rc::new(services.downloads()),
        random: Rc::new(random),
    })
}

/// Has a panic reach the console and the `error` event with its message. By itself it is only a trap.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_error(JsError::new(&panic.to_string()))));
}

fn random() -> u64 {
    let mut bytes = [0; 8];
    fill_with_random(&mut bytes);
    u64::from_le_bytes(bytes)
}
