import { PHONE, PUZZLE, SMALL, SOLUTION, expect, test } from "./app.js";

test("a game is finished by keyboard alone", async ({ app }) => {
  await app.open();
  await app.press("ArrowRight");
  for (const [cell, given] of [...PUZZLE].entries()) {
    if (given === "0") await app.press(SOLUTION[cell]);
    if (cell === PUZZLE.lastIndexOf("0")) break;
    await app.press(...(cell % 9 === 8 ? ["d", "s"] : ["ArrowRight"]));
  }
  await expect(app.tutor).toContainText("Solved!");
  await expect(app.tutor).toContainText("with no hints");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new game is finished by touch, cell first and digit first", async ({ app, page }) => {
    await page.goto("./");
    await page.getByLabel("4×4").tap();
    await expect(page.getByLabel("Master")).toBeDisabled();
    await app.button("Start").tap();
    await app.expectGame(16);
    const givens = [...(await app.digits())].map(Number);
    const solution = await app.ask("solve", { board: { rules: { size: 4 }, givens } });
    const blanks = [...givens.keys()].filter((cell) => !givens[cell]);
    for (const cell of blanks.slice(0, 2)) {
      await app.cell(cell).tap();
      await app.key(solution[cell]).tap();
    }
    await app.button("Digit first").tap();
    for (const digit of [1, 2, 3, 4]) {
      const cells = blanks.slice(2).filter((cell) => solution[cell] === digit);
      if (cells.length) await app.key(digit).tap();
      for (const cell of cells) await app.cell(cell).tap();
    }
    await expect(app.tutor).toContainText("Solved!");
  });

  test("a finger drags over several cells", async ({ app, page, context }) => {
    await app.open();
    const device = await context.newCDPSession(page);
    const touch = (type, touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [await app.middleOf(5)]);
    await touch("touchMove", [await app.middleOf(8)]);
    await touch("touchEnd", []);
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(4);
  });

  test("the focus follows a hint that covers its button", async ({ app }) => {
    await app.open();
    await app.button("Hint").press("Enter");
    await expect(app.button("Show where")).toBeFocused();
    await app.press("Enter");
    await expect(app.button("Show me")).toBeFocused();
  });

  test("a 16x16 fits the width, takes letters and zooms", async ({ app, page }) => {
    await page.goto("./");
    await page.getByLabel("16×16").tap();
    await page.getByLabel("Beginner").tap();
    await app.button("Start").tap();
    await app.expectGame(256);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const blank = (await app.digits()).indexOf("0");
    await app.write(blank, "Shift+D");
    await app.expectCell(blank, "empty, corner notes D");
    await app.button("Zoom").tap();
    expect((await app.cell(0).boundingBox()).width).toBeGreaterThan(40);
  });
});

test("modifiers and mode keys write each kind of mark", async ({ app }) => {
  await app.open();
  await app.write(2, "Shift+Digit1", "Control+Digit2", "Control+Shift+Digit2");
  await app.press("x", "4", "c", "4", "v", "5");
  await app.expectCell(2, "empty, corner notes 1 4, centre notes 2 4, coloured red green");
  await app.press("z", "4");
  await app.expectCell(2, "4, coloured red green");
  await app.press("Delete", "Delete");
  await app.expectCell(2, "empty, centre notes 2 4, coloured red green");
});

test("Shift with the number pad works as Windows sends it", async ({ app }) => {
  await app.open();
  await app.write(2);
  const send = (key) => app.cell(2).dispatchEvent("keydown", { bubbles: true, ...key });
  await send({ code: "Numpad2", key: "ArrowDown", modifierNumLock: true });
  await app.expectCell(2, "empty, corner notes 2");
  await send({ code: "Numpad4", key: "4", modifierNumLock: true });
  await app.expectCell(2, "4");
});

