// @ts-check
// Takes the token from the address, and helps a visitor who has none.

import { exchange } from "./api.js";
import { button, masthead } from "./controls.js";
import { fill, html, prose } from "./dom.js";
import { keysOf } from "./storage.js";
import { storeToken, TOKEN } from "./token.js";

const IN_ADDRESS = /([?&])token=([^&#\s]*)&?/;

/** @type {(offered: string) => Promise<string | null>} */
const tokenFor = async (offered) => (/^\w+$/.test(offered) ? exchange(offered) : null);

/** Leaves no token in the address, where it could be seen or copied. */
export async function takeToken() {
  const found = location.search.match(IN_ADDRESS);
  if (!found) return;
  const rest = location.search.replace(IN_ADDRESS, "$1").replace(/[?&]$/, "");
  history.replaceState(history.state, "", location.pathname + rest);
  // A wrong token must not push out a right one, so the server is asked first.
  const token = await tokenFor(found[2]);
  if (token) storeToken(token);
}

/** The page that was wanted opens once this browser is let in, by this tab or another. */
export function askForToken() {
  // To a browser these are two sites. The token is with the printed one, unless drafts are here.
  if (location.hostname === "localhost" && keysOf("localStorage").length === 0) {
    location.replace(location.href.replace("localhost", "127.0.0.1"));
  }
  const input = html("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const says = html("p", { role: "alert", class: "problem" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const token = await tokenFor(input.value.match(IN_ADDRESS)?.[2] ?? input.value.trim());
      if (token) location.replace(`${location.search ? `${location.search}&` : "?"}token=${token}`);
      else fill(says, "That is not this server's address. Copy the whole line, with its token.");
    } catch (error) {
      fill(says, prose(/** @type {Error} */ (error).message));
    }
  }

  addEventListener("storage", ({ key }) => key === TOKEN && location.reload());
  const why =
    "This server lets in only the user who started it, since it can read and write their files.";
  const how =
    "If that is you, open the first line that `tablegame serve` printed in the terminal, or " +
    "paste it here. This browser then needs it no more.";
  const own = "If not, start your own with `tablegame serve --port 0`.";
  const enter = button("Enter", null, { type: "submit", class: "button primary" });
  const main = html(
    "main",
    { class: "trouble entrance" },
    html("h1", {}, "Open the printed address"),
    [why, how].map((text) => html("p", {}, prose(text))),
    html("form", { onsubmit }, html("label", {}, "The printed address", input), enter),
    says,
    html("p", {}, prose(own)),
  );
  fill(document.body, masthead(), main).className = "";
  input.focus();
}
