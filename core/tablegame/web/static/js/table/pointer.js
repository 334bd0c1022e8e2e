// Play by mouse or finger: drag and drop, or click twice.

import { pickOf, samePick } from "./handles.js";

const DRAG_PIXELS = 6;
const SWIPE_PIXELS = 28;
const DOUBLE_MILLISECONDS = 400;
/** A finger that lands on bare felt this near to a piece or a place means it. */
const NEAR_PIXELS = [6, 12];

function overlap(a, b) {
  const along = (centre, size) =>
    Math.max(
      0,
      Math.min(a[size], b[size], (a[size] + b[size]) / 2 - Math.abs(a[centre] - b[centre])),
    );
  return along("x", "w") * along("y", "h");
}

export function followPointer(view, hand, choices) {
  const { picture } = view;
  let press = null;
  let last = null;

  function under({ clientX: x, clientY: y, pointerType }) {
    const around = (far) => [far, -far].flatMap((by) => [[by, 0], [0, by]]);
    const shifts = [[0, 0], ...(pointerType === "touch" ? NEAR_PIXELS.flatMap(around) : [])];
    for (const [right, down] of shifts) {
      const pick = pickOf(document.elementFromPoint(x + right, y + down));
      if (pick) return pick;
    }
    return null;
  }

  function shift(event) {
    const { x, y } = view.pointOf(event);
    return [x - press.point.x, y - press.point.y];
  }

  /** A piece need only overlap a legal target, unless it is dropped squarely on another piece. */
  function landing(event) {
    const [box, [right, down], pointed] = [view.boxOf(hand.held), shift(event), under(event)];
    const loose = pointed && view.table.zones[pointed[0]].show === "loose" && pointed[1] !== null;
    if (loose || (pointed && hand.isTarget(pointed))) return pointed;
    const moved = { ...box, x: box.x + right, y: box.y + down };
    const shares = hand.targets.map((target) => overlap(moved, view.boxOf(target)));
    const best = Math.max(...shares);
    return best > 0.12 * box.w * box.h ? hand.targets[shares.indexOf(best)] : pointed;
  }

  function click(pick, { timeStamp: time, clientX: x, clientY: y }) {
    view.catchUp();
    const before = time - last?.time < DOUBLE_MILLISECONDS ? last : null;
    // The second half of a double click must not play the piece that the first has uncovered.
    if (before?.played && Math.hypot(x - before.x, y - before.y) < DRAG_PIXELS) return;
    const placing = Boolean(hand.held) && hand.isTarget(pick);
    if (!placing && choices.meant(pick)) {
      // Two quick taps on pieces side by side are two selections.
      last = null;
      return hand.press(pick);
    }
    const draws = hand.tapsOf(pick).length > 0;
    const again = before && !before.placing && !placing && before.pick[0] === pick[0];
    last = { pick, time, x, y, placing, played: false };
    if (again && draws) hand.tap(pick);
    else if (hand.playAtOnce(pick)) last.played = true;
    // After a double click with several ways to go, the piece stays in hand.
    else if (again && hand.held && samePick(hand.held, hand.gripOf(pick))) hand.rush(pick);
    else {
      last.played = !hand.held && !draws && !view.table.piles[pick[0]].length;
      hand.press(pick);
    }
  }

  /** A stroke that has picked nothing up: a direction, or two things to select. */
  function swipe(event) {
    const [right, down] = [event.clientX - press.x, event.clientY - press.y];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return false;
    const across = right > 0 ? "right" : "left";
    if (choices.go(Math.abs(right) > Math.abs(down) ? across : down > 0 ? "down" : "up")) return true;
    const ends = [press.pick, under(event)];
    if (!ends.every((end) => choices.meant(end)) || samePick(...ends)) return false;
    for (const end of ends.filter((each) => !choices.has(each))) choices.tap(end);
    return true;
  }

  function abandon() {
    if (press?.dragging) {
      hand.hold(null);
      view.putBack();
    }
    press = null;
  }

  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || !view.table) return;
    view.catchUp();
    const { clientX: x, clientY: y } = event;
    press = { pick: under(event), x, y, point: view.pointOf(event), table: view.table };
    picture.setPointerCapture(event.pointerId);
  });

  picture.addEventListener("pointermove", (event) => {
    if (!press && event.pointerType === "mouse") hand.point(pickOf(event.target));
    if (!press?.pick || !event.isPrimary) return;
    if (press.table !== view.table || (press.dragging && !hand.held)) return abandon();
    if (!press.dragging) {
      const grip = hand.gripOf(press.pick);
      if (!grip || Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_PIXELS)
        return;
      press.dragging = true;
      hand.hold(grip);
    }
    view.drag(hand.held, ...shift(event));
  });

  picture.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const { pick, dragging } = press;
    if (dragging) {
      const onto = hand.held && landing(event);
      if (!onto || (onto[0] === hand.held[0] && !hand.isTarget(onto))) return abandon();
      hand.drop(onto);
    } else if (!swipe(event)) {
      if (pick) click(pick, event);
      else hand.hold(null);
    }
    press = null;
  });

  picture.addEventListener("pointercancel", abandon);
  picture.addEventListener("pointerleave", () => hand.point(null));
}
