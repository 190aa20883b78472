// Keeps the player's place while the page is gone. A page that closes cannot wait for a job or a database, so this
// goes to the two stores that are written at once.

/** @import { Game } from "./page-module.js" */

const KEY = `fairground-suspended ${location.pathname.replace(/index\.html$/, "")}`;

/**
 * Where this tab was before it was reloaded, or else unsaved work from a tab that has been closed.
 * @returns {{ state?: string, isOwn?: boolean }}
 */
export function takeSuspended() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    const own = navigation?.type === "navigate" ? null : sessionStorage.getItem(KEY);
    const closed = localStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (own === null || own === closed) localStorage.removeItem(KEY);
    return { state: own ?? closed ?? undefined, isOwn: own !== null };
  } catch {
    return {};
  }
}

/**
 * @param {Game} game
 * @param {boolean} isClosing
 */
export function suspend(game, isClosing) {
  const state = game.suspend();
  try {
    sessionStorage.setItem(KEY, state);
    if (isClosing && game.hasWorkToResume) localStorage.setItem(KEY, state);
  } catch {
    // A level of some megabytes does not fit. The editor's own recovery file has it.
  }
}

/** For a page that the player has come back to. */
export function forgetSuspended() {
  try {
    if (sessionStorage.getItem(KEY) === localStorage.getItem(KEY)) localStorage.removeItem(KEY);
    sessionStorage.removeItem(KEY);
  } catch {
    // Storage is denied, which the page has said.
  }
}
