/** Saved games as text. The format is kept for good: see docs/app.md. */

/** @import { Rules } from "../engine/protocol.js" */
/** @import { Game } from "../game/game.js" */
/** @import { BoardMarks } from "../game/marks.js" */
import { newGame, sizeOf } from "../game/game.js";
import { History } from "../game/history.js";
import { BLANK, MODES, isSame } from "../game/marks.js";
import { readLine, writeLine } from "./line.js";

const FORMAT = "ninefold-game";
/** Version 1 takes the number of digits from the size, so overlapping grids need version 2. */
const LATEST_VERSION = 2;
const DIGITS_OF_A_GRID = 9;
const MAX_COLOUR_MASK = 0x1ff;

/**
 * The oldest version that can hold a board. Links go by the same numbers.
 *
 * @param {Rules} rules
 */
export function versionFor({ grids }) {
  return grids ? LATEST_VERSION : 1;
}

/** @param {Rules} rules */
function digitsIfOverlapping({ grids }) {
  return grids && DIGITS_OF_A_GRID;
}

/** @param {Game} game */
export function writeSave(game) {
  return JSON.stringify({
    format: FORMAT,
    version: versionFor(game.puzzle.rules),
    rules: game.puzzle.rules,
    givens: writeLine(game.puzzle.givens),
    title: game.title,
    author: game.author || undefined,
    rule_text: game.rule_text || undefined,
    level: game.level,
    practice: game.practice,
    seconds: Math.floor(game.seconds),
    hints: game.hints,
    solved: game.solved,
    updated: game.updated,
    paused: game.paused,
    edits: game.edits ?? {},
    ...movesOf(game),
  });
}

/**
 * Whether two games have the same puzzle, moves and place among them, whatever their time or name.
 *
 * @param {Game} one
 * @param {Game} other
 */
export function isSamePlay(one, other) {
  if (JSON.stringify(one.puzzle) !== JSON.stringify(other.puzzle)) return false;
  return JSON.stringify(movesOf(one)) === JSON.stringify(movesOf(other));
}

/**
 * Whether `later` was played on from `earlier`.
 *
 * @param {Game} earlier
 * @param {Game} later
 */
export function leadsTo({ edits: before }, { edits: after = {} }) {
  if (!before) return false;
  const hasAll = Object.entries(before).every(([visit, count]) => after[visit] >= count);
  return hasAll && Object.entries(after).some(([visit, count]) => count !== before[visit]);
}

/** @param {Game} game */
function movesOf({ history: { positions, at } }) {
  const blank = positions[0].map(() => BLANK);
  return {
    at,
    start: changes(blank, positions[0]),
    moves: positions.slice(1).map((marks, move) => changes(positions[move], marks)),
  };
}

/**
 * @param {BoardMarks} before
 * @param {BoardMarks} after
 */
function changes(before, after) {
  return after.flatMap((mark, cell) =>
    isSame(mark, before[cell]) ? [] : [[cell, ...MODES.map((mode) => mark[mode])]],
  );
}

/** @param {string} text */
export function looksLikeSave(text) {
  return text.includes(`"${FORMAT}"`);
}

/**
 * Reads a save. If it is damaged, `salvage` holds the game up to the damage, where there is one.
 *
 * @param {string} text
 * @returns {{ game?: Game, damage?: string, salvage?: Game }}
 */
export function readSave(text) {
  /** @type {Game | undefined} */
  let game;
  try {
    const { save, isWhole } = parse(text);
    game = readPuzzle(save);
    readMoves(save, game);
    check(isWhole, "it is cut short");
    readDetails(save, game);
    return { game };
  } catch (error) {
    return { damage: /** @type {Error} */ (error).message, salvage: game };
  }
}

/**
 * @param {unknown} condition
 * @param {string} damage
 * @returns {asserts condition}
 */
function check(condition, damage) {
  if (!condition) throw new Error(damage);
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isCount(value, most = Number.MAX_SAFE_INTEGER) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * The moves come last, so a save that was cut short can be closed after its last whole move.
 *
 * @param {string} text
 * @returns {{ save: Record<string, unknown>, isWhole: boolean }}
 */
function parse(text) {
  const toLastMove = `${text.slice(0, text.lastIndexOf("]]") + 2)}]}`;
  const toStart = `${text.split(',"moves":')[0]},"moves":[]}`;
  for (const attempt of [text, toLastMove, toStart]) {
    try {
      return { save: Object(JSON.parse(attempt)), isWhole: attempt === text };
    } catch {
      continue;
    }
  }
  throw new Error("it is not JSON");
}

/** @param {Record<string, unknown>} save */
function readPuzzle({ format, version, rules, givens }) {
  check(format === FORMAT && isCount(version), "it is not a saved game");
  check(
    version >= 1 && version <= LATEST_VERSION,
    `it has version ${version}, which needs a newer Ninefold`,
  );
  check(typeof givens === "string", "it has no givens");
  check(isRecord(rules), "it has no rules");
  return newGame({ rules, givens: readLine(givens, digitsIfOverlapping(rules)) }, {});
}

/**
 * @param {Record<string, unknown>} save
 * @param {Game} game
 */
function readMoves({ start, moves }, game) {
  game.history = new History(applied(start, game, "its start"));
  check(Array.isArray(moves), "it has no moves");
  moves.forEach((move, index) => game.history.push(applied(move, game, `move ${index + 1}`)));
}

/**
 * @param {unknown} move
 * @param {Game} game
 * @param {string} name
 */
function applied(move, { puzzle, history }, name) {
  const [marks, digits] = [[...history.marks], digitsIfOverlapping(puzzle.rules) ?? sizeOf(puzzle)];
  const limits = [marks.length - 1, digits, 2 ** digits - 1, 2 ** digits - 1, MAX_COLOUR_MASK];
  check(Array.isArray(move), `${name} is not a list`);
  for (const change of move) {
    const fits = Array.isArray(change) && limits.every((most, at) => isCount(change[at], most));
    check(fits, `${name} does not fit the board`);
    const [cell, digit, corner, centre, colour] = change;
    check(!puzzle.givens[cell] || !(digit || corner || centre), `${name} writes over a given`);
    marks[cell] = { digit, corner, centre, colour };
  }
  return marks;
}

/**
 * @param {Record<string, unknown>} save
 * @param {Game} game
 */
function readDetails(save, game) {
  const { title, author = "", rule_text = "", level, practice } = save;
  const { seconds, hints, solved, updated, at, paused = false, edits } = save;
  const texts = { title, author, rule_text, level, practice };
  check(isCount(at, game.history.last), "its place in the history is out of range");
  check(
    [seconds, hints, updated].every((n) => isCount(n)),
    "a time or a count is not a number",
  );
  check(
    Object.values(texts).every((text) => typeof text === "string"),
    "a name is not text",
  );
  check(typeof solved === "boolean", "it does not say whether it is solved");
  check(typeof paused === "boolean", "it does not say whether it is paused");
  check(
    edits === undefined || (isRecord(edits) && Object.values(edits).every((n) => isCount(n))),
    "its edits are not counts",
  );
  Object.assign(game, texts, { seconds, hints, solved, updated, paused, edits });
  game.history.at = at;
}
