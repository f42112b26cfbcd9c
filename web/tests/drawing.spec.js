// What the board draws, read back from the picture.

import { cellOf, expect, test } from "./app.js";

const EMPTY_RECTANGLE =
  "009080700012007030000009501080000050000715000030000090106800000090400680003070200";

// Runs in the page. Draws each step that has links or sets, and reports them as a player sees them.
async function readDrawings({ geometry, givens, frames }) {
  const { Picture } = await import(new URL("js/board/picture.js", location.href));
  const { marksOf } = await import(new URL("js/game/marks.js", location.href));
  const picture = new Picture(geometry);
  const all = (selector) => [...picture.element.querySelectorAll(selector)];
  const onBoard = (element, x, y) =>
    new DOMPoint(x, y).matrixTransform(
      element.closest("[transform]").transform.baseVal.consolidate().matrix,
    );
  const isAt = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) < 1;
  const cellAt = ({ x, y }) => Math.floor(y / 100) * geometry.size + Math.floor(x / 100);

  return frames.map((lesson) => {
    picture.draw({ givens, marks: marksOf(lesson), lesson, fixedNotes: true });
    const notes = all("text.centre").map((text) => {
      const [x, y, height] = ["x", "y", "font-size"].map((name) => +text.getAttribute(name));
      const point = onBoard(text, x, y - 0.36 * height);
      return { point, cell: cellAt(point), digit: +text.textContent };
    });
    const notesAt = (point) =>
      notes.filter((note) => isAt(note.point, point)).map(({ cell, digit }) => ({ cell, digit }));
    const bands = all(".band").map(({ children: [line, knot] }) => ({
      knot: { x: knot.cx.baseVal.value, y: knot.cy.baseVal.value },
      members: [...line.points].flatMap(notesAt),
    }));
    // Each thing that an arrow could be taken to point at.
    const meanings = (point) => [
      ...bands.filter(({ knot }) => isAt(knot, point)).map(({ members }) => members),
      ...notesAt(point).map((note) => [note]),
    ];
    const links = all(".link > :is(.strong, .weak)").map((path) => {
      const length = 2 * /Q([\d.]+)/.exec(path.getAttribute("d"))[1];
      const ends = [0, length].map((x) => meanings(onBoard(path, x, 0)));
      return { ends, isStrong: path.classList.contains("strong") };
    });
    const tags = all(".tag text").map((text) => ({
      name: text.textContent,
      cell: cellAt({ x: +text.getAttribute("x"), y: +text.getAttribute("y") + 20 }),
    }));
    return { links, tags };
  });
}

// Why a link is not true as drawn, if it is not.
function faultOf({ ends, isStrong }, { houses, peers }, notes, solution) {
  if (ends.some((meanings) => meanings.length !== 1)) return "an end is not at just one thing";
  const [[from], [to]] = ends;
  const both = [...from, ...to];
  if (!isStrong) {
    const excludes = (a, b) =>
      a.digit === b.digit ? peers[a.cell].includes(b.cell) : a.cell === b.cell;
    return from.every((a) => to.every((b) => excludes(a, b))) ? "" : "both ends could be true";
  }
  if (!both.some(({ cell, digit }) => solution[cell] === digit)) return "neither end is true";
  const { digit } = from[0];
  if (digit !== to[0].digit) return "";
  const isDrawn = (cell) => both.some((end) => end.cell === cell);
  const hasNoOtherPlace = ({ cells }) =>
    cells.some(isDrawn) &&
    cells.every((cell) => isDrawn(cell) || !(notes[cell] & (1 << (digit - 1))));
  return houses.some(hasNoOtherPlace) ? "" : "the digit has another place";
}

