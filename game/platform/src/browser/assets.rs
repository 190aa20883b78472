//! Assets that are fetched when they are needed, and decoded by the browser on threads of its own.

use std::io;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

use super::{SERVICES, promise::pending};
use crate::api::{Asset, Assets, Bytes, Pending, SiteFiles};

#[wasm_bindgen]
extern "C" {
    /// `downloads.js`. It tries again for as long as a download fails.
    pub type Downloads;

    #[wasm_bindgen(method)]
    fn bytes(this: &Downloads, path: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn picture(this: &Downloads, path: &str) -> Promise;

    #[wasm_bindgen(method, js_name = siteFile)]
    fn site_file(this: &Downloads, address: &str) -> Promise;
}

impl Assets for Downloads {
    fn load(&self, asset: &'static Asset) -> Pending<Bytes> {
        pending(self.bytes(asset.path), |buffer| Uint8Array::new(&buffer).to_vec().into())
    }
}

impl SiteFiles for Downloads {
    fn read(&self, address: &str) -> Pending<Bytes> {
        pending(self.site_file(address), |buffer| Uint8Array::new(&buffer).to_vec().into())
    }
}

/// With straight alpha, and its colours as they are in the file.
pub fn load_picture(asset: &'static Asset) -> Pending<ImageBitmap> {
    pending(SERVICES.with(|services| services.downloads().picture(asset.path)), JsCast::unchecked_into)
}

/// The pictures or sounds that are on their way, each under the caller's key. No method waits.
pub struct MediaLoader<K, T>(Vec<(K, Pending<T>)>);

impl<K, T> Default for MediaLoader<K, T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq, T> MediaLoader<K, T> {
    /// Starts on one, unless its key is on its way already. Says whether it did.
    pub fn request(&mut self, key: K, load: impl FnOnce() -> Pending<T>) -> bool {
        let is_new = self.0.iter().all(|(known, _)| *known != key);
        self.0.extend(is_new.then(|| (key, load())));
        is_new
    }

    /// Whether every request has been answered by [`Self::poll`].
    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    /// One that has been decoded, or that could not be.
    pub fn poll(&mut self) -> Option<(K, io::Result<T>)> {
        let mut loads = self.0.iter_mut().enumerate();
        let (index, result) = loads.find_map(|(index, (_, pending))| Some((index, pending.poll()?)))?;
        Some((self.0.remove(index).0, result))
    }
}