test("a diagonal drag selects only the diagonal", async ({ app, page }) => {
  await app.open();
  const [from, to] = [await app.middleOf(6), await app.middleOf(26)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await app.press("Shift+Digit4");
  const noted = (await app.contents()).flatMap((text, cell) =>
    text.includes("notes") ? [cell] : [],
  );
  expect(noted).toEqual([6, 16, 26]);
});

test("notes are filled, edited and tidied, and undo brings them back", async ({ app }) => {
  await app.open();
  await app.button("Fill notes").click();
  await app.expectCell(2, "empty, centre notes 1 2 4");
  await app.write(2, "Control+Digit1");
  await app.write(11, "4");
  await app.expectCell(2, "empty, centre notes 2");
  await expect(app.key(4)).toHaveAccessibleName("4, 6 left");
  await app.button("Undo").click();
  await app.expectCell(2, "empty, centre notes 2 4");
});

test("mistakes are marked on request, and can be gone back before", async ({ app, page }) => {
  await app.open();
  await app.write(2, "4");
  await app.write(3, "2");
  await app.write(5, "5");
  await app.expectCell(0, "5, given, clash");
  await app.expectCell(3, "2");
  await app.choose("Settings");
  await page.getByLabel("All mistakes").check();
  await app.button("Close").click();
  await app.expectCell(3, "2, wrong");
  await app.choose("Back to before the first mistake");
  await app.button("Go back 2 moves").click();
  await expect(app.tutor).toContainText("Went back 2 moves");
  expect(await app.digits()).toBe(PUZZLE.replace("0", "4"));
});

test("the clock counts play, and not a pause", async ({ app, page }) => {
  await page.clock.install({ time: 0 });
  await app.open();
  await page.clock.pauseAt(3_600_000);
  const seconds = async () => {
    const [, minutes, rest] = /(\d+):(\d+)/.exec(await page.locator(".clock").textContent());
    return 60 * minutes + Number(rest);
  };
  await app.press("p");
  const before = await seconds();
  await expect(app.cell(0)).toBeHidden();
  await page.clock.runFor(5000);
  await app.button("Resume").click();
  await page.clock.runFor(3000);
  await app.press("p");
  expect(await seconds()).toBe(before + 3);
});

test("symbols stand in for digits, in hints too", async ({ app, page }) => {
  await app.open(SMALL);
  await app.choose("Settings");
  await page.getByLabel("Shapes").check();
  await app.button("Close").click();
  await app.expectCell(0, "circle, given");
  await app.button("Hint").click();
  await app.button("Show where").click();
  await app.button("Show me").click();
  await expect(app.tutor).toContainText(/circle|triangle|square|star/);
});

for (const variant of ["Diagonal", "Windoku", "Jigsaw"]) {
  test(`a new ${variant} game has its houses`, async ({ app, page }) => {
    await page.goto("./");
    await page.getByLabel(variant, { exact: true }).check();
    await app.button("Start").click();
    await app.expectGame();
    await expect(app.cell(10)).toHaveAccessibleName(
      { Diagonal: /main diagonal/, Windoku: /window 1/, Jigsaw: /region \d/ }[variant],
    );
  });
}

test("the puzzle of the day comes from the date", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 5, 12));
  await page.goto("./");
  await page.getByRole("button", { name: /Puzzle of the day/ }).click();
  await app.expectGame();
  const { givens } = await app.ask("generate", { recipe: { level: "medium" }, seed: 20270105 });
  expect(await app.digits()).toBe(givens.join(""));
});

test("a printout has the givens and nothing else", async ({ app, page }) => {
  await app.open();
  await app.write(2, "4");
  await page.emulateMedia({ media: "print" });
  await expect(app.button("Hint")).toBeHidden();
  const printed = await page.locator("text:visible").allTextContents();
  expect(printed.join("")).toBe(PUZZLE.replaceAll("0", ""));
});

test("endless work is cancelled, and the engine answers again", async ({ app, page }) => {
  await page.goto("./");
  await page.evaluate(async () => {
    const { ask } = await import(new URL("js/engine/engine.js", location.href));
    const { whileWaiting } = await import(new URL("js/ui/dialog.js", location.href));
    const clues = { start: 17, end: 17 };
    const recipe = { clues, symmetry: "none", level: "master", effort: 100000 };
    window.work = whileWaiting("Searching", (signal) =>
      ask("generate", { recipe, seed: 1 }, signal),
    );
  });
  await app.button("Cancel").click();
  expect(await page.evaluate(() => window.work)).toBeUndefined();
  await app.button("Start").click();
  await app.expectGame();
});
