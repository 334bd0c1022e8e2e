// The player's results, which the terminal game shares.

import { ask } from "./api.js";
import { button } from "./controls.js";
import { confirmed, openDialog } from "./dialog.js";
import { fill, html, prose } from "./dom.js";

function result({ title, rows }) {
  const pairs = rows.map(([label, value]) => [html("dt", {}, label), html("dd", {}, value)]);
  return [html("h3", {}, title), html("dl", {}, pairs)];
}

async function showStatistics() {
  const content = html("div");

  async function show(route, request) {
    const { results, news } = await ask(route, request).catch((error) => ({ news: error.message }));
    const cleared = results && request?.clear;
    const action = cleared
      ? button("Bring them back", () => show(route, { clear: false }))
      : results?.length > 0 && button("Clear statistics", clear);
    const none = cleared ? "Cleared." : "Nothing yet. A game counts from its first move.";
    fill(
      content,
      news && html("p", { class: "problem" }, prose(news)),
      results?.length === 0 && html("p", { role: "status" }, none),
      results?.map(result),
      action && html("footer", {}, html("span"), action),
    );
    if (request && action) action.focus();
  }

  async function clear() {
    const question = "Clear the statistics of every game?";
    if (await confirmed(question, "Your unfinished games stay.", "Clear"))
      await show("clear-statistics", { clear: true });
  }

  await show("statistics");
  openDialog("Statistics", content);
}

export function statisticsButton() {
  return button("Statistics", showStatistics, { icon: "statistics", class: "button quiet" });
}
