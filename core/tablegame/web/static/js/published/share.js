// @ts-check
// Gives a link to the deal, or one that holds the whole game.

import { ask } from "../api.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { fill, html } from "../dom.js";

/** @type {(label: string, help: string, link: string) => HTMLElement} */
function offer(label, help, link) {
  const field = html("input", { readonly: true, value: link, "aria-label": `${label}: the link` });
  const says = html("small", { role: "status" }, help);

  async function copy() {
    field.select();
    try {
      // A page that is not served by https has only the older way.
      if (navigator.clipboard) await navigator.clipboard.writeText(link);
      else if (!document.execCommand("copy")) throw new Error();
      fill(says, "Copied.");
    } catch {
      fill(says, "This browser does not let the page copy. The link is selected for you to copy.");
    }
  }

  return html("div", { class: "share" }, field, button(label, copy), says);
}

/** @param {{key: string, game: string | null, seed: string | null}} table */
export async function share({ key, game, seed }) {
  const { fragment } = await ask("link", { key });
  const whole = new URL(location.pathname + fragment, location.href).href;
  openDialog(
    "Share",
    offer("Copy my game", "With every move so far. Send it to the game's designer.", whole),
    game && seed !== null && offer("Copy the deal", "The same deal, from the start.", location.href),
  );
}
