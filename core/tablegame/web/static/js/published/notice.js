// @ts-check
// Tells that the game is still starting, or why it can't. It outlasts each new body.

import { button } from "../controls.js";
import { fill, html } from "../dom.js";

const SLOW_MILLISECONDS = 30_000;

const element = html("aside", { class: "starting", role: "status" });
let timer = 0;

/** @type {(text: string, action?: HTMLElement) => void} */
function show(text, action) {
  clearTimeout(timer);
  element.classList.toggle("urgent", Boolean(action));
  document.documentElement.append(fill(element, html("p", {}, text), action));
}

/** The address names the deal and the moves are saved, so a reload loses nothing. */
const again = () => button("Try again", () => location.reload(), { class: "button primary" });

export function showStarting() {
  show("Getting ready…");
  const slow = "This is taking long. The first visit downloads about 7 MB.";
  timer = setTimeout(() => show(slow, again()), SLOW_MILLISECONDS);
}

export function showStarted() {
  clearTimeout(timer);
  if (element.querySelector(".warning")) return;
  element.remove();
}

/** @param {string} text */
export const showFailure = (text) => show(text, again());

/** @param {string} text */
export function showWarning(text) {
  const close = button("Close", () => element.remove(), { class: "button warning" });
  show(text, close);
}
