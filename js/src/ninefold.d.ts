export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "master" | "extreme";
export type Symmetry =
  "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "dihedral";

/** Cells in reading order, flat or in rows. Numbers are digits from 1, and 0 or null is a blank. */
export type Cells =
  | Uint8Array
  | readonly (number | string | null)[]
  | readonly (Uint8Array | readonly (number | string | null)[])[];

/** A string may be in any format that the command reads. */
export type PuzzleLike = Puzzle | PuzzleRecord | string | Cells;

/** The command's `json` format, which every later release reads. */
export interface PuzzleRecord {
  version: number;
  puzzle: string;
  title?: string;
  rules?: Rules;
  symbols?: string;
  entries?: string;
  candidates?: number[][];
}

/** What the cells cannot say for themselves. */
export interface Rules {
  /** The number of rows. */
  size?: number;
  /** The height and width of a box, such as `2x3`. */
  box?: string;
  /** No boxes. */
  latin?: boolean;
  diagonal?: boolean;
  windoku?: boolean;
  /** Jigsaw regions, one letter a cell. */
  regions?: string;
  /** The alphabet, such as `MAGIC`. */
  symbols?: string;
  /** More rules by name, such as `anti-knight`. */
  variant?: string | readonly string[];
  /** Rules beyond the houses, as a puzzle's `rules` list them. */
  constraints?: readonly Constraint[];
}

/** One rule beyond the houses. Its other fields depend on its kind. */
export interface Constraint {
  readonly kind: string;
  readonly [field: string]: unknown;
}

/** A player's work on a puzzle. */
export interface Progress {
  /** The board as it stands. Givens may be repeated in it, or left blank. */
  entries?: string | Cells;
  /** The digits noted in each cell, flat or in rows. */
  candidates?: readonly Iterable<number>[] | readonly (readonly Iterable<number>[])[];
}

export interface Limits {
  /** Seconds after which to give up, with a {@link SudokuError} of the kind `timeout`. */
  timeout?: number;
}

export interface Options extends Rules, Progress, Limits {}

/** One number, or two ends that both count. An end that is null is open. */
export type Range = number | readonly [number | null, number | null];

/** What each new puzzle must be like. The conditions combine. */
export interface Recipe extends Rules {
  difficulty?: Level;
  /** A technique that the puzzle must call for, such as `x-wing`. */
  needs?: string;
  score?: Range;
  minutes?: Range;
  /** The Sudoku Explainer rating. */
  se?: Range;
  clues?: Range;
  symmetry?: Symmetry;
  /** Where the clues stand: `.` for a blank and `x` for a clue. */
  pattern?: string;
  /** No single clue can go. */
  minimal?: boolean;
  /** Generous givens, for children and beginners. */
  gentle?: boolean;
  /** The solution that the puzzle must have. */
  from?: PuzzleLike;
  /** Draw new regions for each puzzle. */
  jigsaw?: boolean;
  /** Search this many times as long before giving up. */
  effort?: number;
  /** Repeats a run. By default a new one is drawn. */
  seed?: number | bigint;
}

/** A board with its rules and givens, and any entries and candidates of a player. */
export class Puzzle {
  constructor(source: PuzzleLike, options?: Rules & Progress);
  /** The number of rows. */
  readonly size: number;
  readonly rules: Readonly<Rules>;
  readonly title: string | null;
  /** The number of givens. */
  readonly clues: number;
  /** The rows, with digits from 1 whatever the symbols, and 0 for a blank. */
  readonly givens: readonly (readonly number[])[];
  /** As `givens`, for the digits that the player has entered. */
  readonly entries: readonly (readonly number[])[];
  /** The digits noted in each cell of each row. */
  readonly candidates: readonly (readonly (readonly number[])[])[];
  /** What the command would write: the line, or JSON where a line would lose constraints. */
  toString(): string;
  /** The givens alone, on one line. */
  toLine(): string;
  /** A SudokuPad address that holds the givens and every rule. */
  toLink(): string;
  /** The givens and every rule as f-puzzles JSON. */
  toFpuzzles(): string;
  /** The whole puzzle, to store or to post to a worker. */
  toJSON(): PuzzleRecord;
}

/** A new puzzle. With its recipe, `seed` and `index` make it again. */
export interface Generated extends Puzzle {
  readonly seed: number | bigint;
  readonly index: number;
}

/** Rows and columns count from 1, as in the sentences. */
export interface Cell {
  row: number;
  col: number;
}

export interface Candidate extends Cell {
  digit: number;
}

/** The part that something plays in a pattern. Like parts are told apart by `group`. */
export interface Marked {
  role: "base" | "cover" | "pivot" | "fin" | "on" | "off" | "group";
  group?: number;
}

export interface House {
  kind: "row" | "column" | "box" | "region" | "window" | "main-diagonal" | "anti-diagonal";
  number?: number;
}

/** A tie in a chain. A strong one has at least one true end, and a weak one at most one. */
export interface Link {
  from: { cells: Cell[]; digit: number };
  to: { cells: Cell[]; digit: number };
  strong: boolean;
}

/** That a cell holds a digit, or that it does not. */
export interface Fact extends Candidate {
  holds: boolean;
}

/** An assumption, followed to its end. */
export interface Argument {
  assumption: Fact;
  text: string;
  consequences: { fact: Fact; because: Fact[]; text: string; argument?: Argument }[];
  contradiction: { cells: Cell[]; because: Fact[]; text: string } | null;
}

