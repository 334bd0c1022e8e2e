// Completion as one types, and a line that explains the word at the cursor. Both ask the server.

import { ask } from "../api.js";
import { fill, html, prose } from "../dom.js";

const EXPLAIN_AFTER = 150;
const WORD = /[\w$\-\u00a2-\uffff]/;
const KEYS = "Ctrl-Space completes. Ctrl-F finds. Tab indents; Esc, then Tab, leaves.";

export class Assistant {
  #help = html("p", { class: "help" });
  element = html(
    "div",
    { class: "assistant" },
    this.#help,
    html("small", { id: "editor-keys" }, KEYS),
  );
  #ace;
  #game;
  #timer;
  #asked = 0;

  constructor(ace, game) {
    [this.#ace, this.#game] = [ace, game];
    const completer = {
      identifierRegexps: [WORD],
      getCompletions: (editor, session, at, prefix, done) => {
        this.#currentOffers().then(
          (offers) => done(null, offers),
          () => done(null, []),
        );
      },
    };
    ace.setOptions({
      enableBasicAutocompletion: [completer],
      enableLiveAutocompletion: [completer],
    });
    // A list that opens by itself takes Enter only once an entry has been picked from it.
    const popup = window.ace.require("ace/autocomplete").Autocomplete.for(ace);
    popup.keyboardHandler.bindKey("Return", () => {
      if (popup.autoShown && !popup.getPopup().getRow()) return popup.detach() ?? false;
      return popup.insertMatch();
    });
    ace.on("changeSelection", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#explain().catch(() => {}), EXPLAIN_AFTER);
    });
  }

  /** The text up to a position, and the rest of its line. */
  #around({ row, column }) {
    const { session } = this.#ace;
    const line = session.getLine(row);
    const above = row ? session.getLines(0, row - 1) : [];
    return { before: [...above, line.slice(0, column)].join("\n"), after: line.slice(column) };
  }

  /** Ace shows whichever answer comes last, so one about an earlier word is asked for again. */
  async #currentOffers() {
    const place = () => {
      const { row, column } = this.#ace.getCursorPosition();
      const before = [...this.#ace.session.getLine(row).slice(0, column)];
      return `${row}:${before.findLastIndex((letter) => !WORD.test(letter))}`;
    };
    const asked = place();
    const offers = await this.#offers(this.#ace.getCursorPosition());
    return asked === place() ? offers : this.#currentOffers();
  }

  async #offers(at) {
    const { before, after } = this.#around(at);
    // The line being typed may be no YAML yet, and the others still tell the names in use.
    const lines = this.#ace.session.doc.getAllLines();
    const text = lines.filter((_, row) => row !== at.row).join("\n");
    const { offers } = await ask("workshop/complete", { game: this.#game, text, before });
    const colon = /^[\w$-]*:/.test(after) ? "" : ": ";
    return offers.map(({ word, sort, help }, n) => ({
      caption: word,
      value: sort === "key" ? word + colon : word,
      meta: sort,
      docText: help.replace(/`([^`]+)`/g, "‹$1›"),
      score: -n,
    }));
  }

  async #explain() {
    const asked = ++this.#asked;
    const { word, help } = await ask(
      "workshop/explain",
      this.#around(this.#ace.getCursorPosition()),
    );
    if (asked === this.#asked) fill(this.#help, help && [html("b", {}, word), " ", prose(help)]);
  }
}
