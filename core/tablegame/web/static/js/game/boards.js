// The dialogs for a game that comes from another program: its board, and the pieces that turn up.

import { ask } from "../api.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { counted, fill, html, prose } from "../dom.js";
import { optionFields } from "../options.js";

/** `send` gets the text, and throws to keep the dialog open. */
function askForText(title, help, input, label, send, more) {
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
  const dialog = openDialog(title, html("form", { onsubmit, class: "asking" }, parts, more));
  input.focus();
}

const PLAIN = { class: "written", required: true, spellcheck: "false", autocapitalize: "off" };

/** The text that was last written, so that closing the dialog does not lose it. */
let pasted = "";

function optionWords([name, value]) {
  const words = name.replaceAll("_", " ");
  return `${words}: ${value === true ? "yes" : value === false ? "no" : value}`;
}

/** `open` gets the text and the changed options. */
export function showPaste({ game, name, options, values }, open) {
  const help =
    `Paste a position of ${name}, or a board from another program. ` +
    "Write ?? for a face-down piece that you can't see.";
  const oninput = () => (pasted = input.value);
  const looks = { ...PLAIN, rows: 10, wrap: "off", "aria-label": "Board", oninput };
  const input = html("textarea", looks, pasted);
  const fields = optionFields(options, values);
  const assumed = html("summary");
  const example = html("pre", { class: "written", tabindex: 0, role: "group" });
  example.ariaLabel = "Example";
  let latest;

  async function follow() {
    fill(assumed, `Read with ${Object.entries(fields.all()).map(optionWords).join(", ")}`);
    const asked = (latest = ask("example", { game, options: fields.read() }));
    const { text } = await asked.catch((error) => ({ text: error.message }));
    if (asked === latest) fill(example, text);
  }

  const more = [
    options.length > 0 && html("details", { onchange: follow }, assumed, fields.rows),
    html("details", { open: true }, html("summary", {}, `An example for ${name}`), example),
  ];
  const send = (text) => open({ text, options: fields.read() });
  askForText("Paste a board", help, input, "Play", send, more);
  follow();
}

export function askWhatTurnsUp(count, play) {
  const help =
    `That turns up ${counted(count, "unknown piece")}. Make the move in your own game, and type ` +
    `what it shows${count > 1 ? ", in the order in which they come to lie" : ""}.`;
  const input = html("input", { ...PLAIN, "aria-label": "Pieces" });
  askForText("What turns up?", help, input, "Make the move", play);
}
