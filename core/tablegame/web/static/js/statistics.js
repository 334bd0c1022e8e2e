// The player's results, which the terminal game shares.

import { ask } from "./api.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { html, prose } from "./dom.js";

function result({ title, rows }) {
  const pairs = rows.map(([label, value]) => [html("dt", {}, label), html("dd", {}, value)]);
  return [html("h3", {}, title), html("dl", {}, pairs)];
}

async function showStatistics() {
  const { results, news } = await ask("statistics").catch((error) => ({ news: error.message }));
  openDialog(
    "Statistics",
    news && html("p", { class: "problem" }, prose(news)),
    results?.length === 0 && html("p", {}, "Nothing yet. A game counts from its first move."),
    results?.map(result),
  );
}

export function statisticsButton() {
  return button("Statistics", showStatistics, { icon: "statistics", class: "button quiet" });
}
