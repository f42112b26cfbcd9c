/** Givens as one character a cell, for saves and links. */

/** A blank is 0, since chat apps drop the dots at the end of a link. */
const SYMBOLS = "0123456789ABCDEFG";

/** @param {number[]} givens */
export function writeLine(givens) {
  return givens.map((digit) => SYMBOLS[digit]).join("");
}

/**
 * @param {string} line
 * @param {number} [digits] How many the board has, where grids overlap and its size does not say.
 */
export function readLine(line, digits) {
  const symbols = [...line];
  const size = Math.sqrt(symbols.length);
  if (!Number.isInteger(size) || size < 1 || (digits ?? size) >= SYMBOLS.length) {
    throw new Error(`the puzzle has ${symbols.length} cells, which is no board up to 16×16`);
  }
  return symbols.map((symbol, cell) => {
    const digit = SYMBOLS.indexOf(symbol);
    if (digit >= 0 && digit <= (digits ?? size)) return digit;
    throw new Error(`cell ${cell + 1} of the puzzle holds “${symbol}”, which is not a digit of it`);
  });
}
