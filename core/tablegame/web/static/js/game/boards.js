// The dialogs for a game that comes from another program: its board, and the pieces that turn up.

import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { counted, fill, html, prose } from "../dom.js";

/** `send` gets the text, and throws to keep the dialog open. */
function askForText(title, help, input, label, send) {
  const says = html("pre", { role: "status", class: "problem fault" });
  const submit = button(label, null, { type: "submit", class: "button primary" });

  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await send(input.value);
      dialog.close();
    } catch (error) {
      fill(says, prose(error.message));
    } finally {
      submit.disabled = false;
    }
  }

  const parts = [html("p", {}, help), input, says, html("footer", {}, html("span"), submit)];
  const dialog = openDialog(title, html("form", { onsubmit }, parts));
  input.focus();
}

const PLAIN = { class: "written", required: true, spellcheck: "false", autocapitalize: "off" };

export function showPaste(name, open) {
  const help =
    `Paste a position of ${name}, or a board from another program. ` +
    "Write ?? for a face-down piece that you can't see.";
  const input = html("textarea", { ...PLAIN, rows: 12, wrap: "off", "aria-label": "Board" });
  askForText("Paste a board", help, input, "Play", open);
}

export function askWhatTurnsUp(count, play) {
  const help =
    `That turns up ${counted(count, "unknown piece")}. Make the move in your own game, and type ` +
    `what it shows${count > 1 ? ", in the order in which they come to lie" : ""}.`;
  const input = html("input", { ...PLAIN, "aria-label": "Pieces" });
  askForText("What turns up?", help, input, "Make the move", play);
}
