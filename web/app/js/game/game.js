/** @import { Board, Credits, Puzzle } from "../engine/protocol.js" */
import { History } from "./history.js";
import { marksOf } from "./marks.js";

/**
 * All that is saved of a game.
 *
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {string} title Empty for most games.
 * @property {string} author Likewise.
 * @property {string} rule_text The rules in the setter's words. Likewise.
 * @property {string} level Empty until it is known.
 * @property {string} practice The technique being practised, or empty.
 * @property {History} history
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} solved
 * @property {boolean} paused
 * @property {number} updated In milliseconds since 1970.
 * @property {Record<string, number>} [edits] How often each visit has changed the position.
 */

export const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"];
export const MAX_TITLE_LENGTH = 80;

/**
 * @param {Board} board
 * @param {Partial<Credits> & { level?: string, practice?: string }} details
 * @returns {Game}
 */
export function newGame(board, details) {
  const { title = "", author = "", rule_text = "", level = "", practice = "" } = details;
  const blanks = board.givens.map(() => 0);
  const { rules, givens, entries = blanks, notes = blanks } = board;
  return {
    puzzle: { rules, givens },
    title: shortTitle(title),
    author: shortTitle(author),
    rule_text,
    level,
    practice,
    history: new History(marksOf({ entries, notes })),
    seconds: 0,
    hints: 0,
    solved: false,
    paused: false,
    updated: Date.now(),
  };
}

/** @param {string} title */
export function shortTitle(title) {
  return [...title].slice(0, MAX_TITLE_LENGTH).join("");
}

/** @param {Puzzle} puzzle */
export function sizeOf(puzzle) {
  return Math.sqrt(puzzle.givens.length);
}

/** @param {Game} game */
export function shownDigits({ puzzle, history }, marks = history.marks) {
  return puzzle.givens.map((given, cell) => given || marks[cell].digit);
}

/**
 * The position for the engine. Only centre notes claim to list all of a cell's candidates.
 *
 * @param {Game} game
 * @returns {Board}
 */
export function boardOf({ puzzle, history }, marks = history.marks) {
  return {
    ...puzzle,
    entries: marks.map((mark) => mark.digit),
    notes: marks.map((mark) => (mark.digit ? 0 : mark.centre)),
  };
}
