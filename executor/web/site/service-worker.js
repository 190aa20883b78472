// Keeps one whole version of the site for use with no network. It never touches the player's files.
//
// Every file but the page has a hash in its address, so a page can only ever get the files of its own version. An older
// version's cache goes only when this worker takes over, which is when no tab uses it.

/** The page comes first. The build fills this in. @type {string[]} */
const FILES = JSON.parse('{{addresses}}');
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `fairground ${worker.registration.scope} `;
const CACHE = PREFIX + FILES[0];
/** After this, a poor network counts as none. */
const PAGE_MILLISECONDS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(cacheAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (request.mode === "navigate" && (path === "" || path === "index.html")) event.respondWith(page(request));
  else if (/^(code-\w+|data)\//.test(path)) event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});

/** One at a time, so that what the game asks for meanwhile is hardly slowed. */
async function cacheAll() {
  const cache = await caches.open(CACHE);
  for (const address of FILES) {
    const response = (await caches.match(address, { ignoreVary: true })) ?? (await fetch(address, { priority: "low" }));
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    // Some hosts redirect pages, and a redirected answer cannot be given for one.
    await cache.put(address, response.redirected ? new Response(response.body, response) : response);
  }
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The newest page, or else that of the version which is kept. @param {Request} request */
async function page(request) {
  const newest = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_MILLISECONDS));
  const answer = await Promise.race([newest, late]).catch(() => undefined);
  return answer?.ok ? answer : ((await caches.match(FILES[0], { cacheName: CACHE, ignoreVary: true })) ?? newest);
}
