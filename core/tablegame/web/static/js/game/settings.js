// The player's settings, which the terminal games share.

import { ask } from "../api.js";
import { openDialog } from "../dialog.js";
import { fill, html, prose } from "../dom.js";

export async function showSettings(game) {
  const says = html("p", { role: "status", class: "problem", hidden: true });

  function row([name, { label, value }]) {
    async function onchange({ target }) {
      try {
        await ask("settings", { name, value: target.checked });
        says.hidden = true;
      } catch (error) {
        target.checked = !target.checked;
        fill(says, prose(error.message)).hidden = false;
      }
    }
    const input = html("input", { type: "checkbox", checked: value, onchange });
    return html("label", { class: "field" }, html("b", {}, label), input);
  }

  try {
    openDialog("Settings", Object.entries(await ask("settings")).map(row), says);
  } catch (error) {
    game.report(error);
  }
}
