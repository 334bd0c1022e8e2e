// A modal dialog, which leaves the page when it closes.

import { button } from "./controls.js";
import { html } from "./dom.js";
import { stopsIn } from "./focus.js";

/** Resolves to whether the player agrees. Enter alone does not. */
export function confirmed(question, text, label) {
  const keep = button("Keep", () => dialog.close());
  const agree = button(label, () => dialog.close("yes"), { class: "button primary" });
  const dialog = openDialog(question, html("p", {}, text), html("footer", {}, keep, agree));
  keep.focus();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes")),
  );
}

export function openDialog(title, ...content) {
  const close = () => dialog.close();
  // A stray click must not discard what was entered in a form.
  let filledIn = false;
  const oninput = ({ target }) => (filledIn ||= Boolean(target.form));

  function onpointerdown({ target, clientX: x, clientY: y }) {
    if (filledIn) return;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) close();
  }

  // Tab goes round, since keys would not scroll the dialog from outside it.
  function onkeydown(event) {
    if (event.key !== "Tab" || event.defaultPrevented) return;
    const stops = event.shiftKey ? stopsIn(dialog).reverse() : stopsIn(dialog);
    if (stops.length > 1 && event.target !== stops.at(-1)) return;
    stops[0].focus({ preventScroll: !event.shiftKey });
    event.preventDefault();
  }

  const dialog = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove(), oninput, onpointerdown, onkeydown },
    html(
      "header",
      {},
      html("h2", {}, title),
      button("Close", close, { icon: "close", class: "button quiet bare" }),
    ),
    html("div", { class: "content", tabindex: -1, autofocus: true }, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0;
  return dialog;
}
