// A text area over a coloured copy of its text, with line numbers and marked faults.

import { classes, fill, html } from "../dom.js";
import { History } from "./history.js";

const WAYS = { historyUndo: -1, historyRedo: 1 };
const RUNS = /^(insertText|deleteContent(Back|For)ward)$/;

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

  #history;
  #onEdit;
  /** The selection as the edit under way began. */
  #before = [0, 0];

  constructor(onEdit) {
    const area = this.#area;
    this.#onEdit = onEdit;
    area.addEventListener("beforeinput", (event) => {
      if (!(event.inputType in WAYS)) this.#before = this.#selection;
      else if (event.cancelable) {
        event.preventDefault();
        this.travel(WAYS[event.inputType]);
      }
    });
    area.addEventListener("input", ({ inputType, isComposing }) => {
      // Chromium reports an insertion of several lines once for each.
      if (this.text === this.#history.now.text) return;
      // A composed letter or word is one edit, however often it changes on the way.
      if (isComposing) this.#before = this.#history.now.after;
      this.#record(isComposing ? "composing" : RUNS.test(inputType) ? inputType : null);
    });
    area.addEventListener("compositionstart", () => this.#history.endRun());
    area.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.ctrlKey || event.metaKey) this.#shortcut(event);
      else if (event.key === "Enter") this.#keepIndent(event);
    });
  }

  get text() {
    return this.#area.value;
  }

  /** What the text was made from. Undo and redo bring it back with the text. */
  get origin() {
    return this.#history.now.origin;
  }

  set origin(origin) {
    this.#history.now.origin = origin;
  }

  get canUndo() {
    return this.#history.canUndo;
  }

  get canRedo() {
    return this.#history.canRedo;
  }

  start(text, origin) {
    this.#put(text, [0, 0]);
    this.#history = new History({ text: this.text, origin, before: [0, 0], after: [0, 0] });
    this.#draw();
  }

  /** Change the whole text, as one edit that can be undone. */
  replace(text, origin) {
    this.#before = this.#selection;
    this.#put(text, this.#before);
    this.#record(null, origin);
  }

  /** Undo (-1) or redo (1). */
  travel(way) {
    const selection = this.#history.move(way);
    if (!selection) return;
    this.#put(this.#history.now.text, selection);
    this.#draw();
    this.#showCaret();
    this.#onEdit();
  }

  /** Let undo stop at the text as it is now. */
  checkpoint() {
    this.#history.endRun();
  }

  focus() {
    this.#area.focus({ preventScroll: true });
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
    this.focus();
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

  get #selection() {
    return [this.#area.selectionStart, this.#area.selectionEnd];
  }

  #put(text, selection) {
    this.#area.value = text;
    this.#area.setSelectionRange(...selection);
  }

  #record(run, origin = this.origin) {
    const step = { text: this.text, origin, before: this.#before, after: this.#selection };
    this.#history.add(step, run);
    this.#draw();
    this.#onEdit();
  }

  #showCaret() {
    const line = this.text.slice(0, this.#area.selectionEnd).split("\n").length;
    this.#copy.children[line - 1].scrollIntoView({ block: "nearest" });
  }

  #shortcut(event) {
    // On a keyboard with no Latin letters, the key's place counts.
    const latin = /^[ -~]+$/.test(event.key);
    const letter = (latin ? event.key : event.code.replace("Key", "")).toLowerCase();
    if (event.altKey || !(letter === "z" || (letter === "y" && event.ctrlKey))) return;
    event.preventDefault();
    this.travel(letter === "z" && !event.shiftKey ? -1 : 1);
  }

  #keepIndent(event) {
    event.preventDefault();
    this.#before = this.#selection;
    const line = this.text.slice(0, this.#area.selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0] + (/[:|]$/.test(line) ? "  " : "");
    this.#area.setRangeText(`\n${indent}`, ...this.#before, "end");
    this.#record(null);
    this.#showCaret();
  }
}
