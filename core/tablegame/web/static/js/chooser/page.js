// The front page: the deal of the day, the games played lately or left unfinished, and all others.

import { addressOf, BLANK } from "../address.js";
import { ask } from "../api.js";
import { link, masthead } from "../controls.js";
import { fill, html, prose } from "../dom.js";
import { statisticsButton } from "../statistics.js";
import { carryOn } from "./carry-on.js";
import { shelfOf } from "./shelf.js";
import { levelOf, pictureOf } from "./tiles.js";

function yourFile({ game, name, new: unsaved }) {
  const actions = [
    link("Open in the workshop", addressOf({ workshop: game }), { icon: "workshop" }),
    !unsaved && link("Play", addressOf({ game }), { icon: "play" }),
  ];
  return [html("h2", {}, name), html("div", { class: "actions" }, actions)];
}

/** The deal of the day, and beside it the games played lately. */
function shortcuts({ games, levels, today, recent }) {
  function shortcut(deal, note, style) {
    const listing = games.find((each) => each.game === deal.game);
    const words = [html("small", {}, note), html("b", {}, listing.name), levelOf(listing, levels)];
    const parts = [pictureOf(deal.game), html("span", {}, words)];
    return html("li", { class: style }, html("a", { href: addressOf(deal) }, parts));
  }

  return html(
    "ul",
    { class: "shortcuts" },
    today && shortcut({ ...today, daily: 1 }, "Deal of the day", "daily"),
    recent.map((game) => shortcut({ game }, "Played lately")),
  );
}

function winnableOnly({ label, value }, trouble) {
  async function onchange() {
    try {
      await ask("settings", { name: "winnable", value: box.checked });
    } catch (error) {
      box.checked = !box.checked;
      trouble(error.message);
    }
  }

  const box = html("input", { type: "checkbox", checked: value, onchange });
  return html("label", {}, box, label);
}

export async function chooserPage() {
  const asked = ["games", "unfinished", "settings"].map((name) => ask(name));
  const [installed, begun, settings] = await Promise.all(asked);
  const problem = (text) => html("p", { class: "problem", role: "alert" }, prose(text));
  const problems = html("div", {}, [...installed.problems, ...begun.problems].map(problem));
  const yours = html(
    "div",
    {},
    installed.file && yourFile(installed.file),
    shortcuts(installed),
    carryOn(begun),
  );
  const { search, fields, list } = shelfOf(installed, (narrowed) => (yours.hidden = narrowed));
  const setting = winnableOnly(settings.winnable, (text) => problems.append(problem(text)));
  const main = html(
    "main",
    { class: "chooser" },
    html("h1", { class: "unseen" }, "Choose a game"),
    html("div", { class: "finder", role: "search" }, fields, setting),
    problems,
    yours,
    list,
  );
  const design = link("Workshop", addressOf({ workshop: BLANK }), {
    icon: "workshop",
    class: "button quiet",
  });
  fill(document.body, masthead(null, design, statisticsButton()), main);
  // On a phone, that would cover the games with a keyboard.
  if (!matchMedia("(pointer: coarse)").matches) search.focus({ preventScroll: true });
  // The Back button may bring this page out of the browser's cache, with its list out of date.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
