// The keyboard that a phone shows. It opens only for a real field, so one stands unseen over the game's own.

/** @import { Game } from "./page-module.js" */

/** Something to erase, so that Backspace is heard however much text the game's field began with. */
const PADDING = "\u200b".repeat(200);

export class SystemKeyboard {
  #game;
  #field = Object.assign(document.createElement("input"), { id: "keyboard", autocomplete: "off", autocapitalize: "off", spellcheck: false, tabIndex: -1 });
  #sent = PADDING;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#field.addEventListener("input", () => this.#sendChange());
    this.#field.addEventListener("keydown", ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      game.typeText("\n");
      this.#reset();
    });
    document.body.append(this.#field);
  }

  /** Opens it if a field has the focus. A browser allows that only as a finger lifts. */
  open() {
    this.#follow(true);
  }

  /** Closes it once no field has the focus. Called in each frame. */
  update() {
    if (document.activeElement === this.#field) this.#follow(false);
  }

  /** @param {boolean} isNew */
  #follow(isNew) {
    const [wanted, canvas] = [this.#game.textField, document.querySelector("canvas")];
    if (!wanted || !canvas) return canvas?.focus();
    const { isPassword, x, y } = wanted;
    wanted.free();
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

  /** A keyboard may rewrite a whole word at once, so the game is sent the difference. */
  #sendChange() {
    const [before, after] = [[...this.#sent], [...this.#field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    this.#game.typeText("\b".repeat(before.length - same) + after.slice(same).join("").replaceAll("\u200b", ""));
    this.#sent = this.#field.value;
  }
}
