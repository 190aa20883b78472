// The checkout, and what `./run` has built of it.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

/** @param {string} name */
function setting(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: use ./run test web or ./run bench web`);
  return value;
}

export const site = () => setting("FAIRGROUND_SITE");
export const program = () => setting("FAIRGROUND_PROGRAM");

/** What the desktop program prints. It throws if that fails. @param {string[]} words */
export function desktop(...words) {
  return execFileSync(program(), words, { encoding: "utf8", stdio: "pipe" }).trim();
}
