/** The buttons that write digits, notes and colours. */

/** @import { Geometry } from "../engine/protocol.js" */
/** @import { Mode } from "../game/marks.js" */
import { COLOUR_NAMES, colourPatch } from "../board/colours.js";
import { glyph, nameOf } from "../board/symbols.js";
import { settings } from "../storage/settings.js";
import { fill, h, svg, upTo } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capital } from "../ui/words.js";

/** @type {Record<string, { x: number, y: number, height: number }>} */
const SPOTS = {
  digit: { x: 30, y: 30, height: 46 },
  corner: { x: 14, y: 17, height: 30 },
  centre: { x: 30, y: 30, height: 30 },
};

const HIGHEST_FIGURE = 9;

export class Pad {
  #digitCount;
  /** How often a finished board holds each digit. */
  #copies;
  #keys;
  #blank;
  #drawn = "";

  /**
   * @param {Geometry} geometry
   * @param {{ press(digit: number): void, erase(): void, skip?(): void }} listener With `skip`,
   *   there is a key that leaves a cell blank.
   */
  constructor({ size, digits, holes }, { press, erase, skip }) {
    this.#digitCount = digits;
    this.#copies = (size * size - holes.length) / digits;
    this.#keys = upTo(Math.max(digits, COLOUR_NAMES.length)).map((digit) =>
      h("button", { type: "button", class: "key", click: () => press(digit) }),
    );
    const eraser = {
      type: "button",
      class: "key eraser",
      "aria-label": "Erase",
      click: () => erase(),
    };
    this.#blank =
      skip && h("button", { type: "button", class: "key blank", click: () => skip() }, "Blank");
    const keys = [...this.#keys, this.#blank, h("button", eraser, icon("erase"))];
    this.element = h("div", { class: "pad", role: "group", "aria-label": "Keypad" }, ...keys);
  }

  /** Shows 1 to 9 and 0, for typing the number of a clue. */
  drawFigures() {
    if (this.#drawn === "figures") return;
    this.#drawn = "figures";
    this.element.dataset.keys = String(HIGHEST_FIGURE);
    if (this.#blank) this.#blank.textContent = "0";
    this.#keys.forEach((key, index) => {
      key.hidden = index >= HIGHEST_FIGURE;
      key.ariaLabel = null;
      key.classList.remove("spent");
      fill(key, h("span", { class: "figure-face" }, String(index + 1)));
    });
  }

  /**
   * @param {Mode} mode
   * @param {number[]} digits What stands in each cell.
   * @param {number} [armed] When digits are chosen first, the chosen one or 0.
   */
  draw(mode, digits, armed) {
    const count = mode === "colour" ? COLOUR_NAMES.length : this.#digitCount;
    // A key that is redrawn between the press and the release would lose its click.
    const source = [mode, digits, armed, settings.symbols].join();
    if (source === this.#drawn) return;
    this.#drawn = source;
    this.element.dataset.keys = String(count);
    if (this.#blank) this.#blank.textContent = "Blank";
    this.#keys.forEach((key, index) => {
      const digit = index + 1;
      key.hidden = digit > count;
      if (key.hidden) return;
      const left = Math.max(0, this.#copies - digits.filter((each) => each === digit).length);
      const isColour = mode === "colour";
      const face = isColour
        ? colourPatch(digit, { x: 0, y: 0, width: 60, height: 60 })
        : glyph(digit, SPOTS[mode], "face");
      key.ariaLabel = isColour ? capital(COLOUR_NAMES[index]) : `${nameOf(digit)}, ${left} left`;
      key.ariaPressed = armed === undefined ? null : String(armed === digit);
      key.classList.toggle("spent", !isColour && left === 0);
      fill(
        key,
        svg("svg", { class: "key-face", viewBox: "0 0 60 60", "aria-hidden": true }, face),
        !isColour && h("small", { "aria-hidden": true }, left ? String(left) : icon("check")),
      );
    });
  }
}
