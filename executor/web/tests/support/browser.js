// Real Chromium, and the devices that it stands in for.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? execFileSync("bash", ["-c", "command -v chromium chromium-browser google-chrome"], { encoding: "utf8" }).split("\n")[0],
  // WebGL with no graphics card.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

export const launchBrowser = () => chromium.launch(LAUNCH_OPTIONS);

/** Small, since every pixel is drawn in software. */
export const DESKTOP = { viewport: { width: 960, height: 540 } };
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
