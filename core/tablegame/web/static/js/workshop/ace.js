// Loads the Ace editor, in a way that suits the page's content security policy.

import { html } from "../dom.js";

const MODULES = ["mode-yaml", "ext-language_tools", "ext-searchbox"];
/** These would fetch more of Ace, or take keys that belong to the browser. */
const UNWANTED = ["showSettingsMenu", "openCommandPalette", "gotoline", "modeSelect"];

export async function loadAce() {
  // Ace empties an element by assigning "" as markup. No other markup gets through.
  window.trustedTypes?.createPolicy("default", { createHTML: (text) => (text ? null : "") });
  const styled = new Promise((done) => {
    const attributes = { rel: "stylesheet", href: "ace/css/ace.css", onload: done, onerror: done };
    document.querySelector('link[rel="stylesheet"]').before(html("link", attributes));
  });
  await import("/ace/ace.js");
  ace.config.set("useStrictCSP", true);
  await Promise.all([styled, ...MODULES.map((name) => import(`/ace/${name}.js`))]);
}

/** A line that opens a mapping, a list or a block of text has the next one indented. */
function nextIndent(state, line, tab) {
  const code = line.replace(/(^|\s)#.*/, "").trimEnd();
  if (!/(:|: [|>][+-]?|[[{])$/.test(code)) return line.match(/^ */)[0];
  return " ".repeat(line.match(/^ *(?:- +)*/)[0].length) + tab;
}

export function makeAce(element) {
  const mode = new (ace.require("ace/mode/yaml").Mode)();
  mode.getNextLineIndent = nextIndent;
  // Ace would close a { only inside other brackets, which leaves the outermost one open.
  mode.$behaviour = new mode.$behaviour.constructor({ braces: true });
  const editor = ace.edit(element, {
    textInputAriaLabel: "The ruleset, in YAML",
    useWorker: false,
    theme: { cssClass: "ace-tablegame" },
    tabSize: 2,
    useSoftTabs: true,
    newLineMode: "unix",
    wrap: true,
    showPrintMargin: false,
    showFoldWidgets: false,
    displayIndentGuides: false,
    enableMultiselect: false,
    scrollPastEnd: 0.2,
  });
  editor.session.setMode(mode);
  editor.commands.removeCommands(Object.fromEntries(UNWANTED.map((name) => [name, name])));
  editor.renderer.setPadding(6);
  return editor;
}
