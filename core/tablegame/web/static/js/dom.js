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
export const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export const capital = (text) => text[0].toUpperCase() + text.slice(1);
