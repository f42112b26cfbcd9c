/** What the board's cells and the keypad do while a puzzle is entered: one pen at a time. */

/** @import { Scene } from "../board/picture.js" */
/** @import { Selection } from "../board/selection.js" */
/** @import { Draft } from "./draft.js" */
import { h } from "../ui/dom.js";
import { marksOfRegions, paintRegion, regionsOf } from "./regions.js";

/**
 * @typedef {object} Pen
 * @property {(digit: number, selection: Selection) => void} type 0 is the Blank key.
 * @property {(selection: Selection, isBackspace: boolean) => void} erase
 * @property {(cells: number[]) => void} [take] The cells of a tap or a drag.
 * @property {(cells: number[]) => void} [extend] The cells of a step with Shift.
 * @property {(selection: Selection) => void} [confirm] What Enter does.
 * @property {() => void} [cancel] What Escape does.
 * @property {() => Partial<Scene>} [scene]
 * @property {HTMLElement} [element] Its own controls.
 */

/**
 * It moves on after each digit, so that a puzzle can be typed as it is read.
 *
 * @param {Draft} draft
 * @returns {Pen}
 */
export function digitPen(draft) {
  return {
    type(digit, selection) {
      if (digit > (draft.geometry?.digits ?? 0)) return;
      draft.write([selection.cursor], digit);
      selection.advance(1);
    },
    erase(selection, isBackspace) {
      const goesBack = isBackspace && selection.cells.length === 1;
      if (goesBack && !draft.sheet.givens[selection.cursor]) selection.advance(-1);
      draft.write(selection.cells, 0);
    },
  };
}

/**
 * @param {Draft} draft
 * @returns {Pen}
 */
export function regionPen(draft) {
  /** @type {(map: string) => number[]} */
  const regionsIn = (map) => (draft.geometry ? regionsOf(map, draft.geometry) : []);
  const task = "Select cells, then press the number of their region.";
  return {
    type(region, { cells }) {
      if (region < 1 || region > draft.sheet.size) return;
      draft.setRegions((map) => paintRegion(regionsIn(map), cells, region));
    },
    erase() {},
    scene: () => ({
      givens: draft.sheet.givens.map(() => 0),
      marks: marksOfRegions(regionsIn(draft.sheet.regions)),
    }),
    element: h("p", { class: "task" }, task),
  };
}
