// Addresses, links, challenges and the Back button.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WALK, freshProfile, host, newTab, shareCode, visit, winByWalking } from "./support/fixture.js";
import { waitFor } from "./support/tab.js";

test("an address opens its level's start card, in real time and with no other game's art", async () => {
  for (const fragment of ["luxor/first-steps", "luxor"]) {
    const tab = await newTab(await freshProfile({ viewport: { width: 320, height: 180 } }));
    await tab.visit(`${host.address}#${fragment}`, "?log");
    await tab.until(/^luxor\/start$/);
    assert.equal(new URL(tab.page.url()).hash, "#luxor/first-steps");
    await tab.until(/^luxor\/play$/, () => tab.press("Enter"));
    await tab.page.close();
  }
  assert.deepEqual(host.sent.filter(([path]) => /^data\/(?!luxor|common).*\//.test(path)), []);
});

test("the menu can be used after less than 3.7 MB", async () => {
  host.fails = (path) => path.startsWith("data/worker");
  const tab = await newTab();
  await tab.visit(host.address, "?log");
  await tab.until(/^menu$/);
  const bytes = host.sent.reduce((sum, [, size]) => sum + size, 0);
  assert.ok(bytes > 1e6 && bytes < 3.7e6, `${bytes}`);
});

test("a damaged, unknown or oversized link leads to the menu", async () => {
  const code = shareCode(WALK);
  for (const fragment of [code.slice(0, -12), code.replace(/(?<=.{20})./, "*"), "luxor/nowhere", "%E0%A4%A", `FGL1-${"A".repeat(1_900_000)}-FGL`]) {
    const tab = await visit(fragment);
    assert.equal(tab.screen, "menu", fragment.slice(0, 40));
    await tab.page.close();
  }
});

test("a link that is put in the address bar of an open tab opens there", async () => {
  const tab = await visit();
  await tab.page.evaluate((code) => (location.hash = code), shareCode(WALK));
  await tab.until(/^platformer\/start$/);
  await tab.choose("Keep level");
  await waitFor("the level", async () => (await tab.storedIn("levels")).length === 1);
});

test("a friend races the ghost of a challenge, in a profile of their own", async () => {
  const sender = await visit(shareCode(WALK));
  await winByWalking(sender);
  const link = await sender.copied(() => sender.choose("Challenge a friend"));
  assert.ok(link.startsWith(`${host.address}#FGC1-`), link);
  const friend = await newTab();
  await friend.visit(link);
  await winByWalking(friend);
  const seed = async (/** @type {typeof friend} */ tab) => /seed: (\d+)/.exec((await tab.storedIn("best-runs"))[0])?.[1];
  assert.ok(await seed(sender));
  assert.equal(await seed(friend), await seed(sender));
});

test("Back leaves one screen at a time, and the site only from the menu", async () => {
  const tab = await visit("luxor/first-steps");
  await tab.choose("Start Game");
  await waitFor("the entries", () => tab.step(1, true).then(() => tab.page.evaluate(() => history.state > 1)));
  for (const screen of [/pause/, /levels/, /^menu$/]) {
    await tab.page.evaluate(() => history.back());
    await tab.until(screen, () => tab.step(5, true));
  }
  await waitFor("the first entry", () => tab.step(0, true).then(() => tab.page.evaluate(() => history.state === 0)));
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});
