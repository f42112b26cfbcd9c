/** The types of the engine's requests. A cell is its index in reading order, unless it is a `Place`. */

/**
 * The page passes rules on as the engine gave them, and reads only the shape of the board.
 *
 * @typedef {{ size?: number, box?: string, regions?: string, grids?: string[] } & Record<string, unknown>} Rules
 */

/**
 * @typedef {object} RuleKind
 * @property {string} name
 * @property {string} title
 * @property {string} sentence The rule, in a player's words.
 * @property {boolean} is_popular
 * @property {boolean} needs_arithmetic
 * @property {"name" | "clues" | "regions" | "grids"} statement What a puzzle gives to have it.
 * @property {ClueForm | null} clue
 */

/**
 * What one clue of a kind consists of.
 *
 * @typedef {object} ClueForm
 * @property {string} noun
 * @property {"cell" | "edge" | "directed-edge" | "corner" | "group" | "line" | "directed-line"
 *   | "arrow" | "copy" | "outside" | "diagonal"} place
 * @property {string[]} signs If there are any, each clue shows one.
 * @property {"none" | "value" | "optional-value" | "digits"} numbers
 */

/**
 * One thing to paint: a path, a circle or a text. Lengths are in cells.
 *
 * @typedef {object} FigureElement
 * @property {"ground" | "under" | "grid" | "over"} layer
 * @property {string} [path]
 * @property {[x: number, y: number, radius: number]} [circle]
 * @property {string} [text]
 * @property {[x: number, y: number]} [at]
 * @property {string} [anchor]
 * @property {number} [size]
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {"cell" | "box"} [border]
 * @property {number} [width]
 * @property {number[]} [dashes]
 */

/**
 * All that a board shows before any digit is written in it.
 *
 * @typedef {object} Figure
 * @property {number} margin The room that outside clues take on every side.
 * @property {Record<string, string>} palette The colour of each ink on white paper.
 * @property {FigureElement[]} elements
 * @property {Record<number, { description?: string, notes?: NoteRoom }>} cells
 */

/** @typedef {[left: number, top: number, right: number, bottom: number]} NoteRoom Clear of clues. */

/**
 * @typedef {object} Geometry
 * @property {number} size The number of rows, and of columns.
 * @property {number} digits The number of digits, which is less only where grids overlap.
 * @property {number[]} holes The cells that lie between overlapping grids.
 * @property {Rules} rules In one form for each board, so that they can be compared.
 * @property {RuleKind[]} kinds
 * @property {string[]} constraints Each as one line of text.
 * @property {House[]} houses
 * @property {number[][]} peers
 * @property {Figure} figure
 */

/** @typedef {number} Mask A set of digits, with 1 in bit 0. */
/** @typedef {{ rules: Rules, givens: number[] }} Puzzle */
/** @typedef {Puzzle & { entries?: number[], notes?: Mask[] }} Board */
/** @typedef {{ rules: Rules, level?: string }} Recipe And more that the page only passes on. */
/** @typedef {{ kind: string, number?: number, name: string, cells: number[] }} House */
/** @typedef {{ name: string, title: string, level: string, variant?: string }} Technique */
/** @typedef {{ level: string, minutes: number | null, hardest: string | null }} Rating */

/** @typedef {{ row: number, col: number }} Place Counted from 1. */
/** @typedef {Place & { digit: number }} Candidate */
/** @typedef {{ role: string, group?: number }} Part */
/** @typedef {{ cells: Place[], digit: number }} LinkEnd */
/** @typedef {Candidate & { kind: "wrong-entry" | "missing-candidate", text: string }} Mistake */

/**
 * @typedef {object} Argument
 * @property {string} text
 * @property {{ text: string, argument?: Argument }[]} consequences
 * @property {{ text: string } | null} contradiction
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} text
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {Place[]} cells
 * @property {(Part & { kind: string, number?: number })[]} houses
 * @property {(Part & Candidate)[]} candidates
 * @property {{ from: LinkEnd, to: LinkEnd, strong: boolean }[]} links
 * @property {Argument[]} [arguments]
 */

