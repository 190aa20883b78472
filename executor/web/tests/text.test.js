// Text in other scripts: drawn in the browser's fonts, and typed with an input method.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WALK, shareCode, visit } from "./support/fixture.js";
import { waitFor } from "./support/tab.js";
/** @import { Place, Tab } from "./support/tab.js" */

/** The middle of the editor's field for the level's name. @type {Place} */
const NAME_FIELD = [170, 29];

/** A tab in which a level's name is selected, ready to be typed over. */
async function renaming() {
  const tab = await visit(shareCode(WALK));
  await tab.choose("Edit level");
  await tab.until(/editor/);
  await tab.step(20);
  await tab.click(NAME_FIELD);
  await tab.step(1, true);
  assert.equal(await tab.page.evaluate(() => document.activeElement?.id), "keyboard");
  return tab;
}

/** @param {Tab} tab */
async function savedName(tab) {
  await tab.press("Enter");
  await tab.step(1, true);
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "CANVAS");
  await tab.press("Control+s");
  const level = await waitFor("the save", async () => (await tab.storedIn("levels")).find((text) => text.includes("name:")));
  return /name: "(.*)"/.exec(level)?.[1];
}

test("an input method types what it commits, and the arrows and Backspace still reach the game", async () => {
  const tab = await renaming();
  for (const text of ["n", "に", "にほ", "にほん"]) {
    await tab.devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await tab.step();
  }
  await tab.devtools.send("Input.insertText", { text: "日本" });
  await tab.devtools.send("Input.insertText", { text: "👍🏽" });
  await tab.press("Backspace", "ArrowLeft", "x");
  assert.equal(await savedName(tab), "日x本");
});

test("a paste into a text field arrives once", async () => {
  const tab = await renaming();
  await tab.page.evaluate(() => navigator.clipboard.writeText("שלום"));
  await tab.press("Control+v");
  await tab.step(10);
  assert.equal(await savedName(tab), "שלום");
});

test("the browser's fonts join Arabic, colour an emoji, and name a character that none has", async () => {
  const tab = await visit();
  const found = await tab.page.evaluate(() => {
    const { fonts } = globalThis.fairgroundServices;
    const texels = new Uint8Array(4 * 80 * 80);
    fonts.paint("❤️", false, false, 40, Uint32Array.of(80, 80, 10, 56), texels);
    return {
      isJoined: fonts.measure("ببب", true, false) < 2.5 * fonts.measure("ب", true, false),
      isRed: texels.some((red, index) => index % 4 === 0 && red > 180 && texels[index + 1] < 110 && texels[index + 3] > 200),
      missing: fonts.missing("ש\u{50001}🎂"),
    };
  });
  assert.deepEqual(found, { isJoined: true, isRed: true, missing: "\u{50001}" });
});
