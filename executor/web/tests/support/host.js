// A plain static host on this machine, with the site in a sub-folder and no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const FOLDER = "/some/fair/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".svg": "image/svg+xml" };

export class Host {
  /** The path and the bytes of each answer. @type {[string, number][]} */
  sent = [];
  /** Which requests it drops. @type {(path: string) => boolean} */
  fails = () => false;
  #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname.replace(FOLDER, "") || "index.html";
    if (this.fails(path)) return void request.socket.destroy();
    const file = await readFile(join(this.root, path)).catch(() => undefined);
    if (!file) return void response.writeHead(404).end();
    const type = TYPES[extname(path)];
    const body = type ? gzipSync(file) : file;
    this.sent.push([path, body.length]);
    response.writeHead(200, { ...this.headers, ...(type && { "Content-Type": type, "Content-Encoding": "gzip" }) }).end(body);
  });

  /** @param {string} root The folder that it serves, which may be changed. */
  constructor(root, headers = {}) {
    this.headers = headers;
    this.root = root;
  }

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", () => resolve(undefined)));
    return this;
  }

  get address() {
    return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (this.#server.address()).port}${FOLDER}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
