// A program written against release 0.1.0. It must pass without an edit.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as ninefold from "ninefold";

const { Puzzle, SudokuError } = ninefold;
const HARD = "4...5.3...56.192.48......1..78..59...6..2..7...46..12..4......21.347.65...5.6...1";
const SOLUTION =
  "412856397356719284897234516278145963961328475534697128649581732183472659725963841";
const SMALL = "1.3..4.22..3.3..";
const EMPTY = ".".repeat(16);
const CLASHING = "11..............";

test("generating", () => {
  const puzzle = ninefold.generate({ difficulty: "hard", seed: 5 });
  assert.deepEqual([`${puzzle}`, puzzle.seed, puzzle.index, puzzle.clues], [HARD, 5, 0, 33]);
  const recipe = {
    size: 6,
    jigsaw: true,
    clues: [null, 12],
    symmetry: "none",
    effort: 2,
    seed: 1n,
  };
  const [, second] = ninefold.generateMany(2, { ...recipe, start: 3 });
  assert.deepEqual(
    [`${second}`, { ...second.rules }],
    [
      "...............1..6.2...5...6.3...1.",
      { size: 6, regions: "AABBBBCAABDBCADDDDCADEFFCEEEFFCCEEFF" },
    ],
  );
  assert.equal(`${ninefold.generate({ ...recipe, index: 4 })}`, `${second}`);
});

test("solving", () => {
  assert.equal(`${ninefold.solve(HARD, { timeout: 600 })}`, SOLUTION);
  const verdicts = [HARD, EMPTY, CLASHING].map((puzzle) => ninefold.check(puzzle));
  assert.deepEqual(verdicts, ["unique", "multiple", "none"]);
  assert.deepEqual(ninefold.solutions(EMPTY, { limit: 2 }).map(String), [
    "1234341221434321",
    "2134342112434312",
  ]);
  const rules = [{}, { diagonal: true }, { latin: true }, { windoku: true }, { limit: 7 }];
  assert.deepEqual(
    rules.map((rule) => ninefold.count(EMPTY, rule)),
    [288, 48, 576, 168, 7],
  );
  assert.equal(`${ninefold.solve("W.R..D.OO..R.R..", { symbols: "WORD" })}`, "WORDRDWOOWDRDROW");
  assert.equal(`${ninefold.canonical(SMALL)}`, ".1..2.1.3..1.42.");
});

test("explaining", () => {
  const { level, score, minutes, se, hardest, techniques } = ninefold.rate(HARD, { se: true });
  assert.deepEqual([level, score, minutes, se, hardest], ["hard", 6300, 11.55, 3, "naked-pair"]);
  assert.equal(techniques["candidate-lines"], 3);
  const { solved, steps, mistakes } = ninefold.explain(HARD, { techniques: "classic" });
  assert.deepEqual([solved, steps.length, mistakes], [true, 52, []]);
  const [step] = ninefold.hint(HARD).steps;
  assert.deepEqual(step.placements, [{ row: 5, col: 3, digit: 1 }]);
  assert.deepEqual(step.houses, [{ kind: "box", number: 4, role: "base" }]);
  assert.equal(step.description, `Hidden Single: ${step.text}`);
  assert.ok(ninefold.hint(HARD, { all: true, techniques: ["hidden-single"] }).steps.length > 1);
  const [mistake] = ninefold.hint(SMALL, { entries: ".4.............." }).mistakes;
  assert.deepEqual(
    [mistake.kind, mistake.row, mistake.col, mistake.digit],
    ["wrong-entry", 1, 2, 4],
  );
  assert.deepEqual(ninefold.withCandidates(SMALL).candidates[0][1], [2]);
});

test("stored puzzles", () => {
  const stored =
    '{"version":1,"puzzle":"1.3..4.22..3.3..","rules":{"size":4,"box":"2x2","diagonal":true},"entries":".2.............."}';
  const game = new Puzzle(SMALL, { entries: ".2..............", diagonal: true });
  assert.equal(JSON.stringify(game), stored);
  for (const read of [
    new Puzzle(stored),
    new Puzzle(JSON.parse(stored)),
    ...ninefold.read(stored),
  ]) {
    assert.deepEqual([read.size, read.title, read.rules.diagonal], [4, null, true]);
    assert.deepEqual(
      [read.givens[0], read.entries[0]],
      [
        [1, 0, 3, 0],
        [0, 2, 0, 0],
      ],
    );
  }
});

test("errors", () => {
  const cells = [
    { row: 1, col: 1 },
    { row: 1, col: 2 },
  ];
  assert.throws(() => ninefold.solve(CLASHING), SudokuError);
  assert.throws(() => ninefold.solve(CLASHING), { kind: "no-solution", cells });
  assert.throws(() => ninefold.rate(EMPTY), { kind: "multiple-solutions" });
  assert.throws(() => ninefold.solve(HARD.slice(1)), { kind: "invalid" });
  assert.throws(() => ninefold.solve(HARD, { colour: "red" }), TypeError);
  const endless = { limit: 1e15, timeout: 0.01 };
  assert.throws(() => ninefold.count(".".repeat(81), endless), { kind: "timeout" });
});
