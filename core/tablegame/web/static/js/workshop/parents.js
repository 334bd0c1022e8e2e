// The files that the text extends, to be read beside it: a variant holds only what differs.

import { ask } from "../api.js";
import { fill, html } from "../dom.js";

export class Parents {
  element = html("div", { class: "parents" });
  #request;
  #stamp = null;

  constructor(request) {
    this.#request = request;
  }

  /** The stamp changes whenever the files do. */
  async follow(stamp) {
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    const { parents } = await ask("workshop/parents", this.#request()).catch(() => ({}));
    if (stamp !== this.#stamp) return;
    if (!parents) return void (this.#stamp = null);
    const opened = this.element.querySelector("[open] b")?.textContent;
    const shown = parents.map(({ file, text }, n) => {
      const lines = text.trimEnd().split("\n");
      return html(
        "details",
        { name: "parent", open: file === opened },
        html("summary", {}, n ? "which extends " : "This extends ", html("b", {}, file)),
        html(
          "pre",
          { tabindex: 0, role: "group", "aria-label": file },
          lines.map((line) => html("span", {}, line)),
        ),
      );
    });
    fill(this.element, shown);
  }
}
