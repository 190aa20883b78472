// Loads the game, and starts it on what the address names.

import { createContext } from "./canvas.js";
import { RELOAD, showNotice } from "./notices.js";
import init, { Game } from "./page-module.js";
import { Page } from "./page.js";
import { Services } from "./services.js";
import { steppedClock, until } from "./stepped-clock.js";
import { takeSuspended } from "./suspend.js";

/** @param {WebGL2RenderingContext} context */
async function start(context) {
  const [options, fragment] = [new URLSearchParams(location.search), location.hash.slice(1)];
  const services = (globalThis.fairgroundServices = new Services());
  const module = services.downloads.module("page");
  // What the first screen is sure to need comes while the program does.
  const game = fragment.split("/")[0];
  const firstArt = fragment ? [`${game}/art/atlas.png`] : ["common/art/midway.png", "/poster.png"];
  services.downloads.prefetch((path) => ["common/art/atlas.png", ...firstArt].some((name) => path.endsWith(name)));
  if (fragment.startsWith("FG")) services.loadWorkers();
  await Promise.all([module.then((compiled) => init({ module_or_path: compiled })), services.database.open()]);

  const { state, isOwn } = takeSuspended();
  const [site, sprites] = [new URL(".", location.href).href, Math.min(Number(options.get("sprites")), 100_000)];
  const running = sprites > 0 ? Game.withSprites(sprites) : new Game(site, fragment, state, options.has("log"));
  // Leaving a closed tab's screen saves its work.
  if (state && !isOwn) running.openLink(fragment);
  const page = new Page(running, services, context);
  await until(() => !services.database.isBusy);
  if (options.has("stepped")) {
    services.loadWorkers();
    globalThis.fairgroundStep = steppedClock(running, services, () => page.draw());
  } else {
    page.run();
  }
}

const context = createContext();
if (context) {
  start(context).catch((error) => {
    console.error(error);
    const isUnsupported = error instanceof WebAssembly.CompileError || error instanceof ReferenceError;
    showNotice("start", isUnsupported ? "This browser is too old to run Fairground." : "Fairground could not start.", RELOAD);
  });
} else {
  showNotice("start", "Fairground needs WebGL 2, which this browser does not offer. Turn on its graphics acceleration, or try another.");
}
