// Rules beyond the houses.

import { PUZZLE, expect, test } from "./app.js";

test("anti-knight and anti-king are made, played, hinted, saved, shared and entered", async ({
  app,
  page,
}) => {
  await page.goto("./");
  const classic = await app.ask("geometry", { rules: {} });
  const kinds = await app.ask("variants", {});
  for (const name of ["anti-knight", "anti-king"]) {
    const { title, sentence } = kinds.find((kind) => kind.name === name);
    const rules = await app.ask("compose", { rules: { size: 9 }, kinds: [name] });
    const { peers } = await app.ask("geometry", { rules });

    await page.goto("#/");
    await page.getByLabel(title, { exact: true }).check();
    await app.button("Start").click();
    await app.expectGame();
    await expect(page.getByRole("button", { name: sentence })).toBeVisible();
    const givens = await app.digits();

    // Two blank cells that see each other by this rule alone, and a digit that either could take.
    const { candidates } = await app.ask("inspect", {
      board: { rules, givens: [...givens].map(Number) },
    });
    const [one, other] = peers
      .flatMap((seen, cell) => seen.map((peer) => [cell, peer]))
      .find(
        ([cell, peer]) =>
          !classic.peers[cell].includes(peer) && candidates[cell] & candidates[peer],
      );
    const digit = 32 - Math.clz32(candidates[one] & candidates[other]);
    await app.write(other, `Shift+Digit${digit}`);
    await app.write(one, `${digit}`);
    await app.expectCell(other, "empty");
    const shaded = await page.locator(".board .shaded").getAttribute("d");
    expect(shaded).toContain(`M${(other % 9) * 100} ${Math.floor(other / 9) * 100}h`);
    await app.write(other, `${digit}`);
    await page.reload();
    await app.expectCell(one, `${digit}, clash`);
    await app.press("Control+z", "Control+z", "Control+z");
    await app.showWholeHint();
    await app.button("Apply").click();
    expect(await app.digits()).not.toBe(givens);

    await app.choose("Share");
    const link = await page.getByLabel("Link").inputValue();
    expect(link).toContain(`constraints=${name}&puzzle=${givens}`);
    const [save] = await app.saves();
    expect([save.version, save.rules.constraints]).toEqual([1, [{ kind: name }]]);
    await page.goto("#/enter");
    await expect(app.verdict).toBeVisible();
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(title);

    await app.enter(link);
    await expect(page.getByLabel(title, { exact: true })).toBeChecked();
    await app.button("Clear the board").click();
    await app.enter(givens);
    await expect(app.verdict).toContainText(/several solutions/i);
    await page.getByLabel(title, { exact: true }).check();
    await app.button("Play").click();
    await expect(page.getByRole("button", { name: sentence })).toBeVisible();
    await page.goto("#/");
    await expect(page.getByRole("link", { name: /Continue/ })).toContainText(title);
    await page.evaluate(() => localStorage.clear());
  }
});

test("a rule that is not understood is refused by name, in a link, a paste or a save", async ({
  app,
  page,
}) => {
  await page.goto(`#/share?v=1&constraints=moon-phase&puzzle=${PUZZLE}`);
  await expect(page.locator(".plain")).toContainText("moon-phase");
  const rules = { size: 9, constraints: [{ kind: "moon-phase" }] };
  await app.enter(JSON.stringify({ puzzle: PUZZLE, rules }));
  await expect(app.verdict).toContainText("moon-phase");
  await expect(app.button("Play")).toBeDisabled();

  await app.open();
  const [save] = await app.saves();
  await page.evaluate(
    (text) => (localStorage["ninefold.game.odd"] = text),
    JSON.stringify({ ...save, rules }),
  );
  await page.goto("#/game/odd");
  await expect(page.locator(".plain")).toContainText("moon-phase");
});

test("no refusal names a flag of the command line", async ({ app }) => {
  const texts = [
    "ABCD".repeat(4).replace("A", "?"),
    `# jigsaw\n${PUZZLE}`,
    "1".repeat(49),
    PUZZLE.replace("5", "Z"),
  ];
  for (const text of texts) {
    await app.enter(PUZZLE);
    await expect(app.button("Play")).toBeEnabled();
    await app.enter(text);
    await expect(app.button("Play")).toBeDisabled();
    await expect(app.verdict).not.toContainText("Checking");
    await expect(app.verdict).not.toContainText(/--\w/);
  }
});
