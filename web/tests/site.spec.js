// What only the static site does.

import { readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { DIST, startPlay, startSite } from "../tools/hosts.js";
import { PUZZLE, expect, test } from "./app.js";

test("once loaded, it starts a new game with its host gone", async ({ app, page, context }) => {
  const site = await startSite();
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.stop();
  await context.setOffline(true);
  await page.goto(`${site.url}index.html`);
  await app.button("Start").click();
  await app.button("Hint").click();
  await expect(app.tutor).toContainText("Single");
});

test("the variant rules are fetched when first needed, and then work offline", async ({
  app,
  page,
  context,
}) => {
  const fetched = new Map();
  const withheld = new Set();
  const site = await startSite(
    (file, contents) => fetched.set(file, gzipSync(contents).length),
    withheld,
  );
  const isKept = async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.some(({ url }) => url.includes("wasm-full"));
  };
  const startAntiKnight = async () => {
    await page.getByLabel("Anti-Knight").check();
    await app.button("Start").click();
  };
  await page.goto(`${site.url}#/share?v=1&puzzle=${PUZZLE}`);
  await app.expectGame();
  await app.showWholeHint();
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect([...fetched.keys()].join()).not.toContain("wasm-full");
  expect([...fetched.values()].reduce((sum, bytes) => sum + bytes)).toBeLessThan(600_000);

  // Until they have been fetched, only they are missing offline.
  for (const file of await readdir(DIST, { recursive: true })) withheld.add(file);
  await page.goto(site.url);
  await page.getByLabel("Anti-Knight").check();
  await expect(page.locator(".new-game")).toContainText("Go online once");
  await page.getByLabel("Classic").check();
  await expect(app.button("Start")).toBeEnabled();

  withheld.clear();
  await startAntiKnight();
  await app.expectGame();
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
  site.stop();
  await context.setOffline(true);
  await page.goto(`${site.url}index.html`);
  await startAntiKnight();
  await app.button("Hint").click();
  await expect(app.tutor).toContainText("Single");
});

test("a failed install for offline use is reported, and can be tried again", async ({
  app,
  page,
}) => {
  const withheld = new Set(["icons/icon-512.png"]);
  const site = await startSite(undefined, withheld);
  await page.goto(site.url);
  await expect(app.notices).toContainText("could not be kept for use offline");
  withheld.clear();
  await app.button("Try again").click();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await expect(app.notices).toBeEmpty();
  site.stop();
});

test("the browser finds it fit to install", async ({ page, context, baseURL }) => {
  await page.goto("./");
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], baseURL, baseURL]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("WebAssembly gives the native engine's puzzles and answers", async ({ app, page }) => {
  await page.goto("./");
  const native = await startPlay();
  const askBoth = async (name, request) => {
    const body = JSON.stringify({ [name]: request });
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    const expected = await (await fetch(`${native.url}engine`, options)).json();
    const answer = await app.ask(name, request);
    expect(answer, body).toEqual(Object.values(expected)[0]);
    return answer;
  };
  const levels = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"];
  const recipes = [
    ...levels.map((level) => ({ level })),
    { level: "medium", rules: { size: 6 }, jigsaw: true },
    { level: "hard", rules: { diagonal: true } },
    { level: "easy", rules: { size: 12 } },
    { level: "beginner", rules: { size: 16 } },
  ];
  try {
    for (const [index, recipe] of recipes.entries()) {
      const board = await askBoth("generate", { recipe, seed: 2 ** 40 + index });
      for (const name of ["solve", "rate", "explain"]) await askBoth(name, { board });
    }
    await askBoth("read", { text: PUZZLE });
    await askBoth("practise", { technique: "x-wing", seed: 1 });
  } finally {
    native.stop();
  }
});
