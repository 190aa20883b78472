// A table of files, which Rust sees as a file system. The page has the tab's own, and each worker a copy.

/**
 * A folder has no size. A worker gets contents as a blob, which costs nothing until it is read.
 * @typedef {{ modified: number, size?: number, bytes?: Uint8Array<ArrayBuffer>, blob?: Blob }} Entry
 * @typedef {[path: string, entry: Entry | undefined]} Change
 */

/** Picked and dropped files lie here, in a folder for each time. They are not stored. */
export const PICKED = "/picked/";

export class Files {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** The count of changes at each path's latest one. @type {Map<string, number>} */
  #versions = new Map();
  #latestTime = 0;
  version = 0;
  /** Hears of each change that is made through `set`. @type {(change: Change) => void} */
  onChange = () => {};

  /** Takes a change that was made elsewhere. @param {Change} change */
  apply([path, entry]) {
    if (entry) this.entries.set(path, entry);
    else this.entries.delete(path);
    this.#versions.set(path, ++this.version);
  }

  /** @param {Change} change */
  set(change) {
    this.apply(change);
    this.onChange(change);
  }

  /** For a worker's copy. @param {number} version @returns {Change[]} */
  changesSince(version) {
    const paths = version === this.version ? [] : [...this.#versions].filter(([, changed]) => changed > version);
    return paths.map(([path]) => {
      const entry = this.entries.get(path);
      if (entry?.bytes) entry.blob ??= new Blob([entry.bytes]);
      return [path, entry && { ...entry, bytes: undefined }];
    });
  }

  /** Picked files come with no folders, so a map finds its tile sets by their names alone. @param {string} path */
  get(path) {
    const parts = path.split("/");
    return this.entries.get(path.startsWith(PICKED) ? [...parts.slice(0, 3), parts.at(-1)].join("/") : path);
  }

  /**
   * @param {string} path
   * @param {number} mostBytes
   */
  read(path, mostBytes) {
    const { bytes, blob } = /** @type {Entry} */ (this.get(path));
    if (bytes) return bytes.subarray(0, mostBytes);
    const whole = /** @type {Blob} */ (blob);
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(whole.slice(0, Math.min(mostBytes, whole.size))));
  }

  /**
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} [bytes] A folder has none.
   */
  put(path, bytes) {
    // The latest of two files must be known even within one millisecond.
    this.#latestTime = Math.max(Date.now(), this.#latestTime + 0.01);
    this.set([path, { modified: this.#latestTime, size: bytes?.length, bytes }]);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  move(from, to) {
    const { modified, size } = /** @type {Entry} */ (this.get(from));
    this.set([to, { modified, size, bytes: this.read(from, Infinity) }]);
    if (from !== to) this.delete(from);
  }

  /** @param {string} path */
  delete(path) {
    this.set([path, undefined]);
  }

  /** @param {string} folder */
  within(folder) {
    const start = folder.replace(/\/?$/, "/");
    return [...this.entries.keys()].filter((path) => path.startsWith(start));
  }
}
