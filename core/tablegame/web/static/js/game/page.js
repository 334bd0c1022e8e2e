// The page of one game. Its address names the deal, and its history entry the game in play.

import { addressOf, changed, GIVEN } from "../address.js";
import { ask, host } from "../api.js";
import { button, link, masthead } from "../controls.js";
import { askForDeal } from "../dealing.js";
import { fill, html } from "../dom.js";
import { showOptions } from "../options.js";
import { statisticsButton } from "../statistics.js";
import { showPaste } from "./boards.js";
import { Game } from "./game.js";

export async function gamePage({ game: name, key, seed, options, daily }) {
  const { table } = await askForDeal("open", {
    key: history.state?.key ?? key,
    game: name,
    seed,
    options,
    daily,
  });
  if (!table) throw new Error("This game's save is gone.");

  const game = new Game(() => {
    const { table: now } = game;
    const own = now.game ? { game: now.game } : { key: now.key };
    // A save whose rules are no longer installed can be dealt again only as it is.
    const setup = { ...now, seed: null, options: now.game ? now.options : [] };
    setup.board = Boolean(now.game) && now.seed === null;
    showOptions(setup, async (wanted, keep) => {
      if (keep) return openBoard({ key: now.key, options: wanted.options });
      const answer = await askForDeal(now.game ? "open" : "deal-again", { ...own, ...wanted });
      game.start(answer.table, { dealt: true });
    });
  });

  async function copyLink() {
    if (host) return host.share(game.table).catch((error) => game.report(error));
    try {
      await navigator.clipboard.writeText(location.href);
      game.status.say("Copied. The link deals this game wherever `tablegame serve` runs.");
    } catch {
      game.status.say(`This deal's address is ${location.href}`);
    }
  }

  async function openBoard(board) {
    const wanted = { game: game.table.game, ...board };
    const { table, refused, warnings } = await ask("paste", wanted);
    if (refused) throw new Error(refused);
    game.start(table, { dealt: true });
    if (warnings.length) game.status.say(warnings[0], "refused");
  }

  const title = html("h1");
  const paste = button("Paste a board", () => showPaste(game.table, openBoard), {
    icon: "paste",
    class: "button quiet",
  });
  const share = button("Share", copyLink, { icon: "share", class: "button quiet" });
  const edit = link("Workshop", "/", { icon: "workshop", class: "button quiet" });
  let shown = "";
  game.addEventListener("change", () => {
    const { table: now } = game;
    if (now.key === shown) return;
    shown = now.key;
    const deal = { seed: now.seed, options: changed(now.options, now.values) };
    fill(title, now.name, html("small", {}, now.changed.join(", ")));
    document.title = `${now.name} · tablegame`;
    const named = now.game && now.seed !== null;
    share.hidden = !host && (!named || now.game === GIVEN);
    edit.hidden = paste.hidden = !now.game;
    edit.href = addressOf({ workshop: now.game, ...deal });
    const address = named ? { game: now.game, ...deal } : { resume: now.key };
    history.replaceState({ key: now.key }, "", addressOf(address));
  });

  const head = masthead(title, paste, share, statisticsButton(), edit);
  fill(document.body, head, html("main", {}, game.element)).className = "filled";
  game.start(table, { dealt: !table.made });
}
