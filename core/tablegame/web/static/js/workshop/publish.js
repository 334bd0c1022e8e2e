// @ts-check
// Makes the text in the editor into a page for a friend, and downloads that as a zip.

import { run } from "../api.js";
import { button, link } from "../controls.js";
import { openDialog } from "../dialog.js";
import { fill, html, prose } from "../dom.js";

const NEXT =
  "Upload it to itch.io as it is, or unpack it on any static host, such as GitHub Pages. " +
  "To try it here, run `python -m http.server` in the unpacked folder.";

/** @param {object} request */
async function publish(request) {
  const work = new AbortController();
  const says = html("p", { role: "status" }, "Checking the game, and finding winnable deals…");
  const next = html("div");
  const dialog = openDialog("Publish", says, next);
  dialog.addEventListener("close", () => work.abort());
  try {
    const progress = (/** @type {{says: string}} */ news) => fill(says, prose(news.says));
    const made = await run("workshop/publish", request, work.signal, progress);
    if (!made) return;
    const bytes = Uint8Array.from(atob(made.zip), (each) => each.charCodeAt(0));
    const address = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
    dialog.addEventListener("close", () => setTimeout(() => URL.revokeObjectURL(address), 60_000));
    const download = link("Download again", address, { download: made.file });
    const manual = link("How to publish", "manual/sharing", { target: "manual" });
    fill(
      next,
      html("p", {}, html("b", {}, made.file), " is in your downloads. ", prose(NEXT)),
      html("footer", {}, manual, download),
    );
    download.click();
  } catch (error) {
    fill(says, prose(/** @type {Error} */ (error).message)).className = "problem";
  }
}

/** @param {() => object} request */
export const publishButton = (request) =>
  button("Publish", () => publish(request()), { icon: "share", class: "button quiet" });
