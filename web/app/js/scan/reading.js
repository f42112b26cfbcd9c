/** What a picture was read as, in cells that can be corrected. */

/** @import { ScannedGrid } from "../engine/protocol.js" */
import { nameOfPlace, placeOf } from "../engine/protocol.js";
import { h } from "../ui/dom.js";

const SIZE = 9;
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIZE, ArrowDown: SIZE };

export class Reading {
  #changed;
  #cursor = 0;
  /** @type {Set<number>} */
  #written = new Set();
  /** @type {Set<number>} The cells that are still to be checked. */
  doubts = new Set();
  #fields = Array.from({ length: SIZE * SIZE }, (_, cell) => this.#makeField(cell));
  #marks = this.#fields.map(() => h("span"));
  #isWritten = h("input", { type: "checkbox", change: () => this.#toggleWritten() });
  cells = h(
    "div",
    { class: "scan-grid", role: "group", "aria-label": "As it was read" },
    ...this.#fields,
  );
  /** The same cells, to lay over the straightened picture. */
  overlay = h("div", { class: "scan-grid", "aria-hidden": true }, ...this.#marks);
  toggle = h("label", { class: "scan-written" }, this.#isWritten, "This digit is handwritten");

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#marks.forEach((mark, cell) => (mark.onclick = () => this.#fields[cell].focus()));
  }

  /** @param {ScannedGrid} grid */
  show({ givens, entries, doubts }) {
    this.#fields.forEach(
      (field, cell) => (field.value = String(givens[cell] || entries[cell] || "")),
    );
    this.#written = new Set([...entries.keys()].filter((cell) => entries[cell]));
    this.doubts = new Set(doubts);
    this.#cursor = doubts.at(0) ?? 0;
    this.#draw();
  }

  /** The puzzle in the `json` format. */
  get text() {
    /** @type {(isWritten: boolean) => string} */
    const line = (isWritten) =>
      this.#fields
        .map(({ value }, cell) => (this.#written.has(cell) === isWritten && value) || ".")
        .join("");
    return JSON.stringify({ puzzle: line(false), entries: line(true) });
  }

  /** @param {number} cell */
  #makeField(cell) {
    const field = h("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
    field.onfocus = () => {
      this.#cursor = cell;
      this.#draw();
    };
    field.oninput = (event) => {
      const typed = (event instanceof InputEvent && event.data) || field.value;
      field.value = typed.match(/[1-9]$/)?.[0] ?? "";
      this.doubts.delete(cell);
      this.#draw();
    };
    field.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#fields[cell + step]?.focus();
    };
    return field;
  }

  #toggleWritten() {
    if (!this.#written.delete(this.#cursor)) this.#written.add(this.#cursor);
    this.#draw();
  }

  #draw() {
    this.#fields.forEach((field, cell) => {
      const [isWritten, isDoubt] = [this.#written.has(cell), this.doubts.has(cell)];
      for (const { classList } of [field, this.#marks[cell]]) {
        classList.toggle("written", isWritten);
        classList.toggle("doubt", isDoubt);
        classList.toggle("cursor", cell === this.#cursor);
      }
      const words = [
        nameOfPlace(placeOf(cell, SIZE)),
        isWritten && "handwritten",
        isDoubt && "in doubt",
      ];
      field.ariaLabel = words.filter(Boolean).join(", ");
      field.tabIndex = cell === this.#cursor ? 0 : -1;
    });
    this.#isWritten.checked = this.#written.has(this.#cursor);
    this.#changed();
  }
}
