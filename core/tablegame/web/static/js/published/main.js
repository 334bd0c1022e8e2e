// @ts-check
// Opens a published game: settles what the address means, and then starts the usual page.

import { addressOf, readAddress } from "../address.js";
import { useHost } from "../api.js";
import { masthead } from "../controls.js";
import { fill, html } from "../dom.js";
import { stillOf } from "../table/still.js";
import { dealtTable, unusedSeed } from "./early.js";
import { sync, waitingSaves } from "./home.js";
import { ask, run } from "./host.js";
import { showFailure, showStarted, showStarting } from "./notice.js";
import { failed, started } from "./python.js";
import { share } from "./share.js";
import { site } from "./site.js";

/** With one game, the bare address opens it, so the chooser has an address of its own. */
const CHOOSER = "?games";
const only = site.games.length === 1 ? site.games[0].game : null;

/** @param {Record<string, any>} fields */
const goTo = (fields) => history.replaceState(null, "", addressOf(fields));

async function opening() {
  if (location.hash.startsWith("#play=")) {
    const { table } = await ask("open-link", { link: location.hash });
    return goTo({ resume: table.key });
  }
  const { workshop, key, options, ...named } = readAddress();
  if (key || location.search === CHOOSER) return;
  const game = named.game ?? only;
  if (!game) return workshop && goTo({});
  const bare = named.seed === null && !Object.keys(options).length;
  const [last] = waitingSaves();
  // So an icon on a home screen leads back to the game that was left.
  if (bare && !named.game && last?.status === "playing") {
    return goTo({ resume: last.path.slice("saves/".length, -".json".length) });
  }
  const seed = bare ? unusedSeed(game) : named.seed;
  if (game !== named.game || seed !== named.seed || workshop) goTo({ game, seed, options });
}

/** Until the real table comes: one like it, with every piece face down. */
async function showBacks() {
  const main = html("main", { class: "awaited" });
  fill(document.body, masthead(), main);
  const table = await dealtTable(readAddress().game ?? only ?? "");
  if (!table || !main.isConnected) return;
  const piles = table.piles.map((/** @type {unknown[]} */ pile) => pile.map(() => null));
  main.append(stillOf({ ...table, piles }));
}

showStarting();
started.then(showStarted);
failed.then(showFailure);
addEventListener("hashchange", () => location.reload());
const opened = sync().then(opening);
useHost({ ask, run, share, opened, chooser: only ? CHOOSER : "./" });
showBacks();
import("../main.js").catch(() => showFailure("A part of the game could not be downloaded."));
// Later, so that it takes nothing from the first download.
started.then(() => navigator.serviceWorker?.register("offline.js")).catch(() => {});
