// For bundlers. They disagree on files beside a script and on top-level `await`, so this has neither.
import base64 from "../wasm/base64.js";
import { loadNow } from "./engine.js";

const text = atob(base64);
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
loadNow(bytes);

export * from "./calls.js";
