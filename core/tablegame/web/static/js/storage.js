// @ts-check
// The browser's storage, as JSON. It may be switched off or full, or hold something else.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @type {(store: Store, key: string) => any} */
export const read = (store, key) => attempt(() => JSON.parse(window[store].getItem(key) ?? "null"));

/**
 * Returns whether it was stored.
 * @type {(store: Store, key: string, value: unknown) => boolean}
 */
export const write = (store, key, value) =>
  attempt(() => window[store].setItem(key, JSON.stringify(value))) !== null;

/** @type {(store: Store, key: string) => void} */
export const remove = (store, key) => void attempt(() => window[store].removeItem(key));

/** @type {(store: Store) => string[]} */
export const keysOf = (store) => attempt(() => Object.keys(window[store])) ?? [];
