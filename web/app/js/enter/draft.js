/** A puzzle that is being entered, with the engine's verdict on it. It draws nothing. */

/** @import { Board, Credits, Geometry, RuleKind } from "../engine/protocol.js" */
/** @import { Sheet } from "./sheets.js" */
/** @import { Verdict } from "./verdict.js" */
import { LatestWork, Refusal, ask, isCancellation } from "../engine/engine.js";
import { explain } from "../ui/notices.js";
import { sentence } from "../ui/words.js";
import { cellsOfClue, isSamePlace } from "./clue.js";
import { blankSheet, isBlank, loadSheets, saveSheets } from "./sheets.js";
import { judge } from "./verdict.js";

const USUAL_SIZE = 9;
/** The app's own links and those of the variant editors state all their rules. */
const STATES_ITS_RULES = /#\/share\?|sudokupad|f-?puzzles|crackingthecryptic/i;

export class Draft {
  #offered;
  #changed;
  #judging = new LatestWork();
  /** Changes wait their turn, so that quick typing cannot overtake a paste. */
  #turn = Promise.resolve();
  #sheets = loadSheets();
  /** @type {Sheet[]} */
  #earlier = [];
  /** @type {Sheet[]} */
  #undone = [];
  /** @type {string[]} The chips that the player set by hand, which hold for pasted text too. */
  #chosenKinds = [];
  #drawnRules = "";
  sheet = this.#sheets.at(0) ?? blankSheet({ size: USUAL_SIZE });
  /** @type {Geometry | undefined} */
  geometry;
  /** Whether the rules make a board. If not, `geometry` is only what can be shown of them. */
  hasBoard = false;
  /** @type {string[]} What was assumed, left out or put aside. */
  remarks = [];
  /** Why a pasted puzzle may be unsound through no fault of its setter. */
  doubt = "";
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

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {string[]} kinds */
  needsRegions(kinds = this.sheet.kinds) {
    return this.#namesOf("regions").some((name) => kinds.includes(name));
  }

  refresh() {
    return this.#change((sheet) => sheet);
  }

