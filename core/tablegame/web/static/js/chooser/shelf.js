// Every game by family, under the search that narrows them down.

import { ask } from "../api.js";
import { capital, counted, fill, html, prose } from "../dom.js";
import { isTaken } from "../table/keyboard.js";
import { followArrows, makeCurrent, tileOf } from "./tiles.js";

function menu(label, all, values) {
  const options = values.map((value) => html("option", { value }, capital(value)));
  return html("select", { "aria-label": label }, html("option", { value: "" }, all), options);
}

/** `onNarrowed` is told whether some games are left out. */
export function shelfOf({ games, families, levels }, onNarrowed) {
  const tiles = new Map(games.map((each) => [each.game, tileOf(each, levels)]));
  const search = html("input", {
    type: "search",
    placeholder: "Search by name or family",
    "aria-label": "Search",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const names = families.map(([name]) => name);
  const family = menu("Family", "All families", names);
  const level = menu("Difficulty", "Any difficulty", levels);
  const says = html("p", { class: "found", role: "status" });
  const shelf = html("div", { class: "shelf" });
  const fields = [search, family, level];
  let latest = Promise.resolve();

  function show(found) {
    const kept = found.filter(([name]) => !family.value || name === family.value);
    const sections = kept.map(([name, members]) => {
      const items = members.map((game) => tiles.get(game));
      return html("section", {}, html("h2", {}, name), html("ul", {}, items));
    });
    fill(shelf, sections);
    makeCurrent(shelf);
    const count = shelf.querySelectorAll(".tile").length;
    const narrowed = Boolean(search.value.trim() || family.value || level.value);
    fill(says, narrowed && (count ? counted(count, "game") : "No game matches."));
    onNarrowed(narrowed);
  }

  function narrow() {
    // Kept with this page's entry in the history, for the Back button.
    history.replaceState({ search: fields.map((field) => field.value) }, "");
    const asked = ask("find", { query: `${search.value} ${level.value}` }).then(
      (answer) => latest === asked && show(answer.families),
      (error) => fill(says, prose(error.message)),
    );
    latest = asked;
  }

  const first = () => latest.then(() => shelf.querySelector(".tile a"));
  search.addEventListener("keydown", async (event) => {
    if (event.key === "Enter" && search.value.trim()) (await first())?.click();
    if (event.key === "ArrowDown") (await first())?.focus();
  });
  // Typing anywhere searches.
  addEventListener("keydown", (event) => {
    if (isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[\p{L}\p{N}/]$/u.test(event.key)) search.focus();
    if (event.key === "/") event.preventDefault();
  });
  followArrows(shelf, () => search.focus());
  for (const field of fields) field.addEventListener("input", narrow);
  show(families);
  if (history.state?.search?.some(Boolean)) {
    fields.forEach((field, n) => (field.value = history.state.search[n]));
    narrow();
  }
  return { search, fields, list: [says, shelf] };
}
