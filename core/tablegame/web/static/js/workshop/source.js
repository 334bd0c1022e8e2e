// Where the text comes from and goes to: the draft, the download, and the given file.

import { GIVEN } from "../address.js";
import { ask } from "../api.js";
import { button } from "../controls.js";
import { fill, html, pause, prose } from "../dom.js";
import { Drafts } from "./draft.js";

const CONFLICT = 409;
const WATCH_MILLISECONDS = 700;

/**
 * The version of the file that a text was made from, which is the only one that it may replace
 * unasked. `replaced` holds the stamps that it was saved over, and `draft` its stored edits.
 */
const originOf = ({ stamp, text }, draft = null) => ({ stamp, text, draft, replaced: new Set() });

export class Source {
  notice = html("div", { class: "notice", role: "alert" });
  others = html("div", { class: "drafts" });
  #state = html("small", { role: "status" });
  #revert = button("Revert", () => this.#load(), {
    icon: "restart",
    class: "button quiet",
    title: "Revert",
  });
  #undo = this.#travelButton("Undo edit", "undo", -1);
  #redo = this.#travelButton("Redo edit", "redo", 1);
  #game;
  #editor;
  #onChange;
  #drafts;
  /** The file as last seen. */
  #disk;
  /** Counts looks and saves, so that an answer that was overtaken can be dropped. */
  #requests = 0;
  #saving = false;
  #noticed = "";

  /** `onChange` is called when a file changes on disk, with whether to deal again. */
  constructor(game, disk, editor, onChange) {
    [this.#game, this.#disk, this.#editor, this.#onChange] = [game, disk, editor, onChange];
    this.#drafts = new Drafts(disk.id, () => this.#showOthers());
    const draft = this.#drafts.first();
    if (draft) editor.start(draft.text, this.#originOfDraft(draft));
    else if (disk.text !== null) editor.start(disk.text, originOf(disk));
    // Some editors remove a file for a moment as they save it.
    else editor.start(disk.last ?? "", originOf({ stamp: null, text: disk.last ?? "" }));
    const quiet = { icon: "download", class: "button quiet", title: "Download" };
    this.bar = html(
      "div",
      { class: "toolbar filebar" },
      html("h2", {}, html("span", {}, disk.file), this.#state),
      this.#undo,
      this.#redo,
      this.#revert,
      button("Download", () => this.#download(), quiet),
      game === GIVEN &&
        button("Save", () => this.#save(), { icon: "save", title: "Save (Ctrl-S)" }),
    );
    addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (game === GIVEN) this.#save();
      else this.#download();
    });
    addEventListener("beforeunload", (event) => this.#drafts.atRisk && event.preventDefault());
    this.noteEdit();
    this.#watch();
  }

  /** The server has just told this, so the next look is no news. */
  noteParents(parents) {
    this.#disk = { ...this.#disk, parents };
  }

  /** They change when the given file does, or any that the text extends. */
  get stamps() {
    return { stamp: this.#disk.stamp, parents: this.#disk.parents };
  }

  /** The file's text, or null if there is none to read. */
  get saved() {
    return this.#disk.text;
  }

  get #edited() {
    return this.#editor.text !== this.#disk.text;
  }

  /** Whether the edits began from what is on disk now. */
  get #current() {
    return this.#editor.origin.stamp === this.#disk.stamp && this.#disk.text !== null;
  }

  /** Whether taking the file's text would put nothing that was typed here out of reach. */
  get #mayFollow() {
    const { text, origin, canRedo } = this.#editor;
    const older = origin.replaced.has(this.#disk.stamp);
    return text === origin.text && !canRedo && !older && this.#disk.text !== null;
  }

  noteEdit() {
    const { text, origin } = this.#editor;
    const untouched = this.#disk.new && text === this.#disk.last;
    const draft = this.#edited && text && !untouched ? { text, base: origin.stamp } : null;
    origin.draft = this.#drafts.replace(origin.draft, draft);
    if (!this.#edited && !this.#current) this.#editor.origin = originOf(this.#disk);
    this.#show();
    this.#showOthers();
  }

  /** Take another game's text for this file. Unsaved edits are kept as a draft of their own. */
  async startFrom(game) {
    try {
      const { text, problem } = await ask("workshop/source", { game });
      if (text === null) return this.#notify(problem);
      this.#editor.replace(text, originOf(this.#editor.origin));
    } catch (error) {
      this.#notify(error.message);
    }
  }

  #originOfDraft(draft) {
    const text = draft.base === this.#disk.stamp ? this.#disk.text : null;
    return originOf({ stamp: draft.base, text }, draft);
  }

  #travelButton(label, icon, way) {
    const looks = { icon, class: "button quiet bare", title: label };
    return button(label, () => this.#editor.travel(way), looks);
  }

  #show() {
    this.#undo.disabled = !this.#editor.canUndo;
    this.#redo.disabled = !this.#editor.canRedo;
    this.#revert.disabled = !this.#edited || this.#disk.text === null;
    const given = this.#game === GIVEN;
    this.#state.textContent = this.#edited
      ? given
        ? "not saved"
        : "edited"
      : given
        ? "saved"
        : "";
    const unkept = "This browser keeps no draft. Save or download before you leave.";
    if (this.#current) return this.#notify(this.#drafts.atRisk ? unkept : "");
    if (this.#disk.new) return this.#notify(`${this.#disk.file} is not there yet. Save makes it.`);
    if (this.#disk.gone) {
      const gone = `${this.#disk.file} was moved or deleted. Save writes it again where it was.`;
      return this.#notify(gone);
    }
    const overwrite = button("Overwrite the file", () => this.#save(this.#disk.stamp));
    if (this.#disk.text === null) return this.#notify(this.#disk.problem, overwrite);
    const take = button("Load the file", () => this.#load());
    return this.#notify(
      "The file has changed on disk, and you have unsaved edits.",
      take,
      overwrite,
    );
  }

  #showOthers() {
    const inSight = [this.#editor.text, this.#disk.text];
    const buttons = this.#drafts
      .all()
      .filter(({ text }) => !inSight.includes(text))
      .map((draft) => {
        const style = { dateStyle: "medium", timeStyle: "medium" };
        const when = draft.at ? new Date(draft.at).toLocaleString("en-GB", style) : "earlier";
        return button(`Open the draft from ${when}`, () => {
          this.#editor.replace(draft.text, this.#originOfDraft(draft));
          this.#editor.focus();
        });
      });
    const says = "There is other unsaved text. Opening it keeps this text too.";
    fill(this.others, buttons.length > 0 && html("p", {}, says), buttons);
  }

  #notify(text, ...buttons) {
    if (text !== this.#noticed) fill(this.notice, text && html("p", {}, prose(text)), buttons);
    this.#noticed = text;
  }

  #load() {
    this.#take();
    this.#editor.focus();
  }

  #take() {
    const { origin } = this.#editor;
    origin.draft = this.#drafts.replace(origin.draft, null);
    this.#editor.replace(this.#disk.text, this.#current ? origin : originOf(this.#disk));
  }

  async #watch() {
    const look = () => this.#look().catch(() => {});
    addEventListener("focus", look);
    for (;;) {
      await pause(WATCH_MILLISECONDS);
      if (!document.hidden) await look();
    }
  }

  async #look() {
    if (this.#saving) return;
    const [request, { text }] = [++this.#requests, this.#editor];
    const disk = await ask("workshop/source", { game: this.#game, text });
    if (request !== this.#requests) return;
    if (text !== this.#editor.text) disk.parents = this.#disk.parents;
    // The server may have been started again with another file.
    if (disk.id !== this.#disk.id) return this.#drafts.atRisk || location.reload();
    const before = this.#disk;
    this.#disk = disk;
    if (disk.stamp !== before.stamp || disk.text !== before.text) {
      if (this.#edited && this.#mayFollow) this.#take();
      else this.noteEdit();
    }
    if (disk.parents !== before.parents) this.#onChange(true);
    else if (disk.stamp !== before.stamp) this.#onChange(false);
  }

  async #save(stamp = this.#editor.origin.stamp) {
    if (this.#saving) return;
    const { text, origin } = this.#editor;
    this.#editor.checkpoint();
    this.#saving = true;
    this.#requests += 1;
    try {
      const saved = await ask("workshop/save", { text, stamp: stamp ?? "" });
      this.#disk = { ...this.#disk, text, stamp: saved.stamp, gone: false, new: false };
      origin.replaced.add(stamp).delete(saved.stamp);
      Object.assign(origin, { text, stamp: saved.stamp });
      this.noteEdit();
      this.#onChange(false);
    } catch (error) {
      // A conflict has a notice of its own, with the ways out.
      if (this.#current || error.status !== CONFLICT) this.#notify(error.message);
    } finally {
      this.#saving = false;
    }
  }

  #download() {
    const href = URL.createObjectURL(new Blob([this.#editor.text], { type: "application/yaml" }));
    html("a", { href, download: this.#disk.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
