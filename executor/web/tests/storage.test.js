// Nothing is lost to a reload, a second tab, or storage that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { WALK, freshProfile, host, newTab, outcomeOnDesktop, shareCode, visit, winByWalking } from "./support/fixture.js";
import { waitFor } from "./support/tab.js";
/** @import { Tab } from "./support/tab.js" */

const LONG_WALK = WALK.replace("S.c..G", `S${"c".repeat(40)}G`).replace("======", "=".repeat(42));

/** How many levels have a medal. @param {Tab} tab */
async function medals(tab) {
  return (await tab.stored())["/home/profile.ron"]?.match(/stars: [1-3]/g)?.length ?? 0;
}

test("a run goes on after a reload from the tick at which it was", async () => {
  const ticks = [];
  for (const isReloaded of [false, true]) {
    const tab = await visit(shareCode(LONG_WALK));
    await tab.choose("Start Game");
    await tab.hold(100, "ArrowRight");
    await (isReloaded ? tab.reload() : tab.press("Escape"));
    assert.equal(tab.screen, "platformer/pause");
    await tab.choose("Resume");
    await tab.until(/ending/, () => tab.hold(600, "ArrowRight"));
    ticks.push(Number(/^won .*ticks=(\d+)/.exec(await outcomeOnDesktop(tab))?.[1]));
  }
  // Pausing by a key takes a tick or two itself.
  assert.ok(Math.abs(ticks[1] - ticks[0]) <= 2, `${ticks}`);
});

test("a run whose tab was closed is offered from the menu", async () => {
  const tab = await visit("platformer");
  await tab.choose("Start Game");
  await tab.hold(60, "ArrowRight");
  await tab.page.close({ runBeforeUnload: true });
  const next = await visit("", tab.page.context());
  await next.until(/^menu$/);
  await next.choose("Continue");
  await next.until(/platformer\/pause/);
});

test("a hidden tab pauses, and stores its run", async () => {
  const tab = await visit("platformer");
  await tab.choose("Start Game");
  await tab.hold(60, "ArrowRight");
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await waitFor("the run", () => tab.page.evaluate(() => fairgroundServices.files.within("/home/unfinished").length));
  await tab.until(/pause/);
});

test("two tabs each keep the other's medals", async () => {
  const profile = await freshProfile();
  const tabs = [await visit(shareCode(WALK), profile), await visit(shareCode(LONG_WALK), profile)];
  await Promise.all(tabs.map(winByWalking));
  await waitFor("both medals", async () => (await medals(tabs[0])) === 2);
  assert.equal((await tabs[0].storedIn("best-runs")).length, 2);
});

test("full storage is said, and what could not be stored is stored once there is room", async () => {
  const tab = await visit(shareCode(WALK));
  const origin = new URL(host.address).origin;
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await winByWalking(tab);
  await waitFor("the notice", async () => /storage is full/.test(await tab.notice()));
  assert.equal(await medals(tab), 0);
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await waitFor("the medal", async () => (await medals(tab)) === 1 && (await tab.notice()) === "");
});

test("denied storage is said, and the tab's progress can still be exported", async () => {
  const tab = await newTab();
  await tab.page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => JSON.parse("denied") });
    }
  });
  await tab.visit(`${host.address}#${shareCode(WALK)}`);
  assert.match(await tab.notice(), /denies the page its storage/);
  await winByWalking(tab);
  await tab.until(/^menu$/, () => tab.press("Escape").then(() => tab.step(30)));
  await tab.choose("Settings");
  await tab.choose("Your files");
  const archive = await tab.downloaded(() => tab.choose("Export archive"));
  const other = await visit();
  await other.drop({ "files.zip": readFileSync(archive) });
  await waitFor("the medal", async () => (await medals(other)) === 1);
});
