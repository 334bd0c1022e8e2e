// A game's tile in the chooser, and the arrow keys that move among tiles.

import { addressOf, changed } from "../address.js";
import { ask } from "../api.js";
import { button, link } from "../controls.js";
import { askForDeal } from "../dealing.js";
import { capital, html } from "../dom.js";
import { previewRules } from "../game/rules.js";
import { showOptions } from "../options.js";
import { stillOf } from "../table/still.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// A picture is asked for only as it nears the window, so that the page opens at once.
const nearing = new IntersectionObserver(
  async (entries) => {
    const near = entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target);
    for (const felt of near) nearing.unobserve(felt);
    for (const felt of near) {
      const { table } = await ask("preview", { game: felt.dataset.game }).catch(() => ({}));
      if (table) felt.append(stillOf(table));
    }
  },
  { rootMargin: "400px" },
);

export function pictureOf(game) {
  const felt = html("div", { class: "felt", "aria-hidden": "true", "data-game": game });
  nearing.observe(felt);
  return felt;
}

export function levelOf({ difficulty }, levels) {
  if (!difficulty) return null;
  const { level, says } = difficulty;
  const pips = levels.map((_, n) => html("i", { class: n <= levels.indexOf(level) && "on" }));
  return html("span", { class: "level", title: says }, pips, capital(level));
}

export function tileOf(listing, levels) {
  const { game, name, summary } = listing;
  const quiet = { class: "button quiet" };

  async function deal(wanted) {
    const { table } = await askForDeal("open", { game, ...wanted });
    const options = changed(table.options, table.values);
    location.assign(addressOf({ game, seed: table.seed, options }));
  }

  return html(
    "li",
    { class: "tile" },
    pictureOf(game),
    html("h3", {}, html("a", { href: addressOf({ game }) }, name)),
    levelOf(listing, levels),
    html("p", {}, summary),
    html(
      "footer",
      {},
      button("Rules", () => previewRules(listing), {
        ...quiet,
        icon: "rules",
        "aria-label": `Rules of ${name}`,
      }),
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

/** Of all the tiles in an element, only this one has stops for the Tab key. */
export function makeCurrent(element, tile = element.querySelector(".tile")) {
  for (const stop of element.querySelectorAll(".tile :is(a, button)"))
    stop.tabIndex = tile.contains(stop) ? 0 : -1;
}

/** `onTop` is called for Up in the first row. */
export function followArrows(element, onTop) {
  element.addEventListener("focusin", ({ target }) => makeCurrent(element, target.closest(".tile")));
  element.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey || event.ctrlKey) return;
    const [right, down] = ARROWS[event.key];
    const [tiles, here] = [[...element.querySelectorAll(".tile")], event.target.closest(".tile")];
    const next = right ? tiles[tiles.indexOf(here) + right] : beyond(tiles, here, down);
    next?.querySelector("a").focus({ preventScroll: true });
    next?.scrollIntoView({ block: "nearest" });
    if (!next && down < 0) onTop();
    event.preventDefault();
  });
}

/** The nearest tile of the next row up or down. */
function beyond(tiles, here, down) {
  const from = here.getBoundingClientRect();
  const ways = tiles.map((tile) => {
    const { x, y } = tile.getBoundingClientRect();
    return { tile, ahead: Math.round((y - from.y) * down), aside: Math.abs(x - from.x) };
  });
  const ahead = ways.filter((way) => way.ahead > 0);
  return ahead.sort((a, b) => a.ahead - b.ahead || a.aside - b.aside)[0]?.tile;
}
