// The editor: Ace, with marked faults and an undo history that knows where each text came from.

import { html } from "../dom.js";
import { makeAce } from "./ace.js";
import { History } from "./history.js";

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** The kind of an edit that may be undone together with its neighbours. */
function runOf(changes) {
  const [{ action, lines }] = changes;
  return changes.length === 1 && lines.length === 1 && lines[0].length < 3 ? action : null;
}

export class Editor {
  element = html("div", { class: "editor" }, html("div"));
  ace = makeAce(this.element.firstChild);
  #area = this.ace.textInput.getElement();
  #markers = [];
  #history;
  #onEdit;
  /** Ace's changes that are not in the history yet. */
  #changes = [];
  /** The selection before them. */
  #before = [0, 0];
  #composing = false;
  /** Whether Tab moves the focus, as it does straight after Escape. */
  #leaving = false;

  constructor(onEdit) {
    const { ace } = this;
    this.#onEdit = onEdit;
    ace.textInput.setAriaLabel();
    this.#area.setAttribute("aria-describedby", "editor-keys faults");
    // One key may make several changes, and they are one edit.
    ace.on("change", (change) => {
      this.#changes.push(change);
      queueMicrotask(() => this.#settle());
    });
    ace.on("changeSelection", () => queueMicrotask(() => this.#settle()));
    ace.session.setUndoManager(null);
    for (const [name, way] of Object.entries({ undo: -1, redo: 1 })) {
      ace.commands.addCommand({ ...ace.commands.byName[name], exec: () => this.travel(way) });
    }
    const leave = () => void (this.#leaving = true);
    ace.commands.addCommand({ name: "leave", bindKey: "Esc", exec: leave, readOnly: true });
    ace.on("blur", () => (this.#leaving = false));
    this.element.addEventListener("keydown", (event) => this.#letOut(event), { capture: true });
    // No key that is typed here is the game's. The page's own Ctrl-S goes through.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) event.stopPropagation();
    });
    this.#area.addEventListener("compositionstart", () => {
      this.#history.endRun();
      this.#composing = true;
    });
    this.#area.addEventListener("compositionend", () => (this.#composing = false));
    // A notice takes its room from the editor, perhaps from the line being typed.
    new ResizeObserver(() => {
      ace.resize(true);
      if (ace.isFocused()) ace.renderer.scrollCursorIntoView();
    }).observe(this.element);
  }

  get text() {
    return this.ace.getValue();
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
  }

  /** Change the whole text, as one edit that can be undone. */
  replace(text, origin) {
    const before = this.#selection;
    this.#put(text, before);
    this.#history.add({ text: this.text, origin, before, after: this.#selection });
    this.#onEdit();
  }

  /** Undo (-1) or redo (1). */
  travel(way) {
    const selection = this.#history.move(way);
    if (!selection) return;
    this.#put(this.#history.now.text, selection);
    this.ace.renderer.scrollCursorIntoView();
    this.#onEdit();
  }

  /** Let undo stop at the text as it is now. */
  checkpoint() {
    this.#history.endRun();
  }

  focus() {
    this.ace.focus();
  }

  mark(faults) {
    const { session } = this.ace;
    const placed = faults.filter(({ line }) => line).map((each) => [this.#rangeOf(each), each]);
    for (const marker of this.#markers) session.removeMarker(marker);
    this.#markers = placed.flatMap(([range]) => [
      session.addMarker(range, "faulty-line", "fullLine"),
      session.addMarker(range, "faulty", "text", true),
    ]);
    session.setAnnotations(
      placed.map(([{ start }, { message }]) => ({ row: start.row, text: message, type: "error" })),
    );
    this.#area.ariaInvalid = faults.length > 0;
  }

  goTo(fault) {
    this.ace.selection.setRange(this.#rangeOf(fault));
    this.ace.centerSelection();
    this.focus();
  }

  #rangeOf({ line, column, width }) {
    const row = Math.min(line, this.ace.session.getLength()) - 1;
    // The server counts characters, not UTF-16 units.
    const letters = [...this.ace.session.getLine(row)];
    const start = Math.max(0, Math.min(column, letters.length) - 1);
    const at = (count) => letters.slice(0, count).join("").length;
    return new window.ace.Range(row, at(start), row, at(start + Math.max(1, width)));
  }

  #letOut(event) {
    if (MODIFIERS.includes(event.key)) return;
    if (this.#leaving && event.key === "Tab") event.stopPropagation();
    this.#leaving = false;
  }

  get #selection() {
    const { start, end } = this.ace.getSelectionRange();
    return [start, end].map((each) => this.ace.session.doc.positionToIndex(each));
  }

  /** Only the part that differs is replaced, which leaves the scroll where it is. */
  #put(text, selection) {
    const { doc } = this.ace.session;
    const rangeOf = (...ends) =>
      window.ace.Range.fromPoints(...ends.map((index) => doc.indexToPosition(index)));
    const [old, shorter] = [this.text, Math.min(this.text.length, text.length)];
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head += 1;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
    doc.replace(rangeOf(head, old.length - tail), text.slice(head, text.length - tail));
    this.ace.selection.setRange(rangeOf(...selection.map((each) => Math.min(each, text.length))));
    [this.#changes, this.#before] = [[], this.#selection];
  }

  #settle() {
    const [changes, before, after] = [this.#changes, this.#before, this.#selection];
    [this.#changes, this.#before] = [[], after];
    if (!changes.length || this.text === this.#history.now.text) return;
    const step = { text: this.text, origin: this.origin, before, after };
    // A composed letter or word is one edit, however often it changes on the way.
    if (this.#composing)
      this.#history.add({ ...step, before: this.#history.now.after }, "composing");
    else this.#history.add(step, runOf(changes));
    this.#onEdit(true);
  }
}
