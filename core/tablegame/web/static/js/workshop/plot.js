// A row for each ruleset and player: its win rate and interval, and its scores, on shared scales.

import { html, svg } from "../dom.js";

const OWN = "this text";
const MOST_BARS = 40;
const WIDEST_BAR = 0.08;
const CEILINGS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1];
const percent = (share) => `${100 * share}%`;
const span = (text) => html("span", {}, text);

function winRate({ win_rate: rate, interval: [low, high], rate: [, range] }, ceiling) {
  const [from, at, to] = [low, rate, high].map((share) => percent(share / ceiling));
  const upright = (x) => svg("line", { x1: x, x2: x, y1: "30%", y2: "70%" });
  return svg(
    "svg",
    { role: "img", "aria-label": `95% interval ${range}` },
    svg("line", { class: "track", x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
    svg("line", { x1: from, x2: to, y1: "50%", y2: "50%" }),
    [upright(from), upright(to)],
    svg("circle", { cx: at, cy: "50%", r: 5.5 }),
  );
}

/** Counts by value, gathered into bars of one width. */
export function barsOf(counts, least, most) {
  const width = Math.ceil((most - least + 1) / MOST_BARS);
  const heights = Array(Math.floor((most - least) / width) + 1).fill(0);
  for (const [value, count] of Object.entries(counts)) {
    heights[Math.floor((value - least) / width)] += count;
  }
  return heights;
}

export function bars(heights, tallest) {
  const width = Math.min(0.85 / heights.length, WIDEST_BAR);
  return heights.map((height, n) =>
    svg("rect", {
      x: percent((n + 0.5) / heights.length - width / 2),
      y: percent(1 - height / tallest),
      width: percent(width),
      height: percent(height / tallest),
    }),
  );
}

function histograms(lines) {
  const scores = lines.flatMap((line) => (line.score ? [line.score.min, line.score.max] : []));
  if (!scores.length) return { heights: lines.map(() => []), ends: [] };
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const heights = lines.map((line) => barsOf(line.scores, least, most));
  return { heights, ends: least < most ? [least, most] : ["", least, ""] };
}

function histogram({ score, unscored }, heights, tallest) {
  if (!score) return html("small", {}, unscored);
  const label = `Scores from ${score.min} to ${score.max}`;
  return svg("svg", { class: "bars", role: "img", "aria-label": label }, bars(heights, tallest));
}

function outcomes(line) {
  const counts = Object.entries(line.endings).filter(([, count]) => count);
  return counts.map(([ending, count]) => `${count.toLocaleString("en")} ${ending}`).join(", ");
}

export function rowName({ role, player, changed }) {
  return [role, player, ...Object.entries(changed).map((each) => each.join("="))].join(", ");
}

/** For lines whose scores are in one unit. */
function table(lines, ceiling) {
  const { heights, ends } = histograms(lines);
  const tallest = Math.max(...heights.flat());
  const pair = (main, small) => [html("b", {}, main), html("small", {}, small)];
  const axis = (...marks) => html("td", { class: "axis" }, html("div", {}, marks.map(span)));
  const rows = lines.map((line, n) =>
    html(
      "tr",
      { class: line.role === OWN ? "own" : "other" },
      html("th", { scope: "row" }, pair(line.name, rowName(line))),
      html("td", { class: "figure" }, pair(...line.rate)),
      html("td", { class: "chart" }, winRate(line, ceiling), html("small", {}, outcomes(line))),
      html("td", { class: "figure" }, line.score && pair(line.score.median, "median")),
      html("td", { class: "chart" }, histogram(line, heights[n], tallest)),
    ),
  );
  const heading = (...words) => html("th", { scope: "colgroup", colspan: 2 }, pair(...words));
  const head = html(
    "tr",
    {},
    html("td"),
    heading("Win rate", "with its 95% interval"),
    heading(`Score, in ${lines[0].counts}`, "of games not lost"),
  );
  const scales = [axis("0%", `${Math.round(100 * ceiling)}%`), html("td"), axis(...ends)];
  const foot = html("tr", { "aria-hidden": "true" }, html("td"), html("td"), scales);
  const parts = [html("thead", {}, head), html("tbody", {}, rows), html("tfoot", {}, foot)];
  return html("table", {}, parts);
}

export function plot(lines) {
  const ceiling = CEILINGS.find((each) => lines.every((line) => line.interval[1] <= each)) ?? 1;
  const units = [...new Set(lines.map((line) => line.counts))];
  const inUnit = (unit) => lines.filter((line) => line.counts === unit);
  return units.map((unit) => table(inUnit(unit), ceiling));
}
