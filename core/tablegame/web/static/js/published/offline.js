// @ts-check
// The service worker, which lets the page open with no connection. runtime.js keeps Pyodide.

/** @type {any} `publish` puts `publication` at the top of this file. */
const worker = self;
/** @type {{folder: string, files: string[]}} */
const { folder, files } = worker.publication;
const PAGE = worker.registration.scope;
const PREFIX = `tablegame ${PAGE} `;
const CACHE = PREFIX + folder;
const PATIENCE_MILLISECONDS = 2500;

/** Not every host serves a folder's own address. */
const INDEX = `${PAGE}index.html`;
const addresses = new Set(files.map((name) => PAGE + name));

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(INDEX, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(folder)) throw new Error("The host is between two publications.");
  await cache.addAll([...addresses]);
  // Made anew, since a response that came by a redirect can't answer a navigation.
  await cache.put(INDEX, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** The host is asked first, so that a new publication shows at the next reload. */
async function pageFor(/** @type {Request} */ request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const found = await Promise.race([fresh.catch(() => null), late]);
  return found && found.status < 400 ? found : ((await kept(INDEX)) ?? fresh);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/s, "");
  if (address === PAGE || address === INDEX) event.respondWith(pageFor(request));
  else if (addresses.has(address)) {
    event.respondWith(kept(address).then((found) => found ?? fetch(request)));
  }
};
