// The workshop: an editor beside a table that is dealt again at each edit.

import { addressOf, BLANK, changed, GIVEN } from "../address.js";
import { ask, tellsOfSilence } from "../api.js";
import { button, link, masthead } from "../controls.js";
import { fill, html } from "../dom.js";
import { Game } from "../game/game.js";
import { showOptions } from "../options.js";
import { loadAce } from "./ace.js";
import { Assistant } from "./assistant.js";
import { Checker } from "./checker.js";
import { Editor } from "./editor.js";
import { explainButton } from "./explanation.js";
import { Measure } from "./measure.js";
import { Overrides } from "./overrides.js";
import { Parents } from "./parents.js";
import { publishButton } from "./publish.js";
import { printButton } from "./print.js";
import { Source } from "./source.js";
import { Visit } from "./visit.js";

async function startingPoints(select, current) {
  const { games, file } = await ask("games");
  const item = ({ game, name }) =>
    html("option", { value: game, selected: game === current }, name);
  fill(select, file && item(file), item({ game: BLANK, name: "A new game" }), games.map(item));
}

/** Keys only move through the list, and Enter chooses: a closed list changes at every arrow. */
function startFromList(current, onChosen) {
  let browsing = false;
  const reset = () => (select.value = current);

  function choose() {
    const chosen = select.value;
    reset();
    if (chosen !== current) onChosen(chosen);
  }

  function onkeydown(event) {
    if (event.key === "Escape") reset();
    if (event.key === "Enter" && select.value !== current) {
      event.preventDefault();
      choose();
    }
    browsing = !["Enter", " ", "Tab"].includes(event.key);
    setTimeout(() => (browsing = false));
  }

  const select = html("select", {
    "aria-label": "Start from",
    title: "Start from another game. With the keys, Enter chooses it.",
    onchange: () => browsing || choose(),
    onkeydown,
    onblur: reset,
    onpointerdown: reset,
  });
  return select;
}

export async function workshopPage({ workshop: name, seed, options }) {
  const [disk] = await Promise.all([ask("workshop/source", { game: name }), loadAce()]);
  // The server drops an option's value once the text's default is no longer the one given here.
  let deal = { seed: seed ?? "1", options, defaults: {} };
  const request = () => ({ game: name, text: editor.text, ...deal });
  let dealtText = history.state?.text;
  let resumed = false;
  let shown = null;
  /** The text's own trial game, also while a measured one is on show. */
  let own = null;

  const game = new Game(() => {
    showOptions({ ...own, seed: deal.seed, game: null }, async (wanted) => {
      const { table, faults } = await ask("workshop/deal", { ...request(), ...wanted });
      if (!table) throw new Error(faults[0].message);
      dealtText = editor.text;
      visit.end();
      game.start(table, { dealt: true });
    });
  });
  game.addEventListener("change", () => {
    const { table } = game;
    if (table.key === shown) return;
    shown = table.key;
    // A measured game may be of other rules, so only its seed is taken over.
    if (visit.key) {
      setDeal({ ...deal, seed: table.seed }, null);
      return table.key === visit.key || endVisit();
    }
    own = table;
    const defaults = Object.fromEntries(table.options.map((each) => [each.name, each.default]));
    const now = { seed: table.seed, options: changed(table.options, table.values), defaults };
    setDeal(now, { key: table.key, text: dealtText });
  });

  function setDeal(now, trial) {
    deal = now;
    const address = addressOf({ workshop: name, seed: deal.seed, options: deal.options });
    history.replaceState(trial, "", address);
    overrides.show(deal);
    measure.noteEdit();
  }

  const overrides = new Overrides((option) => {
    const { [option]: _, ...rest } = deal.options;
    resumed = false;
    setDeal({ ...deal, options: rest }, null);
    checker.soon();
  });
  overrides.show(deal);

  const visit = new Visit(game, endVisit);

  function endVisit() {
    visit.end();
    onChange(true);
  }

  function onChange(dealAgain) {
    extended.follow(source.stamps.parents);
    play.hidden = source.saved === null;
    if (dealAgain) {
      resumed = false;
      checker.soon();
    }
    measure.noteEdit();
  }

  const playLabel = name === GIVEN ? "Play the saved file" : "Play the original";
  const play = link(playLabel, addressOf({ game: name }), { icon: "play", class: "button quiet" });
  play.hidden = disk.text === null;
  const extended = new Parents(request);
  const editor = new Editor((typed) => {
    source.noteEdit(typed);
    onChange(true);
  });
  const checker = new Checker(editor, request, (table, { text, options: asked }, parents) => {
    source.noteParents(parents);
    extended.follow(parents);
    measure.noteEdit();
    // The seed or the options changed while this was dealt.
    if (asked !== deal.options) return checker.soon();
    // After a reload, the trial game goes on where it was.
    const same = resumed && text === dealtText;
    [resumed, dealtText] = [false, text];
    if (same) return;
    visit.end();
    game.start(table);
  });
  const source = new Source(name, disk, editor, onChange);
  const measure = new Measure(name, request, source, visit.show.bind(visit));

  /** A server that was started again has lost the trial game. */
  async function catchUp() {
    const { table } = await ask("open", { key: game.table?.key }).catch(() => ({}));
    if (table === null || tellsOfSilence(visit.element)) endVisit();
    else if (table && tellsOfSilence(checker.element)) {
      resumed = true;
      checker.soon();
    }
  }

  addEventListener("server-back", catchUp);
  addEventListener("focus", () => game.table && catchUp());

  const from = startFromList(name, (chosen) =>
    name === GIVEN ? source.startFrom(chosen) : location.assign(addressOf({ workshop: chosen })),
  );
  const reading = { icon: "rules", class: "button quiet", target: "manual" };
  const books = [
    link("Manual", "manual/", reading),
    link("Cookbook", "manual/cookbook", { ...reading, icon: "hint" }),
  ];
  const publish = publishButton(request);
  const report = (error) => game.report(error);
  const explain = explainButton(request, (remark) => editor.goTo(remark), report);
  const print = printButton(request, report);
  source.bar.querySelector('[title="Download"]').after(print);
  const record = button("Record", () => recordExample().catch(report), {
    icon: "paste",
    class: "button quiet",
    title: "Add the last move on the table to the text's examples",
  });

  async function recordExample() {
    const asked = { ...request(), key: game.table?.key ?? "" };
    const { text, line } = await ask("workshop/example", asked);
    if (asked.text !== editor.text) return;
    editor.replace(text, editor.origin);
    // The rules are the same, so the trial game goes on.
    [resumed, dealtText] = [true, editor.text];
    editor.goTo({ line, column: 1, width: 0 });
    game.status.say(`Recorded at line ${line}. Give it \`says\`, for the rule that it shows.`, "passing");
  }

  const bench = html("section", { class: "bench", "aria-label": "Editor" }, [
    source.bar,
    source.notice,
    overrides.element,
    editor.element,
    extended.element,
    new Assistant(editor.ace, name).element,
    checker.element,
  ]);
  const stage = html("div", { class: "stage" }, visit.element, game.element, measure.element);
  const main = html("main", { class: "workshop" }, bench, stage);
  const tools = [record, explain, publish];
  const top = masthead(html("h1", {}, "Workshop"), from, books, tools, name !== BLANK && play);
  fill(document.body, top, main).className = "filled";
  document.title = `${disk.file} · tablegame`;

  const { table } = history.state?.key ? await ask("open", { key: history.state.key }) : {};
  if (table) game.start(table);
  resumed = Boolean(table);
  extended.follow(source.stamps.parents);
  checker.soon();
  await startingPoints(from, name);
}
