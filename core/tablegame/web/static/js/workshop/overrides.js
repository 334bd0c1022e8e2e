// The options that the table is played with, where they are not the text's own defaults.

import { button } from "../controls.js";
import { fill, html } from "../dom.js";

export class Overrides {
  element = html("div", { class: "overrides", role: "group", "aria-label": "Overrides" });
  #onClear;

  constructor(onClear) {
    this.#onClear = onClear;
  }

  show({ options, defaults }) {
    const items = Object.entries(options).map(([name, value]) => {
      const instead = Object.hasOwn(defaults, name) && `, not the text's ${defaults[name]}`;
      return html(
        "p",
        {},
        html("span", {}, "Played with ", html("b", {}, `${name}=${value}`), instead, "."),
        button("Clear", () => this.#onClear(name), { "aria-label": `Clear ${name}` }),
      );
    });
    fill(this.element, items);
  }
}
