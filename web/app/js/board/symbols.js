/** How digits look and sound: as themselves, or as letters, shapes or colours. */

import { settings } from "../storage/settings.js";
import { svg, upTo } from "../ui/dom.js";

const DIGITS = "123456789ABCDEFG";
const LETTERS = "ABCDEFGHIJKLMNOP";
/** Each fills a square from -10 to 10. */
const SHAPES = Object.entries({
  circle: "M-9 0a9 9 0 1018 0 9 9 0 10-18 0",
  triangle: "M0-9l10 17h-20z",
  square: "M-8-8h16v16h-16z",
  star: "M0-10l2.9 6.6 7.1.7-5.4 4.7 1.6 7L0 5.3-6.2 9l1.6-7-5.4-4.7 7.1-.7z",
  heart: "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9z",
  diamond: "M0-10l8 10-8 10-8-10z",
  plus: "M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z",
  moon: "M1-9a9 9 0 108 12A8.5 8.5 0 011-9z",
  bolt: "M3-10l-10 12h6l-2 8 10-12h-6z",
  drop: "M0-10C3-5 7-1 7 3A7 7 0 01-7 3c0-4 4-8 7-13z",
  arrow: "M0-10l9 10h-5v9h-8v-9h-5z",
  hourglass: "M-8-9h16l-6 9 6 9h-16l6-9z",
  flag: "M-7-9h16l-4 5 4 5h-13v8h-3z",
  crown: "M-9 7v-14l5 6 4-8 4 8 5-6v14z",
  bar: "M-10-3h20v6h-20z",
  dome: "M-10 6a10 12 0 0120 0z",
});
const COLOURS = Object.entries({
  red: "#d7263d",
  orange: "#f58a1f",
  yellow: "#f7dc3b",
  green: "#218a45",
  sky: "#7fd0f5",
  blue: "#2450d8",
  purple: "#8a3fc0",
  pink: "#f9a8d0",
  grey: "#8b919b",
  lime: "#b4e33d",
  teal: "#12a5a0",
  brown: "#7d4f26",
  navy: "#14205c",
  magenta: "#e620b8",
  white: "#ffffff",
  black: "#101010",
});

/** The font size at which a digit looks as large as an unscaled shape. */
const SHAPE_HEIGHT = 23;
/** How far the baseline lies below the middle of a digit, as a share of the font size. */
export const BASELINE = 0.36;

/** The engine writes one character for a digit, so words travel as private-use characters. */
const STAND_IN = 0xe000;

/** @param {number} digit */
export function nameOf(digit) {
  if (settings.symbols === "shapes") return SHAPES[digit - 1][0];
  if (settings.symbols === "colours") return COLOURS[digit - 1][0];
  return (settings.symbols === "letters" ? LETTERS : DIGITS)[digit - 1];
}

/**
 * The digit that a typed character stands for, or 0.
 *
 * @param {string} key
 * @param {number} size
 */
export function digitOfKey(key, size) {
  const symbols = [...(settings.symbols === "letters" ? LETTERS : DIGITS).slice(0, size)];
  return symbols.indexOf(key.toUpperCase()) + 1;
}

/**
 * The `symbols` of a question to the engine. `inWords` makes the sentences that it sends readable.
 *
 * @param {number} size
 */
export function standIns(size) {
  if (settings.symbols === "digits") return undefined;
  return String.fromCharCode(...upTo(size).map((digit) => STAND_IN + digit));
}

/** @param {string} text */
export function inWords(text) {
  return text.replace(/[\ue001-\ue010]/g, (standIn) => nameOf(standIn.charCodeAt(0) - STAND_IN));
}

/**
 * @param {number} digit
 * @param {{ x: number, y: number, height: number }} spot Its centre, and its font size.
 * @param {string} kind Classes, such as `given`.
 */
export function glyph(digit, { x, y, height }, kind) {
  const transform = `translate(${x} ${y}) scale(${height / SHAPE_HEIGHT})`;
  if (settings.symbols === "shapes") {
    return svg("path", { class: `shape ${kind}`, transform, d: SHAPES[digit - 1][1] });
  }
  if (settings.symbols === "colours") {
    const [, d] = SHAPES[kind === "given" ? 2 : 0];
    return svg("path", { class: `swatch ${kind}`, transform, d, fill: COLOURS[digit - 1][1] });
  }
  return svg(
    "text",
    { class: kind, x, y: y + height * BASELINE, "font-size": height },
    nameOf(digit),
  );
}
