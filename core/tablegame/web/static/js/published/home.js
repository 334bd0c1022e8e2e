// @ts-check
// Keeps Python's data folder in IndexedDB: saves, statistics and settings.
//
// There is one store for the whole origin, since some hosts give each publication a new path.
// Every write gets the next serial number, by which a tab finds what the others have written.

import { showWarning } from "./notice.js";
import { site } from "./site.js";

/**
 * @typedef {object} File
 * @property {string} path
 * @property {string} text
 * @property {number} at When it was written, in seconds.
 * @property {number} [serial]
 * @property {string} [game] For a save, the game that it is of.
 * @property {string} [status]
 * @property {boolean} [gone] It was removed, as other tabs must learn.
 */

const STORE = "files";
/** A removed file's game. No publication has it, so those that know nothing of `gone` pass it by. */
const NO_GAME = "(removed)";
const MOST_SAVES = 60;
const UNSAVED = "This browser keeps nothing for this page, so your game ends when you leave it.";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | null} */
let database = null;
let seen = 0;
let warned = false;
/** @type {Map<string, File>} Those that Python has not been given yet. */
const news = new Map();

// WebKit keeps a page that was left asleep, and a transaction of its would block the next page's.
addEventListener("pagehide", () => {
  database?.then((open) => open.close()).catch(() => {});
  database = null;
});

async function openDatabase() {
  const request = indexedDB.open("tablegame", 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(STORE, { keyPath: "path" }).createIndex("serial", "serial");
  return resultOf(request);
}

/**
 * Take in what other tabs wrote, and store `files`. Where both changed one, the first stays.
 * @param {File[]} files
 */
async function exchange(files) {
  database ??= openDatabase();
  const transaction = (await database).transaction(STORE, files.length ? "readwrite" : "readonly");
  const store = transaction.objectStore(STORE);
  const reading = store.index("serial").getAll(IDBKeyRange.lowerBound(seen, true));
  if (!files.length) transaction.commit();
  /** @type {File[]} */
  const found = await resultOf(reading);
  const ours = found.filter(
    ({ game, gone }) => gone || !game || site.games.some((each) => each.game === game),
  );
  for (const file of ours) news.set(file.path, file);
  seen = found.at(-1)?.serial ?? seen;
  if (!files.length) return;
  let serial = seen;
  for (const file of files.filter(({ path }) => !news.has(path))) {
    const save = file.path.startsWith("saves/") && !file.gone ? JSON.parse(file.text) : {};
    store.put({ ...file, game: file.gone ? NO_GAME : save.id, status: save.status, serial: ++serial });
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  seen = serial;
}

/** @type {(files?: File[]) => Promise<void>} */
export async function sync(files = []) {
  // A browser may close the database while the page is in the background.
  for (let tries = 0; tries < 2; tries += 1) {
    try {
      return await exchange(files);
    } catch {
      database = null;
    }
  }
  if (files.length && !warned) showWarning(UNSAVED);
  warned ||= files.length > 0;
}

/** The saves that Python has not been given yet, the last played first. */
export const waitingSaves = () =>
  [...news.values()].filter((file) => file.game && !file.gone).sort((a, b) => b.at - a.at);

/** @param {string} path */
export const waitingFile = (path) => news.get(path);

/** What Python is to be given. Old saves are left in the store, or each move would be slower. */
export function takeNews() {
  const saves = waitingSaves().slice(MOST_SAVES);
  const unfinished = saves.filter((file) => file.status === "playing").slice(0, MOST_SAVES);
  const left = new Set(saves.filter((file) => !unfinished.includes(file)));
  const files = [...news.values()].filter((file) => !left.has(file));
  news.clear();
  return files;
}
