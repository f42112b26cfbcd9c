// The first screen, and its list of saved games.

import { readFileSync } from "node:fs";
import { PHONE, PUZZLE, SMALL, expect, test } from "./app.js";

const rows = (page) => page.locator(".saved > ul > li");
const file = (text) => ({
  name: "games.json",
  mimeType: "application/json",
  buffer: Buffer.from(text),
});

test("a saved game shows its board, progress and date, and can be renamed", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await app.open(SMALL);
  await app.write(1, "2");
  await page.goto("#/");
  await expect(rows(page)).toContainText(/4×4 Classic.*8 to go · \d:\d\d · 9 Mar/);
  await expect(rows(page).locator(".thumbnail text")).toHaveCount(8);
  await page.getByRole("button", { name: /^Rename/ }).click();
  await page.getByLabel("Name", { exact: true }).fill("<i>Train</i>");
  await app.press("Enter");
  await page.reload();
  await expect(rows(page).locator("strong")).toHaveText("<i>Train</i>");
});

test("a puzzle that was opened before leads back to its game, however it comes", async ({
  app,
  page,
}) => {
  await app.open();
  await app.write(2, "4");
  await page.goto("#/");
  await app.open(PUZZLE, "title=Again&box=3x3&");
  await app.expectCell(2, "4");
  await app.enter(`https://example.org/#/share?v=1&puzzle=${PUZZLE}`);
  await app.button("Play").click();
  await app.expectCell(2, "4");
  expect(await app.saves()).toHaveLength(1);
});

test("a deleted game comes back at once, or after a reload, for 30 days", async ({ app, page }) => {
  await app.open();
  await app.write(2, "4");
  await page.goto("#/");
  const remove = () => page.getByRole("button", { name: /^Delete / }).click();
  await remove();
  await expect(rows(page)).toHaveCount(0);
  await app.button("Undo").click();
  await remove();
  await page.reload();
  await page.getByText("Deleted in the last 30 days (1)").click();
  await app.button("Bring back").click();
  await expect(rows(page)).toContainText("50 to go");
  await remove();
  await page.clock.setFixedTime(Date.now() + 31 * 24 * 3_600_000);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Saved games" })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("lasting storage is asked for once there is a game to keep", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto("./");
  await expect(page.getByLabel("Classic")).toBeChecked();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await app.open();
  await app.write(2, "4");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("all games go into one file, and come back without doubling or replacing any", async ({
  app,
  page,
}) => {
  await app.open(SMALL);
  await app.open();
  await app.write(2, "4");
  await page.evaluate(() => (localStorage["ninefold.game.broken"] = "null"));
  await page.goto("#/");
  await expect(rows(page)).toHaveCount(3);
  const before = await page.evaluate(() => ({ ...localStorage }));
  const backup = readFileSync(await app.download(() => app.button("Download all").click()), "utf8");
  const restore = (text) => page.getByLabel("Restore from a file").setInputFiles(file(text));

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await restore(backup);
  await expect(app.notices).toContainText("Restored 3 games.");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(before);

  await page.getByRole("link", { name: /Continue/ }).click();
  await app.write(3, "6");
  await page.goto("#/");
  await restore(`\ufeff${backup}`);
  await expect(app.notices).toContainText("Restored 0 games. 3 were here already.");
  await expect(page.getByRole("link", { name: /Continue/ })).toContainText("49 to go");

  for (const [text, cause] of [
    [backup.slice(0, -9), "damaged or cut short"],
    [backup.replace('"version":1', '"version":2'), "needs a newer Ninefold"],
    [backup.replace('"id"', '"name"'), "Game 1 of the file has no id"],
  ]) {
    await restore(text);
    await expect(app.notices).toContainText(cause);
  }
  await expect(rows(page)).toHaveCount(3);
});

test("a level that a board lacks is named, and comes back with the size", async ({ app, page }) => {
  await page.goto("./");
  await page.getByLabel("Hard").check();
  await page.getByLabel("Jigsaw").check();
  await page.getByLabel("4×4").check();
  await expect(page.locator(".new-game")).toContainText(
    "4×4 Jigsaw has no Hard puzzles, so this one will be Easy",
  );
  for (const level of ["Medium", "Expert"]) await expect(page.getByLabel(level)).toBeDisabled();
  await page.getByLabel("9×9").check();
  await expect(page.getByLabel("Hard")).toBeChecked();
  await page.getByLabel("4×4").check();
  await app.button("Start").click();
  await app.expectGame(16);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the daily tile shows its day and level, and changes at midnight", async ({ app, page }) => {
    await page.clock.install({ time: new Date(2027, 0, 6, 23, 0) });
    await page.goto("./");
    const tile = page.getByRole("button", { name: /Puzzle of the day/ });
    await expect(tile.getByText("6 January 2027 · Medium")).toBeVisible();
    await page.clock.fastForward("02:00:00");
    await expect(tile.getByText("7 January 2027 · Hard")).toBeVisible();
    await tile.tap();
    await app.expectGame();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("7 January 2027");
  });
});
