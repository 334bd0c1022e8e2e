// @ts-check
// The unfinished games: each can be carried on, or removed.

import { addressOf } from "../address.js";
import { ask } from "../api.js";
import { button } from "../controls.js";
import { confirmed } from "../dialog.js";
import { fill, html, prose } from "../dom.js";

/**
 * @typedef {{ key: string, name: string, facts: string[], played: number }} Unfinished
 * @typedef {{ games: Unfinished[], more: boolean }} Listed
 */

/** @param {Listed} first The latest few. */
export function carryOn(first) {
  const list = html("ul", { class: "unfinished" });
  const says = html("p", { class: "removed", role: "status" });
  const more = button("Show all", showAll);
  const section = html("section", {}, html("h2", {}, "Carry on"), says, list, more);
  let all = false;

  /** @param {Listed} listed */
  function show({ games, more: cut }) {
    fill(list, games.map(item));
    more.hidden = !cut;
  }

  /** @param {Unfinished} game */
  function item(game) {
    const { key, name, facts, played } = game;
    const when = new Date(played * 1000).toLocaleString(undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const about = [facts.join(" · "), when];
    const parts = facts.map((fact, n) => [n > 0 && " · ", html("span", {}, fact)]);
    const words = [html("b", {}, name), html("small", {}, parts), html("small", {}, when)];
    const looks = { icon: "close", class: "button quiet bare", title: "Remove" };
    const label = { "aria-label": `Remove ${name}, ${about.join(", ")}` };
    const cross = button("Remove", () => remove(game, about), { ...looks, ...label });
    return html("li", {}, html("a", { href: addressOf({ resume: key }) }, words), cross);
  }

  /** Make a change, if any, and list the games anew. Resolves to whether that was done. */
  async function renew(change = "", key = "") {
    try {
      if (change) await ask(change, { key });
      show(await ask("unfinished", { all }));
      fill(says);
      return true;
    } catch (error) {
      fill(says, prose(/** @type {Error} */ (error).message));
      return false;
    }
  }

  async function showAll() {
    const shown = list.children.length;
    all = true;
    if (await renew()) list.querySelectorAll("a")[shown]?.focus();
  }

  /** @type {(game: Unfinished, about: string[]) => Promise<void>} */
  async function remove({ key, name }, about) {
    if (!(await confirmed("Remove this game?", `${name}: ${about.join(" · ")}`, "Remove"))) return;
    if (!(await renew("remove", key))) return;
    const back = button("Bring it back", async () => {
      if (await renew("restore", key)) list.querySelector("a")?.focus();
    });
    fill(says, `Removed the game of ${name}.`, back);
    back.focus();
  }

  show(first);
  return first.games.length > 0 && section;
}
