// The dialog that sets up a deal: options, seed, and whether it must be winnable.

import { changed } from "./address.js";
import { run } from "./api.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { fill, html, prose } from "./dom.js";

function row(name, help, input) {
  const words = html("span", {}, html("b", {}, name), html("small", {}, help));
  return html("label", { class: "field" }, words, input);
}

function control({ choices, least, most }, value) {
  if (choices.length) {
    const items = choices.map((each) => html("option", { selected: each === value }, `${each}`));
    const input = html("select", {}, items);
    return { input, read: () => choices[input.selectedIndex] };
  }
  if (typeof value === "boolean") {
    const input = html("input", { type: "checkbox", checked: value });
    return { input, read: () => input.checked };
  }
  const input = html("input", { type: "number", required: true, min: least, max: most, value });
  // A number that would be rounded travels as text.
  const read = () => (Number.isSafeInteger(input.valueAsNumber) ? input.valueAsNumber : input.value);
  return { input, read };
}

/** A row for each option, and ways to read all their values or the changed ones. */
export function optionFields(options, values) {
  const controls = options.map((option) => control(option, values[option.name] ?? option.default));
  const all = () => Object.fromEntries(options.map(({ name }, n) => [name, controls[n].read()]));
  return {
    rows: options.map(({ name, help }, n) => {
      const key = name.replaceAll("_", " ");
      return row(help || key, help && key, controls[n].input);
    }),
    all,
    read: () => changed(options, all()),
  };
}

/**
 * `deal` gets the seed and the changed options. Without a `game`, no winnable deal is offered.
 * For a game that began from a `board`, it is also told whether to `keep` that.
 */
export function showOptions(setup, deal) {
  const { name, game, options, values = {}, seed: firstSeed, difficulty, board } = setup;
  const fields = optionFields(options, values);
  // Where there is a choice of shuffle, a seed may name it, as ms617 does.
  const inputmode = options.some((option) => option.name === "shuffle") ? "text" : "numeric";
  const seed = html("input", { inputmode, placeholder: "any", value: firstSeed });
  const winnable = html("input", { type: "checkbox" });
  const keep = html("input", { type: "checkbox", checked: Boolean(board), onchange: follow });
  const says = html("p", { role: "status" });
  const submit = button("Deal", null, { type: "submit", class: "button primary" });
  const search = new AbortController();

  function follow() {
    seed.disabled = winnable.disabled = keep.checked;
  }

  function say(text, tone = "") {
    fill(says, prose(text));
    says.className = tone;
  }

  async function onsubmit(event) {
    event.preventDefault();
    const wanted = { seed: seed.value.trim() || null, options: fields.read() };
    submit.disabled = true;
    try {
      if (winnable.checked && !keep.checked) {
        say("Looking for a deal that can be won…");
        const found = await run("winnable", { game, ...wanted }, search.signal, (p) => say(p.says));
        if (!found) return;
        Object.assign(wanted, found);
      }
      await deal(wanted, keep.checked);
      dialog.close();
    } catch (error) {
      say(error.message, "problem");
    } finally {
      submit.disabled = false;
    }
  }

  const form = html(
    "form",
    { onsubmit },
    difficulty && html("p", {}, html("small", {}, difficulty.says)),
    fields.rows,
    board && row("same board", "Start the board that you gave again, with these options.", keep),
    row("seed", "The same seed deals the same game.", seed),
    game && row("winnable", "Deal the next seed that the solver can win.", winnable),
    html("footer", {}, says, submit),
  );
  follow();
  const dialog = openDialog(name, form);
  dialog.addEventListener("close", () => search.abort());
}
