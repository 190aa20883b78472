//! The module that each Web Worker loads. `site/worker.js` calls it.
#![cfg(target_family = "wasm")]

use std::time::Duration;

use fairground_app::{JOBS, jobs::prove_within};
use fairground_platform::{
    Clock,
    browser::{self, BrowserClock, RunningJob, WorkerHost},
};
use fairground_rules::registry;
use fairground_storage::BuiltIn;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// A job of any kind.
#[wasm_bindgen]
pub struct Job(RunningJob);

#[wasm_bindgen]
impl Job {
    /// Of the kind with this name.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Result<Job, JsError> {
        browser::report_panics();
        let server = JOBS.iter().find(|server| server.name == name);
        Ok(Self(RunningJob::new(*server.ok_or_else(|| JsError::new(&format!("there is no job {name}")))?)))
    }

    /// Handles the requests that have come since the last call.
    pub fn run(&mut self, requests: Vec<Uint8Array>, host: &WorkerHost) {
        self.0.run(&requests, host);
    }
}

/// Proves a built-in level, for `./run bench web`. Gives the milliseconds that took, if it found a win.
#[wasm_bindgen(js_name = timeProof)]
pub fn time_proof(level_id: &str, seed: u32) -> Option<f64> {
    let (level, start) = (BuiltIn::find(level_id)?.load(), BrowserClock.now());
    let result = prove_within(&level, seed.into(), Duration::from_secs(30), &BrowserClock, |_| true);
    result.run.map(|_| BrowserClock.since(start).as_secs_f64() * 1000.0)
}

/// A generated level's text, which the tests compare with the desktop's.
#[wasm_bindgen]
pub fn generate(game: &str, seed: u32, difficulty: u32) -> Option<String> {
    registry::generate(game, seed.into(), difficulty, &mut |_| true).map(|level| level.to_string())
}
