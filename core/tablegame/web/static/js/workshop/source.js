// Where the text comes from and goes to: the draft, the download, and the given file.

import { GIVEN } from "../address.js";
import { ask } from "../api.js";
import { button } from "../controls.js";
import { fill, html, pause, prose } from "../dom.js";
import { loadDraft, storeDraft } from "./draft.js";

const CONFLICT = 409;
const WATCH_MILLISECONDS = 700;

export class Source {
  notice = html("div", { class: "notice", role: "alert" });
  #state = html("small", { role: "status" });
  #revert = button("Revert", () => this.#take(true), { icon: "undo", class: "button quiet" });
  #game;
  #editor;
  #onChange;
  /** The file as last seen. */
  #disk;
  /** The stamp of the version that the edits began from. */
  #base;
  /** That version's text. Some editors remove a file for a moment as they save it. */
  #sound = null;
  #saves = 0;
  #saving = false;
  #noticed = "";

  constructor(game, disk, editor, onChange) {
    [this.#game, this.#disk, this.#editor, this.#onChange] = [game, disk, editor, onChange];
    const draft = loadDraft(disk.id);
    editor.text = draft?.text ?? disk.text ?? disk.last ?? "";
    this.#sound = disk.last;
    // A file that can't be read is not what the edits began from.
    this.#base = draft ? draft.base : disk.text === null ? null : disk.stamp;
    const quiet = { icon: "download", class: "button quiet" };
    this.bar = html(
      "div",
      { class: "toolbar filebar" },
      html("h2", {}, html("span", {}, disk.file), this.#state),
      this.#revert,
      button("Download", () => this.#download(), quiet),
      game === GIVEN &&
        button("Save", () => this.#save(this.#base), { icon: "save", title: "Save (Ctrl-S)" }),
    );
    addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (game === GIVEN) this.#save(this.#base);
      else this.#download();
    });
    this.noteEdit();
    if (game === GIVEN) this.#watch();
  }

  get #edited() {
    return this.#editor.text !== this.#disk.text;
  }

  /** Whether the edits began from what is on disk now. */
  get #current() {
    return this.#base === this.#disk.stamp && this.#disk.text !== null;
  }

  noteEdit() {
    this.#show();
    const draft =
      this.#edited && this.#editor.text ? { text: this.#editor.text, base: this.#base } : null;
    if (!storeDraft(this.#disk.id, draft) && draft) {
      this.#notify("This browser keeps no draft. Save or download before you reload.");
    }
  }

  #show() {
    if (!this.#edited) this.#base = this.#disk.stamp;
    if (this.#current) this.#sound = this.#disk.text;
    this.#revert.hidden = !this.#edited || this.#disk.text === null;
    const given = this.#game === GIVEN;
    this.#state.textContent = this.#edited
      ? given
        ? "not saved"
        : "edited"
      : given
        ? "saved"
        : "";
    if (this.#current) return this.#notify("");
    if (this.#disk.gone) {
      const gone = `${this.#disk.file} was moved or deleted. Save writes it again where it was.`;
      return this.#notify(gone);
    }
    const overwrite = button("Overwrite the file", () => this.#save(this.#disk.stamp));
    if (this.#disk.text === null) return this.#notify(this.#disk.problem, overwrite);
    const take = button("Load the file", () => this.#take(true));
    return this.#notify(
      "The file has changed on disk, and you have unsaved edits.",
      take,
      overwrite,
    );
  }

  #notify(text, ...buttons) {
    if (text !== this.#noticed) fill(this.notice, text && html("p", {}, prose(text)), buttons);
    this.#noticed = text;
  }

  #take(asked) {
    if (asked) this.#editor.replace(this.#disk.text);
    else this.#editor.text = this.#disk.text;
    this.noteEdit();
    this.#onChange();
  }

  async #watch() {
    for (;;) {
      await pause(WATCH_MILLISECONDS);
      if (!document.hidden) await this.#look().catch(() => {});
    }
  }

  async #look() {
    const saves = this.#saves;
    const disk = await ask("workshop/source", { game: this.#game });
    // An answer that crossed a save tells of the file as it was before.
    if (this.#saving || saves !== this.#saves) return;
    // The server may have been started again with another file.
    if (disk.id !== this.#disk.id) return location.reload();
    const before = this.#disk;
    this.#disk = disk;
    if (disk.stamp !== before.stamp || disk.text !== before.text) {
      if (this.#editor.text === this.#sound && disk.text !== null) this.#take(false);
      else this.noteEdit();
    } else if (disk.parents !== before.parents) this.#onChange();
  }

  async #save(stamp) {
    if (this.#saving) return;
    const { text } = this.#editor;
    this.#saving = true;
    try {
      const saved = await ask("workshop/save", { text, stamp: stamp ?? "" });
      this.#disk = { ...this.#disk, text, stamp: saved.stamp, gone: false };
      this.#base = saved.stamp;
      this.noteEdit();
    } catch (error) {
      // A conflict has a notice of its own, with the ways out.
      if (this.#current || error.status !== CONFLICT) this.#notify(error.message);
    } finally {
      this.#saving = false;
      this.#saves += 1;
    }
  }

  #download() {
    const href = URL.createObjectURL(new Blob([this.#editor.text], { type: "application/yaml" }));
    html("a", { href, download: this.#disk.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
