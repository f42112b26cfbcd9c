/** The board as a drawing. */

/** @import { Geometry, Lesson } from "../engine/protocol.js" */
/** @import { BoardMarks } from "../game/marks.js" */
/** @import { CellLook } from "./cell.js" */
import { cellsOf, digitsOf } from "../engine/protocol.js";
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
 * @property {{ cells: number[], role: "spare" | "conflict" }[]} [clues] Each is outlined.
 * @property {{ cells: number[], isOrdered: boolean }} [stroke] A clue that is being drawn.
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
    const { figure } = geometry;
    const layers = [
      area(cellsOf(geometry), size, "surface"),
      drawFigure(figure, "ground"),
      this.#washes,
      drawFigure(figure, "under"),
      drawFigure(figure, "grid"),
      drawFigure(figure, "over"),
      this.#badges,
      ...this.#cells,
      this.#top,
    ];
    const viewBox = viewBoxOf(geometry);
    this.element = svg("svg", { class: "picture", viewBox, "aria-hidden": true }, ...layers);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { size, figure } = this.#geometry;
    const { selected = [], shaded = [], pointed = [], suspects = [], clues = [], stroke } = scene;
    const looks = this.#cells.map((_, cell) => lookOfCell(scene, cell));
    const digits = looks.map(({ given, mark }) => given || mark.digit);
    const step = scene.lesson && drawStep(scene.lesson, this.#geometry, digits);
    fill(
      this.#washes,
      area(shaded, size, "shaded"),
      ...looks.flatMap(({ mark }, cell) => drawColours(mark.colour, cell, size)),
      area(suspects, size, "wash suspect"),
      area(pointed, size, "wash pointed"),
      ...clues.map(({ cells, role }) => area(cells, size, `wash ${role}`)),
      area(selected, size, "selected"),
      ...(step?.washes ?? []),
    );
    fill(
      this.#badges,
      outline(pointed, size, "pointed"),
      ...clues.map(({ cells, role }) => outline(cells, size, `clue ${role}`)),
      ...(stroke ? drawStroke(stroke, size) : []),
      ...(step?.badges ?? []),
    );
    fill(this.#top, outline(selected, size, "selection"), ...(step?.top ?? []));
    looks.forEach((look, cell) => {
      const source = settings.symbols + JSON.stringify(look);
      if (source === this.#drawn[cell]) return;
      fill(this.#cells[cell], ...drawCell(look, this.#geometry.digits, figure.cells[cell]?.notes));
      this.#drawn[cell] = source;
    });
    return this;
  }
}

/** @param {Geometry} geometry */
export function viewBoxOf({ size, figure: { margin } }, rim = 0) {
  const [start, side] = [-margin * UNIT - rim, (size + 2 * margin) * UNIT + 2 * rim];
  return [start, start, side, side].join(" ");
}

/**
 * Where the order of its cells matters, a line runs through them from a dot.
 *
 * @param {NonNullable<Scene["stroke"]>} stroke
 * @param {number} size
 */
function drawStroke({ cells, isOrdered }, size) {
  const corners = cells.map((cell) => cornerOf(cell, size));
  const points = corners.map(({ x, y }) => `${x + UNIT / 2} ${y + UNIT / 2}`);
  const line = [
    svg("path", { class: "stroke-line", d: `M${points.join("L")}` }),
    svg("path", { class: "stroke-line start", d: `M${points[0]}h0` }),
  ];
  const cover = [area(cells, size, "wash pointed"), outline(cells, size, "pointed")];
  return isOrdered && cells.length ? [...cover, ...line] : cover;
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
