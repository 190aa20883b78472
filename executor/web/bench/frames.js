// The main thread's time for a frame of sprites, in Fairground and in PixiJS.

import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Host } from "../tests/support/host.js";
import { ROOT } from "../tests/support/project.js";
import { median } from "./median.js";
/** @import { Browser } from "playwright-core" */

/** The first seconds go to downloads, and to both engines' compilers. */
const [WARM_UP_MILLISECONDS, FRAMES, ROUNDS] = [6000, 100, 5];

/**
 * Runs in the page: times all that its frame callbacks do, frame by frame.
 * @param {number[]} plan
 */
function timeCallbacks([warmUp, count]) {
  const request = requestAnimationFrame.bind(window);
  /** @type {Map<number, number>} */
  const frames = new Map();
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      if (time > warmUp) frames.set(time, (frames.get(time) ?? 0) + performance.now() - start);
      if (frames.size === count) console.log(`frames: ${[...frames.values()].join(" ")}`);
    });
}

/**
 * @param {Browser} browser
 * @param {string} address
 */
async function medianFrame(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.addInitScript(timeCallbacks, [WARM_UP_MILLISECONDS, FRAMES]);
  const logged = page.waitForEvent("console", { predicate: (message) => message.text().startsWith("frames: "), timeout: 300_000 });
  await page.goto(address);
  const times = (await logged).text().split(" ").slice(1);
  await page.close();
  return median(times.map(Number));
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @param {number[]} counts
 * @returns {Promise<[ours: number, theirs: number][]>}
 */
export async function timeFrames(browser, site, counts) {
  const folder = await mkdtemp(join(tmpdir(), "fairground-bench-"));
  const art = join(ROOT, "data/common/art");
  for (const file of ["pixi.html", "pixi-sprites.js", "../node_modules/pixi.js/dist/pixi.min.mjs", `${art}/atlas.png`, `${art}/midway.png`]) {
    await cp(new URL(file, import.meta.url), join(folder, String(file.split("/").at(-1))));
  }
  const dot = (await readFile(join(art, "sprites.tsv"), "utf8")).match(/^dot\t.*/m)?.[0].split("\t").slice(4, 8);
  // These give both pages a clock that counts 5 µs, where it would count 100.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const [ours, theirs] = await Promise.all([site, folder].map((root) => new Host(root, headers).start()));
  /** @type {[number, number][]} */
  const results = [];
  for (const count of counts) {
    /** @type {[number[], number[]]} */
    const rounds = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      rounds[0].push(await medianFrame(browser, `${ours.address}?sprites=${count}`));
      rounds[1].push(await medianFrame(browser, `${theirs.address}pixi.html?sprites=${count}&dot=${dot}`));
    }
    results.push([median(rounds[0]), median(rounds[1])]);
  }
  [ours, theirs].forEach((host) => host.stop());
  await rm(folder, { recursive: true });
  return results;
}
