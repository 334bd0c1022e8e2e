// Opens the page that the address names.

import { readAddress } from "./address.js";
import { host, NO_TOKEN } from "./api.js";
import { chooserPage } from "./chooser/page.js";
import { link, masthead } from "./controls.js";
import { fill, html, prose } from "./dom.js";
import { askForToken, takeToken } from "./entrance.js";
import { keepFocus } from "./focus.js";
import { gamePage } from "./game/page.js";

keepFocus();
try {
  await (host ? host.opened : takeToken());
  const address = readAddress();
  if (address.workshop) await (await import("./workshop/page.js")).workshopPage(address);
  else if (address.game || address.key) await gamePage(address);
  else await chooserPage();
} catch (error) {
  if (error.status === NO_TOKEN) askForToken();
  else showTrouble(error);
}

function showTrouble(error) {
  const trouble = html(
    "main",
    { class: "trouble" },
    html("h1", {}, "This can't be opened"),
    html("pre", { role: "alert" }, prose(error.message)),
    link("Choose a game", host?.chooser ?? "./", { class: "button primary" }),
  );
  fill(document.body, masthead(), trouble).className = "";
}
