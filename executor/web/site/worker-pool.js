// Runs each job in a Web Worker of its own, and keeps a few idle ones for the next.
//
// A worker that is busy reads no messages. So one that works for long makes two blob addresses, which it checks now
// and then, and the page revokes them to say "a newer request waits" and "nobody waits".

/** @import { Files } from "./files.js" */
/** @import { Flags, FromWorker, Reply, ToWorker } from "./worker-messages.js" */
import { RELOAD, showNotice } from "./notices.js";

const MOST_IDLE_WORKERS = 3;
const RETRY_MILLISECONDS = 2000;

export class WorkerPool {
  #files;
  #module;
  /** @type {JobWorker[]} */
  #idle = [];
  /** The jobs that have requests in hand, and that write files or answer soon. @type {Set<Port>} */
  busy = new Set();
  onReply = () => {};

  /**
   * @param {Files} files
   * @param {Promise<WebAssembly.Module>} module
   */
  constructor(files, module) {
    this.#files = files;
    this.#module = module;
  }

  /**
   * @param {string} name
   * @param {boolean} isSearch
   */
  open(name, isSearch) {
    return new Port(this, name, isSearch);
  }

  acquire() {
    const worker = this.#idle.pop() ?? new JobWorker(this.#files, this.#module);
    // Starting one takes longer than most jobs do.
    if (this.#idle.length === 0) this.#idle.push(new JobWorker(this.#files, this.#module));
    return worker;
  }

  /** @param {JobWorker} worker */
  release(worker) {
    if (this.#idle.length < MOST_IDLE_WORKERS) this.#idle.push(worker);
    else worker.end();
  }
}

/** A Web Worker with the module loaded and a copy of the files. */
class JobWorker {
  #files;
  /** @type {Worker | undefined} */
  #worker;
  /** What is to be sent once it is ready. @type {ToWorker[] | undefined} */
  #waiting = [];
  #filesVersion = 0;
  #changesTaken = 0;
  #hasEnded = false;
  /** @type {(message: FromWorker) => void} */
  onMessage = () => {};

  /**
   * @param {Files} files
   * @param {Promise<WebAssembly.Module>} module
   */
  constructor(files, module) {
    this.#files = files;
    module.then((compiled) => this.#start(compiled));
  }

  /** @param {ToWorker} message */
  send(message) {
    if (this.#waiting) return void this.#waiting.push(message);
    const changes = this.#files.changesSince(this.#filesVersion);
    this.#filesVersion = this.#files.version;
    this.#worker?.postMessage({ ...message, changes, changesTaken: this.#changesTaken }, message.request ? [message.request.buffer] : []);
  }

  end() {
    this.#hasEnded = true;
    this.#worker?.terminate();
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    if (this.#hasEnded) return;
    const worker = (this.#worker = new Worker(import.meta.resolve("./worker.js")));
    worker.postMessage({ module, scripts: [import.meta.resolve("./worker-module.js"), import.meta.resolve("./files.js"), import.meta.resolve("./fonts.js")] });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = () => {
      if (!this.#waiting) return;
      // Its scripts did not download.
      worker.terminate();
      setTimeout(() => this.#start(module), RETRY_MILLISECONDS);
    };
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.isReady) {
      const waiting = this.#waiting;
      this.#waiting = undefined;
      waiting?.forEach((early) => this.send(early));
    } else if (message.change) {
      this.#changesTaken++;
      this.#files.set(message.change);
    } else {
      this.onMessage(message);
    }
  }
}

/** The page's end of one job. */
class Port {
  #pool;
  #name;
  #isSearch;
  /** @type {JobWorker | undefined} */
  #worker;
  /** @type {Reply[]} */
  #replies = [];
  /** @type {Flags | undefined} */
  #flags;
  #sent = 0;
  #done = 0;
  #isClosed = false;
  #hasPanicked = false;

  /**
   * @param {WorkerPool} pool
   * @param {string} name
   * @param {boolean} isSearch
   */
  constructor(pool, name, isSearch) {
    this.#pool = pool;
    this.#name = name;
    this.#isSearch = isSearch;
  }

  /** @param {Uint8Array} request */
  send(request) {
    this.#sent++;
    if (this.#hasPanicked) {
      // What the job kept between requests has gone with its worker.
      showNotice("panic", "Part of the game has stopped because of an internal fault. Reload to go on from here.", RELOAD);
      return void this.#replies.push({ answered: this.#sent });
    }
    const job = this.#worker ? undefined : this.#name;
    this.#worker ??= this.#pool.acquire();
    this.#worker.onMessage = (message) => this.#receive(message);
    this.#worker.send({ job, request });
    this.#update();
  }

  take() {
    return this.#replies.shift();
  }

  close() {
    this.#isClosed = true;
    this.#update();
  }

  /** @param {FromWorker} message */
  #receive({ reply, flags, done, panic }) {
    if (panic) {
      console.error(`${this.#name}: ${panic}`);
      [this.#hasPanicked, reply, done] = [true, { answered: this.#sent }, this.#sent];
      this.#worker?.end();
      this.#worker = undefined;
    }
    if (reply) {
      this.#replies.push(reply);
      this.#pool.onReply();
    }
    this.#flags = flags ?? this.#flags;
    this.#done = done ?? this.#done;
    this.#update();
  }

  #update() {
    const isWorking = this.#done < this.#sent;
    if (isWorking && !this.#isSearch) this.#pool.busy.add(this);
    else this.#pool.busy.delete(this);
    if (this.#flags && this.#isClosed) URL.revokeObjectURL(this.#flags.cancelled);
    if (this.#flags && (this.#isClosed || this.#flags.answered < this.#sent)) URL.revokeObjectURL(this.#flags.superseded);
    if (!this.#isClosed || !this.#worker || (isWorking && !this.#isSearch)) return;
    // A search writes nothing, and the memory that it took is freed only with its worker.
    if (this.#isSearch) this.#worker.end();
    else this.#pool.release(this.#worker);
    this.#worker = undefined;
  }
}
