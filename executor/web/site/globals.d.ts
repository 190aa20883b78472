// What the page adds to the browser's own types, or what those lack.

/** Rust's platform finds it by this name. */
declare var fairgroundServices: import("./services.js").Services;
/** Only with `?stepped`. */
declare var fairground: { game: import("./page-module.js").Game; step(ticks: number, isDrawn?: boolean): Promise<void> } | undefined;

interface Navigator {
  connection?: { saveData: boolean };
}

/** Only in a worker. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