/** @typedef {{ entries: number[], notes: Mask[] }} Progress */
/** @typedef {{ step: Step, sets?: Place[][] }} Lesson A step, and the sets that it calls A, B and so on. */
/** @typedef {Lesson & Progress & { title: string }} StepOnBoard With the position before it. */
/** @typedef {{ mistakes: Mistake[], frames: StepOnBoard[], end: Progress }} Advice */
/**
 * @typedef {object} Question
 * @property {Board} board
 * @property {string} [symbols]
 * @property {string} [prefer]
 * @property {string} [practice]
 * @property {boolean} [short]
 */
/** @typedef {Place & { digits: number[], restores_symmetry: boolean }} CellFix 0 removes the clue. */
/** @typedef {{ title: string, author: string, rule_text: string }} Credits Each may be empty. */
/** @typedef {Credits & { board: Required<Board>, warnings: string[], doubt: string | null }} Reading */
/** @typedef {{ least: number, most: number, combinations: number[][] | null }} Sums */
/** @typedef {{ givens: number[], constraints: string[] }} Clues Cells, and lines of text. */

/** @typedef {{ width: number, height: number, shades: string }} GreyPicture A byte a pixel, in Base64. */
/** @typedef {[x: number, y: number]} Corner */
/**
 * @typedef {object} ScannedGrid
 * @property {number[]} givens
 * @property {number[]} entries
 * @property {number[]} doubts The cells to check by eye.
 * @property {boolean} is_sound
 * @property {Corner[]} corners
 * @property {string} straightened The shades of a square picture.
 */

/**
 * Each request, with its response.
 *
 * @typedef {object} Exchanges
 * @property {[{}, Technique[]]} techniques
 * @property {[{}, RuleKind[]]} variants
 * @property {[{ rules: Rules, kinds: string[] }, Rules]} compose
 * @property {[{ size: number, kinds: string[] }, Recipe]} recipe
 * @property {[{ rules: Rules }, Geometry]} geometry
 * @property {[{ recipe: Recipe }, string[]]} levels
 * @property {[{ recipe: Recipe, seed: number }, Required<Board>]} generate
 * @property {[{ text: string, rules?: Rules }, Reading]} read
 * @property {[{ picture: GreyPicture, corners?: Corner[] }, ScannedGrid[]]} scan
 * @property {[{ board: Board }, number[]]} solve
 * @property {[{ board: Board, limit: number }, number]} count-to
 * @property {[{ board: Board }, Rating]} rate
 * @property {[{ board: Board }, { clashes: number[], candidates: Mask[] }]} inspect
 * @property {[{ board: Board, cells: number[] }, Sums]} sums
 * @property {[{ board: Board }, CellFix[]]} fixes
 * @property {[{ board: Board }, Mask[]]} true-candidates
 * @property {[{ board: Board }, Clues]} spare-clues
 * @property {[{ board: Board }, Clues]} conflict
 * @property {[{ board: Board, credits: Credits }, string]} sudokupad-link
 * @property {[Question, Advice]} hint
 * @property {[Question, Advice]} explain
 * @property {[{ board: Board, technique: string }, Step[]]} find
 * @property {[{ technique: string, seed: number }, Required<Board>]} practise
 */

/**
 * @param {Place} place
 * @param {number} size
 */
export function cellAt({ row, col }, size) {
  return (row - 1) * size + col - 1;
}

/**
 * @param {number} cell
 * @param {number} size
 * @returns {Place}
 */
export function placeOf(cell, size) {
  return { row: Math.floor(cell / size) + 1, col: (cell % size) + 1 };
}

/** @param {Place} place */
export function nameOfPlace({ row, col }) {
  return `r${row}c${col}`;
}

/**
 * Every cell that takes a digit.
 *
 * @param {Geometry} geometry
 */
export function cellsOf({ peers, holes }) {
  return [...peers.keys()].filter((cell) => !holes.includes(cell));
}

/**
 * @param {number} digit
 * @returns {Mask}
 */
export function bit(digit) {
  return 1 << (digit - 1);
}

/** @param {Mask} mask */
export function digitsOf(mask) {
  const digits = [];
  for (let digit = 1; bit(digit) <= mask; digit++) if (mask & bit(digit)) digits.push(digit);
  return digits;
}

/**
 * @param {{ kind: string, number?: number }} named
 * @param {Geometry} geometry
 */
export function findHouse({ kind, number }, geometry) {
  return geometry.houses.find((house) => house.kind === kind && house.number === number);
}
