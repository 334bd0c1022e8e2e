// @ts-check
// What `tablegame publish` wrote into the page about this publication.

/**
 * @typedef {object} Entry A game, with the seeds of its tables that were dealt in advance.
 * @property {string} game
 * @property {boolean} varied Whether the seed makes any difference.
 * @property {number[]} dealt
 * @property {number[]} byChance
 * @property {number[]} winnable
 *
 * @typedef {object} Runtime
 * @property {string} name
 * @property {string[]} sources Folders, to be tried in turn.
 * @property {Record<string, string>} hashes
 * @property {object} lock
 *
 * @typedef {object} Site
 * @property {string} folder Where the scripts and the data lie.
 * @property {Entry[]} games
 * @property {Runtime} runtime
 * @property {string[]} later The solver's modules, in an order in which each is quick to import.
 * @property {object} settings The answer for a new visitor.
 * @property {object} unfinished The same.
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
