// A modal dialog, which leaves the page when it closes.

import { button } from "./controls.js";
import { html } from "./dom.js";

export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const dialog = html(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onpointerdown: (event) => event.target === dialog && close(),
    },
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
  return dialog;
}
