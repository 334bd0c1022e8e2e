// Keeps the keyboard's focus on the page when the element that has it is removed, hidden or
// disabled. No other code needs to: it goes to a control of the same name nearby, else to the
// first in the same `data-focus-group`, else to the open dialog, else to `data-focus-home`.

const STOPS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

const isUsable = (element) =>
  element.isConnected && !element.disabled && !element.closest("[hidden], dialog:not([open])");

/** Where the Tab key stops inside an element. */
export const stopsIn = (element) =>
  [...element.querySelectorAll(STOPS)].filter((each) => each.tabIndex >= 0 && isUsable(each));

const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent;

function heirOf({ element, group }) {
  if (isUsable(element)) return element;
  const near = group ? stopsIn(group) : [];
  const home = [...document.querySelectorAll("dialog[open], [data-focus-home]")].at(-1);
  return (
    near.find((each) => nameOf(each) === nameOf(element)) ??
    near[0] ??
    (home && (home.querySelector("[autofocus]") ?? stopsIn(home)[0]))
  );
}

export function keepFocus() {
  let last = null;

  addEventListener("focusin", ({ target }) => {
    last = { element: target, group: target.closest?.("[data-focus-group]") };
  });

  // Focus that leaves an element which is still there was taken away on purpose.
  addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      if (last?.element === target && target !== document.activeElement && isUsable(target))
        last = null;
    }),
  );

  new MutationObserver(() => {
    const active = document.activeElement;
    if (!last || (active && active !== document.body && isUsable(active))) return;
    // A button that is disabled while its work runs gets the focus back afterwards.
    if (last.element.disabled && last.element.closest("body") && isUsable(last.element.parentNode))
      return;
    heirOf(last)?.focus({ preventScroll: true });
  }).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["hidden", "disabled", "open"],
  });
}
