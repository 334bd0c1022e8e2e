// Builds elements. A string always becomes text, never markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

/** Replace an element's children. Lists are flattened, and what is false or empty is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Like `fill`, but what is already in place stays untouched, and costs the browser nothing. */
export function arrange(element, children) {
  const wanted = new Set(children);
  for (const child of [...element.children]) if (!wanted.has(child)) child.remove();
  let next = element.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else element.insertBefore(child, next);
  }
}

/** A store of elements, each made again only when the facts that it shows have changed. */
export function keptElements() {
  const kept = new Map();
  return (name, facts, make) => {
    const key = JSON.stringify(facts);
    if (kept.get(name)?.key !== key) kept.set(name, { key, element: make() });
    return kept.get(name).element;
  };
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A message, with what stands between backticks set as code. */
export const prose = (text) =>
  text.split(/`([^`\n]+)`/).map((part, n) => (n % 2 ? html("code", {}, part) : part));

export const classes = (...names) => names.filter(Boolean).join(" ");
const { format } = new Intl.NumberFormat("en");
export const counted = (number, noun) => `${format(number)} ${noun}${number === 1 ? "" : "s"}`;
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export const capital = (text) => text[0].toUpperCase() + text.slice(1);
