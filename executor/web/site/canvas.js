// The canvas: its size, and its WebGL context, which a browser can take away at any time.

/** @import { Game } from "./page-module.js" */
import { hideNotice, showNotice } from "./notices.js";

const RETRY_MILLISECONDS = 1000;
/** The frame is copied in whole, which WebGL refuses if the canvas is antialiased. */
/** @type {WebGLContextAttributes} */
const OPTIONS = { alpha: false, antialias: false, depth: false, stencil: false };

/** Nothing if the browser has no WebGL 2. */
export function createContext() {
  return document.createElement("canvas").getContext("webgl2", OPTIONS) ?? undefined;
}

export class GameCanvas {
  #game;
  #observer = new ResizeObserver(([entry]) => this.#resize(entry));
  /** @type {WebGL2RenderingContext} */
  #context;
  /** The canvas is blank after each change of size. */
  onResize = () => {};
  onLoss = () => {};

  /**
   * @param {Game} game
   * @param {WebGL2RenderingContext} context
   */
  constructor(game, context) {
    this.#game = game;
    this.#context = context;
    this.#attach();
  }

  get element() {
    return /** @type {HTMLCanvasElement} */ (this.#context.canvas);
  }

  get isLost() {
    return this.#context.isContextLost();
  }

  #attach() {
    const canvas = this.element;
    canvas.ariaLabel = "Fairground";
    canvas.addEventListener("webglcontextlost", () => {
      this.#game.detach();
      this.onLoss();
      showNotice("graphics", "The browser has taken the graphics away. The game is paused until they are back.");
      setTimeout(() => this.#replace(), RETRY_MILLISECONDS);
    });
    document.body.append(canvas);
    this.#resize();
    this.#game.attach(canvas);
    this.#observer.disconnect();
    // A change of zoom or of display changes only the count of real pixels, which not every browser tells.
    this.#observer.observe(canvas, { box: "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? "device-pixel-content-box" : "content-box" });
  }

  /** A new canvas is quicker and surer than waiting for the old context. */
  #replace() {
    const context = createContext();
    if (!context) return void setTimeout(() => this.#replace(), RETRY_MILLISECONDS);
    this.element.remove();
    this.#context = context;
    this.#attach();
    hideNotice("graphics");
  }

  /** @param {ResizeObserverEntry} [entry] */
  #resize(entry) {
    const canvas = this.element;
    const { width, height } = canvas.getBoundingClientRect();
    const exact = entry?.devicePixelContentBoxSize?.[0];
    // Pointers are placed by the ratio, so an exact count that disagrees with it is of no use.
    const pixels = (/** @type {number} */ css, count = 0) =>
      Math.max(1, Math.abs(count - css * devicePixelRatio) < 2 ? count : Math.round(css * devicePixelRatio));
    [canvas.width, canvas.height] = [pixels(width, exact?.inlineSize), pixels(height, exact?.blockSize)];
    this.#game.resize(canvas.width, canvas.height, devicePixelRatio);
    this.onResize();
  }
}
