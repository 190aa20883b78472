// The browser's fonts, for text that the game's own font cannot set. A 2D canvas does the shaping.

/** Pixels to the em at which text is measured, and at which a character is compared with the box for a missing one. */
const MEASURING_EM = 100;
const COMPARING_EM = 24;
/** Never assigned, so no font has it. */
const NO_CHARACTER = "\u{50000}";
/** Han characters have other forms in Japanese. */
const JAPANESE_FAMILIES = '"Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", Meiryo,';

export class Fonts {
  /** Made when it is first needed. @type {OffscreenCanvasRenderingContext2D | undefined} */
  #context;
  /** Whether each character that has been asked about is missing. @type {Map<string, boolean>} */
  #isMissing = new Map();

  /**
   * The width of a run, in ems.
   * @param {string} text
   * @param {boolean} isRightToLeft
   * @param {boolean} isJapanese
   */
  measure(text, isRightToLeft, isJapanese) {
    return this.#styled(MEASURING_EM, isRightToLeft, isJapanese).measureText(text).width / MEASURING_EM;
  }

  /**
   * Fills `texels` with the picture of a run, as straight RGBA.
   * @param {string} text
   * @param {boolean} isRightToLeft
   * @param {boolean} isJapanese
   * @param {number} em
   * @param {Uint32Array} frame The picture's width and height, and the left end of its baseline.
   * @param {Uint8Array} texels
   */
  paint(text, isRightToLeft, isJapanese, em, [width, height, x, y], texels) {
    texels.set(this.#picture(text, [width, height, x, y], em, isRightToLeft, isJapanese));
  }

  /** Those of some characters that are drawn just as one that no font has. @param {string} characters */
  missing(characters) {
    const picture = (/** @type {string} */ text) => this.#picture(text, [48, 48, 12, 34], COMPARING_EM, false, false);
    const box = picture(NO_CHARACTER);
    const isMissing = (/** @type {string} */ character) => {
      const isBox = this.#isMissing.get(character) ?? picture(character).every((byte, index) => byte === box[index]);
      this.#isMissing.set(character, isBox);
      return isBox;
    };
    return [...characters].filter(isMissing).join("");
  }

  /**
   * @param {string} text
   * @param {number[]} frame
   * @param {[em: number, isRightToLeft: boolean, isJapanese: boolean]} style
   */
  #picture(text, [width, height, x, y], ...style) {
    const { canvas } = this.#styled(...style);
    // A new size resets the style.
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    const context = this.#styled(...style);
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.fillText(text, x, y);
    return context.getImageData(0, 0, width, height).data;
  }

  /**
   * @param {number} em
   * @param {boolean} isRightToLeft
   * @param {boolean} isJapanese
   */
  #styled(em, isRightToLeft, isJapanese) {
    const context = (this.#context ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }) ?? undefined);
    if (!context) throw new Error("This browser has no 2D canvas.");
    context.font = `bold ${em}px "Noto Sans", ${isJapanese ? JAPANESE_FAMILIES : ""} sans-serif`;
    context.direction = isRightToLeft ? "rtl" : "ltr";
    context.textAlign = "left";
    context.fillStyle = "white";
    return context;
  }
}
