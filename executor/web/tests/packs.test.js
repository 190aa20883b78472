// A pack with a message and a picture is made by real input, exported as one page, and played from a disk.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP } from "./support/browser.js";
import { DesktopWindow } from "./support/desktop-window.js";
import { folder, freshProfile, host, newTab, visit } from "./support/fixture.js";
import { waitFor } from "./support/tab.js";
/** @import { Place, Tab } from "./support/tab.js" */

/** @type {Record<string, Place>} */
const BUTTONS = { make: [274, 678], carrotHop: [490, 220], leaveEditor: [30, 29], newPack: [303, 61], firstLevel: [220, 500], webPage: [1156, 678] };
const PICTURE = join(folder, "green.png");
execFileSync("rsvg-convert", ["--output", PICTURE], { input: `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="360"><path d="M0 0h640v360H0z" fill="#0f0"/></svg>` });

/**
 * From the menu, up to the press that exports it.
 * @param {Tab | DesktopWindow} game
 * @param {() => Promise<void>} dropPicture
 */
async function makePack(game, dropPicture) {
  const click = async (/** @type {Place} */ place, /** @type {RegExp} */ screen) => {
    await game.step(45);
    await game.click(place);
    await game.until(screen);
  };
  await click(BUTTONS.make, /new-level/);
  await click(BUTTONS.carrotHop, /platformer\/editor/);
  await dropPicture();
  await game.until(/picture-use/);
  await game.press("Enter");
  await game.until(/editor/);
  await game.step(30);
  await game.press("Control+s");
  await click(BUTTONS.leaveEditor, /my-levels/);
  await click(BUTTONS.newPack, /edit-pack/);
  await game.press("Enter", ..."gift", "Enter", "Tab", "Tab", "Enter", ..."hooray", "Enter");
  await click(BUTTONS.firstLevel, /edit-pack/);
  await game.step(45);
}

/** In a fresh profile with no network. @param {string} file */
async function playToEnding(file) {
  const files = JSON.parse(/id="files">(.*?)<\/script>/s.exec(readFileSync(file, "utf8"))?.[1] ?? "");
  assert.deepEqual(new Set(Object.keys(files).flatMap((path) => /^(\w+).*\//.exec(path)?.[1] ?? [])), new Set(["common", "platformer", "prizes", "props"]));
  assert.ok(!("platformer-peaks/sound/tune.ogg" in files));
  writeFileSync(`${file}.zip`, Buffer.from(files["pack.fairpack"][0].split(",")[1], "base64"));
  execFileSync("python3", ["-m", "zipfile", "--extract", `${file}.zip`, `${file}.pack`]);
  assert.match(readFileSync(`${file}.pack/pack.ron`, "utf8"), /closing: "hooray"/);

  host.fails = () => true;
  const tab = await newTab(await freshProfile({ ...DESKTOP, offline: true }));
  await tab.visit(pathToFileURL(file).href);
  assert.equal(await tab.page.title(), "gift");
  await tab.choose("Start Game");
  await waitFor("the backdrop", async () => {
    await tab.step();
    const [red, green, blue] = await tab.colorAt([400, 150]);
    return green > 100 && red + blue < 60;
  });
  await tab.until(/platformer\/ending/, () => tab.hold(60, "ArrowRight"));
  await tab.choose("Finish");
  await tab.until(/^pack\/ending$/);
  await tab.screenshot();
}

test("a pack that is made in the browser plays to its ending as a page", async () => {
  const tab = await visit();
  await makePack(tab, () => tab.drop({ "green.png": readFileSync(PICTURE) }));
  const file = join(folder, "from-browser.html");
  copyFileSync(await tab.downloaded(() => tab.click(BUTTONS.webPage)), file);
  await playToEnding(file);
});

test("a pack that is made in the desktop's window plays to its ending as a page", async (context) => {
  const [window, downloads] = [new DesktopWindow(), join(folder, "user/Downloads")];
  context.after(() => window.close());
  mkdirSync(downloads, { recursive: true });
  await window.open(join(folder, "user"));
  await makePack(window, () => window.dropFile(PICTURE));
  await window.click(BUTTONS.webPage);
  const name = await waitFor("the page", () => window.step(5).then(() => readdirSync(downloads).find((name) => name === "gift.html")));
  await window.step(5);
  window.close();
  await playToEnding(join(downloads, name));
});
