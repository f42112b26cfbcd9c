import { readFileSync } from "node:fs";
import { App, PUZZLE, expect, test } from "./app.js";

// These files are frozen: every later version must read them.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();
const SAVE = fixture("save-v1.json");

async function store(page, saves) {
  await page.goto("./");
  await page.evaluate((saves) => {
    for (const [id, text] of Object.entries(saves)) localStorage[`ninefold.game.${id}`] = text;
  }, saves);
  await page.reload();
}

test("a reload keeps the game, with its undo and redo", async ({ app, page }) => {
  await app.open();
  await app.write(2, "Control+Digit1", "4");
  await app.write(3, "6", "Control+z");
  await page.reload();
  await app.expectCell(2, "4");
  await app.press("Control+y");
  await app.expectCell(3, "6");
  await app.press("Control+z", "Control+z");
  await app.expectCell(2, "empty, centre notes 1");
});

test("a version 1 save is read", async ({ app, page }) => {
  await store(page, { old: SAVE });
  await expect(page.getByRole("link", { name: /Continue/ })).toContainText("50 to go · 12:34");
  await page.getByRole("link", { name: /Continue.*Kept for good/ }).click();
  await app.expectCell(2, "4");
  await app.expectCell(5, "empty, centre notes 2 4 6 8");
  await app.press("Control+y");
  await app.expectCell(0, "5, given, coloured red");
  await app.press("Control+z", "Control+z");
  await app.expectCell(11, "empty, corner notes 1 4");
});

test("a version 1 link is read, and shared again unchanged", async ({ app, page, baseURL }) => {
  await page.goto(fixture("link-v1.txt"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Kept for good.*4×4 Diagonal/);
  expect(await app.digits()).toBe("1200000000004000");
  await app.choose("Share");
  await expect(page.getByLabel("Link")).toHaveValue(baseURL + fixture("link-v1.txt"));
});

test("a second tab follows the first", async ({ app, page, context }) => {
  await app.open();
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await other.write(2, "4");
  await app.expectCell(2, "4");
  await app.write(3, "6");
  await other.expectCell(3, "6");
  await other.expectCell(2, "4");
});

test("a save that changed unseen is kept beside this one", async ({ app, page }) => {
  await store(page, { old: SAVE });
  await page.goto("#/game/old");
  await app.expectGame();
  const theirs = SAVE.replace('"at":2', '"at":3');
  // A tab is not told of its own writes, as a frozen tab is not told of any.
  await page.evaluate((text) => (localStorage["ninefold.game.old"] = text), theirs);
  await app.write(3, "6");
  await expect(app.notices).toContainText("Both versions are kept");
  await page.reload();
  await app.expectCell(3, "6");
  expect(await page.evaluate(() => localStorage["ninefold.game.old"])).toBe(theirs);
});

test("full storage is reported, and the game can be carried out and back", async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(() => {
    localStorage.ballast = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.ballast += "x".repeat(size);
      } catch {
        continue;
      }
    }
  });
  await app.write(2, "4");
  await expect(app.notices).toContainText("Not saved");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.button("Download").click(),
  ]);
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await app.write(3, "6");
  await expect(app.notices).toBeEmpty();
  await page.goto("#/enter");
  await page.getByLabel("Open a file").setInputFiles(await download.path());
  await app.expectGame();
  expect(await app.digits()).toBe(PUZZLE.replace("0", "4"));
});

test("damaged saves are shown, kept and recovered", async ({ app, page }) => {
  const saves = {
    cut: SAVE.slice(0, -12),
    bent: SAVE.replace("[2,4,9,0,0]", "[99,4,9,0,0]"),
    newer: SAVE.replace('"version":1', '"version":3'),
    junk: "null",
  };
  await store(page, saves);
  const row = (text) => page.getByRole("listitem").filter({ hasText: text });
  for (const cause of ["Move 2 does not fit", "needs a newer", "not a saved game"]) {
    await expect(row(cause)).toBeVisible();
  }
  await row("cut short").getByRole("button", { name: "Recover" }).click();
  await app.expectCell(2, "4");
  const kept = await page.evaluate(() => ({ ...localStorage }));
  for (const [id, text] of Object.entries(saves)) expect(kept[`ninefold.game.${id}`]).toBe(text);
});

test("with no network, moves are still saved, and a new game starts or says why not", async ({
  app,
  page,
  context,
}, { project }) => {
  const isSite = project.name === "site";
  await app.open();
  if (isSite) await page.waitForFunction(() => navigator.serviceWorker.controller);
  // This also cuts the page off from `ninefold play`, as stopping the server would.
  await context.setOffline(true);
  await app.write(2, "4");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: /Continue/ })).toContainText("50 to go");
  if (!isSite) {
    await app.button("Start").click();
    await expect(app.notices).toContainText("still running");
    await context.setOffline(false);
  }
  await app.button("Start").click();
  await app.expectGame();
});
