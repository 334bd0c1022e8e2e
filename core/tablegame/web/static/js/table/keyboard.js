// Play by keyboard: the arrows move about the table, and Enter picks up and puts down.

import { handleOf, movableIn, pickOf, rove, samePick } from "./handles.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The next pile or loose piece in the order of reading, so that Right alone visits them all. */
function beside(view, [zone, at], step) {
  const isLoose = (number) => view.table.zones[number].show === "loose";
  const stops = view.order.flatMap((number) => {
    const pile = view.table.piles[number];
    return isLoose(number) && pile.length ? pile.map((_, n) => [number, n]) : [[number, null]];
  });
  const here = stops.findIndex((stop) => samePick(stop, [zone, isLoose(zone) ? at : null]));
  return handleOf(view.handles, stops[here + step] ?? [zone, at]);
}

/** The nearest stop above or below, with one straight ahead preferred to one aside. */
function beyond(layer, handle, down) {
  const corner = (element) => {
    const { x, y, width } = element.getBBox();
    return [x + width / 2, y];
  };
  const [x, y] = corner(handle);
  let [best, least] = [handle, Infinity];
  for (const other of layer.querySelectorAll("[tabindex]")) {
    const [toX, toY] = corner(other);
    const ahead = (toY - y) * down;
    const cost = ahead + 2 * Math.abs(toX - x);
    if (ahead > 5 && cost < least) [best, least] = [other, cost];
  }
  return best;
}

/** Whether a key belongs to a field or a dialog. */
export const isTaken = ({ target }) =>
  Boolean(target.closest?.("input, textarea, select") || document.querySelector("dialog"));

/** `onStuck` is called when a piece that can move is asked for, and there is none. */
export function followKeyboard(view, hand, choices, onStuck) {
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
    if (hand.held && !samePick(hand.held, before))
      cycle(hand.advised ? [hand.advised] : hand.targets, 1);
  }

  function rush(pick) {
    if (!hand.rush(hand.held ?? pick) && !hand.held) press(pick);
  }

  // After a click, the ring waits for a key that uses it.
  const ring = (shown) => view.picture.classList.toggle("pointing", !shown);
  view.picture.addEventListener("pointerdown", () => ring(false));

  // Not on the layer: Chromium makes a Tab stop of any SVG element that listens for focus.
  view.element.addEventListener("focusin", ({ target }) => {
    if (layer.contains(target)) rove(layer, target, false);
  });

  // A screen reader clicks without a pointer.
  layer.addEventListener("click", (event) => {
    if (event.detail === 0 && !event.pointerType) press(pickOf(event.target));
  });

  // These keys lead to the table from anywhere that has no other use for them.
  addEventListener("keydown", (event) => {
    const key = event.key === "M" ? "m" : event.key;
    if (key === "Tab") ring(true);
    if (!view.table || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    if (!(key in ARROWS) && !["Enter", " ", "m", ".", ","].includes(key)) return;
    view.catchUp();
    const handle = document.activeElement;
    const pick = pickOf(handle);
    const movable = movableIn(view.table);
    const enter = () => rove(layer, layer.querySelector('[tabindex="0"]'));
    const { picks: selected, joinable } = choices.selection;
    // The arrows point if there is something to point at, and else steer. Shift swaps the two.
    const steers = key in ARROWS && event.shiftKey !== Boolean(selected.length || !movable.length);
    const ringed = pick && !view.picture.classList.contains("pointing");
    const confirms = key === "Enter" && !handle.closest("button, a") && (!ringed || choices.has(pick));
    if ((steers && choices.go(key.slice(5).toLowerCase())) || (confirms && choices.confirm()))
      return event.preventDefault();
    if (key === "." || key === ",") {
      const picks = hand.held ? hand.targets : selected.length ? [...joinable, ...selected] : movable;
      if (picks.length) cycle(picks, key === "." ? 1 : -1);
      else if (!hand.held) onStuck();
    } else if (key in ARROWS) {
      const [right, down] = ARROWS[key];
      if (pick) rove(layer, right ? beside(view, pick, right) : beyond(layer, handle, down));
      else enter();
    } else if (key === "m") {
      if (pick || hand.held) rush(pick);
      else enter();
    } else if (pick) press(pick);
    else return;
    ring(true);
    hand.point(pickOf(document.activeElement));
    event.preventDefault();
  });
}
