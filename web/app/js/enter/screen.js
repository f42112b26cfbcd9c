/** Typing, pasting, scanning or setting a puzzle. */

/** @import { RuleKind } from "../engine/protocol.js" */
import { askOnce, engineEvents } from "../engine/engine.js";
import { marksOf } from "../game/marks.js";
import { startEntered } from "../game/start.js";
import { scanPicture } from "../scan/dialog.js";
import { isPicture } from "../scan/photo.js";
import { launch } from "../screens/launch.js";
import { restoreGames } from "../screens/restore.js";
import { showShare } from "../screens/share.js";
import { SIZES, chipsOf } from "../screens/variants.js";
import { looksLikeBackup, readTextFile } from "../storage/backup.js";
import { looksLikeSave } from "../storage/save.js";
import { Chips, button, fileButton, iconButton, topBar } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify, report } from "../ui/notices.js";
import { Details } from "./details.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { VerdictView } from "./verdict-view.js";

/** The longest links that setters publish are half of this. */
const MAX_TEXT_LENGTH = 200_000;
const BOARDS = { ...SIZES, 5: "5×5", 7: "7×7", 8: "8×8", samurai: "Samurai" };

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
  #editor;
  #details;
  #undo = iconButton("undo", "Undo", () => this.#draft.undo());
  #redo = iconButton("redo", "Redo", () => this.#draft.redo());
  #share = button("Share", () => this.#showShare());
  #sizes = new Chips("Size", "radio", ([size]) => this.#draft.setSize(size));
  #kinds = new Chips("Rules of the whole board", "checkbox", (kinds) =>
    this.#draft.setKinds(kinds),
  );
  #rules = h("p", { class: "quiet" });
  #text = h("textarea", {
    rows: 2,
    spellcheck: "false",
    input: () => this.#read(this.#text.value),
  });
  #regions = h("textarea", {
    rows: 3,
    spellcheck: "false",
    input: () => this.#draft.setRegions(() => this.#regions.value),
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
    /** @type {(cell: number) => void} */
    const selected = (cell) => {
      this.#verdict.turnTo(cell);
      this.#draw();
    };
    this.#editor = new Editor(this.#draft, kinds, { selected, redraw });
    this.#details = new Details(this.#draft, kinds);
    const withChips = kinds.filter(({ statement }) => ["name", "regions"].includes(statement));
    this.#kinds.offer(...chipsOf(withChips)).element.append(this.#rules);
    this.#sizes.offer(BOARDS, Object.keys(SIZES));
    this.element = this.#layOut();
    addEventListener("keydown", (event) => this.#editor.keyDown(event), { signal });
    document.addEventListener("paste", (event) => this.#pasted(event), { signal });
    engineEvents.addEventListener("back", () => this.#draft.refresh(), { signal });
    this.ready = this.#draft.refresh();
  }

  #layOut() {
    const { stage, penControls, keypad, penChoice } = this.#editor;
    const open = fileButton("Open a file", (file) => this.#open(file));
    const scan = fileButton("Scan a picture", (file) => this.#scan(file), "image/*");
    const side = h(
      "div",
      { class: "side" },
      this.#verdict.element,
      penControls,
      keypad,
      penChoice,
      scan,
      h("label", { class: "field" }, "Paste a puzzle, a link or a screenshot", this.#text),
      this.#sizes.element,
      this.#kinds.element,
      this.#regionField,
      ...this.#details.elements,
      h("div", { class: "actions" }, open, this.#share),
    );
    const clear = iconButton("trash", "Clear the board", () => this.#clear());
    const bar = topBar("Enter a puzzle", this.#undo, this.#redo, clear);
    return h("div", { class: "play enter" }, bar, stage, side);
  }

  /** @param {ClipboardEvent} event */
  #pasted({ target, clipboardData }) {
    // A spreadsheet puts a picture of its cells beside their text, and the text is surer.
    const files = clipboardData && !clipboardData.getData("text") ? [...clipboardData.files] : [];
    const picture = files.find(isPicture);
    if (picture) return this.#scan(picture);
    const isInField = target instanceof Element && target.matches("textarea, input[type=text]");
    if (isInField || !clipboardData) return;
    this.#text.value = clipboardData.getData("text");
    this.#read(this.#text.value);
  }

  /** @param {File} file */
  #open(file) {
    if (isPicture(file)) this.#scan(file);
    else readTextFile(file).then((text) => this.#read(text), report);
  }

  /** @param {File} file */
  #scan(file) {
    scanPicture(file, (text) => this.#draft.read(text)).catch(report);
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

  #clear() {
    this.#text.value = "";
    this.#editor.startOver();
    this.#draft.clear();
  }

  #start() {
    const { board, sheet, verdict } = this.#draft;
    const details = { ...sheet.credits, level: verdict.rating?.level };
    if (verdict.isSound) launch(() => startEntered(board, details));
  }

  #showShare() {
    const { sheet, geometry, verdict } = this.#draft;
    if (!geometry) return;
    const caveat = verdict.isSound ? "" : "It is not known to have one solution yet.";
    showShare(sheet.givens, geometry, sheet.credits, caveat);
  }

  /** What the board shows in the cells that have no given. */
  #marks() {
    const { sheet, verdict } = this.#draft;
    const { givens, entries, notes } = sheet;
    if (verdict.candidates)
      return marksOf({ entries: givens.map(() => 0), notes: verdict.candidates });
    return entries && notes && marksOf({ entries, notes });
  }

  #draw() {
    const { geometry, sheet, canUndo, canRedo, hasBoard } = this.#draft;
    const scene = { givens: sheet.givens, marks: this.#marks(), fixedNotes: true };
    this.#editor.draw({ ...scene, ...this.#verdict.draw() });
    this.#details.draw();
    this.#undo.ariaDisabled = String(!canUndo);
    this.#redo.ariaDisabled = String(!canRedo);
    this.#share.disabled = !hasBoard;
    const kinds = geometry?.kinds ?? [];
    this.#sizes.check(sheet.grids ? kinds.map(({ name }) => name) : [String(sheet.size)]);
    this.#kinds.check(sheet.kinds);
    this.#rules.textContent = kinds.map(({ sentence }) => sentence).join(" ");
    this.#regionField.hidden = !this.#draft.needsRegions();
    if (document.activeElement !== this.#regions) this.#regions.value = sheet.regions;
  }
}
