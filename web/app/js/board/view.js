/** A board to work on: the picture, under an unseen grid for pointers, keys and screen readers. */

/** @import { Geometry } from "../engine/protocol.js" */
/** @import { Scene } from "./picture.js" */
/** @import { Selection } from "./selection.js" */
import { placeOf } from "../engine/protocol.js";
import { h, upTo } from "../ui/dom.js";
import { describeCell } from "./cell.js";
import { Picture, lookOfCell } from "./picture.js";

/** A drag takes a cell only this far inside it, so that a diagonal takes no neighbours. */
const DRAG_MARGIN = 0.15;
const DRAG_STRIDE_PX = 6;
/** A finger slips during a tap, so a drag begins only this far from where it came down. */
const SLIP_PX = 14;

export class BoardView {
  #size;
  #holes;
  #selection;
  #listener;
  /** @type {Picture} */
  #picture;
  #overlay;
  #cells;
  #grid;
  /** @type {string[]} */
  #names = [];
  /** @type {{ x: number, y: number, hasBegun: boolean } | undefined} */
  #drag;

  /**
   * @param {Geometry} geometry
   * @param {Selection} selection
   * @param {{ selected(): void, released?(): void }} listener
   */
  constructor(geometry, selection, listener) {
    const { size, holes } = geometry;
    this.#size = size;
    this.#holes = new Set(holes);
    this.#selection = selection;
    this.#listener = listener;
    this.#picture = new Picture(geometry);
    this.#cells = geometry.peers.map((_, cell) =>
      this.#holes.has(cell)
        ? h("div", { role: "gridcell", class: "hole", "aria-label": "No cell" })
        : h("div", { role: "gridcell", focus: () => this.#focused(cell) }),
    );
    const rows = upTo(size).map((row) =>
      h("div", { role: "row" }, ...this.#cells.slice((row - 1) * size, row * size)),
    );
    this.#grid = h(
      "div",
      { role: "grid", "aria-label": "Board", "aria-multiselectable": true },
      ...rows,
    );
    /** @type {(kind: string) => HTMLElement} */
    const ruler = (kind) =>
      h(
        "div",
        { class: `ruler ${kind}`, "aria-hidden": true },
        ...upTo(size).map((n) => h("span", {}, `${n}`)),
      );
    this.#overlay = h("div", { class: "overlay" }, this.#grid, ruler("across"), ruler("down"));
    const sheet = h("div", { class: "sheet" }, this.#picture.element, this.#overlay);
    this.element = h("div", { class: "board" }, sheet);
    this.#fitTo(geometry);
    this.#listen();
  }

  /** @param {Geometry} geometry Other rules for the same cells. The focus, a drag and the zoom stay. */
  setGeometry(geometry) {
    const picture = new Picture(geometry);
    this.#picture.element.replaceWith(picture.element);
    this.#picture = picture;
    this.#fitTo(geometry);
  }

  /** @param {Geometry} geometry */
  #fitTo(geometry) {
    const { margin } = geometry.figure;
    this.#overlay.style.setProperty("--margin", `${(100 * margin) / (this.#size + 2 * margin)}%`);
    this.#names = geometry.peers.map((_, cell) => nameCell(cell, geometry));
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#picture.draw(scene);
    this.#cells.forEach((element, cell) => {
      if (this.#holes.has(cell)) return;
      const contents = [
        describeCell(lookOfCell(scene, cell)),
        scene.suspects?.includes(cell) && "suspect",
        scene.pointed?.includes(cell) && "hinted",
        ...(scene.clues ?? []).map(({ cells, role }) => cells.includes(cell) && role),
        scene.stroke?.cells.includes(cell) && "in the new clue",
      ];
      element.ariaLabel = `${this.#names[cell]}: ${contents.filter(Boolean).join(", ")}`;
      element.setAttribute("aria-selected", String(this.#selection.cells.includes(cell)));
      element.tabIndex = cell === this.#selection.cursor ? 0 : -1;
    });
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#cells[this.#selection.cursor].focus(options);
  }

  /** Returns whether the board is now enlarged. A finger then pans it, and does not select. */
  toggleZoom() {
    const isZoomed = this.element.classList.toggle("zoomed");
    this.#cells[this.#selection.cursor].scrollIntoView({ block: "nearest", inline: "center" });
    return isZoomed;
  }

  /** @param {number} cell */
  #focused(cell) {
    const { cursor, cells } = this.#selection;
    if (!this.#drag && (cell !== cursor || cells.length === 0)) this.#pick(cell, "only");
  }

  /** @type {Selection["pick"]} */
  #pick(cell, how) {
    this.#selection.pick(cell, how);
    this.#listener.selected();
  }

  #listen() {
    const grid = this.#grid;
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    grid.addEventListener("pointerdown", (event) => {
      const cell = this.#cells.findIndex((element) => element === event.target);
      if (cell < 0 || this.#holes.has(cell) || event.button !== 0 || !event.isPrimary) return;
      this.#drag = { x: event.clientX, y: event.clientY, hasBegun: false };
      grid.setPointerCapture(event.pointerId);
      this.#pick(cell, event.ctrlKey || event.metaKey || event.shiftKey ? "toggle" : "only");
      this.focus({ preventScroll: true });
    });
    grid.addEventListener("pointermove", (event) => {
      const pans = event.pointerType === "touch" && this.element.classList.contains("zoomed");
      if (event.isPrimary && !pans) this.#dragTo(event.clientX, event.clientY);
    });
    grid.addEventListener("pointercancel", () => (this.#drag = undefined));
    grid.addEventListener("pointerup", () => {
      if (this.#drag) this.#listener.released?.();
      this.#drag = undefined;
    });
  }

  /**
   * A quick drag reports few points, so the cells between them are taken too.
   *
   * @param {number} x
   * @param {number} y
   */
  #dragTo(x, y) {
    const from = this.#drag;
    if (!from) return;
    const distance = Math.hypot(x - from.x, y - from.y);
    if (!from.hasBegun && distance < SLIP_PX) return;
    this.#drag = { x, y, hasBegun: true };
    const { left, top, width } = this.#grid.getBoundingClientRect();
    const strides = Math.ceil(distance / DRAG_STRIDE_PX);
    for (const share of upTo(strides).map((stride) => stride / strides)) {
      const column = ((from.x + (x - from.x) * share - left) / width) * this.#size;
      const row = ((from.y + (y - from.y) * share - top) / width) * this.#size;
      const isWellInside = [row, column].every(
        (at) => at < this.#size && Math.abs((at % 1) - 0.5) < 0.5 - DRAG_MARGIN,
      );
      const cell = Math.floor(row) * this.#size + Math.floor(column);
      if (isWellInside && cell !== this.#selection.cursor) this.#pick(cell, "add");
    }
  }
}

/**
 * Its row and column, and whatever else a sighted player can tell of it.
 *
 * @param {number} cell
 * @param {Geometry} geometry
 */
function nameCell(cell, { size, figure }) {
  const { row, col } = placeOf(cell, size);
  const parts = [`Row ${row}`, `column ${col}`, figure.cells[cell]?.description];
  return parts.filter(Boolean).join(", ");
}
