// The running page: calls a frame for each of the display's, and pauses whenever the player is away.

import { Address } from "./address.js";
import { GameCanvas } from "./canvas.js";
import { Fullscreen } from "./fullscreen.js";
import { routeInput } from "./input.js";
import { RELOAD, element, showNotice, showProgress } from "./notices.js";
/** @import { Game } from "./page-module.js" */
/** @import { Services } from "./services.js" */
import { forgetSuspended, suspend } from "./suspend.js";
import { SystemKeyboard } from "./system-keyboard.js";

export class Page {
  #game;
  #services;
  #canvas;
  #keyboard;
  /** Those that follow the game's state. */
  #followers;
  #frames = 0;
  #hasDrawn = false;
  #isPresent = true;
  /** After a panic, the module must not be called again. */
  #hasPanicked = false;
  onFirstFrame = () => {};

  /**
   * @param {Game} game
   * @param {Services} services
   * @param {WebGL2RenderingContext} context
   */
  constructor(game, services, context) {
    this.#game = game;
    this.#services = services;
    this.#canvas = new GameCanvas(game, context);
    this.#keyboard = new SystemKeyboard(game);
    this.#followers = [this.#keyboard, new Address(game), new Fullscreen(game)];
    this.#canvas.onResize = () => this.#updatePresence(() => this.#hasDrawn && this.#showNow());
    this.#canvas.onLoss = () => this.#updatePresence();
    services.workers.onReply = services.database.onDone = () => this.#hasPanicked || game.wake();
    if (matchMedia("(pointer: coarse)").matches) game.expectTouch();
    routeInput(game, services);
    this.#listen();
  }

  /** Draws for as long as the page is open. */
  run() {
    const frame = () => {
      if (this.#hasPanicked) return;
      requestAnimationFrame(frame);
      if (this.#game.advanceInRealTime()) this.draw();
    };
    requestAnimationFrame(frame);
  }

  /** Draws the latest frame, or the progress bar if its art is on its way. Says whether it drew. */
  draw() {
    if (this.#canvas.isLost) return false;
    const isDrawn = this.#game.draw();
    showProgress(!isDrawn || (this.#services.downloads.isBusy && this.#game.isLoading));
    if (isDrawn && !this.#hasDrawn) {
      this.#hasDrawn = true;
      this.onFirstFrame();
    }
    // In play nothing that they follow is urgent, and asking the browser costs a tenth of a frame.
    if (this.#frames++ % 16 === 0 || !this.#game.isInMotion) this.#followers.forEach((follower) => follower.update());
    return isDrawn;
  }

  #listen() {
    addEventListener("error", ({ error }) => this.#checkForPanic(error));
    addEventListener("unhandledrejection", ({ reason }) => this.#checkForPanic(reason));
    for (const type of ["focus", "blur", "pointerdown", "keydown"]) {
      addEventListener(type, (event) => (type !== "blur" || event.target === window) && this.#updatePresence(), true);
    }
    document.addEventListener("visibilitychange", () => {
      // A phone may end a hidden page with no further word.
      this.#updatePresence(() => (document.hidden ? suspend(this.#game, false) : forgetSuspended()));
    });
    addEventListener("pagehide", () => this.#hasPanicked || suspend(this.#game, true));
    addEventListener("beforeunload", (event) => this.#services.database.isLosing && event.preventDefault());
    addEventListener("touchend", (event) => this.#finishTap(event), { passive: false });
  }

  /** The keyboard, the clipboard and the file picker open only within this event, so its frame cannot wait. @param {TouchEvent} event */
  #finishTap(event) {
    if (event.target !== this.#canvas.element || this.#hasPanicked) return;
    // The clicks that a browser makes up would take the focus from the keyboard.
    if (event.cancelable) event.preventDefault();
    if (!this.#game.isInMotion) this.#game.advance(0);
    this.#keyboard.open();
  }

  /** @param {() => unknown} [then] Called unless the game has stopped. */
  #updatePresence(then) {
    if (this.#hasPanicked) return;
    const isUpright = getComputedStyle(element("turn")).display !== "none";
    const isPresent = !document.hidden && document.hasFocus() && !isUpright && !this.#canvas.isLost;
    if (isPresent !== this.#isPresent) {
      this.#game.setFocus((this.#isPresent = isPresent));
      // A hidden page gets no frames, and the run is to pause and be saved now.
      if (!isPresent) this.#game.advance(0);
    }
    then?.();
  }

  #showNow() {
    this.#game.advance(0);
    this.draw();
  }

  /** @param {unknown} error */
  #checkForPanic(error) {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    this.#hasPanicked = true;
    showNotice("panic", "Fairground has stopped because of an internal fault. Your saves and your latest edits are kept.", RELOAD);
  }
}
