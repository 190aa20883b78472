// Files that the player picks or drops, and those that they download.

import { PICKED } from "./files.js";
/** @import { Files } from "./files.js" */

/** What comes with a Tiled map, and is no level by itself. */
const PART_OF_A_MAP = /\.(tsx|tsj|tx|tj|json|png|jpe?g)$/i;

export class FileDialogs {
  #files;
  #folders = 0;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /** Puts files where a job can read them, and gives the paths of those to open. @param {File[]} chosen */
  add(chosen) {
    const folder = `${PICKED}${++this.#folders}/`;
    for (const file of chosen) this.#files.apply([folder + file.name, { modified: file.lastModified, size: file.size, blob: file }]);
    const names = chosen.map((file) => file.name);
    // A map in JSON may have the same extension as its tile sets, so those are opened too.
    const hasMap = names.some((name) => /\.(tmx|tmj)$/i.test(name));
    const isJson = (/** @type {string} */ name) => /\.json$/i.test(name);
    const isPart = (/** @type {string} */ name) => PART_OF_A_MAP.test(name) && (hasMap || (names.some(isJson) && !isJson(name)));
    return names.filter((name) => !isPart(name)).map((name) => folder + name);
  }

  /** @returns {Promise<string[]>} */
  pick() {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    return new Promise((resolve) => {
      input.onchange = input.oncancel = () => resolve(this.add([...(input.files ?? [])]));
      input.click();
    });
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  save(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // The browser may ask the player before it reads it.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }
}
