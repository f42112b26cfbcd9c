// Compiled, never run: the types accept right use and refuse wrong use.
import { generate, hint, Puzzle, rate, solve, SudokuError, type Level } from "ninefold";
import { load } from "ninefold/unloaded";

const puzzle = generate({ difficulty: "hard", clues: [null, 28], seed: 5n });
export const level: Level = rate(puzzle, { se: true }).level;
export const digit: number = solve(puzzle.toJSON()).givens[0][0];
export const text: string = hint(new Puzzle(puzzle, { entries: puzzle.givens })).steps[0].text;
export const knights = generate({ variant: ["anti-knight"] }).rules.constraints?.[0].kind;
export const loading: Promise<void> = load("engine.wasm");
export const isSlow = (error: unknown) => error instanceof SudokuError && error.kind === "timeout";

// @ts-expect-error: there is no such level.
generate({ difficulty: "fiendish" });
// @ts-expect-error: there is no such rule.
solve(puzzle, { killer: true });
