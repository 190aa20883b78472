// The level editor, with its jobs in Web Workers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TABLET } from "./support/browser.js";
import { WALK, freshProfile, host, levelText, newTab, outcomeOnDesktop, shareCode, visit, winByWalking } from "./support/fixture.js";
import { waitFor } from "./support/tab.js";
/** @import { Place, Tab } from "./support/tab.js" */
/** @import { BrowserContext } from "playwright-core" */

const FLAT = levelText("platformer", `grid: ["..........", "S........G", "##########"]`);
/** On the verdict's sign, which is green for a win. @type {Place} */
const VERDICT = [1076, 563];
/** From the top of the level down to its floor. @type {Place[]} */
const WALL = [[556, 281], [556, 329]];

/** @param {string} level @param {BrowserContext} [profile] */
async function edit(level, profile) {
  const tab = await visit(shareCode(level), profile);
  await tab.choose("Edit level");
  await tab.until(/editor/);
  await tab.step(20);
  return tab;
}

/** @param {Tab} tab @param {boolean} isGreen */
function verdictTurns(tab, isGreen) {
  return waitFor("the verdict", async () => {
    await tab.step(5);
    const [red, green, blue] = await tab.colorAt(VERDICT);
    return (green > 150 && red < 140 && blue < 140) === isGreen;
  });
}

test("a level is drawn, gets its verdict, becomes a link, and is won in a fresh profile", async () => {
  const tab = await edit(FLAT);
  await verdictTurns(tab, true);
  await tab.click(...WALL);
  await verdictTurns(tab, false);
  await tab.press("Control+z", "5");
  await tab.click([460, 329], [604, 329]);
  await verdictTurns(tab, true);
  const link = await tab.copied(() => tab.press("Control+e"));
  assert.ok(link.startsWith(`${host.address}#FGL1-`), link);
  const friend = await newTab();
  await friend.visit(link);
  await winByWalking(friend);
  assert.match((await friend.storedIn("best-runs"))[0], /"S\.+cccc\.+G"/);
  assert.match(await outcomeOnDesktop(friend), /won/);
});

test("frames go on during a long search, and an edit calls it off before it has an answer", async () => {
  const track = "[(0, 100), (1200, 100), (1200, 300), (100, 300), (100, 500), (1200, 500)]";
  const tab = await visit(shareCode(levelText("luxor", `settings: {"spheres": 2000, "colors": 7, "clumping": 0, "speed": 60}, tracks: [(points: ${track})]`)));
  const heard = await tab.page.evaluateHandle(() => {
    /** What the prover's worker sends. @type {string[]} */
    const heard = [];
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply(post, /** @type {Worker} */ worker, words) {
        if (words[0].job === "prover") worker.addEventListener("message", ({ data }) => heard.push(...Object.keys(data)));
        Reflect.apply(post, worker, words);
      },
    });
    return heard;
  });
  await tab.choose("Edit level");
  await waitFor("the search", () => tab.step().then(async () => (await heard.jsonValue()).includes("flags")));
  await tab.step(60);
  await tab.press("Control+a", "ArrowDown");
  await waitFor("its end", async () => (await heard.jsonValue()).includes("done"));
  assert.deepEqual((await heard.jsonValue()).slice(0, 2), ["flags", "done"]);
});

