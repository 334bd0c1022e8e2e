// @ts-check
// Runs the game's Python, away from the page, so that no search can freeze it.

import { download, DownloadError, openCache, startPyodide } from "./runtime.js";

/** @typedef {import("./site.js").Site} Site */

const COMPILED = "/compiled";
const FILE_HEADER = 0x04034b50;
/** How long after a request the worker counts as idle. */
const REST_MILLISECONDS = 700;
const FAILED = { error: "This failed. Reload the page, and tell the game's author.", files: [] };

/** @type {any} */
let pyodide;
/** @type {any} */
let host;
/** @type {(() => unknown)[]} Short pieces of work for idle moments. */
let chores = [];
let timer = 0;

onmessage = ({ data }) => {
  if (data.site) start(data.site, data.page).catch(giveUp);
  else answer(data.request, data.wanted);
};

/** @param {ArrayBuffer} content */
function inflated(content) {
  const stream = new Blob([content]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

/**
 * The zip's files are stored as they are, each after its header. Python would take far longer.
 * @type {(zip: ArrayBuffer, FS: any, folder: string) => void}
 */
function unpack(zip, FS, folder) {
  const [view, decoder] = [new DataView(zip), new TextDecoder()];
  for (let at = 0; view.getUint32(at, true) === FILE_HEADER; ) {
    const [size, nameSize] = [view.getUint32(at + 22, true), view.getUint16(at + 26, true)];
    const path = `${folder}/${decoder.decode(new Uint8Array(zip, at + 30, nameSize))}`;
    at += 30 + nameSize + view.getUint16(at + 28, true);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(zip, at, size));
    at += size;
  }
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  postMessage({ failed: error instanceof DownloadError ? "download" : host ? "crash" : "start" });
}

/** @type {(site: Site, page: string) => Promise<void>} */
async function start(site, page) {
  const own = (/** @type {string} */ name) => new URL(`${site.folder}/${name}`, page);
  const cache = openCache(`tablegame ${page} ${site.folder}`);
  const kept = cache.then(async (open) => (await open?.match(own("compiled")))?.arrayBuffer());
  const files = Promise.all([
    download(own("sitecustomize.py")),
    download(own("python.pack")).then(inflated),
    kept.catch(() => null),
  ]);

  /** @type {(FS: any, places: {sitePackages: string}) => Promise<void>} */
  async function fsInit(FS, { sitePackages }) {
    const [customize, pack, compiled] = await files;
    FS.writeFile(`${sitePackages}/sitecustomize.py`, new Uint8Array(customize));
    unpack(pack, FS, sitePackages);
    if (compiled) FS.writeFile(COMPILED, new Uint8Array(compiled));
  }

  const settings = { fsInit, env: { TABLEGAME_HOME: "/data" } };
  [pyodide] = await Promise.all([startPyodide(site.runtime, page, settings), files]);
  host = pyodide.runPython(`
    from tablegame.web.publishing.browser.host import Host
    Host()
  `);
  postMessage({ started: true });

  async function keepCompiled() {
    if (!pyodide.pyimport("sitecustomize").write()) return;
    const response = new Response(pyodide.FS.readFile(COMPILED));
    pyodide.FS.unlink(COMPILED);
    await (await cache)?.put(own("compiled"), response).catch(() => {});
  }

  // A hint then need not wait for the solver to be imported. A module that fails says so then.
  const load = (/** @type {string} */ name) => () =>
    pyodide.runPython(`try: __import__("${name}")\nexcept Exception: pass`);
  chores = [keepCompiled, ...site.later.map(load), keepCompiled];
  rest(REST_MILLISECONDS);
}

/** @type {(request: string, wanted: string) => void} */
function answer(request, wanted) {
  try {
    const post = (/** @type {string} */ line) => postMessage(line);
    postMessage(host.answer(request, () => isLive(wanted), post));
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "PythonError") return giveUp(error);
    console.error(error);
    postMessage(JSON.stringify(FAILED));
  }
  rest(REST_MILLISECONDS);
}

/**
 * A busy worker gets no messages, and a static host can't allow shared memory. But the worker can
 * see at any time whether the page has revoked an object URL.
 * @param {string} address
 */
function isLive(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {number} milliseconds */
function rest(milliseconds) {
  clearTimeout(timer);
  if (!chores.length) return;
  timer = setTimeout(() => {
    chores.shift()?.();
    rest(0);
  }, milliseconds);
}
