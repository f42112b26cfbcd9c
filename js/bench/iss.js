// Times Interactive Sudoku Solver for the `variants` suite. Its folder is the one argument.
// Each line of input is a task and a puzzle in its notation, and gets one line of JSON.
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
const sandbox = pathToFileURL(`${process.argv[2]}/js/sandbox/simple_solver.js`);
const { SimpleSolver } = await import(sandbox.href);

for await (const line of createInterface({ input: process.stdin })) {
  const { task, puzzle, cells } = JSON.parse(line);
  const started = performance.now();
  const solver = new SimpleSolver();
  const found = task === "count" ? solver.countSolutions(puzzle, 2) : solver.trueCandidates(puzzle);
  const seconds = (performance.now() - started) / 1000;
  const digitsOf = (/** @type {string} */ cell) => found?.valuesAt(cell) ?? [];
  console.log(JSON.stringify({ seconds, answer: task === "count" ? found : cells.map(digitsOf) }));
}
