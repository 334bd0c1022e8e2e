// How to play: the ruleset's own sheet, and the controls.

import { addressOf } from "../address.js";
import { ask } from "../api.js";
import { link } from "../controls.js";
import { openDialog } from "../dialog.js";
import { html, prose } from "../dom.js";

const CONTROLS = [
  ["Drag, or click twice", "Move a piece. The places where it may go light up."],
  ["Click", "Play a piece that can only go to one place, or fill a gap with the one that waits."],
  ["Double click, or M", "Make a piece's one obvious move."],
  ["Arrows", "Go to the table, and move about it."],
  [". and ,", "Go to the next or previous piece that can move, or place where it may go."],
  ["Enter or Space", "Pick up, or put down."],
  ["Escape", "Put back, or stop the solver."],
  ["D", "Draw, or make the first other move that has a button."],
  ["U, R", "Undo, redo."],
  ["V, or right click", "Look through the piles, or through that one."],
  ["H, S", "Hint; ask the solver for a win."],
  ["W, F", "Look back for where you went wrong; finish a game that is as good as won."],
  ["N, O, ?", "New deal, options, these rules."],
];

function below([, points, picture]) {
  return [
    picture.length > 0 && html("pre", { class: "plan", tabindex: 0 }, picture.join("\n")),
    points.length > 0 && html("ul", {}, points.map(item)),
  ];
}

const item = (point) => html("li", {}, prose(point[0]), below(point));
const entry = (each) => [html("p", {}, prose(each[0])), below(each)];

function section([heading, entries, numbered]) {
  const body = numbered ? html("ol", {}, entries.map(item)) : entries.map(entry);
  return [html("h3", {}, heading), body];
}

function openSheet(sections, ...more) {
  const [[name, intro], ...rest] = sections;
  openDialog(name, intro.map(entry), rest.map(section), more);
}

export async function showRules(game) {
  try {
    const { sections } = await ask("rules", { key: game.table.key });
    const keys = CONTROLS.map(([key, does]) => [html("dt", {}, key), html("dd", {}, does)]);
    openSheet(sections, html("h3", {}, "Controls"), html("dl", {}, keys));
  } catch (error) {
    game.report(error);
  }
}

/** For a game that is yet to be dealt. */
export async function previewRules({ game, name }) {
  try {
    const { sections } = await ask("rules", { game });
    const play = link("Play", addressOf({ game }), { class: "button primary" });
    openSheet(sections, html("footer", {}, html("span"), play));
  } catch (error) {
    openDialog(name, html("p", { class: "problem" }, prose(error.message)));
  }
}
