// Every game is won by mouse or keys, and again by touch on a phone. Each run then verifies on the desktop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { freshProfile, levelText, outcomeOnDesktop, shareCode, visit } from "./support/fixture.js";
/** @import { Tab } from "./support/tab.js" */

/**
 * No level here is won, with the score that is asked for, by a player who does nothing.
 * @typedef {(tab: Tab) => Promise<unknown>} Play
 * @type {Record<string, { level: string, leastScore: number, keys: Play, touch: Play }>}
 */
const GAMES = {
  luxor: {
    level: `settings: {"spheres": 4, "colors": 2, "clumping": 0.9, "speed": 5, "roll_in": 0}, tracks: [(points: [(440, 500), (1200, 500)])]`,
    leastScore: 100,
    keys: (tab) => sweep(tab, (x) => tab.click([x, 200])),
    touch: (tab) => sweep(tab, (x) => tab.tap([300, 400], [x, 400])),
  },
  platformer: {
    level: `grid: ["......######", ".......c...G", "S...########", "====########"]`,
    leastScore: 100,
    keys: (tab) => tab.hold(30, "ArrowRight", "Space"),
    touch: (tab) => bothThumbs(tab, 30),
  },
  bounce: {
    level: `settings: {"gravity": 100, "launch_speed": 600, "steering": 0, "wobble": 0}, pieces: [(kind: "start", at: (150, 250)), (kind: "balloon", at: (150, 120))]`,
    leastScore: 101,
    keys: (tab) => tab.moveMouse([180, 300]).then(() => tab.step(60)),
    touch: (tab) => tab.tap([400, 500], [180, 500]).then(() => tab.step(60)),
  },
  snake: {
    level: `grid: ["..S#", "....", "...."], settings: {"apples": 2, "apples_at_once": 9, "ready_seconds": 3}`,
    leastScore: 20,
    keys: (tab) => tab.press("ArrowDown").then(() => tab.step(400)),
    async touch(tab) {
      await tab.tap([900, 300], [900, 400], [900, 500]);
      await tab.until(/ending/, () => tab.step(60));
    },
  },
  "endless-run": {
    level: `settings: {"rocks": 0, "from_seconds": 3600, "survive_seconds": 5}, pieces: [(kind: "single", at: (640, 0), settings: {"spread": 0, "interval_seconds": 0.2})]`,
    leastScore: 1,
    keys: (tab) => tab.hold(100, "ArrowRight", "ArrowUp"),
    touch: (tab) => bothThumbs(tab, 100),
  },
  "falling-sky": {
    level: `settings: {"spread": 0, "fall_speed": 10, "push": 20, "until_seconds": 1, "survive_seconds": 4, "points_a_second": 0, "hit_points": 5, "bonus_height": 720}`,
    leastScore: 5,
    keys: (tab) => tab.press("Space").then(() => tab.step(30)),
    touch: (tab) => tab.tap([1200, 640]).then(() => tab.step(30)),
  },
  "word-scramble": {
    level: `words: ["cab"]`,
    leastScore: 1,
    keys: (tab) => tab.press("c", "a", "b").then(() => tab.step(120)),
    async touch(tab) {
      for (const letter of [2, 0, 1]) await tab.tap(await tab.widget(letter));
      await tab.step(120);
    },
  },
  quiz: {
    level: `questions: [(text: "Up?", answers: ["Yes", "No"])]`,
    leastScore: 0,
    keys: (tab) => tab.press("Enter").then(() => tab.step(60)),
    touch: (tab) => tab.widget(0).then((answer) => tab.tap(answer), () => tab.tap([640, 400])),
  },
};

/** @type {import("./support/tab.js").Place} */
const NAME_FIELD = [800, 266];

/** Shoots along Luxor's one track. @param {Tab} tab @param {(x: number) => Promise<unknown>} shoot */
async function sweep(tab, shoot) {
  for (let x = 460; x < 900 && tab.screen === "luxor/play"; x += 40) await shoot(x).then(() => tab.step(25));
}

/** Runs right with one, and jumps with the other. @param {Tab} tab @param {number} ticks */
async function bothThumbs(tab, ticks) {
  await tab.touch(0, [215, 600]);
  await tab.touch(1, [1200, 640]);
  await tab.step(ticks);
  await tab.touch(1);
  await tab.touch(0);
}

/** @param {Tab} tab @param {boolean} isTouch */
async function signIn(tab, isTouch) {
  await tab.until(/sign-in/, () => tab.step(60));
  if (isTouch) await tab.step(45).then(() => tab.tap(NAME_FIELD));
  for (const line of ["Ada", "secret", "secret"]) {
    await tab.step(45);
    // As the system's keyboard does, which sends text and no keys.
    await (isTouch ? tab.page.keyboard.insertText(line) : tab.page.keyboard.type(line));
    await tab.press("Enter");
  }
  await tab.until(/start/);
}

for (const [game, { level, leastScore, keys, touch }] of Object.entries(GAMES)) {
  for (const isTouch of [false, true]) {
    test(`${game} is played to its end by ${isTouch ? "touch on a phone" : "mouse or keys"}, and the run verifies on the desktop`, async () => {
      const tab = await visit(shareCode(levelText(game, level)), isTouch ? await freshProfile(PHONE) : undefined);
      if (game === "quiz") await signIn(tab, isTouch);
      const start = await tab.widget(0);
      await (isTouch ? tab.tap(start) : tab.click(start));
      assert.equal(tab.screen, `${game}/play`);
      await tab.screenshot();
      await tab.until(/ending/, () => (tab.screen.endsWith("/play") ? (isTouch ? touch : keys)(tab) : tab.step(30)));
      const outcome = await outcomeOnDesktop(tab);
      // The quiz shuffles its answers, and ends only when one is chosen.
      assert.match(outcome, game === "quiz" ? /won|lost/ : /won/);
      assert.ok(Number(/score\D+(\d+)/.exec(outcome)?.[1]) >= leastScore, outcome);
    });
  }
}
