/** @import { RuleKind } from "../engine/protocol.js" */
/** @import { Game } from "../game/game.js" */
import { sizeOf } from "../game/game.js";

/** @param {string} text One that starts with a cell, such as r1c1, is left as it is. */
export function capital(text) {
  return /^r\d+c\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function sentence(text) {
  return capital(text).replace(/(?<![.?!])$/, ".");
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const [first, ...others] = hours ? [hours, minutes, rest] : [minutes, rest];
  return [first, ...others.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @param {number} time In milliseconds since 1970. */
export function shortDate(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}

/** @param {Game} game */
export function nameOfGame({ title, level }) {
  return title || capital(level) || "Sudoku";
}

/**
 * The line under a game's name.
 *
 * @param {Game} game
 * @param {RuleKind[]} [kinds] Its rules, once the engine has named them.
 */
export function describeGame({ title, level, practice, puzzle }, kinds) {
  const variant = kinds && (kinds.map((kind) => kind.title).join(", ") || "Classic");
  const size = !puzzle.rules.grids && `${sizeOf(puzzle)}×${sizeOf(puzzle)}`;
  const board = [size, variant].filter(Boolean).join(" ");
  return [practice ? "Practice" : title && capital(level), board].filter(Boolean).join(" · ");
}
