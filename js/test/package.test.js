// Runs in an empty folder in which the packed package has been installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { execPath } from "node:process";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as ninefold from "ninefold";

const { Puzzle, SudokuError } = ninefold;
const LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const CELLS = [...LINE].map((cell) => Number(cell) || 0);
const ROWS = Array.from({ length: 9 }, (_, row) => CELLS.slice(9 * row, 9 * row + 9));

test("a puzzle may come in any shape", () => {
  const strings = ROWS.map((row) => row.map((cell) => String(cell || ".")));
  const stored = JSON.parse(JSON.stringify(new Puzzle(LINE)));
  for (const source of [LINE, CELLS, ROWS, strings, Uint8Array.from(CELLS), stored]) {
    assert.equal(String(ninefold.solve(source)), SOLVED);
    assert.deepEqual(new Puzzle(source).givens, ROWS);
  }
  const puzzles = ninefold.read(gzipSync(`${LINE} First\n${LINE} Second\n`));
  assert.deepEqual(
    puzzles.map((puzzle) => puzzle.title),
    ["First", "Second"],
  );
});

test("every call works on every layout", () => {
  const layouts = [{}, { size: 16 }, { size: 7, latin: true }, { diagonal: true, windoku: true }];
  for (const rules of [
    ...layouts,
    { size: 6, jigsaw: true },
    { symbols: "🐱🐶🐭🐹" },
    { variant: "anti-knight" },
  ]) {
    const puzzle = ninefold.generate({ difficulty: "easy", seed: 1, ...rules });
    const solution = ninefold.solve(String(puzzle), puzzle.rules);
    assert.deepEqual(ninefold.solutions(puzzle), [solution]);
    assert.deepEqual([ninefold.check(puzzle), ninefold.count(puzzle)], ["unique", 1]);
    assert.equal(ninefold.rate(puzzle).level, "easy");
    assert.equal(ninefold.canonical(puzzle).clues, puzzle.clues);
    const { steps, solved } = ninefold.explain(puzzle);
    const filled = puzzle.givens.map((row) => [...row]);
    for (const { row, col, digit } of steps.flatMap((step) => step.placements)) {
      filled[row - 1][col - 1] = digit;
    }
    assert.deepEqual([solved, filled], [true, solution.givens]);
    assert.deepEqual(ninefold.hint(puzzle).steps, steps.slice(0, 1));
  }
});

test("a variant is kept through every way of storing a puzzle", () => {
  const puzzle = ninefold.generate({ variant: ["diagonal", "anti-knight"], seed: 1 });
  const { diagonal, constraints } = puzzle.rules;
  assert.deepEqual([diagonal, constraints], [true, [{ kind: "anti-knight" }]]);
  const plain = new Puzzle(puzzle);
  for (const stored of [`${puzzle}`, JSON.stringify(puzzle), structuredClone(puzzle.toJSON())]) {
    assert.deepEqual(new Puzzle(stored), plain);
  }
  assert.deepEqual(new Puzzle(puzzle.toLine(), puzzle.rules), plain);
  for (const shared of [puzzle.toLink(), puzzle.toFpuzzles()]) {
    assert.deepEqual(new Puzzle(shared).rules, plain.rules);
  }
  assert.equal(ninefold.check(puzzle.toLine()), "multiple");
  assert.match(String(ninefold.solve(puzzle)), /^[1-9]{81}$/);
  assert.equal(ninefold.count(".".repeat(16), { variant: "anti-knight" }), 24);
});

test("a run is the same whole or in parts, and reports a seed that it draws", () => {
  const seed = 2n ** 64n - 1n;
  assert.deepEqual(ninefold.generateMany(4, { seed })[3], ninefold.generate({ seed, index: 3 }));
  const drawn = ninefold.generate();
  assert.deepEqual(ninefold.generate({ seed: drawn.seed }), drawn);
});

test("hints follow the player's work", () => {
  const entries = CELLS.with(2, 1);
  assert.equal(ninefold.hint(LINE, { entries }).mistakes[0].kind, "wrong-entry");
  const candidates = CELLS.map((_, cell) => new Set(cell === 2 ? [1, 2] : []));
  assert.equal(ninefold.hint(new Puzzle(LINE, { candidates })).mistakes[0].digit, 4);
  assert.deepEqual(ninefold.withCandidates(LINE).candidates[0][2], [1, 2, 4]);
});

test("bad input names its place and cause, and the engine goes on working", () => {
  for (const [call, kind, message] of [
    [() => ninefold.solve(LINE.slice(1)), "invalid", /found 80 cells/],
    [() => ninefold.solve(CELLS.with(0, NaN)), "invalid", /NaN/],
    [() => ninefold.solve(CELLS.with(2, 5)), "no-solution", /r1c1 and r1c3/],
    [() => ninefold.solve(LINE, { variant: "anti-night" }), "invalid", /variant: .*anti-night/],
    [() => ninefold.rate(".".repeat(16)), "multiple-solutions", /differ in r/],
    [() => ninefold.generate({ seed: 2 ** 60 }), "invalid", /seed: .*BigInt/],
    [() => ninefold.generate({ size: 4, clues: 3, symmetry: "none" }), "out-of-reach", /effort/],
    [() => ninefold.count(".".repeat(81), { limit: 1e15, timeout: 0.01 }), "timeout", /time/],
  ]) {
    assert.throws(call, (error) => error instanceof SudokuError && error.kind === kind);
    assert.throws(call, message);
  }
  for (const call of [
    () => ninefold.solve(undefined),
    () => ninefold.solve(LINE, { killer: true }),
    () => ninefold.count(LINE, 5),
    () => ninefold.generate("hard"),
  ]) {
    assert.throws(call, TypeError);
  }
  assert.equal(ninefold.count(".".repeat(16)), 288);
});

test("the unloaded entry waits for the caller to supply the module", () => {
  const program = `
    import { readFileSync } from "node:fs";
    import { count, load } from "ninefold/unloaded";
    try { count("1"); } catch (error) { console.log(error.message); }
    await load(new Uint8Array(8)).catch((error) => console.log(error.message));
    await load(readFileSync(new URL(import.meta.resolve("ninefold/engine.wasm"))));
    console.log(count(".".repeat(16)));`;
  const printed = execFileSync(execPath, ["--input-type=module", "--eval", program]);
  assert.match(String(printed), /not loaded.*\ncannot load the Ninefold engine.*\n288\n$/);
});

test("a setter's puzzle is analyzed and minimized", () => {
  const puzzle = ninefold.minimize(SOLVED, { seed: 1 });
  const analysis = ninefold.analyze(puzzle);
  assert.deepEqual([analysis.verdict, analysis.redundant], ["unique", []]);
  assert.equal(analysis.trueCandidates.join(""), SOLVED);
  const constraints = ["killer 3 r1c1 r1c2", "killer 4 r1c3 r1c4", "killer 5 r4c1 r4c2"];
  const { conflict } = ninefold.analyze(".".repeat(16), { constraints });
  assert.deepEqual(
    conflict.constraints.map((cage) => cage.value),
    [3, 4],
  );
});
