// Keeps unsaved text in the browser, so that neither a reload nor another tab can lose it.
//
// Each draft has its own key in localStorage, and an edit moves it to a new one. So tabs that began
// from the same draft never write over each other: one whose key is removed just puts it back.
// sessionStorage says which draft this tab shows.

const FORMAT = 1;

/** Storage may be switched off or full, or hold something else. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function read(store, key) {
  const found = attempt(() => JSON.parse(window[store].getItem(key)));
  return found?.format === FORMAT ? found : null;
}

function write(store, key, draft) {
  return attempt(() => {
    window[store].setItem(key, JSON.stringify({ ...draft, format: FORMAT }));
    return true;
  });
}

const isDraft = (found) => typeof found?.text === "string";

export class Drafts {
  #name;
  #shown = null;

  /** `onChange` is called when another tab changes the drafts. */
  constructor(id, onChange) {
    this.#name = `draft:${id}`;
    const putBack = () => {
      if (this.#shown && !this.#stored) write("localStorage", this.#shown.key, this.#shown);
    };
    addEventListener("storage", () => {
      putBack();
      onChange();
    });
    // A page that was asleep has missed those events.
    addEventListener("pageshow", putBack);
    addEventListener("pagehide", putBack);
  }

  /** Whether closing the tab now would lose its text. */
  get atRisk() {
    return Boolean(this.#shown) && !this.#stored;
  }

  get #stored() {
    return Boolean(read("localStorage", this.#shown.key));
  }

  /** Every tab's, open or closed, latest first. */
  all() {
    return (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key === this.#name || key.startsWith(`${this.#name}:`))
      .map((key) => ({ at: 0, ...read("localStorage", key), key }))
      .filter(isDraft)
      .sort((one, other) => other.at - one.at);
  }

  /** The draft to start from: after a reload the tab's own, and in a new tab the latest. */
  first() {
    const own = read("sessionStorage", this.#name);
    if (!own) return this.all()[0] ?? null;
    if (!isDraft(own)) return null;
    return own.key ? own : (this.all().find(({ text }) => text === own.text) ?? this.#made(own));
  }

  /** Keep `{text, base}`, or nothing, in the place of an older draft. Returns what is kept. */
  replace(old, now) {
    const same = old && now && old.text === now.text && old.base === now.base;
    const draft = (this.#shown = same ? old : now && this.#made(now));
    write("sessionStorage", this.#name, draft);
    if (draft && !write("localStorage", draft.key, draft)) return old;
    if (old && !same) attempt(() => localStorage.removeItem(old.key));
    return draft;
  }

  #made({ text, base }) {
    return { key: `${this.#name}:${crypto.randomUUID()}`, at: Date.now(), text, base };
  }
}
