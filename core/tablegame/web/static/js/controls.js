// Buttons, links and their icons.

import { host } from "./api.js";
import { html, svg } from "./dom.js";

const ICONS = {
  undo: "M8 5L3 10l5 5M3 10h11a6 6 0 0 1 0 10h-3",
  redo: "M16 5l5 5-5 5M21 10H10a6 6 0 0 0 0 10h3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  solve: "M6 21V4M6 4h13l-3 4 3 4H6",
  restart: "M5 5v14M19 5v14L9 12z",
  deal: "M12 5v14M5 12h14",
  options: "M4 7h16M4 17h16M9 4v6M15 14v6",
  rules: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  statistics: "M5 20v-7M12 20V4M19 20V9",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  share: "M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
  workshop: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  draw: "M4 8h11v13H4zM9 8V3h11v13h-5",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  save: "M5 13l5 5L20 7",
  back: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5M12 8v4l3 2",
  settings: "M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7zM16 11v2",
  more: "M4 12h2M11 12h2M18 12h2",
  left: "M20 12H4M11 5l-7 7 7 7",
  right: "M4 12h16M13 5l7 7-7 7",
  up: "M12 20V4M5 11l7-7 7 7",
  down: "M12 4v16M5 13l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
};

export function icon(name) {
  const path = svg("path", { d: ICONS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}

function content(label, picture) {
  return [picture && icon(picture), html("span", { class: "label" }, label)];
}

export function button(label, onclick, { icon: picture, ...attributes } = {}) {
  const all = { type: "button", class: "button", onclick, ...attributes };
  return html("button", all, content(label, picture));
}

export function link(label, href, { icon: picture, ...attributes } = {}) {
  return html("a", { class: "button", href, ...attributes }, content(label, picture));
}

/** The strip across the top of every page. */
export function masthead(title, ...actions) {
  const home = html(
    "a",
    { class: "home", href: host?.chooser ?? "./", "aria-label": "tablegame: all games" },
    html("img", { src: "icon.svg", alt: "" }),
    html("span", {}, "tablegame"),
  );
  return html("header", { class: "masthead" }, home, title, html("nav", {}, actions));
}
