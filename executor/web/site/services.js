// The objects that Rust's browser platform calls.

import { Clipboard } from "./clipboard.js";
import { Database } from "./database.js";
import { Downloads } from "./downloads.js";
import { FileDialogs } from "./file-dialogs.js";
import { Files } from "./files.js";
import { Fonts } from "./fonts.js";
import { Sound } from "./sound.js";
import { WorkerPool } from "./worker-pool.js";

export class Services {
  hasCommandKey = /Mac|iPhone|iPad/.test(navigator.userAgent);
  downloads = new Downloads();
  files = new Files();
  database = new Database(this.files);
  dialogs = new FileDialogs(this.files);
  fonts = new Fonts();
  clipboard = new Clipboard();
  sound = new Sound(this.downloads);
  /** Starts to fetch the workers' module. Jobs wait until then, so that it does not hold up the first screen. */
  loadWorkers = () => {};
  workers = new WorkerPool(
    this.files,
    new Promise((resolve) => (this.loadWorkers = () => resolve(undefined))).then(() => this.downloads.module("worker")),
  );

  /** Whether a job other than a search, or a storage task, is under way. */
  get isBusy() {
    return this.workers.busy.size > 0 || this.database.isBusy;
  }
}