  /** @param {string} choice A size, or a kind of overlapping grids. Each size keeps its own clues. */
  setSize(choice) {
    return this.#change(async (old) => {
      const kinds = Number(choice) ? [] : [choice];
      const { rules } = await ask("recipe", { size: Number(choice) || USUAL_SIZE, kinds });
      const { size = USUAL_SIZE, grids } = rules;
      if (!isBlank(old))
        this.remarks = [`Your ${old.size}×${old.size} clues are kept under that size.`];
      const kept = this.#sheets.find((sheet) => sheet.size === size && !isBlank(sheet));
      return kept ?? blankSheet({ size, grids }, grids ? [] : old.kinds);
    });
  }

  /** @param {string[]} kinds */
  setKinds(kinds) {
    this.#chosenKinds = kinds;
    return this.#change((sheet) => ({ ...sheet, kinds }));
  }

  /** @param {(map: string) => string} change It makes the board a jigsaw. */
  setRegions(change) {
    return this.#change((sheet) => {
      const kinds = [...new Set([...sheet.kinds, ...this.#namesOf("regions")])];
      return { ...sheet, kinds, regions: change(sheet.regions) };
    });
  }

  /** @param {Credits} credits They change no verdict, and their fields have an undo of their own. */
  setCredits(credits) {
    this.#keep({ ...this.sheet, credits });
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

  /**
   * Adds the first of `lines` that is a clue, in place of any like it on the same cells.
   *
   * @param {string[]} lines If none is, it rejects with the engine's reason for the first.
   */
  async addClue(lines) {
    const { size, grids, box } = this.sheet;
    const tries = lines.map((line) =>
      ask("geometry", { rules: { size, grids, box, constraints: [line] } }),
    );
    const { constraints } = await Promise.any(tries).catch(() => tries[0]);
    await this.#change((sheet) => {
      const others = sheet.clues.filter((clue) => !isSamePlace(clue, constraints[0], size));
      return { ...sheet, clues: [...others, ...constraints] };
    });
  }

  /** @param {string} line */
  removeClue(line) {
    return this.#change((sheet) => ({ ...sheet, clues: sheet.clues.filter((it) => it !== line) }));
  }

  clear() {
    return this.#change((sheet) => blankSheet(sheet, this.#chosenKinds));
  }

  undo() {
    return this.#travel(this.#earlier, this.#undone);
  }

  redo() {
    return this.#travel(this.#undone, this.#earlier);
  }

  /** @param {string} text A puzzle in any format, or a link. */
  read(text) {
    return this.#change(async ({ regions }) => {
      const kinds = STATES_ITS_RULES.test(text) ? [] : this.#chosenKinds;
      const stated = await this.#compose({ kinds, regions });
      const { board, warnings, doubt, ...credits } = await ask("read", { text, rules: stated });
      const { size, rules, ...found } = await ask("geometry", { rules: board.rules });
      this.remarks = warnings.map(sentence);
      this.doubt = doubt ? sentence(doubt) : "";
      const withChips = this.#namesOf("name", "regions");
      const named = found.kinds.map(({ name }) => name).filter((name) => withChips.includes(name));
      return {
        size,
        grids: rules.grids,
        box: rules.box,
        regions: rules.regions ?? "",
        // A jigsaw that was chosen by hand still waits for its regions.
        kinds: [...new Set([...kinds, ...named])],
        clues: found.constraints.filter((line) => cellsOfClue(line, size).length > 0),
        givens: board.givens,
        entries: board.entries,
        notes: board.notes,
        credits,
      };
    });
  }

  /** @param {RuleKind["statement"][]} statements */
  #namesOf(...statements) {
    return this.#offered.filter((it) => statements.includes(it.statement)).map(({ name }) => name);
  }

  /**
   * @param {Sheet[]} from
   * @param {Sheet[]} to
   */
  #travel(from, to) {
    return this.#change((sheet) => {
      const other = from.pop();
      if (!other) return sheet;
      to.push(sheet);
      this.sheet = other;
      return other;
    });
  }

  /** @param {Pick<Sheet, "kinds" | "regions"> & Partial<Sheet>} sheet */
  #compose({ size, grids, box, kinds, regions, clues = [] }) {
    const stated = (this.needsRegions(kinds) && regions.trim()) || undefined;
    const rules = { size, grids, box, regions: stated, constraints: clues };
    return ask("compose", { rules, kinds });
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
        [this.remarks, this.doubt] = [[], ""];
        await this.#adopt(await change(this.sheet));
        this.#judge(signal).catch((error) => this.#fail(error, signal));
      } catch (error) {
        this.#fail(error, signal);
      }
      this.#changed();
    });
    return this.#turn;
  }

  /** @param {Sheet} sheet */
  #keep(sheet) {
    this.sheet = sheet;
    this.#sheets = [sheet, ...this.#sheets.filter(({ size }) => size !== sheet.size)];
    saveSheets(this.#sheets);
  }

  /** @param {Sheet} sheet It is kept even if its rules make no board, so that they can be mended. */
  async #adopt(sheet) {
    if (JSON.stringify(sheet) !== JSON.stringify(this.sheet)) {
      this.#earlier.push(this.sheet);
      this.#undone.length = 0;
    }
    this.#keep(sheet);
    this.hasBoard = false;
    try {
      await this.#setRules(sheet);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const bare = { ...sheet, kinds: [] };
      await this.#setRules(bare).catch(() => this.#setRules({ ...bare, clues: [] }));
      throw error;
    }
    if (this.needsRegions() && !sheet.regions.trim()) {
      throw new Error("draw the regions, or give them as one letter for each cell");
    }
    this.hasBoard = true;
  }

  /** @param {Sheet} sheet While its rules stay, so does the geometry, and the board is not rebuilt. */
  async #setRules({ size, grids, box, kinds, regions, clues }) {
    const shape = { size, grids, box, kinds, regions, clues };
    if (JSON.stringify(shape) === this.#drawnRules) return;
    this.geometry = await ask("geometry", { rules: await this.#compose(shape) });
    this.#drawnRules = JSON.stringify(shape);
  }

  /** @param {AbortSignal} signal */
  async #judge(signal) {
    for await (const verdict of judge(this.board, this.sheet.clues.length, signal)) {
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
    // A puzzle that is known to be sound stays playable, whatever else could not be worked out.
    this.verdict = { text: explain(error), isSound: this.verdict.isSound };
    this.#changed();
  }
}
