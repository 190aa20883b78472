// Generated levels are the same in a browser as on the desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freshProfile, host, visit } from "./support/fixture.js";
import { desktop, site } from "./support/project.js";

test("the workers' module makes the desktop's bytes", async () => {
  const { page } = await visit();
  const script = `${host.address}${/code-\w+/.exec(readFileSync(join(site(), "index.html"), "utf8"))}/worker-module.js`;
  for (const game of ["luxor", "platformer", "bounce", "snake"]) {
    for (const [seed, difficulty] of [[1, 15], [2, 40]]) {
      const made = await page.evaluate(
        async ({ script, game, seed, difficulty }) => {
          /** @type {typeof import("../site/worker-module.js")} */
          const wasm = await import(script);
          await wasm.default({ module_or_path: await fairgroundServices.downloads.module("worker") });
          return wasm.generate(game, seed, difficulty);
        },
        { script, game, seed, difficulty },
      );
      assert.equal(made?.trim(), desktop("generate", game, `--seed=${seed}`, `--difficulty=${difficulty}`).trim());
    }
  }
});

test("today follows the browser's time zone, and its link opens that day for a friend", async () => {
  const options = { viewport: { width: 960, height: 540 }, timezoneId: "Pacific/Kiritimati" };
  const tab = await visit("", await freshProfile(options));
  await tab.choose("Today");
  const link = () => `${host.address}#day/${new Date().toLocaleDateString("en-CA", { timeZone: options.timezoneId })}`;
  const [before, result] = [link(), await tab.copied(() => tab.choose("Copy result"))];
  // Midnight may pass meanwhile.
  assert.ok(result.endsWith(before) || result.endsWith(link()), result);

  const friend = await visit("day/2020-02-29");
  assert.match(await friend.copied(() => friend.choose("Copy result")), /^Fairground, 29 February 2020/);
  await friend.click(await friend.widget(0));
  await friend.until(/\/start$/);
});
