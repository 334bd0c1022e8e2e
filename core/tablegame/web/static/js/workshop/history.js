// The editor's undo history. Unlike Ace's own, each step remembers which file it came from.

const MOST_STEPS = 1000;

/** A step is `{text, origin, before, after}`; the last two are selections around its edit. */
export class History {
  #steps;
  #at = 0;
  /** The kind of edit that may still join the latest step. */
  #run = null;

  constructor(first) {
    this.#steps = [first];
  }

  get now() {
    return this.#steps[this.#at];
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#steps.length - 1;
  }

  /** Edits of one `run` are undone together, while each begins where the last ended. */
  add(step, run = null) {
    if (run && run === this.#run && `${step.before}` === `${this.now.after}`) {
      Object.assign(this.now, { text: step.text, after: step.after });
    } else {
      this.#steps = [...this.#steps.slice(0, this.#at + 1), step].slice(-MOST_STEPS);
      this.#at = this.#steps.length - 1;
    }
    this.#run = run;
  }

  /** Go one step back (-1) or on (1). Returns the selection to show, or null at either end. */
  move(way) {
    if (!(way < 0 ? this.canUndo : this.canRedo)) return null;
    const left = this.now;
    this.#at += way;
    this.endRun();
    return way < 0 ? left.before : this.now.after;
  }

  endRun() {
    this.#run = null;
  }
}
