// @ts-check
// The History dialog: each text that the workshop has had, to read and to restore.

import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { counted, fill, html, prose } from "../dom.js";

/** @typedef {import("./archive.js").Entry} Entry */

const FIRST_COUNT = 40;
const KINDS = { typed: "typed", saved: "saved", found: "read from the file" };

/** @type {(text: string) => string[]} */
const linesOf = (text) => text.replace(/\n$/, "").split("\n");

/** @type {(text: string, other: string) => string[]} */
function linesNotIn(text, other) {
  const others = new Set(linesOf(other));
  return linesOf(text).filter((line) => line.trim() && !others.has(line));
}

/**
 * A line that tells a text from the one before it.
 * @type {(text: string, older: string) => string}
 */
function gist(text, older) {
  const [added, removed] = [linesNotIn(text, older), linesNotIn(older, text)];
  const [first, ...rest] = added.length ? added : removed;
  if (!first) return "the same lines";
  const more = rest.length ? ` and ${counted(rest.length, "more line")}` : "";
  return `${added.length ? "+" : "−"} ${first.trim()}${more}`;
}

/** @type {(text: string, older: string) => HTMLElement} */
function preview(text, older) {
  const added = new Set(older ? linesNotIn(text, older) : []);
  const lines = linesOf(text).map((line) => html(added.has(line) ? "mark" : "span", {}, line));
  return html("pre", {}, lines);
}

/** @param {number} at */
const when = (at) =>
  at ? new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" }) : "Earlier";

/**
 * @param {import("./archive.js").Archive} archive
 * @param {{editor: string, file: string | null}} now
 * @param {(text: string) => void} restore
 */
export async function showVersions(archive, now, restore) {
  const [list, says] = [html("ol", { class: "versions" }), html("p", { class: "problem" })];
  const more = button("Show older texts", () => show(2 * list.children.length));

  /** @type {(entry: Entry, older: string) => HTMLElement} */
  function row({ text, kind, at }, older) {
    const facts = [KINDS[kind], text === now.file && "on disk now", text === now.editor && "in the editor"];
    const summary = html(
      "summary",
      {},
      html("b", {}, when(at)),
      html("small", {}, facts.filter(Boolean).join(" · ")),
      html("code", {}, older ? gist(text, older) : counted(linesOf(text).length, "line")),
    );
    const ontoggle = () => details.children.length > 1 || details.append(preview(text, older));
    const details = html("details", { ontoggle }, summary);
    const take = () => {
      dialog.close();
      restore(text);
    };
    return html("li", {}, details, button("Restore", take, { disabled: text === now.editor }));
  }

  /** @param {number} count */
  async function show(count) {
    const { entries, problem } = await archive.latest(count + 1);
    const rows = entries.slice(0, count).map((each, n) => row(each, entries[n + 1]?.text ?? ""));
    fill(list, rows);
    fill(says, prose(problem));
    more.hidden = entries.length <= count;
  }

  const help = "Restore puts a text in the editor. The one that is there now stays in this list.";
  const dialog = openDialog("History", html("p", {}, help), says, list, more);
  await show(FIRST_COUNT);
}
