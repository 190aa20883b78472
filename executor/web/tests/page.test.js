// The page round the game: its size, its devices, its workers, and what it says of trouble.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { WALK, freshProfile, host, newTab, shareCode, visit, winByWalking } from "./support/fixture.js";
import { waitFor } from "./support/tab.js";
/** @import { Tab } from "./support/tab.js" */

/** @param {Tab} tab @param {RegExp} words */
const says = (tab, words) => waitFor(`${words}`, async () => words.test(await tab.notice()));

test("a lost context pauses the run, and the same picture comes back", async () => {
  const tab = await visit(shareCode(WALK));
  await tab.choose("Start Game");
  await tab.press("Escape");
  await tab.step(60);
  const before = await tab.screenshot();
  const lose = () => tab.page.evaluate(() => document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext());
  await lose();
  await says(tab, /taken the graphics away/);
  await says(tab, /^$/);
  assert.ok(before.equals(await tab.screenshot()));
  await tab.choose("Resume");
  await lose();
  await tab.until(/pause/);
  await says(tab, /^$/);
  await tab.screenshot();
  await tab.choose("Resume");
  await tab.until(/ending/, () => tab.hold(30, "ArrowRight"));
});

test("a browser with no WebGL 2 is told so", async () => {
  const tab = await newTab();
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.visit(host.address, "");
  await says(tab, /needs WebGL 2/);
});

test("a failed download is said and tried again, behind the progress bar", async () => {
  const tab = await newTab();
  host.fails = (path) => /^data\/(page|luxor)/.test(path);
  await tab.visit(`${host.address}#luxor`, "?log");
  await says(tab, /download has failed/);
  host.fails = (path) => path.startsWith("data/luxor");
  await tab.page.waitForSelector("canvas");
  await tab.page.waitForSelector("#progress .bar");
  assert.ok(!tab.screens.includes("luxor/start"));
  host.fails = () => false;
  await tab.until(/luxor\/start/);
  await says(tab, /^$/);
  assert.ok(await tab.page.isHidden("#progress"));
});

test("a panic is said, and a reload finds the saves", async () => {
  const tab = await visit(shareCode(WALK));
  await winByWalking(tab);
  // What a panic ends in.
  await tab.page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await says(tab, /internal fault/);
  assert.equal(tab.faults.splice(0).length, 1);
  await Promise.all([tab.page.waitForEvent("load"), tab.page.click("text=Reload")]);
  await tab.started();
  assert.equal((await tab.storedIn("best-runs")).length, 1);
});

test("a worker that panics fails its job, and the next job runs", async () => {
  const tab = await visit();
  const logged = tab.page.waitForEvent("console", (message) => /^share: .*a message reads back/s.test(message.text()));
  const reply = await tab.page.evaluate(async () => {
    const port = fairgroundServices.workers.open("share", false);
    port.send(new Uint8Array([0xc1]));
    await globalThis.fairground?.step(1, false);
    return port.take();
  });
  assert.deepEqual(reply, { answered: 1 });
  await logged;
  await tab.drop({ "walk.ron": WALK });
  await waitFor("the level", async () => (await tab.storedIn("levels")).length === 1);
});

test("the canvas follows the window and the display's scale", async () => {
  const tab = await visit();
  await tab.devtools.send("Emulation.setDeviceMetricsOverride", { width: 500, height: 400, deviceScaleFactor: 1.5, mobile: false });
  await tab.page.waitForFunction(() => document.querySelector("canvas")?.width === 750 && document.querySelector("canvas")?.height === 600);
  await tab.step(1);
  // Settings, at the bottom left of a field that is 500 by 281 pixels.
  await tab.page.mouse.click(60, 324);
  await tab.until(/settings/);
});

test("a phone that is held upright asks to be turned, and pauses", async () => {
  const tab = await visit(shareCode(WALK), await freshProfile(PHONE));
  await tab.tap(await tab.widget(0));
  assert.ok(tab.screen === "platformer/play" && (await tab.page.isHidden("#turn")));
  await tab.page.setViewportSize({ width: 390, height: 844 });
  await tab.until(/pause/);
  assert.ok(await tab.page.isVisible("#turn"));
});

test("a gamepad plays, and is heard", async () => {
  const tab = await newTab();
  await tab.page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    buttons.forEach((button) => Object.setPrototypeOf(button, GamepadButton.prototype));
    navigator.getGamepads = () => [Object.setPrototypeOf(pad, Gamepad.prototype)];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.buffer?.getChannelData(0).some((sample) => sample > 0.05)) document.body.dataset[this.loop ? "tune" : "effect"] = "";
      start.call(this);
    };
  });
  await tab.visit(`${host.address}#${shareCode(WALK)}`);
  const hold = async (/** @type {number} */ button, /** @type {number} */ ticks) => {
    for (const pressed of [true, false]) {
      await tab.page.evaluate(({ button, pressed }) => Object.assign(navigator.getGamepads()[0]?.buttons[button] ?? {}, { pressed, value: Number(pressed) }), { button, pressed });
      await tab.step(pressed ? ticks : 2);
    }
  };
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tab.press("Shift");
  await waitFor("the tune", () => tab.step(5).then(() => tab.page.isVisible("body[data-tune]")));
  await tab.until(/play/, () => hold(0, 2));
  await tab.until(/ending/, () => hold(15, 30));
  await waitFor("an effect", () => hold(14, 2).then(() => hold(15, 2)).then(() => tab.page.isVisible("body[data-effect]")));
});
