// The rules give the same results in a browser as on the desktop.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { visit } from "./support/fixture.js";
import { ROOT, desktop } from "./support/project.js";
/** @import { Tab } from "./support/tab.js" */

const FOLDER = join(ROOT, "game/rules/tests/proofs");
const PROOFS = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".replay"));

/** The viewer's last word on a replay. @param {Tab} tab @param {string} text */
async function verdict(tab, text) {
  await tab.drop({ "run.replay": text });
  await tab.until(/viewer/);
  await tab.until(/viewer-/, () => tab.press("End"));
  const { screen } = tab;
  await tab.until(/^(?!.*viewer)/, () => tab.press("Escape"));
  return screen;
}

test("the stored proof of every built-in level verifies, and one with another seed does not", async () => {
  const tab = await visit();
  assert.equal(PROOFS.length, desktop("list").match(/[a-z-]+\/[a-z\d-]+/g)?.length);
  for (const path of PROOFS) {
    assert.equal(await verdict(tab, readFileSync(join(FOLDER, path), "utf8")), `${basename(dirname(path))}/viewer-verified`, path);
  }
  const altered = readFileSync(join(FOLDER, "luxor/first-steps.replay"), "utf8").replace(/seed: \d+/, "seed: 77");
  assert.equal(await verdict(tab, altered), "luxor/viewer-differs");
});
