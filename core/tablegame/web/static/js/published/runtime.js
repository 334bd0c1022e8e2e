// @ts-check
// Fetches Pyodide, checks it against its hashes, keeps it for the next visit, and starts it.

/** @typedef {import("./site.js").Runtime} Runtime */

export class DownloadError extends Error {}

/** Null where the browser keeps nothing, as on a page that is not served by https. */
export const openCache = async (/** @type {string} */ name) =>
  (await globalThis.caches?.open(name).catch(() => null)) ?? null;

/** @type {(address: URL, integrity?: string) => Promise<ArrayBuffer>} */
export async function download(address, integrity) {
  // A damaged copy must not stay in the browser's cache for ever.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    try {
      const response = await fetch(address, { integrity, cache });
      if (response.ok) return await response.arrayBuffer();
    } catch {
      continue;
    }
  }
  throw new DownloadError(address.href);
}

/** @type {(runtime: Runtime, name: string, page: string) => Promise<ArrayBuffer>} */
async function fileOf(runtime, name, page) {
  const cache = await openCache(`tablegame ${runtime.name}`);
  const key = `${location.origin}/${name}`;
  const kept = await cache?.match(key).catch(() => null);
  if (kept) return kept.arrayBuffer();
  for (const source of runtime.sources) {
    const address = new URL(source + name, page);
    const content = await download(address, `sha384-${runtime.hashes[name]}`).catch(() => null);
    if (!content) continue;
    cache?.put(key, new Response(content)).catch(() => {});
    return content;
  }
  throw new DownloadError(name);
}

/** @type {(source: ArrayBuffer) => Promise<any>} */
const imported = (source) =>
  import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/**
 * @param {Runtime} runtime
 * @param {string} page The address of the page's folder.
 * @param {object} settings For `loadPyodide`.
 * @returns {Promise<any>}
 */
export async function startPyodide(runtime, page, settings) {
  const file = (/** @type {string} */ name) => fileOf(runtime, name, page);
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, library] = await Promise.all([
    file("pyodide.mjs").then(imported),
    file("pyodide.asm.mjs").then(imported),
    file("pyodide.asm.wasm").then((content) => WebAssembly.compile(content)),
    file("python_stdlib.zip"),
  ]);
  // Pyodide would fetch the last two itself, unchecked, and wait for ever if the first failed.
  const [usualFetch, usualInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  globalThis.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? library : "");
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject);
        return { module: wasm, instance: await instance };
      };
      const given = { indexURL: page, lockFileContents: runtime.lock, createPyodideModule };
      loadPyodide({ ...given, ...settings }).then(resolve, reject);
    });
  } finally {
    [globalThis.fetch, WebAssembly.instantiateStreaming] = [usualFetch, usualInstantiate];
  }
}
