//! The page's end of a job, which runs in a Web Worker.

use wasm_bindgen::prelude::*;

use crate::api::{Channel, Envelope, JobKind, Jobs, Packet, Panicked};

#[wasm_bindgen]
extern "C" {
    /// `worker-pool.js`.
    pub type WorkerPool;

    #[wasm_bindgen(method)]
    fn open(this: &WorkerPool, name: &str, is_search: bool) -> Port;

    type Port;

    #[wasm_bindgen(method)]
    fn send(this: &Port, request: Vec<u8>);

    #[wasm_bindgen(method)]
    fn take(this: &Port) -> Option<Reply>;

    #[wasm_bindgen(method)]
    fn close(this: &Port);

    type Reply;

    #[wasm_bindgen(method, getter)]
    fn answered(this: &Reply) -> u32;

    /// There are none if the job has panicked.
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Reply) -> Option<Vec<u8>>;
}

impl Jobs for WorkerPool {
    fn spawn(&self, kind: JobKind) -> Box<dyn Channel> {
        Box::new(WorkerChannel { port: self.open(kind.name, kind.is_search), kind })
    }

    fn wait_until_idle(&self) {}
}

struct WorkerChannel {
    port: Port,
    kind: JobKind,
}

impl Channel for WorkerChannel {
    fn send(&mut self, request: Packet) {
        self.port.send((self.kind.encode_request)(request));
    }

    fn poll(&mut self) -> Option<Envelope> {
        let reply = self.port.take()?;
        Some((
            reply.answered().into(),
            reply.bytes().map(|bytes| (self.kind.decode_reply)(&bytes)).ok_or(Panicked),
        ))
    }
}

impl Drop for WorkerChannel {
    fn drop(&mut self) {
        self.port.close();
    }
}
