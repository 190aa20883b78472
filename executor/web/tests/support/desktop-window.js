// The desktop program in a real window on a screen of its own, on the stepped clock. It is worked as a tab is.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, program, site } from "./project.js";
import { waitFor } from "./tab.js";
/** @import { ChildProcess } from "node:child_process" */
/** @import { Place } from "./tab.js" */

/** The screen is wider than the game's window, which leaves room for another. */
const BESIDE_GAME = 1300;

export class DesktopWindow {
  screen = "";
  /** @type {ChildProcess[]} */
  #children = [];
  /** @type {NodeJS.ProcessEnv} */
  #environment = {};
  #stepsDone = 0;
  /** @type {ChildProcess | undefined} */
  #game;

  /** @param {string} home It stands in for the user's own folder. */
  async open(home) {
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1500x720x24"], { stdio: ["ignore", "pipe", "ignore"] });
    this.#children.push(server);
    const [display] = await once(createInterface(server.stdout), "line");
    this.#environment = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, DBUS_SESSION_BUS_ADDRESS: "disabled:", NO_AT_BRIDGE: "1" };
    this.#game = this.#start(program(), [], { FAIRGROUND_LOG: "1", FAIRGROUND_STEPPED: "1", FAIRGROUND_SITE: site() }, (line) => {
      this.#stepsDone += Number(line === "stepped");
      this.screen = /screen: (.*)/.exec(line)?.[1] ?? this.screen;
    });
    await waitFor("the window", () => this.#stepsDone > 0);
    this.#xdotool("search", "--sync", "--name", "^Fairground$", "windowmove", "0", "0", "windowfocus");
  }

  close() {
    this.#children.reverse().forEach((child) => child.kill());
  }

  async step(ticks = 1) {
    // A step that is already awaited does not see the events that came meanwhile.
    for (const count of [0, ticks]) {
      const before = this.#stepsDone;
      this.#game?.stdin?.write(`${count}\n`);
      await waitFor("a step", () => this.#stepsDone > before);
    }
  }

  /** @param {RegExp} screen */
  async until(screen) {
    await waitFor(() => `${screen} after ${this.screen}`, () => this.step(5).then(() => screen.test(this.screen)));
  }

  /** By the names that a browser has for them. @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      this.#xdotool("key", key.replace("Control", "ctrl").replace("Enter", "Return"));
      await this.step(3);
    }
  }

  /** @param {Place} place */
  async click([x, y]) {
    this.#xdotool("mousemove", `${x}`, `${y}`, "click", "1");
    await this.step(4);
  }

  /** Drags a file out of another program's window, and drops it on the game's. @param {string} file */
  async dropFile(file) {
    let isDragging = false;
    const source = this.#start("/usr/bin/python3", [join(ROOT, "executor/tests/program/drag_source.py"), file], {}, (line) => (isDragging ||= line === "dragging"));
    this.#xdotool("search", "--sync", "--onlyvisible", "--name", "drag_source", "windowmove", "--sync", `${BESIDE_GAME}`, "0");
    this.#xdotool("mousemove", `${BESIDE_GAME + 20}`, "40", "mousedown", "1");
    let moves = 0;
    const wiggle = (/** @type {number} */ x) => this.#xdotool("mousemove", `${x + 30 * (++moves % 2)}`, "60", "sleep", "0.1");
    await waitFor("the drag", () => (wiggle(BESIDE_GAME + 50), isDragging));
    for (let turn = 0; turn < 10; turn++) await (wiggle(600), this.step());
    this.#xdotool("mouseup", "1");
    await waitFor("the drop", () => this.step().then(() => source.exitCode !== null));
    this.#xdotool("search", "--name", "^Fairground$", "windowfocus");
  }

  /**
   * @param {string} command
   * @param {string[]} words
   * @param {NodeJS.ProcessEnv} settings
   * @param {(line: string) => unknown} onLine
   */
  #start(command, words, settings, onLine) {
    const child = spawn(command, words, { env: { ...this.#environment, ...settings } });
    [child.stdout, child.stderr].forEach((output) => createInterface(output).on("line", onLine));
    this.#children.push(child);
    return child;
  }

  /** @param {string[]} words */
  #xdotool(...words) {
    execFileSync("xdotool", words, { env: this.#environment, timeout: 120_000 });
  }
}
