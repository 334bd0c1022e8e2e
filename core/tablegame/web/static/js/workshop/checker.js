// Checks the text as it changes: a quick deal first, and every option's value once typing rests.

import { ask } from "../api.js";
import { counted, fill, html, prose } from "../dom.js";

const DEAL_AFTER = 40;
const CHECK_AFTER = 500;

export class Checker {
  element = html("div", { id: "faults", class: "faults", role: "status" });
  #editor;
  #request;
  #onTable;
  #timer;
  #checking;
  #running = false;
  #version = 0;

  /** `request` gives what to send, and `onTable` gets each good deal with what was sent. */
  constructor(editor, request, onTable) {
    [this.#editor, this.#request, this.#onTable] = [editor, request, onTable];
  }

  soon() {
    this.#version += 1;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#deal(), DEAL_AFTER);
  }

  async #deal() {
    if (this.#running) return;
    const [version, request] = [this.#version, this.#request()];
    this.#running = true;
    const { faults, table, parents } = await this.#ask("deal", request);
    this.#running = false;
    if (table) this.#onTable(table, request, parents);
    if (version !== this.#version) return this.soon();
    this.#show(faults, [], table ? "Dealt. Checking every option…" : "");
    if (table) this.#timer = setTimeout(() => this.#check(version, request), CHECK_AFTER);
  }

  /** One at a time, as a large ruleset's check may outlast many edits. */
  async #check(version, request) {
    await this.#checking;
    if (version !== this.#version) return;
    this.#checking = this.#ask("check", request);
    const { faults, warnings = [] } = await this.#checking;
    if (version === this.#version) this.#show(faults, warnings, "No faults.");
  }

  #ask(name, request) {
    const failed = ({ message }) => ({ faults: [{ line: 0, message }] });
    return ask(`workshop/${name}`, request).catch(failed);
  }

  #show(faults, warnings, sound) {
    this.#editor.mark(faults);
    const items = faults.map((fault) => {
      const message = prose(fault.message);
      if (!fault.line) return html("li", {}, message);
      const go = { type: "button", onclick: () => this.#editor.goTo(fault) };
      return html("li", {}, html("button", go, html("b", {}, `Line ${fault.line}`), message));
    });
    const kept = sound ? "" : " Not dealt.";
    const summary = faults.length ? `${counted(faults.length, "fault")}.${kept}` : sound;
    fill(
      this.element,
      html("p", { class: faults.length ? "bad" : "good" }, summary),
      html(
        "ul",
        {},
        items,
        warnings.map((text) => html("li", {}, prose(`Warning: ${text}`))),
      ),
    );
  }
}
