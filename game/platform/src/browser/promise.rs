//! A JavaScript promise, as a result that a frame can poll.

use std::io;

use js_sys::{Error, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::api::Pending;

pub(super) fn pending<T: 'static>(
    source: Promise,
    convert: impl FnOnce(JsValue) -> T + 'static,
) -> Pending<T> {
    let (promise, pending) = Pending::channel();
    spawn_local(async move { promise.resolve(JsFuture::from(source).await.map(convert).map_err(io_error)) });
    pending
}

pub(super) fn io_error(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.unchecked_into::<Error>().message().as_string().unwrap_or_default())
}
