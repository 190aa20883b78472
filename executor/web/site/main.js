// Loads the game, and starts it on what the address names.

import { createContext } from "./canvas.js";
import { RELOAD, showNotice } from "./notices.js";
import { keepOffline } from "./offline.js";
import init, { Game } from "./page-module.js";
import { Page } from "./page.js";
import { Services } from "./services.js";
import { steppedClock, until } from "./stepped-clock.js";
import { takeSuspended } from "./suspend.js";

/** What an exported page holds. */
const PACK = "pack.fairpack";
const MOST_SPRITES = 100_000;

const [options, fragment] = [new URLSearchParams(location.search), location.hash.slice(1)];

/** @param {WebGL2RenderingContext} context */
async function start(context) {
  const services = (globalThis.fairgroundServices = new Services());
  // Heard from the start, since a pad may be pressed while the game downloads.
  const firstGamepad = new Promise((resolve) => addEventListener("gamepadconnected", resolve));
  const isExported = services.downloads.has(PACK);
  const module = services.downloads.module("page");
  // What the first screen is sure to need comes while the program does.
  const firstArt = fragment ? [`${fragment.split("/")[0]}/art/atlas.png`] : ["common/art/midway.png", "/poster.png"];
  services.downloads.prefetch((path) => ["common/art/atlas.png", ...firstArt].some((name) => path.endsWith(name)));
  if (isExported || options.has("stepped")) services.loadWorkers();
  await Promise.all([module.then((compiled) => init({ module_or_path: compiled })), services.database.open()]);

  const game = await openGame(services);
  const page = new Page(game, services, context);
  firstGamepad.then(() => game.startGamepads());
  page.onFirstFrame = () => {
    services.loadWorkers();
    if (!isExported) keepOffline();
  };
  // The player's progress takes a moment to read, which is too short for a loading screen.
  await until(() => !services.database.isBusy);
  game.advance(0);
  if (options.has("stepped")) globalThis.fairground = { game, step: steppedClock(game, services, () => page.draw()) };
  else page.run();
}

/** @param {Services} services */
async function openGame({ downloads, dialogs }) {
  const sprites = Math.min(Number(options.get("sprites")), MOST_SPRITES);
  if (sprites > 0) return Game.withSprites(sprites);
  const { state, isOwn } = takeSuspended();
  const [pack] = downloads.has(PACK) ? dialogs.add([new File([await downloads.bytes(PACK)], PACK)]) : [];
  const game = new Game(new URL(".", location.href).href, fragment, pack, state, options.has("log"));
  // Leaving a closed tab's screen saves its work.
  if (state && !isOwn && !pack) game.openLink(fragment);
  return game;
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
