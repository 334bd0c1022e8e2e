// Asks for a new deal, which the player's settings or the rules may want to be a winnable one.

import { ask, run } from "./api.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { capital, fill, html, prose } from "./dom.js";

/** A search that ends sooner shows nothing. */
const QUIET_MILLISECONDS = 400;

/** `route` is "open", "deal-again" or "guide". A seed that the request names is dealt as it is. */
export async function askForDeal(route, request) {
  const byChance = request.seed == null && (request.game || route === "deal-again");
  const wanted = byChance && (await ask("wants-winnable", request)).wanted;
  return ask(route, { ...request, ...(wanted ? await winnable(request) : {}) });
}

/** The seed that was found, or nothing if the player would rather not wait. */
async function winnable(request) {
  const search = new AbortController();
  const says = html("p", { role: "status" }, "Looking for a deal that can be won…");
  const any = button("Deal any game", () => dialog.close(), { class: "button primary" });
  let dialog;
  const show = () => {
    dialog ??= openDialog("Winnable deals only", says, html("footer", {}, html("span"), any));
    return new Promise((closed) => dialog.addEventListener("close", () => closed()));
  };
  const timer = setTimeout(() => show().then(() => search.abort()), QUIET_MILLISECONDS);
  try {
    return await run("winnable", request, search.signal, (news) => fill(says, prose(news.says)));
  } catch (error) {
    fill(says, prose(capital(error.message))).className = "problem";
    return await show();
  } finally {
    clearTimeout(timer);
    dialog?.close();
  }
}
