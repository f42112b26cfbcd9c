/** The board and the keypad of "Enter a puzzle", and the choice of what they draw. */

/** @import { Scene } from "../board/picture.js" */
/** @import { Geometry, RuleKind } from "../engine/protocol.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Pen } from "./pens.js" */
import { Selection } from "../board/selection.js";
import { BoardView } from "../board/view.js";
import { commandOf, isUnwantedRepeat } from "../play/keys.js";
import { Pad } from "../play/pad.js";
import { LARGEST_PLAIN_SIZE } from "../play/tools.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { CluePen } from "./clue-pen.js";
import { digitPen, regionPen } from "./pens.js";

/**
 * @param {Geometry | undefined} one
 * @param {Geometry} other
 */
function isSameShape(one, other) {
  return one?.size === other.size && one.holes.join() === other.holes.join();
}

export class Editor {
  #draft;
  #kinds;
  #listener;
  /** @type {Pen} */
  #pen;
  /** @type {{ geometry: Geometry, selection: Selection, board: BoardView, pad: Pad } | undefined} */
  #parts;
  #choice = h("select", { change: () => this.#takePen() });
  #zoom = iconButton("zoom", "Zoom", () => this.#toggleZoom());
  stage = h("div", { class: "stage" });
  penControls = h("div", { class: "pen" });
  keypad = h("div");
  penChoice = h("div", { class: "pen-choice" }, h("label", {}, "Draw", this.#choice), this.#zoom);

  /**
   * @param {Draft} draft
   * @param {RuleKind[]} kinds
   * @param {{ selected(cell: number): void, redraw(): void }} listener
   */
  constructor(draft, kinds, listener) {
    this.#draft = draft;
    this.#kinds = kinds;
    this.#listener = listener;
    this.#pen = digitPen(draft);
    /** @type {(value: string, label: string) => HTMLElement} */
    const option = (value, label) => h("option", { value }, label);
    const clues = kinds.filter(({ clue }) => clue).map(({ name, title }) => option(name, title));
    fill(this.#choice, option("digits", "Digits"), option("regions", "Regions"), ...clues);
    this.#zoom.ariaPressed = "false";
  }

  startOver() {
    this.#pen.cancel?.();
    this.#parts?.selection.pick(0, "only");
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    if (!this.#parts) return;
    const { geometry, selection, board } = this.#parts;
    const [pen, from] = [this.#pen, selection.cursor];
    const isOnBoard = board.element.contains(document.activeElement);
    const command = commandOf(event, geometry.digits);
    if (event.key === "Enter" && isOnBoard) pen.confirm?.(selection);
    else if (!command) return;
    else if (command.kind === "undo") this.#draft.undo();
    else if (command.kind === "redo") this.#draft.redo();
    else if (event.ctrlKey || event.metaKey) return;
    else if (isUnwantedRepeat(event, command)) return event.preventDefault();
    else if (command.kind === "digit") pen.type(command.digit, selection);
    else if (command.kind === "escape") pen.cancel?.();
    else if (command.kind === "move") {
      selection.move(command);
      if (command.extend) pen.extend?.([from, selection.cursor]);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      pen.erase(selection, event.key === "Backspace");
    } else if (command.kind === "nextMode" && pen.take) pen.take([selection.cursor]);
    else if (command.kind === "erase" || command.kind === "nextMode") pen.type(0, selection);
    else return;
    event.preventDefault();
    board.focus();
    this.#listener.redraw();
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { geometry, sheet } = this.#draft;
    if (geometry?.size !== sheet.size) return;
    if (this.#parts?.geometry !== geometry) this.#setUp(geometry);
    if (!this.#parts) return;
    const { board, pad, selection } = this.#parts;
    board.draw({ ...scene, ...this.#pen.scene?.(), selected: selection.cells });
    if (this.#pen.confirm) pad.drawFigures();
    else pad.draw("digit", this.#pen.scene ? [] : sheet.givens);
  }

  #takePen() {
    const { value } = this.#choice;
    const kind = this.#kinds.find(({ name }) => name === value);
    if (kind?.clue) {
      this.#pen = new CluePen(this.#draft, { ...kind, clue: kind.clue }, this.#listener.redraw);
    } else this.#pen = value === "regions" ? regionPen(this.#draft) : digitPen(this.#draft);
    fill(this.penControls, this.#pen.element);
    this.#listener.redraw();
  }

  #toggleZoom() {
    this.#zoom.ariaPressed = String(this.#parts?.board.toggleZoom());
  }

  /** @param {Geometry} geometry A new clue makes a new board, which takes over from the old. */
  #setUp(geometry) {
    const old = isSameShape(this.#parts?.geometry, geometry) ? this.#parts : undefined;
    const selection = old?.selection ?? new Selection(geometry);
    if (!old) {
      selection.pick(selection.cursor, "only");
      this.#pen.cancel?.();
      this.#zoom.ariaPressed = "false";
    }
    this.#zoom.hidden = geometry.size <= LARGEST_PLAIN_SIZE;
    const board = old?.board ?? this.#makeBoard(geometry, selection);
    board.setGeometry(geometry);
    const pad = old?.pad ?? this.#makePad(geometry, selection);
    this.#parts = { geometry, selection, board, pad };
  }

  /**
   * @param {Geometry} geometry
   * @param {Selection} selection
   */
  #makeBoard(geometry, selection) {
    const board = new BoardView(geometry, selection, {
      selected: () => this.#listener.selected(selection.cursor),
      released: () => {
        this.#pen.take?.(selection.cells);
        this.#listener.redraw();
      },
    });
    fill(this.stage, board.element);
    return board;
  }

  /**
   * @param {Geometry} geometry
   * @param {Selection} selection
   */
  #makePad(geometry, selection) {
    /** @type {(act: () => void) => void} */
    const press = (act) => {
      act();
      this.#parts?.board.focus({ preventScroll: true });
      this.#listener.redraw();
    };
    const pad = new Pad(geometry, {
      press: (digit) => press(() => this.#pen.type(digit, selection)),
      skip: () => press(() => this.#pen.type(0, selection)),
      erase: () => press(() => this.#pen.erase(selection, true)),
    });
    fill(this.keypad, pad.element);
    return pad;
  }
}
