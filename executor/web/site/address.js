// The address bar and the Back button. Each entry that the page adds to the history holds its depth.

/** @import { Game } from "./page-module.js" */

/** More than the screens and cards that can lie over the menu. A browser skips entries that were added without a press. */
const SPARE_ENTRIES = 6;

export class Address {
  #game;
  #depth = Number(history.state);
  #isReturning = false;
  /** A level that is not built in has no address but the link that opened it. */
  #link = location.hash;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    history.replaceState(this.#depth, "");
    addEventListener("popstate", ({ state }) => {
      const depth = state ?? this.#depth + 1;
      if (depth > this.#depth && location.hash) game.openLink((this.#link = location.hash).slice(1));
      else if (depth < this.#depth && !this.#isReturning) game.back();
      [this.#depth, this.#isReturning] = [depth, false];
      history.replaceState(depth, "");
    });
  }

  /** Called after each frame. */
  update() {
    if (this.#isReturning) return;
    const { canGoBack, fragment } = this.#game;
    if (fragment || !canGoBack) this.#link = "";
    const hash = fragment ? `#${fragment}` : this.#link;
    if (hash !== location.hash) history.replaceState(this.#depth, "", hash || location.pathname + location.search);
    if (canGoBack) {
      const wanted = navigator.userActivation?.isActive ? SPARE_ENTRIES : 1;
      while (this.#depth < wanted) history.pushState(++this.#depth, "");
    } else if (this.#depth > 0) {
      this.#isReturning = true;
      history.go(-this.#depth);
    }
  }
}
