// A phone's keyboard and an input method work only in a real field, so one stands unseen over the game's own.

/** @import { Game } from "./page-module.js" */

/** Something to erase, so that Backspace is heard however much text the game's field began with. */
const PADDING = "\u200b".repeat(200);
/** The game erases a grapheme with one of these whole, and any other a character at a time. */
const EMOJI = /\ufe0f|[\u231a-\u23ff\u2600-\u27bf\u2b1b-\u2b55\u{1f000}-\u{1faff}]/u;
/** What a browser reports for a key that an input method has taken. */
const COMPOSING_KEY_CODE = 229;

export class SystemKeyboard {
  #game;
  #field = Object.assign(document.createElement("input"), { id: "keyboard", autocomplete: "off", autocapitalize: "off", spellcheck: false, tabIndex: -1 });
  #sent = PADDING;
  /** Whether a finger was used last, and not the mouse or a key. */
  #isTouch = matchMedia("(pointer: coarse)").matches;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    // A phone composes every word, and a tap on the game does not end that, so there it is typed as it grows.
    this.#field.addEventListener("input", (event) => (event.isComposing && !this.#isTouch) || this.#sendChange());
    this.#field.addEventListener("compositionupdate", ({ data }) => this.#isTouch || game.compose(data));
    this.#field.addEventListener("compositionend", () => {
      game.compose("");
      this.#sendChange();
    });
    this.#field.addEventListener("keydown", (event) => this.#press(event));
    this.#field.addEventListener("keyup", (event) => this.#isTouch || sendToCanvas(event));
    addEventListener("pointerdown", ({ pointerType }) => (this.#isTouch = pointerType === "touch"), true);
    addEventListener("keydown", ({ target }) => target === this.#field || (this.#isTouch = false), true);
    document.body.append(this.#field);
  }

  /** Opens it if a field has the focus. A browser allows that only as a finger lifts. */
  open() {
    this.#isTouch = true;
    this.#follow(true);
  }

  /** With a mouse or keys, takes the focus while a field has the game's. Gives it back once none has. Called in each frame. */
  update() {
    if (document.activeElement === this.#field) this.#follow(false);
    else if (document.activeElement instanceof HTMLCanvasElement && !this.#isTouch) this.#follow(true);
  }

  /** Leaves what types to the field, and gives the game every other key. @param {KeyboardEvent} event */
  #press(event) {
    const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    const isShortcut = (ctrlKey || metaKey) && !altKey;
    const isTyping = [...key].length === 1 || ["Dead", "Process", "Unidentified"].includes(key);
    if (isTyping && !isShortcut) return;
    // A phone's own keys must not make the game take it for a machine with a keyboard.
    if (this.#isTouch && key === "Backspace") return;
    if (this.#isTouch && key === "Enter") {
      this.#game.typeText("\n");
    } else if ((isShortcut && (/^v$/i.test(key) || code === "KeyV")) || (shiftKey && key === "Insert")) {
      // The paste then goes to the game alone, as it does with no field.
      document.querySelector("canvas")?.focus();
    } else if (!sendToCanvas(event)) {
      event.preventDefault();
    }
    // The game's caret may have moved, so what was typed before is no longer the keyboard's to rewrite.
    if (!event.getModifierState(key)) this.#reset();
  }

  /** @param {boolean} isNew */
  #follow(isNew) {
    const [wanted, canvas] = [this.#game.textField, document.querySelector("canvas")];
    const leave = () => void (document.activeElement === canvas || canvas?.focus());
    if (!wanted || !canvas) return leave();
    const { isPassword, x, y } = wanted;
    wanted.free();
    // No input method composes a password, and keys reach the game with no field.
    if (isPassword && !this.#isTouch) return leave();
    // The browser scrolls so that its keyboard does not hide this place.
    Object.assign(this.#field.style, { left: `${canvas.offsetLeft + x / devicePixelRatio}px`, top: `${canvas.offsetTop + y / devicePixelRatio}px` });
    // A password field keeps the keyboard from learning what is typed.
    const type = isPassword ? "password" : "text";
    if (isNew || this.#field.type !== type) {
      this.#field.type = type;
      this.#reset();
      this.#field.focus();
    }
  }

  #reset() {
    this.#field.value = this.#sent = PADDING;
  }

  /** A keyboard or an input method may rewrite a whole word at once, so the game is sent the difference. */
  #sendChange() {
    const [before, after] = [this.#sent, this.#field.value].map(erasableParts);
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    this.#game.typeText("\b".repeat(before.length - same) + after.slice(same).join("").replaceAll("\u200b", ""));
    this.#sent = this.#field.value;
  }
}

/** Text in the parts that one Backspace each erases in the game. @param {string} text */
function erasableParts(text) {
  const graphemes = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return graphemes.flatMap((grapheme) => (EMOJI.test(grapheme) ? [grapheme] : [...grapheme]));
}

/** Repeats a key's event where winit listens. Says whether the browser may still act on it. @param {KeyboardEvent} event */
function sendToCanvas(event) {
  return document.querySelector("canvas")?.dispatchEvent(new KeyboardEvent(event.type, event)) ?? true;
}
