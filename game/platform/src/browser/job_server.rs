//! A Web Worker's end of a job.

use std::time::Duration;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::{BrowserClock, files::Files, fonts::BrowserFonts};
use crate::api::{Clock, FileSystem, JobHost, JobRunner, JobServer, Packet};

#[wasm_bindgen]
extern "C" {
    /// What `worker.js` lends a job while it runs.
    pub type WorkerHost;

    #[wasm_bindgen(method, getter)]
    fn files(this: &WorkerHost) -> Files;

    #[wasm_bindgen(method, getter)]
    fn fonts(this: &WorkerHost) -> BrowserFonts;

    #[wasm_bindgen(method, js_name = isSuperseded)]
    fn is_superseded(this: &WorkerHost) -> bool;

    #[wasm_bindgen(method, js_name = isCancelled)]
    fn is_cancelled(this: &WorkerHost) -> bool;

    #[wasm_bindgen(method)]
    fn sleep(this: &WorkerHost, milliseconds: f64);

    #[wasm_bindgen(method)]
    fn reply(this: &WorkerHost, bytes: Vec<u8>);
}

/// One job, with what it keeps between requests.
pub struct RunningJob {
    server: JobServer,
    runner: Box<dyn JobRunner>,
}

impl RunningJob {
    /// One that has had no request.
    pub fn new(server: JobServer) -> Self {
        Self { server, runner: (server.new)() }
    }

    /// Handles the requests that have come since the last call.
    pub fn run(&mut self, requests: &[Uint8Array], worker: &WorkerHost) {
        let requests = requests.iter().map(|bytes| (self.server.decode_request)(&bytes.to_vec())).collect();
        // A panic cannot be caught here. It ends the worker, which the page sees.
        self.runner.run(requests, &Host { worker, files: worker.files(), server: self.server }).ok();
    }
}

struct Host<'a> {
    worker: &'a WorkerHost,
    files: Files,
    server: JobServer,
}

impl JobHost for Host<'_> {
    fn files(&self) -> &dyn FileSystem {
        &self.files
    }

    fn clock(&self) -> &dyn Clock {
        &BrowserClock
    }

    fn missing_glyphs(&self, characters: &[char]) -> Vec<char> {
        self.worker.fonts().missing(&String::from_iter(characters)).chars().collect()
    }

    fn is_superseded(&self) -> bool {
        self.worker.is_superseded()
    }

    fn is_cancelled(&self) -> bool {
        self.worker.is_cancelled()
    }

    fn sleep(&self, duration: Duration) {
        self.worker.sleep(duration.as_secs_f64() * 1000.0);
    }

    fn reply(&self, reply: Packet) {
        self.worker.reply((self.server.encode_reply)(reply));
    }
}
