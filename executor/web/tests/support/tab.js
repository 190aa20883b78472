// One tab with the game in it, worked as a person would. Places are in the field's pixels.

import assert from "node:assert/strict";
/** @import { BrowserContext, CDPSession, Page } from "playwright-core" */

const FIELD = { width: 1280, height: 720 };
const LONGEST_WAIT_MILLISECONDS = Number(process.env.FAIRGROUND_WAIT_SECONDS ?? 180) * 1000;

/** @typedef {[x: number, y: number]} Place */

/**
 * Calls `check` until it gives something.
 * @template T
 * @param {string | (() => string)} what
 * @param {() => T | Promise<T>} check
 */
export async function waitFor(what, check) {
  for (const start = Date.now(); Date.now() - start < LONGEST_WAIT_MILLISECONDS; ) {
    const found = await check();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  assert.fail(`waited in vain for ${typeof what === "string" ? what : what()}`);
}

export class Tab {
  /** Every screen that has been logged. @type {string[]} */
  screens = [];
  /** The button that has the focus. */
  button = "";
  /** Uncaught errors, and requests to any other host. @type {string[]} */
  faults = [];
  /** @type {Map<number, Place>} */
  #fingers = new Map();

  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
    page.on("console", (message) => {
      const [, subject, name] = /^(screen|button): (.*)$/.exec(message.text()) ?? [];
      if (subject === "screen") this.screens.push(name);
      if (subject === "button") this.button = name;
    });
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("request", (request) => /^(blob:|data:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || this.faults.push(request.url()));
  }

  /** @param {BrowserContext} context */
  static async open(context) {
    const page = await context.newPage();
    return new Tab(page, await context.newCDPSession(page));
  }

  get screen() {
    return this.screens.at(-1) ?? "";
  }

  /** Goes to a link, on the stepped clock unless told otherwise. @param {string} link */
  async visit(link, query = "?log&stepped") {
    const address = Object.assign(new URL(link), { search: query });
    await this.page.goto(address.href);
    if (query.includes("stepped")) await this.started();
  }

  async reload() {
    this.screens = [];
    await this.page.reload();
    await this.started();
  }

  async started() {
    await waitFor("the game to start", () => this.page.evaluate(() => !!globalThis.fairground));
    await this.until(/^(?!loading|$)/);
    // Until the first picture, the loading page covers the canvas.
    await this.step(0, true);
  }

  /** Plays some ticks, if the clock is stepped. */
  async step(ticks = 1, isDrawn = false) {
    await this.page.evaluate(({ ticks, isDrawn }) => globalThis.fairground?.step(ticks, isDrawn), { ticks, isDrawn });
  }

  /**
   * Lets time pass until a screen is on show.
   * @param {RegExp} screen
   * @param {() => Promise<unknown>} act
   */
  async until(screen, act = () => this.step(5)) {
    const what = () => `${screen} after ${this.screens.slice(-8).join(", ")} ${this.faults.join("\n")}`;
    await waitFor(what, async () => screen.test(this.screen) || (await act(), screen.test(this.screen)));
  }

  /** Holds keys down for some ticks. @param {number} ticks @param {string[]} keys */
  async hold(ticks, ...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.step(ticks);
    for (const key of keys) await this.page.keyboard.up(key);
    await this.step();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.step(2);
    }
  }

  /** Presses a button by its label, having found it with the Tab key. @param {string} label */
  async choose(label) {
    await this.step(45);
    const seen = [];
    while (!this.button.startsWith(label)) {
      assert.ok(seen.push(this.button) < 40, `no ${label} on ${this.screen}, only ${[...new Set(seen)].join(", ")}`);
      await this.press("Tab");
    }
    await this.press("Enter");
  }

  /** @param {Place} place */
  async moveMouse(place) {
    await this.page.mouse.move(...this.#inPage(place));
    await this.step();
  }

  /** Presses the left button at the first place, and lets go at the last. @param {Place[]} places */
  async click(...places) {
    await this.moveMouse(places[0]);
    await this.page.mouse.down();
    for (const place of places) await this.moveMouse(place);
    await this.page.mouse.up();
    await this.step(2);
  }

  /**
   * Puts a finger down or moves it, or with no place lifts it. The others stay as they are.
   * @param {number} finger
   * @param {Place} [place]
   */
  async touch(finger, place) {
    const point = (/** @type {[number, Place]} */ [id, at]) => ({ id, x: this.#inPage(at)[0], y: this.#inPage(at)[1] });
    const before = this.#fingers.get(finger);
    if (place) {
      this.#fingers.set(finger, place);
      await this.devtools.send("Input.dispatchTouchEvent", { type: before ? "touchMove" : "touchStart", touchPoints: [...this.#fingers].map(point) });
    } else if (before) {
      this.#fingers.delete(finger);
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [point([finger, before])] });
    }
    // A browser holds a finger's moves back until its next frame.
    if (before && place) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.step(2);
  }

  /** Puts a finger down at the first place, and lifts it at the last. @param {Place[]} places */
  async tap(...places) {
    for (const place of places) await this.touch(0, place);
    await this.touch(0);
  }

  /** The middle of a widget, by its place in the order of the focus. @param {number} index */
  async widget(index) {
    await this.step(45);
    const middle = await this.page.evaluate((index) => [...(globalThis.fairground?.game.widgetMiddle(index) ?? [])], index);
    assert.equal(middle.length, 2, `no widget ${index} on ${this.screen}`);
    return /** @type {Place} */ (middle);
  }

  /** Drops files on the page. @param {Record<string, string | Uint8Array>} files */
  async drop(files) {
    const encoded = Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]);
    await this.page.evaluate((encoded) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of encoded) dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
    await this.step(5);
  }

  /** The text that `act` puts on the clipboard. @param {() => Promise<unknown>} act */
  async copied(act) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await act();
    return waitFor("a copy", () => this.step().then(() => this.page.evaluate(() => navigator.clipboard.readText())));
  }

  /** The path of the file that `act` downloads. @param {() => Promise<unknown>} act */
  async downloaded(act) {
    /** @type {import("playwright-core").Download[]} */
    const downloads = [];
    this.page.once("download", (download) => downloads.push(download));
    await act();
    return (await waitFor("a download", () => this.step(5).then(() => downloads[0]))).path();
  }

  /** The text of each file that the browser has stored, by its path. @returns {Promise<Record<string, string>>} */
  async stored() {
    await this.step(2);
    return this.page.evaluate(async () => {
      /** @type {(request: IDBRequest) => Promise<any>} */
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("fairground"));
      /** @type {{ path: string, bytes?: Uint8Array }[]} */
      const records = await result(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(records.filter(({ bytes }) => bytes).map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]));
    });
  }

  /** The texts of the stored files in one of the player's folders. @param {string} folder */
  async storedIn(folder) {
    return Object.entries(await this.stored()).flatMap(([path, text]) => (path.startsWith(`/home/${folder}/`) ? [text] : []));
  }

  /** What the page itself says. */
  notice() {
    return this.page.locator("#notices").innerText();
  }

  /** @param {string} [path] */
  async screenshot(path) {
    await this.step(0, true);
    return this.page.screenshot({ path, animations: "disabled" });
  }

  /** Its red, green and blue, as they are now drawn. @param {Place} place */
  colorAt(place) {
    return this.page.evaluate(async ([x, y]) => {
      await globalThis.fairground?.step(0);
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy?.drawImage(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")), -Math.round(x), -Math.round(y));
      return [...(copy?.getImageData(0, 0, 1, 1).data ?? [])].slice(0, 3);
    }, this.#inPage(place));
  }

  /** @param {Place} place @returns {Place} */
  #inPage([x, y]) {
    const { width, height } = this.page.viewportSize() ?? FIELD;
    const scale = Math.min(width / FIELD.width, height / FIELD.height);
    return [width / 2 + (x - FIELD.width / 2) * scale, height / 2 + (y - FIELD.height / 2) * scale];
  }
}
