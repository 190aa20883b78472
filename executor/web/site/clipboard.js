// Copying and pasting text.

import { hideNotice, showNotice } from "./notices.js";

export class Clipboard {
  /** The text of a paste that the game has yet to ask for. @type {string | undefined} */
  #pasted;
  #pastedAt = 0;

  /** A paste by the browser's own keys or menu brings its text, and needs no permission. @param {string} text */
  offer(text) {
    [this.#pasted, this.#pastedAt] = [text, performance.now()];
  }

  async read() {
    const pasted = performance.now() - this.#pastedAt < 2000 ? this.#pasted : undefined;
    this.#pasted = undefined;
    return pasted ?? navigator.clipboard.readText();
  }

  /** @param {string} text */
  async write(text) {
    hideNotice("copy");
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const field = Object.assign(document.createElement("input"), { value: text, readOnly: true });
      const copy = () => {
        field.select();
        // The one way that works on a page which was not sent over HTTPS.
        document.execCommand("copy");
      };
      showNotice("copy", "This browser wants one more press before it copies.", { Copy: copy }).append(field);
    }
  }
}