test("a reload in the middle of a stroke loses none of it, and neither does closing the tab", async () => {
  const profile = await freshProfile();
  const tab = await edit(FLAT, profile);
  await tab.moveMouse([460, 281]);
  await tab.page.mouse.down();
  await tab.moveMouse([604, 281]);
  await tab.reload();
  await tab.page.mouse.up();
  assert.equal(tab.screen, "platformer/editor");
  await tab.press("Control+s");
  await waitFor("the saved level", async () => /"\.+####\.+"/.test((await tab.storedIn("levels"))[0]));
  await tab.click([748, 281]);
  await tab.page.close({ runBeforeUnload: true });
  const next = await visit("", profile);
  await waitFor("the unsaved work", async () => (await next.storedIn("unsaved")).some((text) => /####\.+#/.test(text)));
});

test("on a tablet one finger draws, and two move the view and draw nothing", async () => {
  const tab = await edit(FLAT, await freshProfile(TABLET));
  const unsaved = async () => (await tab.storedIn("unsaved")).join();
  await tab.tap([460, 281], [604, 281]);
  await waitFor("the stroke", async () => /"\.+####\.+"/.test(await unsaved()));
  const [level, picture] = [await unsaved(), await tab.colorAt([460, 281])];
  for (const [finger, x] of [[0, 400], [1, 700], [0, 520], [1, 580]]) await tab.touch(finger, [x, 200]);
  for (const finger of [0, 1]) await tab.touch(finger);
  await tab.step(30);
  assert.equal(await unsaved(), level);
  assert.notDeepEqual(await tab.colorAt([460, 281]), picture);
});

test("a map with its tile set, a picked sheet and a pasted link all become levels", async () => {
  const tab = await visit();
  const hasLevel = (/** @type {RegExp} */ text) => waitFor(`${text}`, async () => (await tab.storedIn("levels")).some((level) => text.test(level)));
  const tile = (/** @type {string} */ type, /** @type {number} */ id) => `<tile id="${id}" type="${type}"/>`;
  await tab.drop({
    "tiles.tsx": `<tileset name="t" tilewidth="16" tileheight="16" tilecount="3" columns="3">${["start", "goal", "ground"].map(tile).join("")}</tileset>`,
    "hill.tmx": `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../art/tiles.tsx"/>
      <layer name="Tiles" width="3" height="2"><data encoding="csv">1,0,2,3,3,3</data></layer></map>`,
  });
  await tab.until(/import-preview/);
  await tab.choose("Import");
  await hasLevel(/"S\.G"/);
  await tab.until(/import-report/);
  await tab.page.evaluate((link) => navigator.clipboard.writeText(link), `Try this: ${host.address}#${shareCode(WALK)}.`);
  await tab.choose("Close");
  await tab.press("Control+v");
  await hasLevel(/"S\.c\.\.G"/);
  await tab.choose("Close");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.choose("Import a file")]);
  await chooser.setFiles({ name: "sports.csv", mimeType: "text/csv", buffer: Buffer.from("Question,Correct,Wrong\nHow long is a marathon?,42 km,5 km\n") });
  await tab.until(/import-preview/);
  await tab.choose("Import");
  await hasLevel(/marathon/);
  assert.equal((await tab.storedIn("levels")).length, 3);
});

test("a map and a sheet are corrected in the preview, and the map then updates its level", async () => {
  const tab = await visit();
  const layer = (/** @type {string} */ name, /** @type {string} */ cells) => `<layer name="${name}" width="4" height="2"><data encoding="csv">${cells}</data></layer>`;
  const map = (/** @type {string} */ goo) =>
    `<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1"/>${layer("Ground", "0,0,0,0,1,1,1,1")}${layer("Goo", `${goo},0,0,0,0`)}</map>`;
  /** Drops a file, and presses some buttons of its preview. @param {Record<string, string>} file @param {string[]} labels */
  async function importWith(file, ...labels) {
    await tab.drop(file);
    for (const label of labels) {
      await tab.until(/import-(preview|meanings)/);
      await tab.choose(label);
    }
    await tab.until(/import-report/);
    await tab.choose("Close");
  }
  const hasLevel = (/** @type {RegExp} */ text) => waitFor(`${text}`, async () => (await tab.storedIn("levels")).some((level) => text.test(level)));
  await importWith({ "hill.tmx": map("0,1,0,0") }, "Goo", "carrot", "Import");
  await hasLevel(/"Sc\.G"/);
  await importWith({ "quiz.csv": "Hot?,tea,ice,snow\nWet?,rain,ash,sand\nCan fly?,owl,pig,cow\n" }, "column 2", "right answer", "Import");
  await hasLevel(/\["owl", ?"pig", ?"cow"\]/);
  await importWith({ "hill.tmx": map("0,1,1,0") }, "Update level");
  await hasLevel(/"SccG"/);
  assert.equal((await tab.storedIn("levels")).length, 2);
});

test("an archive takes levels and medals to another profile", async () => {
  const old = await visit(shareCode(WALK));
  await old.choose("Keep level");
  await winByWalking(old);
  const menu = await visit("", old.page.context());
  await menu.choose("Settings");
  await menu.choose("Your files");
  const archive = await menu.downloaded(() => menu.choose("Export archive"));
  const fresh = await visit();
  await fresh.drop({ "fairground-files.zip": readFileSync(archive) });
  await waitFor("the medals", async () => /stars: [1-3]/.test((await fresh.stored())["/home/profile.ron"]));
  for (const kind of ["levels", "best-runs"]) assert.deepEqual(await fresh.storedIn(kind), await old.storedIn(kind));
});
