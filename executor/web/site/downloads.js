// Fetches the program, the art and the sound. Each file's address holds its hash, so two versions never mix.

import { DISMISS, RELOAD, element, hideNotice, setProgress, showNotice } from "./notices.js";

const STALL_MILLISECONDS = 20_000;
const LONGEST_PAUSE_MILLISECONDS = 4000;

/** A file that the site has stopped serving, because a newer version has taken its place. */
class Outdated extends Error {}

export class Downloads {
  /** Each file's address and size, by its path in the project. @type {Record<string, [string, number]>} */
  #files = JSON.parse(element("files").textContent);
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #started = new Map();
  /** The bytes that have come of each download since none was under way. @type {Map<string, number>} */
  #received = new Map();
  /** @type {Set<string>} */
  #failing = new Set();

  /** @param {string} path */
  bytes(path) {
    const started = this.#started.get(path) ?? this.#fetchUntilDone(path);
    this.#started.set(path, started);
    return started;
  }

  /** Starts on each file whose path is wanted. @param {(path: string) => boolean} isWanted */
  prefetch(isWanted) {
    Object.keys(this.#files).filter(isWanted).forEach((path) => this.bytes(path));
  }

  /** Whether anything that the game may wait for is on its way. */
  get isBusy() {
    return this.#received.size > 0;
  }

  /** @param {string} path */
  has(path) {
    return path in this.#files;
  }

  /** For an exported page, which is put together from the site's own files. @param {string} address */
  siteFile(address) {
    return this.bytes(Object.keys(this.#files).find((path) => this.#files[path][0] === address) ?? address);
  }

  /** @param {string} path */
  async picture(path) {
    const file = new Blob([await this.bytes(path)]);
    return createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
  }

  /** Modules are stored gzipped, because many hosts would send them as they are. @param {string} name */
  async module(name) {
    const packed = new Blob([await this.bytes(`${name}.wasm`)]).stream();
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers }));
  }

  /** @param {string} path */
  async #fetchUntilDone(path) {
    // Nothing waits for a sound, so it needs neither the bar nor a word.
    const isAwaited = !path.endsWith(".ogg");
    for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLISECONDS)) {
      try {
        const bytes = await this.#fetch(path, (received) => isAwaited && this.#count(path, received));
        if (this.#failing.delete(path) && this.#failing.size === 0) hideNotice("download");
        return bytes;
      } catch (error) {
        if (isAwaited) this.#report(path, error);
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }

  /**
   * @param {string} path
   * @param {(received: number) => unknown} onProgress
   */
  async #fetch(path, onProgress) {
    const [address, size] = this.#files[path];
    const [bytes, abort] = [new Uint8Array(size), new AbortController()];
    let received = 0;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let watchdog;
    const note = () => {
      onProgress(received);
      clearTimeout(watchdog);
      watchdog = setTimeout(() => abort.abort(), STALL_MILLISECONDS);
    };
    note();
    const response = await fetch(address, { signal: abort.signal });
    if (response.status === 404) throw new Outdated();
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, received);
      received += chunk.value.length;
      note();
    }
    clearTimeout(watchdog);
    if (received !== size) throw new Error("it is cut short");
    return bytes.buffer;
  }

  /**
   * @param {string} path
   * @param {number} received
   */
  #count(path, received) {
    this.#received.set(path, received);
    let [done, total] = [0, 0];
    for (const [other, bytes] of this.#received) [done, total] = [done + bytes, total + this.#files[other][1]];
    setProgress(done / total);
    if (done === total) this.#received.clear();
  }

  /**
   * @param {string} path
   * @param {unknown} error
   */
  #report(path, error) {
    this.#failing.add(path);
    if (error instanceof Outdated) {
      showNotice("download", "A file is gone from the site, which may have been updated. Reload to go on from here.", RELOAD);
    } else {
      showNotice("download", "A download has failed. Check your connection: the page keeps trying.", DISMISS);
    }
  }
}
