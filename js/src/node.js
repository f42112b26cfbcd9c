// Loads without `await`, so that `require` works too.
import { readFileSync } from "node:fs";
import { loadNow } from "./engine.js";

loadNow(readFileSync(new URL("../wasm/ninefold_bg.wasm", import.meta.url)));

export * from "./calls.js";
