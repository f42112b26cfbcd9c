// No action on a game loses a player's work.

import { readFileSync } from "node:fs";
import { App, PUZZLE, SMALL, SMALL_SOLUTION, expect, test } from "./app.js";

async function fillSmall(app, digits) {
  await app.open(SMALL);
  for (const [cell, given] of [...SMALL].entries()) {
    if (given === "0") await app.write(cell, digits[cell]);
  }
}

test("erasing or overwriting a digit brings back the notes that it tidied away", async ({
  app,
}) => {
  await app.open();
  await app.press("n");
  await app.expectCell(2, "empty, centre notes 1 2 4");
  await app.write(2, "Shift+Digit4");
  await app.write(18, "Control+Digit2");
  const before = await app.contents();
  for (const keys of [
    ["4", "Delete"],
    ["4", "4"],
    ["4", "2", "7", "Delete"],
  ]) {
    await app.write(11, ...keys);
    await expect.poll(() => app.contents()).toEqual(before);
  }
  // Two wrong digits rule out one note, and go in the order in which they came.
  await app.write(11, "4");
  await app.write(6, "4");
  await app.write(11, "Delete");
  await app.expectCell(2, "empty, centre notes 1 2");
  await app.write(6, "Delete");
  await expect.poll(() => app.contents()).toEqual(before);
});

test("notes that were filled beside a wrong digit are not blamed once it has gone", async ({
  app,
}) => {
  await app.open();
  await app.write(11, "4", "n");
  await app.expectCell(2, "empty, centre notes 1 2");
  await app.showWholeHint();
  await app.button("Erase it").click();
  await app.expectCell(2, "empty, centre notes 1 2 4");
  await app.press("h");
  await expect(app.tutor).toContainText("Single");
});

test("a hint goes back to just before the mistake that it names, and says how far", async ({
  app,
}) => {
  await app.open();
  await app.write(78, "4");
  await app.write(2, "1");
  await app.write(3, "6");
  await app.showWholeHint();
  await expect(app.tutor).toContainText("The 1 in r1c3 is wrong");
  await app.button("Go back 2 moves").click();
  await expect(app.tutor).toContainText("Went back 2 moves");
  expect(await app.digits()).toBe(`${PUZZLE.slice(0, 78)}479`);
  await app.button("Go forward again").click();
  await app.expectCell(3, "6");
});

test("Restart says what it did, and can be taken back", async ({ app }) => {
  await app.open();
  await app.write(2, "4");
  await app.choose("Restart");
  await expect(app.tutor).toContainText("Restarted");
  expect(await app.digits()).toBe(PUZZLE);
  await app.button("Bring it back").click();
  await app.expectCell(2, "4");
});

test("a full grid that is wrong says so", async ({ app }) => {
  await fillSmall(app, `${SMALL_SOLUTION.slice(0, -1)}2`);
  await expect(app.tutor).toContainText("Every cell is filled, but some digits are wrong");
  await app.button("Show which").click();
  await app.expectCell(15, "2, wrong");
});

test("no key changes a solved game or its time, and Play again keeps it", async ({ app, page }) => {
  await page.clock.install();
  await fillSmall(app, SMALL_SOLUTION);
  await expect(app.tutor).toContainText("Solved!");
  const [won] = await app.saves();
  await app.write(1, "3", "Delete", "Control+z", "n", "p", "Shift+Digit1", "h");
  await page.clock.runFor(5000);
  await page.reload();
  await app.expectDigits(SMALL_SOLUTION);
  await app.choose("Play again");
  await app.expectDigits(SMALL);
  expect(await app.saves()).toContainEqual(won);
});

test("a pause outlasts a reload", async ({ app, page }) => {
  await app.open();
  await app.press("p");
  await page.reload();
  await expect(app.button("Resume")).toBeVisible();
  await expect(app.cell(0)).toBeHidden();
});

test("Back closes a dialog, and leaves the game only when none is open", async ({ app, page }) => {
  await page.goto("./");
  await app.open();
  const game = page.url();
  await app.choose("Settings");
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(page.url()).toBe(game);
  await app.button("Menu").click();
  await app.button("Close").click();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("heading", { name: "New game" })).toBeVisible();
});

test("a download from a second tab has the first tab's latest move", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await other.button("Menu").click();
  await app.write(2, "4");
  await other.expectCell(2, "4");
  const file = await other.download(() => other.button("Download this game").click());
  expect(JSON.parse(readFileSync(file, "utf8")).moves).toEqual([[[2, 4, 0, 0, 0]]]);
});

// The other tab's save was made before it had seen this tab's move, and reaches storage after it.
async function loseRace(app, context, play) {
  await app.open();
  const other = new App(await context.newPage());
  await other.page.goto(app.page.url());
  await other.expectGame();
  await other.page.evaluate(() => {
    const { getItem, setItem } = Storage.prototype;
    const seen = { ...localStorage };
    Storage.prototype.getItem = (key) => seen[key] ?? null;
    Storage.prototype.setItem = (key, text) => {
      Object.assign(Storage.prototype, { getItem, setItem });
      localStorage.setItem(key, text);
    };
  });
  await app.write(2, "4");
  await play(other);
  return other;
}

test("of two tabs that move at once, neither loses its move", async ({ app, context }) => {
  await loseRace(app, context, (other) => other.write(3, "6"));
  await expect(app.notices).toContainText("Both versions are kept");
  const moves = (await app.saves()).map((save) => save.moves.flat()[0].slice(0, 2));
  expect(moves.sort()).toEqual([
    [2, 4],
    [3, 6],
  ]);
});

test("a tab that saves only its time cannot undo another's move", async ({ app, context }) => {
  const other = await loseRace(app, context, (other) => other.press("p"));
  await other.expectCell(2, "4");
  expect((await app.saves()).map((save) => save.at)).toEqual([1]);
});

test("the banner about a lost engine goes when it is back", async ({ app, context }) => {
  await app.open();
  await context.setOffline(true);
  await app.write(2, "5");
  await expect(app.notices).toContainText("does not answer");
  await context.setOffline(false);
  await expect(app.notices).toBeEmpty();
  await app.expectCell(2, "5, clash");
});
