// Play by keyboard: the arrows move about the table, and Enter picks up and puts down.

import { handleOf, pickOf, rove, samePick } from "./handles.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The nearest stop in a direction, with one straight ahead preferred to one aside. */
function neighbour(layer, handle, [right, down]) {
  const corner = (element) => {
    const { x, y, width } = element.getBBox();
    return [x + width / 2, y];
  };
  const [x, y] = corner(handle);
  let [best, least] = [handle, Infinity];
  for (const other of layer.querySelectorAll("[tabindex]")) {
    const [toX, toY] = corner(other);
    const ahead = (toX - x) * right + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * right);
    const cost = ahead + aside * (right ? 0.45 : 2);
    if (ahead > 5 && cost < least) [best, least] = [other, cost];
  }
  return best;
}

export function followKeyboard(view, hand) {
  const layer = view.handles;

  function cycle(picks, step) {
    const handles = picks.map((pick) => handleOf(layer, pick));
    const at = handles.indexOf(document.activeElement);
    if (handles.length)
      rove(layer, handles.at((at < 0 && step < 0 ? -1 : at + step) % handles.length));
  }

  function press(pick) {
    const before = hand.held;
    hand.press(pick);
    if (hand.held && !samePick(hand.held, before)) cycle(hand.targets, 1);
  }

  function rush(pick) {
    if (!hand.rush(hand.held ?? pick) && !hand.held) press(pick);
  }

  // The arrows lead to the table from anywhere that has no use for them.
  addEventListener("keydown", (event) => {
    const idle = event.target.matches?.("body, .game .button");
    if (!(event.key in ARROWS) || !idle || event.altKey || event.metaKey) return;
    rove(layer, layer.querySelector('[tabindex="0"]'));
    event.preventDefault();
  });

  layer.addEventListener("focusin", (event) => {
    if (event.target.hasAttribute("tabindex")) rove(layer, event.target, false);
  });

  // A screen reader clicks without a pointer.
  layer.addEventListener("click", (event) => {
    if (event.detail === 0 && !event.pointerType) press(pickOf(event.target));
  });

  layer.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    view.catchUp();
    const handle = document.activeElement;
    const [pick, key] = [pickOf(handle), event.key];
    const movable = view.table.routes.map((route) => route.from);
    if (!pick) return;
    if (key in ARROWS) rove(layer, neighbour(layer, handle, ARROWS[key]));
    else if (key === "Enter" || key === " ") press(pick);
    else if (key === "m") rush(pick);
    else if (key === "." || key === ",")
      cycle(hand.held ? hand.targets : movable, key === "." ? 1 : -1);
    else return;
    event.preventDefault();
  });
}
