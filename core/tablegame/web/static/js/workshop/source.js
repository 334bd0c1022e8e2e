// Where the text comes from and goes to: the draft, the history, the download, and the given file.

import { GIVEN } from "../address.js";
import { ask } from "../api.js";
import { button } from "../controls.js";
import { fill, html, pause, prose } from "../dom.js";
import { Archive } from "./archive.js";
import { Drafts } from "./draft.js";
import { showVersions } from "./versions.js";

const CONFLICT = 409;
const WATCH_MILLISECONDS = 700;

/**
 * The version of the file that a text was made from, which is the only one that it may replace
 * unasked. A text that began as a `copy` of another game was made from none.
 */
const originOf = ({ stamp }) => ({ stamp });
const originOfCopy = (copy) => ({ stamp: null, copy });

export class Source {
  notice = html("div", { class: "notice", role: "alert" });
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
  #archive;
  /** The file as last seen. */
  #disk;
  /** Its text when it last had one. Some editors remove a file for a moment as they save it. */
  #lastRead;
  /** The editor's text as last noted. */
  #noted;
  /** Counts looks and saves, so that an answer that was overtaken can be dropped. */
  #requests = 0;
  #saving = false;
  #noticed = "";
  /** Whether the draft could not be kept, when that was last looked at. */
  #unkept = false;

  /** `onChange` is called when a file changes on disk, with whether to deal again. */
  constructor(game, disk, editor, onChange) {
    [this.#game, this.#disk, this.#editor, this.#onChange] = [game, disk, editor, onChange];
    [this.#drafts, this.#archive] = [new Drafts(disk.id), new Archive(disk.id)];
    this.#start();
    const quiet = { icon: "download", class: "button quiet", title: "Download" };
    this.bar = html(
      "div",
      { class: "toolbar filebar" },
      html("h2", {}, html("span", {}, disk.file), this.#state),
      this.#undo,
      this.#redo,
      this.#revert,
      button("History", () => this.#showHistory(), { ...quiet, icon: "back", title: "History" }),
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
    addEventListener("beforeunload", (event) => this.#archive.atRisk && event.preventDefault());
    addEventListener("server-back", () => this.#show());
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

  /** The page goes along with the file by itself, unless that looks like a mishap. */
  get #mayFollow() {
    return Boolean(this.#disk.text?.trim()) && !this.#drafts.savedOver.includes(this.#disk.stamp);
  }

  /** A reload changes nothing: the file is followed, or not, just as in a page that stayed open. */
  #start() {
    const [disk, draft] = [this.#disk, this.#drafts.first()];
    this.#archive.keep(disk.text ?? (disk.new ? null : disk.last), "found");
    this.#archive.keep(this.#drafts.latest?.text, "typed");
    if (draft && !(draft.inStep && this.#mayFollow)) {
      const origin = draft.copied ? originOfCopy(draft.text) : originOf({ stamp: draft.base });
      this.#editor.start(draft.text, origin);
    } else if (disk.text !== null) this.#editor.start(disk.text, originOf(disk));
    else this.#editor.start(disk.last ?? "", disk.new ? originOfCopy(disk.last) : { stamp: null });
    this.#lastRead = disk.text ?? (draft?.inStep ? draft.text : disk.last);
  }

  /** `typed` tells an edit from an undo or a change of the whole text. */
  noteEdit(typed = false) {
    const { text, origin } = this.#editor;
    const copied = text === origin.copy;
    if (typed) this.#archive.keepEdit(this.#noted, text);
    else if (text !== this.#noted && this.#edited && !copied) this.#archive.keep(text, "typed");
    this.#noted = text;
    if (!this.#edited && !this.#current) this.#editor.origin = originOf(this.#disk);
    const draft = { text, base: this.#editor.origin.stamp, inStep: text === this.#lastRead };
    this.#drafts.note({ ...draft, copied: copied && this.#edited }, !this.#edited);
    this.#show();
  }

  /** Show another game's text, which may then take this file's place. */
  async startFrom(game) {
    try {
      const { text, problem } = await ask("workshop/source", { game });
      if (text === null) return this.#notify(problem);
      this.#editor.replace(text, originOfCopy(text));
    } catch (error) {
      this.#notify(error.message);
    }
  }

  #showHistory() {
    const now = { editor: this.#editor.text, file: this.#game === GIVEN ? this.#disk.text : null };
    showVersions(this.#archive, now, (text) => {
      const { origin } = this.#editor;
      this.#editor.replace(text, origin.stamp === null ? originOf(this.#disk) : origin);
      this.#editor.focus();
    });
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
    const { atRisk, problem } = this.#archive;
    const unkept = `This browser keeps no draft. Save or download before you leave. ${problem}`;
    this.#unkept = Boolean(atRisk && problem);
    if (this.#current) return this.#notify(this.#unkept ? unkept : "");
    if (this.#disk.new) return this.#notify(`${this.#disk.file} is not there yet. Save makes it.`);
    if (this.#disk.gone) {
      const gone = `${this.#disk.file} was moved or deleted. Save writes it again where it was.`;
      return this.#notify(gone);
    }
    const overwrite = button("Overwrite the file", () => this.#save(this.#disk.stamp));
    if (this.#disk.text === null) return this.#notify(this.#disk.problem, overwrite);
    const take = button("Load the file", () => this.#load());
    const cause =
      this.#editor.origin.stamp === null
        ? `This text was not made from ${this.#disk.file}.`
        : "The file has changed on disk, and differs from this text.";
    return this.#notify(`${cause} Whichever you choose, History has the other.`, take, overwrite);
  }

  #notify(text, ...buttons) {
    if (text !== this.#noticed) fill(this.notice, text && html("p", {}, prose(text)), buttons);
    this.#noticed = text;
  }

  #load() {
    if (this.#game === GIVEN) this.#drafts.noteTaken(this.#disk.stamp);
    this.#take();
    this.#editor.focus();
  }

  #take() {
    const origin = this.#current ? this.#editor.origin : originOf(this.#disk);
    this.#editor.replace(this.#disk.text, origin);
  }

  async #watch() {
    const look = async () => {
      await Promise.allSettled([this.#look(), this.#archive.send()]);
      if ((this.#archive.atRisk && this.#archive.problem) || this.#unkept) this.#show();
    };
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
    if (disk.id !== this.#disk.id) return this.#archive.atRisk || location.reload();
    const before = this.#disk;
    this.#disk = disk;
    if (disk.stamp !== before.stamp || disk.text !== before.text) {
      const inStep = this.#editor.text === this.#lastRead;
      this.#lastRead = disk.text ?? this.#lastRead;
      this.#archive.keep(disk.text, "found");
      if (this.#edited && inStep && this.#mayFollow) this.#take();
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
      const saved = await ask("workshop/save", { id: this.#disk.id, text, stamp: stamp ?? "" });
      this.#disk = { ...this.#disk, text, stamp: saved.stamp, gone: false, new: false };
      this.#lastRead = text;
      this.#archive.keep(text, "saved");
      this.#drafts.noteTaken(saved.stamp, stamp);
      Object.assign(origin, { stamp: saved.stamp, copy: null });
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
