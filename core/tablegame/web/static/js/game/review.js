// Where did I go wrong? The table as it was, with the move that was made beside one that wins.

import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { capital, html } from "../dom.js";
import { TableView } from "../table/view.js";

export const WENT_WRONG = "Where did I go wrong?";

function picture(table, move, title, tone) {
  const view = new TableView();
  const marks = [
    [`held hint ${tone}`, move.from],
    [`target hint ${tone}`, move.to],
    ...(move.picks ?? []).map((pick) => [`held single hint ${tone}`, pick]),
  ];
  view.addEventListener("settled", () => view.mark(marks.filter(([, pick]) => pick)));
  view.element.inert = true;
  view.show(table, { fresh: true });
  const caption = html("figcaption", {}, html("b", {}, title), `${capital(move.says)}.`);
  return html("figure", { class: tone }, caption, view.element);
}

export function showReview(game, { says, point: { table, played, keeps, sure } }) {
  async function playOn() {
    dialog.close();
    if (!(await game.act("retry"))) return;
    game.status.say(`Back before move ${table.made + 1}. Try ${keeps.says}.`);
    game.hand.showHint(keeps);
  }

  const retry = button("Play on from there", playOn, { class: "button primary" });
  const dialog = openDialog(
    WENT_WRONG,
    html("p", {}, says),
    html(
      "div",
      { class: "beside" },
      picture(table, played, sure ? "This lost" : "You played", "lost"),
      picture(table, keeps, "This wins", "wins"),
    ),
    html(
      "footer",
      {},
      button("Stay here", () => dialog.close()),
      retry,
    ),
  );
  dialog.classList.add("review");
  retry.focus({ preventScroll: true });
}
