/** Typing or pasting a puzzle. */

/** @import { Geometry, RuleKind } from "../engine/protocol.js" */
import { Selection } from "../board/selection.js";
import { BoardView } from "../board/view.js";
import { askOnce, engineEvents } from "../engine/engine.js";
import { marksOf } from "../game/marks.js";
import { startEntered } from "../game/start.js";
import { commandOf, isUnwantedRepeat } from "../play/keys.js";
import { Pad } from "../play/pad.js";
import { launch } from "../screens/launch.js";
import { restoreGames } from "../screens/restore.js";
import { SIZES, titlesOf } from "../screens/variants.js";
import { looksLikeBackup, readTextFile } from "../storage/backup.js";
import { looksLikeSave } from "../storage/save.js";
import { Chips, fileButton, iconButton, topBar } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { notify, report } from "../ui/notices.js";
import { Draft } from "./draft.js";
import { VerdictView } from "./verdict-view.js";

const MAX_TEXT_LENGTH = 40_000;

/** @param {AbortSignal} signal Fires when the player leaves. */
export async function enterScreen(signal) {
  const kinds = await askOnce("variants", {});
  signal.throwIfAborted();
  const screen = new EnterScreen(kinds, signal);
  await screen.ready;
  return screen.element;
}

class EnterScreen {
  #draft;
  #verdict;
  /** @type {{ geometry: Geometry, selection: Selection, board: BoardView, pad: Pad } | undefined} */
  #editor;
  #stage = h("div", { class: "stage" });
  #keys = h("div");
  #undo = iconButton("undo", "Undo", () => this.#draft.undo());
  #sizes = new Chips("Size", "radio", ([size]) => this.#draft.setSize(Number(size))).offer(SIZES);
  #kinds = new Chips("Rules beyond the classic ones", "checkbox", (kinds) =>
    this.#draft.setKinds(kinds),
  );
  #rules = h("p", { class: "quiet" });
  #text = h("textarea", {
    rows: 3,
    spellcheck: "false",
    input: () => this.#read(this.#text.value),
  });
  #regions = h("textarea", {
    rows: 3,
    spellcheck: "false",
    input: () => this.#draft.setRegions(this.#regions.value),
  });
  #regionField = h("label", { class: "field" }, "Regions, one letter for each cell", this.#regions);

  /**
   * @param {RuleKind[]} kinds
   * @param {AbortSignal} signal
   */
  constructor(kinds, signal) {
    const redraw = () => this.#draw();
    this.#draft = new Draft(kinds, redraw, signal);
    this.#verdict = new VerdictView(this.#draft, { play: () => this.#start(), redraw });
    this.#kinds.offer(titlesOf(kinds)).element.append(this.#rules);
    const side = h(
      "div",
      { class: "side" },
      this.#verdict.element,
      this.#keys,
      h("label", { class: "field" }, "Paste a puzzle or a link", this.#text),
      this.#sizes.element,
      this.#kinds.element,
      this.#regionField,
      fileButton("Open a puzzle or a saved game", (file) =>
        readTextFile(file).then((text) => this.#read(text), report),
      ),
    );
    const clear = iconButton("trash", "Clear the board", () => this.#clear());
    const bar = topBar("Enter a puzzle", this.#undo, clear);
    this.element = h("div", { class: "play enter" }, bar, this.#stage, side);
    addEventListener("keydown", (event) => this.#keyDown(event), { signal });
    document.addEventListener("paste", (event) => this.#pasted(event), { signal });
    engineEvents.addEventListener("back", () => this.#draft.refresh(), { signal });
    this.ready = this.#draft.refresh();
  }

  /** @param {ClipboardEvent} event */
  #pasted({ target, clipboardData }) {
    if (target instanceof HTMLTextAreaElement || !clipboardData) return;
    this.#text.value = clipboardData.getData("text");
    this.#read(this.#text.value);
  }

  /** @param {string} text */
  #read(text) {
    if (looksLikeSave(text) || looksLikeBackup(text)) {
      try {
        restoreGames(text);
      } catch (error) {
        report(error);
      }
    } else if (text.length > MAX_TEXT_LENGTH) {
      notify("That text is too long. Give one puzzle at a time.");
    } else if (text.trim()) this.#draft.read(text);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (!this.#editor) return;
    const { geometry, selection, board } = this.#editor;
    const command = commandOf(event, geometry.size);
    if (!command) return;
    if (command.kind === "undo") this.#draft.undo();
    else if (event.ctrlKey || event.metaKey) return;
    else if (isUnwantedRepeat(event, command)) return event.preventDefault();
    else if (command.kind === "digit") this.#type(command.digit);
    else if (command.kind === "move") selection.move(command);
    else if (event.key === "Delete") this.#draft.write(selection.cells, 0);
    else if (event.key === "Backspace") this.#backspace();
    else if (command.kind === "erase" || command.kind === "nextMode") this.#type(0);
    else return;
    event.preventDefault();
    board.focus();
    this.#draw();
  }

  /** @param {number} digit It moves on, so that a puzzle can be typed as it is read. */
  #type(digit) {
    if (!this.#editor || digit > this.#editor.geometry.size) return;
    const { selection, geometry, board } = this.#editor;
    const { cursor } = selection;
    selection.pick(Math.min(cursor + 1, geometry.peers.length - 1), "only");
    board.focus({ preventScroll: true });
    this.#draft.write([cursor], digit);
  }

  #backspace() {
    if (!this.#editor) return;
    const { selection } = this.#editor;
    const isBlank = !this.#draft.sheet.givens[selection.cursor];
    selection.pick(isBlank ? Math.max(0, selection.cursor - 1) : selection.cursor, "only");
    this.#draft.write(selection.cells, 0);
  }

  #clear() {
    this.#text.value = "";
    this.#editor?.selection.pick(0, "only");
    this.#draft.clear();
  }

  #start() {
    const { board, sheet, verdict } = this.#draft;
    const level = verdict.rating?.level;
    if (level) launch(() => startEntered(board, { title: sheet.title, level }));
  }

  /** @param {Geometry} geometry */
  #setUp(geometry) {
    const selection = new Selection(geometry.size);
    const keepsSize = this.#editor?.geometry.size === geometry.size;
    selection.pick(keepsSize ? (this.#editor?.selection.cursor ?? 0) : 0, "only");
    const selected = () => {
      this.#verdict.turnTo(selection.cursor);
      this.#draw();
    };
    const board = new BoardView(geometry, selection, { selected });
    const pad = new Pad(geometry.size, {
      press: (digit) => this.#type(digit),
      skip: () => this.#type(0),
      erase: () => this.#backspace(),
    });
    fill(this.#stage, board.element);
    fill(this.#keys, pad.element);
    return { geometry, selection, board, pad };
  }

  #draw() {
    const { geometry, sheet } = this.#draft;
    const marked = this.#verdict.draw();
    if (geometry?.size !== sheet.size) return;
    if (this.#editor?.geometry !== geometry) this.#editor = this.#setUp(geometry);
    const { givens, entries, notes } = sheet;
    const marks = entries && notes && marksOf({ entries, notes });
    this.#editor.board.draw({ givens, marks, ...marked, selected: this.#editor.selection.cells });
    this.#editor.pad.draw("digit", givens);
    this.#undo.ariaDisabled = String(!this.#draft.canUndo);
    this.#sizes.check([String(sheet.size)]);
    this.#kinds.check(sheet.kinds);
    this.#rules.textContent = geometry.kinds.map(({ sentence }) => sentence).join(" ");
    this.#regionField.hidden = !this.#draft.needsRegions();
    if (document.activeElement !== this.#regions) this.#regions.value = sheet.regions;
  }
}
