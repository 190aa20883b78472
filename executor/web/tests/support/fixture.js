// What each test file starts with: one browser, and the site on a host.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { DESKTOP, launchBrowser } from "./browser.js";
import { Host } from "./host.js";
import { desktop, site } from "./project.js";
import { Tab } from "./tab.js";
/** @import { BrowserContext, BrowserContextOptions } from "playwright-core" */

export const [browser, host] = await Promise.all([launchBrowser(), new Host(site()).start()]);
/** For files of the tests' own. */
export const folder = mkdtempSync(join(tmpdir(), "fairground-web-"));
/** @type {Tab[]} */
const tabs = [];

afterEach(async () => {
  const faults = tabs.splice(0).flatMap((tab) => tab.faults);
  await Promise.all(browser.contexts().map((context) => context.close()));
  Object.assign(host, { root: site(), fails: () => false, sent: [] });
  assert.deepEqual(faults, []);
});

after(async () => {
  await browser.close();
  host.stop();
  rmSync(folder, { recursive: true });
});

/** A browser profile that has never been used. @param {BrowserContextOptions} options */
export function freshProfile(options = DESKTOP) {
  return browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block", ...options });
}

/** @param {BrowserContext} [profile] By default, a fresh one. */
export async function newTab(profile) {
  const tab = await Tab.open(profile ?? (await freshProfile()));
  tabs.push(tab);
  return tab;
}

/** A tab that has loaded the site. @param {string} [fragment] @param {BrowserContext} [profile] */
export async function visit(fragment = "", profile) {
  const tab = await newTab(profile);
  await tab.visit(`${host.address}#${fragment}`);
  return tab;
}

/**
 * @param {string} game
 * @param {string} contents The rest of its fields.
 */
export function levelText(game, contents) {
  return `(format: 1, game: "${game}", name: "Short", ${contents})`;
}

/** As the desktop makes it. @param {string} text */
export function shareCode(text) {
  writeFileSync(join(folder, "level.ron"), text);
  return desktop("share", join(folder, "level.ron"));
}

/** A level that is won by holding Right. */
export const WALK = levelText("platformer", `grid: ["S.c..G", "======"]`);

/** From a start card. @param {Tab} tab */
export async function winByWalking(tab) {
  await tab.choose("Start Game");
  await tab.until(/ending/, () => tab.hold(30, "ArrowRight"));
}

/** From an ending card: what the desktop says of the run, which it fails to if that goes otherwise there. @param {Tab} tab */
export async function outcomeOnDesktop(tab) {
  await tab.choose("Watch this run");
  await tab.until(/viewer/);
  return desktop("replay", await tab.downloaded(() => tab.press("Control+s")));
}
