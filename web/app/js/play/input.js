/** What the player is about to write, and where: the selection, the mode and the chosen digit. */

/** @import { Scene } from "../board/picture.js" */
/** @import { BoardMarks, Mode } from "../game/marks.js" */
/** @import { Session } from "./session.js" */
import { describeCell } from "../board/cell.js";
import { lookOfCell } from "../board/picture.js";
import { Selection } from "../board/selection.js";
import { shownDigits } from "../game/game.js";
import { MODES } from "../game/marks.js";
import { settings } from "../storage/settings.js";
import { announce } from "../ui/notices.js";

export class PlayerInput {
  #session;
  #lentNotes;
  /** @type {Mode} */
  #mode = "digit";
  /** @type {Mode | undefined} */
  held;
  /** The digit that is highlighted by choice and, when digits come first, that a tap writes. */
  chosen = 0;

  /**
   * @param {Session} session
   * @param {() => BoardMarks | undefined} lentNotes The notes of a hint, while one shows its own.
   */
  constructor(session, lentNotes) {
    this.#lentNotes = lentNotes;
    this.#session = session;
    this.selection = new Selection(session.geometry);
  }

  get mode() {
    return this.held ?? this.#mode;
  }

  set mode(mode) {
    this.#mode = mode;
    announce(`${mode} mode`);
  }

  nextMode() {
    this.mode = MODES[(MODES.indexOf(this.#mode) + 1) % MODES.length];
  }

  /**
   * A digit from the keyboard. With no cell to take it, it is highlighted.
   *
   * @param {number} digit
   */
  type(digit, mode = this.#mode) {
    const { givens } = this.#session.game.puzzle;
    const canWrite = this.selection.cells.some((cell) => mode === "colour" || !givens[cell]);
    if (canWrite) this.#write(digit, mode);
    else this.#choose(digit);
  }

  /** @param {number} digit A key of the pad. */
  press(digit) {
    if (settings.digitFirst) this.#choose(digit);
    else this.type(digit, this.mode);
  }

  /** The end of a tap or a drag on the board. */
  release() {
    if (!settings.digitFirst) this.chosen = 0;
    else if (this.chosen) this.#write(this.chosen, this.mode);
  }

  erase() {
    this.#session.erase(this.selection.cells, this.mode);
    announce(this.describeCursor());
  }

  clear() {
    this.selection.clear();
    this.chosen = 0;
  }

  /** @returns {Scene} */
  scene() {
    const { game, marks, geometry, clashes } = this.#session;
    const { cells } = this.selection;
    const only = cells.length === 1 ? cells[0] : undefined;
    const chosen = this.mode === "colour" ? 0 : this.chosen;
    return {
      givens: game.puzzle.givens,
      marks,
      selected: cells,
      shaded: only !== undefined && settings.shadePeers ? geometry.peers[only] : [],
      highlight: chosen || (only === undefined ? 0 : shownDigits(game)[only]),
      clashes: settings.checking === "off" ? [] : clashes,
      wrong: settings.checking === "mistakes" ? this.#session.wrongCells() : [],
      fixedNotes: settings.fixedNotes,
    };
  }

  /** It leaves out clashes, which are not yet known just after a move. */
  describeCursor() {
    return describeCell(lookOfCell({ ...this.scene(), clashes: [] }, this.selection.cursor));
  }

  /** @param {number} digit */
  #choose(digit) {
    this.chosen = this.chosen === digit ? 0 : digit;
  }

  /**
   * @param {number} digit
   * @param {Mode} mode
   */
  #write(digit, mode) {
    if (!settings.digitFirst) this.chosen = 0;
    const from = mode === "centre" ? this.#lentNotes() : undefined;
    this.#session.write(this.selection.cells, mode, digit, from);
    announce(this.describeCursor());
  }
}
