// The site as an installed app: with no network, and through an update.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP } from "./support/browser.js";
import { WALK, folder, freshProfile, host, shareCode, visit, winByWalking } from "./support/fixture.js";
import { site } from "./support/project.js";
import { waitFor } from "./support/tab.js";

/** A tab whose profile has kept the whole site. */
async function install() {
  const tab = await visit("", await freshProfile({ ...DESKTOP, serviceWorkers: "allow" }));
  await tab.screenshot();
  await waitFor("the service worker", () => tab.page.evaluate(() => !!navigator.serviceWorker.controller));
  return tab;
}

/** The site with another hash in the name of every file, and so none of the old ones. */
function nextVersion() {
  const root = join(folder, "next");
  const renamed = (/** @type {string} */ text) => text.replace(/(?<=\.|code-)[\da-f]{12}\b/g, "0123456789ab");
  cpSync(site(), root, { recursive: true });
  for (const path of readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => !/^code-.*\//.test(path))) {
    if (/\.(html|js|webmanifest)$/.test(path)) writeFileSync(join(root, path), renamed(readFileSync(join(root, path), "utf8")));
    renameSync(join(root, path), join(root, renamed(path)));
  }
  return root;
}

test("once it has been opened, a game that was never played works with no network", async () => {
  const tab = await install();
  const { errors, data } = await tab.devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data ?? "").icons.length], [[], 2]);
  host.fails = () => true;
  const offline = await visit(shareCode(WALK), tab.page.context());
  await offline.screenshot();
  await winByWalking(offline);
  assert.equal((await offline.storedIn("best-runs")).length, 1);
  assert.equal(await offline.notice(), "");
});

test("after an update an open tab keeps its version, a new one gets the next, and saves stay", async () => {
  const old = await install();
  const profile = old.page.context();
  host.root = nextVersion();
  /** @type {string[]} */
  const asked = [];
  const updated = await visit(shareCode(WALK), profile);
  for (const [tab, isNew] of /** @type {const} */ ([[old, false], [updated, true]])) {
    tab.page.on("request", (request) => request.url().includes("/data/") && asked.push(`${request.url().includes("0123456789ab") === isNew}`));
  }
  await updated.screenshot();
  await winByWalking(updated);
  await old.page.evaluate(() => (location.hash = "snake"));
  await old.until(/snake\/start/);
  await old.screenshot();
  assert.deepEqual(new Set(asked), new Set(["true"]));
  await waitFor("the next version", () => updated.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting));
  await Promise.all([old, updated].map((tab) => tab.page.close()));
  host.fails = () => true;
  await waitFor("it to take over", async () => {
    const tab = await visit("", profile);
    const [isNew, runs] = [(await tab.page.content()).includes("code-0123456789ab"), await tab.storedIn("best-runs")];
    await tab.page.close();
    assert.equal(runs.length, 1);
    return isNew;
  });
});
