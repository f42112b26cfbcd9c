/** The board as a drawing. */

/** @import { Geometry, Lesson } from "../engine/protocol.js" */
/** @import { BoardMarks } from "../game/marks.js" */
/** @import { CellLook } from "./cell.js" */
import { digitsOf } from "../engine/protocol.js";
import { BLANK } from "../game/marks.js";
import { settings } from "../storage/settings.js";
import { fill, svg } from "../ui/dom.js";
import { drawCell } from "./cell.js";
import { colourPatch } from "./colours.js";
import { UNIT, area, cornerOf, outline } from "./coordinates.js";
import { drawFigure } from "./figure.js";
import { drawStep } from "./step.js";

/**
 * @typedef {object} Scene
 * @property {number[]} givens
 * @property {BoardMarks} [marks]
 * @property {number[]} [selected]
 * @property {number[]} [shaded]
 * @property {number[]} [clashes]
 * @property {number[]} [wrong]
 * @property {number[]} [pointed] The cells that a hint points to.
 * @property {number[]} [suspects] The cells that may have been copied wrongly.
 * @property {number} [highlight]
 * @property {Lesson} [lesson]
 * @property {boolean} [fixedNotes]
 */

/**
 * @param {Scene} scene
 * @param {number} cell
 * @returns {CellLook}
 */
export function lookOfCell(
  { givens, marks, wrong, clashes, highlight = 0, fixedNotes = false },
  cell,
) {
  const fault = wrong?.includes(cell) ? "wrong" : clashes?.includes(cell) ? "clash" : "";
  return { given: givens[cell], mark: marks?.[cell] ?? BLANK, fault, highlight, fixedNotes };
}

export class Picture {
  #geometry;
  #washes = svg("g");
  #badges = svg("g");
  #top = svg("g");
  #cells;
  /** @type {string[]} What each cell was last drawn from. */
  #drawn = [];

  /** @param {Geometry} geometry */
  constructor(geometry) {
    const { size } = geometry;
    this.#geometry = geometry;
    this.#cells = geometry.peers.map((_, cell) => {
      const { x, y } = cornerOf(cell, size);
      return svg("g", { transform: `translate(${x} ${y})` });
    });
    const viewBox = `0 0 ${size * UNIT} ${size * UNIT}`;
    const { figure } = geometry;
    const layers = [
      drawFigure(figure, ["ground"]),
      this.#washes,
      drawFigure(figure, ["under", "grid", "over"]),
      this.#badges,
      ...this.#cells,
      this.#top,
    ];
    this.element = svg("svg", { class: "picture", viewBox, "aria-hidden": true }, ...layers);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { size } = this.#geometry;
    const { selected = [], shaded = [], pointed = [], suspects = [] } = scene;
    const looks = this.#cells.map((_, cell) => lookOfCell(scene, cell));
    const digits = looks.map(({ given, mark }) => given || mark.digit);
    const step = scene.lesson && drawStep(scene.lesson, this.#geometry, digits);
    fill(
      this.#washes,
      area(shaded, size, "shaded"),
      ...looks.flatMap(({ mark }, cell) => drawColours(mark.colour, cell, size)),
      area(suspects, size, "wash suspect"),
      area(pointed, size, "wash pointed"),
      area(selected, size, "selected"),
      ...(step?.washes ?? []),
    );
    fill(this.#badges, outline(pointed, size, "pointed"), ...(step?.badges ?? []));
    fill(this.#top, outline(selected, size, "selection"), ...(step?.top ?? []));
    looks.forEach((look, cell) => {
      const source = settings.symbols + JSON.stringify(look);
      if (source !== this.#drawn[cell]) fill(this.#cells[cell], ...drawCell(look, size));
      this.#drawn[cell] = source;
    });
    return this;
  }
}

/**
 * @param {number} mask
 * @param {number} cell
 * @param {number} size
 */
function drawColours(mask, cell, size) {
  const { x, y } = cornerOf(cell, size);
  return digitsOf(mask).map((number, index, all) => {
    const width = UNIT / all.length;
    return colourPatch(number, { x: x + index * width, y, width, height: UNIT });
  });
}
