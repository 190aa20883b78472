// Shares the keys, the wheel and the clipboard between the game and the browser. winit reads what the game gets.

/** @import { Game } from "./page-module.js" */
/** @import { Services } from "./services.js" */

/** With Ctrl or Cmd: reloading, the address bar, tabs, zoom, and pasting, which comes back as an event. */
const BROWSER_SHORTCUTS = /^([rltwnqv\d+=_-]|Tab|PageUp|PageDown)$/i;

/**
 * @param {Game} game
 * @param {Services} services
 */
export function routeInput(game, { clipboard, dialogs }) {
  const isOnCanvas = (/** @type {Event} */ event) => event.target instanceof HTMLCanvasElement;
  const drop = (/** @type {FileList} */ files) => dialogs.add([...files]).forEach((path) => game.dropFile(path));
  addEventListener(
    "keydown",
    (event) => {
      if (!isOnCanvas(event)) return;
      if (isForBrowser(event, game)) event.stopPropagation();
      else event.preventDefault();
    },
    true,
  );
  // With Ctrl, the wheel zooms the page.
  addEventListener("wheel", (event) => isOnCanvas(event) && (event.ctrlKey ? event.stopPropagation() : event.preventDefault()), {
    capture: true,
    passive: false,
  });
  addEventListener("contextmenu", (event) => isOnCanvas(event) && event.preventDefault());
  // The middle button pans the editor, and would start the browser's own scrolling.
  addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof HTMLInputElement || !clipboardData) return;
    if (clipboardData.files.length > 0 && !clipboardData.types.includes("text/plain")) return drop(clipboardData.files);
    clipboard.offer(clipboardData.getData("text/plain"));
    game.paste();
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    drop(event.dataTransfer.files);
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Game} game
 */
function isForBrowser({ key, code, ctrlKey, metaKey, altKey, shiftKey }, game) {
  // AltGr counts as Ctrl and Alt on Windows, and types letters.
  if ((ctrlKey || metaKey) && !altKey) {
    const letter = /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
    return BROWSER_SHORTCUTS.test(letter) || (shiftKey && /^[ijc]$/i.test(letter));
  }
  if (altKey) return key === "ArrowLeft" || key === "ArrowRight" || key === "Home";
  return key === "F11" || key === "F12" || (key === "F5" && !game.isInMotion);
}
