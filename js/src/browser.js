// For a page with no bundler, and for webpack: the module is fetched from beside this file.
import { load } from "./engine.js";

await load(new URL("../wasm/ninefold_bg.wasm", import.meta.url));

export * from "./calls.js";
