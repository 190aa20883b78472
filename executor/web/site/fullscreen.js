// Follows the Fullscreen setting, as far as a browser lets it: only just after a press.

/** @import { Game } from "./page-module.js" */

export class Fullscreen {
  #game;
  #isAsked = false;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement && game.wantsFullscreen) game.toggleFullscreen();
    });
  }

  /** Called after each frame. */
  update() {
    const isWanted = this.#game.wantsFullscreen && document.fullscreenEnabled;
    if (isWanted === this.#isAsked || (isWanted && !navigator.userActivation?.isActive)) return;
    this.#isAsked = isWanted;
    if (isWanted) document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(console.warn);
    else if (document.fullscreenElement) document.exitFullscreen();
  }
}
