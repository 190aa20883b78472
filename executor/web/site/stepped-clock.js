// With `?stepped` a script advances the game, so that what it sees does not depend on the machine's speed.

/** @import { Game } from "./page-module.js" */
/** @import { Services } from "./services.js" */

const TICK_SECONDS = 1 / 60;

/** @param {() => boolean} isDone */
export async function until(isDone) {
  while (!isDone()) await new Promise((resolve) => setTimeout(resolve));
}

/**
 * Gives a function that plays some ticks, each after all background work, and then draws if it is to.
 * @param {Game} game
 * @param {Services} services
 * @param {() => boolean} draw
 */
export function steppedClock(game, services, draw) {
  return async (/** @type {number} */ ticks, isDrawn = true) => {
    for (const seconds of ticks > 0 ? Array(ticks).fill(TICK_SECONDS) : [0]) {
      await until(() => !services.isBusy);
      game.advance(seconds);
      game.logScreen();
    }
    if (isDrawn) await until(draw);
  };
}
