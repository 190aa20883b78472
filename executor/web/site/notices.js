// What the page itself says: the progress bar, and sentences about trouble that the game cannot draw.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The notice of each kind that is on show, or that the player has dismissed. @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * Shows a sentence, unless one of its kind is up. Gives its box.
 * @param {string} kind
 * @param {string} sentence
 * @param {Record<string, () => void>} buttons Each also takes the box away.
 */
export function showNotice(kind, sentence, buttons = {}) {
  const shown = notices.get(kind);
  if (shown) return shown;
  const box = document.createElement("div");
  box.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  for (const [label, act] of Object.entries(buttons)) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.addEventListener("click", () => {
      act();
      box.remove();
      document.querySelector("canvas")?.focus();
    });
    box.append(button);
  }
  element("notices").append(box);
  notices.set(kind, box);
  return box;
}

/** @param {string} kind */
export function hideNotice(kind) {
  notices.get(kind)?.remove();
  notices.delete(kind);
}

export const DISMISS = { OK() {} };
export const RELOAD = { Reload: () => location.reload() };

/** @param {boolean} isShown */
export function showProgress(isShown) {
  const progress = element("progress");
  if (progress.hidden === isShown) {
    progress.hidden = !isShown;
    progress.classList.remove("first");
  }
}

/** @param {number} share From 0 to 1. */
export function setProgress(share) {
  element("progress").style.setProperty("--share", String(share));
  element("progress").ariaValueNow = String(Math.round(100 * share));
}
