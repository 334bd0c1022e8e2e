// The front page: the installed games, and those left unfinished.

import { addressOf, BLANK } from "./address.js";
import { ask } from "./api.js";
import { button, link, masthead } from "./controls.js";
import { fill, html, prose } from "./dom.js";
import { showOptions } from "./options.js";
import { statisticsButton } from "./statistics.js";
import { stillOf } from "./table/still.js";

const FIRST_SHOWN = 4;

function tile(listing, picture) {
  const { game, name, summary } = listing;
  const quiet = { class: "button quiet" };

  async function deal(wanted) {
    const { table } = await ask("open", { game, ...wanted });
    location.assign(addressOf({ game, ...wanted, seed: table.seed }));
  }

  return html(
    "li",
    { class: "tile" },
    picture,
    html("h3", {}, html("a", { href: addressOf({ game }) }, name)),
    html("p", {}, summary),
    html(
      "footer",
      {},
      button("Options", () => showOptions(listing, deal), {
        ...quiet,
        icon: "options",
        "aria-label": `Options for ${name}`,
      }),
      link("Edit", addressOf({ workshop: game }), {
        ...quiet,
        icon: "workshop",
        "aria-label": `Edit ${name} in the workshop`,
      }),
    ),
  );
}

function unfinished({ key, name, facts, played }, index) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const when = new Date(played * 1000).toLocaleString(undefined, style);
  const words = [html("b", {}, name), [facts.join(" · "), when].map((t) => html("small", {}, t))];
  const anchor = html("a", { href: addressOf({ resume: key }) }, words);
  return html("li", { hidden: index >= FIRST_SHOWN }, anchor);
}

function carryOn(games) {
  const items = games.map(unfinished);
  const more = button(`Show ${games.length - FIRST_SHOWN} more`, () => {
    for (const item of items) item.hidden = false;
    items[FIRST_SHOWN].firstChild.focus();
    more.remove();
  });
  const list = html("ul", { class: "unfinished" }, items);
  return [html("h2", {}, "Carry on"), list, games.length > FIRST_SHOWN && more];
}

function yourFile({ game, name }) {
  const actions = [
    link("Open in the workshop", addressOf({ workshop: game }), { icon: "workshop" }),
    link("Play", addressOf({ game }), { icon: "play" }),
  ];
  return [html("h2", {}, name), html("div", { class: "actions" }, actions)];
}

export async function chooserPage() {
  const [installed, begun] = await Promise.all([ask("games"), ask("unfinished")]);
  const pictures = installed.games.map(() => html("div", { class: "felt", "aria-hidden": "true" }));
  const main = html(
    "main",
    { class: "chooser" },
    html("h1", { class: "unseen" }, "Choose a game"),
    [...installed.problems, ...begun.problems].map((text) =>
      html("p", { class: "problem" }, prose(text)),
    ),
    installed.file && yourFile(installed.file),
    begun.games.length > 0 && carryOn(begun.games),
    html("h2", {}, "New game"),
    html(
      "ul",
      { class: "tiles" },
      installed.games.map((each, n) => tile(each, pictures[n])),
    ),
  );
  const design = link("Workshop", addressOf({ workshop: BLANK }), {
    icon: "workshop",
    class: "button quiet",
  });
  fill(document.body, masthead(null, design, statisticsButton()), main);
  // The Back button may bring this page out of the browser's cache, with its list out of date.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  for (const [index, { game }] of installed.games.entries()) {
    const { table } = await ask("preview", { game }).catch(() => ({}));
    if (table) pictures[index].append(stillOf(table));
  }
}
