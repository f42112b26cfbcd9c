/** The two ways of running the app, for the tests and the benchmark. */

/** @import { AddressInfo } from "node:net" */
import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = path.join(ROOT, "dist");
export const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium";
export const FIREFOX = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const NINEFOLD = process.env.NINEFOLD ?? path.join(TARGET, "debug/ninefold");

/** The site must work away from the root of its host. */
const SUB_PATH = "/games/sudoku/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** @typedef {{ url: string, stop(): void }} Host */

/** @returns {Promise<Host>} */
export function startPlay() {
  const args = ["play", "--no-open", "--port", "0", "--timeout", "3600"];
  const child = spawn(NINEFOLD, args, { stdio: ["ignore", "pipe", "ignore"] });
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", (code) => reject(new Error(`play ended with ${code}`)));
    createInterface(child.stdout).once("line", (url) => resolve({ url, stop: () => child.kill() }));
  });
}

/**
 * A plain web host for `dist/`.
 *
 * @param {(file: string, contents: Buffer) => void} [served]
 * @param {Set<string>} [withheld] Files that it pretends not to have.
 * @returns {Promise<Host>}
 */
export async function startSite(served, withheld) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || "index.html");
    const contents = file && (await readFile(path.join(DIST, file)).catch(() => undefined));
    if (!file || !contents || withheld?.has(file)) return response.writeHead(404).end();
    served?.(file, contents);
    return response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] }).end(contents);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, stop };
}
