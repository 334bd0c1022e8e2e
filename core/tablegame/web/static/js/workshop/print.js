// @ts-check
// The workshop's Print: the file that `tablegame print` writes, as a download.

import { ask } from "../api.js";
import { button } from "../controls.js";

const KEPT_MILLISECONDS = 60_000;

/**
 * @param {() => object} request The editor's text and options, as they stand.
 * @param {(error: unknown) => void} report
 * @returns {HTMLElement}
 */
export function printButton(request, report) {
  async function download() {
    /** @type {{ file: string, page: string }} */
    const { file, page } = await ask("workshop/print", request());
    const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
  }

  const looks = { icon: "print", class: "button quiet", title: "Rules and pieces, to print" };
  return button("Print", () => download().catch(report), looks);
}