/** One deduction: what it changes, the pattern behind it, and why it holds. */
export interface Step {
  technique: string;
  placements: Candidate[];
  eliminations: Candidate[];
  /** Where the pattern is and why it works. */
  text: string;
  /** The technique's title, the text, and any arguments on indented lines. */
  description: string;
  cells: Cell[];
  houses: (House & Marked)[];
  candidates: (Candidate & Marked)[];
  links: Link[];
  arguments: Argument[];
}

export interface Mistake extends Candidate {
  kind: "wrong-entry" | "missing-candidate";
  text: string;
}

/** The mistakes in a position or, if there are none, steps that can be taken now. */
export interface Hint {
  steps: Step[];
  mistakes: Mistake[];
}

export interface Explanation extends Hint {
  /** Whether the steps, in order, finish the puzzle. */
  solved: boolean;
}

export interface Rating {
  level: Level;
  /** Null where the classic fourteen techniques stall. */
  score: number | null;
  /** Null off plain 9x9. */
  minutes: number | null;
  /** The Sudoku Explainer rating. Null unless it is asked for, and off plain 9x9. */
  se: number | null;
  /** With `se`: the highest rating up to the first placement, and that of the first step. */
  ep: number | null;
  ed: number | null;
  hardest: string | null;
  /** How many steps of each kind the solve takes. */
  techniques: Record<string, number>;
}

/** A wrong puzzle or recipe, or work that was given up. A wrong option is a `TypeError`. */
export class SudokuError extends Error {
  private constructor();
  readonly kind: "invalid" | "no-solution" | "multiple-solutions" | "out-of-reach" | "timeout";
  /** Givens that clash, or cells in which two solutions differ. */
  readonly cells: Cell[];
}

/** `classic`, `standard` (the default), `all`, or the names of techniques. */
export type Techniques = string | readonly string[];

/** Every puzzle in the content of a file of any format. A bad record throws, naming its line. */
export function read(file: string | Uint8Array | ArrayBuffer, options?: Rules & Limits): Puzzle[];

/** The solution, or the first of several, as a full board. Throws if there is none. */
export function solve(puzzle: PuzzleLike, options?: Options): Puzzle;

/** Up to `limit` solutions, by default 1,000, always in the same order. */
export function solutions(puzzle: PuzzleLike, options?: Options & { limit?: number }): Puzzle[];

export function check(puzzle: PuzzleLike, options?: Options): "unique" | "multiple" | "none";

/** The number of solutions, or `limit`, by default 1,000,000, if there are at least that many. */
export function count(puzzle: PuzzleLike, options?: Options & { limit?: number }): number;

/** The one puzzle that stands for every disguised copy of this one's givens. */
export function canonical(puzzle: PuzzleLike, options?: Options): Puzzle;

/** Clues that cannot all hold. */
export interface Conflict {
  givens: Candidate[];
  constraints: Constraint[];
  /** Whether it is proved that no fewer clues conflict. */
  smallest: boolean;
}

/** What a puzzle needs. A field is absent where it does not apply. */
export interface Analysis {
  verdict: "unique" | "multiple" | "none";
  /** The number of solutions, up to the limit. */
  count: number;
  exact: boolean;
  /** For each cell in reading order, its digits in some solution. */
  trueCandidates?: number[][];
  /** With one solution: the givens that can go alone. */
  redundant?: Candidate[];
  /** With one solution: the cages, lines and other constraints that can go alone. */
  redundantConstraints?: Constraint[];
  /** With one solution: the clues after which singles finish the puzzle. */
  backdoors?: Candidate[];
  /** The single changes that make it unique. Digit 0 takes a given out. */
  fixes?: Candidate[];
  conflict?: Conflict;
}

/** Counts the solutions of the givens up to `limit`, by default 1,000, and says what they need. */
export function analyze(puzzle: PuzzleLike, options?: Options & { limit?: number }): Analysis;

/** The puzzle less some clues, such that no other can go. It keeps any `symmetry` or `difficulty`. */
export function minimize(
  puzzle: PuzzleLike,
  options?: Options & Pick<Recipe, "seed" | "symmetry" | "difficulty">,
): Puzzle;

/** Rates the givens. Like `explain` and `hint`, it throws unless there is exactly one solution. */
export function rate(puzzle: PuzzleLike, options?: Options & { se?: boolean }): Rating;

/** Solves by the simplest step each time or, with `short`, by a path with few hard steps. */
export function explain(
  puzzle: PuzzleLike,
  options?: Options & { techniques?: Techniques; short?: boolean; notation?: "words" | "eureka" },
): Explanation;

/** The player's mistakes, or else the easiest next step. `all` lists every next step. */
export function hint(
  puzzle: PuzzleLike,
  options?: Options & { techniques?: Techniques; all?: boolean },
): Hint;

/** The puzzle with candidates in every open cell: its notes or all digits, less those it sees. */
export function withCandidates(puzzle: PuzzleLike, options?: Options): Puzzle;

/** Puzzle `index`, by default 0, of the run that `seed` starts. It has exactly one solution. */
export function generate(options?: Recipe & Limits & { index?: number }): Generated;

/** As `generate`, for the `count` puzzles from index `start`. */
export function generateMany(
  count: number,
  options?: Recipe & Limits & { start?: number },
): Generated[];
