/** Drawing cages, lines, dots and outside clues: pick the cells, type any number, and add it. */

/** @import { Selection } from "../board/selection.js" */
/** @import { ClueForm, RuleKind } from "../engine/protocol.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Pen } from "./pens.js" */
import { Chips, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { announce, explain } from "../ui/notices.js";
import { capital } from "../ui/words.js";
import { GESTURES, cellsOfClue, kindOfClue, linesOf, nameOfClue } from "./clue.js";

/** Enough for the largest product of a calcudoku cage that the engine takes. */
const MOST_FIGURES = 9;

/** @implements {Pen} */
export class CluePen {
  #draft;
  #kind;
  #redraw;
  #gesture;
  /** @type {number[]} In the order in which they were picked. */
  #cells = [];
  /** @type {number[]} The keys pressed for its number, or for its list of digits. */
  #typed = [];
  #sign;
  /** Why the last try was no clue. */
  #fault = "";
  #task = h("p", { class: "task", role: "status" });
  #number = h("output", { "aria-label": "Number" });

  /**
   * @param {Draft} draft
   * @param {RuleKind & { clue: ClueForm }} kind
   * @param {() => void} redraw
   */
  constructor(draft, kind, redraw) {
    this.#draft = draft;
    this.#kind = kind;
    this.#redraw = redraw;
    const { signs, numbers, place } = kind.clue;
    this.#gesture = GESTURES[place];
    this.#sign = signs.at(0) ?? "";
    const chips = new Chips("Sign", "radio", ([sign]) => (this.#sign = sign));
    chips.offer(Object.fromEntries(signs.map((sign) => [sign, capital(sign)]))).check([this.#sign]);
    this.element = h(
      "div",
      { class: "clue-pen" },
      this.#task,
      numbers !== "none" && this.#number,
      button("Add", () => this.#add(), { class: "button primary" }),
      signs.length > 0 && chips.element,
    );
  }

  /** Whether a clue of this kind usually has a number, for which it must then wait. */
  get #awaitsNumber() {
    const { numbers, place } = this.#kind.clue;
    return numbers === "optional-value" ? place === "group" : numbers !== "none";
  }

  /** @param {number[]} cells A tap on a cell that it has takes that cell out again. */
  take(cells) {
    const isWholeDrag = this.#cells.length === 0 && cells.length > 1;
    if (cells.length === 1 && this.#cells.includes(cells[0])) {
      this.#cells = this.#cells.filter((cell) => cell !== cells[0]);
    } else this.extend(cells);
    const isOpenEnded = this.#gesture.cells === undefined && this.#kind.clue.place !== "copy";
    const isComplete = isOpenEnded
      ? isWholeDrag
      : this.#cells.length >= (this.#gesture.cells ?? NaN);
    if (isComplete && !this.#awaitsNumber) this.#add();
  }

  /** @param {number[]} cells */
  extend(cells) {
    this.#fault = "";
    this.#cells = [...new Set([...this.#cells, ...cells])];
  }

  /** @param {number} key */
  type(key) {
    const { numbers } = this.#kind.clue;
    const fits = numbers === "digits" ? key > 0 : numbers !== "none" && key < 10;
    if (fits && this.#typed.length < MOST_FIGURES) this.#typed.push(key);
  }

  /** @param {Selection} selection It takes back the number, else the clue under the selection. */
  erase({ cells }) {
    if (this.#typed.length) return void this.#typed.pop();
    this.cancel();
    const { clues, size } = this.#draft.sheet;
    const under = clues.filter((line) => cells.every((it) => cellsOfClue(line, size).includes(it)));
    const line = under.findLast((each) => kindOfClue(each) === this.#kind.name);
    if (!line) return;
    this.#draft.removeClue(line);
    announce(`Removed: ${nameOfClue(line, [this.#kind])}`);
  }

  /** @param {Selection} selection */
  confirm({ cells }) {
    if (this.#cells.length === 0) this.extend(cells);
    this.#add();
  }

  cancel() {
    [this.#cells, this.#typed, this.#fault] = [[], [], ""];
  }

  scene() {
    const then = this.#awaitsNumber ? ", type its number, and Add." : ".";
    this.#task.textContent = this.#fault || this.#gesture.task + then;
    this.#task.classList.toggle("warning", this.#fault !== "");
    this.#number.textContent = this.#numbers().join(" ");
    return { stroke: { cells: this.#cells, isOrdered: this.#gesture.isOrdered ?? false } };
  }

  #numbers() {
    const isOneNumber = this.#kind.clue.numbers !== "digits" && this.#typed.length > 0;
    return isOneNumber ? [Number(this.#typed.join(""))] : this.#typed;
  }

  /** The pen is free at once, so that a quick setter's next stroke is not taken for this one. */
  async #add() {
    const [cells, typed] = [this.#cells, this.#typed];
    if (cells.length === 0) return;
    const stroke = { cells, sign: this.#sign, numbers: this.#numbers() };
    const lines = linesOf(this.#kind, stroke, this.#draft.sheet.size);
    this.cancel();
    try {
      await this.#draft.addClue(lines);
      announce(`Added: ${nameOfClue(lines[0], [this.#kind])}`);
    } catch (error) {
      // Cells that only lack their number are kept for it.
      if (this.#awaitsNumber && typed.length === 0) this.#cells = cells;
      this.#fault = explain(error).replace(/^'.*?': it /, `This ${this.#kind.clue.noun} `);
    }
    this.#redraw();
  }
}
