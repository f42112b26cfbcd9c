/** A game while it is being played: the moves, the clock and the saving. It draws nothing. */

/** @import { Geometry } from "../engine/protocol.js" */
/** @import { BoardMarks, Mode } from "../game/marks.js" */
/** @import { SaveSlot } from "../storage/slot.js" */
import { COLOUR_NAMES } from "../board/colours.js";
import { LatestWork, ask } from "../engine/engine.js";
import { bit, cellsOf } from "../engine/protocol.js";
import { boardOf, shownDigits } from "../game/game.js";
import { edit, erase, keepNotes, toggle } from "../game/marks.js";
import { restoreNotes } from "../game/restore-notes.js";
import { settings } from "../storage/settings.js";
import { report } from "../ui/notices.js";

/** A longer gap between ticks means that the device was asleep. */
const LONGEST_TICK_SECONDS = 10;

/**
 * Fires `move` when the position changes, and `inspect` when its clashes are known. Once the game
 * is solved, nothing changes it.
 */
export class Session extends EventTarget {
  /** @type {number[]} */
  clashes = [];
  #inspection = new LatestWork();
  /** @type {number | undefined} When the running clock was last read. */
  #ticked;

  /**
   * @param {SaveSlot} slot
   * @param {Geometry} geometry
   * @param {number[]} solution
   */
  constructor(slot, geometry, solution) {
    super();
    this.slot = slot;
    this.geometry = geometry;
    this.solution = solution;
    this.game.solved = this.#isSolved();
    this.inspect();
  }

  get game() {
    return this.slot.game;
  }

  get marks() {
    return this.game.history.marks;
  }

  /** The cells whose entry differs from the solution. */
  wrongCells(marks = this.marks) {
    return marks.flatMap(({ digit }, cell) =>
      digit && digit !== this.solution[cell] ? [cell] : [],
    );
  }

  /** The cells that hold no digit yet. */
  openCells() {
    const digits = shownDigits(this.game);
    return cellsOf(this.geometry).filter((cell) => !digits[cell]);
  }

  /**
   * Counts the time since the last call, if the clock was running then.
   *
   * @param {boolean} keepRunning
   */
  tick(keepRunning = this.#ticked !== undefined) {
    if (this.game.solved) return;
    const now = performance.now();
    this.game.seconds += Math.min((now - (this.#ticked ?? now)) / 1000, LONGEST_TICK_SECONDS);
    this.#ticked = keepRunning ? now : undefined;
  }

  /**
   * @param {number[]} cells
   * @param {Mode} mode
   * @param {number} digit
   * @param {BoardMarks} from The marks to write on.
   */
  write(cells, mode, digit, from = this.marks) {
    if (digit > (mode === "colour" ? COLOUR_NAMES.length : this.geometry.digits)) return;
    const covered = mode === "digit" ? this.game.puzzle.givens : shownDigits(this.game);
    const open = mode === "colour" ? cells : cells.filter((cell) => !covered[cell]);
    const marks = toggle(from, open, mode, digit);
    const placed =
      mode === "digit" && settings.tidyNotes ? open.filter((cell) => marks[cell].digit) : [];
    const peers = placed.flatMap((cell) => this.geometry.peers[cell]);
    this.play(keepNotes(marks, peers, () => ~bit(digit)));
  }

  /**
   * @param {number[]} cells
   * @param {Mode} mode
   */
  erase(cells, mode) {
    this.play(erase(this.marks, cells, mode));
  }

  /** Removes the notes that a digit rules out, and gives every bare cell its candidates. */
  async fillNotes() {
    const before = this.marks;
    const { candidates } = await ask("inspect", { board: boardOf(this.game) });
    if (this.marks !== before) return;
    const open = this.openCells();
    const tidy = keepNotes(before, open, (cell) => candidates[cell]);
    this.play(edit(tidy, open, ({ centre }, cell) => ({ centre: centre || candidates[cell] })));
  }

  /** @param {BoardMarks} marks */
  play(marks) {
    this.#push(settings.tidyNotes ? restoreNotes(this.game, this.geometry.peers, marks) : marks);
  }

  restart() {
    this.#push(this.game.history.positions[0]);
  }

  /** @param {number} at A place in the history, for undo and redo. */
  goTo(at) {
    const { history, solved } = this.game;
    if (solved || at < 0 || at > history.last || at === history.at) return;
    history.at = at;
    this.#moved();
  }

  /** @param {number} count */
  countHints(count) {
    if (this.game.solved || count === 0) return;
    this.game.hints += count;
    this.slot.saveQuietly();
  }

  togglePause() {
    if (this.game.solved) return;
    this.game.paused = !this.game.paused;
    this.rest();
  }

  /** Takes up what another tab has saved. */
  catchUp() {
    const describe = () => JSON.stringify([this.slot.id, this.marks]);
    const before = describe();
    this.slot.catchUp();
    if (describe() !== before) this.#changed();
  }

  /** Stops the clock, and saves its time. */
  rest() {
    this.tick(false);
    if (!this.game.solved) this.slot.saveQuietly();
  }

  /** Asks the engine which cells break a rule. */
  inspect() {
    ask("inspect", { board: boardOf(this.game) }, this.#inspection.restart()).then(
      ({ clashes }) => {
        this.clashes = clashes;
        this.dispatchEvent(new Event("inspect"));
      },
      report,
    );
  }

  /** @param {BoardMarks} marks */
  #push(marks) {
    if (!this.game.solved && this.game.history.push(marks)) this.#moved();
  }

  #isSolved() {
    return shownDigits(this.game).every((digit, cell) => digit === this.solution[cell]);
  }

  #moved() {
    this.tick();
    this.game.solved = this.#isSolved();
    this.slot.saveMove();
    this.#changed();
  }

  #changed() {
    const digits = shownDigits(this.game);
    this.clashes = this.clashes.filter((cell) => digits[cell]);
    this.dispatchEvent(new Event("move"));
    this.inspect();
  }
}
