// A Web Worker that runs one job after another. `worker-pool.js` is its other end.
// It is a classic script, because `importScripts` is the one quiet way to ask whether a blob address still stands.

/** @import { ToWorker } from "./worker-messages.js" */

/** How often a job that is at work looks at its flags. */
const CHECK_MILLISECONDS = 10;

/** Shared memory cannot be sent without special headers, but a worker can wait on its own. */
const sleepCell = new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);

/** Rust reports it just before it traps. @type {string | undefined} */
let panicMessage;
self.onerror = (message) => {
  panicMessage = String(message);
  // Before a job has begun, the page must hear of it, to start another worker.
  return panicMessage.includes("panicked");
};

/** What a job is lent for one turn of work. */
class Host {
  /** @type {{ superseded: string, cancelled: string } | undefined} */
  #flags;
  #nextCheck = performance.now() + CHECK_MILLISECONDS;
  #isSuperseded = false;
  #isCancelled = false;

  /**
   * @param {import("./files.js").Files} files
   * @param {import("./fonts.js").Fonts} fonts
   * @param {number} answered How many requests the job has been given.
   */
  constructor(files, fonts, answered) {
    this.files = files;
    this.fonts = fonts;
    this.answered = answered;
  }

  isSuperseded() {
    this.#check();
    return this.#isSuperseded;
  }

  isCancelled() {
    this.#check();
    return this.#isCancelled;
  }

  /** @param {number} milliseconds */
  sleep(milliseconds) {
    const end = performance.now() + milliseconds;
    for (let left = milliseconds; left > 0 && !this.isSuperseded(); left = end - performance.now()) {
      Atomics.wait(sleepCell, 0, 0, Math.min(left, CHECK_MILLISECONDS));
    }
  }

  /** @param {Uint8Array} bytes */
  reply(bytes) {
    postMessage({ reply: { answered: this.answered, bytes } }, { transfer: [bytes.buffer] });
  }

  finish() {
    Object.values(this.#flags ?? {}).forEach((flag) => URL.revokeObjectURL(flag));
    postMessage({ done: this.answered });
  }

  #check() {
    if (this.#isCancelled || performance.now() < this.#nextCheck) return;
    if (this.#flags) {
      this.#isSuperseded ||= isRevoked(this.#flags.superseded);
      this.#isCancelled = this.#isSuperseded && isRevoked(this.#flags.cancelled);
    } else {
      const empty = new Blob([], { type: "text/javascript" });
      this.#flags = { superseded: URL.createObjectURL(empty), cancelled: URL.createObjectURL(empty) };
      // Where a worker cannot load its own blobs, nothing is called off.
      if (isRevoked(this.#flags.superseded)) return void (this.#nextCheck = Infinity);
      postMessage({ flags: { ...this.#flags, answered: this.answered } });
    }
    this.#nextCheck = performance.now() + CHECK_MILLISECONDS;
  }
}

/** @param {string} flag */
function isRevoked(flag) {
  try {
    importScripts(flag);
    return false;
  } catch {
    return true;
  }
}

/** @param {{ module: WebAssembly.Module, scripts: [string, string, string] }} start */
async function serve({ module, scripts }) {
  /** @type {[typeof import("./worker-module.js"), typeof import("./files.js"), typeof import("./fonts.js")]} */
  const [wasm, { Files }, { Fonts }] = await Promise.all([import(scripts[0]), import(scripts[1]), import(scripts[2])]);
  await wasm.default({ module_or_path: module });
  const [files, fonts] = [new Files(), new Fonts()];
  /** The number of this worker's latest change to each path. @type {Map<string, number>} */
  const ownChanges = new Map();
  /** @type {Uint8Array[]} */
  const requests = [];
  /** @type {import("./worker-module.js").Job | undefined} */
  let job;
  let [changesMade, received] = [0, 0];
  files.onChange = (change) => {
    ownChanges.set(change[0], ++changesMade);
    postMessage({ change });
  };

  const run = () => {
    const host = new Host(files, fonts, received);
    try {
      job?.run(requests.splice(0), host);
      host.finish();
    } catch (error) {
      postMessage({ panic: panicMessage ?? String(error) });
    }
  };
  self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    // The page's word on a file is out of date while a change from here is still on its way there.
    const isCurrent = (/** @type {string} */ path) => (ownChanges.get(path) ?? 0) <= (data.changesTaken ?? 0);
    data.changes?.filter(([path]) => isCurrent(path)).forEach((change) => files.apply(change));
    if (data.job) {
      job?.free();
      [job, received] = [new wasm.Job(data.job), 0];
    }
    received++;
    // The requests that came during the last turn are all taken before the next.
    if (data.request && requests.push(data.request) === 1) setTimeout(run);
  };
  postMessage({ isReady: true });
}

self.onmessage = ({ data }) => serve(data).catch(reportError);
