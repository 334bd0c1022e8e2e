// A text area over a coloured copy of its text, with line numbers and marked faults.

import { classes, fill, html } from "../dom.js";

const TOKENS =
  /(?<comment>(?<=^|\s)#.*)|(?<key>[\w$-]+(?=:(?:\s|$)))|(?<option>\$[\w-]+)|(?<punctuation>[[\]{},]|(?<=^\s*)-(?=\s))/g;

function coloured(text) {
  const parts = [];
  let end = 0;
  for (const found of text.matchAll(TOKENS)) {
    const kind = Object.keys(found.groups).find((name) => found.groups[name]);
    parts.push(text.slice(end, found.index), html("span", { class: kind }, found[0]));
    end = found.index + found[0].length;
  }
  return [...parts, text.slice(end)];
}

function drawLine(text, fault) {
  const attributes = { class: classes("line", fault && "faulty") };
  if (!fault) return html("div", attributes, coloured(text));
  // The server counts characters, not UTF-16 units.
  const letters = [...text];
  const start = Math.max(0, Math.min(fault.column, letters.length) - 1);
  const cut = (from, to) => letters.slice(from, to).join("");
  const end = start + fault.width;
  const mark = html("mark", {}, cut(start, end));
  return html("div", attributes, coloured(cut(0, start)), mark, coloured(cut(end)));
}

export class Editor {
  #copy = html("div", { class: "copy", "aria-hidden": "true" });
  #area = html("textarea", {
    "aria-label": "The ruleset, in YAML",
    "aria-describedby": "faults",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  });
  element = html(
    "div",
    { class: "editor" },
    html("div", { class: "sheet" }, this.#copy, this.#area),
  );
  #faults = [];
  #drawn = [];

  constructor(onEdit) {
    this.#area.addEventListener("input", () => {
      this.#draw();
      onEdit();
    });
    this.#area.addEventListener("keydown", (event) => this.#keepIndent(event));
  }

  get text() {
    return this.#area.value;
  }

  set text(text) {
    const { selectionStart, selectionEnd } = this.#area;
    this.#area.value = text;
    this.#area.setSelectionRange(selectionStart, selectionEnd);
    this.#draw();
  }

  /** Change the whole text as typing would, so that Ctrl-Z brings the old one back. */
  replace(text) {
    this.#area.focus({ preventScroll: true });
    this.#area.select();
    document.execCommand("insertText", false, text);
    this.text = text;
    this.#area.setSelectionRange(0, 0);
  }

  mark(faults) {
    this.#faults = faults;
    this.#area.ariaInvalid = faults.length > 0;
    this.#draw();
  }

  goTo({ line, column, width }) {
    const lines = this.text.split("\n");
    const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
    const start = [...lines.slice(0, line - 1), before].join("\n").length;
    this.#area.focus({ preventScroll: true });
    this.#area.setSelectionRange(start, start + width);
    const row = this.#copy.children[line - 1];
    (row?.querySelector("mark") ?? row)?.scrollIntoView({ block: "center" });
  }

  #draw() {
    const lines = this.text.split("\n");
    const faultOf = (n) =>
      this.#faults.find((fault) => Math.min(fault.line, lines.length) === n + 1);
    const old = new Map(this.#drawn.map((each) => [each.key, each]));
    this.#drawn = lines.map((text, n) => {
      const key = JSON.stringify([text, faultOf(n)]);
      const line = old.get(key) ?? { key, element: drawLine(text, faultOf(n)) };
      old.delete(key);
      return line;
    });
    const sheet = document.createDocumentFragment();
    for (const { element } of this.#drawn) sheet.append(element);
    fill(this.#copy, sheet);
    this.#area.scrollTo(0, 0);
  }

  #keepIndent(event) {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const line = this.text.slice(0, this.#area.selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0] + (/[:|]$/.test(line) ? "  " : "");
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  }
}
