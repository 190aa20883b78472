// `./run bench web`. It is given what `./run bench prove` has just printed on the desktop.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { launchBrowser } from "../tests/support/browser.js";
import { Host } from "../tests/support/host.js";
import { desktop, site } from "../tests/support/project.js";
import { timeFrames } from "./frames.js";
import { median } from "./median.js";

const GODOT_MEGABYTES = 7.4;
const NETWORK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const [LOADS, SEEDS] = [3, 5];

const [browser, host] = await Promise.all([launchBrowser(), new Host(site()).start()]);

/**
 * Opens the site with an empty cache, until a screen has been drawn.
 * @param {string} fragment
 * @param {RegExp} screen
 */
async function load(fragment, screen) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  const [shown, start] = [page.waitForEvent("console", (message) => screen.test(message.text())), performance.now()];
  await page.goto(`${host.address}?log#${fragment}`, { waitUntil: "commit" });
  await shown;
  const result = { seconds: (performance.now() - start) / 1000, megabytes: bytes / 1e6 };
  await page.close();
  return result;
}

/** @param {string} fragment */
async function secondsToStartCard(fragment) {
  const seconds = [];
  for (let round = 0; round < LOADS; round++) seconds.push((await load(fragment, /^screen: .*\/start$/)).seconds);
  return median(seconds);
}

/** The median milliseconds of a proof in the workers' module, for each list of levels. @param {string[][]} games */
async function timeProofs(games) {
  const page = await browser.newPage();
  await page.goto(`${host.address}?stepped`);
  const script = String(/code-\w+/.exec(await readFile(join(site(), "index.html"), "utf8")));
  const times = await page.evaluate(
    async ({ script, games, seeds }) => {
      /** @type {typeof import("../site/worker-module.js")} */
      const wasm = await import(script);
      await wasm.default({ module_or_path: await fairgroundServices.downloads.module("worker") });
      return games.map((levels) => levels.flatMap((level) => Array.from({ length: seeds }, (_, seed) => wasm.timeProof(level, seed) ?? Infinity)));
    },
    { script: `${host.address}${script}/worker-module.js`, games, seeds: SEEDS },
  );
  await page.close();
  return times.map(median);
}

/** @param {(string | number)[]} cells */
function row(...cells) {
  const [work, ...figures] = cells.map((cell) => (typeof cell === "number" ? cell.toFixed(2) : cell));
  console.log(work.padEnd(52) + figures.map((figure) => figure.padStart(12)).join(""));
}

row("Work", "Fairground", "beside", "ratio");
const { megabytes } = await load("", /^screen: menu$/);
row("MB before the menu, beside Godot 4's bare engine", megabytes, GODOT_MEGABYTES, megabytes / GODOT_MEGABYTES);
row("Seconds from #luxor/first-steps to its start card", await secondsToStartCard("luxor/first-steps"));
row("Seconds from its share code to its start card", await secondsToStartCard(desktop("share", "luxor/first-steps")));

const counts = [1000, 10_000];
for (const [index, [ours, theirs]] of (await timeFrames(browser, site(), counts)).entries()) {
  row(`Main-thread ms, ${counts[index]} sprites, beside PixiJS`, ours, theirs, ours / theirs);
}

const onDesktop = [...process.argv[2].matchAll(/^([a-z-]+) +\d+ +([\d.]+)/gm)];
const levels = desktop("list").match(/[a-z-]+\/[a-z\d-]+/g) ?? [];
const medians = await timeProofs(onDesktop.map(([, game]) => levels.filter((level) => level.startsWith(`${game}/`))));
for (const [index, [, game, theirs]] of onDesktop.entries()) {
  row(`Median ms of a proof, ${game}, beside the desktop`, medians[index], Number(theirs), medians[index] / Number(theirs));
}
await browser.close();
host.stop();
