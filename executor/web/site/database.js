// Keeps the table of files in IndexedDB, and in step with other tabs.
//
// Each transaction first reads what other tabs have written, then runs the tasks that wait, and then writes what has
// changed. So a task that reads, changes and writes a save loses no other tab's change.

/** @import { Files } from "./files.js" */
import { DISMISS, hideNotice, showNotice } from "./notices.js";

const NAME = "fairground";
const RETRY_MILLISECONDS = 3000;
const ADVICE = "so your latest progress and levels are kept only in this tab. Export your files in Settings before you close it.";

export class Database {
  #files;
  /** Nothing if the browser denies storage. @type {IDBDatabase | undefined} */
  #connection;
  /** The count of transactions that had written anything, as of the last one. */
  #revision = 0;
  /** The paths whose latest change has yet to be stored. @type {Set<string>} */
  #unstored = new Set();
  /** @type {(() => void)[]} */
  #tasks = [];
  #otherTabs = new BroadcastChannel(NAME);
  #isWanted = false;
  #isFailing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  isBusy = false;
  onDone = () => {};

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
    files.onChange = ([path]) => {
      this.#unstored.add(path);
      this.#sync();
    };
    this.#otherTabs.onmessage = () => this.#sync();
  }

  /** Fills the table. */
  async open() {
    try {
      this.#connection = await connect();
      await this.#transaction(this.#connection);
    } catch {
      this.#connection = undefined;
      showNotice("storage", `This browser denies the page its storage, ${ADVICE}`, DISMISS);
    }
  }

  /** Whether there are changes that the browser will not store, and that closing the tab would lose. */
  get isLosing() {
    return this.#unstored.size > 0 && (this.#isFailing || !this.#connection);
  }

  /** @param {() => void} task */
  transact(task) {
    this.#tasks.push(task);
    this.#sync();
  }

  async #sync() {
    this.#isWanted = true;
    if (this.isBusy) return;
    this.isBusy = true;
    // The caller may be a frame, in which no task may run.
    await Promise.resolve();
    while (this.#isWanted) {
      this.#isWanted = false;
      if (this.#connection) await this.#store(this.#connection);
      if (!this.#connection || this.#isFailing) this.#runTasks();
    }
    this.isBusy = false;
    this.onDone();
  }

  /** @param {IDBDatabase} connection */
  async #store(connection) {
    clearTimeout(this.#retry);
    try {
      await this.#transaction(connection);
      this.#isFailing = false;
      hideNotice("storage");
    } catch (error) {
      this.#isFailing = true;
      const name = error instanceof DOMException ? error.name : "";
      showNotice("storage", `The browser's storage ${name === "QuotaExceededError" ? "is full" : "has failed"}, ${ADVICE}`, DISMISS);
      // A browser may close a connection at any time.
      if (name === "InvalidStateError") this.#connection = await connect().catch(() => connection);
      this.#retry = setTimeout(() => this.#sync(), RETRY_MILLISECONDS);
    }
  }

  /** @param {IDBDatabase} connection */
  async #transaction(connection) {
    const transaction = connection.transaction(["files", "revision"], "readwrite");
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(undefined);
      transaction.onabort = () => resolve(transaction.error ?? new Error("aborted"));
    });
    const [files, revisions] = [transaction.objectStore("files"), transaction.objectStore("revision")];
    const stored = (await result(revisions.get(0))) ?? 0;
    if (stored !== this.#revision) await this.#read(files, stored);
    this.#runTasks();
    const written = [...this.#unstored].map((path) => /** @type {const} */ ([path, this.#files.entries.get(path)]));
    for (const [path, entry] of written) {
      if (entry) files.put({ ...entry, blob: undefined, path, revision: stored + 1 });
      else files.delete(path);
    }
    if (written.length > 0) revisions.put(stored + 1, 0);
    const error = await ended;
    if (error) throw error;
    if (written.length === 0) return;
    this.#revision = stored + 1;
    written.forEach(([path, entry]) => this.#files.entries.get(path) === entry && this.#unstored.delete(path));
    this.#otherTabs.postMessage(null);
  }

  /**
   * @param {IDBObjectStore} files
   * @param {number} stored
   */
  async #read(files, stored) {
    const newer = IDBKeyRange.lowerBound(this.#revision, true);
    const [records, paths] = await Promise.all([result(files.index("revision").getAll(newer)), result(files.getAllKeys())]);
    for (const { path, modified, size, bytes } of records) {
      if (!this.#unstored.has(path)) this.#files.apply([path, { modified, size, bytes }]);
      // This tab's version may be minutes old by now, and is about to take that one's place.
      else if (this.#isFailing && bytes) this.#files.put(`${path}.kept-${stored}`, bytes);
    }
    const present = new Set(paths);
    for (const path of this.#files.within("/home").filter((path) => !present.has(path) && !this.#unstored.has(path))) {
      this.#files.apply([path, undefined]);
    }
    this.#revision = stored;
  }

  #runTasks() {
    this.#tasks.splice(0).forEach((task) => task());
  }
}

async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "path" }).createIndex("revision", "revision");
    request.result.createObjectStore("revision");
  };
  return result(request);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
