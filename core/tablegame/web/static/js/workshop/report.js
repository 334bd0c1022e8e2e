// The designer's report, the comparisons seed by seed, and the command that repeats them.

import { fill, html, prose, svg } from "../dom.js";
import { bars, barsOf, rowName } from "./plot.js";

/** `open` is given a game's role, player and seed. */
function seedButtons({ seeds, of }, open) {
  if (!seeds.length) return null;
  return of.map(([role, player]) => {
    const buttons = seeds.map((seed) => {
      const label = `Open seed ${seed}: ${role}, ${player}`;
      const onclick = () => open({ role, player, seed });
      return html("button", { type: "button", "aria-label": label, title: label, onclick }, seed);
    });
    const whose = of.length < 2 ? "seeds" : of[0][0] === of[1][0] ? player : role;
    return html("span", { class: "seeds" }, html("small", {}, whose), buttons);
  });
}

function histogram(counts) {
  const values = Object.keys(counts).map(Number);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const heights = barsOf(counts, least, most);
  const label = `From ${least} to ${most}`;
  const ends = [least, most].map((each) => html("span", {}, each));
  const picture = svg(
    "svg",
    { role: "img", "aria-label": label },
    bars(heights, Math.max(...heights)),
  );
  return least < most && html("div", { class: "histogram" }, picture, html("div", {}, ends));
}

function section({ title, columns, entries, counts }, open) {
  const head = columns.map((each) => html("th", { scope: "col" }, each));
  const rows = entries.map((entry) =>
    html(
      "tr",
      {},
      entry.figures.map((each) => html("td", { class: "figure" }, each)),
      html("td", {}, html("span", {}, entry.text), seedButtons(entry, open)),
    ),
  );
  const table = html("table", {}, head.length > 0 && html("tr", {}, head, html("td")), rows);
  return html("section", {}, html("h3", {}, title), counts && histogram(counts), table);
}

export function showReport(element, { lines, comparisons, remarks, command, first }, open) {
  const reports = lines.map((line, n) => {
    const parts = line.sections.map((each) => section(each, open));
    const summary = html("summary", {}, `Report on ${rowName(line)}`);
    return parts.length > 0 && html("details", { open: !n }, summary, html("div", {}, parts));
  });
  fill(
    element,
    remarks.map((each) => html("p", {}, prose(each))),
    html(
      "p",
      { class: "command" },
      "The same from a terminal. ",
      html("span", {}, `${first} `),
      html("code", {}, command),
    ),
    comparisons.map((each) => section(each, open)),
    reports,
  );
}
