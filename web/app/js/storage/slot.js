/** An open game and its place in storage, which other tabs may be writing to as well. */

/** @import { Game } from "../game/game.js" */
import { emptyBin } from "./bin.js";
import * as local from "./local.js";
import { isSamePlay, leadsTo, readSave, writeSave } from "./save.js";

/** Each game has a key of its own, so that trouble with one cannot reach another. */
export const GAME_PREFIX = "ninefold.game.";

/** @type {Map<string, SaveSlot>} Games that storage refused, which live only in this tab. */
export const unsaved = new Map();
/** Fires `change` after each attempt to save, and each deletion. */
export const libraryEvents = new EventTarget();
let hasAskedToPersist = false;

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

/**
 * Returns whether it worked. Deleted games give way if there is no room.
 *
 * @param {string} id
 * @param {string} text
 */
export function store(id, text) {
  if (!hasAskedToPersist) {
    hasAskedToPersist = true;
    // Otherwise the browser may clear the games to make room, or after some days without a visit.
    navigator.storage?.persist().catch(() => {});
  }
  if (local.write(GAME_PREFIX + id, text)) return true;
  emptyBin();
  return local.write(GAME_PREFIX + id, text);
}

/**
 * It never writes over moves that it has not read.
 *
 * Storage has no lock, so two tabs can write at once and the later wins. Each save therefore counts
 * the edits of every visit, by which the loser sees that its own are missing, and saves them again.
 */
export class SaveSlot {
  #known;
  #visit = newId();

  /**
   * @param {string} id
   * @param {Game} game
   * @param {string | null} known The stored text that `game` came from.
   */
  constructor(id, game, known) {
    this.id = id;
    this.game = game;
    this.#known = known;
  }

  get #stored() {
    return local.read(GAME_PREFIX + this.id);
  }

  /** Saves the game, under a new id if another tab got there first. */
  save() {
    unsaved.delete(this.id);
    if (this.#hasUnreadMoves()) this.id = newId();
    const text = writeSave(this.game);
    if (store(this.id, text)) this.#known = text;
    else unsaved.set(this.id, this);
    libraryEvents.dispatchEvent(new Event("change"));
  }

  saveMove() {
    this.game.edits = { ...this.game.edits, [this.#visit]: this.#ownEditsIn(this.game) + 1 };
    this.game.updated = Date.now();
    this.save();
  }

  /** Saves what is not worth a conflict, such as the time. */
  saveQuietly() {
    if (this.#stored !== this.#known) return;
    this.game.updated = Date.now();
    this.save();
  }

  /** Takes up another tab's save. */
  catchUp() {
    const text = this.#stored;
    if (text === null || text === this.#known || unsaved.has(this.id)) return;
    const { game } = readSave(text);
    if (!game || game.puzzle.givens.join() !== this.game.puzzle.givens.join()) return;
    if (this.#ownEditsIn(game) < this.#ownEditsIn(this.game)) return this.save();
    const seconds = game.solved ? game.seconds : Math.max(game.seconds, this.game.seconds);
    this.game = { ...game, seconds };
    this.#known = text;
  }

  /** @param {Game} game */
  #ownEditsIn({ edits }) {
    return edits?.[this.#visit] ?? 0;
  }

  #hasUnreadMoves() {
    const text = this.#stored;
    if (text === null || text === this.#known) return false;
    const [theirs, known] = [text, this.#known ?? ""].map((save) => readSave(save).game);
    return !theirs || !known || !(isSamePlay(theirs, known) || leadsTo(theirs, known));
  }
}
