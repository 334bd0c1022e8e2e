// @ts-check
// The token that lets this browser use the server. Its storage is apart for each port.

import { read, remove, write } from "./storage.js";

export const TOKEN = "token";

/** @type {string | null} */
let unstored = null;

/**
 * It is read each time, since another tab may have been given a newer one.
 * @returns {string}
 */
export const storedToken = () =>
  unstored ?? read("sessionStorage", TOKEN) ?? read("localStorage", TOKEN) ?? "";

/** @param {string} token */
export function storeToken(token) {
  remove("sessionStorage", TOKEN);
  const stored = write("localStorage", TOKEN, token) || write("sessionStorage", TOKEN, token);
  unstored = stored ? null : token;
}
