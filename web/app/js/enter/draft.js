/** A puzzle that is being entered, with the engine's verdict on it. It draws nothing. */

/** @import { Board, Geometry, RuleKind } from "../engine/protocol.js" */
/** @import { Sheet } from "./sheets.js" */
/** @import { Verdict } from "./verdict.js" */
import { LatestWork, Refusal, ask, askOnce, isCancellation } from "../engine/engine.js";
import { SHARE_ROUTE } from "../storage/link.js";
import { explain } from "../ui/notices.js";
import { sentence } from "../ui/words.js";
import { blankSheet, loadSheets, saveSheets } from "./sheets.js";
import { judge } from "./verdict.js";

const USUAL_SIZE = 9;

export class Draft {
  #offered;
  #changed;
  #judging = new LatestWork();
  /** Changes wait their turn, so that quick typing cannot overtake a paste. */
  #turn = Promise.resolve();
  #sheets = loadSheets();
  /** @type {Sheet[]} */
  #earlier = [];
  /** @type {string[]} The chips that the player set by hand, which hold for pasted text too. */
  #chosenKinds = [];
  sheet = this.#sheets.at(0) ?? blankSheet(USUAL_SIZE);
  /** @type {Geometry | undefined} */
  geometry;
  /** @type {string[]} What was assumed, left out or put aside. */
  remarks = [];
  /** @type {Verdict} */
  verdict = { text: "" };

  /**
   * @param {RuleKind[]} offered
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(offered, changed, signal) {
    this.#offered = offered;
    this.#changed = changed;
    signal.addEventListener("abort", () => this.#judging.cancel());
  }

  /** @returns {Board} */
  get board() {
    const { givens, entries, notes } = this.sheet;
    return { rules: this.geometry?.rules ?? {}, givens, entries, notes };
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {string[]} kinds */
  needsRegions(kinds = this.sheet.kinds) {
    return this.#offered.some(({ name, needs_regions }) => needs_regions && kinds.includes(name));
  }

  refresh() {
    return this.#change((sheet) => sheet);
  }

  /** @param {number} size Each size keeps its own clues. */
  setSize(size) {
    return this.#change(({ size: old, kinds, givens }) => {
      if (givens.some(Boolean))
        this.remarks = [`Your ${old}×${old} clues are kept under that size.`];
      const kept = this.#sheets.find((sheet) => sheet.size === size && sheet.givens.some(Boolean));
      return kept ?? blankSheet(size, kinds);
    });
  }

  /** @param {string[]} kinds */
  setKinds(kinds) {
    this.#chosenKinds = kinds;
    return this.#change((sheet) => ({ ...sheet, kinds }));
  }

  /** @param {string} regions */
  setRegions(regions) {
    return this.#change((sheet) => ({ ...sheet, regions }));
  }

  /**
   * @param {number[]} cells
   * @param {number} digit
   */
  write(cells, digit) {
    /** @type {(values: number[], value: number) => number[]} */
    const put = (values, value) => values.map((old, cell) => (cells.includes(cell) ? value : old));
    return this.#change((sheet) => ({
      ...sheet,
      givens: put(sheet.givens, digit),
      entries: sheet.entries && put(sheet.entries, 0),
      notes: sheet.notes && put(sheet.notes, 0),
    }));
  }

  clear() {
    return this.#change(({ size }) => blankSheet(size, this.#chosenKinds));
  }

  undo() {
    return this.#change((sheet) => {
      this.sheet = this.#earlier.pop() ?? sheet;
      return this.sheet;
    });
  }

  /** @param {string} text A puzzle in any format, or a share link, which states all its rules. */
  read(text) {
    return this.#change(async ({ regions }) => {
      const kinds = text.includes(SHARE_ROUTE) ? [] : this.#chosenKinds;
      const rules = await this.#compose({ kinds, regions });
      const { board, title, warnings } = await ask("read", { text, rules });
      const found = await askOnce("geometry", { rules: board.rules });
      this.remarks = warnings.map(sentence);
      // A jigsaw that was chosen by hand still waits for its regions.
      const names = new Set([...kinds, ...found.kinds.map(({ name }) => name)]);
      const { givens, entries, notes } = board;
      const shape = { size: found.size, box: found.rules.box, regions: found.rules.regions ?? "" };
      return { ...shape, kinds: [...names], givens, entries, notes, title: title ?? "" };
    });
  }

  /** @param {Pick<Sheet, "kinds" | "regions"> & Partial<Sheet>} sheet */
  async #compose({ size, box, kinds, regions }) {
    const stated = (this.needsRegions(kinds) && regions.trim()) || undefined;
    const recipe = await askOnce("compose", { rules: { size, box, regions: stated }, kinds });
    return recipe.rules;
  }

  /**
   * Resolves when the change is on the board, which is before the verdict on it.
   *
   * @param {(sheet: Sheet) => Sheet | Promise<Sheet>} change
   */
  #change(change) {
    const signal = this.#judging.restart();
    this.verdict = { text: "Checking…" };
    this.#turn = this.#turn.then(async () => {
      try {
        this.remarks = [];
        await this.#adopt(await change(this.sheet));
        this.#judge(signal).catch((error) => this.#fail(error, signal));
      } catch (error) {
        this.#fail(error, signal);
      }
      this.#changed();
    });
    return this.#turn;
  }

  /** @param {Sheet} sheet It is kept even if its rules make no board, so that they can be mended. */
  async #adopt(sheet) {
    if (JSON.stringify(sheet) !== JSON.stringify(this.sheet)) this.#earlier.push(this.sheet);
    this.sheet = sheet;
    this.#sheets = [sheet, ...this.#sheets.filter(({ size }) => size !== sheet.size)];
    saveSheets(this.#sheets);
    try {
      this.geometry = await askOnce("geometry", { rules: await this.#compose(sheet) });
    } catch (error) {
      if (error instanceof Refusal) {
        this.geometry = await askOnce("geometry", { rules: { size: sheet.size } });
      }
      throw error;
    }
    if (this.needsRegions() && !sheet.regions.trim()) {
      throw new Error("give the regions, as one letter for each cell");
    }
  }

  /** @param {AbortSignal} signal */
  async #judge(signal) {
    for await (const verdict of judge(this.board, signal)) {
      signal.throwIfAborted();
      this.verdict = verdict;
      this.#changed();
    }
  }

  /**
   * @param {unknown} error
   * @param {AbortSignal} signal
   */
  #fail(error, signal) {
    if (signal.aborted || isCancellation(error)) return;
    this.verdict = { text: explain(error) };
    this.#changed();
  }
}