test("on every step of many puzzles, each link is true as drawn and each set is labelled", async ({
  app,
  page,
}) => {
  await page.goto("./");
  const boards = [{ rules: {}, givens: [...EMPTY_RECTANGLE].map(Number) }];
  const variants = [{ diagonal: true }, { constraints: [{ kind: "anti-knight" }] }];
  for (const [seed, rules] of [...Array(20).fill({}), ...variants, ...variants].entries()) {
    boards.push(await app.ask("generate", { recipe: { rules, level: "extreme" }, seed }));
  }
  const [faults, seen] = [[], { links: 0, groups: 0, sets: 0 }];
  for (const board of boards) {
    const geometry = await app.ask("geometry", { rules: board.rules });
    const solution = await app.ask("solve", { board });
    const solve = await app.ask("explain", { board });
    const frames = solve.frames.filter(({ step }) => step.links.length > 0);
    const drawings = await page.evaluate(readDrawings, { geometry, givens: board.givens, frames });
    for (const [index, { links, tags }] of drawings.entries()) {
      const { step, notes } = frames[index];
      if (links.length !== step.links.length) faults.push(`a link is missing: ${step.text}`);
      for (const link of links) {
        const fault = faultOf(link, geometry, notes, solution);
        if (fault) faults.push(`${fault}: ${JSON.stringify(link)} in ${step.text}`);
        seen.links++;
        if (link.ends.some(([members]) => members?.length > 1)) seen.groups++;
      }
      for (const [, name, cells] of step.text.matchAll(/Set (\w+) is (.*?), with/g)) {
        const named = [...cells.matchAll(/r(\d)c(\d)/g)].map(([, row, col]) =>
          cellOf({ row: +row, col: +col }),
        );
        const tagged = tags.filter((tag) => tag.name === name).map(({ cell }) => cell);
        if (`${tagged.sort()}` !== `${named.sort()}`) faults.push(`set ${name}: ${step.text}`);
        seen.sets++;
      }
    }
  }
  expect(faults).toEqual([]);
  expect(Math.min(seen.links / 10, seen.groups, seen.sets), JSON.stringify(seen)).toBeGreaterThan(
    20,
  );
});

test("the key names the band, the links and the shapes of a step", async ({ app, page }) => {
  await app.openAt(EMPTY_RECTANGLE, "empty-rectangle");
  await app.showWholeHint();
  const key = page.getByRole("list", { name: "Key" });
  for (const words of ["one of these", "if not this, then that", "removed", "pattern"]) {
    await expect(key).toContainText(words);
  }
  await expect(page.locator(".board .band").first()).toBeVisible();
});

test("corner and centre notes never print over each other", async ({ page }) => {
  await page.goto("./");
  const overlaps = await page.evaluate(async () => {
    const { drawCell } = await import(new URL("js/board/cell.js", location.href));
    const { changeSettings } = await import(new URL("js/storage/settings.js", location.href));
    const { svg } = await import(new URL("js/ui/dom.js", location.href));
    // A colour is a solid disc, as wide as any symbol, and its box is exact.
    changeSettings({ symbols: "colours" });
    const cell = document.body.appendChild(svg("svg", { width: 100, height: 100 }));
    const frame = cell.getBoundingClientRect();
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const found = [];
    for (let corners = 0; corners <= 16; corners++) {
      for (let centres = 0; centres <= 16; centres++) {
        const mark = { digit: 0, corner: 2 ** corners - 1, centre: 2 ** centres - 1, colour: 0 };
        cell.replaceChildren(...drawCell({ given: 0, mark, fault: "", highlight: 0 }, 16));
        const boxes = [...cell.children].map((note) => note.getBoundingClientRect());
        const isBad = (box, index) =>
          box.left < frame.left ||
          box.right > frame.right ||
          boxes.slice(0, index).some((other) => meet(box, other));
        if (boxes.length !== corners + centres || boxes.some(isBad)) found.push([corners, centres]);
      }
    }
    return found;
  });
  expect(overlaps).toEqual([]);
});

test("every form of a figure is painted, and its text stays text", async ({ page }) => {
  await page.goto("./");
  const painted = await page.evaluate(async () => {
    const { drawFigure } = await import(new URL("js/board/figure.js", location.href));
    const elements = [
      { layer: "ground", path: "M0 0h1v1z", fill: "red" },
      { layer: "over", circle: [1, 2, 0.1], stroke: "red", width: 0.02, dashes: [0.1, 0.2] },
      { layer: "over", text: "<b>17</b>", at: [1, 1], anchor: "start", size: 0.25, fill: "red" },
    ];
    const [circle, text] = drawFigure({ elements, palette: { red: "#f00" } }, "over").children;
    const values = ["cy", "fill", "stroke", "stroke-dasharray"].map((name) =>
      circle.getAttribute(name),
    );
    return [...values, text.textContent, text.getAttribute("fill")];
  });
  expect(painted).toEqual(["2", "none", "#f00", "0.1 0.2", "<b>17</b>", "#f00"]);
});
