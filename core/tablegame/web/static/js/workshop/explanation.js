// @ts-check
// The workshop's Explain: what `tablegame validate --explain` tells.

import { ask } from "../api.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";

/** @typedef {{ label: string, message: string, line?: number }} Remark */

/**
 * @param {() => object} request The editor's text and options, as they stand.
 * @param {(remark: Remark) => void} goTo
 * @param {(error: unknown) => void} report
 * @returns {HTMLElement}
 */
export function explainButton(request, goTo, report) {
  async function show() {
    /** @type {{ sections: { heading: string, remarks: Remark[] }[] }} */
    const { sections } = await ask("workshop/explanation", request());
    /** @param {Remark} remark */
    const row = (remark) => {
      const go = () => (dialog.close(), goTo(remark));
      const line = remark.line ? button(`Line ${remark.line}`, go, { class: "button quiet" }) : "";
      const cells = [html("th", {}, remark.label), html("td", {}, remark.message)];
      return html("tr", {}, cells, html("td", {}, line));
    };
    const parts = sections.flatMap(({ heading, remarks }) => [
      html("h3", {}, heading),
      html("table", { class: "explanation" }, remarks.map(row)),
    ]);
    const dialog = openDialog("What this game gets", ...parts);
  }

  const looks = { icon: "hint", class: "button quiet", title: "What this game gets, and why" };
  return button("Explain", () => show().catch(report), looks);
}
