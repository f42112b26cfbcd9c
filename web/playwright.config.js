import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tools/hosts.js";

const SITE_ONLY = ["site.spec.js", "firefox.spec.js"];
/** The other tests are of the page alone, which is the same wherever the engine runs. */
const BOTH_WAYS = ["enter", "learn", "scan", "variants"].map((name) => `${name}.spec.js`);

// The limits only catch a hang: no test may depend on how fast the machine is.
export default defineConfig({
  testDir: "tests",
  timeout: 600_000,
  expect: { timeout: 120_000 },
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 }, launchOptions: { executablePath: CHROMIUM } },
  projects: [
    { name: "play", testIgnore: SITE_ONLY },
    { name: "site", testMatch: [...SITE_ONLY, ...BOTH_WAYS] },
  ],
});
