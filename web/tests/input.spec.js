// Small screens, fingers and keyboards.

import { PHONE, expect, test } from "./app.js";

const SCREENS = [
  { width: 390, height: 664 },
  { width: 360, height: 640 },
  { width: 568, height: 320 },
];

async function openLarge(app, rules = {}) {
  await app.page.goto("./");
  const recipe = { rules: { size: 16, ...rules }, level: "beginner" };
  await app.openPosition(await app.ask("generate", { recipe, seed: 1 }), { title: "Large" });
}

async function expectWholeOnScreen(page, selector) {
  const findOutside = (elements) => {
    const shown = elements.filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
    const outside = shown.filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    });
    return shown.length ? outside.map((element) => element.className) : "none is shown";
  };
  await expect.poll(() => page.locator(selector).evaluateAll(findOutside)).toEqual([]);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 16x16 board, its keypad and its hint are whole on small screens", async ({
    app,
    page,
  }) => {
    await openLarge(app, { diagonal: true });
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expectWholeOnScreen(page, ".board, .key, .tool, .mode, .rules");
      await app.showWholeHint();
      await expectWholeOnScreen(page, ".board, .tutor, .tutor button");
      await app.button("Apply").tap();
    }
    await page.goto("#/enter");
    await page.getByLabel("16×16").tap();
    await expect(app.cells).toHaveCount(256);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await page.evaluate(() => scrollTo(0, 0));
      await expectWholeOnScreen(page, ".board, .key, .verdict");
    }
  });

  test("a finger that slips 8 px takes one cell", async ({ app, page, context }) => {
    await openLarge(app);
    const device = await context.newCDPSession(page);
    const touch = (type, touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    const { x, y, width, height } = await app.cell(20).boundingBox();
    const start = { x: x + width - 1, y: y + height / 2 };
    await touch("touchStart", [start]);
    // Chromium holds back a short touch move, which other browsers report.
    const slipped = {
      clientX: start.x + 8,
      clientY: start.y,
      pointerType: "touch",
      isPrimary: true,
    };
    await page.getByRole("grid").dispatchEvent("pointermove", slipped);
    await touch("touchEnd", []);
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(1);
  });
});

test("wherever selecting text is switched off, it is for Safari too", async ({ app, page }) => {
  await app.open();
  await expect(app.cell(2)).toHaveCSS("user-select", "none");
  const sheets = await page.evaluate(() => [...document.styleSheets].map(({ href }) => href));
  const texts = await Promise.all(sheets.map(async (url) => (await page.request.get(url)).text()));
  const rules = texts
    .join("")
    .split("}")
    .filter((rule) => rule.includes("user-select"));
  expect(rules.length).toBeGreaterThan(0);
  for (const rule of rules) expect(rule).toContain("-webkit-user-select: none");
});

test("Space changes the mode after a click, and presses only a button reached by Tab", async ({
  app,
}) => {
  await app.open();
  await app.cell(2).click();
  await app.key(4).click();
  await app.press("Space");
  await expect(app.button("Corner")).toHaveAttribute("aria-pressed", "true");
  await app.expectCell(2, "4");
  await app.button("Undo").press("Space");
  await app.expectCell(2, "empty");
});

test("a held key makes its move once, but a held arrow goes on", async ({ app, page }) => {
  await app.open();
  await app.cell(2).click();
  const hold = async (key) => {
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await hold("4");
  await app.expectCell(2, "4");
  await hold("ArrowRight");
  await expect(app.cell(6)).toHaveAttribute("aria-selected", "true");
  await page.goto("#/enter");
  await app.cell(0).click();
  await hold("7");
  await app.expectDigits("7".padEnd(81, "0"));
});

test("digits and shortcuts work on AZERTY and on other scripts", async ({ app }) => {
  await app.open();
  await app.cell(2).click();
  const send = (code, key, held) =>
    app.cell(2).dispatchEvent("keydown", { bubbles: true, code, key, ...held });
  const presses = [
    ["AZERTY, bare", "Digit4", "'", {}, "4"],
    ["AZERTY, with Shift", "Digit2", "2", { shiftKey: true }, "2"],
    ["AZERTY, undo", "KeyW", "z", { ctrlKey: true }, "4"],
    ["Russian, undo", "KeyZ", "я", { ctrlKey: true }, "empty"],
    ["Greek, fill notes", "KeyN", "ν", {}, "empty, centre notes 1 2 4"],
    ["Persian digit", "Digit1", "۱", {}, "1"],
  ];
  for (const [name, code, key, held, contents] of presses) {
    await test.step(name, async () => {
      await send(code, key, held);
      await app.expectCell(2, contents);
    });
  }
});
