// @ts-check
// Answers that Python gave while publishing, so that the page need not wait for it to start.

import { read, write } from "../storage.js";
import { waitingFile, waitingSaves } from "./home.js";
import { site } from "./site.js";

/** @typedef {Record<string, any>} Json */

/** Stands for the key of a game that Python has not opened yet. */
export const EARLY = "(early)";

/** @type {(name: string) => Promise<any>} */
const fetched = (name) =>
  fetch(`${site.folder}/${name}.json`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

/** @param {string} game */
const numberOf = (game) => site.games.findIndex((each) => each.game === game);

/** @type {(game: string, seed?: unknown) => Promise<Json | null>} */
export async function dealtTable(game, seed) {
  const number = numberOf(game);
  const found = site.games[number]?.dealt.find((each) => seed == null || `${each}` === seed);
  return found === undefined ? null : fetched(`games/${number}/${found}`);
}

/** A seed that was dealt in advance, and that this browser has not had. */
export function unusedSeed(/** @type {string} */ game) {
  const entry = site.games[numberOf(game)];
  if (!entry) return null;
  const settings = JSON.parse(waitingFile("settings.json")?.text ?? "{}");
  const key = `tablegame dealt ${game}`;
  const stored = read("localStorage", key);
  const used = entry.varied && Array.isArray(stored) ? stored : [];
  const left = (settings.winnable ? entry.winnable : entry.byChance).filter(
    (seed) => !used.includes(seed),
  );
  if (!left.length) return null;
  const seed = left[Math.floor(Math.random() * left.length)];
  write("localStorage", key, [...used, seed]);
  return `${seed}`;
}

/** These never change. Null for any other request. */
export async function lastingAnswer(/** @type {string} */ name, /** @type {Json} */ body) {
  if (name === "games") return fetched("games");
  if (name === "rules" && body.game) return rulesOf(body.game);
  const table = name === "preview" && (await dealtTable(body.game));
  return table ? { table } : null;
}

/** These hold only until Python is first asked. Null if Python must answer. */
export async function firstAnswer(/** @type {string} */ name, /** @type {Json} */ body) {
  if (name === "settings" && !body.name && !waitingFile("settings.json")) return site.settings;
  if (name === "unfinished" && !waitingSaves().some((file) => file.status === "playing")) {
    return site.unfinished;
  }
  const usual = !Object.keys(body.options ?? {}).length;
  const fresh = !body.key || !waitingFile(`saves/${body.key}.json`);
  const table = name === "open" && usual && fresh && body.seed && (await dealtTable(body.game, body.seed));
  return table ? { table: { ...table, key: EARLY } } : null;
}

/** @param {string} game */
export const rulesOf = (game) => fetched(`games/${numberOf(game)}/rules`);
